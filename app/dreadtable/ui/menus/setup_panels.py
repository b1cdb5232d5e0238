"""The two panels of the set-up page: who plays, and what."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from pygame import Rect, Surface

from dreadtable import matches
from dreadtable.art.brush import Brush
from dreadtable.art.pieces import Look
from dreadtable.host.status import kinds_of_player
from dreadtable.protocol.players import PERSON
from dreadtable.protocol.view import MODES
from dreadtable.referee.settings import Setting
from dreadtable.table.components import Face
from dreadtable.table.words import listed, literal
from dreadtable.ui.app import App
from dreadtable.ui.editor.lists import Choice, Chooser
from dreadtable.ui.menus.setup_choices import SetupChoices
from dreadtable.ui.toolkit.buttons import Button, choices
from dreadtable.ui.toolkit.containers import Box, Column, EvenRow, Form, Grid, Row, Sized
from dreadtable.ui.toolkit.pictures import Picture, icon, rule
from dreadtable.ui.toolkit.text import Text
from dreadtable.ui.toolkit.text_editor import TextEditor
from dreadtable.ui.toolkit.widget import Spacer, Widget

MODE_HELP = {
    "sandbox": "Nothing is enforced: you move everything yourselves.",
    "advise": "The referee runs the game, and lets you overrule it.",
    "enforce": "The referee runs the game and keeps you to the rules.",
}
GROUPS = (("game", "Game"), ("house", "House rules"))
MOST_ROWS = 8  # With more options than this, one group is shown at a time.
MOST_SCENARIOS = 10  # as buttons
MOST_DESCRIBED = 4  # roles
PORTRAIT, PORTRAIT_SCALE = (102, 120), 0.8
COUNT_WIDTH, PLAYER_WIDTH, ATTRIBUTES_WIDTH, SCENARIO_WIDTH = 64, 150, 240, 200
EXPLANATION_HEIGHT = 46  # two lines, so that the rows below keep still
FormRow = tuple[Widget, Widget]


def _explanation(text: str) -> FormRow:
    """Of the row above it."""
    return Widget(), Sized(Column(Text(text, "label")), height=EXPLANATION_HEIGHT)


class Panel:
    def __init__(self, app: App, chosen: SetupChoices, changed: Callable[[], None]) -> None:
        self.app, self.chosen, self.rules, self.changed = app, chosen, chosen.rules, changed

    def change(self, setter: Callable[..., None], *arguments: object) -> None:
        setter(*arguments)
        self.changed()

    def values_of(self, setting: Setting, key: str) -> Row:
        are_counts = all(value.isdigit() for value, _ in setting.choices) and len(setting.choices) > 2
        values = sorted(setting.choices) if are_counts else setting.choices
        pick = partial(self.change, self.chosen.set_option, setting, key)
        return choices(values, self.chosen.options[key], pick, setting.help)


class PlayersPanel(Panel):
    def __init__(self, app: App, chosen: SetupChoices, changed: Callable[[], None]) -> None:
        super().__init__(app, chosen, changed)
        self.names = [TextEditor(longest=matches.LONGEST_NAME, grow=1) for _ in range(self.rules.seat_range[1])]
        self.portraits: dict[Widget, Face] = {}

    def build(self, seats_by_role: Sequence[int]) -> Widget:
        self.portraits = {}
        fewest, most = self.rules.seat_range
        counts = [(str(count), str(count)) for count in range(fewest, most + 1)]
        seats = choices(counts, str(self.chosen.seats), partial(self.change, self.chosen.set_seats))
        heading = Row(Text("Players", "heading"), Spacer(), Sized(seats, least=COUNT_WIDTH * len(counts)))
        roles = (self._role(role, seats_by_role) for role in range(1, len(seats_by_role) + 1))
        return Column(heading, self._line_ups(), rule(), Column(*roles, gap=22), gap=14)

    def _line_ups(self) -> Widget | None:
        if not self.rules.refereed:
            return None
        buttons = []
        for each in self.rules.line_ups:
            pick, is_chosen = partial(self.change, self.chosen.set_line_up, each), each == self.chosen.line_up
            buttons.append(Button(each.label, pick, "chosen" if is_chosen else "plain", hint=each.about))
        return EvenRow(*buttons, gap=6)

    def _role(self, role: int, seats_by_role: Sequence[int]) -> Widget:
        seat, face = seats_by_role[role - 1], self.chosen.portrait(role)
        if seats_by_role.index(seat) == role - 1:
            default = literal(face.title) if face and seats_by_role.count(seat) == 1 else f"Player {seat}"
            self.names[seat - 1].placeholder = f"{default} (click to rename)"
            who: list[Widget | None] = [self.names[seat - 1], self._player_button(seat)]
        else:
            who = [Text(f"Also played by *Player {seat}*", grow=1)]
        corner = Sized(Text(face.corner, align="right"), least=ATTRIBUTES_WIDTH) if face and face.corner else None
        settings = self.chosen.settings_in("seat")
        extras = (
            Row(Text(each.label), self.values_of(each, f"{each.key}.{role}")) for each in settings if not each.unique
        )
        lines = Column(
            Row(*who, corner, *extras),
            *(self.values_of(each, f"{each.key}.{role}") for each in settings if each.unique),
            self._description(role, face) if face and len(seats_by_role) <= MOST_DESCRIBED else None,
            gap=6,
            grow=1,
        )
        return Row(self._portrait(face), lines, gap=16, align="start" if settings else "centre")

    def _player_button(self, seat: int) -> Widget | None:
        if not self.rules.refereed:
            return None
        player, kinds = self.chosen.kinds[seat - 1], kinds_of_player(self.rules, seat)
        label = f"{{{'account' if player == PERSON else 'robot'}}} {kinds[player]}"
        hint = f"Who plays this seat: {listed([*map(str.lower, kinds.values())], 'or')}. Click to change."
        change = partial(self.change, self.chosen.change_player, seat)
        return Sized(Button(label, change, hint=hint), least=PLAYER_WIDTH)

    def _description(self, role: int, face: Face) -> Widget | None:
        """Its rules once an extra, such as its powers, is turned on. Until then, its story."""
        extras = (each for each in self.chosen.settings_in("seat") if not each.unique)
        has_extra = any(self.chosen.options[f"{each.key}.{role}"] != each.choices[0][0] for each in extras)
        about = face.text if has_extra else literal(face.flavour)
        return Text(about, "label") if about else None

    def _portrait(self, face: Face | None) -> Widget | None:
        size = PORTRAIT[0] * PORTRAIT_SCALE, PORTRAIT[1] * PORTRAIT_SCALE
        if face is None:
            return Sized(Box(icon("help", 48, "ash"), "field"), *size) if self.rules.refereed else None

        def paint(target: Surface, b: Brush, rect: Rect) -> None:
            self.app.sprites.get(Look(face, PORTRAIT), b.k * PORTRAIT_SCALE).draw(target, rect.center)

        picture = Picture(size, paint)
        self.portraits[picture] = face
        return picture


class OptionsPanel(Panel):
    group = "game"  # the one that is shown, when they take turns

    def build(self) -> Widget:
        modes = [(mode, mode.title()) for mode in (MODES if self.rules.refereed else MODES[:1])]
        mode = choices(modes, self.chosen.mode, partial(self.change, self.chosen.set_mode))
        return Form(
            (Text("Referee", "heading"), mode),
            _explanation(MODE_HELP[self.chosen.mode]),
            *self._scenario_rows(),
            *self._option_rows(),
            gap=8,
        )

    def set_scenario(self, scenario: str) -> None:
        self.change(self.chosen.set_scenario, scenario)

    def _scenario_rows(self) -> Iterator[FormRow]:
        current = next(each for each in self.chosen.scenarios if each.id == self.chosen.scenario)
        if len(self.chosen.scenarios) > MOST_SCENARIOS:
            title = literal(current.title)
            words = Text(f"{title} {{chevron_down}}", "button", align="centre")
            yield Text("Scenario", "heading"), Button(title, self._list_scenarios, "chosen", content=words)
        elif len(self.chosen.scenarios) > 1:
            buttons = (
                choices([(each.id, each.title)], current.id, self.set_scenario, literal(each.blurb))
                for each in self.chosen.scenarios
            )
            yield Text("Scenario", "heading"), Grid(*buttons, cell=SCENARIO_WIDTH, gap=6)
        if current.blurb:
            yield _explanation(literal(current.blurb))

    def _list_scenarios(self) -> None:
        scenarios = self.chosen.scenarios
        listing = [Choice(literal(s.title), partial(self.set_scenario, s.id), literal(s.blurb)) for s in scenarios]
        self.app.push(Chooser(self.app, "Scenario", listing))

    def _option_rows(self) -> Iterator[FormRow]:
        if sum(len(self.chosen.settings_in(group)) for group, _ in GROUPS) > MOST_ROWS:
            yield Text("Options", "heading"), choices(GROUPS, self.group, self._show_group)
            yield from self._rows_of(self.group)
            return
        for group, heading in GROUPS:
            if rows := self._rows_of(group):
                yield Box(Text(heading, "heading"), padding=(0, 12)), Widget()
                yield from rows

    def _rows_of(self, group: str) -> list[FormRow]:
        return [(Text(each.label), self.values_of(each, each.key)) for each in self.chosen.settings_in(group)]

    def _show_group(self, group: str) -> None:
        self.group = group
        self.changed()
