"""What abilities and actions cost, and why one cannot be paid."""

from typing import NamedTuple

from dreadtable.games.lobotomy_2.pack.vocabulary import Cost
from dreadtable.games.lobotomy_2.rules import characters, marks, monsters, tokens
from dreadtable.games.lobotomy_2.rules.cards import modifiers
from dreadtable.games.lobotomy_2.rules.cards.causes import Cause
from dreadtable.games.lobotomy_2.rules.cards.held_abilities import Power, powers
from dreadtable.games.lobotomy_2.rules.cards.inventory import CheckLimits, Discard
from dreadtable.games.lobotomy_2.rules.cards.triggers import happens, is_taught, is_used, use_up
from dreadtable.games.lobotomy_2.rules.combat.damage import TakeWounds
from dreadtable.referee.adjustments import adjusted, preview_adjusted
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Step
from dreadtable.table.words import bold, counted

TAPPED = 90


class Refusal(NamedTuple):
    """Why not, and the rule's key."""

    why: str
    rule: str


NO_AP = Refusal("That takes an action point, and you have none left.", "round.turns")


def unaffordable(play: Play, who: int, cost: Cost, rule: str) -> Refusal | None:
    name = characters.figure(play, who)
    if cost.ap > (marks.AP.get(play) if marks.ACTIVE.get(play) == who else 0):
        return NO_AP if cost.ap == 1 else Refusal(f"That takes {cost.ap} action points.", NO_AP.rule)
    insanity = preview_adjusted(play, "cost", who, cost.insanity) if cost.insanity else 0
    if insanity > (held := tokens.count(play, name, "insanity")):
        return Refusal(f"That costs {insanity} {{brain}} insanity, and you have {held}.", rule)
    if cost.junk and cost.junk > len(characters.pouch(play, who, "junk")):
        return Refusal(f"That costs {cost.junk} junk.", rule)
    if cost.wounds and cost.wounds >= modifiers.remaining(play, name):
        return Refusal(f"Taking {counted(cost.wounds, 'wound')} for that would kill you.", rule)
    return None


def pay(play: Play, who: int, cost: Cost, source: str) -> list[Step]:
    """Any other action, even a free one, ends a Move Action and loses its unused Movement Points (Move Action). What is
    done anyway is paid for as far as it can be.
    """
    name = characters.figure(play, who)
    if marks.ACTIVE.get(play) == who:
        marks.AP.set(play, max(0, marks.AP.get(play) - cost.ap))
        marks.MP.clear(play)
    if cost.insanity:
        tokens.remove(play, name, "insanity", adjusted(play, "cost", who, cost.insanity))
    steps: list[Step] = [Discard(who, "junk", cost.junk, source)] if cost.junk else []
    return steps + ([TakeWounds(name, cost.wounds, Cause(source))] if cost.wounds else [])


def _once(play: Play, who: int, power: Power) -> str:
    return f"{characters.figure(play, who)}/{power.id}"


def unready(play: Play, who: int, power: Power) -> Refusal | None:
    """No ability on a card with Cooldown Tokens can be used, nor one that taps a tapped card. An Innate Ability has no
    cooldown, and can be repeated while it can be paid for, unless it is once per turn (Disorder Card Abilities, Innate
    Abilities).
    """
    ability, innate = power.ability, power.face.startswith("innate")
    if not is_taught(play, "abilities") and play.pieces[power.card].place != "goals":
        return Refusal("Abilities come later in this story.", "mode.intro")
    if (
        not innate
        and (waiting := tokens.count(play, power.card, "cooldown"))
        and play.pieces[power.card].place != "goals"
    ):
        return Refusal(f"That card is cooling down, for {counted(waiting, 'more round')}.", "ability.cooldown")
    if ability.tap and play.pieces[power.card].angle:
        return Refusal("That card is tapped. Untap it first.", "item.tap")
    if ability.once and is_used(play, _once(play, who, power)):
        return Refusal("That can be used once a turn.", "innate.repeat")
    if ability.x and not tokens.count(play, characters.figure(play, who), "insanity"):
        return Refusal("That costs at least 1 {brain} insanity.", "innate.p-and-x")
    return unaffordable(play, who, ability.cost, "innate.cost" if innate else "action.ability")


def activate(play: Play, who: int, power: Power, x: int = 0) -> list[Step]:
    """Pays for an ability, and puts its Cooldown Tokens on the card, or taps it (Disorder Card Abilities)."""
    ability, name = power.ability, characters.figure(play, who)
    steps = pay(play, who, ability.cost, power.source)
    tokens.remove(play, name, "insanity", x)
    tokens.give(play, power.card, "cooldown", ability.cooldown)
    play.ran(play.pieces[power.card].component)
    if ability.once:
        use_up(play, _once(play, who, power))
    if ability.tap:
        play.turn(power.card, TAPPED)
    if ability.discard:
        tokens.put_away(play, power.card)
        steps.append(CheckLimits(who))
    spent = f", for {{brain}} *{x} insanity*" if ability.x else ""
    play.say(f"{monsters.called(play, name)} uses {bold(power.source)}{spent}.", "card")
    return steps + happens(play, "ability", name)


def having_paid(play: Play, who: int, power: Power, x: int = 0) -> Play:
    """A copy of the table on which an ability is paid for, since that can switch other perks on or off."""
    copy = play.scratch()
    activate(copy, who, power, x)
    tokens.give(copy, characters.figure(play, who), "wound", power.ability.cost.wounds)
    return copy


def power_named(play: Play, who: int, name: str) -> Power | None:
    return next((p for p in powers(play, characters.figure(play, who), cooling=True) if p.id == name), None)
