"""Says across the top of the board whose turn has begun, large enough to be read from a sofa."""

from functools import partial

from msgspec.structs import replace
from pygame import Surface

from dreadtable.art import theme
from dreadtable.art.brush import Brush
from dreadtable.art.pixels import mix, put
from dreadtable.ui.table.showing.display import Display
from dreadtable.ui.table.showing.turns import BANNER_MS
from dreadtable.ui.toolkit import labels
from dreadtable.ui.toolkit.containers import Box, Row
from dreadtable.ui.toolkit.pictures import seat_shape
from dreadtable.ui.toolkit.text import Text

FADE_MS = 180


def _banner(b: Brush, words: str, colour: str, shape: str, widest: int) -> Surface:
    row = Row(seat_shape(shape, colour, 44) if shape else None, Text(words, "banner", align="centre"), gap=20)
    box = Box(row, "dialog", (44, 12))
    box.style = replace(theme.THEME.boxes["dialog"], fill=mix(colour, "#0b0808", 0.72), border=colour, pen=5)
    return labels.picture_of(box, b, widest)


def draw(target: Surface, display: Display) -> None:
    turns, view, now = display.turns, display.view, display.hud.now
    if turns.banner is None or display.story.recalling or now.is_staging:
        return
    (number, is_turn), phases = turns.banner, display.layout.phases
    if number:
        role = view.roles[number - 1]
        name = now.names.of(role)
        whose, whom = ("Your", "you") if role == now.names.you else (f"{name}'s", name)
        words, colour, shape = f"{whose} turn" if is_turn else f"Over to {whom}", role.colour, role.shape
    else:
        words, colour, shape = phases[view.commentary.phase - 1], theme.EMBER, ""
    b = now.b if now.is_roomy else now.b.times(0.7)
    look, age = (b, words, colour, shape, target.width * 2 // 3), display.app.now - turns.since
    banner = display.app.sprites.picture(look, partial(_banner, *look))
    if banner is None:
        return
    strength = 1 if display.app.settings.reduced_motion else min(1, age / FADE_MS, (BANNER_MS - age) / FADE_MS)
    banner.set_alpha(max(0, round(255 * strength)))
    put(target, banner, (target.width / 2, now.b.px(84)), "midtop")
