id: envelope-6
name: Somebody's Nightmare
mechanism: puppeteer
fewest: 2
introduction: |
  You have been wondering why the corridors are too long, and why none of the signs can be read twice. Then the tall shapes come round the corner, and one of you says, very quietly, "Oh, not them again."
  Only one of you is asleep. The rest are being dreamt, and the Dreamer has worked out what happens to them on waking, and that it is far safer in here.
rules: |
  The player with the most Terror is *the Dreamer*, and plays against the rest.
  *After each round* the Dreamer moves each Shadowy Figure up to $moves, and it attacks with $dice dice. A Figure has $health Health, and Defence $defence. While there are fewer than $figures, one rises at a Keepsake.
  *Main action:* smash a Keepsake on your space. Roll Strength and Weapons: each success is a crack, and *$toughness* break it.
  *The others win* when all three are broken. *The Dreamer wins* when round $rounds ends, or the others are all Eliminated.
numbers: {rounds: [8], figures: [1, 1, 2, 3, 4, 5], toughness: [3, 2, 8, 12, 16, 19], health: [2], dice: [6], damage: [1], moves: [4], defence: [1]}
parts:
  - {id: anchor, name: Keepsake, icon: teddy_bear, colour: '#8a2a5a', text: '*Main action:* roll Strength and Weapons. $toughness successes in all break it.'}
endings:
  woken:
    title: Rise and Shine
    text: The last one breaks like a light bulb. Somewhere a person opens their eyes, and for a moment remembers you all perfectly, and means to write it down.
  silence:
    title: Nobody Else
    text: It is much quieter now. The tall shapes sit at the end of the bed, like family. The Dreamer turns the pillow to the cool side.
  dreaming:
    title: Five More Minutes
    text: The alarm rings, very far away, and stops. The corridors grow a little longer. You will all be here tomorrow night, and it will be the first time again.
