"""Choices of several things at once: each click picks one or puts it back, and a last answer confirms them."""

from dreadtable.gamekit.option_ids import OptionId


class Toggle(OptionId, frozen=True, tag="toggle"):
    piece: str


def toggled(picked: tuple[str, ...], piece: str) -> tuple[str, ...]:
    """Without the piece if it was picked, and with it if it was not."""
    return tuple(each for each in picked if each != piece) if piece in picked else (*picked, piece)
