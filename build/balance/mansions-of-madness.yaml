- title: Number, Please
  scenarios: [number-please]
  seats: &seats [2, 3, 4, 5]
  games: 100
  pool: stories
  figures: &even
    - {side: investigators, least: 0.3, most: 0.7}
    - {side: keeper, least: 0.3, most: 0.7}
    - {side: nobody, most: 0.25}
- {title: A Perfect Likeness, scenarios: [a-perfect-likeness], seats: *seats, games: 100, pool: stories, figures: *even}
- {title: The Winter Dead, scenarios: [the-winter-dead], seats: *seats, games: 100, pool: stories, figures: *even}
- {title: Total Loss, scenarios: [total-loss], seats: *seats, games: 100, pool: stories, figures: *even}
- {title: Candlepower, scenarios: [candlepower], seats: *seats, games: 100, pool: stories, figures: *even}
- title: All stories, a rushing keeper
  bot: keeper=rush,smart
  scenarios: &stories [number-please, a-perfect-likeness, the-winter-dead, total-loss, candlepower]
  seats: *seats
  figures: [{side: keeper}]
- title: All stories, rushing investigators
  bot: investigators=rush,smart
  scenarios: *stories
  seats: *seats
  figures: [{side: investigators}]
- title: All stories, a gentle keeper
  bot: keeper=gentle,smart
  games: 60
  scenarios: *stories
  seats: *seats
  figures: [{side: keeper}]
- title: All stories, a steady keeper
  bot: keeper=steady,smart
  games: 60
  scenarios: *stories
  seats: *seats
  figures: [{side: keeper, above: 'All stories, a gentle keeper'}]
- title: All stories, smart seats
  of: stories
  figures:
    - {side: keeper, above: 'All stories, a steady keeper'}
    - {side: keeper, above: 'All stories, a rushing keeper'}
    - {side: investigators, above: 'All stories, rushing investigators'}
- title: All stories, a random keeper
  bot: keeper=random,smart
  scenarios: *stories
  seats: *seats
  figures: [{side: investigators, least: 0.8}]
- title: All stories, random investigators
  bot: investigators=random,smart
  scenarios: *stories
  seats: *seats
  figures: [{side: keeper, least: 0.8}, {side: investigators, most: 0.05}]
- title: All stories, random seats
  bot: random
  games: 40
  scenarios: *stories
  seats: *seats
  figures: [{side: investigators, most: 0.05}]
