"""Whom a player may Attack, Steal from or force Medicine on, and how a fight begins."""

from collections.abc import Iterator

from msgspec.structs import replace

from dreadtable.gamekit import stock
from dreadtable.games.coma_ward.rules import hospital, marks, players
from dreadtable.games.coma_ward.rules.checks import pools
from dreadtable.games.coma_ward.rules.combat import fighters
from dreadtable.games.coma_ward.rules.combat.attack_checks import ChooseDefence, Wield
from dreadtable.games.coma_ward.rules.combat.fighters import Fight, staged_fight
from dreadtable.games.coma_ward.rules.envelopes import added_actions, mechanism
from dreadtable.games.coma_ward.rules.option_ids import Attack, ForceMedicine, StealFrom
from dreadtable.protocol.prompts import Gesture, Option
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Steps
from dreadtable.table.words import literal


def _why_not_attack(play: Play, who: int, other: int) -> tuple[str, str]:
    """The Attacker must occupy the same Room, and not have traded with the Defender this turn (Attacking or Stealing
    Items; Trading Items).
    """
    if players.space(play, other) != players.space(play, who):
        return "They are not on your space.", "combat.target"
    if players.did(play, who, f"trade:{other}"):
        return "You have traded with them this turn.", "trade.no-attack"
    return "", ""


def _against_player(play: Play, who: int, other: int, note: str) -> Iterator[Option]:
    name, figure = literal(play.setup.seats[other - 1].name), Gesture(players.figure(play, other))
    why_not, rule = _why_not_attack(play, who, other)
    attack = Option(Attack(str(other)).id, f"Attack {name}", figure, odds=note, why_not=why_not, rule=rule)
    yield attack
    steal = replace(attack, id=StealFrom(other).id, label=f"Steal from {name}")
    if not (why_not or players.items(play, other)):
        steal = replace(steal, why_not="They have nothing to Steal.", rule="combat.steal")
    yield steal
    for card, item in players.items(play, who, "medicine").items():
        if item.forceable:
            yield replace(attack, id=ForceMedicine(other, card).id, label=f"Force {literal(item.name)} on {name}")


def _against_figure(play: Play, who: int, figure: str, space: str, note: str) -> Option:
    label = f"Attack {literal(play.component(figure).face.title)}"
    option = Option(Attack(figure).id, label, Gesture(figure), odds=note)
    if space != players.space(play, who):
        return replace(option, why_not="It is not on your space.", rule="combat.target")
    return added_actions.barred(option, mechanism.current(play).why_not_attack(play, who, figure))


def options(play: Play, who: int) -> list[Option]:
    """To Attack or Steal from a player or an Enemy is a main action (What You Can Do on Your Turn).

    A forbidden option has its `why_not`.
    """
    found, note = list[Option](), f"{pools.pool(play, who, 'strength', fighters.best_dice(play, who))} dice"
    for other in players.living(play):
        if other != who:
            found += _against_player(play, who, other, note)
    for kind in ("enemy", "ally"):
        for figure, space in hospital.lying(play, kind).items():
            if fighters.full_health(play, figure):
                found.append(_against_figure(play, who, figure, space, note))
    return found


def fight_of(who: int, option: str) -> Fight:
    if steal := StealFrom.match(option):
        return Fight(who, steal.seat, aim="steal")
    if medicine := ForceMedicine.match(option):
        return Fight(who, medicine.seat, aim=medicine.card)
    target = Attack.parse(option).target
    return Fight(who, int(target)) if target.isdigit() else Fight(who, 0, target)


def has_attacked(play: Play, who: int, target: int | str) -> bool:
    """At any time in the game."""
    return f"{who}:{target}" in marks.ATTACKS_MADE.get(play)


def declare(play: Play, who: int, option: str, picks_weapons: bool = False) -> Steps:
    """The Attacker declares an Attack or a Steal before making the Attack Check (Attacking or Stealing Items)."""
    fight = replace(fight_of(who, option), attacker_picks=picks_weapons)
    target = fight.defender or fight.figure
    players.note_deed(play, who, "attack")
    players.note_deed(play, who, f"attack:{target}")
    is_first = not has_attacked(play, who, target)
    if is_first:
        marks.ATTACKS_MADE.add(play, f"{who}:{target}")
    name = play.name(fight.defender) if fight.defender else stock.called(play, fight.figure)
    verbs = {"attack": "attacks", "steal": "tries to Steal from"}
    verb = verbs.get(fight.aim) or f"tries to force {stock.called(play, fight.aim)} on"
    is_betrayal = is_first and fight.defender and not has_attacked(play, fight.defender, who)
    play.say(
        f"{play.name(who)} {verb} {name}.",
        "threat",
        moment=staged_fight(play, fight, "betrayal" if is_betrayal else "aim"),
    )
    return [ChooseDefence(fight) if fight.defender and play.option("defence") == "blind" else Wield(fight)]


def enemy_attacks(play: Play, enemy: str, who: int) -> Steps:
    """An Enemy attacks a player, who defends as usual (our rules for Enemies)."""
    fight, told = Fight(0, who, enemy), f"{stock.called(play, enemy)} attacks {play.name(who)}."
    play.say(told, "threat", about=[enemy], moment=staged_fight(play, fight, "aim"))
    return [ChooseDefence(fight) if play.option("defence") == "blind" else Wield(fight)]
