"""What the referee offers to do in Sandbox."""

from msgspec import Struct

SET_UP = "set-up"


class ChoreOffer(Struct, frozen=True, omit_defaults=True):
    id: str
    label: str
    why_not: str = ""
