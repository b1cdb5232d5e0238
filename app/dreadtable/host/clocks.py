"""The countdown on the screened side's windows, and a prompt's own time limit."""

from dreadtable.protocol.updates import Timer


class Stopwatch:
    """Counts down only while it is told to run."""

    def __init__(self) -> None:
        self.timer: Timer | None = None
        self._since = 0

    def set(self, name: str, ms: int, running: bool, now: int, resumes: bool) -> None:
        """A timer of the same name runs on. Once stopped, it `resumes` where it was, or else starts again."""
        timer = self.timer
        if timer is None or timer.id != name:
            self.timer, self._since = Timer(name, ms, running), now
        elif timer.running != running:
            self.timer, self._since = Timer(name, self.left(now) if resumes else ms, running), now

    def left(self, now: int) -> int:
        assert self.timer
        return max(0, self.timer.ms - (now - self._since)) if self.timer.running else self.timer.ms

    @property
    def ends(self) -> int | None:
        return self._since + self.timer.ms if self.timer and self.timer.running else None

    def is_up(self, now: int) -> bool:
        return self.ends is not None and now >= self.ends
