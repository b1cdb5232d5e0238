"""What an investigator's cards, traits and the objective let them do, and the keeper's forcing them to."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from dreadtable.games.mansions_of_madness import decks, investigators, reckoning, spells, wording
from dreadtable.games.mansions_of_madness.causes import Cause, as_facts, asking, doing, possible, spaces_at, verb
from dreadtable.games.mansions_of_madness.pack.content import KEEPER, Mind, content
from dreadtable.games.mansions_of_madness.vocabulary import Ability, Effect
from dreadtable.protocol.odds import Odds
from dreadtable.protocol.prompts import Gesture, Option, Prompt
from dreadtable.referee.bots import Facts
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Decision, Step, Steps
from dreadtable.table.words import bold, literal


class Power(NamedTuple):
    card: str
    design: str  # the face that offers it
    name: str
    ability: Ability


def _powers(play: Play, who: int) -> Iterator[tuple[str, Power]]:
    pack = content(play)
    for card, item in investigators.items(play, who).items():
        if item.action:
            yield card, Power(card, play.pieces[card].component, item.name, item.action)
    for piece in play.of_kind(f"traits:{who}", "trait"):
        if isinstance(trait := pack.traits[piece.component], Mind) and piece.up and trait.ability.effects:
            yield piece.id, Power(piece.id, piece.component, trait.name, trait.ability)
    for piece in play.of_kind("revealed", "objective"):
        for n, rite in enumerate(pack.objectives[piece.component].rites, 1):
            yield f"rite-{n}", Power(piece.id, f"{piece.component}-rite-{n}", rite.name or "Rite", rite)


def powers(play: Play, who: int) -> dict[str, Power]:
    return dict(_powers(play, who))


def why_not(play: Play, who: int, power: Power) -> str:
    ability, pack, cause = power.ability, content(play), Cause(power.name, who, chooser=who)
    if ability.at and investigators.space(play, who) not in spaces_at(play, ability.at, cause):
        return f"You must be {wording.place(pack, ability.at)}."
    if ability.holding and not investigators.holding(play, who, ability.holding):
        return f"You must be holding {wording.card_name(pack, ability.holding)}."
    if not investigators.meets(play, who, ability.when):
        return f"You must be {wording.conditions(ability.when)}."
    if ability.free and not ability.discard and f"{who}:{power.design}" in play.words("used"):
        return "Once a turn."
    return "" if possible(play, ability.effects, cause) else "It has nothing to work on here and now."


def offer(play: Play, key: str, power: Power, odds: str = "") -> Option:
    click = None if key.startswith("rite-") else Gesture(power.card)
    return Option(f"use:{key}", literal(power.name), click, card=power.design, odds=odds)


def offer_spell(play: Play, card: str, odds: str = "") -> Option:
    spell = content(play).castings[play.pieces[card].component][0]
    return Option(f"cast:{spell.id}", literal(spell.name), Gesture(card), card=f"spell-{spell.id}", odds=odds)


class Use(Step, frozen=True, tag="mansions.use"):
    who: int
    key: str
    chooser: int
    space: str = ""  # where it was declared: a failed evade may carry the user away from a rite

    def applies(self, play: Play) -> bool:
        power, here = powers(play, self.who).get(self.key), investigators.space(play, self.who)
        return bool(here) and power is not None and (not power.ability.at or self.space in ("", here))

    def run(self, play: Play) -> Steps:
        who, power = self.who, powers(play, self.who)[self.key]
        play.ran(play.pieces[power.card].component)
        play.note("used", f"{who}:{power.design}")
        play.say(f"{investigators.called(play, who)} uses {bold(power.name)}.", "draw", about=[power.card])
        kind = play.component(power.card).kind
        if kind == "trait":
            play.flip(power.card, False)
        elif power.ability.discard and kind != "objective":
            decks.discard(play, power.card)
        elif power.ability.discard and (held := investigators.holding(play, who, power.ability.holding)):
            decks.discard(play, held)
        return doing(power.ability.effects, Cause(power.name, who, chooser=self.chooser, card=power.card))


def _compulsions(play: Play, effect: Effect, cause: Cause) -> list[Option]:
    who = cause.you
    held = ((key, power) for key, power in powers(play, who).items() if key in investigators.items(play, who))
    usable = [offer(play, key, power) for key, power in held if not why_not(play, who, power)]
    known = spells.known(play, who).items()
    return usable + [offer_spell(play, card) for card, spell in known if not spells.why_not(play, who, spell)[0]]


@verb("compel", _compulsions)
def _compel(play: Play, effect: Effect, cause: Cause) -> Steps:
    return [Compel(effect, replace(cause, chooser=KEEPER))]


class Compel(Decision, frozen=True, tag="mansions.compel"):
    effect: Effect
    cause: Cause

    def applies(self, play: Play) -> bool:
        return self.cause.you in investigators.present(play)

    def ask(self, play: Play) -> Prompt:
        options = _compulsions(play, self.effect, self.cause)
        return asking(play, replace(self.effect, who="you", when=()), self.cause, "Click which.", options)

    def facts(self, play: Play) -> Facts:
        return as_facts(self.cause, self.effect)

    def option_odds(self, play: Play, option: str, seat: int) -> Odds | None:
        (deed, _, key), who = option.partition(":"), self.cause.you
        if deed == "cast":
            return spells.reckon(play, who, spells.known(play, who)[spells.card_of(play, who, key)], seat)
        power = powers(play, who)[key]
        return reckoning.of_effects(play, power.ability.effects, who, power.name, seat)

    def forbid(self, play: Play) -> list[Option]:
        who, legal = self.cause.you, {each.id for each in _compulsions(play, self.effect, self.cause)}
        held = [offer(play, k, power) for k, power in powers(play, who).items() if k in investigators.items(play, who)]
        every = [*held, *(offer_spell(play, card) for card in spells.known(play, who))]
        why = "It has no valid target."
        return [replace(each, why_not=why, rule="keeper.forced-use") for each in every if each.id not in legal]

    def choose(self, play: Play, option: str) -> Steps:
        (deed, _, key), who = option.partition(":"), self.cause.you
        play.say(f"{investigators.called(play, who)} cannot help it{self.cause}.", "dread")
        return [Use(who, key, KEEPER) if deed == "use" else spells.Cast(who, key, KEEPER)]
