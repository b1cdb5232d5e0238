"""The values that lie on the table beside the pieces."""

from dreadtable.gamekit.marks import FlagMark, NumberMark, NumbersMark, WordMark, WordsMark
from dreadtable.referee.play import Play


class PerInvestigatorMark(WordsMark):
    """What each investigator has done this turn, stored as `seat:what`."""

    def has(self, play: Play, who: int, what: str) -> bool:
        return f"{who}:{what}" in self.get(play)

    def record(self, play: Play, who: int, what: str) -> None:
        self.add(play, f"{who}:{what}")


# The story
STORY = WordMark("story")
SEEDED = FlagMark("seeded")
READ_ALOUD = WordsMark("read")  # "introduction", "prologue" and the cards that have been read out
PASSAGE = WordsMark("heard")  # of each of those: its heading and its text
REVEALED = NumberMark("revealed")  # the objective: 1 while its own effects are still to come, and then 2
TALLY = NumberMark("tally")  # of each thing that a story counts
TIME_UP = NumberMark("time-up")  # 1 once the last event has been resolved
MONSTERS_KILLED = WordsMark("slain")  # each one's type and, if it had one, its name
INVESTIGATORS_KILLED = WordsMark("dead")  # their character cards
ELIMINATED = NumbersMark("eliminated")
ELIMINATED_EARLY = NumbersMark("eliminated-early")  # those of them who were killed before the finale
ESCAPED = NumbersMark("escaped")
ARMING_ORDER = WordsMark("armed")  # the keeper's armed cards, the earliest first
BOOSTS = WordsMark("boosts")  # bonuses that last a while, each an `investigators.Boost` as JSON
WINNER = WordMark("winner")
ENDING = WordMark("ending")

# The round
ROUND = NumberMark("round")
PHASE = WordMark("phase")  # "investigators", or a step of the keeper's turn
ACTIVE = NumberMark("active")  # the seat of the investigator whose turn it is, or 0 in the keeper's turn
HAVE_GONE = NumbersMark("gone")  # the seats that have had their turn
KEEPER_LOSES_TURN = FlagMark("forfeit")
PASSING_UNTIL = WordMark("passing")  # when the keeper next wants to be asked for a card
INTERRUPTIONS = NumberMark("stirs")  # counts the tests, harms and cards that cut a route short
COMBAT_CARD = WordsMark("fought")  # the last one resolved, and which half

# The turn
MOVES_USED = NumberMark("moves")
EXTRA_MOVES = NumberMark("extra-moves")  # from the players' own adjustment
ACTION_USED = FlagMark("acted")
MYTHOS_PLAYED = FlagMark("mythos")
HID = FlagMark("hid")
EXPLORED_ROOM = WordMark("searched")  # one that was emptied, so that its seeding may be challenged
CARDS_USED = PerInvestigatorMark("used")  # in the keeper's turn it also lists his action cards, with no seat
PUZZLES_TRIED = PerInvestigatorMark("tried")
EVADE_TESTED = PerInvestigatorMark("evaded")
HORROR_TESTED = PerInvestigatorMark("faced")
MONSTERS_LEFT = PerInvestigatorMark("parted")  # those that have left the investigator's room, as `room:monster`
LOCKED_OUT = PerInvestigatorMark("locked-out")  # the locks that have turned them back
SETBACKS = NumbersMark("setbacks")  # who has failed to evade, or been harmed, since their step began
MOVE_FIRST = WordMark("move-first")  # the monster picked to move ahead of the rest, until the next step takes it
MONSTERS_HALTED = WordsMark("halted")  # those that may not be moved again
MONSTERS_ATTACKED = WordsMark("attacked")  # those that have had their attack
INSANITY_PLAYED = NumbersMark("afflicted")  # the insane who have had one as a keeper action
PUZZLE = WordMark("puzzle")  # the one being attempted
PUZZLE_ACTIONS = NumberMark("puzzle-actions")
TEST_RESULT = WordMark("verdict")  # "passed" or "failed", until the next step takes it
GOT_PAST = WordMark("past")  # the lock or obstacle just overcome, until the next step takes it
LAST_ROLL = WordsMark("rolled")  # the die's face, a heading and the sum, for the dice tray

CLEARED_EACH_TURN = (
    MOVES_USED, EXTRA_MOVES, ACTION_USED, MYTHOS_PLAYED, HID, EXPLORED_ROOM, CARDS_USED, PUZZLES_TRIED, EVADE_TESTED,
    HORROR_TESTED, MONSTERS_LEFT, MONSTERS_HALTED, MONSTERS_ATTACKED, INSANITY_PLAYED, PUZZLE, PUZZLE_ACTIONS,
    TEST_RESULT, GOT_PAST, LAST_ROLL, LOCKED_OUT, SETBACKS, MOVE_FIRST,
)  # fmt: skip


def forget_monster(play: Play, monster: str) -> None:
    """For a figure that leaves the house, and so will be a new monster if it is placed again."""
    for mark in (HORROR_TESTED, EVADE_TESTED, MONSTERS_LEFT, MONSTERS_HALTED, MONSTERS_ATTACKED):
        mark.set(play, (word for word in mark.get(play) if word.rpartition(":")[2] != monster))
