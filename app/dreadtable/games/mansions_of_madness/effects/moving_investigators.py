"""Card effects that move or place an investigator."""

from itertools import pairwise

from msgspec.structs import replace

from dreadtable.gamekit.effects import TargetedVerb
from dreadtable.games.mansions_of_madness.pack.content import KEEPER
from dreadtable.games.mansions_of_madness.pack.vocabulary import Effect
from dreadtable.games.mansions_of_madness.rules import marks
from dreadtable.games.mansions_of_madness.rules.card_effects import as_facts, asking
from dreadtable.games.mansions_of_madness.rules.effect_subjects import Cause, spaces_at
from dreadtable.games.mansions_of_madness.rules.investigator_turn import movement
from dreadtable.games.mansions_of_madness.rules.investigator_turn.movement import MoveOneSpace
from dreadtable.games.mansions_of_madness.rules.option_ids import MoveTo
from dreadtable.games.mansions_of_madness.rules.pieces import investigators, rooms
from dreadtable.protocol.odds import Odds
from dreadtable.protocol.prompts import Option, Prompt
from dreadtable.referee.bots import Facts
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Decision, Steps
from dreadtable.table.maps.board_map import put
from dreadtable.table.maps.house import house
from dreadtable.table.words import literal


def expose(play: Play, effect: Effect, cause: Cause) -> Steps:
    """No Longer Hiding: the figure moves off the hiding space marker, into its space (Combat Keywords)."""
    put(play, investigators.figure(play, cause.you), investigators.space(play, cause.you))
    play.say(f"{investigators.called(play, cause.you)} is no longer hiding{cause}.", "step")
    return ()


def move(play: Play, effect: Effect, cause: Cause) -> Steps:
    return [MoveByCard(effect, replace(cause, chooser=KEEPER if effect.do == "move" else cause.you))]


class MoveByCard(Decision, frozen=True, tag="mansions.shift"):
    """A card moves an investigator up to so many spaces. It needs no evade test, but may cause horror tests (Evade
    Tests).

    After a shorter move it is asked again for the spaces that are left, so that any route can be chosen.
    """

    effect: Effect
    cause: Cause
    begun: bool = False

    def applies(self, play: Play) -> bool:
        return self.cause.you in investigators.present(play)

    def _routes(self, play: Play) -> dict[str, tuple[str, ...]]:
        return movement.routes(play, self.cause.you, self.effect.amount, self.effect.do == "move", evading=False)

    def ask(self, play: Play) -> Prompt:
        who = self.cause.you
        options = [
            movement.move_option(play, investigators.figure(play, who), path) for path in self._routes(play).values()
        ]
        if options:
            options.append(Option("stay", "Stop here" if self.begun else "No move", keys=("return",)))
        task = f"Drag {literal(investigators.title(play, who))} to a lit space."
        return asking(play, replace(self.effect, who="you", when=()), self.cause, task, options)

    def facts(self, play: Play) -> Facts:
        return as_facts(self.cause, self.effect) | {"begun": self.begun}

    def option_odds(self, play: Play, option: str, seat: int) -> Odds | None:
        move = MoveTo.match(option)
        path = self._routes(play).get(move.space, ()) if move else ()
        return movement.route_odds(play, self.cause.you, path, locks=self.effect.do == "run")

    def forbid(self, play: Play) -> list[Option]:
        name, reach = investigators.figure(play, self.cause.you), self._routes(play)
        far = (space for space in house(play).areas if space not in (*reach, investigators.space(play, self.cause.you)))
        return [
            replace(movement.move_option(play, name, (each,)), why_not="That is out of reach.", rule="move.adjacent")
            for each in far
        ]

    def choose(self, play: Play, option: str) -> Steps:
        if option == "stay":
            return ()
        who, forced = self.cause.you, self.effect.do == "move"
        to = MoveTo.parse(option).space
        path = (investigators.space(play, who), *self._routes(play).get(to, (to,)))
        if forced:
            play.say(f"The keeper moves {investigators.called(play, who)}{self.cause}.", "prowl")
        else:
            marks.SETBACKS.clear(play)
        steps = [MoveOneSpace(who, origin, to, forced) for origin, to in pairwise(path)]
        left = replace(self.effect, amount=self.effect.amount - len(steps))
        return [*steps, MoveByCard(left, self.cause, True)] if left.amount > 0 else steps


def _destinations(play: Play, effect: Effect, cause: Cause) -> list[str]:
    here = investigators.space(play, cause.you)
    spaces = (space for space in spaces_at(play, effect.at or "any", cause) if space != here)
    if cause.chooser == KEEPER:
        return [space for space in spaces if movement.may_force(play, here, space)]
    return [space for space in spaces if not movement.is_locked(play, here, space)]


def _destination_options(play: Play, effect: Effect, cause: Cause) -> list[Option]:
    figure = investigators.figure(play, cause.you)
    return [movement.move_option(play, figure, (space,)) for space in _destinations(play, effect, cause)]


def _place(play: Play, effect: Effect, cause: Cause, option: str) -> Steps:
    return movement.arrive(play, cause.you, MoveTo.parse(option).space)


def _destination_odds(play: Play, effect: Effect, cause: Cause, option: str) -> Odds | None:
    return movement.arrival_odds(play, cause.you, MoveTo.parse(option).space)


PLACE_INVESTIGATOR = TargetedVerb("Click a lit space.", _destination_options, _place, odds=_destination_odds)


def is_hiding(play: Play, effect: Effect, cause: Cause) -> bool:
    return bool(investigators.hiding_place(play, cause.you))


def can_be_moved(play: Play, effect: Effect, cause: Cause) -> bool:
    here = investigators.space(play, cause.you)
    ways = rooms.adjacent(play, here).items()
    return any(not barrier and movement.may_force(play, here, other) for other, barrier in ways)


def can_move(play: Play, effect: Effect, cause: Cause) -> bool:
    return bool(movement.routes(play, cause.you, 1)) and not is_hiding(play, effect, cause)
