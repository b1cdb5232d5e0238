creatures:
  - {id: spores, name: Spores, flavour: x, life: [1, 1], ability: courage,
     normal: {dice: [3, 2], fright: 1, distance: 3}, nightmare: {dice: [4, 3], fright: 2, distance: 2}}
  - {id: parasite, name: Parasite, flavour: x, life: [2, 1], ability: cold-blood,
     normal: {dice: [2, 1], fright: 1, distance: 4}, nightmare: {dice: [3, 2], fright: 2, distance: 3}}
  - {id: cultist, name: Cultist, flavour: x, life: [2, 2], ability: acute-sight,
     normal: {dice: [2, 2], fright: 0, distance: 4}, nightmare: {dice: [3, 3], fright: 1, distance: 3}}
  - {id: hybrid, name: Hybrid, flavour: x, life: [2, 1], ability: precision,
     normal: {dice: [2, 1], fright: 2, distance: 3}, nightmare: {dice: [3, 2], fright: 3, distance: 2}}
  - {id: worm, name: Worm, flavour: x, life: [2, 2], ability: dexterity,
     normal: {dice: [3, 0], fright: 2, distance: 5}, nightmare: {dice: [4, 1], fright: 3, distance: 4}}
  - {id: matriarch, name: Matriarch, flavour: x, life: [1, 1], count: 1,
     normal: {dice: [4, 3], fright: 2}, nightmare: {dice: [5, 4], fright: 3}}

characters:
  - {id: ann, name: Ann, flavour: x,
     colour: '#5aa5ff', shape: circle,
     power: {action: explore, effects: [{do: explore, amount: 4}]},
     companion: {trigger: rolled, effects: [{do: dice}]}, sacrifice: [{do: adrenaline, amount: 2}]}
  - {id: bob, name: Bob, flavour: x,
     colour: '#00a378', shape: hexagon,
     power: {action: explore, effects: [{do: explore, amount: 4}]},
     companion: {trigger: rolled, effects: [{do: dice}]}, sacrifice: [{do: adrenaline, amount: 2}]}
  - {id: cat, name: Cat, flavour: x,
     colour: '#f0d442', shape: square, each_round: [{do: heal, what: life, amount: 3}],
     power: {action: explore, effects: [{do: explore, amount: 4}]},
     companion: {trigger: rolled, effects: [{do: dice}]}, sacrifice: [{do: adrenaline, amount: 2}]}
  - {id: dan, name: Dan, flavour: x,
     colour: '#ffc8e2', shape: diamond,
     power: {action: explore, effects: [{do: explore, amount: 4}]},
     companion: {trigger: rolled, effects: [{do: dice}]}, sacrifice: [{do: adrenaline, amount: 2}]}

items:
  - {id: bullets-a, name: Bullets A, icon: bed, flavour: x,
     matrix: chemical, component: electrical, bullets: yes,
     uses: [{action: fight, effects: [{do: fight, amount: 3}]},
            {action: fight, charges: 2, effects: [{do: fight, amount: 4}]}]}
  - {id: bullets-b, name: Bullets B, icon: bed, flavour: x,
     matrix: chemical, component: electrical, bullets: yes,
     uses: [{action: fight, effects: [{do: fight, amount: 3}]},
            {action: fight, charges: 2, effects: [{do: fight, amount: 4}]}]}
  - {id: bullets-c, name: Bullets C, icon: bed, flavour: x,
     matrix: chemical, component: electrical, bullets: yes,
     uses: [{action: fight, effects: [{do: fight, amount: 3}]},
            {action: fight, charges: 2, effects: [{do: fight, amount: 4}]}]}
  - {id: rifle, name: Rifle, icon: bed, flavour: x,
     matrix: mechanical, component: chemical,
     uses: [{action: fight, effects: [{do: fight, amount: 2, at: sight}]}]}
  - {id: acid, name: Acid, icon: bed, flavour: x,
     matrix: chemical, component: chemical,
     uses: [{action: fight, effects: [{do: wound, amount: 4, at: sight}]}]}
  - {id: boots, name: Boots, icon: bed, flavour: x,
     matrix: mechanical, component: chemical,
     uses: [{action: move, effects: [{do: move, amount: 2}]},
            {action: move, advanced: yes, effects: [{do: move, amount: 2}, {do: action, what: fight}]}]}
  - {id: lamp, name: Lamp, icon: bed, flavour: x,
     matrix: electrical, component: mechanical,
     uses: [{trigger: turn, effects: [{do: light, at: hero}]},
            {trigger: turn, advanced: yes, effects: [{do: light, at: adjacent}]}]}
  - {id: patch, name: Patch, icon: bed, flavour: x,
     matrix: chemical, component: electrical,
     uses: [{trigger: life, effects: [{do: prevent}]}]}
  - {id: tape, name: Tape, icon: bed, flavour: x,
     matrix: electrical, component: mechanical,
     uses: [{trigger: control, effects: [{do: prevent}]}]}
  - {id: brace, name: Brace, icon: bed, flavour: x,
     matrix: mechanical, component: mechanical,
     uses: [{trigger: rolled, effects: [{do: dice}]}]}
  - {id: clock, name: Clock, icon: bed, flavour: x,
     matrix: electrical, component: electrical, charges: 2,
     uses: [{action: scavenge, effects: [{do: round}]}]}
  - {id: manual, name: Manual, icon: bed, flavour: x,
     matrix: electrical, component: electrical,
     uses: [{action: scavenge, effects: [{do: xp}]}]}
  - {id: whistle, name: Whistle, icon: bed, flavour: x,
     matrix: mechanical, component: electrical,
     uses: [{action: locate, effects: [{do: adrenaline}]}]}

starting_missions:
  - {id: rescue, name: Rescue, icon: bed, flavour: x,
     tasks: [{room: control-room}], reward: [{do: companion}]}
  - {id: sample, name: Sample, icon: bed, flavour: x,
     tasks: [{room: laboratory, interacts: 2}], reward: [{do: light, at: hero}]}

final_missions:
  - {id: escape, name: Escape, icon: bed, flavour: x,
     tasks: [{room: infirmary}], epilogue: Out.}
  - {id: hunt, name: Hunt, icon: bed, flavour: x,
     boss: matriarch, lair: reactor, epilogue: Dead.}
  - {id: toll, name: Toll, icon: bed, flavour: x,
     tasks: [{room: reactor}], each_round: [{do: damage, what: life}], epilogue: Paid.}

conditions:
  - {id: drip, name: Drip, icon: bed, flavour: x,
     colour: '#b5d94a', on_entry: [{do: damage, what: life}]}
