"""Pushing a figure away."""

from dreadtable.gamekit.ties import tied_for_most
from dreadtable.games.lobotomy_2.rules import characters, monsters
from dreadtable.games.lobotomy_2.rules.cards.causes import Cause, origin
from dreadtable.games.lobotomy_2.rules.cards.triggers import happens
from dreadtable.games.lobotomy_2.rules.monster_phase.monster_movement import move_along
from dreadtable.protocol.prompts import Gesture, Option, Prompt
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Decision, Ref, Steps
from dreadtable.table.maps import search
from dreadtable.table.maps.board_map import map_of, space_of, space_title
from dreadtable.table.words import bold, literal


class Push(Decision, frozen=True, tag="lobotomy.shove"):
    """A figure is pushed away from a space as far as it can go, through gaps and open doors (our cards)."""

    automatic = True
    name: Ref
    amount: int
    cause: Cause

    def applies(self, play: Play) -> bool:
        return monsters.is_present(play, self.name)

    def _paths(self, play: Play) -> dict[str, tuple[str, ...]]:
        plan, away = map_of(play), map_of(play).walks(origin(play, self.cause))

        def farther(space: str) -> list[str]:
            open_ways = (other for other, door in plan.ways.get(space, {}).items() if not door)
            return [other for other in open_ways if away.get(other, 0) > away.get(space, 0)]

        routes = search.routes(space_of(play, self.name), farther, self.amount)
        ends = tied_for_most(routes, lambda space: len(routes[space]))
        return {space: routes[space] for space in ends if routes[space]}

    def ask(self, play: Play) -> Prompt:
        options = [
            Option(s, f"To the {literal(space_title(play, s))}", Gesture(self.name, s, path))
            for s, path in self._paths(play).items()
        ]
        text = f"{bold(self.cause.source)} drives {monsters.called(play, self.name)} back. *Drag it to a lit space.*"
        pusher = 0 if self.cause.hazard else characters.number_of(play, self.cause.actor)
        if who := characters.number_of(play, self.name) or pusher:
            return characters.asking(play, who, text, options)
        return characters.asking_all(play, text, options)

    def choose(self, play: Play, option: str) -> Steps:
        told = f"{monsters.called(play, self.name)} is driven back to {monsters.where(play, option)}{self.cause}."
        move_along(play, self.name, self._paths(play)[option], told)
        return happens(play, "enter", self.name) if characters.number_of(play, self.name) else ()
