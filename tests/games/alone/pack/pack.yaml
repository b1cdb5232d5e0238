# The rule tests' own content. Set-up places nothing that a test would have to clear away.
game: alone

numbers:
  health: 12
  die: [miss, miss, special, hit, hit, hit]
  caps: [2, 4, 6, 8, 10, 12]
  first_round: 4
  adrenaline: [[0, 5], [5, 4], [9, 3]]
  hand: 12
  slots: 8
  second_card: 2
  danger_slots: [5, 6, 7, 8]
  stairs_apart: 4
  lcus: 1
  start_distance: 1
  start_creatures: 0
  start_danger: 0

help:
  - {heading: Tests, text: Not for play.}

rooms:
  infirmary: Infirmary
  control-room: Control Room
  laboratory: Laboratory
  ventilation-room: Ventilation Room
  reactor: Reactor

# Columns are A to E and rows 1 to 5. Scenes put Stairs A on 1A1 and 2A1, and Stairs B on 1E5 and 2E5.
sheets:
  - - &upper
      name: Upper
      rooms: {I: infirmary, C: control-room, L: laboratory}
      plan: |
        o-o-o   C
        |   |   |
        o   I   o
        |   |   |
        o-o-o-o-o
        |   |   |
        o   o-L o
        |   |   |
        o-o-o-o-o
    - *upper
  - - &lower
      name: Lower
      rooms: {V: ventilation-room, R: reactor}
      plan: |
        o-o-o
        |   |
        o   V
        |   |
        o o-o-o-o
        | |     |
        o-o     o
        |       |
        R-o-o-o-o
    - *lower

figures:
  ann: &figure {size: [20, 20], bust: [10, 10, 20], strokes: '#888888 o 10 10 9 9'}
  bob: *figure
  cat: *figure
  dan: *figure
  evil: *figure
  spores: *figure
  parasite: *figure
  cultist: *figure
  hybrid: *figure
  worm: *figure
  matriarch: *figure

tiles:
  straight: &tile {size: [160, 160], strokes: '#888888 r 0 0 160 160 0'}
  curve: *tile
  tee: *tile
  cross: *tile
  infirmary: *tile
  control-room: *tile
  laboratory: *tile
  ventilation-room: *tile
  reactor: *tile
  radar: *tile
