sections:
  - title: The game
    entries:
      - id: goal
        title: How to win
        text: |-
          You and your rivals are *Participants*, shut in a house of face-down Rooms with a Killer. Explore, collect *two* {key_variant} *Keys*, find an {exit_run} *Exit* and Search it. The first one out wins.
          You may fight each other for what you carry. If you die you play on as *Master of the Ceremony*, and win if nobody gets out alive.
        ruling: The rulebook shows few card faces. The Rooms, Ceremony cards, Gifts and art are our own, in the numbers that the box holds.
        pieces: [summary]
        words: [Participant]
      - id: exits
        title: Exits
        text: |-
          Two {exit_run} *Exits* are hidden among the Rooms, never in a corner. To try one, stand in it with at least *two* {key_variant} *Keys* and play *Search*.
          The Coal Chute gives you 4 Reward cards, and the Garden Gate 5. Any two alike open it, and you win. Resolve buys more cards. Failing costs nothing but the turn, and you keep your Keys. If a rival gets out in the same turn, you both win.
        ruling: A lone survivor must still get out.
        rules: [end.exit, end.shared]
        pieces: [exit-*]
        words: [Exit]
      - id: keys
        title: Keys
        text: |-
          You need *two* {key_variant} *Keys* to try an Exit. Find them in Rooms that show one, by searching a body, or by being the first to bring the Killer to 0 HP.
          You may carry any number, and everyone can see them. Each Key that you gain makes you {lock} lock a Room in the Ceremony.
        pieces: [key]
        words: [Key]
      - id: setup
        title: The house at the start
        text: |-
          Four players have 20 Rooms; two or three have 16. Each player picks a corner to begin in, a face-up *Starting Room*, and has 10 HP and 1 {star_four_points} Resolve.
          The Killer has 10 HP and no Rage. With four players, the First Player puts him in a central Room; with two, the other player does. With three he takes the spare corner. A game for two leaves out six Ceremony cards.
        ruling: With two or three players, a corner without a Starting Room never holds an Exit.
        rules: [setup.*, variant.two*, variant.three, variant.*-mix]
        prompts: [halls.choose-start, halls.place-killer]
        words: [Starting Room]
      - id: hp
        title: HP and Damage
        text: |-
          *HP* is your health. You start with 10, and the {heart} bar on your panel shows what is left. Each point of {water} *Damage* costs 1 HP, and at 0 you die.
          Wounds have a use: each HP lost in a fight or a Search gives you 1 {star_four_points} Resolve. A First Aid Kit heals you, as do a few Ceremony cards.
        ruling: Healing stops at 10 HP.
        rules: [search.damage]
        pieces: [hp]
        words: [HP, Damage]
      - id: resolve
        title: Resolve
        text: |-
          {star_four_points} *Resolve* buys second chances, after you have seen your luck.
          *In a Search*, the first token draws 2 more cards and each later one draws 1. Having spent any, you may drop one card.
          *In combat*, the first re-rolls any of your failed dice and each later one re-rolls a single die.
          You gain 1 for each HP lost in a fight or Search, 1 for a Search that finds nothing, and 1 for finding an item or Panic that you already have. There is no limit.
        ruling: Only HP that you really lose earns Resolve. Damage from a Ceremony card earns none, and nor does HP paid at an altar.
        rules: [combat.resolve-gain]
        pieces: [resolve]
        words: [Resolve]

  - title: A turn
    entries:
      - id: turn
        title: Choose, Act, Ceremony
        text: |-
          *1 Choose.* Everyone picks one card in secret: Left, Up, Down, Right or Search. If you share a Room with a rival or the hunting Killer, you pick Attack or Escape instead. Shut in a trap, you can only Search.
          *2 Act.* The cards turn over together, and are carried out one by one from the First Player. You cannot change yours.
          *3 Ceremony.* Any locks owed are placed, then a Ceremony card is played and the Killer acts.
        ruling: A card that cannot work is not offered. With the Blunders option you may pick it, and it costs you 1 Resolve.
        rules: [turn.phases, turn.select, turn.cards, variant.blunder]
        prompts: [halls.choose-card]
        words: [Action card]
      - id: first-player
        title: The First Player
        text: |-
          Whoever has the {candle} candle acts first, and the rest follow in seat order. This order also settles who flees first and who locks first.
          While everyone lives, the *First Player* plays the Ceremony card and so controls the Killer. The candle passes to the next living Participant at the end of each turn.
        rules: [turn.order, mc.first-player]
        pieces: [first-player]
        words: [First Player]
      - id: moving
        title: Moving
        text: |-
          *Left*, *Up*, *Down* and *Right* each move you one Room. You cannot cross the outer wall, or enter a locked Room or a shut trap. A face-down Room turns over as you enter; Searching it takes another turn.
          Walking in on someone does not spoil their action. The fight begins next turn. If two of you try to swap Rooms, whoever acts first moves and the other stays, so you meet.
        ruling: Directions follow the screen. You may pick a move towards a shut trap, in case it opens first. If it is still shut, you go to another neighbouring Room of your choice. With nowhere to go, you stay.
        rules: [move.step, move.blocked, move.reveal, move.doorway, turn.simultaneous]
        prompts: [halls.move-elsewhere]
        pieces: [left, up, down, right, figure-*]
      - id: search
        title: The Search card
        text: |-
          One *Search* does one of these things: Search your Room, try its puzzle or Exit, open a {gift} Gift there, search a body there, use your {medical_bag} First Aid Kit, or shed {head_alert} Panic.
          You choose when your card is carried out. If only one use is possible, it is chosen for you.
        ruling: Gifts, bodies, First Aid and shedding Panic all work in an exhausted Room.
        rules: [search.one-use]
        prompts: [halls.choose-search]
        pieces: [search]
        words: [Search, Searches, Searched]

  - title: Rooms and Searching
    entries:
      - id: puzzles
        title: Puzzle Rooms and traps
        text: |-
          A {puzzle} number is how many Reward cards you draw, hoping for a *pair*: any two alike. Resolve buys more cards.
          A Room whose card says *shuts in* traps its first visitor, if alone. Nobody enters or leaves, and you can only try the puzzle. A pair opens the door and wins the leftmost uncovered prize.
          Each failure covers a prize, and the small number under that prize is your next, larger draw. Fail the last try and you suffer the rightmost icon, but the door opens.
        ruling: Traps shut after all actions, or after the card that pushed you in. If two arrive, or the hunting Killer is there, the puzzle is voluntary. With every prize covered, one last try remains, for no prize. A pair on the first draw is accepted at once. A finished Puzzle Room is exhausted. A trap opens if its prisoner dies.
        rules: [puzzle.*, move.trap]
        pieces: ['room-5[ab]', 'room-9[ab]', 'room-13[ab]', 'room-18[ab]', 'room-21[ab]']
        words: [Puzzle Room, Shuts, Shut in]
      - id: trials
        title: Puzzles that do not trap
        text: |-
          Four {puzzle} Rooms let you come and go. Search one and draw for a pair, or take its {water} Damage.
          At the *Black Obelisk* or *Riddling Stone*, a pair wins a {key_variant} Key, and you may try again after failing.
          At the *Bricked Door* or *Dumbwaiter*, a pair turns the Room into an {exit_run} Exit for everyone. One failure exhausts it. These two appear only with four players.
        ruling: The rulebook does not name these Rooms' prizes. The Key and the new Exit are our choice.
        rules: [room.obelisk, room.potential-exit]
        pieces: ['room-10[ab]', 'room-20[ab]']
      - id: prices
        title: Rooms with a price
        text: |-
          An item in a Room's top left corner is one that you must hold to Search there. You keep it. The *Sealed Study* and *Mattress Store* need a {knife} Knife.
          A minus number is a price. Pay it and take the prize, with no draw. The *Blood Altar* (3 HP) and *Tithe Font* (2 HP) give a Key. The *Strongroom* and *Counting House* take a Key for a well-loaded gun. The *Hostage Cell* and *Shooting Gallery* need a Pistol and take a Bullet, for a First Aid Kit or a Vest.
        ruling: You need more HP than the price, and paying earns no Resolve. A Key as the prize for HP is our choice. If you pay a Key for a gun that you already hold, you get only 1 Resolve.
        rules: [search.required-item, room.hostage, room.sacrifice, room.strongbox]
        pieces: ['room-7[ab]', 'room-8[ab]', 'room-15[ab]', 'room-19[ab]']
      - id: odd-rooms
        title: Snares and ammo trees
        text: |-
          In the *Snare Altar* and *Woodsman's Shrine*, a {water} Damage result hurts you but also hands you the Room's weapon.
          The *Brass Orchard* and *Cartridge Yew* give 2 Bullets or Shells for each of the first two Ammo results, then 1 for every later one, without end.
        ruling: Damage brings the weapon only while the weapon is uncovered. The two double hauls of ammo take separate Searches.
        rules: [room.trapped-altar, room.ammo-tree]
        pieces: ['room-1[ab]', 'room-4[ab]']
      - id: rooms
        title: Searching a Room
        text: |-
          The {magnify} number in a Room's corner is how many Reward cards you draw. The icons along its foot are what it offers; other cards do not count.
          You take the offer that you drew *most often*, or the *leftmost* on a tie, even if it is {water} Damage or {head_alert} Panic. A small number on an icon is how much you get.
          If no card counts, you gain 1 {star_four_points} Resolve instead.
        rules: [search.draw, search.match, search.majority, search.nothing]
        pieces: [room]
      - id: rewards
        title: Reward cards
        text: |-
          The deck has 21 cards, three each of seven kinds. You never keep them: they only pick what the Room gives.
          {axe} *Melee* counts for a Knife or Fireaxe, {pistol} *Firearm* for a Pistol or Shotgun, {medical_bag} *Utility* for a First Aid Kit or Vest, and {ammunition} *Ammo* for Bullets or Shells. {key_variant} *Key*, {water} *Damage* and {head_alert} *Panic* count for themselves.
        ruling: Three of each kind is our split. All 21 are shuffled before every Search; a house rule shuffles only when the deck runs out.
        rules: [search.rewards]
        pieces: [reward]
        words: [Reward, Melee, Firearm, Utility]
      - id: drawing-more
        title: Changing a draw
        text: |-
          With the cards face up, the prompt says what they give. *Accept* it, or spend {star_four_points} Resolve: the first token draws *2* more cards, and each later one *1*.
          Once you have spent any, you may also click one card to *drop* it, so that it does not count. Drop a Damage card, say, to let a Key lead. You get one drop in a Search, and none in a puzzle, where it could not help.
        ruling: You must spend Resolve before you may drop a card.
        rules: [search.resolve-*]
        prompts: [halls.weigh]
      - id: exhausted
        title: Frames and exhausted Rooms
        text: |-
          The frame round a Room's icon says how long it lasts. With *no frame*, it can be found again and again. A *square* is found once, then covered with a {close_thick} token, and its cards stop counting. An *octagon* is found once and *exhausts* the whole Room.
          A Room is also exhausted when only Damage or Panic is left. You can walk through it, but not Search it.
        ruling: A framed item is used up even if you already hold one, and so get only Resolve.
        rules: [search.frames, search.exhausted, search.only-bad-left]
        pieces: [exhausted]
        words: [Exhausted, Exhaust, exhaust, exhausted, Uncover]
      - id: gifts
        title: Gifts
        text: |-
          Some Ceremony cards leave a face-down {gift} *Gift* in an empty Room. Use a Search there to open it, and take whatever is inside.
          Of the twelve Gifts, eight hold one or two items. The other four bring Panic, up to 3 Damage, or both. None holds a Key, and each is opened only once.
        rules: [search.gift]
        pieces: [gift]
        words: [Gift]

  - title: What you carry
    entries:
      - id: items
        title: Items
        text: |-
          There are six items: the {knife} Knife, {axe} Fireaxe, {pistol} Pistol, {shotgun} Shotgun, {medical_bag} First Aid Kit and {shield} Vest. You may hold one of each. Finding a second gives you 1 {star_four_points} Resolve instead.
          They lie in your panel, where everyone can see them. You cannot trade them, but a rival can take them from your body.
        ruling: Items and tokens never run out.
        rules: [item.limit, search.duplicate]
      - id: weapons
        title: Weapons
        text: |-
          When you Attack, choose one weapon before the dice roll. It sets which dice succeed, and the Damage that you deal if you win.
          *Bare hands:* 5 or more, 2 Damage.
          {knife} *Knife:* 5 or more, 3 Damage.
          {axe} *Fireaxe:* 5 or more, 4 Damage.
          {pistol} *Pistol:* 4 or more, 4 Damage, for a Bullet.
          {shotgun} *Shotgun:* 4 or more, 5 Damage, for a Shell.
        ruling: The rulebook gives only the Damage of the Fireaxe and Pistol. The other weapon values are ours.
        rules: [item.weapons, combat.declare]
        prompts: [halls.declare]
        pieces: [knife, fireaxe, pistol, shotgun]
        words: [Knife, Fireaxe, Pistol, Shotgun, Bare hands]
      - id: ammo
        title: Bullets and Shells
        text: |-
          Each Pistol Attack spends a {bullet} *Bullet*, and each Shotgun Attack a {ammunition} *Shell*, win or lose. Without one you cannot use that gun.
          A new Pistol comes with 2 Bullets and a new Shotgun with 1 Shell. You may carry any amount, even with no gun to fire it.
        ruling: A gun taken from a body brings only the ammo that its owner had left.
        rules: [combat.ammo, item.loaded]
        pieces: [bullet, shell]
        words: [Bullet, Shell, Ammo]
      - id: first-aid
        title: First Aid Kit and Vest
        text: |-
          {medical_bag} *First Aid Kit:* play Search and choose it to heal 3 HP. It is then discarded. You cannot use it in combat or while shut in a trap.
          {shield} *Vest:* it stops the whole of the next hit on you in combat, however small, and is then discarded. It does nothing against Rooms, Gifts or Ceremony cards.
        rules: [item.first-aid, item.vest]
        pieces: [first-aid, vest]
        words: [First Aid Kit, First Aid, Vest]
      - id: panic
        title: Panic
        text: |-
          While you have {head_alert} *Panic*, you draw 1 card fewer in every Search, puzzle and Exit. In combat you must re-roll one success after everyone has accepted their dice, too late for Resolve to help.
          To be rid of it, play Search and choose *Shed Panic*. A second Panic gives you 1 Resolve instead.
        rules: [panic.*]
        pieces: [panicked]
        words: [Panic, Panicked]
      - id: powers
        title: Powers
        text: |-
          Powers are off unless chosen at set-up.
          *Mia:* every Resolve re-rolls any number of failed dice, and she gets 1 extra token whenever she gains ammo.
          *Ben:* he takes 1 less from each source of Damage, and can *Tackle* for 1 Resolve, making a foe re-roll a success.
          *Zoe:* her bare hands succeed on 4 or more. For 1 Resolve, after rolling, her Escape succeeds on 2 or more.
          *Ian:* he starts with 3 Resolve, and draws 1 more card at puzzles and Exits.
        ruling: Ben's 1 less and Ian's 1 more are our values. Ben still takes at least 1, unless a house rule allows 0. Mia's extra token comes once for each kind of ammo, including loot and a new gun's load. Resolve spent on a power does not use up your first, larger re-roll.
        rules: [power.*]
        pieces: [participant-sheet]
        words: [Tough, Quarterback, Tackle, Lucky, Problem Solver, Calm Under Pressure, Every Shot Counts, Grapple Master, Acrobatic]

  - title: Combat
    entries:
      - id: combat
        title: How a fight works
        text: |-
          If a living rival or the hunting Killer shares your Room as the turn begins, your only cards are *Attack* and *Escape*.
          You roll 4 dice. For an Attack, each 5 or 6 is a {check_bold} *success*; with a gun, so is a 4. For an Escape, each 4, 5 or 6 is. After any re-rolls, the most successes wins. The margin does not matter.
          There is one roll-off a turn. If you are still together afterwards, you fight again next turn.
        rules: [combat.dice]
        pieces: [die]
        words: [Combat, In combat]
      - id: attack
        title: Attacking a rival
        text: |-
          *Against an Attack:* the winner deals their full Damage, 2 with bare hands, and takes none. On a tie, each deals 1 less than usual.
          *Against an Escape:* win, and you deal full Damage but they still flee. Tie, and you deal exactly 1 and they must stay. Lose, and they flee unhurt.
          Those whom you wound gain Resolve. Those whom you kill leave a Key.
        ruling: Tied Attacks all land, even if one of them kills.
        rules: [combat.attack-*, combat.hit-and-flee]
        pieces: [attack]
        words: [Attack]
      - id: escape
        title: Escaping
        text: |-
          Against one foe, more successes gets you away unhurt. With fewer, you take the hit but still get away, if you live. A tie with a rival costs 1 HP and holds you there. A tie with the Killer counts as a loss.
          When you get away you must move at once to a neighbouring Room. It turns over, and may trap you, as usual.
        ruling: If everyone Escapes and the hunting Killer is not there, nobody rolls and all flee.
        rules: [escape.*, combat.escape-*, combat.both-escape]
        prompts: [halls.flee]
        pieces: [escape]
        words: [Escape]
      - id: rerolls
        title: Re-rolling
        text: |-
          After the roll you may spend {star_four_points} Resolve. Your first token of the turn re-rolls *any number* of your failed dice. Each later one re-rolls *one*. You never re-roll a success by choice.
          When the dice will do, press *Accept the dice*. If a rival then re-rolls, you are asked again. The Killer cannot spend Resolve.
        ruling: Whoever has fewest successes is asked first, with ties in turn order, until everyone accepts in a row. Panic re-rolls come last.
        rules: [combat.reroll*]
        prompts: [halls.reroll]
        words: [Re-roll]
      - id: crowds
        title: Three or more fighters
        text: |-
          In a crowd, counting the Killer, only those with the *most successes* act. A beaten Escape goes nowhere.
          A winning Attack hits everyone else, for 1 less Damage for each target after the first. Attacks tied at the top deal 1 less again, and hit each other too. A hit always deals at least 1.
          If only Escapes are on top, they flee and nobody is hurt.
        ruling: An Escape level with the top Attacks takes 1 from each, and stays; it does not weaken them. If the Killer is level with the top, only he strikes, and Escapes level with him are hit but flee. An Escape that he beats fails, unless a house rule lets it flee.
        rules: [group.*]

  - title: The Killer
    entries:
      - id: killer
        title: The Gamekeeper
        text: |-
          The *Killer* belongs to nobody. Whoever plays the Ceremony card controls him for that turn, so he is your weapon as often as your rival's.
          While he stands he is *Hunting*. Start a turn in his Room and you must fight or flee. His panel shows where he is, his dice, his Damage, his HP and his {fire} Rage.
        pieces: [killer, killer-sheet]
        words: [Killer, Gamekeeper, Hunting]
      - id: killer-fight
        title: Fighting the Killer
        text: |-
          He always Attacks, and each 5 or 6 is a success. He *wins every tie*, even at none each, and deals his full Damage when he wins.
          Beat him with an Attack and he loses HP. If you are alone with him, an *Escape* always gets you out, provided that you live: the dice only decide whether he hits you first.
        rules: [combat.killer-*]
      - id: rage
        title: Rage
        text: |-
          {fire} *Rage* sets the Killer's strength. Symbols and cards raise it, and being Stunned lowers it by 1.
          *Rage 0:* 3 dice, 2 Damage.
          *Rage 1:* 3 dice, 3 Damage.
          *Rage 2:* 4 dice, 3 Damage.
          *Rage 3:* 4 dice, 4 Damage.
          *Rage 4:* 5 dice, 4 Damage.
        ruling: The rulebook gives only the two ends of the track. The steps between are ours. At 0 HP he cannot be enraged.
        rules: [killer.rage, symbol.enrage]
        pieces: [rage]
        words: [Rage, Enrage]
      - id: stunned
        title: Stunned
        text: |-
          The Killer is *Stunned* when a fight leaves him alone in his Room, or when a card says so. He lies down and loses 1 Rage.
          He cannot move or fight, so you may enter and Search his Room in peace. His HP and Rage can rise meanwhile. The next card with two {skull} symbols to spare must spend them to *Activate* him, often in the same turn.
        ruling: Whether he was left alone is judged after all the turn's actions. Stunning him again while he is down does nothing.
        rules: [killer.stun*, symbol.activate]
        words: [Stunned, Stun, Activate]
      - id: killer-hp
        title: Striking him down
        text: |-
          The Killer starts with 10 HP and can be healed to 12. At 0 he is *Struck down*: he is Stunned and loses all his Rage. The first Participant to do this takes his {key_variant} Key at once. Doing it again wins nothing.
          He does not stay dead. The next {skull} symbol must heal him to 1 HP, and two more wake him.
        ruling: A Ceremony card never takes his last HP.
        rules: [killer.death, killer.key, symbol.revive, symbol.heal]
        pieces: [killer-hp]
        words: [Struck down]
      - id: symbols
        title: Killer symbols
        text: |-
          Whoever plays a Ceremony card spends its {skull} *symbols*. Each one *walks* the Killer one Room, *heals* him 1 HP or raises his {fire} *Rage* by 1. Mix them as you like.
          Two things come first: at 0 HP, one symbol heals him; if he is Stunned, two wake him.
          He stops on meeting a Participant, and cannot walk away from one. Locked Rooms bar him.
        ruling: You may leave symbols unspent, unless a house rule says otherwise. His steps turn no Room over and never enter a shut trap. Cards cannot move him while he is Stunned or facing a Participant.
        rules: [symbol.*]
        prompts: [halls.use-symbol, halls.stalk]
        words: [symbol]

  - title: Ceremony, locks and death
    entries:
      - id: ceremony
        title: The Ceremony
        text: |-
          Every turn ends with the *Ceremony*. First, anyone who gained a Key or died places their {lock} locks. Then the First Player turns up the top Ceremony card, or the Master of the Ceremony picks one.
          Its text happens first, unless it says otherwise. Then that player spends its {skull} symbols on the Killer.
        ruling: When the deck runs out, the played cards are shuffled to make a new one.
        rules: [mc.order]
        pieces: [mc-card]
        words: [Ceremony]
      - id: card-choices
        title: Choices on Ceremony cards
        text: |-
          Whoever plays the card makes its choices: who is hurt, healed or pushed into the next Room, and which Room is changed. You may pick yourself. An *empty* Room has no figure, body or Gift, and may be face down.
          The victim chooses which item to discard. If a card demands Resolve, each victim chooses to *pay* or to *refuse* and suffer what it says. With none, you must refuse.
        ruling: If several Participants fit a card equally, whoever played it chooses between them.
        prompts: [halls.choose-victim, halls.choose-effect, halls.change-room, halls.shove, halls.pay, halls.discard-item]
        words: [empty Room]
      - id: locks
        title: Locking Rooms
        text: |-
          You {lock} *lock* one Room for each Key that you gain, two when you die, and any that your Ceremony card demands. Nobody enters it again, not even the Killer.
          It must be face up and empty: no figure, body or Gift. While an exhausted Room or a Starting Room will do, you must pick one of those. After that, any with no Key on offer will do.
          A lock may never cut a Participant or the Killer off from an Exit or a body. If no Room qualifies, the lock is lost.
        ruling: Locks are compulsory, and placed in turn order. Those earned through a card's effects, such as a death, wait a turn. Exits are never locked. Shut traps count as passable. While an Exit is hidden, every unexplored Room counts as one, so the lit Rooms give nothing away.
        rules: [lock.*]
        prompts: [halls.lock]
        pieces: [locked]
        words: [Lock, Locked]
      - id: bodies
        title: Death and bodies
        text: |-
          At 0 HP you die. Your figure lies where it fell, you lock two Rooms, and you become Master of the Ceremony.
          Anyone may use a Search in that Room to take your belongings and *one extra* {key_variant} *Key*, even if you had none. Items that they already hold are lost. The body is then removed.
        ruling: A body passes on its items, ammo and Keys, but not its Resolve or Panic.
        rules: [death.*, search.body*]
      - id: master
        title: Master of the Ceremony
        text: |-
          Once anyone is dead, the dead run every Ceremony. The *Master of the Ceremony*, or *MC*, draws one card more than the number of dead, plays one and puts the rest under the deck.
          The newest casualty takes the role at once. After that it passes among the dead each turn.
          If the last Participant dies, everyone who died earlier wins together. If anyone gets out, the dead lose.
        ruling: Everyone who dies in the last fight, Search or card loses. If all die at once, nobody wins.
        rules: [mc.dead-draw, mc.rotation, end.all-dead]
        prompts: [halls.pick-card]
        pieces: [mc-role]
        words: [Master of the Ceremony, MC]

icons:
  key_variant: [keys, "*Key.* You need two to try an Exit. Each one gained makes you lock a Room."]
  exit_run: [exits, "*Exit.* Search here with two Keys and draw this many cards. Any two alike win the game."]
  flag_checkered: [goal, "*The goal.* Be the first one out, with two Keys, by an Exit."]
  magnify: [rooms, "*Search.* Draw this many Reward cards, and take the Room's offer that comes up most."]
  puzzle: [puzzles, "*Puzzle.* Draw this many Reward cards. You need any two alike."]
  heart: [hp, "*HP.* Health: at 0 you die. On a Room, the price of its prize."]
  water: [hp, "*Damage.* The victim loses this much HP, or 1 if there is no number."]
  star_four_points: [resolve, "*Resolve.* Spend it to draw more cards in a Search, or re-roll failed dice."]
  head_alert: [panic, "*Panic.* Draw 1 card fewer, and re-roll a success in combat. A Search sheds it."]
  knife: [weapons, "*Knife.* Succeeds on 5 or more and deals 3 Damage. Also the sign for combat."]
  axe: [weapons, "*Fireaxe.* Succeeds on 5 or more and deals 4 Damage. On a Reward card, also a Knife."]
  pistol: [weapons, "*Pistol.* Succeeds on 4 or more, deals 4 Damage, spends a Bullet. On a Reward card, either gun."]
  shotgun: [weapons, "*Shotgun.* Succeeds on 4 or more, deals 5 Damage and spends a Shell."]
  bullet: [ammo, "*Bullet.* Each Pistol Attack spends one."]
  ammunition: [ammo, "*Shell.* Each Shotgun Attack spends one. On a Reward card, Bullets or Shells."]
  medical_bag: [first-aid, "*First Aid Kit.* Use a Search to heal 3 HP. On a Reward card, also a Vest."]
  shield: [first-aid, "*Vest.* Stops the whole of the next hit in combat, then is discarded."]
  gift: [gifts, "*Gift.* Use a Search in its Room to open it. Most hold items; some hurt."]
  lock: [locks, "*Lock.* Nobody enters a locked Room. Only a trap opens again."]
  skull: [symbols, "*Killer symbol.* Each walks him one Room, heals him 1 HP or adds 1 Rage. Two wake him."]
  fire: [rage, "*Rage.* The higher it is, the more dice and Damage the Killer has."]
  candle: [first-player, "*First Player.* Acts first, and plays the Ceremony card while everyone lives. The candle passes on each turn."]
  drama_masks: [master, "*Master of the Ceremony.* The dead player who picks this turn's Ceremony card."]
  dice_5: [killer-fight, "*Dice.* The Killer rolls this many in a fight. Each 5 or 6 is a success."]
  check_bold: [combat, "*Tick.* By dice, the successes rolled: most wins. By Chosen, that player's card is ready."]
  close_thick: [exhausted, "*Covered.* This reward is gone, and its cards no longer count here."]
  magnify_close: [exhausted, "*Exhausted.* There is nothing left to find in this Room."]
  run_fast: [escape, "*Escape.* Roll 4 dice to flee. Each 4, 5 or 6 is a success."]

places:
  sheet:killer: [killer, "*The Killer.* Whoever plays the Ceremony card controls him. Start a turn in his Room while he hunts, and you must fight or flee."]
  belongings:killer: [killer-hp, "*The Killer's Key.* The first Participant to bring him to 0 HP takes it."]
  hp:killer: [killer-hp, "*The Killer's HP.* It starts at 10 and can be healed to 12. At 0 he falls, until symbols revive him."]
  rage:killer: [rage, "*The Killer's Rage.* From 3 dice and 2 Damage at Rage 0, to 5 dice and 4 Damage at Rage 4. Stunning him lowers it by 1."]
  dice:killer: [killer-fight, "*The Killer's dice.* Each 5 or 6 is a success, and he wins ties."]
  wings: [setup, "*The Killer* waits here until he is put in a central Room."]
  sheet:*: [powers, "*This Participant's sheet.* If powers were chosen at set-up, it lists their two."]
  belongings:*: [items, "*Belongings:* Keys, Resolve, items, ammo and Panic, in view of all. A small number counts tokens of one kind."]
  played:*: [turn, "*This turn's card.* It stays face down until everyone has chosen."]
  roles:*: [first-player, "*Duties:* the First Player's {candle} candle, the Master of the Ceremony's {drama_masks} masks, and any {lock} locks to place in the next Ceremony."]
  hp:*: [hp, "*HP.* The heart shows the health left, out of 10. At 0 this Participant dies and becomes Master of the Ceremony."]
  hand:*: [turn, "*Your cards.* Pick one in secret. You get it back every turn."]
  offer:*: [master, "*Ceremony cards drawn.* Play one; the rest go under the deck."]
  dice:*: [combat, "*Combat dice.* The ticked ones are successes, and the fighter with most wins."]
  drawn: [rooms, "*The cards drawn.* A Search gives the Room's offer that comes up most, the leftmost on a tie. A puzzle or Exit needs two alike."]
  rewards: [rewards, "*The Reward deck,* drawn for Searches, puzzles and Exits. The number is the cards left of 21: three each of seven kinds."]
  rewards-spent: [rewards, "*Spent Reward cards,* and how many. They are shuffled back before the next Search, unless a house rule says to wait."]
  ceremony: [ceremony, "*The Ceremony deck,* and the cards left in it. One is played at the end of every turn. Running out does not end the game."]
  ceremony-played: [ceremony, "*Ceremony cards played,* and how many. The latest is on top."]
  supply:resolve: [resolve, "*Spare Resolve.* You gain it from wounds in fights and Searches, and from Searches that give nothing new."]
  supply:key: [keys, "*Spare Keys.* Win them from Rooms, bodies and the Killer. You need two."]
  supply:bullet: [ammo, "*Spare Bullets,* for the Pistol."]
  supply:shell: [ammo, "*Spare Shells,* for the Shotgun."]
  supply:gift: [gifts, "*Unopened Gifts.* Ceremony cards leave them in empty Rooms."]
  supply:locked: [locks, "*Spare locks.* One closes a Room for each Key gained, and two for each death. They also mark shut traps."]
  supply:first-aid: [first-aid, "*Spare First Aid Kits.* Find one by Searching. It heals 3 HP."]
  supply:vest: [first-aid, "*Spare Vests.* Find one by Searching. It stops one hit in combat."]
  supply:panic: [panic, "*Spare Panic cards.* Rooms, Gifts and Ceremony cards hand them out."]
  supply:exhausted: [exhausted, "*Spare Exhausted tokens.* They cover a reward that is gone, or mark a Room with nothing left."]
  supply:die: [combat, "*Spare dice.* A Participant rolls 4 in combat, and the Killer 3 to 5."]
  supply:summary: [turn, "*Rules summary:* the three parts of a turn, and how to win."]
  supply:*: [weapons, "*Spare weapons.* Find them in Rooms and Gifts. You may hold one of each kind."]

captions:
  round: [turn, "*The turn number.* There is no time limit: play ends when someone gets out or everyone is dead."]
  goal: [goal, "*How to win.* Search an Exit while you hold two Keys, and draw any two cards alike."]
  status:killer: [stunned, "*Hunting:* he fights anyone in his Room. *Stunned:* harmless until woken. *Struck down:* at 0 HP. *In the dark* means in a face-down Room."]
  status:*: [turn, "*What this player is doing.* Chosen: their secret card is ready. In combat: they must Attack or Escape. Shut in: trapped by a puzzle. MC: dead, and running the Ceremony."]
  hp: [hp, "*HP.* The health left, out of 10. At 0 this Participant dies and becomes Master of the Ceremony."]
  killer-roll: [killer-fight, "*His Attack at this Rage:* the dice that he rolls, the least that counts as a success, and the HP that you lose if he wins."]
  killer-note: [killer-fight, "You need *more* successes than the Killer to beat him. During a Ceremony, this line counts the symbols still to spend."]
  killer-hp: [killer-hp, "*The Killer's health,* 12 at most. The first to bring it to 0 takes his Key."]
  killer-rage: [rage, "*The Killer's strength,* from 0 to 4. Each step adds a die or 1 Damage."]
  dice:*: [combat, "*This fighter's successes,* then their action and the least that a die must show. The most successes wins."]

first_game:
  about: Race two computer rivals out of the house.
  seats: 3
  players: 2=smart,3=smart
  seed: 4
  options: {first: '1'}

lessons:
  - id: goal
    title: Be the first one out
    text: >-
      You and your rivals are *Participants*, shut in a house with a Killer. Explore its face-down Rooms and find
      *two* {key_variant} *Keys*. Then open one of the two hidden {exit_run} *Exits*. The first one out wins.
    point: [board]
    entry: goal
  - id: you
    title: This is you
    text: >-
      Your figure starts in a corner. In your panel, the {heart} bar is your *HP*, or health: {water} *Damage* lowers
      it, and at 0 you die. The {star_four_points} star is *Resolve*, which buys a second chance at cards or dice. Click
      any panel for its full sheet, and after zooming press *<space>* for the whole board.
    point: ['panel:seat:#', figure]
    entry: hp
  - id: choose
    title: One card a turn
    text: >-
      Everyone picks a card in secret, then all are carried out. An arrow moves you one Room. *Search* tries for one
      of the icons along the foot of your Room. Click an arrow to start exploring.
    point: [stage]
    entry: turn
    prompt: [halls.choose-card]
  - id: ceremony
    title: The Ceremony
    text: >-
      Each turn ends with a *Ceremony* card: a twist, played by the {candle} *First Player*, who acts first and makes
      all the card's choices. That job passes on every turn, to whoever's panel says *Goes first*. The log tells what
      the card did.
    point: [panel:card, log]
    entry: ceremony
    said: '(?<!computer) plays '
  - id: symbols
    title: You steer the Killer
    text: >-
      Spend the {skull} *symbols* on your card. One walks the Killer a Room, *heals* him 1 HP, or *enrages* him, so
      that he fights harder. Drag him towards a rival if he can move, or press a button.
    point: ['piece:killer', prompt]
    entry: symbols
    prompt: [halls.use-symbol]
  - id: room
    title: Reading a Room
    text: >-
      A Room's {magnify} number is how many *Reward* cards a Search draws. Of the icons along its foot, you take the
      one drawn most often, good or bad. Look for a Room that shows a {key_variant} Key, and play *Search* there.
    point: [figure, 'option:search']
    entry: rooms
    prompt: [halls.choose-card]
    option: [left, up, down, right]
    said: '^Turn (?!1$)\d+$'
  - id: combat
    title: Fight or flee
    text: >-
      You have company, so you must *Attack* or *Escape*. You roll 4 dice: to Attack, each 5 or 6 is a *success*; to
      Escape, so is a 4. Most successes wins, and the Killer wins ties. Bare hands deal 2 Damage. Click a card.
    point: ['option:escape', 'option:attack']
    entry: combat
    option: [attack]
  - id: draw
    title: Accept, or draw more
    text: >-
      Your Search drew these cards. In a {magnify} Room you get the icon at its foot that they show most often, the
      leftmost on a tie. The prompt says what they give. Press *Accept*, or spend {star_four_points} Resolve: the first
      draws 2 more cards, and each later one 1.
    point: [prompt, stage]
    entry: drawing-more
    prompt: [halls.weigh]
  - id: drop
    title: Drop one card
    text: >-
      Because you spent Resolve, you may *drop* one card so that it does not count. That can tip the draw from a wound
      to a Key. Click a card to drop it, or press *Accept*.
    point: [stage]
    entry: drawing-more
    option: ['drop:*']
  - id: reroll
    title: A second chance
    text: >-
      Ticked dice are successes. Your first {star_four_points} Resolve re-rolls all your failed dice; each later one
      re-rolls one. Every HP that you lose in a fight or Search earns another. *Re-roll* if you are losing, or
      *Accept the dice*.
    point: ['panel:tray', 'option:reroll']
    entry: rerolls
    prompt: [halls.reroll]
  - id: flee
    title: Run for it
    text: >-
      Against one foe, even a beaten Escape gets away, though it takes the hit. Only a tie with a rival holds you.
      Drag your figure to a lit Room, away from trouble.
    point: [figure]
    entry: escape
    prompt: [halls.flee]
  - id: lock
    title: Lock a Room
    text: >-
      Each Key gained, and some cards, make you {lock} *lock* a Room for good; dying locks two. Used-up Rooms and the
      corners where you all began go first, and no Exit can be cut off. Click a lit Room, ideally one in a rival's way.
    point: [prompt, 'place:roles:#']
    entry: locks
    prompt: [halls.lock]
  - id: uses
    title: One Search, one use
    text: >-
      A Search need not be spent on the Room. It can also open a parcel left there, loot a body, heal you with a First
      Aid Kit or calm your nerves, but it does only one thing each turn. Press the button for the one that you want.
    point: [prompt]
    entry: search
    prompt: [halls.choose-search]
  - id: weapon
    title: Choose your weapon
    text: >-
      Any weapon deals more Damage than bare hands. A gun also succeeds on a 4, but spends a {bullet} Bullet or
      {ammunition} Shell, win or lose. Press the button for the weapon that you want.
    point: [prompt]
    entry: weapons
    prompt: [halls.declare]
  - id: master
    title: Your revenge
    text: >-
      You are dead, but you can still win. As *Master of the Ceremony* you pick the card and steer the Killer. See
      every survivor dead before one gets out. Click the cruellest card.
    point: [stage]
    entry: master
    prompt: [halls.pick-card]
  - id: killer
    title: Know the Killer
    text: >-
      Start a turn in his Room and you must fight or flee. This panel shows his dice and Damage, which grow with his
      anger, or {fire} *Rage*. Whoever first takes him to 0 HP wins his {key_variant} Key, but go armed.
    point: ['panel:killer']
    entry: killer
    prompt: [halls.choose-card]
    said: '^Turn (?![12]$)\d+$'
  - id: puzzle
    title: Puzzles and traps
    text: >-
      Searching a {puzzle} Room draws cards, and you need a *pair*: any two alike. Many are traps, which shut their
      first visitor in. A pair opens the door and wins the leftmost prize. Each failure loses a prize; fail every try,
      and you leave the worse for it.
    point: [board]
    entry: puzzles
    said: 'slams on|(solves|fails) the puzzle'
  - id: exit
    title: An Exit!
    text: >-
      Get here with *two* {key_variant} Keys and play *Search*. That draws as many cards as the number in its corner,
      and any two alike win the game. Resolve buys extra cards, so save some, and watch your rivals' Keys.
    point: ['piece:exit-*']
    entry: exits
    seen: [exit-*]
  - id: panic
    title: Panic
    text: >-
      Someone has {head_alert} *Panic*. They draw 1 card fewer in every Search, and must roll one good die again in
      every fight. If it is you, play *Search* and choose *Shed Panic* when you can spare a turn.
    point: ['piece:panicked', log]
    entry: panic
    said: ' takes Panic'
  - id: stunned
    title: The Killer is Stunned
    text: >-
      Being left alone after a fight *Stuns* him, and so do some cards. He lies down, weakened a little, and cannot move
      or fight. It seldom lasts: a Ceremony card with two {skull} symbols wakes him.
    point: ['piece:killer', 'caption:status:killer']
    entry: stunned
    said: 'Killer is Stunned'
  - id: exhausted
    title: Rooms run out
    text: >-
      An icon in a *square* can be found only once. Finding one in an *octagon* leaves the whole Room *Exhausted*:
      nobody can Search it again. Unframed icons come back every time. Get to the Keys before your rivals do.
    point: ['piece:exhausted', board]
    entry: exhausted
    prompt: [halls.choose-card]
    seen: [exhausted]
  - id: gift
    title: A Gift
    text: >-
      Ceremony cards leave {gift} *Gifts* in empty Rooms. Most hold a weapon, a healing kit or a {shield} *Vest*,
      which stops one hit. One in three is a nasty surprise. To open one, stand in its Room and play *Search*.
    point: ['piece:gift']
    entry: gifts
    seen: [gift]
  - id: death
    title: The dead play on
    text: >-
      Whoever dies becomes *Master of the Ceremony*, or *MC*: they now pick the Ceremony cards, and win if everyone
      else dies too. The body holds its belongings and one extra {key_variant} Key. The living can go there and
      *Search* it.
    point: ['piece:mc-role', log]
    entry: bodies
    said: ' dies in '

tallies:
  - {label: Keys found, icon: key_variant, said: ' gains (\d+) Keys?\.', by: sum}
  - {label: Fights, icon: knife, said: ' fight in '}
  - {label: Wounds suffered, icon: water, said: '^(?!The Killer ).* (?:loses|gives up) (\d+) HP', by: sum}
  - {label: Deaths, icon: skull, said: ' dies in '}
  - {label: Rooms locked, icon: lock, said: ' locks the '}
  - {label: Reward draws, icon: magnify, said: ' (?:Searches|looks for a pair in) the '}
  - {label: Getaways, icon: run_fast, said: ' flees to '}

epilogues:
  escape: >-
    The second Key turns, and the night comes in, smelling of wet grass. Nobody who leaves this house looks back. If
    they did, they would see the candles going out, window by window, and something with antlers standing in the last
    of the light. Somewhere, politely, a single pair of hands applauds.
  all-dead: >-
    The last footsteps stop. The Gamekeeper wipes his blade and goes down to his supper. By morning the floors are
    scrubbed, the Keys are back in their hiding places and every door stands a little ajar. On a silver tray in the
    hall, the next invitations are waiting for the post.
