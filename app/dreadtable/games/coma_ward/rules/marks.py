"""The values that lie on the table beside the pieces."""

from dreadtable.gamekit.marks import FlagMark, NumberMark, NumbersMark, WordMark, WordsMark

PHASE = WordMark("phase")  # "prologue", "quirks" while they pay off, or "phenomenon"
ROUND = NumberMark("round")  # it starts again with the Phenomenon
FIRST_PLAYER = NumberMark("first")
ACTIVE_PLAYER = NumberMark("active")  # 0 between rounds

# Cleared as each turn ends
MAIN_ACTION_TAKEN = FlagMark("acted")
MOVE_ENDED = FlagMark("halted")  # the Moves from Dexterity are gone, so only extra ones can be spent
MOVES_SPENT = NumberMark("spent")
EXTRA_MOVES = NumberMark("extra")  # given by cards
DEEDS = WordsMark("deeds")  # what each seat has done, as "seat:deed"
EFFECTS_ENDED_BY_CLUE = NumbersMark("cut")  # by `Cause.serial`
ENTITIES_OUT_FOR_TURN = NumbersMark("resting")  # the seats that are not to be asked again this turn
TURN_ENDING = FlagMark("ending-turn")

LAST_SERIAL = NumberMark("serial")  # the latest `Cause.serial`
ROLL_HEADING = {tray: WordMark(tray) for tray in ("dice:check", "dice:defence")}  # who rolled there, and why
PLAIN_ROLL = FlagMark("plain-roll")  # the latest roll was one die, and not a Check
SWAPPED_ROOMS = WordsMark("swapped")  # the Room Cards that Hallucination Rooms have replaced
ATTACKS_MADE = WordsMark("blows")  # in the whole game, each once, as "attacker:target"
ADRENALINE_HELD_BACK = NumbersMark("held-back")  # the seats that have chosen to roll without it
UNREAD_SECRETS = NumbersMark("unread")  # the seats that have something new to read
LAST_ELIMINATED = NumbersMark("last-dead")
ENTITIES_OUT_FOR_ROUND = NumbersMark("haunted")  # the seats that have used or declined their Entity this round
BETS = WordsMark("bets")  # as "seat:seat", the Entity first

CLUE_FINDER = NumberMark("finder")  # of the latest Clue. The third makes them the Phenomenon Narrator
PHENOMENON = WordMark("phenomenon")  # the id of the envelope that is open
PHENOMENON_SET_UP = FlagMark("furnished")
SURVIVORS = NumberMark("survivors")  # how many were alive when the envelope was opened
VOTES = WordsMark("votes")  # cast but not yet shown, as "seat yes" or "seat no"
YES_VOTES = NumberMark("ayes")
WINNERS = NumbersMark("winners")
ENDING = WordMark("ending")

# Each envelope's own. Reading on spoils them.
FLOODED_FLOORS = NumberMark("flooded")  # 1
BARRED_PLAYER = NumberMark("barred")  # 2
VOTE_CALLERS = NumbersMark("callers")
TEST_RESULTS = WordsMark("results")  # each "clean" or "spoiled", then the seats that gave samples
CLEAN_TESTS = NumberMark("clean")
SPOILED_TESTS = NumberMark("spoiled")
TEAM_MEMBERS = {team: NumbersMark(team) for team in ("day", "night")}  # 5
DREAMER = NumberMark("dreamer")  # 6
DOSES = NumberMark("doses")  # 8
AWAKE = NumbersMark("awake")  # 9
LOOP_START = WordsMark("moment")  # 10: each player's seat, space, Health and Terror
WRONG_SWITCHES = WordsMark("wrong")  # each a place in the order, from 0, and a switch that does not belong there
PAIRS_MET = WordsMark("met")  # 11: each two seats that have traded
HEART_FLOOR = NumberMark("heart")  # 12: the Floor that closes last
BARRICADE_BREAKERS = NumbersMark("wreckers")  # 13
