neuroses:
  - id: pacing
    icon: shoe_print
    colour: "#5aa5ff"
    shape: circle
    figure: patient-1
    front:
      name: Pacing
      stat: dexterity
      flavour: It is forty steps to the end, and thirty-nine back.
      tiers:
        - terror: 0
          adrenaline: 0
          ability: [{do: moves, amount: 1}]
          when: [ran]
          then: [{do: dice, amount: 1}]
        - terror: 4
          adrenaline: 1
          ability: [{do: moves, amount: 1}]
          when: [ran, in-hallway]
          then: [{do: terror, amount: -1}]
        - terror: 7
          adrenaline: 2
          ability: [{do: moves, amount: 2}]
          when: [still]
          then: [{do: terror, amount: 1}]
    hidden:
      name: Outrunning
      stat: dexterity
      flavour: The lights come on ahead of you now.
      tiers:
        - terror: 0
          adrenaline: 1
          ability: [{do: moves, amount: 2}]
          when: [ran]
          then: [{do: dice, amount: 1}]
        - terror: 4
          adrenaline: 2
          ability: [{do: moves, amount: 2}]
          when: [ran, seen]
          then: [{do: terror, amount: -1}]
        - terror: 7
          adrenaline: 3
          ability: [{do: place, what: stairs}]
          when: [ran, in-hallway]
          then: [{do: terror, amount: -2}]
  - id: keeping
    icon: bag_personal
    colour: "#f0d442"
    shape: square
    figure: patient-2
    front:
      name: Keeping
      stat: strength
      flavour: Whatever is in your hands cannot be moved while you blink.
      tiers:
        - terror: 0
          adrenaline: 0
          ability: [{do: moves, amount: 1, when: [empty-handed]}]
          when: [laden]
          then: [{do: dice, amount: 1}]
        - terror: 4
          adrenaline: 1
          ability: [{do: dice, amount: 1, when: [laden]}]
          when: [laden, passed]
          then: [{do: terror, amount: -1}]
        - terror: 7
          adrenaline: 2
          ability: [{do: dice, amount: 2, when: [laden]}]
          when: [empty-handed]
          then: [{do: terror, amount: 1}]
    hidden:
      name: Letting Go
      stat: strength
      flavour: You leave things on windowsills, and the building says thank you.
      tiers:
        - terror: 0
          adrenaline: 1
          ability: [{do: moves, amount: 2, when: [empty-handed]}]
          when: [empty-handed]
          then: [{do: dice, amount: 2}]
        - terror: 4
          adrenaline: 2
          ability: [{do: terror, amount: -2, when: [laden]}, {do: discard, when: [laden]}]
          when: [empty-handed]
          then: [{do: dice, amount: 2}]
        - terror: 7
          adrenaline: 3
          ability: [{do: health, amount: 2, when: [laden]}, {do: discard, when: [laden]}]
          when: [empty-handed]
          then: [{do: terror, amount: -1}]
  - id: following
    icon: account_multiple
    colour: "#00a378"
    shape: hexagon
    figure: patient-3
    front:
      name: Following
      stat: dexterity
      flavour: Any footsteps will do, so long as they have a person in them.
      tiers:
        - terror: 0
          adrenaline: 0
          ability: [{do: dice, amount: 1, who: near}]
          when: [company]
          then: [{do: dice, amount: 1}]
        - terror: 4
          adrenaline: 1
          ability: [{do: moves, amount: 2, when: [unseen]}]
          when: [company]
          then: [{do: terror, amount: -1}]
        - terror: 7
          adrenaline: 2
          ability: [{do: place, what: player, when: [unseen]}]
          when: [alone]
          then: [{do: dice, amount: -1}]
    hidden:
      name: Shepherding
      stat: focus
      flavour: You count heads at every door, and ignore the extra one.
      tiers:
        - terror: 0
          adrenaline: 1
          ability: [{do: step, amount: 1, who: chosen}]
          when: [company]
          then: [{do: terror, amount: -1, who: near}]
        - terror: 4
          adrenaline: 2
          ability: [{do: terror, amount: 1, when: [company]}, {do: health, amount: 1, who: near}]
          when: [company]
          then: [{do: terror, amount: -1}]
        - terror: 7
          adrenaline: 3
          ability: [{do: place, what: player}]
          when: [company]
          then: [{do: terror, amount: -1, who: here}]
  - id: hiding
    icon: curtains_closed
    colour: "#ffc8e2"
    shape: diamond
    figure: patient-4
    front:
      name: Hiding
      stat: dexterity
      flavour: You know which curtains reach all the way to the floor.
      tiers:
        - terror: 0
          adrenaline: 0
          ability: [{do: dice, amount: 1, when: [alone, in-room]}]
          when: [company]
          then: [{do: step, amount: 1}]
        - terror: 4
          adrenaline: 1
          ability: [{do: moves, amount: 1, when: [seen]}]
          when: [unseen, in-room]
          then: [{do: terror, amount: -1}]
        - terror: 7
          adrenaline: 2
          ability: [{do: dice, amount: 2, when: [unseen]}]
          when: [company]
          then: [{do: terror, amount: 1}]
    hidden:
      name: Vanishing
      stat: dexterity
      flavour: Lately the automatic doors do not notice you.
      tiers:
        - terror: 0
          adrenaline: 1
          ability: [{do: place, what: elevator, when: [unseen]}]
          when: [unseen]
          then: [{do: terror, amount: -1}]
        - terror: 4
          adrenaline: 2
          ability: [{do: terror, amount: 1, when: [company]}, {do: take, who: near}]
          when: [unseen]
          then: [{do: terror, amount: -1}]
        - terror: 7
          adrenaline: 3
          ability: [{do: terror, amount: 1}, {do: place, what: room}]
          when: [unseen, still]
          then: [{do: terror, amount: -2}]
  - id: counting
    icon: counter
    colour: "#ff9d4a"
    shape: triangle
    figure: patient-5
    front:
      name: Counting
      stat: focus
      flavour: There are 212 ceiling tiles, and you intend to keep it so.
      tiers:
        - terror: 0
          adrenaline: 0
          ability: [{do: dice, amount: 1, when: [still]}]
          when: [ran]
          then: [{do: dice, amount: -1}]
        - terror: 4
          adrenaline: 1
          ability: [{do: dice, amount: 1, when: [still]}]
          when: [still, passed]
          then: [{do: terror, amount: -1}]
        - terror: 7
          adrenaline: 2
          ability: [{do: dice, amount: 2, when: [still]}]
          when: [ran]
          then: [{do: terror, amount: 1}]
    hidden:
      name: Looking Again
      stat: focus
      flavour: The drawer was empty the first two times.
      tiers:
        - terror: 0
          adrenaline: 1
          ability: [{do: terror, amount: 2}, {do: unmark}]
          when: [failed]
          then: [{do: dice, amount: 1}]
        - terror: 4
          adrenaline: 2
          ability: [{do: terror, amount: 1}, {do: unmark}]
          when: [still, passed]
          then: [{do: terror, amount: -1}]
        - terror: 7
          adrenaline: 3
          ability: [{do: health, amount: -1}, {do: dice, amount: 4}]
          when: [passed]
          then: [{do: terror, amount: -1}]
  - id: bracing
    icon: arm_flex
    colour: "#b89cff"
    shape: pentagon
    figure: patient-6
    front:
      name: Bracing
      stat: strength
      flavour: You keep your back to the wall, and feel it breathe.
      tiers:
        - terror: 0
          adrenaline: 0
          ability: [{do: terror, amount: 1}, {do: dice, amount: 2}]
          when: [hurt, still]
          then: [{do: health, amount: 1}]
        - terror: 4
          adrenaline: 1
          ability: [{do: step, amount: 1, who: near}]
          when: [armed, still]
          then: [{do: terror, amount: -1}]
        - terror: 7
          adrenaline: 2
          ability: [{do: health, amount: -1}, {do: terror, amount: -2}]
          when: [unarmed]
          then: [{do: dice, amount: -1}]
    hidden:
      name: Standing Guard
      stat: strength
      flavour: Whatever comes down this corridor will have to ask you first.
      tiers:
        - terror: 0
          adrenaline: 1
          ability: [{do: terror, amount: 1}, {do: unlock}]
          when: [armed, seen]
          then: [{do: dice, amount: 1, who: in-sight}]
        - terror: 4
          adrenaline: 2
          ability: [{do: terror, amount: 1}, {do: health, amount: 1}]
          when: [armed, in-hallway]
          then: [{do: terror, amount: -1, who: in-sight}]
        - terror: 7
          adrenaline: 3
          ability: [{do: lock}]
          when: [armed, in-room]
          then: [{do: terror, amount: -1}]
quirks:
  - id: stair-climber
    name: Stair Climber
    icon: stairs
    flavour: Every flight has one step more than the last.
    deed: stairs
    payoffs:
      - {counters: 1, effects: [{do: dice, amount: 1}]}
      - {counters: 3, effects: [{do: health, amount: 1}]}
      - {counters: 5, effects: [{do: health, amount: 2}, {do: dice, amount: 2}]}
  - id: button-presser
    name: Button Presser
    icon: elevator
    flavour: It lights up just before you touch it.
    deed: elevator
    payoffs:
      - {counters: 1, effects: [{do: place, what: elevator}]}
      - {counters: 2, effects: [{do: place, what: room}]}
      - {counters: 3, effects: [{do: place, what: room}, {do: terror, amount: -2}]}
  - id: daydreamer
    name: Daydreamer
    icon: thought_bubble
    flavour: You are beginning to recognise the people in them.
    deed: hallucinate
    payoffs:
      - {counters: 1, effects: [{do: terror, amount: 1}]}
      - {counters: 3, effects: [{do: terror, amount: -2}]}
      - {counters: 5, effects: [{do: terror, amount: -3}, {do: dice, amount: 2}]}
  - id: breath-holder
    name: Breath Holder
    icon: timer_sand
    flavour: Something nearby holds its breath along with you.
    deed: suspense
    payoffs:
      - {counters: 1, effects: [{do: dice, amount: 2}]}
      - {counters: 2, effects: [{do: dice, amount: 2}, {do: terror, amount: -1}]}
      - {counters: 3, effects: [{do: dice, amount: 3}, {do: terror, amount: -2}]}
  - id: borrower
    name: Borrower
    icon: swap_horizontal
    flavour: Things feel more real once somebody else has held them.
    deed: trade
    payoffs:
      - {counters: 1, effects: [{do: terror, amount: -1}]}
      - {counters: 2, effects: [{do: salvage}]}
      - {counters: 3, effects: [{do: draw, amount: 2}]}
  - id: door-opener
    name: Door Opener
    icon: door
    flavour: You knock first, and are always a little early for the answer.
    deed: reveal
    payoffs:
      - {counters: 1, effects: [{do: terror, amount: -1}]}
      - {counters: 3, effects: [{do: draw}]}
      - {counters: 5, effects: [{do: draw}, {do: health, amount: 2}]}
  - id: cellar-dweller
    name: Cellar Dweller
    icon: stairs_down
    flavour: It is warmer down here, close to whatever is humming.
    when: [basement]
    payoffs:
      - {counters: 1, effects: [{do: health, amount: 1}]}
      - {counters: 2, effects: [{do: health, amount: 1}, {do: draw}]}
      - {counters: 3, effects: [{do: health, amount: 2}, {do: draw}]}
  - id: own-company
    name: Own Company
    icon: account_outline
    flavour: You have been talking to yourself, and learning things.
    when: [unseen]
    payoffs:
      - {counters: 1, effects: [{do: dice, amount: 1}]}
      - {counters: 3, effects: [{do: terror, amount: -2}]}
      - {counters: 5, effects: [{do: terror, amount: -3}, {do: health, amount: 1}]}
  - id: well-mannered
    name: Well Mannered
    icon: hand_heart
    flavour: Somewhere behind the wall, a voice says you are welcome.
    deed: person
    text: You say 'thank you' to another player.
    payoffs:
      - {counters: 1, effects: [{do: terror, amount: -1}]}
      - {counters: 3, effects: [{do: terror, amount: -1}, {do: health, amount: 1}]}
      - {counters: 5, effects: [{do: health, amount: 1}, {do: terror, amount: -1, who: all}]}
  - id: bedside-manner
    name: Bedside Manner
    icon: heart_outline
    flavour: You learnt these words from someone who sat beside you.
    deed: person
    text: You wish another player luck before they roll.
    payoffs:
      - {counters: 1, effects: [{do: dice, amount: 1}]}
      - {counters: 3, effects: [{do: health, amount: 1}, {do: dice, amount: 1}]}
      - {counters: 5, effects: [{do: health, amount: 1, who: all}]}
entities:
  - id: the-draught
    name: The Draught
    icon: weather_windy
    flavour: Every window is painted shut, yet the curtains lean.
    effects: [{do: step, amount: 1, who: chosen}]
  - id: the-whisper
    name: The Whisper
    icon: ear_hearing
    flavour: It has your name almost right.
    effects: [{do: terror, amount: 1, who: chosen}]
  - id: the-steady-hand
    name: The Steady Hand
    icon: hand_back_left
    flavour: Cool fingers close over yours and correct the angle.
    effects: [{do: dice, amount: 1, who: chosen}]
  - id: the-flicker
    name: The Flicker
    icon: lightbulb_alert_outline
    flavour: The strip light fails at exactly the wrong moment.
    effects: [{do: dice, amount: -1, who: chosen}]
  - id: the-lullaby
    name: The Lullaby
    icon: music_note
    flavour: It comes through the radiator, a little flat.
    effects: [{do: terror, amount: -1, who: chosen}]
  - id: the-next-of-kin
    name: The Next of Kin
    icon: account_heart
    flavour: It has chosen a bedside and taken off its coat.
    effects: [{do: bet, who: chosen}]
