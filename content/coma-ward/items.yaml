items:
  - id: visitors-book
    name: Visitors' Book
    icon: book_open_variant
    flavour: The same visitor signs in at 3.10 every afternoon for six years. The column for signing out is clean.
    type: clue
  - id: uncut-wristband
    name: Uncut Wristband
    icon: label_outline
    flavour: Your name, your date of birth, the clasp still sealed. It would fit nothing thicker than a pencil.
    type: clue
  - id: fire-plan
    name: Fire Plan
    icon: floor_plan
    flavour: It shows five floors. YOU ARE HERE has been stuck on the fifth, peeled off, and stuck on again.
    type: clue
  - id: menu-card
    name: Menu Card
    icon: card_text_outline
    flavour: >-
      Tomorrow's lunch, ticked in your own hand: soup, no roll. Under Portions, someone has corrected 1 to 2.
    type: clue
  - id: staff-photograph
    name: Staff Photograph
    icon: image_frame
    flavour: Summer fête. Thirty-one people squint at the same patch of lawn. The caption lists thirty-two names.
    type: clue
  - id: cassette
    name: Cassette
    icon: cassette
    flavour: >-
      Side A is you, counting backwards from ten. You go past zero without hesitating. Side B has been recorded over
      with rain.
    type: clue
  - id: weight-chart
    name: Weight Chart
    icon: chart_line
    flavour: >-
      Bed 9, weighed nightly: 64 kilos, 64, 64, 128, 64. The fourth entry is initialled and marked 'as expected'.
    type: clue
  - id: memo
    name: Memo
    icon: note_text_outline
    flavour: >-
      'Staff are reminded that the east corridor is not to be discussed in the east corridor.' It is the third
      reminder.
    type: clue
  - id: parking-ticket
    name: Parking Ticket
    icon: ticket_outline
    flavour: Short stay, bay 14, two hours paid. The paper is brown with age. It expires in twenty minutes.
    type: clue
  - id: consent-form
    name: Consent Form
    icon: file_sign
    flavour: The procedure is left blank. You have signed as the patient, the witness and the next of kin.
    type: clue
  - id: jar-of-keys
    name: Jar of Keys
    icon: key_chain_variant
    flavour: >-
      Nineteen copies of your front-door key, each worn smooth by a different thumb. The label says 'Returned'.
    type: clue
  - id: night-report
    name: Night Report
    icon: clipboard_text_clock
    flavour: >-
      '02.00, all asleep. 03.00, all asleep. 04.00, all asleep, facing the other way. 05.00, apologised to them.'
    type: clue
  - id: seed-packet
    name: Seed Packet
    icon: sprout
    flavour: >-
      Sweet peas, empty, clipped to a drug chart. On the back, in pencil: 'Beds 2 and 5 have taken.'
    type: clue
  - id: scalpel
    name: Scalpel
    icon: knife
    flavour: The handle is still warm from somebody's steady hand.
    type: weapon
    hands: 1
    dice: 2
    damage: 1
  - id: bedpan
    name: Bedpan
    icon: pot
    flavour: It rings a perfect A, and far off another answers.
    type: weapon
    hands: 1
    dice: 1
    damage: 1
  - id: reflex-hammer
    name: Reflex Hammer
    icon: hammer
    flavour: Tap the wall, and the whole corridor flinches.
    type: weapon
    hands: 1
    dice: 1
    damage: 1
    turn_end: [{do: dice, amount: 1, when: [failed]}]
  - id: plaster-shears
    name: Plaster Shears
    icon: content_cut
    flavour: They close by themselves, slowly, when nobody else is about.
    type: weapon
    hands: 1
    dice: 2
    damage: 1
    turn_end: [{do: terror, amount: 1, when: [unseen, calm]}]
  - id: night-torch
    name: Night Torch
    icon: flashlight
    flavour: Heavy and dependable, it lights the corridor as it was in 1974.
    type: weapon
    hands: 1
    dice: 1
    damage: 1
    turn_end: [{do: terror, amount: -1, when: [scared, in-hallway]}]
  - id: walking-stick
    name: Walking Stick
    icon: human_cane
    flavour: It taps the floor just before you put it down.
    type: weapon
    hands: 1
    dice: 1
    damage: 1
    turn_end: [{do: step, amount: 1, when: [in-hallway]}]
  - id: boiler-spanner
    name: Boiler Spanner
    icon: wrench
    flavour: It tugs gently downwards, like a dog that knows the way home.
    type: weapon
    hands: 1
    dice: 2
    damage: 1
    turn_end: [{do: dice, amount: 1, when: [basement]}]
  - id: matrons-bell
    name: Matron's Bell
    icon: bell
    flavour: The clapper is bound in gauze, but people still turn pale.
    type: weapon
    hands: 1
    dice: 2
    damage: 1
    turn_end: [{do: terror, amount: 1, who: others, when: [calm]}]
  - id: broom
    name: Broom
    icon: broom
    flavour: The bristles are worn flat from sweeping one spot.
    type: weapon
    hands: 2
    dice: 4
    damage: 2
  - id: drip-stand
    name: Drip Stand
    icon: iv_bag
    flavour: One wheel squeaks, even when you carry it.
    type: weapon
    hands: 2
    dice: 3
    damage: 2
    turn_end: [{do: dice, amount: 1, when: [hurt]}]
  - id: fire-axe
    name: Fire Axe
    icon: axe
    flavour: The glass was broken from inside the case.
    type: weapon
    hands: 2
    dice: 5
    damage: 2
    turn_end: [{do: dice, amount: -1, when: [ran]}]
  - id: crutch
    name: Crutch
    icon: human_walker
    flavour: Somebody has already adjusted it to your height.
    type: weapon
    hands: 2
    dice: 3
    damage: 2
    turn_end: [{do: health, amount: 1, when: [hurt, still]}]
  - id: lead-apron
    name: Lead Apron
    icon: shield_half_full
    flavour: It hangs on you like a sleeping child.
    type: clothing
    armour: 2
    counts: true
  - id: dressing-gown
    name: Dressing Gown
    icon: hanger
    flavour: Thickly quilted, with a tissue in the sleeve that is still damp.
    type: clothing
    armour: 1
  - id: white-coat
    name: White Coat
    icon: doctor
    flavour: The pockets go down further than the coat does.
    type: clothing
    carry: 2
  - id: porters-jacket
    name: Porter's Jacket
    icon: tshirt_crew
    flavour: The name on the badge changes when you shrug.
    type: clothing
    armour: 1
    carry: 1
  - id: reading-glasses
    name: Reading Glasses
    icon: glasses
    flavour: A stranger's prescription, and everything is suddenly clear.
    type: clothing
    dice: 1
    stat: focus
  - id: gripper-socks
    name: Gripper Socks
    icon: foot_print
    flavour: The rubber treads are worn through, though the packet was sealed.
    type: clothing
    dice: 2
    stat: dexterity
  - id: rubber-gauntlets
    name: Rubber Gauntlets
    icon: hand_back_right
    flavour: They tighten their grip a moment before you do.
    type: clothing
    dice: 1
    stat: strength
  - id: knitted-shawl
    name: Knitted Shawl
    icon: sheep
    flavour: A loose thread leads back down the corridor, and sometimes twitches.
    type: clothing
    turn_end: [{do: terror, amount: -1, when: [scared, seen]}]
  - id: head-mirror
    name: Head Mirror
    icon: mirror
    flavour: It shows every corner of the room, and one more.
    type: clothing
    dice: 2
    stat: focus
    counts: true
    turn_end: [{do: terror, amount: 1, when: [failed]}]
  - id: lime-jelly
    name: Lime Jelly
    icon: cup
    flavour: It trembles at footsteps you cannot hear yet.
    type: food
    effects: [{do: health, amount: 1}, {do: terror, amount: -1}]
  - id: sweet-tea
    name: Sweet Tea
    icon: tea
    flavour: Two sugars, stirred, and still turning.
    type: food
    effects: [{do: terror, amount: -3}]
  - id: buttered-toast
    name: Buttered Toast
    icon: bread_slice
    flavour: Cut into triangles, as only one person ever did for you.
    type: food
    effects: [{do: health, amount: 2}]
  - id: visitors-grapes
    name: Visitor's Grapes
    icon: fruit_grapes
    flavour: There is always one more than you counted.
    type: food
    effects: [{do: health, amount: 1, who: here}]
  - id: machine-coffee
    name: Machine Coffee
    icon: coffee
    flavour: The cup dropped before you pressed anything.
    type: food
    effects: [{do: moves, amount: 2}, {do: dice, amount: 2}]
  - id: unlabelled-tin
    name: Unlabelled Tin
    icon: food_variant
    flavour: The date on the lid is your birthday.
    type: food
    effects:
      - do: roll
        options:
          - {effects: [{do: terror, amount: 1}, {do: health, amount: 1}]}
          - {effects: [{do: health, amount: 2}]}
          - {effects: [{do: health, amount: 3}]}
  - id: barley-sugar
    name: Barley Sugar
    icon: candy
    flavour: It tastes of the back seat, and of nearly being home.
    type: food
    effects: [{do: terror, amount: -2}, {do: dice, amount: 1}]
  - id: flask-of-broth
    name: Flask of Broth
    icon: bowl_mix
    flavour: Years of dust on the lid, and too hot to sip.
    type: food
    effects: [{do: health, amount: 3}, {do: dice, amount: -1}]
  - id: ward-chocolates
    name: Ward Chocolates
    icon: gift
    flavour: The card thanks the staff for trying.
    type: food
    effects: [{do: terror, amount: -2, who: here}]
  - id: crepe-bandage
    name: Crêpe Bandage
    icon: bandage
    flavour: It is already curled to the shape of your arm.
    type: medicine
    effects: [{do: health, amount: 2}, {do: terror, amount: -1}]
  - id: suture-kit
    name: Suture Kit
    icon: medical_bag
    flavour: The needle is threaded, and the first knot tied.
    type: medicine
    effects:
      - do: check
        amount: 2
        what: dexterity
        passed: [{do: health, amount: 4}]
        failed: [{do: health, amount: 2}, {do: terror, amount: 1}]
  - id: eye-drops
    name: Eye Drops
    icon: eyedropper
    flavour: Blink twice, and the room has more cupboards.
    type: medicine
    effects: [{do: unmark}, {do: dice, amount: 2}]
  - id: oxygen-mask
    name: Oxygen Mask
    icon: gas_cylinder
    flavour: The air in it smells of a garden just after rain.
    type: medicine
    effects: [{do: terror, amount: -3}, {do: health, amount: 1, when: [hurt]}]
  - id: sedative
    name: Sedative
    icon: needle
    flavour: The label says only 'There, there'.
    type: medicine
    forceable: true
    effects: [{do: terror, amount: -3}, {do: dice, amount: -3}]
  - id: stimulant
    name: Stimulant
    icon: heart_flash
    flavour: Your pulse sets off without you.
    type: medicine
    forceable: true
    effects: [{do: health, amount: 2}, {do: terror, amount: 2}]
  - id: ether
    name: Ether
    icon: bottle_tonic
    flavour: You count back to seven, and somebody else says six.
    type: medicine
    forceable: true
    effects: [{do: terror, amount: -2}, {do: place, what: start}]
  - id: truth-serum
    name: Truth Serum
    icon: test_tube
    flavour: It is such a relief to hear yourself say it.
    type: medicine
    forceable: true
    effects: [{do: terror, amount: -2}, {do: peek}, {do: drop}]
  - id: trial-capsule
    name: Trial Capsule
    icon: pill
    flavour: The list of side effects is a description of a room.
    type: medicine
    forceable: true
    effects: [{do: health, amount: 3}, {do: swap}]
