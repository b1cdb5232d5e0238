"""Seats, names, options and mode, from the settings that the game describes."""

from collections.abc import Callable, Collection
from functools import partial
from pathlib import Path
from typing import Any

import pygame as pg
from pygame import Event, Rect, Surface

from dreadtable import matches, spoilers
from dreadtable.art import furniture, titles
from dreadtable.art.sprites import Look
from dreadtable.art.theme import ASH, BONE, BRASS, EMBER
from dreadtable.errors import DreadtableError
from dreadtable.gamekit.game import Game, LineUp
from dreadtable.guides.title_art import title_of
from dreadtable.host.status import kinds_of_player
from dreadtable.protocol.players import PERSON
from dreadtable.protocol.view import MODES
from dreadtable.referee.computer import line_up
from dreadtable.referee.match import Match
from dreadtable.referee.settings import Setting, settle
from dreadtable.table.chance import Chance
from dreadtable.table.components import Face
from dreadtable.table.words import listed, literal
from dreadtable.ui.app import App
from dreadtable.ui.editor.lists import Choice, Chooser
from dreadtable.ui.menus.reference import ReferenceScene
from dreadtable.ui.old_scene import Scene
from dreadtable.ui.old_widgets import Button, TextField, choices
from dreadtable.ui.table.painter import draw_enlarged
from dreadtable.ui.toolkit.focus import Stop

MODE_HELP = {
    "sandbox": "Nothing is enforced: you move everything yourselves.",
    "advise": "The referee runs the game, and lets you overrule it.",
    "enforce": "The referee runs the game and keeps you to the rules.",
}
SEATS_WIDTH, ROW, MOST_ROWS, LAST_ROW = 900, 60, 8, 912
MOST_SCENARIOS = 10  # as buttons
PORTRAIT = (102, 120)
GROUPS = (("game", "Game"), ("house", "House rules"))


class SetupScene(Scene):
    def __init__(
        self,
        app: App,
        rules: Game,
        content: Any,
        play: Callable[[Match], None],
        packs: Callable[[], None] | None = None,
        take_files: Callable[[list[Path]], None] | None = None,
    ) -> None:
        super().__init__(app)
        self.rules, self.content, self.play = rules, content, play
        self.packs, self.take_files = packs, take_files
        self.settings = rules.settings(content)
        self.seats, self.mode = (rules.seat_range[1], "enforce") if rules.refereed else (2, "sandbox")
        self.most_roles = rules.role_count(rules.seat_range[1], {})
        self.options = settle(self.settings, self.most_roles, {})
        self.scenarios = rules.starts(content)
        self.scenario, self.group = self.scenarios[0].id, "game"
        self.players: list[int] = []  # the seat that plays each role
        self.trouble = ""
        self.line_up: LineUp | None = rules.line_ups[0]
        self.kinds: list[str] = []  # who plays each seat, for as many as the game takes
        self._line_up(rules.line_ups[0])
        self._read: Face | None = None  # the portrait under the pointer, shown enlarged
        self.names = [TextField(matches.LONGEST_NAME) for _ in range(rules.seat_range[1])]
        self.typing: int | None = None
        self.labels: list[tuple[str, float, float, bool]] = []  # words, left, middle, whether a heading
        self.fields: dict[int, Rect] = {}  # by seat

    def carry_on_from(self, other: "SetupScene") -> None:
        """The packs have changed, but not the people."""
        self.seats, self.mode, self.names = other.seats, other.mode, other.names
        self.kinds, self.line_up = other.kinds, other.line_up

    def dropped(self, paths: list[Path]) -> None:
        if self.take_files:
            self.take_files(paths)

    def _origin(self) -> tuple[float, float]:
        return self.app.old_extent.x / 2 - 860, self.app.old_extent.y / 2 - 540

    def _seat_pitch(self) -> float:
        return min(170, 664 / self.most_roles)

    def _role_corner(self, role: int) -> tuple[float, float]:
        x, y = self._origin()
        return x + 150, y + 272 + (role - 1) * self._seat_pitch()

    def _given(self) -> dict[str, str]:
        roles = self.rules.role_count(self.seats, self.options)
        return {key: value for key, value in self.options.items() if int(key.partition(".")[2] or 0) <= roles}

    def _share_roles(self) -> None:
        try:
            matches.check_seats(self.rules, self.content, self.scenario, self.seats)
            cast, self.trouble = self.rules.cast(self.content, self.seats, self._given(), Chance(0)), ""
        except DreadtableError as error:
            cast, self.trouble = (), str(error)
        self.players = [role.player for role in cast] or list(range(1, self.seats + 1))

    def arrange(self) -> None:
        app, b = self.app, self.app.old_brush
        x, y = self._origin()
        counts = [(str(count), str(count)) for count in range(self.rules.seat_range[0], self.rules.seat_range[1] + 1)]
        self.labels, self.fields = [("Players", x + 36, y + 176, True)], {}
        self._share_roles()
        self.buttons = choices(
            b.rect(x + SEATS_WIDTH - 30 - 80 * len(counts), y + 154, 80 * len(counts), 44),
            counts,
            str(self.seats),
            self._set_seats,
            size=21,
        )
        width = (SEATS_WIDTH - 62) / len(self.rules.line_ups)
        for index, each in enumerate(self.rules.line_ups if self.rules.refereed else ()):
            rect, kind = b.rect(x + 32 + index * width, y + 210, width - 4, 44), each == self.line_up
            pick = partial(self._pick_line_up, each)
            self.buttons.append(Button(rect, each.label, pick, "primary" if kind else "plain", hint=each.about))
        for role, seat in enumerate(self.players, 1):
            self._arrange_role(role, seat, *self._role_corner(role))
        left, top = x + SEATS_WIDTH + 66, y + 176
        self.labels.append(("Referee", left, top, True))
        modes = [(mode, mode.title()) for mode in MODES]
        modes = modes if self.rules.refereed else modes[:1]
        self.buttons += choices(b.rect(left + 230, top - 22, 494, 44), modes, self.mode, self._set_mode)
        if self.packs:
            used = self.content.packs
            hint = literal(listed(used)) or "Play with your own cards, pictures and stories."
            label = "{package_variant} Packs" + f": {len(used)}" * bool(used)
            self.buttons.append(
                Button(b.rect(x + 1540, y + 40, 156, 46), label, self.packs, "legal" if used else "plain", hint=hint)
            )
        self._arrange_settings(left, self._arrange_scenarios(left, top + 30))
        rules_page = ReferenceScene(app, self.rules.id, self.rules.name_of(self.content), self.rules.help(self.content))
        self.buttons += [
            Button(b.rect(x, y + 976, 200, 62), "Back", app.pop, size=21),
            Button(b.rect(x + 216, y + 976, 200, 62), "How to play", partial(app.push, rules_page), size=21),
            Button(
                b.rect(x + 1204, y + 976, 200, 62),
                "Empty table",
                partial(self._start, True),
                size=21,
                hint="Sandbox, with everything in the box.",
            ),
            Button(
                b.rect(x + 1420, y + 976, 300, 62), "Start", self._start, "primary", size=26, enabled=not self.trouble
            ),
        ]

    def _arrange_scenarios(self, left: float, top: float) -> float:
        if len(self.scenarios) == 1:
            return top
        self.labels.append(("Scenario", left, top + ROW, True))
        if len(self.scenarios) > MOST_SCENARIOS:
            listing = [
                Choice(literal(s.title), partial(self.set_scenario, s.id), literal(s.blurb)) for s in self.scenarios
            ]
            title = next(literal(each.title) for each in self.scenarios if each.id == self.scenario)
            choose = partial(self.app.push, Chooser(self.app, "Scenario", listing))
            self.buttons.append(
                Button(self.app.old_brush.rect(left + 230, top + ROW - 22, 490, 46), title, choose, "primary")
            )
            return top + ROW - 20
        columns = 3 if len(self.scenarios) <= 9 else 5
        for index, each in enumerate(self.scenarios):
            (row, column), width = divmod(index, columns), 495 / columns
            rect = self.app.old_brush.rect(left + 230 + column * width, top + ROW - 22 + row * 50, width - 1, 46)
            self.buttons += choices(rect, [(each.id, each.title)], self.scenario, self.set_scenario, each.blurb)
        return top + ROW - 20 + (len(self.scenarios) - 1) // columns * 50

    def _arrange_settings(self, left: float, top: float) -> None:
        """One group at a time, when there is no room for both."""
        b, paged = self.app.old_brush, sum(each.group != "seat" for each in self.settings) > MOST_ROWS
        for group, heading in GROUPS:
            if (paged and group != self.group) or not self.settings:
                continue
            top += ROW + 18 * paged + 8
            self.labels.append(("Options" if paged else heading, left, top, True))
            if paged:
                self.buttons += choices(b.rect(left + 230, top - 22, 494, 44), GROUPS, group, self._set_group, size=19)
            rows = [setting for setting in self.settings if setting.group == group]
            pitch = min(ROW, (self._origin()[1] + LAST_ROW - top) / max(1, len(rows)))
            for setting in rows:
                top += pitch
                self.labels.append((setting.label, left, top, False))
                self.buttons += self._choices(setting, setting.key, b.rect(left + 230, top - 22, 494, 44))

    def _arrange_role(self, role: int, seat: int, left: float, top: float) -> None:
        b = self.app.old_brush
        if seat in self.fields:
            self.labels.append((f"Also played by *Player {seat}*", left + 2, top + 22, False))
        else:
            self.fields[seat] = b.rect(left, top, 296, 44)
            player, kinds = self.kinds[seat - 1], kinds_of_player(self.rules, seat)
            label = f"{{{'account' if player == PERSON else 'robot'}}} {kinds[player]}"
            hint = f"Who plays this seat: {listed([*map(str.lower, kinds.values())], 'or')}. Click to change."
            change = partial(self._next_player, seat)
            self.buttons += [
                Button(b.rect(left + 302, top, 138, 44), label, change, size=18, hint=hint)
            ] * self.rules.refereed
        for index, setting in enumerate(setting for setting in self.settings if setting.group == "seat"):
            if setting.unique:
                rect = b.rect(left, top + 52, 720, 40)
            else:
                rect = b.rect(left + 560, top + 2 + (index - 1) * 52, 160, 40)
                self.labels.append((setting.label, left + 470, rect.centery / b.k, False))
            self.buttons += self._choices(setting, f"{setting.key}.{role}", rect)

    def _choices(self, setting: Setting, key: str, rect: Rect) -> list[Button]:
        counts = all(value.isdigit() for value, _ in setting.choices) and len(setting.choices) > 2
        return choices(
            rect,
            sorted(setting.choices) if counts else setting.choices,
            self.options[key],
            partial(self._set, setting, key),
            setting.help,
        )

    def _set(self, setting: Setting, key: str, value: str) -> None:
        if setting.unique and value != "random":  # Whoever had it gets this seat's in exchange.
            for other, held in self.options.items():
                if other.startswith(f"{setting.key}.") and held == value:
                    self.options[other] = self.options[key]
        self.options[key] = value
        self.arrange()

    def _line_up(self, chosen: LineUp) -> None:
        self.line_up, self.seats = chosen, chosen.seats or self.seats
        self.kinds = list(line_up(self.rules, self.rules.seat_range[1], chosen.players, PERSON))

    def _pick_line_up(self, chosen: LineUp) -> None:
        self._line_up(chosen)
        self.arrange()

    def _next_player(self, seat: int) -> None:
        kinds = list(kinds_of_player(self.rules, seat))
        self.kinds[seat - 1], self.line_up = kinds[kinds.index(self.kinds[seat - 1]) - 1], None
        self.arrange()

    def _set_seats(self, count: str) -> None:
        self.seats, self.typing = int(count), None
        self.arrange()

    def _set_mode(self, mode: str) -> None:
        self.mode = mode
        self.arrange()

    def set_scenario(self, scenario: str) -> None:
        kept = self.rules.saved_set_up(self.content, scenario)
        self.scenario, self.seats = scenario, (kept and kept.seats) or self.seats
        self.arrange()

    def _set_group(self, group: str) -> None:
        self.group = group
        self.arrange()

    def _start(self, empty: bool = False) -> None:
        names, rules = [field.text for field in self.names[: self.seats]], self.rules
        if not self.trouble:
            seen, options = spoilers.seen(rules.id, names), self._given()
            kinds = () if empty else self.kinds[: self.seats]
            try:
                match = matches.start(
                    rules.id, names, self.scenario, options, None, self.mode, self.content, empty, seen, kinds
                )
            except DreadtableError as error:
                self.trouble = str(error)
            else:
                self.play(match)

    def _likeness(self, role: int) -> Face | None:
        roles = (self.options[f"{setting.key}.{role}"] for setting in self.settings if setting.unique)
        return self.rules.portrait(self.content, next(roles, self.rules.seat_role(role, self.options)))

    def _pointed_at(self) -> Face | None:
        for role in range(1, len(self.players) + 1):
            left, top = self._role_corner(role)
            if self.app.old_brush.rect(left - 117, top, *PORTRAIT).collidepoint(self.app.pointer):
                return self._likeness(role)
        return None

    def handle(self, event: Event) -> bool:
        read, self._read = self._read, self._pointed_at()
        self.app.dirty |= read != self._read
        if event.type == pg.MOUSEBUTTONDOWN and event.button == pg.BUTTON_LEFT:
            self.typing = next((n - 1 for n, rect in self.fields.items() if rect.collidepoint(self.app.pointer)), None)
        elif event.type == pg.TEXTINPUT and self.typing is not None:
            self.names[self.typing].insert(event.text)
        return super().handle(event)

    @property
    def is_typing(self) -> bool:
        return self.typing is not None

    def own_keys(self) -> Collection[str]:
        return ("tab",) if self.typing is None else ("tab", "left", "right")

    def stops(self) -> list[Stop]:
        """Start comes first."""
        names = (Stop("name", rect, partial(self._type, seat - 1)) for seat, rect in self.fields.items())
        buttons = super().stops()
        return [buttons[-1], *buttons[:-1], *names]

    def _type(self, seat: int) -> None:
        self.typing = seat
        self.app.steer_to(None)

    def key(self, event: Event) -> None:
        if event.key == pg.K_TAB or (event.key == pg.K_RETURN and self.typing is not None):
            following = 0 if self.typing is None else self.typing + 1
            self.typing = following if following < self.seats else None
        elif event.key == pg.K_RETURN:
            self._start()
        elif event.key == pg.K_ESCAPE:
            self.app.pop()
        elif self.typing is not None:
            self.names[self.typing].press(event.key, event.mod)

    def draw(self, target: Surface) -> None:
        b, (x, y) = self.app.old_brush, self._origin()
        target.blit(
            titles.poster(self.rules.id, target.size) if self.rules.refereed else furniture.tabletop(b, target.size)
        )
        b.put(target, furniture.panel(b, "seat", (1720, 84)), (x + 860, y + 62))
        title = b.put(
            target,
            b.text(literal(self.rules.name_of(self.content)), 40, title_of(self.rules.id).accent, "title", 900),
            (x + 36, y + 63),
            "midleft",
        )
        b.put(
            target,
            b.text(self.rules.blurb, 20, BONE, "italic", 1460 - title.width / b.k),
            (x + (1520 if self.packs else 1684), y + 62),
            "midright",
        )
        b.put(target, furniture.panel(b, "seat", (SEATS_WIDTH, 820)), (x + SEATS_WIDTH / 2, y + 534))
        b.put(target, furniture.panel(b, "seat", (790, 820)), (x + SEATS_WIDTH + 425, y + 534))
        for words, left, middle, heading in self.labels:
            label = b.text(words, 24, BRASS, "title") if heading else b.text(words, 20, BONE, width=220)
            b.put(target, label, (left, middle), "midleft")
        b.put(target, b.text(MODE_HELP[self.mode], 18, ASH, "italic"), (x + SEATS_WIDTH + 298, y + 220), "midleft")
        for role, seat in enumerate(self.players, 1):
            self._draw_role(target, role, seat)
        self.draw_buttons(target)
        if self._read:
            draw_enlarged(target, self.app.sprites, b.rect(x + 1050, y + 160, 552, 720), Look(self._read, PORTRAIT))
        under, chosen = self.button_at(self.app.pointer), next(s for s in self.scenarios if s.id == self.scenario)
        if hint := literal(self.trouble) or (under.hint if under else "") or literal(chosen.blurb):
            b.put(target, furniture.plate(b, (756, 56), "#0f1418f4", 23, BRASS + "90"), (x + 810, y + 1007))
            told = b.paragraph(hint, 19, EMBER if self.trouble else BONE, (720, 50), centred=True)
            b.put(target, told, (x + 810, y + 1007))

    def _draw_role(self, target: Surface, role: int, seat: int) -> None:
        b, (left, top) = self.app.old_brush, self._role_corner(role)
        likeness, fit = self._likeness(role), min(1, (self._seat_pitch() - 14) / PORTRAIT[1])
        if self.players.index(seat) == role - 1:
            default = likeness.title if likeness and self.players.count(seat) == 1 else f"Player {seat}"
            placeholder = f"{default} (click to rename)"
            self.names[seat - 1].draw(target, b, self.fields[seat], placeholder, self.typing == seat - 1)
        if likeness is None and not self.rules.refereed:
            return
        if likeness is None:
            b.put(target, furniture.plate(b, PORTRAIT, "#0f0c0c", 6, ASH), (left - 66, top + 60))
            b.put(target, b.icon("help", 56, ASH), (left - 66, top + 60))
            return
        self.app.sprites.get(Look(likeness, PORTRAIT), b.k * fit).draw(target, b.at((left - 66, top + 60 * fit)))
        extras = [
            self.options[f"{s.key}.{role}"] != s.choices[0][0]
            for s in self.settings
            if s.group == "seat" and not s.unique
        ]
        about = likeness.text if any(extras) else literal(likeness.flavour)
        if self._seat_pitch() > 140:
            b.put(
                target, b.paragraph(about, 17, ASH, (716, self._seat_pitch() - 110)), (left + 2, top + 100), "topleft"
            )
        b.put(target, b.text(likeness.corner, 20, width=260), (left + 716, top + 22), "midright")
