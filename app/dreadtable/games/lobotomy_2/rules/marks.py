"""The values that lie on the table beside the pieces."""

from dreadtable.gamekit.marks import FlagMark, NumberMark, NumbersMark, WordMark, WordsMark
from dreadtable.protocol.prompts import BY_HAND

SCENARIO = WordMark("scenario")
MAP = NumberMark("map")  # which of the scenario's maps is laid
DIFFICULTY = WordMark("difficulty")  # the level of the Difficulty Modifier Cards, unless it is Normal
WITHHELD = WordsMark("withheld")  # the lessons that the Introductory Scenario has yet to teach

ROUND = NumberMark("round")
PHASE = WordMark("phase")  # "turns", or a part of the Monster Phase
HAD_TURN = NumbersMark("gone")  # the characters who have had their turn this round
ACTIVE = NumberMark("active")  # the character whose turn it is
AP = NumberMark("ap")  # Action Points left. `AP.of(who)` is what a character will gain or lose next turn
MP = NumberMark("mp")  # Movement Points left of the Move Action in progress
USED = WordsMark("used")  # the once-per-turn actions and abilities that are spent
NEWEST_CARD = WordMark("newest")  # the card last drawn, which is shown enlarged
HAD_EXTRA_WEAPON = FlagMark("extra-weapon")  # of each character, since only their first equips itself
SEARCHED = WordsMark("searched")  # the lockers that have been opened

POOLS = WordsMark("pools")  # the roll in the tray, each `Pool` as JSON
REROLLS_SPENT = WordsMark("swayed")  # on that roll, each as "character/source"; a bare character has spent them all
UNARMOURED = NumbersMark("unarmoured")  # the characters who decline their armour against the coming attack
ALWAYS_OFFER_MEDS = FlagMark("offer-meds")  # of each character
SUCCESSES = NumberMark("successes")  # of the last test, less what a search has spent
LASTING = WordsMark("lasting")  # the boosts in force, each `Lasting` as JSON
SERIAL = NumberMark("serial")  # counts attacks and abilities, to tell one from the next
REWARDED = NumbersMark("rewarded")  # the latest of those that have earned their insanity for a defeat

ACTED = WordsMark("acted")  # the monsters that have acted in this part of the Monster Phase
ATTACKED = WordsMark("ganging")  # a character's figure for each monster that has attacked it in this phase
TIES_LEFT_IN_ROUND = NumberMark("trusted")  # the round whose ties the players have left to the referee
SPAWN_TIES_LEFT_IN_ROUND = NumberMark("spawn-ties")  # the same for each seat's own Spawn Cards
FURTHEST_STEP = NumberMark("furthest")  # of the Hunt Track that the Huntmaster has reached

CHAPTERS_READ = WordsMark("read")  # by code
GOALS_BEGUN = WordsMark("stages")  # a scenario's or Nightmare's code for each of its goals that has come into play
STORY = WordsMark("story")  # the outcomes of the campaign's earlier scenarios
LEARNT = WordsMark("learnt")  # the outcomes of this one
DEATH_IS_FINAL = FlagMark("final")
FINAL_BATTLE = FlagMark("battle")
RETRIES = NumberMark("retries")  # of this scenario
INTERLUDE = WordMark("interlude")  # how the last scenario ended, while the campaign waits to go on
ENDING = WordMark("ending")

CHORES_BY_HAND = WordsMark(BY_HAND)  # the chores that the players have taken back
