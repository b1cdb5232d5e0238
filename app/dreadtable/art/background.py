"""A thread that draws art between frames, so that no frame waits for it."""

import threading
from collections import OrderedDict
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager

LONGEST_WAIT = 0.03  # seconds, or on a machine whose frames never pause no art would come
_between_frames = threading.Event()
_between_frames.set()
_this_thread = threading.local()


@contextmanager
def frame() -> Iterator[None]:
    """While the window draws, the thread keeps off Python's lock."""
    _between_frames.clear()
    try:
        yield
    finally:
        _between_frames.set()


def give_way() -> None:
    """Called between the steps of drawing. On the window's own thread it does nothing."""
    if not _between_frames.is_set() and hasattr(_this_thread, "is_worker"):
        _between_frames.wait(LONGEST_WAIT)


class Worker:
    def __init__(self) -> None:
        self.failure: Exception | None = None
        self._lock = threading.Lock()
        self._urgent: OrderedDict[Hashable, Callable[[], object]] = OrderedDict()
        self._later: OrderedDict[Hashable, Callable[[], object]] = OrderedDict()
        self._thread: threading.Thread | None = None

    @property
    def is_busy(self) -> bool:
        return self._thread is not None

    def add(self, name: Hashable, job: Callable[[], object], urgent: bool) -> None:
        """It replaces any job of that name that has not begun, as when the view has zoomed again."""
        with self._lock:
            if urgent:
                self._later.pop(name, None)
                self._urgent[name] = job
            elif name not in self._urgent:
                self._later[name] = job
            if self._thread is None:
                self._thread = threading.Thread(target=self._run, name="art", daemon=True)
                self._thread.start()

    def stop(self) -> None:
        """Drops what is waiting, and lets the job in hand end."""
        with self._lock:
            self._urgent.clear()
            self._later.clear()
            thread = self._thread
        if thread:
            _between_frames.set()
            thread.join()

    def _next(self) -> Callable[[], object] | None:
        with self._lock:
            if jobs := self._urgent or self._later:
                return jobs.popitem(last=False)[1]
            self._thread = None
            return None

    def _run(self) -> None:
        _this_thread.is_worker = True
        while job := self._next():
            give_way()
            try:
                job()
            except Exception as error:  # The window's thread raises it, where it can be reported.
                self.failure = error
