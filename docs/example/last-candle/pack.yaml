game: last-candle

cards:
  - id: creep
    name: Creep
    icon: shoe_print
    count: 8
    flavour: One hand on the wall.
    effects: [{do: climb}]
  - id: bolt
    name: Bolt
    icon: run_fast
    count: 6
    flavour: Do not count the steps.
    effects: [{do: dash, amount: 3}]
  - id: draught
    name: Draught
    icon: weather_windy
    count: 6
    flavour: Somebody's flame leans, and goes out.
    effects: [{do: fall, who: highest, amount: 2}]

help:
  - heading: The goal
    text: You are in a cellar, with one candle each. The first to reach the door at the top of the stairs wins.
  - heading: Your turn
    text: Play one of your three secret cards, and draw another.
