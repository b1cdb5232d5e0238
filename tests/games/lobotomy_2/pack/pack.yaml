# The rule tests' own pack. Each card does one plain thing, so that a test can tell which rule produced a result.
game: lobotomy-2

dice:
  green: ['-', S, S, SS, SI, L]
  red: [S, S, SS, SS, SL, SSI]
  blue: ['-', H, B, BI, TT, TL]
  brown: [B, HH, BB, BT, BL, BI]

meds: {green: 6, red: 4, blue: 6, brown: 4}

spawns:
  - {monster: hound, colour: green, count: 4}
  - {monster: dummy, colour: green, count: 4}
  - {monster: dummy, colour: purple, count: 4}
  - {monster: dummy, colour: orange, count: 4}

lockers:
  - {weapon: 2, equipment: 3, med: 2, junk: 1}
  - {weapon: 1, equipment: 1, med: 1}
  - {weapon: 4, junk: 2}
  - {equipment: 2, med: 1}
  - {weapon: 3, med: 3}
  - {weapon: 2, equipment: 2}

tokens:
  chime: {name: Chime, icon: bell, colour: '#a8843f'}
  parcel: {name: Parcel, icon: package, colour: '#4a7a8a'}

# Each event leaves one chime, so the chimes count how many have fired.
hunt_events:
  - {id: aura, name: Aura of INSANITY!, icon: brain}
  - {id: alfa, name: Omen Alfa, icon: bell, effects: [{do: place, what: chime, at: [start]}]}
  - {id: bravo, name: Omen Bravo, icon: bell, effects: [{do: place, what: chime, at: [start]}]}
  - {id: charlie, name: Omen Charlie, icon: bell, effects: [{do: place, what: chime, at: [start]}]}
  - {id: delta, name: Omen Delta, icon: bell, effects: [{do: place, what: chime, at: [start]}]}
  - {id: echo, name: Omen Echo, icon: bell, effects: [{do: place, what: chime, at: [start]}]}
  - {id: foxtrot, name: Omen Foxtrot, icon: bell, effects: [{do: place, what: chime, at: [start]}]}
  - {id: golf, name: Omen Golf, icon: bell, effects: [{do: place, what: chime, at: [start]}]}
  - {id: hotel, name: Omen Hotel, icon: bell, effects: [{do: place, what: chime, at: [start]}]}
  - {id: india, name: Omen India, icon: bell, effects: [{do: place, what: chime, at: [start]}]}
  - {id: juliett, name: Omen Juliett, icon: bell, effects: [{do: place, what: chime, at: [start]}]}
  - {id: kilo, name: Omen Kilo, icon: bell, effects: [{do: place, what: chime, at: [start]}]}
  - {id: lima, name: Omen Lima, icon: bell, effects: [{do: place, what: chime, at: [start]}]}

difficulty:
  - id: tonic
    name: Tonic
    icon: pill
    easiest: {effects: [{do: gain, who: characters, what: junk, amount: 4}]}
    easier: {effects: [{do: gain, who: characters, what: junk, amount: 3}]}
    harder: {effects: [{do: gain, who: characters, what: junk, amount: 2}]}
    hardest: {effects: [{do: gain, who: characters, what: junk, amount: 1}]}
  - id: elixir
    name: Elixir
    icon: pill
    easiest: {effects: [{do: gain, who: characters, what: junk, amount: 4}]}
    easier: {effects: [{do: gain, who: characters, what: junk, amount: 3}]}
    harder: {effects: [{do: gain, who: characters, what: junk, amount: 2}]}
    hardest: {effects: [{do: gain, who: characters, what: junk, amount: 1}]}
  - id: cordial
    name: Cordial
    icon: pill
    easiest: {effects: [{do: gain, who: characters, what: junk, amount: 4}]}
    easier: {effects: [{do: gain, who: characters, what: junk, amount: 3}]}
    harder: {effects: [{do: gain, who: characters, what: junk, amount: 2}]}
    hardest: {effects: [{do: gain, who: characters, what: junk, amount: 1}]}

help:
  - {heading: Tests, text: This pack is for the rule tests.}

props:
  dot: {strokes: '#808080 o 0 0 4 4'}
