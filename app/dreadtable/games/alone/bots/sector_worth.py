"""What each place on the Map is worth to Evil. The unit is a point of damage to the Hero."""

from functools import cached_property

from dreadtable.games.alone.pack.content import Effect
from dreadtable.games.alone.rules import hero, missions
from dreadtable.games.alone.rules.board import labyrinth
from dreadtable.games.alone.rules.board.hidden_map import FAR, creature, map_of
from dreadtable.games.alone.rules.combat import odds
from dreadtable.games.alone.rules.creatures.movement import creature_routes
from dreadtable.referee.play import Play

CHASE, FADING = 0.55, 0.72  # the share of an attack that a Creature a step away is worth, and what each step leaves
CROWDING = 0.75  # for each Creature that already waits there: the Hero can look, and go another way
KEEPS_TO_PATH = 0.86  # that the Hero keeps to the shortest way, for each step


class SectorWorth:
    """With `foresight`, it considers where the Hero must go. Without, only on where the Hero is."""

    def __init__(self, play: Play, foresight: bool, closing: bool) -> None:
        self.play, self.foresight, self.closing = play, foresight, closing
        self.the_map, self.known = map_of(play), labyrinth.revealed(play)
        self.out = self.the_map.things["creature"]
        self._worth: dict[tuple[str, str, bool], float] = {}

    @cached_property
    def goal(self) -> str:
        """The Room that the Hero is likeliest to be making for."""
        play, the_map, rooms = self.play, self.the_map, list[tuple[int, str]]()
        cards = list(missions.open_ones(play))
        for card in [card for card in cards if missions.is_final(play, card)] or cards:
            tasks = missions.tasks_left(play, card)
            for task in tasks[:1] if missions.dealt(play)[card].ordered else tasks:
                if room := the_map.find(task.room):
                    rooms.append((the_map.away(room) + 6 * len(tasks), room))
        return min(rooms)[1] if rooms else ""

    @cached_property
    def path(self) -> dict[str, float]:
        """The chance that the Hero will enter each Sector ahead."""
        if not (self.foresight and self.goal):
            return {}
        back, found, front = self.the_map.steps(self.goal), dict[str, float](), {self.the_map.hero: 1.0}
        while front and back.get(self.the_map.hero):
            ahead: dict[str, float] = {}
            for at, chance in front.items():
                ways = [to for to in self.the_map.links[at].values() if back[to] < back[at]]
                for to in ways:
                    ahead[to] = ahead.get(to, 0) + chance * KEEPS_TO_PATH / len(ways)
            found, front = found | ahead, ahead
        sure = 0.8 if missions.is_unlocked(self.play) else 0.5
        return found | {self.goal: max(sure, found.get(self.goal, 0)) * 1.4}  # There, the Hero has to stand still.

    def detour(self, sector: str) -> int:
        """The steps that the Hero would lose by being there."""
        back = self.the_map.steps(self.goal) if self.goal else {}
        return back.get(sector, 0) - back.get(self.the_map.hero, 0)

    def expected_damage(self, piece: str, sector: str) -> float:
        pool = odds.empty_tray(self.play, self.the_map.here("danger", sector))
        return hero.stats(self.play, piece).attack_dice(self.the_map.is_lit(sector)) * pool.hitting / pool.faces

    def worth(self, piece: str, sector: str) -> float:
        """Of a Creature's standing there."""
        key = (self.play.pieces[piece].component, sector, self.out.get(piece) == sector)
        if key not in self._worth:
            self._worth[key] = self._weigh(piece, sector)
        return self._worth[key] * (1 if self.play.pieces[piece].up else 0.85)

    def _weigh(self, piece: str, sector: str) -> float:
        the_map, stats = self.the_map, hero.stats(self.play, piece)
        if sector == the_map.hero:  # It attacks, and again as the Hero leaves.
            return self.expected_damage(piece, sector) * (1 if self.closing else 0.7) + 0.5 + CHASE * stats.dice[0] / 2
        meeting = 0.4 + stats.dice[0] / 2 + (0 if sector in self.known else stats.fright * 0.8)
        meeting += 0.15 * sum(creature(self.play, piece).life)
        chase = CHASE * FADING ** (the_map.steps(blocks=True).get(sector, the_map.away(sector) + 1) - 1)
        ambush = self.path.get(sector, 0) * CROWDING ** sum(at == sector for p, at in self.out.items() if p != piece)
        return meeting * max(0.75 * chase, 0.8 * ambush + 0.2 * chase)

    def gain(self, piece: str, to: str, last: str) -> float:
        """From bringing it there, by way of `last`. A Creature that springs from hiding Frightens."""
        fright = hero.stats(self.play, piece).fright if to == self.the_map.hero and last not in self.known else 0
        return self.worth(piece, to) + fright - self.worth(piece, self.out[piece])

    def moves(self, piece: str, steps: int) -> dict[str, float]:
        start = self.out[piece]
        paths = creature_routes(self.the_map, self.known, start, steps)
        return {to: self.gain(piece, to, (start, *path)[-2]) for to, (_, path) in paths.items()}

    def opening(self, piece: str, way: str) -> float:
        """From Unblocking a Door, and going no further."""
        return 0.5 * self.gain(piece, self.the_map.links[self.out[piece]][way], self.out[piece])

    def prowl(self, effect: Effect) -> float:
        gains = []
        for piece, at in self.out.items():
            if effect.what in ("", creature(self.play, piece).id):
                doors = (self.opening(piece, way) for way in self.the_map.links[at] if self.the_map.is_blocked(at, way))
                gains.append(max([0, *self.moves(piece, effect.amount).values(), *doors]))
        return sum(sorted(gains)[-effect.creatures :])

    def spawn_worths(self, piece: str, closer: int) -> dict[str, float]:
        """Where a spare Creature could spawn. It is worth something anywhere, for the Rounds to come."""
        least = max(1, hero.stats(self.play, piece).distance - closer)
        shunned = self.known if self.play.option("spawning") == "unrevealed" else {}
        spare = 1.2 / (1 + len(self.out))
        sectors = (s for s in self.the_map.tiles if least <= self.the_map.away(s) < FAR and s not in shunned)
        return {sector: spare + self.worth(piece, sector) for sector in sectors}

    def trap(self, sector: str) -> float:
        """The chance that the Hero will be there soon."""
        if sector == self.the_map.hero:
            return 1.4 if sector == self.goal else 0.7
        return max(self.path.get(sector, 0), 0.45 * FADING ** self.the_map.away(sector))
