"""Answers for either side, from the computer's minds. It keeps nothing, so it can take up any game at any prompt."""

from dreadtable.games.mansions_of_madness.pack.content import KEEPER
from dreadtable.referee import computer

PASSES = (
    "end",
    "done",
    "until:keeper",
    "until:turn",
    "leave",
    "go-on",
    "stay",
    "stop",
    "roll",
    "accept",
    "all",
    "none",
)
CAST = ("rourke", "wen", "odile", "tobias", "ines", "ambrose", "lucille", "barnaby")
SCHEMING = ("keeper-actions", "mythos-window", "trauma-window", "shift")


def choose(game, keeper="mild", party="keen"):
    """The id of an option of the current prompt.

    A `keen` side tries to win and an `idle` one does nothing. A `mild` keeper fights with the monsters that he is
    given, but takes no action and plays no card.
    """
    prompt = game._match.prompt
    kind, options = prompt.kind.removeprefix("mansions."), [option.id for option in prompt.options]
    mood = keeper if prompt.seat == KEEPER else party
    if kind == "choose-investigator" and mood != "idle":
        return next((name for name in CAST if name in options), options[0])
    if mood == "idle" or kind == "choose-trait" or (mood == "mild" and kind in SCHEMING):
        return next((option for option in PASSES if option in options), options[0])
    return computer.think(game._match, prompt.seat, "smart").choice.option
