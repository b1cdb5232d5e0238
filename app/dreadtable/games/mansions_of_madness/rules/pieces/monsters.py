"""The monsters in the house, and what their tokens say."""

from collections.abc import Iterator

from dreadtable.games.mansions_of_madness.pack.content import Monster, MonsterToken, content
from dreadtable.games.mansions_of_madness.pack.vocabulary import Goal
from dreadtable.games.mansions_of_madness.rules.pieces import rooms
from dreadtable.referee.play import Play
from dreadtable.table.words import bold


def on_map(play: Play) -> dict[str, str]:
    """Each with its space."""
    return rooms.everything(play).get("monster", {})


def in_space(play: Play, space: str) -> list[str]:
    return sorted(name for name, there in on_map(play).items() if there == space)


def in_room(play: Play, space: str) -> list[str]:
    room = rooms.room_of(play, space)
    return sorted(name for name, there in on_map(play).items() if rooms.room_of(play, there) == room)


def kind_of(play: Play, name: str) -> Monster:
    return content(play).monster_types[play.pieces[name].component]


def token_of(play: Play, name: str) -> str:
    return next((token.id for token in play.of_kind(name, "monster-token")), "")


def back_of(play: Play, name: str) -> MonsterToken:
    """A figure whose token has been taken away has its type's first."""
    token = token_of(play, name)
    return content(play).backs[play.pieces[token].component] if token else kind_of(play, name).backs[0]


def count(play: Play, name: str, token: str) -> int:
    return len(play.copies(name, token))


def health(play: Play, name: str) -> int:
    """A named monster's extra health is its figure's value (Named Monsters)."""
    return back_of(play, name).health + play.pieces[name].value


def show_back(play: Play, name: str, shown: bool = True) -> None:
    """Investigators may look at the bottom of a damaged monster's token, so then it stays shown (Secrecy)."""
    if token := token_of(play, name):
        play.flip(token, shown or count(play, name, "damage") > 0)


def title(play: Play, name: str) -> str:
    return play.pieces[name].text or kind_of(play, name).name


def called(play: Play, name: str) -> str:
    return bold(title(play, name)) if play.pieces[name].text else f"the {bold(title(play, name))}"


def opening(play: Play, name: str) -> str:
    """For the start of a sentence."""
    words = called(play, name)
    return words[0].upper() + words[1:]


def matches(play: Play, name: str, what: str) -> bool:
    """By type, class or name. A cult leader is a type of its own, and is not a cultist (Monster Classes, Named
    Monsters).
    """
    kind = kind_of(play, name)
    return what in ("", kind.id, kind.breed, play.pieces[name].text)


def _wanted_dead(goals: tuple[Goal, ...]) -> Iterator[str]:
    for goal in goals:
        if goal.kind == "slain":
            yield goal.what
        yield from _wanted_dead(goal.also)


def is_spared(play: Play, name: str) -> bool:
    """From being killed outright. A hidden objective protects nothing, or the protection would give it away."""
    objectives = (content(play).objectives[card.component] for card in play.of_kind("revealed", "objective"))
    wanted = (what for objective in objectives for what in _wanted_dead(objective.investigators))
    return bool(play.pieces[name].text) or play.pieces[name].component in wanted
