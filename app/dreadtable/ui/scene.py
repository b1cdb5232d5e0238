"""What the window asks of whatever it shows."""

from collections.abc import Callable
from pathlib import Path

from pygame import Event, Surface


class Scene:
    takes_keys = True  # from the second window, while it lies over the first

    @property
    def is_typing(self) -> bool:
        """Whether a text field has the keyboard. Only then is text input on, and do held keys repeat."""
        return False

    @property
    def question(self) -> object:
        """What input now answers. The second half of a double press does nothing once this has changed."""
        return self

    @property
    def is_waiting(self) -> bool:
        """Whether input should be kept back a moment, as what it would act on is about to change."""
        return False

    @property
    def lacks_art(self) -> bool:
        """Whether it was last drawn with stand-ins for art that was not ready."""
        return False

    def arrange(self) -> None:
        """Lays it out. This runs when it comes to the top, and whenever the window or the settings change."""
        raise NotImplementedError

    def draw(self, target: Surface) -> None:
        raise NotImplementedError

    def draw_focus(self, target: Surface) -> None:
        """Marks what the keys would press."""

    def steer(self, event: Event) -> bool:
        """Whether a key moved the focus, or pressed what has it. If not, the key goes to `handle`."""
        return False

    def handle(self, event: Event) -> bool:
        """Whether it used the event."""
        return False

    def update(self) -> bool:
        """Whether something is moving, or about to."""
        return False

    def update_beneath(self) -> bool:
        """In place of `update`, while another scene lies over it."""
        return False

    def confirm_leaving(self, leave: Callable[[], None]) -> None:
        """Asked of the bottom scene before it is closed. One with something to lose may put `leave` off."""
        leave()

    def close(self) -> None:
        """It is being taken off the window."""

    def dropped(self, paths: list[Path]) -> None:
        """Files have been dropped on the window."""
