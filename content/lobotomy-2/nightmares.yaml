daily_nightmare:
  id: nightmare
  code: DN0
  name: The Daily Nightmare
  icon: weather_night
  blurb: A different night every time. Short Nightmares overlap, and each one that you see through gives back a Memory.
  victory: You wake, and it is all still there, the name and the street and the colour of the door. You say it over.
  defeat: You wake, and a nurse asks whether you slept well. You cannot think of any reason why not.
  nightmares: yes
  hunt: {end: battle}
  maps:
    - tiles:
        - {tile: cells, x: 0, y: 0}
        - {tile: baths, x: 1, y: 0, turn: 90}
        - {tile: ward, x: 0, y: 1}
        - {tile: yard, x: 1, y: 1, turn: 180}
      start: [cells.G]
      doors: [ward.E/yard.E]
      monsters: {sleepwalker: [ward.D], trooper: [yard.D]}
    - tiles:
        - {tile: theatre, x: 0, y: 0, turn: 180}
        - {tile: dayroom, x: 1, y: 0}
        - {tile: chapel, x: 2, y: 0, turn: 90}
        - {tile: boiler, x: 1, y: 1}
      start: [dayroom.D]
      doors: [dayroom.F/boiler.B]
      monsters: {sleepwalker: [chapel.E], rats: [boiler.D]}
    - tiles:
        - {tile: kitchen, x: 0, y: 0, turn: 270}
        - {tile: ward, x: 1, y: 0, turn: 90}
        - {tile: boiler, x: 0, y: 1, turn: 180}
        - {tile: chapel, x: 1, y: 1}
        - {tile: yard, x: 2, y: 1}
      start: [chapel.E]
      doors: [chapel.F/yard.D]
      monsters: {hellhound: [yard.E], sleepwalker: [ward.D]}
    - tiles:
        - {tile: baths, x: 0, y: 0}
        - {tile: yard, x: 1, y: 0}
        - {tile: theatre, x: 2, y: 0, turn: 270}
        - {tile: dayroom, x: 0, y: 1, turn: 90}
        - {tile: cells, x: 1, y: 1}
        - {tile: kitchen, x: 2, y: 1}
      start: [yard.G]
      walls: [baths.H/dayroom.D]
      monsters: {trooper: [cells.F]}
  events:
    '1': [{do: spawn, what: moth, at: [near]}]
    '2': [{do: test, attribute: wisdom, needs: 2, passed: [{do: gain, what: disorder}], failed: [{do: wound}]}]
    '3': [{do: move, who: monsters}]
    '4': [{do: blink, amount: 2}, {do: spawn, at: [near]}]
    '5': [{do: place, what: locker, at: [near]}, {do: spawn, what: sleepwalker, at: [here]}]
  chapters:
    - id: A
      title: The Same Night Again
      text: >-
        The trolley has been round, and the lights are down, and Harrow Vale has put its rooms back in the wrong
        order. Somewhere in here is everything that the treatment took.

        *Two Nightmares run at once,* each with two goals. When one reaches its second goal another may begin, up to
        three. See one through, and you gain a *Memory* and the Huntmaster goes back a step. Lose one, and he gains
        a step.

        *Win enough Memories, and you wake:* three, unless you chose otherwise. If his track runs out first, you
        must beat him, and death is final.

nightmares:
  - id: birthday
    code: DN1
    name: Many Happy Returns
    icon: cake_variant
    blurb: It is somebody's birthday. Everyone is looking at you.
    chapters:
      - id: A
        title: Candles
        text: >-
          There are candles burning here and there about the building, stuck straight into the floor, one for each
          year that you have been here. Only three. You had thought that it was more, or else a weekend.
          *Blow them out* before the singing gets to your name.
        effects: [{do: place, what: candle, at: [near, random, random]}, {do: card, what: ec1}]
      - id: B
        title: The Cake
        text: >-
          In the dark, someone wheels in a cake in the shape of Harrow Vale. There is a light on in one of the
          windows. The guests have had their sheets ironed, and they would all like a slice. *Carry the Cake back
          to where you started.*
        effects:
          - {do: place, what: cake, at: [far]}
          - {do: spawn, what: sleepwalker, amount: 2, at: ['token:cake']}
          - {do: card, what: ec2}
      - id: C
        title: A Wish
        text: >-
          You cut it, and there is a sixpence in your piece, and you remember: it is in April. There was always
          blossom on the cloth.
        effects: [{do: victory}]
      - id: D
        title: Dear Patient
        text: The song reaches the place where your name goes. There is a pause of two syllables, and it carries on.
        effects: [{do: defeat}]
    cards:
      - id: ec1
        name: One Breath Each
        icon: candle
        goal:
          kind: use
          what: candle
          action: Blow
          amount: 3
          rounds: 4
          done: [{do: chapter, what: B}]
          late: [{do: chapter, what: D}]
      - id: ec2
        name: Do Not Drop It
        icon: cake_variant
        goal:
          kind: carry
          what: cake
          at: start
          rounds: 4
          done: [{do: chapter, what: C}]
          late: [{do: chapter, what: D}]

  - id: visitor
    code: DN2
    name: Visiting Hour
    icon: account_clock
    blurb: Somebody has come all this way on two buses.
    chapters:
      - id: A
        title: Coats
        text: >-
          The visitors have been let in, and are standing about the building with their backs to you. All of them
          have the right coat. *Tap each ? on the shoulder until you find yours.* The others will not take it well.
        effects: [{do: place, what: letter, amount: 4, at: [random]}, {do: card, what: ec1}]
      - id: B
        title: Grapes
        text: >-
          It is her. She has brought grapes, and eaten most of them from nerves. She says that she will wait on the
          bench, and that she would so like to meet your friends. *Get three of you to the Bench* before the bell.
        effects: [{do: remove, what: letter}, {do: place, what: bench, at: [random]}, {do: card, what: ec2}]
      - id: C
        title: News
        text: >-
          Nobody can think of anything to say. She tells you who has had their front room done. It is the best
          twenty minutes that you have spent in years, and you keep every word.
        effects: [{do: victory}]
      - id: D
        title: Time, Please
        text: The bell goes. From a high window you watch one coat walk down the drive, stop, and walk on.
        effects: [{do: defeat}]
    cards:
      - id: ec1
        name: The Right Coat
        icon: account_question
        goal:
          kind: use
          what: letter
          find: yes
          action: Tap a shoulder
          rounds: 3
          wrong: [{do: spawn, what: sleepwalker, at: [here]}]
          done: [{do: chapter, what: B}]
          late: [{do: chapter, what: D}]
      - id: ec2
        name: Meet My Friends
        icon: seat
        goal:
          kind: reach
          at: token:bench
          amount: 3
          rounds: 3
          done: [{do: chapter, what: C}]
          late: [{do: chapter, what: D}]

  - id: rations
    code: DN3
    name: Short Commons
    icon: snowflake
    blurb: It has started to snow in the corridors.
    chapters:
      - id: A
        title: The Winter of '47
        text: >-
          That was the year when the road was shut for nine weeks, and the kitchen went on ringing the gong out of
          habit. Something from that winter is still waiting to be served. It will be slower with food inside it.
          *Carry the Bread to its Bowl.*
        effects:
          - {do: place, what: bowl, at: [near]}
          - {do: place, what: bread, amount: 2, at: [random]}
          - {do: card, what: ec1}
      - id: B
        title: More
        text: >-
          It comes in on all fours, with its antlers scraping the pipes, and eats the bread, and the bowl. Then it
          asks, in the voice of someone who had the bed next to yours, whether you are going to finish your arm.
          *Defeat the Wendigo* while it is heavy.
        effects:
          - {do: spawn, what: wendigo, at: ['token:bowl']}
          - {do: remove, what: bowl}
          - {do: card, what: ec2}
      - id: C
        title: Thaw
        text: >-
          It runs away between the floorboards. You remember now that you gave him half of yours, every day, for as
          long as it was any use. You had been thinking all this time that you hadn't.
        effects: [{do: victory}]
    cards:
      - id: ec1
        name: Lay the Table
        icon: bread_slice
        goal: {kind: carry, what: bread, amount: 2, at: 'token:bowl', done: [{do: chapter, what: B}]}
      - id: ec2
        name: Heavy with Bread
        icon: snowflake_melt
        abilities: [{whom: characters, when: [foe-boss], attack: {green: 1}}]
        goal: {kind: deed, deed: defeat, what: wendigo, done: [{do: chapter, what: C}]}

  - id: luggage
    code: DN4
    name: Left Luggage
    icon: bag_suitcase
    blurb: You packed for a fortnight.
    chapters:
      - id: A
        title: A Cloakroom Ticket
        text: >-
          There is a pink ticket under your tongue. You came here with a suitcase, you are nearly sure, and a man
          said that it would be quite safe. A long way off, an engine is getting up steam. *Search the lockers.*
        effects: [{do: place, what: locker, amount: 2, at: [random]}, {do: card, what: ec1}]
      - id: B
        title: The 4.50
        text: >-
          Here it is, with your initials on. The loudspeakers regret that the train now standing in the building
          will not be standing there long, and the railway police would like a word. *Carry the Suitcase to the
          Platform.*
        effects:
          - {do: place, what: suitcase}
          - {do: place, what: platform, at: [far]}
          - {do: spawn, what: trooper, amount: 2, at: ['token:platform']}
          - {do: card, what: ec2}
      - id: C
        title: Sent On Ahead
        text: >-
          There is no room for you, but the guard takes the case. As it goes you see the label, in your own
          handwriting, and read the whole address.
        effects: [{do: victory}]
      - id: D
        title: Unclaimed
        text: A whistle, and a wind full of smuts. Articles not collected become the property of the Governors.
        effects: [{do: defeat}]
    cards:
      - id: ec1
        name: Quite Safe
        icon: locker_multiple
        goal:
          kind: deed
          deed: search
          amount: 4
          rounds: 4
          done: [{do: chapter, what: B}]
          late: [{do: chapter, what: D}]
      - id: ec2
        name: Catch the Train
        icon: train
        goal:
          kind: carry
          what: suitcase
          at: token:platform
          rounds: 3
          done: [{do: chapter, what: C}]
          late: [{do: chapter, what: D}]

  - id: telephone
    code: DN5
    name: Trunk Call
    icon: phone_classic
    blurb: It has been ringing for some time.
    chapters:
      - id: A
        title: Ringing
        text: >-
          Patients are not allowed to use the telephone, but it is ringing in the particular way that means you.
          Each time that you lift it there is a click, and it starts again in another room. *Keep answering.*
        effects: [{do: place, what: telephone, at: [near]}, {do: card, what: ec1}]
      - id: B
        title: Go Ahead, Caller
        private: yes
        text: >-
          It is a child, up past bedtime, on a chair in a hall that you know. It is you. It wants to ask whether
          everything turns out all right. Then the pips go.

          Tell the others as much as you like. *Get to the Switchboard, and put the call back through.*
        effects:
          - {do: remove, what: telephone}
          - {do: place, what: switchboard, at: [random]}
          - {do: spawn, what: night-nurse, at: ['token:switchboard']}
          - {do: card, what: ec2}
      - id: C
        title: Connected
        text: >-
          You say that there are some difficult parts, but that you meet very good people. That seems to be
          acceptable. Before it rings off, you hear who is calling it up to bed.
        effects: [{do: victory}]
      - id: D
        title: Number Unobtainable
        text: The operator is sorry. That exchange was pulled down some years ago.
        effects: [{do: defeat}]
    cards:
      - id: ec1
        name: It Is for You
        icon: phone_ring
        goal:
          kind: use
          what: telephone
          action: Answer
          amount: 3
          rounds: 3
          each: [{do: place, what: telephone, at: [near]}]
          done: [{do: chapter, what: B}]
          late: [{do: chapter, what: D}]
      - id: ec2
        name: Trying to Connect You
        icon: phone_in_talk
        goal:
          kind: use
          what: switchboard
          action: Try the plugs
          attribute: wisdom
          keeps: yes
          amount: 12
          rounds: 4
          done: [{do: chapter, what: C}]
          late: [{do: chapter, what: D}]

  - id: doors
    code: DN6
    name: A Draught from Somewhere
    icon: door_open
    blurb: Somebody has left something open.
    chapters:
      - id: A
        title: Cut Grass
        text: >-
          There is a draught along the floor, and it smells of cut grass and creosote. One of the doors in this
          building is not one of this building's doors. *Open doors until you find where it is coming from.*
        effects: [{do: card, what: ec1}]
      - id: B
        title: Chalk
        text: >-
          It is coming from a door drawn on the wall in chalk, about three feet high. Whoever drew it was called in
          to tea before they did the handle. An Orderly is on his way with a wet cloth. *Finish the Chalk Door.*
        effects:
          - {do: place, what: chalk-door, at: [random]}
          - {do: spawn, what: orderly, at: ['token:chalk-door']}
          - {do: card, what: ec2}
      - id: C
        title: Ajar
        text: >-
          It opens four inches, on a garden with a roller in it. You are much too big to go through. You take turns
          to lie on the floor and look.
        effects: [{do: victory}]
      - id: D
        title: Wiped Down
        text: The draught stops. There is a clean patch on the wall, and a smell of carbolic.
        effects: [{do: defeat}]
    cards:
      - id: ec1
        name: Not That One
        icon: door_open
        goal:
          kind: deed
          deed: door
          amount: 5
          rounds: 3
          done: [{do: chapter, what: B}]
          late: [{do: chapter, what: D}]
      - id: ec2
        name: Draw the Handle
        icon: draw
        goal:
          kind: use
          what: chalk-door
          action: Draw
          attribute: imagination
          keeps: yes
          amount: 12
          rounds: 4
          done: [{do: chapter, what: C}]
          late: [{do: chapter, what: D}]

  - id: tea
    code: DN7
    name: Best Behaviour
    icon: tea
    blurb: You are invited. It would be unwise to have another engagement.
    chapters:
      - id: A
        title: Pretend Tea
        text: >-
          The dolls from the confiscation cupboard are At Home. They have set out three tiny cups, with nothing in
          them, and it is scalding. *Drink each Teacup,* and be convincing.
        effects: [{do: place, what: teacup, amount: 3, at: [random]}, {do: card, what: ec1}]
      - id: B
        title: Must You Go?
        text: >-
          You say that it has been lovely. Two china heads turn all the way round. Nobody has ever left before, and
          they had been counting on you for the next sixty years. Whatever you say now, you will have to *break
          both Dolls.*
        effects:
          - do: choose
            options:
              - {label: Pocket the spoons, effects: [{do: gain, what: junk, amount: 2}]}
              - {label: Upset the table, effects: [{do: gain, who: characters, what: insanity}]}
          - {do: spawn, what: doll, amount: 2, at: [near]}
          - {do: card, what: ec2}
      - id: C
        title: Sawdust
        text: >-
          Inside the second one is a curl of paper, put there for safety by somebody aged six. It is a list of
          people to be allowed in the den. You had a sister.
        effects: [{do: victory}]
    cards:
      - id: ec1
        name: Little Finger Out
        icon: tea
        goal:
          kind: use
          what: teacup
          action: Sip
          attribute: imagination
          needs: 2
          amount: 3
          failed: [{do: wound}]
          done: [{do: chapter, what: B}]
      - id: ec2
        name: Make Your Excuses
        icon: human_female_girl
        goal: {kind: deed, deed: defeat, what: doll, amount: 2, done: [{do: chapter, what: C}]}

  - id: moths
    code: DN8
    name: Night Light
    icon: lamp
    blurb: You were never afraid of the dark, only of what it was for.
    chapters:
      - id: A
        title: Something in the Wardrobe
        text: >-
          Something has been at your past, and it is all over little holes. You can hear them in the walls, soft and
          full. They will only come out for a light. *Mend two of the Lamps,* with whatever junk you can find.
        effects: [{do: place, what: lamp, at: [near, random, random]}, {do: card, what: ec1}]
      - id: B
        title: Wings
        text: >-
          They are as big as nightgowns, and patterned with things that they have eaten: a pier, a wallpaper, half of
          a face. They bump against the light, and it all comes off them like flour. *Last until they are bare.*
          The brightest minds will draw them.
        effects: [{do: spawn, what: moth, amount: 2, at: [near]}, {do: card, what: ec2}]
      - id: C
        title: Dust
        text: >-
          You sweep it up with the side of your hand. It is not in the right order, and the pier is now in the
          bedroom, but you have the other half of the face.
        effects: [{do: victory}]
      - id: D
        title: Holes
        text: The rustling dies down, contentedly. You were just thinking of something. It will come back to you.
        effects: [{do: defeat}]
    cards:
      - id: ec1
        name: Trim the Wicks
        icon: lamp
        goal:
          kind: use
          what: lamp
          action: Fit a wick
          cost: {ap: 1, junk: 1}
          amount: 2
          rounds: 4
          done: [{do: chapter, what: B}]
          late: [{do: chapter, what: D}]
      - id: ec2
        name: Keep Still
        icon: butterfly
        abilities: [{whom: characters, on: turn-end, when: [manic], effects: [{do: wound}]}]
        goal: {kind: survive, rounds: 3, done: [{do: chapter, what: C}]}

  - id: handicrafts
    code: DN9
    name: Occupational Therapy
    icon: basket
    blurb: Idle hands are noted.
    chapters:
      - id: A
        title: Unravelled
        text: >-
          Someone has caught a thread of you on a nail, and you have been walking about for years without noticing.
          That would account for a good deal. It lies in three heaps, in three rooms. *Wind up the Wool.*
        effects: [{do: place, what: wool, at: [near, near, random]}, {do: card, what: ec1}]
      - id: B
        title: The Sale of Work
        text: >-
          A lady from the Governors claps her hands. Everyone is to make something for the Sale of Work, and those
          who have nothing to show will be put on the stall themselves. *Buy card upgrades* with junk. Loot, if you
          are short.
        effects: [{do: spawn, what: cultist, at: [near]}, {do: card, what: ec2}]
      - id: C
        title: Highly Commended
        text: >-
          Halfway through, your hands go on without you, quick and sure, and finish with a knot that nobody here
          taught them. You used to be good at something.
        effects: [{do: victory}]
      - id: D
        title: Remnants
        text: You are priced at fourpence, and at five o'clock reduced.
        effects: [{do: defeat}]
    cards:
      - id: ec1
        name: Wind Yourself In
        icon: sheep
        goal:
          kind: use
          what: wool
          action: Wind a ball
          attribute: dexterity
          needs: 1
          amount: 3
          rounds: 3
          done: [{do: chapter, what: B}]
          late: [{do: chapter, what: D}]
      - id: ec2
        name: Something to Show
        icon: hammer_wrench
        goal:
          kind: deed
          deed: upgrade
          amount: 3
          rounds: 3
          done: [{do: chapter, what: C}]
          late: [{do: chapter, what: D}]

  - id: drill
    code: DN10
    name: Fire Drill
    icon: fire_alert
    blurb: Walk, do not run.
    chapters:
      - id: A
        title: This Is Only a Practice
        text: >-
          The alarm is going. A voice explains that this is only a practice, and that the smoke is practice smoke.
          Leave your belongings, and any parts of yourself that you cannot carry. *Get everyone to the Muster
          Point.*
        effects: [{do: place, what: muster, at: [random]}, {do: card, what: ec1}]
      - id: B
        title: Two Over
        text: >-
          You number off, and it comes to two more than there are of you. You try again from the other end. Two
          large, sooty men have joined the line, and are smouldering, and looking straight ahead. *Defeat the
          Stokers* before the practice gets any better.
        effects:
          - {do: spawn, what: stoker, amount: 2, at: [near]}
          - {do: remove, what: muster}
          - {do: card, what: ec2}
      - id: C
        title: All Present
        text: >-
          This time it comes out right. You remember being carried down some stairs in an eiderdown, and set on a
          wall, and counted, and how glad somebody was about the total.
        effects: [{do: victory}]
      - id: D
        title: Unsatisfactory
        text: A man with a stopwatch says that you would all have been dead, and he is afraid that it must count.
        effects: [{do: inflict, who: characters, what: fire}, {do: defeat}]
    cards:
      - id: ec1
        name: In an Orderly Manner
        icon: exit_run
        goal:
          kind: reach
          at: token:muster
          everyone: yes
          rounds: 4
          done: [{do: chapter, what: B}]
          late: [{do: chapter, what: D}]
      - id: ec2
        name: Number Off
        icon: counter
        goal:
          kind: deed
          deed: defeat
          what: stoker
          amount: 2
          rounds: 3
          done: [{do: chapter, what: C}]
          late: [{do: chapter, what: D}]

  - id: donors
    code: DN11
    name: The Bed by the Door
    icon: iv_bag
    blurb: They have put the screens round somebody.
    chapters:
      - id: A
        title: Volunteers
        text: >-
          Behind the screens somebody is getting fainter. You can already read the chart through them. The doctors
          have agreed that it is very interesting, and gone to lunch. *Give blood at the Drip.* It will hurt a
          little, and there is no biscuit.
        effects: [{do: place, what: drip, at: [random]}, {do: card, what: ec1}]
      - id: B
        title: Two Pints
        text: >-
          It is a better colour than you had been led to expect. But the bed has been moved, as they always are near
          the end, and the Night Nurse does not care for amateurs. *Carry the Blood to the Cot.*
        effects:
          - {do: place, what: blood, amount: 2, at: ['token:drip']}
          - {do: place, what: cot, at: [random]}
          - {do: spawn, what: night-nurse, at: ['token:cot']}
          - {do: remove, what: drip}
          - {do: card, what: ec2}
      - id: C
        title: Sitting Up
        text: >-
          The outline fills in, from the feet. It is you, on the day that you arrived, with your hair nicely done.
          You tell them which of the night staff is kind, and they tell you what you were humming.
        effects: [{do: heal, who: characters}, {do: victory}]
      - id: D
        title: Stripped
        text: The screens have been folded away. The mattress is rolled, and somebody has opened a window.
        effects: [{do: defeat}]
    cards:
      - id: ec1
        name: Roll Up Your Sleeve
        icon: iv_bag
        goal:
          kind: use
          what: drip
          action: Give blood
          cost: {ap: 1, wounds: 1}
          keeps: yes
          amount: 6
          rounds: 4
          done: [{do: chapter, what: B}]
          late: [{do: chapter, what: D}]
      - id: ec2
        name: Do Not Shake
        icon: blood_bag
        goal:
          kind: carry
          what: blood
          amount: 2
          at: token:cot
          rounds: 4
          done: [{do: chapter, what: C}]
          late: [{do: chapter, what: D}]

  - id: ball
    code: DN12
    name: The Patients' Ball
    icon: dance_ballroom
    blurb: Once a year, the staff and the patients change partners.
    chapters:
      - id: A
        title: Take Your Partners
        text: >-
          Paper chains have grown across the ceilings. A waltz is coming up through the floor, a little too slowly,
          and whoever sits it out will be asked why. *Keep moving:* every space that any of you enters counts.
        effects: [{do: card, what: ec1}]
      - id: B
        title: The Last Waltz
        text: >-
          The record has stuck, one bar from the end, and nobody may stop until it finishes. Some of the couples have
          been going round since the Coronation, and are worn through at the feet. *Lift the needle of the
          Gramophone.* It takes a steady hand.
        effects:
          - {do: place, what: gramophone, at: [far]}
          - {do: spawn, what: sleepwalker, amount: 2, at: ['token:gramophone']}
          - {do: card, what: ec2}
      - id: C
        title: The Last Bar
        text: >-
          You know how it ends, so you hum it. There was a drill hall, and rain on the roof, and someone who trod on
          your foot and then married you.
        effects: [{do: victory}]
      - id: D
        title: Wallflowers
        text: The band packs up. Your dance card is full, in a doctor's handwriting, well into next year.
        effects: [{do: defeat}]
    cards:
      - id: ec1
        name: One, Two, Three
        icon: shoe_ballet
        goal:
          kind: deed
          deed: enter
          amount: 24
          rounds: 3
          done: [{do: chapter, what: B}]
          late: [{do: chapter, what: D}]
      - id: ec2
        name: Stuck in the Groove
        icon: album
        goal:
          kind: use
          what: gramophone
          action: Lift the needle
          attribute: dexterity
          needs: 3
          rounds: 4
          failed: [{do: inflict, what: frost}]
          done: [{do: chapter, what: C}]
          late: [{do: chapter, what: D}]
