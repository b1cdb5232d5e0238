id: envelope-3
name: Fit for Discharge
mechanism: band
fewest: 2
introduction: |
  The loudspeaker clears its throat. Owing to pressures on the service, it says, one patient will be going home today. That patient may be identified by the green wristband.
  It thanks the others for their understanding. You look at your wrists, and then, not quite directly, at each other's.
rules: |
  *Everyone plays alone.* The Green Band lies in the glowing Room: Pick it up, or Steal it.
  Whoever holds it as their turn ends gains *1 stamp*. Its holder has *$drag fewer Moves*, and cannot use the Elevator or Portals.
  *The first to $stamps stamps wins.* When round $rounds ends, the living player with the most does.
numbers: {rounds: [7], stamps: [4], drag: [2]}
items:
  - {id: band, name: Green Band, icon: watch_variant, type: special, flavour: It is heavier than it looks. It has a pulse of its own.}
endings:
  discharged:
    title: Mind How You Go
    text: The doors part. It is a mild, grey, ordinary morning, and a taxi is waiting. You do not look back at the windows, because you know how many faces there would be.
  closest:
    title: Near Enough
    text: A clerk counts the stamps, sighs, and initials the gap. The rest are shown to some chairs and told that it will not be long.
  nobody:
    title: Did Not Attend
    text: The band is collected, wiped and put back in its drawer. A letter will be sent about another appointment. It will come in eleven years.
