"""The keys that can be rebound."""

from collections.abc import Sequence
from functools import partial

from pygame import Event

from dreadtable.ui.app import App
from dreadtable.ui.input import keys
from dreadtable.ui.toolkit.buttons import Button
from dreadtable.ui.toolkit.containers import Grid, Row
from dreadtable.ui.toolkit.dialogs import Dialog
from dreadtable.ui.toolkit.text import Text
from dreadtable.ui.toolkit.widget import Widget

NARROWEST_ACTION = 380
HOW = "Choose an action, then press its new key. Enter, Esc, Tab, the arrows and the digits keep their jobs."


class KeysScene(Dialog):
    width = 1300

    def __init__(self, app: App) -> None:
        super().__init__(app, "Keys")
        self.asked = ""  # the action that the next key is for

    def content(self) -> Widget:
        return Grid(*map(self._button, keys.ACTIONS), cell=NARROWEST_ACTION, gap=8)

    def _button(self, action: str) -> Button:
        label, is_asked = keys.ACTIONS[action], action == self.asked
        cap = "press a key" if is_asked else keys.cap(self.app.settings.keys, action)
        words = Row(Text(label, grow=1), Text(cap, "button", "legal" if is_asked else "brass"))
        border = "legal" if is_asked else ""
        return Button(f"{label}:  *{cap}*", partial(self._ask, action), "row", content=words, border=border)

    def pinned(self) -> Widget:
        return Text(HOW, "aside", align="centre")

    def footer(self) -> Sequence[Button]:
        return [Button("The usual keys", partial(self._bind, {})), Button("Back", self.leave, "primary")]

    def _ask(self, action: str) -> None:
        self.asked = action
        self.arrange()

    def _bind(self, bound: dict[str, str]) -> None:
        self.app.settings.keys, self.asked = bound, ""
        self.app.apply_settings()

    def steer(self, event: Event) -> bool:
        name = keys.key_name(event)
        if not self.asked:
            return super().steer(event)
        if name in keys.FIXED or hasattr(event, "pad"):
            self._ask("")
        elif not keys.is_modifier(name):
            self._bind(keys.rebound(self.app.settings.keys, self.asked, name))
        return True
