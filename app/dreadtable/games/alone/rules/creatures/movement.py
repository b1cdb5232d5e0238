"""Moving Creatures with a Reaction card (Creature Movement)."""

from collections.abc import Iterator

from msgspec.structs import replace

from dreadtable.games.alone.pack.content import OR_SPAWN, Effect
from dreadtable.games.alone.rules import evil
from dreadtable.games.alone.rules import option_ids as ids
from dreadtable.games.alone.rules.board.descriptions import creature_name, describe_for_evil
from dreadtable.games.alone.rules.board.doors import set_door
from dreadtable.games.alone.rules.board.gestures import drag_option
from dreadtable.games.alone.rules.board.hidden_map import Map, creature, map_of
from dreadtable.games.alone.rules.board.labyrinth import tell_evil
from dreadtable.games.alone.rules.creatures.appearing import arrive, odds_on_arrival
from dreadtable.games.alone.rules.creatures.noise import make_noise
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


def creature_routes(the_map: Map, start: str, steps: int) -> dict[str, Route]:
    """To each Sector in reach. Unblocking a Door on the way costs a movement step (Using and Blocking Doors)."""

    def onward(route: Route, at: str) -> Iterator[tuple[Route, str]]:
        if at == the_map.hero and at != start:
            return
        for way, to in the_map.links[at].items():
            cost = route[0] + (2 if the_map.is_blocked(at, way) else 1)
            if cost <= steps:
                yield (cost, (*route[1], to)), to

    first: Route = (0, ())
    return {sector: route for sector, route in cheapest_first([(first, start)], onward) if sector != start}


class MoveCreature(HiddenChoice, frozen=True, tag="alone.prowl"):
    """Evil moves a Creature up to the number of Sectors on the card (Creature Movement)."""

    effect: Effect
    moved: tuple[str, ...] = ()
    piece: str = ""  # the one on the move
    spent: int = 0
    stepped: bool = False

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
        steps = counted(self._left, "step")
        return f"it may go *{steps}* more." if self.piece else f"*drag a Creature* up to {steps}."

    def options(self, play: Play) -> list[Option]:
        the_map, found = map_of(play), []
        for piece, start in self._movers(play).items():
            for to, (cost, path) in creature_routes(the_map, start, self._left).items():
                note = counted(cost, "step") if self.piece else ""
                found.append(drag_option(play, ids.Go(piece, to).id, piece, path, note))
            for way in (way for way in the_map.links[start] if the_map.is_blocked(start, way)):
                door = Gesture(the_map.doors[start, way].id)
                found.append(Option(ids.CreatureUnblocks(piece, way).id, "Unblock the Door", door))
        may_decline = bool(found or self.piece)
        if self.effect.what == OR_SPAWN and not self.piece and spare_creatures(play):
            found.append(Option("spawn", "Spawn instead"))
        if may_decline:
            found.append(Option("done", "Stop there" if self.piece else "Move nothing", keys=("return",)))
        return found

    def forbid(self, play: Play) -> list[Option]:
        the_map, found = map_of(play), []
        for piece, start in self._movers(play).items():
            for to, (cost, path) in creature_routes(the_map, start, len(the_map.tiles)).items():
                if cost > self._left:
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
        """Whatever brings a Creature nearest the Hero, if anything brings one nearer."""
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
        return min(nearness, key=nearness.__getitem__, default=options[-1])

    def _finish(self, play: Play) -> list[Step]:
        """A Creature makes one Noise for a card, from where it stops (our ruling on How to Interpret Noise)."""
        sector, moved = map_of(play).things["creature"].get(self.piece, ""), (*self.moved, self.piece)
        steps = make_noise(play, sector, self.effect, self.cause) if self.stepped and sector else []
        if self.piece and len(moved) < self.effect.creatures:
            steps.append(MoveCreature(self.cause, self.effect, moved))
        return steps

    def carry_out(self, play: Play, option: str) -> Steps:
        if option == "done":
            return self._finish(play)
        if option == "spawn":
            return [Spawn(self.cause, Effect("spawn"))]
        the_map = map_of(play)
        if unblock := ids.CreatureUnblocks.match(option):
            set_door(play, the_map.things["creature"][unblock.creature], unblock.way, True)
            return self._follow(play, unblock.creature, (1, ()))
        go = ids.Go.parse(option)
        routes = creature_routes(the_map, the_map.things["creature"][go.creature], len(the_map.tiles))
        return self._follow(play, go.creature, routes[go.sector])

    def _follow(self, play: Play, piece: str, route: Route) -> Steps:
        the_map, steps, (cost, path) = map_of(play), list[Step](), route
        at = the_map.things["creature"][piece]
        for sector in path:
            way = next(way for way, each in the_map.links[at].items() if each == sector)
            if the_map.is_blocked(at, way):
                set_door(play, at, way, True)
            steps += arrive(play, piece, sector, way)
            at = sector
        tell_evil(play, f"{creature_name(play, piece)} is now at: {describe_for_evil(play, at)}.")
        after = replace(self, piece=piece, spent=self.spent + cost, stepped=self.stepped or bool(path))
        if after._left <= 0 or (path and at == the_map.hero):
            return [*steps, *after._finish(play)]
        return [*steps, after]
