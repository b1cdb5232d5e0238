monsters:
  - id: cultist
    name: Cultist
    breed: humanoid
    awareness: 0
    horror: 1
    flavour: Under the hood is somebody who has sold you stamps.
    backs:
      - health: 3
        damage: 2
        text: A curved knife slides out of the sleeve.
        effects: [{do: test, attribute: dexterity, failed: [{do: damage, amount: 3}]}]
      - health: 3
        damage: 1
        text: It recites your name, your street, and a date not far off.
        effects: [{do: test, attribute: willpower, modifier: -1, failed: [{do: horror, amount: 2}]}]
      - health: 2
        damage: 2
        text: It opens its own palm and holds it up for something to see.
        effects: [{do: threat, amount: 2}, {do: wound}]
      - health: 4
        damage: 1
        text: A cord drops over your head from behind.
        effects: [{do: test, attribute: strength, failed: [{do: damage}, {do: stun}]}]
      - health: 3
        damage: 1
        text: Quick, clerkish fingers go through your pockets.
        effects: [{do: test, attribute: intellect, failed: [{do: drop, what: item}]}]
      - health: 4
        damage: 2
        text: It blows a pinch of grey ash into your eyes.
        effects: [{do: boost, bonus: {combat: -2}, until: next-round}]
  - id: zombie
    name: Zombie
    breed: humanoid
    awareness: 1
    horror: -1
    flavour: Buried in its best suit, which was slit up the back to fit.
    backs:
      - health: 5
        damage: 2
        text: Its arms close round you and simply go on closing.
        effects: [{do: test, attribute: strength, modifier: -1, failed: [{do: damage, amount: 2}, {do: stun}]}]
      - health: 4
        damage: 2
        text: The undertaker's stitches give, and the jaw drops open.
        effects: [{do: damage, amount: 2}, {do: mend, amount: 2}]
      - health: 4
        damage: 3
        text: It tries to ask you the way home.
        effects: [{do: horror, amount: 2}]
      - health: 6
        damage: 2
        text: Cold fingers lock on your ankle, and the cold climbs.
        effects: [{do: damage}, {do: boost, bonus: {bars: [running]}, until: next-round}]
  - id: cult-leader
    name: Cult Leader
    breed: humanoid
    awareness: -1
    horror: -1
    flavour: A pleasant voice, with something else keeping time beneath it.
    backs:
      - health: 7
        damage: 2
        text: It says "Kneel", quite gently.
        effects: [{do: test, attribute: willpower, modifier: -2, failed: [{do: horror, amount: 2}, {do: stun}]}]
      - health: 6
        damage: 3
        text: It lifts one finger, and a shadow stands up in a robe.
        effects: [{do: spawn, what: cultist, at: space}]
  - id: maniac
    name: Maniac
    breed: humanoid
    awareness: -1
    horror: -1
    flavour: The house asked a small favour of him, and then another.
    backs:
      - health: 4
        damage: 3
        text: He spins with the hatchet at arm's length, eyes shut.
        effects: [{do: test, who: room, attribute: dexterity, failed: [{do: damage, amount: 2}]}]
      - health: 5
        damage: 2
        text: He throws himself on you with no thought of the landing.
        effects: [{do: damage, amount: 3}, {do: wound}]
  - id: witch
    name: Witch
    breed: humanoid
    awareness: -1
    horror: 0
    flavour: The town paid for the rope in 1693. It has the receipt.
    backs:
      - health: 4
        damage: 1
        text: She has a little wax figure, and it is wearing your coat.
        effects: [{do: test, attribute: lore, failed: [{do: damage, amount: 2}, {do: horror}]}]
      - health: 3
        damage: 2
        text: She winds one of your hairs round her finger, and your luck with it.
        effects: [{do: skill, amount: -1}, {do: horror}]
  - id: hound
    name: Hound
    breed: beast
    awareness: -2
    horror: -1
    flavour: It has been following you since some time next year.
    backs:
      - health: 5
        damage: 3
        text: The wound opens first. The bite comes a moment after.
        effects: [{do: damage, amount: 2}, {do: horror}]
      - health: 6
        damage: 2
        text: It takes your collar and backs into an angle too narrow for either of you.
        effects: [{do: test, attribute: strength, failed: [{do: damage, amount: 2}, {do: move, amount: 3}]}]
  - id: chthonian
    name: Chthonian
    breed: beast
    awareness: 1
    horror: -2
    large: yes
    flavour: The wells went dry in the order that it passed them.
    backs:
      - health: 9
        damage: 3
        text: It turns over, and the ground turns with it.
        effects: [{do: test, who: room, attribute: dexterity, modifier: -1, failed: [{do: damage}, {do: stun}]}]
      - health: 10
        damage: 3
        text: A ring of feelers opens above you like an umbrella.
        effects: [{do: test, attribute: strength, modifier: -1, passed: [{do: damage}],
                   failed: [{do: damage, amount: 4}]}]
  - id: mi-go
    name: Mi-Go
    breed: eldritch
    awareness: -1
    horror: -1
    flavour: It has come a long way, and has brought a jar in your size.
    backs:
      - health: 5
        damage: 2
        text: A bright instrument touches your temple and removes a Tuesday.
        effects: [{do: horror}, {do: boost, bonus: {intellect: -2, lore: -2}, until: next-round}]
      - health: 6
        damage: 2
        text: It points a coil of frosted wire, and your breath falls tinkling.
        effects: [{do: test, attribute: luck, modifier: 2, failed: [{do: damage, amount: 2}, {do: stun}]}]
  - id: shoggoth
    name: Shoggoth
    breed: eldritch
    awareness: 0
    horror: -3
    large: yes
    flavour: It makes eyes as it needs them. It is making a great many.
    backs:
      - health: 12
        damage: 4
        text: It comes over you like a tide over a step.
        effects:
          - {do: test, attribute: dexterity, failed: [{do: damage, amount: 4}, {do: drop, what: item}]}
      - health: 13
        damage: 3
        text: It grows a face for everyone present, and gets them nearly right.
        effects: [{do: test, who: room, attribute: willpower, modifier: -1, failed: [{do: horror, amount: 3}]}]
