"""What the monsters will do to the party this round, by where one character ends the turn."""

from collections.abc import Mapping
from functools import cached_property
from typing import NamedTuple

from dreadtable.games.lobotomy_2.bots.measures import FAR, loss, mean
from dreadtable.games.lobotomy_2.pack.vocabulary import SPAWN_COLOURS
from dreadtable.games.lobotomy_2.rules import characters, monsters, tokens
from dreadtable.games.lobotomy_2.rules.board.locations import spawn_points
from dreadtable.games.lobotomy_2.rules.cards import modifiers
from dreadtable.games.lobotomy_2.rules.cards.triggers import is_taught
from dreadtable.games.lobotomy_2.rules.rolls.dice_pools import defence_parts
from dreadtable.referee.play import Play
from dreadtable.table.draft import remembered
from dreadtable.table.maps.board_map import map_of, space_of

CAUTION = 0.7  # Others have still to act, and dice may be re-rolled.
NEWCOMER = 1.8  # the hits of whatever a spawn point brings


class Threat(NamedTuple):
    name: str
    hits: float
    reach: int  # Movement and range
    steps: Mapping[str, int]


class Outlook(NamedTuple):
    cost: float
    shares: dict[str, float]  # of that cost, by monster
    attackers: int  # on the character


@remembered
def menace(play: Play, name: str) -> tuple[float, int]:
    """A monster's hits in a round, and how far off it can strike."""
    form = monsters.form(play, name)
    attacks = form.attacks or monsters.kind_of(play, name).deck
    hits = [mean(play, [each.attack], "attack") for each in attacks]
    usual = max(hits, default=0) if form.picks in ("first", "reach") else sum(hits) / max(1, len(hits))
    moves = max(0, form.movement - tokens.count(play, name, "frost"))
    return usual, moves + min(2, max((each.range[1] for each in attacks), default=0))


@remembered
def threats(play: Play) -> list[Threat]:
    awake = (name for name in monsters.on_map(play) if not tokens.count(play, name, "stun"))
    return [Threat(name, *menace(play, name), map_of(play).walks(space_of(play, name))) for name in awake]


@remembered
def _shields(play: Play, name: str) -> float:
    return mean(play, [part.bonus for part in defence_parts(play, name, "")], "defence")


@remembered
def cost_of_attacks(play: Play, name: str, hits: tuple[float, ...]) -> float:
    """The cost of these attacks on a character, ganging up included. Luck goes both ways."""
    wounds = sum(max(0.3, each + gang - _shields(play, name)) for gang, each in enumerate(hits))
    return (loss(play, name, 0.5 * wounds) + loss(play, name, wounds) + loss(play, name, 1.5 * wounds)) / 3


class Danger:
    def __init__(self, play: Play, who: int) -> None:
        self.play, self.name = play, characters.figure(play, who)
        party = [(characters.figure(play, n), characters.space(play, n)) for n in characters.living(play) if n != who]
        self._health = {name: modifiers.remaining(play, name) for name in (self.name, *dict(party))}
        self._weakest = {space: name for name, space in sorted(party, key=lambda each: -self._health[each[0]])}
        self._known: dict[str, Outlook] = {}

    @cached_property
    def _rivals(self) -> list[tuple[Threat, int, str]]:
        """Each threat, with how far it is from the nearest of the others, and where they are."""
        return [
            (threat, *min(((threat.steps.get(space, FAR), space) for space in self._weakest), default=(FAR, "")))
            for threat in threats(self.play)
        ]

    @cached_property
    def _spawns(self) -> set[str]:
        colours = SPAWN_COLOURS if is_taught(self.play, "spawns") else ()
        return {space for colour in colours for space in spawn_points(self.play, colour)}

    def at(self, space: str) -> Outlook:
        if space not in self._known:
            self._known[space] = self._foresee(space)
        return self._known[space]

    def _foresee(self, space: str) -> Outlook:
        here = min(self.name, self._weakest.get(space, self.name), key=self._health.__getitem__)
        beset: dict[str, dict[str, float]] = {here: {"": NEWCOMER}} if space in self._spawns else {}
        for threat, steps, there in self._rivals:
            mine = threat.steps.get(space, FAR)
            if min(mine, steps) <= threat.reach:
                victim = here if mine < steps or there == space else self._weakest[there]
                beset.setdefault(victim, {})[threat.name] = threat.hits
        cost, shares = 0.0, dict[str, float]()
        for victim, attackers in beset.items():
            harm, hits = (
                CAUTION * cost_of_attacks(self.play, victim, tuple(attackers.values())),
                sum(attackers.values()),
            )
            cost += harm
            shares |= {name: harm * each / (hits or 1) for name, each in attackers.items()}
        return Outlook(cost, shares, len(beset.get(self.name, ())))
