"""Room tiles, and the patterned backs of tiles and cards."""

from functools import lru_cache
from random import Random

from pygame import Surface, Vector2

from dreadtable.art import scans
from dreadtable.art.brush import Brush
from dreadtable.art.lettering import icon_colour
from dreadtable.art.pixels import blank, light, mix, multiply
from dreadtable.art.theme import BONE, INK
from dreadtable.table.components import BADGE_PITCH, BADGE_Y, Badge, Drawing, Face, Prop, Scenery
from dreadtable.table.words import literal

Size = tuple[int, int]
WALL = 11
MOST_KEPT = 2.2  # the scale beyond which props are too large to keep
SLABS = {
    "boards": (86, 13, 0.3),
    "tiles": (16, 16, 0.16),
    "checks": (24, 24, 0.12),
    "flags": (40, 27, 0.32),
    "concrete": (106, 92, 0.1),
    "padded": (27, 27, 0.14),
    "lino": (40, 40, 0.14),
    "grating": (9, 40, 0.2),
    "earth": (400, 400, 0),
}
WEB = (
    "#e8e4d880/.7 M0 0L44 8M0 0l32 24M0 0l12 42"
    "M14 0q-5 6-4 8q-5 0-10 7M26 0q-8 9-7 14Q9 15 0 27M38 0q-12 13-10 21Q14 23 0 39"
)
FRAMES = {"square": "r 1.5 1.5 27 27 1", "octagon": "M9.5 1.5h11l8 8v11l-8 8h-11l-8-8v-11z"}


def floor(b: Brush, size: Size, scenery: Scenery, rng: Random) -> Surface:
    kind, colour = scenery.floor, scenery.colour
    w, h, contrast = SLABS[kind]
    slabs = [f"{mix(colour, '#000000', 0.72)} r 0 0 {size[0]} {size[1]} 0"]
    for row in range(size[1] // h + 1):
        shift = rng.randrange(w) if kind in ("boards", "flags") else 0
        for column in range(size[0] // w + 2):
            dark = rng.random() * contrast + (0.62 if kind == "checks" and (row + column) % 2 else 0)
            x, y = column * w - shift, row * h
            slabs += [
                f"{mix(colour, '#100c0c', dark)} r {x} {y} {w - 1.2} {h - 1.2} 1.5",
                f"#ffffff22 r {x} {y} {w - 2} 1 0",
            ]
            if kind == "padded":
                slabs += [f"#ffffff26 o {x + 11} {y + 11} 8 7", f"#2a221c o {x - 0.6} {y - 0.6} 2.2 2.2"]
    for _ in range(size[0] * size[1] // 160 if kind == "earth" else 0):
        tuft = f"M{rng.randrange(size[0])} {rng.randrange(size[1])}l{rng.randint(-2, 2)} -{rng.randint(2, 6)}"
        slabs.append(f"{mix(colour, rng.choice(('#000000', '#e0e8a0')), 0.3)}/1.2 {tuft}")
    for _ in range(4):
        crack = "".join(f"l{rng.randint(-3, 9)} {rng.randint(-7, 7)}" for _ in range(8))
        slabs.append(f"#00000070/.8 M{rng.randrange(size[0])} {rng.randrange(size[1])}{crack}")
    ground = b.weather(b.vector(size, "|".join(slabs)), (26, 1) if kind == "boards" else (1.5, 1.5), 40)
    return b.weather(ground, (22, 22), 50, rng.randrange(999))


def _stain(b: Brush, rng: Random) -> Surface:
    spreads = (4, 5, 6, 7, 8, 12, 16, 18, 20, 22) * 3
    drops = [(rng.gauss(65, s), rng.gauss(50, s * 0.7), rng.uniform(0.4, 1) * 36 / s) for s in spreads]
    return b.vector((130, 100), "|".join(f"#5c080b o {x:.1f} {y:.1f} {r:.1f} {r * 0.85:.1f}" for x, y, r in drops))


def _walls(b: Brush, size: Size, rng: Random) -> Surface:
    w, h = size
    blocks = [(x, y, 16.5, float(WALL)) for x in range(0, w, 17) for y in (0, h - WALL)]
    blocks += [(x, y, WALL, 16.5) for y in range(0, h, 17) for x in (0, w - WALL)]
    stones = "|".join(f"{mix('#8c847a', '#4c4644', rng.random())} r {x} {y} {dx} {dy} 1.5" for x, y, dx, dy in blocks)
    ring = b.weather(b.vector(size, f"#1a1614/{WALL * 2} r 0 0 {w} {h} 0|{stones}"), (2, 2), 60)
    for doorway in (b.rect(w / 2 - 20, 0, 40, h + 1), b.rect(0, h / 2 - 20, w + 1, 40)):
        ring.fill((0, 0, 0, 0), doorway)
    posts = "".join(
        f"M{w / 2 + side} {y}v9M{x} {h / 2 + side}h9" for side in (-21, 21) for x, y in ((1, 1), (w - 10, h - 10))
    )
    ring.blit(b.vector(size, f"#3a2616/6 {posts}|#8f6638/3 {posts}"))
    return b.bevel(ring)


def _prop(b: Brush, drawing: Drawing, angle: float) -> Surface:
    """With its shadow, and no wider than it need be round its middle."""
    sprite = b.vector((150, 150), drawing.strokes, f"translate(75 75) rotate({angle})")
    used, whole = sprite.get_bounding_rect(), sprite.get_rect()
    spare = min(used.left, whole.right - used.right), min(used.top, whole.bottom - used.bottom)
    sprite = sprite.subsurface(whole.inflate(-2 * spare[0], -2 * spare[1]) if used else whole).copy()
    if drawing.flat:
        return sprite
    canvas = blank(Vector2(sprite.size) + Vector2(b.px(8) * 2))
    b.lay(canvas, b.bevel(b.weather(sprite, (3, 3), 30), 1, "#fff3d850"), Vector2(canvas.size) / 2 / b.k, 2)
    return canvas


_kept_prop = lru_cache(maxsize=128)(_prop)


def furnish(b: Brush, tile: Surface, prop: Prop, at: tuple[int, int]) -> None:
    b.put(tile, (_kept_prop if b.k <= MOST_KEPT else _prop)(b, prop.drawing, prop.angle), at)


def forget() -> None:
    _kept_prop.cache_clear()


def kindle(b: Brush, tile: Surface, prop: Prop, at: tuple[int, int]) -> None:
    for x, y in prop.drawing.lights:
        b.put(tile, b.glow((100, 100), "#ffa84070"), (at[0] + x, at[1] + y))
        b.put(tile, b.glow((14, 14), "#fffbe0ff"), (at[0] + x, at[1] + y))


def interior(b: Brush, size: Size, scenery: Scenery, seed: str) -> Surface:
    rng = Random(seed)
    tile = floor(b, size, scenery, rng)
    if scenery.stained:
        b.put(tile, _stain(b, rng), (rng.randint(70, 140), rng.randint(85, 115)))
    tile.blit(b.vector(size, WEB, f"translate({size[0] - WALL} {size[1] - WALL}) rotate(180)"))
    for prop in scenery.props:
        furnish(b, tile, prop, (prop.x, prop.y))
    light(tile, mix(scenery.light, "#ffffff", 0.6), mix(scenery.light, "#14101c", 0.5))
    for prop in scenery.props:
        kindle(b, tile, prop, (prop.x, prop.y))
    b.lay(tile, _walls(b, size, rng), (size[0] / 2, size[1] / 2), 5)
    return b.bevel(multiply(tile, b.plate(size, "#ffffff", 6, "#ffffff")))


def _badge(b: Brush, tile: Surface, badge: Badge, x: float, y: float) -> None:
    if badge.frame in FRAMES:
        b.put(tile, b.vector((30, 30), f"#ffffff10 {FRAMES[badge.frame]}|#d8ccb0/1.4 {FRAMES[badge.frame]}"), (x, y))
    b.put(tile, b.icon(badge.icon, 22, icon_colour(badge.icon)), (x, y))
    if badge.amount > 1:
        b.put(tile, b.plate((15, 16), BONE, 7, INK, 1), (x + 11, y - 12))
        b.put(tile, b.text(str(badge.amount), 15, INK, "bold"), (x + 11, y - 12.5))
    if badge.note:
        b.put(tile, b.text(badge.note, 15, BONE, "bold"), (x, y + 19))


def room(b: Brush, size: Size, face: Face) -> Surface:
    """Words are printed after the lamp, so that they keep their contrast in dark corners."""
    assert face.scenery
    w, h = size
    tile = scans.card(b, size, face) if scans.is_there(face) else interior(b, size, face.scenery, face.title)
    b.put(tile, b.plate((w - 16, 26), face.colour + "e4", 4), (w / 2, 21))
    corner = b.text(face.corner, 19, INK)
    span = corner.width / b.k + 10
    b.lay(tile, b.bevel(b.plate((span, 26), "#d8c6a0", 4)), (8 + span / 2, 21), 2)
    b.put(tile, corner, (8 + span / 2, 21))
    b.put(tile, b.text(literal(face.title), 19, BONE, "bold", w - span - 28), (span + 15, 20.5), "midleft")
    y, noted = h / 2 + BADGE_Y, any(badge.note for badge in face.badges)
    if face.badges:
        plate = b.plate((len(face.badges) * BADGE_PITCH + 8, 46 if noted else 36), face.colour + "e4", 5)
        b.put(tile, plate, (w / 2, y - 18), "midtop")
    for place, badge in enumerate(face.badges):
        _badge(b, tile, badge, w / 2 + (place - (len(face.badges) - 1) / 2) * BADGE_PITCH, y)
    return tile
