"""The open Phenomenon Envelope: its numbers, and its pieces in the hospital."""

from string import Template

from dreadtable.gamekit import stock
from dreadtable.games.coma_ward.pack import floor_plan
from dreadtable.games.coma_ward.pack.content import Phenomenon, content
from dreadtable.games.coma_ward.rules import hospital, marks
from dreadtable.referee.play import Play
from dreadtable.table.draft import remembered


def opened(play: Play) -> Phenomenon | None:
    return content(play).envelopes.get(marks.PHENOMENON.get(play))


def phenomenon(play: Play) -> Phenomenon:
    return content(play).envelopes[marks.PHENOMENON.get(play)]


def number(play: Play, name: str) -> int:
    """Scaled to those who were alive when the envelope was opened."""
    values = found.numbers.get(name, (0,)) if (found := opened(play)) else (0,)
    return values[min(len(values), max(1, marks.SURVIVORS.get(play))) - 1]


def filled(play: Play, text: str) -> str:
    return Template(text).safe_substitute({name: number(play, name) for name in phenomenon(play).numbers})


def design(play: Play, name: str) -> str:
    """The component id of one of the envelope's parts."""
    return f"{phenomenon(play).id}-{name}"


def place(play: Play, name: str, space: str) -> str:
    return hospital.put(play, play.add(design(play, name)), space)


@remembered
def placed(play: Play, name: str) -> dict[str, str]:
    """The pieces of one design in the hospital, with their spaces."""
    wanted = design(play, name)
    found = hospital.lying(play, play.kit.components[wanted].kind)
    return {piece: space for piece, space in found.items() if play.pieces[piece].component == wanted}


def tokens(play: Play, piece: str) -> int:
    """The counters on a piece."""
    return len(play.copies(piece, "counter"))


def add_tokens(play: Play, piece: str, amount: int) -> int:
    stock.give(play, "counter", piece, amount)
    return tokens(play, piece)


def clue_spaces(play: Play) -> list[str]:
    """Three different spaces: where the Clues were found, and printed Rooms far from those if need be."""
    found = list(dict.fromkeys(hospital.lying(play, "clue-marker").values()))
    spare = (space for space in hospital.farthest(play, found, hospital.printed_rooms(play)) if space not in found)
    return [*found, *spare][:3]


def spread_out(play: Play, count: int) -> list[str]:
    """Printed Rooms at random, on as many Floors as can be."""
    rooms = play.chance.shuffled([space for space in hospital.printed_rooms(play) if space != hospital.start(play)])
    rank = {
        space: sum(floor_plan.floor_of(other) == floor_plan.floor_of(space) for other in rooms[:n])
        for n, space in enumerate(rooms)
    }
    return (sorted(rooms, key=rank.__getitem__) * count)[:count]
