"""The panels, and the places in them. A place with an `owner` is that seat's secret."""

from dreadtable.games.last_candle.pack.content import Content

from dreadtable.referee.play import Setup
from dreadtable.table.layout import DICE_TRAY, STAGE, Layout, Panel, Place


def layout(pack: Content, setup: Setup) -> Layout:
    seats = [Panel(f"seat:{seat.number}", "seat", seat=seat.number) for seat in setup.seats]
    places = [
        Place("deck", "Deck", "stock", "pile", heading="Deck", face_down=True),
        Place("discards", "Played", "stock", "pile", heading="Played"),
        Place("dice:roll", "Die", DICE_TRAY, "dice"),
    ]
    for seat in setup.seats:
        places.append(Place(f"hand:{seat.number}", f"{seat.name}'s hand", STAGE, "row", owner=seat.number))
    return Layout((*seats, Panel("stock", "stock", "Decks")), tuple(places))
