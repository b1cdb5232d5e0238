"""Describes events for a screen to stage. A game's own are in its `rules/staging.py`."""

from collections.abc import Callable
from functools import wraps
from typing import Concatenate, ParamSpec

from msgspec.structs import replace

from dreadtable.gamekit.marks import WordsMark
from dreadtable.protocol.moments import Figure, Major, Moment
from dreadtable.referee.play import Play
from dreadtable.table.sight import is_seen

P = ParamSpec("P")
SIGHTED = WordsMark("sighted")  # the designs of the monsters that everyone has seen
MINUS = "\N{MINUS SIGN}"


def staged(describe: Callable[Concatenate[Play, P], Moment | None]) -> Callable[Concatenate[Play, P], Moment | None]:
    """A simulation has no screen, so is spared the work."""

    @wraps(describe)
    def if_watched(play: Play, /, *arguments: P.args, **named: P.kwargs) -> Moment | None:
        return describe(play, *arguments, **named) if play.is_watched else None

    return if_watched


def blow(figure: Figure, amount: int, verdict: str = "") -> Moment:
    """Within a fight it joins the roll that caused it. Otherwise it is shown on the board."""
    struck = replace(figure, harm=f"{MINUS}{amount}", fate="struck") if amount else figure
    return Moment("blow", figures=(struck,), verdict=verdict, is_good=figure.is_enemy == bool(amount))


def shock(figure: Figure, harm: str) -> Moment:
    """Harm to the mind."""
    return Moment("blow", figures=(replace(figure, harm=harm, fate="shaken"),))


def fall(figure: Figure, verdict: str) -> Moment:
    return Moment("fall", figures=(replace(figure, fate="falls"),), verdict=verdict, is_good=figure.is_enemy)


def death(figure: Figure, title: str) -> Moment:
    return Moment("death", title, (replace(figure, fate="falls", meters=(), status=""),))


def design_if_public(play: Play, card: str) -> str:
    is_public = card in play.pieces and is_seen(play.pieces, play.kit, play.pieces[card], 0)
    return play.pieces[card].component if is_public else ""


@staged
def major(play: Play, kind: Major, title: str, card: str = "", picture: str = "") -> Moment:
    return Moment(kind, title, card=design_if_public(play, card), picture=picture)


def is_first_sighting(play: Play, design: str) -> bool:
    """It is noted, so that it is true only once a game."""
    is_first = design not in SIGHTED.get(play)
    if is_first:
        SIGHTED.add(play, design)
    return is_first
