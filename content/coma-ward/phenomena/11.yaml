id: envelope-11
name: Into the Care Of
mechanism: kin
fewest: 4
introduction: |
  Patients may only be released into the care of a relative. It seems hopeless, until you read the visitors' book: every one of you had somebody at the bedside, day after day, until they too lay down.
  So they are here. One of these blank, frightened faces is the one you love best in the world. You would know, surely, if your hands touched.
rules: |
  You are *secret pairs*. Your Role names your keepsake, whose two halves lie in glowing Rooms. With an odd number, one of you has no kin, and wins by being alive at the end.
  *When two players trade,* even a gift, each learns in secret whether the other is their kin.
  *The first pair wins* that has *traded with each other* and is together at the Entrance, holding both its halves between them. Halves can be Stolen, and hidden.
  When round $rounds ends, no pair wins.
numbers: {rounds: [4]}
parts:
  - {id: locket, name: The Locket, icon: necklace, text: Meet your kin at the Entrance with both halves of the Locket.}
  - {id: photograph, name: The Photograph, icon: image, text: Meet your kin at the Entrance with both halves of the Photograph.}
  - {id: ring, name: The Ring, icon: ring, text: Meet your kin at the Entrance with both halves of the Ring.}
  - {id: orphan, name: Nobody's, icon: account_question, text: You have no kin here. You win if you are alive when the game ends.}
items:
  - {id: half-locket, name: Half a Locket, icon: necklace, type: special, flavour: The hair in it is the colour of yours.}
  - {id: half-photograph, name: Half a Photograph, icon: image, type: special, flavour: An arm comes in from the torn side.}
  - {id: half-ring, name: Half a Ring, icon: ring, type: special, flavour: The nurses had to cut it off.}
endings:
  reunited:
    title: Collected
    text: The halves fit. You still remember nothing, but one of you has already, without thinking, turned up the other's collar against the rain.
  unclaimed:
    title: Lost Property
    text: The keepsakes go into a box with a date on it. You pass each other in the corridor most days, and nod, and each time something aches like weather.
