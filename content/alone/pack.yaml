# Unofficial stand-in content, written for Dreadtable. docs/alone-packs.md describes the format.
game: alone

# The Hero's book does not give these. They are our guesses: correct them from your own box.
numbers:
  health: 12
  die: [miss, miss, special, hit, hit, hit]
  caps: [2, 4, 7, 10, 12]
  first_round: 3
  adrenaline: [[0, 5], [7, 4], [11, 3]]
  hand: 12
  slots: 4
  second_card: 2
  danger_slots: [2, 3, 4]
  stairs_apart: 4
  lcus: 3
  start_distance: 4
  start_creatures: 1
  start_danger: 3

help:
  - heading: The game
    text: >-
      The Hero wins by accomplishing one of two Starting Missions, and then the Final one. Evil wins when the Hero's Life
      and Self Control are both 0. Only Evil sees the Map: the Hero sees just the Sectors Revealed lately. The cards,
      maps and art are unofficial stand-ins, and Evil's rules are partly our own.
  - heading: The Hero's Turn
    text: >-
      A Round has 8 Turns of one Action each. *Move* a Sector; *Explore* up to 2 in a line without entering; *Fight* with
      2 dice; *Locate* two things to learn their distances; *Scavenge* for Items; or *Interact* with a light control unit (LCU) or a Mission's
      Room. An Item card replaces the Action named on it. First, 1 Adrenaline heals 1, and another buys a second Action.
  - heading: The dark
    text: >-
      Meeting an Unrevealed Creature costs Self Control, so Explore before you walk. Creatures with you attack as each
      Turn ends, and get a die each if you leave. In light your {flash_outline} Specials are Hits and most Creatures are
      weaker. With {alert} Danger, Evil's Specials are Hits and its cards are stronger. A Blocked Door stops everything.
  - heading: Evil
    text: >-
      Evil plays up to 2 Reactions a Turn, each answering an Action or damage. Any card face down moves a Creature 1
      Sector, or spawns one, as a Turn ends. Spawning and moving make a Noise, which the referee reports. Empty {alert} slots on the
      Reaction track earn Danger. On the Map, each number is the distance from the Hero; {eye} is in their sight, and
      {map} is Revealed.
  - heading: One screen or two
    text: >-
      Whenever Evil could react, a bar runs down. *Space* holds play, to go behind the curtain and play a card, or arm one
      to play itself. Or open a second window from the *Menu*, to turn away from the Hero: the keyboard is then
      Evil's.
      Arrows or Tab pick, Enter chooses, and Shift with the arrows looks at cards.
  - heading: The Round's end
    text: >-
      The Labyrinth falls away, but for your Sector, those next to it and lit ones in sight. Adrenaline refills, and the
      Round marker lowers the cap on healing. When it reaches 0, *Nightmare Mode* makes the Creatures stronger, and each
      Round costs 2 Self Control.
