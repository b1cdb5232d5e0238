# Mansions of Madness: reference, tips, guided first game and closing figures. Nothing here gives a story away.
sections:
  - title: The game
    entries:
      - id: overview
        title: What it is, and how to win
        text: |-
          Something is wrong with a house. One player, the *keeper*, knows what, and wants it to get worse. One to four *investigators* go in to find out, and win or lose as a team.
          The investigators follow a trail of *clues* from room to room. The last clue uncovers the *objective*, a card that gives each side its way to win. The keeper has known it all along.
          Time is short. If the fifth *event* passes with no winner, both sides lose.
        ruling: >-
          The rulebook comes without its stories or the faces of its cards. Our five stories, and all the rooms, people,
          cards and monsters' numbers, are unofficial stand-ins.
        words: [keeper]
      - id: setup
        title: How a story starts
        text: |-
          The house is built for you, and the story's opening is read out. The keeper secretly answers a few questions, which settle his objective and where the clues and keys lie. So one story can go several ways.
          Everyone else chooses an investigator. Then the rooms get their cards, and a page headed *Where to begin* hints at the first clue. *Number, Please* is the story to play first.
        ruling: >-
          The keeper answers before he knows whom he faces. A room shows the same card backs whatever he answers. A
          computer keeper answers at random.
        prompts: [mansions.question]
        pieces: [story-choice]
      - id: round
        title: A round
        text: |-
          Every investigator takes one whole turn. They pick the order afresh each round: click a figure or a name.
          Then those who share a space may trade, and the keeper takes his turn. He gains threat, spends it, and attacks with his monsters. Last, the clock moves on towards the next event.
        ruling: The choice goes to a person, if any investigator is played by one. *All clockwise* settles the rest of the round.
        prompts: [mansions.next-turn]
      - id: turn
        title: Your turn
        text: |-
          You have *two Moves* and *one Action*. Take them in any order, and skip any that you do not want. A Move is one space.
          The Action is one of these: *explore* your room, *attack*, *run* one more space, use a card marked *Action*, or *drop* items. Some furniture offers others.
          Click *End turn* when you have finished. Nothing carries over.
        rules: [turn.*]
        prompts: [mansions.turn]
        words: [Action]
      - id: clues
        title: Following the clues
        text: |-
          Clues lie among the face-down cards in the rooms. Each describes the room that holds the next, so read it with the map in mind. They count down, and *clue 1* is the last: it reveals the objective.
          The end of the latest hint stays at the top of the screen: click it for the whole page. *Story so far* repeats any page that has been read out, and costs nothing.
        ruling: A clue can be dropped, but not traded unless it is also a weapon. Computer investigators never misread one.
        prompts: [mansions.read, mansions.journal]
        pieces: [clue-*]
        words: [Clue, clue]
      - id: events
        title: Time and events
        text: |-
          The *Event deck* is the story's clock: five cards, numbered I to V. One time token arrives at the end of each round. On the bar at the right, *Event II 1 / 3* means that the second event is two tokens away.
          When the count is full, the event is read out and happens, and a new count starts. Event V ends the game. Both sides then lose, unless the objective gives one of them the win.
        pieces: [event, time]
        words: [Event, last event]
      - id: objective
        title: The objective
        text: |-
          Each story has three objectives, and only the keeper knows which is in play. It comes out when clue 1 is found, when a late event says so, or when its own condition is met. The investigators' goal then stays at the top, with a count where there is one. Click it to see the keeper's too.
          It may add new Actions for either side. The first side to reach its goal wins at once. The keeper also wins if every investigator is eliminated.
        ruling: If both goals are met at the same moment, the side that is taking its turn wins.
        pieces: [objective, rite]
        words: [Objective, objective, tally]
      - id: escape
        title: Escaping
        text: >-
          You cannot leave the map unless the revealed objective tells you to, and then only from the room that it names.
          Stand at an outer door of that room and click *Escape*. It takes a Move or your Action, as you choose.
          You take no more turns afterwards.
        ruling: When all must escape, eliminated players are not counted. A set-up option counts them.
        rules: [escape.*]
        words: [escape, escapes]

  - title: Your investigator
    entries:
      - id: investigator
        title: Investigators and traits
        text: |-
          Your investigator's card gives your {heart} health, {brain} sanity and {lightbulb_on} skill points. You then choose two *traits*, each from a pair.
          The *body* trait sets three attributes, and gives you an item or a spell. The *mind* trait sets the other four, and gives an ability that works *once a game*. Its card turns grey when that is spent.
        prompts: [mansions.choose-investigator, mansions.choose-trait]
        pieces: [character, investigator, trait]
        words: [Trait, Once a game]
      - id: attributes
        title: The seven attributes
        text: |-
          Higher is always better. A card may test any of them, but these are their usual jobs.
          {arm_flex} *Strength:* close fighting and brute force.
          {pistol} *Marksmanship:* shooting.
          {run_fast} *Dexterity:* dodging, and getting past monsters.
          {head_cog} *Intellect:* how much you can do in a puzzle.
          {shield_sun} *Willpower:* keeping your nerve.
          {book_open_variant} *Lore:* magic.
          {clover} *Luck:* what a skill point adds.
        words: [Strength, Marksmanship, Dexterity, Intellect, Willpower, Lore, Luck]
      - id: tests
        title: Tests
        text: |-
          A test is one roll of a ten-sided die, and *low is good*. You pass on your attribute *or less*.
          A modifier changes the attribute, not the die: *Dexterity -1*, with Dexterity 5, needs 4 or less. Whatever the sum, a 1 passes and a 10 fails.
          The button shows what you need, and your chance. Some mind traits let you roll a failed test again, once a game.
        prompts: [mansions.test, mansions.reroll]
        pieces: [die]
        words: [Test, test, tests]
      - id: skill
        title: Skill points
        text: >-
          Spend a {lightbulb_on} skill point *before* you roll, and your {clover} Luck is added to the attribute for that
          test. One is the most for a test, and none can help a test of Luck itself. In a puzzle, a point buys as many
          extra actions as your Luck. You have only a few, and they seldom come back.
        rules: [test.skill]
        pieces: [skill]
        words: [skill point, skill points, Skill]
      - id: damage
        title: Health and damage
        text: >-
          Each {water} damage takes 1 from your {heart} health, and at 0 you are killed. Health does not come back by
          itself: it takes an item, a spell or a trait to heal. Whenever you take damage, the keeper may add an *injury*.
        pieces: [damage]
        words: [Health, health, Damage, damage, damaged, heal]
      - id: sanity
        title: Sanity and horror
        text: >-
          Each {brain} horror takes 1 from your sanity, and lets the keeper add an *insanity* card. At 0 sanity you are
          *insane*. You play on, but even his worst insanities can now be played on you, and he may play one in each of his
          own turns too. Heal 1 horror, and you are sane again.
        ruling: An insanity played in the keeper's turn costs no threat. A set-up option makes it cost 1.
        pieces: [horror]
        words: [Sanity, sanity, horror, insane]
      - id: death
        title: Being killed
        text: |-
          What you carried falls in the room, for anyone who explores there. Your spells are lost.
          While the objective is still hidden, you spend your next turn choosing a new investigator, who comes in at the start space.
          Once it is revealed, or if nobody is left to choose, you are *eliminated*: you take no more turns, but still win if your team does.
        words: [killed]

  - title: The house
    entries:
      - id: moving
        title: Rooms, spaces and moving
        text: |-
          A *room* has a name, and is made of one or more *spaces*. A Move takes you to a neighbouring space, diagonals included, or through a door. Walls and boarded-up *sealed doors* stop everyone. Other figures never block the way.
          Drag your figure to a lit space. A space marked *Run* uses your Action as one more step. To run before your Moves, click your figure.
        ruling: >-
          A longer walk stops as soon as something happens, and you keep the steps that you have not taken. One step goes
          in this order: evade, lock, fire, the move itself, horror, and the keeper's chance to play a Mythos card.
        rules: [move.*]
        prompts: [mansions.run]
        pieces: [tile, sealed-door]
        words: [Move, Moves, run, Sealed door]
      - id: explore
        title: Exploring
        text: >-
          Click *Explore*, as your Action, to turn over your room's cards from the top down. Any space of the room will do.
          You keep all that you find, except blanks, and there is no roll unless a card asks for one. An *obstacle* can
          halt the search. A room with no cards has nothing more to give.
        rules: [explore.*]
        words: [Exploration, exploring]
      - id: locks
        title: Locks
        text: |-
          A red {lock} card on a room guards every door into it. Try to step in, and the card turns over. It may want a key that you carry, a test or a puzzle, or it may be a hazard that you simply walk through.
          If you cannot get past, you stay outside and the step is spent. A lock never keeps you in, and monsters ignore it.
        ruling: >-
          Your key is used for you, unless it would be discarded and has another use. If you lack the key or leave the
          puzzle unsolved, you cannot get in this turn.
        prompts: [mansions.use-key]
        pieces: [lock]
        words: [Lock, Key]
      - id: obstacles
        title: Obstacles
        text: >-
          An obstacle is a gold card in a room's pile, such as a trunk or a safe. You can walk in freely, but exploring
          stops at it until you have its key or solve its puzzle. Get past, and the same search goes on to the cards
          beneath. Otherwise it stays face up for the next try.
        ruling: Things dropped on top of an obstacle are picked up before you meet it.
        pieces: [obstacle]
        words: [Obstacle]
      - id: items
        title: Items
        text: |-
          You can carry any number. Point at one to read it.
          *Weapons* are for attacking, *keys* get you past a lock or an obstacle, and *tomes* teach spells. Equipment, artifacts and allies do what they say.
          A plain bonus works all the time. Text marked *Action* takes your Action, and text marked *Free* does not. Click the card to use it.
        ruling: A Free ability works once a turn, and needs no evading.
        rules: [action.card]
        pieces: [exploration, starting-item]
        words: [Free, Equipment, Artifact, Ally, item]
      - id: trading
        title: Trading and dropping
        text: |-
          After the last investigator's turn, those in the *same space* may hand each other items for nothing. Drag a lit card to whoever gets it, then click *Done trading*. Spells and plain clues cannot be traded.
          *Drop items* takes your Action. They go face up on the room's pile, and exploring picks them up again.
        ruling: A person may move anyone's cards in a trade. A computer investigator gives away only its own.
        rules: [trade.*, action.drop]
        prompts: [mansions.trade, mansions.drop]
        words: [trade, drop]
      - id: spells
        title: Spells
        text: >-
          Spells come from tomes and from some traits. Casting is an Action: click the spell, choose its target, and make
          its test. The card then turns over to show what passing or failing does this time. You keep the spell, but as a
          fresh copy with an unseen back, so it is never quite safe.
        ruling: An attack spell counts as combat, so darkness hinders it. A set-up option changes that.
        rules: [spell.*]
        prompts: [mansions.cast]
        pieces: [spell-*]
        words: [Spell, spell, spells, Tome, tome]
      - id: choices
        title: When a card asks
        text: >-
          Cards are carried out for you. Where one leaves a choice of person, monster, space or item, the candidates light
          up for whoever must choose. If a card moves you, even at the keeper's whim, you need not evade, but walking in
          on a monster or a fire is as frightening as ever.
        ruling: The keeper cannot move you into a locked room, unless a set-up option allows it.
        prompts: [mansions.pick, mansions.choose, mansions.part-with, mansions.shift, mansions.set-down, mansions.mark]

  - title: Puzzles
    entries:
      - id: puzzles
        title: Trying a puzzle
        text: |-
          Some locks and obstacles are puzzles that you really solve. You get as many *puzzle actions* as your {head_cog} Intellect, as part of the step or search that led there.
          *Swap* (1): drag a piece onto one that it touches along a side.
          *Turn* (1): click a piece, or right-click to turn it the other way.
          *Draw a new piece* (2): it must replace one of the others.
          An unfinished puzzle stays as you leave it. Each investigator may try it once a turn. Nobody may help, so there is no hint, and a spent action stays spent.
        ruling: >-
          One skill point may be spent in an attempt. A puzzle that is dealt solved counts as solved. If pieces run short,
          the oldest open puzzle gives up its own, and is dealt afresh when next met.
        rules: [puzzle.*]
        prompts: [mansions.puzzle, mansions.reset]
        pieces: [puzzle]
        words: [puzzle, puzzle action, puzzle actions, solve]
      - id: wiring
        title: Wiring puzzles
        text: >-
          Make one unbroken wire from the bolt to the lamp. Wherever it crosses an edge, red must meet red and blue must
          meet blue. Some pieces change the colour along the way. The wire need not use every piece.
        pieces: [wiring-piece, wiring-set-up]
      - id: lock-puzzles
        title: Lock puzzles
        text: >-
          The pieces lie round a middle tile. Every symbol that touches another must match it, on the middle tile too.
          Click the middle to turn it, for 1 action: that changes several pairs at once.
        pieces: [lock-piece, lock-set-up]
      - id: runes
        title: Rune puzzles
        text: A picture has been cut up and shuffled. Swap neighbouring pieces until it is whole again.
        ruling: Swapping is all that you can do. Rune pieces are never turned or replaced.
        pieces: [rune-*]

  - title: Monsters
    entries:
      - id: monsters
        title: Reading a monster
        text: |-
          Point at a monster to read it. {eye} *Awareness* changes your test to evade it, and {brain} *Horror* your test on meeting it. A minus is bad for you.
          Its {heart} health, its {water} damage and its *special attack* are on a hidden token, and differ between monsters of one kind. Wound it, and the token stays on show, and a bar under the figure gives the health left. It dies when its wounds reach its health.
          *Humanoids* are blue, *beasts* brown and *eldritch* things green. A monster with a name of its own wears a horror token, and may have extra health.
        ruling: A card that kills outright spares a named monster, and any that the revealed objective wants dead.
        pieces: [monster, monster-token]
        words: [Humanoid, Beast, Eldritch, Special attack, special attack]
      - id: horror-tests
        title: Horror tests
        text: >-
          When you enter a monster's *room*, or it enters or appears in yours, test {shield_sun} Willpower, changed by its
          Horror number. Failing costs {brain} *1 horror*. Each monster needs its own test. Staying in the room with it
          brings no more.
        ruling: Nobody tests twice for the same monster in one turn.
        prompts: [mansions.behold, mansions.appal]
        words: [Horror, horror tests]
      - id: evading
        title: Evading
        text: >-
          With a monster in your own *space*, you must evade it before you move, or take any Action but an attack. Test
          {run_fast} Dexterity, changed by its Awareness. If you fail, the keeper may have it deal its damage. *You may still go
          ahead*, or stop there, though the step is spent. You need not evade that monster again this turn.
        ruling: Hiding and coming out need evading too. A Free ability does not.
        prompts: [mansions.evade, mansions.pounce, mansions.go-ahead]
        words: [Awareness, evade tests, evading]
      - id: attacking
        title: Attacking
        text: |-
          Click a monster to attack it, as your Action. Bare hands and *melee* weapons reach only your own space. A *ranged* weapon reaches further.
          *Combat cards* for that class of monster are turned until one suits your weapon. It tells what happens, and usually calls for a test. Passing tends to deal your weapon's damage. Failing may hurt you, or cost you the weapon. Wounds stay on a monster from turn to turn.
        rules: [attack.*]
        pieces: ["*-combat"]
        words: [Weapon, weapon, weapon damage, Melee, melee, Ranged, No weapon, combat tests]
      - id: range
        title: Range and sight
        text: >-
          *Range* is the number of steps to the target: 0 is your own space, and 1 the next. You must also be able to see
          it. Walls and *doors* both block sight, so you can never shoot through a doorway. Figures and furniture block
          nothing. A few spaces see only their own room.
        ruling: Ladders and vents never shorten range.
        rules: [range.*, sight.*]
        words: [range]
      - id: monster-attacks
        title: When monsters attack
        text: >-
          After the keeper's actions, each monster may attack one investigator in its *own space*. A Combat card says what
          it tries, and most give you a test to avoid the worst. Some call on the monster's special attack. Ending your turn
          a space away is safer, but the keeper may move it first.
        rules: [monster.attack]
        prompts: [mansions.monster-attacks, mansions.prey]
        words: [Monster attack]

  - title: The keeper
    entries:
      - id: threat
        title: Threat and the keeper's actions
        text: >-
          *Threat* is the keeper's money. Each turn he gains 1 for every investigator's seat, even one whose player is out,
          and he may save it up. He spends it on the story's *action cards*, which bring monsters, move them, draw cards or
          do other mischief. He may repeat an action while he can pay, unless it sets a limit.
        ruling: Everyone can see his threat and read his action cards.
        rules: [keeper.*]
        prompts: [mansions.keeper-actions, mansions.compel]
        pieces: [threat, keeper-action]
        words: [threat, Threat, Keeper Action]
      - id: summoning
        title: Placing and moving monsters
        text: >-
          Monsters appear and move only when a card says so. They walk space by space, straight through locks, but not through
          walls or sealed doors. The figures are limited: when all of a kind are in the house, the keeper may kill one to
          place it again. When a card moves several, he may click another to move it first.
        ruling: He may move one monster several times in a turn. A set-up option allows only once.
        rules: [monster.move]
        prompts: [mansions.prowl, mansions.reclaim, mansions.summon]
      - id: mythos
        title: Mythos cards
        text: |-
          These are the keeper's ambushes. He may play *one in each investigator's turn*: as it starts, or after a Move or the Action. He pays the card's threat, and some cards work only in certain rooms, or on someone who is alone, say. He holds four at most.
          A few are played *face down*, for the victim alone to read.
        ruling: A face-down card takes effect as the victim's next turn ends, so there is time to prepare.
        rules: [mythos.*]
        prompts: [mansions.window, mansions.mythos-window, mansions.whisper, mansions.excess]
        pieces: [mythos]
        words: [Mythos, Face down]
      - id: trauma
        title: Trauma cards
        text: |-
          Trauma makes harm worse. Right after you take damage the keeper may play a red *injury*, and after horror a blue *insanity*. The nastier ones need your health or sanity to be low. He holds four at most.
          Some strike once, and others stay among your cards until cured. You have at most one of each kind: a new one replaces the old.
        ruling: One trauma may follow each hurt, for no threat. Its limit is checked against what you have left afterwards.
        rules: [trauma.*]
        prompts: [mansions.trauma-window]
        pieces: [trauma]
        words: [Trauma, trauma, Injury, injury, Insanity, insanity]
      - id: curtain
        title: Being the keeper on one screen
        text: |-
          Your secrets are behind a curtain, which *<k>* opens. There you can also read any room's cards and any monster's token.
          Whenever you could play a Mythos or trauma card, a bar runs down, whatever you hold, so a pause tells nothing. Do nothing to let it go, or press *Space* to hold play and choose a card. The settings can change its length, or ask you every time.
          *Arm a card* to name its victim and moment beforehand. It then plays itself, with no need to hold.
        ruling: The curtain, the countdown and arming are ours. They change no rule.
        prompts: [mansions.arm]

  - title: Hazards and furniture
    entries:
      - id: stun
        title: Stun
        text: |-
          A stunned investigator has only *one Move*, and *-2* on every test. A stunned monster cannot move or attack.
          One token comes off in each keeper's turn: an investigator's after trading, and a monster's in place of its attack. More tokens last longer, but are no worse.
        ruling: A stunned monster still causes horror, and must still be evaded. A set-up option makes it harmless.
        rules: [stun.*]
        prompts: [mansions.discard-stun]
        pieces: [stun]
        words: [Stun, stun, stunned]
      - id: darkness
        title: Darkness
        text: >-
          Darkness covers a whole room. Exploring there takes *a Move as well as your Action*, and your tests in combat have
          *-2*. An item that says *ignore darkness* spares you both, and also the cards that prey on people in the dark.
        ruling: A room has one darkness token at most. It stays until a card removes it.
        rules: [dark.*]
        pieces: [darkness]
        words: [Darkness, darkness, dark room]
      - id: fire
        title: Fire
        text: >-
          Fire covers a whole room. As you enter, test {shield_sun} Willpower or take {brain} 1 horror: you may go in either
          way. End your turn there, and you take {water} *2 damage*. So does each monster there as the keeper's turn ends.
          Corpses in the room burn at once.
        ruling: A room has one fire at most, until a card puts it out. Monsters burn after the clock has moved.
        pieces: [fire]
        words: [Fire, fire, burning]
      - id: hiding
        title: Hiding
        text: >-
          On a space with a hiding place, click *Hide*. A monster must then hunt for you, and seldom does harm, though it may
          force you out. You cannot move or attack until you *Come out*, on a later turn. Going in and coming out each take
          a Move or your Action, as you choose. Fire and darkness still reach you.
        ruling: Several can hide in one place. You may explore and trade while you hide.
        rules: [hide.*]
        pieces: [hiding-space]
        words: [hiding, Hiding space]
      - id: barriers
        title: Barriers
        text: >-
          A barrier is heavy furniture. As your Action, drag it across a door of its own space, or off again. No
          investigator can pass a barred door. A monster that tries draws a Combat card, and may smash the barrier or push
          it aside, and then go through if the keeper likes. If it holds, that monster moves no more this turn.
        rules: [barrier.*]
        prompts: [mansions.past-barrier]
        pieces: [barrier]
        words: [Barrier, barrier]
      - id: ladders
        title: Ladders and vents
        text: >-
          These are short cuts. From a *ladder*, one step reaches another ladder, for investigators and humanoid monsters.
          *Vents* work in the same way, but only for beasts.
        pieces: [ladder, vent]
        words: [Ladder, Vent]
      - id: corpses
        title: Corpses and camp fires
        text: >-
          In some stories the keeper can turn a corpse into a monster. When you leave its space you may drag one along, for
          nothing. It is destroyed in any burning room. At a *camp fire*, *Burn corpses* destroys those in the space, as your
          Action. The keeper may be able to spread flames from a camp fire.
        prompts: [mansions.enter, mansions.burn]
        pieces: [corpse, campfire]
        words: [Corpse, corpse, corpses, camp fire]
      - id: samples
        title: Altars and samples
        text: >-
          An altar does nothing by itself, but some of the keeper's cards use it. In some stories a monster can take a
          *sample* from an investigator in its space, and carry it to an altar, which may bring the keeper nearer to winning.
          Kill the carrier on the way, and its samples are lost.
        pieces: [altar, sample]
        words: [Altar, altar, sample, samples]

  - title: Other ways to play
    entries:
      - id: variants
        title: Optional rules
        text: |-
          Choose these at set-up. All three are normally off.
          *Puzzle time limit:* an attempt lasts 60 seconds.
          *Monster skill points:* the keeper gets one for each investigator. A point makes someone roll a combat test again, or makes a monster use its special attack.
          *Alternate length:* when the last event is due, a roll of 1 or 2 puts it off for a round, unless that event would give a side the win.
        ruling: A trait's reroll comes first, and the keeper may force that one to be rolled again. His own reroll stands.
      - id: by-hand
        title: Playing by hand
        text: >-
          In the Sandbox you move the pieces yourselves, and chores can lay out a puzzle or run the keeper's steps. Cards
          moved by hand may end up in the wrong room. If you suspect that after a search, click the keeper's answer markers
          to challenge it. If you are right, you get the missing cards and he loses his next turn.
        ruling: The referee itself never puts a card in the wrong room. A mistaken challenge costs nothing.
        prompts: [mansions.lay-out-puzzle, mansions.check-seeding]

icons:
  heart: [damage, "*Health.* Damage lowers it. At 0, an investigator or a monster is killed."]
  water: [damage, "*Damage.* Each point takes 1 health. On a monster's token, it is how hard the monster hits."]
  brain: [sanity, "*Sanity,* and the *horror* that lowers it. On a monster, the number changes your Willpower when you meet it."]
  lightbulb_on: [skill, "*Skill point.* Spend one before a roll to add your Luck, or in a puzzle for that many more actions."]
  arm_flex: [attributes, "*Strength.* For close fighting and brute force. Roll this or less to pass."]
  pistol: [attributes, "*Marksmanship.* For shooting. Roll this or less to pass."]
  run_fast: [attributes, "*Dexterity.* For dodging, and evading monsters. Roll this or less to pass."]
  head_cog: [attributes, "*Intellect.* You get this many actions in a puzzle. Some cards test it too."]
  shield_sun: [attributes, "*Willpower.* For facing monsters and other frights. Roll this or less to pass."]
  book_open_variant: [attributes, "*Lore.* For magic. Roll this or less to pass."]
  clover: [attributes, "*Luck.* A skill point adds this much to a test or a puzzle. Some cards test it too."]
  eye: [evading, "*Awareness.* It is added to your Dexterity when you evade this monster, so a minus is bad for you."]
  eye_off: [curtain, "*Secret.* The other players are not shown this."]
  lock: [locks, "*Lock.* This room has a card that you must get past to step in."]
  magnify: [explore, "*Explore.* Use your Action to turn over the cards in your room."]
  book_open_page_variant: [clues, "*Story so far.* Read any clue or event again. It costs nothing."]
  flag_checkered: [objective, "*The investigators' goal:* first to find clue 1, then whatever the objective says."]
  key_chain: [objective, "*The keeper's goal.* If he reaches it first, all the investigators lose."]
  skull: [death, "*Killed.* An investigator's player comes back as someone new, unless the objective is already revealed."]
  exit_run: [escape, "*Escape.* Leaving the house for good, which only some objectives allow."]
  check_bold: [puzzles, "*Done.* A puzzle is solved. By a name, that investigator has had their turn."]
  timer_sand: [events, "*Time.* One token comes each round. When the bar is full, the next event happens."]
  crosshairs: [curtain, "*Armed.* This card of the keeper's plays itself when its moment comes."]
  dice_multiple: [setup, "*Chance.* The story's remaining questions are answered at random."]
  account_multiple: [trauma, "*Needs company.* With only one investigator in the game, the keeper draws another card instead."]
  fire: [fire, "*Fire.* Ending a turn in a burning room deals 2 damage. On a Mythos card, it only marks which stories use the card."]
  home_variant: [mythos, "*House set.* The mark only says which stories use this Mythos card."]
  grave_stone: [mythos, "*Grave set.* The mark only says which stories use this Mythos card."]
  account_group: [mythos, "*Cult set.* The mark only says which stories use this Mythos card."]
  jellyfish: [mythos, "*Deep set.* On a Mythos card, the mark only says which stories use it."]

places:
  threat: [threat, "*The keeper's threat,* which everyone can see. He gains some each turn, and spends it on actions and Mythos cards."]
  tokens:1: [variants, "*The keeper's skill points.* He has them only with the optional rule *Monster skill points*."]
  hand:mythos: [mythos, "*The keeper's Mythos cards,* four at most. He may play one in each investigator's turn."]
  hand:trauma: [trauma, "*The keeper's trauma cards,* four at most. He may play one right after someone takes damage or horror."]
  actions: [threat, "*The keeper's action cards.* He pays threat to use them in his turn, and keeps them all game."]
  objective: [objective, "*The hidden objective.* It says how each side wins. Find clue 1 to reveal it."]
  answers: [setup, "*The keeper's secret answers.* They settled the objective, and where the clues lie."]
  sheet:*: [investigator, "*The investigator.* Point at the card for their health, sanity and attributes."]
  tokens:*: [skill, "*Tokens:* damage and horror taken, skill points left to spend, and any stun. A number says how many."]
  items:*: [items, "*Items and clues* that this investigator carries. There is no limit. In your turn, click a lit one to use it."]
  traits:*: [investigator, "*Two traits,* which set the attributes. The mind trait has an ability for once a game."]
  spells:*: [spells, "*Spells* that this investigator knows. Casting one is an Action."]
  trauma:*: [trauma, "*Lasting trauma:* one injury and one insanity at most."]
  whispers:*: [mythos, "*A face-down Mythos card.* Only its victim and the keeper may read it. It strikes as the victim's next turn ends."]
  events: [events, "*The Event deck,* the story's clock. The game ends with the fifth card."]
  time: [events, "*Time tokens.* One comes each round. When there are enough, the next event happens."]
  past-events: [events, "*Events that have happened.* Point at one to read it again."]
  revealed: [objective, "*The objective,* once it is revealed. Anyone may read it here."]
  escaped: [escape, "*Those who have escaped,* if the objective asks for that."]
  dice:test: [tests, "*The latest roll.* Low is good: a test passes on the attribute or less."]
  deck:mythos: [mythos, "*The Mythos deck.* The keeper draws from it when a card lets him."]
  discard:mythos: [mythos, "*Spent Mythos cards.* They make a new deck if it runs out."]
  deck:trauma: [trauma, "*The trauma deck,* of injuries and insanities. The keeper draws from it when a card lets him."]
  discard:trauma: [trauma, "*Spent trauma cards.* They make a new deck if it runs out."]
  deck:*-combat: [attacking, "*Combat cards* for one class of monster. They decide its attacks, and attacks on it."]
  discard:*-combat: [attacking, "*Spent Combat cards.* They make a new deck if it runs out."]
  discard:exploration: [explore, "*Spent finds:* blanks, and items that were used up or lost."]
  discard:lock: [locks, "*Locks* that someone has got past. They do not come back."]
  discard:obstacle: [obstacles, "*Obstacles* that someone has got past. They do not come back."]
  deck:spell-*: [spells, "*Copies of one spell.* Their fronts are alike, but each back has its own results."]
  deck:*-piece: [puzzles, "*Spare puzzle pieces.* Puzzles of this kind are dealt from here."]
  supply:damage: [damage, "*Damage tokens.* Each takes 1 health from an investigator or a monster."]
  supply:horror: [sanity, "*Horror tokens.* Each takes 1 sanity. On a monster, one marks it as named."]
  supply:skill: [skill, "*Spare skill points.* One adds your Luck to a test or a puzzle."]
  supply:stun: [stun, "*Stun tokens.* One Move and -2 on tests. A stunned monster cannot move or attack."]
  supply:fire: [fire, "*Fire tokens.* Ending a turn in a burning room deals 2 damage."]
  supply:darkness: [darkness, "*Darkness tokens.* In a dark room, exploring takes a Move too, and combat tests have -2."]
  supply:sample: [samples, "*Samples,* which monsters take from investigators and carry to an altar."]
  supply:time: [events, "*Spare time tokens.* One goes to the Event deck each round."]
  supply:seal: [moving, "*Sealed doors.* Nobody and nothing passes one."]
  supply:altar: [samples, "*Altars.* Some of the keeper's cards use them."]
  supply:barrier: [barriers, "*Barriers:* furniture to drag across a door."]
  supply:campfire: [corpses, "*Camp fires.* Corpses can be burned at one."]
  supply:corpse: [corpses, "*Corpses.* In some stories the keeper can raise them."]
  supply:hiding-space: [hiding, "*Hiding places.* Monsters seldom harm someone who is in one."]
  supply:ladder: [ladders, "*Ladders:* a short cut for investigators and humanoid monsters."]
  supply:vent: [ladders, "*Vents:* a short cut for beasts alone."]
  pool: [summoning, "*Monsters that are not in the house.* A killed one comes back here, and can be placed again."]
  puzzles: [puzzles, "*Unfinished puzzles.* Each waits as it was left."]

captions:
  round: [round, "A *round* is a turn for each investigator, and then the keeper's."]
  goal: [objective, "The end of the latest hint or, once the objective is revealed, how the investigators win. Click for all of it, and for past events."]
  status:*: [turn, "Whether this investigator is hiding, insane, stunned, killed, out or escaped. A tick means that they have had their turn."]
  health: [damage, "*Health:* what is left, out of the most. Each damage takes 1, and at 0 you are killed."]
  sanity: [sanity, "*Sanity:* what is left, out of the most. Each horror takes 1, and at 0 you are insane."]
  skill:*: [skill, "*Skill points* left. Spend one before a roll to add your Luck, or in a puzzle for that many more actions."]
  attributes: [attributes, "The seven attributes, with any changes from cards. *Marks.* is Marksmanship, and *Will* is Willpower. A test passes on the number or less."]
  threat: [threat, "The keeper's *threat,* which he spends on his actions and Mythos cards, and how many Mythos and trauma cards he holds."]
  clock: [events, "The next event, its time tokens so far, and how many it needs. One comes each round. Event V ends the game."]
  goals: [objective, "The latest hint of where to search. Once the objective is revealed, it shows how each side wins."]
  sums: [tests, "How the latest test was worked out: the attribute, then everything that changed it."]
  dice:test: [tests, "Who rolled, whether they passed, and the most that the die could show."]

first_game:
  about: Look into a short haunting with a computer partner, against a gentle keeper.
  seats: 3
  players: keeper=gentle,3=smart
  seed: 30
  scenario: number-please

lessons:
  - id: goal
    title: Find out what is wrong
    text: >-
      You and a computer partner are *investigators*, and win or lose together. Your enemy, the *keeper*, plays the house.
      Follow a trail of *clues* from room to room: the last one reveals how to win. First, read the story.
    point: [panel:page, prompt]
    entry: overview
  - id: choose
    title: Choose who you are
    text: >-
      {heart} *Health* is how much damage it takes to kill you. {brain} *Sanity* is how much fright, called *horror*, it
      takes to drive you mad. Any of these people will do. Point at one to read about them, and click to choose.
    point: [stage, prompt]
    entry: investigator
    prompt: [mansions.choose-investigator]
  - id: traits
    title: Choose two traits
    text: >-
      *Traits* set your *attributes*, such as {arm_flex} Strength and {shield_sun} Willpower. Higher is better. The body
      trait also gives you something to start with, and the mind trait a power for once a game. Click one of each.
    point: [stage, prompt]
    entry: attributes
    prompt: [mansions.choose-trait]
  - id: lead
    title: Read this closely
    text: >-
      This page hints at the room that holds the first clue. Look at the names of the rooms: which one fits? The hint
      stays at the top, so you need not remember it.
    point: [panel:page, panel:goal]
    entry: clues
    said: The rooms are seeded
  - id: order
    title: Who goes first?
    text: >-
      In each *round*, both investigators take a turn, and then the keeper takes his. You two may go in either order. Click
      your own name to start. Click any panel for its full sheet, and press *<space>* for the whole board.
    point: ["option:#", prompt]
    entry: round
    prompt: [mansions.next-turn]
  - id: turn
    title: Two Moves and an Action
    text: >-
      A turn is *two Moves* and *one Action*, in any order. A Move is one space, and your Action can *Run* one more. Drag
      your figure towards the room that you suspect. Click *End turn* when you are done.
    point: [figure]
    entry: turn
    prompt: [mansions.turn]
  - id: explore
    title: Search a room
    text: >-
      The cards in a room may be clues, useful items or only dust. *Explore* turns them over, from anywhere in the room,
      and you keep what you find. It takes your Action, so you cannot also Run. Save it for rooms that look promising.
    point: [option:explore]
    entry: explore
    option: [explore]
  - id: test
    title: Roll low
    text: >-
      This is a *test*: roll a ten-sided die, and pass on your attribute *or less*. Before you roll, a {lightbulb_on} *skill
      point* adds your {clover} Luck to that number. You have few, so keep them for what matters. Otherwise, click *Roll*.
    point: [option:roll, panel:tray]
    entry: tests
    prompt: [mansions.test]
  - id: trade
    title: Trading
    text: >-
      Before the keeper's turn, investigators in the *same space* may hand each other items, for nothing. Drag a lit card to
      whoever should have it, or just click *Done trading*.
    point: [option:done, prompt]
    entry: trading
    prompt: [mansions.trade]
  - id: keeper
    title: The keeper's turn
    text: >-
      Each round the keeper gains *threat*, which you can see on his panel. He spends it to bring monsters, move them
      and draw nasty cards, or saves it for later. The log tells you what he has done.
    point: [panel:keeper, log]
    entry: threat
    said: The keeper gains \d+ threat
  - id: clock
    title: The clock is running
    text: >-
      This bar gains a time token every round. When it is full, an *event* happens, and the story takes a turn for the
      worse. The *fifth* event ends the game, after 13 rounds in this story. Do not stop to search every room.
    point: [panel:clock]
    entry: events
    said: ^Time passes
  - id: clue
    title: A clue
    text: >-
      Each clue describes the room that holds the next. They count down, and *clue 1* is the last. Work out where this one
      points, and head there. In your turn, *Story so far* shows any page again.
    point: [panel:page, panel:goal]
    entry: clues
    prompt: [mansions.read, mansions.turn]
    said: finds (Bridie's|The Doctor's)
  - id: locks
    title: Things in the way
    text: >-
      A red {lock} *lock* card stops you at a room's door. A gold *obstacle* card halts a search partway. Either turns over
      when you meet it, and may want a key, a die roll or a puzzle solved. If you fail, you can come back to it.
    point: [piece:lock, piece:obstacle, board]
    entry: locks
    said: ' meets |^Round [3-9]'
  - id: puzzle
    title: Solve it yourself
    text: >-
      You get as many puzzle actions as your {head_cog} *Intellect*. Drag a piece onto a neighbour to swap them, or click
      to turn it if it can turn. Each costs 1, so plan first: there are no hints. If you run out, it keeps for the next try.
    point: [prompt]
    entry: puzzles
    prompt: [mansions.puzzle]
  - id: monster
    title: A monster
    text: >-
      Entering its *room*, or having it enter yours, takes a roll of {shield_sun} Willpower: fail, and you take {brain} 1
      horror. In the keeper's turn it can attack someone in its own *space*. Point at it to read it.
    point: [piece:monster]
    entry: horror-tests
    seen: [monster]
  - id: attack
    title: Fight it
    text: >-
      Click a monster in reach to *attack*, as your Action. A card tells how the blow goes, usually with a roll. Guns reach
      a few spaces, but never through a door. The monster's health stays secret until it is wounded.
    point: ["option:attack:*", piece:monster]
    entry: attacking
    option: ["attack:*"]
  - id: evade
    title: Or slip past it
    text: >-
      With a monster in your own space, moving or any Action but an attack needs a roll of {run_fast} Dexterity first, to
      *evade* it. Fail, and it may hurt you, but you may still do what you meant to.
    point: [piece:monster, figure]
    entry: evading
    prompt: [mansions.turn, mansions.test]
    seen: [monster]
    said: ' attacks |an evade test'
  - id: harm
    title: Harm adds up
    text: >-
      {water} Damage lowers health, and {brain} horror lowers sanity. Neither heals by itself. After either, the keeper may
      add a *trauma* card, which can leave a lasting handicap. The lower you sink, the worse the ones that he can play.
    point: ["panel:board:#"]
    entry: trauma
    said: 'takes [1-9] .*(health left|sanity left)'
  - id: use
    title: A card to use
    text: >-
      One of your cards can be used now. *Action* means that it takes your Action, and *Free* that it does not. *Once a
      game* is your mind trait's power. Point at a card to read it, and click it when you need it.
    point: ["option:use:*", "option:cast:*", "place:items:#"]
    entry: items
    prompt: [mansions.turn]
    option: ["use:[!r]*", "cast:*"]
    said: ^Round ([2-9]|\d\d)
  - id: mythos
    title: The keeper interrupts
    text: >-
      That was a *Mythos* card. The keeper may spring one in each investigator's turn, if he can pay its threat. Many work
      only in certain rooms, or on someone who is alone. Some come face down, and strike a turn later.
    point: [panel:keeper, log]
    entry: mythos
    said: The keeper plays (?!the (injury|insanity) )
  - id: darkness
    title: The lights go out
    text: >-
      In a dark room, exploring takes *a Move as well as your Action*, so arrive with one to spare. Your attributes also
      count 2 less in a fight there. Walking through costs nothing extra.
    point: [piece:darkness]
    entry: darkness
    seen: [darkness]
  - id: objective
    title: Now you know how to win
    text: >-
      The *objective* is out. This is your goal: click it to see the keeper's too. The first side to reach its own wins.
      Leave the searching and go for yours. Take care: an investigator who is killed from now on is out for good.
    point: [panel:goal]
    entry: objective
    said: The objective is revealed
  - id: new-action
    title: A new Action
    text: >-
      The objective has given you something new to do, and you are in the right place for it. Point at it to read what it
      takes, then click it. Any skill points that you have saved are best spent now.
    point: ["option:use:rite-*"]
    entry: objective
    option: ["use:rite-*"]

tallies:
  - {label: Cards found, icon: magnify, said: '^\S+ finds '}
  - {label: Puzzles solved, icon: puzzle, said: ' solves the puzzle'}
  - {label: Tests passed, icon: dice_multiple, said: ' passes .*: \d+ against -?\d+\.$'}
  - {label: Damage taken, icon: water, said: ' takes (\d+) .*damage.*: \d+ health left', by: sum}
  - {label: Horror taken, icon: brain, said: ' takes (\d+) .*horror.*: (\d+ sanity left|driven insane|still insane)', by: sum}
  - {label: Monsters killed, icon: skull, said: ' is killed\.$'}
  - {label: Keeper's cards played, icon: octagram, said: '^The keeper plays '}
