"""Verbs that make an attack."""

from msgspec.structs import replace

from dreadtable.games.lobotomy_2.pack.vocabulary import Effect
from dreadtable.games.lobotomy_2.rules import characters, monsters
from dreadtable.games.lobotomy_2.rules.actions.attack_action import FreeAttack
from dreadtable.games.lobotomy_2.rules.cards.causes import Cause
from dreadtable.games.lobotomy_2.rules.combat.attacks import DeclareAttack
from dreadtable.games.lobotomy_2.rules.monster_phase.monster_attacks import (
    MonsterAttack,
    attack_steps,
    attacks_of,
    in_reach,
)
from dreadtable.games.lobotomy_2.rules.rolls.dice import Part
from dreadtable.games.lobotomy_2.rules.rolls.dice_pools import Attack, scaled
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Steps
from dreadtable.table.words import bold


def strike(play: Play, effect: Effect, cause: Cause, name: str) -> Steps:
    """A figure makes its own attack out of turn: a free attack, or a Counterattack on its attacker (Counterattack)."""
    counter = effect.what == "counter"
    if who := characters.number_of(play, name):
        return (
            [FreeAttack(who, cause.source, cause.target if counter else "")]
            if not counter or bool(cause.target)
            else []
        )
    if not counter:
        return [MonsterAttack(name)]
    foe, known = characters.number_of(play, cause.target), (*attacks_of(play, name), *monsters.kind_of(play, name).deck)
    assault = next((each for each in known if each.attack and foe in in_reach(play, name, each)), None)
    if assault is None:
        return ()
    play.say(f"{monsters.called(play, name)} strikes back at {monsters.called(play, cause.target)}.", "token")
    return attack_steps(play, assault, replace(cause, source=monsters.title(play, name)), counter=True)


def attack(play: Play, effect: Effect, cause: Cause, name: str) -> Steps:
    """The card itself attacks a figure, with the dice that it gives."""
    play.say(f"{bold(cause.source)} strikes at {monsters.called(play, name)}.", "token")
    aimed = replace(cause, actor="" if cause.hazard else cause.actor, target=name, x=1)
    return [
        DeclareAttack(
            Attack(aimed, (Part(cause.source, scaled(effect.bonus, effect.amount)),), personal=not cause.hazard)
        )
    ]
