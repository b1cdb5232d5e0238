"""The panels, and the places in them. A place with an `owner` is that seat's secret."""

from dreadtable.games.last_candle.pack.content import Content

from dreadtable.referee.play import Setup
from dreadtable.table.layout import Layout, Panel, Place

ANY_SIZE = (0, 0, 0, 0)  # The screen sizes hands and trays by what else is showing.


def layout(pack: Content, setup: Setup) -> Layout:
    seats = [Panel(f"seat:{seat.number}", "left", "seat", 62, seat.number, (30, 31)) for seat in setup.seats]
    panels = (
        *seats,
        Panel("log", "left", "log", 0),
        Panel("preview", "right", "preview", 0),
        Panel("tray", "right", "tray", 160),
        Panel("decks", "near", "bare", 160),
        Panel("stage", "near", "stage", 0),
    )
    places = [
        Place("deck", "Deck", "decks", (0, 22, 66, 92), "pile", labelled=True, face_down=True),
        Place("discards", "Played", "decks", (76, 22, 66, 92), "pile", labelled=True),
        Place("dice:roll", "Die", "tray", ANY_SIZE, "dice"),
    ]
    for seat in setup.seats:
        places.append(
            Place(
                f"hand:{seat.number}", f"{seat.name}'s hand", "stage", ANY_SIZE, "row", owner=seat.number, staged=True
            )
        )
    return Layout(panels, tuple(places), ())
