"""All that the panels are built from."""

from collections import defaultdict
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from pygame import Rect

from dreadtable.art.brush import Brush
from dreadtable.art.sprites import Sprites
from dreadtable.protocol.events import Event
from dreadtable.protocol.prompts import HANDS_ON, Gesture, Option
from dreadtable.protocol.view import Seat, View
from dreadtable.table.components import Face
from dreadtable.ui.table.hud.names import Names
from dreadtable.ui.table.pieces.highlights import Highlight
from dreadtable.ui.table.pieces.seen import SeenPieces
from dreadtable.ui.toolkit.scrolling import ScrollPosition

LOG = "log"
MOVING_ON = ("turn", "step", "stalk", "prowl")  # After one of these cues, the last roll is history.
ROOMY = (1500, 800)  # In a window of fewer lengths than this, as at 150% and over, less is shown
CRAMPED = 640  # and in a lower one less again, as at 175% and over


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
    # To leave the board its room: 1 leaves out the last roll and the card beside the seats, 2 what the other seats
    # carry, 3 the log, and 4 the small panels' captions.
    thrift: int = 0
    # These two are set before each painting.
    absent: Collection[int] = ()  # pieces that are moving, or in a hand
    highlights: Mapping[str, Highlight] = field(default_factory=dict)

    @property
    def view(self) -> View:
        return self.seen.view

    @property
    def is_roomy(self) -> bool:
        return self.window.w / self.b.k >= ROOMY[0] and self.window.h / self.b.k >= ROOMY[1]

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
        prompt, places = self.view.prompt, self.seen.kit.places.keys()
        found = {place for _, place in (prompt.shown_elsewhere if prompt else ())}
        for option in prompt.options if prompt else ():
            if option.gesture and not (option.card or option.aside):
                usual = self._ends(option.gesture)
                has_another_way = option.button or not usual & places
                found.update(usual, *(() if has_another_way else map(self._ends, option.also)))
        return found

    def _ends(self, gesture: Gesture) -> set[str]:
        return {self.seen.place_of(gesture.piece), self.seen.place_of(gesture.target)}

    @property
    def is_a_turn(self) -> bool:
        """As against one question, to which everything that is shown may matter."""
        prompt = self.view.prompt
        if prompt is None:
            return False
        has_usual_buttons = prompt.fixed_buttons and prompt.secrecy == "open"
        return prompt.secrecy == "masked" or has_usual_buttons or any(each.id == "end" for each in prompt.options)

    def toggle(self, panel: str) -> None:
        self.choices.opened, self.choices.recalled = "" if self.choices.opened == panel else panel, None
        self.choices.scrolls.pop("opened", None)
        self.rebuild()
