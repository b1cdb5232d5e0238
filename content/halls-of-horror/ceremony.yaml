# A card's rules text is written from its effects. See docs/halls-of-horror-packs.md for the verbs.
ceremony:
  - {id: footsteps, name: Footsteps Overhead, icon: killer, symbols: 2, count: 3, flavour: 'Slow, and in no doubt.'}
  - {id: the-horn, name: The Hunting Horn, icon: bugle, symbols: 3, count: 2, colour: '#ff8a5a',
     flavour: 'Three notes, from inside the walls.'}
  - id: a-kindness
    name: A Small Kindness
    icon: gift
    symbols: 2
    count: 4
    colour: '#e89ac8'
    effects: [{do: gift}]
    flavour: The ribbon is still being tied.
  - id: party-favours
    name: Party Favours
    icon: gift_open
    symbols: 1
    count: 2
    colour: '#e89ac8'
    not_for_two: yes
    effects: [{do: gift, amount: 2}]
    flavour: Nobody leaves empty-handed.
  - id: he-runs
    name: He Breaks into a Run
    icon: killer
    symbols: 1
    colour: '#ff6a4a'
    not_for_two: yes
    effects: [{do: killer-move, amount: 3}]
    flavour: You had not known that he could.
  - id: whetstone
    name: Tested on His Own Arm
    icon: knife
    symbols: 1
    colour: '#ff6a4a'
    not_for_two: yes
    effects: [{do: killer-hp, amount: -2}, {do: rage, amount: 2}]
    flavour: Sharp enough.
  - id: handicap
    name: A Sporting Handicap
    icon: scale_balance
    symbols: 1
    colour: '#b9dcff'
    not_for_two: yes
    effects: [{do: damage, who: most-hp, amount: 2}, {do: heal, who: least-hp, amount: 2}]
    flavour: The host dislikes a foregone conclusion.
  - id: servants-stair
    name: The Servants' Stair
    icon: stairs
    symbols: 0
    colour: '#b9a0e0'
    not_for_two: yes
    effects: [{do: killer-place}]
    flavour: It is on none of the plans.
  - id: lamps-go-out
    name: The Lamps Go Out
    icon: killer
    symbols: 1
    effects:
      - {do: pay, who: alone, what: resolve, otherwise: [{do: gain, what: panic}]}
      - {do: rage}
    flavour: One by one, and each a little nearer.
  - id: wing-closed
    name: This Wing Is Closed
    icon: lock
    symbols: 2
    count: 2
    colour: '#9fb4c0'
    effects: [{do: lock}]
    flavour: Bolts slide, somewhere behind you.
  - id: short-leash
    name: A Short Leash
    icon: link_variant
    symbols: 0
    count: 2
    colour: '#7fd0a8'
    effects: [{do: stun}]
    flavour: Not yet, says the voice. Not yet.
  - id: dinner-gong
    name: The Dinner Gong
    icon: bell_ring
    symbols: 1
    count: 2
    effects: [{do: activate}]
    flavour: He has never once been late.
  - id: loose-board
    name: A Loose Board
    icon: nail
    symbols: 1
    count: 2
    colour: '#d8a878'
    effects: [{do: damage, who: chosen}]
    flavour: The nails point up.
  - id: gas
    name: Something in the Gas
    icon: weather_fog
    symbols: 1
    colour: '#cdf0c0'
    effects: [{do: damage, who: all}]
    flavour: It smells of pears.
  - id: heavy-pockets
    name: Heavy Pockets
    icon: key_chain_variant
    symbols: 2
    colour: '#f0c050'
    effects: [{do: damage, who: most-keys, amount: 2}]
    flavour: The iron is getting hot.
  - id: raw-supper
    name: A Raw Supper
    icon: food_steak
    symbols: 1
    count: 2
    colour: '#ff8a7a'
    effects: [{do: killer-hp, amount: 2}]
    flavour: He does not wait for grace.
  - id: goad
    name: The Goad
    icon: fire
    symbols: 1
    count: 2
    colour: '#ff9d4a'
    effects: [{do: rage}]
    flavour: They laughed at you, whispers the host.
  - id: tilting-floor
    name: The Floor Tilts
    icon: angle_acute
    symbols: 1
    count: 2
    colour: '#b9dcff'
    effects: [{do: move, who: chosen}]
    flavour: The furniture is bolted down. You are not.
  - id: breath
    name: Breath at the Keyhole
    icon: eye
    symbols: 2
    colour: '#b9a0e0'
    symbols_first: yes
    effects: [{do: gain, who: near-killer, what: panic}]
    flavour: In, and a long time later, out.
  - id: guided-tour
    name: A Guided Tour
    icon: door_open
    symbols: 2
    effects: [{do: reveal, amount: 2}]
    flavour: And on your left, where it happened.
  - id: housekeeping
    name: Housekeeping
    icon: broom
    symbols: 2
    colour: '#9fb4c0'
    effects: [{do: exhaust}]
    flavour: It is as if nobody had ever bled there.
  - id: fresh-linen
    name: Fresh Linen
    icon: autorenew
    symbols: 2
    colour: '#7fd0a8'
    effects: [{do: restock}]
    flavour: The staff are never seen.
  - id: cloakroom
    name: Check Your Coat
    icon: hanger
    symbols: 1
    colour: '#9fb4c0'
    effects: [{do: lose, who: chosen, what: item}]
    flavour: You will not be given a ticket.
  - id: crowd-favourite
    name: The Crowd's Favourite
    icon: hand_clap
    symbols: 2
    colour: '#7fd0a8'
    effects: [{do: gain, who: fewest-items, what: resolve, amount: 2}]
    flavour: Behind the mirrors, someone has bet on you.
  - id: interval
    name: A Short Interval
    icon: coffee
    symbols: 2
    colour: '#7fd0a8'
    effects: [{do: heal, who: all}, {do: lose, who: panicked, what: panic}]
    flavour: Refreshments are served.
  - id: hosts-whim
    name: The Host's Whim
    icon: drama_masks
    symbols: 1
    colour: '#e89ac8'
    effects:
      - do: choose
        options: [{do: damage, who: chosen, amount: 2}, {do: heal, who: chosen, amount: 2}]
    flavour: A coin spins on a silver tray.
  - id: magnets
    name: Magnets in the Walls
    icon: magnet
    symbols: 1
    colour: '#6fa8d8'
    effects: [{do: pay, who: armed, what: resolve, otherwise: [{do: damage}]}]
    flavour: Hold on to it, or be dragged with it.
  - id: doubt
    name: A Voice You Know
    icon: bullhorn
    symbols: 2
    colour: '#b9a0e0'
    effects: [{do: lose, who: most-resolve, what: resolve, amount: 2}]
    flavour: It says that nobody is looking for you.
  - id: no-huddling
    name: No Huddling
    icon: account_group
    symbols: 2
    colour: '#ff8a5a'
    effects: [{do: damage, who: together}]
    flavour: The chandelier is aimed with care.
