intro:
  id: intro
  code: S0
  name: Lesson
  leads_in: yes
  victory: Won.
  defeat: Lost.
  withheld: [searching, abilities, trading, upgrades, spawns, hunt]
  hunt: {aura: no}
  maps: [{tiles: [{tile: cellar, x: 0, y: 0}], start: [cellar.A]}]
  chapters:
    - {id: A, title: Begin, text: Begin., effects: [{do: card, what: ec1}]}
    - id: B
      title: More
      text: More.
      effects: [{do: teach, what: hunt}, {do: teach, what: trading}, {do: teach, what: searching}, {do: card, what: ec2}]
  cards:
    - {id: ec1, name: Step, goal: {kind: reach, at: cellar.B, done: [{do: chapter, what: B}]}}
    - {id: ec2, name: Leave, goal: {kind: reach, at: cellar.C, done: [{do: remember, what: schooled}, {do: victory}]}}

campaign:
  # The opening of the campaign, and a story with something of everything.
  - id: story
    code: S3
    name: Story
    victory: Won.
    defeat: Lost.
    withheld: [spawns]
    pool: [hound, dummy]
    maps:
      - tiles: [{tile: cellar, x: 0, y: 0}, {tile: annex, x: 1, y: 0, hidden: yes}]
        start: [cellar.A]
    chapters:
      - id: A
        title: Opening
        text: The opening words.
        effects: [{do: card, what: ec1}, {do: gain, who: characters, what: insanity, given: schooled}]
      - id: B
        title: Turning
        text: A marmalade door appears.
        effects: [{do: tile, what: annex}, {do: spawn, what: dummy, at: [annex.E]}, {do: card, what: ec3}]
      - {id: C, title: Whisper, text: The password is quince., private: yes, effects: [{do: card, what: ec4}]}
    cards:
      - {id: ec1, name: Step, goal: {kind: reach, at: cellar.B, done: [{do: chapter, what: B}]}}
      - {id: ec3, name: Gooseberry, goal: {kind: reach, at: cellar.C, done: [{do: chapter, what: C}]}}
      - {id: ec4, name: Escape, goal: {kind: reach, at: annex.A, done: [{do: victory}], rounds: 1, late: [{do: defeat}]}}

  # Tokens to turn, use and carry, and a reference card that changes the rules.
  - id: errands
    code: S1
    name: Errands
    victory: Won.
    defeat: Lost.
    withheld: [spawns]
    maps: [{tiles: [{tile: wing, x: 0, y: 0}], start: [wing.A]}]
    chapters:
      - id: A
        title: Begin
        text: Begin.
        effects:
          - {do: place, what: number, amount: 2, at: [wing.A, wing.B]}
          - {do: place, what: parcel, at: [wing.C]}
          - {do: card, what: ec3}
          - {do: card, what: ec4}
          - {do: card, what: rc1}
    cards:
      - {id: ec3, name: Find, goal: {kind: use, what: number, find: yes, cost: {ap: 1}, done: [{do: victory}]}}
      - {id: ec4, name: Deliver, goal: {kind: carry, what: parcel, at: wing.F, done: [{do: victory}]}}
      - {id: rc1, name: Decree, abilities: [{whom: monsters, immune: [stun]}, {whom: characters, stats: {ap: 1}}]}

  # A board with every kind of token on it.
  - id: furnished
    code: S2
    name: Furnished
    victory: Won.
    defeat: Lost.
    pool: [hound, dummy, porter]
    maps:
      - tiles: [{tile: wing, x: 0, y: 0}]
        start: [wing.B, wing.C, wing.D]
        monsters: {hound: [wing.Z], porter: [wing.Q]}
        walls: [wing.B/wing.C]
        breaches: [wing.B/wing.H, wing.H/wing.I]
        doors: [wing.D/wing.E]
        open: [wing.P/wing.Q]
    chapters: [{id: A, title: Begin, text: Begin., effects: [{do: card, what: ec1}]}]
    cards: [{id: ec1, name: Outlast, goal: {kind: survive, rounds: 20, done: [{do: victory}]}}]

  # Nothing spawns.
  - id: quiet
    code: S4
    name: Quiet
    victory: Won.
    defeat: Lost.
    withheld: [spawns]
    maps: [{tiles: [{tile: wing, x: 0, y: 0}], start: [wing.A]}]
    chapters: [{id: A, title: Begin, text: Begin., effects: [{do: card, what: ec1}]}]
    cards: [{id: ec1, name: Outlast, goal: {kind: survive, rounds: 20, done: [{do: victory}]}}]

  # Spawn cards are drawn, and only Event 1 does anything.
  - id: busy
    code: S5
    name: Busy
    victory: Won.
    defeat: Lost.
    events: {'1': [{do: gain, what: junk}]}
    maps: [{tiles: [{tile: wing, x: 0, y: 0}], start: [wing.A]}]
    chapters: [{id: A, title: Begin, text: Begin., effects: [{do: card, what: ec1}]}]
    cards: [{id: ec1, name: Outlast, goal: {kind: survive, rounds: 20, done: [{do: victory}]}}]

  # The Huntmaster walks the board, and fights at the end.
  - id: showdown
    code: S6
    name: Showdown
    victory: Won.
    defeat: Lost.
    withheld: [spawns]
    hunt:
      end: battle
      route: [wing.Z, wing.Y, wing.Q, wing.P, wing.W, wing.M, wing.L, wing.N, wing.O, wing.K, wing.J, wing.F]
    maps: [{tiles: [{tile: wing, x: 0, y: 0}], start: [wing.A]}]
    chapters: [{id: A, title: Begin, text: Begin., effects: [{do: card, what: ec1}]}]
    cards: [{id: ec1, name: Outlast, goal: {kind: survive, rounds: 20, done: [{do: victory}]}}]

  # Its chapter ends in a choice.
  - id: forked
    code: S30
    name: Forked
    victory: Won.
    defeat: Lost.
    withheld: [spawns]
    maps: [{tiles: [{tile: wing, x: 0, y: 0}], start: [wing.A]}]
    chapters:
      - {id: A, title: Begin, text: Begin., effects: [{do: card, what: ec1}]}
      - id: B
        title: Fork
        text: Two ways.
        effects:
          - do: choose
            options:
              - {label: Left, effects: [{do: victory}]}
              - label: Right
                effects: [{do: choose, options: [{label: Up, effects: [{do: card, what: ec2}]}, {label: Down, effects: [{do: wound, who: monsters}]}]}]
    cards:
      - {id: ec1, name: Step, goal: {kind: reach, at: wing.B, done: [{do: chapter, what: B}]}}
      - {id: ec2, name: Outlast, goal: {kind: survive, rounds: 20, done: [{do: victory}]}}

  # The worked examples' maps.
  - id: map-1
    code: S7
    name: Map-1
    victory: Won.
    defeat: Lost.
    withheld: [spawns]
    maps: [{tiles: [{tile: one, x: 0, y: 0}], start: [one.Z], open: [one.G/one.H]}]
    chapters: [{id: A, title: Begin, text: Begin., effects: [{do: card, what: ec1}]}]
    cards: [{id: ec1, name: Outlast, goal: {kind: survive, rounds: 20, done: [{do: victory}]}}]

  - id: map-2
    code: S8
    name: Map-2
    victory: Won.
    defeat: Lost.
    withheld: [spawns]
    maps: [{tiles: [{tile: two, x: 0, y: 0}], start: [two.Z],
            open: [two.A/two.B, two.D/two.E, two.E/two.F], breaches: [two.A/two.E]}]
    chapters: [{id: A, title: Begin, text: Begin., effects: [{do: card, what: ec1}]}]
    cards: [{id: ec1, name: Outlast, goal: {kind: survive, rounds: 20, done: [{do: victory}]}}]

  - id: map-3
    code: S9
    name: Map-3
    victory: Won.
    defeat: Lost.
    withheld: [spawns]
    maps: [{tiles: [{tile: three, x: 0, y: 0}], start: [three.Z], open: [three.A/three.P]}]
    chapters: [{id: A, title: Begin, text: Begin., effects: [{do: card, what: ec1}]}]
    cards: [{id: ec1, name: Outlast, goal: {kind: survive, rounds: 20, done: [{do: victory}]}}]

daily_nightmare:
  id: nightmare
  code: DN0
  name: Nightmare
  victory: Won.
  defeat: Lost.
  nightmares: yes
  withheld: [spawns]
  hunt: {end: battle}
  maps: [{tiles: [{tile: wing, x: 0, y: 0}], start: [wing.A]}]
  chapters: [{id: A, title: Begin, text: Begin.}]

# Each is begun by looting and finished by opening a door.
nightmares:
  - id: dream-one
    code: DN1
    name: Dream One
    chapters:
      - {id: A, title: Begin, text: Begin., effects: [{do: card, what: ec1}]}
      - {id: B, title: Later, text: Later., effects: [{do: card, what: ec2}]}
    cards:
      - {id: ec1, name: Loot, goal: {kind: deed, deed: loot, done: [{do: chapter, what: B}]}}
      - {id: ec2, name: Open, goal: {kind: deed, deed: door, done: [{do: victory}]}}
  - id: dream-two
    code: DN2
    name: Dream Two
    chapters:
      - {id: A, title: Begin, text: Begin., effects: [{do: card, what: ec1}]}
      - {id: B, title: Later, text: Later., effects: [{do: card, what: ec2}]}
    cards:
      - {id: ec1, name: Loot, goal: {kind: deed, deed: loot, done: [{do: chapter, what: B}]}}
      - {id: ec2, name: Open, goal: {kind: deed, deed: door, done: [{do: victory}]}}
  - id: dream-three
    code: DN3
    name: Dream Three
    chapters:
      - {id: A, title: Begin, text: Begin., effects: [{do: card, what: ec1}]}
      - {id: B, title: Later, text: Later., effects: [{do: card, what: ec2}]}
    cards:
      - {id: ec1, name: Loot, goal: {kind: deed, deed: loot, done: [{do: chapter, what: B}]}}
      - {id: ec2, name: Open, goal: {kind: deed, deed: door, done: [{do: victory}]}}
  - id: dream-four
    code: DN4
    name: Dream Four
    chapters:
      - {id: A, title: Begin, text: Begin., effects: [{do: card, what: ec1}]}
      - {id: B, title: Later, text: Later., effects: [{do: card, what: ec2}]}
    cards:
      - {id: ec1, name: Loot, goal: {kind: deed, deed: loot, done: [{do: chapter, what: B}]}}
      - {id: ec2, name: Open, goal: {kind: deed, deed: door, done: [{do: victory}]}}
  - id: dream-five
    code: DN5
    name: Dream Five
    chapters:
      - {id: A, title: Begin, text: Begin., effects: [{do: card, what: ec1}]}
      - {id: B, title: Later, text: Later., effects: [{do: card, what: ec2}]}
    cards:
      - {id: ec1, name: Loot, goal: {kind: deed, deed: loot, done: [{do: chapter, what: B}]}}
      - {id: ec2, name: Open, goal: {kind: deed, deed: door, done: [{do: victory}]}}
  - id: dream-six
    code: DN6
    name: Dream Six
    chapters:
      - {id: A, title: Begin, text: Begin., effects: [{do: card, what: ec1}]}
      - {id: B, title: Later, text: Later., effects: [{do: card, what: ec2}]}
    cards:
      - {id: ec1, name: Loot, goal: {kind: deed, deed: loot, done: [{do: chapter, what: B}]}}
      - {id: ec2, name: Open, goal: {kind: deed, deed: door, done: [{do: victory}]}}
