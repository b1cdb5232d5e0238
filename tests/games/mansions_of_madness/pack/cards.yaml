exploration:
  - {id: nothing, name: Nothing, count: 9}
  - {id: axe, name: Axe, types: [weapon], weapon: {kind: sharp, damage: 3}}
  - {id: club, name: Club, types: [weapon], weapon: {kind: blunt, damage: 2}}
  - {id: pistol, name: Pistol, types: [weapon], weapon: {kind: ranged, damage: 3, range: 2}}
  - {id: rifle, name: Rifle, types: [weapon], weapon: {kind: ranged, damage: 1, range: 9}}
  - {id: brass-key, name: Brass Key, types: [key]}
  - {id: iron-key, name: Iron Key, types: [key]}
  - {id: charm, name: Charm, types: [artifact], bonus: {willpower: 1}}
  - {id: lantern, name: Lantern, types: [equipment], bonus: {light: yes}}
  - {id: gloves, name: Gloves, types: [equipment], bonus: {strength: 7}}
  - {id: chains, name: Chains, types: [equipment], bonus: {strength: -7}}
  - {id: tome, name: Tome, types: [tome], action: {effects: [{do: learn, what: bolt}]}}
  - {id: heavy-book, name: Heavy Book, types: [tome, weapon], weapon: {kind: blunt, damage: 1}}
  - {id: tonic, name: Tonic, types: [equipment], action: {effects: [{do: heal, amount: 2}]}}
  - {id: brandy, name: Brandy, types: [equipment], action: {effects: [{do: soothe}]}}
  - {id: sedative, name: Sedative, types: [equipment], action: {discard: yes, effects: [{do: cure}]}}
  - id: knife
    name: Knife
    types: [weapon]
    weapon: {kind: sharp, damage: 1}
    action: {discard: yes, effects: [{do: wound, monster: target, within: 1}]}
  - id: oil
    name: Oil
    types: [equipment]
    action: {effects: [{do: wound, monster: target}, {do: place, what: fire, at: here}]}
  - {id: splint, name: Splint, types: [equipment], action: {effects: [{do: heal, who: ally, then: [{do: cure}]}]}}
  - {id: trade-in, name: Trade-in, types: [equipment], action: {effects: [{do: lose, what: tome}, {do: skill}]}}
  - {id: salts, name: Salts, types: [equipment], action: {when: [stunned], effects: [{do: skill}]}}
  - {id: boots, name: Boots, types: [equipment], action: {free: yes, effects: [{do: run, amount: 3}]}}
  - {id: horn, name: Horn, types: [equipment], action: {free: yes, effects: [{do: prowl, monster: target}]}}
  - id: creed
    name: Creed
    types: [equipment]
    action: {free: yes, effects: [{do: boost, bonus: {bars: [skill]}, until: game}]}
  # Levers: free abilities that make one thing happen in an investigator's own turn.
  - {id: razor, name: Razor, types: [equipment], action: {free: yes, effects: [{do: damage}]}}
  - {id: skull, name: Skull, types: [equipment], action: {free: yes, effects: [{do: horror, amount: 2}]}}
  - {id: gong, name: Gong, types: [equipment], action: {free: yes, effects: [{do: stun}]}}
  - {id: poison, name: Poison, types: [equipment], action: {free: yes, effects: [{do: kill, who: anyone}]}}
  - {id: plague, name: Plague, types: [equipment], action: {free: yes, effects: [{do: kill, who: all}]}}
  - {id: wand, name: Wand, types: [equipment], action: {free: yes, effects: [{do: slay, monster: all}]}}
  - {id: dart, name: Dart, types: [equipment], action: {free: yes, effects: [{do: wound, monster: all}]}}
  - {id: matches, name: Matches, types: [equipment], action: {free: yes, effects: [{do: place, what: fire, at: here}]}}
  - {id: lens, name: Lens, types: [equipment], action: {free: yes, effects: [{do: reveal}]}}
  - {id: bell, name: Bell, types: [equipment], action: {free: yes, effects: [{do: count, what: hope}]}}
  - id: weights
    name: Weights
    types: [equipment]
    action: {free: yes, effects: [{do: test, attribute: strength, passed: [{do: threat}], failed: [{do: damage}]}]}
  - id: coin
    name: Coin
    types: [equipment]
    action: {free: yes, effects: [{do: test, attribute: luck, passed: [{do: threat}]}]}
  - id: exam
    name: Exam
    types: [equipment]
    action:
      free: yes
      effects:
        - {do: test, attribute: strength, failed: [{do: threat}]}
        - {do: test, attribute: marksmanship, failed: [{do: threat}]}
        - {do: test, attribute: dexterity, failed: [{do: threat}]}
        - {do: test, attribute: intellect, failed: [{do: threat}]}
        - {do: test, attribute: willpower, failed: [{do: threat}]}
        - {do: test, attribute: lore, failed: [{do: threat}]}
        - {do: test, attribute: luck, failed: [{do: threat}]}

locks:
  - {id: brass, name: Brass Lock, key: brass-key, spends_key: yes}
  - {id: iron, name: Iron Lock, key: iron-key}
  - {id: jammed, name: Jammed Door, test: {attribute: strength}}
  - {id: thorns, name: Thorns, passed: [{do: damage}]}
  - {id: riddle, name: Riddle, passed: [{do: choose, options: [{text: One}, {text: Two}]}]}
  - {id: runes, name: Rune Door, puzzle: rune-7}
  - {id: rectangle, name: Rectangle Lock, puzzle: lock-4}
  - {id: triangle, name: Triangle Lock, puzzle: lock-5}
  - {id: cross, name: Cross Lock, puzzle: lock-6}

obstacles:
  - {id: chest, name: Chest, key: brass-key, spends_key: yes}
  - {id: rubble, name: Rubble, test: {attribute: strength}}
  - {id: shelf, name: Shelf, test: {attribute: strength}, stays: yes}
  - {id: fuse, name: Fuse, puzzle: wiring-1, passed: [{do: threat}]}
  - {id: dynamo, name: Dynamo, puzzle: wiring-2}
  - {id: bell-wire, name: Bell Wire, puzzle: wiring-3}

spells:
  - id: bolt
    name: Bolt
    target: monster
    range: 2
    attack: yes
    backs:
      - {text: First., passed: [{do: wound, amount: 2}], failed: [{do: horror}]}
      - {text: Second., passed: [{do: wound, amount: 4}], failed: [{do: horror, amount: 2}]}
      - {text: Third., passed: [{do: wound}]}
  - id: ward
    name: Ward
    target: ally
    backs: [&ward {text: Mend., passed: [{do: heal}], failed: [{do: horror}]},
            *ward, *ward, *ward, *ward, *ward, *ward, *ward]

symbols: {house: home_variant, grave: grave_stone}

mythos:
  - {id: sting, name: Sting, symbol: house, cost: 1, effects: [{do: damage}]}
  - {id: chill, name: Chill, symbol: house, cost: 0, effects: [{do: horror}]}
  - {id: blow, name: Blow, symbol: house, cost: 3, effects: [{do: stun}]}
  - {id: nightmare, name: Nightmare, symbol: house, cost: 0, rooms: [Bedroom], effects: [{do: horror}]}
  - {id: shade, name: Shade, symbol: house, cost: 0, when: [dark], effects: [{do: horror}]}
  - {id: murmur, name: Murmur, symbol: house, cost: 0, face_down: yes, effects: [{do: horror, amount: 2}]}
  - {id: lure, name: Lure, symbol: house, cost: 0, effects: [{do: move, amount: 2}]}
  - {id: scholar, name: Scholar, symbol: house, cost: 0, when: [armed, tome], effects: [{do: horror}]}
  - {id: dirge, name: Dirge, symbol: grave, cost: 0, effects: [{do: threat}]}
  - {id: knell, name: Knell, symbol: grave, cost: 0, effects: [{do: threat}]}
  - {id: shroud, name: Shroud, symbol: grave, cost: 0, effects: [{do: threat}]}

trauma:
  - {id: limp, name: Limp, kind: injury, bonus: {dexterity: -1}}
  - {id: sprain, name: Sprain, kind: injury, bonus: {strength: -1}}
  - {id: fracture, name: Fracture, kind: injury, threshold: 5, bonus: {strength: -2}}
  - {id: winded, name: Winded, kind: injury, effects: [{do: stun}]}
  - {id: lame, name: Lame, kind: injury, bonus: {bars: [running]}}
  - {id: mute, name: Mute, kind: injury, bonus: {bars: [spells, weapons]}}
  - {id: nerves, name: Nerves, kind: insanity, bonus: {willpower: -1}}
  - {id: doubt, name: Doubt, kind: insanity, bonus: {lore: -1}}
  - {id: panic, name: Panic, kind: insanity, effects: [{do: move, amount: 3}]}
  - {id: despair, name: Despair, kind: insanity, threshold: 0, effects: [{do: kill}]}
  - {id: envy, name: Envy, kind: insanity, multi: yes, bonus: {bars: [trading]}}

keeper_actions:
  - {id: scheme, name: Scheme, cost: 1, effects: [{do: draw, what: mythos}]}
  - {id: brood, name: Brood, cost: 1, effects: [{do: draw, what: trauma}]}
  - {id: doom, name: Doom, cost: 2, effects: [{do: count, what: doom}]}
  - {id: omen, name: Omen, cost: 0, limit: 1, effects: [{do: count, what: omens}]}
  - {id: command, name: Command, cost: 0, effects: [{do: prowl, monster: chosen, amount: 2}]}
  - {id: rally, name: Rally, cost: 0, effects: [{do: prowl, monster: chosen, what: cultist}]}
  - {id: march, name: March, cost: 0, effects: [{do: prowl, monster: chosen, amount: 4}]}
  - {id: tide, name: Tide, cost: 0, effects: [{do: prowl, monster: all}]}
  - {id: burrow, name: Burrow, cost: 0, effects: [{do: send, monster: chosen, at: attic}]}
  - {id: herd, name: Herd, cost: 0, effects: [{do: move, who: anyone, amount: 3}]}
  - {id: summon, name: Summon, cost: 0, effects: [{do: spawn, what: zombie, at: study}]}
  - {id: stalk, name: Stalk, cost: 0, effects: [{do: spawn, what: maniac, at: any}]}
  - {id: worship, name: Worship, cost: 0, effects: [{do: spawn, what: cultist, at: altar}]}
  - {id: take, name: Take, cost: 0, effects: [{do: sample, monster: chosen}]}
  - {id: offer, name: Offer, cost: 0, effects: [{do: deliver, monster: chosen}]}
  - {id: kindle, name: Kindle, cost: 0, effects: [{do: place, what: fire, at: spread}]}
  - {id: snuff, name: Snuff, cost: 0, effects: [{do: place, what: darkness, at: study}]}
  - {id: bury, name: Bury, cost: 0, effects: [{do: place, what: corpse, at: study.I}]}
  - {id: raise, name: Raise, cost: 0, effects: [{do: raise, what: zombie}]}
  - {id: urge, name: Urge, cost: 0, effects: [{do: compel, who: anyone}]}
  - {id: push, name: Push, cost: 0, effects: [{do: move, who: anyone}]}
  - {id: scramble, name: Scramble, cost: 0, effects: [{do: reset}]}
  - {id: hoard, name: Hoard, cost: 0, effects: [{do: threat, amount: 20}]}
  - {id: pounce, name: Pounce, cost: 0, effects: [{do: attack, monster: chosen}]}
  - {id: banish, name: Banish, cost: 0, effects: [{do: put, who: anyone, at: study}]}
  - {id: rob, name: Rob, cost: 0, effects: [{do: lose, who: anyone, what: item}]}
  - id: ponder
    name: Ponder
    cost: 0
    effects:
      - do: choose
        options: [{text: One, effects: [{do: threat}]}, {text: Two, effects: [{do: threat, amount: 2}]}]
