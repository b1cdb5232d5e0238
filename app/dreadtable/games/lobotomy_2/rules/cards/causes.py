"""The cause of a card's effect: which card it came from, who is concerned, and whom the effect names."""

from msgspec import Struct

from dreadtable.games.lobotomy_2.pack.content import content
from dreadtable.games.lobotomy_2.pack.vocabulary import Effect
from dreadtable.games.lobotomy_2.rules import characters, marks, monsters
from dreadtable.games.lobotomy_2.rules.cards import modifiers
from dreadtable.referee.play import Play
from dreadtable.table.maps.board_map import map_of, parts_of, space_of
from dreadtable.table.words import literal


class Cause(Struct, frozen=True, omit_defaults=True):
    source: str  # the card's name
    actor: str = ""
    target: str = ""  # a figure or a space
    space: str = ""  # where it happened, should the actor be gone
    x: int = 1
    tale: str = ""
    serial: int = 0  # one attack or ability earns one insanity, however much it defeats
    wounds: int = 0
    kill: bool = False
    hazard: bool = False  # the story's or the Hunt's doing: it earns its actor nothing

    def __str__(self) -> str:
        return f" ({literal(self.source)})" if self.source else ""


def caused(play: Play, source: str, actor: str = "", target: str = "", card: str = "") -> Cause:
    """With no actor, it is the first living character's doing."""
    marks.SERIAL.add(play, 1)
    hazard = not actor or card in content(play).handouts
    actor = actor or characters.figure(play, characters.leader(play))
    handout = content(play).handouts.get(card)
    if card:
        play.ran(card)
    tale = handout[0].code if handout else ""
    return Cause(source, actor, target, space_of(play, actor), tale=tale, serial=marks.SERIAL.get(play), hazard=hazard)


def origin(play: Play, cause: Cause) -> str:
    return space_of(play, cause.actor) or cause.space


def focus_of(play: Play, cause: Cause) -> str:
    """The space that an effect centres on: its target, if that is a space, or else its actor's."""
    return cause.target if parts_of(cause.target)[1] else origin(play, cause)


def story_so_far(play: Play) -> set[str]:
    return {*marks.STORY.get(play), *marks.LEARNT.get(play)}


def is_wholesale(effect: Effect) -> bool:
    """Whether it boosts a whole side at once, rather than each figure in turn."""
    return effect.do == "boost" and effect.who in ("characters", "monsters", "bosses")


def subjects(play: Play, effect: Effect, cause: Cause) -> list[str]:
    who = effect.who
    if is_wholesale(effect):
        return [cause.actor]
    if who in ("self", "target"):
        return [cause.actor if who == "self" else cause.target]
    if who in ("monsters", "bosses", "monsters-near"):
        found = monsters.on_map(play, *{"bosses": ["boss"], "monsters": ["basic", "elite"]}.get(who, []))
    else:
        found = [characters.figure(play, n) for n in characters.living(play)]
    if who.endswith("-near"):
        ranges = map_of(play).ranges(focus_of(play, cause))
        found = [name for name in found if ranges.get(space_of(play, name), 99) <= effect.within]
        return [name for name in found if name != cause.actor or who == "characters-near"]
    if who == "loners":
        return [name for name in found if modifiers.holds(play, ["alone"], name)]
    return found[:1] if who == "first" else found
