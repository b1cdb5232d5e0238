weapons:
  - id: fire-axe
    name: Fire Axe
    icon: axe
    key: strength
    threshold: 3
    flavour: In case of emergency.
    attack: {red: 1}
    upgrades:
      - {junk: [rock, wood], attack: {keywords: [pierce]}}
      - {junk: [pipe, any], skilled: yes, attack: {bolt: {keywords: [critical]}}}
  - id: drip-stand
    name: Drip Stand
    icon: iv_bag
    key: strength
    threshold: 3
    range: [0, 1]
    flavour: A halberd, with one wheel that squeaks.
    attack: {green: 1, bolt: {successes: 1}}
    upgrades:
      - {junk: [pipe, rope], defence: {blue: 1}}
      - {junk: [glass, any], skilled: yes, attack: {keywords: [lifesteal]}}
  - id: wet-mop
    name: Wet Mop
    icon: broom
    key: strength
    threshold: 4
    flavour: It holds the whole North Sea.
    attack: {keywords: [aoe], bolt: {keywords: [frost]}}
    upgrades:
      - {junk: [wood, any], attack: {green: 1}}
      - {junk: [rope, rock], skilled: yes, attack: {red: 1, bolt: {successes: 1}}}
  - id: croquet-mallet
    name: Croquet Mallet
    icon: gavel
    key: strength
    threshold: 3
    flavour: The lawn was for visitors.
    attack: {green: 2, effects: [{do: push, who: target}]}
    upgrades:
      - {junk: [wood, rope], attack: {bolt: {keywords: [stun]}}}
      - {junk: [rock, rock], skilled: yes, attack: {red: 2}}
  - id: coal-shovel
    name: Coal Shovel
    icon: shovel
    key: strength
    threshold: 3
    flavour: Still carrying a piece of the sun.
    attack: {green: 1, keywords: [fire]}
    upgrades:
      - {junk: [paper, wood], attack: {bolt: {successes: 1}}}
      - {junk: [pipe, rock, any], skilled: yes, attack: {red: 1, keywords: [aoe]}}
  - id: mutton
    name: Frozen Mutton
    icon: food_drumstick
    key: strength
    threshold: 2
    flavour: Meant for the governors' table.
    attack: {green: 1, keywords: [frost], bolt: {successes: 1}}
    upgrades:
      - {junk: [paper, any], attack: {effects: [{do: heal, when: [kill]}]}}
      - {junk: [rock, rope], skilled: yes, attack: {red: 1}}
  - id: dustbin-lid
    name: Dustbin Lid
    icon: delete_variant
    key: strength
    threshold: 3
    flavour: Achilles had one very like it.
    attack: {successes: 1}
    defence: {blue: 1}
    upgrades:
      - {junk: [rope, any], attack: {reach: 1}}
      - {junk: [glass, pipe], skilled: yes, defence: {bolt: {keywords: [deflect]}}}
  - id: radiator
    name: Radiator
    icon: radiator
    key: strength
    threshold: 4
    flavour: Nobody told you that it was too heavy.
    attack: {red: 2}
    abilities: [{stats: {mp: -1}}]
    upgrades:
      - {junk: [pipe, pipe], attack: {bolt: {keywords: [fire, stun]}}}
      - {junk: [rope, wood], skilled: yes, defence: {successes: 1}}
  - id: sash-weight
    name: Sash Weight
    icon: weight
    key: strength
    threshold: 4
    range: [1, 2]
    flavour: Swung on its cord, it is a small moon.
    attack: {red: 1, bolt: {keywords: [stun]}}
    upgrades:
      - {junk: [rope, rope], attack: {reach: 1, rerolls: 1}}
      - {junk: [rock, any], skilled: yes, attack: {keywords: [stun]}}
  - id: crowbar
    name: Crowbar
    icon: hammer_wrench
    key: strength
    threshold: 3
    flavour: The key to every door in the world.
    attack: {green: 1, keywords: [pierce, holy]}
    abilities: [{name: Prise, type: active, cost: {ap: 1}, effects: [{do: breach}]}]
    upgrades:
      - {junk: [pipe, any], search: {blue: 1}}
      - {junk: [rock, glass], skilled: yes, attack: {successes: 1}}
  - id: plaster-saw
    name: Plaster Saw
    icon: hand_saw
    key: strength
    threshold: 4
    flavour: It sings once it has had a taste.
    attack: {green: 1, bolt: {keywords: [critical]}}
    upgrades:
      - {junk: [glass, any], attack: {rerolls: 2}}
      - {junk: [pipe, wood], skilled: yes, attack: {green: 1, keywords: [pierce]}}
      - {junk: [rock, rope, any], skilled: yes, attack: {effects: [{do: gain, what: insanity, when: [kill]}]}}
  - id: knitting-needles
    name: Knitting Needles
    icon: needle
    key: dexterity
    threshold: 3
    flavour: Knit one, pierce one.
    attack: {green: 1, rerolls: 2, keywords: [pierce]}
    upgrades:
      - {junk: [rope, any], attack: {bolt: {successes: 1}}}
      - {junk: [glass, pipe], skilled: yes, defence: {bolt: {keywords: [counterattack]}}}
  - id: syringe
    name: Glass Syringe
    icon: test_tube
    key: dexterity
    threshold: 3
    flavour: It takes as readily as it gives.
    attack: {green: 1, keywords: [lifesteal]}
    upgrades:
      - {junk: [glass, paper], attack: {bolt: {keywords: [stun]}}}
      - {junk: [pipe, any], skilled: yes, attack: {successes: 1}}
  - id: pub-darts
    name: Day Room Darts
    icon: bullseye_arrow
    key: dexterity
    threshold: 3
    range: [1, 3]
    flavour: Three hornets, who know the way home.
    attack: {green: 1, bolt: {successes: 2}}
    upgrades:
      - {junk: [paper, wood], attack: {rerolls: 1}}
      - {junk: [glass, glass], skilled: yes, attack: {bolt: {keywords: [critical]}}}
  - id: records
    name: Dance Records
    icon: album
    key: dexterity
    threshold: 4
    range: [1, 2]
    flavour: Seventy-eight revolutions a minute.
    attack: {keywords: [aoe, pierce]}
    upgrades:
      - {junk: [glass, any], attack: {green: 1}}
      - {junk: [paper, rock], skilled: yes, attack: {bolt: {successes: 2}}}
  - id: umbrella
    name: Visitor's Umbrella
    icon: umbrella
    key: dexterity
    threshold: 3
    flavour: A rapier, and a roof.
    attack: {green: 2}
    defence: {rerolls: 1}
    upgrades:
      - {junk: [paper, rope], immune: [frost]}
      - {junk: [pipe, wood], skilled: yes, defence: {bolt: {keywords: [dodge]}}}
  - id: razor
    name: Barber's Razor
    icon: razor_single_edge
    key: dexterity
    threshold: 4
    flavour: Something for the weekend.
    attack: {red: 1, bolt: {effects: [{do: move, stealth: yes}]}}
    upgrades:
      - {junk: [rock, any], attack: {keywords: [pierce]}}
      - {junk: [rope, glass, any], skilled: yes, attack: {keywords: [critical]}}
  - id: fishing-rod
    name: Fishing Rod
    icon: hook
    key: dexterity
    threshold: 3
    range: [1, 3]
    flavour: You should have seen the one that got away.
    attack: {red: 1, effects: [{do: put, who: target, at: [here]}]}
    upgrades:
      - {junk: [rope, wood], attack: {keywords: [stun]}}
      - {junk: [pipe, any], skilled: yes, attack: {effects: [{do: gain, what: junk, when: [kill]}]}}
  - id: soda-siphon
    name: Soda Siphon
    icon: bottle_soda_classic
    key: dexterity
    threshold: 2
    range: [0, 1]
    flavour: A glacier, under pressure.
    attack: {red: 1, bolt: {keywords: [frost], effects: [{do: push, who: target}]}}
    upgrades:
      - {junk: [glass, pipe], attack: {successes: 1}}
      - {junk: [rock, paper, any], skilled: yes, attack: {keywords: [aoe]}}
  - id: cap-gun
    name: Cap Gun
    icon: pistol
    key: dexterity
    threshold: 4
    range: [0, 2]
    flavour: You say bang, and you mean it.
    attack: {red: 1}
    abilities:
      - {name: Quick Draw, type: defence, when: [ranged], cost: {insanity: 1}, defence: {keywords: [counterattack]}}
    upgrades:
      - {junk: [paper, paper], attack: {bolt: {successes: 1, keywords: [fire]}}}
      - {junk: [pipe, glass], skilled: yes, attack: {green: 1, reach: 1}}
  - id: hymnal
    name: Chapel Hymnal
    icon: book_cross
    key: wisdom
    threshold: 3
    range: [0, 2]
    flavour: Number 214, with the descant.
    attack: {green: 1, keywords: [holy], bolt: {successes: 1}}
    upgrades:
      - {junk: [paper, any], attack: {bolt: {effects: [{do: heal}]}}}
      - {junk: [wood, glass], skilled: yes, attack: {red: 1}}
  - id: electrodes
    name: Electrodes
    icon: flash
    key: wisdom
    threshold: 4
    flavour: Now it is their turn to count backwards.
    attack: {green: 1, keywords: [stun]}
    upgrades:
      - {junk: [pipe, rope], attack: {bolt: {successes: 2}}}
      - {junk: [glass, any], skilled: yes, attack: {reach: 1}}
  - id: x-ray-plate
    name: X-Ray Plate
    icon: radiology_box
    key: wisdom
    threshold: 4
    range: [0, 1]
    flavour: It shows you where they keep their hearts.
    attack: {keywords: [ethereal], rerolls: 1}
    upgrades:
      - {junk: [glass, paper], attack: {green: 1}}
      - {junk: [rock, pipe], skilled: yes, attack: {bolt: {keywords: [critical]}}}
  - id: inkblots
    name: Inkblot Cards
    icon: butterfly
    key: wisdom
    threshold: 3
    range: [0, 2]
    flavour: You said that it was a wolf. So it is.
    attack: {green: 1, bolt: {successes: 1, effects: [{do: gain, what: insanity}]}}
    upgrades:
      - {junk: [paper, rock], attack: {rerolls: 2}}
      - {junk: [glass, rope, any], skilled: yes, attack: {red: 1, keywords: [pierce]}}
  - id: reading-glass
    name: Reading Glass
    icon: magnify
    key: wisdom
    threshold: 3
    range: [1, 3]
    flavour: It remembers every summer that it has seen.
    attack: {successes: 1, keywords: [fire]}
    upgrades:
      - {junk: [glass, wood], search: {rerolls: 2}}
      - {junk: [pipe, glass], skilled: yes, attack: {red: 1, keywords: [holy]}}
  - id: dinner-bell
    name: Dinner Bell
    icon: bell_ring
    key: wisdom
    threshold: 4
    range: [0, 1]
    flavour: Cast for a cathedral, and shrunk in the wash.
    attack: {keywords: [aoe], bolt: {keywords: [stun]}}
    upgrades:
      - {junk: [rope, wood], attack: {keywords: [holy]}}
      - {junk: [rock, any], attack: {green: 1}}
      - {junk: [pipe, pipe], skilled: yes, attack: {successes: 1}}
  - id: snow-globe
    name: Snow Globe
    icon: weather_snowy_heavy
    key: wisdom
    threshold: 3
    range: [0, 3]
    flavour: Shake it, and it is winter over there.
    attack: {green: 1, keywords: [frost]}
    upgrades:
      - {junk: [glass, rock], attack: {bolt: {successes: 1, keywords: [stun]}}}
      - {junk: [paper, any], skilled: yes, defence: {blue: 1}}
  - id: fountain-pen
    name: Director's Pen
    icon: fountain_pen
    key: wisdom
    threshold: 4
    range: [0, 1]
    flavour: Whatever it signs is so.
    attack: {successes: 2}
    upgrades:
      - {junk: [paper, glass], attack: {effects: [{do: cool, when: [kill]}]}}
      - {junk: [wood, any, any], skilled: yes, attack: {keywords: [ethereal]}}
  - id: pocket-watch
    name: Mesmerist's Watch
    icon: clock_outline
    key: wisdom
    threshold: 3
    range: [0, 1]
    flavour: They are feeling very sleepy.
    attack: {green: 2}
    abilities:
      - name: Sleep
        type: active
        cost: {insanity: 2}
        target: monster
        range: [0, 1]
        effects: [{do: inflict, who: target, what: stun}]
    upgrades:
      - {junk: [rope, glass], attack: {bolt: {effects: [{do: push, who: target, amount: 2}]}}}
      - {junk: [pipe, paper], skilled: yes, attack: {red: 1, rerolls: 1}}
  - id: soup-spoon
    name: Soup Spoon
    icon: silverware_spoon
    key: any
    threshold: 4
    flavour: You drew it from the porridge. You are the rightful king.
    attack: {green: 1}
    upgrades:
      - {junk: [any, any], attack: {green: 1}}
      - {junk: [rock, pipe], attack: {keywords: [holy], bolt: {successes: 1}}}
      - {junk: [glass, wood, rope], skilled: yes, attack: {red: 2}}
  - id: rag-bear
    name: Threadbare Bear
    icon: teddy_bear
    key: any
    threshold: 3
    flavour: Nine feet tall, when nobody else is looking.
    attack: {red: 1}
    abilities: [{when: [alone], defence: {blue: 1}}]
    upgrades:
      - {junk: [rope, paper], stats: {health: 1}}
      - {junk: [glass, any], skilled: yes, attack: {bolt: {successes: 1, keywords: [lifesteal]}}}
  - id: paper-planes
    name: Paper Planes
    icon: send
    key: any
    threshold: 4
    range: [1, 4]
    flavour: A squadron, folded from your discharge forms.
    attack: {green: 1}
    upgrades:
      - {junk: [paper, any], attack: {bolt: {successes: 1, keywords: [fire]}}}
      - {junk: [wood, rock], skilled: yes, attack: {green: 1, keywords: [aoe]}}
  - id: chess-knight
    name: Chess Knight
    icon: chess_knight
    key: any
    threshold: 3
    range: [0, 1]
    flavour: Two forward, one aside, and through the wall.
    attack: {green: 1, bolt: {successes: 1, effects: [{do: blink, amount: 2}]}}
    upgrades:
      - {junk: [wood, wood], attack: {red: 1}}
      - {junk: [rock, paper], skilled: yes, defence: {rerolls: 2}}
