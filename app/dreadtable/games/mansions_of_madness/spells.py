"""Learning and casting spells. A spell lies face down: its front is the side that shows."""

from msgspec.structs import replace

from dreadtable.games.mansions_of_madness import decks, investigators, monsters, reckoning, trials, wording
from dreadtable.games.mansions_of_madness.causes import Cause, doing, pointing_at, verb
from dreadtable.games.mansions_of_madness.pack.content import Spell, content
from dreadtable.games.mansions_of_madness.vocabulary import Effect
from dreadtable.protocol.odds import Odds
from dreadtable.protocol.prompts import Gesture, Option, Prompt
from dreadtable.referee.bots import Facts
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Decision, Step, Steps
from dreadtable.table.maps.house import house
from dreadtable.table.words import bold, literal


def known(play: Play, who: int) -> dict[str, Spell]:
    """One card of each spell held."""
    held = ((card, content(play).castings[play.pieces[card].component][0]) for card in investigators.spells(play, who))
    return dict({spell.id: (card, spell) for card, spell in held}.values())


def card_of(play: Play, who: int, spell: str) -> str:
    return next((card for card, each in known(play, who).items() if each.id == spell), "")


def gain(play: Play, who: int, spell: str) -> bool:
    if card := decks.draw(play, f"spell-{spell}"):
        play.move(card, f"spells:{who}")
        play.flip(card, False)
    return bool(card)


def _can_learn(play: Play, effect: Effect, cause: Cause) -> object:
    return not card_of(play, cause.you, effect.what) and play.places.get(f"deck:spell-{effect.what}")


@verb("learn", _can_learn)
def _learn(play: Play, effect: Effect, cause: Cause) -> Steps:
    if gain(play, cause.you, effect.what):
        spell = known(play, cause.you)[card_of(play, cause.you, effect.what)]
        play.say(f"{investigators.called(play, cause.you)} learns {bold(spell.name)}.", "draw")
    return ()


def targets(play: Play, who: int, spell: Spell) -> list[Option]:
    here = investigators.space(play, who)
    if spell.target == "monster":
        ranges = house(play).ranges(here)
        near = (name for name, space in sorted(monsters.on_map(play).items()) if ranges.get(space, 99) <= spell.range)
        return [Option(name, literal(monsters.title(play, name)), Gesture(name)) for name in near]
    return [
        pointing_at(play, each) for each in (investigators.in_room(play, here) if spell.target == "ally" else [who])
    ]


def why_not(play: Play, who: int, spell: Spell) -> tuple[str, str]:
    if source := investigators.barred_by(play, who, "spells"):
        return f"{bold(source)} forbids casting spells.", "spell.cast"
    if spell.attack and investigators.hiding_place(play, who):
        return "You cannot cast an attack spell while hiding.", "hide.limits"
    if not targets(play, who, spell):
        return f"No monster is in sight within range {spell.range}.", "range.count"
    return "", ""


def reckon(play: Play, who: int, spell: Spell, seat: int, target: str = "") -> Odds:
    """With several monsters in range, the chance of a kill comes once one is pointed at."""
    named = [target] if target else [each.id for each in targets(play, who, spell)]
    return reckoning.of_spell(play, who, spell, named[0] if len(named) == 1 and spell.target == "monster" else "", seat)


class Cast(Decision, frozen=True, tag="mansions.cast"):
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
        return reckon(play, self.who, known(play, self.who)[card_of(play, self.who, self.spell)], seat, option)

    def choose(self, play: Play, option: str) -> Steps:
        card, name = card_of(play, self.who, self.spell), investigators.called(play, self.who)
        spell, ally = known(play, self.who)[card], int(option) if option.isdigit() else 0
        combat = spell.attack and play.option("spell-tests") == "combat"
        cause = Cause(spell.name, self.who, option * (not ally), self.chooser, card, combat=combat)
        whom = investigators.called(play, ally) if ally else monsters.called(play, option)
        play.say(f"{name} casts {bold(spell.name)}{f' on {whom}' * (ally != self.who)}.", "card")
        test = trials.Test(spell.attribute, spell.modifier, cause, stakes="Its back says what follows.")
        return [test, TurnOver(cause, ally or self.who), Renew(self.who, card)]


class TurnOver(Step, frozen=True, tag="mansions.turn-over"):
    cause: Cause
    ally: int

    def run(self, play: Play) -> Steps:
        card, passed = self.cause.card, trials.verdict(play) != "failed"
        if card not in play.pieces:
            return ()
        casting = content(play).castings[play.pieces[card].component][1]
        effects = casting.passed if passed else casting.failed
        play.flip(card, True)
        play.ran(play.pieces[card].component)
        said = wording.text(content(play), effects) or "Nothing happens."
        play.say(f"{literal(casting.text)} *{'Pass' if passed else 'Fail'}:* {said}", "story", about=[card])
        return doing(effects, replace(self.cause, you=self.ally) if passed else self.cause)


class Renew(Step, frozen=True, tag="mansions.renew"):
    who: int
    card: str

    def applies(self, play: Play) -> bool:
        return self.card in investigators.spells(play, self.who)

    def run(self, play: Play) -> Steps:
        spell = content(play).castings[play.pieces[self.card].component][0]
        decks.discard(play, self.card)
        gain(play, self.who, spell.id)
        play.say("", "card")
        return ()
