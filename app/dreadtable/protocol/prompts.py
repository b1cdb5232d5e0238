"""What a decision asks, and the gestures that answer it."""

from typing import Literal

from msgspec import Struct

from dreadtable.protocol.moments import Moment

MANUAL = "manual"  # the kind of prompt in which an owner's card is carried out
BY_HAND = "by-hand"  # the kind of prompt for a chore taken back, and the mark that lists those chores
HANDS_ON = (BY_HAND, MANUAL)  # the kinds of prompt during which even Enforce lets hands work


class Gesture(Struct, frozen=True, gc=False):
    """Click `piece` or, when there is a `target`, drag it there by way of `path`."""

    piece: str
    target: str = ""
    path: tuple[str, ...] = ()
    value: int | None = None  # the cell, when the target is a track
    alternate: bool = False  # a right click


class Option(Struct, frozen=True, gc=False):
    id: str
    label: str
    gesture: Gesture | None = None
    button: bool = False  # also offered as a button; an option with no gesture or card always is
    card: str = ""  # offered as this component's face
    keys: tuple[str, ...] = ()
    toggle: bool = False  # one undo takes it back together with the answer that confirms it
    odds: str = ""
    why_not: str = ""
    rule: str = ""
    aside: bool = False  # rarely wanted: if its click could also pick another option, the other is picked
    also: tuple[Gesture, ...] = ()  # other ways to pick it
    about: str = ""  # said while its button is pointed at
    needs_confirming: bool = (
        False  # costly if picked by mistake, so a click on its piece opens a menu instead of picking it
    )
    risky: bool = False  # its place is lit as a warning
    seat: int = 0  # in a prompt open to a team, the only one of them who has this option
    is_on: bool = False  # picked already, so picking it again takes it back

    @property
    def gestures(self) -> tuple[Gesture, ...]:
        return (self.gesture, *self.also) if self.gesture else self.also


GO_ON = Option("go-on", "Go on", keys=("return", "space"))


WHEN_READ = "*Go on* when you have read it."


class Clock(Struct, frozen=True):
    """A time limit that the host keeps. It runs on through prompts with the same `id`."""

    id: str
    seconds: int
    option: str  # the answer when it runs out


class Prompt(Struct, frozen=True):
    """`masked`: all may see the options, none the answer. `private`: only the seat may see the options."""

    seat: int
    text: str
    options: tuple[Option, ...]
    secrecy: Literal["open", "masked", "private"] = "open"
    focus: str = ""  # the piece to show enlarged
    chosen: tuple[str, ...] = ()  # the pieces toggled on
    kind: str = ""
    id: int = 0
    forbidden: tuple[Option, ...] = ()
    role: int = 0  # which of the cast is deciding
    shown_elsewhere: tuple[tuple[str, str], ...] = ()  # pieces to show in another place while this is asked
    reading: tuple[str, ...] = ()  # a heading and a passage to be read out and, for a vision, an icon
    passes: tuple[
        Option, ...
    ] = ()  # ways to pass a private prompt. They are always offered, so they can be shown to everyone
    public: str = ""  # what a private prompt says to everyone else
    clock: Clock | None = None
    watched: bool = False  # everyone must watch this, so the curtain drops
    fixed_buttons: bool = (
        False  # keeps the buttons in one place, so that their position does not reveal a playable card
    )
    usual: str = ""  # the option that the countdown takes, unless the screened side holds play
    forced: bool = False  # everyone can tell that its seat has no real choice
    group: tuple[int, ...] = ()  # the seats whose joint decision an open prompt is. It goes to a person among them
    answered: str = ""  # where several seats choose at once, what this one has chosen so far
    alone: str = ""  # what it says instead of `text`, when only one person is playing
    moment: Moment | None = None  # the roll that this choice is part of
