"""Free-for-all: be frightened to death in your secret Room, while rivals sedate you."""

from collections.abc import Iterator
from typing import ClassVar

from dreadtable.gamekit import stock
from dreadtable.games.coma_ward import belongings, dice, envelope, harm, hospital, players, pools
from dreadtable.games.coma_ward.causes import Cause, doing
from dreadtable.games.coma_ward.envelope import Mechanism, action, end, number, placed
from dreadtable.games.coma_ward.hospital import FLOORS, SPACES
from dreadtable.games.coma_ward.pack.content import MOST_TERROR, content
from dreadtable.protocol.odds import Odds
from dreadtable.protocol.prompts import Option
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Steps
from dreadtable.table.words import in_lines

BEDS = tuple(f"bed-{n}" for n in range(1, 2 * len(FLOORS) + 1))


def bed_of(play: Play, who: int) -> str:
    """The cards follow the printed Rooms, from the Basement up."""
    role = envelope.role(play, who)
    return hospital.printed_rooms(play)[BEDS.index(role)] if role in BEDS else ""


def looked(play: Play, who: int) -> dict[str, str]:
    """A mark keeps its owner's seat as its value."""
    return {mark: space for mark, space in placed(play, "looked").items() if play.pieces[mark].value == who}


def _forget(play: Play, who: int) -> None:
    if marks := looked(play, who):
        for mark in marks:
            stock.put_back(play, mark)
        play.say(f"{play.name(who)} forgets what was under the beds.", "token")


def stare_dice(play: Play, who: int, room: str) -> int:
    return number(play, "stare") + (not players.in_sight(play, who, room))


def fatal_terror(play: Play, who: int) -> int:
    return MOST_TERROR - players.terror(play, who) + players.health(play, who)


class Waking(Mechanism, key="waking"):
    numbers = ("rounds", "sedatives", "stare")
    endings = ("awake", "nearest", "asleep")
    parts: ClassVar = dict.fromkeys(BEDS, "role") | {"looked": "token"}
    items = ("sedative",)
    side: ClassVar = {"awake": "one", "nearest": "one"}
    fewest = 2

    def set_up(self, play: Play) -> Steps:
        envelope.deal_roles(play, BEDS, players.in_order(play))
        for who in players.in_order(play) * number(play, "sedatives"):
            belongings.gain(play, who, play.add(envelope.design(play, "sedative")))
        return ()

    def options(self, play: Play, who: int) -> Iterator[Option]:
        if (here := players.space(play, who)) in looked(play, who).values():
            # Or a look too soon in the secret Room, with no Sedative left, would put waking out of reach.
            yield action("main:doze", "Lie down", about="As a Sedative. You may then look in every Room again.")
        elif hospital.is_room(play, here):
            dice_ = stare_dice(play, who, here)
            yield action("main:stare", "Look under the bed", f"{dice_} dice", about="1 Terror, and 1 for each success.")

    def reckon(self, play: Play, who: int, deed: str, what: str) -> Odds | None:
        """The same in every Room, or it would show which is theirs."""
        if deed != "stare":
            return None
        count, fatal = stare_dice(play, who, players.space(play, who)), fatal_terror(play, who)
        chances = [(f"{n}+ Terror", pools.chance(count, n - 1)) for n in (2, 3) if n < fatal]
        return Odds(
            (*chances, ("Die of fright", pools.chance(count, fatal - 1))),
            (f"*{pools.in_dice(count)}:* 1 Terror, and 1 for each success. {fatal} would be fatal.", pools.SPLITTING),
        )

    def on_stare(self, play: Play, who: int, _: str) -> None:
        mark = envelope.place(play, "looked", players.space(play, who))
        play.change(mark, value=who)
        # On the mark, their token shows whose it is. In the Room itself it would mean that they had Rummaged.
        play.take(pill := players.pill(play, who), f"supply:{pill}", mark)
        dice.throw(play, stare_dice(play, who, players.space(play, who)), f"{play.name(who)}: looking")
        harm.change_terror(play, 1 + dice.successes(play), Cause("under the bed", who))

    def on_doze(self, play: Play, who: int, _: str) -> Steps:
        _forget(play, who)
        return doing(play, content(play).gear[envelope.design(play, "sedative")].effects, Cause("lying down", who))

    def consumed(self, play: Play, who: int, card: str) -> None:
        if play.pieces[card].component == envelope.design(play, "sedative"):
            _forget(play, who)

    def died(self, play: Play, who: int, space: str) -> Steps:
        if players.did(play, who, "scared-to-death") and space == bed_of(play, who):
            play.note("awake", str(who))
        return ()

    def review(self, play: Play) -> None:
        if awake := play.words("awake"):
            end(play, "awake", list(map(int, awake)))

    def time_up(self, play: Play) -> None:
        terrors = {who: players.terror(play, who) for who in players.living(play)}
        winners = [who for who, terror in terrors.items() if terror == max(terrors.values())]
        end(play, "nearest" if winners else "asleep", winners)

    def secret(self, play: Play, who: int) -> str:
        if not (bed := bed_of(play, who)):
            return ""
        return f"It is in {hospital.called(play, bed)}, {'north' if SPACES[bed].row < 0 else 'south'} of the hallway."

    def status(self, play: Play) -> str:
        return in_lines(
            "Lose your last Health *to Terror, in your secret Room*. You have *one look* in each Room.",
            "Click a rival on your space to sedate them.",
        )
