"""The values that lie on the table beside the pieces."""

from dreadtable.gamekit.marks import FlagMark, NumberMark, NumbersMark, WordMark, WordsMark

ROUND = NumberMark("round")  # 0 until set-up is over
DECKS = WordsMark("decks")  # the ids of Evil's two Reaction decks
FINAL_UNLOCKED = FlagMark("unlocked")  # set once the Mid-Game Rewards have been paid
POWER_USED = FlagMark("power")  # the character's, this Round
LEVEL_CHANGES = NumberMark("climbs")  # how often the Hero has taken the Stairs

# The Turn
ACTIONS_DECLARED = WordsMark("deeds")  # with "!" after one that is Dangerous
REACTIONS_PLAYED = NumberMark("reactions")
CARDS_USED = WordsMark("used")  # the Hero's, during this Action
RECOVERED = FlagMark("recovered")  # Adrenaline has been spent to Recover Health
BULLET_TIME = FlagMark("bullet-time")
DAMAGE_DUE = NumbersMark("due")  # a stack, since damage may interrupt damage
LIES = NumberMark("lies")  # how many answers to this Locate may be false
SPOILT_CHARGES = NumberMark("spoilt")  # how many fewer each Item of this Scavenge has
OF_THE_TURN = (ACTIONS_DECLARED, REACTIONS_PLAYED, CARDS_USED, RECOVERED, BULLET_TIME, DAMAGE_DUE, LIES, SPOILT_CHARGES)

# The dice in the tray
ROLLER = WordMark("roller")  # "hero" or "evil"
SPECIALS_HIT = FlagMark("specials")

# The Radar
RADAR = WordsMark("radar")  # its lines, newest first
LOCATE_ANSWERS = WordsMark("answers")  # as data for the computer Hero, with where and when each was given
NOTES = WordMark("notes")

# Evil's standing orders, which only Evil sees
PASSING_UNTIL = WordMark("passing")  # "turn", "damage" or "round"
ASK_AT_ENDS_ONLY = FlagMark("ends-only")
TIE_NAMES_SAME_LEVEL = FlagMark("tie-same")  # when a Locate's Target is as near on both Levels
SCREENED = (PASSING_UNTIL, ASK_AT_ENDS_ONLY, TIE_NAMES_SAME_LEVEL)
