"""What happened, as the log keeps it and a screen stages it."""

from msgspec import Struct


class Event(Struct, frozen=True, omit_defaults=True):
    text: str
    cue: str = ""  # the sound and pace: a name in the theme
    seat: int = 0  # the only seat that may read it; 0 for everyone
    fades: bool = False  # all but the screened side forget it, at the next event with the cue `forget`
