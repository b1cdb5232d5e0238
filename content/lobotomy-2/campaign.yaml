campaign:
  - id: first
    code: S1
    name: First
    victory: Won.
    defeat: Lost.
    hunt: {end: battle}
    maps:
      - tiles: [{tile: theatre, x: 0, y: 0}, {tile: baths, x: 1, y: 0}, {tile: kitchen, x: 2, y: 0, turn: 90}, {tile: chapel, x: 0, y: 1}, {tile: boiler, x: 1, y: 1}, {tile: yard, x: 2, y: 1}]
        start: [theatre.D]
        monsters: {matron: [yard.E], stoker: [boiler.E]}
    chapters:
      - {id: A, title: Begin, text: Begin., effects: [{do: place, what: number, amount: 3, at: [far]}, {do: card, what: ec1}]}
    cards:
      - {id: ec1, name: Look, goal: {kind: use, what: number, find: yes, done: [{do: battle}]}}
