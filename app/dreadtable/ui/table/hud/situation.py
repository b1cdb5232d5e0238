"""All that the panels are built from."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from pygame import Rect

from dreadtable.art.brush import Brush
from dreadtable.art.sprites import Sprites
from dreadtable.protocol.events import Event
from dreadtable.protocol.moments import Figure, Moment
from dreadtable.protocol.prompts import HANDS_ON, Gesture, Option
from dreadtable.protocol.view import Seat, View
from dreadtable.table.components import Face
from dreadtable.ui.table.hud.names import Names
from dreadtable.ui.table.pieces.highlights import Highlight
from dreadtable.ui.table.pieces.seen import SeenPieces
from dreadtable.ui.toolkit.scrolling import ScrollPosition

LOG, PAST_THE_DICE = "log", "board"  # what can be opened, besides a panel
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


@dataclass(frozen=True)
class Staged:
    """A moment as this screen is showing it."""

    moment: Moment
    has_panel: bool  # Otherwise it is shown on the board.
    began: int
    pace: float = 1
    before: Mapping[str, Figure] = field(default_factory=dict)  # by key, as the event before left them
    is_opening: bool = False

    def age(self, now: int) -> float:
        """In milliseconds, as at the normal pace."""
        return (now - self.began) / self.pace


@dataclass
class Story:
    """How far the telling of the game has got."""

    log: Sequence[Event] = ()
    saying: Event | None = None  # the event on screen; None once the table awaits the players
    about: Sequence[str] = ()  # the pieces that it tells of
    recalling: bool = False  # The others have been looking away, and the replay waits for them.
    dice_matter: bool = False
    staged: Staged | None = None  # of the event on screen
    contest: Moment | None = None  # the roll or fight that is under way
    interrupted: Moment | None = None  # the last roll that another event cut short, in case a die is added to it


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
    staged: Staged | None = None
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
    def is_staging(self) -> bool:
        """Whether a moment has the screen."""
        return self.staged is not None and self.staged.has_panel and not (self.is_spread or self.choices.opened)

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
        return self._places_for(self.view.prompt.options if self.view.prompt else ())

    @property
    def wanted_without_buttons(self) -> set[str]:
        """Those of them that no button stands in for."""
        return self._places_for(
            each for each in (self.view.prompt.options if self.view.prompt else ()) if not each.button
        )

    def _places_for(self, options: Iterable[Option]) -> set[str]:
        prompt, places = self.view.prompt, self.seen.kit.places.keys()
        found = {place for _, place in (prompt.shown_elsewhere if prompt else ())}
        for option in options:
            if option.gesture and not (option.card or option.aside):
                usual = self._ends(option.gesture)
                has_another_way = option.button or not usual & places
                found.update(usual, *(() if has_another_way else map(self._ends, option.also)))
        return found

    def _ends(self, gesture: Gesture) -> set[str]:
        lent = dict(self.view.prompt.shown_elsewhere) if self.view.prompt else {}
        return {lent.get(name) or self.seen.place_of(name) for name in (gesture.piece, gesture.target)}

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
