# The rule tests' own pack. At full Health, Strength, Dexterity and Health all differ.
game: coma-ward

mat:
  strength: [1, 1, 2, 2, 3]
  dexterity: [1, 2, 2, 3, 4]
  focus: [8, 7, 6, 5, 4, 4, 3, 3, 2, 2, 1]

printed: {entrance: Entrance, lobby: Lobby, nurses-station: Nurses' Station, closet: Closet}

floors:
  - name: Basement
    north: [slot, closet, slot, slot]
    south: [slot, slot, closet, slot]
    elevator: [stuck, stuck, next, any, any, any]
  - name: Floor 1
    north: [slot, slot, lobby, slot]
    south: [slot, slot, entrance, slot]
    elevator: [stuck, next, next, any, any, any]
  - name: Floor 2
    north: [slot, nurses-station, slot, slot]
    south: [slot, slot, closet, slot]
    elevator: [stuck, next, next, any, any, any]
  - name: Floor 3
    north: [slot, slot, nurses-station, slot]
    south: [slot, closet, slot, slot]
    elevator: [stuck, next, next, any, any, any]

help:
  - {heading: Help, text: None.}

rooms:
  - {id: neonatal-ward, name: Neonatal Ward, icon: bed, flavour: None.}
  - {id: plain, name: Plain, icon: bed, flavour: None.}
  - {id: bare, name: Bare, icon: bed, flavour: None.}
  - {id: shock, name: Shock, icon: bed, flavour: None., revealed: [{do: terror, amount: 3}]}
  - {id: rest, name: Rest, icon: bed, flavour: None., stop: [{do: terror, amount: -1}]}
  - {id: first, name: First, icon: bed, flavour: None., first_time: [{do: terror, amount: 2}]}
  - {id: draughty, name: Draughty, icon: bed, flavour: None., turn_end: [{do: terror, amount: 2}]}
  - {id: soothing, name: Soothing, icon: bed, flavour: None., turn_end: [{do: terror, amount: -1}]}
  - {id: vault, name: Vault, icon: bed, flavour: None., revealed: [{do: lock}]}
  - {id: gate, name: Gate, icon: bed, flavour: None., revealed: [{do: portal, what: entrance}]}

hallucination_rooms:
  - {id: warped, name: Warped, icon: bed, flavour: None., revealed: [{do: health, amount: -1}], stop: [{do: terror, amount: 2}]}
  - {id: twisted, name: Twisted, icon: bed, flavour: None.}

items:
  - {id: clue-1, name: Clue 1, icon: bed, flavour: None., type: clue}
  - {id: clue-2, name: Clue 2, icon: bed, flavour: None., type: clue}
  - {id: clue-3, name: Clue 3, icon: bed, flavour: None., type: clue}
  - {id: clue-4, name: Clue 4, icon: bed, flavour: None., type: clue}
  - {id: clue-5, name: Clue 5, icon: bed, flavour: None., type: clue}
  - {id: clue-6, name: Clue 6, icon: bed, flavour: None., type: clue}
  - {id: clue-7, name: Clue 7, icon: bed, flavour: None., type: clue}
  - {id: clue-8, name: Clue 8, icon: bed, flavour: None., type: clue}
  - {id: clue-9, name: Clue 9, icon: bed, flavour: None., type: clue}
  - {id: clue-10, name: Clue 10, icon: bed, flavour: None., type: clue}
  - {id: clue-11, name: Clue 11, icon: bed, flavour: None., type: clue}
  - {id: clue-12, name: Clue 12, icon: bed, flavour: None., type: clue}
  - {id: clue-13, name: Clue 13, icon: bed, flavour: None., type: clue}
  - {id: broom, name: Broom, icon: bed, flavour: None., type: weapon, hands: 2, dice: 4, damage: 2}
  - {id: axe, name: Axe, icon: bed, flavour: None., type: weapon, hands: 2, dice: 3, damage: 3}
  - {id: knife, name: Knife, icon: bed, flavour: None., type: weapon, hands: 1, dice: 1, damage: 2}
  - {id: pipe, name: Pipe, icon: bed, flavour: None., type: weapon, hands: 1, dice: 2, damage: 1}
  - {id: fork, name: Fork, icon: bed, flavour: None., type: weapon, hands: 1, dice: 1, damage: 1}
  - {id: vest, name: Vest, icon: bed, flavour: None., type: clothing, armour: 1}
  - {id: bag, name: Bag, icon: bed, flavour: None., type: clothing, carry: 2}
  - {id: glasses, name: Glasses, icon: bed, flavour: None., type: clothing, dice: 2, stat: focus}
  - {id: boots, name: Boots, icon: bed, flavour: None., type: clothing, dice: 1, stat: dexterity, counts: true}
  - {id: shroud, name: Shroud, icon: bed, flavour: None., type: clothing, turn_end: [{do: terror, amount: 2}]}
  - {id: apple, name: Apple, icon: bed, flavour: None., type: food, effects: [{do: health, amount: 2}]}
  - {id: tea, name: Tea, icon: bed, flavour: None., type: food, effects: [{do: terror, amount: -2}]}
  - {id: chilli, name: Chilli, icon: bed, flavour: None., type: food, effects: [{do: terror, amount: 3}]}
  - {id: mould, name: Mould, icon: bed, flavour: None., type: food, effects: [{do: health, amount: -1}]}
  - {id: coffee, name: Coffee, icon: bed, flavour: None., type: food, effects: [{do: moves, amount: 2}]}
  - {id: sugar, name: Sugar, icon: bed, flavour: None., type: food, effects: [{do: dice, amount: 2}]}
  - {id: gin, name: Gin, icon: bed, flavour: None., type: food, effects: [{do: dice, amount: -3}]}
  - {id: hamper, name: Hamper, icon: bed, flavour: None., type: food, effects: [{do: terror, amount: 1}, {do: draw, amount: 3}, {do: health, amount: -1}]}
  - {id: mushroom, name: Mushroom, icon: bed, flavour: None., type: food, effects: [{do: swap}]}
  - {id: wine, name: Wine, icon: bed, flavour: None., type: food, effects: [{do: peek}]}
  - {id: gas, name: Gas, icon: bed, flavour: None., type: food, effects: [{do: health, amount: -5, who: all}]}
  - {id: soup, name: Soup, icon: bed, flavour: None., type: food, effects: [{do: choose, options: [{effects: [{do: health}]}, {effects: [{do: terror}]}, {effects: [{do: discard}]}]}]}
  - {id: cake, name: Cake, icon: bed, flavour: None., type: food, effects: [{do: health, who: chosen}]}
  - {id: cocoa, name: Cocoa, icon: bed, flavour: None., type: food, effects: [{do: moves, who: chosen}]}
  - {id: mint, name: Mint, icon: bed, flavour: None., type: food, effects: [{do: step}]}
  - {id: acid, name: Acid, icon: bed, flavour: None., type: food, effects: [{do: discard}]}
  - {id: nap, name: Nap, icon: bed, flavour: None., type: food, effects: [{do: terror, when: [still]}]}
  - {id: sedative, name: Sedative, icon: bed, flavour: None., type: medicine, forceable: true, effects: [{do: terror, amount: -2}]}
  - {id: pill, name: Pill, icon: bed, flavour: None., type: medicine, effects: [{do: health, amount: 1}]}

hallucinations:
  - {id: fright, name: Fright, icon: bed, scene: scene-fright, versions: [[{text: result-fright, effects: [{do: terror, amount: 1}]}]]}
  - {id: rush, name: Rush, icon: bed, scene: scene-rush, versions: [[{text: result-rush, effects: [{do: moves, amount: 3}]}]]}
  - {id: fall, name: Fall, icon: bed, scene: scene-fall, versions: [[{text: result-fall, effects: [{do: place, what: entrance}]}]]}
  - {id: warp, name: Warp, icon: bed, scene: scene-warp, versions: [[{text: result-warp, effects: [{do: swap}]}]]}
  - id: doors
    name: Doors
    icon: bed
    scene: scene-doors
    options: [title-left, title-right]
    versions:
      - [{text: result-left-a, effects: [{do: terror, amount: 2}]}, {text: result-right-a, effects: [{do: health, amount: -1}]}]
      - [{text: result-left-b, effects: [{do: terror, amount: -2}]}, {text: result-right-b, effects: [{do: health, amount: -2}]}]

# Only edgy has tiers and an end condition that can hold; only edgy and eve have Adrenaline.
neuroses:
  - id: ann
    icon: bed
    colour: "#5aa5ff"
    shape: circle
    figure: patient
    front:
      name: front-ann
      stat: strength
      flavour: None.
      tiers:
        - {terror: 0, adrenaline: 0, ability: [{do: terror, amount: -1}], when: [hurt, unhurt], then: [{do: terror, amount: 1}]}
    hidden:
      name: hidden-ann
      stat: strength
      flavour: None.
      tiers:
        - {terror: 0, adrenaline: 0, ability: [{do: terror, amount: -1}], when: [hurt, unhurt], then: [{do: terror, amount: 1}]}
  - id: bob
    icon: bed
    colour: "#f0d442"
    shape: square
    figure: patient
    front:
      name: front-bob
      stat: strength
      flavour: None.
      tiers:
        - {terror: 0, adrenaline: 0, ability: [{do: terror, amount: -1}], when: [hurt, unhurt], then: [{do: terror, amount: 1}]}
    hidden:
      name: hidden-bob
      stat: strength
      flavour: None.
      tiers:
        - {terror: 0, adrenaline: 0, ability: [{do: terror, amount: -1}], when: [hurt, unhurt], then: [{do: terror, amount: 1}]}
  - id: cat
    icon: bed
    colour: "#00a378"
    shape: hexagon
    figure: patient
    front:
      name: front-cat
      stat: strength
      flavour: None.
      tiers:
        - {terror: 0, adrenaline: 0, ability: [{do: terror, amount: -1}], when: [hurt, unhurt], then: [{do: terror, amount: 1}]}
    hidden:
      name: hidden-cat
      stat: strength
      flavour: None.
      tiers:
        - {terror: 0, adrenaline: 0, ability: [{do: terror, amount: -1}], when: [hurt, unhurt], then: [{do: terror, amount: 1}]}
  - id: dan
    icon: bed
    colour: "#d55e00"
    shape: diamond
    figure: patient
    front:
      name: front-dan
      stat: strength
      flavour: None.
      tiers:
        - {terror: 0, adrenaline: 0, ability: [{do: terror, amount: -1}], when: [hurt, unhurt], then: [{do: terror, amount: 1}]}
    hidden:
      name: hidden-dan
      stat: strength
      flavour: None.
      tiers:
        - {terror: 0, adrenaline: 0, ability: [{do: terror, amount: -1}], when: [hurt, unhurt], then: [{do: terror, amount: 1}]}
  - id: eve
    icon: bed
    colour: "#cc79a7"
    shape: triangle
    figure: patient
    front:
      name: front-eve
      stat: dexterity
      flavour: None.
      tiers:
        - {terror: 0, adrenaline: 2, ability: [{do: terror, amount: -1}], when: [hurt, unhurt], then: [{do: terror, amount: 1}]}
    hidden:
      name: hidden-eve
      stat: dexterity
      flavour: None.
      tiers:
        - {terror: 0, adrenaline: 2, ability: [{do: terror, amount: -1}], when: [hurt, unhurt], then: [{do: terror, amount: 1}]}
  - id: edgy
    icon: bed
    colour: "#eeeeee"
    shape: pentagon
    figure: patient
    front:
      name: front-edgy
      stat: strength
      flavour: None.
      tiers:
        - {terror: 0, adrenaline: 0, ability: [{do: health, amount: 1}], when: [in-hallway], then: [{do: health, amount: -1}]}
        - {terror: 4, adrenaline: 1, ability: [{do: terror, amount: -1}], when: [in-hallway], then: [{do: health, amount: -2}]}
        - {terror: 7, adrenaline: 2, ability: [{do: terror, amount: -3}], when: [in-hallway], then: [{do: health, amount: -3}]}
    hidden:
      name: hidden-edgy
      stat: strength
      flavour: None.
      tiers:
        - {terror: 0, adrenaline: 1, ability: [{do: health, amount: 2}], when: [in-hallway], then: [{do: health, amount: -1}]}
        - {terror: 4, adrenaline: 2, ability: [{do: terror, amount: -1}], when: [in-hallway], then: [{do: health, amount: -2}]}
        - {terror: 7, adrenaline: 3, ability: [{do: terror, amount: -3}], when: [in-hallway], then: [{do: health, amount: -3}]}

quirks:
  - {id: climber, name: Climber, icon: bed, flavour: None., deed: stairs, payoffs: [{counters: 1, effects: [{do: terror, amount: 1}]}, {counters: 3, effects: [{do: terror, amount: 4}]}]}
  - {id: lurker, name: Lurker, icon: bed, flavour: None., when: [in-hallway], payoffs: [{counters: 1, effects: [{do: terror, amount: -1}]}]}
  - {id: hummer, name: Hummer, icon: bed, flavour: None., deed: person, text: You hum., payoffs: [{counters: 1, effects: [{do: terror, amount: -1}]}]}
  - {id: doomed, name: Doomed, icon: bed, flavour: None., deed: drop, payoffs: [{counters: 1, effects: [{do: health, amount: -5}]}]}
  - {id: rider, name: Rider, icon: bed, flavour: None., deed: elevator, payoffs: [{counters: 1, effects: [{do: place, what: room}]}]}
  - {id: trader, name: Trader, icon: bed, flavour: None., deed: trade, payoffs: [{counters: 1, effects: [{do: place, what: room}]}]}

entities:
  - {id: whisper-1, name: Whisper 1, icon: bed, flavour: None., effects: [{do: terror, amount: 1, who: chosen}]}
  - {id: whisper-2, name: Whisper 2, icon: bed, flavour: None., effects: [{do: terror, amount: 1, who: chosen}]}
  - {id: whisper-3, name: Whisper 3, icon: bed, flavour: None., effects: [{do: terror, amount: 1, who: chosen}]}
  - {id: whisper-4, name: Whisper 4, icon: bed, flavour: None., effects: [{do: terror, amount: 1, who: chosen}]}
  - {id: whisper-5, name: Whisper 5, icon: bed, flavour: None., effects: [{do: terror, amount: 1, who: chosen}]}
  - {id: gambler, name: Gambler, icon: bed, flavour: None., effects: [{do: bet, who: chosen}]}
  - {id: whisper-6, name: Whisper 6, icon: bed, flavour: None., effects: [{do: terror, amount: 1, who: chosen}]}

figures:
  patient: {size: [100, 100], strokes: '#888888 r 0 0 100 100 0', bust: [50, 50, 50]}
  shadow: {size: [100, 100], strokes: '#888888 r 0 0 100 100 0', bust: [50, 50, 50]}
  matron: {size: [100, 100], strokes: '#888888 r 0 0 100 100 0', bust: [50, 50, 50]}
  ally: {size: [100, 100], strokes: '#888888 r 0 0 100 100 0', bust: [50, 50, 50]}
  sleeper: {size: [100, 100], strokes: '#888888 r 0 0 100 100 0', bust: [50, 50, 50]}

tiles:
  neonatal-ward: {size: [100, 100], strokes: '#888888 r 0 0 100 100 0'}
  plain: {size: [100, 100], strokes: '#888888 r 0 0 100 100 0'}
  bare: {size: [100, 100], strokes: '#888888 r 0 0 100 100 0'}
  shock: {size: [100, 100], strokes: '#888888 r 0 0 100 100 0'}
  rest: {size: [100, 100], strokes: '#888888 r 0 0 100 100 0'}
  first: {size: [100, 100], strokes: '#888888 r 0 0 100 100 0'}
  draughty: {size: [100, 100], strokes: '#888888 r 0 0 100 100 0'}
  soothing: {size: [100, 100], strokes: '#888888 r 0 0 100 100 0'}
  vault: {size: [100, 100], strokes: '#888888 r 0 0 100 100 0'}
  gate: {size: [100, 100], strokes: '#888888 r 0 0 100 100 0'}
  warped: {size: [100, 100], strokes: '#888888 r 0 0 100 100 0'}
  twisted: {size: [100, 100], strokes: '#888888 r 0 0 100 100 0'}
  entrance: {size: [100, 100], strokes: '#888888 r 0 0 100 100 0'}
  lobby: {size: [100, 100], strokes: '#888888 r 0 0 100 100 0'}
  nurses-station: {size: [100, 100], strokes: '#888888 r 0 0 100 100 0'}
  closet: {size: [100, 100], strokes: '#888888 r 0 0 100 100 0'}
  hallway: {size: [100, 100], strokes: '#888888 r 0 0 100 100 0'}
  stairs: {size: [100, 100], strokes: '#888888 r 0 0 100 100 0'}
  elevator: {size: [100, 100], strokes: '#888888 r 0 0 100 100 0'}
