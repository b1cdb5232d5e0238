"""Turns a card's effects into steps: who each falls on, and which verb carries it out."""

from collections.abc import Callable, Sequence

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from dreadtable.games.lobotomy_2 import characters, dice, monsters, perks, tokens, wording
from dreadtable.games.lobotomy_2.pack.content import content
from dreadtable.games.lobotomy_2.vocabulary import Effect
from dreadtable.protocol.odds import Odds
from dreadtable.protocol.prompts import Gesture, Option, Prompt
from dreadtable.referee.bots import Facts
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Decision, Step, Steps
from dreadtable.table.maps.site import parts_of, site, space_of
from dreadtable.table.words import bold, literal


class Cause(Struct, frozen=True, omit_defaults=True):
    source: str  # the card's name
    actor: str = ""
    target: str = ""  # a figure or a space
    space: str = ""  # where it happened, should the actor be gone
    x: int = 1
    tale: str = ""
    serial: int = 0  # one attack or ability earns one insanity, however much it defeats
    wounds: int = 0
    kill: bool = False
    hazard: bool = False  # the story's or the Hunt's doing: it earns its actor nothing

    def __str__(self) -> str:
        return f" ({literal(self.source)})" if self.source else ""


Verb = Callable[[Play, Effect, Cause, str], Steps]
VERBS: dict[str, tuple[Verb, str]] = {}


def verb(name: str, on: str = "figure") -> Callable[[Verb], Verb]:
    """`on` is what it needs: a character, a monster, any figure on the map, or nobody."""

    def register(function: Verb) -> Verb:
        VERBS[name] = function, on
        return function

    return register


def caused(play: Play, source: str, actor: str = "", target: str = "", card: str = "") -> Cause:
    """With no actor, it is the first living character's doing."""
    play.mark("serial", play.number("serial") + 1)
    hazard = not actor or card in content(play).handouts
    actor = actor or characters.figure(play, characters.leader(play))
    handout = content(play).handouts.get(card)
    if card:
        play.ran(card)
    tale = handout[0].code if handout else ""
    return Cause(source, actor, target, space_of(play, actor), tale=tale, serial=play.number("serial"), hazard=hazard)


def origin(play: Play, cause: Cause) -> str:
    return space_of(play, cause.actor) or cause.space


def focus_of(play: Play, cause: Cause) -> str:
    """The space that an effect centres on: its target, if that is a space, or else its actor's."""
    return cause.target if parts_of(cause.target)[1] else origin(play, cause)


def doing(effects: Sequence[Effect], cause: Cause) -> list[Step]:
    return [Do(effect, cause) for effect in effects]


def story_so_far(play: Play) -> set[str]:
    return {*play.words("story"), *play.words("learnt")}


def _measure(play: Play, who: str, cause: Cause) -> Callable[[int], int]:
    ranges = site(play).ranges(origin(play, cause))
    measures: dict[str, Callable[[int], int]] = {
        "weakest": lambda n: perks.remaining(play, characters.figure(play, n)),
        "nearest": lambda n: ranges.get(characters.space(play, n), 99),
        "most-insanity": lambda n: -tokens.count(play, characters.figure(play, n), "insanity"),
        "most-junk": lambda n: -len(characters.pouch(play, n, "junk")),
    }
    return measures[who]


def _ranked(play: Play, who: str, cause: Cause) -> list[str]:
    """The characters who are foremost by some measure. The players break a tie."""
    scores = {n: _measure(play, who, cause)(n) for n in characters.living(play)}
    return [characters.figure(play, n) for n, score in scores.items() if score == min(scores.values())]


def _is_wholesale(effect: Effect) -> bool:
    return effect.do == "boost" and effect.who in ("characters", "monsters", "bosses")


def subjects(play: Play, effect: Effect, cause: Cause) -> list[str]:
    who = effect.who
    if _is_wholesale(effect):
        return [cause.actor]
    if who in ("self", "target"):
        return [cause.actor if who == "self" else cause.target]
    if who in ("monsters", "bosses", "monsters-near"):
        found = monsters.on_map(play, *{"bosses": ["boss"], "monsters": ["basic", "elite"]}.get(who, []))
    else:
        found = [characters.figure(play, n) for n in characters.living(play)]
    if who.endswith("-near"):
        ranges = site(play).ranges(focus_of(play, cause))
        found = [name for name in found if ranges.get(space_of(play, name), 99) <= effect.within]
        return [name for name in found if name != cause.actor or who == "characters-near"]
    if who == "loners":
        return [name for name in found if perks.holds(play, ["alone"], name)]
    return found[:1] if who == "first" else found


class Do(Step, frozen=True, tag="lobotomy.do"):
    effect: Effect
    cause: Cause

    def applies(self, play: Play) -> bool:
        effect, cause, story = self.effect, self.cause, story_so_far(play)
        told = (not effect.given or effect.given in story) and effect.unless not in story
        clash = perks.Clash(cause.target, wounds=cause.wounds, kill=cause.kill)
        return told and (
            not effect.when or (cause.actor in play.pieces and perks.holds(play, effect.when, cause.actor, clash))
        )

    def run(self, play: Play) -> Steps:
        effect, cause = replace(self.effect, amount=self.effect.amount * self.cause.x), self.cause
        if effect.die:
            face = dice.roll_d6(play)
            effect = replace(effect, die=None, amount=effect.amount * ((face + 1) // 2 if effect.die == "d3" else face))
            halved = f", halved to *{(face + 1) // 2}*" if self.effect.die == "d3" else ""
            play.say(f"The die shows *{face}*{halved}{cause}.", "roll", [dice.D6])
        if effect.who in ("weakest", "nearest", "most-insanity", "most-junk"):
            return [SingleOut(effect, cause)]
        return [Apply(effect, cause, subject) for subject in subjects(play, effect, cause)]


class SingleOut(Decision, frozen=True, tag="lobotomy.single-out"):
    automatic = True
    effect: Effect
    cause: Cause

    def ask(self, play: Play) -> Prompt:
        tied = _ranked(play, self.effect.who, self.cause)
        pointless = self.effect.do == "lose" and self.effect.who == f"most-{self.effect.what}" and tied
        if pointless and not _measure(play, self.effect.who, self.cause)(characters.number_of(play, tied[0])):
            tied = []  # Nobody has any.
        options = [Option(name, literal(monsters.title(play, name)), Gesture(name), button=True) for name in tied]
        text = f"{bold(self.cause.source)}: {wording.sentence(content(play), self.effect)} *It is a tie. Pick who.*"
        return characters.asking(play, characters.leader(play), text, options)

    def option_odds(self, play: Play, option: str, seat: int) -> Odds | None:
        from dreadtable.games.lobotomy_2 import reckoning  # It is built on this module.

        return reckoning.effect_on(play, self.effect, self.cause, option)

    def facts(self, play: Play) -> Facts:
        return {"effect": msgspec.json.encode(self.effect).decode()}

    def choose(self, play: Play, option: str) -> Steps:
        return [Apply(self.effect, self.cause, option)]


class Apply(Step, frozen=True, tag="lobotomy.apply"):
    chore = "cards"
    effect: Effect
    cause: Cause
    subject: str

    def instruction(self, play: Play) -> tuple[int, str]:
        text = wording.sentence(content(play), self.effect)
        named = f" Now: {monsters.called(play, self.subject)}." if self.subject != self.cause.actor else ""
        return play.setup.cast[characters.leader(play) - 1].player, f"{bold(self.cause.source)}: {text}{named}"

    @property
    def _verb(self) -> tuple[Verb, str]:
        return VERBS["boost-all" if _is_wholesale(self.effect) else self.effect.do]

    def applies(self, play: Play) -> bool:
        needs, friend = self._verb[1], bool(characters.number_of(play, self.subject))
        fits = needs == "figure" or friend == (needs == "character")
        return needs == "nobody" or (fits and monsters.is_present(play, self.subject))

    def run(self, play: Play) -> Steps:
        return self._verb[0](play, self.effect, self.cause, self.subject)
