"""Co-operative: lead slow Allies upstairs, ahead of rising water."""

from collections.abc import Iterable, Iterator
from typing import ClassVar

from dreadtable.gamekit import stock
from dreadtable.games.coma_ward.pack.content import content
from dreadtable.games.coma_ward.pack.floor_plan import FLOORS, SPACES, floor_of
from dreadtable.games.coma_ward.rules import health_and_terror, hospital, marks, players
from dreadtable.games.coma_ward.rules.card_effects import Cause
from dreadtable.games.coma_ward.rules.envelopes import added_actions, envelope
from dreadtable.games.coma_ward.rules.envelopes.added_actions import action, check_action
from dreadtable.games.coma_ward.rules.envelopes.envelope import number, placed
from dreadtable.games.coma_ward.rules.envelopes.epilogue import end
from dreadtable.games.coma_ward.rules.envelopes.mechanism import Mechanism
from dreadtable.games.coma_ward.rules.option_ids import FreeAction, MainAction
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
    return number(play, "first") + marks.FLOODED_FLOORS.get(play) * number(play, "tide")


class Flood(Mechanism):
    """High Water: everyone wins once enough Allies have been led to the refuge on the top Floor (our Envelope 1)."""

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
                yield check_action(play, who, MainAction.of("coax", ally), "Take their hand")
        if following(play, who):
            yield action(FreeAction.of("leave"), "Let go of their hand")

    def on_coax(self, play: Play, who: int, ally: str) -> None:
        """A Focus Check takes an Ally's hand. Failing it gives a die for the next Check (our Envelope 1)."""
        if added_actions.passes(play, who, "coax", "Taking their hand"):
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
        """Leading an Ally limits a player's Moves (our Envelope 1)."""
        return min(allowance, number(play, "pace")) if following(play, who) else allowance

    def why_on_foot(self, play: Play, who: int) -> str:
        return "They will only go on foot." if following(play, who) else ""

    def entered(self, play: Play, who: int, space: str) -> Steps:
        """An Ally follows its leader to a neighbouring space, and lets go in the refuge (our Envelope 1)."""
        for ally, left in placed(play, "ally").items():
            if play.pieces[ally].value == who:
                follows = space in hospital.neighbours(play, left)
                hospital.put(play, ally, space if follows else left)
                play.change(ally, value=who if follows and space != refuge(play) else 0)
        return ()

    def turn_end(self, play: Play, who: int) -> Steps:
        """Ending a turn in the water costs 1 Health (our Envelope 1)."""
        if floor_of(players.space(play, who)) < marks.FLOODED_FLOORS.get(play):
            health_and_terror.change_health(play, -1, Cause("the water", who))
        return ()

    def round_end(self, play: Play) -> Steps:
        """The water takes the lowest dry Floor when it is due, and any Ally there whom nobody is leading (our Envelope
        1).
        """
        if marks.ROUND.get(play) >= next_tide(play) and (floor := marks.FLOODED_FLOORS.get(play)) <= TOP:
            marks.FLOODED_FLOORS.set(play, floor + 1)
            for space in (name for name, each in SPACES.items() if each.floor == floor and not each.row):
                envelope.place(play, "water", space)
            play.say(f"The water takes *{literal(content(play).floors[floor].name)}*.", "death")
        for ally, space in placed(play, "ally").items():
            leader = play.pieces[ally].value
            led = leader in players.living(play) and ally in following(play, leader)
            if floor_of(space) < marks.FLOODED_FLOORS.get(play) and not led:
                stock.put_back(play, ally)
                play.say(f"{stock.called(play, ally)} goes under, without a sound.", "fall")
        return ()

    def review(self, play: Play) -> None:
        if _saved(play) >= number(play, "needed"):
            end(play, "saved", play.seats)
        elif len(placed(play, "ally")) < number(play, "needed") or marks.FLOODED_FLOORS.get(play) > TOP:
            self.time_up(play)

    def status(self, play: Play) -> str:
        floor = content(play).floors[min(TOP, marks.FLOODED_FLOORS.get(play))]
        return in_lines(
            f"Safe in {hospital.called(play, refuge(play))}: *{_saved(play)} of {number(play, 'needed')}*.",
            f"The water takes *{literal(floor.name)}* as round *{next_tide(play)}* ends.",
        )

    def dimmed(self, play: Play) -> Iterable[str]:
        return [space for space in SPACES if floor_of(space) < marks.FLOODED_FLOORS.get(play)]

    def goal_spaces(self, play: Play) -> Iterable[str]:
        return [refuge(play)]
