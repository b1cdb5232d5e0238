"""Learning and casting spells. A spell lies face down: its front is the side that shows."""

from msgspec.structs import replace

from dreadtable.games.mansions_of_madness.pack import effect_text
from dreadtable.games.mansions_of_madness.pack.content import Spell, content
from dreadtable.games.mansions_of_madness.rules import odds
from dreadtable.games.mansions_of_madness.rules.attribute_rolls import attribute_tests
from dreadtable.games.mansions_of_madness.rules.card_effects import pointing_at, resolving
from dreadtable.games.mansions_of_madness.rules.effect_subjects import Cause
from dreadtable.games.mansions_of_madness.rules.pieces import decks, investigators, monsters
from dreadtable.protocol.odds import Odds
from dreadtable.protocol.prompts import Gesture, Option, Prompt
from dreadtable.referee.bots import Facts
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Decision, Step, Steps
from dreadtable.table.maps.house import house
from dreadtable.table.words import bold, literal


def known(play: Play, who: int) -> dict[str, Spell]:
    """One card of each spell held."""
    cards = (
        (card, content(play).spell_backs[play.pieces[card].component][0]) for card in investigators.spells(play, who)
    )
    return dict({spell.id: (card, spell) for card, spell in cards}.values())


def card_of(play: Play, who: int, spell: str) -> str:
    return next((card for card, each in known(play, who).items() if each.id == spell), "")


def gain(play: Play, who: int, spell: str) -> bool:
    """The top card of that spell's deck, with its back unseen (Casting Spells)."""
    if card := decks.draw(play, f"spell-{spell}"):
        play.move(card, f"spells:{who}")
        play.flip(card, False)
    return bool(card)


def targets(play: Play, who: int, spell: Spell) -> list[Option]:
    """A monster in range and line of sight (Range), or an investigator in the room, who may be the caster (Casting
    Spells).
    """
    here = investigators.space(play, who)
    if spell.target == "monster":
        ranges = house(play).ranges(here)
        near = (name for name, space in sorted(monsters.on_map(play).items()) if ranges.get(space, 99) <= spell.range)
        return [Option(name, literal(monsters.title(play, name)), Gesture(name)) for name in near]
    return [
        pointing_at(play, each) for each in (investigators.in_room(play, here) if spell.target == "ally" else [who])
    ]


def why_not(play: Play, who: int, spell: Spell) -> tuple[str, str]:
    """The reason against casting it, and the rule. Nobody casts an attack spell while hiding (Hiding Space Feature)."""
    if source := investigators.forbidden_by(play, who, "spells"):
        return f"{bold(source)} forbids casting spells.", "spell.cast"
    if spell.attack and investigators.hiding_place(play, who):
        return "You cannot cast an attack spell while hiding.", "hide.limits"
    if not targets(play, who, spell):
        return f"No monster is in sight within range {spell.range}.", "range.count"
    return "", ""


def casting_odds(play: Play, who: int, spell: Spell, seat: int, target: str = "") -> Odds:
    """With several monsters in range, the chance of a kill comes once one is pointed at."""
    named = [target] if target else [each.id for each in targets(play, who, spell)]
    return odds.of_spell(play, who, spell, named[0] if len(named) == 1 and spell.target == "monster" else "", seat)


class CastSpell(Decision, frozen=True, tag="mansions.cast"):
    """An investigator casts a spell: a target is chosen, and the spell's attribute is tested (Casting Spells)."""

    automatic = True
    who: int
    spell: str
    chooser: int

    def applies(self, play: Play) -> bool:
        return self.who in investigators.present(play) and bool(card_of(play, self.who, self.spell))

    def ask(self, play: Play) -> Prompt:
        card = card_of(play, self.who, self.spell)
        spell = known(play, self.who)[card]
        return Prompt(
            self.chooser, f"{bold(spell.name)}: *click its target.*", tuple(targets(play, self.who, spell)), focus=card
        )

    def facts(self, play: Play) -> Facts:
        return {"you": self.who, "card": card_of(play, self.who, self.spell)}

    def option_odds(self, play: Play, option: str, seat: int) -> Odds:
        return casting_odds(play, self.who, held(play, self.who, self.spell), seat, option)

    def choose(self, play: Play, option: str) -> Steps:
        card, name = card_of(play, self.who, self.spell), investigators.called(play, self.who)
        spell, ally = known(play, self.who)[card], int(option) if option.isdigit() else 0
        combat = spell.attack and play.option("spell-tests") == "combat"
        cause = Cause(spell.name, self.who, "" if ally else option, self.chooser, card, combat=combat)
        whom = investigators.called(play, ally) if ally else monsters.called(play, option)
        target = "" if ally == self.who else f" on {whom}"
        play.say(f"{name} casts {bold(spell.name)}{target}.", "card")
        test = attribute_tests.AttributeTest(
            spell.attribute, spell.modifier, cause, stakes="Its back says what follows."
        )
        return [test, FlipSpell(cause, ally or self.who), ReplaceSpell(self.who, card)]


class FlipSpell(Step, frozen=True, tag="mansions.turn-over"):
    """The Spell card is flipped over, and its Pass or Fail effect is resolved (Casting Spells)."""

    cause: Cause
    ally: int

    def run(self, play: Play) -> Steps:
        card, passed = self.cause.card, attribute_tests.take_result(play) != "failed"
        if card not in play.pieces:
            return ()
        spell_back = content(play).spell_backs[play.pieces[card].component][1]
        effects = spell_back.passed if passed else spell_back.failed
        play.flip(card, True)
        play.ran(play.pieces[card].component)
        said = effect_text.text(content(play), effects) or "Nothing happens."
        play.say(f"{literal(spell_back.text)} *{'Pass' if passed else 'Fail'}:* {said}", "story", about=[card])
        return resolving(effects, replace(self.cause, you=self.ally) if passed else self.cause)


class ReplaceSpell(Step, frozen=True, tag="mansions.renew"):
    """The Spell card goes to the bottom of its deck, and the caster draws another of the same type (Casting Spells)."""

    who: int
    card: str

    def applies(self, play: Play) -> bool:
        return self.card in investigators.spells(play, self.who)

    def run(self, play: Play) -> Steps:
        spell = content(play).spell_backs[play.pieces[self.card].component][0]
        decks.discard(play, self.card)
        gain(play, self.who, spell.id)
        play.say("", "card")
        return ()


def held(play: Play, who: int, spell: str) -> Spell:
    """By its id."""
    return known(play, who)[card_of(play, who, spell)]
