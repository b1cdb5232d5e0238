id: envelope-4
name: Night Rounds
mechanism: matron
fewest: 1
introduction: |
  Soft shoes, a long way off. A watch ticking, pinned upside down. Matron has found the beds empty.
  She retired in 1961 and was buried in 1974, and in neither case did she hand in her keys. She never runs where a patient might see it. She only wants everybody lying down, and quiet, and not breathing in that untidy way.
rules: |
  *You win together* by shutting Matron in a Room. She cannot be hurt, and locks do not stop her.
  *After each round* she goes for the nearest player who is *alone* on their space, with *$moves Moves*, and attacks them with $dice dice. A step from a space that anyone can see costs her *$watched*. If nobody is alone, she stays, and everyone gains 1 Terror.
  *Main action:* brace your Room, unless she is in it, with Strength $effort+. It needs *$braces* braces.
  *Main action:* when she is alone in a braced Room, shut her in from just outside, with Dexterity $slam+. Someone must be the bait.
  *You lose* when round $rounds ends.
numbers: {rounds: [9, 7, 7, 8, 8, 7], braces: [3, 3, 4, 7, 9, 10], effort: [2, 3, 3, 3, 3, 3], slam: [2, 3, 3, 3, 3, 3], moves: [8], watched: [4], dice: [5], damage: [2]}
parts:
  - {id: matron, name: Matron, colour: '#c0262a', text: '*$moves Moves,* but a watched step costs $watched. *$dice* dice, Damage *$damage*. She cannot be hurt.', flavour: Her apron has never needed washing.}
  - {id: brace, name: Brace, icon: hammer, colour: '#8a5a2a', text: 'With $braces here, this Room can hold her.'}
endings:
  caught:
    title: Off Duty
    text: She does not beat on the door. You hear her look round, and tut, and begin to make the bed. She will get the corners right eventually, and you mean to be a long way off.
  lights-out:
    title: Lights Out
    text: The sheet is drawn so tight that you need never move again. It is a relief, in a way. She writes "comfortable" on every chart, and switches off the lamp.
