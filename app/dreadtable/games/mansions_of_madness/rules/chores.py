"""What the referee will do on request in Sandbox, what can be taken back from it, and what can be adjusted."""

from dreadtable.games.mansions_of_madness.pack.content import KEEPER, Clue, content
from dreadtable.games.mansions_of_madness.rules import hooks, marks, puzzles
from dreadtable.games.mansions_of_madness.rules.card_effects import pointing_at
from dreadtable.games.mansions_of_madness.rules.pieces import investigators, rooms
from dreadtable.games.mansions_of_madness.rules.rounds import KeeperStep, NewRound
from dreadtable.games.mansions_of_madness.rules.setup import choosing_investigators, seeding, story_setup
from dreadtable.games.mansions_of_madness.rules.story import reading_aloud
from dreadtable.protocol.prompts import Option, Prompt
from dreadtable.referee.chores import Chore
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Decision, Step, Steps
from dreadtable.table.layout import BOARD, BOX
from dreadtable.table.maps.board_map import map_of
from dreadtable.table.maps.floorplan import HALF
from dreadtable.table.words import literal

CLASSES = {"upkeep": "Threat, time and stun", "fire": "Fire", "cards": "Cards' effects"}
AMOUNTS = {
    "test": "A test's target",
    "puzzle": "Puzzle actions",
    "moves": "Moves",
    "dealt": "Damage dealt",
    "taken": "Damage taken",
    "threat": "Threat gained",
}


class LayOutPuzzle(Decision, frozen=True, tag="mansions.lay-out-puzzle"):
    """In Sandbox, a puzzle is set up beside the house, for hands to solve. An unfinished one comes as it was left
    (Puzzle Setup).
    """

    on_request = True

    def ask(self, play: Play) -> Prompt:
        options = [Option(name, literal(puzzle.name)) for name, puzzle in content(play).puzzle_layouts.items()]
        return Prompt(KEEPER, "*Which puzzle does the card name?*", (*options, Option("none", "None")))

    def choose(self, play: Play, option: str) -> Steps:
        if option != "none":
            mat = option if option in play.pieces else play.add(option)
            if play.pieces[mat].place == BOX:
                puzzles.deal(play, mat)
            width, height = play.component(mat).size
            play.move(mat, BOARD, max(x for x, _ in map_of(play).cells) * HALF + 80 + width // 2, height // 2)
            play.say("The puzzle is laid out beside the house. Q and E turn a piece.", "shuffle")
        return ()


class CheckSeeding(Decision, frozen=True, tag="mansions.check-seeding"):
    """In Sandbox, the keeper verifies the Exploration cards of a room that was just explored (No Win Situations)."""

    on_request = True
    automatic = True

    def ask(self, play: Play) -> Prompt:
        options = tuple(pointing_at(play, who) for who in investigators.present(play))
        return Prompt(KEEPER, "*Who has just explored their room?*", options)

    def choose(self, play: Play, option: str) -> Steps:
        return [seeding.ChallengeSeeding(int(option), rooms.room_of(play, investigators.space(play, int(option))))]


class ReadClues(Step, frozen=True, tag="mansions.read-clues"):
    """In Sandbox, clues that were taken by hand join what the keeper can be asked to repeat (Secrecy)."""

    on_request = True

    def run(self, play: Play) -> Steps:
        for who in investigators.players(play):
            for card, item in investigators.items(play, who).items():
                if isinstance(item, Clue):
                    reading_aloud.read_out(play, play.pieces[card].component)
        return [reading_aloud.Journal(KEEPER)]


def chores(play: Play) -> list[Chore]:
    if not marks.ROUND.get(play):
        return [Chore("begin", "Begin the story", (*story_setup.opening(play), NewRound(alone=True)))]
    dead = [who for who in investigators.players(play) if not investigators.printed(play, who)]
    newcomers = tuple(
        step
        for who in dead
        if not investigators.is_out(play, who)
        for step in choosing_investigators.new_investigator(who)
    )
    return [
        Chore("threat", "Gain threat", (KeeperStep("threat", True),)),
        Chore("actions", "Keeper actions", (KeeperStep("actions", True),)),
        Chore("attacks", "Monsters attack", (KeeperStep("attacks", True),)),
        Chore("event", "Event, and next round", (KeeperStep("event", True), KeeperStep("end", True))),
        Chore("review", "Check deaths and goals", (hooks.review(play), *newcomers)),
        Chore("puzzle", "Lay out a puzzle", (LayOutPuzzle(),)),
        Chore("seeding", "Challenge the seeding", (CheckSeeding(),)),
        Chore("journal", "The story so far", (ReadClues(),)),
    ]
