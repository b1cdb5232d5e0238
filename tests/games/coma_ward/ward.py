"""A shipped envelope, opened in a hospital where nothing else happens: Rooms and Neuroses do nothing, hands are empty.

Spaces lose their prefix: `2-h3`. Every die that a test does not ask for misses.
"""

from contextlib import contextmanager

from msgspec.structs import replace

from dreadtable import games, matches
from dreadtable.gamekit.dice import successes_in_words
from dreadtable.games.coma_ward.pack.content import FIRST_TERROR, MOST_HEALTH
from dreadtable.games.coma_ward.rules import hospital, players
from dreadtable.games.coma_ward.rules.envelopes import envelope, roles
from dreadtable.games.coma_ward.rules.option_ids import MoveTo
from tests.games.card_bench import CardBench

PACK = games.content_of("coma-ward")
START, ENTRANCE, HIT, MISS = "2-n2", "1-s3", 6, 1
PASSES = ("end", "dodge", "stay", "bare-hand", "keep")


def _numb(side):
    return replace(side, tiers=(replace(side.tiers[0], adrenaline=0, ability=(), then=()),))


QUIET = replace(
    PACK,
    rooms=tuple(replace(room, revealed=(), first_time=(), stop=(), turn_end=()) for room in PACK.rooms),
    neuroses=tuple(replace(each, front=_numb(each.front)) for each in PACK.neuroses),
)


def short(space):
    return space.removeprefix("space-")


class Ward(CardBench):
    """At the first turn, with everyone unhurt at the start. `order` has the seats in the order of play."""

    def __init__(self, number, seats=2, seed=1, terror=(), dead=()):
        self.card, self.survivors = PACK.envelopes[f"envelope-{number}"], seats - len(dead)
        super().__init__(matches.start("coma-ward", seats, self.card.id, {}, seed, "sandbox", QUIET))
        with self.by_hand():
            for who in self.play.seats:
                for card in players.items(self.play, who):
                    self.game.edit("move", piece=card, to="box")
                self._move(who, START)
                self._count(who, health=0 if who in dead else MOST_HEALTH, terror=dict(terror).get(who, FIRST_TERROR))
            for who in dead:
                self.game.edit("move", piece=players.figure(self.play, who), to="box")
        self.order = players.in_order(self.play)

    def __getitem__(self, name):
        """One of the envelope's numbers."""
        values = self.card.numbers[name]
        return values[min(len(values), self.survivors) - 1]

    @property
    def seat(self):
        return self.match.prompt.seat

    @property
    def round(self):
        return self.play.number("round")

    @property
    def outcome(self):
        outcome = self.match.outcome
        return outcome and (outcome.ending.partition("/")[2], set(outcome.winners))

    @property
    def rolled(self):
        return len(self.play.inside("dice:check"))

    @property
    def reach(self):
        """The most Moves that any walk on offer takes."""
        routes = hospital.routes(self.play, self.space(self.seat), slots=True)
        return max(len(routes[move.space]) for move in MoveTo.among(self.options))

    def first_offer(self, prefix):
        return next(iter(self.offers(prefix)), None)

    def space(self, who):
        return players.space(self.play, who)

    def at(self, who):
        return short(self.space(who))

    def health(self, who):
        return players.health(self.play, who)

    def terror(self, who):
        return players.terror(self.play, who)

    def items(self, who):
        return list(players.items(self.play, who))

    def having(self, role):
        return roles.with_role(self.play, role)

    def pieces(self, name):
        if name == "shadow":
            return list(hospital.lying(self.play, "enemy"))
        return list(envelope.placed(self.play, name))

    def where(self, name):
        return [short(hospital.space_of(self.play, piece)) for piece in self.pieces(name)]

    def rooms(self, floor):
        return [short(room) for room in hospital.rooms(self.play) if short(room)[0] == floor]

    def glowing(self):
        sought = self.match.rules.commentary(self.play).sought
        return {short(hospital.space_of(self.play, piece)) for piece in sought}

    def log(self):
        return "\n".join(line.text for line in self.match.log(0, 1000))

    def shows(self, seat, piece):
        return any(each["id"] == piece and each["component"] for each in self.game.view(seat)["pieces"])

    def secret(self, who):
        """What they read behind the curtain on their next turn."""
        self.wait(who).game.answer("look")
        page = self.match.prompt.reading[1]
        assert self.match.prompt.secrecy == "private"
        self.read()
        return page

    @contextmanager
    def by_hand(self):
        """The turn begins again afterwards."""
        self.game.set_mode("sandbox")
        yield
        self.match.dice[:] = [MISS] * 200
        self.game.set_mode("enforce", restart=True)
        self.read()

    def _move(self, piece, space):
        piece = players.figure(self.play, piece) if isinstance(piece, int) else piece
        self.game.edit("move", piece=piece, to=hospital.surface(self.play, f"space-{space}"))

    def _count(self, who, **tracks):
        for track, value in tracks.items():
            self.game.edit("count", piece=players.slider(self.play, who, track), value=value)

    def put(self, space, *pieces):
        """Seats, or pieces."""
        with self.by_hand():
            for piece in pieces:
                self._move(piece, space)
        return self

    def set(self, who, **tracks):
        with self.by_hand():
            self._count(who, **tracks)
        return self

    def give(self, who, *cards):
        with self.by_hand():
            for card in cards:
                self.game.edit("move", piece=card, to=f"items:{who}")
                self.game.edit("flip", piece=card, up=True)
        return self

    def remove(self, *pieces):
        with self.by_hand():
            for piece in pieces:
                self.game.edit("move", piece=piece, to="box")
        return self

    def supply(self, name, space):
        with self.by_hand():
            self.game.edit("draw", place=f"supply:{name}", to=hospital.surface(self.play, f"space-{space}"))
        return self

    def take(self, name, space):
        """One more of the envelope's pieces."""
        with self.by_hand():
            before = set(self.play.pieces)
            self.game.edit("take", component=f"{self.card.id}-{name}")
            self._move(*set(self.play.pieces) - before, space)
        return self

    def read(self):
        while self.kind in ("look", "read", "entity"):
            self.game.answer("round" if self.kind == "entity" else "go-on")
        return self

    def do(self, prefix, hits=0):
        assert self.first_offer(prefix), f"{prefix} is not among {[each.id for each in self.match.prompt.options]}"
        self.match.dice[:] = [HIT] * hits + [MISS] * 200
        self.game.answer(self.first_offer(prefix))
        return self.read()

    def until(self, done):
        """Everyone passes meanwhile."""
        while self.kind and not done():
            self.do(next(filter(self.first_offer, PASSES), ""))
        return self

    def wait(self, who):
        return self.until(lambda: (self.kind, self.seat) == ("turn", who))

    def end_round(self, number=0):
        last = number or self.round
        return self.until(lambda: self.round > last)

    def act(self, who, prefix, at="", hits=0):
        """A main action, on their next turn."""
        self.wait(who)
        if at:
            self.put(at, who)
        return self.do(prefix, hits)

    def check(self, who, prefix, stat, needed, passing=True, at=""):
        """Just enough successes, or one too few."""
        outcome, scored = ("passed", needed) if passing else ("failed", needed - 1)
        told = f"{self.play.name(who)} has *{outcome}* a {stat} Check: {successes_in_words(scored)}, needing {needed}."
        before = self.wait(who).log().count(told)
        self.act(who, prefix, at, needed if passing else needed - 1)
        assert self.log().count(told) == before + 1
        return self

    def attacked(self, hits=0):
        """Everyone passes until an Enemy has rolled against someone."""
        while self.kind != "respond":
            self.do(next(filter(self.first_offer, ("end", "hunt"))), hits)
        return self

    def ends_with_round(self, number):
        """The outcome, which must not come a round sooner."""
        assert not self.end_round(number - 1).outcome and self.round == number
        return self.end_round().outcome
