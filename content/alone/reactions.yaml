conditions:
  - id: caustic-drip
    name: Caustic Drip
    icon: water
    flavour: It has eaten a neat row of holes in the floor.
    colour: '#b5d94a'
    on_entry: [{do: damage, what: life}]
  - id: murmur
    name: Murmur
    icon: waveform
    flavour: The walls are reading out the crew list. They are nearly at you.
    colour: '#c79bf2'
    on_entry: [{do: damage, what: control}]
  - id: lampblack
    name: Lampblack
    icon: lightbulb_off_outline
    flavour: A soft fur grows over anything that shines.
    colour: '#8e9aab'
    unlit: yes

decks:
  - id: sinew
    name: Sinew
    icon: arm_flex
    flavour: It has never needed to be quiet.
    colour: '#e0604a'
    cards:
      - id: floor-swells
        name: The Floor Swells
        icon: terrain
        flavour: The deck plates rise and settle, like a sleeper's chest.
        triggers: [move, scavenge]
        effects: [{do: spawn, what: worm}]
        dangerous: [{do: spawn, what: worm, closer: 2}]
      - id: graft-takes
        name: Graft Takes
        icon: dna
        flavour: Somewhere, a set of stitches is no longer needed.
        triggers: [explore, locate]
        moment: resolved
        effects: [{do: spawn, what: hybrid}]
        dangerous: [{do: spawn, what: hybrid, amount: 2}]
      - id: shift-bell
        name: Shift Bell
        icon: bell_ring
        flavour: It rings at the usual hour, and something reports for work.
        triggers: [fight, interact]
        effects: [{do: spawn}]
        dangerous: [{do: spawn, amount: 2}]
      - id: heavy-tread
        name: Heavy Tread
        icon: shoe_print
        flavour: Dust falls from the pipes, a little nearer each time.
        triggers: [move, explore]
        effects: [{do: prowl, amount: 2}]
        dangerous: [{do: prowl, amount: 3}]
      - id: off-its-hinges
        name: Off Its Hinges
        icon: door_open
        flavour: The bulkhead was rated for a landslide.
        triggers: [locate, interact]
        effects: [{do: unseal}, {do: prowl, amount: 2}]
        dangerous: [{do: unseal, amount: 2}, {do: prowl, amount: 3}]
      - id: second-wind
        name: Second Wind
        icon: lungs
        flavour: It stops limping. Perhaps it never had to.
        triggers: [fight, scavenge]
        effects: [{do: mend}, {do: prowl, amount: 2}]
        dangerous: [{do: mend, amount: 2}, {do: prowl, amount: 3}]
      - id: bone-plating
        name: Bone Plating
        icon: bone
        flavour: A clean hit, and a sound like a spade on a paving stone.
        triggers: [fight]
        moment: rolled
        effects: [{do: cancel}]
        dangerous: [{do: cancel, amount: 2}]
      - id: full-weight
        name: Full Weight
        icon: weight
        flavour: Until now it was only leaning.
        triggers: [move, fight, scavenge]
        moment: attack
        effects: [{do: dice}]
        dangerous: [{do: dice, amount: 2}]
      - id: something-gives
        name: Something Gives
        icon: heart_broken
        flavour: You hear it through your own ribs.
        triggers: [life]
        moment: damage
        effects: [{do: worsen}]
        dangerous: [{do: worsen, amount: 2}]
      - id: white-knuckles
        name: White Knuckles
        icon: hand_back_right
        flavour: You open your fist and find the casing crushed.
        triggers: [control]
        moment: damage
        effects: [{do: drain}]
        dangerous: [{do: drain, amount: 2}]
      - id: no-warning
        name: No Warning
        icon: paw
        flavour: It does not wait for you to finish.
        triggers: [fight, interact]
        moment: declared
        effects: [{do: attack}]
        dangerous: [{do: attack}, {do: damage, what: life}]
      - id: dragged
        name: Dragged
        icon: hook
        flavour: Your nails leave ten clean lines in the grime.
        triggers: [move, locate]
        moment: resolved
        effects: [{do: shove}]
        dangerous: [{do: shove, amount: 2}, {do: damage, what: life}]
      - id: roof-fall
        name: Roof Fall
        icon: landslide
        flavour: Something turns over on the floor above.
        triggers: [explore, interact]
        moment: resolved
        effects: [{do: damage, what: life}]
        dangerous: [{do: damage, what: life, amount: 2}]

  - id: quickening
    name: Quickening
    icon: run_fast
    flavour: It was at the far end of the corridor when you blinked.
    colour: '#e8b23a'
    cards:
      - id: early-hatch
        name: Early Hatch
        icon: egg_off
        flavour: The lab notes gave it another week.
        triggers: [move, locate]
        moment: resolved
        effects: [{do: spawn, what: parasite}]
        dangerous: [{do: spawn, what: parasite, amount: 2}]
      - id: sudden-bloom
        name: Sudden Bloom
        icon: mushroom
        flavour: That wall was bare a minute ago.
        triggers: [explore, scavenge]
        effects: [{do: spawn, what: spores, closer: 1}]
        dangerous: [{do: spawn, what: spores, amount: 2, closer: 1}]
      - id: born-running
        name: Born Running
        icon: rabbit
        flavour: It is still wet when it reaches the first corner.
        triggers: [fight, interact]
        effects: [{do: spawn}, {do: prowl}]
        dangerous: [{do: spawn, closer: 1}, {do: prowl, amount: 2}]
      - id: on-all-fours
        name: On All Fours
        icon: dog_side
        flavour: The footsteps double.
        triggers: [move, explore]
        effects: [{do: prowl, amount: 3}]
        dangerous: [{do: prowl, amount: 5}]
      - id: feeding-time
        name: Feeding Time
        icon: food_drumstick
        flavour: All over the station, heads lift.
        triggers: [scavenge, locate]
        effects: [{do: prowl, amount: 2, creatures: 2}]
        dangerous: [{do: prowl, amount: 2, creatures: 3}]
      - id: keeping-pace
        name: Keeping Pace
        icon: walk
        flavour: Your echo is half a step early.
        triggers: [move]
        moment: step
        effects: [{do: prowl, amount: 2}]
        dangerous: [{do: prowl, amount: 3, noise: silent}]
      - id: through-the-ducts
        name: Through the Ducts
        icon: hvac
        flavour: A screw drops from the grille and rolls to your boot.
        triggers: [locate, interact]
        effects: [{do: teleport, at: adjacent}]
        dangerous: [{do: teleport, at: hero}]
      - id: boneless
        name: Boneless
        icon: snake
        flavour: It folds where nothing should fold.
        triggers: [fight]
        moment: rolled
        effects: [{do: reroll, what: hits, amount: 2}]
        dangerous: [{do: cancel}, {do: reroll, what: hits, amount: 8}]
      - id: other-mouth
        name: The Other Mouth
        icon: tooth
        flavour: You were watching the wrong end.
        triggers: [move, fight, interact]
        moment: attack
        effects: [{do: reroll, what: misses, amount: 2}]
        dangerous: [{do: dice}, {do: reroll, what: misses, amount: 8}]
      - id: snatched
        name: Snatched
        icon: bag_personal_off
        flavour: A tug at your belt, gentle as a child's.
        triggers: [explore, scavenge]
        moment: resolved
        effects: [{do: drain}]
        dangerous: [{do: drain, amount: 3}]
      - id: winded
        name: Winded
        icon: weather_windy
        flavour: You breathe in, and nothing arrives.
        triggers: [life]
        moment: damage
        effects: [{do: adrenaline, amount: -1}]
        dangerous: [{do: adrenaline, amount: -1}, {do: worsen}]
      - id: loud-heart
        name: Loud Heart
        icon: heart_pulse
        flavour: They can hear it from here. It gives them ideas.
        triggers: [control]
        moment: damage
        effects: [{do: draw, amount: 2}]
        dangerous: [{do: draw, amount: 3}, {do: worsen}]
      - id: passing-cut
        name: Passing Cut
        icon: knife
        flavour: A breeze at your ankle. Then the boot fills.
        triggers: [move, fight]
        moment: declared
        effects: [{do: damage, what: life}]
        dangerous: [{do: damage, what: life, amount: 2}]

  - id: whispers
    name: Whispers
    icon: ear_hearing
    flavour: It has been listening to the crew for a long time.
    colour: '#a98be8'
    cards:
      - id: silent-order
        name: Silent Order
        icon: candle
        flavour: They gave up their tongues first.
        triggers: [explore, interact]
        effects: [{do: spawn, what: cultist, noise: silent}]
        dangerous: [{do: spawn, what: cultist, amount: 2, noise: silent}]
      - id: crying-child
        name: Crying Child
        icon: emoticon_cry_outline
        flavour: There were no children on the manifest.
        triggers: [move, locate]
        effects: [{do: spawn, noise: 'false'}]
        dangerous: [{do: spawn, closer: 2, noise: 'false'}]
      - id: empty-body-bag
        name: Empty Body Bag
        icon: bag_suitcase_off
        flavour: Unzipped from within, and neatly folded.
        triggers: [fight, scavenge]
        moment: resolved
        effects: [{do: spawn, what: hybrid, noise: silent}]
        dangerous: [{do: spawn, what: hybrid, noise: silent}, {do: damage, what: control}]
      - id: bare-feet
        name: Bare Feet
        icon: foot_print
        flavour: You find the boots side by side, still warm.
        triggers: [move, scavenge]
        effects: [{do: prowl, amount: 2, noise: silent}]
        dangerous: [{do: prowl, amount: 3, noise: silent}]
      - id: thrown-voice
        name: Thrown Voice
        icon: account_voice
        flavour: It calls from the left. It always liked that trick.
        triggers: [explore, locate]
        effects: [{do: prowl, amount: 3, noise: 'false'}]
        dangerous: [{do: prowl, amount: 3, creatures: 2, noise: 'false'}]
      - id: lamp-by-lamp
        name: Lamp by Lamp
        icon: lightbulb_off
        flavour: It unscrews them carefully as it comes.
        triggers: [fight, interact]
        effects: [{do: darken}, {do: prowl, amount: 2}]
        dangerous: [{do: darken, amount: 3}, {do: prowl, amount: 3}]
      - id: helpful-operator
        name: Helpful Operator
        icon: headset
        flavour: A calm voice gives directions. The radio has no battery.
        triggers: [locate]
        moment: declared
        effects: [{do: lie}]
        dangerous: [{do: lie, amount: 2}]
      - id: pinched-out
        name: Pinched Out
        icon: power_plug_off
        flavour: Close to your ear, someone blows.
        triggers: [fight, interact]
        moment: declared
        effects: [{do: darken, at: hero}]
        dangerous: [{do: darken, at: hero}, {do: damage, what: control, amount: 2}]
      - id: was-it-left
        name: Was It Left?
        icon: map_marker_question
        flavour: You chalked an arrow here. Now there are four.
        triggers: [move, explore]
        moment: resolved
        effects: [{do: forget, amount: 2}]
        dangerous: [{do: forget, amount: 4}, {do: damage, what: control}]
      - id: your-handwriting
        name: Your Handwriting
        icon: draw_pen
        flavour: The note says DO NOT TURN ROUND. The ink is wet.
        triggers: [scavenge, locate]
        moment: declared
        effects: [{do: damage, what: control}]
        dangerous: [{do: damage, what: control, amount: 2}]
      - id: your-pet-name
        name: Your Pet Name
        icon: head_alert
        flavour: Only your mother ever called you that.
        triggers: [control]
        moment: damage
        effects: [{do: worsen}]
        dangerous: [{do: worsen, amount: 2}]
      - id: wrong-colour
        name: The Wrong Colour
        icon: water_alert
        flavour: You look at the cut for some time.
        triggers: [life]
        moment: damage
        effects: [{do: damage, what: control}]
        dangerous: [{do: damage, what: control, amount: 2}]
      - id: choir-practice
        name: Choir Practice
        icon: music_clef_treble
        flavour: The next corridor has begun to hum.
        triggers: [move, explore]
        effects: [{do: condition, what: murmur, at: adjacent}]
        dangerous: [{do: condition, what: murmur, at: adjacent}, {do: damage, what: control}]

  - id: snares
    name: Snares
    icon: spider_web
    flavour: Somebody has been rearranging the station for you.
    colour: '#62b88a'
    cards:
      - id: seeded-filters
        name: Seeded Filters
        icon: air_filter
        flavour: The maintenance log shows them changed last night.
        triggers: [scavenge, interact]
        effects: [{do: spawn, what: spores}, {do: danger}]
        dangerous: [{do: spawn, what: spores}, {do: danger, amount: 3}]
      - id: packed-lunch
        name: Packed Lunch
        icon: food_takeout_box
        flavour: Something has been left in a warm place to rise.
        triggers: [move, explore]
        moment: resolved
        effects: [{do: spawn, what: parasite, noise: silent}]
        dangerous: [{do: spawn, what: parasite, closer: 2, noise: silent}]
      - id: string-of-spoons
        name: String of Spoons
        icon: silverware_spoon
        flavour: It jingles once. Far off, a chair scrapes back.
        triggers: [fight, locate]
        effects: [{do: spawn, what: cultist, closer: 1}]
        dangerous: [{do: spawn, what: cultist, amount: 2, closer: 1}]
      - id: herded
        name: Herded
        icon: sheep
        flavour: One door shuts, politely, to show you the way.
        triggers: [move, locate]
        effects: [{do: prowl, amount: 2}, {do: seal}]
        dangerous: [{do: prowl, amount: 3}, {do: seal, amount: 2}]
      - id: laying-wire
        name: Laying Wire
        icon: transit_connection_variant
        flavour: It walks backwards, paying out a reel.
        triggers: [explore, scavenge]
        effects: [{do: prowl, amount: 2}, {do: danger}]
        dangerous: [{do: prowl, amount: 3}, {do: danger, amount: 2}]
      - id: daubed-lamps
        name: Daubed Lamps
        icon: format_paint
        flavour: It paints as it goes, and only the glass.
        triggers: [fight, interact]
        effects: [{do: prowl, amount: 2}, {do: condition, what: lampblack}]
        dangerous: [{do: prowl, amount: 3}, {do: condition, what: lampblack, at: hero}]
      - id: fire-drill
        name: Fire Drill
        icon: door_closed_lock
        flavour: Please remain where you are. Someone will be with you shortly.
        triggers: [move, explore]
        moment: declared
        effects: [{do: seal, at: hero}]
        dangerous: [{do: seal, amount: 2, at: hero}, {do: damage, what: life}]
      - id: slit-coolant-line
        name: Slit Coolant Line
        icon: pipe_leak
        flavour: Cut at the height of your face, to the centimetre.
        triggers: [move]
        moment: step
        effects: [{do: condition, what: caustic-drip, at: adjacent}]
        dangerous: [{do: condition, what: caustic-drip, at: adjacent}, {do: damage, what: life}]
      - id: got-there-first
        name: Got There First
        icon: package_variant
        flavour: The seal has been licked and pressed back down.
        triggers: [scavenge]
        moment: declared
        effects: [{do: spoil}]
        dangerous: [{do: spoil, amount: 2}]
      - id: put-back
        name: Put Back
        icon: undo_variant
        flavour: Every switch is just as you first found it.
        triggers: [locate, interact]
        effects: [{do: setback}]
        dangerous: [{do: setback}, {do: damage, what: control}]
      - id: marked-spot
        name: Marked Spot
        icon: target
        flavour: Where your blood lands, there is already a chalk circle.
        triggers: [life]
        moment: damage
        effects: [{do: danger, at: hero}]
        dangerous: [{do: worsen}, {do: danger, amount: 2, at: adjacent}]
      - id: backing-away
        name: Backing Away
        icon: arrow_collapse_all
        flavour: They know which way people step when they scream.
        triggers: [control]
        moment: damage
        effects: [{do: danger, at: adjacent}]
        dangerous: [{do: danger, amount: 2, at: adjacent}, {do: condition, what: caustic-drip, at: adjacent}]
      - id: crawlspace
        name: Crawlspace
        icon: tunnel
        flavour: The plans show solid rock behind that panel.
        triggers: [explore, fight]
        moment: resolved
        effects: [{do: teleport, at: unrevealed}]
        dangerous: [{do: mend}, {do: teleport, at: any}]
