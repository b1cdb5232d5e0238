"""Gives a host a thread of its own, so that a window never waits for a rule."""

import sys
from collections import deque
from collections.abc import Callable, Collection
from concurrent.futures import Future
from functools import partial
from queue import Empty, SimpleQueue
from threading import Thread
from typing import TypeVar

from dreadtable.host.client import Client
from dreadtable.host.host import Host

T = TypeVar("T")
SWITCH_SECONDS = 0.0005  # Python's own 5 ms, paid each time that drawing lets go of the lock, would drop frames.


class Runner:
    """Runs the host in the caller's thread, for a picture or a test."""

    def __init__(self, host: Host) -> None:
        self.host = host

    def call(self, work: Callable[[], T]) -> T:
        """Does it where the game may be touched, and waits."""
        return work()

    def post(self, work: Callable[[], object]) -> None:
        work()

    def poll(self) -> None:
        if (due := self.host.due()) is not None and due <= self.host.state.clock():
            self.host.tick()

    def stop(self) -> None:
        """Whatever was posted is done first. The game is then the caller's."""

    def link(self, seats: Collection[int] = (), shared: bool = False, wake: Callable[[], object] = bool) -> "LocalLink":
        """`wake` is called, on the host's thread, after each update."""
        return LocalLink(self, seats, shared, wake)


class ThreadRunner(Runner):
    def __init__(self, host: Host, wake: Callable[[], object] = bool) -> None:
        super().__init__(host)
        self._work: SimpleQueue[Callable[[], object] | None] = SimpleQueue()
        self._failures: deque[Exception] = deque()
        self._wake, self._thread = wake, Thread(target=self._run, name="host", daemon=True)
        sys.setswitchinterval(SWITCH_SECONDS)
        self._thread.start()

    def _next_work(self, seconds: float | None) -> Callable[[], object] | None:
        try:
            return self._work.get(timeout=seconds)
        except Empty:
            return self.host.tick

    def _run(self) -> None:
        while True:
            try:
                due = None if self._failures else self.host.due()
                work = self._next_work(None if due is None else max(0, due - self.host.state.clock()) / 1000)
                if work is None:
                    return
                work()
            except Exception as error:  # The window reports it, and rescues the game.
                self._failures.append(error)
                self._wake()

    def call(self, work: Callable[[], T]) -> T:
        if not self._thread.is_alive():
            return work()
        future: Future[T] = Future()

        def do() -> None:
            try:
                future.set_result(work())
            except Exception as error:
                future.set_exception(error)

        self._work.put(do)
        return future.result()

    def post(self, work: Callable[[], object]) -> None:
        self._work.put(work)

    def poll(self) -> None:
        if self._failures:
            raise self._failures[0]

    def stop(self) -> None:
        self._work.put(None)
        self._thread.join()


class LocalLink:
    """For a client in the host's own process."""

    def __init__(self, runner: Runner, seats: Collection[int], shared: bool, wake: Callable[[], object]) -> None:
        self.runner, self._wake, self.unread = runner, wake, deque[bytes]()
        self.client: Client = runner.call(partial(runner.host.connect, self._deliver, seats, shared))

    def _deliver(self, update: bytes) -> None:
        self.unread.append(update)
        self._wake()

    def send(self, message: bytes) -> None:
        self.runner.post(partial(self.runner.host.submit, self.client, message))

    def receive(self) -> list[bytes]:
        self.runner.poll()
        return [self.unread.popleft() for _ in range(len(self.unread))]

    def close(self) -> None:
        self.runner.post(partial(self.runner.host.disconnect, self.client))
