# A half's text is read before its test, and must suit every monster of the class and every weapon of the type.
combat:
  humanoid:
    - id: close-quarters
      name: Close Quarters
      weapon: unarmed
      top:
        text: It is near enough to smell. You bring up your knee.
        effects: [{do: test, attribute: strength, passed: [{do: wound, amount: 2}]}]
      against: attack
      bottom:
        text: It comes straight at you, in no hurry.
        effects: [{do: test, attribute: dexterity, failed: [{do: maul}]}]
    - id: old-habits
      name: Old Habits
      weapon: unarmed
      top:
        text: You remember a trick from the schoolyard, and hook a heel behind its leg.
        effects: [{do: test, attribute: dexterity, passed: [{do: wound}, {do: daze}]}]
      against: attack
      bottom:
        text: Both its hands find your throat.
        effects: [{do: test, attribute: strength, failed: [{do: maul}, {do: stun}]}]
    - id: collar-and-cuff
      name: Collar and Cuff
      weapon: unarmed
      top:
        text: You take two fistfuls of its clothing and heave.
        effects:
          - do: test
            attribute: strength
            passed: [{do: wound, amount: 2}, {do: prowl}]
            failed: [{do: damage}]
      against: hiding
      bottom:
        text: It stands an arm's length away, and seems to forget why it came.
        effects: [{do: daze}]
    - id: eye-to-eye
      name: Eye to Eye
      weapon: unarmed
      top:
        text: To reach it, you will have to look it in the face.
        effects: [{do: test, attribute: willpower, passed: [{do: wound, amount: 2}], failed: [{do: horror}]}]
      against: attack
      bottom:
        text: It stops, and tilts its head as if taking instruction.
        effects: [{do: special}]
    - id: whatever-is-to-hand
      name: Whatever Is to Hand
      weapon: unarmed
      top:
        text: You grope behind you for anything heavy.
        effects: [{do: test, attribute: luck, modifier: 2, passed: [{do: wound, amount: 3}]}]
      against: barrier
      bottom:
        text: It knocks three times and waits to be asked in.
    - id: no-room-to-fall
      name: No Room to Fall
      weapon: unarmed
      top:
        text: You lower your head and charge.
        effects:
          - do: test
            attribute: strength
            modifier: 1
            passed: [{do: wound, amount: 3}, {do: damage}]
            failed: [{do: stun}]
      against: attack
      bottom:
        text: It bears you to the ground and kneels on your chest.
        effects: [{do: test, attribute: strength, modifier: -1, failed: [{do: maul}]}]
    - id: second-button
      name: Second Button
      weapon: ranged
      top:
        text: You pick a spot on its chest and breathe out.
        effects: [{do: test, attribute: marksmanship, passed: [{do: weapon}]}]
      against: attack
      bottom:
        text: It feints high. You have seen that before, somewhere.
        effects: [{do: test, attribute: intellect, passed: [{do: skill}], failed: [{do: maul}]}]
    - id: nearly-a-person
      name: Nearly a Person
      weapon: ranged
      top:
        text: Over the sights, it looks a good deal like someone you know.
        effects: [{do: test, attribute: willpower, passed: [{do: weapon}], failed: [{do: horror}]}]
      against: attack
      bottom:
        text: It is keeping one hand out of sight.
        effects: [{do: test, attribute: intellect, modifier: -1, failed: [{do: special}]}]
    - id: from-the-hip
      name: From the Hip
      weapon: ranged
      top:
        text: There is no time to aim.
        effects: [{do: test, attribute: marksmanship, modifier: -1, passed: [{do: weapon, modifier: 2}]}]
      against: hiding
      bottom:
        text: It goes by, trailing its fingers along everything.
        effects: [{do: test, attribute: luck, modifier: 3, passed: [{do: prowl}], failed: [{do: expose}]}]
    - id: low-shot
      name: Low Shot
      weapon: ranged
      top:
        text: You drop your aim to its legs.
        effects: [{do: test, attribute: marksmanship, passed: [{do: weapon, modifier: -1}, {do: daze}]}]
      against: attack
      bottom:
        text: It catches your wrist and begins to turn it.
        effects: [{do: test, attribute: strength, failed: [{do: damage}, {do: drop, what: weapon}]}]
    - id: damp-powder
      name: Damp Powder
      weapon: ranged
      top:
        text: A click. You work the action with slippery fingers.
        effects:
          - do: test
            attribute: dexterity
            modifier: 1
            passed: [{do: weapon}]
            failed: [{do: drop, what: weapon}]
      against: barrier
      bottom:
        text: It finds a gap, works an arm through, and pushes.
        effects: [{do: shove}]
    - id: plain-sight
      name: Plain Sight
      weapon: ranged
      top:
        text: It makes no attempt to take cover.
        effects: [{do: test, attribute: marksmanship, modifier: 2, passed: [{do: weapon}]}]
      against: attack
      bottom:
        text: It walks through your guard as through a bead curtain.
        effects: [{do: maul, modifier: -1}]
    - id: ringing-ears
      name: Ringing Ears
      weapon: ranged
      top:
        text: You fire, and fire again at the shape in the smoke.
        effects: [{do: test, attribute: marksmanship, passed: [{do: weapon}, {do: prowl}], failed: [{do: wound}]}]
      against: attack
      bottom:
        text: It leans close and breathes something into your ear.
        effects: [{do: test, attribute: willpower, failed: [{do: horror, amount: 2}]}]
    - id: full-swing
      name: Full Swing
      weapon: melee
      top:
        text: You plant your feet and put your back into it.
        effects: [{do: test, attribute: strength, passed: [{do: weapon}]}]
      against: attack
      bottom:
        text: It has been saving something for you.
        effects: [{do: special}, {do: threat}]
    - id: half-a-step
      name: Half a Step
      weapon: melee
      top:
        text: You let it lunge, and are not quite where you were.
        effects: [{do: test, attribute: dexterity, passed: [{do: weapon}], failed: [{do: damage}]}]
      against: hiding
      bottom:
        text: It begins, very softly, to count to twenty.
        effects: [{do: test, attribute: willpower, failed: [{do: horror}]}]
    - id: tug-of-war
      name: Tug of War
      weapon: melee
      top:
        text: It grabs at your weapon. For a moment you both own it.
        effects:
          - do: test
            attribute: strength
            modifier: 1
            passed: [{do: weapon}]
            failed: [{do: drop, what: weapon}]
      against: attack
      bottom:
        text: It drives you backwards, a shove at a time.
        effects: [{do: test, attribute: strength, failed: [{do: damage}, {do: move, amount: 2}]}]
    - id: a-pattern
      name: A Pattern
      weapon: melee
      top:
        text: It moves the same way every time, like a figure on a clock.
        effects: [{do: test, attribute: intellect, passed: [{do: weapon, modifier: 1}]}]
      against: barrier
      bottom:
        text: It throws itself at the door until something gives. Both do.
        effects: [{do: smash}, {do: wound}]
    - id: under-the-arm
      name: Under the Arm
      weapon: sharp
      top:
        text: As it reaches for you, it leaves its side open.
        effects: [{do: test, attribute: dexterity, passed: [{do: weapon, modifier: 1}]}]
      against: attack
      bottom:
        text: It swings so wildly that it may well fall over.
        effects: [{do: test, attribute: dexterity, passed: [{do: daze}], failed: [{do: maul, modifier: 1}]}]
    - id: caught-in-the-cloth
      name: Caught in the Cloth
      weapon: sharp
      top:
        text: The edge snags in its clothes, and you lean on it.
        effects: [{do: test, attribute: strength, passed: [{do: weapon}], failed: [{do: wound}]}]
      against: attack
      bottom:
        text: For a moment it seems to have gone. Then your neck prickles.
        effects: [{do: test, attribute: luck, modifier: 2, failed: [{do: maul}, {do: horror}]}]
    - id: no-flinching
      name: No Flinching
      weapon: sharp
      top:
        text: It watches the point come, with every sign of interest.
        effects: [{do: test, attribute: strength, modifier: 1, passed: [{do: weapon, modifier: 1}, {do: horror}]}]
      against: hiding
      bottom:
        text: It looks straight at your hiding place, sighs, and looks elsewhere.
        effects: [{do: prowl, amount: 2}]
    - id: a-clean-line
      name: A Clean Line
      weapon: sharp
      top:
        text: You cut once, at the height of the shoulder.
        effects:
          - do: test
            attribute: strength
            modifier: -1
            passed: [{do: weapon, modifier: 2}]
            failed: [{do: damage}]
      against: attack
      bottom:
        text: It smiles, as though this were the part it had practised.
        effects: [{do: test, attribute: willpower, modifier: 1, failed: [{do: special}]}]
    - id: knock-on-wood
      name: Knock on Wood
      weapon: blunt
      top:
        text: You aim for the crown of its head.
        effects: [{do: test, attribute: strength, passed: [{do: weapon}, {do: daze}]}]
      against: attack
      bottom:
        text: "Nails, elbows, teeth: it has no method at all."
        effects: [{do: test, attribute: dexterity, modifier: 1, failed: [{do: damage, amount: 2}]}]
    - id: behind-the-knee
      name: Behind the Knee
      weapon: blunt
      top:
        text: You duck, and sweep low.
        effects: [{do: test, attribute: dexterity, modifier: 1, passed: [{do: weapon}, {do: prowl}]}]
      against: barrier
      bottom:
        text: The handle rattles for a long time. Then it rests its forehead on the door.
        effects: [{do: daze}]
    - id: beating-the-carpet
      name: Beating the Carpet
      weapon: blunt
      top:
        text: Dust flies from it at every blow. You keep going.
        effects:
          - do: test
            attribute: strength
            modifier: -1
            passed: [{do: weapon, modifier: 1}]
            failed: [{do: wound}]
      against: attack
      bottom:
        text: It stamps down on your instep.
        effects:
          - do: test
            attribute: dexterity
            failed: [{do: damage}, {do: boost, bonus: {bars: [running]}, until: next-round}]
    - id: jarred-to-the-elbow
      name: Jarred to the Elbow
      weapon: blunt
      top:
        text: It is a great deal more solid than it looks.
        effects: [{do: test, attribute: strength, modifier: 1, passed: [{do: weapon}], failed: [{do: stun}]}]
      against: attack
      bottom:
        text: It spreads its arms, and the lesson begins.
        effects: [{do: special}, {do: skill, amount: -1}]

  beast:
    - id: bare-hands
      name: Bare Hands
      weapon: unarmed
      top:
        text: You hit it. It is like punching a wet sandbag.
        effects:
          - do: test
            attribute: strength
            modifier: -1
            passed: [{do: wound, amount: 2}]
            failed: [{do: damage}]
      against: attack
      bottom:
        text: Its mouth opens further back than you had allowed for.
        effects: [{do: test, attribute: dexterity, failed: [{do: maul}]}]
    - id: the-soft-place
      name: The Soft Place
      weapon: unarmed
      top:
        text: Everything that lives has somewhere it cannot bear to be touched.
        effects: [{do: test, attribute: intellect, modifier: -1, passed: [{do: wound, amount: 2}, {do: daze}]}]
      against: hiding
      bottom:
        text: It casts about for your scent, and loses it among older ones.
        effects: [{do: prowl, amount: 3}]
    - id: bigger-than-you-are
      name: Bigger Than You Are
      weapon: unarmed
      top:
        text: You spread your coat, kick out and roar.
        effects:
          - do: test
            attribute: willpower
            passed: [{do: wound}, {do: prowl, amount: 2}]
            failed: [{do: horror}]
      against: attack
      bottom:
        text: It goes perfectly still, and then does what it was made for.
        effects: [{do: special}]
    - id: hanging-on
      name: Hanging On
      weapon: unarmed
      top:
        text: You get a grip on its hide and dig in your thumbs.
        effects: [{do: test, attribute: strength, passed: [{do: wound, amount: 2}], failed: [{do: stun}]}]
      against: barrier
      bottom:
        text: It goes through the door without noticing that there was one.
        effects: [{do: smash}]
    - id: leading-the-target
      name: Leading the Target
      weapon: ranged
      top:
        text: You aim at where it is about to be.
        effects: [{do: test, attribute: marksmanship, passed: [{do: weapon}]}]
      against: attack
      bottom:
        text: Its whole weight arrives at once.
        effects: [{do: test, attribute: strength, failed: [{do: maul}, {do: stun}]}]
    - id: down-the-gullet
      name: Down the Gullet
      weapon: ranged
      top:
        text: You wait for the mouth to open.
        effects:
          - do: test
            attribute: marksmanship
            modifier: -1
            passed: [{do: weapon, modifier: 2}]
            failed: [{do: horror}]
      against: attack
      bottom:
        text: It circles, tasting the air, and chooses its moment.
        effects: [{do: test, attribute: luck, modifier: 2, failed: [{do: special}]}]
    - id: thick-hide
      name: Thick Hide
      weapon: ranged
      top:
        text: You could hardly miss. Getting through is another matter.
        effects: [{do: test, attribute: marksmanship, modifier: 2, passed: [{do: weapon, modifier: -1}]}]
      against: hiding
      bottom:
        text: Something wet feels its way along the edge of your hiding place.
        effects: [{do: test, attribute: dexterity, modifier: 1, failed: [{do: expose}]}]
    - id: gun-shy
      name: Gun-Shy
      weapon: ranged
      top:
        text: It has never heard a shot before.
        effects:
          - do: test
            attribute: marksmanship
            passed: [{do: weapon}, {do: prowl, amount: 2}]
            failed: [{do: prowl}]
      against: attack
      bottom:
        text: Its cry goes in at your ears and down to your knees.
        effects: [{do: test, attribute: willpower, failed: [{do: horror}, {do: stun}]}]
    - id: buck-fever
      name: Buck Fever
      weapon: ranged
      top:
        text: It turns towards you, and the barrel starts to wander.
        effects: [{do: test, attribute: willpower, passed: [{do: weapon}], failed: [{do: drop, what: weapon}]}]
      against: barrier
      bottom:
        text: It gnaws at the door, and gets a mouthful of nails.
        effects: [{do: wound}]
    - id: spoor
      name: Spoor
      weapon: ranged
      top:
        text: There is an old scar on its flank. Someone else got this far.
        effects: [{do: test, attribute: marksmanship, passed: [{do: weapon, modifier: 1}]}]
      against: attack
      bottom:
        text: It takes hold of you and makes for its larder.
        effects: [{do: test, attribute: strength, failed: [{do: damage, amount: 2}, {do: move}]}]
    - id: set-to-receive
      name: Set to Receive
      weapon: melee
      top:
        text: You brace your weapon and let it come.
        effects: [{do: test, attribute: strength, passed: [{do: weapon, modifier: 1}], failed: [{do: damage}]}]
      against: attack
      bottom:
        text: It brushes past you, and its hide is a rasp.
        effects: [{do: damage}]
    - id: blind-side
      name: Blind Side
      weapon: melee
      top:
        text: You edge round to where it seems to have no senses.
        effects: [{do: test, attribute: dexterity, passed: [{do: weapon}]}]
      against: hiding
      bottom:
        text: It settles beside you. You can hear its insides working.
        effects: [{do: test, attribute: willpower, modifier: 1, failed: [{do: horror}]}]
    - id: the-reek
      name: The Reek
      weapon: melee
      top:
        text: Your eyes stream. You strike at the middle of the smell.
        effects: [{do: test, attribute: strength, passed: [{do: weapon}], failed: [{do: wound}]}]
      against: attack
      bottom:
        text: A shudder runs the length of it, like a bowstring drawn.
        effects: [{do: special}, {do: horror}]
    - id: in-its-jaws
      name: In Its Jaws
      weapon: melee
      top:
        text: It bites down on your weapon. You push instead of pulling.
        effects:
          - do: test
            attribute: strength
            modifier: -1
            passed: [{do: weapon, modifier: 2}]
            failed: [{do: drop, what: weapon}]
      against: barrier
      bottom:
        text: It leans, and the furniture walks slowly across the floor.
        effects: [{do: shove}]
    - id: against-the-grain
      name: Against the Grain
      weapon: sharp
      top:
        text: Its hide lies all one way, like slates. You cut the other.
        effects: [{do: test, attribute: dexterity, passed: [{do: weapon, modifier: 1}]}]
      against: attack
      bottom:
        text: It overshoots, and comes round again lower.
        effects: [{do: test, attribute: dexterity, modifier: -1, passed: [{do: wound}], failed: [{do: maul}]}]
    - id: what-it-has-for-blood
      name: What It Has for Blood
      weapon: sharp
      top:
        text: Whatever runs in it smokes in the open air. You cut anyway.
        effects: [{do: test, attribute: strength, modifier: 1, passed: [{do: weapon, modifier: 1}, {do: damage}]}]
      against: attack
      bottom:
        text: Its spittle lands on your sleeve, and keeps going.
        effects: [{do: test, attribute: luck, modifier: 2, failed: [{do: damage, amount: 2}, {do: drop, what: item}]}]
    - id: to-the-hilt
      name: To the Hilt
      weapon: sharp
      top:
        text: You throw your weight behind the edge.
        effects: [{do: test, attribute: strength, passed: [{do: weapon}], failed: [{do: stun}]}]
      against: hiding
      bottom:
        text: It passes so near that you learn how it moves.
        effects: [{do: skill}]
    - id: on-the-snout
      name: On the Snout
      weapon: blunt
      top:
        text: It works on dogs and sharks. You try the front end.
        effects: [{do: test, attribute: strength, passed: [{do: weapon}, {do: daze}], failed: [{do: damage}]}]
      against: attack
      bottom:
        text: It rears until it shuts out the light.
        effects: [{do: test, attribute: dexterity, modifier: 1, failed: [{do: maul, modifier: 1}]}]
    - id: hollow-note
      name: Hollow Note
      weapon: blunt
      top:
        text: One part of it rings differently from the rest.
        effects: [{do: test, attribute: intellect, passed: [{do: weapon, modifier: 1}], failed: [{do: wound}]}]
      against: barrier
      bottom:
        text: It snuffles along the sill for a while, learning who is inside.
        effects: [{do: threat}]
    - id: driving-cattle
      name: Driving Cattle
      weapon: blunt
      top:
        text: You lay about it, shouting words you last heard on a farm.
        effects: [{do: test, attribute: strength, passed: [{do: weapon}, {do: prowl}]}]
      against: attack
      bottom:
        text: It has been playing with you. Now it stops.
        effects: [{do: special}, {do: stun}]

  eldritch:
    - id: touching-it
      name: Touching It
      weapon: unarmed
      top:
        text: You must put your hand on it. Your hand would rather not.
        effects:
          - do: test
            attribute: willpower
            modifier: -1
            passed: [{do: wound, amount: 2}]
            failed: [{do: horror}]
      against: attack
      bottom:
        text: A limb arrives from a direction that you have no word for.
        effects: [{do: test, attribute: dexterity, modifier: -1, failed: [{do: maul}]}]
    - id: the-old-gesture
      name: The Old Gesture
      weapon: unarmed
      top:
        text: Your grandmother made this sign at thunderstorms. You make it with a fist.
        effects: [{do: test, attribute: lore, passed: [{do: wound, amount: 2}, {do: daze}]}]
      against: hiding
      bottom:
        text: It calls for you in your own voice. It sounds so frightened.
        effects: [{do: test, attribute: willpower, failed: [{do: expose}]}]
    - id: elbow-deep
      name: Elbow Deep
      weapon: unarmed
      top:
        text: You find a part that comes away, and pull.
        effects:
          - do: test
            attribute: strength
            modifier: -1
            passed: [{do: wound, amount: 3}, {do: horror}]
            failed: [{do: damage}]
      against: attack
      bottom:
        text: It rearranges itself for some special purpose.
        effects: [{do: special}]
    - id: a-childs-blow
      name: A Child's Blow
      weapon: unarmed
      top:
        text: You shut your eyes and flail.
        effects: [{do: test, attribute: luck, modifier: 2, passed: [{do: wound, amount: 2}], failed: [{do: stun}]}]
      against: barrier
      bottom:
        text: The door ages three hundred years, and so does what is piled against it.
        effects: [{do: smash}]
    - id: centre-of-mass
      name: Centre of Mass
      weapon: ranged
      top:
        text: You settle on a part to call the middle.
        effects: [{do: test, attribute: marksmanship, passed: [{do: weapon}]}]
      against: attack
      bottom:
        text: It pays you its whole attention.
        effects: [{do: test, attribute: willpower, modifier: -1, failed: [{do: horror, amount: 2}]}]
    - id: bent-light
      name: Bent Light
      weapon: ranged
      top:
        text: It is not quite where it appears. You work out the difference.
        effects: [{do: test, attribute: intellect, passed: [{do: weapon, modifier: 1}]}]
      against: attack
      bottom:
        text: It takes you up, turns you over, and looks for the opening.
        effects: [{do: test, attribute: strength, failed: [{do: maul}, {do: horror}]}]
    - id: a-good-long-look
      name: A Good Long Look
      weapon: ranged
      top:
        text: To aim at it properly, you have to see it properly.
        effects: [{do: test, attribute: marksmanship, modifier: 1, passed: [{do: weapon, modifier: 1}, {do: horror}]}]
      against: hiding
      bottom:
        text: It examines everything near you, in order, and stops one short.
        effects: [{do: prowl}]
    - id: slow-bullet
      name: Slow Bullet
      weapon: ranged
      top:
        text: The shot slows as it nears, like a spoon going into honey.
        effects:
          - do: test
            attribute: marksmanship
            modifier: 1
            passed: [{do: weapon, modifier: -1}]
            failed: [{do: wound}]
      against: attack
      bottom:
        text: A colour passes over it that you will never be able to describe.
        effects: [{do: special}, {do: horror}]
    - id: the-bright-spot
      name: The Bright Spot
      weapon: ranged
      top:
        text: Something in it pulses, about once a breath.
        effects: [{do: test, attribute: marksmanship, modifier: -1, passed: [{do: weapon, modifier: 1}, {do: daze}]}]
      against: barrier
      bottom:
        text: It tries the door in several voices, all of them dear to you.
        effects: [{do: draw, what: mythos}]
    - id: please-dont
      name: Please Don't
      weapon: ranged
      top:
        text: It asks you not to shoot. It has the accent exactly.
        effects: [{do: test, attribute: willpower, passed: [{do: weapon}], failed: [{do: horror}]}]
      against: attack
      bottom:
        text: The cold around it reaches you well before it does.
        effects: [{do: test, attribute: strength, failed: [{do: damage}, {do: stun}]}]
    - id: like-cutting-fog
      name: Like Cutting Fog
      weapon: melee
      top:
        text: It is only solid now and then. You try to time it.
        effects: [{do: test, attribute: dexterity, passed: [{do: weapon}]}]
      against: attack
      bottom:
        text: It passes partly through you.
        effects: [{do: damage}, {do: horror}]
    - id: plate-eleven
      name: Plate Eleven
      weapon: melee
      top:
        text: You saw this in a woodcut once, with an arrow pointing at something.
        effects: [{do: test, attribute: lore, modifier: 1, passed: [{do: weapon, modifier: 2}], failed: [{do: horror}]}]
      against: hiding
      bottom:
        text: It falls into some calculation, and stays there.
        effects: [{do: daze}]
    - id: held-fast
      name: Held Fast
      weapon: melee
      top:
        text: Its surface closes over whatever touches it. Be quick.
        effects: [{do: test, attribute: strength, passed: [{do: weapon}], failed: [{do: drop, what: weapon}]}]
      against: attack
      bottom:
        text: It unfolds a part of itself that it has kept dry until now.
        effects: [{do: test, attribute: lore, failed: [{do: special}]}]
    - id: sheer-disgust
      name: Sheer Disgust
      weapon: melee
      top:
        text: It should not be, and for once that makes you angry.
        effects: [{do: test, attribute: strength, passed: [{do: weapon}, {do: soothe}], failed: [{do: damage}]}]
      against: barrier
      bottom:
        text: It seeps round the edges and moves the furniture from your side.
        effects: [{do: shove}]
    - id: along-the-seam
      name: Along the Seam
      weapon: sharp
      top:
        text: It seems to have been put together from halves.
        effects: [{do: test, attribute: dexterity, passed: [{do: weapon, modifier: 1}], failed: [{do: damage}]}]
      against: attack
      bottom:
        text: It reaches for you with something like tongs.
        effects: [{do: test, attribute: dexterity, failed: [{do: maul}, {do: drop, what: item}]}]
    - id: closing-up
      name: Closing Up
      weapon: sharp
      top:
        text: Each cut starts to heal behind the blade. You cut faster.
        effects: [{do: test, attribute: strength, passed: [{do: weapon, modifier: 1}], failed: [{do: mend}]}]
      against: attack
      bottom:
        text: It shows you where it comes from. Down is the wrong way there.
        effects: [{do: test, attribute: intellect, failed: [{do: horror}, {do: move, amount: 2}]}]
    - id: pruning
      name: Pruning
      weapon: sharp
      top:
        text: It has more parts than it can be keeping track of.
        effects: [{do: test, attribute: strength, modifier: 1, passed: [{do: weapon}]}]
      against: hiding
      bottom:
        text: Its thoughts sweep over you like the beam of a lighthouse.
        effects: [{do: test, attribute: luck, modifier: 3, failed: [{do: horror}]}]
    - id: struck-like-a-bell
      name: Struck Like a Bell
      weapon: blunt
      top:
        text: You swing, and brace yourself for the note.
        effects: [{do: test, attribute: strength, passed: [{do: weapon}, {do: daze}], failed: [{do: horror}]}]
      against: attack
      bottom:
        text: It simply occupies the place where you are standing.
        effects: [{do: test, attribute: dexterity, modifier: 1, failed: [{do: maul, modifier: 1}]}]
    - id: ripples
      name: Ripples
      weapon: blunt
      top:
        text: Each blow goes round it and comes back. You try to meet the wave.
        effects: [{do: test, attribute: strength, modifier: -1, passed: [{do: weapon, modifier: 2}]}]
      against: barrier
      bottom:
        text: It has not met a door before, and stops to admire the hinge.
        effects: [{do: daze}]
    - id: out-of-true
      name: Out of True
      weapon: blunt
      top:
        text: It has a poor grip on this world. You try to knock it loose.
        effects: [{do: test, attribute: strength, passed: [{do: weapon}, {do: prowl, amount: 2}], failed: [{do: stun}]}]
      against: attack
      bottom:
        text: Somewhere far above, its masters nod.
        effects: [{do: special}, {do: threat}]
