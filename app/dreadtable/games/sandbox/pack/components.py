"""A sandbox game's pieces, as faces for the screen to draw."""

from collections import defaultdict

from msgspec.structs import replace

from dreadtable.games.sandbox.pack.content import LONGEST, MM, Content, Piece
from dreadtable.packs.caching import for_latest_pack
from dreadtable.packs.gallery import size_of
from dreadtable.table.common_pieces import DIE_SHAPES
from dreadtable.table.components import Component, Face
from dreadtable.table.skins import slug
from dreadtable.table.words import literal

SIZES = {"card": (63, 88), "tile": (100, 100), "board": (500, 500), "token": (32, 32), "figure": (46, 88)}
ICONS = {"card": "cards_outline", "figure": "chess_pawn", "token": "circle_double"}
SMALLEST = 6
COUNTER_RANGE = (-9999, 99999)


def size(piece: Piece) -> tuple[int, int]:
    """What is not given follows the picture's shape."""
    usual = SIZES.get(piece.kind, (65, 65))
    across, down = size_of(piece.face) if piece.face else usual
    if piece.width or piece.height:
        width = piece.width or piece.height * across / down
        height = piece.height or piece.width * down / across
    else:
        width, height = (max(usual) * side / max(across, down) for side in (across, down))
    return round(max(SMALLEST, min(LONGEST, width)) * MM), round(max(SMALLEST, min(LONGEST, height)) * MM)


def deck_of(piece: Piece) -> str:
    return piece.deck.strip() or "Cards"


@for_latest_pack
def components(pack: Content) -> list[Component]:
    backs: dict[str, dict[tuple[str, tuple[int, int]], int]] = defaultdict(dict)
    shared = {deck_of(each): each.back for each in reversed(pack.pieces) if each.kind == "card" and each.back}
    found = []
    for each in pack.pieces:
        if each.kind != "card":
            found.append(_piece(each))
            continue
        # A hidden card is drawn by its kind, so each back in a deck needs a kind of its own.
        deck, back = deck_of(each), each.back or shared.get(deck_of(each), "")
        number = backs[slug(deck)].setdefault((back, size(each)), len(backs[slug(deck)]))
        kind = f"deck-{slug(deck)}#{number}" if number else f"deck-{slug(deck)}"
        hidden = Face("back", f"{deck} card" if each.deck else "card", colour="#3a3050", icon="cards", picture=back)
        found.append(replace(_piece(each), kind=kind, back=hidden, secret=True))
    return found


def _piece(piece: Piece) -> Component:
    caption = piece.deck or piece.kind.title()
    face = Face("card", piece.name, literal(piece.text), "", caption, piece.colour, picture=piece.face)
    face = replace(face, icon=piece.icon or ICONS.get(piece.kind, ""))
    design = Component(piece.id, piece.kind, size(piece), face, count=piece.count)
    match piece.kind:
        case "counter":
            face = replace(face, style="counter", text=face.text or literal(piece.name), icon="counter", picture="")
            return replace(design, size=(112, 44), face=face, values=COUNTER_RANGE, turn_step=0)
        case "die" if not piece.states:
            shape = "" if piece.sides == 6 else DIE_SHAPES.get(piece.sides, "hexagon")
            face = replace(face, style="die", shape=shape, picture="")
            return replace(design, size=(56, 56), face=face, values=(1, piece.sides))
        case "die":
            first, *others = (
                replace(face, style="die", caption=each.name, text=literal(each.text), picture=each.face, shape="flat")
                for each in piece.states
            )
            return replace(design, size=(56, 56), face=first, states=tuple(others), values=(1, len(piece.states)))
        case "figure":
            face = replace(face, style="figure", shape="circle")
            design = replace(design, face=face, back=replace(face, lying=True), turn_step=0)
        case "tile" | "board" | "token":
            face = replace(face, style="board" if piece.kind == "board" else "flat", shape=piece.shape)
            step = 30 if piece.shape == "hexagon" else 15 if piece.kind == "token" else 90
            design = replace(design, face=face, back=replace(face, picture=piece.back) if piece.back else None)
            design = replace(design, turn_step=step)
    states = tuple(
        replace(design.face, title=each.name, text=literal(each.text), picture=each.face) for each in piece.states
    )
    return replace(design, states=states, values=(1, len(states) + 1) if states else None)
