exploration:
  - id: silver-key
    name: Thin Silver Key
    icon: key
    flavour: Polished by somebody who took it out every night and never used it.
    types: [key]
  - id: brass-key
    name: Housekeeper's Key
    icon: key_chain_variant
    flavour: Brass, and still warm from a pocket.
    types: [key]
  - id: iron-key
    name: Rusted Iron Key
    icon: key_variant
    flavour: The label reads "On no account". The rest has been torn off.
    types: [key]
  - id: bone-key
    name: Finger-Bone Key
    icon: bone
    flavour: Nobody carved it. It grew this way.
    types: [key]
    found: [{do: test, attribute: willpower, modifier: 2, failed: [{do: horror}]}]
  - id: password
    name: The Watchword
    icon: script_text_key
    flavour: Three syllables, pencilled on a cuff. The second needs a wet throat.
    types: [key]
  - id: little-key
    name: Key on a Ribbon
    icon: ribbon
    flavour: The loop is just wide enough for a child's head.
    types: [key]
  - id: combination
    name: Three Dates
    icon: numeric
    flavour: A birth, a wedding and a death, though not in that order.
    types: [key]

  - id: crowbar
    name: Sexton's Crowbar
    icon: hammer_wrench
    flavour: Bent by a lid that somebody was holding shut.
    types: [weapon, key]
    weapon: {kind: blunt, damage: 3}
  - id: axe
    name: Woodshed Axe
    icon: axe
    flavour: Freshly ground. No wood has been cut here since spring.
    types: [weapon]
    weapon: {kind: sharp, damage: 4}
  - id: knife
    name: Carving Knife
    icon: knife
    flavour: One of a set of six. The other five are also missing.
    types: [weapon]
    weapon: {kind: sharp, damage: 2}
    action:
      discard: yes
      effects: [{do: wound, monster: target, within: 1, amount: 2}]
  - id: poker
    name: Hearth Poker
    icon: fireplace
    flavour: Someone has been sleeping with it under the pillow.
    types: [weapon]
    weapon: {kind: blunt, damage: 2}
    bonus: {strength: 1}
  - id: sword
    name: Colonel's Sabre
    icon: sword
    flavour: It came home from Antietam by itself.
    types: [weapon]
    weapon: {kind: sharp, damage: 3}
    bonus: {combat: 1}
  - id: revolver
    name: Nickel Revolver
    icon: pistol
    flavour: Wrapped in a letter that gets as far as "My dear".
    types: [weapon]
    weapon: {kind: ranged, damage: 3, range: 2}
  - id: shotgun
    name: Fowling Piece
    icon: duck
    flavour: The game book lists teal, teal, woodcock, and then a drawing.
    types: [weapon]
    weapon: {kind: ranged, damage: 5, range: 1}
    bonus: {evade: -1}
  - id: rifle
    name: Deer Rifle
    icon: crosshairs
    flavour: Its sights are set for the distance from the bed to the gate.
    types: [weapon]
    weapon: {kind: ranged, damage: 4, range: 3}

  - id: lantern
    name: Storm Lantern
    icon: coach_lamp
    flavour: The flame leans away from certain doors.
    types: [equipment]
    bonus: {light: yes}
    action:
      effects: [{do: remove, what: darkness, at: here}]
  - id: sedative
    name: Bromide Drops
    icon: eyedropper
    flavour: Five in water at bedtime, or ten if the singing starts.
    types: [equipment]
    action:
      discard: yes
      effects: [{do: cure, who: ally, what: insanity, then: [{do: soothe, amount: 2}]}]
  - id: bandages
    name: Lint and Splints
    icon: bandage
    flavour: Laid out ready, with a card that has today's date on it.
    types: [equipment]
    action:
      discard: yes
      effects: [{do: heal, who: ally, amount: 3, then: [{do: cure, what: injury}]}]
  - id: whiskey
    name: Bootleg Rye
    icon: liquor
    flavour: The pencil marks on the label get further and further apart.
    types: [equipment]
    action:
      free: yes
      discard: yes
      effects: [{do: soothe, amount: 3}, {do: boost, bonus: {dexterity: -1, marksmanship: -1}}]
  - id: extinguisher
    name: Soda-Acid Canister
    icon: fire_extinguisher
    flavour: Inspected yearly until 1919, and since then every day.
    types: [equipment]
    action:
      effects:
        - do: choose
          options:
            - {text: Douse this room, effects: [{do: remove, what: fire, at: here}]}
            - {text: Douse the next room, effects: [{do: remove, what: fire, at: adjacent}]}
  - id: kerosene
    name: Can of Kerosene
    icon: fuel
    flavour: Somebody carried it this far, and then lost heart.
    types: [equipment]
    action:
      discard: yes
      effects: [{do: wound, monster: target, within: 1, amount: 4}, {do: place, what: fire, at: here}]
  - id: toolkit
    name: Clockmaker's Roll
    icon: tools
    flavour: He came to find out why they all ran backwards. His hat is still here too.
    types: [equipment]
    bonus: {puzzle: 2}
  - id: salt
    name: Box of Rock Salt
    icon: shaker_outline
    flavour: The grocer's bill shows forty pounds a week.
    types: [equipment]
    action:
      free: yes
      discard: yes
      effects: [{do: daze, monster: room}]

  - id: star-stone
    name: Five-Cornered Stone
    icon: star_circle
    flavour: Hold it, and you feel overlooked. It is a great comfort.
    types: [artifact]
    bonus: {horror: 2, evade: 1}
  - id: idol
    name: Soapstone Idol
    icon: chess_bishop
    flavour: Whichever way you pack it, it arrives facing you.
    types: [artifact]
    bonus: {lore: 3, willpower: -1}
    found: [{do: threat}]
  - id: mirror
    name: Mourning Mirror
    icon: mirror
    flavour: Few things can bear to learn what they look like.
    types: [artifact]
    action:
      effects:
        - {do: prowl, monster: target, within: 1, amount: 3}
        - {do: test, attribute: willpower, failed: [{do: horror}]}

  - id: herbal
    name: A Midwife's Herbal
    icon: sprout
    flavour: The leaves pressed in it are still growing.
    types: [tome]
    action:
      effects: [{do: learn, what: knit}, {do: test, attribute: intellect, failed: [{do: damage}]}]
  - id: grimoire
    name: The Winter Tithe
    icon: book_lock_open
    flavour: The shelf has rotted for a foot on either side of it.
    types: [tome]
    action:
      effects: [{do: learn, what: blight}, {do: test, attribute: willpower, failed: [{do: horror, amount: 2}]}]
  - id: psalter
    name: Drowned Psalter
    icon: book_cross
    flavour: It has a hundred and fifty-one psalms, and the last is very soft.
    types: [tome]
    action:
      effects: [{do: learn, what: lull}, {do: test, attribute: willpower, failed: [{do: stun}]}]
  - id: daybook
    name: Jailer's Daybook
    icon: notebook
    flavour: One prisoner, ninety years, no meals.
    types: [tome]
    action:
      effects: [{do: learn, what: bind}, {do: test, attribute: intellect, failed: [{do: horror}]}]

  - id: nothing
    name: Only Dust
    icon: spider_web
    flavour: A clean patch shows where something stood until very lately.
    count: 13

locks:
  - id: silver-lock
    name: Silver Keyhole
    icon: lock
    flavour: It has been stuffed with cotton wool from the other side.
    key: silver-key
    spends_key: yes
  - id: brass-lock
    name: Brass Mortise
    icon: door_closed_lock
    flavour: The handle turns a little way, and is politely turned back.
    key: brass-key
    spends_key: yes
  - id: iron-lock
    name: Iron Padlock
    icon: link_lock
    flavour: The chain is new. So were the three broken ones beneath it.
    key: iron-key
    spends_key: yes
  - id: bone-lock
    name: Lock with Teeth
    icon: tooth
    flavour: Two rows of them, and one has a filling.
    key: bone-key
    spends_key: yes
  - id: warded-door
    name: Listening Door
    icon: ear_hearing
    flavour: It has no handle. As you come near, it draws a breath and waits.
    key: password
    spends_key: yes
  - id: jammed-door
    name: Swollen Door
    icon: door
    flavour: The wood is wet through, and the wet is salt.
    key: crowbar
    test: {attribute: strength, modifier: 1}
  - id: dial-lock
    name: Almanac Dials
    icon: sun_compass
    flavour: They show the heavens over some other place.
    puzzle: lock-4
  - id: clockwork-lock
    name: Clockwork Latch
    icon: cogs
    flavour: It ticks only while you are holding your breath.
    puzzle: lock-5
  - id: sigil-door
    name: Broken Sigil
    icon: pentagram
    flavour: Somebody shuffled the panels so as not to have to look at it.
    puzzle: rune-7
    passed: [{do: test, attribute: lore, passed: [{do: skill}]}]
  - id: electric-bolt
    name: Magnetic Bolt
    icon: magnet_on
    flavour: The wires were torn out by someone who wanted to stay in.
    puzzle: wiring-1
  - id: cold-threshold
    name: Cold Threshold
    icon: snowflake
    flavour: Someone is standing in the doorway. You will have to go through them.
    passed: [{do: test, attribute: willpower, modifier: -1, failed: [{do: horror, amount: 2}]}]
  - id: rotten-floor
    name: Soft Footing
    icon: shoe_print
    flavour: Something has been eating the way in, from below.
    passed: [{do: test, attribute: dexterity, failed: [{do: damage, amount: 2}]}]

obstacles:
  - id: cabinet
    name: Curio Cabinet
    icon: cupboard
    flavour: The finger marks are on the inside of the glass.
    key: little-key
    spends_key: yes
  - id: wall-safe
    name: Banker's Safe
    icon: safe_square
    flavour: Proof against fire and thieves. Somebody has drilled air holes.
    key: combination
    spends_key: yes
  - id: steamer-trunk
    name: Steamer Trunk
    icon: treasure_chest
    flavour: Its labels name nine ports. Your atlas has six of them.
    puzzle: lock-6
  - id: dead-fuses
    name: Blown Fuse Board
    icon: fuse
    flavour: Every fuse has been replaced with a milk tooth.
    puzzle: wiring-2
    passed: [{do: remove, what: darkness, at: here}]
  - id: dynamo
    name: Stalled Dynamo
    icon: engine
    flavour: One cable goes to the lamps. A much thicker one goes into the ground.
    puzzle: wiring-3
    passed: [{do: test, attribute: luck, modifier: 3, failed: [{do: damage}]}]
  - id: puzzle-box
    name: Whaler's Puzzle Box
    icon: cube_outline
    flavour: Tilt it, and something inside walks to the high end.
    puzzle: rune-8
  - id: carved-slab
    name: Shattered Slab
    icon: view_dashboard_variant
    flavour: The pieces were buried apart. They have been creeping together.
    puzzle: rune-9
    passed: [{do: test, attribute: willpower, modifier: 1, failed: [{do: horror}]}]
