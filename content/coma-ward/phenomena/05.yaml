id: envelope-5
name: Change of Shift
mechanism: shifts
fewest: 4
introduction: |
  There is a lanyard in your pocket, and the photograph is of you. You were never patients. You only lay down for a minute, at the end of a very long shift.
  Half the clocks say seven in the morning, and half say seven at night. Somebody is about to go home, and somebody is about to start all over again.
rules: |
  You are two teams, *Day* and *Night*, sitting alternately. A smaller Night team starts with $head_start Rooms.
  *Main action:* claim the Room you are in, with Focus $claim+, or $oust+ if the other team holds it. Each rival standing there makes it 1 harder.
  A team has a Floor if it holds *at least $least* Rooms there, and more than the other.
  *A team wins* by having $floors Floors as a round ends or, after round $rounds, by holding more Rooms in all.
numbers: {rounds: [8], claim: [2], oust: [3], head_start: [5], least: [2], floors: [3]}
parts:
  - {id: day, name: Day Shift, icon: white_balance_sunny, colour: '#c09020', text: The Day team holds this Room.}
  - {id: night, name: Night Shift, icon: weather_night, colour: '#2a3a8a', text: The Night team holds this Room.}
endings:
  day:
    title: Morning
    text: The blinds go up by themselves. The day staff collect their coats. Behind them the others are already filling in the first of the forms, and do not look up.
  night:
    title: Evening
    text: The corridor lights drop to blue, and the night staff walk out under real stars. For the rest it is ten past seven. It will be ten past seven for some time.
  handover:
    title: Handover
    text: The clocks agree at last, on noon. You sit together in the canteen, going through the notes bed by bed, and every patient in them is one of you.
