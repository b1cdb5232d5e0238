# What the story remembers, and where it tells:
#   S1  counted (S2), pell (S2, S3, S4), matron (S2, S3), named or nameless (S3, S4)
#   S2  winnie (S3, S4), drained (S3), bested (S4)
#   S3  dark, silent, fed and ablaze (S4)
campaign:
  - id: hundred
    code: S1
    name: A Count of a Hundred
    icon: file_search
    blurb: Nobody leaves Harrow Vale without their file. Find yours before he stops counting.
    victory: The stairs go down much further than the building does. You have a start on him, of a kind.
    defeat: He finds you behind the curtains, and is good enough to pretend that it was difficult.
    pool: [hellhound, trooper, sleepwalker, rats, orderly, night-nurse, doll, cultist, moth]
    maps:
      - tiles:
          - {tile: kitchen, x: 0, y: 0}
          - {tile: dayroom, x: 1, y: 0}
          - {tile: chapel, x: 2, y: 0, turn: 90}
          - {tile: ward, x: 0, y: 1, hidden: yes}
          - {tile: cells, x: 1, y: 1, turn: 270, hidden: yes}
        start: [dayroom.F]
        walls: [dayroom.F/cells.G]
        doors: [kitchen.D/dayroom.D, dayroom.E/chapel.E, kitchen.F/ward.B, ward.E/cells.C]
        monsters: {sleepwalker: [dayroom.B, kitchen.D, chapel.E]}
    events:
      '1': [{do: spawn, what: rats, at: [here]}]
      '2': [{do: test, attribute: wisdom, needs: 2, passed: [{do: gain, what: insanity}], failed: [{do: delay}]}]
      '3': [{do: spawn, what: orderly, at: [near]}]
      '4': [{do: move, who: monsters}]
      '5': [{do: place, what: locker, at: [near]}, {do: spawn, what: doll, at: [near]}]
    chapters:
      - id: A
        title: One, Two, Three
        text: >-
          The carpeted corridor turns left four times and delivers you to the Front Lobby. The front door has been
          papered over. From every loudspeaker comes a pleasant voice, counting.

          Nobody has ever left Harrow Vale without their file, not even by dying, and tonight the files have got
          out. They lie in drifts through the Day Room and the Chapel. *Go through the ? tokens until you find
          yours,* before he reaches a hundred.

          Also, somebody is knocking on the inside of the Pantry. He has been at it so long that he has a tune.
          *Let him out,* if you can spare the hands.
        effects:
          - do: place
            what: number
            at: [dayroom.A, dayroom.C, dayroom.G, chapel.A, chapel.C, chapel.G, chapel.H]
          - {do: place, what: padlock, at: [kitchen.G]}
          - {do: card, what: ec1}
          - {do: card, what: ec2}
          - {do: card, what: rc1}
      - id: B
        title: The Last Page
        private: yes
        text: >-
          Here they all are, tied up in one pink ribbon. Yours is on top, so you look.

          It is mostly about someone you would have liked. The last page is dated tomorrow. It is not a doctor's
          form but a leaf from a game book, ruled for pheasant, hare and Various, and under Various are all your
          names, with the order in which you are taken.

          The others are asking what it says.
        effects:
          - do: choose
            options:
              - {label: Read it out, effects: [{do: gain, who: characters, what: insanity, amount: 2}]}
              - {label: Say that it is only your weight, effects: [{do: card, what: rc2}]}
          - {do: chapter, what: D}
      - id: C
        title: Ninety-Nine
        text: >-
          “A hundred,” say the loudspeakers. “Coming.” There is the sound of a man putting down a cup.

          The papers rise off the floor and put themselves in order, and keep on until they have shoulders. The
          Archivist has had your files under his arm the whole time. He has never lent anything to anyone.
          *Take them from him.*
        effects:
          - {do: remember, what: counted}
          - {do: remove, what: number}
          - {do: discard, what: rc1}
          - {do: spawn, what: archivist, at: [near]}
          - {do: card, what: ec3}
      - id: D
        title: Overdue
        text: >-
          The counting stops at eighty-one, with a small, approving laugh: *he gains a step.* In the Records Office a
          drawer slides out to its full length, which is about eleven feet, and the Archivist climbs out of it with
          his date stamp.

          He can smell a file anywhere in the building, except beside a fire. *Pick up the Files and carry them to
          the Kitchen.* You need not fight him, but he will not stop asking.
        effects:
          - {do: remove, what: number}
          - {do: discard, what: rc1}
          - {do: hunt}
          - {do: place, what: files}
          - {do: spawn, what: archivist, at: [dayroom.G]}
          - {do: card, what: ec4}
      - id: E
        title: Mr Pell
        text: >-
          A small man in a porter's waistcoat steps out from among the tapioca. His name is Pell. He came in 1926
          to deliver a trunk, and there was some confusion over who had signed for what.

          He bears no grudge. He has oiled every hinge in Harrow Vale, and they remember it. *Mr Pell comes with
          you:* any of you can use his card.
        effects: [{do: remember, what: pell}, {do: card, what: rc3}]
      - id: F
        title: The Tune Stops
        text: >-
          The knocking in the Pantry gets to the end of its verse, waits a little for applause, and does not begin
          another. Something else comes out, under the door. *Press on.*
        effects: [{do: remove, what: padlock}, {do: spawn, what: rats, at: [kitchen.G]}]
      - id: G
        title: The Stove
        text: >-
          The stove is lit, and its little door is open. In your arms is everything that Harrow Vale has ever said
          about you. It is also the only proof that you were born.

          *Burn the files,* and nothing that hunts by the register will find you easily, least of all the
          Archivist. *Keep them,* and you will have your own names to hold on to, and the addresses of people who
          once knew them.
        effects:
          - do: choose
            options:
              - label: Burn the files
                effects:
                  - {do: remember, what: nameless}
                  - {do: wound, who: bosses, amount: 6}
                  - {do: card, what: rc4}
              - {label: Keep the files, effects: [{do: remember, what: named}, {do: card, what: rc5}]}
          - {do: chapter, what: H}
      - id: H
        title: Out of Bed
        text: >-
          A door opens off the Back Passage, where there used to be a calendar. Beyond it is the Long Ward, and
          down the ward comes a sound of starch. The key to the back stairs hangs from the Matron's belt, beside her
          watch.

          She hangs it on its nail once every bed is full. *Get everyone into the East Ward* and lie still, and she
          may go by. Or stay on your feet, for the first time in years, and *tell her no.*
        effects:
          - do: choose
            options:
              - {label: Get into bed, sounds: rest, effects: [{do: tile, what: ward}, {do: card, what: ec5}]}
              - {label: Tell her no, sounds: fight, effects: [{do: tile, what: ward}, {do: chapter, what: J}]}
      - id: I
        title: Good as Gold
        text: >-
          You pull up the blankets and do your best impression of people who are getting better. The torch rests on
          each face in turn. *Each of you tests Imagination:* on 3 or more you really do get some rest, and on 0 or
          1 she finds you awake, and has something for that.

          She hangs up the key and goes to write her report. She will be on duty all night.
        effects:
          - {do: remember, what: matron}
          - do: test
            who: characters
            attribute: imagination
            bands:
              - {most: 1, effects: [{do: wound}, {do: inflict, what: stun}]}
              - {least: 3, effects: [{do: heal, amount: 3}]}
          - {do: chapter, what: K}
      - id: J
        title: Matron
        text: >-
          “I see,” says the Matron, and looks at her watch. It has no hands, only the word NOW.

          Nobody has been out of bed on her ward since the Abdication. All down the room the sheets sit up to
          watch. *Defeat her, and take the key.* She is harder to hurt in company, and the bedpans are to hand.
        effects:
          - {do: spawn, what: matron, at: [ward.B]}
          - {do: card, what: ec6}
          - {do: card, what: rc6}
      - id: K
        title: The Back Stairs
        text: >-
          The key is as long as your hand, and labelled STAFF. Past the East Ward lies the Isolation Wing, which is
          not where you left it. Your own cell has been made up for someone new.

          At the far end is the Stairwell, behind a gate that has been painted shut every spring for forty years.
          *Get there and work the key round.*
        effects:
          - {do: discard, what: rc6}
          - {do: tile, what: cells}
          - {do: place, what: lock, at: [cells.J]}
          - {do: spawn, what: trooper, at: [cells.F, cells.G]}
          - {do: spawn, what: orderly, at: [cells.G, cells.J]}
          - {do: card, what: ec7}
      - id: L
        title: First Blood to You
        text: >-
          The paint cracks, the gate folds back, and you are through. When you turn to shut it there is a man at the
          far end of the gallery in a red coat, drawing on his gloves one finger at a time.

          He does not hurry. He touches his hat. “Mind the fourth step,” he calls. “It isn't there.”
        effects: [{do: victory}]
    cards:
      - id: ec1
        name: Your Files
        icon: file_search
        goal:
          kind: use
          what: number
          find: yes
          action: Sift the papers
          attribute: imagination
          needs: 2
          rounds: 2
          wrong: [{do: gain, what: insanity}]
          done: [{do: chapter, what: B}]
          late: [{do: chapter, what: C}]
      - id: ec2
        name: Knocking in the Pantry
        icon: account_lock
        flavour: You can leave without him.
        goal:
          kind: use
          optional: yes
          what: padlock
          action: Break the hasp
          attribute: strength
          keeps: yes
          amount: 4
          rounds: 4
          done: [{do: remove, what: padlock}, {do: chapter, what: E}]
          late: [{do: chapter, what: F}]
      - id: ec3
        name: Not for Loan
        icon: archive_lock
        goal: {kind: deed, deed: defeat, what: archivist, done: [{do: place, what: files}, {do: card, what: ec4}]}
      - id: ec4
        name: Somewhere Warm
        icon: stove
        goal: {kind: carry, what: files, at: kitchen.C, done: [{do: chapter, what: G}]}
      - id: ec5
        name: Heads on Pillows
        icon: bed
        goal:
          kind: reach
          at: ward.E
          everyone: yes
          rounds: 3
          done: [{do: chapter, what: I}]
          late: [{do: chapter, what: J}]
      - id: ec6
        name: The Key on Her Belt
        icon: key_variant
        goal: {kind: deed, deed: defeat, what: matron, done: [{do: chapter, what: K}]}
      - id: ec7
        name: Forty Coats of Paint
        icon: gate
        goal:
          kind: use
          what: lock
          action: Work the key
          attribute: dexterity
          keeps: yes
          amount: 5
          per_character: yes
          done: [{do: chapter, what: L}]
      - id: rc1
        name: A Sporting Start
        icon: timer_outline
        flavour: Thirty-one. Thirty-two.
        abilities: [{whom: characters, stats: {mp: 1}}]
      - id: rc2
        name: Forewarned
        icon: book_lock
        flavour: One of you keeps shouting “Duck!” a moment early.
        abilities: [{whom: characters, when: [bloodied], defence: {blue: 1}}]
      - id: rc3
        name: Mr Pell
        icon: account_tie
        flavour: After you.
        abilities:
          - {whom: characters, type: active, once: yes, cost: {insanity: 1}, effects: [{do: open}, {do: move}]}
      - id: rc4
        name: Nobody in Particular
        icon: incognito
        abilities:
          - {whom: characters, type: active, once: yes, cost: {insanity: 2}, effects: [{do: move, stealth: yes}]}
      - id: rc5
        name: Next of Kin
        icon: card_account_details
        abilities: [{whom: characters, type: active, once: yes, cost: {insanity: 2}, effects: [{do: heal, amount: 2}]}]
      - id: rc6
        name: Ward Mutiny
        icon: pot
        flavour: Enamel, and surprisingly well balanced.
        abilities: [{whom: characters, when: [foe-boss], attack: {green: 1}}]

  - id: water
    code: S2
    name: The Water Cure
    icon: waves
    blurb: One patient has been over the wall before. She is on the table, and he is strolling up behind you.
    victory: You land in a month of sheets. Far overhead, someone considerately shuts the hatch.
    defeat: The list is running a little late, but they manage to fit all of you in.
    pool: [hellhound, trooper, sleepwalker, rats, orderly, night-nurse, moth, doll, cultist]
    hunt:
      end: battle
      route: [cells.C, cells.F, cells.G, cells.J, theatre.D, theatre.C, theatre.G, theatre.E, baths.E, baths.D,
              baths.H, ward.G]
      won: [{do: chapter, what: L}]
    maps:
      - tiles:
          - {tile: cells, x: 0, y: 0, turn: 270}
          - {tile: theatre, x: 1, y: 0}
          - {tile: baths, x: 2, y: 0, hidden: yes}
          - {tile: ward, x: 2, y: 1, turn: 180, hidden: yes}
        start: [cells.F]
        doors: [cells.J/theatre.D, theatre.E/baths.E, baths.H/ward.G]
        monsters: {orderly: [theatre.C, theatre.F], sleepwalker: [theatre.G]}
    events:
      '1': [{do: spawn, what: night-nurse, at: [near]}]
      '2': [{do: test, attribute: dexterity, needs: 2, failed: [{do: wound}, {do: inflict, what: frost}]}]
      '3': [{do: spawn, what: hellhound, at: [near]}]
      '4': [{do: gain, what: med}, {do: inflict, what: stun}]
      '5': [{do: heal, who: bosses, amount: 2}, {do: move, who: bosses}]
    chapters:
      - id: A
        title: The Four O'Clock List
        text: >-
          Only one patient ever got out of Harrow Vale. Winnie Tarn went over the wall in 1938, reached the bus stop,
          and came back for her hat. She is the only map there is, and according to the blackboard in the
          gallery she is to be made comfortable at four.

          It is six minutes to. *Get into the Operating Theatre and undo her straps.*

          Behind you, a man in a red coat has begun to stroll. *His figure follows you across the map.* He will not
          lift a finger until his track runs out, and then it is to the death.
        effects:
          - {do: place, what: straps, at: [theatre.C]}
          - {do: card, what: ec1}
          - {do: card, what: rc1, given: counted}
          - {do: card, what: rc2, given: pell}
          - {do: spawn, what: night-nurse, at: [theatre.B], given: matron}
      - id: B
        title: Winnie
        text: >-
          The last buckle gives. She is about seventy, the size of a jockey, and wearing the hat.

          “You'll be the escape,” she says. “I had you down for Tuesday.” Her legs have been put to sleep ahead of
          the rest of her, so she will have to be carried, but she has a bag of barley sugar and a good many
          opinions. *Winnie is with you.*
        effects: [{do: remember, what: winnie}, {do: card, what: rc3}, {do: chapter, what: D}]
      - id: C
        title: Count Backwards
        text: >-
          The clock strikes, and the mask comes down on its own rubber neck. By the time you have torn it away the
          room is sweet with ether, and so is she.

          The straps fall open, having no more to do. “Linen chute,” says Winnie, from a long way down. “Past the
          baths.” Then she begins to snore. *The fumes cling to you all* until she can be woken.
        effects: [{do: card, what: rc4}, {do: chapter, what: D}]
      - id: D
        title: Scrubbed Up
        text: >-
          In the Scrub Room a tap is turned off with an elbow. The Surgeon backs through the door with his hands
          held up, like a man surrendering, and finds his table empty. He is not angry. He will simply take whoever
          is nearest to ready.

          The way out lies through Hydrotherapy. *Pick up the Stretcher and carry it to the Plunge Bath.* You can
          try to outrun him, but his bag is full of useful things.
        effects:
          - {do: remove, what: straps}
          - {do: tile, what: baths}
          - {do: place, what: stretcher, at: [theatre.C]}
          - {do: spawn, what: surgeon, at: [theatre.A]}
          - {do: card, what: ec2}
          - {do: card, what: ec3}
      - id: E
        title: Continuous Baths
        text: >-
          The water will put the dogs off your scent. It is also over the only way on, and there is a man at the
          bottom of it, in a canvas hammock, looking up. His chart says *Review in a fortnight,* and is dated 1931.

          He points, without much hope, towards the valves. *Let the water out,* and it will cost you time that you
          do not have. Or *wade across,* over him, and hope that he is past minding.
        effects:
          - do: choose
            options:
              - label: Let the water out
                sounds: slow
                effects: [{do: place, what: valve, at: [baths.A, baths.C, baths.G]}, {do: card, what: ec4}]
              - {label: Wade across, effects: [{do: chapter, what: G}]}
          - {do: discard, what: rc1}
          - {do: cure, who: characters, what: fire}
      - id: F
        title: Discharged
        text: >-
          The bath empties with a noise like a long, long sentence finally getting to its verb. The man sits on the
          tiles and looks at his fingertips. Someone finds him a towel.

          “Is it a fortnight?” he asks. You tell him that it is. He thanks you, says that he will be in the pipes if
          he is wanted, and goes after the water. You feel better than you have all night.
        effects: [{do: remember, what: drained}, {do: heal, who: characters, amount: 3}, {do: chapter, what: H}]
      - id: G
        title: He Minds
        text: >-
          The whole bath stands up. Somewhere in the middle of it is the Drowned Man, and he has taken hold of the
          foot of the stretcher, not cruelly, but as one takes hold of a passing boat.

          You will hardly hurt him faster than he closes over. *Haul the Stretcher free,* and then keep well clear:
          he drags in anyone in the next space.
        effects:
          - {do: remove, what: valve}
          - {do: place, what: stretcher, at: [baths.D]}
          - {do: spawn, what: drowned-man, at: [baths.D]}
          - {do: card, what: ec5}
      - id: H
        title: The Dry Side
        text: >-
          Beyond the Drying Hall is a ward where all the beds are on the ceiling, neatly made. You decide not to
          bring it up, in case it is only you.

          *Carry the Stretcher from the Plunge Bath to the Linen Store,* where the chute is. If Winnie is still
          under, there are *smelling salts in the Dispensary.* Asleep, she will be no help to you after tonight.
        effects:
          - {do: tile, what: ward}
          - {do: remove, what: stretcher}
          - {do: place, what: stretcher, at: [baths.D]}
          - {do: spawn, what: orderly, at: [ward.D, ward.A]}
          - {do: spawn, what: night-nurse, at: [ward.G]}
          - {do: card, what: ec6}
          - {do: place, what: salts, at: [ward.H], unless: winnie}
          - {do: card, what: ec7, unless: winnie}
      - id: I
        title: Sal Volatile
        text: >-
          Winnie sits bolt upright and feels for her hat. “I was at the bus stop,” she says. “It was just coming.”

          She looks at you all for some time, and decides to forgive it. Then she hands round the barley sugar.
          *Your heads clear, and Winnie is with you.*
        effects: [{do: remember, what: winnie}, {do: discard, what: rc4}, {do: card, what: rc3}]
      - id: J
        title: Soiled Linen Only
        text: >-
          The hatch is two feet square and breathes warm soap. The stretcher will go, if it is tilted, and if
          someone is at each corner.

          Wet footprints are crossing the ward behind you, and so are some dry ones, in very good boots. *Get three
          of you into the Linen Store,* and the rest can dive in after, though *he gains two steps* while you
          tilt it. Or *turn and face him,* to the death. Nobody ever has, and he would carry the mark of it to the end.
        effects:
          - do: choose
            options:
              - label: Take the chute
                effects:
                  - {do: spawn, what: hellhound, amount: 2, at: [ward.G]}
                  - {do: card, what: ec8}
                  - {do: hunt, amount: 2}
              - label: Turn and face him
                sounds: fight
                effects: [{do: battle}, {do: heal, who: characters, amount: 2}, {do: card, what: ec9}]
      - id: K
        title: Down
        text: >-
          You go down in a heap, in the dark, round three bends. On the way you pass a small lit window, and in it a
          family is having breakfast, and one of the chairs is yours.

          It is gone before you can knock.
        effects: [{do: victory}]
      - id: L
        title: Touché
        text: >-
          The Huntmaster goes down on one knee, and examines the front of his coat with real delight. It is hard to
          tell, with that colour.

          “Do you know, that has never happened,” he says. “Take the lady, and take the chute. I shall go and change,
          and then we must do this properly.” Those of you who were dead are helped to their feet.
        effects: [{do: remember, what: bested}, {do: victory}]
    cards:
      - id: ec1
        name: Six Minutes to Four
        icon: clock_alert
        goal:
          kind: use
          what: straps
          action: Undo a buckle
          attribute: dexterity
          keeps: yes
          amount: 15
          rounds: 2
          done: [{do: chapter, what: B}]
          late: [{do: chapter, what: C}]
      - id: ec2
        name: Mind Her Hat
        icon: hat_fedora
        goal: {kind: carry, what: stretcher, at: baths.D, done: [{do: chapter, what: E}]}
      - id: ec3
        name: Struck Off
        icon: medical_bag
        flavour: You need not. But there is equipment in his bag for each of you.
        goal:
          kind: deed
          deed: defeat
          what: surgeon
          optional: yes
          done: [{do: gain, who: characters, what: equipment}]
      - id: ec4
        name: Pull the Plug
        icon: valve
        goal:
          kind: use
          what: valve
          action: Turn the wheel
          attribute: strength
          needs: 1
          amount: 3
          rounds: 3
          failed: [{do: wound}]
          done: [{do: chapter, what: F}]
          late: [{do: chapter, what: G}]
      - id: ec5
        name: Tug of War
        icon: hand_back_right
        goal:
          kind: use
          what: stretcher
          action: Haul
          attribute: strength
          keeps: yes
          amount: 22
          done: [{do: chapter, what: H}]
      - id: ec6
        name: To the Chute
        icon: tray_arrow_down
        goal: {kind: carry, what: stretcher, at: ward.A, done: [{do: chapter, what: J}]}
      - id: ec7
        name: Wake Winnie
        icon: bottle_tonic
        flavour: You can leave without.
        goal: {kind: use, what: salts, optional: yes, action: Draw the cork, done: [{do: chapter, what: I}]}
      - id: ec8
        name: All Aboard
        icon: account_group
        goal: {kind: reach, at: ward.A, amount: 3, done: [{do: chapter, what: K}]}
      - id: ec9
        name: The Worm Turns
        icon: bugle
        goal: {kind: deed, deed: defeat, what: huntmaster}
      - id: rc1
        name: They Have Your Scent
        icon: dog_side
        flavour: You let him finish counting. Only water will shake them off.
        abilities: [{whom: basic, stats: {movement: 1}}]
      - id: rc2
        name: Mr Pell Takes an End
        icon: account_tie
        flavour: He has carried heavier, and it complained more.
        abilities:
          - {whom: characters, type: active, once: yes, cost: {insanity: 1}, effects: [{do: open}, {do: move}]}
      - id: rc3
        name: Barley Sugar
        icon: candy
        flavour: Suck it, says Winnie. Don't crunch.
        abilities: [{whom: characters, on: turn-start, when: [bloodied], effects: [{do: heal}]}]
      - id: rc4
        name: Ether
        icon: weather_fog
        flavour: Ninety-nine, ninety-eight, ninety.
        abilities: [{whom: characters, on: turn-end, when: [manic], effects: [{do: lose, what: insanity}]}]

  - id: works
    code: S3
    name: The Works
    icon: wrench
    blurb: Three things catch runners. The lights, the bell and the dogs are all worked from down here.
    victory: The ramp smells of wet leaves. It is the first thing tonight that has smelled of outside.
    defeat: Your shoes are added to the pile. They are good shoes, and somebody ties them in pairs.
    pool: [hellhound, trooper, sleepwalker, rats, orderly, stoker, cultist]
    maps:
      - tiles:
          - {tile: boiler, x: 0, y: 0}
          - {tile: kitchen, x: 1, y: 0}
          - {tile: chapel, x: 2, y: 0, turn: 270}
          - {tile: theatre, x: 0, y: 1, turn: 180, hidden: yes}
        start: [kitchen.E]
        breaches: [kitchen.B/chapel.C]
        doors: [kitchen.D/chapel.B, boiler.G/theatre.G]
        monsters: {stoker: [boiler.D], cultist: [chapel.E], hellhound: [boiler.A]}
    events:
      '1': [{do: spawn, what: stoker, at: [boiler.E]}]
      '2': [{do: attack, bonus: {green: 2, bolt: {keywords: [fire]}}}]
      '3': [{do: spawn, what: rats, at: [near]}]
      '4':
        - do: test
          attribute: imagination
          bands:
            - {most: 0, effects: [{do: wound}]}
            - {least: 1, most: 2, effects: [{do: gain, what: junk}]}
            - {least: 3, effects: [{do: gain, what: equipment}]}
      '5': [{do: spawn, what: trooper, at: [near], unless: silent}, {do: spawn, what: hellhound, unless: fed}]
    chapters:
      - id: A
        title: Three Things
        text: >-
          The chute ends in the Laundry. On the wall, in indelible pencil, is a list headed WHY I WAS CAUGHT, and
          signed W. Tarn, 1938. *One, the lights. Two, the bell. Three, the dogs.* Four is just the word “hat”.

          *Wreck the Generator* in the Basement. *Muffle the Bell* in the Chapel's tower. *Carry the Meat* from the
          Cold Store, where it is kept beside the sleeping draught, to the Coal Hole, which gives on the kennels.

          Take them *in any order.* What is undone when the morning shift clocks on will be waiting outside. If you
          freed Mr Pell, he knows a loose wall.
        effects:
          - {do: place, what: generator, at: [boiler.G]}
          - {do: place, what: bell, at: [chapel.C]}
          - {do: place, what: meat, at: [kitchen.B]}
          - {do: card, what: ec1}
          - {do: card, what: ec2}
          - {do: card, what: ec3}
          - {do: card, what: rc1, given: winnie}
          - {do: card, what: rc2, given: matron}
          - {do: breach, at: [kitchen.E/boiler.G], given: pell}
      - id: B
        title: One, the Lights
        text: >-
          The generator swallows the spanner, thinks about it, and stops. One after another the searchlights on the
          roof hang their heads.

          You have all had a great deal of practice at lying in the dark and knowing where everyone is. The staff
          have not. *The dark is on your side.*
        effects:
          - {do: remember, what: dark}
          - {do: remove, what: generator}
          - {do: card, what: rc3}
          - {do: remember, what: only-dogs, given: silent}
          - {do: remember, what: only-bell, given: fed}
          - {do: chapter, what: E, given: only-lights}
      - id: C
        title: Two, the Bell
        text: >-
          You bind the clapper in a surplice. A note that you had taken all these years for silence comes to an end.

          Below, someone taps a music stand. The Choirmaster has been tuning to that note since the old Queen died,
          and he would like to know who is responsible. *While he sings, every basic monster hits harder.* You need
          not stop him, but it would be a great relief.
        effects:
          - {do: remember, what: silent}
          - {do: remove, what: bell}
          - {do: spawn, what: choirmaster, at: [chapel.E]}
          - {do: card, what: ec4}
          - {do: remember, what: only-dogs, given: dark}
          - {do: remember, what: only-lights, given: fed}
          - {do: chapter, what: E, given: only-bell}
      - id: D
        title: Three, the Dogs
        text: >-
          You post the joints up through the grating one at a time, each with a double dose in it. There is a noise
          like a riot in a drum shop. Then a yawn.

          A long grey muzzle comes down between the bars, and rests there, and you find that you are scratching it.
          Its collar says BISCUIT. *The kennels will sleep till noon.*
        effects:
          - {do: remember, what: fed}
          - {do: gain, what: med, amount: 2}
          - {do: remember, what: only-bell, given: dark}
          - {do: remember, what: only-lights, given: silent}
          - {do: chapter, what: E, given: only-dogs}
      - id: E
        title: Ahead of the Clock
        text: >-
          That is the whole list, apart from the hat. Upstairs the Huntmaster rings for a lamp, a bell and a dog,
          and for the first time in his life nothing comes. *He loses a step* looking for his own boots.
        effects: [{do: hunt, amount: -1}, {do: chapter, what: G}]
      - id: F
        title: The Morning Shift
        text: >-
          A hooter goes. Along the passage the time clock punches card after card, with nobody holding them, and
          everything that you had not got round to is suddenly being looked after.

          It will have to do. *What is left on the list stays there.*
        effects:
          - {do: discard, what: ec1}
          - {do: discard, what: ec2}
          - {do: discard, what: ec3}
          - {do: remove, what: generator}
          - {do: remove, what: bell}
          - {do: remove, what: meat}
          - {do: chapter, what: G}
      - id: G
        title: What Keeps the Place Warm
        text: >-
          The only way up is the undertaker's ramp, behind a fire door that stays shut as long as there is a fire.
          In the Boiler Room the fire turns round to look at you. It has had the letters that you wrote home, and
          the answers.

          *Put the Furnace out,* by force, and Harrow Vale will merely be cold. Or *feed it until it bursts:* three
          loads of coal, and then hold on. That will blow the door, and will not stop at the door.
        effects:
          - do: choose
            options:
              - {label: Put it out, sounds: fight, effects: [{do: card, what: ec5}]}
              - label: Feed it until it bursts
                effects: [{do: place, what: coal, at: [boiler.A, boiler.C, kitchen.E]}, {do: card, what: ec6}]
          - {do: discard, what: rc2}
          - {do: spawn, what: furnace, at: [boiler.E]}
          - {do: card, what: rc4, given: named}
          - {do: card, what: rc5, given: nameless, unless: named}
          - {do: chapter, what: H, given: drained}
      - id: H
        title: A Friend in the Pipes
        text: >-
          Something knocks in the plumbing, twice, like a neighbour. “I heard that you were having trouble with the
          boiler,” says the man from the bath.

          Every joint in the Basement lets go at once, and twenty years of bathwater comes down. *Every boss is
          badly hurt, and your burns are soothed.*
        effects: [{do: wound, who: bosses, amount: 8}, {do: cure, who: characters}, {do: heal, who: characters}]
      - id: I
        title: Into the Red
        text: >-
          The needle goes round to DANGER, then to a part of the dial marked only with a small drawing of a bird.
          The rivets begin to sing. Upstairs the fire doors are dropping off their latches, and you can hear the
          wards walking out on to the lawn in their blankets.

          Everything else is coming down here to stop you. *Barricade yourselves in, and last out.*
        effects:
          - {do: discard, what: rc3}
          - {do: spawn, what: stoker, at: [boiler.A]}
          - {do: card, what: ec7}
          - {do: card, what: rc6}
      - id: J
        title: The Bang
        text: >-
          You do not so much hear it as find it afterwards in your clothes. The fire door goes past, and so does
          everything that was standing up. Thirty years of letters come down like snow, all of them alight.

          *Harrow Vale is burning.* Past the Generator Room the way is open: *get to the Morgue, and raise the
          Shutter.*
        effects:
          - {do: remember, what: ablaze}
          - {do: discard, what: rc6}
          - {do: kill, who: monsters}
          - {do: wound, who: bosses, amount: 60}
          - {do: discard, what: ec4}
          - {do: tile, what: theatre}
          - {do: place, what: shutter, at: [theatre.F]}
          - {do: card, what: ec8}
      - id: K
        title: Cold
        text: >-
          The Furnace ticks, and sighs, and is a cupboard with some ash in it. At the back is a postcard that never
          caught. It says that they are all thinking of you, and that the weather has been mixed.

          Past the Generator Room the fire door swings open. *Get to the Morgue, and raise the Shutter.*
        effects:
          - {do: heal, who: characters, amount: 2}
          - {do: tile, what: theatre}
          - {do: place, what: shutter, at: [theatre.F]}
          - {do: spawn, what: orderly, at: [theatre.D, theatre.F]}
          - {do: card, what: ec8}
      - id: L
        title: The Tradesmen's Exit
        text: >-
          The shutter rattles up. On the nearest slab, somebody has laid out a picnic: cold fowl, a flask, a napkin
          for each of you, folded like a running hare.

          “You will want something inside you,” says the card. “We meet at dawn, on the drive.”
        effects: [{do: victory}]
    cards:
      - id: ec1
        name: The Lights
        icon: lightbulb_off
        goal:
          kind: use
          what: generator
          action: Jam the works
          attribute: strength
          keeps: yes
          amount: 14
          rounds: 4
          failed: [{do: wound}]
          done: [{do: chapter, what: B}]
          late: [{do: chapter, what: F}]
      - id: ec2
        name: The Bell
        icon: bell_off
        goal:
          kind: use
          what: bell
          action: Bind the clapper
          attribute: wisdom
          keeps: yes
          amount: 14
          rounds: 4
          failed: [{do: inflict, what: stun}]
          done: [{do: chapter, what: C}]
          late: [{do: chapter, what: F}]
      - id: ec3
        name: The Dogs
        icon: dog
        goal:
          kind: carry
          what: meat
          at: boiler.A
          rounds: 4
          done: [{do: chapter, what: D}]
          late: [{do: chapter, what: F}]
      - id: ec4
        name: A Bar's Rest
        icon: music_off
        flavour: You need not. But the quiet would heal you all.
        goal: {kind: deed, deed: defeat, what: choirmaster, optional: yes, done: [{do: heal, who: characters, amount: 4}]}
      - id: ec5
        name: Put It Out
        icon: fire_off
        goal: {kind: deed, deed: defeat, what: furnace, done: [{do: chapter, what: K}]}
      - id: ec6
        name: Second Helpings
        icon: shovel
        goal: {kind: carry, what: coal, amount: 3, at: boiler.E, done: [{do: chapter, what: I}]}
      - id: ec7
        name: Stand Well Back
        icon: gauge_full
        goal: {kind: survive, rounds: 2, done: [{do: chapter, what: J}]}
      - id: ec8
        name: The Undertaker's Ramp
        icon: garage_open
        goal:
          kind: use
          what: shutter
          action: Heave
          attribute: strength
          keeps: yes
          amount: 6
          per_character: yes
          done: [{do: chapter, what: L}]
      - id: rc1
        name: Winnie Supervises
        icon: hat_fedora
        flavour: Not like that.
        abilities: [{whom: characters, test: {blue: 1}}]
      - id: rc2
        name: Matron's Report
        icon: clipboard_alert
        flavour: She went back and counted the beds.
        abilities: [{on: round-end, effects: [{do: spawn, what: sleepwalker, at: [start]}]}]
      - id: rc3
        name: Used to the Dark
        icon: weather_night
        abilities: [{whom: characters, defence: {blue: 1}}]
      - id: rc4
        name: Not These
        icon: card_account_details
        flavour: It wants the files that you kept. It may not have them.
        abilities: [{whom: characters, when: [foe-boss], attack: {successes: 1}}]
      - id: rc5
        name: Already Burnt
        icon: incognito
        flavour: As far as it knows, it has had you.
        abilities: [{whom: characters, immune: [fire], softens: yes}]
      - id: rc6
        name: Barricade
        icon: fence
        abilities:
          - whom: characters
            type: active
            once: yes
            cost: {junk: 1}
            effects: [{do: boost, who: characters-near, perk: {defence: {successes: 1}}}]

  - id: gate
    code: S4
    name: The Meet
    icon: gate
    blurb: Two hundred yards to the gate, with the whole Hunt behind you and its Master in front.
    victory: It is morning, and you are on the other side of the wall. Whatever else was true, that is.
    defeat: He has you mounted in the carpeted corridor, in a good light. He often stops to talk.
    pool: [hellhound, trooper, sleepwalker, rats, orderly, marksman]
    hunt: {end: battle, won: [{do: chapter, what: H}]}
    maps:
      - tiles:
          - {tile: chapel, x: 0, y: 0}
          - {tile: ward, x: 0, y: 1}
          - {tile: cells, x: 1, y: 1}
          - {tile: dayroom, x: 2, y: 1, turn: 180, hidden: yes}
          - {tile: yard, x: 2, y: 0, hidden: yes}
        start: [chapel.H]
        doors: [chapel.E/ward.B, ward.E/cells.F]
        open: [dayroom.F/yard.G]
        monsters: {orderly: [ward.B], trooper: [ward.E, cells.F]}
    events:
      '1': [{do: spawn, what: hellhound, at: [near], unless: fed}]
      '2': [{do: attack, bonus: {green: 2}, unless: dark}]
      '3': [{do: move, who: monsters}]
      '4': [{do: test, attribute: wisdom, needs: 2, passed: [{do: cool}], failed: [{do: inflict, what: frost}]}]
      '5': [{do: gain, who: characters, what: insanity}]
    chapters:
      - id: A
        title: Gone Away
        text: >-
          The undertaker's ramp comes up, as you might have guessed, in the Crypt. There is grey in the Chapel
          windows. Between you and the gate lie the Long Ward, your old cells, the lobby and a lot of gravel.

          Then the horn goes, just behind the altar: the long, doubled note that means the quarry has broken cover.
          There is no more hiding to be done. *Run. Get everyone to the East Gallery.*
        effects:
          - {do: card, what: ec1}
          - {do: card, what: rc1, unless: fed}
          - {do: card, what: rc2, given: fed}
          - {do: card, what: rc3, given: winnie}
      - id: B
        title: Run to Earth
        text: >-
          You were too long about it. The pack comes over the beds like a grey wave over a breakwater, and the
          Huntmaster's voice, much nearer than it was, says “Steady, girls.” *He gains a step.*
        effects:
          - {do: hunt}
          - {do: spawn, what: hellhound, at: [ward.E]}
          - {do: chapter, what: C, unless: pell}
          - {do: chapter, what: D, given: pell}
      - id: C
        title: The Door of Your Cell
        text: >-
          The way to the lobby is locked, and the Warden steps out of the Stairwell to keep it so. You know every
          scratch on him. You made them, counting the days, from the other side.

          *Pick the Lock* in the East Gallery, or *break the Warden* and take his keys: either will do. Very little
          gets through him, and whoever he wounds is put back in the Crypt.
        effects:
          - {do: place, what: lock, at: [cells.G]}
          - {do: spawn, what: warden, at: [cells.J]}
          - {do: card, what: ec2}
          - {do: card, what: ec3}
      - id: D
        title: Signed For
        text: >-
          The Warden fills the gallery, wearing the door of your cell. Mr Pell tuts, takes out his little can, and
          oils him.

          In the hush that follows he produces a docket, soft with age. One trunk, 1926. The Warden reads it twice,
          and signs. “That's me finished, then,” says Mr Pell. “You go on. I'll just see him to his hinges.” When
          you look back there is only a door, standing open, and a waistcoat on the handle.
        effects: [{do: gain, who: characters, what: junk}, {do: chapter, what: E}]
      - id: E
        title: The Front Door
        text: >-
          Here is the Day Room, with the jigsaw that has always been one piece short, finished. Here is the lobby.
          Under the wallpaper you can make out the shape of the front door, like a knee under a blanket.

          *Fetch the Keys from the Porter's Lodge, and carry them to the Front Lobby.* If you are slow, it will have
          to be the window.
        effects:
          - {do: tile, what: dayroom}
          - {do: place, what: keys, at: [dayroom.H]}
          - {do: spawn, what: orderly, at: [dayroom.H]}
          - {do: card, what: ec4}
          - {do: card, what: rc4, unless: silent}
          - {do: card, what: rc5, given: ablaze}
      - id: F
        title: Weather
        text: >-
          Outside. It is enormous, and there is a wind in it. You had forgotten that air goes somewhere.

          The gravel runs down past the kennels and the little numbered graves to the Main Drive, and there is the
          gate, no taller than it looked from the window, with one chain round it. *Break the Chain.* Take what you
          need on the way: after this there will be no coming back from death.
        effects:
          - {do: discard, what: rc5}
          - {do: tile, what: yard}
          - {do: place, what: chain, at: [yard.B]}
          - {do: card, what: ec5}
          - {do: card, what: rc6, unless: dark}
          - {do: spawn, what: marksman, at: [yard.E], unless: dark}
      - id: G
        title: The Master
        text: >-
          The chain drops, and the gate stays shut, because he is leaning on it. He raises one glove, and the bell,
          the lamps and the pack all stop.

          “The best run I have had,” says the Huntmaster. “I should like you to know that before we spoil it.” A
          silver cup steams on the gatepost. “It's quite wholesome. Or there is your own way, whatever that is.”

          *Drink,* and be healed. Or *link arms,* and fight as one. Then *defeat him. Death is final.*
        effects:
          - do: choose
            options:
              - label: Drink the stirrup cup
                sounds: rest
                effects: [{do: heal, who: characters, amount: 6}, {do: card, what: rc7}]
              - {label: Link arms, effects: [{do: card, what: rc8}]}
          - {do: remove, what: chain}
          - {do: discard, what: rc1}
          - {do: discard, what: rc4}
          - {do: discard, what: rc6}
          - {do: card, what: rc9, given: nameless}
          - {do: final}
          - {do: battle, at: [yard.B]}
          - {do: wound, who: bosses, amount: 10, given: bested}
          - {do: card, what: ec6}
      - id: H
        title: The Kill
        text: >-
          He sits down on the ground, carefully, with his legs straight out like a child's. Without the hat he is a
          tired man with ink on his cuff, whom you may have seen on Thursdays, across a desk.

          “Well,” he says. “I think that we can call that a marked improvement.” He feels in his waistcoat, and
          holds out the key to the gate. Nobody stops you on the way to it.
        effects:
          - {do: chapter, what: I, given: ablaze}
          - {do: chapter, what: J, given: winnie}
          - {do: chapter, what: K, given: nameless}
          - {do: chapter, what: L}
      - id: I
        title: 'Epilogue: No Loss of Life'
        text: >-
          You watch from the hill, with three hundred other people in blankets, until the roof goes in. Somebody has
          saved the piano.

          The county paper blames the boiler. It says that Harrow Vale had stood empty since the war, and that it is
          a mystery where all the people came from. They are found rooms in the town, and mostly stay. Every
          November, when the Hunt meets outside the Crown, a good many curtains are drawn; and the hounds, going by,
          look at the ground.
        effects: [{do: victory}]
      - id: J
        title: 'Epilogue: The Seven-Fifteen'
        text: >-
          The bus stop is just where Winnie left it. You stand in a row, in your straitjackets, trying to look like a
          cricket team.

          As the bus comes round the bend the wind gets under her hat, and bowls it back up the road, and in at the
          gate. Nobody breathes. Winnie watches it all the way to the front steps.

          “It never suited me,” she says, and puts out her hand, and asks for singles to the sea.
        effects: [{do: victory}]
      - id: K
        title: 'Epilogue: Persons Unknown'
        text: >-
          There is no search, since according to the records nobody is missing. You take new names off the side of
          a furniture van, and they wear in nicely.

          You keep a boarding house now, between you, a long way from any woods. Some nights one of you cannot
          remember what you used to be called, and goes and sits on the stairs, and by and by the others come and
          sit there too. It is not a cure. There is usually toast.
        effects: [{do: victory}]
      - id: L
        title: 'Epilogue: The Close Season'
        text: >-
          You walk until there is a milk lorry, and ride until there is a town. Some of the doors that you knock on
          are opened. You have good days and the other kind, and they are your own.

          Each year, on the date, a brace of pheasant comes by rail with no message. You have talked it over, and
          you think that it is meant as a compliment. All the same, you have all kept up your running.
        effects: [{do: victory}]
    cards:
      - id: ec1
        name: Break Cover
        icon: run_fast
        goal:
          kind: reach
          at: cells.G
          everyone: yes
          rounds: 3
          done: [{do: chapter, what: C, unless: pell}, {do: chapter, what: D, given: pell}]
          late: [{do: chapter, what: B}]
      - id: ec2
        name: Either the Lock
        icon: lock_open_variant
        goal:
          kind: use
          what: lock
          action: Try a hairpin
          attribute: dexterity
          keeps: yes
          amount: 16
          done: [{do: discard, what: ec3}, {do: remove, what: lock}, {do: chapter, what: E}]
      - id: ec3
        name: Or the Warden
        icon: door_closed_lock
        goal:
          kind: deed
          deed: defeat
          what: warden
          optional: yes
          done: [{do: discard, what: ec2}, {do: remove, what: lock}, {do: chapter, what: E}]
      - id: ec4
        name: The Porter's Keys
        icon: key_chain
        goal:
          kind: carry
          what: keys
          at: dayroom.F
          rounds: 3
          done: [{do: chapter, what: F}]
          late: [{do: remove, what: keys}, {do: wound, who: characters}, {do: chapter, what: F}]
      - id: ec5
        name: One Chain
        icon: link_variant_off
        goal:
          kind: use
          what: chain
          action: Twist a link
          attribute: strength
          keeps: yes
          amount: 4
          per_character: yes
          done: [{do: chapter, what: G}]
      - id: ec6
        name: At Bay
        icon: bugle
        goal: {kind: deed, deed: defeat, what: huntmaster}
      - id: rc1
        name: Full Cry
        icon: dog_side
        flavour: Nobody has fed the dogs.
        abilities: [{whom: basic, stats: {movement: 1}}]
      - id: rc2
        name: Sleeping Dogs
        icon: sleep
        flavour: They turn up, out of duty, and lean on you.
        abilities: [{whom: characters, calms: [hellhound]}]
      - id: rc3
        name: Winnie's Hatpin
        icon: hat_fedora
        flavour: She wants it back.
        abilities:
          - {whom: characters, type: attack, once: yes, cost: {insanity: 2}, attack: {red: 2, keywords: [pierce]}}
      - id: rc4
        name: The Escape Bell
        icon: bell_ring
        flavour: They can hear it at the police house.
        abilities: [{on: round-end, effects: [{do: spawn, what: trooper, at: [random]}]}]
      - id: rc5
        name: Well Alight
        icon: fire
        flavour: The fire has got here first, and is on your side.
        abilities: [{whom: monsters, on: spawned, effects: [{do: inflict, what: fire}]}]
      - id: rc6
        name: The Lamps on the Roof
        icon: spotlight_beam
        abilities: [{whom: monsters, when: [ranged], attack: {green: 1}}]
      - id: rc7
        name: Dutch Courage
        icon: glass_mug_variant
        abilities: [{whom: characters, on: turn-start, effects: [{do: gain, what: insanity}]}]
      - id: rc8
        name: Arm in Arm
        icon: account_multiple
        abilities: [{whom: characters, when: [together], attack: {green: 1}, defence: {blue: 1}}]
      - id: rc9
        name: Not in the Book
        icon: incognito
        flavour: He has never had to hunt anyone without being introduced.
        abilities: [{whom: boss, attack: {successes: -1}}]
