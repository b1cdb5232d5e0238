"""A character's turn: every action in one prompt."""

from collections.abc import Iterator

from msgspec.structs import replace

from dreadtable.games.lobotomy_2 import (
    abilities,
    arms,
    characters,
    costs,
    endings,
    errands,
    harm,
    moving,
    perks,
    reckoning,
    searching,
    tokens,
    trading,
    upgrading,
)  # fmt: skip
from dreadtable.games.lobotomy_2.costs import NO_AP, Bar
from dreadtable.games.lobotomy_2.moments import happens
from dreadtable.games.lobotomy_2.spawning import Respawn
from dreadtable.protocol.odds import Odds
from dreadtable.protocol.prompts import Gesture, Option, Prompt
from dreadtable.referee.adjustments import adjusted
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Decision, Step, Steps
from dreadtable.table.maps.site import site
from dreadtable.table.words import literal

STOWED = Bar("That weapon is stowed. Change your loadout first.", "item.loadout")


class BeginTurn(Step, frozen=True, tag="lobotomy.begin-turn"):
    who: int
    risen: bool = False

    def run(self, play: Play) -> Steps:
        who, name = self.who, characters.figure(play, self.who)
        for mark in ("used", "ap", "mp", "newest"):
            play.mark(mark, 0)
        play.mark("active", who)
        play.mark("phase", "turns")
        if not characters.is_alive(play, who):
            return () if play.number("final") or self.risen else [Respawn(who), replace(self, risen=True)]
        stunned = tokens.remove(play, name, "stun")
        points = max(0, perks.limit(play, name, "ap") + play.number(f"ap:{who}") - bool(stunned))
        play.mark(f"ap:{who}", 0)
        play.mark("ap", adjusted(play, "ap", who, points))
        play.say(f"{play.role_name(who)}'s turn{', with 1 AP lost to Stun' * bool(stunned)}.", "turn")
        return [*happens(play, "turn-start", name), Turn(who), EndTurn(who)]


class EndTurn(Step, frozen=True, tag="lobotomy.end-turn"):
    who: int
    triggered: bool = False

    def run(self, play: Play) -> Steps:
        name = characters.figure(play, self.who)
        if not self.triggered and characters.is_alive(play, self.who):
            return [*happens(play, "turn-end", name), endings.Review(), replace(self, triggered=True)]
        harm.wear_off(play, name, "frost")
        perks.expire(play, "turn")
        play.mark("ap", 0)
        play.mark("mp", 0)
        return ()


class Turn(Decision, frozen=True, tag="lobotomy.turn"):
    """It is asked even with nothing left to do, or a click on End turn could land on the next character's."""

    who: int

    def _doors(self, play: Play, everywhere: bool) -> Iterator[Option]:
        doors, here = site(play).doors, characters.space(play, self.who)
        own, able = doors.get(here, {}), moving.budget(play, self.who)
        for door in dict.fromkeys(door for space in (doors if everywhere else [here]) for door in doors.get(space, ())):
            far = Bar("You can open only a door of your own space.", "move.door")
            why, rule = far if door not in own else ("", "") if able else NO_AP
            yield Option(f"open:{door}", "Open the door", Gesture(door), odds="1 MP", why_not=why, rule=rule)

    def _attacks(self, play: Play, explained: bool) -> Iterator[Option]:
        usable, spent = arms.arms(play, self.who), costs.unaffordable(play, self.who, arms.ACTION, "")
        attacks = list(arms.attack_options(play, self.who, usable, True, spent))
        feeble = arms.fists_are_feeble(play, self.who, usable)
        yield from (replace(each, aside=feeble) if f":{arms.UNARMED}:" in each.id else each for each in attacks)
        for arm in usable:
            aimed = any(option.id.startswith(f"attack:{arm.id}:") for option in attacks)
            why, rule = ("", "") if aimed else spent or Bar("No monster is in its range and sight.", "attack.action")
            move, note = None if arm.id == arms.UNARMED else Gesture(arm.id), arms.pool_note(play, self.who, arm)
            yield Option(
                f"aim:{arm.id}", literal(arm.name), move, card=arm.face, toggle=True, odds=note, why_not=why, rule=rule
            )
        if explained:
            yield from arms.attack_options(play, self.who, usable, False, spent)
            for arm in arms.arms(play, self.who, "pack"):
                yield Option(f"aim:{arm.id}", literal(arm.name), Gesture(arm.id), why_not=STOWED.why, rule=STOWED.rule)

    def _options(self, play: Play, explained: bool) -> Iterator[Option]:
        """Legal or not. What only a person would try is left out unless it is to be `explained`."""
        yield from self._attacks(play, explained)
        yield from abilities.options(play, self.who)
        yield from errands.options(play, self.who)
        yield from searching.options(play, self.who, explained)
        yield from trading.options(play, self.who)
        yield from upgrading.options(play, self.who, explained)
        yield from self._doors(play, explained)

    def ask(self, play: Play) -> Prompt:
        if not characters.is_alive(play, self.who) or endings.due(play):
            return Prompt(1, "", ())
        options = [
            *(option for option in self._options(play, False) if not option.why_not),
            *moving.move_options(play, self.who),
        ]
        points = f"*{play.number('ap')} AP*" + (f" and *{play.number('mp')} MP*" if play.number("mp") else "")
        held = moving.grip(play, self.who, characters.space(play, self.who))[0]
        hint = "Monsters hold you here. Click one to attack." if held else "Drag your figure, or click anything lit."
        hint = "Any action but moving, even a free one, loses the MP." if play.number("mp") and not held else hint
        text = f"{points} left. {hint if play.number('ap') or play.number('mp') else 'Only free actions remain.'}"
        return characters.asking(
            play, self.who, text, [*options, Option("end", "End turn", keys=("return",))], play.word("newest")
        )

    def run(self, play: Play) -> Steps:
        return [endings.Review(), self] if endings.due(play) else ()

    def forbid(self, play: Play) -> list[Option]:
        legal, points = {option.id for option in moving.move_options(play, self.who)}, moving.budget(play, self.who)
        barred = [option for option in self._options(play, True) if option.why_not]
        return barred + moving.refusals(play, self.who, legal, points, moving.TOO_FAR if points else NO_AP)

    def option_note(self, play: Play, option: str) -> str:
        if option.startswith("search:"):
            return searching.search_odds(play, self.who)
        return arms.attack_odds(play, self.who, option)

    def option_odds(self, play: Play, option: str, seat: int) -> Odds | None:
        who, (kind, _, what) = self.who, option.partition(":")
        match kind:
            case "search":
                return reckoning.search(play, characters.figure(play, who))
            case "goal":
                return errands.reckon(play, who, option)
            case "move":
                return moving.reckon_flight(play, who)
            case "use":
                power = costs.power_named(play, who, what)
                return abilities.reckon(play, who, power) if power else None
        return arms.reckon_attack(play, who, option)

    def choose(self, play: Play, option: str) -> Steps:
        play.mark("newest", "")
        return () if option == "end" else [*self._act(play, option), self]

    def _act(self, play: Play, option: str) -> Steps:
        who, (kind, _, what) = self.who, option.partition(":")
        match kind:
            case "move":
                return [moving.walk(play, who, what, moving.ways(play, who, moving.budget(play, who)))]
            case "open":
                return moving.open_door(play, who, what)
            case "attack":
                return arms.swing(play, who, option)
            case "untap":
                return abilities.untap(play, who, what)
            case "goal":
                return errands.undertake(play, who, option)
            case "search":
                return searching.search(play, who, what)
            case "loot":
                return searching.loot(play, who)
            case "trade":
                return [trading.Trade(who, int(what))]
            case "aim" | "use":
                return [arms.Aim(who, what) if kind == "aim" else abilities.Use(who, what)]
        return [{"loadout": trading.Loadout, "workshop": upgrading.Workshop, "improve": upgrading.Improve}[kind](who)]
