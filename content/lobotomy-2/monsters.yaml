monsters:
  # Basic
  - id: hellhound
    name: Hellhound
    rank: basic
    count: 6
    flavour: It had a collar once, and a name.
    normal:
      health: 3
      movement: 3
      attacks: [{attack: {green: 2, bolt: {keywords: [fire]}}}]
      flee: {attribute: dexterity, least: 3, price: [{do: wound, who: target}]}
    empowered:
      health: 4
      movement: 3
      attacks: [{attack: {green: 1, red: 1, bolt: {keywords: [fire]}}}]
      flee: {attribute: dexterity, least: 4, price: [{do: wound, who: target}]}
      abilities: [{immune: [fire]}]
  - id: trooper
    name: State Trooper
    rank: basic
    count: 6
    flavour: There is nothing under the hat but procedure.
    normal:
      health: 3
      movement: 2
      attacks: [{range: [0, 1], attack: {green: 2}}]
      defence: {blue: 1}
      flee: {attribute: strength, least: 3, price: [{do: wound, who: target}]}
    empowered:
      health: 4
      movement: 2
      attacks: [{range: [0, 1], attack: {green: 2, bolt: {successes: 1}}}]
      defence: {blue: 2}
      flee: {attribute: strength, least: 4, price: [{do: wound, who: target}]}
  - id: sleepwalker
    name: Sleepwalker
    rank: basic
    count: 6
    flavour: Whatever it is dreaming, you are in it.
    normal:
      health: 4
      movement: 1
      attacks: [{attack: {green: 2, bolt: {keywords: [stun]}}}]
      flee: {}
    empowered:
      health: 5
      movement: 2
      attacks: [{attack: {green: 3, bolt: {keywords: [stun]}}}]
      flee: {attribute: wisdom, least: 3, price: [{do: lose, who: target, what: insanity}]}
  - id: rats
    name: Rat King
    rank: basic
    count: 6
    flavour: One opinion, forty mouths.
    normal:
      health: 2
      movement: 2
      attacks: [{attack: {green: 1, successes: 1}}]
      defence: {blue: 1, bolt: {keywords: [dodge]}}
      flee: {attribute: imagination, least: 3, price: [{do: lose, who: target, what: junk}]}
    empowered:
      health: 3
      movement: 2
      attacks: [{attack: {green: 1, successes: 1, bolt: {keywords: [infection]}}}]
      defence: {blue: 1, bolt: {keywords: [dodge]}}
      flee: {attribute: imagination, least: 4, price: [{do: lose, who: target, what: junk}]}

  # Elite
  - id: orderly
    name: Orderly
    rank: elite
    count: 2
    flavour: It is for your own good. It has always been for your own good.
    normal:
      health: 6
      movement: 2
      attacks: [{attack: {green: 1, red: 1, bolt: {keywords: [stun]}}}]
      defence: {blue: 1}
    empowered:
      health: 7
      movement: 2
      attacks: [{attack: {red: 2, bolt: {keywords: [stun]}}}]
      defence: {blue: 1, bolt: {keywords: [counterattack]}}
  - id: cultist
    name: Cultist
    rank: elite
    count: 2
    flavour: On the board of governors, and never misses a meeting.
    normal:
      health: 4
      movement: 1
      attacks: [{range: [0, 2], attack: {green: 2, bolt: {effects: [{do: lose, who: target, what: insanity}]}}}]
      defence: {successes: 1}
      flee: {}
      abilities: [{whom: nearby, attack: {green: 1}}]
    empowered:
      health: 5
      movement: 1
      attacks: [{range: [0, 2], attack: {green: 3, bolt: {effects: [{do: lose, who: target, what: insanity}]}}}]
      defence: {successes: 1}
      flee: {}
      abilities: [{whom: nearby, attack: {green: 1}}]
  - id: night-nurse
    name: Night Nurse
    rank: elite
    count: 2
    flavour: You will feel a slight scratch.
    normal:
      health: 4
      movement: 2
      attacks: [{attack: {green: 2, keywords: [pierce], bolt: {keywords: [infection]}}}]
      defence: {blue: 1}
      flee: {attribute: dexterity, least: 3, price: [{do: inflict, who: target, what: stun}]}
      abilities: [{on: activation, effects: [{do: heal, who: monsters-near, within: 1}]}]
    empowered:
      health: 5
      movement: 2
      attacks: [{attack: {green: 3, keywords: [pierce, lifesteal], bolt: {keywords: [infection]}}}]
      defence: {blue: 1}
      flee: {attribute: dexterity, least: 4, price: [{do: inflict, who: target, what: stun}]}
      abilities: [{on: activation, effects: [{do: heal, who: monsters-near, within: 1}]}]
  - id: doll
    name: Porcelain Doll
    rank: elite
    count: 2
    flavour: It was smaller when they confiscated it.
    normal:
      health: 4
      movement: 2
      attacks: [{attack: {green: 2, bolt: {keywords: [critical]}}}]
      defence: {brown: 1, bolt: {keywords: [deflect]}}
      flee: {attribute: wisdom, least: 3, price: [{do: wound, who: target}]}
      abilities: [{immune: [frost, stun, pierce]}]
  - id: stoker
    name: Stoker
    rank: elite
    count: 2
    flavour: Thirty years below stairs, and the fire has never gone out.
    normal:
      health: 6
      movement: 1
      attacks: [{attack: {red: 1, green: 1, keywords: [aoe]}}]
      flee: {attribute: strength, least: 4, price: [{do: inflict, who: target, what: fire}]}
      abilities: [{softens: yes, immune: [fire]}]
    empowered:
      health: 8
      movement: 2
      attacks: [{attack: {red: 2, keywords: [aoe]}}]
      flee: {attribute: strength, least: 4, price: [{do: inflict, who: target, what: fire}]}
      abilities: [{softens: yes, immune: [fire]}]
  - id: moth
    name: Pale Moth
    rank: elite
    count: 2
    flavour: It is drawn to whatever burns brightest in a room.
    normal:
      health: 4
      movement: 2
      prey: most-insanity
      attacks: [{attack: {green: 2, keywords: [ethereal], bolt: {keywords: [frost]}}}]
      defence: {blue: 1, bolt: {keywords: [dodge]}}
      flee: {}
      abilities: [{gait: [ethereal]}]
  - id: marksman
    name: Marksman
    rank: elite
    count: 2
    flavour: He has been told that you are a rabbit.
    normal:
      health: 4
      movement: 1
      picks: reach
      attacks:
        - {name: Rifle, range: [1, 3], attack: {red: 1, green: 1}}
        - {name: Rifle butt, attack: {green: 1}}
      defence: {blue: 1}
      flee: {}
    empowered:
      health: 5
      movement: 1
      picks: reach
      attacks:
        - {name: Rifle, range: [1, 3], attack: {red: 2, bolt: {keywords: [pierce]}}}
        - {name: Rifle butt, attack: {green: 2}}
      defence: {blue: 1}
      flee: {}

  # Bosses
  - id: huntmaster
    name: The Huntmaster
    rank: boss
    flavour: He gives everyone a sporting start.
    normal:
      health: 22
      per_character: yes
      movement: 3
      picks: deck
      prey: weakest
      defence: {blue: 1, brown: 1, bolt: {successes: 1}}
      flee: {price: [{do: wound, who: target, amount: 2}]}
      abilities: [{immune: [stun], gait: [ethereal]}, {on: round-end, effects: [{do: strike}]}]
    deck:
      - {id: hook, name: The Hook, icon: hook, before: [{do: put, who: nearest, at: [here]}], attack: {red: 3}}
      - id: view-halloo
        name: View Halloo
        icon: bugle
        before: [{do: move, who: monsters, amount: 2}]
        attack: {green: 2}
        range: [0, 1]
      - {id: slip-the-leash, name: Slip the Leash, icon: dog, before: [{do: spawn, what: hellhound, amount: 2, at: [here]}]}
      - {id: both-barrels, name: Both Barrels, icon: shotgun, range: [0, 2], attack: {green: 4, keywords: [aoe]}}
      - {id: snare, name: Wire Snare, icon: lasso, range: [0, 3], attack: {green: 2, keywords: [frost, stun]}}
      - {id: skinning-knife, name: Skinning Knife, icon: knife, attack: {red: 3, keywords: [lifesteal]}}
      - id: coup-de-grace
        name: Coup de Grace
        icon: skull
        attack: {red: 2, green: 1, keywords: [pierce], bolt: {keywords: [critical]}}
      - id: stirrup-cup
        name: Stirrup Cup
        icon: glass_wine
        before: [{do: heal, amount: 3}, {do: boost, until: next-round, perk: {defence: {keywords: [deflect]}}}]
      - {id: beat-the-cover, name: Beat the Cover, icon: fire, range: [0, 1], everyone: yes, attack: {green: 2, keywords: [fire]}}
      - id: ride-down
        name: Ride Down
        icon: horse_variant_fast
        before: [{do: move, amount: 2}]
        attack: {green: 4}
        effects: [{do: push, who: target}]
  - id: wendigo
    name: The Wendigo
    rank: boss
    flavour: The winter that they cut the rations, something was still hungry in spring.
    normal:
      health: 7
      per_character: yes
      movement: 4
      picks: deck
      prey: farthest
      defence: {blue: 2}
      flee: {attribute: dexterity, least: 4, price: [{do: inflict, who: target, what: frost}]}
      abilities: [{immune: [frost]}, {when: [bloodied], attack: {green: 1}}]
    deck:
      - {id: gorge, name: Gorge, icon: food_drumstick, attack: {green: 3, keywords: [lifesteal]}}
      - {id: white-breath, name: White Breath, icon: snowflake, range: [0, 1], everyone: yes, attack: {green: 1, keywords: [frost]}}
      - {id: carry-off, name: Carry Off, icon: run_fast, attack: {red: 1, green: 1}, effects: [{do: push, who: target, amount: 2}]}
      - {id: borrowed-voice, name: Borrowed Voice, icon: account_voice, before: [{do: wound, who: loners, amount: 2}]}
      - {id: famine, name: Famine, icon: bowl_outline, attack: {green: 2, keywords: [infection-strength]}}
  - id: matron
    name: The Matron
    rank: boss
    flavour: Everything on her ward happens on time.
    normal:
      health: 13
      per_character: yes
      movement: 2
      picks: cycle
      attacks:
        - {name: Roll Call, before: [{do: spawn, what: sleepwalker, at: [here]}, {do: move, who: monsters}]}
        - {name: Medication, range: [0, 2], attack: {green: 3}, effects: [{do: delay, who: target}]}
        - {name: Lights Out, range: [0, 1], everyone: yes, attack: {green: 2, keywords: [stun]}}
      defence: {blue: 1}
      flee: {attribute: wisdom, least: 3, price: [{do: lose, who: target, what: insanity, amount: 2}]}
      abilities: [{when: [together], defence: {successes: 1}}]
  - id: surgeon
    name: The Surgeon
    rank: boss
    flavour: He has never lost a patient. He keeps them all.
    normal:
      health: 9
      per_character: yes
      movement: 2
      picks: d6
      prey: weakest
      attacks:
        - {name: Bone Saw, faces: [1, 2, 3, 4], attack: {red: 3, keywords: [pierce]}}
        - {name: The Spike, faces: [5, 6], attack: {green: 1, keywords: [infection]}}
      defence: {blue: 2, bolt: {keywords: [counterattack]}}
      flee: {attribute: dexterity, least: 3, price: [{do: wound, who: target, amount: 2}]}
  - id: warden
    name: The Warden
    rank: boss
    flavour: He is wearing the door of your cell.
    normal:
      health: 5
      per_character: yes
      movement: 1
      attacks: [{name: Lock Away, attack: {red: 2}, effects: [{do: put, who: target, at: [start], when: [hit]}]}]
      defence: {successes: 2, brown: 1}
      abilities: [{softens: yes}, {on: activation, when: [clear], effects: [{do: move}]}]
  - id: drowned-man
    name: The Drowned Man
    rank: boss
    flavour: Continuous baths, the chart says. Since 1931.
    normal:
      health: 7
      per_character: yes
      movement: 1
      attacks:
        - name: Undertow
          before: [{do: put, who: characters-near, within: 1, at: [here]}]
          attack: {green: 2, keywords: [aoe, frost]}
      flee: {attribute: strength, least: 3, price: [{do: wound, who: target}]}
      abilities: [{immune: [fire], gait: [ethereal]}, {on: round-end, effects: [{do: heal, amount: 2}]}]
  - id: choirmaster
    name: The Choirmaster
    rank: boss
    flavour: Every voice that he has, he had from someone.
    normal:
      health: 6
      per_character: yes
      movement: 1
      prey: most-insanity
      attacks:
        - name: Descant
          range: [0, 3]
          everyone: yes
          attack: {green: 1, keywords: [ethereal], bolt: {effects: [{do: lose, who: target, what: insanity}]}}
      defence: {blue: 1}
      flee: {}
      abilities: [{whom: basic, attack: {successes: 1}}]
  - id: furnace
    name: The Furnace
    rank: boss
    flavour: It is where the files go, and the flowers, and the shoes.
    normal:
      health: 12
      per_character: yes
      movement: 0
      picks: reach
      attacks:
        - {name: Open the Grate, attack: {red: 1, green: 2, keywords: [aoe]}}
        - {name: Cinders, range: [1, 4], attack: {green: 2, keywords: [fire]}}
        - {name: Call for Coal, before: [{do: spawn, what: stoker, at: [here]}]}
      defence: {successes: 1}
      flee: {}
      abilities: [{immune: [fire, stun]}, {when: [melee], defence: {keywords: [deflect]}}]
  - id: archivist
    name: The Archivist
    rank: boss
    flavour: According to your file, you were never here.
    normal:
      health: 8
      per_character: yes
      movement: 3
      prey: most-junk
      attacks:
        - name: Confiscate
          range: [0, 1]
          attack: {green: 4, bolt: {effects: [{do: lose, who: target, what: item}]}}
          effects: [{do: lose, who: target, what: junk}]
      defence: {blue: 1}
      flee: {}
      abilities: [{on: wounded, once: yes, effects: [{do: put, at: [near]}]}]
