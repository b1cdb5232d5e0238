game: lobotomy-2

# S spike, L lightning, I insanity, T star, H shield, B shield with a star.
dice:
  green: ['-', S, S, SS, SI, L]
  red: [S, S, SS, SS, SL, SSI]
  blue: ['-', H, B, BI, TT, TL]
  brown: [B, HH, BB, BT, BL, BI]

meds: {green: 6, red: 4, blue: 6, brown: 4}

spawns:
  - {monster: hellhound, colour: green, count: 2}
  - {monster: hellhound, colour: purple}
  - {monster: hellhound, colour: orange}
  - {monster: trooper, colour: green}
  - {monster: trooper, colour: purple, count: 2}
  - {monster: trooper, colour: orange}
  - {monster: sleepwalker, colour: green}
  - {monster: sleepwalker, colour: purple, count: 2}
  - {monster: sleepwalker, colour: orange, count: 2}
  - {monster: rats, colour: green, count: 2}
  - {monster: rats, colour: purple}
  - {monster: rats, colour: orange}
  - {monster: orderly, colour: green}
  - {monster: cultist, colour: purple}
  - {monster: night-nurse, colour: orange}
  - {monster: doll, colour: green}
  - {monster: stoker, colour: orange}
  - {monster: moth, colour: purple}
  - {monster: marksman, colour: orange}

lockers:
  - {weapon: 2, equipment: 3, med: 2, junk: 1}
  - {weapon: 1, equipment: 3, med: 2}
  - {weapon: 2, equipment: 2, med: 1}
  - {weapon: 3, equipment: 1, med: 2, junk: 1}
  - {weapon: 2, equipment: 1, med: 3}
  - {weapon: 3, equipment: 2, med: 1, junk: 1}
  - {weapon: 1, equipment: 2, med: 3}
  - {weapon: 4, equipment: 2, med: 1, junk: 2}
  - {weapon: 2, equipment: 4, med: 1, junk: 1}
  - {weapon: 3, equipment: 3, med: 1, junk: 2}
  - {weapon: 1, equipment: 4, med: 2, junk: 1}
  - {weapon: 4, equipment: 1, med: 1, junk: 1}
  - {weapon: 2, equipment: 2, med: 2, junk: 1}
  - {weapon: 1, equipment: 1, med: 3}
  - {weapon: 3, equipment: 2, med: 2, junk: 2}
  - {weapon: 2, equipment: 3, med: 1}
  - {weapon: 1, med: 1, junk: 1}
  - {weapon: 1, med: 2, junk: 2}
  - {weapon: 2, med: 1, junk: 2}
  - {equipment: 1, med: 1, junk: 1}
  - {equipment: 1, med: 2, junk: 2}
  - {equipment: 2, med: 1, junk: 2}
  - {weapon: 1, equipment: 2, junk: 1}
  - {weapon: 2, equipment: 1, junk: 1}
  - {weapon: 2, equipment: 2, junk: 2}
  - {weapon: 1, equipment: 1}
  - {weapon: 3, equipment: 1, med: 1}

help:
  - heading: Together
    text: >-
      You all win or lose as one. The *goal* is at the top, and each chapter of the story sets the next. Be
      done before the {bugle} *Huntmaster* runs out of track: he takes a step each round, and another for each death.
  - heading: Your turn
    text: >-
      You have *3 AP*. One buys *2 MP* (a space or a door each), an *attack*, a *search* of a locker, or some *loot*.
      Trading, changing your loadout and upgrading are free.
  - heading: Moving and seeing
    text: >-
      Drag your figure to a space. Two monsters hold you, and so does one with no *Flee* line. Walls and closed doors
      block sight, and an open door shows one space. *Rest the pointer on a figure* to see what it sees.
  - heading: Fighting
    text: >-
      Click a monster, or a weapon and then a lit monster. Each {spike} is a hit, each {shield} stops one, and the
      rest are wounds. {lightning_bolt} sets off your cards. After a roll, click a {pill} med for one more die.
  - heading: Insanity
    text: >-
      Each {brain} that you roll, and each attack that defeats something, gives you 1. It pays for your *innate*
      abilities. *Six* buy a disorder card or an attribute, or, once your quest is done and the Aura is out, your
      *INSANE!* side.
  - heading: Cards
    text: >-
      A disorder card that you use takes {timer_sand} cooldown, and does nothing until it is gone, at one a round.
      You can hold *4* of those and *6* items. Only the armour and two weapons in your *loadout* work. *Junk* upgrades items.
  - heading: The monsters
    text: >-
      Each walks to the nearest of you, through doors. Then each of you draws a *spawn* card. Then each attacks
      whoever has least Health, with *+1 hit* for every monster that has attacked them this phase.
  - heading: Dying
    text: >-
      You come back on your next turn, healed, with all that you had. But the Huntmaster gains a step, and once the
      story says that *death is final*, nobody returns.
  - heading: Keywords
    text: >-
      *Pierce* takes the best defence die. *Ethereal* ignores defence, or walls. *Holy* ignores automatic shields.
      *Critical* doubles wounds. *Lifesteal* heals them back. *AoE* hits all in the space, friends too. *Stealth*
      ignores monsters; *Blink*, walls too.
  - heading: Conditions and replies
    text: >-
      {fire} *Fire:* +1 hit against it. {snowflake} *Frost:* slower, and holds nobody. {star_four_points} *Stun:* a
      monster misses a phase, and you 1 AP. {biohazard} *Infection:* -1 attribute. *Dodge* voids an attack, *Deflect*
      wounds the attacker, *Counterattack* hits back.
