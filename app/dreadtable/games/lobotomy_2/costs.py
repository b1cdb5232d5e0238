"""What abilities and actions cost, and why one cannot be paid."""

from typing import NamedTuple

from dreadtable.games.lobotomy_2 import characters, monsters, perks, tokens
from dreadtable.games.lobotomy_2.belongings import GiveUp
from dreadtable.games.lobotomy_2.causes import Cause
from dreadtable.games.lobotomy_2.harm import Hurt
from dreadtable.games.lobotomy_2.moments import happens, is_taught, is_used, use_up
from dreadtable.games.lobotomy_2.powers import Power, powers
from dreadtable.games.lobotomy_2.vocabulary import Cost
from dreadtable.referee.adjustments import adjusted, foreseen
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Step
from dreadtable.table.words import bold, counted

TAPPED = 90


class Bar(NamedTuple):
    """Why not, and the rule's key."""

    why: str
    rule: str


NO_AP = Bar("That takes an action point, and you have none left.", "round.turns")


def unaffordable(play: Play, who: int, cost: Cost, rule: str) -> Bar | None:
    name = characters.figure(play, who)
    if cost.ap > play.number("ap") * (play.number("active") == who):
        return NO_AP if cost.ap == 1 else Bar(f"That takes {cost.ap} action points.", NO_AP.rule)
    insanity = foreseen(play, "cost", who, cost.insanity) if cost.insanity else 0
    if insanity > (held := tokens.count(play, name, "insanity")):
        return Bar(f"That costs {insanity} {{brain}} insanity, and you have {held}.", rule)
    if cost.junk and cost.junk > len(characters.pouch(play, who, "junk")):
        return Bar(f"That costs {cost.junk} junk.", rule)
    if cost.wounds and cost.wounds >= perks.remaining(play, name):
        return Bar(f"Taking {counted(cost.wounds, 'wound')} for that would kill you.", rule)
    return None


def pay(play: Play, who: int, cost: Cost, source: str) -> list[Step]:
    """Any action, even a free one, ends a Move action. What is done anyway is paid for as far as it can be."""
    name = characters.figure(play, who)
    if play.number("active") == who:
        play.mark("ap", max(0, play.number("ap") - cost.ap))
        play.mark("mp", 0)
    if cost.insanity:
        tokens.remove(play, name, "insanity", adjusted(play, "cost", who, cost.insanity))
    steps: list[Step] = [GiveUp(who, "junk", cost.junk, source)] if cost.junk else []
    return steps + ([Hurt(name, cost.wounds, Cause(source))] if cost.wounds else [])


def _once(play: Play, who: int, power: Power) -> str:
    return f"{characters.figure(play, who)}/{power.id}"


def unready(play: Play, who: int, power: Power) -> Bar | None:
    ability, innate = power.ability, power.face.startswith("innate")
    if not is_taught(play, "abilities") and play.pieces[power.card].place != "goals":
        return Bar("Abilities come later in this story.", "mode.intro")
    if (
        not innate
        and (waiting := tokens.count(play, power.card, "cooldown"))
        and play.pieces[power.card].place != "goals"
    ):
        return Bar(f"That card is cooling down, for {counted(waiting, 'more round')}.", "ability.cooldown")
    if ability.tap and play.pieces[power.card].angle:
        return Bar("That card is tapped. Untap it first.", "item.tap")
    if ability.once and is_used(play, _once(play, who, power)):
        return Bar("That can be used once a turn.", "innate.repeat")
    if ability.x and not tokens.count(play, characters.figure(play, who), "insanity"):
        return Bar("That costs at least 1 {brain} insanity.", "innate.p-and-x")
    return unaffordable(play, who, ability.cost, "innate.cost" if innate else "action.ability")


def activate(play: Play, who: int, power: Power, x: int = 0) -> list[Step]:
    """Pays for an ability, and says that it is used."""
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
    spent = f", for *{x}* {{brain}}" if ability.x else ""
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
