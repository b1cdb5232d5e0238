hunt_events:
  - {id: aura, name: Aura of INSANITY!, icon: brain, flavour: The building stops pretending.}
  - id: kennels-open
    name: The Kennels Open
    icon: dog
    effects: [{do: spawn, what: hellhound}]
  - id: horn
    name: A Distant Horn
    icon: bugle
    effects: [{do: boost, who: monsters, perk: {stats: {movement: 1}}}]
  - id: blood-up
    name: Their Blood Is Up
    icon: water
    effects: [{do: boost, who: monsters, perk: {attack: {green: 1}}}]
  - id: riot-shields
    name: Riot Shields
    icon: shield
    effects: [{do: boost, who: monsters, until: next-round, perk: {defence: {blue: 1}}}]
  - id: bed-check
    name: Bed Check
    icon: flashlight
    effects: [{do: spawn, what: orderly}]
  - id: stragglers
    name: Pick Off the Stragglers
    icon: target_account
    effects: [{do: wound, who: loners}]
  - id: cold-snap
    name: The Heating Fails
    icon: snowflake
    effects: [{do: inflict, who: characters, what: frost}]
  - id: rounds
    name: Doctor's Rounds
    icon: stethoscope
    effects: [{do: heal, who: monsters, amount: 2}, {do: heal, who: bosses, amount: 2}]
  - id: shakedown
    name: Shakedown
    icon: hand_back_left
    effects: [{do: lose, who: most-junk, what: junk, amount: 2}]
  - id: sedative
    name: Something in the Water
    icon: cup_water
    effects: [{do: delay, who: characters}]
  - id: moment-of-clarity
    name: A Moment of Clarity
    icon: lightbulb_on
    flavour: It is the last thing that you needed.
    effects: [{do: lose, who: most-insanity, what: insanity, amount: 3}]
  - id: in-the-walls
    name: In the Walls
    icon: wall
    effects: [{do: spawn, who: weakest, what: rats, at: [here]}]
  - id: master-key
    name: The Master Key
    icon: key_chain
    effects: [{do: boost, who: monsters, perk: {gait: [ethereal]}}]
  - id: searchlights
    name: Searchlights
    icon: spotlight_beam
    effects: [{do: boost, who: monsters, perk: {attack: {keywords: [pierce]}}}]
  - id: reinforcements
    name: Another Van
    icon: van_utility
    effects: [{do: spawn, what: trooper, amount: 2, at: [far]}]
  - id: long-shot
    name: A Shot from the Roof
    icon: crosshairs
    effects: [{do: attack, who: first, bonus: {green: 3}}]
  - id: your-name
    name: He Calls Your Name
    icon: account_voice
    effects:
      - {do: test, who: most-insanity, attribute: wisdom, needs: 2, failed: [{do: inflict, what: stun}, {do: spawn}]}

difficulty:
  - id: constitution
    name: Constitution
    icon: heart_pulse
    easiest: {abilities: [{whom: characters, stats: {health: 3}}]}
    easier: {abilities: [{whom: characters, stats: {health: 1}}]}
    harder: {abilities: [{whom: characters, stats: {health: -2}}]}
    hardest: {abilities: [{whom: characters, stats: {health: -3}}]}
  - id: contraband
    name: Contraband
    icon: bag_personal
    easiest: {effects: [{do: gain, who: characters, what: weapon}, {do: gain, who: characters, what: junk, amount: 2}]}
    easier: {effects: [{do: gain, who: characters, what: junk, amount: 2}]}
    harder: {abilities: [{whom: characters, search: {blue: -1}, stats: {items: -3}}]}
    hardest: {abilities: [{whom: characters, search: {blue: -2}, stats: {items: -4}}]}
  - id: staffing
    name: Staffing
    icon: account_group
    easiest: {abilities: [{whom: monsters, stats: {health: -1}}]}
    easier: {abilities: [{whom: elite, stats: {health: -1}}]}
    harder: {abilities: [{whom: monsters, stats: {health: 1}}]}
    hardest: {abilities: [{whom: monsters, stats: {health: 2}}]}
  - id: prescription
    name: Prescription
    icon: pill
    easiest: {abilities: [{whom: characters, on: turn-start, effects: [{do: heal}]}]}
    easier: {effects: [{do: gain, who: characters, what: med, amount: 2}]}
    harder: {abilities: [{whom: characters, on: med, effects: [{do: wound}]}]}
    hardest: {abilities: [{whom: characters, on: turn-start, when: [manic], effects: [{do: wound}]}]}
  - id: restraint
    name: Use of Force
    icon: police_badge
    easiest: {abilities: [{whom: characters, defence: {brown: 1}}]}
    easier: {abilities: [{whom: characters, defence: {blue: 1}}]}
    harder: {abilities: [{whom: monsters, attack: {green: 1}}]}
    hardest: {abilities: [{whom: monsters, attack: {red: 1}}]}
  - id: full-moon
    name: The Moon
    icon: moon_waning_crescent
    easiest: {abilities: [{whom: characters, on: turn-start, effects: [{do: gain, what: insanity}]}]}
    easier: {effects: [{do: gain, who: characters, what: insanity, amount: 3}]}
    harder: {abilities: [{whom: monsters, stats: {movement: 1}}]}
    hardest: {effects: [{do: empower}], abilities: [{whom: monsters, stats: {movement: 1}}]}
