id: envelope-13
name: Sitting Up
mechanism: vigil
fewest: 1
introduction: |
  There is one patient who did not wake: somebody small, under a quilt, parked behind the nurses' desk. The chart says that if they can get through tonight, they will be all right.
  On the stairs, the things that come at four in the morning have begun to arrive. It occurs to you why you were woken. Somebody had to sit up.
rules: |
  *You win together* if the Sleeper, who has $ally_health Health, lasts until round $rounds ends. With three or more living, one of you *may* secretly want them to go, and anyone *alone* with them can attack them.
  *After each round* the Shadowy Figures move up to $moves spaces towards the Sleeper, and their number grows by $wave. One stops to attack a player in its way, with $dice dice. Then, if Figures *outnumber* players in the Sleeper's Room, each there does the Sleeper $damage damage. A Figure has $health Health, and Defence $defence.
  *Main action:* barricade your space, with Strength $effort+, or tear a barricade down. Players pass it freely. A Figure must break it, with $batter successes.
numbers: {rounds: [8], wave: [1, 1, 1, 2, 3, 3], effort: [2], ally_health: [3, 4, 3, 4, 4, 2], health: [1, 2, 2, 2, 2, 3], dice: [4, 5, 5, 5, 5, 7], damage: [1], moves: [4], defence: [1], batter: [2]}
parts:
  - {id: watcher, name: Watcher, icon: candle, text: You win if the Sleeper lasts until round $rounds ends.}
  - {id: false-watcher, name: The Merciful, icon: weather_night, colour: '#c0262a', text: You think it kinder to let them go. You win if the Sleeper dies.}
  - {id: sleeper, name: The Sleeper, colour: '#8fd4ff', text: '*$ally_health* Health. Defence *$defence* against players.', flavour: Someone has plaited their hair.}
  - {id: barricade, name: Barricade, icon: fence, colour: '#8a5a2a', text: A Figure needs $batter successes to break in here.}
endings:
  morning:
    title: The Turn
    text: A bird starts up in the car park. The shapes on the stairs are only coats. Under the quilt, someone asks crossly for toast, and you find that you are all very sleepy.
  betrayed:
    title: Slipping Away
    text: It is over between one breath and where the next would have been. One of you smooths the quilt, and has the look of a person who has been asked to do this, long ago, and promised.
  taken:
    title: Four in the Morning
    text: You only closed your eyes for a second. The shapes are gentle about it, and carry the quilt too. One of them stops at the stairs, and looks back, counting.
