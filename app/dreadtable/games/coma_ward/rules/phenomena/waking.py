"""Free-for-all: be frightened to death in your secret Room, while rivals sedate you."""

from collections.abc import Iterator
from typing import ClassVar

from dreadtable.gamekit import stock
from dreadtable.gamekit.dice import dice_in_words
from dreadtable.gamekit.ties import tied_for_most
from dreadtable.games.coma_ward.pack.content import MOST_TERROR, content
from dreadtable.games.coma_ward.pack.floor_plan import FLOORS, SPACES
from dreadtable.games.coma_ward.rules import card_effects, health_and_terror, hospital, marks, players, staging
from dreadtable.games.coma_ward.rules.card_effects import Cause
from dreadtable.games.coma_ward.rules.checks import pools, rolling
from dreadtable.games.coma_ward.rules.envelopes import envelope, roles
from dreadtable.games.coma_ward.rules.envelopes.added_actions import action
from dreadtable.games.coma_ward.rules.envelopes.envelope import number, placed
from dreadtable.games.coma_ward.rules.envelopes.epilogue import end
from dreadtable.games.coma_ward.rules.envelopes.mechanism import Mechanism
from dreadtable.games.coma_ward.rules.items import item_cards
from dreadtable.games.coma_ward.rules.movement import sight
from dreadtable.games.coma_ward.rules.option_ids import MainAction
from dreadtable.protocol.odds import Odds
from dreadtable.protocol.prompts import Option
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Steps
from dreadtable.table.words import in_lines

BEDS = tuple(f"bed-{n}" for n in range(1, 2 * len(FLOORS) + 1))


def bed_of(play: Play, who: int) -> str:
    """The cards follow the printed Rooms, from the Basement up."""
    role = roles.role(play, who)
    return hospital.printed_rooms(play)[BEDS.index(role)] if role in BEDS else ""


def looked(play: Play, who: int) -> dict[str, str]:
    """A mark keeps its owner's seat as its value."""
    return {mark: space for mark, space in placed(play, "looked").items() if play.pieces[mark].value == who}


def _forget(play: Play, who: int) -> None:
    if tokens := looked(play, who):
        for mark in tokens:
            stock.put_back(play, mark)
        play.say(f"{play.name(who)} forgets what was under the beds.", "token")


def stare_dice(play: Play, who: int, room: str) -> int:
    return number(play, "stare") + (0 if sight.in_sight(play, who, room) else 1)


def fatal_terror(play: Play, who: int) -> int:
    return MOST_TERROR - players.terror(play, who) + players.health(play, who)


class Waking(Mechanism):
    """The Falling Dream: a player wins by being scared to death in their secret Room (our Envelope 9)."""

    numbers = ("rounds", "sedatives", "stare")
    endings = ("awake", "nearest", "asleep")
    parts: ClassVar = dict.fromkeys(BEDS, "role") | {"looked": "token"}
    items = ("sedative",)
    side: ClassVar = {"awake": "one", "nearest": "one"}
    fewest = 2

    def set_up(self, play: Play) -> Steps:
        roles.deal_roles(play, BEDS, players.in_order(play))
        for who in players.in_order(play) * number(play, "sedatives"):
            item_cards.gain(play, who, play.add(envelope.design(play, "sedative")))
        return ()

    def options(self, play: Play, who: int) -> Iterator[Option]:
        if (here := players.space(play, who)) in looked(play, who).values():
            # Or a look too soon in the secret Room, with no Sedative left, would put waking out of reach.
            yield action(
                MainAction.of("doze"), "Lie down", about="As a Sedative. You may then look in every Room again."
            )
        elif hospital.is_room(play, here):
            dice_ = stare_dice(play, who, here)
            yield action(
                MainAction.of("stare"), "Look under the bed", f"{dice_} dice", about="1 Terror, and 1 for each success."
            )

    def action_odds(self, play: Play, who: int, deed: str, what: str) -> Odds | None:
        """The same in every Room, or it would show which is theirs."""
        if deed != "stare":
            return None
        count, fatal = stare_dice(play, who, players.space(play, who)), fatal_terror(play, who)
        rows = [(f"{n}+ Terror", pools.chance(count, n - 1)) for n in (2, 3) if n < fatal]
        return Odds(
            (*rows, ("Die of fright", pools.chance(count, fatal - 1))),
            (f"*{dice_in_words(count)}:* 1 Terror, and 1 for each success. {fatal} would be fatal.", pools.SPLITTING),
        )

    def on_stare(self, play: Play, who: int, _: str) -> None:
        """Looking under the bed, once in each Room, gives 1 Terror and 1 more for each success (our Envelope 9)."""
        mark = envelope.place(play, "looked", players.space(play, who))
        play.change(mark, value=who)
        # On the mark, their token shows whose it is. In the Room itself it would mean that they had Rummaged.
        play.take(pill := players.character_token(play, who), f"supply:{pill}", mark)
        setting = staging.attempt(play, who, "Under the bed", "Each success is 1 more Terror")
        rolling.throw(
            play, stare_dice(play, who, players.space(play, who)), f"{play.name(who)}: looking", setting=setting
        )
        health_and_terror.change_terror(play, 1 + rolling.successes(play), Cause("under the bed", who))

    def on_doze(self, play: Play, who: int, _: str) -> Steps:
        _forget(play, who)
        return card_effects.resolve(
            play, content(play).item_cards[envelope.design(play, "sedative")].effects, Cause("lying down", who)
        )

    def consumed(self, play: Play, who: int, card: str) -> None:
        """A Sedative lets its taker look in every Room again (our Envelope 9)."""
        if play.pieces[card].component == envelope.design(play, "sedative"):
            _forget(play, who)

    def died(self, play: Play, who: int, space: str) -> Steps:
        if players.did(play, who, "scared-to-death") and space == bed_of(play, who):
            marks.AWAKE.add(play, who)
        return ()

    def review(self, play: Play) -> None:
        if awake := marks.AWAKE.get(play):
            end(play, "awake", awake)

    def time_up(self, play: Play) -> None:
        """When time is up, the living player with most Terror wins (our Envelope 9)."""
        winners = tied_for_most(players.living(play), lambda who: players.terror(play, who))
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
