daily_nightmare:
  id: nightmare
  code: DN0
  name: The Daily Nightmare
  victory: Won.
  defeat: Lost.
  nightmares: yes
  hunt: {end: battle}
  maps:
    - tiles: [{tile: cells, x: 0, y: 0}, {tile: baths, x: 1, y: 0}, {tile: ward, x: 0, y: 1}, {tile: yard, x: 1, y: 1}]
      start: [cells.G]
  chapters:
    - {id: A, title: Begin, text: Begin.}

nightmares:
  - id: one
    code: DN1
    name: One
    chapters:
      - {id: A, title: Begin, text: Begin., effects: [{do: spawn, what: wendigo, at: [far]}, {do: card, what: ec1}]}
    cards:
      - {id: ec1, name: Kill, goal: {kind: deed, deed: defeat, what: wendigo, done: [{do: victory}]}}
