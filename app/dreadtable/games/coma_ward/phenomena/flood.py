"""Co-operative: lead slow Allies upstairs, ahead of rising water."""

from collections.abc import Iterable, Iterator
from typing import ClassVar

from dreadtable.gamekit import stock
from dreadtable.games.coma_ward import envelope, harm, hospital, players
from dreadtable.games.coma_ward.causes import Cause
from dreadtable.games.coma_ward.envelope import Mechanism, action, end, number, placed, trial
from dreadtable.games.coma_ward.hospital import FLOORS, SPACES, floor_of
from dreadtable.games.coma_ward.pack.content import content
from dreadtable.protocol.prompts import Option
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Steps
from dreadtable.table.words import in_lines, literal

TOP = len(FLOORS) - 1


def refuge(play: Play) -> str:
    return next(space for space in hospital.printed_rooms(play) if floor_of(space) == TOP)


def following(play: Play, who: int) -> list[str]:
    """An Ally keeps its leader's seat as its value."""
    here = players.space(play, who)
    return [ally for ally, space in placed(play, "ally").items() if space == here and play.pieces[ally].value == who]


def _saved(play: Play) -> int:
    return list(placed(play, "ally").values()).count(refuge(play))


def next_tide(play: Play) -> int:
    """The round at whose end the lowest dry Floor goes."""
    return number(play, "first") + play.number("flooded") * number(play, "tide")


class Flood(Mechanism, key="flood"):
    numbers = ("first", "tide", "needed", "pace", "coaxing")
    endings = ("saved", "drowned")
    parts: ClassVar = {"ally": "ally", "water": "token"}
    checks: ClassVar = {"coax": ("focus", "coaxing")}
    side: ClassVar = {"saved": "everyone"}

    def set_up(self, play: Play) -> Steps:
        for space in [each for each in hospital.printed_rooms(play) if floor_of(each) < 2][:3]:
            envelope.place(play, "ally", space)
        return ()

    def options(self, play: Play, who: int) -> Iterator[Option]:
        here = players.space(play, who)
        for ally in [each for each, space in placed(play, "ally").items() if space == here != refuge(play)][:1]:
            if not following(play, who):
                yield trial(play, who, f"coax:{ally}", "Take their hand")
        if following(play, who):
            yield action("free:leave", "Let go of their hand")

    def on_coax(self, play: Play, who: int, ally: str) -> None:
        if envelope.passes(play, who, "coax"):
            here = (each for each, space in placed(play, "ally").items() if space == players.space(play, who))
            play.change(min(here, key=lambda each: play.pieces[each].value), value=who)
            play.say(f"{stock.called(play, ally)} will follow {play.name(who)}.", "token")
        else:
            stock.give(play, "boon", f"tokens:{who}", 1)
            play.say(f"{stock.called(play, ally)} wavers. {play.name(who)} has *+1* die on their next Check.", "token")

    def on_leave(self, play: Play, who: int, _: str) -> None:
        for ally in following(play, who):
            play.change(ally, value=0)
        play.say(f"{play.name(who)} lets go.")

    def moves(self, play: Play, who: int, allowance: int) -> int:
        return min(allowance, number(play, "pace")) if following(play, who) else allowance

    def on_foot(self, play: Play, who: int) -> str:
        return "They will only go on foot." * bool(following(play, who))

    def entered(self, play: Play, who: int, space: str) -> Steps:
        for ally, left in placed(play, "ally").items():
            if play.pieces[ally].value == who:
                follows = space in hospital.neighbours(play, left)
                hospital.put(play, ally, space if follows else left)
                play.change(ally, value=who * (follows and space != refuge(play)))
        return ()

    def turn_end(self, play: Play, who: int) -> Steps:
        if floor_of(players.space(play, who)) < play.number("flooded"):
            harm.change_health(play, -1, Cause("the water", who))
        return ()

    def round_end(self, play: Play) -> Steps:
        if play.number("round") >= next_tide(play) and (floor := play.number("flooded")) <= TOP:
            play.mark("flooded", floor + 1)
            for space in (name for name, each in SPACES.items() if each.floor == floor and not each.row):
                envelope.place(play, "water", space)
            play.say(f"The water takes *{literal(content(play).floors[floor].name)}*.", "death")
        for ally, space in placed(play, "ally").items():
            leader = play.pieces[ally].value
            led = leader in players.living(play) and ally in following(play, leader)
            if floor_of(space) < play.number("flooded") and not led:
                stock.put_back(play, ally)
                play.say(f"{stock.called(play, ally)} goes under, without a sound.", "fall")
        return ()

    def review(self, play: Play) -> None:
        if _saved(play) >= number(play, "needed"):
            end(play, "saved", play.seats)
        elif len(placed(play, "ally")) < number(play, "needed") or play.number("flooded") > TOP:
            self.time_up(play)

    def status(self, play: Play) -> str:
        floor = content(play).floors[min(TOP, play.number("flooded"))]
        return in_lines(
            f"Safe in {hospital.called(play, refuge(play))}: *{_saved(play)} of {number(play, 'needed')}*.",
            f"The water takes *{literal(floor.name)}* as round *{next_tide(play)}* ends.",
        )

    def dimmed(self, play: Play) -> Iterable[str]:
        return [space for space in SPACES if floor_of(space) < play.number("flooded")]

    def sought(self, play: Play) -> Iterable[str]:
        return [refuge(play)]
