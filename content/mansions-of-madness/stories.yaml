# Whatever the answers, a room shows the same card backs, so the table gives nothing away.
stories:
  - id: number-please
    name: Number, Please
    icon: phone_classic
    blurb: A dead widow's telephone rings the exchange every night. A short haunting, and the one to play first.
    introduction: >-
      "I have worked the Coldbrook switchboard for nineteen years," says Miss Quill, "and I do not imagine things. Line
      fourteen is the Marl house. We buried the Judge's widow three weeks ago Tuesday. Bridie, the maid, went home to
      her sister's, the lawyer turned the key, and the company sent a man to take down the wire. I watched him coil it.
      And every night since, at ten past eleven, fourteen lights up on my board. I plug in. I say, 'Number, please.'
      Somebody draws a breath, as if they had it on the tip of their tongue." She slides a door key across the counter.
      "Bridie left notes for herself all over that house. Start with those. And if it rings while you are there, I
      should think twice."
    lost: >-
      Morning comes, and you are on the lawn with no memory of the door. The house is sold for its timber in the
      spring. Miss Quill has the lamp for line fourteen unscrewed, and keeps it in a drawer, where it still lights.
    tiles:
      - {tile: attic, x: 9, y: 0}
      - {tile: master-bedroom, x: 0, y: 3, angle: 180}
      - {tile: foyer, x: 6, y: 3}
      - {tile: nursery, x: 12, y: 3}
      - {tile: guest-bedroom, x: 15, y: 3, angle: 90}
      - {tile: library, x: 0, y: 6, angle: 180}
      - {tile: dining-room, x: 12, y: 6}
      - {tile: porch, x: 6, y: 9}
    start: porch
    seals: [[foyer, outside]]
    features:
      hiding-space: [master-bedroom.B, library.B]
      barrier: [dining-room.A]
    actions: [portents, beckon, whisper, snuff]
    symbols: [house, grave]
    threat: 3
    mythos: 1
    rooms:
      porch: [nothing]
      foyer: [poker]
      gallery: [nothing]
      library: [herbal]
      dining-room: [whiskey]
      kitchen: [nothing, knife]
      bathroom: [nothing, bandages]
      nursery: [puzzle-box, mirror, nothing]
      master-bedroom: [steamer-trunk, revolver, nothing]
      attic: [rotten-floor, shotgun]
      guest-bedroom: [cold-threshold, sedative]
      study: [jammed-door, psalter]
    questions:
      - text: Who is on the line?
        answers:
          - text: Mrs. Marl, still trying to reach her son
            picks: {second: 2a}
            seeds: {attic: [silver-lock, 1a]}
          - text: Her nephew Lyman, who never went home from the funeral
            picks: {second: 2b}
            seeds: {guest-bedroom: [silver-lock, 1b]}
          - text: The house itself, which cannot bear to stand empty
            picks: {second: 2c}
            seeds: {study: [silver-lock, 1c]}
      - text: Where did Mrs. Marl spend her last night?
        answers:
          - text: In the nursery, rocking an empty cradle
            picks: {third: 3a}
            seeds: {nursery: [puzzle-box, $second, silver-key]}
          - text: In her own bed, with the door barred
            picks: {third: 3b}
            seeds: {master-bedroom: [steamer-trunk, $second, silver-key]}
      - text: What did Miss Quill hear behind the breathing?
        answers:
          - text: A kettle coming to the boil
            seeds: {kitchen: [$third, knife]}
            leads_to: kitchen
            prologue: >-
              "One thing more. Last night I held the line open a full minute, and I heard a stove lid scrape, and then
              a kettle starting to sing. Now who is making tea in that house?"
          - text: A tap running into deep water
            seeds: {bathroom: [$third, bandages]}
            leads_to: bathroom
            prologue: >-
              "One thing more. Last night I held the line open a full minute, and I heard a tap running, with that
              ring you get off tile. Then somebody lowered themselves, very slowly, into the water."
    clues:
      - id: 3a
        name: Bridie's Laundry List
        icon: note_text
        level: 3
        leads_to: nursery
        text: >-
          Under the sheets and collars, in pencil: "She sat up all night again by the rocking horse, singing to
          nobody, and him thirty years too big for that cot. I have shut what I know in with his toys. She will not
          look there. She never touches them, only dusts."
      - id: 3b
        name: The Doctor's Directions
        icon: prescription
        level: 3
        leads_to: master-bedroom
        text: >-
          "Ten drops at night, and no excitement." Bridie has added: "She will not stir now from the big four-poster
          where she slept forty years beside the Judge. I have put what I know in the trunk at the foot of it, being
          the one place she cannot see from her pillow."
      - id: 2a
        name: Bridie's Confession
        icon: email_open
        level: 2
        leads_to: attic
        text: >-
          "It came in the fall of 1918 and God forgive me, I signed for it and said it was the coal bill. I carried it
          up as far as the stairs go, and left it under the rafters with the Christmas things. Eight years she has
          wondered why he does not call."
      - id: 2b
        name: Bridie's Notice
        icon: file_sign
        level: 2
        leads_to: guest-bedroom
        text: >-
          "I wish to leave at the month's end. There is bread going from the crock. And the spare bed, that we keep
          aired for company and have had no company in since the Armistice, is warm when I go to turn it. I have
          locked that door. I do not think it helps."
      - id: 2c
        name: Bridie's Tally
        icon: tally_mark_5
        level: 2
        leads_to: study
        text: >-
          "Eleven times I have put on my hat to go, and eleven times found myself polishing something. The Judge knew
          why. He signed a paper about it, and it is in his desk yet, in the little room beyond the books where he
          went to smoke and do his accounts."
      - id: 1a
        name: The Telegram
        icon: email_alert
        level: 1
        text: >-
          The envelope has never been opened. The War Department regrets that Corporal Daniel Marl fell in the Argonne
          on the ninth of October. Far below you, in the front hall, the receiver lifts from its hook, and an old
          woman asks politely whether there is any word from France.
      - id: 1b
        name: The Second Will
        icon: script_text
        level: 1
        bonus: {combat: 2, damage: 1}
        text: >-
          It leaves everything to Bridie. Round it lie crusts, candle ends and a man's funeral collar. Lyman Marl has
          hunted this paper for three weeks without thinking to lift his own mattress. He rings the exchange to learn
          whether anyone is coming. Knowing that he is only a man steadies your hand.
      - id: 1c
        name: The Lease
        icon: file_certificate
        level: 1
        bonus: {willpower: 2}
        text: >-
          The Judge never owned this house. He rented it, from itself, "for so long as one living soul shall remain
          within." The ink of your own names is still wet at the foot. But he was a careful lawyer, and one clause is
          underlined: tradesmen may come and go by the back door.
    events:
      - name: Ten Past Eleven
        icon: phone_ring
        timer: 2
        question: 3
        branches:
          - text: >-
              The telephone rings twice and stops. In the hush a kettle begins to whistle, higher and higher, until it
              is plainly not a kettle, and one of you recognises the voice.
            effects: [{do: test, who: anyone, attribute: willpower, failed: [{do: horror}]}]
          - text: >-
              The telephone rings twice and stops. Warm water comes sliding over the floor from nowhere, smelling of
              violet soap, and one of you feels it close round an ankle like a hand.
            effects: [{do: test, who: anyone, attribute: dexterity, failed: [{do: damage}]}]
      - name: The Old Routine
        icon: candle
        timer: 3
        question: 2
        branches:
          - text: >-
              Somewhere a cracked voice gets through two lines of a lullaby, and begins again. In the library the Judge,
              who has been dead since 1909 and never could abide noise, puts down his newspaper and gets up.
            effects: [{do: spawn, what: zombie, at: library.B}, {do: draw, what: mythos}]
          - text: >-
              You hear a clock wound, a pillow thumped, a bolt shot. Out on the gallery the Judge, who has been dead
              since 1909, begins his nightly round to see that there are no strangers in the house.
            effects: [{do: spawn, what: zombie, at: gallery}, {do: draw, what: trauma}]
      - name: Party Line
        icon: phone_in_talk
        timer: 2
        question: 1
        branches:
          - text: >-
              "Daniel?" says a voice at your shoulder, full of hope. "Is that you, dear? It is such a poor line." The
              silence in which she waits for your answer is the worst you have ever heard.
            effects: [{do: test, who: all, attribute: willpower, failed: [{do: horror}]}]
          - text: >-
              A floorboard lifts, is looked under, and is flung aside. Then another, nearer. A splinter as long as a
              knitting needle comes flying out of the shadows, and someone swears in a well-bred voice.
            effects: [{do: test, who: anyone, attribute: dexterity, modifier: -1, failed: [{do: damage, amount: 2}]}]
          - text: >-
              A chair nudges the back of your knees. There are slippers by your feet, and they are your size. You had
              been on your way somewhere, surely, but the passage seems to have other ideas.
            effects: [{do: test, who: all, attribute: willpower, failed: [{do: move}]}]
      - name: Go Ahead, Caller
        icon: phone_alert
        timer: 3
        branches:
          - text: >-
              Every bell in the house rings at once, and through the din comes Miss Quill, tiny and frightened. "I
              have your party now," she says. "I am so sorry. I am putting them through."
            effects: [{do: threat, amount: 0, each: 1}, {do: reveal}]
      - name: Your Time Is Up
        icon: phone_hangup
        timer: 3
        branches:
          - text: >-
              The hall clock gathers itself and strikes. On the last stroke there is a small, distinct click, in the
              middle of your head, and after it a hum that goes on and on.
    objectives:
      - id: word-from-france
        name: Word from France
        icon: phone_message
        text: >-
          Mrs. Marl will not leave the telephone until she has heard from her son, and her waiting is more than the
          living can stand. Somebody must go to the foyer, pick up the receiver, and tell her the truth. It would be
          kinder with the telegram in hand.
        each_round:
          - {do: test, who: all, attribute: willpower, failed: [{do: horror}]}
        action:
          id: ring-again
          name: Ring Again
          icon: phone_ring
          cost: 1
          limit: 1
          effects: [{do: test, who: anyone, attribute: willpower, failed: [{do: horror, amount: 2}]}]
        rites:
          - name: Read her the telegram
            at: foyer
            holding: 1a
            effects:
              - {do: test, attribute: willpower, modifier: 1, passed: [{do: count, what: words}],
                 failed: [{do: horror}]}
          - name: Break it to her gently
            at: foyer
            effects:
              - {do: test, attribute: willpower, modifier: -2, passed: [{do: count, what: words}],
                 failed: [{do: horror}]}
        investigators: [{kind: count, what: words, amount: 2, each: 1}]
        keeper: [{kind: insane, revealed: yes}, {kind: time}]
        investigators_win: >-
          The line is quiet for a long time. "Thank you," she says. "I think I knew. One does like to be told." Then,
          away from the mouthpiece, in quite a different voice: "Why, there you are." You hang up softly.
        keeper_wins: >-
          She has waited so long that any voice will do. "Daniel," she says, and you find that you have answered, "Yes,
          Mother." You ring her every night now, at ten past eleven, from wherever you are. You always will.
      - id: next-of-kin
        name: Next of Kin
        icon: axe
        text: >-
          No wonder the dead are restless. Lyman Marl put the drops in his aunt's glass, he has torn the house apart for her
          will, and now he is coming down from the gallery to deal with the witnesses.
        revealed:
          - {do: spawn, what: maniac, at: gallery, name: Lyman Marl, health_each: 4}
        each_round:
          - {do: prowl, monster: chosen, what: Lyman Marl, amount: 2}
        action:
          id: temper
          name: The Family Temper
          icon: emoticon_angry
          cost: 2
          limit: 1
          effects: [{do: attack, monster: chosen, what: Lyman Marl}]
        investigators: [{kind: slain, what: Lyman Marl}]
        keeper: [{kind: kills, amount: 2, revealed: yes}]
        investigators_win: >-
          Lyman goes down among the boards he prised up. Bridie inherits in June, sells the house by July, and sends
          you each a fruit cake. Miss Quill is glad to have it explained. She does not ask how he rang without a wire.
        keeper_wins: >-
          Lyman is good at floors by now, and when he has nailed them down again you would never know. He inherits in
          June. He has the telephone taken out, but at ten past eleven he hears you ringing all the same.
      - id: tenant-wanted
        name: Tenant Wanted
        icon: home_heart
        text: >-
          The house has been telephoning for a tenant, and is delighted with you. The front door has become a painting
          of a door. Leave by the kitchen, all of you, before you start to feel at home.
        revealed:
          - {do: put, who: all, at: library}
        each_round:
          - {do: test, who: all, attribute: willpower, modifier: -1, failed: [{do: count, what: roots}]}
        action:
          id: home-comforts
          name: Home Comforts
          icon: sofa_single
          cost: 2
          limit: 2
          effects: [{do: test, who: anyone, attribute: willpower, failed: [{do: count, what: roots}]}]
        investigators: [{kind: escape, amount: 0, at: kitchen}]
        keeper: [{kind: count, what: roots, amount: 1, each: 1}, {kind: time}]
        investigators_win: >-
          You go out past the ash cans like the butcher's boy. Behind you every blind comes down at once. By Sunday the
          roof has fallen in, and the neighbours say it sounded less like timber than like somebody giving up.
        keeper_wins: >-
          It is late, after all, and the beds are made. You will go in the morning, or when the weather turns. Miss
          Quill sees lamps in the Marl house that winter, and someone polishing the windows. Line fourteen never
          troubles her again.

  - id: a-perfect-likeness
    name: A Perfect Likeness
    icon: account_multiple
    blurb: Guests come home from Fairhaven much improved. The staff would like just a lock of your hair.
    introduction: >-
      The brochure is printed on cream paper. "FAIRHAVEN. Sea air, plain food and perfect quiet, under the personal
      care of Dr. Honoria Vane. Your friends will hardly know you!" Mr. Abel Finch has folded it until it is as soft
      as cloth. His sister Cora went there in March for a fortnight's rest. She came home on the appointed day, and she
      has been sweetness itself ever since. She no longer cheats at cribbage. She no longer bites her nails, which do
      not grow. Last week he woke to find her at his bedside with the sewing scissors, smiling, and a curl of his hair
      in an envelope. Then this morning the postman brought a card, in Cora's own bad-tempered scrawl. It was mailed
      from Fairhaven yesterday.
    lost: >-
      The tide turns, the lamps go out, and by daylight Fairhaven is an empty hotel with sheets over the chairs.
      Whatever was being made there has spoiled. So has the proof. Mr. Finch goes home to the thing that pours his tea.
    tiles:
      - {tile: master-bedroom, x: 3, y: 0}
      - {tile: guest-bedroom, x: 12, y: 0, angle: 90}
      - {tile: porch, x: 0, y: 3, angle: 90}
      - {tile: foyer, x: 3, y: 3, angle: 90}
      - {tile: long-hallway, x: 9, y: 3}
      - {tile: cellars, x: 15, y: 3, angle: 270}
      - {tile: garden, x: 9, y: 6}
      - {tile: library, x: 0, y: 9, angle: 180}
      - {tile: corner-hallway, x: 6, y: 9}
      - {tile: chapel, x: 9, y: 9}
      - {tile: cave, x: 15, y: 9, angle: 90}
    start: porch
    features:
      altar: [chapel.B, cave]
      barrier: [long-hallway.A, gallery.A]
      hiding-space: [master-bedroom.B]
    actions: [portents, beckon, gather, harvest, visitors]
    symbols: [cult, deep]
    mythos: 1
    effects: [{do: spawn, what: cultist, at: chapel.B}]
    rooms:
      porch: [nothing]
      foyer: [nothing]
      gallery: [sword]
      master-bedroom: [cabinet, shotgun]
      long-hallway: [nothing]
      garden: [crowbar]
      library: [daybook]
      corner-hallway: [nothing]
      chapel: [little-key]
      cave: [star-stone]
      boiler-cellar: [toolkit]
      study: [nothing, revolver]
      bathroom: [nothing, knife]
      conservatory: [$third, bandages]
      guest-bedroom: [dial-lock, sedative, nothing]
      wine-cellar: [clockwork-lock, whiskey, nothing]
      laboratory: [electric-bolt, grimoire]
      crypt: [sigil-door, idol]
    questions:
      - text: What does Dr. Vane want with her copies?
        answers:
          - {text: 'A whole town of them, all agreeing with her', picks: {first: 1a}}
          - {text: Nothing. It is the originals that she sells, picks: {first: 1b}}
          - {text: They are practice for the thing in the sea cave, picks: {first: 1c}}
      - text: Where are the copies finished?
        answers:
          - text: In glass tanks, by science
            picks: {second: 2a}
            seeds: {laboratory: [warded-door, $first]}
          - text: In stone boxes, by prayer
            picks: {second: 2b}
            seeds: {crypt: [warded-door, $first]}
      - text: Who tried to help Cora?
        answers:
          - text: Major Tuttle, a fellow guest
            picks: {third: 3a}
            seeds: {guest-bedroom: [dial-lock, $second, password]}
          - text: Mr. Amory, the steward
            picks: {third: 3b}
            seeds: {wine-cellar: [clockwork-lock, $second, password]}
      - text: How did Cora get her postcard out?
        answers:
          - text: She slipped it in among the doctor's letters
            seeds: {study: [4a, revolver]}
            leads_to: study
            prologue: >-
              "Abel, you idiot, that is NOT ME. Am putting this in with Her Majesty's own letters while she is at
              dinner. Have left more under the blotter. You go through all the books to get there. Bring a stick."
          - text: She sent it out with the wet towels
            seeds: {bathroom: [4a, knife]}
            leads_to: bathroom
            prologue: >-
              "Abel, you idiot, that is NOT ME. Am sending this out with the wet towels, as they only leave me alone
              for the cold plunge. Have left more behind the soap. Bring a stick."
    clues:
      - id: 4a
        name: Cora's Cribbage Score
        icon: cards_playing
        level: 4
        leads_to: conservatory
        text: >-
          On the back: "They took hair on Monday and nail parings on Tuesday. On Friday I met myself in the corridor.
          I have one friend here. We leave each other notes under the big fern, where they wheel us to sit in the sun
          behind glass like so many tomatoes."
      - id: 3a
        name: A Note in a Flowerpot
        icon: flower
        level: 3
        leads_to: guest-bedroom
        text: >-
          "Miss Finch: have reconnoitred, and got the password. Too risky to leave here. It is in my quarters: the poky
          single they give to paying visitors, one iron cot and a view of the road. Have fitted my own lock. If I
          seem cheerful at breakfast, do not trust me. Tuttle."
      - id: 3b
        name: A Message on a Cork
        icon: bottle_wine
        level: 3
        leads_to: wine-cellar
        text: >-
          A strip of paper is wound round it. "Madam, I can stomach no more. What you need is laid down behind the 1911
          claret, third rack. Nobody else goes there, since the new staff neither eat nor drink. Should I fail to
          call you at eight, I shall have been replaced. Amory."
      - id: 2a
        name: A Tradesman's Bill
        icon: receipt_text
        level: 2
        leads_to: laboratory
        text: >-
          "To six glass tanks, six feet by two. To forty yards rubber tubing, one microscope, and carboys of brine as
          before." Across it your friend has written: "Followed the delivery. White tiles, long benches, a stink of
          ether. Something in the end tank had my moustache."
      - id: 2b
        name: A Mason's Bill
        icon: receipt_text_outline
        level: 2
        leads_to: crypt
        text: >-
          "To shifting six stone lids, and carting away the former occupants." Across it your friend has written:
          "Followed the hymn singing, and went on past the pews and down. They ripen where the founder's family used to
          lie. I lifted one lid. It had my moustache."
      - id: 1a
        name: The Appointment Book
        icon: book_account
        level: 1
        bonus: {combat: 2}
        text: >-
          The mayor is ticked off, and both ministers, and the man who prints the newspaper. Your own names are down
          for tonight. On the flyleaf is the first appointment of all, nine years ago: Dr. Vane herself. The notes say
          exactly where her copy was badly joined.
      - id: 1b
        name: The Humming Cylinder
        icon: cylinder
        level: 1
        text: >-
          It is the size of a hatbox, very cold, and labelled for a destination beyond Neptune. You touch a stud. "Is
          that Abel?" it snaps. "You took your time. They have left the rest of me asleep in the doctor's own bed. Carry
          me there and put me back, and don't jiggle."
      - id: 1c
        name: The Feeding Chart
        icon: clipboard_text
        level: 1
        text: >-
          "Week 30: held a face for an hour. Week 34: held nine at once. Week 40: asked to see the town." The copies
          were only its exercises. It lives in a pool warmed by pipes from the boiler, and the chart gives the valve
          settings that must never, ever be used.
    events:
      - name: The Evening Round
        icon: content_cut
        timer: 2
        question: 4
        branches:
          - text: >-
              A gong sounds softly. The doctor has counted her stamps and found one missing. An attendant in spotless
              white steps into the foyer, carrying a small pair of scissors on a folded napkin.
            effects: [{do: spawn, what: cultist, at: foyer}]
          - text: >-
              A gong sounds softly. The laundry has counted its towels and found one missing. An attendant in spotless
              white comes down the long hallway, trying each door and calling you by your first names.
            effects: [{do: spawn, what: cultist, at: long-hallway}]
      - name: Much Improved
        icon: emoticon_happy
        timer: 3
        question: 3
        branches:
          - text: >-
              An old soldier strolls into the garden with a rose in his buttonhole. "Tuttle," he calls, beaming. "Wrote
              some silly notes, I'm afraid. Never felt better. Do hold still a moment."
            effects: [{do: spawn, what: cultist, at: garden}, {do: draw, what: mythos}]
          - text: >-
              A steward's voice comes out of every speaking tube, warm as toast. "This is Amory. I was overtired when I
              wrote. I have told the doctor all about you, and what each of you is afraid of."
            effects: [{do: test, who: all, attribute: willpower, failed: [{do: horror}]}, {do: draw, what: trauma}]
      - name: A New Batch
        icon: flask
        timer: 2
        question: 2
        branches:
          - text: >-
              Glass breaks in the laboratory, and a great deal of brine goes down a drain. Wet feet try the floor, one
              and then the other. Somebody coughs, and practises saying good evening.
            effects: [{do: spawn, what: cultist, at: laboratory}, {do: threat, amount: 0, each: 1}]
          - text: >-
              Stone grinds on stone in the crypt. The hymn that has been going on under the floor all night gains one
              more voice, a little flat at first, and then exactly like the others.
            effects: [{do: spawn, what: cultist, at: crypt}, {do: threat, amount: 0, each: 1}]
      - name: The Doctor Will See You
        icon: doctor
        timer: 3
        branches:
          - text: >-
              "Good evening," says a pleasant voice from all the walls. "You have been wandering about for hours, and
              you look worn out. Let me explain the treatment. People find it so much easier once they understand."
            effects: [{do: reveal}]
      - name: Lights Out
        icon: weather_night
        timer: 5
        branches:
          - text: >-
              The gong sounds for the last time. All down the corridors of Fairhaven, doors close gently, one after
              another, and the sea comes up into the cave with a long, contented sigh.
    objectives:
      - id: the-full-set
        name: The Full Set
        icon: account_group
        text: >-
          Dr. Vane needs only a few more cuttings to finish the county, and yours will do. Every copy takes its mind
          from hers. She is conducting the work from the chapel, and never leaves it for long. Stop her, and they all
          stop.
        reveal_when: [{kind: samples, amount: 1, each: 1}]
        revealed:
          - {do: spawn, what: cult-leader, at: chapel.B, name: Dr. Vane, health_each: 2}
        each_round:
          - {do: send, monster: all, what: Dr. Vane, at: chapel}
        investigators: [{kind: slain, what: Dr. Vane}]
        keeper: [{kind: samples, amount: 3, each: 1}]
        investigators_win: >-
          She comes apart along the seam, looking mildly put out. All over the county, pleasant people stop with the
          teapot tilted. You find the originals in the linen rooms, thin and furious. Cora Finch asks what kept you.
        keeper_wins: >-
          You call on Mr. Finch next morning to say that there is nothing whatever to worry about. He thinks how well
          you look. You agree that you have never felt better, and ask whether he has thought of taking a rest himself.
      - id: goods-outward
        name: Goods Outward
        icon: package_variant_closed
        text: >-
          The copies are only receipts. The real guests are packed in cylinders and sold to customers with wings, who
          have come to collect, and want samples of next season's stock. Get Cora's cylinder to the master bedroom and
          put her back in her body, with no buyer in the room to object.
        reveal_when: [{kind: samples, amount: 1, each: 1}]
        revealed:
          - {do: spawn, what: mi-go, at: garden}
        rites:
          - name: Put Cora back
            at: master-bedroom
            holding: 1b
            effects: [{do: test, attribute: intellect, modifier: 1, passed: [{do: count, what: stitches}]}]
          - name: Follow her instructions
            at: master-bedroom
            when: [together]
            effects: [{do: test, attribute: dexterity, passed: [{do: count, what: stitches}]}]
        investigators:
          - kind: count
            what: stitches
            amount: 0
            each: 1
            also: [{kind: bring, what: 1b, at: master-bedroom}, {kind: clear, what: mi-go, at: master-bedroom}]
        keeper:
          - {kind: samples, amount: 2, each: 1, also: [{kind: reaches, what: mi-go}]}
          - {kind: time}
        investigators_win: >-
          Cora opens her eyes and says that you have done it crooked. The buyers, finding the consignment short, take
          Dr. Vane to make up the weight. That night Mr. Finch is cheated at cribbage, and weeps for joy.
        keeper_wins: >-
          It does not hurt, and the shelf is quite comfortable. Cora is on your left, complaining. Some time later the
          sun is one star among the others, and something with your face is paying your rent on time.
      - id: the-understudy
        name: The Understudy
        icon: drama_masks
        text: >-
          The thing in the sea cave has learned enough faces to go into town. It is still drowsy, and it wants a taste
          of you to travel on. Scald it in its bath from the boiler cellar, or kill it, before it reaches the front
          porch.
        revealed:
          - {do: spawn, what: shoggoth, at: cave, name: The Understudy, health_each: 2}
          - {do: daze, monster: all, what: The Understudy, amount: 2}
        rites:
          - name: Set the valves by the chart
            at: boiler-cellar
            holding: 1c
            effects: [{do: test, attribute: strength, modifier: 2, passed: [{do: count, what: valves}]}]
          - name: Wrench at a valve
            at: boiler-cellar
            effects:
              - {do: test, attribute: strength, modifier: -1, passed: [{do: count, what: valves}],
                 failed: [{do: damage}]}
        investigators:
          - {kind: count, what: valves, amount: 1, each: 1}
          - {kind: slain, what: The Understudy}
        keeper:
          - {kind: reaches, what: The Understudy, at: porch, also: [{kind: samples, amount: 0, each: 1}]}
        investigators_win: >-
          It runs through everyone it knows, faster and faster, the mayor and the Major and Cora and you, and ends as
          nobody, going down a drain. For a year afterwards you look twice at people who are glad to see you.
        keeper_wins: >-
          On the porch steps it divides into a crowd, some forty nice-looking people in travelling clothes. They catch
          the milk train. At each stop one gets down, looks about with pleasure, and asks the way to somebody's home.

  - id: the-winter-dead
    name: The Winter Dead
    icon: grave_stone
    blurb: The ground is too hard for burials, and those who are waiting have grown restless. They are slow, but many.
    introduction: >-
      In Tamarack Notch the ground freezes in November, and whoever dies after that waits for April. Eben Stroud, who is
      sexton and undertaker both, keeps them dry and keeps them in order. He is not a writing man, so his letter is
      short. "Had nine put by this winter. Counted Sunday and made it eight. Counted Monday and made it ten. Have lit
      the thawing fire in the yard, but it is not for digging. They burn if you can drag them to it. My granddaughter
      is down with the measles and cannot be moved. Come if you are coming." The sleigh leaves you at his porch at
      dusk, between the house and the graves, and the driver does not stay to be paid. Nobody answers your knock. There
      are a great many footprints, none of them shod.
    lost: >-
      It snows for three days. When the plough gets through, there is nobody at Stroud's, living or otherwise, and
      the drifts are perfectly smooth. The town votes to do its burying in the next county from now on.
    tiles:
      - {tile: library, x: 0, y: 0, angle: 180}
      - {tile: nursery, x: 0, y: 3}
      - {tile: corner-hallway, x: 3, y: 3}
      - {tile: porch, x: 6, y: 3, angle: 270}
      - {tile: graveyard, x: 9, y: 3, angle: 90}
      - {tile: chapel, x: 12, y: 3}
      - {tile: dining-room, x: 0, y: 6}
      - {tile: garden, x: 6, y: 6}
      - {tile: cellars, x: 12, y: 6, angle: 90}
      - {tile: guest-bedroom, x: 0, y: 9, angle: 270}
    start: porch
    features:
      campfire: [graveyard]
      corpse: [chapel.A, graveyard, garden.B]
      barrier: [corner-hallway, dining-room.A]
      hiding-space: [library.B]
    actions: [portents, night-tide, exhume, coven]
    symbols: [grave, house]
    mythos: 1
    rooms:
      porch: [nothing]
      graveyard: [nothing]
      garden: [axe]
      corner-hallway: [lantern]
      nursery: [nothing]
      library: [psalter]
      dining-room: [rifle]
      kitchen: [salt]
      boiler-cellar: [kerosene]
      study: [nothing, shotgun]
      guest-bedroom: [nothing, poker]
      chapel: [carved-slab, star-stone, nothing]
      conservatory: [puzzle-box, herbal, nothing]
      wine-cellar: [steamer-trunk, whiskey, nothing]
      crypt: [cold-threshold, sword]
      laboratory: [jammed-door, bandages]
    questions:
      - text: Why will the dead not lie still?
        answers:
          - text: Stroud sold their names to a woman from the hills
            picks: {third: 3a, first: 1a}
            seeds: {conservatory: [puzzle-box, $second, bone-key]}
          - text: Something is tunnelling under them, and they are afraid
            picks: {third: 3b, first: 1b}
            seeds: {wine-cellar: [steamer-trunk, $second, bone-key]}
          - text: One of them has come back for the child
            picks: {third: 3c, first: 1c}
            seeds: {chapel: [carved-slab, $second, bone-key]}
      - text: Where did Eben Stroud make his stand?
        answers:
          - text: Among the coffins
            picks: {second: 2a}
            seeds: {crypt: [bone-lock, $first]}
          - text: At his embalming table
            picks: {second: 2b}
            seeds: {laboratory: [bone-lock, $first]}
      - text: Who was the first to get up?
        answers:
          - text: Mr. Loomis, the town clerk
            seeds: {study: [$third, shotgun]}
            leads_to: study
            prologue: >-
              A card is tacked to the door. "First was Loomis, the clerk. Found him sat at my desk, back of the
              bookshelves, ruling lines. Have left my day's notes there, as he seems to want them filed."
          - text: A pedlar whom nobody claimed
            seeds: {guest-bedroom: [$third, poker]}
            leads_to: guest-bedroom
            prologue: >-
              A card is tacked to the door. "First was the pedlar. He lodged with us the night he died, and keeps going
              back to the spare bed. Sat up there watching for him. Notes are under the bolster."
    clues:
      - id: 3a
        name: Stroud's Notes, Wet with Sap
        icon: notebook
        level: 3
        leads_to: conservatory
        text: >-
          "That hill woman came again. Paid in seed, same as before. I planted it in with my wife's lilies, under the
          glass, and it came up in a night, in January, and the leaves have veins like a wrist. Have put the rest of
          this under the potting bench."
      - id: 3b
        name: Stroud's Notes, Grey with Dust
        icon: notebook
        level: 3
        leads_to: wine-cellar
        text: >-
          "They are not coming at us. They are getting away from something. Felt it through my boots when I went down
          for the communion port. Every bottle in the racks was chattering. Mean to sit there tonight and listen.
          Will leave what I learn in the trunk by the casks."
      - id: 3c
        name: Stroud's Notes, Much Folded
        icon: notebook
        level: 3
        leads_to: chapel
        text: >-
          "The tenth is my daughter Ruth, that we buried two years back. Knew her by the dress. She stood an hour at
          the font where the baby was christened, then sat in our pew. I have put what I cannot say under the
          lettered stone before the pulpit."
      - id: 2a
        name: A Coffin Plate
        icon: coffin
        level: 2
        leads_to: crypt
        text: >-
          Scratched on the back with a nail: "Know what is wanted now. Am taking it down where I stack them, behind the
          pulpit, among the old families on their stone shelves. It is the last place they will look, being what they
          are all so keen to leave. Spare key herewith."
      - id: 2b
        name: A Chemist's Label
        icon: bottle_tonic_skull
        level: 2
        leads_to: laboratory
        text: >-
          Pencilled round the edge: "Know what is wanted now. Am taking it in where I get them ready, with the zinc
          table and the jars and the rubber hose. They hang back from the smell of formalin. They have all been in
          there once and did not care for it. Spare key herewith."
      - id: 1a
        name: The Burial Register
        icon: book_cross
        level: 1
        text: >-
          Stroud is sitting on it, quite dead, and has tied his own ankles together so as to be no trouble. Nine names
          have been cut out with a razor. He has written them in again from memory. "Sold these. Was wrong. Burn them by
          name and she loses her hold."
      - id: 1b
        name: Stroud's Frost Bar
        icon: spear
        level: 1
        types: [weapon]
        weapon: {kind: sharp, damage: 5}
        bonus: {combat: 1}
        text: >-
          Five feet of iron, for breaking frozen ground. Stroud has ground it to a needle, and lies beside a hole in
          the floor as smooth as a gun barrel. The point is wet with something that smokes. Chalked on the wall: "It
          can be hurt. Comes up by the graves."
      - id: 1c
        name: Ruth's Christening Cup
        icon: cup
        level: 1
        text: >-
          Stroud died holding it. A paper is rolled inside. "She heard the child crying with the fever, and she has
          brought the neighbours to help fetch her. She means it kindly. Had not the heart to ring her down. Toll the
          chapel bell, and show her this, so she knows it is family asking."
    events:
      - name: Early Risers
        icon: shoe_print
        timer: 2
        question: 3
        branches:
          - text: >-
              The chapel door is unlatched from within. Mr. Loomis stands among the pews in his good black suit, with
              frost on his spectacles, counting you. He was always a stickler for getting everybody down.
            effects: [{do: spawn, what: zombie, at: chapel.B}]
          - text: >-
              A drift in the garden sits up and shakes off its snow. The pedlar feels about for his pack, does not find
              it, and turns toward the lighted windows, as he has all his life.
            effects: [{do: spawn, what: zombie, at: garden.B}]
      - name: Frost Heave
        icon: snowflake
        timer: 2
        question: 2
        branches:
          - text: >-
              There is a long, sliding crash from the crypt, as of shelves giving way. Something is shoved out into the
              chapel to make room, and lies there in its winding sheet, not moving yet.
            effects: [{do: place, what: corpse, at: chapel.B}, {do: draw, what: mythos}]
          - text: >-
              The coal chute bangs open. Something long and stiff rattles down it into the boiler cellar, and the smell
              of formalin comes up through every floor on the property and catches you by the throat.
            effects:
              - {do: place, what: corpse, at: boiler-cellar}
              - {do: test, who: all, when: [indoors], attribute: strength, modifier: 1, failed: [{do: stun}]}
      - name: The Small Hours
        icon: weather_snowy_heavy
        timer: 3
        question: 1
        branches:
          - text: >-
              A woman is calling names across the snow, briskly, like a farm wife calling hens. She stands in the garden
              with a fistful of paper slips, and at each name something turns its head and shuffles forward.
            effects: [{do: spawn, what: witch, at: garden}, {do: prowl, monster: all, what: zombie}]
          - text: >-
              The headstones lean, one after another, in a line, like wheat when a dog runs through it. Then the wave
              passes under you, and the floor drops a foot and comes back hard.
            effects: [{do: test, who: all, attribute: dexterity, failed: [{do: damage}]}]
          - text: >-
              In the house a child wakes and cries for her mother. Out in the dark, from a throat two years dry,
              something does its best to answer, and all the bare feet start forward together.
            effects:
              - {do: test, who: all, attribute: willpower, failed: [{do: horror}]}
              - {do: prowl, monster: all, what: zombie}
      - name: Twenty Below
        icon: thermometer_low
        timer: 2
        branches:
          - text: >-
              The wind drops and the moon comes out, and for the first time you can see the whole yard, and which way
              all the tracks are tending. The cold bites to the bone of anyone out in it.
            effects: [{do: damage, who: all, when: [outdoors]}, {do: reveal}]
      - name: Cockcrow
        icon: weather_sunset_up
        timer: 5
        branches:
          - text: >-
              A grey line shows over the Notch. Two farms away a rooster tries his voice, and smoke goes up from a
              chimney where somebody has slept soundly through the whole of it.
    objectives:
      - id: roll-call
        name: Roll Call
        icon: fire
        text: >-
          Mother Sill has bought the names of the dead, and means to walk them over the mountain to work her farm. Drag
          them to the fire in the graveyard and burn them by name, before she has had the hours she needs to make up a
          gang. More keep coming up in the chapel.
        revealed:
          - {do: place, what: corpse, at: chapel.A}
        action:
          id: call-the-roll
          name: Call the Roll
          icon: bullhorn
          cost: 1
          limit: 1
          effects: [{do: prowl, monster: chosen, what: zombie, amount: 2}]
        each_round:
          - {do: place, what: corpse, at: chapel.A}
          - {do: count, what: hours}
        rites:
          - name: Burn one by the register
            at: graveyard
            holding: 1a
            effects: [{do: remove, what: corpse, at: space}, {do: count, what: names, amount: 2}]
          - name: Burn one by guesswork
            at: graveyard
            effects: [{do: remove, what: corpse, at: space}, {do: count, what: names}]
        investigators: [{kind: count, what: names, amount: 1, each: 1}]
        keeper:
          - {kind: reaches, what: zombie, amount: 4, also: [{kind: count, what: hours, amount: 5}]}
          - {kind: corpses, amount: 4, also: [{kind: count, what: hours, amount: 5}]}
        investigators_win: >-
          At the last name the rest stop, like people who have heard themselves called to supper. One by one they walk
          to the fire and lie down. Far up the mountain someone screams with temper. In April there is very little
          digging.
        keeper_wins: >-
          They go off up the logging road in single file. Hunters speak afterwards of a hill farm where the walls are
          wonderfully straight and the hands work all night. Lately, they say, she has taken on a few more.
      - id: what-the-dead-fear
        name: What the Dead Fear
        icon: snake
        text: >-
          Something has been eating its way along the rows from underneath, and the dead have only been getting out of
          its road. Now it has finished the old graves and come up for something fresher. It is as blind as a root, and
          it can be killed.
        revealed:
          - {do: spawn, what: chthonian, at: graveyard, name: Old Underfoot, health_each: 2}
        action:
          id: burrow
          name: Burrow
          icon: tunnel
          cost: 2
          limit: 1
          effects: [{do: send, monster: chosen, what: Old Underfoot, at: occupied}]
        investigators: [{kind: slain, what: Old Underfoot}]
        keeper: [{kind: kills, amount: 2, revealed: yes}]
        investigators_win: >-
          It takes until sunrise to stop moving. The dead stand round it with their heads bare, and then go back to
          their shelves without being asked. One of them, passing, presses your sleeve. It has left the ground nicely
          broken for April.
        keeper_wins: >-
          The yard sinks in the night, chapel and all, and makes a round pond that never freezes. It is eleven miles to
          the next cemetery. Along the road there, all that spring, the fence posts lean over one by one.
      - id: a-mothers-errand
        name: A Mother's Errand
        icon: cradle
        text: >-
          Ruth Stroud has come for her little girl. She is setting out from the crypt, and she must not reach the
          nursery. Toll the chapel bell until she understands or, if you can bear to, put her down and keep watch until
          morning.
        revealed:
          - {do: spawn, what: zombie, at: crypt, name: Ruth Stroud, health: 2, health_each: 3}
          - {do: daze, monster: all, what: Ruth Stroud, amount: 2}
        each_round:
          - {do: prowl, monster: all, what: Ruth Stroud}
        rites:
          - name: Toll the bell and show the cup
            at: chapel
            holding: 1c
            effects: [{do: test, attribute: willpower, modifier: 2, passed: [{do: count, what: strokes}]}]
          - name: Toll the bell
            at: chapel
            effects: [{do: test, attribute: strength, passed: [{do: count, what: strokes}]}]
        investigators:
          - {kind: count, what: strokes, amount: 1, each: 1}
          - {kind: time, also: [{kind: slain, what: Ruth Stroud}]}
        keeper: [{kind: reaches, what: Ruth Stroud, at: nursery}]
        investigators_win: >-
          The fever breaks with the daylight. The child says that her mother came as far as the window, and saw that
          she was being looked after, and went away. There is one small clear patch in the frost on the pane.
        keeper_wins: >-
          The crying stops. Ruth comes out with the child wrapped warmly in a quilt, and the neighbours fall in behind
          her. You follow the tracks as far as her own grave, where the snow has been drawn up and tucked in.

  - id: total-loss
    name: Total Loss
    icon: fire_alert
    blurb: An insurance claim describes tonight's fire in every detail. It starts in the cellar, and it spreads.
    introduction: >-
      MEMORANDUM, Narragansett Mutual Fire Assurance, Claims Department. "We have today received from Mr. Lucius Crale
      a claim for the total loss of his residence, Phoenix Lodge. The papers are in perfect order, except that they are
      dated tomorrow. The house was standing at noon. Our files show that we paid for the same house in 1851, 1876 and
      1901, each time to a Lucius Crale, and that the signatures agree. The claim states that the fire began in the
      boiler cellar and cut the two wings off from each other, save by the ladders over the roof. It encloses a list
      of articles recovered from the ashes. You will notice your own watch among them. Kindly attend at the premises
      this evening and ascertain the facts. The Company does not pay overtime."
    lost: >-
      The engines come from three towns and save the chimneys. Nobody is found, and nothing is proved, and the claim is
      held over for further particulars. It is still in the tray. It is always slightly warm.
    tiles:
      - {tile: library, x: 0, y: 0, angle: 270}
      - {tile: attic, x: 12, y: 0}
      - {tile: master-bedroom, x: 15, y: 0, angle: 270}
      - {tile: guest-bedroom, x: 3, y: 3, angle: 90}
      - {tile: nursery, x: 9, y: 3}
      - {tile: corner-hallway, x: 12, y: 3}
      - {tile: foyer, x: 0, y: 6}
      - {tile: long-hallway, x: 6, y: 6}
      - {tile: dining-room, x: 12, y: 6, angle: 270}
      - {tile: cellars, x: 6, y: 9}
    start: foyer.E
    features:
      campfire: [boiler-cellar]
      ladder: [study, attic]
      altar: [dining-room.A]
    actions: [portents, beckon, kindle, gather, stalker]
    symbols: [flame, cult]
    mythos: 1
    rooms:
      foyer: [nothing]
      gallery: [extinguisher]
      long-hallway: [nothing]
      corner-hallway: [axe]
      boiler-cellar: [poker]
      laboratory: [rotten-floor, kerosene]
      dining-room: [combination]
      master-bedroom: [wall-safe, revolver, idol]
      study: [grimoire]
      library: [nothing, daybook]
      guest-bedroom: [nothing, crowbar]
      nursery: [nothing, bandages]
      kitchen: [nothing, knife]
      attic: [steamer-trunk, $second, brass-key]
      bathroom: [jammed-door, sedative]
      wine-cellar: [clockwork-lock, whiskey]
    questions:
      - text: What does Lucius Crale get out of his fires?
        answers:
          - {text: 'Twenty-five more years, if every room burns', picks: {first: 1a}}
          - {text: The years of one young person left inside, picks: {first: 1b}}
          - {text: 'Nothing. He is paying a debt, and wants it ended', picks: {first: 1c}}
      - text: What has always survived the fire?
        answers:
          - text: An iron tub, and whatever lay under the water
            picks: {second: 2a}
            seeds: {bathroom: [brass-lock, $first]}
          - text: A brick vault, and whatever lay behind the bottles
            picks: {second: 2b}
            seeds: {wine-cellar: [brass-lock, $first]}
      - text: Who talked to the Company's last man, in 1901?
        answers:
          - text: The governess
            picks: {fourth: 4a}
            seeds: {nursery: [3a, bandages]}
          - text: The cook
            picks: {fourth: 4b}
            seeds: {kitchen: [3a, knife]}
      - text: Where was that man, Mr. Pruitt, last seen?
        answers:
          - text: Valuing the books
            seeds: {library: [$fourth, daybook]}
            leads_to: library
            prologue: >-
              "P.S. The house is always rebuilt to the last scrap of paper, so you may find the notes of our Mr. Pruitt,
              who attended in 1901. His last wire read: AM VALUING FOUR THOUSAND VOLUMES STOP ALL SMELL OF SMOKE."
          - text: Turning in for the night
            seeds: {guest-bedroom: [$fourth, crowbar]}
            leads_to: guest-bedroom
            prologue: >-
              "P.S. The house is always rebuilt to the last scrap of paper, so you may find the notes of our Mr. Pruitt,
              who attended in 1901. His last wire read: CRALE INSISTS I STAY NIGHT STOP SPARE BED VERY WARM."
    clues:
      - id: 4a
        name: Pruitt's Schedule of Contents
        icon: clipboard_list
        level: 4
        leads_to: nursery
        text: >-
          "Item 212: one Noah's ark, animals scorched. Item 213: one high chair, ditto. Query: why scorched BEFORE the
          fire? And why a governess, there being no child? She begs a private word. Will meet her beside items 212 and
          213, and leave my minute of it there."
      - id: 4b
        name: Pruitt's Schedule of Fixtures
        icon: clipboard_list_outline
        level: 4
        leads_to: kitchen
        text: >-
          "Item 340: twelve copper pans, run like wax. Item 341: one flour bin. Query: why melted BEFORE the fire? The
          woman in charge of them says that she has been burned to death twice and wishes to give notice. Will take her
          statement, and file it in item 341."
      - id: 3a
        name: A Servant's Statement
        icon: file_document_edit
        level: 3
        leads_to: attic
        text: >-
          "Deponent says it all comes back after, house and staff alike, and only the master remembers. Says he keeps
          the old policies in a trunk at the very top, among the broken chairs, where the ladder comes in off the
          roof. Am going up. Noticeably hot for October. Pruitt."
      - id: 2a
        name: The Policy of 1851
        icon: file_certificate_outline
        level: 2
        leads_to: bathroom
        text: >-
          Pinned to it are three photographs of the ruins. In each, one thing stands whole above the ashes on its four
          clawed feet, brim full, with the taps still shining. Pruitt has ringed it in pencil. "Whatever he cannot
          afford to lose, he puts in here. Have got his key."
      - id: 2b
        name: The Policy of 1876
        icon: file_certificate
        level: 2
        leads_to: wine-cellar
        text: >-
          Pinned to it are three salvage lists. Each has the same single entry: "Madeira, forty dozen, not even warm,"
          and that with only a wall between it and the furnace. Pruitt has ringed it in pencil. "Whatever he cannot
          afford to lose, he puts in here. Have got his key."
      - id: 1a
        name: The Builder's Plan
        icon: floor_plan
        level: 1
        text: >-
          Seen from above, Phoenix Lodge is not a house but a stove. The corridors are flues, the rooms are fuel, and
          in the middle is drawn a small old man, being made new. The draught is governed by a row of dampers behind
          the boiler. The plan shows the order in which they shut.
      - id: 1b
        name: Tilly, the Scullery Maid
        icon: human_female
        level: 1
        text: >-
          She is fifteen, and was told to wait here until called. She came from the orphanage on Monday. The master was
          so kind, and asked how long her people generally lived. You have seen her on the list of things recovered.
          She says there is a garden door in the dining room.
      - id: 1c
        name: The First Policy
        icon: script_text_key
        level: 1
        text: >-
          It is written on slate, and the underwriter has signed with a scorch. In 1826 Crale insured his life, against
          anything, for a premium of one house and household every quarter century. He has regretted it for seventy-five
          years. It can be cancelled only at the desk where it was signed, beyond the library.
    events:
      - name: Seat of the Fire
        icon: fire
        timer: 2
        question: 4
        branches:
          - text: >-
              At 9.14, as stated in the claim, the boiler door swings open and lays a tongue of flame along the cellar
              floor. Upstairs, four thousand books begin to whisper as their pages curl.
            effects: [{do: place, what: fire, at: boiler-cellar}, {do: draw, what: mythos}]
          - text: >-
              At 9.14, as stated in the claim, the boiler door swings open and lays a tongue of flame along the cellar
              floor. Upstairs, a man who died in 1901 starts hammering on a bedroom door.
            effects:
              - {do: place, what: fire, at: boiler-cellar}
              - {do: test, who: anyone, attribute: willpower, failed: [{do: horror}]}
      - name: Conduct of the Staff
        icon: account_tie
        timer: 2
        question: 3
        branches:
          - text: >-
              The long hallway goes up from end to end. Beyond it the governess is walking about the nursery with a
              taper, weeping, as she has three times before. She has orders to detain visitors.
            effects: [{do: place, what: fire, at: long-hallway}, {do: spawn, what: cultist, at: nursery}]
          - text: >-
              The long hallway goes up from end to end. Beyond it the cook takes off her apron, folds it, and chooses a
              knife. She is sorry, but the master has heard that she talked.
            effects: [{do: place, what: fire, at: long-hallway}, {do: spawn, what: cultist, at: kitchen}]
      - name: Extent of the Damage
        icon: smoke
        timer: 2
        question: 2
        branches:
          - text: >-
              The pipes scream, and burst their joints all through the house. The fire takes another room, and the steam
              goes hunting on ahead of it along the skirting boards, at about the height of a hand.
            effects:
              - {do: place, what: fire, at: spread}
              - {do: test, who: all, attribute: dexterity, modifier: 1, failed: [{do: damage}]}
          - text: >-
              The fire takes another room. Smoke comes rolling up from below, sweet with old casks and as thick as
              felt, and somewhere the last lamp drowns in it without a sound.
            effects: [{do: place, what: fire, at: spread}, {do: place, what: darkness, at: occupied}]
      - name: Statement of the Insured
        icon: account_voice
        timer: 3
        branches:
          - text: >-
              "You are from the Company," says a dry old voice out of the flames, as they take another room. "You people
              always want to know the cause. Very well. It can hardly affect the settlement now."
            effects: [{do: place, what: fire, at: spread}, {do: reveal}]
      - name: Collapse of the Roof
        icon: home_alert
        timer: 4
        branches:
          - text: >-
              The claim gives the time as 11.52, and the claim has been right about everything. You look at your watch.
              Overhead the ridge beam groans, and the slates begin to slide.
    objectives:
      - id: a-good-draught
        name: A Good Draught
        icon: fireplace
        text: >-
          The house is a furnace for smelting Lucius Crale young again, and it needs only to get hot enough. Go down to
          the boiler cellar, into the very worst of it, and shut the dampers before too many rooms are alight.
        reveal_when: [{kind: rooms, what: fire, amount: 8}]
        each_round:
          - {do: place, what: fire, at: spread}
        rites:
          - name: Shut a damper by the plan
            at: boiler-cellar
            holding: 1a
            effects: [{do: test, attribute: strength, modifier: 3, passed: [{do: count, what: dampers}]}]
          - name: Try a damper
            at: boiler-cellar
            effects: [{do: test, attribute: strength, modifier: -1, passed: [{do: count, what: dampers}]}]
        investigators: [{kind: count, what: dampers, amount: 1, each: 1}]
        keeper: [{kind: rooms, what: fire, amount: 10, each: 1}]
        investigators_win: >-
          The last damper drops, and the fire falls down like a tent. In the boiler you find a man half made, with one
          smooth hand. The Company declines the claim on the ground of wear and tear, and queries your cab fare.
        keeper_wins: >-
          At dawn a young man steps out of the ashes, borrows a fireman's coat, and asks the way to the insurance
          office. The list of articles recovered proves accurate in every particular. Your watch is still going.
      - id: one-domestic
        name: One Domestic
        icon: run_fast
        text: >-
          Crale lives on the years that somebody else does not get to use, and this time they are Tilly's. Find her, if
          you have not, and get her out by the dining room, where he is waiting at the head of the table. She will not
          leave anyone living behind.
        revealed:
          - {do: spawn, what: cult-leader, at: dining-room.A, name: Lucius Crale, health_each: 1}
        each_round:
          - {do: place, what: fire, at: spread}
        investigators: [{kind: escape, amount: 0, at: dining-room, what: 1b}]
        keeper: [{kind: time}]
        investigators_win: >-
          You roll her in the wet grass until her hem stops smoking. At the window an old man is getting older, very
          fast. Tilly lives to be ninety-six, and never once lets anybody else bank the stove.
        keeper_wins: >-
          The Company pays within thirty days. Mr. Crale calls for the cheque in person, taking the stairs two at a time
          and humming a skipping song that he cannot remember learning. He has already written to the orphanage about
          1951.
      - id: notice-of-cancellation
        name: Notice of Cancellation
        icon: file_cancel
        text: >-
          Crale sent the claim early in the hope that somebody would come. His underwriter is on its way to collect, and
          the sight of its accounts is more than a mind can carry. Take the first policy to the study, and witness its
          cancellation together, or else go through the long form for those who cannot attend.
        revealed:
          - {do: spawn, what: hound, at: boiler-cellar, name: The Collector, health_each: 1}
        each_round:
          - {do: test, who: all, attribute: willpower, failed: [{do: horror}, {do: count, what: arrears}]}
        rites:
          - name: Sign for the absent
            at: study
            holding: 1c
            effects: [{do: count, what: proxies}]
        investigators:
          - {kind: bring, what: 1c, at: study, amount: 0, each: 1}
          - {kind: count, what: proxies, amount: 3}
        keeper:
          - {kind: count, what: arrears, amount: 1, each: 2}
          - {kind: insane, amount: 0, each: 1, revealed: yes}
          - {kind: time}
        investigators_win: >-
          You sign, and the slate cracks across. The flames stand still, bow slightly, and withdraw. In the chair behind
          the desk is a little heap of ash, wearing an expression of great relief. You mark the file No Further Action.
        keeper_wins: >-
          The premium is paid, and the policy stands. By spring Phoenix Lodge is back to the last teaspoon, with some
          additions to the staff. You remember nothing, of course. You only wonder why you flinch when you light the
          lamps.

  - id: candlepower
    name: Candlepower
    icon: lightbulb_on
    blurb: Four hundred lamps have burned for nine years, and now they are going out. Something is in the air ducts.
    introduction: >-
      From the log of the Gannet Ledge lightship. "8 p.m. Wind north-east, glass falling. Professor Ostrander's house
      showing on the cliff as usual, every window lit. It has four hundred electric lamps and has not had one dark
      minute in nine years. We steer by it. 8.40. Top floor went out. 8.55. Came on again, and began to wink. Mate reads
      it as Morse. 9.05. Message runs: DYNAMO FAILING. I BUILT THIS HOUSE WITHOUT ONE SHADOW BUT I FORGOT THE INSIDE OF
      THE PIPES. SEND PEOPLE WITH LANTERNS. 9.20. Have wirelessed the shore. 9.30. Mate says there is something on the
      roof, going in at the ventilator. Told him it was smoke." The coastguard's truck takes you as far as the garden
      wall. From here the house goes down the cliff in steps, humming.
    lost: >-
      The last filament fades from white to red to nothing. By morning the cliff has slipped, and taken the house and
      all its questions into the sea. The lightship notes a hazard to navigation, and moves a mile farther out.
    tiles:
      - {tile: garden, x: 0, y: 0}
      - {tile: corner-hallway, x: 6, y: 0}
      - {tile: library, x: 9, y: 0}
      - {tile: attic, x: 3, y: 3, angle: 270}
      - {tile: long-hallway, x: 6, y: 3, angle: 90}
      - {tile: nursery, x: 9, y: 3, angle: 90}
      - {tile: dining-room, x: 9, y: 6}
      - {tile: cave, x: 0, y: 9, angle: 270}
      - {tile: cellars, x: 3, y: 9, angle: 180}
      - {tile: master-bedroom, x: 9, y: 9}
    start: garden.B
    seals: [[corner-hallway, outside], [long-hallway, outside]]
    features:
      vent: [library.B, kitchen, laboratory]
      hiding-space: [nursery, master-bedroom.B, wine-cellar]
    actions: [portents, beckon, snuff, angles, night-tide]
    symbols: [flame, deep, house]
    mythos: 2
    effects: [{do: place, what: darkness, at: cave}]
    rooms:
      garden: [nothing]
      conservatory: [lantern]
      corner-hallway: [nothing]
      long-hallway: [nothing]
      library: [grimoire]
      dining-room: [sword]
      boiler-cellar: [toolkit]
      laboratory: [mirror]
      attic: [nothing, rifle]
      study: [nothing, revolver]
      nursery: [nothing, salt]
      kitchen: [nothing, axe]
      master-bedroom: [dead-fuses, shotgun, bandages]
      wine-cellar: [dynamo, whiskey, star-stone]
      bathroom: [electric-bolt, sedative, herbal]
      cave: [iron-lock, $first]
    questions:
      - text: What did the Professor find, nine years ago?
        answers:
          - {text: 'That darkness is a substance, and it is rising', picks: {first: 1a}}
          - {text: 'A way to look into the past, where he was noticed', picks: {first: 1b}}
          - {text: Something asleep under the cliff that only light keeps so, picks: {first: 1c}}
      - text: Where did he go when the lamps first dipped?
        answers:
          - text: To bed, with the fuse board in reach
            picks: {third: 3a}
            seeds: {master-bedroom: [dead-fuses, 2a, iron-key]}
          - text: To the spare dynamo, among the bottles
            picks: {third: 3b}
            seeds: {wine-cellar: [dynamo, 2a, iron-key]}
      - text: Who first heard something in the ducts?
        answers:
          - text: His small son, who thought it was a dog
            picks: {fourth: 4a}
            seeds: {nursery: [$third, salt]}
          - text: His housekeeper, who thought it was rats
            picks: {fourth: 4b}
            seeds: {kitchen: [$third, axe]}
      - text: How did he send his last message?
        answers:
          - text: With a lamp, from under the roof
            seeds: {attic: [$fourth, rifle]}
            leads_to: attic
            prologue: >-
              The coastguard hands you one more line. "9.40. Winking again, from the little round window right up under
              the slates. Reads: HAVE LEFT NOTES HERE AMONG THE LUMBER. MUST GO DOWN. 9.41. Nothing further."
          - text: With a switch, from his desk
            seeds: {study: [$fourth, revolver]}
            leads_to: study
            prologue: >-
              The coastguard hands you one more line. "9.40. Whole house winking now. Reads: AM AT MY DESK WITH THE
              MASTER SWITCH. NOTES IN TOP DRAWER. IT IS AMONG THE BOOKS NEXT DOOR. 9.41. Nothing further."
    clues:
      - id: 4a
        name: Observation No. 3,101
        icon: notebook_edit
        level: 4
        leads_to: nursery
        text: >-
          "Before I sent him to his aunt, Peter told me that a thin dog talks to him through the grating. He has drawn
          it. I found that I could not keep the picture near me, and have pinned it, with my next note, over his cot,
          between the alphabet and the wooden soldiers."
      - id: 4b
        name: Observation No. 3,102
        icon: notebook_edit_outline
        level: 4
        leads_to: kitchen
        text: >-
          "Mrs. Aho has left. She set a rat trap in the duct above the range, and it was handed back to her. I have
          been to see the place, and measured the marks. The figures are with my next note, on the shelf where she
          kept the tea and the pudding basins."
      - id: 3a
        name: Observation No. 3,140
        icon: ruler_square
        level: 3
        leads_to: master-bedroom
        text: >-
          "It is eleven feet long and can pass through a slot. Voltage down again. I have not slept since Sunday, and I
          must. I had the fuse board put up over my own pillow for just such a night. I shall lie down under it in my
          boots, with the key in my hand."
      - id: 3b
        name: Observation No. 3,141
        icon: ruler
        level: 3
        leads_to: wine-cellar
        text: >-
          "It is eleven feet long and can pass through a slot. Voltage down again. There is still the spare dynamo,
          which I put in the coolest place I had, and turned out my father's burgundy to make room. I shall take the
          key with me and crank until my arms give out."
      - id: 2a
        name: The Last Observation
        icon: notebook_remove
        level: 2
        leads_to: cave
        text: >-
          "No use. I must go back to where I made the experiment, the one chamber here that I did not build and could
          never wire. The salt eats the copper. It is below everything, past my benches, behind an iron gate. If I go
          at low water I shall hardly wet my knees."
      - id: 1a
        name: The Wiring Diagram
        icon: sine_wave
        level: 1
        text: >-
          It lies on a ledge, above a pool of something that is not water and gives back no light. The Professor's
          boots stand at the edge. He has marked the level on the rock, year by year, and tonight's mark is over your
          head. The diagram shows how to restart the turbine by the boiler.
      - id: 1b
        name: The Backward Lens
        icon: magnify
        level: 1
        bonus: {combat: 2, light: yes}
        text: >-
          Through it you see this cave a hundred million years ago, in full sunlight, and something lean lifting its
          head to look at you. The Professor is here too, in several corners. That ancient daylight spills from the
          glass, and whatever it falls on has to keep one shape and can be hit.
      - id: 1c
        name: The Great Carbon
        icon: flashlight
        level: 1
        bonus: {evade: 3, light: yes}
        text: >-
          A rod as long as your arm, glowing by itself. The Professor died dragging it out of its crate. Behind him the
          wall of the cave has a lid, and the lid is lifting. His label reads: "For the searchlight under the roof.
          One noon's worth. It will sleep another thousand years."
    events:
      - name: Ninety Volts
        icon: lightbulb_on_50
        timer: 2
        question: 4
        branches:
          - text: >-
              The hum of the house drops by a tone. The signal lamp in the attic, left burning, swells and bursts, and
              the failure runs down the wire and takes the long hallway with it.
            effects: [{do: place, what: darkness, at: attic}, {do: place, what: darkness, at: long-hallway}]
          - text: >-
              The hum of the house drops by a tone. In the study the master switch is pushed over, slowly, by something
              with no need of hands, and that room and the library go out together.
            effects: [{do: place, what: darkness, at: study}, {do: place, what: darkness, at: library}]
      - name: Sixty Volts
        icon: lightbulb_on_30
        timer: 3
        question: 3
        branches:
          - text: >-
              "Peter," says the nearest grating, coaxingly. "Peter, come and see." It has the words quite well. Then it
              sniffs, and tries your name instead, and the night light in the nursery goes out.
            effects:
              - {do: place, what: darkness, at: nursery}
              - {do: test, who: all, when: [alone], attribute: willpower, failed: [{do: horror}]}
          - text: >-
              Something runs the whole length of the house inside the walls, in about a second. The kitchen lamps pop
              one by one. From the duct above the range comes the small, neat snap of a trap.
            effects:
              - {do: place, what: darkness, at: kitchen}
              - {do: test, who: anyone, attribute: dexterity, failed: [{do: damage}]}
      - name: Thirty Volts
        icon: lightbulb_on_10
        timer: 3
        question: 2
        branches:
          - text: >-
              The fuses go like a string of firecrackers, and the dining room is blotted out. In the library four screws
              turn by themselves and drop to the carpet. The grating follows. Then, for some time, the hound comes out.
            effects: [{do: place, what: darkness, at: dining-room}, {do: spawn, what: hound, at: library.B}]
          - text: >-
              A belt snaps somewhere below, and the boiler cellar is blotted out. In the kitchen four screws turn by
              themselves and drop to the tiles. The grating follows. Then, for some time, the hound comes out.
            effects: [{do: place, what: darkness, at: boiler-cellar}, {do: spawn, what: hound, at: kitchen}]
      - name: A Red Thread
        icon: lightbulb_alert
        timer: 2
        branches:
          - text: >-
              The lamps that are left have sunk to red threads. For the first time in nine years the house has shadows,
              and anyone standing in the dark can feel them being tried on. You understand what he was keeping out.
            effects: [{do: horror, who: all, when: [dark]}, {do: reveal}]
      - name: No Current
        icon: lightbulb_off
        timer: 5
        branches:
          - text: >-
              The hum stops. You had ceased to notice it, and the silence is like a stair that is not there. Far out on
              the water, the lightship begins sounding its horn.
    objectives:
      - id: high-water
        name: High Water
        icon: waves_arrow_up
        text: >-
          The dark is a tide, and the Professor's lamps were the sea wall. It is coming up out of the cave and filling
          the house room by room. Restart the turbine in the boiler cellar before it reaches the top and spills over
          into the world.
        each_round:
          - {do: place, what: darkness, at: any}
          - {do: count, what: fathoms}
        rites:
          - name: Wire it by the diagram
            at: boiler-cellar
            holding: 1a
            effects: [{do: test, attribute: intellect, modifier: 1, passed: [{do: count, what: circuits}]}]
          - name: Wire it by guess
            at: boiler-cellar
            effects:
              - {do: test, attribute: intellect, modifier: -1, passed: [{do: count, what: circuits}],
                 failed: [{do: damage}]}
        investigators: [{kind: count, what: circuits, amount: 1, each: 1}]
        keeper: [{kind: rooms, what: darkness, amount: 9, each: 1, also: [{kind: count, what: fathoms, amount: 5}]}]
        investigators_win: >-
          Four hundred lamps come on like a shout. The dark goes down the cellar steps with a sucking noise. Somebody
          will have to stay and oil the turbine, tonight and every night, and you are already drawing up the rota.
        keeper_wins: >-
          From the log of the lightship: "6 a.m. Sunrise due. 7 a.m. Sunrise overdue. The cliff is gone, and the lights
          of the town are going, from the bottom of the hill upward. Own lamp burning well. 8 a.m. Own lamp burning."
      - id: the-scent
        name: The Scent
        icon: paw
        text: >-
          The Professor looked too far back, and something there looked up. It has been running toward him ever since,
          and tonight it arrived and was not satisfied. It learns the scent of anyone who stands in the dark, and once
          it has yours, no distance will be enough. Kill it here.
        revealed:
          - {do: spawn, what: hound, at: library.B, name: The Lean One, health: 3, health_each: 2}
        each_round:
          - {do: prowl, monster: chosen, what: The Lean One, amount: 2}
          - {do: pick, who: all, when: [dark], then: [{do: count, what: scent}]}
        investigators: [{kind: slain, what: The Lean One}]
        keeper: [{kind: count, what: scent, amount: 0, each: 2}]
        investigators_win: >-
          It folds up along lines you had not noticed, smaller and smaller, and is a crack in the plaster. You drop the
          Professor's notes off the cliff. You sleep well enough afterwards, though you have had the ducts taken out.
        keeper_wins: >-
          The coastguard finds the house empty and the gratings neatly screwed back. Some years later a quarry in
          Wyoming turns up a shirt button, in rock a hundred million years old. The museum keeps it in a drawer.
      - id: one-noons-worth
        name: One Noon's Worth
        icon: spotlight_beam
        text: >-
          What lies under the cliff sleeps by day, and for nine years the Professor has persuaded it that it is day. Now
          it is stirring. Carry the great carbon up to the searchlight in the attic and strike the arc, before the
          sleeper climbs to the garden and sees the stars.
        revealed:
          - {do: spawn, what: chthonian, at: cave, name: The Sleeper, health: 4, health_each: 3}
          - {do: daze, monster: all, what: The Sleeper, amount: 5}
        rites:
          - name: Strike the arc
            at: attic
            holding: 1c
            effects: [{do: test, attribute: dexterity, modifier: 2, passed: [{do: count, what: sparks}]}]
          - name: Crank the searchlight
            at: attic
            when: [together]
            effects: [{do: test, attribute: strength, passed: [{do: count, what: sparks}]}]
        investigators:
          - {kind: count, what: sparks, amount: 0, each: 1, also: [{kind: bring, what: 1c, at: attic}]}
        keeper: [{kind: reaches, what: The Sleeper, at: garden}, {kind: time}]
        investigators_win: >-
          For one minute it is noon over eleven miles of coast. Roosters crow, and the lightship's mate is sunburned.
          Beneath you something vast sighs, turns over, and draws the cliff up round its shoulders. It seems there was
          no hurry after all.
        keeper_wins: >-
          It lifts its head above the garden wall, and sees by the stars how late it has slept. Then it calls. From
          under the hills behind the town, and under the sea, and a long way inland, the others begin to answer.
