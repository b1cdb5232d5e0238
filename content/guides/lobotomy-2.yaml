sections:
  - title: The escape
    entries:
      - id: game
        title: The game, and winning
        text: |-
          You are patients breaking out of Harrow Vale asylum, and you all win or lose as one. The referee plays the monsters.
          The story sets you one *goal* after another, shown at the top. Meet the last to *win*. You *lose* if the {bugle} Huntmaster runs out of track, unless the story gives you a final battle, or if everyone falls once death is final.
          On the way you fight, search lockers, and turn your own insanity into power.
        ruling: >-
          The rulebook gives few values and no scenarios. The map tiles, dice faces, characters, monsters, cards and
          stories are all our own stand-ins.
      - id: setup
        title: Setting out
        text: |-
          One to five players share up to five characters; three or more are advised. Each character starts with a Straitjacket, one med, a card for each of their two disorders, and a *basic weapon* of their choice. Pick one that uses your best attribute. If the map has several starting places, you may first drag your figure to another. Then agree who goes first.
          A *difficulty card* changes one rule for the whole scenario, at Easiest, Easier, Harder or Hardest. Normal has no card. Unless you choose otherwise, up to three characters play at Easiest and more play at Normal.
        prompts: [lobotomy.choose-weapon, lobotomy.choose-first]
        pieces: [difficulty]
        words: [Easiest, Easier, Harder, Hardest]
      - id: round
        title: A round
        text: |-
          *Players.* From round 2, the First Character token passes on and each card loses 1 {timer_sand} cooldown. Then each character takes a turn, starting with the First Character.
          *Hunt.* The Huntmaster takes a step, and the card there is carried out.
          *Monsters.* Each boss moves and attacks. The other monsters move. Each living character draws a spawn card. Last, the basic and elite monsters attack, newcomers too.
        ruling: The First Character token passes to a dead character like any other.
        pieces: [first-character]
        words: [First Character]
      - id: turn
        title: Your turn
        text: |-
          You have *3 action points (AP)*, to spend in any order. One buys a *Move*, an *attack*, a *Search* of a locker, or, once a turn, *Loot*. Some abilities and goals cost AP too.
          These cost none: changing your loadout, trading, upgrading a card with junk, and improving your character with insanity.
          Click *End turn* when you have finished. AP that you have not spent are lost.
        rules: [round.*]
        prompts: [lobotomy.turn]
        words: [AP]
      - id: goals
        title: Goals and their tokens
        text: |-
          A goal may ask you to reach a space, defeat something, last some rounds, carry a token or work at one. Its count is shared by all of you, and the map marks where to go. {timer_sand} is the rounds left: run out, and the story goes on, often for the worse.
          Stand in a token's space and click it. Picking one up is free, and you deliver it by arriving. Working at one costs what the goal says, often with a test. Among *?* tokens, the one you want hides a 1 or an A.
        pieces: [scenario-card, nightmare-goal, scenario-token, number, letter, spike]
      - id: story
        title: Chapters and the campaign
        text: |-
          Each *chapter* is read when play reaches it, and may add rooms, monsters, a goal or a choice. A few are for one reader alone. A scenario's rules beat a card's, and a card's beat this guide.
          *Lights Out* holds back searching, abilities, trading, upgrades, spawning and the Hunt until its chapters bring them in. It leads into a *campaign* of four scenarios, kept in one save. What you do in one changes the later ones, and you may try a lost one again.
        ruling: Each scenario is set up afresh. The story remembers your deeds, but you keep no cards, junk or upgrades.
        rules: [mode.*]
        prompts: [lobotomy.read, lobotomy.choose, lobotomy.onward, lobotomy.pick-chapter]
      - id: nightmare
        title: The Daily Nightmare
        text: |-
          A game of short stories, called *Nightmares*, drawn at random and played side by side. See one through and you earn a *Memory*: a card with a lasting gift for one character. It also sets the Huntmaster back a step. Lose one and he gains a step.
          Win with 3 Memories, or the number chosen at set-up, or by beating him at the end of his track.
        ruling: >-
          All the rules of this mode are ours. Two Nightmares run at once. Another begins when one reaches its second
          goal, up to three. When one ends, its tokens go and its monsters stay.
        pieces: [nightmare, memory, memory-token]
        words: [Nightmare, Memory, Memories]

  - title: Your character
    entries:
      - id: character
        title: Health and attributes
        text: |-
          {heart} *Health* falls by 1 with each {water} wound, and at 0 you die. The bar on your panel shows what is left, out of your total. Wounds stay until something heals them.
          An attribute is a number of dice. {arm_flex} *Strength*, {run_fast} *Dexterity* and {owl} *Wisdom* are for weapons, and {lightbulb_on} *Imagination* is for lockers. Any of the four may be tested, and a high one may let you slip away from a monster.
          Rest the pointer on your portrait to read your abilities and quest.
        pieces: [character, character-figure, wound]
        words: [Health, Strength, Dexterity, Wisdom, Imagination]
      - id: insanity
        title: Insanity
        text: |-
          {brain} Insanity is good for you: it is what you spend. Gain 1 for each {brain} on your own dice, in any roll, and 1 for each attack or ability that defeats anything. The monsters' dice give you none.
          It pays for your innate abilities, or 6 at once will *Improve* you. You can hold only 6, so spend it before more goes to waste.
        rules: [char.*]
        pieces: [insanity]
        words: [insanity, Insanity]
      - id: abilities
        title: Abilities
        text: |-
          *Innate* abilities are on your portrait; others come on cards. Each shows its price in brackets, and takes AP only if it says so. *X* is as much insanity as you like, from 1.
          *Active* and *Attack* abilities are for your own turn. Add one *Weapon Attack* ability to an attack, or any number of *Defence* abilities when attacked, before the roll. One that says *Spend* uses up a symbol or blank on a die that you have rolled. The rest are always on.
          A Weapon Attack ability works with bare hands too. An innate ability can be repeated while you can pay, unless it says once a turn.
        rules: [innate.*, action.ability, ability.defence, ability.weapon-attack]
        prompts: [lobotomy.use, lobotomy.prepare]
        pieces: [innate]
        words: [Innate, Active, Weapon Attack]
      - id: disorders
        title: Disorders and cooldown
        text: |-
          Each character draws on two of four decks. *Aggression* attacks, *Anxiety Neurosis* defends, *OCD* is quick and crafty, and *Schizophrenia* works wonders. You can hold 4 disorder cards: with a fifth, discard any one.
          Using a card puts its {timer_sand} *cooldown* on it. One comes off as each round begins. Until the last has gone the whole card does nothing, even the parts that are always on.
        rules: [ability.*]
        prompts: [lobotomy.pick-disorder]
        pieces: [aggression, anxiety, ocd, schizophrenia, cooldown]
        words: [Aggression, Anxiety Neurosis, OCD, Schizophrenia, cooldown, Cooldown, disorder card]
      - id: improve
        title: Improving yourself
        text: |-
          On your turn, click *Improve* to spend 6 {brain} insanity and no AP. Draw a card from one of your disorders, or raise an attribute by 1, to no more than 3. You may do each once a turn, and death takes neither away.
          Later in a scenario, the same price can turn you INSANE!
        ruling: The limit of 3 is checked against what the attribute would be without any Infection.
        rules: [action.disorder, upgrade.attribute]
        prompts: [lobotomy.improve]
        pieces: [attribute]
        words: [Improve]
      - id: quest
        title: Quests and INSANE!
        text: |-
          Each character has a personal {flag_checkered} *quest*, printed on their portrait and counted on their panel. You need not finish it to win.
          Once it is done and the Aura is revealed, on step 6 of the Hunt, you may Improve to turn *INSANE!* Your card flips to a side with more Health, higher attributes and stronger abilities. Lights Out has no Aura, so nobody turns there.
        ruling: Progress on a quest counts from the start of the scenario, and survives your death.
        rules: [upgrade.character]
        words: [Quest, INSANE]
      - id: death
        title: Dying and coming back
        text: |-
          You die when your Health or any attribute reaches 0. Your figure lies where it fell, ignored by everyone, and the Huntmaster gains a step, whose card waits for the Hunt phase.
          On your next turn a spawn card picks a colour, or lets you pick if it is an Event or Reshuffle. You wake at the nearest such spawn point, with a full turn. Wounds, conditions and Infections are gone. You keep everything else.
          Once the story says that *death is final*, nobody comes back, and you lose if you all fall.
        ruling: You keep your junk and your quest's progress. When death is final, you drop any goal's token that you carry.
        words: [Death is final, death is final, Respawn]

  - title: Getting about
    entries:
      - id: move
        title: Moving
        text: |-
          Walls, doors and dashed white lines divide the map into *spaces*. One AP buys *2 movement points (MP)*. Each takes you into a neighbouring space or opens a door. You cannot cut corners or cross walls.
          Drag your figure to a lit space: the referee finds the cheapest way and opens the doors on it. Any other action, even a free one, loses the MP that you have left.
        rules: [move.action, move.step]
        pieces: [tile]
        words: [MP]
      - id: doors
        title: Doors, walls and breaches
        text: |-
          A closed door stops you and blocks sight. Opening one takes 1 MP, and stepping through takes another. Click a door of your own space to open it and stay put, even while monsters hold you.
          Monsters pass closed doors for nothing, and leave them shut. Walls stop them as they stop you. A *breach* is a hole in a wall, and works like an open door.
        ruling: An opened door cannot be closed again.
        rules: [move.door]
        prompts: [lobotomy.breach]
        pieces: [door, wall]
        words: [Breach, breach]
      - id: flee
        title: Being held, and fleeing
        text: |-
          Two or more monsters in your space *hold* you: you cannot walk out. So does a lone monster whose card says that no one can flee it.
          Any other has a *Flee* line. If you have the attribute that it asks for, you leave freely. If not, you may still leave, and pay its price, such as a wound. Being held stops nothing but leaving.
        ruling: >-
          Stunned and frosted monsters are left out before counting who holds you. You roll no defence against a wound
          for fleeing.
        rules: [move.*]
        words: [Flee, flee]
      - id: sight
        title: Range and sight
        text: |-
          *Range* counts steps between neighbouring spaces, straight through walls. Your own space is 0, so range 0-1 reaches your space and the next, and range 1-2 cannot hit a monster that shares your space.
          You must also *see* the target, by a straight line from any part of your space to any part of theirs. Walls and closed doors block it, and figures do not. Through a doorway or a breach you see one space, and no farther. Rest the pointer on a figure to see what it sees.
        ruling: >-
          A line through a corner shows nothing. A minimum range bars an attack in your own space, unless a house rule
          waives it.
        rules: [sight.*, range.*, keyword.range]
        words: [Range, range]
      - id: tricks
        title: Stealth, Blink and Move
        text: |-
          With *Stealth*, monsters cannot hold you. *Blink 2* jumps you to any space within range 2, past walls, doors and monsters. *Move 2* on a card is a free walk of up to 2 spaces, which monsters can stop as usual. You may always stay put, or click *Pick the route* to go a space at a time.
          A figure that must *fall back* is driven away through gaps and open doors. Bosses never are.
        ruling: Stealth and Blink pay no price for fleeing. A card's Move opens no doors.
        rules: [keyword.blink-x, keyword.move-x]
        prompts: [lobotomy.stride, lobotomy.shove]
        words: [Stealth, Blink]

  - title: Dice and fighting
    entries:
      - id: dice
        title: Dice and symbols
        text: |-
          {green_die} Green and {red_die} red dice attack. {blue_die} Blue and {brown_die} brown dice defend and test. Red and brown are stronger, with no blank face.
          An attack counts {spike} *hits*, a defence counts {shield} *shields*, and a test counts {star} *stars*. {shield_star} is a shield or a star, as needed. {brain} gives you 1 insanity.
          {lightning_bolt} *Lightning* sets off whatever follows that symbol on the roller's cards. With nothing to set off, it is a blank.
        ruling: >-
          The faces are ours. Lightning that adds hits, shields or successes does so for each one rolled. Any other
          lightning effect comes once a roll. Dice never run out.
        pieces: [die]
        words: [lightning]
      - id: attack
        title: Attacking
        text: |-
          For 1 AP, attack a monster in range and sight. Roll a {green_die} green die for each point of your weapon's attribute, and whatever its card adds. *Bare hands* use Strength, in your own space. The monster rolls its defence at the same time.
          Each {shield} stops one {spike} hit, and the rest are wounds, which stay on it. When they reach its Health it is defeated, and you gain 1 {brain}. An elite or a boss also gives you 1 junk.
        ruling: >-
          The order is: abilities, Fire and Frost, the roll, re-rolls, symbols and meds, Pierce, insanity, wounds,
          Lifesteal, other conditions, rewards, the cards' effects, Deflect, Counterattack.
        rules: [attack.*]
        prompts: [lobotomy.aim, lobotomy.free-attack]
        words: [Bare hands]
      - id: defence
        title: Defending
        text: |-
          When you are attacked, your armour's dice and any other defence that you have are rolled against the monster's. A Straitjacket gives 1 {blue_die} blue die. Each {shield} or {shield_star} stops a hit, and you take the rest as wounds.
          Defending is free. Use Defence abilities before the roll, and blue or brown meds after it. You may go without your armour, if you want the wounds.
        words: [Defence, Armour]
      - id: tests
        title: Tests
        text: |-
          Roll a {blue_die} blue die for each point of the attribute. Each {star} or {shield_star} is a *success*. A number in brackets, as in “test Wisdom (2)”, is how many you need to pass.
          With no number, every success counts: towards a goal that you are working at, or to spend in a locker.
        words: [successes]
      - id: meds
        title: Meds and re-rolls
        text: |-
          After seeing your roll, spend a {pill} *med* to add a die of its colour. Green and red help an attack. Blue and brown help a defence, a test or a search. Take as many as you like, one at a time. Meds do not heal, and you can hold any number.
          If a card lets you *re-roll*, click the dice, then the button. *Accept the roll* keeps it as it lies.
        ruling: >-
          You re-roll only your own dice, once for each card that allows it, before or after meds. Meds are offered when
          another die could matter. To be offered them after every roll, say so at set-up, or in Change Loadout.
        rules: [meds.*]
        prompts: [lobotomy.sway]
        pieces: [med]
        words: [med, Med, re-roll, Re-roll]

  - title: Your belongings
    entries:
      - id: search
        title: Searching and looting
        text: |-
          In a {locker} locker's space, *Search* it for 1 AP. It shows its prices, and you test Imagination. Spend your successes on at most one weapon, one piece of equipment and one med, each drawn blind. Any junk in it is yours, whatever you roll.
          *Loot* needs no locker and no roll. Once a turn, anywhere, 1 AP gives you 1 junk.
        ruling: A searched locker leaves the map. An empty deck takes back its discards, but an empty bag gives nothing.
        rules: [search.*, action.loot]
        prompts: [lobotomy.buy]
        pieces: [locker, ware]
        words: [Search, Loot, locker, Locker]
      - id: weapons
        title: Weapons
        text: |-
          A weapon's first line names the attribute that gives its dice, then its range, then what it adds to the roll. You attack with one weapon at a time, though your other one still gives any bonus that is always on.
          The lines with boxes are upgrades. One marked *skilled* works only while your attribute is at least the weapon's “skilled at” number. Anyone may buy it.
        ruling: >-
          A weapon for any combat attribute uses your best of Strength, Dexterity and Wisdom, unless you click the weapon
          and pick another.
        pieces: [weapon, basic-weapon]
        words: [skilled, Skilled]
      - id: loadout
        title: Items and your loadout
        text: |-
          Weapons and equipment are *items*. You can hold 6, and must discard any over that at once.
          Your *loadout* is up to 2 weapons and 1 armour. Other weapons and armour are *stowed*, and do nothing. Once a turn, for free, click *Loadout*, or drag a card to *Other items* on your panel, to swap them about. Your first extra weapon equips itself; anything later arrives stowed. Equipment that is not armour always works.
        ruling: >-
          Your basic weapon and Straitjacket do not count towards the 6, unless a house rule says so.
        rules: [item.loadout, item.limit, action.loadout]
        prompts: [lobotomy.loadout, lobotomy.excess]
        pieces: [equipment, basic-equipment]
        words: [Loadout, loadout, Stowed, stowed]
      - id: tap
        title: Tapping, mines and guns
        text: |-
          Some equipment must *tap* to work: the card turns sideways, and cannot be used again until you pay its *Untap* price. You may untap each card once a turn.
          A land mine or a sentry gun puts its token on the map, and attacks from there when you use its card. It has none of your bonuses.
        rules: [item.*]
        pieces: [mine, sentry]
        words: [tap, Untap]
      - id: junk
        title: Junk and upgrades
        text: |-
          *Junk* is glass, wood, rope, paper, pipe or rock, drawn blind. It comes from lockers, looting, and defeating elites and bosses. You can hold any amount.
          Each {checkbox_blank_outline} row on an item is an *upgrade*, with its price in junk. On your turn, click *Upgrade* to buy any rows, in any order, for no AP. They stay with the card, even when it is traded.
        rules: [upgrade.*]
        prompts: [lobotomy.workshop, lobotomy.give-up]
        pieces: [junk, upgrade]
        words: [junk, Junk, Upgrade]
      - id: trade
        title: Trading
        text: |-
          Once a turn, for free, trade with one living character in your space: click their figure or portrait. Pass any items, junk, meds and carried tokens either way. Both of you must agree, and the limit of 6 items is checked afterwards.
          Wounds, insanity, conditions and disorder cards never change hands.
        rules: [trade.*]
        prompts: [lobotomy.trade]
        words: [Trade]

  - title: The Hunt and the monsters
    entries:
      - id: hunt
        title: The Hunt
        text: |-
          The Hunt, at the top right, is your clock: click it to see its track. The {bugle} *Huntmaster* takes one of its 12 steps each round, and another whenever a character dies. In the Hunt phase, each face-down card that he has reached is turned up and carried out. None happens twice, even if he is set back.
          When he runs out of track you lose, or, in some scenarios, face him in a *final battle*, where death is final.
        ruling: He runs out when he would leave step 12. A house rule ends the Hunt as he reaches it.
        rules: [hunt.*]
        pieces: [hunt-marker, hunt-event]
        words: [Huntmaster, Hunt]
      - id: aura
        title: The Aura, and Empowered
        text: |-
          The card on step 6 of the Hunt is the *Aura of INSANITY!* From the moment it is revealed, basic and elite monsters are *Empowered*: their cards turn to a stronger side, if they have one. In return, characters who have finished their quests may turn INSANE! Lights Out has no Aura.
        ruling: A monster keeps its wounds and conditions when it is Empowered.
        words: [Aura, Empowered, Empower]
      - id: monsters
        title: Monsters, and their moves
        text: |-
          Rest the pointer on a monster to read its {heart} Health, {shoe_print} Movement, attack, defence and Flee line. During your turns, that also shows whom it would go for as things stand. The bar under it is the Health that it has left. *Basic* monsters are common, and *elites* are tougher.
          Each round a monster walks up to its Movement towards the nearest character, unless its card hunts someone else. It passes through closed doors, and stops only in a space with a character, even if it could shoot from afar. The players break ties, or leave them to the referee.
        ruling: You are asked only about a tie that changes where it ends. A monster with no way to anyone stays put.
        rules: [monster.path]
        prompts: [lobotomy.pursue]
        pieces: [basic-monster, basic-card, elite-monster, elite-card]
        words: [Elite, elite, Movement]
      - id: spawns
        title: Spawning
        text: |-
          After the monsters move, each living character draws a *spawn card*. Its monster appears at the matching *spawn point* nearest to them: {triangle} green, {rhombus} purple or {circle} orange. It may attack this round. If there is no spare figure of that kind, nothing comes.
          An *Event* card does what the scenario says, if anything. *Reshuffle* puts the discards back in the deck, and brings no monster.
        ruling: >-
          Nearest is measured by range, through walls; a house rule measures it by route. When an effect draws for a
          monster, an Event lets you choose the colour, and the next card names the monster.
        rules: [spawn.*]
        prompts: [lobotomy.arrive]
        pieces: [spawn]
        words: [spawn, Spawn, Reshuffle]
      - id: assault
        title: Monsters' attacks
        text: |-
          At the end of the round, each basic and elite monster attacks once, if anyone is in its space, or in its range and sight. It picks whoever has least Health left.
          Monsters *gang up*: in a round, the second to attack you has +1 hit, the third +2, and so on. So do not stand alone in a crowd. The players choose the order and break ties, or leave both to the referee.
        ruling: >-
          Attacks that miss still count for ganging up. Bosses and Counterattacks neither give nor get the extra hit.
          The target is picked afresh for each attack.
        rules: [monster.*]
        prompts: [lobotomy.mark, lobotomy.next-monster, lobotomy.single-out]
        words: [Ganging up, ganging up]
      - id: bosses
        title: Bosses
        text: |-
          The story brings on the bosses. Each moves and then attacks before any other monster stirs. Its card says how it picks its attack: by a six-sided die, from a deck of its own, in rotation, or by what is in reach.
          Health “a character” is multiplied by the number of characters in the game. With two bosses out, the players choose which acts first.
        ruling: A boss attacks in the bosses' phase, and not again with the other monsters.
        rules: [boss.*]
        pieces: [boss-monster, boss-card, huntmaster-card, wendigo-card]
        words: [Boss, boss, bosses]

  - title: Keywords and conditions
    entries:
      - id: pierce
        title: Pierce, Holy and Ethereal
        text: |-
          *Pierce* takes away the defence die that shows most shields. *Holy* cancels the automatic shields on a monster's card or on armour.
          An *Ethereal* attack allows no defence roll and no shields at all. A figure that moves with Ethereal passes through walls and closed doors.
        ruling: >-
          Pierce comes after meds. Of equal dice you choose yours, and a monster loses one with lightning. Its symbols
          go too. Holy leaves rolled shields alone, unless a house rule says otherwise. Monsters can still hold an
          Ethereal mover.
        words: [Pierce, Holy, Ethereal]
      - id: critical
        title: Critical and Lifesteal
        text: |-
          *Critical* doubles the wounds, after shields have stopped what they can: 3 hits against 1 shield deal 4.
          *Lifesteal* may heal the attacker by 1 for each wound dealt, up to full Health.
        ruling: Lifesteal heals no more than the Health that the target had left.
        words: [Critical, Lifesteal]
      - id: aoe
        title: AoE (area of effect)
        text: |-
          An *AoE* attack strikes every enemy in the target's space, and cannot be dodged. Yours also strikes your friends there, but never you.
          The attack is rolled once. Each character, and each kind of monster, rolls its own defence. However many fall, you gain only 1 insanity for them.
        words: [AoE]
      - id: replies
        title: Dodge and other replies
        text: |-
          *Dodge* makes an attack do nothing. *Deflect* gives the attacker 1 wound afterwards, hit or miss. *Counterattack* lets the defender attack back once the attack is over, if still alive.
          A figure that is *immune* to a keyword ignores that keyword, and suffers the rest of the attack as usual.
        ruling: >-
          Dodge stops conditions too. Deflect works even if the defender falls. A Counterattack is free, needs range and
          sight, and is never countered.
        rules: [keyword.*]
        words: [Dodge, Deflect, Counterattack, immune, Immune]
      - id: conditions
        title: Fire, Frost and Stun
        text: |-
          {fire} *Fire:* every attack on a burning figure has +1 hit, even the one that lights it. It burns until healing puts it out.
          {snowflake} *Frost:* a monster holds nobody, and moves 1 less in its next phase. A character gets 1 MP less from each Move next turn.
          {star_four_points} *Stun:* a monster holds nobody and misses its next phase, and you may re-roll any of your dice against it. A character has 1 AP less next turn.
          A figure can have only one of each.
        ruling: >-
          A condition lands even if the attack does not wound, unless a house rule says otherwise. One gained in the
          phase or turn that would end it runs through the next.
        pieces: [condition]
        words: [Fire, Frost, Stun]
      - id: healing
        title: Infection and healing
        text: |-
          {biohazard} *Infection* lowers an attribute by 1: the one named, or else one of your choice. If it reaches 0, you die.
          Healing comes from cards and abilities. Each point removes a wound, an Infection or your Fire, as you choose. Any healing of a monster puts out its Fire too.
        prompts: [lobotomy.infect, lobotomy.heal]
        words: [Infection]

icons:
  heart: [character, "*Health.* How many more wounds it can take. At 0 a monster is defeated, and a character dies."]
  water: [character, "*Wound.* Each takes 1 Health, until it is healed."]
  brain: [insanity, "*Insanity.* Spend it on innate abilities, or 6 to Improve. You can hold 6. Each one rolled gives 1."]
  flag_checkered: [goals, "*Goal,* or a character's own *quest.* The numbers are how much is done, and how much is needed."]
  check_bold: [quest, "*Quest done.* Once the Aura is out, 6 insanity turns you INSANE!"]
  arm_flex: [character, "*Strength.* Your dice with Strength weapons, with bare hands and in Strength tests."]
  run_fast: [character, "*Dexterity.* Your dice with Dexterity weapons and in Dexterity tests."]
  owl: [character, "*Wisdom.* Your dice with Wisdom weapons and in Wisdom tests."]
  lightbulb_on: [character, "*Imagination.* Your dice when you search a locker, and in Imagination tests."]
  asterisk: [weapons, "*Any combat attribute.* Your choice of Strength, Dexterity or Wisdom."]
  shoe_print: [monsters, "*Movement.* How many spaces this monster walks each round."]
  target: [sight, "*Range.* The nearest and farthest that it reaches, in spaces. Your own is 0."]
  timer_sand: [disorders, "*Rounds left:* until a card has cooled down and works again, or until a goal runs out."]
  skull: [death, "*Fallen.* A monster leaves the map. A character comes back next turn, unless death is final."]
  bugle: [hunt, "*The Huntmaster.* He takes a step each round, and another for each death. Finish before he does."]
  spike: [dice, "*Hit.* Each one that no shield stops is a wound. As a token, it counts progress."]
  shield: [dice, "*Shield.* Stops one hit. It is nothing in a test."]
  star: [tests, "*Star.* One success in a test or a search. It is nothing in a defence."]
  shield_star: [dice, "*Shield and star.* Stops a hit in a defence, or is a success in a test."]
  lightning_bolt: [dice, "*Lightning.* When rolled, it sets off what follows this symbol on the roller's cards."]
  green_die: [dice, "*Green die.* The ordinary attack die."]
  red_die: [dice, "*Red die.* The strong attack die: every face hits."]
  blue_die: [dice, "*Blue die.* The ordinary die for defence and tests."]
  brown_die: [dice, "*Brown die.* The strong die for defence and tests: no face is blank."]
  dice_multiple: [abilities, "*Roll* the dice now, adding nothing more."]
  fire: [conditions, "*Fire.* Every attack on this figure has +1 hit, until healing puts it out."]
  snowflake: [conditions, "*Frost.* A monster holds nobody and moves 1 less. A character loses 1 MP from each Move."]
  star_four_points: [conditions, "*Stun.* A monster holds nobody and misses its phase. A character loses 1 AP."]
  biohazard: [healing, "*Infection.* An attribute falls by 1, until healed. At 0 you die."]
  chevron_double_up: [aura, "*Empowered.* This monster now uses the stronger side of its card."]
  locker: [search, "*Locker.* Search it for 1 AP, with Imagination."]
  axe: [weapons, "*Weapon.* On a locker, the number is its price in successes."]
  bag_personal: [loadout, "*Equipment.* On a locker, the number is its price in successes."]
  pill: [meds, "*Med.* Adds a die after you have rolled. On a locker, the number is its price in successes."]
  needle: [meds, "*Strong med.* Adds a red die to an attack, or a brown die to a defence or test."]
  sack: [junk, "*Junk.* It buys upgrades. On a locker, the number is how much you get free."]
  glass_fragile: [junk, "*Glass.* Junk, for upgrading items."]
  fence: [junk, "*Wood.* Junk, for upgrading items."]
  lasso: [junk, "*Rope.* Junk, for upgrading items."]
  note_text: [junk, "*Paper.* Junk, for upgrading items."]
  pipe: [junk, "*Pipe.* Junk, for upgrading items."]
  hexagon_multiple: [junk, "*Rock.* Junk, for upgrading items."]
  wrench: [junk, "*Upgrade.* Junk buys a row of an item, for no AP. A token's number is the row bought."]
  checkbox_blank_outline: [junk, "*Upgrade for sale:* the junk that it costs, then what it adds."]
  checkbox_marked: [junk, "*Upgrade bought.* It stays with this card."]
  swap_horizontal: [loadout, "*Loadout.* Choose your 2 weapons and 1 armour. Free, once a turn."]
  triangle: [spawns, "*Green spawn point.* Monsters appear here on a spawn card with a triangle."]
  rhombus: [spawns, "*Purple spawn point.* Monsters appear here on a spawn card with a diamond."]
  circle: [spawns, "*Orange spawn point.* Monsters appear here on a spawn card with a circle."]
  numeric_1_circle: [round, "*First Character.* Takes the first turn this round, then passes the token on."]
  book_open_variant: [story, "*Chapter.* A page of the story, with its code."]
  school: [story, "*A new rule.* It applies from now on."]
  help: [goals, "*? token.* A goal says how to turn it over. You want the 1, or the A."]
  lock: [doors, "*Lock.* In the log, a door has opened. As a token, a lock that a goal wants opened."]
  key_chain: [goals, "*Keys.* As a token, something that a goal wants carried."]
  teddy_bear: &emblem [character, "*A card's emblem.* Rest the pointer on that card, on its owner's sheet, to read what it does."]
  food_drumstick: *emblem
  test_tube: *emblem
  clock_alert: *emblem
  shoe_ballet: *emblem
  butterfly: *emblem
  radiology_box: *emblem
  format_list_checks: *emblem
  weather_snowy_heavy: *emblem
  boxing_glove: *emblem
  blur: *emblem

places:
  "sheet:*": [character, "The character's card. Rest the pointer on it to read their innate abilities and quest."]
  "tokens:*": [character, "Wounds, insanity, conditions, changes to attributes, progress on the quest, and the First Character token. A number is how many there are."]
  "loadout:*": [loadout, "The loadout: up to 2 weapons and 1 armour, ready for use."]
  "pack:*": [loadout, "Other items. Weapons and armour here are stowed and do nothing, but other equipment works. You can hold 6 items in all, besides your basic ones."]
  "mind:*": [disorders, "Up to 4 disorder cards, and any Memories. A number on a dimmed card is the rounds until it works again."]
  "pouch:*": [junk, "Junk for upgrades, meds for extra dice, and anything carried for a goal. There is no limit."]
  "hunt:0": [hunt, "The Huntmaster starts here, before the first of his 12 steps."]
  "hunt:6": [aura, "Step 6 of the Hunt. Except in Lights Out, this card is the Aura, which Empowers the monsters and lets you turn INSANE!"]
  "hunt:12": [hunt, "The last step of the Hunt. When he runs out of track you lose, or face a final battle."]
  "hunt:*": [hunt, "A step of the Hunt. Once the Huntmaster has reached it, its card is turned up in the Hunt phase, and helps the monsters."]
  "deck:spawn": [spawns, "The spawn deck. Each living character draws a card each round, which usually brings a monster."]
  "discard:spawn": [spawns, "The spawn cards drawn so far. The Reshuffle card puts them back."]
  nightmares: [nightmare, "In the Daily Nightmare: the Nightmares under way, and a Memory token for each that you have seen through."]
  goals: [goals, "The story's cards in play. Rest the pointer on one to read it. Its tokens count your progress and the rounds left."]
  difficulty: [setup, "Difficulty cards, each changing a rule for the whole scenario. There are none at Normal."]
  "dice:attack": [attack, "The attacker's dice. The total counts every hit, with lightning and other bonuses."]
  "dice:softened": [attack, "The same attack, rolled with green dice for red, against a target that softens them."]
  "dice:defence": [dice, "The defender's dice, where each shield stops a hit. A test is rolled here too, and counts stars."]
  "*:weapon": [weapons, "The weapon deck and its discards. Buy from it when you search a locker."]
  "*:equipment": [loadout, "The equipment deck and its discards: armour and other useful things, bought from lockers."]
  "*:aggression": [disorders, "Aggression: disorder cards for attacking. If it is one of your disorders, Improve to draw one."]
  "*:anxiety": [disorders, "Anxiety Neurosis: disorder cards for defending. If it is one of your disorders, Improve to draw one."]
  "*:ocd": [disorders, "OCD: disorder cards for speed and craft. If it is one of your disorders, Improve to draw one."]
  "*:schizophrenia": [disorders, "Schizophrenia: disorder cards that work wonders. If it is one of your disorders, Improve to draw one."]
  "*:scenario-card": [goals, "This scenario's cards: face down until a chapter calls for them, and discarded when they are over."]
  "d*:*-card": [bosses, "A boss's own deck and its discards. It draws a card to choose each attack."]
  "deck:basic-weapon": [setup, "The basic weapons that nobody has picked."]
  "deck:memory": [nightmare, "Memory cards. Seeing a Nightmare through earns one."]
  "deck:nightmare": [nightmare, "The Nightmares still to come, in the Daily Nightmare."]
  "supply:wound": [character, "Spare wounds. A figure falls when its wounds reach its Health."]
  "supply:insanity": [insanity, "Spare insanity, which pays for innate abilities and improvements."]
  "supply:cooldown": [disorders, "Spare cooldown tokens, which count down the rounds on a used card or a goal."]
  "supply:spike": [goals, "Spare spikes, which count progress on goals and quests."]
  "supply:fire": [conditions, "Spare Fire tokens. Every attack on a burning figure has +1 hit."]
  "supply:frost": [conditions, "Spare Frost tokens. Frost slows a figure, and a frosted monster holds nobody."]
  "supply:stun": [conditions, "Spare Stun tokens. A stunned monster misses its phase, and a stunned character loses 1 AP."]
  "supply:upgrade": [junk, "Spare upgrade tokens, which mark the rows bought on an item."]
  "supply:attribute-*": [improve, "Spare attribute tokens: +1 from improving on one side, -1 from Infection on the other."]
  "supply:door": [doors, "Spare doors: closed on one side, open on the other."]
  "supply:wall": [doors, "Spare walls, each with a breach on its other side."]
  "supply:die-*": [dice, "Spare dice. Green and red attack; blue and brown defend and test."]
  "supply:d6": [bosses, "A six-sided die, for some cards and for the attacks of some bosses."]
  "bag:junk": [junk, "The junk bag. It holds six each of six kinds, drawn blind."]
  "bag:med": [meds, "The med bag: green, red, blue and brown, drawn blind. Spent meds go back in."]
  "bag:locker": [search, "Spare lockers, for rooms that are not yet on the map."]
  bestiary: [monsters, "The cards of this scenario's monsters. Rest the pointer on one to read it."]
  pool: [spawns, "Monsters waiting to spawn. When a kind has no figure here, no more of it can come."]

captions:
  round: [round, "A *round* is a turn for each character, then the Hunt, then the monsters."]
  goal: [goals, "What you must all do next, with any count towards it and any rounds left. Click for the story's cards."]
  "status:*": [turn, "On their turn: the action points (AP) left, and any movement points (MP) left from a Move. A tick means that they have had their turn. Any conditions follow."]
  health: [character, "Health left, out of the total. Each wound takes 1, and at 0 this character dies."]
  "insanity:*": [insanity, "{brain} Insanity to spend, any {sack} junk and {pill} meds, and progress on this character's own {flag_checkered} quest."]
  attributes: [character, "The four attributes, with every bonus and Infection counted. Each is how many dice you roll with it."]
  goals: [goals, "What you must all do next, with any count towards it and any rounds left. Meeting it moves the story on."]
  hunt: [hunt, "How many of his 12 steps the Huntmaster has taken. Finish the story before he runs out. “Not yet” means that he has not set off."]
  memories: [nightmare, "The Memories earned, and how many win the Daily Nightmare. Each Nightmare that you see through gives one."]
  "dice:attack": [attack, "Who attacks, and their hits in all, followed by whatever added to them."]
  "dice:softened": [attack, "The same attack's hits, against a target that softens red dice to green."]
  "dice:defence": [dice, "The defender's shields, each of which stops a hit. In a test, the stars rolled, and any number needed."]

first_game:
  about: Break out of the Isolation Wing, with two computer friends.
  scenario: intro
  seats: 3
  players: 2=smart,3=smart
  seed: 3
  options: {ties: referee}

# The chapters of Lights Out teach moving, attacking, searching, the Hunt, junk and tests. These add what they leave out.
lessons:
  - id: welcome
    title: Get out together
    entry: game
    text: >-
      You and two friends are breaking out of an asylum, and you win or lose as one. The story will set you one *goal*
      after another, up here. Meet the last, and you are out of the wing.
    point: ["panel:goal"]
  - id: you
    title: This is you
    entry: character
    text: >-
      The computer plays the other two. {heart} is your *Health*: at 0 you die. Your four *attributes* are each a number
      of dice: {arm_flex} Strength, {run_fast} Dexterity, {owl} Wisdom and {lightbulb_on} Imagination. Click any panel
      for its full sheet, and press *<space>* for the whole board.
    point: ["panel:board:#", figure]
  - id: weapon
    title: Arm yourself
    entry: weapons
    prompt: [lobotomy.choose-weapon]
    text: >-
      At the top of each weapon is how many {green_die} dice you would attack with: more is better. {target} is its
      *range*, in spaces, where 0 is your own. One with no range hits only there. *Click a weapon.*
    point: [stage]
  - id: round
    title: Who goes first?
    entry: round
    prompt: [lobotomy.choose-first]
    text: >-
      In each *round* you all take a turn, and then the monsters take theirs. The *First Character* starts, and that
      job passes on every round. Anyone will do. *Click your own name.*
    point: [prompt]
  - id: destination
    title: Where to go
    entry: goals
    prompt: [lobotomy.turn]
    text: >-
      A flag on the map marks where the goal wants you. Beside the goal, {timer_sand} counts the rounds left for it.
      Doors on your way open as you walk. *Drag your figure to the flag,* and click *End turn* when you have finished.
    point: [figure, "panel:goal"]
  - id: things
    title: What you carry
    entry: loadout
    prompt: [lobotomy.turn]
    said: "goes to the"
    text: >-
      Your weapons and your Straitjacket, which is armour, are your *loadout*. Beside them are two *disorder cards*,
      powers that wake later in the story. Your panel counts your {pill} *meds*, each one extra die. *Rest the pointer
      on a card* to read it.
    point: ["place:loadout:#", "place:mind:#", "panel:board:#"]
  - id: monsters
    title: How monsters think
    entry: monsters
    prompt: [lobotomy.turn, lobotomy.sway]
    seen: [basic-monster]
    text: >-
      After your turns, each monster heads for the nearest of you, even through closed doors: its {shoe_print} is how
      many spaces. Then it attacks whoever in reach has least Health. The harm that you do it adds up until its bar is
      empty, so *all pick on the same one.*
    point: ["piece:basic-monster"]
  - id: defence
    title: When monsters attack
    entry: defence
    prompt: [lobotomy.turn, lobotomy.sway]
    said: "attacks \\w+: (least Health|nobody else)"
    text: >-
      Armour rolls for you, free, whenever you are attacked. Each {shield} or {shield_star} stops a hit, and each other
      hit is a *wound*: 1 Health lost. Wounds do not heal by themselves. The log gives the sum for every attack.
    point: [log, "panel:tray"]
  - id: insanity
    title: Insanity is for spending
    entry: insanity
    option: [loot]
    text: >-
      {brain} *Insanity* pays for your abilities, and you can hold only 6, so use it. An ability's price is at the top
      of its card, and it takes AP only if it says so. *Loot* is new too: 1 AP for a piece of *junk*, which will upgrade
      your cards.
    point: ["panel:board:#", stage]
  - id: before
    title: Before the roll
    entry: abilities
    prompt: [lobotomy.prepare]
    text: >-
      One of your abilities could help this roll, but you must pay before you see the dice. Its price is at the top of
      its card: {brain} insanity, or {timer_sand} rounds until it works again. *Click it, or click Roll* to save it.
    point: [stage]
  - id: med
    title: One more die
    entry: meds
    option: ["med:*"]
    text: >-
      You have seen the roll, and can still better it. A *med* is used up to add one die of its colour: green or red to
      an attack, blue or brown to any other roll. *Click the med,* or *Accept the roll* to keep it for later.
    point: ["option:med:*", "panel:tray"]
  - id: symbol
    title: Spend a die
    entry: abilities
    option: ["spend:*"]
    text: >-
      One of your abilities can turn a blank or a symbol that you have rolled into something better. Rest the pointer
      on a lit die to see what it would give. *Click the die.*
    point: ["option:spend:*", "panel:tray"]
  - id: buy
    title: Spend your stars
    entry: search
    prompt: [lobotomy.buy]
    text: >-
      Each {star} or {shield_star} is a *success* to spend. A *ware* is a weapon, equipment or a med: buy at most one
      of each, unseen. Any *junk*, for upgrading cards, comes free. The locker then goes, so *buy all that you can.*
    point: [stage, "panel:tray"]
  - id: held
    title: Look before you close in
    entry: flee
    prompt: [lobotomy.turn]
    seen: [elite-monster]
    text: >-
      Two monsters in your space *hold* you there. A lone one lets you go only as its *Flee* line says, sometimes for a
      wound. This one is an *elite*, tougher than the rest. *Rest the pointer on it* before you step in.
    point: ["piece:elite-monster"]
  - id: stride
    title: A free move
    entry: tricks
    prompt: [lobotomy.stride]
    text: >-
      This costs no AP. *Move* walks that many spaces, but opens no doors. With *Stealth*, monsters cannot stop you.
      *Blink* jumps past walls too. *Drag your figure, or click Stay.*
    point: [figure, prompt]
  - id: upgrade
    title: Junk into dice
    entry: junk
    option: [workshop]
    text: >-
      You have the junk to *upgrade* a card, for the rest of this scenario. Rest the pointer on your cards to see what
      each row adds. A row marked *skilled* works only with a high enough attribute. *Click Upgrade*: you can still go
      back.
    point: ["option:workshop"]
  - id: spawns
    title: More keep coming
    entry: spawns
    prompt: [lobotomy.turn]
    said: "point nearest"
    text: >-
      A spawn card's monster appears at the nearest *spawn point* that matches it, {triangle}, {rhombus} or {circle},
      and may attack at once. More come every round, and the Huntmaster's cards help them. Fight what is in your way,
      and *keep to the goal.*
    point: [log, "caption:hunt"]
  - id: improve
    title: Six insanity
    entry: improve
    option: [improve]
    text: >-
      Your {brain} is full, so any more is wasted. Spend all 6, and no AP, on a new disorder card, or on +1 to an
      attribute that is below 3. *Click Improve.*
    point: ["option:improve"]
  - id: loadout
    title: Only two hands
    entry: loadout
    option: [loadout]
    seen: [weapon]
    text: >-
      You can use 2 weapons and 1 armour at a time. Any more are *stowed*, and do nothing. Swapping them is free, once
      a turn: click *Loadout*, or *drag a card* to or from *Other items* on your panel.
    point: ["option:loadout", "place:pack:#"]
  - id: token
    title: Within reach
    entry: goals
    option: ["goal:*"]
    text: >-
      The goal needs this token, and you are in its space. Picking one up is free, and it then travels with you. If it
      must be worked at instead, everyone's progress adds up, try after try. *Click the token.*
    point: ["option:goal:*"]
  - id: conditions
    title: Fire, Frost and Stun
    entry: conditions
    prompt: [lobotomy.turn, lobotomy.sway]
    said: "suffers (Fire|Frost|Stun)"
    text: >-
      Someone has a *condition*. {fire} *Fire* gives every attack on them +1 hit. {snowflake} *Frost* slows them for a
      turn. {star_four_points} *Stun* costs you 1 AP, and a monster its whole go. A frosted or stunned monster cannot
      stop you leaving.
    point: [log]
  - id: reroll
    title: Roll again
    entry: meds
    prompt: [lobotomy.sway]
    option: ["toggle:*"]
    text: >-
      Something lets you *re-roll*: throw some of these dice again. You get one go for each card that allows it.
      *Click the dice that failed, then Re-roll.*
    point: ["panel:tray"]
  - id: gang
    title: Ganging up
    entry: assault
    prompt: [lobotomy.turn, lobotomy.sway]
    said: "Ganging up adds"
    text: >-
      Monsters *gang up*. In a round, the second to attack you has *+1 hit*, the third +2, and so on, so even weak ones
      can kill. Thin a crowd before you end your turn, or keep your weakest out of its reach.
    point: [log]
  - id: return
    title: Back from the dead
    entry: death
    prompt: [lobotomy.turn]
    said: "wakes, whole"
    text: >-
      Whoever dies wakes at a spawn point on their next turn, fully healed, with all that they had. The price is time:
      a step for the Huntmaster, and the walk back.
    point: ["caption:hunt"]

tallies:
  - {label: Monsters defeated, icon: skull, said: ' is defeated\.$'}
  - {label: Wounds suffered, icon: water, said: '^(?:Ada|Bruno|Cleo|Dev|Edie|Finn|Greta|Hugo|Iris) takes (\d+) wound', by: sum}
  - {label: Insanity gained, icon: brain, said: '^[^:]+ gains (\d+) insanity', by: sum}
  - {label: Deaths, icon: grave_stone, said: '^[^:]+ dies(?:, for good)?\.$'}
  - {label: Lockers searched, icon: locker, said: ' opens a locker\.'}
  - {label: Goals met, icon: flag_checkered, said: ': done\.$'}
  - {label: Meds taken, icon: pill, said: ' med, and rolls its die\.$'}
