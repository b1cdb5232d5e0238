"""Attacks by investigators and by monsters, resolved with Combat cards."""

from collections.abc import Callable

from msgspec.structs import replace

from dreadtable.gamekit import stock
from dreadtable.games.mansions_of_madness.pack.content import CombatCard, content
from dreadtable.games.mansions_of_madness.rules import marks, staging
from dreadtable.games.mansions_of_madness.rules.attribute_rolls import attribute_tests
from dreadtable.games.mansions_of_madness.rules.card_effects import resolving
from dreadtable.games.mansions_of_madness.rules.combat import combat_cards
from dreadtable.games.mansions_of_madness.rules.effect_subjects import Cause
from dreadtable.games.mansions_of_madness.rules.pieces import decks, investigators, monsters
from dreadtable.games.mansions_of_madness.rules.pieces.investigators import weapon_of
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Step, Steps
from dreadtable.table.words import literal


def _resolve_combat_card(play: Play, cause: Cause, half: str, fits: Callable[[CombatCard], bool], told: str) -> Steps:
    """Combat cards are drawn from the deck of the monster's class until one fits. That half of it is resolved, and all
    that were drawn are discarded (Combat).
    """
    pack, kind = content(play), f"{monsters.kind_of(play, cause.it).breed}-combat"
    attribute_tests.interrupt_route(play)
    for _ in range(2 * len(play.places.get(f"deck:{kind}", ())) + len(play.places.get(f"discard:{kind}", ()))):
        if not (card := decks.draw(play, kind)):
            break
        decks.discard(play, card)
        if fits(combat_card := pack.combat_cards[play.pieces[card].component]):
            branch = combat_card.top if half == "top" else combat_card.bottom
            play.ran(play.pieces[card].component)
            marks.COMBAT_CARD.set(play, (card, half))
            moment = staging.attack(play, cause, half, literal(branch.text))
            play.say(f"{told} {literal(branch.text)}", "story", about=[cause.it, card], moment=moment)
            return resolving(
                branch.effects,
                replace(
                    cause,
                    source=combat_card.name if half == "top" else monsters.title(play, cause.it),
                    card=card,
                    combat=True,
                ),
            )
    play.say(f"{told} No Combat card fits, so nothing comes of it.")
    return ()


class InvestigatorAttack(Step, frozen=True, tag="mansions.strike"):
    """An investigator attacks a monster with a weapon or bare hands, by the top half of a Combat card. No evade test is
    needed (Attack Action, Investigator Attacks).
    """

    who: int
    weapon: str
    monster: str

    def applies(self, play: Play) -> bool:
        return self.who in investigators.present(play) and self.monster in monsters.on_map(play)

    def run(self, play: Play) -> Steps:
        weapon = weapon_of(play, self.weapon)
        means = f"with {stock.called(play, self.weapon)}" if weapon else "bare-handed"
        told = f"{investigators.called(play, self.who)} attacks {monsters.called(play, self.monster)} {means}."
        cause = Cause("", self.who, self.monster, self.who, weapon=self.weapon)
        return _resolve_combat_card(play, cause, "top", combat_cards.fits_weapon(weapon), told)


class MonsterAttack(Step, frozen=True, tag="mansions.monster-attack"):
    """A monster attacks an investigator by a Combat card's bottom half: Monster Attack or, against someone who is
    hiding, Monster vs. Hiding (Monster Attacks, Hiding and Barriers).
    """

    monster: str
    who: int

    def applies(self, play: Play) -> bool:
        return self.who in investigators.present(play) and self.monster in monsters.on_map(play)

    def run(self, play: Play) -> Steps:
        hiding = investigators.hiding_place(play, self.who)
        action, against = ("hunts for", "hiding") if hiding else ("attacks", "attack")
        told = f"{monsters.opening(play, self.monster)} {action} {investigators.called(play, self.who)}."
        play.say("", "stalk", about=[self.monster], moment=staging.aim(play, self.monster, self.who))
        return _resolve_combat_card(
            play, Cause("", self.who, self.monster), "bottom", combat_cards.fits_monster_attack(against), told
        )


class AttackBarrier(Step, frozen=True, tag="mansions.assault"):
    """A monster that tries to move through a door with a barrier resolves a Monster vs. Barrier card (Hiding and
    Barriers).
    """

    monster: str
    barrier: str

    def run(self, play: Play) -> Steps:
        told = f"{monsters.opening(play, self.monster)} tries the barrier."
        cause = Cause("", it=self.monster, barrier=self.barrier)
        return _resolve_combat_card(play, cause, "bottom", combat_cards.fits_monster_attack("barrier"), told)
