rooms:
  - id: neonatal-ward
    name: Neonatal Ward
    icon: cradle
    flavour: Twelve empty cots, all rocking, slightly out of time.
    revealed: [{do: terror, amount: 1}]
    turn_end: [{do: terror, amount: -1, when: [company]}]
  - id: pharmacy
    name: Pharmacy
    icon: pill_multiple
    flavour: One bag waits on the counter, stapled shut, your name misspelt.
    first_time: [{do: draw}]
  - id: operating-theatre
    name: Operating Theatre
    icon: lightbulb_spot
    flavour: The lamp swings round to you and waits.
    first_time:
      - do: check
        amount: 2
        what: dexterity
        passed: [{do: health, amount: 2}]
        failed: [{do: health, amount: -1}]
  - id: radiology
    name: Radiology
    icon: radiology_box
    flavour: Every plate shows the same ribs, and a small key behind them.
    first_time: [{do: peek}, {do: dice, amount: 2}]
  - id: chapel
    name: Chapel
    icon: candle
    flavour: Somebody has kept the end of the pew warm.
    turn_end: [{do: terror, amount: -1}]
    first_time: [{do: terror, amount: -1}]
  - id: cafeteria
    name: Cafeteria
    icon: silverware_fork_knife
    flavour: Forty trays of soup, and only one is steaming.
    first_time:
      - do: choose
        options:
          - {text: Eat, effects: [{do: health, amount: 2}]}
          - {text: Warm your hands, effects: [{do: terror, amount: -2}]}
  - id: laundry
    name: Laundry
    icon: washing_machine
    flavour: Something small and hard goes round and round in the dryer.
    first_time: [{do: salvage}, {do: terror, amount: 1}]
  - id: morgue
    name: Morgue
    icon: tag_outline
    flavour: The door has a handle on the outside only.
    revealed: [{do: lock}, {do: terror, amount: 1}]
  - id: records
    name: Records
    icon: archive
    flavour: Your file fills eleven boxes, and the first predates you.
    first_time:
      - {do: check, amount: 2, what: focus, passed: [{do: dice, amount: 2}], failed: [{do: terror, amount: 1}]}
  - id: day-room
    name: Day Room
    icon: puzzle
    flavour: The jigsaw is nearly finished, and it is of this room.
    turn_end: [{do: terror, amount: -2, when: [company]}]
  - id: hydrotherapy
    name: Hydrotherapy
    icon: bathtub
    flavour: The water still holds the shape of the last bather.
    stop:
      - do: roll
        options:
          - {effects: [{do: terror, amount: 1}]}
          - {effects: [{do: health, amount: 1}]}
          - {effects: [{do: health, amount: 1}, {do: terror, amount: -1}]}
  - id: boiler-room
    name: Boiler Room
    icon: water_boiler
    flavour: The pipes knock twice and wait for you to answer.
    revealed: [{do: check, amount: 2, what: dexterity, failed: [{do: health, amount: -1}]}]
    turn_end: [{do: dice, amount: -1}]
  - id: gift-shop
    name: Gift Shop
    icon: balloon
    flavour: All the cards say Welcome Back.
    first_time:
      - do: choose
        options: [{text: Take something, effects: [{do: terror, amount: 1}, {do: draw}]}, {text: Just look}]
  - id: isolation-ward
    name: Isolation Ward
    icon: door_closed_lock
    flavour: The seal sighs shut, and your ears pop.
    revealed: [{do: lock}]
    turn_end: [{do: dice, amount: -1, when: [alone]}]
  - id: sleep-lab
    name: Sleep Lab
    icon: sleep
    flavour: The needles are tracing somebody's deep sleep, and the wires lead to you.
    turn_end: [{do: health, amount: 1, when: [still]}, {do: dice, amount: -1}]
  - id: pathology-lab
    name: Pathology Lab
    icon: microscope
    flavour: Whatever is on the slide adjusts the focus from its side.
    first_time: [{do: check, amount: 2, what: focus, failed: [{do: terror, amount: 1}, {do: dice, amount: -1}]}]
  - id: physiotherapy
    name: Physiotherapy
    icon: walk
    flavour: Chalk handprints run along the parallel bars, exactly your reach apart.
    stop: [{do: check, amount: 1, what: strength, passed: [{do: health, amount: 1}]}]
  - id: doctors-lounge
    name: Doctors' Lounge
    icon: sofa
    flavour: Five coffees, still hot, and five chairs pushed back.
    revealed: [{do: terror, amount: -1}]
    stop: [{do: dice, amount: 1}]
  - id: blood-bank
    name: Blood Bank
    icon: blood_bag
    flavour: The ledger says you are overdrawn.
    first_time: [{do: health, amount: -1, when: [unhurt]}]
    revealed: [{do: dice, amount: -1}]
  - id: childrens-ward
    name: Children's Ward
    icon: teddy_bear
    flavour: In every crayon drawing, the nurse has to stoop under the sun.
    revealed: [{do: terror, amount: 1, who: in-sight}, {do: terror, amount: 1}]
  - id: switchboard
    name: Switchboard
    icon: phone_classic
    flavour: A voice says it is putting you through, and means all of you.
    revealed: [{do: portal, what: room}]
  - id: linen-chute
    name: Linen Chute
    icon: arrow_down_bold_box
    flavour: The pillowcase you dropped is still falling.
    revealed: [{do: portal, what: basement}, {do: drop}]
  - id: security-office
    name: Security Office
    icon: cctv
    flavour: On the monitors, you are a few seconds ahead of yourself.
    stop: [{do: unlock}, {do: step, amount: 2, who: chosen}]
  - id: waiting-room
    name: Waiting Room
    icon: seat
    flavour: Your ticket says 41, and the display goes from 40 to 42.
    first_time: [{do: dice, amount: -2}]
    turn_end: [{do: terror, amount: 1, when: [still]}]
  - id: private-room
    name: Private Room
    icon: bed
    flavour: Fresh flowers, clean sheets, and your own slippers under the bed.
    first_time: [{do: health, amount: 1}, {do: terror, amount: -1}]
hallucination_rooms:
  - id: orchard
    name: Orchard
    icon: fruit_pear
    flavour: The pears hang from drip stands, warm as hands.
    revealed: [{do: terror, amount: 1}]
    first_time:
      - do: roll
        options:
          - {effects: [{do: health, amount: -1}]}
          - {effects: [{do: health, amount: -1}, {do: terror, amount: 1}]}
          - {effects: [{do: health, amount: 2}]}
  - id: childhood-kitchen
    name: Childhood Kitchen
    icon: stove
    flavour: She stays at the sink and asks who let you in.
    first_time: [{do: terror, amount: 2}]
    turn_end: [{do: health, amount: 1, when: [hurt]}]
  - id: ceiling-ward
    name: Ceiling Ward
    icon: ceiling_light
    flavour: The beds hang overhead, and your pockets begin to empty towards them.
    revealed: [{do: drop, amount: 2, who: here}]
    stop: [{do: check, amount: 2, what: dexterity, failed: [{do: health, amount: -1}]}]
  - id: tide-pool
    name: Tide Pool
    icon: waves
    flavour: The water comes in whenever you breathe out.
    revealed: [{do: terror, amount: 1}]
    turn_end: [{do: check, amount: 2, what: strength, failed: [{do: place, what: below}, {do: health, amount: -1}]}]
  - id: snowfield
    name: Snowfield
    icon: snowflake
    flavour: Your footprints go on ahead of you, then stop.
    revealed: [{do: dice, amount: -2}]
    turn_end: [{do: health, amount: -1, when: [alone]}]
  - id: lecture-hall
    name: Lecture Hall
    icon: human_male_board
    flavour: Two hundred students turn the page, and you feel it.
    revealed: [{do: peek}, {do: terror, amount: 1}]
    stop: [{do: check, amount: 2, what: focus, failed: [{do: terror, amount: 1}]}]
  - id: roadside
    name: Roadside
    icon: car_light_high
    flavour: The indicator is still ticking, somewhere down in the nettles.
    revealed: [{do: check, amount: 3, what: dexterity, failed: [{do: health, amount: -1}, {do: terror, amount: 1}]}]
    turn_end: [{do: terror, amount: 1, when: [hurt]}]
  - id: birthday-party
    name: Birthday Party
    icon: cake_variant
    flavour: They have been holding the last note since you left.
    revealed: [{do: terror, amount: 1, who: all}]
    first_time:
      - do: choose
        options:
          - {text: Blow out the candles, effects: [{do: health, amount: -1}]}
          - {text: Open the present, effects: [{do: terror, amount: 2}, {do: draw}]}
  - id: hall-of-doors
    name: Hall of Doors
    icon: door_open
    flavour: Each one is closing softly behind somebody in your gown.
    revealed: [{do: terror, amount: 1}]
    turn_end:
      - do: roll
        options:
          - {effects: [{do: place, what: basement}]}
          - {effects: [{do: place, what: entrance}]}
          - {effects: [{do: place, what: start}]}
  - id: your-own-bed
    name: Your Own Bed
    icon: bed_king
    flavour: You are already in it, and you have not been sleeping well.
    revealed: [{do: terror, amount: 2}]
    turn_end:
      - do: choose
        options:
          - {text: Lie down, effects: [{do: health, amount: -1}, {do: terror, amount: -2}]}
          - {text: Keep watch, effects: [{do: dice, amount: -1}]}
  - id: moth-room
    name: Moth Room
    icon: butterfly
    flavour: The wallpaper opens its wings.
    revealed: [{do: discard, what: clothing, who: here}, {do: terror, amount: 1, who: here}]
    turn_end: [{do: terror, amount: 1, when: [still]}]
