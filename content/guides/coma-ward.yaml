# Coma Ward's reference, tips, guided first game and closing figures. Nothing here tells what is in an envelope.
sections:
  - title: The game
    entries:
      - id: overview
        title: What it is, and how to win
        text: |-
          You wake in an empty hospital with no memory. The game has two acts.
          In the *Prologue* you search Rooms for *three Clues*, and try to stay alive and calm. Nobody can win yet, but if all of you die, all of you lose.
          The third Clue opens one of thirteen sealed envelopes. Its *Phenomenon* brings new rules and says how to win: together, in teams or alone. Until then you cannot know who is your friend.
        ruling: >-
          The rulebook is a draft, with no cards, map or envelopes. Ours are unofficial stand-ins, as are the numbers on your sheet.
        words: [Prologue]
      - id: setup
        title: How you start
        text: >-
          Each patient starts in the Nurses' Station on Floor 2, with {heart} *5 Health*, {head_alert} *3 Terror* and no
          Items. Only your Neurosis sets you apart, with a secret Quirk if Quirks are on. Each Floor shows two Rooms from
          the start. The other six are unexplored.
        ruling: >-
          Two to six can play. The first seat starts, unless you choose another. Naming an envelope at set-up
          normally skips the Prologue, and deals out the Rooms, Items and harm that it might have left.
        rules: [setup.*]
        pieces: [patient]
      - id: turn
        title: Your turn
        text: |-
          First take any *free actions*, in any order: Move, use or drop Items, trade, and use your Neurosis once.
          Then take *one main action*: reveal a Room, Rummage, pick up Items, Attack, Steal, or Force a door. A Phenomenon may add others.
          Play passes to the next seat, which is the player on your left. When everyone has had a turn, the round is over.
        ruling: >-
          You may skip the main action. Once it is taken, your unspent Moves are lost and free actions are over, though a
          set-up option allows them afterwards. Moves that a card gives you later are made at once.
        rules: [turn.free, turn.free-first, turn.main, turn.order]
        prompts: [coma.turn]
        words: [Main action, main action, Free action, free action]
      - id: turn-end
        title: As your turn ends
        text: >-
          Your turn ends by itself when nothing is left to do, or when you click *End turn*. Your Room, your Items and
          your Neurosis may each have an effect now. In the Prologue you then gain {head_alert} 1 Terror if no other
          player is In Sight.
        ruling: The order is the Room, Items, the Phenomenon, the Neurosis, and last the Terror for being out of sight.
        rules: [turn.end]
        words: [Turn's end]
      - id: checks
        title: Checks and dice
        text: |-
          *Focus 3+* means: roll as many dice as your Focus, and pass with at least 3 successes. Strength and Dexterity Checks work alike.
          Each *5 or 6* is a success. A 1, 2 or 3 is nothing. Each *4* scores nothing itself but splits into two new dice, which can split again, so even one die has a chance.
          The dice roll themselves. A percentage on a button is your chance to pass.
        ruling: You always roll at least one die, and dice never run out. Every 4 is rolled out, even after you have passed.
        rules: [check.pool, check.faces, check.suspense, check.target, example.suspense, example.pool]
        prompts: [coma.for-whom]
        pieces: [die]
        words: [Check]
      - id: bonus-dice
        title: Extra and lost dice
        text: >-
          A bonus always adds dice, and never changes what a die shows. Adrenaline and some Clothing add to every Check of
          one statistic. A card that gives *more* or *fewer dice* on your next Check puts a token on your panel. The dice tray
          lists those tokens as *Bonus*.
        ruling: >-
          The tokens add up, and wait from turn to turn. Your next Check spends them all, whatever it is for, even an
          Attack or a Dodge.
        rules: [check.modifier]
        pieces: [boon]

  - title: Your patient
    entries:
      - id: health
        title: Health
        text: >-
          {heart} Health runs from 5 down to 0, and never rises above 5. It sets your Strength, your Dexterity and how many
          Items you can carry, so every wound costs you something. At 0 you are Eliminated. Food, Medicine and some Rooms
          heal you.
        rules: [stat.health-cap]
        pieces: [health-slider]
        words: [Health]
      - id: body
        title: Strength and Dexterity
        text: |-
          *Strength* is your dice to Attack, Counter-Attack or Force a door. *Dexterity* is your Moves each turn, and your dice to Dodge. Both follow your Health.
          {heart} 5: Strength 4, Dexterity 5
          {heart} 4: Strength 3, Dexterity 4
          {heart} 3: Strength 3, Dexterity 3
          {heart} 2: Strength 2, Dexterity 3
          {heart} 1: Strength 1, Dexterity 2
        rules: [stat.body]
        words: [Strength, Dexterity, Str, Dex]
      - id: terror
        title: Terror
        text: >-
          {head_alert} Terror runs from 0 to 10. It comes from Hallucinations, bad Rooms and ending a Prologue turn out of
          sight. As it rises your Focus falls, so searches fail and bring more of it. Your Neurosis also changes, at 4 and
          at 7. Each point that would take you *past 10 costs 1 Health* instead, and that can kill. Some Food, Medicine and
          Rooms calm you.
        rules: [stat.terror-*]
        pieces: [terror-slider, slider]
        words: [Terror]
      - id: focus
        title: Focus
        text: |-
          Focus is your dice for searching, and follows your Terror. With no bonus, your chance of the 3 successes that a search needs is:
          {head_alert} 0-1: Focus 7, 72%
          {head_alert} 2-3: Focus 6, 61%
          {head_alert} 4-5: Focus 5, 47%
          {head_alert} 6-7: Focus 4, 31%
          {head_alert} 8-9: Focus 3, 16%
          {head_alert} 10: Focus 2, 4%
        rules: [stat.focus]
        words: [Focus]
      - id: neurosis
        title: Your Neurosis
        text: |-
          Your Neurosis is a habit that is yours alone. It has three forms: *I* at Terror 0-3, *II* at 4-6 and *III* at 7-10. Its card shows the present one, along the bottom in your turn and on your sheet at other times.
          Each form has an *ability*, which you may use once a turn as a free action, and an effect that comes by itself *as your turn ends* if you meet its condition. Not every effect is kind.
        ruling: >-
          The draft describes both an ability and a test at the turn's end, so every form has both. If the ability would do
          nothing it has no button, but you may still click its card.
        rules: [neurosis.tier, neurosis.end-check]
        pieces: [neurosis]
        words: [Neurosis, Neuroses]
      - id: adrenaline
        title: Adrenaline
        text: >-
          Fear has its uses. Your Neurosis adds dice to every Check of one statistic: *+1* at Terror 4-6, and *+2* at 7-10.
          Your panel shows the bonus beside the name of your Neurosis, and it is added for you. To roll without it, click your
          Terror marker in your turn.
        ruling: Adrenaline follows Terror, not Focus. Extra Dexterity dice give no extra Moves.
        rules: [neurosis.adrenaline]
        words: [Adrenaline]
      - id: flip
        title: Turning a Neurosis over
        text: >-
          At *Terror 0* you may turn your Neurosis over, as a free action. Its hidden side has other abilities and more
          Adrenaline: +1, +2 and +3 dice for its three forms. Nobody may read that side beforehand, not even you.
        ruling: >-
          If your Terror falls to 0 outside your own free actions, you are asked at once. It stays turned over for the rest
          of the game, however high your Terror climbs.
        rules: [neurosis.flip, secret.neurosis]
        prompts: [coma.flip]
      - id: quirks
        title: Quirks
        text: |-
          A Quirk is a secret card that names a small deed. Each time you do it in the Prologue, you earn a counter. Everyone sees your counters, but not what earned them.
          At the third Clue all Quirks are shown. You get the highest result on yours that your counters reach, and the card leaves the game. Leave Quirks out of a first game.
        ruling: >-
          Counters arrive as a turn ends. If your Quirk is about you, the person at the table, count it yourself under
          *My secrets*, and a last time at the third Clue; the computer never counts those. Quirks pay off in turn order
          from the Clue's finder, and cannot kill.
        rules: [quirk.*, secret.quirk, variant.no-quirks]
        prompts: [coma.count-quirk]
        pieces: [quirk, counter]
        words: [Quirk]
      - id: eliminated
        title: Being Eliminated
        text: >-
          At 0 Health you are {skull} Eliminated. Your figure leaves the hospital, your Items fall on your space, and you
          take no more turns. You may still be on the winning side, and many Phenomena let you linger as an Entity.
        ruling: >-
          Those who die in the Prologue stay out, but still narrate. A set-up option wakes them for the Phenomenon, at the
          start, with 3 Health and 3 Terror. They also wake if an envelope that you named needs more players. If everyone
          dies in the Prologue, everyone loses.
        rules: [death.*]
        words: [Eliminated]

  - title: Getting about
    entries:
      - id: moving
        title: Moving
        text: |-
          You have as many *Moves* each turn as your Dexterity. One Move takes you to the next hallway space, or through a door. Rooms join only the hallway, never each other. Other figures do not block you.
          Drag your figure: each space in reach shows the Moves that it costs. You may move in several stages, with other free actions between.
        ruling: >-
          The draft gives Moves by Dexterity and also by Health: we use Dexterity. Walls block, so a Room is entered only by
          its door. Set-up options change both. Being moved by a card or a Dodge counts as Entering a space, but not as
          ending a Move there.
        rules: [move.allowance, move.step, move.walls, move.via-hallway, move.share, move.enter]
        pieces: [space, door]
        words: [Move]
      - id: stairs
        title: Floors and Stairs
        text: >-
          The hospital has four Floors: the Basement, and Floors 1, 2 and 3. The *Stairs* are at the left end of every
          hallway. From them, *1 Move* takes you one Floor up or down, with no roll. Drag your figure straight to another
          Floor, and the way is worked out for you.
        ruling: The Stairs are a space like any other, so stepping onto them costs a Move too.
        rules: [move.stairs]
        pieces: [sign]
        words: [Stairs, Basement]
      - id: elevator
        title: The Elevator
        text: |-
          The Elevator is at the right end of every hallway. Stand on it and click *Call the Elevator* to spend *1 Move* and roll a die.
          *1:* it is stuck.
          *2 or 3:* go one Floor up or down.
          *4 to 6:* go to any Floor.
          In the Basement it also sticks on a 2.
        ruling: You pay the Move before the roll. You may stay where you are afterwards, or pay another Move to try again.
        rules: [move.elevator]
        prompts: [coma.ride]
        words: [Elevator]
      - id: portals
        title: Portals
        text: >-
          Some Rooms and Hallucinations open a Portal: a pair of tokens marked *In* and *Out*, with the same number. Anyone
          on the In may spend *1 Move* to reach its Out, on whatever Floor. There is no way back through it. Dragging your
          figure takes a Portal whenever that is the shortest way.
        ruling: A Portal stays open. It needs no hallway between its ends, and a lock does not stop it.
        rules: [move.portal]
        prompts: [coma.portal]
        pieces: [portal]
        words: [Portal]
      - id: locks
        title: Locked doors
        text: >-
          Some effects lock a Room, perhaps with you inside. Nobody can walk in or out, or see through its door. From inside
          or just outside, *Force the door* as your main action: pass *Strength 2+* and the lock is gone.
        ruling: >-
          The draft mentions Forcing doors but gives no rule, so this one is ours. A card that sends you somewhere ignores
          locks.
        rules: [check.force]
        prompts: [coma.unlock]
        pieces: [lock]
        words: [Force the door, locked]
      - id: sight
        title: Staying In Sight
        text: |-
          In the Prologue, ending your turn with no other player *In Sight* adds {head_alert} *1 Terror*. While you drag, {eye_off} marks the spaces where nobody would see you. The penalty stops when the Phenomenon begins.
          Sight never leaves a Floor. You always see your own space. A hallway sees its whole length, with the Stairs and the Elevator. A Room sees the hallway just outside its door, and the Room opposite.
        ruling: Only the living count, and figures never block sight. A locked Room sees nothing outside, and cannot be seen into.
        rules: [sight.*]
        words: [In Sight, out of sight]

  - title: Searching
    entries:
      - id: reveal
        title: Revealing a Room
        text: |-
          Step into an unexplored Room, marked *?*, to reveal it. That is your main action, and ends your Move.
          The top Room tile is laid there, and does whatever it says for *When revealed*. Then you roll *Focus 3+*. Pass, and you draw an Item, which may be a Clue. Fail, and you hallucinate. Last, if you are still there, the Room does what it does to those who stop in it.
        ruling: >-
          You reveal at most one Room a turn, even if a card gives you more Moves. Revealing leaves no Rummage mark, so you
          can search the same Room again next turn.
        rules: [reveal.*]
        words: [Reveal, Unexplored Room]
      - id: rummage
        title: Rummaging
        text: |-
          In any face-up Room, Rummage as your main action by rolling *Focus 3+*. The hallways, Stairs and Elevator are not Rooms.
          Pass, and you draw an Item, which may be a Clue. Your token then marks the Room, and you cannot Rummage there again. Fail, and you hallucinate, but may try again on a later turn.
        ruling: >-
          Your mark bars only you, unless a set-up option makes it bar everyone. If nobody can reveal or Rummage anywhere in
          the Prologue, all the marks are cleared.
        rules: [rummage.*]
        pieces: [pill, rummaged]
        words: [Rummage, Rummaged]
      - id: rooms
        title: What Rooms do
        text: |-
          Point at a Room to read it. Its effects come at up to four times: when it is *revealed*, the *first time* you stop there, whenever you *end a Move* there, and when you *end your turn* there. Your token with a 1 on it shows that you have had your first time.
          The Entrance, Lobby, Nurses' Stations and Closets have no effects, but you can Rummage in them.
        ruling: >-
          You end a Move wherever you let go of your figure. Each Room answers that once a turn. Every player has a first
          time of their own.
        rules: [room.first-time]
        pieces: [room]
        words: [When revealed]
      - id: hallucinations
        title: Hallucinations
        text: |-
          Fail a search and you hallucinate. The next player is your *Narrator*, and reads you a scene. Most scenes offer a choice: pick one, and hear what follows. It may harm you, help you, move you or call for a Check.
          The same scene comes in several versions with different results, so neither memory nor odds can guide you.
        ruling: >-
          Only the result that you chose is ever shown. Any Moves that it gives are made at once, so you can leave a new
          Room before it affects you.
        rules: [hallucination.*, secret.hallucination]
        prompts: [coma.hallucination, coma.extra-moves]
        pieces: [hallucination]
        words: [Hallucination, Narrator, hallucinate]
      - id: unreal-rooms
        title: Hallucination Rooms
        text: >-
          Some cards turn the Room around you into somewhere that no hospital could hold. Its tile is replaced from the deck
          labelled *Unreal Rooms*, for everyone and for good. These Rooms tend to be crueller, but can be Rummaged like any
          other.
        ruling: >-
          Figures and Items stay, while Rummage and first-time marks are cleared. Only the new Room's reveal effect happens
          at once. If you are not on a tile, or none is left, you gain 1 Terror instead.
        rules: [room.hallucinated]
        pieces: [hallucination-room]
        words: [Unreal Room]
      - id: clues
        title: Clues
        text: >-
          Thirteen of the 52 Items are Clues. A Clue belongs to everyone, takes no room in your hands, and is kept with the
          story: click the goal, at the top, to see it. A numbered marker shows where it was found. Drawing one cancels the
          rest of the effect that drew it. *The third Clue ends the Prologue at once.*
        ruling: >-
          After the first or second Clue, your turn goes on. Any drawn after the third is set aside, and you draw again.
        rules: [clue.*]
        pieces: [clue-marker]
        words: [Clue]
      - id: effects
        title: Reading a card
        text: |-
          Effects are carried out for you, in order, and you are asked only when there is a choice. You may pick an answer marked *No effect*.
          *Here* is your space. You are *alone* if no other player shares it, even if one can see you, and otherwise *in company*. You are *armed* if you carry a Weapon, and *unmoved* if you have spent no Move this turn.
          A *step* costs no Moves, and cannot enter an unexplored Room. *Go to* puts you straight there.
        prompts: [coma.do, coma.pick, coma.choose, coma.step, coma.place, coma.discard, coma.take, referee.*-card]
        words: [in company, unmoved]
      - id: reading
        title: Reading aloud
        text: >-
          Clues, the results of Hallucinations and the pages of an envelope are for the whole table. One player is asked to
          read each aloud. Nothing is decided here: take your time, then go on, and anything that the page says will happen.
        prompts: [coma.read]

  - title: Items
    entries:
      - id: items
        title: Items and your limit
        text: |-
          Items are Weapons, Clothing, Food and Medicine. Yours lie along the bottom in your turn. They are open to all: click a patient's panel to read theirs.
          You can carry *as many as your Health*. Clothing does not count, unless it says so. If a find or a wound puts you over the limit, you must drop or use Items until you are within it.
        ruling: >-
          The draft sets the limit by Health and also by Strength: we use Health, and a set-up option changes that. When the
          Item deck runs out, its discards are shuffled to make a new one.
        rules: [item.limit, item.excess]
        prompts: [coma.shed]
        pieces: [item]
        words: [Item]
      - id: consumables
        title: Food and Medicine
        text: >-
          Click Food or Medicine to use it, as a free action. It works once and is discarded. Most of it heals or calms you,
          but read it first: some has a price. You may also offer either to a player on your space, who can refuse.
        ruling: You may use an Item even if it would do nothing. Giving one to a willing player is a free action.
        rules: [item.consume]
        prompts: [coma.dose]
        words: [Food, Medicine]
      - id: clothing
        title: Clothing
        text: >-
          Clothing works for as long as you have it, with nothing to click. It may soften blows, add dice to one statistic
          or let you carry more. It does not count against your limit unless its card says so.
        ruling: >-
          You wear all that you have, and its effects add up. It softens only damage from a fight, and never to less than 1.
        rules: [item.clothing-*]
        words: [Clothing]
      - id: weapons
        title: Weapons
        text: >-
          A Weapon adds its *Attack* bonus in dice when you Attack, Steal or Counter-Attack. Its *Damage* is the Health that
          a hit costs. Carry as many as your limit allows, but wield only *one Two-Handed* Weapon, or up to *two
          One-Handed*. With no Weapon, your Damage is 1.
        ruling: >-
          Two Weapons add their Damage together. You wield your strongest without being asked. To use fewer, or none, click
          one of your Weapons to start the fight, or choose *Pick Weapons* when you defend.
        rules: [item.weapon-carry, combat.hands, combat.unarmed, example.broom]
        prompts: [coma.wield, coma.declare]
        words: [Weapon, One-Handed, Two-Handed, Damage, Unarmed]
      - id: dropping
        title: Dropping and picking up
        text: >-
          Dropping Items is a free action. They stay on your space, even in a hallway, for anyone to find. *Pick up* is a
          main action, and takes everything that lies there. If that is more than you can carry, drop or use the extra at
          once.
        rules: [item.drop, item.pick-up]
        prompts: [coma.drop-items, coma.drop]
        words: [Pick up]
      - id: trading
        title: Trading
        text: |-
          Click a player on your space and choose *Trade*. Click the Items that are to change hands, then make the offer, which they accept or refuse. A gift is a trade too.
          Trading is a free action, with as many players as you like. Neither of you may take more than you can carry, and you cannot trade with someone and attack them in the same turn.
        ruling: Both sides of a trade change hands together, so two players with full hands can swap.
        rules: [trade.*]
        prompts: [coma.trade, coma.consent]
        words: [Trade]

  - title: Fighting
    entries:
      - id: attack
        title: Attacking
        text: |-
          As your main action, click a player or an Enemy on your space and choose *Attack*. You may do so even in the Prologue.
          Roll your Strength, with your Weapons' extra dice. A player then Dodges or Counter-Attacks, and whoever has *more successes* wins. If you win, they lose Health equal to your Damage. A tie does nothing to anyone.
        ruling: >-
          A hit costs the Weapons' Damage, however wide the margin. The draft also speaks of the difference in successes,
          and a set-up option uses that instead.
        rules: [combat.target, combat.declare, combat.dice, combat.hit, combat.tie]
        words: [Attack]
      - id: defence
        title: Defending
        text: |-
          When you are attacked, choose how to answer.
          *Dodge:* roll your Dexterity and 2 more dice. Win, and you step one space away.
          *Counter-Attack:* roll your Strength and Weapons. Win, and the attacker takes your Damage.
          To *hold* is to win or tie: either way the attack does nothing to you.
        ruling: >-
          You see the attacker's roll before you choose, unless a set-up option says otherwise. After a winning Dodge you
          must step if you can, though never into an unexplored Room. A tie gives no step and no blow.
        rules: [combat.response, combat.dodge-*, combat.counter-*]
        prompts: [coma.respond, coma.step-away]
        words: [Dodge, Counter-Attack]
      - id: steal
        title: Stealing
        text: >-
          A Steal is an Attack that aims at an Item. It is your main action, and is rolled and defended in the same way. If
          you win, you do no damage, but take one of their Items. A winning Counter-Attack still hurts you.
        ruling: You choose the Item after the roll, and it may be Clothing. You cannot Steal from someone who has nothing.
        rules: [combat.steal]
        prompts: [coma.steal]
        words: [Steal]
      - id: forced-medicine
        title: Forcing Medicine
        text: >-
          Some Medicine says that it can be forced on a player. Click them on your space, and roll an Attack as your main
          action. They defend as usual. If you win, you may use the Medicine on them, like it or not.
        ruling: Weapons add their dice but do no damage. The Medicine is used up only if you win and use it.
        rules: [combat.medicine*]
        prompts: [coma.forced-medicine]

  - title: The Phenomenon
    entries:
      - id: phenomenon
        title: Opening the envelope
        text: |-
          The third Clue ends its finder's turn at once. Any Quirks pay off. Then the three Clues, in the order found, pick an envelope. The finder reads out its story and rules, and its pieces are set out.
          The player just before the finder starts, and rounds count from 1 again. Being out of sight no longer adds Terror.
        ruling: >-
          Rooms, Items, Health and Terror carry over. The chart that picks the envelope is ours. It passes over any that
          needs more living players and, if it can, any that you have seen. An envelope named at set-up opens whatever the
          Clues.
        rules: [phenomenon.trigger, phenomenon.chart, phenomenon.setup, phenomenon.first-turn, secret.envelope]
        pieces: [envelope]
        words: [Phenomenon, Phenomena, Envelope]
      - id: winning
        title: The envelope's rules
        text: |-
          Each Phenomenon has its own goal, actions and pieces, and often a last round. The goal is at the top of the screen. On your turn, click *The rules* to read the page again, or point at a new piece to see what it does.
          Its actions are offered when you stand in the right place. All the usual ones remain. When the game is decided, an *Epilogue* tells how it ends.
        ruling: >-
          An envelope's numbers are scaled to the players alive when it opens. The goal is tested after every action and
          at the end of every round.
        rules: [phenomenon.*, secret.epilogue]
        prompts: [coma.ask, coma.vote, coma.guess, coma.sign]
        pieces: [token, void]
        words: [Epilogue]
      - id: secrets
        title: Roles and secrets
        text: |-
          Some envelopes deal each player a secret *Role*, which may give you a goal of your own. Everyone reads theirs in private before play goes on, and again with {eye} *My secrets*. Quirks and any other secret cards are kept there too.
          Items, Clues, Health, Terror and dice are open to all. Nobody knows the order of a deck.
        ruling: >-
          When a choice is secret, everyone is offered the same cards, and you answer with a number key so that nobody sees
          which. The players' secret cards are shown when the game ends.
        rules: [secret.*]
        prompts: [coma.look, coma.touch, coma.sample]
        pieces: [role, evidence, choice]
        words: [Role, My secrets]
      - id: enemies
        title: Enemies and Allies
        text: |-
          Some envelopes add figures that are not players. An *Ally* is on your side, and does what the envelope says.
          An *Enemy* acts after each round. Usually it heads for the nearest player and attacks on reaching them, and you defend as usual. To hit one, Attack it on your space and roll more successes than its *Defence*. The bar under it is the Health that it has left. Point at it for its numbers.
        ruling: >-
          The draft has no rules for Enemies, so these are ours, and an envelope may change them. Enemies use the Stairs,
          but never the Elevator or a Portal, and reveal no Rooms. Between equally near players, they go for the earlier in
          turn order.
        prompts: [coma.command, coma.victim]
        pieces: [enemy, ally]
        words: [Enemy, Enemies, Ally, Allies, Defence, Shadowy Figure]
      - id: entities
        title: Entities
        text: >-
          In most Phenomena, an Eliminated player draws an {ghost} *Entity* card and goes on meddling. It has one small power
          over the living, to help or to hinder. You are offered it after each player's action. *Not this turn* and *Not
          this round* stop the asking for that long.
        ruling: An Entity acts at most once a round. A whole Move or a whole fight counts as one action.
        rules: [entity.*, example.entity]
        prompts: [coma.entity]
        pieces: [entity]
        words: [Entity, Entities]

icons:
  heart: [health, "*Health.* It sets Strength, Dexterity and how many Items you carry. At 0 you are Eliminated."]
  head_alert: [terror, "*Terror.* It lowers Focus and changes your Neurosis. Each point past 10 costs 1 Health."]
  eye_off: [sight, "*Out of sight.* End a Prologue turn where no other player sees you, and you gain 1 Terror."]
  eye: [secrets, "*My secrets.* Read your Quirk, Role or other secret cards in private. It costs nothing."]
  flag_checkered: [winning, "*The goal:* three Clues at first, then whatever the envelope says."]
  skull: [eliminated, "*Eliminated.* This player reached 0 Health, and takes no more turns."]
  ghost: [entities, "*Entity.* This player is Eliminated, but may use their Entity card once a round."]

places:
  health:*: [health, "*Health,* from 5 down to 0. It sets Strength, Dexterity and how many Items this patient can carry. At 0 they are Eliminated."]
  terror:*: [terror, "*Terror,* from 0 to 10. Focus drops by 1 at every even number from 2. The Neurosis changes at 4 and 7. Each point past 10 costs 1 Health."]
  neurosis:*: [neurosis, "*Neurosis.* An ability to use once a turn, and an effect as the turn ends. Both change at Terror 4 and 7."]
  secrets:*: [secrets, "*Secret cards:* a Quirk, or whatever an envelope deals. Their owner reads them with *My secrets*. Some games have none."]
  items:*: [items, "*Items.* A patient carries as many as their Health, not counting most Clothing. An Eliminated player's Entity card lies here too."]
  tokens:*: [bonus-dice, "*Tokens:* extra or lost dice for the next Check, and counters earned by a Quirk or in a Phenomenon. A number says how many."]
  clues: [clues, "*The Clues* found so far, which belong to everyone. The third ends the Prologue and opens an envelope."]
  dice:check: [checks, "*The latest roll.* In a Check each 5 or 6 is a success, and each 4 splits into two new dice."]
  dice:defence: [defence, "*The defender's roll.* With at least as many successes as the attack, they come to no harm."]
  deck:room: [reveal, "*Room tiles.* The top one is laid when someone steps into an unexplored Room."]
  deck:hallucination-room: [unreal-rooms, "*Hallucination Rooms.* Some cards replace the Room that you are in with one of these."]
  deck:item: [items, "*The Item deck.* Pass a search to draw from it. It starts with 52 cards, of which 13 are Clues."]
  deck:hallucination: [hallucinations, "*Hallucinations.* One is drawn whenever a search fails."]
  deck:entity: [entities, "*Entity cards.* In most Phenomena, each Eliminated player draws one."]
  discard:item: [items, "*Used and lost Items.* Some effects bring back the top one. They are shuffled into a new deck if it runs out."]
  discard:hallucination: [hallucinations, "*Past Hallucinations.* They stay face down, to hide the results that nobody chose."]
  envelope: [secrets, "*Spare cards* from the envelope, such as Roles that were not dealt. Nobody may look."]
  sealed: [winning, "*Hidden cards* that some Phenomena set aside. The envelope's rules say what they are for."]
  shown: [secrets, "*Cards laid out* for everyone to read, which were once secret."]
  supply:counter: [quirks, "*Spare counters,* for Quirks, damage to Enemies, and whatever an envelope counts."]
  supply:boon: [bonus-dice, "*Extra die tokens.* Each adds one die to its holder's next Check."]
  supply:bane: [bonus-dice, "*Lost die tokens.* Each takes one die from its holder's next Check."]
  supply:lock: [locks, "*Spare locks.* A locked door stays shut until someone Forces it, with Strength 2+."]
  supply:portal: [portals, "*Spare Portals.* They are laid in pairs: 1 Move goes from In to Out."]
  supply:rummaged: [rummage, "*Rummage Tokens,* for the set-up option in which a Rummaged Room is spent for everyone."]
  supply:shadow: [enemies, "*Shadowy Figures:* Enemies, in some Phenomena."]
  supply:die: [checks, "*Spare dice.* A Check never runs short of them."]
  supply:pill-*: [rummage, "*One player's tokens.* They mark where that player has Rummaged, or has had a Room's first-time effect."]

captions:
  round: [turn, "A *round* is one turn for each living player. The count starts again when the envelope opens. A second number is the last round."]
  goal: [winning, "What to aim for now. Click for the story so far, and the Clues."]
  status:*: [eliminated, "This patient is *Eliminated,* and takes no more turns. As an *Entity,* they may still use their card once a round."]
  health: [health, "*Health,* from 5 down to 0. It sets Strength, Dexterity and how many Items this patient can carry. At 0 they are Eliminated."]
  terror: [terror, "*Terror,* from 0 to 10. Focus drops by 1 at every even number from 2. The Neurosis changes at 4 and 7. Each point past 10 costs 1 Health."]
  attributes: [body, "The dice for each Check. *Strength* is for fights and doors. *Dexterity* is for Dodging, and is also Moves a turn. Both follow Health. *Focus* is for searching, and falls as Terror rises."]
  neurosis:*: [neurosis, "The Neurosis and its form: *I* at Terror 0-3, *II* at 4-6, *III* at 7-10. Any *+ dice* are Adrenaline, added to every Check of that statistic."]
  act: [overview, "The present act: the *Prologue*, in which you search for three Clues, or the *Phenomenon* that they opened."]
  goals: [winning, "What to aim for now, and how far you have come. In a Phenomenon, click *The rules* on your turn for the whole page."]
  dice:check: [checks, "Who rolled, the successes that they needed, and how many they got. Each 5 or 6 is one success."]
  dice:defence: [defence, "The defender's successes. More than the attack wins, and a tie harms nobody."]

first_game:
  about: Search the hospital with two computer patients, then face an envelope together.
  seats: 3
  players: 1=person,smart
  seed: 6
  scenario: envelope-1
  options: {quirks: "off", prologue: played}

lessons:
  - id: goal
    title: Find three Clues
    text: >-
      You wake in an empty hospital. In this first act, the *Prologue*, you all search for *three Clues*. The third opens a
      sealed envelope, which says how to win. Keep together: ending a turn {eye_off} out of everyone's sight adds Terror.
    point: [panel:goal]
    entry: overview
  - id: you
    title: This is you
    text: >-
      {heart} *Health* sets your Strength and Dexterity, which is your Moves each turn. At 0 you are out.
      {head_alert} *Terror* lowers your *Focus*: the dice that you search with. *Pacing* is your *Neurosis*, a habit with a
      small power. Click any panel for its full sheet, and press *<space>* for the whole board.
    point: ["panel:mat:#", figure]
    entry: terror
  - id: search
    title: Search this Room
    text: >-
      Each turn you may move, then take *one main action*. To *Rummage* is to search your Room. *Focus 3+* means that your
      Focus dice need three 5s or 6s. Pass for an Item, perhaps a Clue. Fail, and you hallucinate. Click *Rummage*.
    point: [option:rummage]
    entry: rummage
    option: [rummage]
  - id: dice
    title: Fours split in two
    text: >-
      A roll like this is a *Check*. Each *5 or 6* is a success, and is ticked. Each *4* splits into two new dice, so a poor
      roll can still come good. The percentage on a button is your chance to pass.
    point: [panel:tray]
    entry: checks
    said: has (passed|failed)
  - id: hallucination
    title: You are seeing things
    text: >-
      A failed search brings a *Hallucination*, told by the next player, your *Narrator*. It may hurt or help, and the same
      scene can end differently another time. There are no odds to work out. Read it, and click what feels right.
    point: [panel:page, prompt]
    entry: hallucinations
    prompt: [coma.hallucination]
  - id: narrator
    title: Your turn to read
    text: >-
      You read out the Clues that you find. You are also *Narrator* for the player before you, and read how their
      Hallucinations end: those results fall on them, not on you. Read the page, then click *Go on*.
    point: [panel:page, prompt]
    entry: reading
    prompt: [coma.read]
  - id: clue
    title: The first Clue
    text: >-
      Clues are shuffled in among the Items, so any search that passes may find one. They belong to everyone: click the
      goal to see them. *Two more* will end the Prologue. Try to be healthy and calm by then.
    point: [panel:goal]
    entry: clues
    said: finds Clue 1
  - id: explore
    title: Open a new Room
    text: >-
      Drag your figure: each space shows the Moves that it costs. Stepping into a *?* will *Reveal* a new
      Room and search it, as your main action. You can Rummage there next turn too. A space without {eye_off} keeps you
      *In Sight*.
    point: [figure]
    entry: reveal
    option: ["move:*"]
    said: ^Round [2-9]\.
  - id: items
    title: Items
    text: >-
      Your Items lie along the bottom in your turn. *Food* and *Medicine* are used once, *Clothing* always works, and
      *Weapons* add dice in a fight. You carry as many as your Health, plus most Clothing. To trade, click a player on
      your space. Click their panel to see what they have.
    point: ["place:items:#"]
    entry: items
    prompt: [coma.turn]
    said: finds (?!Clue)
  - id: terror
    title: Terror feeds itself
    text: >-
      More {head_alert} Terror means fewer Focus dice, so more Hallucinations. Past 10 it costs Health. At 4 and 7 your
      Neurosis changes, and adds dice called *Adrenaline*. To keep calm, end Prologue turns In Sight: along a hallway, or
      through a door from just outside or opposite.
    point: ["panel:mat:#"]
    entry: terror
    said: gains \d+ Terror
  - id: marks
    title: One find each
    text: >-
      A Rummage that passes leaves that player's token in the Room. They cannot Rummage there again, but everyone else still
      can. Once your own token is down, move on to another Room.
    point: [piece:pill]
    entry: rummage
    prompt: [coma.turn]
    seen: [pill]
    said: ^Round ([3-9]|\d\d)\.
  - id: rooms
    title: Rooms have effects
    text: >-
      A revealed Room may heal, frighten or trap you: when it appears, when you stop in it, or when you end your turn there.
      Point at a Room to read it before you walk in.
    point: [piece:room]
    entry: rooms
    seen: [room]
  - id: use
    title: Use it before you act
    text: >-
      Using Food or Medicine is a *free action*: it does not cost your main action, but must come before it. Point at the
      card to see what it does, and click it when you need it.
    point: ["option:use:*"]
    entry: consumables
    prompt: [coma.turn]
    option: ["use:*"]
  - id: envelope
    title: The envelope opens
    text: >-
      The Prologue is over, and the second act, the *Phenomenon*, begins. Other envelopes make rivals of you, but in this
      one you *win or lose together*. You keep your Items, Health and Terror. Being out of sight no longer adds Terror, so
      you can split up.
    point: [panel:goal]
    entry: phenomenon
    said: opens an envelope
  - id: new-goal
    title: Your new goal
    text: >-
      The goal shows what you must do now, and how long you have. Time is short, so leave the searching and
      make for the new figures. Point at one to read it. Click *The rules* to see the envelope's page again: that costs
      nothing.
    point: [panel:goal, option:rules]
    entry: winning
    option: [rules]
  - id: floors
    title: Changing Floors
    text: >-
      The *Stairs*, at the left end of each hallway, cost 1 Move a Floor. The *Elevator*, at the right end, can go
      further for 1 Move, but may stick. Drag your figure to any lit space, even on another Floor: those are drawn
      small, at the side.
    point: [piece:space-*-stairs]
    entry: stairs
    option: [rules]
  - id: neurosis
    title: Use your Neurosis
    text: >-
      Once a turn, before your main action, you may use your *Neurosis* for free. Yours helps you to cover ground. It may
      also do something by itself as your turn ends. Point at its button to read it, and click it before a long walk.
    point: [option:neurosis]
    entry: neurosis
    option: [neurosis]
    said: ^Round ([4-9]|\d\d)\.|opens an envelope
  - id: new-action
    title: A new main action
    text: >-
      You are in the right place for one of the envelope's own actions. It is your main action, so use any Item that adds
      dice first. The button shows the Check and your chance. Click it: if you fail, you can try again next turn.
    point: ["option:main:*"]
    entry: winning
    option: ["main:*"]
  - id: bonus
    title: Dice for later
    text: >-
      An effect that gives or takes dice leaves *tokens* on that player's panel. They wait there, and are all spent on the
      next Check, whatever it is for. The chances on your buttons already count yours.
    point: ["place:tokens:#"]
    entry: bonus-dice
    prompt: [coma.turn]
    said: on their next Check
  - id: elevator
    title: Call the Elevator
    text: >-
      Calling it costs *1 Move* and rolls a die. On 4 to 6 it goes to any Floor. On a lower roll it goes one Floor, or
      sticks. You may try again while you have Moves. Click *Call the Elevator*.
    point: [option:elevator]
    entry: elevator
    option: [elevator]
  - id: lock
    title: A locked door
    text: >-
      Nobody can walk or see through a locked door. Breaking it open from either side is a main action, and needs 2
      successes on your Strength dice. To try, click *Force the door*.
    point: ["option:force:*"]
    entry: locks
    option: ["force:*"]
  - id: portal
    title: A Portal
    text: >-
      A *Portal* is a one-way short cut that anyone may use. From the token marked *In*, 1 Move reaches the *Out* with the
      same number. Drag your figure as usual, and it takes the Portal if that is shorter.
    point: [piece:portal]
    entry: portals
    seen: [portal]
  - id: limit
    title: Your hands are full
    text: >-
      You can carry only as many Items as your {heart} Health, not counting most Clothing. Click one to use or drop it.
      What you drop stays on this space, and anyone there can *Pick up* the pile as a main action.
    point: [stage]
    entry: items
    prompt: [coma.shed]
  - id: entity
    title: Gone, but not quite
    text: >-
      At 0 Health you are *Eliminated*, but you linger as an *Entity*, and still share your side's win. Once a round, after
      a player's action, you may use your card. Click it, or wait for a better moment.
    point: [stage]
    entry: entities
    prompt: [coma.entity]

tallies:
  - {label: Rooms revealed, icon: door_open, said: ' reveals '}
  - {label: Hallucinations, icon: eye, said: ' hallucinates, and '}
  - {label: Terror gained, icon: head_alert, said: ' gains (\d+) Terror', by: sum}
  - {label: Health lost, icon: heart_broken, said: ' loses (\d+) Health', by: sum}
  - {label: Checks passed, icon: dice_multiple, said: ' has passed (a )?(Focus|Strength|Dexterity)'}
  - {label: Items found, icon: medical_bag, said: ' finds (?!Clue \d|evidence)'}
  - {label: Rummages, icon: magnify, said: ' Rummages in '}
