"""Tiles of several spaces, and the doors, walls and lockers that go on them."""

from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache
from random import Random

import pygame as pg
from pygame import Rect, Surface

from dreadtable.art import scans
from dreadtable.art.brush import Brush
from dreadtable.art.faces import rooms
from dreadtable.art.lettering import icon_colour
from dreadtable.art.pixels import blank, light, mix
from dreadtable.art.theme import BONE
from dreadtable.table.components import Area, Face, Plan
from dreadtable.table.maps.floorplan import CELL, HALF, Floorplan, Point, Stretch, ends, floorplan
from dreadtable.table.maps.house import dots

Size = tuple[int, int]
WALL = 15
MASTERS = (0.8, 1.3, 1.9, 3.2)  # Painting a tile is slow, so other scales are stretched from these.
BARE = "#181412"  # a tile before it is painted


def cell_rects(cells: Collection[Point], inset: float) -> Iterator[tuple[float, float, float, float]]:
    """Rectangles that together cover some cells, drawn in from their outline."""
    side = CELL - 2 * inset
    for x, y in cells:
        left, top = (x - 1) * HALF + inset, (y - 1) * HALF + inset
        right, below = (x + 2, y) in cells, (x, y + 2) in cells
        yield left, top, side + (CELL if right else 0), side
        is_block = right and below and (x + 2, y + 2) in cells
        yield left, top, side + (CELL if is_block else 0), side + (CELL if below else 0)


def _sign(b: Brush, ground: Surface, cells: list[Point], area: Area, corner: Point) -> None:
    if area.sign:
        x, y = ((along * HALF) for along in cells[-2 if len(cells) > 2 else -1])
        at, colour = (x - corner[0], y - corner[1]), area.sign_colour
        ring = f"#100c0c90 o 33 33 22 22|{colour}d0/3 o 33 33 21 21"
        b.put(ground, b.weather(b.vector((66, 66), ring), (3, 3), 60), at)
        b.put(ground, b.icon(area.sign.icon, 26, mix(colour, "#202020", 0.15)), at)


def _floor(b: Brush, tile: Surface, cells: list[Point], area: Area, plan: Plan) -> None:
    bounds = Rect(*next(cell_rects(cells, 0))).unionall([Rect(*rect) for rect in cell_rects(cells, 0)])
    ground = rooms.floor(b, (bounds.w + 1, bounds.h + 1), area.scenery, Random(area.name))
    for prop in plan.props:
        if bounds.inflate(140, 140).collidepoint(prop.x, prop.y):
            rooms.furnish(b, ground, prop, (prop.x - bounds.x, prop.y - bounds.y))
    light(ground, mix(area.scenery.light, "#ffffff", 0.75), mix(area.scenery.light, "#282430", 0.34))
    for prop in plan.props:
        rooms.kindle(b, ground, prop, (prop.x - bounds.x, prop.y - bounds.y))
    _sign(b, ground, cells, area, bounds.topleft)
    for rect in cell_rects(cells, 0):
        tile.set_clip(b.rect(*rect).inflate(1, 1))
        b.put(tile, ground, bounds.topleft, "topleft")
    tile.set_clip(None)


def _line(stretch: Stretch, trim: float = 0) -> str:
    (x0, y0), (x1, y1) = ends(stretch.edges[0])[0], ends(stretch.edges[-1])[1]
    across, down = (trim if x1 > x0 else 0), (trim if y1 > y0 else 0)
    return f"M{x0 * HALF + across} {y0 * HALF + down}L{x1 * HALF - across} {y1 * HALF - down}"


def _dashes(edge: Point, size: Size) -> str:
    """On the rim they are drawn in a little, or half would be lost."""
    x, y = (max(2, min(side - 2, along * HALF)) for along, side in zip(ends(edge)[0], size, strict=True))
    return "".join(f"M{x + n} {y}h10" if edge[0] % 2 else f"M{x} {y + n}v10" for n in range(5, CELL, 20))


def _debris(x: float, y: float, upright: bool, rng: Random) -> Iterator[str]:
    for _ in range(22):
        along, out, side = rng.uniform(-38, 38), rng.gauss(0, 8), rng.uniform(3, 8)
        left, top = (x + out, y + along) if upright else (x + along, y + out)
        shade = mix("#b0a898", "#54504c", rng.random())
        yield f"#00000070 r {left:.0f} {top + 1.5:.0f} {side:.0f} {side:.0f} 1"
        yield f"{shade} r {left:.0f} {top:.0f} {side:.0f} {side * 0.7:.0f} 1"


def _markings(b: Brush, plan: Floorplan, stretches: Sequence[Stretch]) -> Surface:
    """What lies flat on an edge: white lines, thresholds and rubble."""
    strokes, rng = ["#00000000 r 0 0 1 1 0"], Random(len(plan.stretches))
    for stretch in stretches:
        if stretch.kind == "line":
            dashes = "".join(_dashes(edge, plan.size) for edge in stretch.edges)
            strokes += [f"#00000050/6 {dashes}", f"#f4f0e0e0/3 {dashes}"]
        elif stretch.kind == "doorway":
            strokes += [f"#4a3a2c/9 {_line(stretch)}", f"#f4f0e0a0/2 {_line(stretch)}"]
        for x, y in stretch.edges if stretch.kind == "breach" else ():
            strokes += _debris(x * HALF, y * HALF, not x % 2, rng)
    return b.vector(plan.size, "|".join(strokes))


def _sight_dots(b: Brush, plan: Floorplan, printed: Plan) -> Surface:
    points = (dot for area in printed.areas if not area.dotless for dot in dots(plan.spaces[area.id]))
    strokes = (f"#00000070 o {x} {y} 3.6 3.6|#f4f0e0d0 o {x} {y} 2.4 2.4" for x, y in points)
    return b.vector(plan.size, "|".join(["#00000000 r 0 0 1 1 0", *strokes]))


def _doors(b: Brush, plan: Floorplan, stretches: Sequence[Stretch]) -> Surface:
    """Pale leaves between brass posts, which stand out from a house's dark walls."""
    doors = [each for each in stretches if each.kind == "doorway"]
    frames, leaves, panels = ("".join(_line(each, trim) for each in doors) for trim in (9, 15, 23))
    strokes = f"#c9a24b/19 {frames}|#20140c/17 {leaves}|#e8cfa0/13 {leaves}|#b08c58/6 {panels}"
    return b.vector(plan.size, strokes if doors else "#00000000 r 0 0 1 1 0")


def _walls(b: Brush, plan: Floorplan, stretches: Sequence[Stretch], panelled: bool) -> Surface:
    solid = "".join(_line(s) for s in stretches if s.kind in ("wall", "window"))
    panes = "".join(_line(s, 16) for s in stretches if s.kind == "window")
    trim, core = ("#a07840", "#2c1a10") if panelled else ("#9a9484", "#0e0c0e")
    glass = f"|#8fb8c8/6 {panes}|#e0f4ff/1.5 {panes}" if panes else ""
    strokes = f"{trim}/{WALL + 3} {solid}|{core}/{WALL} {solid}{glass}"
    return b.weather(b.vector(plan.size, strokes), (3, 3), 50)


def tile(b: Brush, face: Face, dead_ends: int, angle: float) -> tuple[Surface, Rect]:
    """With its edge and shadow, and where its face is among them.

    `dead_ends` has a bit for each stretch of the plan: a gap on the rim that leads nowhere is drawn walled.
    """
    assert face.plan
    master = _master(Brush(next((k for k in MASTERS if k * 1.2 >= b.k), MASTERS[-1])), face, dead_ends)
    sheet = pg.transform.smoothscale(master, round(b.at(floorplan(face.plan.rows).size)) + pg.Vector2(1))
    sheet = pg.transform.rotate(sheet, -angle) if angle else sheet
    canvas = blank(pg.Vector2(sheet.size) + b.at((18, 22)))
    rect = sheet.get_rect(topleft=b.at((4, 2)))
    for spread in range(6, 0, -1):
        shade = rect.move(b.at((6, 9))).inflate(b.at((2 * spread, 2 * spread)))
        canvas.fill((0, 0, 0, 140 // spread), shade.clip(canvas.get_rect()))
    canvas.fill("#6b5a42", rect.move(0, b.px(4)))
    canvas.blit(sheet, rect)
    return canvas, rect


@lru_cache(maxsize=12)
def _master(b: Brush, face: Face, dead_ends: int) -> Surface:
    assert face.plan
    plan = floorplan(face.plan.rows)
    sheet = b.blank(plan.size, BARE)
    stretches = [s._replace(kind="wall") if dead_ends >> n & 1 else s for n, s in enumerate(plan.stretches.values())]
    floors: dict[str, list[Area]] = {}
    for area in face.plan.areas:
        floors.setdefault(area.room or area.id, []).append(area)
    if scans.is_there(face):  # The walls and signs are still drawn, as they are what the referee goes by.
        sheet.blit(scans.filling(b, plan.size, face.picture, crop=False))
        for area in (each for each in face.plan.areas if each.sign):
            _sign(b, sheet, plan.spaces[area.id], area, (0, 0))
    else:
        for areas in floors.values():
            _floor(b, sheet, [cell for area in areas for cell in plan.spaces[area.id]], areas[0], face.plan)
    sheet.blit(_markings(b, plan, stretches))
    walls = _walls(b, plan, stretches, face.plan.has_rooms)
    if face.plan.has_rooms:
        sheet.blit(_sight_dots(b, plan, face.plan))
        walls.blit(_doors(b, plan, stretches))
    b.put(sheet, b.halo(walls, "#000000e0", 9), (plan.size[0] / 2 + 2, plan.size[1] / 2 + 3))
    sheet.blit(walls)
    return sheet


def door(b: Brush, size: Size, face: Face) -> Surface:
    """Closed, a riveted leaf fills the gap. Open, two stubs of it stand at the posts."""
    w, h = size
    posts = f"#2a2624 r 0 1 9 {h - 2} 2|#2a2624 r {w - 9} 1 9 {h - 2} 2"
    if face.lying:
        leaves = f"{face.colour} r 7 0 7 {h} 1|{face.colour} r {w - 14} 0 7 {h} 1|#7fe0a0/3 M19 {h / 2}H{w - 19}"
        return b.bevel(b.vector(size, f"{posts}|{leaves}"))
    rivets = "|".join(f"#f0d0a0 o {x} {y} 1.4 1.4" for x in range(15, w - 12, 10) for y in (6.5, h - 6.5))
    leaf = f"#1c1210 r 5 1 {w - 10} {h - 2} 3|{face.colour} r 7 3 {w - 14} {h - 6} 2|{rivets}"
    return b.bevel(b.weather(b.vector(size, f"{leaf}|#1c1210 r {w / 2 - 9} {h / 2 - 2.5} 18 5 2|{posts}"), (4, 4), 60))


def wall(b: Brush, size: Size, face: Face) -> Surface:
    w, h = size
    if face.style == "rubble":
        return b.vector(
            size, "|".join([f"#6c665c r 8 2 {w - 16} {h - 4} 5", *_debris(w / 2 - 2, h / 2 - 2, False, Random(1))])
        )
    joints = "".join(f"M{x} {4 + row * 8}v8" for row in range(2) for x in range(10 + row * 10, w, 20))
    bricks = f"#d8d0b8 r 0 2 {w} {h - 4} 2|#5a3a30 r 1.5 4 {w - 3} {h - 8} 1|#1c1412/1.4 M2 {h / 2}H{w - 2}{joints}"
    return b.bevel(b.weather(b.vector(size, bricks), (3, 3), 60))


def boards(b: Brush, size: Size, face: Face) -> Surface:
    """Planks nailed across a door."""
    w, h = size
    strokes = [f"#20140c r 4 {h / 2 - 9} {w - 8} 18 2"]
    for left, right in ((7, h - 7), (h - 7, 7)):
        plank = f"M10 {left}L{w - 10} {right}"
        strokes += [f"#1c120a/13 {plank}", f"{face.colour}/10 {plank}"]
        strokes += [f"#e8e0c8 o {x} {y} 1.8 1.8" for x, y in ((10, left), (w - 10, right))]
    return b.bevel(b.weather(b.vector(size, "|".join(strokes)), (20, 2), 60))


def cabinet(b: Brush, size: Size, face: Face) -> Surface:
    """Shut, or open on its prices."""
    w, h = size
    steel = b.weather(b.weather(b.plate(size, face.colour, 4, "#20282a", 2), (1.5, 20), 40), (10, 10), 40)
    if not face.badges:
        vents = "".join(f"M{x} {y}h{w / 2 - 11}" for x in (5.5, w / 2 + 5.5) for y in (9, 13, 17))
        handles = f"M{w / 2 - 4} {h * 0.55}v8M{w / 2 + 4} {h * 0.55}v8"
        steel.blit(b.vector(size, f"#20282a/1.6 M{w / 2} 2V{h - 2}{vents}|#e8e0c0/2.4 {handles}"))
        return b.bevel(steel)
    b.put(steel, b.plate((w - 6, h - 6), "#14181a", 2), (w / 2, h / 2))
    for row, badge in enumerate(face.badges):
        y = 3 + (h - 6) * (row + 0.5) / len(face.badges)
        b.put(steel, b.icon(badge.icon, 11, icon_colour(badge.icon)), (w * 0.33, y))
        b.put(steel, b.text(str(badge.amount or "-"), 12, BONE, "bold"), (w * 0.68, y))
    return b.bevel(steel)


def outline(b: Brush, cells: Collection[Point], size: Size, colour: str, strong: bool) -> Surface:
    """The glow inside a space's edge."""
    line, pen = b.blank(size), 3 if strong else 2
    for inset, alpha in ((5, "50"), (7, "ff"), (7 + pen, "50"), (9 + pen, "22" if strong else "10")):
        for rect in cell_rects(cells, inset):
            line.fill(colour + alpha, b.rect(*rect))
    return line


def forget() -> None:
    _master.cache_clear()
