"""A round of combat (5.2.3), from naming weapons to the last roll."""

from typing import ClassVar

from dreadtable.gamekit.dice import fill_tray, roll, successes_in_words
from dreadtable.games.halls_of_horror.pack import rules_text
from dreadtable.games.halls_of_horror.pack.content import AMMO, WEAPONS, content
from dreadtable.games.halls_of_horror.rules import killer, marks
from dreadtable.games.halls_of_horror.rules.combat import combat_odds, fighters, staged_fight
from dreadtable.games.halls_of_horror.rules.combat.damage_and_escapes import DealDamage
from dreadtable.games.halls_of_horror.rules.combat.fighters import KILLER
from dreadtable.games.halls_of_horror.rules.combat.rerolls import OfferRerolls
from dreadtable.games.halls_of_horror.rules.moving import Escape
from dreadtable.games.halls_of_horror.rules.participants import (
    ceremony_player,
    dead,
    discard,
    held,
    initiative,
    is_alive,
    living_in,
    room_of,
)
from dreadtable.games.halls_of_horror.rules.rooms import room_name
from dreadtable.protocol.odds import Odds
from dreadtable.protocol.prompts import Gesture, Option, Prompt
from dreadtable.referee.adjustments import adjusted
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Decision, Ref, Step, Steps
from dreadtable.table.common_pieces import TRAY
from dreadtable.table.words import listed


class Fight(Step, frozen=True, tag="halls.fight"):
    """All who began the turn in one Room fight together. If they all Escape, and the Killer is not there, nobody rolls
    (5.2.3).
    """

    room: Ref
    seats: tuple[int, ...]
    attackers: tuple[int, ...]
    rolled: bool = False  # take the dice as they lie

    def run(self, play: Play) -> Steps:
        present = [seat for seat in self.seats if is_alive(play, seat) and room_of(play, seat) == self.room]
        attackers = [seat for seat in present if seat in self.attackers]
        everyone = [*present, KILLER] if killer.is_hunting_in(play, self.room) else present
        if not present or len(everyone) < 2 or not (attackers or KILLER in everyone):
            return [Escape(seat) for seat in present if seat not in attackers]
        marks.FIGHTERS.set(play, everyone)
        marks.HAVE_REROLLED.clear(play)
        for fighter in (KILLER, *play.seats):
            marks.STANCE.of(fighter).set(play, "escape" if fighter in present and fighter not in attackers else "")
        if KILLER in everyone:
            marks.KILLER_FOUGHT.set(play)
        marks.NOT_YET_ROLLED.set(play, not self.rolled)
        names = listed([play.name(fighter) if fighter else "*the Killer*" for fighter in everyone])
        play.say(
            f"{{knife}} {names} fight in {room_name(play, self.room)}.",
            "dread",
            moment=staged_fight.fight(play, "declare"),
        )
        return [
            *(DeclareWeapon(seat) for seat in attackers),
            *(() if self.rolled else (RollDice(), OfferRerolls(), PanicReroll())),
            DealDamage(),
        ]


class DeclareWeapon(Decision, frozen=True, tag="halls.declare"):
    """An attacker declares a Weapon, or the basic Attack, before rolling. A Firearm uses up one ammo (5.2.3.1)."""

    seat: int
    automatic: ClassVar[bool] = True

    def _weapons(self, play: Play) -> list[Option]:
        options = []
        for weapon in WEAPONS:
            if card := held(play, self.seat, weapon):
                empty = weapon in AMMO and not held(play, self.seat, AMMO[weapon])
                why = f"It needs {rules_text.thing(content(play), AMMO[weapon])}." if empty else ""
                label = rules_text.short(content(play), weapon)
                options.append(Option(weapon, label, Gesture(card[-1]), True, why_not=why, rule="combat.ammo"))
        return options

    def ask(self, play: Play) -> Prompt:
        usable = (weapon for weapon in self._weapons(play) if not weapon.why_not)
        return Prompt(
            self.seat, "You Attack. *Choose a weapon* before the dice roll.", (*usable, Option("unarmed", "Bare hands"))
        )

    def forbid(self, play: Play) -> list[Option]:
        return [weapon for weapon in self._weapons(play) if weapon.why_not]

    def option_note(self, play: Play, option: str) -> str:
        damage = fighters.deals(play, self.seat, option)
        return f"Succeeds on {fighters.needed_with(play, self.seat, option)}+, deals {damage}"

    def option_odds(self, play: Play, option: str, seat: int) -> Odds:
        how = combat_odds.stances(play, self.seat, option, True)
        chances = combat_odds.before_rolling(play, self.seat, how)
        return combat_odds.explained(play, self.seat, how, chances, combat_odds.rerolls(play, self.seat), False)

    def choose(self, play: Play, option: str) -> Steps:
        marks.STANCE.of(self.seat).set(play, option)
        if option != "unarmed":
            if option in AMMO:
                discard(play, self.seat, AMMO[option])
            verb = "fires" if option in AMMO else "draws"
            play.say(f"{play.name(self.seat)} {verb} {rules_text.thing(content(play), option)}.", "token")
        return ()


def killer_roller(play: Play) -> int:
    """The MC, or the First Player, or that player's right-hand neighbour if they are in the fight (5.2.3.2)."""
    order = initiative(play)
    if dead(play):
        return ceremony_player(play)
    return order[-1] if order[0] in fighters.fighters(play) else order[0]


class RollDice(Step, frozen=True, tag="halls.roll-dice"):
    """Each Participant rolls four dice, and the Killer as many as his Rage gives (5.2.3.1, 5.2.3.2)."""

    def run(self, play: Play) -> Steps:
        rolled = []
        for fighter in fighters.fighters(play):
            tray, die = fighters.tray(fighter), "die" if fighter else "killer-die"
            count = adjusted(play, "dice", fighter, fighters.DICE if fighter else killer.strength(play).dice)
            foreign = [each.id for each in play.inside(tray) if each.component not in ("die", "killer-die")]
            for other in foreign:
                play.move(other, TRAY)
            rolled += roll(play, fill_tray(play, tray, die, count))
        marks.NOT_YET_ROLLED.clear(play)
        play.say("", "roll", rolled, moment=staged_fight.fight(play, "throw"))
        told = []
        for fighter in fighters.fighters(play):
            result = successes_in_words(fighters.score(play, fighter))
            action = "Attack" if fighters.is_attacking(play, fighter) else "Escape"
            who = (
                f"{play.name(fighter)} rolls {action}"
                if fighter
                else f"{play.name(killer_roller(play))} rolls for the Killer"
            )
            told.append(f"{who}: {result}.")
        play.say(" ".join(told))
        return ()


class PanicReroll(Step, frozen=True, tag="halls.panic"):
    """A Panicked Participant re-rolls one success, once the result is accepted and no Resolve can follow (6.2)."""

    def run(self, play: Play) -> Steps:
        for seat in fighters.fighters(play):
            if seat != KILLER and held(play, seat, "panic") and (dice := fighters.successes(play, seat)[:1]):
                play.roll(dice[0])
                told = f"{play.name(seat)} panics and re-rolls a success: now {fighters.score(play, seat)}."
                play.say(told, "roll", dice, moment=staged_fight.fight(play, "throw"))
        return ()


class StunIfAlone(Step, frozen=True, tag="halls.stun-if-alone"):
    """The Killer is Stunned if he is left alone in the Room after a Combat round (5.2.3.2)."""

    chore: ClassVar[str] = "upkeep"

    def instruction(self, play: Play) -> tuple[int, str]:
        return ceremony_player(play), "The Killer is left alone: lay him down and lower his Rage by 1."

    def applies(self, play: Play) -> bool:
        return marks.KILLER_FOUGHT.get(play) and not living_in(play, killer.room(play))

    def run(self, play: Play) -> Steps:
        killer.stun(play)
        return ()
