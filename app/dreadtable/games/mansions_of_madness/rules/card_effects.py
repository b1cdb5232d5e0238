"""The steps that resolve a card's effects, and ask its choices. The verbs are in `effects`."""

from collections.abc import Sequence

import msgspec
from msgspec.structs import replace

from dreadtable.gamekit.effects import Interpreter, TargetedVerb
from dreadtable.games.mansions_of_madness.pack import effect_text
from dreadtable.games.mansions_of_madness.pack.content import KEEPER, content
from dreadtable.games.mansions_of_madness.pack.vocabulary import (
    ON_INVESTIGATORS,
    ON_MONSTERS,
    Effect,
)
from dreadtable.games.mansions_of_madness.rules import hooks, marks, odds
from dreadtable.games.mansions_of_madness.rules.effect_subjects import Cause, is_picked, named_subjects
from dreadtable.games.mansions_of_madness.rules.pieces import investigators, monsters
from dreadtable.protocol.odds import Odds
from dreadtable.protocol.prompts import Gesture, Option, Prompt
from dreadtable.referee.bots import Facts
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Decision, Step, Steps
from dreadtable.table.words import bold, literal

# The verbs that only help, so are never the price of what a card does next.
BENEFITS = ("heal", "soothe", "rouse", "cure", "wound", "daze")


def resolving(effects: Sequence[Effect], cause: Cause) -> list[Step]:
    """The steps that resolve a card's effects, in order."""
    return [ResolveEffect(effect, cause) for effect in effects]


def as_facts(cause: Cause, *effects: Effect) -> dict[str, int | str | tuple[str, ...]]:
    """For a computer seat: the card being carried out, which a prompt shows and puts into words."""
    return msgspec.structs.asdict(cause) | {"effects": msgspec.json.encode(effects).decode()}


def _pick_target(effect: Effect, cause: Cause) -> Step:
    """The investigator chooses what they drop or discard, whoever's card makes them (Combat Keywords)."""
    if effect.do in ("drop", "lose"):
        return LoseCard(effect, replace(cause, chooser=cause.you))
    if effect.do in ("place", "remove"):
        return PlaceOrRemoveMarker(effect, cause)
    return {"put": PlaceInvestigator, "cure": LoseCard, "reset": ResetPuzzle}[effect.do](effect, cause)


class _Cards(Interpreter[Effect, Cause]):
    def subjects(self, play: Play, effect: Effect, cause: Cause) -> list[Cause]:
        """An investigator's own card that heals and then cures, say, may be used on someone who needs only the cure."""
        if not (effect.then and effect.do in BENEFITS and cause.chooser != KEEPER):
            return super().subjects(play, effect, cause)
        verb = self.verb(play, effect)
        named = self.named(play, effect, cause)
        return [each for each in named if verb.is_useful(play, effect, each) or self.is_useful(play, effect.then, each)]


CARDS = _Cards(
    named=named_subjects,
    is_picked=is_picked,
    pick_subject=lambda effect, cause: ChooseSubject(effect, cause),
    apply=lambda effect, cause: ApplyEffect(effect, cause),
    pick_target=_pick_target,
)


def has_target(play: Play, effects: Sequence[Effect], cause: Cause) -> bool:
    """Whether a card's first effect has a valid target (Keeper Action Step)."""
    return bool(effects and CARDS.subjects(play, effects[0], cause))


def asking(play: Play, effect: Effect, cause: Cause, task: str, options: Sequence[Option]) -> Prompt:
    """A prompt that quotes the effect, for whoever makes the card's choices."""
    you = "you" if cause.chooser == cause.you else "they" if cause.you else ""
    alone = replace(effect, then=(), passed=(), failed=(), options=())
    said = effect_text.sentence(
        content(play), effect_text.worked_out([alone], len(investigators.players(play)))[0], you
    )
    text = f"{bold(cause.source)}: {said if effect.do != 'choose' else ''} *{task}*"
    return Prompt(cause.chooser, text, tuple(options), focus=cause.card if cause.card in play.pieces else "")


def pointing_at(play: Play, who: int) -> Option:
    """An option that is picked by clicking that investigator."""
    return Option(str(who), literal(investigators.title(play, who)), Gesture(investigators.figure(play, who)), True)


def _subject_remains(play: Play, effect: Effect, cause: Cause) -> bool:
    if effect.do in ON_INVESTIGATORS:
        return cause.you in investigators.present(play)
    return effect.do not in ON_MONSTERS or cause.it in monsters.on_map(play)


class ResolveEffect(Step, frozen=True, tag="mansions.do"):
    """One effect of a card is resolved. An amount "per investigator" counts the players (Named Monsters)."""

    effect: Effect
    cause: Cause

    def run(self, play: Play) -> Steps:
        total = self.effect.amount + self.effect.each * len(investigators.players(play))
        effect = replace(self.effect, amount=total, each=0)
        if effect.do == "prowl" and effect.monster in ("all", "room") and not effect.then:
            return [
                MoveNextMonster(effect, self.cause, tuple(each.it for each in CARDS.subjects(play, effect, self.cause)))
            ]
        return CARDS.start(play, effect, self.cause)


class MoveNextMonster(Step, frozen=True, tag="mansions.next-monster"):
    """When a card moves several monsters, whoever moves them chooses their order (Moving Monsters)."""

    effect: Effect
    cause: Cause
    waiting: tuple[str, ...]
    last: str = ""  # the one that was just offered, which waits again if another was picked to go first

    def run(self, play: Play) -> Steps:
        order = self.waiting
        if first := marks.MOVE_FIRST.get(play):
            order = (first, self.last, *(name for name in order if name != first))
            marks.MOVE_FIRST.clear(play)
        if not order:
            return ()
        name, rest = order[0], order[1:]
        move = ApplyEffect(self.effect, replace(self.cause, it=name, waiting=rest))
        return [move, MoveNextMonster(self.effect, self.cause, rest, name)]


class ChooseSubject(Decision, frozen=True, tag="mansions.pick"):
    """Whoever resolves a card chooses the investigator or monster that it targets (Keeper Action Step)."""

    automatic = True
    effect: Effect
    cause: Cause

    def ask(self, play: Play) -> Prompt:
        found = CARDS.subjects(play, self.effect, self.cause)
        if self.effect.do in ON_INVESTIGATORS:
            return asking(play, self.effect, self.cause, "Click who.", [pointing_at(play, each.you) for each in found])
        options = [Option(each.it, literal(monsters.title(play, each.it)), Gesture(each.it)) for each in found]
        return asking(play, self.effect, self.cause, "Click a lit monster.", options)

    def facts(self, play: Play) -> Facts:
        return as_facts(self.cause, self.effect)

    def option_odds(self, play: Play, option: str, seat: int) -> Odds | None:
        if option.isdigit():
            return odds.of_effects(play, (self.effect,), int(option), self.cause.source, seat)
        victims = investigators.in_space(play, monsters.on_map(play)[option]) if self.effect.do == "attack" else []
        return odds.of_monster_attack(play, option, victims[0], seat) if len(victims) == 1 else None

    def choose(self, play: Play, option: str) -> Steps:
        cause = replace(self.cause, you=int(option)) if option.isdigit() else replace(self.cause, it=option)
        return [ApplyEffect(self.effect, cause)]


class ApplyEffect(Step, frozen=True, tag="mansions.apply"):
    """One effect of a card happens to one investigator, one monster or the house (Keeper Action Step)."""

    chore = "cards"
    effect: Effect
    cause: Cause

    def instruction(self, play: Play) -> tuple[int, str]:
        said = effect_text.sentence(content(play), self.effect, fighting=bool(self.cause.weapon))
        whom = f" Now: {investigators.called(play, self.cause.you)}." if self.cause.you else ""
        return self.cause.chooser, f"{bold(self.cause.source)}: {said}{whom}"

    def skipped(self, play: Play) -> Steps:
        return [hooks.review(play)]

    def applies(self, play: Play) -> bool:
        return _subject_remains(play, self.effect, self.cause)

    def run(self, play: Play) -> Steps:
        verb = CARDS.verb(play, self.effect)
        if isinstance(verb, TargetedVerb) and verb.repeats:
            steps: Steps = [CARDS.pick_target(replace(self.effect, amount=1), self.cause)] * self.effect.amount
        else:
            steps = CARDS.carry_out(play, self.effect, self.cause)
        # The step that places a monster resolves `then` itself, since only it knows which figure "it" is.
        return [
            *steps,
            hooks.review(play),
            *resolving(() if self.effect.do in ("spawn", "raise") else self.effect.then, self.cause),
        ]


class ChooseTarget(Decision, frozen=True):
    """Asks for the space, card or puzzle that a `TargetedVerb` needs. Each kind of prompt has a subclass."""

    automatic = True
    effect: Effect
    cause: Cause

    def applies(self, play: Play) -> bool:
        return _subject_remains(play, self.effect, self.cause)

    def ask(self, play: Play) -> Prompt:
        verb = CARDS.targeted(play, self.effect)
        options = verb.targets(play, self.effect, self.cause)
        return asking(play, replace(self.effect, who="you", when=()), self.cause, verb.task, options)

    def facts(self, play: Play) -> Facts:
        return as_facts(self.cause, self.effect)

    def option_odds(self, play: Play, option: str, seat: int) -> Odds | None:
        return CARDS.targeted(play, self.effect).odds(play, self.effect, self.cause, option)

    def choose(self, play: Play, option: str) -> Steps:
        return CARDS.targeted(play, self.effect).hit(play, self.effect, self.cause, option)


class PlaceInvestigator(ChooseTarget, frozen=True, tag="mansions.set-down"):
    """A card places an investigator in a space. No evade test is made, but a horror test may be (Evade Tests)."""


class LoseCard(ChooseTarget, frozen=True, tag="mansions.part-with"):
    """A card has an investigator drop a weapon or an item, or discard one or a Trauma card (Combat Keywords)."""


class PlaceOrRemoveMarker(ChooseTarget, frozen=True, tag="mansions.mark"):
    """A card places or removes fire or darkness in a room, or a feature marker in a space (Status Effects)."""


class ResetPuzzle(ChooseTarget, frozen=True, tag="mansions.reset"):
    """A card resets an unfinished puzzle (Resetting a Puzzle)."""
