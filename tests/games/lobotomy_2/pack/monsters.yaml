# Every monster must have an attack, so the harmless ones have one whose range nothing can meet.
monsters:
  # Those of the worked examples
  - id: hound
    name: Hound
    rank: basic
    count: 3
    normal: {health: 2, movement: 2, attacks: [{attack: {green: 2}}], defence: {blue: 1}}
    empowered: {health: 4, movement: 2, attacks: [{attack: {green: 3}}], defence: {blue: 1}}
  - id: trooper
    name: Trooper
    rank: basic
    count: 3
    normal:
      health: 3
      movement: 1
      attacks: [{range: [0, 2], attack: {green: 1}}]
      defence: {blue: 1}
      flee: {attribute: strength, least: 3, price: [{do: wound, who: target}]}
    empowered: {health: 5, movement: 1, attacks: [{range: [0, 2], attack: {green: 2}}], defence: {blue: 1}}
  - id: doll
    name: Doll
    rank: elite
    count: 1
    normal: {health: 20, movement: 0, attacks: [{range: [8, 8], attack: {green: 1}}], defence: {blue: 1}, abilities: [{immune: [frost, stun, pierce]}]}
  - id: softy
    name: Softy
    rank: elite
    count: 1
    normal: {health: 20, movement: 0, attacks: [{range: [8, 8], attack: {green: 1}}], defence: {blue: 1}, abilities: [{softens: yes}]}

  # Targets
  - id: dummy
    name: Dummy
    rank: basic
    count: 4
    normal: {health: 20, movement: 0, attacks: [{range: [8, 8], attack: {green: 1}}], flee: {}}
    empowered: {health: 30, movement: 0, attacks: [{range: [8, 8], attack: {green: 1}}], flee: {}}
  - id: mouse
    name: Mouse
    rank: basic
    count: 2
    normal: {health: 1, movement: 0, attacks: [{range: [8, 8], attack: {green: 1}}], flee: {}}
    empowered: {health: 2, movement: 0, attacks: [{range: [8, 8], attack: {green: 1}}], flee: {}}
  - id: porter
    name: Porter
    rank: elite
    count: 2
    normal: {health: 2, movement: 0, attacks: [{range: [8, 8], attack: {green: 1}}]}
    empowered: {health: 3, movement: 0, attacks: [{range: [8, 8], attack: {green: 1}}]}
  - id: turtle
    name: Turtle
    rank: elite
    count: 1
    normal: {health: 20, movement: 0, attacks: [{range: [8, 8], attack: {green: 1}}], defence: {blue: 1, brown: 1, successes: 1, bolt: {successes: 1}}}
  - id: dodger
    name: Dodger
    rank: elite
    count: 1
    normal: {health: 20, movement: 0, attacks: [{range: [8, 8], attack: {green: 1}}], defence: {blue: 1, bolt: {keywords: [dodge]}}}
  - id: mirror
    name: Mirror
    rank: elite
    count: 1
    normal: {health: 3, movement: 0, attacks: [{range: [8, 8], attack: {green: 1}}], defence: {keywords: [deflect]}}
  - id: fencer
    name: Fencer
    rank: elite
    count: 1
    normal:
      health: 3
      movement: 0
      attacks: [{attack: {green: 1, keywords: [lifesteal]}}]
      defence: {keywords: [counterattack]}

  # Attackers
  - id: biter
    name: Biter
    rank: elite
    count: 3
    normal: {health: 3, movement: 0, attacks: [{attack: {green: 1}}], flee: {}}
  - id: brute
    name: Brute
    rank: elite
    count: 1
    normal: {health: 20, movement: 0, attacks: [{attack: {green: 2, red: 1, successes: 1, bolt: {successes: 1}}}]}
  - id: ghost
    name: Ghost
    rank: elite
    count: 1
    normal:
      health: 20
      movement: 1
      attacks: [{attack: {green: 1, keywords: [ethereal]}}]
      abilities: [{gait: [ethereal]}]
  - id: burner
    name: Burner
    rank: elite
    count: 1
    normal: {health: 20, movement: 0, attacks: [{attack: {green: 1, keywords: [fire]}}], flee: {}}
  - id: chiller
    name: Chiller
    rank: elite
    count: 1
    normal: {health: 20, movement: 0, attacks: [{attack: {green: 1, keywords: [frost]}}], flee: {}}
  - id: stunner
    name: Stunner
    rank: elite
    count: 1
    normal: {health: 20, movement: 0, attacks: [{attack: {green: 1, keywords: [stun]}}], flee: {}}
  - id: plague
    name: Plague
    rank: elite
    count: 1
    normal: {health: 20, movement: 0, attacks: [{attack: {green: 1, keywords: [infection-strength]}}], flee: {}}
  - id: blight
    name: Blight
    rank: elite
    count: 1
    normal: {health: 20, movement: 0, attacks: [{attack: {green: 1, keywords: [infection]}}], flee: {}}
  - id: bomber
    name: Bomber
    rank: elite
    count: 1
    normal: {health: 20, movement: 0, attacks: [{attack: {green: 1, keywords: [aoe]}}], flee: {}}
  - id: piercer
    name: Piercer
    rank: elite
    count: 1
    normal: {health: 20, movement: 0, attacks: [{attack: {green: 1, keywords: [pierce]}}], flee: {}}

  - id: stalker
    name: Stalker
    rank: elite
    count: 1
    normal: {health: 20, movement: 3, prey: weakest, attacks: [{range: [8, 8], attack: {green: 1}}], flee: {}}

  # Bosses
  - id: huntmaster
    name: Huntmaster
    rank: boss
    normal: {health: 1, per_character: yes, movement: 0, attacks: [{range: [8, 8], attack: {green: 1}}], flee: {}}
  - id: elder
    name: Elder
    rank: boss
    normal: {health: 20, movement: 0, attacks: [{range: [8, 8], attack: {green: 1}}], defence: {blue: 1}, abilities: [{softens: yes}]}
  - id: tyrant
    name: Tyrant
    rank: boss
    normal:
      health: 10
      per_character: yes
      movement: 1
      picks: d6
      attacks:
        - {name: Slap, faces: [1, 2, 3, 4], attack: {green: 1}}
        - {name: Stamp, faces: [5, 6], attack: {red: 2}}
  - id: dealer
    name: Dealer
    rank: boss
    normal: {health: 20, movement: 1, picks: deck}
    deck:
      - {id: low, name: Low Card, icon: cards, attack: {green: 1}}
      - {id: high, name: High Card, icon: cards, attack: {green: 3}}
