stories:
  - id: plain
    name: Plain
    blurb: For most tests.
    introduction: The plain introduction.
    lost: Time ran out.
    tiles: &tiles
      - {tile: hall, x: 0, y: 0}
      - {tile: back, x: 0, y: 2}
      - {tile: garden, x: 6, y: 0}
      - {tile: attic, x: 8, y: 3}
    start: hall.A
    seals: [[study, cellar]]
    features:
      ladder: [master-bedroom, attic]
      altar: [porch.Y]
    actions: [scheme, doom, omen, take, offer, stalk]
    symbols: [house]
    rooms:
      hall: [nothing]
      study: [nothing]
      guest-bedroom: [jammed, axe, nothing]
      kitchen: [nothing]
      cellar: [brass, rubble, $last]
      master-bedroom: [iron, charm]
      yard: [iron-key]
      porch: [club]
      attic: [nothing]
    questions:
      - text: Which objective?
        answers:
          - {text: The tally, picks: {last: 1a}}
          - {text: The flight, picks: {last: 1b}}
          - {text: The hunt, picks: {last: 1c}}
      - text: Which room first?
        answers:
          - {text: The study, seeds: {study: [2a, brass-key]}, leads_to: study, prologue: Try the study.}
          - {text: The kitchen, seeds: {kitchen: [2a, brass-key]}, leads_to: kitchen, prologue: Try the kitchen.}
    clues:
      - {id: 2a, name: Second Clue, level: 2, leads_to: cellar, text: Try the cellar.}
      - {id: 2b, name: Crowbar, level: 2, text: Heavy., types: [weapon], weapon: {kind: blunt, damage: 1}}
      - {id: 1a, name: Clue A, level: 1, text: The last clue., found: [{do: threat}]}
      - {id: 1b, name: Clue B, level: 1, text: The last clue.}
      - {id: 1c, name: Clue C, level: 1, text: The last clue.}
    events:
      - name: First
        timer: 3
        question: 1
        branches:
          - {text: The red branch., effects: [{do: count, what: red}]}
          - {text: The green branch., effects: [{do: count, what: green}]}
          - {text: The blue branch., effects: [{do: count, what: blue}]}
      - {name: Second, timer: 2, branches: [{text: The second event.}]}
      - {name: Third, timer: 6, branches: [{text: The third event.}]}
      - {name: Fourth, timer: 1, branches: [{text: The fourth event., effects: [{do: reveal}]}]}
      - {name: Fifth, timer: 1, branches: [{text: The fifth event.}]}
    objectives:
      - id: tally
        name: Tally
        text: Count to one.
        reveal_when: [{kind: count, what: omens, amount: 2}]
        rites: [{name: Hope, at: kitchen, effects: [{do: count, what: hope}]}]
        keeper: [{kind: count, what: doom, amount: 3}]
        investigators: [{kind: count, what: hope}]
        keeper_wins: Doom wins.
        investigators_win: Hope wins.
      - id: flight
        name: Flight
        text: All leave by the kitchen.
        keeper: [{kind: time}]
        investigators: [{kind: escape, amount: 0, at: kitchen}]
        keeper_wins: Too late.
        investigators_win: All out.
      - id: hunt
        name: Hunt
        text: Kill the boss.
        revealed: [{do: spawn, what: zombie, at: yard.R, name: Boss, health_each: 2}]
        keeper: [{kind: samples, amount: 2}]
        investigators: [{kind: slain, what: Boss}]
        keeper_wins: Two samples.
        investigators_win: The boss is dead.

  - id: other
    name: Other
    blurb: For opening hands and the remaining endings.
    introduction: The other introduction.
    lost: Time ran out.
    tiles: [{tile: hall, x: 0, y: 0}]
    start: hall.B
    actions: [brood, doom, summon]
    symbols: [grave]
    threat: 4
    mythos: 2
    trauma: 1
    rooms: {hall: [nothing], study: [1a], guest-bedroom: [nothing]}
    questions:
      - text: Which objective?
        answers:
          - {text: The tie, leads_to: study, prologue: Try the study.}
          - {text: The messenger, leads_to: study, prologue: Try the study.}
          - {text: The cull, leads_to: study, prologue: Try the study.}
    clues:
      - {id: 1a, name: Only Clue, level: 1, text: The only clue.}
    events:
      - &pause {name: Pause, timer: 3, branches: [{text: Nothing happens.}]}
      - *pause
      - *pause
      - {name: Fourth, timer: 3, branches: [{text: The fourth event., effects: [{do: reveal}]}]}
      - {name: Fifth, timer: 1, branches: [{text: The fifth event., effects: [{do: count, what: doom}]}]}
    objectives:
      - id: tie
        name: Tie
        text: Both sides want the same thing.
        rites: [{name: Doom, effects: [{do: count, what: doom}]}]
        keeper: [{kind: count, what: doom}]
        investigators: [{kind: count, what: doom}]
        keeper_wins: The keeper wins.
        investigators_win: The investigators win.
      - id: messenger
        name: Messenger
        text: One leaves by the hall.
        keeper: [{kind: count, what: doom}]
        investigators: [{kind: escape, amount: 1, at: hall, what: 1a}]
        keeper_wins: The keeper wins.
        investigators_win: The investigators win.
      - id: cull
        name: Cull
        text: Kill two zombies, or outlast the night.
        revealed: [{do: spawn, what: zombie, at: study.I, amount: 2}]
        keeper: [{kind: kills, amount: 3}]
        investigators: [{kind: slain, what: zombie, amount: 2}, {kind: time}]
        keeper_wins: The keeper wins.
        investigators_win: The investigators win.
