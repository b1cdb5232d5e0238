"""Turns a card's effects into steps: who each falls on, who chooses, and which verb carries it out."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from dreadtable.games.mansions_of_madness import investigators, monsters, reckoning, rooms, wording
from dreadtable.games.mansions_of_madness.pack.content import KEEPER, content
from dreadtable.games.mansions_of_madness.vocabulary import FEATURES, ON_INVESTIGATORS, ON_MONSTERS, STATUSES, Effect
from dreadtable.protocol.odds import Odds
from dreadtable.protocol.prompts import Gesture, Option, Prompt
from dreadtable.referee.bots import Facts
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Decision, Step, Steps
from dreadtable.table.maps.house import house
from dreadtable.table.words import bold, literal


class Cause(Struct, frozen=True, omit_defaults=True):
    source: str  # the card's name
    you: int = 0
    it: str = ""
    chooser: int = KEEPER
    card: str = ""  # to show meanwhile
    weapon: str = ""
    combat: bool = False
    barrier: str = ""

    def __str__(self) -> str:
        return f" ({literal(self.source)})" if self.source else ""


Carry = Callable[[Play, Effect, Cause], Steps]
Useful = Callable[[Play, Effect, Cause], object]


class Verb(NamedTuple):
    carry_out: Carry
    useful: Useful  # whether it would do anything, judged by what everyone can see


VERBS: dict[str, Verb] = {}
REVIEWS: list[Step] = []  # what follows every effect: the module that watches the table fills it


def verb(name: str, useful: Useful = lambda *_: True) -> Callable[[Carry], Carry]:
    def register(function: Carry) -> Carry:
        VERBS[name] = Verb(function, useful)
        return function

    return register


def doing(effects: Sequence[Effect], cause: Cause) -> list[Step]:
    return [Do(effect, cause) for effect in effects]


def as_facts(cause: Cause, *effects: Effect) -> dict[str, int | str]:
    """For a computer seat: the card being carried out, which a prompt shows and puts into words."""
    return msgspec.structs.asdict(cause) | {"effects": msgspec.json.encode(effects).decode()}


def origin(play: Play, cause: Cause) -> str:
    return investigators.space(play, cause.you) or monsters.on_map(play).get(cause.it, "")


def spaces_at(play: Play, at: str, cause: Cause) -> list[str]:
    plan, here = house(play), origin(play, cause)
    if at in ("space", "start"):
        return list(filter(None, [here if at == "space" else rooms.start(play)]))
    if at in FEATURES:
        return list(dict.fromkeys(rooms.markers(play, at).values()))
    own = rooms.room_of(play, here)
    fires = rooms.markers(play, "fire").values() if at == "spread" else ()
    kindling = {near for space in fires for near in plan.neighbours(plan.room_of[space])}
    fits: dict[str, Callable[[str], object]] = {
        "here": lambda room: room == own,
        "adjacent": lambda room: room in plan.neighbours(own),
        "any": lambda room: True,
        "empty": lambda room: not investigators.in_room(play, room),
        "occupied": lambda room: investigators.in_room(play, room),
        "outdoors": lambda room: rooms.is_outdoors(play, room),
        "spread": lambda room: room in kindling or rooms.in_room(play, "campfire", room),
    } | dict.fromkeys(STATUSES, lambda room: rooms.in_room(play, at, room))
    if at not in fits:
        return rooms.spaces_named(play, at)
    return [space for room, spaces in plan.rooms.items() if fits[at](room) for space in spaces]


def _investigators(play: Play, effect: Effect, cause: Cause) -> list[int]:
    if effect.who in ("anyone", "all"):
        return list(investigators.present(play))
    if effect.who == "you":
        return [cause.you] * (cause.you in investigators.present(play))
    near = investigators.in_room(play, origin(play, cause))
    return [who for who in near if who != cause.you or effect.who != "others"]


def _monsters(play: Play, effect: Effect, cause: Cause) -> list[str]:
    out, here = monsters.on_map(play), origin(play, cause)
    if effect.monster == "it":
        found = [cause.it] * (cause.it in out)
    elif effect.monster == "target":
        found = [name for name in sorted(out) if house(play).ranges(here).get(out[name], 99) <= effect.within]
    else:
        found = monsters.in_room(play, here) if effect.monster == "room" else sorted(out)
    return [name for name in found if monsters.matches(play, name, effect.what)]


def subjects(play: Play, effect: Effect, cause: Cause) -> list[Cause]:
    """The cause once for each investigator or monster that the effect would do something to."""
    if effect.do in ON_INVESTIGATORS:
        found = [replace(cause, you=who) for who in _investigators(play, effect, cause)]
    elif effect.do in ON_MONSTERS:
        found = [replace(cause, it=name) for name in _monsters(play, effect, cause)]
    else:
        found = [cause]
    found = [each for each in found if investigators.meets(play, each.you, effect.when)]
    return [each for each in found if VERBS[effect.do].useful(play, effect, each)]


def possible(play: Play, effects: Sequence[Effect], cause: Cause) -> bool:
    return bool(effects and subjects(play, effects[0], cause))


def asking(play: Play, effect: Effect, cause: Cause, task: str, options: Sequence[Option]) -> Prompt:
    you = "you" if cause.chooser == cause.you else "they" if cause.you else ""
    said = wording.sentence(content(play), replace(effect, then=(), passed=(), failed=(), options=()), you)
    text = f"{bold(cause.source)}: {said if effect.do != 'choose' else ''} *{task}*"
    return Prompt(cause.chooser, text, tuple(options), focus=cause.card * (cause.card in play.pieces))


def pointing_at(play: Play, who: int) -> Option:
    return Option(str(who), literal(investigators.title(play, who)), Gesture(investigators.figure(play, who)), True)


class Do(Step, frozen=True, tag="mansions.do"):
    effect: Effect
    cause: Cause

    def run(self, play: Play) -> Steps:
        total = self.effect.amount + self.effect.each * len(investigators.players(play))
        effect = replace(self.effect, amount=total, each=0)
        chosen = ("ally", "anyone") if effect.do in ON_INVESTIGATORS else ()
        if effect.who in chosen or (effect.do in ON_MONSTERS and effect.monster in ("target", "chosen")):
            return [Pick(effect, self.cause)]
        return [Apply(effect, each) for each in subjects(play, effect, self.cause)]


class Pick(Decision, frozen=True, tag="mansions.pick"):
    automatic = True
    effect: Effect
    cause: Cause

    def ask(self, play: Play) -> Prompt:
        found = subjects(play, self.effect, self.cause)
        if self.effect.do in ON_INVESTIGATORS:
            return asking(play, self.effect, self.cause, "Click who.", [pointing_at(play, each.you) for each in found])
        options = [Option(each.it, literal(monsters.title(play, each.it)), Gesture(each.it)) for each in found]
        return asking(play, self.effect, self.cause, "Click a lit monster.", options)

    def facts(self, play: Play) -> Facts:
        return as_facts(self.cause, self.effect)

    def option_odds(self, play: Play, option: str, seat: int) -> Odds | None:
        if option.isdigit():
            return reckoning.of_effects(play, (self.effect,), int(option), self.cause.source, seat)
        victims = investigators.in_space(play, monsters.on_map(play)[option]) if self.effect.do == "attack" else []
        return reckoning.of_attack(play, option, victims[0], seat) if len(victims) == 1 else None

    def choose(self, play: Play, option: str) -> Steps:
        cause = replace(self.cause, you=int(option)) if option.isdigit() else replace(self.cause, it=option)
        return [Apply(self.effect, cause)]


class Apply(Step, frozen=True, tag="mansions.apply"):
    chore = "cards"
    effect: Effect
    cause: Cause

    def instruction(self, play: Play) -> tuple[int, str]:
        said = wording.sentence(content(play), self.effect, fighting=bool(self.cause.weapon))
        whom = f" Now: {investigators.called(play, self.cause.you)}." if self.cause.you else ""
        return self.cause.chooser, f"{bold(self.cause.source)}: {said}{whom}"

    def skipped(self, play: Play) -> Steps:
        return REVIEWS

    def applies(self, play: Play) -> bool:
        if self.effect.do in ON_INVESTIGATORS:
            return self.cause.you in investigators.present(play)
        return self.effect.do not in ON_MONSTERS or self.cause.it in monsters.on_map(play)

    def run(self, play: Play) -> Steps:
        steps = VERBS[self.effect.do].carry_out(play, self.effect, self.cause)
        # A monster's arrival passes the newcomer on to what follows.
        return [*steps, *REVIEWS, *doing(() if self.effect.do in ("spawn", "raise") else self.effect.then, self.cause)]


@verb("pick", lambda play, effect, cause: possible(play, effect.then, cause))
def _pick(play: Play, effect: Effect, cause: Cause) -> Steps:
    return ()


def _branches(play: Play, effect: Effect, cause: Cause) -> list[Option]:
    you, pack = "you" if cause.chooser == cause.you else "they", content(play)
    return [
        Option(str(n), literal(each.text) or wording.text(pack, each.effects, you) or "Do nothing")
        for n, each in enumerate(effect.options, 1)
        if not each.effects or possible(play, each.effects, cause)
    ]


@verb("choose", _branches)
def _choose(play: Play, effect: Effect, cause: Cause) -> Steps:
    return [Choose(effect, cause)]


class Choose(Decision, frozen=True, tag="mansions.choose"):
    automatic = True
    effect: Effect
    cause: Cause

    def ask(self, play: Play) -> Prompt:
        return asking(play, self.effect, self.cause, "Choose one.", _branches(play, self.effect, self.cause))

    def facts(self, play: Play) -> Facts:
        return as_facts(self.cause, self.effect)

    def option_odds(self, play: Play, option: str, seat: int) -> Odds | None:
        effects, cause = self.effect.options[int(option) - 1].effects, self.cause
        return reckoning.of_effects(play, effects, cause.you, cause.source, seat, cause.it)

    def choose(self, play: Play, option: str) -> Steps:
        return doing(self.effect.options[int(option) - 1].effects, self.cause)
