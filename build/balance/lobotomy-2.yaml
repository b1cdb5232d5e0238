# Two seats play four characters, and five play five. A game costs seconds, so some contests have fewer than 200.
- title: Random players, every scenario
  bot: random
  scenarios: &every [hundred, water, works, gate, nightmare]
  seats: &seats [2, 5]
  figures: [{side: characters, most: 0.05}]
- title: Rushing players, every scenario
  bot: rush
  scenarios: *every
  seats: *seats
  figures: [{side: characters}]
- title: Lights Out (intro)
  scenarios: [intro]
  seats: *seats
  games: 60
  figures: [{side: characters, least: 0.8}]
- title: A Count of a Hundred
  scenarios: [hundred]
  seats: *seats
  games: 100
  pool: every
  figures: &fair [{side: characters, least: 0.3, most: 0.7, above: 'Rushing players, every scenario'}]
- title: The Water Cure
  scenarios: [water]
  seats: *seats
  games: 100
  pool: every
  figures: *fair
- title: The Meet
  scenarios: [gate]
  seats: *seats
  games: 60
  pool: every
  figures: *fair
- title: The Daily Nightmare
  scenarios: [nightmare]
  seats: *seats
  games: 60
  pool: every
  figures: *fair
- title: The Works, two cards at Hardest
  scenarios: [works]
  seats: *seats
  options: {difficulty: hardest, difficulty-cards: '2'}
  games: 40
  figures: [{side: characters}]
- title: The Works
  scenarios: [works]
  seats: *seats
  games: 60
  pool: every
  figures: [{side: characters, least: 0.3, most: 0.7, above: 'The Works, two cards at Hardest'}]
- title: The Works, two cards at Easiest
  scenarios: [works]
  seats: *seats
  options: {difficulty: easiest, difficulty-cards: '2'}
  games: 40
  figures: [{side: characters, above: The Works}]
- title: Smart players, every scenario
  of: every
  figures: [{side: characters, above: 'Rushing players, every scenario'}]
- title: The whole campaign, with one retry a scenario
  scenarios: [campaign]
  seats: *seats
  options: {character.1: random, character.2: random, character.3: random, character.4: random}
  games: 12  # enough that some party is late in the first scenario, which a later card depends on
  figures: [{side: characters}]
