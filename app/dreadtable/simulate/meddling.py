"""Random hand edits, to show that the referee survives whatever a player does to the table."""

from dreadtable.errors import Refused
from dreadtable.referee.match import Match
from dreadtable.table.chance import Chance
from dreadtable.table.edits import Copy, Count, Cut, Draw, Edit, Flip, Gather, Group, Move, Roll, Shuffle, Turn
from dreadtable.table.layout import BOARD, BOX, TILE_GAP


def any_edit(match: Match, chance: Chance) -> Edit:
    table, kit = match.state.table, match.kit
    # By place first, or the supplies' many tokens would crowd out the pieces that matter.
    piece = table.pieces[chance.choice(table.places[chance.choice(sorted(table.places))])]
    printed = kit.components[piece.component]
    homes = [place.id for place in kit.places.values() if {printed.kind, printed.id} & set(place.accepts)]
    across, down = (side + TILE_GAP for side in max(each.size for each in kit.own))
    edits: list[Edit] = [
        Move(piece.id, chance.choice(table.places.get(BOARD, (BOARD,)))),
        Move(piece.id, chance.choice(homes or [BOX])),
        Move(piece.id, chance.choice([BOARD, BOX]), (chance.below(7) - 1) * across, (chance.below(6) - 1) * down),
        Turn(piece.id),
        Copy(piece.id, -2 * across, chance.below(4) * down),
        Group((piece.id, chance.choice(table.places[piece.place])), -across, chance.below(4) * down),
    ]
    if printed.back:
        edits += [Flip(piece.id)] * 2
    if printed.values:
        low, high = printed.values
        edits += [Count(piece.id, low + chance.below(high - low + 1))] * 3
    if printed.face.style == "die":
        edits.append(Roll((piece.id,)))
    if piece.place in kit.places:
        edits += [
            Shuffle(piece.place),
            Cut(piece.place),
            Gather(piece.place),
            Draw(piece.place, chance.choice(homes or [BOARD]), 1 + chance.below(3)),
        ]
    return chance.choice(edits)


def meddle(match: Match, chance: Chance) -> None:
    """One edit, in Advise or by way of Sandbox. One that leaves the referee stuck is undone, as a player would."""
    before = match.journal.cursor
    match.set_mode(chance.choice(["advise", "sandbox"]))
    try:
        match.edit([any_edit(match, chance)])
    except Refused:
        match.set_mode("enforce")
        return
    match.set_mode("enforce", restart=chance.happens(0.05))
    while match.problems and match.journal.cursor > before:
        match.undo()
