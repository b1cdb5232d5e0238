"""Co-operative: four switches in a hidden order, and an hour that keeps starting again."""

from collections.abc import Iterable, Iterator
from typing import ClassVar

from dreadtable.gamekit import stock
from dreadtable.games.coma_ward import belongings, envelope, harm, hospital, players
from dreadtable.games.coma_ward.causes import Cause
from dreadtable.games.coma_ward.envelope import Mechanism, end, number, placed, trial
from dreadtable.protocol.prompts import Option
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Steps
from dreadtable.table.words import in_lines, literal

SWITCHES = tuple(f"switch-{n}" for n in range(1, 5))


def order(play: Play) -> list[str]:
    """The hidden cards, first to last, each naming a switch."""
    return [
        card.component.removeprefix(envelope.design(play, "")).replace("step", "switch")
        for card in play.inside("sealed")
    ]


def switches(play: Play) -> dict[str, tuple[str, str]]:
    return {name: pair for name in SWITCHES for pair in placed(play, name).items()}


def thrown(play: Play) -> int:
    return sum(not play.pieces[piece].up for piece, _ in switches(play).values())


def last_round(play: Play) -> int:
    """Of this loop."""
    return -(-max(1, play.number("round")) // number(play, "length")) * number(play, "length")


def _reset(play: Play) -> None:
    for piece, _ in switches(play).values():
        play.flip(piece, True)


class Loop(Mechanism, key="loop"):
    numbers = ("rounds", "length", "effort")
    endings = ("broken", "forever")
    parts: ClassVar = dict.fromkeys(SWITCHES, "token") | {f"step-{n}": "evidence" for n in range(1, 5)}
    checks: ClassVar = {"throw": ("strength", "effort")}
    side: ClassVar = {"broken": "everyone"}
    entities = False

    def set_up(self, play: Play) -> Steps:
        for floor, name in enumerate(SWITCHES):
            envelope.place(play, name, hospital.hall(floor, play.chance.choice(("h1", "h2", "h3"))))
        steps = (play.add(envelope.design(play, name.replace("switch", "step"))) for name in SWITCHES)
        stock.shuffle_in(play, steps, "sealed")
        for who in players.living(play):
            play.note(
                "moment", f"{who} {players.space(play, who)} {players.health(play, who)} {players.terror(play, who)}"
            )
        return ()

    def options(self, play: Play, who: int) -> Iterator[Option]:
        for name, (piece, space) in switches(play).items():
            if space == players.space(play, who) and play.pieces[piece].up:
                yield trial(play, who, f"throw:{name}", "Throw the switch")

    def on_throw(self, play: Play, who: int, name: str) -> None:
        if not envelope.passes(play, who, "throw"):
            return
        piece, place = switches(play)[name][0], thrown(play)
        if order(play)[place : place + 1] == [name]:
            play.flip(piece, False)
            play.flip(play.places["sealed"][place], True)
            play.say(f"{stock.called(play, piece)} *holds*. It is number {place + 1}.", "lock")
            return
        _reset(play)
        play.note("wrong", f"{place} {name}")
        play.say(f"{stock.called(play, piece)} is *not* number {place + 1}. Every switch springs back.", "fall")
        harm.change_terror(play, 1, Cause("the shock", who))

    def round_end(self, play: Play) -> Steps:
        if play.number("round") % number(play, "length") == 0 and play.number("round") < number(play, "rounds"):
            self._again(play)
        return ()

    def _again(self, play: Play) -> None:
        _reset(play)
        for seat, space, health, terror in (line.split() for line in play.words("moment")):
            for card in players.items(play, who := int(seat)):
                belongings.discard(play, card)
            figure = players.figure(play, who)
            hospital.put(play, figure if figure in play.pieces else play.add(figure), space)
            harm.restore(play, who, int(health), int(terror))
        play.say("*The clock goes back.* You are where you were, and your hands are empty.", "death")

    def all_dead(self, play: Play) -> None:
        """The rest of that loop passes without them."""
        play.mark("round", last_round(play))
        if play.number("round") >= number(play, "rounds") or not play.words("moment"):
            self.time_up(play)
        else:
            self._again(play)
            play.mark("active", 0)
            play.abandoned = True

    def review(self, play: Play) -> None:
        if thrown(play) == len(SWITCHES):
            end(play, "broken", play.seats)

    def status(self, play: Play) -> str:
        def named(name: str) -> str:
            return literal(play.kit.components[envelope.design(play, name)].face.title)

        known = [
            name for name, card in zip(order(play), play.inside("sealed"), strict=True) if card.up and name in SWITCHES
        ]
        wrong = dict.fromkeys(line.split()[1] for line in play.words("wrong") if line.split()[0] == str(len(known)))
        return in_lines(
            f"Holding: *{thrown(play)} of 4*. The clock goes back as round *{last_round(play)}* ends.",
            f"*The order so far:* {', '.join(map(named, known)) or 'unknown'}.",
            f"*Not next:* {', '.join(map(named, wrong))}." * bool(wrong),
        )

    def sought(self, play: Play) -> Iterable[str]:
        return [space for piece, space in switches(play).values() if play.pieces[piece].up]
