id: envelope-8
name: Barrier Nursing
mechanism: contagion
fewest: 3
introduction: |
  The tape across the doors is on the outside. The notice says that the first sign is a feeling of great fondness for other people, and a wish to be close to them.
  There is a recipe for the cure. It takes two: one to pour and one to hold the flask steady, with their heads almost touching. It is good to see everyone. You had not noticed before how dear they all are.
rules: |
  One of you is secretly *the Carrier*.
  *Main action:* at the Still, with another player there, turn any Medicine into a dose. Reagents lie in the glowing Rooms.
  *If you end your turn with company,* you and one other there (the next to your left) each pass a secret card. A *Kiss* from the infected infects, unless it meets a *Glove*, which works once a game. You learn how you are before you next act.
  *The clean win* when dose $doses is brewed. If nobody living is clean, *the Carrier wins alone*. If round $rounds ends first, *all the infected win*.
numbers: {rounds: [10, 10, 10, 10, 8, 8], doses: [1, 1, 1, 2, 3, 4], reagents: [2, 2, 2, 5, 6, 7]}
parts:
  - {id: patient, name: Patient, icon: account, text: 'While you are clean, you win when dose $doses is brewed.'}
  - {id: carrier, name: The Carrier, icon: virus, colour: '#c0262a', text: 'Your Kiss infects. You win if nobody living is clean, or when round $rounds ends.'}
  - {id: still, name: The Still, icon: flask_round_bottom, colour: '#2a7a6a', text: '*Main action,* with company: turn a Medicine into a dose.'}
  - {id: bare-hand, name: Bare Hand, icon: hand_back_right, colour: '#8a9a3a', text: It does nothing.}
  - {id: glove, name: Glove, icon: hand_wash, colour: '#3a8ad0', text: 'The first time, it keeps you clean.'}
  - {id: kiss, name: Kiss, icon: lipstick, colour: '#c0262a', text: 'If you are infected, so are they.'}
items:
  - {id: reagent, name: Reagent, icon: bottle_tonic_plus, type: medicine, flavour: It is good for nothing but the Still.}
endings:
  cured:
    title: At Arm's Length
    text: It tastes of pennies. The warmth drains out of the room, and you see some strangers in gowns. You never keep in touch. That is how you know it worked.
  spread:
    title: Nearest and Dearest
    text: You lie in a heap in the day room, breathing in time. Nobody has ever been so loved. One of you has found the scissors, for the tape.
  lingering:
    title: Under Observation
    text: The flask boils dry. Those who still feel nothing stand against the far wall. The others wait with their arms open, and are in no hurry at all.
