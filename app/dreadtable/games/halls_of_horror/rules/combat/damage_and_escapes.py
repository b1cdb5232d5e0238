"""Dealing Damage, and who Escapes: in a duel, against the Killer, or with more than two (5.2.3.1 to 5.2.3.3)."""

from collections.abc import Mapping, Sequence
from typing import ClassVar, NamedTuple

from dreadtable.gamekit.ties import tied_for_most
from dreadtable.games.halls_of_horror.pack import rules_text
from dreadtable.games.halls_of_horror.pack.content import content
from dreadtable.games.halls_of_horror.rules import killer
from dreadtable.games.halls_of_horror.rules.combat import fighters
from dreadtable.games.halls_of_horror.rules.combat.fighters import KILLER
from dreadtable.games.halls_of_horror.rules.death_and_endings import Deaths
from dreadtable.games.halls_of_horror.rules.moving import Escape
from dreadtable.games.halls_of_horror.rules.participants import discard, hurt, is_alive
from dreadtable.referee.adjustments import adjusted
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Step, Steps


class Hit(NamedTuple):
    attacker: int
    target: int
    damage: int


def _result(play: Play) -> tuple[list[Hit], list[int]]:
    everyone = fighters.fighters(play)
    top = tied_for_most(everyone, lambda fighter: fighters.score(play, fighter))
    escapers = [fighter for fighter in everyone if not fighters.is_attacking(play, fighter)]
    damages = {each: fighters.deals(play, each, fighters.stance(play, each)) for each in top if each not in escapers}
    return resolve(everyone, top, escapers, damages, play.option("group-escape") == "flees")


def resolve(
    everyone: Sequence[int], top: Sequence[int], escapers: Sequence[int], damages: Mapping[int, int], lenient: bool
) -> tuple[list[Hit], list[int]]:
    """The hits, in initiative order, and who Escapes. `top` is those with the most successes.

    Attack vs Attack: the winner deals full damage, and on a tie each deals 1 less. Attack vs Escape: a successful
    Attack hits, but the opponent still Escapes; a tie deals a flat 1 and stops the Escape (5.2.3.1).

    The Killer always wins on ties, and never stops an Escape in a duel (5.2.3.2). With more than two fighters an Attack
    targets all the others, and deals 1 less for each after the first, to a minimum of 1 (5.2.3.3).
    """
    attackers = [KILLER] if KILLER in top else [fighter for fighter in top if fighter not in escapers]
    if not attackers:
        return [], list(top)
    duel = len(everyone) == 2
    extra_targets, tie_penalty = len(everyone) - 2, 1 if len(attackers) > 1 else 0
    hits = []
    for attacker in attackers:
        damage = max(1, damages[attacker] - extra_targets - tie_penalty)
        for target in everyone:
            grazed = attacker != KILLER and target in escapers and target in top
            if target != attacker:
                hits.append(Hit(attacker, target, 1 if grazed else damage))
    if attackers == [KILLER]:
        return hits, [seat for seat in escapers if duel or lenient or seat in top]
    return hits, [seat for seat in escapers if duel and seat not in top]


class DealDamage(Step, frozen=True, tag="halls.blows"):
    """The best Attacks deal Damage. A Kevlar Vest must stop the first hit, and is discarded (5.2.3.1)."""

    chore: ClassVar[str] = "blows"

    def instruction(self, play: Play) -> tuple[int, str]:
        hits, fleeing = _result(play)
        told = [f"{fighters.name(play, hit.target)} takes {hit.damage}" for hit in hits]
        told += [f"{play.name(seat)} flees" for seat in fleeing]
        return fighters.fighters(play)[0], f"{'; '.join(told)}."

    def skipped(self, play: Play) -> Steps:
        return [Deaths()]

    def run(self, play: Play) -> Steps:
        hits, fleeing = _result(play)
        for attacker, target, base in hits:
            damage = adjusted(play, "dealt", attacker, base)
            if target == KILLER:
                killer.wound(play, attacker, damage)
            elif discard(play, target, "vest"):
                play.say(
                    f"{play.name(target)} is saved by {rules_text.thing(content(play), 'vest')}, now ruined.", "blow"
                )
            elif is_alive(play, target):
                hurt(play, target, damage, earns_resolve=True)
        for seat in fighters.fighters(play):
            if not fighters.is_attacking(play, seat) and seat not in fleeing and is_alive(play, seat):
                play.say(f"{play.name(seat)} cannot break away.")
        return [Deaths(), *(Escape(seat) for seat in fleeing)]
