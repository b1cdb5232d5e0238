"""The Card Ability Action: what an investigator's items, traits and the objective let them do."""

from collections.abc import Iterator
from typing import NamedTuple

from dreadtable.games.mansions_of_madness.pack import effect_text
from dreadtable.games.mansions_of_madness.pack.content import KEEPER, MindTrait, content
from dreadtable.games.mansions_of_madness.pack.vocabulary import Ability, Effects
from dreadtable.games.mansions_of_madness.rules import marks
from dreadtable.games.mansions_of_madness.rules.card_effects import BENEFITS, CARDS, resolving
from dreadtable.games.mansions_of_madness.rules.effect_subjects import Cause, spaces_at
from dreadtable.games.mansions_of_madness.rules.option_ids import CastOption, UseCard
from dreadtable.games.mansions_of_madness.rules.pieces import decks, investigators
from dreadtable.protocol.prompts import Gesture, Option
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Step, Steps
from dreadtable.table.words import bold, literal


class CardAbility(NamedTuple):
    card: str
    design: str  # the face that offers it
    name: str
    ability: Ability
    is_rite: bool = False  # it is printed on the objective


def rite_key(number: int) -> str:
    """Stands for a card in `use:`, since one objective may have several abilities."""
    return f"rite-{number}"


def _abilities(play: Play, who: int) -> Iterator[tuple[str, CardAbility]]:
    pack = content(play)
    for card, item in investigators.items(play, who).items():
        if item.action:
            yield card, CardAbility(card, play.pieces[card].component, item.name, item.action)
    for piece in play.of_kind(f"traits:{who}", "trait"):
        if isinstance(trait := pack.traits[piece.component], MindTrait) and piece.up and trait.ability.effects:
            yield piece.id, CardAbility(piece.id, piece.component, trait.name, trait.ability)
    for piece in play.of_kind("revealed", "objective"):
        for n, rite in enumerate(pack.objectives[piece.component].rites, 1):
            yield rite_key(n), CardAbility(piece.id, f"{piece.component}-rite-{n}", rite.name or "Rite", rite, True)


def abilities_of(play: Play, who: int) -> dict[str, CardAbility]:
    """By the key that `use:` takes: those of their items, their unused trait and the revealed objective."""
    return dict(_abilities(play, who))


def _wounds_monsters(effects: Effects) -> bool:
    return any(each.do == "wound" or _wounds_monsters((*each.passed, *each.then)) for each in effects)


def is_weapon_attack(play: Play, usable: CardAbility) -> bool:
    """A weapon's own ability that damages a monster, such as throwing it, is an attack with it (Attack Action)."""
    return investigators.weapon_of(play, usable.card) is not None and _wounds_monsters(usable.ability.effects)


def why_not(play: Play, who: int, usable: CardAbility, forced: bool = False) -> tuple[str, str]:
    """The reason against using the card's ability, and the rule (Card Ability Action).

    An ability that damages a monster is an attack, which nobody makes while hiding (Hiding Space Feature).
    """
    if _wounds_monsters(usable.ability.effects) and investigators.hiding_place(play, who):
        return "You cannot attack while hiding.", "hide.limits"
    if is_weapon_attack(play, usable) and (source := investigators.forbidden_by(play, who, "weapons")):
        return f"{bold(source)} forbids using weapons.", "attack.choose"
    why = _unmet_requirement(play, who, usable, forced)
    return why, "action.card" if why else ""


def _unmet_requirement(play: Play, who: int, usable: CardAbility, forced: bool) -> str:
    """Its owner may use a card for any of the good that it does. The keeper can force its use only if its first effect
    has a valid target (Keeper Action Step).
    """
    ability, pack = usable.ability, content(play)
    cause = Cause(usable.name, who, chooser=KEEPER if forced else who)
    if ability.at and investigators.space(play, who) not in spaces_at(play, ability.at, cause):
        return f"You must be {effect_text.place(pack, ability.at)}."
    if ability.holding and not investigators.holding(play, who, ability.holding):
        return f"You must be holding {effect_text.card_name(pack, ability.holding)}."
    if not investigators.meets(play, who, ability.when):
        return f"You must be {effect_text.conditions(ability.when)}."
    if ability.free and not ability.discard and marks.CARDS_USED.has(play, who, usable.design):
        return "Once a turn."
    first_is_optional = not forced and all(each.do in BENEFITS for each in ability.effects[:1])
    useful = CARDS.is_useful(play, ability.effects if first_is_optional else ability.effects[:1], cause)
    return "" if useful else "It has nothing to work on here and now."


def offer(play: Play, key: str, usable: CardAbility, odds: str = "") -> Option:
    click = None if usable.is_rite else Gesture(usable.card)
    return Option(UseCard(key).id, literal(usable.name), click, card=usable.design, odds=odds)


def offer_spell(play: Play, card: str, odds: str = "") -> Option:
    spell = content(play).spell_backs[play.pieces[card].component][0]
    return Option(CastOption(spell.id).id, literal(spell.name), Gesture(card), card=f"spell-{spell.id}", odds=odds)


class UseAbility(Step, frozen=True, tag="mansions.use"):
    """An investigator uses a card's ability. A Trait card's works once per game (Card Ability Action)."""

    who: int
    key: str
    chooser: int
    space: str = ""  # where it was declared: a failed evade may carry the user away from a rite

    def applies(self, play: Play) -> bool:
        usable, here = abilities_of(play, self.who).get(self.key), investigators.space(play, self.who)
        return bool(here) and usable is not None and (not usable.ability.at or self.space in ("", here))

    def run(self, play: Play) -> Steps:
        who, usable = self.who, abilities_of(play, self.who)[self.key]
        play.ran(play.pieces[usable.card].component)
        marks.CARDS_USED.record(play, who, usable.design)
        play.say(f"{investigators.called(play, who)} uses {bold(usable.name)}.", "draw", about=[usable.card])
        kind = play.component(usable.card).kind
        if kind == "trait":
            play.flip(usable.card, False)
        elif usable.ability.discard and kind != "objective":
            decks.discard(play, usable.card)
        elif usable.ability.discard and (held := investigators.holding(play, who, usable.ability.holding)):
            decks.discard(play, held)
        return resolving(usable.ability.effects, Cause(usable.name, who, chooser=self.chooser, card=usable.card))
