"""What each place on the Map is worth to Evil. The unit is a point of damage to the Hero."""

from functools import cached_property

from dreadtable.games.alone import creatures, hero, labyrinth, missions, odds
from dreadtable.games.alone.chart import FAR, chart, creature
from dreadtable.games.alone.pack.content import Effect
from dreadtable.referee.play import Play

CHASE, FADING = 0.55, 0.72  # the share of an attack that a Creature a step away is worth, and what each step leaves
SHUNNED = 0.75  # for each Creature that already waits there: the Hero can look, and go another way
ASTRAY = 0.86  # that the Hero keeps to the shortest way, for each step


class Hunt:
    """With `foresight`, it reckons on where the Hero must go. Without, only on where the Hero is."""

    def __init__(self, play: Play, foresight: bool, closing: bool) -> None:
        self.play, self.foresight, self.closing = play, foresight, closing
        self.plan, self.known = chart(play), labyrinth.revealed(play)
        self.out = self.plan.things["creature"]
        self._worth: dict[tuple[str, str, bool], float] = {}

    @cached_property
    def goal(self) -> str:
        """The Room that the Hero is likeliest to be making for."""
        play, plan, rooms = self.play, self.plan, list[tuple[int, str]]()
        cards = list(missions.open_ones(play))
        for card in [card for card in cards if missions.is_final(play, card)] or cards:
            tasks = missions.tasks_left(play, card)
            for task in tasks[:1] if missions.dealt(play)[card].ordered else tasks:
                if room := plan.find(task.room):
                    rooms.append((plan.away(room) + 6 * len(tasks), room))
        return min(rooms)[1] if rooms else ""

    @cached_property
    def path(self) -> dict[str, float]:
        """The chance that the Hero will enter each Sector ahead."""
        if not (self.foresight and self.goal):
            return {}
        back, found, front = self.plan.steps(self.goal), dict[str, float](), {self.plan.hero: 1.0}
        while front and back.get(self.plan.hero):
            ahead: dict[str, float] = {}
            for at, chance in front.items():
                ways = [to for to in self.plan.links[at].values() if back[to] < back[at]]
                for to in ways:
                    ahead[to] = ahead.get(to, 0) + chance * ASTRAY / len(ways)
            found, front = found | ahead, ahead
        sure = 0.8 if missions.is_unlocked(self.play) else 0.5
        return found | {self.goal: max(sure, found.get(self.goal, 0)) * 1.4}  # There, the Hero has to stand still.

    def detour(self, sector: str) -> int:
        """The steps that the Hero would lose by being there."""
        back = self.plan.steps(self.goal) if self.goal else {}
        return back.get(sector, 0) - back.get(self.plan.hero, 0)

    def bite(self, piece: str, sector: str) -> float:
        pool = odds.empty_tray(self.play, self.plan.here("danger", sector))
        return hero.stats(self.play, piece).dice[self.plan.is_lit(sector)] * pool.hitting / pool.faces

    def worth(self, piece: str, sector: str) -> float:
        """Of a Creature's standing there."""
        key = (self.play.pieces[piece].component, sector, self.out.get(piece) == sector)
        if key not in self._worth:
            self._worth[key] = self._weigh(piece, sector)
        return self._worth[key] * (1 if self.play.pieces[piece].up else 0.85)

    def _weigh(self, piece: str, sector: str) -> float:
        plan, stats = self.plan, hero.stats(self.play, piece)
        if sector == plan.hero:  # It attacks, and again as the Hero leaves.
            return self.bite(piece, sector) * (1 if self.closing else 0.7) + 0.5 + CHASE * stats.dice[0] / 2
        meeting = 0.4 + stats.dice[0] / 2 + stats.fright * (sector not in self.known) * 0.8
        meeting += 0.15 * sum(creature(self.play, piece).life)
        chase = CHASE * FADING ** (plan.steps(blocks=True).get(sector, plan.away(sector) + 1) - 1)
        ambush = self.path.get(sector, 0) * SHUNNED ** sum(at == sector for p, at in self.out.items() if p != piece)
        return meeting * max(0.75 * chase, 0.8 * ambush + 0.2 * chase)

    def gain(self, piece: str, to: str, last: str) -> float:
        """From bringing it there, by way of `last`. A Creature that springs from hiding Frightens."""
        fright = hero.stats(self.play, piece).fright * (to == self.plan.hero and last not in self.known)
        return self.worth(piece, to) + fright - self.worth(piece, self.out[piece])

    def moves(self, piece: str, steps: int) -> dict[str, float]:
        start = self.out[piece]
        paths = creatures.routes(self.plan, start, steps)
        return {to: self.gain(piece, to, (start, *path)[-2]) for to, (_, path) in paths.items()}

    def opening(self, piece: str, way: str) -> float:
        """From Unblocking a Door, and going no further."""
        return 0.5 * self.gain(piece, self.plan.links[self.out[piece]][way], self.out[piece])

    def prowl(self, effect: Effect) -> float:
        gains = []
        for piece, at in self.out.items():
            if effect.what in ("", creature(self.play, piece).id):
                doors = (self.opening(piece, way) for way in self.plan.links[at] if self.plan.is_blocked(at, way))
                gains.append(max([0, *self.moves(piece, effect.amount).values(), *doors]))
        return sum(sorted(gains)[-effect.creatures :])

    def lairs(self, piece: str, closer: int) -> dict[str, float]:
        """Where a spare Creature could spawn. It is worth something anywhere, for the Rounds to come."""
        least = max(1, hero.stats(self.play, piece).distance - closer)
        shunned = self.known if self.play.option("spawning") == "unrevealed" else {}
        spare = 1.2 / (1 + len(self.out))
        sectors = (s for s in self.plan.tiles if least <= self.plan.away(s) < FAR and s not in shunned)
        return {sector: spare + self.worth(piece, sector) for sector in sectors}

    def trap(self, sector: str) -> float:
        """The chance that the Hero will be there soon."""
        if sector == self.plan.hero:
            return 1.4 if sector == self.goal else 0.7
        return max(self.path.get(sector, 0), 0.45 * FADING ** self.plan.away(sector))
