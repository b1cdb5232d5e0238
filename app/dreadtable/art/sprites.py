"""Pieces, drawn once for each scale into a bounded cache. With a worker, new ones are drawn off the frame."""

import threading
from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import partial

from pygame import Surface, Vector2

from dreadtable.art import scans
from dreadtable.art.background import Worker
from dreadtable.art.faces import cards, plans, rooms
from dreadtable.art.pieces import Look, Sprite, draw_piece
from dreadtable.art.pixels import blank

MOST_BYTES = 76_000_000  # at 1920x1080
NOTHING = Sprite(Surface((0, 0)), Vector2())
Key = tuple[Hashable, float]


def _weight(sprite: Sprite) -> int:
    return sprite.surface.width * sprite.surface.height * 4


def _likeness(look: Look) -> Hashable:
    """What another sprite must share to stand in for this one for a moment."""
    form = "plain" if look.form == "lifted" else look.form
    return look.face.style, look.face.title, look.face.colour, look.size, form, look.face.style == "room" and look.angle


def _bare(look: Look, k: float) -> Sprite:
    """A tile or a large card shows as a dark shape. Anything smaller is simply a frame or two late."""
    if look.form == "enlarged":
        size = cards.ENLARGED
    elif look.face.style == "room" and not look.face.plan and look.form != "hand":
        size = look.size[::-1] if look.angle % 180 else look.size
    else:
        return NOTHING
    return Sprite(blank(Vector2(size) * k, plans.BARE), -Vector2(size) * k / 2)


class Sprites:
    def __init__(self) -> None:
        self.worker: Worker | None = None
        self.most_bytes = MOST_BYTES
        self.finished = 0  # counts what the worker has drawn, so that whoever used a stand-in can look again
        self.stand_ins = 0  # counts those given out
        self._lock = threading.Lock()
        self._drawn: OrderedDict[Key, Sprite] = OrderedDict()
        self._latest: dict[Hashable, Key] = {}  # by likeness
        self._bytes = 0

    @property
    def is_drawing(self) -> bool:
        return self.worker is not None and self.worker.is_busy

    def fit_to(self, window: tuple[int, int]) -> None:
        """A larger window shows more pixels of art at once."""
        self.most_bytes = max(MOST_BYTES, MOST_BYTES * window[0] * window[1] // (1920 * 1080))

    def has(self, look: Look, k: float) -> bool:
        return (look, round(k, 3)) in self._drawn

    def forget(self) -> None:
        """The next game has other art."""
        if self.worker:
            self.worker.stop()
        self._drawn.clear()
        self._latest.clear()
        self._bytes = 0
        plans.forget()
        rooms.forget()
        scans.forget()

    def get(self, look: Look, k: float) -> Sprite:
        """Drawn now, if it must be."""
        key = (look, round(k, 3))
        return self._kept(key) or self._draw(key, partial(draw_piece, *key))

    def soon(self, look: Look, k: float) -> Sprite:
        """It, or a stand-in until the worker has drawn it."""
        key = (look, round(k, 3))
        if sprite := self._ready(key, partial(draw_piece, *key), urgent=True):
            return sprite
        other = self._latest.get(_likeness(look))
        if other and (sprite := self._kept(other)):
            return sprite if other[1] == key[1] else sprite.scaled(key[1] / other[1], key[1] / other[1])
        return _bare(look, k)

    def prepare(self, look: Look, k: float) -> None:
        """Has it drawn ahead of need."""
        key = (look, round(k, 3))
        if self.worker and key not in self._drawn:
            self._ready(key, partial(draw_piece, *key), urgent=False)

    def picture(self, name: Hashable, draw: Callable[[], Surface]) -> Surface | None:
        """Any other slow art. None until the worker has drawn it."""
        sprite = self._ready((name, 0), lambda: Sprite(draw(), Vector2()), urgent=True)
        return sprite.surface if sprite else None

    def _kept(self, key: Key) -> Sprite | None:
        with self._lock:
            if sprite := self._drawn.get(key):
                self._drawn.move_to_end(key)
            return sprite

    def _ready(self, key: Key, draw: Callable[[], Sprite], urgent: bool) -> Sprite | None:
        if sprite := self._kept(key):
            return sprite
        if self.worker is None:
            return self._draw(key, draw)
        if self.worker.failure:
            failure, self.worker.failure = self.worker.failure, None
            raise failure
        is_tile = isinstance(key[0], Look) and key[0].face.plan is not None  # Only its latest scale is wanted.
        self.worker.add(key[0] if is_tile else key, partial(self._draw, key, draw), urgent)
        if urgent:
            self.stand_ins += 1
        return None

    def _draw(self, key: Key, draw: Callable[[], Sprite]) -> Sprite:
        sprite = self._kept(key) or draw()
        with self._lock:
            if key not in self._drawn:
                self._keep(key, sprite)
            self.finished += 1
        return sprite

    def _keep(self, key: Key, sprite: Sprite) -> None:
        if isinstance(key[0], Look):
            self._latest[_likeness(key[0])] = key
        self._drawn[key] = sprite
        self._bytes += _weight(sprite)
        while self._bytes > self.most_bytes and len(self._drawn) > 1:
            self._bytes -= _weight(self._drawn.popitem(last=False)[1])
