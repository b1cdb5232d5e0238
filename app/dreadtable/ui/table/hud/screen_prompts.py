"""A prompt as this screen puts it: with Hold during a countdown, or as a wait for someone else."""

from collections.abc import Sequence

from msgspec.structs import replace

from dreadtable.protocol.prompts import Option, Prompt
from dreadtable.protocol.updates import Status
from dreadtable.protocol.view import View
from dreadtable.table.words import bold, listed

HOLD = Option("hold", "{hand_back_right} Hold", keys=("space", "k"), odds="Space", about="Stop the countdown, to act.")
READY = Option("ready", "Ready", keys=("return", "space"), odds="Enter", about="The others may then look again.")
PLAY_ON = Option("play-on", "{play} Play on", keys=("return",), odds="Enter")
CURTAIN = Option("curtain", "{eye} Behind the curtain", keys=("k",), odds="K")
STUDY = "study:"  # begins the id of a card that is laid out only to be read
KEYS = "is deciding. At your turn, *arrows* or *Tab* pick, and *Enter* chooses. *Shift+arrows* read cards."


def looks(status: Status) -> Status:
    """Without what changes nothing on the still table."""
    return replace(status, countdown=None, clock=None)


def as_shown(view: View, prompt: Prompt, status: Status, apart: bool) -> Prompt:
    if status.briefing:
        text = "*Study your cards.* Whenever you could play one, a bar runs down: press *Space* to hold play."
        hand = (piece for piece in view.pieces if piece.place.startswith("hand:") and piece.component)
        cards = (Option(f"{STUDY}{card.id}", "", card=card.component or "") for card in hand)
        return Prompt(view.seat, text, (*cards, READY), "private", kind=prompt.kind, id=prompt.id, fixed_buttons=True)
    if status.stalled:
        text = "{robot} is waiting, in case you want to *redo*."
        return replace(prompt, text=text, options=(PLAY_ON,), secrecy="open")
    if status.thinking:
        text = "{robot} is thinking. *Click when you have read it.*" if prompt.reading else "{robot} is thinking."
        return replace(prompt, text=text, secrecy="open")
    if status.may_hold:
        options = (replace(o, odds="Unless you hold") if o.id == prompt.usual else o for o in prompt.options)
        return replace(prompt, options=(*options, HOLD), fixed_buttons=False)  # The corner is where End turn will be.
    if status.waiting and not status.may_answer:
        others = [bold(view.seats[seat - 1].name) for seat in status.waiting[1:]]
        too = f", and so {'are' if others[1:] else 'is'} {listed(others)}" if others else ""
        return replace(prompt, text=f"is choosing{too}.")
    if apart and not status.may_answer:
        return replace(prompt, text=KEYS, reading=())
    return prompt


def in_the_open(prompt: Prompt) -> Sequence[Option]:
    """What a private prompt offers with everyone looking."""
    return (CURTAIN, *prompt.passes) if prompt.passes else ()
