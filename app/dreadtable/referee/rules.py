"""What the referee and the host need of a game to run a match. `gamekit.game.Game` adds what comes before one."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from msgspec.structs import replace

from dreadtable.protocol.commentary import Commentary
from dreadtable.protocol.view import Outcome, Problem, Seat
from dreadtable.referee.bots import Bot
from dreadtable.referee.chores import Chore
from dreadtable.referee.manual import Turn, caption
from dreadtable.referee.play import Play, Setup
from dreadtable.referee.steps import Step, Steps, steps_in
from dreadtable.table.components import Component, Face
from dreadtable.table.layout import Layout
from dreadtable.table.setups import SetUp
from dreadtable.table.skins import with_pictures
from dreadtable.table.words import in_lines


def _turn_by_marks(play: Play) -> Turn:
    return play.number("round"), play.number("active"), play.number("active")


def seat_panels(layout: Layout) -> dict[str, int]:
    return {panel.id: panel.seat for panel in layout.panels}


@dataclass(kw_only=True, eq=False)
class Rules:
    """A function that takes `Any` is given the game's content: its pack, as read."""

    id: str
    package: str  # the Python package that holds its steps

    # The box
    components: Callable[[Any], Sequence[Component]]
    layout: Callable[[Any, Setup], Layout]
    # By component, the pack's entries that an owner may leave to be carried out by hand.
    manual_entries: Callable[[Any], Mapping[str, Any]] = lambda content: {}

    # The referee
    refereed: bool = True  # or it is always played in Sandbox
    set_up: Callable[[Play], Steps]
    # Starts the current turn again from the table as it lies. It is called whenever the agenda is empty.
    resume: Callable[[Play], Steps]
    outcome: Callable[[Play], Outcome | None]
    # What hands have done to the table that the referee cannot work with.
    problems: Callable[[Play], Sequence[Problem]] = lambda play: ()
    # After hands have been at a table with two boards, makes them agree.
    reconcile: Callable[[Play], None] = lambda play: None
    round: Callable[[Play], int] = lambda play: play.number("round")
    turn: Callable[[Play], Turn] = _turn_by_marks
    # What the cards' effects do. Steps reach these two through `Play`, so that a rule need not import what calls it.
    verbs: Mapping[str, Any] = field(default_factory=dict)
    hooks: object = None

    # What players may do for themselves
    chores: Callable[[Play], Sequence[Chore]] = lambda play: ()  # offered in Sandbox, besides setting up
    chore_classes: Mapping[str, str] = field(default_factory=dict)  # what they may take back, with a label each
    amounts: Mapping[str, str] = field(default_factory=dict)  # what they may adjust, with a label each
    holders: Callable[[Layout], Mapping[str, int]] = seat_panels  # the role that each panel belongs to

    # What is shown, and what is not
    commentary: Callable[[Play], Commentary]
    seated: Callable[[Play], tuple[Seat, ...]] = lambda play: play.setup.seats  # for a game whose roles change
    own_side: str = ""  # what the referee plays, as seat 0
    screened_marks: Collection[str] = ()  # only the screened side sees them
    sealed_marks: Collection[str] = ()  # nobody sees them
    revealing_marks: Collection[str] = ()  # they tell of something hidden, though no piece is turned over
    secret_roles: bool = False  # whether a hint could give away what a seat is after
    # The sealed things that this match has opened, for later ones to avoid.
    spoilers_opened: Callable[[Play], Sequence[str]] = lambda play: ()

    # Computer seats
    bot: Callable[[int], type[Bot]]  # by seat
    side: Callable[[int], str] = lambda seat: "players"  # as `--bot` names it
    villain: str = ""  # the side that the computer plays at three strengths

    @cached_property
    def step_types(self) -> tuple[type[Step], ...]:
        return steps_in(self.package)

    def _in_its_deck(self, card: Component) -> Component:
        def marked(face: Face) -> Face:
            return replace(face, game=self.id, deck=card.kind) if face.style in ("card", "story", "back") else face

        back, states = card.back and marked(card.back), tuple(map(marked, card.states))
        return replace(card, face=marked(card.face), back=back, states=states)

    def pieces(self, content: Any) -> Sequence[Component]:
        """The components, with an owner's manual text and pictures."""
        own = [self._in_its_deck(each) for each in self.components(content)]
        if not content.packs and not content.skins:
            return own
        manuals = {name: entry.manual for name, entry in self.manual_entries(content).items() if entry.manual}

        def with_text(each: Component) -> Component:
            text = in_lines(each.face.text, caption(manuals[each.id], dict(self.amounts)))
            return replace(each, face=replace(each.face, text=text), manual=manuals[each.id])

        designs = (with_text(each) if each.id in manuals else each for each in own)
        return with_pictures(designs, content.skins)

    def saved_set_up(self, content: Any, name: str) -> SetUp | None:
        """One of the packs' set-ups, if all the packs that it needs are there."""
        return next((each for each in content.setups if each.id == name and {*each.needs} <= {*content.packs}), None)
