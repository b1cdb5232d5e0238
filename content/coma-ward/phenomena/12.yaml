id: envelope-12
name: Efficiency Savings
mechanism: shrinking
fewest: 2
introduction: |
  The door you came in by is now a wall, with a poster on it about the exciting changes ahead. The hospital is being made smaller.
  It is done very smoothly, a room at a time, with no dust. What was in the rooms is not mentioned. The plans show the finished building: one square of hallway, with a bed for one.
rules: |
  *Everyone plays alone. The last one alive wins.* If the last die together, they share it.
  *As each round ends,* the marked spaces close for good, and the next *$spaces* are marked. Anyone caught loses *$fall Health* and is pushed inwards. Once only one space is left, everyone on it is caught.
  *The Eliminated rise as Shadowy Figures.* After each round they go $moves towards the nearest player, and attack with $dice dice. A Figure has $health Health, and Defence $defence.
numbers: {spaces: [12], fall: [2], health: [2], dice: [4], damage: [1], moves: [4], defence: [1]}
parts:
  - {id: notice, name: Closure Notice, icon: alert_octagon, colour: '#c0561a', text: 'This space closes as the round ends, and costs anyone here $fall Health.'}
  - {id: void, name: Closed, icon: cancel, colour: '#14101c', text: There has never been anything here.}
endings:
  survivor:
    title: Fully Occupied
    text: The walls stop, just touching your shoulders. A card is slid under what is left of the door. It says that the hospital has met all of its targets, and asks how you would rate your stay.
  together:
    title: A Shared Room
    text: At the last there is only space for you if you hold each other, so you do. From outside, it is a brick. It wins an award.
