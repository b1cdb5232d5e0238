equipment:
  - id: land-mine
    name: Land Mine
    icon: mine
    flavour: It was a bedpan this morning.
    untap: {junk: 2}
    abilities:
      - {name: Lay it, type: active, tap: yes, effects: [{do: place, what: mine}]}
      - name: Set it off
        type: attack
        origin: mine
        attack: {red: 3, keywords: [aoe]}
        effects: [{do: remove, what: mine}]
  - id: sentry-gun
    name: Sentry Gun
    icon: cctv
    flavour: A sewing machine, with its orders.
    untap: {junk: 1}
    abilities:
      - {name: Post it, type: active, tap: yes, cost: {ap: 1}, effects: [{do: place, what: sentry}]}
      - {name: Open fire, type: attack, origin: sentry, once: yes, range: [0, 1], attack: {green: 3}}
  - id: mattress
    name: Mattress Plate
    icon: bed
    flavour: Horsehair, from the finest chargers.
    defence: {blue: 1, brown: 1}
    upgrades:
      - {junk: [rope, any], defence: {successes: 1}}
      - {junk: [wood, paper], immune: [pierce]}
  - id: fire-blanket
    name: Fire Blanket
    icon: fire_extinguisher
    flavour: The hide of a salamander. Property of Ward C.
    defence: {blue: 2}
    abilities: [{immune: [fire]}]
    upgrades:
      - {junk: [rope, paper], defence: {brown: 1}}
      - {junk: [rock, any], immune: [frost]}
  - id: lead-apron
    name: Lead Apron
    icon: radioactive
    flavour: Nothing gets through. Not even ghosts.
    defence: {successes: 1, blue: 1}
    upgrades:
      - {junk: [rock, pipe], immune: [ethereal, critical]}
      - {junk: [any, any, any], softens: yes}
  - id: tea-trays
    name: Tea Tray Cuirass
    icon: tray
    flavour: Polished until it hits back.
    defence: {brown: 1, bolt: {keywords: [deflect]}}
    upgrades:
      - {junk: [glass, glass], defence: {keywords: [deflect]}}
      - {junk: [pipe, any], defence: {blue: 1}}
  - id: white-coat
    name: Doctor's Coat
    icon: doctor
    flavour: Walk briskly and nobody stops you.
    defence: {blue: 2}
    abilities: [{gait: [stealth]}]
    upgrades:
      - {junk: [paper, glass], test: {blue: 1}}
      - {junk: [rope, any], defence: {rerolls: 1, bolt: {successes: 1}}}
  - id: bedsheet
    name: Bedsheet Ghost
    icon: ghost
    flavour: Two holes for eyes, and you are hardly here.
    defence: {blue: 2, bolt: {keywords: [dodge]}}
    upgrades:
      - {junk: [rope, wood], defence: {rerolls: 1}}
      - {junk: [glass, paper, any], gait: [ethereal]}
  - id: colander
    name: Colander Helm
    icon: hard_hat
    flavour: The holes let the thoughts breathe.
    defence: {brown: 1, bolt: {successes: 1, effects: [{do: gain, what: insanity}]}}
    upgrades:
      - {junk: [pipe, rope], defence: {blue: 1}}
      - {junk: [wood, any], immune: [stun]}
  - id: biscuits
    name: Dog Biscuits
    icon: bone
    flavour: Somewhere in there is a good boy.
    abilities: [{calms: [hellhound]}]
  - id: pillowcase
    name: Pillowcase
    icon: sack
    flavour: It is a good deal bigger inside.
    abilities:
      - {stats: {items: 3}}
      - {on: loot, effects: [{do: gain, what: junk}]}
  - id: diary
    name: Secret Diary
    icon: notebook
    flavour: Room, at last, for all of it.
    abilities: [{stats: {disorders: 1, insanity: 1}}]
  - id: slippers
    name: Carpet Slippers
    icon: shoe_ballet
    flavour: Seven leagues, and very quiet.
    abilities: [{stats: {mp: 1}}]
  - id: torch
    name: Porter's Torch
    icon: flashlight
    flavour: A lighthouse that fits in the hand.
    abilities:
      - {search: {brown: 1}}
      - {when: [ranged], attack: {rerolls: 1}}
  - id: spectacles
    name: Borrowed Spectacles
    icon: glasses
    flavour: Their owner read a great many books.
    abilities: [{stats: {wisdom: 1}}]
  - id: opera-glasses
    name: Opera Glasses
    icon: binoculars
    flavour: What looks near is near.
    abilities: [{attack: {reach: 1}}]
  - id: rabbit-foot
    name: Rabbit's Foot
    icon: rabbit
    flavour: The rabbit says that you may keep it.
    abilities: [{defence: {rerolls: 1}, test: {rerolls: 1}}]
  - id: stethoscope
    name: Stethoscope
    icon: stethoscope
    flavour: You can hear just where it hurts.
    abilities: [{when: [foe-wounded], attack: {green: 1, keywords: [pierce]}}]
  - id: teapot
    name: Bottomless Teapot
    icon: kettle
    flavour: There is very little that it cannot help.
    abilities: [{type: active, cost: {ap: 1, insanity: 1}, effects: [{do: heal, who: characters-near, amount: 2}]}]
  - id: matchbox
    name: Box of Matches
    icon: fire
    flavour: Forty dragons, asleep in a drawer.
    abilities: [{type: weapon-attack, cost: {junk: 1}, attack: {red: 1, keywords: [fire]}}]
  - id: roller-skate
    name: One Roller Skate
    icon: roller_skate
    flavour: The other is somewhere ahead of you.
    abilities: [{type: active, once: yes, cost: {insanity: 1}, effects: [{do: gain, what: mp, amount: 3}]}]
  - id: mortar
    name: Pestle and Mortar
    icon: mortar_pestle
    flavour: Anything is medicine, ground finely enough.
    abilities: [{type: active, once: yes, cost: {junk: 1}, effects: [{do: gain, what: med}]}]
  - id: smelling-salts
    name: Smelling Salts
    icon: bottle_tonic
    flavour: Like being shouted at by the sea.
    abilities: [{type: active, discard: yes, effects: [{do: cure}, {do: gain, what: ap, amount: 2}]}]
  - id: ether
    name: Bottle of Ether
    icon: flask_round_bottom
    flavour: Bottled midnight. Do not drop.
    abilities: [{type: attack, discard: yes, range: [1, 2], attack: {red: 2, keywords: [aoe, fire, stun]}}]
  - id: birthday-cake
    name: Birthday Cake
    icon: cake_variant
    flavour: It must be somebody's.
    abilities: [{type: active, discard: yes, effects: [{do: heal, who: characters-near, within: 1, amount: 4}]}]
  - id: day-pass
    name: Day Pass
    icon: ticket
    flavour: It says that you are not here.
    abilities: [{type: defence, discard: yes, defence: {keywords: [dodge]}, effects: [{do: blink, amount: 3}]}]
  - id: stopped-clock
    name: Stopped Clock
    icon: clock_alert
    flavour: Turn the hands back. He will have to wait.
    abilities: [{type: active, discard: yes, cost: {ap: 1}, effects: [{do: hunt, amount: -1}]}]
  - id: camera
    name: Flash Camera
    icon: camera
    flavour: It steals a little of their time.
    untap: {insanity: 2}
    abilities: [{type: active, tap: yes, effects: [{do: inflict, who: monsters-near, what: stun}]}]
  - id: music-box
    name: Music Box
    icon: music_box
    flavour: It plays the tune that lets you rest.
    untap: {ap: 1}
    abilities:
      - {type: active, tap: yes, target: character, range: [0, 1], effects: [{do: cool, who: target, amount: 2}]}
  - id: hand-mirror
    name: Hand Mirror
    icon: mirror
    flavour: The other you takes the blow.
    untap: {junk: 1}
    abilities: [{type: defence, tap: yes, defence: {successes: 2, keywords: [deflect]}}]
