"""Co-operative: bait an Enemy that cannot be killed into a Room, and shut the door."""

from collections.abc import Iterable, Iterator
from typing import ClassVar

from dreadtable.gamekit import stock
from dreadtable.games.coma_ward.rules import health_and_terror, hospital, players
from dreadtable.games.coma_ward.rules.card_effects import Cause
from dreadtable.games.coma_ward.rules.combat import declaring, enemies
from dreadtable.games.coma_ward.rules.envelopes import added_actions, envelope
from dreadtable.games.coma_ward.rules.envelopes.added_actions import barred, check_action
from dreadtable.games.coma_ward.rules.envelopes.envelope import number, placed
from dreadtable.games.coma_ward.rules.envelopes.epilogue import end
from dreadtable.games.coma_ward.rules.envelopes.mechanism import Mechanism, PhenomenonStep
from dreadtable.games.coma_ward.rules.movement import sight
from dreadtable.games.coma_ward.rules.option_ids import MainAction
from dreadtable.protocol.prompts import Option
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Steps
from dreadtable.table.words import in_lines


def braces(play: Play, space: str) -> int:
    return list(placed(play, "brace").values()).count(space)


def _is_ready(play: Play, space: str) -> bool:
    return braces(play, space) >= number(play, "braces")


def _is_watched(play: Play, space: str) -> bool:
    return any(sight.sees(play, space, players.space(play, who)) for who in players.living(play))


class Matron(Mechanism):
    """Night Rounds: everyone wins by shutting her in a braced Room (our Envelope 4)."""

    numbers = ("rounds", "braces", "effort", "slam", "moves", "watched", "dice", "damage")
    endings = ("caught", "lights-out")
    parts: ClassVar = {"matron": "enemy", "brace": "token"}
    checks: ClassVar = {"brace": ("strength", "effort"), "slam": ("dexterity", "slam")}
    side: ClassVar = {"caught": "everyone"}

    def set_up(self, play: Play) -> Steps:
        spaces = [players.space(play, who) for who in players.living(play)]
        envelope.place(play, "matron", next(hospital.farthest(play, spaces, hospital.printed_rooms(play))))
        return ()

    def options(self, play: Play, who: int) -> Iterator[Option]:
        here = players.space(play, who)
        if hospital.is_room(play, here) and not _is_ready(play, here):
            # Or a crowd could build the trap around her, and need no bait.
            option = check_action(play, who, MainAction.of("brace"), "Brace this Room")
            yield barred(option, "Not while she is in it." if here in placed(play, "matron").values() else "")
        for space in placed(play, "matron").values():
            if _is_ready(play, space) and space in hospital.neighbours(play, here, locks=False):
                option = check_action(play, who, MainAction.of("slam"), "Shut her in")
                yield barred(option, "Someone is still in there with her." if players.on(play, space) else "")

    def on_brace(self, play: Play, who: int, _: str) -> None:
        """A Strength Check adds a brace to a Room (our Envelope 4)."""
        if added_actions.passes(play, who, "brace", "Bracing the Room"):
            envelope.place(play, "brace", here := players.space(play, who))
            play.say(
                f"{hospital.called(play, here)} has *{braces(play, here)} of {number(play, 'braces')}* braces.", "lock"
            )

    def on_slam(self, play: Play, who: int, _: str) -> None:
        """A Dexterity Check, from just outside, shuts her in (our Envelope 4)."""
        if added_actions.passes(play, who, "slam", "Shutting her in"):
            end(play, "caught", play.seats)

    def round_end(self, play: Play) -> Steps:
        return [PhenomenonStep("rounds", 0, matron) for matron in placed(play, "matron")]

    def on_rounds(self, play: Play, _: int, matron: str) -> Steps:
        """She goes for the nearest player who is alone, through any lock, and more slowly while In Sight. If nobody is
        alone, all gain 1 Terror (our Envelope 4).
        """
        if not (here := hospital.space_of(play, matron)):
            return ()
        if not (strays := [who for who in enemies.prey(play) if not players.others(play, who)]):
            play.say(f"Nobody is alone. {stock.called(play, matron)} stands still, and listens.", "dread")
            for who in enemies.prey(play):
                health_and_terror.change_terror(play, 1, Cause("the waiting", who))
            return ()
        routes = hospital.routes(play, here, locks=False)
        bait = min(strays, key=lambda who: len(routes.get(players.space(play, who), range(hospital.FAR))))
        way = routes.get(goal := players.space(play, bait), ())
        left, path = number(play, "moves"), list[str]()
        for start, to in zip((here, *way), way, strict=False):
            left -= number(play, "watched") if _is_watched(play, start) else 1
            if left >= 0:
                path.append(to)
        enemies.move_along(play, matron, path)
        return declaring.enemy_attacks(play, matron, bait) if hospital.space_of(play, matron) == goal else ()

    def status(self, play: Play) -> str:
        best = max(placed(play, "brace").values(), key=lambda space: braces(play, space), default="")
        braced = f"{hospital.called(play, best)}: *{braces(play, best)} of {number(play, 'braces')}*." if best else ""
        return in_lines(
            f"Brace one Room *{number(play, 'braces')} times*, draw her in, and shut the door from outside.",
            "She only goes for someone who is *alone*.",
            braced,
        )

    def goal_spaces(self, play: Play) -> Iterable[str]:
        return [space for space in dict.fromkeys(placed(play, "brace").values()) if _is_ready(play, space)]
