- title: Smart seats, three of them Evil
  games: 100
  figures: &even [{side: hero, least: 0.3, most: 0.7}]
- {title: 'Final Mission: The Last Shuttle', scenarios: [last-shuttle], seats: [2], games: 100, pool: missions, figures: *even}
- {title: 'Final Mission: Pull the Rods', scenarios: [pull-the-rods], seats: [2], games: 100, pool: missions, figures: *even}
- {title: 'Final Mission: Do Not Come', scenarios: [do-not-come], seats: [2], games: 100, pool: missions, figures: *even}
- {title: 'Final Mission: Bad Medicine', scenarios: [bad-medicine], seats: [2], games: 100, pool: missions, figures: *even}
- {title: 'Final Mission: Scorched Earth', scenarios: [scorched-earth], seats: [2], games: 100, pool: missions, figures: *even}
- {title: 'Final Mission: Cut It Out', scenarios: [cut-it-out], seats: [2], games: 100, pool: missions, figures: *even}
- {title: 'Final Mission: The Nursery', scenarios: [nursery], seats: [2], games: 100, pool: missions, figures: *even}
- {title: 'Final Mission: Last Supper', scenarios: [last-supper], seats: [2], games: 100, pool: missions, figures: *even}
- title: Impossible difficulty
  seats: [2]
  options: {difficulty: impossible}
  games: 150
  figures: [{side: hero}]
- title: Nightmare difficulty
  seats: [2]
  options: {difficulty: nightmare}
  games: 150
  figures: [{side: hero, above: Impossible difficulty}]
- title: Normal difficulty, two smart seats
  of: missions
  figures: [{side: hero, least: 0.3, most: 0.7, above: Nightmare difficulty}]
- title: Easy difficulty
  seats: [2]
  options: {difficulty: easy}
  games: 150
  figures: [{side: hero, above: 'Normal difficulty, two smart seats'}]
- title: Steady Evil
  bot: hero=smart,evil=steady
  games: 100
  seats: [2]
  figures: [{side: hero, above: 'Normal difficulty, two smart seats'}]
- title: Gentle Evil
  bot: hero=smart,evil=gentle
  games: 100
  seats: [2]
  figures: [{side: hero, above: Steady Evil}]
- title: Rushing Evil
  bot: hero=smart,evil=rush
  seats: [2]
  figures: [{side: hero, above: 'Normal difficulty, two smart seats'}]
- title: Random Evil, any character
  bot: hero=smart,evil=random
  seats: [2]
  options: {character: random}
  figures: [{side: hero, least: 0.8}]
- title: Rushing Hero
  bot: hero=rush,evil=smart
  seats: [2]
  figures: [{side: evil, least: 0.7}]
- title: Random Hero
  bot: hero=random,evil=smart
  seats: [2]
  figures: [{side: evil, least: 0.95}]
- title: Random seats, on a Map that Evil builds
  bot: random
  seats: [2]
  options: {map: evil}
  games: 60
  figures: [{side: hero, most: 0.05}]
