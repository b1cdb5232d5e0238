"""Card effects on Participants."""

from typing import ClassVar

from dreadtable.games.halls_of_horror.pack import rules_text
from dreadtable.games.halls_of_horror.pack.content import Effect, content
from dreadtable.games.halls_of_horror.rules.ceremony.card_effects import ApplyEffect, Cause
from dreadtable.games.halls_of_horror.rules.moving import StepNextDoor, enter
from dreadtable.games.halls_of_horror.rules.participants import discard, gain, heal, held, hurt, items
from dreadtable.games.halls_of_horror.rules.rooms import House
from dreadtable.protocol.prompts import Gesture, Option, Prompt
from dreadtable.referee.bots import Facts
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Decision, Steps
from dreadtable.table.words import listed


def take_damage(play: Play, effect: Effect, cause: Cause) -> Steps:
    hurt(play, cause.seat, effect.amount, earns_resolve=False)
    return ()


def regain_hp(play: Play, effect: Effect, cause: Cause) -> Steps:
    heal(play, cause.seat, effect.amount)
    return ()


def gain_thing(play: Play, effect: Effect, cause: Cause) -> Steps:
    gain(play, cause.seat, effect.what or "", effect.amount)
    return ()


def lose_thing(play: Play, effect: Effect, cause: Cause) -> Steps:
    if effect.what == "item":
        return [DiscardItem(cause.seat)] * effect.amount
    _lose(play, cause.seat, effect.what or "", effect.amount)
    return ()


def pay(play: Play, effect: Effect, cause: Cause) -> Steps:
    return [Pay(cause.host, cause.seat, effect)]


def move(play: Play, effect: Effect, cause: Cause) -> Steps:
    return [MoveParticipant(cause.seat, cause.host)] * effect.amount


def _lose(play: Play, seat: int, what: str, amount: int) -> None:
    if lost := discard(play, seat, what, amount):
        verb = "sheds" if what == "panic" else "loses"
        play.say(f"{play.name(seat)} {verb} {rules_text.thing(content(play), what, lost)}.", "token")


class DiscardItem(Decision, frozen=True, tag="halls.discard-item"):
    """A Participant who must lose an Item picks which (5.3, 6.1)."""

    seat: int
    automatic: ClassVar[bool] = True

    def ask(self, play: Play) -> Prompt:
        options = tuple(
            Option(
                item,
                rules_text.short(content(play), item),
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
    """A card's price may be paid, or refused for its penalty (5.3)."""

    host: int
    seat: int
    effect: Effect
    automatic: ClassVar[bool] = True

    def ask(self, play: Play) -> Prompt:
        pack, what = content(play), self.effect.what or ""
        tokens, price = held(play, self.seat, what), rules_text.thing(pack, what, self.effect.amount)
        options = [Option("refuse", "Refuse")]
        if len(tokens) >= self.effect.amount:
            options.insert(0, Option("pay", f"Spend {price}", Gesture(tokens[-1], f"supply:{what}"), True))
        return Prompt(self.seat, f"The card demands {price}. *Pay, or refuse.*", tuple(options))

    def option_note(self, play: Play, option: str) -> str:
        fate = listed([rules_text.predicate(content(play), bad) for bad in self.effect.otherwise])
        return f"{play.name(self.seat)} {fate}" if option == "refuse" else ""

    def facts(self, play: Play) -> Facts:
        return {"panics": any(bad.what == "panic" for bad in self.effect.otherwise)}

    def choose(self, play: Play, option: str) -> Steps:
        if option == "refuse":
            return [ApplyEffect(self.host, self.seat, bad) for bad in self.effect.otherwise]
        _lose(play, self.seat, self.effect.what or "", self.effect.amount)
        return ()


class MoveParticipant(StepNextDoor, frozen=True, tag="halls.shove"):
    """Whoever played the card moves a Participant to an adjacent Room (5.3)."""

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
