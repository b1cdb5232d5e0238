"""All that the panels are built from."""

from collections import defaultdict
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from pygame import Rect

from dreadtable.art.brush import Brush
from dreadtable.art.sprites import Sprites
from dreadtable.protocol.events import Event
from dreadtable.protocol.prompts import HANDS_ON, Option
from dreadtable.protocol.view import Seat, View
from dreadtable.table.components import Face
from dreadtable.ui.table.hud.names import Names
from dreadtable.ui.table.pieces.highlights import Highlight
from dreadtable.ui.table.pieces.seen import SeenPieces
from dreadtable.ui.toolkit.scrolling import ScrollPosition

LOG = "log"
ROOMY = 800  # In a window of fewer lengths than this from top to bottom, as at 150% and over, less is shown.
CRAMPED = 640  # and less again, as at 175% and over


@dataclass
class Choices:
    """What the players have opened or scrolled. It lasts from one build to the next."""

    opened: str = ""  # a panel, or the log
    spread: bool | None = None  # whether every sheet is laid out. With None, only when hands need them
    recalled: Event | None = None  # the line of the log whose pieces are marked
    scrolls: dict[str, ScrollPosition] = field(default_factory=lambda: defaultdict(ScrollPosition))


@dataclass
class Story:
    """How far the telling of the game has got."""

    log: Sequence[Event] = ()
    saying: Event | None = None  # the event on screen; None once the table awaits the players
    about: Sequence[str] = ()  # the pieces that it tells of
    recalling: bool = False  # The others have been looking away, and the replay waits for them.
    dice_matter: bool = False


@dataclass
class Situation:
    seen: SeenPieces
    b: Brush
    window: Rect
    sprites: Sprites
    portraits: Mapping[str, Face]
    choices: Choices
    story: Story
    large: Seat | None  # the role whose panel is large
    private_note: str  # says who alone should be looking
    rebuild: Callable[[], None]
    # These two are set before each painting.
    absent: Collection[int] = ()  # pieces that are moving, or in a hand
    highlights: Mapping[str, Highlight] = field(default_factory=dict)

    @property
    def view(self) -> View:
        return self.seen.view

    @property
    def is_roomy(self) -> bool:
        return self.window.h / self.b.k >= ROOMY

    @property
    def is_cramped(self) -> bool:
        return self.window.h / self.b.k < CRAMPED

    @cached_property
    def is_spread(self) -> bool:
        view = self.view
        if self.choices.spread is not None:
            return self.choices.spread
        return view.mode == "sandbox" or bool(view.problems) or bool(view.prompt and view.prompt.kind in HANDS_ON)

    @cached_property
    def names(self) -> Names:
        return Names(self.view, self.seen.layout)

    @cached_property
    def options(self) -> Sequence[Option]:
        """Those that are forbidden too."""
        return (*self.view.prompt.options, *self.view.prompt.forbidden) if self.view.prompt else ()

    @cached_property
    def wanted(self) -> set[str]:
        """The places that must be in sight for the prompt to be answered."""
        prompt, found = self.view.prompt, set[str]()
        for option in (each for each in (prompt.options if prompt else ()) if not each.aside):
            ends = [{self.seen.place_of(move.piece), self.seen.place_of(move.target)} for move in option.gestures]
            is_reached_anyway = option.button or not (ends and ends[0] & self.seen.kit.places.keys())
            found.update(*(() if option.card else ends[:1] if is_reached_anyway else ends))
        return found | {place for _, place in (prompt.shown_elsewhere if prompt else ())}

    def toggle(self, panel: str) -> None:
        self.choices.opened, self.choices.recalled = "" if self.choices.opened == panel else panel, None
        self.choices.scrolls.pop("opened", None)
        self.rebuild()
