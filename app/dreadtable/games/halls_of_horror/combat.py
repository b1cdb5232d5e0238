"""A round of combat (5.2.3), from naming weapons to the last roll."""

from typing import ClassVar

from dreadtable.games.halls_of_horror import fight_odds, fighters, killer, wording
from dreadtable.games.halls_of_horror.blows import Blows
from dreadtable.games.halls_of_horror.content import AMMO, WEAPONS, content
from dreadtable.games.halls_of_horror.fighters import KILLER
from dreadtable.games.halls_of_horror.house import room_name
from dreadtable.games.halls_of_horror.moving import Flee
from dreadtable.games.halls_of_horror.participants import (
    dead,
    discard,
    held,
    host,
    initiative,
    is_alive,
    living_in,
    room_of,
)
from dreadtable.games.halls_of_horror.rerolls import OfferRerolls
from dreadtable.protocol.odds import Odds
from dreadtable.protocol.prompts import Gesture, Option, Prompt
from dreadtable.referee.adjustments import adjusted
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Decision, Ref, Step, Steps
from dreadtable.table.plain import TRAY
from dreadtable.table.words import counted, listed


class Fight(Step, frozen=True, tag="halls.fight"):
    room: Ref
    seats: tuple[int, ...]
    attackers: tuple[int, ...]
    rolled: bool = False  # take the dice as they lie

    def run(self, play: Play) -> Steps:
        present = [seat for seat in self.seats if is_alive(play, seat) and room_of(play, seat) == self.room]
        attackers = [seat for seat in present if seat in self.attackers]
        everyone = present + [KILLER] * killer.is_hunting_in(play, self.room)
        if not present or len(everyone) < 2 or not (attackers or KILLER in everyone):
            return [Flee(seat) for seat in present if seat not in attackers]
        play.mark("fighters", tuple(map(str, everyone)))
        play.mark("rerolled", ())
        for fighter in (KILLER, *play.seats):
            play.mark(f"stance:{fighter}", "escape" if fighter in present and fighter not in attackers else "")
        if KILLER in everyone:
            play.mark("killer-fought", 1)
        play.mark("unrolled", int(not self.rolled))
        names = listed([play.name(fighter) if fighter else "*the Killer*" for fighter in everyone])
        play.say(f"{{knife}} {names} fight in {room_name(play, self.room)}.", "dread")
        return [
            *(Declare(seat) for seat in attackers),
            *(() if self.rolled else (RollDice(), OfferRerolls(), Panic())),
            Blows(),
        ]


class Declare(Decision, frozen=True, tag="halls.declare"):
    seat: int
    automatic: ClassVar[bool] = True

    def _weapons(self, play: Play) -> list[Option]:
        options = []
        for weapon in WEAPONS:
            if card := held(play, self.seat, weapon):
                empty = weapon in AMMO and not held(play, self.seat, AMMO[weapon])
                why = f"It needs {wording.thing(content(play), AMMO[weapon])}." if empty else ""
                label = wording.short(content(play), weapon)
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
        how = fight_odds.stances(play, self.seat, option, True)
        chances = fight_odds.before_rolling(play, self.seat, how)
        return fight_odds.told(play, self.seat, how, chances, fight_odds.rerolls(play, self.seat), False)

    def choose(self, play: Play, option: str) -> Steps:
        play.mark(f"stance:{self.seat}", option)
        if option != "unarmed":
            if option in AMMO:
                discard(play, self.seat, AMMO[option])
            verb = "fires" if option in AMMO else "draws"
            play.say(f"{play.name(self.seat)} {verb} {wording.thing(content(play), option)}.", "token")
        return ()


def killer_roller(play: Play) -> int:
    """The MC, or the First Player, or that player's right-hand neighbour if they are in the fight (5.2.3.2)."""
    order = initiative(play)
    if dead(play):
        return host(play)
    return order[-1] if order[0] in fighters.fighters(play) else order[0]


class RollDice(Step, frozen=True, tag="halls.roll-dice"):
    def run(self, play: Play) -> Steps:
        rolled = []
        for fighter in fighters.fighters(play):
            tray, die = fighters.tray(fighter), "die" if fighter else "killer-die"
            count = adjusted(play, "dice", fighter, fighters.DICE if fighter else killer.strength(play).dice)
            foreign = [each.id for each in play.inside(tray) if each.component not in ("die", "killer-die")]
            for other in foreign:
                play.move(other, TRAY)
            for spare in play.places.get(tray, ())[count:]:
                play.move(spare, "supply:die")
            while len(play.places.get(tray, ())) < count:
                play.take(die, "supply:die", tray)
            for piece in play.places.get(tray, ()):
                play.roll(piece)
                rolled.append(piece)
        play.mark("unrolled", 0)
        play.say("", "roll", rolled)
        for fighter in fighters.fighters(play):
            result = counted(fighters.score(play, fighter), "success", "successes")
            action = "Attack" if fighters.is_attacking(play, fighter) else "Escape"
            who = (
                f"{play.name(fighter)} rolls {action}"
                if fighter
                else f"{play.name(killer_roller(play))} rolls for the Killer"
            )
            play.say(f"{who}: {result}.")
        return ()


class Panic(Step, frozen=True, tag="halls.panic"):
    """After everyone has accepted, so that no Resolve can follow it (6.2)."""

    def run(self, play: Play) -> Steps:
        for seat in fighters.fighters(play):
            if seat != KILLER and held(play, seat, "panic") and (dice := fighters.successes(play, seat)[:1]):
                play.roll(dice[0])
                play.say(
                    f"{play.name(seat)} panics and re-rolls a success: now {fighters.score(play, seat)}.", "roll", dice
                )
        return ()


class StunIfAlone(Step, frozen=True, tag="halls.stun-if-alone"):
    chore: ClassVar[str] = "upkeep"

    def instruction(self, play: Play) -> tuple[int, str]:
        return host(play), "The Killer is left alone: lay him down and lower his Rage by 1."

    def applies(self, play: Play) -> bool:
        return bool(play.number("killer-fought")) and not living_in(play, killer.room(play))

    def run(self, play: Play) -> Steps:
        killer.stun(play)
        return ()
