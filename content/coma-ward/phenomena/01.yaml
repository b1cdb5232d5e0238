id: envelope-1
name: High Water
mechanism: flood
fewest: 1
introduction: |
  The taps have been running since before you woke. You had taken it for the sound of the building.
  Now the lift shaft is full of it, black and perfectly level, and from somewhere below a thin voice asks whether it is time for tea. There are three of them down there, in cardigans. Nobody came to move them. They do not want to be any trouble.
rules: |
  *You win together* by leading *$needed* of the three Residents to the glowing Room on Floor 3.
  *Main action:* take the hand of a Resident on your space, with Focus $coaxing+. Fail, and your next Check has an extra die. Pass, and they follow you, but you have at most *$pace Moves*, and cannot use the Elevator or Portals. You can lead one at a time.
  *After round $first,* and then at intervals of $tide, the water takes the lowest dry Floor. Ending your turn there costs 1 Health, and a Resident left there without a hand to hold is lost.
  *You lose* if too few are left, or when Floor 3 floods.
numbers: {first: [3, 4, 3, 4, 4, 3], tide: [1], needed: [1, 2, 2, 3, 3, 3], pace: [3], coaxing: [4]}
parts:
  - {id: ally, name: Resident, colour: '#8fd4ff', text: '*Main action:* Focus $coaxing+, and they follow you.', flavour: They have put their coat on specially.}
  - {id: water, name: Water, icon: waves, colour: '#1f5a8a', text: Ending your turn on this Floor costs 1 Health.}
endings:
  saved:
    title: Dry Land
    text: The water stops one stair short, and stays there. The Residents find the biscuits. One of them pats your hand and calls you by your name, and you very nearly catch it.
  drowned:
    title: Visiting Hours Are Over
    text: It is not cold, when it comes. Slippers drift past in pairs. Far down, in a lit room, someone is still setting out the cups.
