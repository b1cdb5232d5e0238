"""The additional Moves that a Hallucination grants."""

from dreadtable.games.coma_ward.pack.floor_plan import floor_of
from dreadtable.games.coma_ward.rules import marks, players
from dreadtable.games.coma_ward.rules.checks import check_odds
from dreadtable.games.coma_ward.rules.movement import elevator, moving
from dreadtable.games.coma_ward.rules.option_ids import MoveTo
from dreadtable.games.coma_ward.rules.searching import room_effects
from dreadtable.protocol.odds import Odds
from dreadtable.protocol.prompts import Option, Prompt
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Decision, Steps
from dreadtable.table.words import counted


class SpendExtraMoves(Decision, frozen=True, tag="coma.extra-moves"):
    """A Hallucination's result takes effect immediately, so any additional Moves that it grants are made now. A player
    who leaves the revealed Room is no longer there for its Room Effects (Hallucination Cards; Revealing New Rooms).
    """

    automatic = True
    who: int

    def applies(self, play: Play) -> bool:
        """A player whose own Move has not ended just adds the extra ones to it."""
        if self.who != marks.ACTIVE_PLAYER.get(play) or not marks.MOVE_ENDED.get(play):
            return False
        alive = self.who in players.living(play) and players.health(play, self.who) > 0
        return alive and moving.moves_left(play, self.who) > 0

    def ask(self, play: Play) -> Prompt:
        rides = (each for each in elevator.options(play, self.who) if not each.why_not)
        stay = Option("stay", "Stay here", keys=("return",))
        text = f"Drag your figure up to *{counted(moving.moves_left(play, self.who), 'Move')}* now, or stay."
        return Prompt(self.who, text, (*moving.move_options(play, self.who), *rides, stay))

    def forbid(self, play: Play) -> list[Option]:
        rides = (each for each in elevator.options(play, self.who) if each.why_not)
        return [*moving.forbidden_moves(play, self.who), *rides]

    def option_odds(self, play: Play, option: str, seat: int) -> Odds | None:
        here = players.space(play, self.who)
        if option == "elevator":
            return check_odds.of_elevator(play, floor_of(here), moving.moves_left(play, self.who))
        move = MoveTo.match(option)
        return (
            check_odds.of_effects(play, self.who, room_effects.on_stopping(play, self.who, move.space))
            if move
            else None
        )

    def choose(self, play: Play, option: str) -> Steps:
        if option == "stay":
            moving.end_move(play)
            return ()
        if option == "elevator":
            return [*elevator.call(play, self.who), self]
        return [*moving.walk(play, self.who, MoveTo.parse(option).space), self]
