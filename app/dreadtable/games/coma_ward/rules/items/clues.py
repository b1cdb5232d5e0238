"""Finding Clues (Clues)."""

from dreadtable.games.coma_ward.pack.content import CLUES, content
from dreadtable.games.coma_ward.rules import hospital, marks
from dreadtable.referee.play import Play

FOUND = "clues"


def found(play: Play) -> list[str]:
    """Clues are community property: they lie on the table, and count against no Carried Item Limit (Clues)."""
    return [card.id for card in play.of_kind(FOUND, "item") if content(play).item_cards[card.component].type == "clue"]


def find_clue(play: Play, card: str, who: int, space: str) -> None:
    """A Clue is revealed at once, and a numbered Clue Discovery Marker goes where it was found (Clues)."""
    play.move(card, FOUND)
    play.flip(card, True)
    marker = f"clue-marker-{len(found(play))}"
    hospital.put(play, marker if marker in play.pieces else play.add(marker), space)
    marks.CLUE_FINDER.set(play, who)


def is_third_found(play: Play) -> bool:
    """Once three Clues are found, the Prologue ends (Clues)."""
    return marks.PHASE.get(play) == "prologue" and len(found(play)) >= CLUES
