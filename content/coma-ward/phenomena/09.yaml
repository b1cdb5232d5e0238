id: envelope-9
name: The Falling Dream
mechanism: waking
fewest: 2
introduction: |
  You have not woken up. You know it the way you know a stair is missing. Your body is in one of these rooms, on the other side of the air, with a tube in its arm.
  Everyone knows how to get out of a dream: something terrible has to happen. But there is one crash trolley on the ward tonight, and it will go to whoever stirs first.
rules: |
  *Everyone plays alone,* and has a secret Room. *You win* by losing your last Health *to Terror* there. Any other death loses.
  *Main action:* look under the bed, *once in each Room,* and mark it. Gain 1 Terror, and 1 for each success on $stare dice, or on one more if nobody can see you. Terror past 10 costs Health.
  You each have *$sedatives Sedatives*. Click a rival on your space to force one on them. Whoever is sedated clears their marks. *Main action:* in a Room you have marked, lie down, which sedates you.
  When round $rounds ends, the living player with the most Terror wins.
numbers: {rounds: [10, 10, 9, 8, 7, 7], sedatives: [2], stare: [2]}
parts:
  - {id: bed-1, name: The Cot by the Pipes, icon: bed, text: Your body lies in the Basement.}
  - {id: bed-2, name: The Forgotten Trolley, icon: bed, text: Your body lies in the Basement.}
  - {id: bed-3, name: The Row of Chairs, icon: bed, text: Your body lies on Floor 1.}
  - {id: bed-4, name: The Stretcher in the Draught, icon: bed, text: Your body lies on Floor 1.}
  - {id: bed-5, name: The Bed Where They Can Watch You, icon: bed, text: Your body lies on Floor 2.}
  - {id: bed-6, name: The Bed Among the Mops, icon: bed, text: Your body lies on Floor 2.}
  - {id: bed-7, name: The Bed with the Flowers, icon: bed, text: Your body lies on Floor 3.}
  - {id: bed-8, name: The Bed Nobody Visits, icon: bed, text: Your body lies on Floor 3.}
  - {id: looked, name: Looked, icon: eye, colour: '#5b3a6e', text: The player whose token is on it cannot look here again until they are sedated.}
items:
  - {id: sedative, name: Sedative, icon: needle, type: medicine, forceable: yes, effects: [{do: terror, amount: -4}, {do: health}], flavour: 'There, there.'}
endings:
  awake:
    title: With a Start
    text: You come up screaming into light and running feet, and it is the best sound you have ever made. In the next beds, the others' eyelids slow, and settle.
  nearest:
    title: A Flicker
    text: One needle jumps, on one chart, and a nurse happens to be looking. It will take months. But somebody has pulled up a chair, and started reading aloud.
  asleep:
    title: A Quiet Night
    text: Nothing to report, the night sister writes. It is odd, though, that they all went within the hour, and every one of them looking under the bed.
