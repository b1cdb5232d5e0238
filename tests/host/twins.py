"""Two games that differ in one secret, played alike, with all that the other clients are sent compared byte for byte.

    uv run python -m tests.host.twins SEEDS

runs each secret with that many seeds, and for longer than the tests do.
"""

import os
import sys
import tempfile
from contextlib import contextmanager
from dataclasses import dataclass, field
from random import Random
from unittest.mock import patch

import msgspec

from dreadtable import Game, matches
from dreadtable.games import content_of, rules_of
from dreadtable.table.chance import Chance
from dreadtable.table.sight import Sight
from tests.host.party import Party, least


class Leak(AssertionError):
    pass


@dataclass
class Secret:
    """The second twin differs by `shuffle`, `words`, `rig`, `scenarios` or what it does in private."""

    game: str
    rules: str
    knows: tuple = ()  # the seats that may know it
    shuffle: str = ""  # in every shuffle of things whose names hold this, the places in `swap` are exchanged
    swap: tuple | None = (0, 1)  # from the bottom. None turns the whole order round
    words: object = None  # given the pack, a passage of it that reads differently
    rig: object = None  # given the party and the twin's number, once the table is laid
    private: object = None  # given a guest who knows and the twin's number, it acts for them and says if it did
    told: object = None  # given a match, whether the rules have disclosed it by some means other than a piece or a page
    seats: int = 3
    scenarios: tuple = (None, None)
    options: dict = field(default_factory=dict)
    likes: tuple = ()  # options that the public commands prefer
    seed: int = 1
    steps: int = 30  # that the test plays
    least: int = 10  # that must pass before the rules disclose it


class Twin:
    def __init__(self, secret, number, seed):
        self.secret, self.number, self.tables = secret, number, []
        with self.shuffling():
            scenario, content = secret.scenarios[number], self._content()
            self.match = matches.start(secret.game, secret.seats, scenario, secret.options, seed, content=content)
            self._watch_actions()
            self.party = Party(self.match, range(1, secret.seats + 1))
            if secret.rig:
                secret.rig(self.party, number)
        self.outsiders = [seat for seat in range(secret.seats + 1) if seat not in secret.knows]

    def _content(self):
        content = content_of(self.secret.game)
        if not self.secret.words:
            return content
        pack, passage = msgspec.json.encode(content), msgspec.json.encode(self.secret.words(content))
        assert passage in pack
        return msgspec.json.decode(
            pack.replace(passage, b'"Quite otherwise."') if self.number else pack,
            type=rules_of(self.secret.game).schema,
        )

    def _watch_actions(self):
        commit = self.match.commit

        def watched(attempt):
            commit(attempt)
            self.tables += [*(beat.table for beat in self.match.beats), self.match.state.table]

        self.match.commit, self.tables = watched, [self.match.state.table]

    @contextmanager
    def shuffling(self):
        shuffled, secret = Chance.shuffled, self.secret

        def otherwise(chance, things):
            order = shuffled(chance, things)
            if not any(secret.shuffle in thing for thing in order if isinstance(thing, str)):
                return order
            if secret.swap is None:
                return order[::-1]
            if len(order) > max(secret.swap):
                one, other = secret.swap
                order[one], order[other] = order[other], order[one]
            return order

        with patch.object(Chance, "shuffled", otherwise if self.number and secret.shuffle else shuffled):
            yield

    def run_on(self):
        """Through countdowns, and all that those who know do in private, to the next public choice."""
        party, secret = self.party, self.secret
        for _ in range(300):
            guest = party.asked()
            knows = guest is not None and guest.view.seat in secret.knows
            if knows and secret.private and secret.private(guest, self.number):
                continue
            if party.screen.status.countdown:
                party.lapse()
            elif knows and guest.prompt.secrecy == "private":
                guest.answer(least(guest.options))
            else:
                return
        raise AssertionError(f"Those who know never finish at {party.kind}.")

    def sent(self):
        guests = [self.party.screen, self.party.watcher, *map(self.party.devices.get, self.outsiders[1:])]
        for guest in guests:
            guest.listen()
        return [guest.stream for guest in guests]

    def api_views(self):
        return [Game(self.match).view(seat or None) for seat in self.outsiders]

    def shown(self):
        """What the rules have put before the others since the last public choice, read from the tables themselves."""
        match, sight, found = self.match, Sight(self.match.kit), []
        for seat in self.outsiders:
            for table in self.tables:
                pieces = sight.pieces(table, seat)
                facts = [_in_plain_sight(match, piece) for piece in pieces]
                now = facts, [table.marks.get(mark) for mark in match.rules.revealing_marks]
                if now not in found[-1:]:
                    found.append(now)
            prompt = match.view(seat).prompt
            found.append(prompt and prompt.reading)
        return found, match.outcome


def _in_plain_sight(match, piece):
    place = piece.place if piece.place in match.kit.places else ""
    return msgspec.structs.replace(piece, id="", key=0, place=place)


def _choose(secret, offered, rng):
    liked = [each for like in secret.likes for each in offered if each.startswith(like)]
    return liked[0] if liked and rng.random() < 0.9 else rng.choice(offered)


def compare(secret, seed, steps):
    """Returns how many public choices passed with nothing to tell the twins apart, and whether they differed at all."""
    twins, rng, differed = [Twin(secret, number, seed) for number in (0, 1)], Random(seed), False
    first, second = twins
    for step in range(steps):
        for twin in twins:
            with twin.shuffling():
                twin.run_on()
        differed |= bool(secret.words) or first.match.state != second.match.state
        differed |= (
            first.match.setup != second.match.setup
            or first.party.host.state.ballot.votes != second.party.host.state.ballot.votes
        )
        if first.sent() != second.sent() or (step % 8 == 0 and first.api_views() != second.api_views()):
            if first.shown() != second.shown() or (secret.told and secret.told(first.match)):
                return step, differed
            raise Leak(f"At choice {step} of seed {seed}: {_difference(first, second)}")
        if (guest := first.party.asked()) is None:
            return step, differed
        seat, option = guest.view.seat, _choose(secret, guest.options, rng)
        for twin in twins:
            twin.tables = [twin.match.state.table]
            with twin.shuffling():
                twin.party.devices.get(seat, twin.party.screen).answer(option)
    return steps, differed


def _difference(first, second):
    sent = [b"\n".join(update for stream in twin.sent() for update in stream) for twin in (first, second)]
    one, other = sent if sent[0] != sent[1] else [msgspec.json.encode(twin.api_views()) for twin in (first, second)]
    at = next((n for n, pair in enumerate(zip(one, other, strict=False)) if pair[0] != pair[1]), len(one))
    return f"\n{one[max(0, at - 200) : at + 200]}\n{other[max(0, at - 200) : at + 200]}"


if __name__ == "__main__":
    from tests.host.secrets import SECRETS

    with tempfile.TemporaryDirectory() as home:
        os.environ["DREADTABLE_HOME"] = home
        for name, secret in SECRETS.items():
            runs = [compare(secret, seed, 200) for seed in range(int(sys.argv[1]))]
            print(f"{name}: {sum(steps for steps, _ in runs)} choices alike", flush=True)
