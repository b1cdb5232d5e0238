# Alone: the reference, the tips, the guided first game and the ending. app/dreadtable/guides/guide.py gives the format.
sections:
  - title: The game
    entries:
      - id: goal
        title: How to win
        text: |-
          One *Hero* wakes in a dark station. One to three *Evil* players see its whole Map; the Hero sees only what has been Revealed lately.
          As the Hero, accomplish either *Starting Mission* to unlock the *Final Mission*. Accomplish that and you win at once.
          Evil wins the moment your {heart} Life and {brain} Self Control are both 0. Time never ends the game, but it makes everything worse.
        ruling: >-
          We have only the Hero's rulebook, so Evil's side is partly our own. The cards, maps, characters and Bosses are
          unofficial stand-ins, and the numbers on the Hero's tracks are our guesses.
      - id: turn
        title: Turns and Actions
        text: |-
          A Round is 8 Turns, all the Hero's. Each Turn you must take one Action:
          *Move* a step, *Explore* ahead, *Fight* a Creature, *Locate* two things, *Scavenge* for Items, or *Interact* with a light control or a Mission.
          Adrenaline, a Sacrifice and cards that say "As a Turn starts" come before the first Action. Evil has no Turn: it answers yours with Reactions. Then any Creature in your Sector attacks.
        ruling: >-
          A Turn goes: Adrenaline, Actions, closing Reactions, attacks, lights out. So a Creature that arrives by a closing
          Reaction attacks at once. If a Reaction makes your declared Action impossible, the Action is lost, with any Charge paid.
        rules: [turn.*]
        prompts: [alone.act, alone.pick, alone.declare-target]
        pieces: [turn]
        words: [Action, extra Action]
      - id: missions
        title: Missions
        text: |-
          Three Missions are dealt: two Starting and one Final. Most ask you to Interact in a named Room. "Hangar 0/2" means none done of the two needed; "then" means the Rooms must be done in order.
          Some need light, or a Sector free of Creatures. One Starting Mission works against you at each Round's end while it is open, so read the cards.
          The first Starting Mission that you accomplish pays its Reward, unlocks the Final Mission and earns the difficulty's reward.
        ruling: >-
          The other Starting Mission stays open for its own Reward, but the difficulty's reward is paid once. Progress is
          kept when you leave a Room, unless a Reaction undoes it. No two Missions share a Room.
        rules: [mission.*]
        pieces: [mission, '*mission-token', progress]
        words: [Mission, Reward]
      - id: round
        title: The Round's end
        text: |-
          After Turn 8, in this order:
          Evil earns Danger for the empty {alert} slots of the Reaction track, which is cleared.
          The Labyrinth fades, but for your Sector, those adjacent and lit ones in your line of sight.
          Your Adrenaline refills.
          Your character's and open Missions' Round-end effects happen.
          The Round marker moves one space towards Nightmare Mode, lowering the cap on healing.
          Evil refills its hands and places its Danger.
        ruling: >-
          Sectors that fade keep their light, Blocked Doors, Danger and Wounded Creatures on the Map. Conditions are removed.
          The far end of Stairs that you stand on stays Revealed.
        rules: [round.*]
        pieces: [round-marker]
        words: [Round]
      - id: nightmare
        title: Nightmare Mode
        text: |-
          The Round marker starts on 3 and drops by 1 each Round. On reaching 0 it turns to {skull} *Nightmare Mode*, for good.
          Every Creature then rolls 1 more die, causes 1 more Fright and may spawn 1 step closer. Each Round's end costs you 2 Self Control.
          You can still win. A Round gained beforehand puts it off; one gained afterwards only raises the cap on healing.
        ruling: >-
          The Round that starts Nightmare Mode does not cost the 2 Self Control. Items and Reactions can change that
          loss like any damage, but it cannot be passed to a Companion.
        rules: [nightmare.*]
        words: [Nightmare Mode]
      - id: difficulty
        title: Difficulty
        text: |-
          It sets your first Items, and how much time, Life and Self Control you win back by unlocking the Final Mission.
          *Easy:* an ammunition card, which is a weapon, and another Item. The reward is an extra Round, and 3 back on both tracks.
          *Normal:* one Item. An extra Round, and 3 back on one track.
          *Nightmare:* one Item. Only the 3 on one track. This level has nothing to do with Nightmare Mode.
          *Impossible:* no Item and no reward.
        ruling: A recovery on one track cannot be split between Life and Self Control.
        rules: [reward.*, setup.items]

  - title: The six Actions
    entries:
      - id: move
        title: Move
        text: |-
          Step into an adjacent Sector: drag your figure there, or click the Sector and choose Move. It is Revealed as you enter, with everything in it.
          Walking in on an Unrevealed Creature gives you a Fright. Walking away from any Creature gives Evil an Attack of Opportunity. After each step you may Block a Door.
          Walls and Blocked Doors stop you.
        ruling: >-
          A step goes: Attack of Opportunity, Fright, Conditions, Block, Reactions. Being dragged by Evil gives no Attack of
          Opportunity and no chance to Block.
        rules: [move.step]
        prompts: [alone.move]
        words: [Move]
      - id: explore
        title: Explore
        text: |-
          Stay where you are and look down one way out: right-click it. The next 2 Sectors that way are Revealed. Creatures found like this give you no Fright.
          The look ends at a wall, a Blocked Door, or a Door that is not on your own Sector. Up or down Stairs you see only the far end.
          Afterwards you may discard one {alert} Danger token from your Sector or one just Explored, even if it was already Revealed.
        rules: [explore.*]
        prompts: [alone.explore, alone.clear]
        words: [Explore]
      - id: fight
        title: Fight
        text: |-
          Click a Creature in your Sector and roll 2 dice. Each Hit is 1 damage, and it takes enough damage in one attack to Wound or kill it.
          Bare hands seldom do. A weapon Item replaces the roll with a better one, and some reach along your line of sight. In light your {flash_outline} Specials are Hits too.
          Point at a Fight or a weapon to see your odds.
        ruling: Precision works on a weapon's roll as well. An attack from a distance needs line of sight.
        rules: [fight.roll]
        prompts: [alone.fight, alone.wound, alone.repel]
        words: [Fight]
      - id: locate
        title: Locate
        text: |-
          Name two targets. For each you learn the fewest steps to it, and whether it is on your Level, but never the direction. Move, ask again, and see whether the number fell.
          Name a Room, or a kind of thing, such as Stairs or a Creature, to hear of the nearest. Blocked Doors do not lengthen the route. {flag} marks the Rooms that your open Missions need.
          Answers are true, unless Evil has just played a card that allows a lie.
        ruling: >-
          Your own Sector is 0 steps away, and Stairs are 1 step long. A Door counts from its nearer side. Of two targets
          as near on both Levels, Evil chooses which to name.
        rules: [locate.*]
        prompts: [alone.locate, alone.lie]
        words: [Locate]
      - id: scavenge
        title: Scavenge
        text: |-
          Draw 1 Item, wherever you are. In a Room you may *Scavenge the Room* for 3 instead, once a game for each Room; a token marks it as emptied.
          If you then hold more than 6 Items, discard down to 6. Last, you may Upgrade as many Items as you can pay for, new ones included.
        ruling: When the Item deck runs out, its discards are shuffled to make a new one.
        rules: [scavenge.*, item.limit]
        prompts: [alone.scavenge, alone.scavenge-draw, alone.rummage, alone.trim]
        pieces: ['*scavenged']
        words: [Scavenge, Scavenged]
      - id: interact
        title: Interact
        text: |-
          Work at something in your own Sector.
          In a Mission's Room, click *Interact* to do one step of that Mission. You must meet what its card asks: light, no Creature present, or another Room first. The Final Mission must be unlocked.
          At a {lightbulb_on} light control unit, click it and choose a direction to light. Neither takes a roll.
        rules: [interact.*]
        prompts: [alone.interact]
        words: [Interact]

  - title: The Labyrinth
    entries:
      - id: labyrinth
        title: Sectors and the Map
        text: |-
          Each square is a *Sector*: a corridor or a named *Room*. Evil's hidden *Map* has all of them, on two Levels. The *Labyrinth* is the part that the Hero can see.
          A Sector there is *Revealed*, and shows all that is in it, even round a corner. A dark square with a question mark is an *Unrevealed* way on.
          Sectors fade at each Round's end and when you change Level. The Map stays as it was, so remember the way, or use *Write notes* in the Menu.
        ruling: >-
          Faded Sectors leave the log as well, unless you set Removed Sectors to be remembered. The view is centred on what
          is Revealed, so it tells nothing of the Map's edges.
        rules: [reveal.*, secret.*]
        pieces: ['*tile', beyond, map-sign, bearings]
        words: [Sector, Revealed, Unrevealed, Reveal, Labyrinth]
      - id: doors
        title: Doors
        text: |-
          Every way into a Room has a Door, so a Door tells you that a Room is there. They open by themselves.
          After each step you may *Block* one Door of your Sector. Nothing passes it, you included, and its two sides are no longer adjacent.
          To *Unblock* it, click it: that takes a whole Move, with no step. A Creature Unblocks one for a single step of its move.
        ruling: >-
          A Blocked Door stops sight, light and Noise, but not Locate or spawn distances. Unblocking lets Evil play its Move
          cards, but gives no Attack of Opportunity.
        rules: [door.*, evil.unblock]
        prompts: [alone.block]
        pieces: ['*door']
        words: [Door, Block, Blocked, Unblock]
      - id: stairs
        title: Stairs and Levels
        text: |-
          Two sets of Stairs, A and B, join the two Levels. Their ends are adjacent: to Move or Explore that way, stand on one and click the token, or the far Sector if it is Revealed. Creatures use them too.
          When you change Level, everything that you leave fades except the Sector with the Stairs. That one lies apart, marked *Other Level*.
        ruling: Stairs are always in corridors, at least 4 steps apart on a Level. Neither sight nor an LCU's light climbs them.
        rules: [stairs.*]
        pieces: ['*stairs']
        words: [Stairs, Level]
      - id: light
        title: Light and LCUs
        text: |-
          Every Sector starts dark. Repair a {lightbulb_on} light control unit (*LCU*) with an Interact to light its Sector and up to 2 more in a line. You may use it again for another direction. Newly lit Sectors in sight are Revealed.
          In light, your {flash_outline} Specials are Hits, most Creatures roll fewer dice, and an Attack of Opportunity is 1 die smaller.
          As a Turn ends, a Creature that has moved into a lit Sector puts it out, unless you are there.
        ruling: >-
          Each Level has 3 LCUs. Lights fail only where a Creature that stepped this Turn has stopped, not where it passed
          through or spawned.
        rules: [light.*, evil.lights-out]
        pieces: ['*lcu']
        words: [LCU, Light control]
      - id: sight
        title: Line of sight
        text: |-
          You see your own Sector, and along each straight run of Revealed Sectors that leads from it. Sight ends at a wall, an Unrevealed Sector, Stairs, or a Door that is not on your own Sector.
          It matters for weapons that reach, for some lights, and for which lit Sectors stay as the Round ends.
        ruling: Darkness does not shorten it. A Blocked Door ends it, even one beside you.
        rules: [los.*]
        words: [line of sight]
      - id: noise
        title: Noise and the Radar
        text: |-
          A Creature that spawns or moves makes a {ear_hearing} *Noise*. You learn the first step of the shortest open route towards it, or just that it is on the other Level. You never learn what it is or how far.
          The Radar shows Noises heard since you last moved. Under it are the latest Noises and Locate answers, newest first, and a click shows the earlier ones.
          Some cards are silent, and some let Evil lie.
        ruling: >-
          A Creature makes one Noise a card, from where it stops. It makes none in your Sector, or if Blocked Doors cut every
          route. Evil chooses between routes of equal length.
        rules: [evil.noise*, evil.truth]
        prompts: [alone.noise, alone.noise-before-moving, alone.noise-before-spawning, alone.listen]
        pieces: [noise, radar]
        words: [Noise, Radar]
      - id: conditions
        title: Conditions
        text: |-
          Some Reactions leave a Condition token in a Sector.
          *Caustic Drip:* lose 1 Life each time you enter.
          *Murmur:* lose 1 Self Control each time you enter.
          *Lampblack:* the Sector goes dark and cannot be lit.
          All are removed as the Round ends.
        ruling: The Hero's rulebook mentions Condition tokens without explaining them. These three are ours.
        pieces: ['*condition']
        words: [Condition, Caustic Drip, Murmur, Lampblack]

  - title: Creatures and dice
    entries:
      - id: dice
        title: Hits, Misses and Specials
        text: |-
          Each die has three {decagram} *Hits*, two blank *Misses* and one {flash_outline} *Special*.
          A Special is a Hit for you when your Sector is lit. It is a Hit for Evil when your Sector holds {alert} Danger. Otherwise it misses.
          After a roll, the tray shows who rolled and how many Hits they have. Dice that missed are dimmed.
        ruling: The number of each face is our guess. For re-rolls and Courage, a Special is whichever it counts as just then.
        rules: [dice.*, evil.danger-dice]
        pieces: [die]
        words: [Hit, Miss, Misses, Special]
      - id: creatures
        title: The five Creatures
        text: |-
          Attack dice are given for dark, then light. Point at a figure for its current numbers.
          *Spores:* 1 Hit Wounds, 2 kill. Dice 3 or 2. Fright 1.
          *Parasite:* 2 Wound, 3 kill. Dice 2 or 1. Fright 1.
          *Cultist:* 2 Wound, 4 kill. Dice 2 or 2. No Fright.
          *Hybrid:* 2 Wound, 3 kill. Dice 2 or 1. Fright 2.
          *Worm:* 2 Wound, 4 kill. Dice 3 or none. Fright 2.
          Creatures move only when Evil plays a card.
        ruling: >-
          There are 3 of each, and the killed can spawn again. Any number may share a Sector. Which numbers are the Cultist's
          and which the Hybrid's is our guess, as is the Hybrid's name.
        rules: [creature.*, evil.pool]
        pieces: ['*creature']
        words: [Creature, Spores, Parasite, Cultist, Hybrid, Worm]
      - id: wounds
        title: Wounding and killing
        text: |-
          Damage never adds up between attacks. Reach a Creature's first number in one attack and it is *Wounded*; reach its higher number and it dies outright. Anything less is shrugged off.
          Once Wounded, Spores, a Parasite or a Hybrid die to 1 Hit, and a Cultist or a Worm to 2. A Wounded Creature attacks as hard as ever.
        ruling: A Creature stays Wounded while it is out of sight, unless a Reaction heals it.
        rules: [fight.*, evil.wounds]
        words: [Wound, Wounded]
      - id: attacks
        title: Creature attacks
        text: |-
          As each Turn ends, every Creature in your Sector attacks. Evil needs no card for this. It rolls the Creature's dice for dark or light, and each Hit costs you 1 {heart} Life.
          So kill it or leave before the Turn is over. Bullet Time lets you strike and then run.
        ruling: Creatures roll one by one, in the order that Evil chooses. A Bullet Time Turn still ends only once.
        rules: [evil.attack]
        prompts: [alone.attacks]
      - id: opportunity
        title: Attack of Opportunity
        text: |-
          When you step out of a Sector that holds Creatures, Evil first rolls 1 die for each of them, and 1 fewer in all if the Sector is lit. Each Hit costs you 1 {heart} Life.
          That is usually less than staying would cost, but Evil may play a card to follow you.
        ruling: It is one Creature attack, with the light and Danger of the Sector that you leave. Being dragged out counts too.
        rules: [move.opportunity*]
        words: [Attack of Opportunity]
      - id: fright
        title: Fright
        text: |-
          Meeting a Creature that was Unrevealed costs you its *Fright* in {brain} Self Control. It happens when you walk in on one, or when one steps straight from an Unrevealed Sector into yours.
          A Creature that you saw coming gives no Fright, so Explore before you enter.
        ruling: >-
          Each Creature frightens you separately, and can again once it has been out of sight in an Unrevealed Sector.
          Teleporting in from hiding frightens too.
        rules: [move.fright, evil.ambush]
        words: [Fright]
      - id: bosses
        title: Bosses
        text: |-
          Two Final Missions are won by killing a Boss. Bring a weapon, and light if you can.
          *Matriarch:* 3 Hits Wound her, and 3 more or 6 at once kill. She rolls 5 dice, or 4 in light. Fright 2.
          *Prophet:* 2 Hits Wound him, and 3 more or 5 at once kill. He rolls 3 dice. Fright 3.
        ruling: A Boss wakes in its Room when the Final Mission unlocks. It moves and attacks like any Creature, but is never spawned.
        rules: [evil.boss]
        pieces: ['*boss']
        words: [Boss, Matriarch, Prophet]

  - title: The Hero
    entries:
      - id: health
        title: Life and Self Control
        text: |-
          Both start at 12. Attacks take {heart} *Life*, and Frights take {brain} *Self Control*. Once one track is at 0, its damage comes off the other. With both at 0 you lose.
          Healing stops at a cap, set by the Round marker: 12 on space 4, 10 on 3, 7 on 2, 4 on 1 and 2 on 0. A track above the cap does not fall, but cannot heal.
        ruling: The starting values and the caps are our guesses.
        rules: [health.*]
        prompts: [alone.heal]
        pieces: [marker]
        words: [Life, Self Control]
      - id: adrenaline
        title: Adrenaline and Bullet Time
        text: |-
          Before a Turn's first Action, 1 Adrenaline recovers 1 Life or 1 Self Control, up to the cap. Another buys *Bullet Time*: up to two Actions in that Turn. Each use is once a Turn, and Evil may answer either Action.
          You start with 3. It refills each Round by the lower of your two tracks: to 3 at 11 or more, to 4 at 7 to 10, and to 5 at 6 or less.
        ruling: Where the refill steps up is our guess. Adrenaline is never saved for the next Round, so spend it.
        rules: [adrenaline.*]
        pieces: [adrenaline]
        words: [Adrenaline, Bullet Time]
      - id: characters
        title: Characters and powers
        text: |-
          Each character has a free power, once a Round.
          *Royce,* the Marshal: after you roll, roll 1 more die.
          *Qureshi,* the Medic: as a Turn starts, recover 2 Life or 2 Self Control.
          *Halloran,* the Engineer: as a Turn starts, light your Sector. She also adds a Charge to an Item at each Round's end.
          *Min-jae,* the Pilot: Move up to 2 Sectors.
        ruling: The four characters and their powers are our own.
        rules: [setup.hero]
        pieces: [character, '*hero']
      - id: items
        title: Items and Charges
        text: |-
          You carry up to 6 Items. Most arrive with 3 *Charges*; a use costs 1 unless the card says more, and the card goes with its last.
          An Item that names an Action replaces that Action: click the card instead, and name its direction or target. Evil may then react. Other Items name a moment, and are offered then; they take no Action, but work only once for each Action.
          A card that would do nothing now cannot be used.
        ruling: An Item's last use still has its full effect.
        rules: [item.action, item.once, item.passive, item.charges, item.empty]
        prompts: [alone.recharge]
        pieces: [item, charge]
        words: [Item, Charge]
      - id: upgrades
        title: Upgrades
        text: |-
          Each Item is *Chemical*, *Electrical* or *Mechanical*, and names the kind that it needs for an Upgrade.
          At the end of any Scavenge, pick the Item to improve, then another Item of that kind, which loses 1 Charge. From then on the first uses its stronger text, marked {chevron_double_up}.
        ruling: >-
          An Item is Upgraded once, for good. The token is not a Charge that you can spend. An Item that gives its last Charge
          is discarded.
        rules: [item.upgrade*]
        prompts: [alone.upgrade]
        pieces: [upgrade]
        words: [Upgrade, Upgraded, Chemical, Electrical, Mechanical]
      - id: responding
        title: Softening a blow
        text: |-
          After you roll, after Evil rolls an attack, and when damage is due, the game pauses if you have an Item, power or Companion that fits. Click it to use it, or *Go on* to keep it for later.
          Point at a card that changes dice to see the odds first.
        ruling: >-
          Damage goes: the roll, Evil's cards on the roll, your Items and Abilities, Evil's damage cards, and last Evil's
          choice between you and your Companion. If one side changes the Hits or the damage, the other may answer again.
        prompts: [alone.respond]
      - id: abilities
        title: XP and Abilities
        text: |-
          Each kind of Creature teaches an Ability: kill a Revealed one for 1 *XP* in it. Some Missions give XP of your choice. 2 XP unlock an Ability for good.
          *Courage* (Spores): on a Fright, Evil rolls a die, and a Miss makes it 1 less.
          *Cold Blood* (Parasite): 1 more Adrenaline at each refill.
          *Acute Sight* (Cultist): Scavenge 1 more Item.
          *Precision* (Hybrid): roll one Miss again in each Fight.
          *Dexterity* (Worm): Evil rolls one Hit again in each attack.
        ruling: >-
          The referee uses an Ability unasked, unless you chose otherwise at set-up. If a card fits too, you pick the order.
        rules: [xp.*, ability.*]
        prompts: [alone.learn]
        words: [XP, Ability, Abilities, Courage, Cold Blood, Acute Sight, Precision, Dexterity]
      - id: companions
        title: Companions
        text: |-
          Some Missions let you rescue another character as a *Companion*, with 6 Charges. Each use of their ability costs 1. As a Turn starts you may instead *Sacrifice* them for one strong effect.
          Whenever Evil damages you, it may send all that damage to the Companion, who loses a Charge for each point. With none left, they are lost.
        ruling: >-
          You have one Companion at a time. They take only damage that Evil deals, Fright included. Damage beyond their last
          Charge is lost.
        rules: [companion.*]
        prompts: [alone.rescue, alone.land]
        pieces: [companion]
        words: [Companion, Sacrifice]

  - title: Playing Evil
    entries:
      - id: evil
        title: The Evil team
        text: |-
          Evil wins together by bringing both of the Hero's tracks to 0. You hold Reactions from two of four decks: *Sinew* for force, *Quickening* for speed, *Whispers* for fear and lies, and *Snares* for traps.
          The {crown} *Leader* shares out the draws. Any Evil player may make the team's other choices.
          On your Map, each Sector's number is its distance from the Hero. {eye} is in their sight, and {map} is Revealed.
        ruling: >-
          The team holds 12 cards in all, and refills from either deck at each Round's end. The Leader changes every Round.
          Hands are private, unless opened at set-up.
        rules: [evil.decks, evil.leader, evil.share, evil.refill, evil.discard, evil.win]
        prompts: [alone.deal]
        pieces: [leader]
        words: [Leader]
      - id: reactions
        title: Reactions
        text: |-
          Evil may play up to 2 *Reactions* a Turn. A card names what it answers: an Action of this Turn, or a kind of damage. {lightning_bolt} cards interrupt at the moment printed; the rest wait for the Turn's end.
          As a Turn ends, any card may go face down as a *Standard Reaction*, to move one Creature 1 Sector or to spawn one.
          At each such moment a bar runs down. Evil does nothing to let it go, or presses *Space* to hold play and choose a card.
          An {crosshairs} armed card plays itself at its first chance, or only when Dangerous, and the referee aims it.
        ruling: >-
          The limit is for the whole team, and Bullet Time does not raise it. The bar runs whenever Evil's decks have a card for
          the moment, whatever is in hand, so a pause tells the Hero nothing. No bar runs for damage at a Round's end: arm
          a card for that.
        rules: [evil.limit, evil.timing, evil.trigger, evil.damage-trigger, evil.standard, evil.windows]
        prompts: [alone.window]
        pieces: [reaction]
        words: [Reaction, Standard Reaction, Armed]
      - id: track
        title: The Reaction track
        text: |-
          Played cards fill the track's 4 slots from the left, and stay until the Round ends. A Turn's first card takes one slot, and its second takes two. A card that does not fit cannot be played, so a full track gives the Hero a rest.
          Each of the last three slots that is still empty at the Round's end earns Evil 1 {alert} Danger.
        ruling: Our rulebook lacks the page on this track. Its length and the cost of a second card are ours.
        rules: [evil.slots, evil.track, evil.danger-income]
        pieces: [cover]
        words: [Reaction track]
      - id: danger
        title: Danger
        text: |-
          While the Hero's Sector holds a {alert} *Danger* token, Evil's {flash_outline} Specials are Hits. A Reaction to an Action taken there is *Dangerous*, and uses its stronger text. The token does no harm by itself.
          Evil places Danger in secret as each Round ends, up to 8 on a Level. It stays until the Hero discards it by Exploring.
        ruling: >-
          Danger goes one to a Sector, and not on the Hero unless a card says so. A Move is Dangerous if it starts in Danger
          or enters it. Discarding the token does not undo that. A damage card looks at where the Hero is now.
        rules: [evil.danger*]
        prompts: [alone.endanger]
        pieces: ['*danger']
        words: [Danger, Dangerous]
      - id: spawning
        title: Spawning
        text: |-
          To *spawn*, pick a spare Creature and click a glowing Sector far enough from the Hero: 3 steps or more for Spores and Hybrids, 4 for Parasites and Cultists, 5 for Worms. Nightmare Mode takes 1 off, and some cards more. It makes a Noise.
          To *teleport*, drag a Creature already on the Map. That has no least distance, and makes no Noise.
        ruling: >-
          Distance is counted as for Locate, across Levels and through Blocked Doors. A Creature may spawn in a Revealed
          Sector, where it is seen, but never in the Hero's.
        rules: [evil.spawn, evil.teleport]
        prompts: [alone.spawn]
        words: [Spawn, spawn, Teleport, teleport]
      - id: prowling
        title: Moving Creatures
        text: |-
          Drag a Creature up to as many steps as the card allows. Stairs are one step, and Unblocking a Door uses one.
          It appears in the Labyrinth on entering a Revealed Sector. When it leaves for an Unrevealed one, the Hero sees which way it went. Step straight from hiding into the Hero's Sector to cause a Fright.
        ruling: >-
          A Creature may run past the Hero. One that you drag onto the Hero stops there, unless you press Hit and run first.
        rules: [evil.move, evil.appear, evil.vanish]
        prompts: [alone.prowl]
      - id: plots
        title: Evil's hidden choices
        text: |-
          When a card needs a target, Evil picks it in secret: a Sector, a Door, a Creature or an Item. Legal places glow on the Map. *Let the referee choose* does it for you.
          The Hero learns the card's name and whatever shows in Revealed Sectors. Log lines marked {eye_off} are for Evil alone.
        ruling: Evil is asked even when there is nothing to choose, so that the Hero cannot tell.
        prompts: [alone.plot, alone.scheme]
      - id: building
        title: Building the Map
        text: |-
          The referee builds the Map, unless you chose at set-up that Evil does. Then the Leader picks and turns a sheet for each Level, and places both sets of Stairs, the LCUs, the Hero, and the first Creatures and Danger.
          Or the referee builds it, and Evil only deals its cards and adds the Creatures and Danger. Mission tokens go in their Rooms by themselves.
        ruling: >-
          Each Level gets 3 LCUs in separate Sectors, 1 Creature and 3 Danger. Stairs go in corridors, 4 or more steps apart.
          The Hero starts in a corridor without Stairs, 4 or more steps from every Mission's Room where the Map allows.
        rules: [evil.stairs, evil.lcus, evil.hero-start, evil.map, evil.mission*, evil.start-threats]
        prompts: [alone.sheets, alone.place-*]

icons:
  heart: [health, "*Life.* Attacks lower it. You lose when it and Self Control are both 0."]
  brain: [health, "*Self Control.* Frights lower it. You lose when it and Life are both 0."]
  skull: [nightmare, "*Nightmare Mode.* Creatures are stronger, and each Round's end costs 2 Self Control."]
  alert: [danger, "*Danger.* In a Sector with a token, Evil's Specials are Hits and its cards are stronger."]
  decagram: [dice, "*Hit.* Each is 1 damage."]
  flash_outline: [dice, "*Special.* A Hit for the Hero in light, and for Evil in Danger. Otherwise a Miss."]
  flash: [items, "*Charge.* Each use of an Item or Companion costs one. Under an Ability, it is 1 XP."]
  chevron_double_up: [upgrades, "*Upgrade.* The Item's stronger text, bought during a Scavenge with another Item's Charge."]
  checkbox_blank_outline: [upgrades, "*Not yet Upgraded.* What the Item would do, and the kind of Charge that buys it."]
  lightning_bolt: [reactions, "*Instant.* A Reaction played at the moment printed, without waiting for the Turn's end. On the Hero's panel, it is Adrenaline."]
  lightbulb_on: [light, "*Light.* Your Specials are Hits, and most Creatures roll fewer dice. As a token, an LCU."]
  lightbulb_off: [light, "*Lights out.* The Sector is dark again."]
  ear_hearing: [noise, "*Noise.* A Creature has spawned or moved somewhere that way."]
  crosshairs_gps: [locate, "*Locate answer.* The fewest steps to the target, and which Level it is on."]
  flag: [missions, "*Mission Room.* An open Mission needs you there."]
  flag_checkered: [missions, "*Your goal.* An open Mission, with the Interacts done and needed in each Room."]
  check_bold: [missions, "*Done.* An Interact made, a Mission accomplished, or a Locate target already named."]
  numeric_1_box: [missions, "*Mission 1.* The first Starting Mission has work in this Room."]
  numeric_2_box: [missions, "*Mission 2.* The second Starting Mission has work in this Room."]
  star: [missions, "*Final Mission.* It has work in this Room, once unlocked."]
  eye: [sight, "*In sight.* The Hero sees this Sector. The number is its distance from them, in steps."]
  map: [labyrinth, "*Revealed,* but out of sight. The number is its distance from the Hero, in steps."]
  eye_off: [plots, "*Secret.* Only Evil can read this line."]
  crosshairs: [reactions, "*Armed.* This card plays itself, and the referee aims it."]
  crown: [evil, "*Leader.* Shares out Evil's draws this Round."]
  pencil: [labyrinth, "*Notes.* Choose *Write notes* in the Menu to write down the way."]
  heart_flash: [adrenaline, "*Adrenaline.* As a Turn starts, spend one to recover 1, or to take two Actions."]
  timer_sand: [turn, "*Turn.* One still to take this Round."]
  circle_small: [turn, "*Spent Turn.* It comes back next Round."]
  arrow_left_bold: [track, "*Covered slot.* A Turn's second Reaction takes this slot too."]
  stairs_up: [stairs, "*Stairs A.* One step to the other Level."]
  stairs_down: [stairs, "*Stairs B.* One step to the other Level."]
  door_sliding: [doors, "*Door.* A Room is on one side. You may Block it after a step."]
  package_variant_remove: [scavenge, "*Scavenged.* This Room's 3 Items have been taken."]
  school: [abilities, "*XP.* 2 here unlock this Ability."]
  toolbox: [items, "*Items.* You carry up to 6."]
  account: [companions, "*Companion.* A survivor whom some Missions let you rescue."]
  cards: [track, "*Reaction slot.* A played card stays here until the Round ends."]
  water: [conditions, "*Caustic Drip.* Lose 1 Life on entering."]
  waveform: [conditions, "*Murmur.* Lose 1 Self Control on entering."]
  lightbulb_off_outline: [conditions, "*Lampblack.* This Sector cannot be lit."]

places:
  character: [characters, "The Hero's character, with a power that is free once a Round."]
  track:life: [health, "Life, out of 12. Each Hit on you takes 1. At 0, further damage comes off Self Control."]
  track:control: [health, "Self Control, out of 12. Frights and some cards take it. At 0, further damage comes off Life."]
  track:round: [nightmare, "Rounds until Nightmare Mode, counting this one. It drops by 1 as each Round ends, and the cap on healing drops with it."]
  adrenaline: [adrenaline, "Before a Turn's first Action, one token recovers 1 and another buys a second Action. They refill each Round and cannot be saved."]
  turns: [turn, "The Round's 8 Turns. Each hourglass is one still to take."]
  radar: [noise, "The Radar, with north at the top. A token shows the way to a Noise heard since you last moved."]
  radar:stairs: [noise, "Noises from this Level, whose shortest route begins with the Stairs where you stand."]
  radar:other: [noise, "Noises from the other Level, since you last moved."]
  radar:*: [noise, "Noises heard this way since you last moved. It is the first step towards the Creature, which may be round a corner."]
  mission:3: [missions, "The Final Mission. Accomplish either Starting Mission to unlock it, then this one to win."]
  mission:*: [missions, "A Starting Mission. Accomplish either to unlock the Final one. Each tick on it is an Interact done."]
  dice:roll: [dice, "The last roll. Each Hit is 1 damage; dice that missed are dimmed."]
  items: [items, "Your Items, up to 6. The number on each is its Charges: a use costs one, and the card goes with the last."]
  companion: [companions, "A rescued survivor goes here. Their number is Charges, which pay for their ability and are also their health."]
  xp:courage: [abilities, "*Courage,* with 2 XP: on a Fright, Evil rolls a die, and a Miss makes it 1 less. Kill Spores to learn it."]
  xp:cold-blood: [abilities, "*Cold Blood,* with 2 XP: 1 more Adrenaline at each refill. Kill Parasites to learn it."]
  xp:acute-sight: [abilities, "*Acute Sight,* with 2 XP: each Scavenge draws 1 more Item. Kill Cultists to learn it."]
  xp:precision: [abilities, "*Precision,* with 2 XP: roll one Miss again in each Fight. Kill Hybrids to learn it."]
  xp:dexterity: [abilities, "*Dexterity,* with 2 XP: Evil rolls one Hit again in each Creature attack. Kill Worms to learn it."]
  slot:[456]: [track, "A slot for a Reaction. If it is still empty as the Round ends, Evil earns 1 Danger."]
  slot:*: [track, "A slot for a Reaction. When all are full, Evil can play no more this Round."]
  hand:*: [evil, "An Evil player's Reactions, hidden from the Hero. The team refills to 12 as each Round ends."]
  leader:*: [evil, "The crown marks the Leader, who makes Evil's choices this Round."]
  deck:items: [scavenge, "The Items left to find. Scavenge to draw from here."]
  discard:items: [items, "Items used up or dropped. They are shuffled when the deck runs out."]
  deck:*: [evil, "The cards left in one of Evil's two Reaction decks."]
  discard:*: [reactions, "Spent Reactions. They lie face down, so that a Standard Reaction is never seen."]
  supply:charge: [items, "Spare Charges, for Items and Companions. They also mark XP."]
  supply:upgrade: [upgrades, "Spare tokens that mark an Item as Upgraded."]
  supply:progress: [missions, "Spare tokens that mark an Interact done for a Mission."]
  supply:noise: [noise, "Spare Noise tokens, for the Radar."]
  supply:adrenaline: [adrenaline, "Spare Adrenaline. The Hero refills from here each Round."]
  supply:cover: [track, "Spare covers, for the extra slot that a Turn's second Reaction takes."]
  supply:die: [dice, "The dice that are not in the tray."]
  survivors: [companions, "The other characters. Some Missions let you rescue one as a Companion."]
  reserve: [spawning, "Evil's Creatures, Danger and Conditions that are not on the Map. The Hero may not count them."]
  map: [labyrinth, "The whole Map, which only Evil sees. Each Sector's number is its distance from the Hero, in steps."]
  secrets: [labyrinth, "The referee's record of where the Labyrinth lies on the Map."]

captions:
  round: [round, "The current Round. Each has 8 Turns."]
  goal: [missions, "The Missions to work on now, with the Interacts done and needed in each Room. Click for all three, and their cards."]
  status:hero: [characters, "*Bullet Time:* you have two Actions this Turn. *Power used:* your character's power returns next Round."]
  status:evil:*: [evil, "How many Reactions this Evil player holds. The team refills to 12 as each Round ends."]
  status:track: [nightmare, "*Nightmare Mode,* for good. Creatures are stronger, and each Round's end costs 2 Self Control."]
  life: [health, "Each Hit on you takes 1. At 0, further damage comes off Self Control."]
  control: [health, "Meeting an Unrevealed Creature takes its Fright from here. At 0, further damage comes off Life."]
  turns: [turn, "The Turns left of this Round's 8, and your *Adrenaline*. Spend that before a Turn's first Action, to recover 1 or for Bullet Time."]
  power: [characters, "Your character's power. It costs nothing, and is offered when it can be used."]
  cap: [health, "Neither track can heal above this number. It falls with the Round marker: 12, 10, 7, 4, 2."]
  abilities: [abilities, "The Abilities that you have unlocked, with 2 XP each. Your sheet shows the XP in all five."]
  nightmare: [nightmare, "Rounds until Nightmare Mode, counting this one. At 0 the Creatures grow stronger for good, but you can still win."]
  reactions: [track, "The Reactions played this Turn, of the 2 allowed, and the Danger that Evil would earn if the Round ended now: one for each empty slot with a warning sign."]
  latest-records: [noise, "The latest Noises and Locate answers, newest first. R2 T1 is Round 2, Turn 1. Click for the earlier ones."]
  records: [noise, "Earlier Noises and Locate answers, newest first. Steps are counted from where you stood then."]
  notes: [labyrinth, "Your own notes, from *Write notes* in the Menu. The Labyrinth fades each Round, so write down the way to Rooms and Stairs."]
  mission:3: [missions, "Accomplish this to win, once a Starting Mission has unlocked it. The numbers are Interacts done and needed in each Room."]
  mission:*: [missions, "Accomplish either Starting Mission to unlock the Final one. The numbers are Interacts done and needed in each Room."]
  dice:roll: [dice, "Who rolled last, and their Hits. Each is 1 damage."]

first_game:
  about: Find your way out of the dark, against a gentle Evil.
  seats: 2
  players: evil=gentle
  seed: 2
  scenario: last-shuttle
  options: {difficulty: easy, character: marshal, first-deck: sinew, second-deck: quickening}

lessons:
  - id: goal
    title: Find the way out
    text: >-
      You wake in a dark station, hunted by *Evil*, who alone has the map and moves its monsters, the *Creatures*. Each
      *Mission* names Rooms to find. Accomplish either of these two to unlock the *Final* one. Accomplish that, and you win.
    point: [panel:goal]
    entry: goal
  - id: you
    title: This is you
    text: >-
      You lose only when {heart} *Life* and {brain} *Self Control* are both 0. The *Items* that you can use lie along
      the bottom. The number on each is its *Charges*: a use costs one, and the card goes with the last. Click any panel
      for its full sheet, and press *<space>* for the whole board.
    point: [panel:hero, place:items]
    entry: health
  - id: actions
    title: One Action a Turn
    text: >-
      A *Round* is 8 *Turns* of one *Action* each. Squares are *Sectors*: click one marked ? to *Move* in, or to
      *Explore* it safely from here. *Scavenge* draws an Item. *Locate* tells how far away things are. You are lost, so
      click *Locate*.
    point: [option:locate, piece:beyond]
    entry: turn
  - id: locate
    title: Ask how far
    text: >-
      You learn how many steps away two things are, and whether they are on your *Level* (there are two floors), but not
      the direction. Click the Rooms marked {flag}: your Missions are there.
    point: [prompt]
    entry: locate
    prompt: [alone.locate]
  - id: fight
    title: Fight or run
    text: >-
      A Creature in your Sector attacks as every Turn ends. Click it to *Fight* with 2 dice, or click a weapon card to
      hit harder. Or Move away: Evil then gets an *Attack of Opportunity*, with at most 1 die for each Creature.
    point: ['option:fight:*']
    entry: fight
    option: ['fight:*']
  - id: interact
    title: This is the Room
    text: >-
      A Mission needs you here. Each *Interact* is an Action that does one step of it, and the goal at the top counts
      the steps. Click *Interact*.
    point: ['option:task:*', panel:goal]
    entry: interact
    option: ['task:*']
  - id: respond
    title: Use it or keep it
    text: >-
      You have something that can change this roll or damage. Your character's power is free once a Round; an Item costs a
      Charge. Click the card to use it, or *Go on* to keep it.
    point: [stage]
    entry: responding
    prompt: [alone.respond]
  - id: doors
    title: Shut it behind you?
    text: >-
      A Door always means a Room. *Block* one, and a Creature wastes a step to open it, but so would you: it takes a
      whole Move. Unless you are being chased, leave it open.
    point: ['option:block:*']
    entry: doors
    prompt: [alone.block]
  - id: upgrade
    title: Upgrade your Items
    text: >-
      After a Scavenge, an Item can gain its stronger {checkbox_blank_outline} text for good. It takes 1 Charge from another Item
      of the kind that it needs: Chemical, Electrical or Mechanical. Click the Item to improve, then the one that pays, or
      click *Done*.
    point: [stage]
    entry: upgrades
    prompt: [alone.upgrade]
  - id: companion
    title: Not quite alone
    text: >-
      A *Companion* has 6 Charges, which pay for their ability and are also their health: Evil may hurt them instead of you.
      *Sacrifice* gives them up for one strong effect. Click the survivor that you want.
    point: [stage]
    entry: companions
    prompt: [alone.rescue]
  - id: radar
    title: Warmer or colder
    text: >-
      Answers are kept here. Walk a few steps and Locate again: a smaller number means the right way. A *Noise* is the
      direction of a Creature that has arrived or moved, unseen. Now pick a way, and go.
    point: [panel:radar]
    entry: noise
    prompt: [alone.act]
    said: 'steps?, (same|other) Level|Round 1 ends'
  - id: adrenaline
    title: Spend your Adrenaline
    text: >-
      Before a Turn's Action, 1 *Adrenaline* buys *Bullet Time*: two Actions instead of one. Another can heal you by 1,
      up to the cap shown on your sheet. It refills every Round and cannot be saved, so use it.
    point: [panel:hero, option:bullet-time]
    entry: adrenaline
    prompt: [alone.act]
    said: 'triggers Bullet Time| moves | Explores '
  - id: reactions
    title: Evil answers
    text: >-
      Evil has no Turn. It answers yours with up to 2 *Reaction* cards, which fill these slots until the Round ends;
      when all are full, it can play no more. A face-down card moves a Creature a step. Point at a face-up one to read
      it.
    point: [panel:track]
    entry: reactions
    prompt: [alone.act]
    said: '(?<!computer) plays (?!with )'
  - id: danger
    title: Danger
    text: >-
      This token is {alert} *Danger*. While you share its Sector, Evil's dice hit more often and its cards are
      *Dangerous*: stronger. Do not linger there. To discard it, *Explore* towards it, or Explore any way while you
      stand on it.
    point: [piece:danger]
    entry: danger
    seen: [danger]
  - id: dice
    title: Reading the dice
    text: >-
      Each {decagram} *Hit* is 1 damage. A {flash_outline} *Special* hits for you in light, and for Evil if you stand on
      a {alert} token. A Creature needs enough Hits in one attack: too few do nothing, more *Wound* it, so that it dies
      more easily, and more still kill.
    point: [panel:tray]
    entry: dice
    said: '\d (die|dice): \d'
  - id: light
    title: Switch on the lights
    text: >-
      This is a light control unit, or *LCU*. Repairing it is an Action that lights this Sector and up to 2 more in a line.
      In light you hit more often, and most Creatures are weaker. If you expect a fight, click it.
    point: ['option:repair:*']
    entry: light
    option: ['repair:*']
    said: 'steps?, (same|other) Level| moves .*Light control'
  - id: fright
    title: Fright
    text: >-
      Meeting a Creature from an *Unrevealed* Sector, one that you could not see, is a *Fright*: it costs {brain} Self
      Control. One that you saw coming costs none. When a Noise is ahead, right-click the ? square to *Explore*
      first.
    point: [panel:hero]
    entry: fright
    said: Fright
  - id: stairs
    title: Stairs
    text: >-
      Stairs lead to the other floor, or *Level*, in one step, and what you have seen of this one fades. Take them when
      Locate says *other Level*: click the Stairs, or the Sector marked *Other Level* if there is one.
    point: [piece:stairs]
    entry: stairs
    option: ['move:stairs']
  - id: room
    title: Rooms are worth searching
    text: >-
      Once a game, each Room yields 3 Items, where any other Scavenge finds 1. You can carry 6, and weapons and medicine
      keep you alive. If no Creature is near, click *Scavenge the Room*.
    point: ['option:scavenge:room']
    entry: scavenge
    option: ['scavenge:room']
  - id: xp
    title: You learn as you go
    text: >-
      Kills and some Missions earn *XP*, or experience. 2 XP in one of five *Abilities* unlock it for good, and it
      then works by itself. Each kind of Creature teaches a different one. Click your panel to see them on your sheet.
    point: [panel:hero]
    entry: abilities
    said: 'XP in|is accomplished'
  - id: final
    title: The Final Mission
    text: >-
      It is unlocked, and accomplishing it wins the game. Its Rooms may have to be done in order. The other Mission is
      optional, but still pays the Reward on its card. *Locate* the next Room, and go.
    point: [panel:goal]
    entry: missions
    prompt: [alone.act]
    said: Final Mission is unlocked
  - id: round
    title: The dark closes in
    text: >-
      As a Round ends, the Sectors behind you fade. They are still there: remember the way. Evil draws more cards, and
      the bar here drops, so healing stops lower. At 0 comes *Nightmare Mode*, when Creatures grow stronger. Hurry.
    point: [panel:track]
    entry: round
    said: Round \d+ ends
  - id: nightmare
    title: Nightmare Mode
    text: >-
      Every Creature now rolls 1 more die and causes 1 more Fright, and each Round's end costs 2 Self Control. You can still
      win. Spend your Adrenaline on Bullet Time, and run for the Mission.
    point: [panel:track]
    entry: nightmare
    said: '^Nightmare Mode\.'

tallies:
  - {label: Steps taken, icon: shoe_print, said: ' moves (north|east|south|west|by the Stairs): '}
  - {label: Creatures killed, icon: skull, said: ' is killed\.$'}
  - {label: Noises heard, icon: ear_hearing, said: '^A Noise from '}
  - {label: Life lost, icon: heart_broken, said: ' loses (?:\d+ Self Control and )?(\d+) Life', by: sum}
  - {label: Reactions played, icon: cards, said: '(?<!computer) plays (?!with )'}
  - {label: Items found, icon: toolbox, said: ' finds '}
  - {label: Missions done, icon: flag, said: ' is accomplished\.$'}

epilogues:
  defeated: >-
    For a while the Radar keeps sweeping, faithfully noting each
    Noise for nobody. One by one the Doors slide shut. By the time the battery fails, the station is as quiet as it was
    before you woke.
