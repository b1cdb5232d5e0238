"""Card effects that befall Participants."""

from collections.abc import Callable
from typing import ClassVar

import msgspec

from dreadtable.games.halls_of_horror import killer, wording
from dreadtable.games.halls_of_horror.content import WEAPONS, Effect, content
from dreadtable.games.halls_of_horror.house import House
from dreadtable.games.halls_of_horror.moving import StepNextDoor, enter
from dreadtable.games.halls_of_horror.participants import (
    discard,
    figure,
    gain,
    heal,
    held,
    hp,
    hurt,
    is_alive,
    items,
    living,
    living_in,
    room_of,
)
from dreadtable.protocol.prompts import Gesture, Option, Prompt
from dreadtable.referee.bots import Facts
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Decision, Step, Steps
from dreadtable.table.words import listed

Measure = Callable[[Play, int], int]
EVERYONE_WHO: dict[str, Measure] = {
    "all": lambda play, seat: True,
    "alone": lambda play, seat: len(living_in(play, room_of(play, seat))) == 1,
    "together": lambda play, seat: len(living_in(play, room_of(play, seat))) > 1,
    "near-killer": lambda play, seat: (
        room_of(play, seat) in (killer.room(play), *House(play).beside(killer.room(play)))
    ),
    "armed": lambda play, seat: any(held(play, seat, weapon) for weapon in WEAPONS),
    "panicked": lambda play, seat: bool(held(play, seat, "panic")),
}
THE_ONE_WITH: dict[str, Measure] = {
    "chosen": lambda play, seat: 0,
    "most-keys": lambda play, seat: len(held(play, seat, "key")),
    "most-hp": hp,
    "least-hp": lambda play, seat: -hp(play, seat),
    "most-resolve": lambda play, seat: len(held(play, seat, "resolve")),
    "fewest-items": lambda play, seat: -len(items(play, seat)),
}


class Afflict(Step, frozen=True, tag="halls.afflict"):
    host: int
    effect: Effect

    def run(self, play: Play) -> Steps:
        who = self.effect.who
        if who in EVERYONE_WHO:
            seats = [seat for seat in living(play) if EVERYONE_WHO[who](play, seat)]
        else:
            scores = {seat: THE_ONE_WITH[who](play, seat) for seat in living(play)}
            seats = [
                seat for seat in scores if scores[seat] == max(scores.values()) and (scores[seat] or who != "most-keys")
            ]
            if len(seats) > 1:
                return [ChooseVictim(self.host, self.effect, tuple(seats))]
        if not seats:
            play.say("It touches nobody.")
        return [Befall(self.host, seat, self.effect) for seat in seats]


class ChooseVictim(Decision, frozen=True, tag="halls.choose-victim"):
    """A free choice, or a tie, which the host breaks."""

    host: int
    effect: Effect
    seats: tuple[int, ...]

    def _option(self, play: Play, seat: int, why_not: str = "") -> Option:
        return Option(
            str(seat),
            play.name(seat),
            Gesture(figure(play, seat)),
            not why_not,
            why_not=why_not,
            rule="mc.order",
        )

    def ask(self, play: Play) -> Prompt:
        options = tuple(self._option(play, seat) for seat in self.seats if is_alive(play, seat))
        tie = "" if self.effect.who == "chosen" else "A tie. "
        return Prompt(self.host, f"{tie}*Choose who* {wording.befalls(content(play), self.effect)}.", options)

    def forbid(self, play: Play) -> list[Option]:
        return [
            self._option(play, seat, "The card does not name them.") for seat in living(play) if seat not in self.seats
        ]

    def facts(self, play: Play) -> Facts:
        return {"effect": msgspec.json.encode(self.effect).decode()}

    def choose(self, play: Play, option: str) -> Steps:
        return [Befall(self.host, int(option), self.effect)]


class Befall(Step, frozen=True, tag="halls.befall"):
    host: int
    seat: int
    effect: Effect

    def applies(self, play: Play) -> bool:
        return is_alive(play, self.seat)

    def run(self, play: Play) -> Steps:
        seat, amount, what = self.seat, self.effect.amount, self.effect.what or ""
        match self.effect.do:
            case "damage":
                hurt(play, seat, amount, earns_resolve=False)
            case "heal":
                heal(play, seat, amount)
            case "gain":
                gain(play, seat, what, amount)
            case "lose" if what == "item":
                return [DiscardItem(seat)] * amount
            case "lose":
                _lose(play, seat, what, amount)
            case "pay":
                return [Pay(self.host, seat, self.effect)]
            case _:
                return [Shove(seat, self.host)] * amount
        return ()


def _lose(play: Play, seat: int, what: str, amount: int) -> None:
    if lost := discard(play, seat, what, amount):
        verb = "sheds" if what == "panic" else "loses"
        play.say(f"{play.name(seat)} {verb} {wording.thing(content(play), what, lost)}.", "token")


class DiscardItem(Decision, frozen=True, tag="halls.discard-item"):
    seat: int
    automatic: ClassVar[bool] = True

    def ask(self, play: Play) -> Prompt:
        options = tuple(
            Option(
                item,
                wording.short(content(play), item),
                Gesture(held(play, self.seat, item)[-1], f"supply:{item}"),
                True,
            )
            for item in items(play, self.seat)
        )
        return Prompt(self.seat, "*Choose an item to discard.*", options)

    def run(self, play: Play) -> Steps:
        play.say(f"{play.name(self.seat)} has no item to lose.")
        return ()

    def choose(self, play: Play, option: str) -> Steps:
        _lose(play, self.seat, option, 1)
        return ()


class Pay(Decision, frozen=True, tag="halls.pay"):
    host: int
    seat: int
    effect: Effect
    automatic: ClassVar[bool] = True

    def ask(self, play: Play) -> Prompt:
        pack, what = content(play), self.effect.what or ""
        tokens, price = held(play, self.seat, what), wording.thing(pack, what, self.effect.amount)
        options = [Option("refuse", "Refuse")]
        if len(tokens) >= self.effect.amount:
            options.insert(0, Option("pay", f"Spend {price}", Gesture(tokens[-1], f"supply:{what}"), True))
        return Prompt(self.seat, f"The card demands {price}. *Pay, or refuse.*", tuple(options))

    def option_note(self, play: Play, option: str) -> str:
        fate = listed([wording.befalls(content(play), bad) for bad in self.effect.otherwise])
        return f"{play.name(self.seat)} {fate}" if option == "refuse" else ""

    def facts(self, play: Play) -> Facts:
        return {"panics": any(bad.what == "panic" for bad in self.effect.otherwise)}

    def choose(self, play: Play, option: str) -> Steps:
        if option == "refuse":
            return [Befall(self.host, self.seat, bad) for bad in self.effect.otherwise]
        _lose(play, self.seat, self.effect.what or "", self.effect.amount)
        return ()


class Shove(StepNextDoor, frozen=True, tag="halls.shove"):
    host: int

    def ask(self, play: Play) -> Prompt:
        return Prompt(
            self.host, f"The card moves {play.name(self.seat)}. *Drag their figure to a lit Room.*", self.options(play)
        )

    def facts(self, play: Play) -> Facts:
        return {"seat": self.seat}

    def choose(self, play: Play, option: str) -> Steps:
        enter(play, self.seat, House(play).labelled(option), "is driven into")
        return ()
