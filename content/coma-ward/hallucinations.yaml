hallucinations:
  - id: the-orange
    name: The Orange
    icon: fruit_citrus
    scene: >-
      A woman in a wet raincoat is peeling an orange for you, all in one piece, the way you apparently like it. She
      has been at it for some time. The peel runs over her knee, across the floor and out under the door.
    options: [Sit with her, Follow the peel]
    versions:
      - - text: >-
            She tells you about the gutters, and who has moved in next door. None of it needs an answer. She picks the
            white threads off each segment before she passes it over.
          effects:
            - {do: terror, amount: -1}
            - {do: health, amount: 1}
        - text: >-
            You are hardly through the door when she begins winding it back in. The loop closes on your ankle, and
            your chin meets the floor.
          effects:
            - {do: health, amount: -1}
      - - text: >-
            She looks up at last, and her face falls. ‘Oh, I’m sorry,’ she says. ‘I thought you were mine.’ She takes
            the orange with her.
          effects:
            - {do: terror, amount: 1}
        - text: >-
            It leads you round corners the building does not have, smelling of Christmas. The far end is tied to the
            finger of another patient, who had not noticed until you pulled.
          effects:
            - {do: place, what: player}
            - {do: terror, amount: -1}
            - {do: terror, amount: 1, who: near}
      - - text: >-
            ‘You remember what I used to call you,’ she says, and holds the fruit just out of reach. You go looking
            for the word.
          effects:
            - do: check
              amount: 2
              what: focus
              passed: [{do: terror, amount: -1}]
              failed: [{do: terror, amount: 1}]
        - text: >-
            You gather it as you go, and find too late that the wallpaper is coming with it. The room underneath is
            damp and has never seen light.
          effects:
            - {do: swap}

  - id: the-form
    name: Request for a Name
    icon: file_sign
    scene: >-
      A hatch opens in the wall, and a clerk slides out the form for patients who have mislaid their names. It must be
      signed, in full, by the patient. The pen is on a chain. The chain goes up your sleeve.
    options: [Sign something, Read the back, Ask for the supervisor]
    versions:
      - - text: >-
            You put down the first name that comes. The clerk checks a ledger, removes his glasses, and says that he
            is very sorry for your loss.
          effects:
            - {do: terror, amount: 1}
        - text: >-
            Under Exemptions, in grey, it says that persons not yet anybody may use the staff doors. You read this
            aloud. Somewhere a bolt slides back, with bad grace.
          effects:
            - {do: unlock}
            - {do: portal, what: stairs}
            - {do: dice, amount: 1}
        - text: >-
            The supervisor is downstairs. So is the supervisor’s supervisor. You are passed from hatch to hatch until
            there are pipes overhead and nobody further to ask.
          effects:
            - {do: place, what: basement}
      - - text: >-
            Your hand does it while you are thinking of something else: a quick, looped, illegible thing. The clerk
            stamps it and pushes a parcel through.
          effects:
            - {do: draw}
        - text: >-
            The back is a list of your habits, some of them underlined. The clerk leans to a microphone and reads out
            the worst.
          effects:
            - {do: peek}
            - {do: terror, amount: 1}
        - text: >-
            The clerk shuts the hatch, opens it again, and asks what seems to be the trouble. You will have to put
            your case very clearly.
          effects:
            - do: check
              amount: 2
              what: focus
              passed: [{do: terror, amount: -1}, {do: dice, amount: 1}]
              failed: [{do: terror, amount: 1}]
      - - text: >-
            The pen is dry until you press. Then it writes beautifully, in a warm dark red, and your arm goes cold to
            the shoulder.
          effects:
            - {do: health, amount: -1}
        - text: >-
            The notes refer you to the footnotes, which refer you to the notes. Somewhere in between there is a thing
            you are entitled to.
          effects:
            - {do: check, amount: 3, what: focus, passed: [{do: draw}], failed: [{do: terror, amount: 1}]}
        - text: >-
            He consults a chart and says that, as the longest here, the supervisor is you. It is a horrible thing to
            learn, but people do go where you send them.
          effects:
            - {do: terror, amount: 1}
            - {do: step, amount: 3, who: chosen}

  - id: the-tea-round
    name: The Tea Round
    icon: tea
    scene: >-
      The tea trolley comes in, pushed by a small woman in a tabard. ‘Usual, my love?’ Every cup is stacked upside
      down, and every cup is full. She has had a long shift, and would rather you did not bring it up.
    options: ['The usual, please', Just a biscuit, Mention the cups]
    versions:
      - - text: >-
            You drink it from underneath. It is stewed, far too sweet and exactly right, and it is the first fact
            about yourself that you have liked.
          effects:
            - {do: terror, amount: -1}
        - text: >-
            It is a custard cream, and where the pattern ought to be there is a small, accurate portrait of you
            asleep. You have already bitten it.
          effects:
            - {do: terror, amount: 1}
        - text: >-
            She looks at the cups. The cups, you feel, look at each other. Then all the tea remembers itself at once,
            and most of it is over your feet.
          effects:
            - {do: health, amount: -1}
      - - text: >-
            Your usual turns out to come in a beaker with a spout. She holds the back of your head, expertly, and you
            find you have opened your mouth.
          effects:
            - {do: terror, amount: 1}
            - {do: health, amount: 1, when: [hurt]}
        - text: >-
            She checks the corridor and lifts a cloth on the bottom shelf. ‘These are the consultants’,’ she says.
            They have chocolate on. You feel capable of anything.
          effects:
            - {do: health, amount: 1}
            - {do: dice, amount: 1}
        - text: >-
            ‘Well, if we’re being particular,’ she says, and mentions the ceiling, the walls and the floor. They stop
            pretending too.
          effects:
            - {do: swap}
      - - text: >-
            She passes it across brim downwards, with no saucer, scalding. ‘Mind you keep it level,’ she says, and
            lets go.
          effects:
            - do: check
              amount: 2
              what: dexterity
              passed: [{do: terror, amount: -1}]
              failed: [{do: health, amount: -1}]
        - text: >-
            She reads the sign above your head, which you had not known was there. ‘Nil by mouth, my love. Since
            March.’ She frisks you for snacks.
          effects:
            - {do: discard, what: food}
            - {do: terror, amount: 1}
        - text: >-
            ‘Thank you,’ she says. ‘I’ve told them and told them.’ She is so glad of a witness that she gives you a
            lift on the trolley, wherever you like.
          effects:
            - {do: place, what: room}

  - id: low-tide
    name: Low Tide
    icon: waves
    scene: >-
      The linoleum is ribbed like sand, and still shining. The sea has gone out a very long way, past where the wall
      should stop it. By your foot is a child’s pair of sandals, with a sock tucked carefully into each.
    options: [Walk out and look, Mind the sandals]
    versions:
      - - text: >-
            You walk until the room is a speck, and find nobody. Then the ribs of the floor begin filling, from behind
            you, faster than seems fair. You run.
          effects:
            - do: check
              amount: 2
              what: dexterity
              passed: [{do: moves, amount: 2}]
              failed: [{do: health, amount: -1}]
        - text: >-
            You stand guard. By and by a small cold hand takes hold of your gown, for balance, while its owner does up
            the buckles.
          effects:
            - {do: terror, amount: -1}
      - - text: >-
            A long way out, a child is digging. She says she isn’t lost, you are, and gives you the best thing in her
            bucket.
          effects:
            - {do: draw}
        - text: >-
            You stay where you were told to stay. It gets dark. You have done this before, you realise, on a real
            beach, and you remember how long they searched.
          effects:
            - {do: terror, amount: 1}
      - - text: >-
            The sand gets softer and the light gets greener. When you turn round, the tide has been in and out again,
            and has left a different room.
          effects:
            - {do: swap}
            - {do: terror, amount: 1}
        - text: >-
            The water comes back shin-deep and pulling hard. You hold the sandals over your head and dig in your
            heels.
          effects:
            - do: check
              amount: 1
              what: strength
              passed: [{do: dice, amount: 1}]
              failed: [{do: health, amount: -1}]

  - id: the-teaching-round
    name: The Teaching Round
    icon: doctor
    scene: >-
      A consultant sweeps in with six students and arranges them round you. ‘Now this,’ he says, ‘was a very
      interesting case.’ They write it down. He is pointing with his pen at a spot about a foot to your left.
    options: [Keep quite still, Correct his tense, Join the students]
    versions:
      - - text: >-
            They each have a go at finding the pulse of the air beside you. The shyest finds it. You feel her fingers,
            and then you feel her lose it.
          effects:
            - {do: terror, amount: 1}
        - text: >-
            ‘Is,’ you say. There is a silence. At the back a student crosses something out, and the blood comes
            prickling into your hands.
          effects:
            - {do: health, amount: 1}
            - {do: terror, amount: -1}
        - text: >-
            ‘You, at the end. Likely outcome?’ Everyone turns. You had the answer a moment ago; you overheard it
            through a curtain.
          effects:
            - {do: check, amount: 2, what: focus, passed: [{do: dice, amount: 2}], failed: [{do: terror, amount: 1}]}
      - - text: >-
            He demonstrates the incision on the place where you are not. It looks extremely painful. You step away
            behind their backs, light as a truant.
          effects:
            - {do: terror, amount: -1}
            - {do: moves, amount: 2}
        - text: >-
            He does not care to be contradicted in front of the young. He finds you with the pen, just under the ribs,
            and asks whether that is tender.
          effects:
            - {do: health, amount: -1}
        - text: >-
            From here you can see the patient quite well. Somebody has combed your hair with the parting on the wrong
            side.
          effects:
            - {do: terror, amount: 2}
      - - text: >-
            He asks them to observe how it seems almost to be listening. A student brings a wisp of cotton wool
            towards your open eye. You try not to blink.
          effects:
            - do: check
              amount: 3
              what: focus
              passed: [{do: terror, amount: -1}]
              failed: [{do: terror, amount: 1}]
        - text: >-
            ‘Quite right. Will be,’ he says. ‘This will be a very interesting case.’ He writes a date on your wrist,
            and has the door locked so that you keep.
          effects:
            - {do: lock}
        - text: >-
            Nobody counts students. You are swept along in the white coats, and learn a good deal, and are let off at
            the stairs with something out of a borrowed pocket.
          effects:
            - {do: place, what: stairs}
            - {do: salvage}

  - id: the-old-dog
    name: The Old Dog
    icon: dog_side
    scene: >-
      An old brown dog noses the door open, sees you, and is so glad that his back legs give way. You have never seen
      him before. On top of his head is a patch worn bald, the exact shape of your hand.
    options: [Put your hand there, 'Tell him, go home']
    versions:
      - - text: >-
            It fits. You still do not know his name, but your thumb knows about the place behind his ear, and he sighs
            like a bus.
          effects:
            - {do: terror, amount: -2}
        - text: >-
            He goes, looking back at every step to see whether you mean it. You listen to his claws on the linoleum
            for much longer than the corridor is.
          effects:
            - {do: terror, amount: 1}
      - - text: >-
            It fits, and you remember the last time: the steel table, the kind vet, your hand just there. He wags. He
            has never held it against you.
          effects:
            - {do: terror, amount: 1}
            - {do: dice, amount: 1}
        - text: >-
            He trots straight through the wall, leaving a low, dog-smelling gap with the front doors at the far end.
            You miss him at once, and badly.
          effects:
            - {do: portal, what: entrance}
            - {do: moves, amount: 2}
            - {do: terror, amount: 1}
      - - text: >-
            He takes your sleeve in his teeth and hauls backwards, growling at something above your shoulder. He is
            stronger than he looks, and you try to keep your feet.
          effects:
            - do: check
              amount: 2
              what: strength
              passed: [{do: terror, amount: -1}, {do: step, amount: 2}]
              failed: [{do: health, amount: -1}]
        - text: >-
            He looks puzzled, turns round on the spot and lies down on your feet. As far as he knows, this is where
            you live.
          effects:
            - {do: terror, amount: 1}
            - {do: dice, amount: -1}

  - id: the-telephone
    name: An Outside Line
    icon: phone_classic
    scene: >-
      A beige telephone is ringing on the floor. It rings the way a person knocks when they have been knocking for
      hours, with rests. During the rests you can hear the receiver getting its breath back.
    options: [Pick it up, Pull out the cord]
    versions:
      - - text: >-
            Someone is reading the football results, slowly, in a voice worn flat. ‘They said you might be able to
            hear,’ he says, and goes on to the Scottish leagues.
          effects:
            - {do: terror, amount: -1}
        - text: >-
            The cord comes out of the wall by the yard, then snags. You give it a good tug, and feel something tear
            loose in the crook of your arm.
          effects:
            - {do: health, amount: -1}
      - - text: >-
            A family is discussing you in a kitchen. They have not noticed that the line is open. ‘Well, after Easter,
            then,’ says somebody, and nobody argues.
          effects:
            - {do: terror, amount: 1}
        - text: >-
            The ringing stops, and so does a thin high note that you had all been taking for silence. Across the
            hospital, shoulders come down.
          effects:
            - {do: terror, amount: -1, who: all}
      - - text: >-
            ‘Trying to connect you,’ says the operator. Behind the hiss are a great many voices, and you strain to
            pick out any you have met.
          effects:
            - do: check
              amount: 2
              what: focus
              passed: [{do: place, what: player}]
              failed: [{do: terror, amount: 1}]
        - text: >-
            It goes quiet. Then it starts again, muffled and much more frightened, from inside your chest, and a
            moment later from inside somebody else’s.
          effects:
            - {do: terror, amount: 1}
            - {do: terror, amount: 1, who: left}

  - id: pencil-marks
    name: Pencil Marks
    icon: human_male_height
    scene: >-
      Someone has been measuring a child against the door frame. The pencil marks climb year by year, each with its
      date, until they reach your height. Then, in the same loving hand, they start coming down again.
    options: [Stand against the frame, Rub out the lowest]
    versions:
      - - text: >-
            A book is laid flat on your head. ‘No tiptoes,’ someone says, and the book begins, quite gently, to press.
            You push back.
          effects:
            - do: check
              amount: 2
              what: strength
              passed: [{do: dice, amount: 2}]
              failed: [{do: health, amount: -1}]
        - text: >-
            It comes away under a wet thumb. Something that was going to happen to you, in a bed, in a long afternoon,
            is now not going to.
          effects:
            - {do: terror, amount: -1}
            - {do: health, amount: 1}
      - - text: >-
            The pencil scratches through your hair. ‘Look at that,’ says a voice, with real astonishment. ‘You’ve
            grown.’ You go about taller for some time afterwards.
          effects:
            - {do: terror, amount: -1}
            - {do: dice, amount: 1}
        - text: >-
            The mark was holding more than it looked. The frame sags, the lintel settles, and the door wedges itself
            tight in what is left.
          effects:
            - {do: lock}
      - - text: >-
            You come up to a mark some way down the wrong side. When you step away the door handle is level with your
            eyes, and the room is as you feared it then.
          effects:
            - {do: swap}
        - text: >-
            You rub until the paint goes. Then you notice the date you were rubbing at, and try to think of anything
            at all that you had planned for after it.
          effects:
            - {do: terror, amount: 1}

  - id: the-cleaner
    name: Wet Floor
    icon: bucket
    scene: >-
      A cleaner is backing towards you, mopping in slow figures of eight. Where he has been, the floor reflects a
      different ceiling, with a paper lampshade. He has done everything but the square you are standing on. He waits.
    options: [Step onto the wet, Offer to finish]
    versions:
      - - text: >-
            Your foot goes through the shine to the knee, then the hip. You drop past the lampshade, past somebody’s
            tea, and land hard among the boilers.
          effects:
            - {do: place, what: basement}
            - {do: health, amount: -1}
        - text: >-
            He sits on the bucket and eats a sandwich while you work. It is good to do a thing and see it done. He
            says all sorts turns up after a mopping.
          effects:
            - {do: terror, amount: -1}
            - {do: unmark, who: all}
      - - text: >-
            It is carpet. You are in your own front room, where the furniture has been labelled for different
            relatives. You snatch something back before the floor dries.
          effects:
            - {do: draw}
            - {do: terror, amount: 1}
        - text: >-
            You mop the last square, and your own feet with it. They come up beautifully clean and rather faint. You
            can see the tiles through them.
          effects:
            - {do: terror, amount: 1}
            - {do: dice, amount: -1}
      - - text: >-
            He sighs. You have left a footprint on the other ceiling, and it is spreading. The wet room rises through
            the dry like a stain through a tablecloth.
          effects:
            - {do: swap}
        - text: >-
            The mop weighs as much as everything it has ever taken up. He watches, with professional interest, as you
            try to wring it out.
          effects:
            - do: check
              amount: 2
              what: strength
              passed: [{do: salvage}, {do: terror, amount: -1}]
              failed: [{do: terror, amount: 1}]

  - id: get-well-soon
    name: Get Well Soon
    icon: email_open_heart_outline
    scene: >-
      Get-well cards hang on a string along the wall, all from someone called Josie. The first is in crayon. Further
      on she learns joined-up writing, then gets a fountain pen, then a different surname. Every one is postmarked
      last Tuesday.
    options: [Read the last card, Write back]
    versions:
      - - text: >-
            It is in crayon again. A different child has signed it, and underneath, in a shaky fountain pen: ‘She has
            your ears.’
          effects:
            - {do: terror, amount: 1}
        - text: >-
            You put that you are up and about, and sorry to have missed so much. When you look again the string is
            shorter, and ends at a drawing of a horse.
          effects:
            - {do: terror, amount: -1}
      - - text: >-
            ‘No news. I just like telling you things. PS, I hid this from the nurses.’ It is taped inside, with far
            too much tape.
          effects:
            - {do: draw}
        - text: >-
            You get as far as ‘Dear Josie, love from’. The pen waits. You hold it there until it has soaked a hole
            through the card.
          effects:
            - {do: terror, amount: 1}
      - - text: >-
            It is printed, from a solicitor, and regrets that there will be no further cards. The string goes slack.
            You sit down where there is no chair.
          effects:
            - {do: health, amount: -1}
        - text: >-
            There is no stamp. A slot in the wall lets it be known that it will take something else instead, or else
            you can lick the envelope, which is very sharp.
          effects:
            - do: choose
              options:
                - {text: Pay the postage, effects: [{do: terror, amount: 1, when: [empty-handed]}, {do: discard}]}
                - {text: Lick the envelope, effects: [{do: health, amount: -1}, {do: terror, amount: -1}]}

  - id: the-horse
    name: Visiting Hours
    icon: horse_variant
    scene: >-
      There is a horse in here. It takes up most of the room and is trying not to. Someone has put blue paper
      overshoes on it, and it wears a visitor’s badge, on which the time of arrival has been filled in as ‘Yes’.
    options: [Ask who it’s visiting, Squeeze past it]
    versions:
      - - text: >-
            It lowers its head and breathes on you, warm and grassy, for the full visiting hour. It has brought
            grapes, and has eaten only most of them. There are enough to pass round.
          effects:
            - {do: health, amount: 1}
            - {do: terror, amount: -1}
            - {do: health, amount: 1, who: others}
        - text: >-
            You both go left. You both go right. With an expression of dreadful embarrassment, it stands on your foot.
          effects:
            - {do: health, amount: -1}
      - - text: >-
            It looks at you for a long time, then at the black plume it has been hiding behind its back. It is early,
            it seems, but happy to wait.
          effects:
            - {do: terror, amount: 1}
        - text: >-
            You edge along its flank, which goes on, and on, and up a slight incline. When you reach the tail you are
            exactly where you wanted to be.
          effects:
            - {do: place, what: room}
      - - text: >-
            Wrong ward. Mortified, it starts to turn round, in a space where this cannot be done. Anyone standing here
            has a moment to get low.
          effects:
            - do: check
              amount: 1
              what: dexterity
              passed: [{do: terror, amount: -1}]
              failed: [{do: health, amount: -1}]
              who: here
        - text: >-
            It breathes in to let you by, and then can hold it no longer. You spend a dark, hairy minute against the
            wall, with no feeling in your fingers.
          effects:
            - {do: drop}
            - {do: terror, amount: 1}

  - id: the-x-ray
    name: The X-ray
    icon: radiology_box
    scene: >-
      A lightbox stutters on, with your chest clipped to it. The ribs are in order. Behind them, a little left of
      centre, is a flight of stairs, and someone has left the landing light on.
    options: [Look up the stairs, Switch off the box]
    versions:
      - - text: >-
            You put your eye close, then your shoulder, then a foot. The stairs are real, and go up, and anyone may
            use them now. You will feel every tread.
          effects:
            - {do: portal, what: above}
            - {do: moves, amount: 2}
            - {do: terror, amount: 1}
        - text: >-
            The landing light goes out too. Under your breastbone somebody, halfway down with a tray, misses a step.
          effects:
            - {do: health, amount: -1}
      - - text: >-
            A child in pyjamas is sitting on the top step, listening to the grown-ups. It sees you and puts a finger
            to its lips. They are talking about you both.
          effects:
            - {do: terror, amount: 1}
        - text: >-
            Small feet cross the landing, a door closes, and bedsprings creak. Whoever has been waiting up in you all
            this time can get some sleep.
          effects:
            - {do: terror, amount: -1, when: [scared]}
            - {do: terror, amount: -1}
      - - text: >-
            There is a step missing, and you can feel the place whenever you breathe in. You count your way up,
            slowly, trying to find which.
          effects:
            - do: check
              amount: 2
              what: focus
              passed: [{do: health, amount: 1}, {do: dice, amount: 1}]
              failed: [{do: terror, amount: 1}]
        - text: >-
            The box goes dark and the picture stays, on everything. The walls have ribs now. They are holding their
            breath, as they were asked to.
          effects:
            - {do: swap}

  - id: lost-property
    name: Lost Property
    icon: package_variant
    scene: >-
      A porter sets down a cardboard box and says it all has to go by Friday. Inside are umbrellas, spectacles, a good
      winter coat and somebody’s laugh, with a luggage label on it, still going faintly under the scarves.
    options: [Claim the coat, Claim the laugh, Hand something in]
    versions:
      - - text: >-
            It is not yours, but it is still warm from whoever it was, and they have left something useful in the
            lining.
          effects:
            - {do: draw}
        - text: >-
            It goes down like a fishbone. It is a big, wet, saloon-bar laugh, and it comes out of you at the thought
            of what happened to its owner.
          effects:
            - {do: terror, amount: 1}
            - {do: terror, amount: 1, who: in-sight}
        - text: >-
            He looks over what you have, and then over you, and ties the label to your wrist. ‘If nobody comes by
            Friday,’ he says, and shrugs.
          effects:
            - {do: terror, amount: 1}
      - - text: >-
            It buttons itself to the neck and sets off on its usual errand, with you inside. You try to get an arm out
            before the stairs.
          effects:
            - do: check
              amount: 2
              what: strength
              passed: [{do: moves, amount: 2}]
              failed: [{do: place, what: below}, {do: terror, amount: 1}]
        - text: >-
            It is yours. It has a snort at the end that you had been ashamed of. Anyone who sees you trying to stop is
            done for as well.
          effects:
            - {do: terror, amount: -1}
            - {do: terror, amount: -1, who: in-sight}
        - text: >-
            He is delighted; nobody ever does. He takes whatever you can spare and insists that you have a go in the
            box, with your eyes shut.
          effects:
            - {do: discard}
            - {do: draw}
      - - text: >-
            There is a hole in the back, small and neat, and when you put the coat on you discover that the hole is
            part of the set.
          effects:
            - {do: health, amount: -1}
        - text: >-
            ‘Describe it,’ he says, holding the flaps shut. You would need to think of something that you once found
            funny.
          effects:
            - do: check
              amount: 3
              what: focus
              passed: [{do: terror, amount: -2}]
              failed: [{do: terror, amount: 1}]
        - text: >-
            You hand in the feeling of being watched. He writes a receipt, and says he will see whether any of the
            other patients has been walking about with your things.
          effects:
            - {do: terror, amount: -1}
            - {do: take, who: left}

  - id: many-happy-returns
    name: Many Happy Returns
    icon: cake_variant
    scene: >-
      The lights dip, and the night staff come in with a cake, singing. They reach the place in the song where your
      name goes, and hold the note before it, smiling, not breathing. The candles are burning upwards, getting taller.
    options: [Give them a name, Blow out the candles]
    versions:
      - - text: >-
            You offer the name on the fire extinguisher. They sing it with such relief and affection that you think
            you might keep it.
          effects:
            - {do: terror, amount: -1}
        - text: >-
            You blow, and the candles lean and recover. It is the nurses who go out, each with a little thread of
            smoke.
          effects:
            - {do: terror, amount: 1}
      - - text: >-
            It is the wrong name, and somebody else’s. They turn and carry the cake away to its owner, and you hear
            the singing start up again, close behind a friend.
          effects:
            - {do: terror, amount: 1}
            - {do: terror, amount: 1, who: left}
        - text: >-
            There are more of them than you had hoped, and they are nearly at the ceiling. You take the deepest breath
            you have had in ages.
          effects:
            - do: check
              amount: 1
              what: strength
              passed: [{do: terror, amount: -1}, {do: dice, amount: 1}]
              failed: [{do: health, amount: -1}]
      - - text: >-
            There is something on the tip of your tongue, with the right number of beats. The nurses are turning grey.
            You try to get it out in time.
          effects:
            - do: check
              amount: 2
              what: focus
              passed: [{do: health, amount: 1}, {do: terror, amount: -1}]
              failed: [{do: terror, amount: 1}]
        - text: >-
            You wish to be anywhere but this room. In the dark there is a noise of furniture being moved by people who
            take things literally.
          effects:
            - {do: swap}

  - id: hospital-corners
    name: Hospital Corners
    icon: bed_empty
    scene: >-
      A nurse hands you two corners of a sheet and walks backwards with the others until it is taut. ‘Help me fold.’
      It is clean and quite flat, but it sags in the middle with about the weight of a grown person.
    options: [Fold it with her, Shake it out]
    versions:
      - - text: >-
            In, knuckles touching, and out again. With every fold it weighs less. She tucks the last small square
            under her arm, and says that he was no trouble.
          effects:
            - {do: terror, amount: -1}
        - text: >-
            You snap it hard. The weight goes up, and for a while nothing happens, and then it comes down on you, all
            elbows.
          effects:
            - {do: health, amount: -1}
      - - text: >-
            As the sheet doubles over you feel it in your own spine. She is already coming in for the next fold, brisk
            and humming.
          effects:
            - {do: health, amount: -1}
        - text: >-
            It billows, and whoever it was goes off it like a bird off a hand. The draught smells of a garden on
            washday, and gets behind you.
          effects:
            - {do: terror, amount: -1}
            - {do: moves, amount: 2}
      - - text: >-
            ‘Mind his head,’ she says. The weight rolls towards your end, and you find how little there is to grip on
            a hem.
          effects:
            - {do: check, amount: 2, what: strength, passed: [{do: draw}], failed: [{do: terror, amount: 1}]}
        - text: >-
            It opens out and out, and settles over everything. The shapes it makes are not the furniture that was
            here. The nurse whisks it off.
          effects:
            - {do: swap}

  - id: you-are-here
    name: You Are Here
    icon: map_marker_question
    scene: >-
      A fire plan is screwed to the wall, with green arrows and a red dot marked YOU ARE HERE. The dot is not in this
      room. It is in a small one with no door drawn, and it has worn the paper furry, going round.
    options: [Move the dot, Draw it a door, Trace the arrows]
    versions:
      - - text: >-
            It peels up on your fingernail, and your stomach lifts with it. You put it down somewhere better, and take
            a moment to let your ears pop.
          effects:
            - {do: place, what: room}
        - text: >-
            The dot stops. It comes out through your door, turns along the corridor and makes for this room, a good
            deal faster than you can walk.
          effects:
            - {do: terror, amount: 1}
        - text: >-
            They lead down, and round, and down, to an assembly point in a space marked FIRE. The paper there blisters
            your fingertip.
          effects:
            - {do: health, amount: -1}
      - - text: >-
            You press too hard. There is a huge soft pressure on the top of your head, with ridges in it.
          effects:
            - {do: health, amount: -1}
        - text: >-
            You scratch a gap with your nail, and add the little arc to show which way it swings. Air reaches
            somewhere that has needed it. Doors are easy, it turns out.
          effects:
            - {do: terror, amount: -1}
            - {do: unlock}
            - {do: portal, what: start}
        - text: >-
            They fork, double back, and cross a floor the building does not have. You keep your finger down and try to
            hold the route in your head.
          effects:
            - {do: check, amount: 2, what: focus, passed: [{do: moves, amount: 3}], failed: [{do: terror, amount: 1}]}
      - - text: >-
            You slide it into this room, and its own room comes too, stuck to the underside. You look round to see how
            well it fits.
          effects:
            - {do: swap}
        - text: >-
            The plan has only so many doors to go round. As the new line appears, you hear the latch behind you being
            taken off the drawing.
          effects:
            - {do: lock}
        - text: >-
            They are quite correct. Somebody measured all this, and thought about how you would get out, and went home
            to their tea. You walk it without a wrong turn.
          effects:
            - {do: terror, amount: -1}
            - {do: place, what: entrance}

  - id: the-handbag
    name: Minding Her Bag
    icon: purse
    scene: >-
      An old man sits against the wall with his wife’s handbag upright on his knees. She has only gone in for a scan,
      he says; they told him twenty minutes. The wall has been repainted several times, carefully, around him.
    options: [Wait with him, Tell him the truth]
    versions:
      - - text: >-
            You say nothing, and he agrees. After a while he opens the bag, which he has never done, and finds you
            something. ‘She’d want you to.’
          effects:
            - {do: draw}
        - text: >-
            ‘I know that,’ he says. ‘What do you take me for?’ He moves the bag a little higher on his knees. You
            would give a lot to have kept quiet.
          effects:
            - {do: terror, amount: 1}
      - - text: >-
            It is restful. It is so restful that you hardly notice the decorators until the brush goes over your ear.
            You try to pull away from the wall.
          effects:
            - do: check
              amount: 2
              what: strength
              passed: [{do: dice, amount: 1}]
              failed: [{do: terror, amount: 1}, {do: dice, amount: -1}]
        - text: >-
            He thinks it over, nods, and comes away from the wall with a small crack. He asks which way the buses are.
            Behind him is a shape in the first colour, a lovely yellow.
          effects:
            - {do: terror, amount: -1}
            - {do: dice, amount: 1}
      - - text: >-
            He asks who you are waiting for. You say you think it may be the other way round. ‘Then somebody’s sat
            like this,’ he says, and you cannot stop seeing them.
          effects:
            - {do: terror, amount: 1}
            - {do: moves, amount: 2}
        - text: >-
            There must be a way of putting it. He turns up his hearing aid and looks at you hopefully, and you hunt
            for how to begin.
          effects:
            - do: check
              amount: 3
              what: focus
              passed: [{do: terror, amount: -1}, {do: salvage}]
              failed: [{do: terror, amount: 2}]

  - id: the-tuner
    name: The Tuner
    icon: tune_vertical
    scene: >-
      A piano tuner has the back off a heart monitor and his sleeves rolled up. He listens to a beep, winces, and
      gives something a quarter turn. The monitor is not attached to anyone. You feel the quarter turn in your teeth.
    options: [Hum him your note, Ask him to stop]
    versions:
      - - text: >-
            ‘Flat,’ he says, ‘but honest.’ He brings the beep down to meet you, and everything in your chest that was
            rattling settles into its place.
          effects:
            - {do: health, amount: 1}
            - {do: terror, amount: -1}
        - text: >-
            He stops. So does the beep. He stands with his hands behind his back for as long as it takes you to ask
            him to go on.
          effects:
            - {do: health, amount: -1}
      - - text: >-
            ‘No, that’s the old one,’ he says, and tightens. You go up and up. You can hear the light fittings now,
            and what they think, but you are wonderfully keen.
          effects:
            - {do: terror, amount: 1}
            - {do: dice, amount: 2}
        - text: >-
            He packs his felts without offence. ‘Some prefer it a bit out,’ he says. ‘More character.’ Your pulse goes
            on with its slight, familiar limp.
          effects:
            - {do: terror, amount: -1}
            - {do: dice, amount: -1}
      - - text: >-
            He strikes a fork on his knee and stands it on your breastbone. ‘Hold that,’ he says. ‘Whatever you hear,
            don’t follow it.’
          effects:
            - {do: check, amount: 2, what: focus, passed: [{do: dice, amount: 2}], failed: [{do: health, amount: -1}]}
        - text: >-
            He says he cannot leave a job half done, and will have to tune the room to you instead. The corners go
            slack and slide into another key.
          effects:
            - {do: swap}

  - id: hair-wash
    name: Hair Wash
    icon: water
    scene: >-
      Your head tips back by itself. Somewhere a long way off, somebody is washing your hair with a jug, keeping the
      water out of your eyes with the side of their hand. You stand in the empty room, perfectly dry, with it
      trickling behind your ears.
    versions:
      - - text: >-
            They do the conditioner too, though nobody would know if they skipped it. They are humming. You keep very
            still so that it will last.
          effects:
            - {do: terror, amount: -1}
      - - text: >-
            The hands are quick today, and belong to someone new. She calls you by the name of the previous patient.
            You look round for somebody who could put her right.
          effects:
            - {do: terror, amount: 1}
            - {do: dice, amount: -1, when: [alone]}
      - - text: >-
            A bleeper goes, and the hands are called away. Your head slides a little lower in the basin. You put
            everything you have into lifting it.
          effects:
            - do: check
              amount: 2
              what: strength
              passed: [{do: dice, amount: 1}]
              failed: [{do: health, amount: -1}]

  - id: the-forecast
    name: The Forecast
    icon: weather_windy
    scene: >-
      A loudspeaker clears its throat and begins the shipping forecast. You are some way into it, and soothed, before
      you notice the names of the sea areas. ‘Left Hand, Sternum, Inner Ear: variable, becoming cyclonic. Memory: fog.
      And now the outlook.’
    versions:
      - - text: >-
            ‘Gales imminent, all areas.’ The floor lifts at the corner and slides away, and you go with it, wherever
            it happens to be draining.
          effects:
            - do: roll
              options:
                - {effects: [{do: place, what: elevator}]}
                - {effects: [{do: place, what: stairs}, {do: terror, amount: 1}]}
                - {effects: [{do: place, what: below}, {do: terror, amount: 1}]}
      - - text: >-
            ‘Losing its identity,’ says the announcer, kindly. It comes in under the door, white and wet, and when it
            lifts you are moored somewhere you do not recognise.
          effects:
            - {do: swap}
      - - text: >-
            ‘Pressure falling slowly. Moderate or poor, occasionally gone.’ She wishes a quiet night to all those
            still out in you. Anyone listening nearby looks at you, and then at their feet.
          effects:
            - {do: terror, amount: 1}
            - {do: terror, amount: 1, who: others}

  - id: the-extra-hour
    name: The Clocks Go Back
    icon: clock_time_two_outline
    scene: >-
      A caretaker comes in with a stepladder and puts the clock back an hour. There was no clock until he reached for
      it. ‘That one’s spare,’ he says, climbing down. ‘It doesn’t go on anybody’s notes. You can have it, if you
      like.’
    versions:
      - - text: >-
            He folds the ladder and leaves you to it. Nothing hums, and nothing is coming down the corridor. You have
            a think about how to spend it.
          effects:
            - do: choose
              options:
                - {text: Sleep, effects: [{do: health, amount: 1}]}
                - {text: Have a good cry, effects: [{do: terror, amount: -1}]}
                - {text: Go and find someone, effects: [{do: place, what: player}]}
