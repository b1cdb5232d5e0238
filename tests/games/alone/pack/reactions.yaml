# Scenes use the decks `one` and `two`.
decks:
  - id: one
    name: One
    icon: bed
    flavour: x
    colour: '#e0604a'
    cards:
      - {id: sting, name: Sting, icon: bed, flavour: x,
         count: 4, triggers: [move, explore, fight, locate, scavenge, interact], moment: end,
         effects: [{do: damage, what: control}], dangerous: [{do: damage, what: control, amount: 2}]}
      - {id: on-move, name: On Move, icon: bed, flavour: x,
         count: 1, triggers: [move], moment: end,
         effects: [{do: damage, what: control}], dangerous: [{do: damage, what: control, amount: 2}]}
      - {id: on-explore, name: On Explore, icon: bed, flavour: x,
         count: 1, triggers: [explore], moment: end,
         effects: [{do: damage, what: control}], dangerous: [{do: damage, what: control, amount: 2}]}
      - {id: on-fight, name: On Fight, icon: bed, flavour: x,
         count: 1, triggers: [fight], moment: end,
         effects: [{do: damage, what: control}], dangerous: [{do: damage, what: control, amount: 2}]}
      - {id: on-locate, name: On Locate, icon: bed, flavour: x,
         count: 1, triggers: [locate], moment: end,
         effects: [{do: damage, what: control}], dangerous: [{do: damage, what: control, amount: 2}]}
      - {id: on-scavenge, name: On Scavenge, icon: bed, flavour: x,
         count: 1, triggers: [scavenge], moment: end,
         effects: [{do: damage, what: control}], dangerous: [{do: damage, what: control, amount: 2}]}
      - {id: on-interact, name: On Interact, icon: bed, flavour: x,
         count: 1, triggers: [interact], moment: end,
         effects: [{do: damage, what: control}], dangerous: [{do: damage, what: control, amount: 2}]}
      - {id: early, name: Early, icon: bed, flavour: x,
         count: 3, triggers: [move, explore, fight, locate, scavenge, interact], moment: declared,
         effects: [{do: damage, what: control}], dangerous: [{do: damage, what: control, amount: 2}]}
      - {id: late, name: Late, icon: bed, flavour: x,
         count: 3, triggers: [move, explore, fight, locate, scavenge, interact], moment: resolved,
         effects: [{do: damage, what: control}], dangerous: [{do: damage, what: control, amount: 2}]}
      - {id: trip, name: Trip, icon: bed, flavour: x,
         count: 1, triggers: [move], moment: step,
         effects: [{do: damage, what: control}], dangerous: [{do: damage, what: control, amount: 2}]}
      - {id: parry, name: Parry, icon: bed, flavour: x,
         count: 1, triggers: [fight], moment: rolled,
         effects: [{do: cancel}], dangerous: [{do: cancel}]}
      - {id: fury, name: Fury, icon: bed, flavour: x,
         count: 1, triggers: [move, explore, fight, locate, scavenge, interact], moment: attack,
         effects: [{do: dice}], dangerous: [{do: dice}]}
      - {id: gash, name: Gash, icon: bed, flavour: x,
         count: 1, triggers: [life], moment: damage,
         effects: [{do: worsen}], dangerous: [{do: worsen, amount: 2}]}
      - {id: dread, name: Dread, icon: bed, flavour: x,
         count: 1, triggers: [control], moment: damage,
         effects: [{do: worsen}], dangerous: [{do: worsen}]}
  - id: two
    name: Two
    icon: bed
    flavour: x
    colour: '#4a60e0'
    cards:
      - {id: spawn, name: Spawn, icon: bed, flavour: x,
         count: 4, triggers: [move, explore, fight, locate, scavenge, interact], moment: end,
         effects: [{do: spawn}], dangerous: [{do: spawn}]}
      - {id: prowl, name: Prowl, icon: bed, flavour: x,
         count: 3, triggers: [move, explore, fight, locate, scavenge, interact], moment: end,
         effects: [{do: prowl, amount: 3}], dangerous: [{do: prowl, amount: 3}]}
      - {id: blink, name: Blink, icon: bed, flavour: x,
         count: 1, triggers: [move, explore, fight, locate, scavenge, interact], moment: end,
         effects: [{do: teleport, at: any}], dangerous: [{do: teleport, at: any}]}
      - {id: blackout, name: Blackout, icon: bed, flavour: x,
         count: 1, triggers: [move, explore, fight, locate, scavenge, interact], moment: end,
         effects: [{do: darken, at: hero}], dangerous: [{do: darken, at: hero}]}
      - {id: seep, name: Seep, icon: bed, flavour: x,
         count: 1, triggers: [move, explore, fight, locate, scavenge, interact], moment: end,
         effects: [{do: condition, what: drip, at: adjacent}], dangerous: [{do: condition, what: drip, at: adjacent}]}
      - {id: maul, name: Maul, icon: bed, flavour: x,
         count: 2, triggers: [move, explore, fight, locate, scavenge, interact], moment: end,
         effects: [{do: damage, what: life, amount: 2}], dangerous: [{do: damage, what: life, amount: 2}]}
      - {id: study, name: Study, icon: bed, flavour: x,
         count: 1, triggers: [move, explore, fight, locate, scavenge, interact], moment: end,
         effects: [{do: draw, amount: 2}], dangerous: [{do: draw, amount: 2}]}
      - {id: lie, name: Lie, icon: bed, flavour: x,
         count: 1, triggers: [locate], moment: declared,
         effects: [{do: lie}], dangerous: [{do: lie}]}
      - {id: slam, name: Slam, icon: bed, flavour: x,
         count: 1, triggers: [move], moment: declared,
         effects: [{do: seal, at: hero}], dangerous: [{do: seal, at: hero}]}
  - id: three
    name: Three
    icon: bed
    flavour: x
    colour: '#4ae060'
    cards:
      - {id: third, name: Third, icon: bed, flavour: x,
         count: 8, triggers: [move, explore, fight, locate, scavenge, interact], moment: end,
         effects: [{do: damage, what: control}], dangerous: [{do: damage, what: control, amount: 2}]}
  - id: four
    name: Four
    icon: bed
    flavour: x
    colour: '#e0e04a'
    cards:
      - {id: fourth, name: Fourth, icon: bed, flavour: x,
         count: 8, triggers: [move, explore, fight, locate, scavenge, interact], moment: end,
         effects: [{do: damage, what: control}], dangerous: [{do: damage, what: control, amount: 2}]}
