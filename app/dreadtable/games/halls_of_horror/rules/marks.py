"""The values that lie on the table beside the pieces."""

from dreadtable.gamekit.marks import FlagMark, NumberMark, NumbersMark, WordMark, WordsMark

TURN = NumberMark("turn")
PHASE = NumberMark("phase")  # 1 to 3 (5.0)
MOVES_MADE = WordsMark("moved")  # this turn's, each as "from>to"
SYMBOLS = NumberMark("symbols")  # Killer symbols left to spend

SEARCHED_ROOM = WordMark("searching")  # while its Reward cards are face up
DROPPED_CARD = WordMark("dropped")  # the Reward card removed from this draw

FIGHTERS = NumbersMark("fighters")  # in initiative order, the Killer last
STANCE = WordMark("stance")  # of each fighter: "escape", "acrobatic", "unarmed" or a weapon
NOT_YET_ROLLED = FlagMark("unrolled")
HAVE_REROLLED = NumbersMark("rerolled")  # the seats whose first Resolve is spent
KILLER_FOUGHT = FlagMark("killer-fought")  # this turn

ESCAPED = NumbersMark("escaped")  # the seats that have opened an Exit
WINNERS = NumbersMark("winners")
ENDING = WordMark("ending")
