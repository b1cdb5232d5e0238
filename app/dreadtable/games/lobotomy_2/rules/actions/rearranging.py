"""What Change Loadout and Trade share: pieces move as they are clicked, and Cancel puts them back."""

from dreadtable.protocol.prompts import Option
from dreadtable.referee.play import Play

Moves = tuple[tuple[str, str], ...]  # pieces, and the places where they lay at first


CANCEL = Option("cancel", "Cancel", keys=("delete",))


def noted(play: Play, moves: Moves, *pieces: str) -> Moves:
    known = dict(moves)
    return (*moves, *((piece, play.pieces[piece].place) for piece in pieces if piece not in known))


def put_back(play: Play, moves: Moves) -> None:
    for piece, place in moves:
        if piece in play.pieces:
            play.move(piece, place)
    play.say("", "card")


def changed(play: Play, moves: Moves) -> list[str]:
    return [piece for piece, place in moves if piece in play.pieces and play.pieces[piece].place != place]
