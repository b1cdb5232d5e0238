"""Pushing a figure away."""

from dreadtable.games.lobotomy_2.rules import characters, monsters
from dreadtable.games.lobotomy_2.rules.cards.causes import Cause, origin
from dreadtable.games.lobotomy_2.rules.cards.triggers import happens
from dreadtable.games.lobotomy_2.rules.monster_phase.monster_movement import move_along
from dreadtable.protocol.prompts import Gesture, Option, Prompt
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Decision, Ref, Steps
from dreadtable.table.maps.site import site, space_of, space_title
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
        plan, away = site(play), site(play).walks(origin(play, self.cause))
        fronts: dict[str, tuple[str, ...]] = {space_of(play, self.name): ()}
        for _ in range(self.amount):
            onward = (
                (s, o, path) for s, path in fronts.items() for o, door in plan.ways.get(s, {}).items() if not door
            )
            fronts = {o: (*path, o) for s, o, path in onward if away.get(o, 0) > away.get(s, 0)} or fronts
        return {space: path for space, path in fronts.items() if path}

    def ask(self, play: Play) -> Prompt:
        options = [
            Option(s, f"To the {literal(space_title(play, s))}", Gesture(self.name, s, path))
            for s, path in self._paths(play).items()
        ]
        deciders = (characters.number_of(play, name) for name in (self.name, self.cause.actor))
        text = f"{bold(self.cause.source)} drives {monsters.called(play, self.name)} back. *Drag it to a lit space.*"
        return characters.asking(play, next(filter(None, deciders), characters.leader(play)), text, options)

    def choose(self, play: Play, option: str) -> Steps:
        told = f"{monsters.called(play, self.name)} is driven back to {monsters.where(play, option)}{self.cause}."
        move_along(play, self.name, self._paths(play)[option], told)
        return happens(play, "enter", self.name) if characters.number_of(play, self.name) else ()
