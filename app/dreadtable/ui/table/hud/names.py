"""Names a player and their character together."""

import re
from collections import Counter

from dreadtable.protocol.view import Seat, View
from dreadtable.table.layout import Layout
from dreadtable.table.words import bold, literal, runs
from dreadtable.ui.table.hud.second_person import addressed

NO_BREAK = "\u00a0"


def _paired(character: str, player: str) -> str:
    """A line does not break inside "Player 1"."""
    return f"{character} ({re.sub(r' (?=[0-9]+$)', NO_BREAK, player)})"


class Names:
    def __init__(self, view: View, layout: Layout) -> None:
        self._view, sheets = view, view.commentary.sheets
        self._characters = {panel.seat: sheets[panel.id].character for panel in layout.panels if panel.id in sheets}
        pairs = [(self.character(role), player) for role in view.roles if (player := self.player(role))]
        uses = Counter(name for pair in pairs for name in pair)
        self._both = {name: _paired(*pair) for pair in pairs for name in pair if uses[name] == 1}
        self._cast = {character for character, _ in pairs}
        own = [role for role in view.roles if (role.player or role.number) not in view.computers]
        self.you = own[0] if len(own) == 1 else None  # the only role that a person plays

    def character(self, role: Seat) -> str:
        """Or the player, where there is none."""
        character = self._characters.get(role.number) or role.name
        return role.name if role.name.startswith(f"{character} ") else character

    def player(self, role: Seat) -> str:
        """Nothing, if they gave no name of their own."""
        name = self._view.seats[(role.player or role.number) - 1].name
        is_a_character = name == self.character(role) or any(name == each.name for each in self._view.cast)
        return "" if is_a_character else name

    def of(self, role: Seat) -> str:
        """As markup."""
        return literal(_paired(self.character(role), player) if (player := self.player(role)) else self.character(role))

    def told(self, markup: str) -> str:
        """A line of the log, which says "you" to someone who plays alone."""
        if self.you:
            for name in dict.fromkeys((self.you.name, self.character(self.you))):
                markup = addressed(markup, bold(name))
        return self.together(markup)

    def together(self, markup: str) -> str:
        """The first time that either is named. A player may be called anything, so counts only at the start of bold."""
        if not any(literal(name) in markup for name in self._both):
            return markup
        said, parts = set[str](), []
        for style, text in runs(markup):
            for name, both in self._both.items() if style != "icon" else ():
                start = r"(?<!\w)" if name in self._cast else "^"
                is_name = name in self._cast or style == "bold" or text == name
                found = re.search(rf"{start}{re.escape(name)}(?!\w)", text) if is_name else None
                if found and both not in said:
                    text = text[: found.start()] + both + text[found.end() :]
                    said.add(both)
            parts.append(f"{{{text}}}" if style == "icon" else bold(text) if style == "bold" else literal(text))
        return "".join(parts)
