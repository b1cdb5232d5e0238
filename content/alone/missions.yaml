starting_missions:
  - id: knocking-in-bay-six
    name: Knocking in Bay Six
    icon: bed
    flavour: Three short, three long, three short. Monsters do not know that one.
    tasks:
      - {room: infirmary, interacts: 2}
    reward: [{do: companion}]
  - id: cold-store
    name: The Cold Store
    icon: fridge_industrial
    flavour: Someone has lasted nine days behind the frozen peas.
    tasks:
      - {room: galley, needs: quiet}
    reward: [{do: companion}]
  - id: cell-release
    name: Cell Release
    icon: lock_open_variant
    flavour: The only survivor is the one they locked up for warning them.
    tasks:
      - {room: control-room}
      - {room: armoury}
    ordered: yes
    reward: [{do: companion}, {do: items}]
  - id: air-pocket
    name: Air Pocket
    icon: diving_scuba_tank
    flavour: A suit in the rafters is still using oxygen.
    tasks:
      - {room: hangar, effects: [{do: damage, what: life}]}
    reward: [{do: companion}]
  - id: black-start
    name: Black Start
    icon: flash
    flavour: The manual assumes a team of five and daylight.
    tasks:
      - {room: reactor, interacts: 2}
    each_round: [{do: darken, amount: 2}]
    reward: [{do: light, at: sight}, {do: recharge, amount: 3}]
  - id: grow-lamps
    name: Grow Lamps
    icon: sprout
    flavour: The beans have all turned to face the door.
    tasks:
      - {room: greenhouse, effects: [{do: spawn, what: spores}]}
    reward: [{do: light, at: adjacent}, {do: heal, what: control, amount: 3}]
  - id: quartermaster
    name: Quartermaster
    icon: treasure_chest
    flavour: He kept the code under his pillow. He is still lying on it.
    tasks:
      - {room: dormitory}
      - {room: armoury}
    ordered: yes
    reward: [{do: items, amount: 3}]
  - id: unclaimed-freight
    name: Unclaimed Freight
    icon: package_variant_closed
    flavour: Crate 19 was ordered a month before anyone knew it would be needed.
    tasks:
      - {room: hangar, interacts: 2, needs: quiet}
    reward: [{do: items, amount: 2}, {do: recharge, amount: 2}]
  - id: finish-the-autopsy
    name: Finish the Autopsy
    icon: microscope
    flavour: The notes end at "it appears to be".
    tasks:
      - {room: laboratory, needs: light}
    reward: [{do: xp, amount: 2}]
  - id: camera-nine
    name: Camera Nine
    icon: cctv
    flavour: Watch how they hunt. Try not to recognise anyone.
    tasks:
      - {room: control-room, interacts: 2, effects: [{do: damage, what: control}]}
    reward: [{do: xp, amount: 2}, {do: scan, amount: 3}]
  - id: bad-air
    name: Bad Air
    icon: fan
    flavour: Each breath tastes faintly of someone else's.
    tasks:
      - {room: ventilation-room, interacts: 2}
    each_round: [{do: damage, what: life}]
    reward: [{do: heal, what: life, amount: 3}]
  - id: lullaby
    name: The Lullaby
    icon: speaker_off
    flavour: It plays in every room. There is no speaker in most of them.
    tasks:
      - {room: dormitory, effects: [{do: damage, what: control}]}
    each_round: [{do: damage, what: control}]
    reward: [{do: heal, what: control, amount: 2}, {do: discard, amount: 3}]
  - id: starter-culture
    name: Starter Culture
    icon: bacteria
    flavour: It began in the bread. It is still rising.
    tasks:
      - {room: galley}
      - {room: ventilation-room}
    each_round: [{do: spawn, what: spores}]
    reward: [{do: discard, amount: 4}, {do: xp}]
  - id: bitter-root
    name: Bitter Root
    icon: flower_tulip
    flavour: One plant in the greenhouse has been left strictly alone.
    tasks:
      - {room: greenhouse}
      - {room: laboratory}
    ordered: yes
    reward: [{do: heal, what: life, amount: 4}, {do: adrenaline, amount: 2}]
  - id: coolant-debt
    name: Coolant Debt
    icon: thermometer_alert
    flavour: The floor is warm through your boots, and not evenly.
    tasks:
      - {room: reactor, effects: [{do: danger, amount: 2, at: adjacent}]}
    each_round: [{do: danger}]
    reward: [{do: round}]
  - id: blood-test
    name: Blood Test
    icon: test_tube
    flavour: You would rather know. You think you would rather know.
    tasks:
      - {room: infirmary, needs: light}
    each_round: [{do: adrenaline, amount: -1}]
    reward: [{do: heal, what: control, amount: 4}, {do: xp}]

final_missions:
  - id: last-shuttle
    name: The Last Shuttle
    icon: rocket
    flavour: One seat, and it has been adjusted for something taller.
    tasks:
      - {room: control-room, effects: [{do: round}, {do: adrenaline, amount: 2}, {do: heal, what: control, amount: 4}]}
      - {room: hangar}
    ordered: yes
    epilogue: >-
      The station shrinks to a spark, then to nothing. You sleep for the first time in days. The shuttle trims its
      thrust, unasked, for a load eleven kilos heavier than you.
  - id: pull-the-rods
    name: Pull the Rods
    icon: radioactive
    flavour: Three of them, by hand. The heat will reach the deepest tunnel.
    tasks:
      - {room: reactor, interacts: 3, effects: [{do: damage, what: life, amount: 2}]}
    epilogue: >-
      You watch from the ridge as the ice turns gold from below. It burns for nine days. On the tenth a rescue crew
      finds you, and you will not let them dig.
  - id: do-not-come
    name: Do Not Come
    icon: access_point
    flavour: The relief ship is hours out, with two hundred aboard.
    tasks:
      - {room: control-room, interacts: 3, effects: [{do: prowl, amount: 2}]}
    epilogue: >-
      The relief ship turns away. You listen to its beacon fade, and put the kettle on. Outside the door they have
      stopped scratching. For now, nobody has anything to hurry for.
  - id: bad-medicine
    name: Bad Medicine
    icon: biohazard
    flavour: Brew it, then give it to the fans.
    tasks:
      - {room: laboratory, effects: [{do: round}, {do: heal, what: life, amount: 3}]}
      - {room: ventilation-room}
    ordered: yes
    epilogue: >-
      A yellow mist rolls down the corridors, and one by one the noises stop. You sit and breathe it in. It stings a
      little more than the notes said it should.
  - id: scorched-earth
    name: Scorched Earth
    icon: fire
    flavour: The roots run under every floor. They all start here.
    tasks:
      - {room: armoury, effects: [{do: items}]}
      - {room: greenhouse, interacts: 2, effects: [{do: spawn}]}
    ordered: yes
    epilogue: >-
      The taproot burns with a sound like a long breath let go. All through the station, things lie down where they
      stand. In the ash you find forty name badges, carefully planted.
  - id: cut-it-out
    name: Cut It Out
    icon: medical_bag
    flavour: You will need a sharp knife, a mirror, and to stay awake.
    tasks:
      - {room: galley, effects: [{do: items, amount: 2}, {do: adrenaline, amount: 2}, {do: round}]}
      - {room: infirmary}
    ordered: yes
    each_round: [{do: damage, what: control}]
    epilogue: >-
      It is no longer than a finger. When it dies in the dish, the corridors fall silent, and the creatures wander
      off. They were only ever trying to get it back.
  - id: nursery
    name: The Nursery
    icon: egg
    flavour: She has tucked one into every bunk.
    boss: matriarch
    lair: dormitory
    each_round: [{do: spawn, what: parasite}]
    epilogue: >-
      She dies curled round the lowest bunk, and the brood goes still with her. You count the shells twice before you
      leave. You count them again, most nights, and it is always one short.
  - id: last-supper
    name: Last Supper
    icon: glass_wine
    flavour: He has laid a place for you. He has been saying grace for a week.
    boss: prophet
    lair: galley
    each_round: [{do: spawn, what: cultist, amount: 2}]
    epilogue: >-
      The sermon stops in the middle of a word. The faithful lower their hoods and ask what day it is. You lead them
      out, trying not to think how the word ends.
