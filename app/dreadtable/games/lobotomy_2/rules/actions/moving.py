"""A character's movement: Move actions, doors, fleeing, Move X and Blink."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from dreadtable.games.lobotomy_2.pack.content import Flee
from dreadtable.games.lobotomy_2.rules import characters, marks, monsters, tokens
from dreadtable.games.lobotomy_2.rules.cards import modifiers
from dreadtable.games.lobotomy_2.rules.cards.card_effects import doing
from dreadtable.games.lobotomy_2.rules.cards.causes import Cause, caused
from dreadtable.games.lobotomy_2.rules.cards.costs import Refusal
from dreadtable.games.lobotomy_2.rules.cards.triggers import happens
from dreadtable.games.lobotomy_2.rules.combat.status_effects import in_force
from dreadtable.games.lobotomy_2.rules.odds import shown_odds
from dreadtable.games.lobotomy_2.rules.option_ids import Move
from dreadtable.games.lobotomy_2.rules.story import goals
from dreadtable.games.lobotomy_2.rules.story.endings import CheckTable
from dreadtable.protocol.odds import Odds
from dreadtable.protocol.prompts import Gesture, Option, Prompt
from dreadtable.referee.adjustments import adjusted, preview_adjusted
from dreadtable.referee.bots import Facts
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Decision, Step, Steps
from dreadtable.table.draft import remembered
from dreadtable.table.maps import search
from dreadtable.table.maps.board_map import map_of, put, space_title
from dreadtable.table.words import bold, counted, literal

TOO_FAR = Refusal("", "move.action")  # worded for each space


class Way(NamedTuple):
    cost: int  # in MP, doors included
    path: tuple[str, ...]


Rank = tuple[int, int, str, Way]  # orders the search: by cost, then by length, then by the space's name


def holders(play: Play, space: str) -> list[str]:
    """Monsters restrict a character's movement, unless they are stunned or frosted (Special Effects and Keywords)."""
    present = monsters.monsters_in(play, space)
    return [m for m in present if not tokens.count(play, m, "stun") and not tokens.count(play, m, "frost")]


def _meets_flee_condition(play: Play, who: int, flee: Flee) -> bool:
    name = characters.figure(play, who)
    return not flee.price or (
        flee.attribute is not None and modifiers.attribute(play, name, flee.attribute) >= flee.least
    )


@remembered
def flee_check(play: Play, who: int, space: str) -> tuple[Refusal | None, str]:
    """Why a character cannot leave a space, or else the monster whose price they must pay.

    Nobody leaves two or more monsters, or one with no Flee condition. Whoever does not meet a Flee condition may still
    leave, at its price (Move Action).
    """
    holding = holders(play, space)
    if len(holding) > 1:
        return Refusal("Nobody gets away from two or more monsters.", "move.two-monsters"), ""
    flee = monsters.form(play, holding[0]).flee if holding else None
    if holding and flee is None:
        return Refusal(f"Nobody can flee from {monsters.called(play, holding[0])}.", "move.one-monster"), ""
    return None, holding[0] if flee and not _meets_flee_condition(play, who, flee) else ""


@remembered
def allowance(play: Play, who: int) -> int:
    """A Move Action gives 2 Movement Points, or 1 fewer with Frost (Move Action)."""
    name = characters.figure(play, who)
    frozen = in_force(play, name, "frost")
    return max(0, modifiers.limit(play, name, "mp") - (1 if frozen else 0))


def budget(play: Play, who: int) -> int:
    return marks.MP.get(play) + marks.AP.get(play) * preview_adjusted(play, "mp", who, allowance(play, who))


def ways(
    play: Play, who: int, points: int, stealth: bool = False, doors: bool = True, forced: bool = False
) -> dict[str, Way]:
    """The cheapest way to each space in reach: 1 Movement Point a space, and 1 more to open a Closed Door.

    Walls and diagonals bar the way, but Ethereal Movement passes walls and doors. A way ends where monsters would hold
    the character or ask a Flee price, unless they have Stealth (Move Action).
    """
    plan, name, start = map_of(play), characters.figure(play, who), characters.space(play, who)
    gaits = {gait for _, perk in modifiers.perks(play, name, "gait") for gait in perk.gait}

    def onward(rank: Rank, space: str) -> Iterator[tuple[Rank, str]]:
        way = rank[-1]
        barred, price = (None, "") if stealth or forced or "stealth" in gaits else flee_check(play, who, space)
        if barred or (price and way.path) or way.cost >= points:
            return
        for other in plan.touching.get(space, ()) if forced or "ethereal" in gaits else plan.ways.get(space, ()):
            door = "" if "ethereal" in gaits else plan.ways[space].get(other)
            cost = way.cost + (2 if door else 1)
            if cost <= points and (doors or forced or not door):
                walled = 100 if door is None else 0  # a forbidden move still goes round a wall if it can
                yield (cost + walled, len(way.path), other, Way(cost, (*way.path, other))), other

    found = search.cheapest_first([((0, 0, start, Way(0, ())), start)], onward)
    return {space: rank[-1] for space, rank in found if space != start}


def move_option(play: Play, who: int, space: str, way: Way, note: str, refusal: Refusal | None = None) -> Option:
    why, rule = refusal or ("", "")
    move = Gesture(characters.figure(play, who), space, way.path)
    return Option(
        Move(space).id, f"Go to the {literal(space_title(play, space))}", move, odds=note, why_not=why, rule=rule
    )


def move_options(play: Play, who: int) -> list[Option]:
    spare, each = marks.MP.get(play), max(1, preview_adjusted(play, "mp", who, allowance(play, who)))
    options = []
    for space, way in ways(play, who, budget(play, who)).items():
        actions = -(-(way.cost - spare) // each)
        options.append(move_option(play, who, space, way, f"{actions} AP" if actions > 0 else f"{way.cost} MP"))
    return options


def refusals(play: Play, who: int, legal: set[str], points: int, too_far: Refusal) -> list[Option]:
    plan, here = map_of(play), characters.space(play, who)
    held, unhindered = flee_check(play, who, here)[0], ways(play, who, points, stealth=True)
    options = []
    for space, way in ways(play, who, 999, forced=True).items():
        refusal = too_far
        if space in unhindered:
            refusal = held or Refusal("Monsters stand in the way. Stop in their space first.", "move.one-monster")
        elif space in plan.touching[here] and space not in plan.ways[here]:
            refusal = Refusal("A wall is in the way.", "move.step")
        elif refusal is TOO_FAR:
            refusal = refusal._replace(
                why=f"That takes {way.cost} MP, counting any doors. Your AP and MP come to {points}."
            )
        if Move(space).id not in legal:
            options.append(move_option(play, who, space, way, "", refusal))
    return options


def flee_odds(play: Play, who: int) -> Odds | None:
    """Where a monster's price for leaving is a roll."""
    name, monster = characters.figure(play, who), flee_check(play, who, characters.space(play, who))[1]
    flee = monsters.form(play, monster).flee if monster and not modifiers.has_gait(play, name, "stealth") else None
    return shown_odds.effects(play, flee.price, Cause(monsters.title(play, monster), monster, name)) if flee else None


def spend_point(play: Play, who: int) -> None:
    """Begins a Move action when the last one is used up."""
    if not marks.MP.get(play) and marks.AP.get(play):
        marks.AP.add(play, -1)
        marks.MP.set(play, adjusted(play, "mp", who, allowance(play, who)))
    marks.MP.set(play, max(0, marks.MP.get(play) - 1))


def open_door(play: Play, who: int, door: str) -> list[Step]:
    """Opening a door on the edge of one's space takes 1 Movement Point, even when monsters hold one there (Move
    Action).
    """
    spend_point(play, who)
    play.flip(door, False)
    play.say(f"{play.role_name(who)} opens a door.", "lock")
    return happens(play, "door", characters.figure(play, who))


class Walk(Step, frozen=True, tag="lobotomy.walk"):
    """A character moves to an adjacent space, opening its door and paying any Flee price first. When anything comes
    between, the walk stops there, and the player decides again with what is left (Move Action).
    """

    who: int
    start: str
    path: tuple[str, ...]
    free: bool = False
    stealth: bool = False
    forced: bool = False
    fled: bool = False
    source: str = ""  # the card whose Move X this is
    spare: int = 0  # the spaces of that Move X beyond the end of the path
    by_steps: bool = False  # as in `MoveOrBlink`

    def applies(self, play: Play) -> bool:
        on_course = characters.is_alive(play, self.who) and characters.space(play, self.who) == self.start
        return on_course and self.path[0] in map_of(play).spaces

    def run(self, play: Play) -> Steps:
        who, name, there = self.who, characters.figure(play, self.who), self.path[0]
        gaits = {gait for _, perk in modifiers.perks(play, name, "gait") for gait in perk.gait}
        unseen = self.stealth or "stealth" in gaits
        barred, price = (None, "") if unseen else flee_check(play, who, self.start)
        if self.source and goals.due(play):
            return [CheckTable(), self._move_again(len(self.path) + self.spare)]
        if not self.forced and (barred or goals.due(play) or not (self.free or budget(play, who))):
            return ()
        door = "" if "ethereal" in gaits else map_of(play).ways[self.start].get(there)
        if door and not self.free:
            return [*open_door(play, who, door), self]
        flee = monsters.form(play, price).flee if price else None
        if flee and not self.fled:
            cause = caused(play, f"fleeing {monsters.title(play, price)}", price, name)
            return [*doing(flee.price, cause), replace(self, fled=True)]
        if not self.free:
            spend_point(play, who)
        steps = happens(play, "flee", name) if monsters.monsters_in(play, self.start) else []
        put(play, name, there)
        play.say("" if self.path[1:] else f"{play.role_name(who)} goes to {monsters.where(play, there)}.", "step")
        onward = [replace(self, start=there, path=self.path[1:], fled=False)] if self.path[1:] else []
        return [*steps, *happens(play, "enter", name), *(onward or self._rest_of_move(play))]

    def _move_again(self, spaces: int) -> Step:
        return MoveOrBlink(self.who, spaces, self.source, self.stealth, by_steps=self.by_steps)

    def _rest_of_move(self, play: Play) -> Steps:
        """What is left of a Move X is offered again where the route had to stop at a monster with a Flee price."""
        unseen = self.stealth or modifiers.has_gait(play, characters.figure(play, self.who), "stealth")
        priced = self.spare > 0 and not unseen and flee_check(play, self.who, self.path[0])[1]
        if self.spare > 0 and (priced or self.by_steps):
            return [CheckTable(), self._move_again(self.spare)]
        return ()


def walk(play: Play, who: int, space: str, legal: dict[str, Way], free: bool = False, stealth: bool = False) -> Walk:
    way = legal.get(space) or ways(play, who, 999, forced=True)[space]
    return Walk(who, characters.space(play, who), way.path, free, stealth, space not in legal)


class MoveOrBlink(Decision, frozen=True, tag="lobotomy.stride"):
    """Move X goes up to X spaces by the normal movement rules. Blink X goes straight to a space within Range X,
    ignoring walls, doors, monsters and sight (Special Effects and Keywords).
    """

    automatic = True
    who: int
    amount: int
    source: str
    stealth: bool = False
    blink: bool = False
    by_steps: bool = False  # it is asked again after each part of the move, so that the player picks the route

    def applies(self, play: Play) -> bool:
        return characters.is_alive(play, self.who)

    def _ways(self, play: Play) -> dict[str, Way]:
        if not self.blink:
            return ways(play, self.who, self.amount, self.stealth, doors=False)
        ranges = map_of(play).ranges(characters.space(play, self.who))
        return {space: Way(steps, (space,)) for space, steps in ranges.items() if 0 < steps <= self.amount}

    def ask(self, play: Play) -> Prompt:
        options = [move_option(play, self.who, space, way, "") for space, way in self._ways(play).items()]
        if options and self.amount > 1 and not (self.blink or self.by_steps):
            options.append(Option("by-steps", "Pick the route", toggle=True, about="Move a space at a time."))
        verb = "you may jump, past walls and monsters," if self.blink else "you may move"
        text = f"{bold(self.source)}: {verb} up to {counted(self.amount, 'space')}. *Drag your figure, or stay.*"
        return characters.asking(play, self.who, text, [*options, Option("stay", "Stay", keys=("return",))])

    def forbid(self, play: Play) -> list[Option]:
        legal = {Move(space).id for space in self._ways(play)}
        why = f"This goes {counted(self.amount, 'space')} at most{'' if self.blink else ', and opens no doors'}."
        refusal = Refusal(why, "keyword.blink-x" if self.blink else "keyword.move-x")
        return refusals(play, self.who, legal, 0 if self.blink else self.amount, refusal)

    def option_odds(self, play: Play, option: str, seat: int) -> Odds | None:
        return None if not Move.match(option) or self.blink or self.stealth else flee_odds(play, self.who)

    def facts(self, play: Play) -> Facts:
        return {"unheld": self.blink or self.stealth}

    def choose(self, play: Play, option: str) -> Steps:
        if option == "stay":
            return ()
        if option == "by-steps":
            return [replace(self, by_steps=True)]
        space, name = Move.parse(option).space, characters.figure(play, self.who)
        if not self.blink:
            route = walk(play, self.who, space, self._ways(play), True, self.stealth)
            if route.forced:
                return [route]
            return [
                replace(
                    route, source=self.source or "Move", spare=self.amount - len(route.path), by_steps=self.by_steps
                )
            ]
        put(play, name, space)
        play.say(f"{play.role_name(self.who)} blinks to {monsters.where(play, space)}.", "step")
        return happens(play, "enter", name)
