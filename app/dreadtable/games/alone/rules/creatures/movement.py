"""Moving Creatures with a Reaction card (Creature Movement)."""

from collections.abc import Container, Iterator
from itertools import pairwise

from msgspec.structs import replace

from dreadtable.games.alone.pack.content import OR_SPAWN, Effect
from dreadtable.games.alone.rules import evil
from dreadtable.games.alone.rules import option_ids as ids
from dreadtable.games.alone.rules.board import labyrinth
from dreadtable.games.alone.rules.board.descriptions import creature_name, describe_for_evil
from dreadtable.games.alone.rules.board.doors import set_door
from dreadtable.games.alone.rules.board.gestures import drag_option
from dreadtable.games.alone.rules.board.hidden_map import Map, creature, map_of
from dreadtable.games.alone.rules.board.labyrinth import tell_evil
from dreadtable.games.alone.rules.creatures.appearing import arrive, odds_on_arrival
from dreadtable.games.alone.rules.creatures.noise import Noise, is_chosen_first, make_noise
from dreadtable.games.alone.rules.creatures.spawning import Spawn, spare_creatures
from dreadtable.games.alone.rules.hidden_choices import HiddenChoice
from dreadtable.protocol.odds import Odds
from dreadtable.protocol.prompts import Gesture, Option
from dreadtable.referee.bots import Facts
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Step, Steps
from dreadtable.table.maps.search import cheapest_first
from dreadtable.table.words import counted

Route = tuple[int, tuple[str, ...]]  # the movement steps that it costs, and the Sectors entered


_Cost = tuple[int, int, tuple[str, ...]]  # the movement steps, then the Revealed Sectors entered, then the path


def creature_routes(
    the_map: Map, revealed: Container[str], start: str, steps: int, past_hero: bool = False
) -> dict[str, Route]:
    """To each Sector in reach. Unblocking a Door on the way costs a movement step (Using and Blocking Doors).

    Of two routes as short, it takes the one on which the Hero sees less.
    """

    def onward(cost: _Cost, at: str) -> Iterator[tuple[_Cost, str]]:
        if at == the_map.hero and at != start and not past_hero:
            return
        spent, seen, path = cost
        for way, to in the_map.links[at].items():
            if (total := spent + (2 if the_map.is_blocked(at, way) else 1)) <= steps:
                yield (total, seen + 1 if to in revealed else seen, (*path, to)), to

    first: _Cost = (0, 0, ())
    return {to: (spent, path) for to, (spent, _, path) in cheapest_first([(first, start)], onward) if to != start}


def _all_routes(play: Play, start: str, steps: int) -> dict[str, Route]:
    """They go round the Hero's Sector if the steps allow, and otherwise through it."""
    the_map, revealed = map_of(play), labyrinth.revealed(play)
    routes = creature_routes(the_map, revealed, start, steps)
    if the_map.hero in routes:
        for to, route in creature_routes(the_map, revealed, start, steps, past_hero=True).items():
            routes.setdefault(to, route)
    return routes


class MoveCreature(HiddenChoice, frozen=True, tag="alone.prowl"):
    """Evil moves a Creature up to the number of Sectors on the card (Creature Movement)."""

    effect: Effect
    moved: tuple[str, ...] = ()
    piece: str = ""  # the one on the move
    spent: int = 0
    stepped: bool = False
    keeps_going: bool = False  # reaching the Hero does not end the move
    noise_from: str = ""  # chosen before the last of its steps

    @property
    def _left(self) -> int:
        return self.effect.amount - self.spent

    def _movers(self, play: Play) -> dict[str, str]:
        return {
            piece: sector
            for piece, sector in map_of(play).things["creature"].items()
            if piece not in self.moved and self.piece in ("", piece)
            if self.effect.what in ("", OR_SPAWN, creature(play, piece).id)
        }

    def task(self, play: Play) -> str:
        steps, by_steps = counted(self._left, "step"), ", at once or in stages" if self._left > 1 else ""
        return f"it may go *{steps}* more." if self.piece else f"*drag a Creature* up to {steps}{by_steps}."

    def options(self, play: Play) -> list[Option]:
        the_map, found, has_steps_to_spare = map_of(play), [], False
        for piece, start in self._movers(play).items():
            for to, (cost, path) in _all_routes(play, start, self._left).items():
                has_steps_to_spare |= to == the_map.hero and cost < self._left
                note = counted(cost, "step") if self.piece else ""
                found.append(drag_option(play, ids.Go(piece, to).id, piece, path, note))
            for way in (way for way in the_map.links[start] if the_map.is_blocked(start, way)):
                door = Gesture(the_map.doors[start, way].id)
                found.append(Option(ids.CreatureUnblocks(piece, way).id, "Unblock the Door", door))
        may_decline = bool(found or self.piece)
        if has_steps_to_spare and not self.keeps_going:
            about = "Press this first, and a Creature that reaches the Hero may use its other steps to leave."
            found.append(Option(ids.KEEP_GOING, "Hit and run", toggle=True, about=about))
        if self.effect.what == OR_SPAWN and not self.piece and spare_creatures(play):
            found.append(Option("spawn", "Spawn instead"))
        if may_decline:
            found.append(Option("done", "Stop there" if self.piece else "Move nothing", keys=("return",)))
        return found

    def forbid(self, play: Play) -> list[Option]:
        the_map, found = map_of(play), []
        for piece, start in self._movers(play).items():
            in_reach = _all_routes(play, start, self._left)
            for to, (cost, path) in _all_routes(play, start, len(the_map.tiles)).items():
                if to not in in_reach:
                    option = drag_option(play, ids.Go(piece, to).id, piece, path)
                    found.append(
                        replace(option, why_not=f"That takes {cost} steps, not {self._left}.", rule="evil.move")
                    )
        return found

    def option_odds(self, play: Play, option: str, seat: int) -> Odds | None:
        go = ids.Go.match(option)
        return odds_on_arrival(play, go.creature, go.sector) if go and seat in evil.seats(play) else None

    def facts(self, play: Play) -> Facts:
        return {"plot": "prowl", "amount": self._left}

    def best(self, play: Play, options: list[Option]) -> Option:
        """Whatever brings a Creature nearest the Hero. If nothing brings one nearer, it Spawns or else declines."""
        the_map, nearness = map_of(play), {}
        for option in options:
            if go := ids.Go.match(option.id):
                start, to, delay = the_map.things["creature"][go.creature], go.sector, 0.0
            elif unblock := ids.CreatureUnblocks.match(option.id):
                start = the_map.things["creature"][unblock.creature]
                to, delay = the_map.links[start][unblock.way], 1.5
            else:
                continue
            if the_map.away(to) < the_map.away(start):
                nearness[option] = the_map.away(to) + delay
        return min(
            nearness,
            key=nearness.__getitem__,
            default=next((each for each in options if each.id == "spawn"), options[-1]),
        )

    def _finish(self, play: Play) -> list[Step]:
        """A Creature makes one Noise for a card, from where it stops (our ruling on How to Interpret Noise)."""
        sector, moved = map_of(play).things["creature"].get(self.piece, ""), (*self.moved, self.piece)
        steps = make_noise(play, sector, self.effect, self.cause, self.noise_from) if self.stepped and sector else []
        if self.piece and len(moved) < self.effect.creatures:
            steps.append(MoveCreature(self.cause, self.effect, moved))
        return steps

    def carry_out(self, play: Play, option: str) -> Steps:
        if option == "done":
            return self._finish(play)
        if option == "spawn":
            return [Spawn(self.cause, Effect("spawn"))]
        if option == ids.KEEP_GOING:
            return [replace(self, keeps_going=True)]
        the_map = map_of(play)
        if unblock := ids.CreatureUnblocks.match(option):
            set_door(play, the_map.things["creature"][unblock.creature], unblock.way, True)
            return replace(self, piece=unblock.creature, spent=self.spent + 1).follow(play, ())
        go = ids.Go.parse(option)
        start = the_map.things["creature"][go.creature]
        route = _all_routes(play, start, self._left).get(go.sector)
        cost, path = route or _all_routes(play, start, len(the_map.tiles))[go.sector]  # too far, but done anyway
        move = replace(self, piece=go.creature)
        if cost >= self._left and is_chosen_first(play, (start, *path), self.effect, self.cause):
            return [NoiseBeforeMoving(self.cause, go.sector, move=move, path=path)]
        return move.follow(play, path)

    def follow(self, play: Play, path: tuple[str, ...]) -> Steps:
        """Moves `piece`. A path through the Hero's Sector pauses there, for any Fright."""
        the_map, steps, spent = map_of(play), list[Step](), self.spent
        at, ahead = the_map.things["creature"][self.piece], list(path)
        while ahead:
            to = ahead.pop(0)
            way = next(way for way, each in the_map.links[at].items() if each == to)
            if the_map.is_blocked(at, way):
                set_door(play, at, way, True)
                spent += 1
            steps += arrive(play, self.piece, to, way)
            at, spent = to, spent + 1
            if at == the_map.hero:
                break
        tell_evil(play, f"{creature_name(play, self.piece)} is now at: {describe_for_evil(play, at)}.")
        after = replace(self, spent=spent, stepped=self.stepped or bool(path))
        if ahead:
            return [*steps, MovePastHero(after, tuple(ahead))]
        if after._left <= 0 or (path and at == the_map.hero and not self.keeps_going):
            return [*steps, *after._finish(play)]
        return [*steps, after]


class NoiseBeforeMoving(Noise, frozen=True, kw_only=True, tag="alone.noise-before-moving"):
    """Evil decides between routes of the same distance, and then the Creature moves (How to Interpret Noise)."""

    move: MoveCreature
    path: tuple[str, ...]

    def map_when_heard(self, play: Play) -> Map:
        the_map = map_of(play)
        start = the_map.things["creature"].get(self.move.piece)
        return the_map.after_passing((start, *self.path)) if start else the_map

    def carry_out(self, play: Play, option: str) -> Steps:
        return replace(self.move, noise_from=ids.NoiseFrom.parse(option).bearing).follow(play, self.path)


class MovePastHero(Step, frozen=True, tag="alone.prowl-on"):
    """Nothing stops a Creature in the Hero's Sector, so it goes on along its path (Creature Movement)."""

    move: MoveCreature
    path: tuple[str, ...]

    def applies(self, play: Play) -> bool:
        the_map = map_of(play)
        sectors = (the_map.things["creature"].get(self.move.piece, ""), *self.path)
        return all(to in the_map.links.get(at, {}).values() for at, to in pairwise(sectors))

    def run(self, play: Play) -> Steps:
        return self.move.follow(play, self.path)
