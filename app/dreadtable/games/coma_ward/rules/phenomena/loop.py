"""Co-operative: four switches in a hidden order, and an hour that keeps starting again."""

import math
from collections.abc import Iterable, Iterator
from typing import ClassVar

from dreadtable.gamekit import stock
from dreadtable.games.coma_ward.pack import floor_plan
from dreadtable.games.coma_ward.rules import health_and_terror, hospital, marks, players
from dreadtable.games.coma_ward.rules.card_effects import Cause
from dreadtable.games.coma_ward.rules.envelopes import added_actions, envelope
from dreadtable.games.coma_ward.rules.envelopes.added_actions import check_action
from dreadtable.games.coma_ward.rules.envelopes.envelope import number, placed
from dreadtable.games.coma_ward.rules.envelopes.epilogue import end
from dreadtable.games.coma_ward.rules.envelopes.mechanism import Mechanism
from dreadtable.games.coma_ward.rules.items import item_cards
from dreadtable.games.coma_ward.rules.option_ids import MainAction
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
    return math.ceil(max(1, marks.ROUND.get(play)) / number(play, "length")) * number(play, "length")


def _reset(play: Play) -> None:
    for piece, _ in switches(play).values():
        play.flip(piece, True)


class Loop(Mechanism):
    """Quarter Past Three: everyone wins once all four switches hold, thrown in their hidden order (our Envelope 10)."""

    numbers = ("rounds", "length", "effort")
    endings = ("broken", "forever")
    parts: ClassVar = dict.fromkeys(SWITCHES, "token") | {f"step-{n}": "evidence" for n in range(1, 5)}
    checks: ClassVar = {"throw": ("strength", "effort")}
    side: ClassVar = {"broken": "everyone"}
    entities = False

    def set_up(self, play: Play) -> Steps:
        for floor, name in enumerate(SWITCHES):
            envelope.place(play, name, floor_plan.hall(floor, play.chance.choice(("h1", "h2", "h3"))))
        steps = (play.add(envelope.design(play, name.replace("switch", "step"))) for name in SWITCHES)
        stock.shuffle_in(play, steps, "sealed")
        for who in players.living(play):
            marks.LOOP_START.add(
                play, f"{who} {players.space(play, who)} {players.health(play, who)} {players.terror(play, who)}"
            )
        return ()

    def options(self, play: Play, who: int) -> Iterator[Option]:
        for name, (piece, space) in switches(play).items():
            if space == players.space(play, who) and play.pieces[piece].up:
                yield check_action(play, who, MainAction.of("throw", name), "Throw the switch")

    def on_throw(self, play: Play, who: int, name: str) -> None:
        """A Strength Check throws a switch. A wrong one springs them all back, and costs 1 Terror (our Envelope 10)."""
        if not added_actions.passes(play, who, "throw", "Throwing the switch"):
            return
        piece, place = switches(play)[name][0], thrown(play)
        if order(play)[place : place + 1] == [name]:
            play.flip(piece, False)
            play.flip(play.places["sealed"][place], True)
            play.say(f"{stock.called(play, piece)} *holds*. It is number {place + 1}.", "lock")
            return
        _reset(play)
        marks.WRONG_SWITCHES.add(play, f"{place} {name}")
        play.say(f"{stock.called(play, piece)} is *not* number {place + 1}. Every switch springs back.", "fall")
        health_and_terror.change_terror(play, 1, Cause("the shock", who))

    def round_end(self, play: Play) -> Steps:
        if marks.ROUND.get(play) % number(play, "length") == 0 and marks.ROUND.get(play) < number(play, "rounds"):
            self._again(play)
        return ()

    def _again(self, play: Play) -> None:
        """The clock goes back: players, even the dead, are as they began, and lose the Items that they carry (our
        Envelope 10).
        """
        _reset(play)
        for seat, space, health, terror in (line.split() for line in marks.LOOP_START.get(play)):
            for card in players.items(play, who := int(seat)):
                item_cards.discard(play, card)
            figure = players.figure(play, who)
            hospital.put(play, figure if figure in play.pieces else play.add(figure), space)
            health_and_terror.restore(play, who, int(health), int(terror))
        play.say("*The clock goes back.* You are where you were, and your hands are empty.", "death")

    def all_dead(self, play: Play) -> None:
        """The rest of that loop passes without them."""
        marks.ROUND.set(play, last_round(play))
        if marks.ROUND.get(play) >= number(play, "rounds") or not marks.LOOP_START.get(play):
            self.time_up(play)
        else:
            self._again(play)
            marks.ACTIVE_PLAYER.clear(play)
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
        wrong = dict.fromkeys(
            line.split()[1] for line in marks.WRONG_SWITCHES.get(play) if line.split()[0] == str(len(known))
        )
        return in_lines(
            f"Holding: *{thrown(play)} of 4*. The clock goes back as round *{last_round(play)}* ends.",
            f"*The order so far:* {', '.join(map(named, known)) or 'unknown'}.",
            f"*Not next:* {', '.join(map(named, wrong))}." if wrong else "",
        )

    def goal_spaces(self, play: Play) -> Iterable[str]:
        return [space for piece, space in switches(play).values() if play.pieces[piece].up]
