"""What has been chosen so far for a new game: seats, players, scenario, options and mode."""

from collections.abc import Sequence
from typing import Any

from dreadtable import matches, spoilers
from dreadtable.errors import DreadtableError
from dreadtable.gamekit.game import Game, LineUp
from dreadtable.host.status import kinds_of_player
from dreadtable.protocol.players import PERSON
from dreadtable.referee.computer import line_up
from dreadtable.referee.match import Match
from dreadtable.referee.settings import Setting, settle
from dreadtable.table.chance import Chance
from dreadtable.table.components import Face


class SetupChoices:
    def __init__(self, rules: Game, content: Any) -> None:
        self.rules, self.content = rules, content
        self.settings, self.scenarios = rules.settings(content), rules.starts(content)
        self.seats, self.mode = (rules.seat_range[1], "enforce") if rules.refereed else (2, "sandbox")
        self.options = settle(self.settings, rules.role_count(rules.seat_range[1], {}), {})
        self.scenario = self.scenarios[0].id
        self.line_up: LineUp | None = None
        self.kinds: list[str] = []  # who plays each seat, for as many as the game takes
        self.set_line_up(rules.line_ups[0])

    def carry_on_from(self, other: "SetupChoices") -> None:
        self.seats, self.mode, self.kinds, self.line_up = other.seats, other.mode, other.kinds, other.line_up

    def settings_in(self, group: str) -> list[Setting]:
        return [setting for setting in self.settings if setting.group == group]

    def set_seats(self, count: str) -> None:
        self.seats = int(count)

    def set_mode(self, mode: str) -> None:
        self.mode = mode

    def set_option(self, setting: Setting, key: str, value: str) -> None:
        if setting.unique and value != "random":  # Whoever had it gets this seat's in exchange.
            for other, held in self.options.items():
                if other.startswith(f"{setting.key}.") and held == value:
                    self.options[other] = self.options[key]
        self.options[key] = value

    def set_line_up(self, chosen: LineUp) -> None:
        self.line_up, self.seats = chosen, chosen.seats or self.seats
        self.kinds = list(line_up(self.rules, self.rules.seat_range[1], chosen.players, PERSON))

    def change_player(self, seat: int) -> None:
        """To the next kind: a person, or one of the computer's strengths."""
        kinds = list(kinds_of_player(self.rules, seat))
        self.kinds[seat - 1], self.line_up = kinds[kinds.index(self.kinds[seat - 1]) - 1], None

    def set_scenario(self, scenario: str) -> None:
        kept = self.rules.saved_set_up(self.content, scenario)
        self.scenario, self.seats = scenario, (kept and kept.seats) or self.seats

    def _options_in_use(self) -> dict[str, str]:
        roles = self.rules.role_count(self.seats, self.options)
        return {key: value for key, value in self.options.items() if int(key.partition(".")[2] or 0) <= roles}

    def seats_by_role(self) -> tuple[list[int], str]:
        """The seat that plays each role, and why the game cannot start as it is, if it cannot."""
        one_each = list(range(1, self.seats + 1))
        try:
            matches.check_seats(self.rules, self.content, self.scenario, self.seats)
            cast = self.rules.cast(self.content, self.seats, self._options_in_use(), Chance(0))
        except DreadtableError as error:
            return one_each, str(error)
        return [role.player for role in cast] or one_each, ""

    def portrait(self, role: int) -> Face | None:
        chosen = (self.options[f"{setting.key}.{role}"] for setting in self.settings if setting.unique)
        return self.rules.portrait(self.content, next(chosen, self.rules.seat_role(role, self.options)))

    def start(self, names: Sequence[str], empty: bool) -> Match:
        game, names, options = self.rules.id, names[: self.seats], self._options_in_use()
        seen, kinds = spoilers.seen(game, names), () if empty else self.kinds[: self.seats]
        return matches.start(game, names, self.scenario, options, None, self.mode, self.content, empty, seen, kinds)
