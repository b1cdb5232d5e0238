characters:
  - id: marshal
    name: Marshal Adaeze Royce
    flavour: Twenty years in security. She still counts heads, and keeps getting one.
    colour: '#5aa5ff'
    shape: circle
    power: {trigger: rolled, effects: [{do: dice}]}
    companion: {trigger: attack, effects: [{do: cancel}]}
    sacrifice: [{do: wound, amount: 4, at: sight}]
  - id: medic
    name: Dr Farhan Qureshi
    flavour: He signed forty death certificates. He has since met six of the deceased.
    colour: '#00a378'
    shape: hexagon
    power: {trigger: turn, effects: [{do: heal, what: either, amount: 2}]}
    companion: {trigger: life, effects: [{do: prevent}]}
    sacrifice: [{do: heal, what: life, amount: 4}, {do: heal, what: control, amount: 2}]
  - id: engineer
    name: Berit Halloran
    flavour: She knows every noise this station makes. That was not one of them.
    colour: '#f0d442'
    shape: square
    power: {trigger: turn, effects: [{do: light, at: hero}]}
    each_round: [{do: recharge}]
    companion: {action: scavenge, effects: [{do: scavenge}]}
    sacrifice: [{do: light, at: sight}, {do: recharge, amount: 3}]
  - id: pilot
    name: Seo Min-jae
    flavour: First posting. He was told to keep the engine running.
    colour: '#ffc8e2'
    shape: diamond
    power: {action: move, effects: [{do: move, amount: 2}]}
    companion: {action: locate, effects: [{do: locate, amount: 2}, {do: action, what: move}]}
    sacrifice: [{do: scan, amount: 3}, {do: adrenaline, amount: 2}]

items:
  - id: phosphor-rounds
    name: Phosphor Rounds
    icon: bullet
    flavour: The box says for signalling only.
    matrix: chemical
    component: electrical
    bullets: yes
    uses: &rounds
      - {action: fight, effects: [{do: fight, amount: 3}]}
      - {action: fight, charges: 2, effects: [{do: fight, amount: 4}]}
      - {action: fight, advanced: yes, effects: [{do: fight, amount: 3, at: sight}]}
      - {action: fight, advanced: yes, charges: 2, effects: [{do: fight, amount: 4, at: sight}]}
  - id: suture-foam
    name: Suture Foam
    icon: spray
    flavour: Check that the wound is empty before you close it.
    matrix: chemical
    component: mechanical
    uses:
      - {trigger: turn, effects: [{do: heal, what: life}]}
      - {trigger: turn, advanced: yes, effects: [{do: heal, what: life, amount: 3}]}
  - id: night-shift-pills
    name: Night-Shift Pills
    icon: pill
    flavour: Prescribed to the whole drill team in the same week.
    matrix: chemical
    component: chemical
    uses:
      - {trigger: turn, effects: [{do: heal, what: control}]}
      - {trigger: turn, advanced: yes, effects: [{do: heal, what: control, amount: 3}]}
  - id: magnesium-flare
    name: Magnesium Flare
    icon: flare
    flavour: You wanted to see. Now you have.
    matrix: chemical
    component: mechanical
    uses:
      - {action: explore, effects: [{do: explore, amount: 2}, {do: light, at: adjacent}]}
      - {action: explore, advanced: yes, effects: [{do: explore, amount: 3}, {do: light, at: adjacent}, {do: light, at: sight}]}
  - id: cardiac-needle
    name: Cardiac Needle
    icon: needle
    flavour: Meant for a heart that has already stopped.
    matrix: chemical
    component: electrical
    uses:
      - {trigger: turn, effects: [{do: adrenaline}, {do: damage, what: life}]}
      - {trigger: turn, advanced: yes, effects: [{do: adrenaline}]}
  - id: etching-acid
    name: Etching Acid
    icon: flask
    flavour: It cleaned the fossils, back when they were fossils.
    matrix: chemical
    component: chemical
    uses:
      - {action: fight, effects: [{do: wound, amount: 2}]}
      - {action: fight, advanced: yes, effects: [{do: wound, amount: 3}]}
  - id: clotting-patch
    name: Clotting Patch
    icon: bandage
    flavour: It tightens by itself, a moment before you need it.
    matrix: chemical
    component: electrical
    uses:
      - {trigger: life, effects: [{do: prevent}]}
      - {trigger: life, advanced: yes, effects: [{do: prevent, amount: 3}]}

  - id: coil-slugs
    name: Coil Slugs
    icon: pistol
    flavour: They hum in the magazine and make your fillings ache.
    matrix: electrical
    component: mechanical
    bullets: yes
    uses: *rounds
  - id: echo-sounder
    name: Echo Sounder
    icon: radar
    flavour: One ping goes out. Two come back.
    matrix: electrical
    component: electrical
    uses:
      - {action: explore, effects: [{do: scan, amount: 2}]}
      - {action: explore, advanced: yes, effects: [{do: scan, amount: 3}, {do: clear, at: adjacent}]}
  - id: badge-tracer
    name: Badge Tracer
    icon: crosshairs_gps
    flavour: According to this, the whole crew is standing in one cupboard.
    matrix: electrical
    component: chemical
    uses:
      - {action: locate, effects: [{do: locate, amount: 4}]}
      - {action: locate, advanced: yes, effects: [{do: locate, amount: 4}, {do: action, what: move}]}
  - id: stock-prod
    name: Stock Prod
    icon: lightning_bolt
    flavour: The colony never had livestock. It ordered twelve of these.
    matrix: electrical
    component: chemical
    uses:
      - {action: fight, effects: [{do: fight, amount: 2}, {do: repel}]}
      - {action: fight, advanced: yes, effects: [{do: fight, amount: 4}, {do: repel}]}
  - id: clamp-lamp
    name: Clamp Lamp
    icon: lightbulb_on
    flavour: Someone left it pointing at the ceiling.
    matrix: electrical
    component: mechanical
    uses:
      - {trigger: turn, effects: [{do: light, at: hero}]}
      - {trigger: turn, advanced: yes, effects: [{do: light, at: adjacent}]}
  - id: directors-key
    name: Director's Key
    icon: key_variant
    flavour: It comes with the Director's thumb, taped on.
    matrix: electrical
    component: electrical
    charges: 2
    uses:
      - {action: interact, effects: [{do: interact, amount: 2}]}
      - {action: interact, advanced: yes, effects: [{do: interact, amount: 2}, {do: action, what: move}]}
  - id: tape-from-home
    name: Tape from Home
    icon: cassette
    flavour: Eleven minutes of rain on a kitchen window.
    matrix: electrical
    component: mechanical
    uses:
      - {trigger: control, effects: [{do: prevent}]}
      - {trigger: control, advanced: yes, effects: [{do: prevent, amount: 2}, {do: discard}]}

  - id: hull-rivets
    name: Hull Rivets
    icon: ammunition
    flavour: Near enough the right calibre.
    matrix: mechanical
    component: chemical
    bullets: yes
    uses: *rounds
  - id: jet-pack
    name: Thruster Harness
    icon: rocket_launch
    flavour: Not rated for use indoors.
    matrix: mechanical
    component: chemical
    uses:
      - {action: move, effects: [{do: move, amount: 2}]}
      - {action: move, advanced: yes, effects: [{do: move, amount: 2}, {do: action, what: fight}]}
  - id: armor
    name: Rockfall Vest
    icon: shield_half_full
    flavour: All the dents are in the back.
    matrix: mechanical
    component: mechanical
    uses:
      - {trigger: attack, effects: [{do: reroll, what: hits, amount: 8}]}
      - {trigger: attack, advanced: yes, effects: [{do: cancel}, {do: reroll, what: hits, amount: 8}]}
  - id: pry-bar
    name: Pry Bar
    icon: wrench
    flavour: Some of the lockers were shut from inside.
    matrix: mechanical
    component: electrical
    uses:
      - {action: scavenge, effects: [{do: scavenge}]}
      - {action: scavenge, advanced: yes, effects: [{do: scavenge, amount: 2}]}
  - id: core-drill
    name: Core Drill
    icon: screw_lag
    flavour: You feel each layer as it goes through.
    matrix: mechanical
    component: electrical
    uses:
      - {action: fight, effects: [{do: fight, amount: 4}, {do: damage, what: control}]}
      - {action: fight, advanced: yes, effects: [{do: fight, amount: 6}, {do: damage, what: control}]}
  - id: gyro-brace
    name: Gyro Brace
    icon: axis_arrow
    flavour: Your arm is steady. The rest of you may do as it likes.
    matrix: mechanical
    component: mechanical
    uses:
      - {trigger: rolled, effects: [{do: reroll, what: misses, amount: 2}]}
      - {trigger: rolled, advanced: yes, effects: [{do: dice}, {do: reroll, what: misses, amount: 8}]}
  - id: clockwork-canary
    name: Clockwork Canary
    icon: bird
    flavour: Wind it, set it down, and listen for where the ticking stops.
    matrix: mechanical
    component: chemical
    uses:
      - {action: explore, effects: [{do: explore, amount: 3}, {do: clear, at: sight}]}
      - action: explore
        advanced: yes
        effects: [{do: explore, amount: 4}, {do: clear, amount: 3, at: sight}, {do: action, what: move}]
