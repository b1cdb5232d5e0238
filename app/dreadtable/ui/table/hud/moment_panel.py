"""A roll, a fight or one of the game's big moments, across the window and over the board."""

from collections.abc import Sequence

from pygame import Rect, Surface, Vector2

from dreadtable.art import theme
from dreadtable.art.brush import Brush
from dreadtable.art.faces import hand_cards
from dreadtable.art.pieces import Look
from dreadtable.art.pixels import mix
from dreadtable.protocol.moments import Figure
from dreadtable.ui.table.hud.illustrations import illustration
from dreadtable.ui.table.hud.situation import Situation, Staged
from dreadtable.ui.table.hud.staged_dice import staged_dice
from dreadtable.ui.table.hud.staged_figures import HEIGHTS, colour_of, draw_glow, staged_figure
from dreadtable.ui.table.hud.timed import once_landed
from dreadtable.ui.toolkit.containers import Box, Column, Row, Sized
from dreadtable.ui.toolkit.pictures import Picture
from dreadtable.ui.toolkit.scrolling import Scroll
from dreadtable.ui.toolkit.text import Text
from dreadtable.ui.toolkit.widget import Widget

MOMENT = "moment"
BAND = 690  # the height of a fight
MIDDLE, LOW_MIDDLE = 800, 520  # the width between its two sides
CARD, LOW_CARD, PICTURE, LOW_PICTURE = (330, 440), (250, 330), (1100, 480), (520, 170)


class Backdrop(Box):
    def __init__(self, now: Situation, content: Widget, fill: str, glows: Sequence[tuple[Widget, str]]) -> None:
        """Each of `glows` is a widget, and the colour of the light behind it."""
        super().__init__(content, padding=(30, 14) if now.is_roomy else (4, 4))
        self.now, self.fill, self.glows, self.name = now, fill, glows, f"panel:{MOMENT}"

    def draw(self, target: Surface, b: Brush, pointer: Vector2) -> None:
        target.fill(self.fill, self.rect)
        target.set_clip(self.rect)
        for widget, colour in self.glows:
            draw_glow(target, self.now, widget.rect, colour)
        target.set_clip(None)
        for edge in (self.rect.top, self.rect.bottom - b.px(2)):
            target.fill(theme.THEME.boxes["panel"].border, self.rect.move_to(y=edge, h=b.px(2)))
        super().draw(target, b, pointer)


class Wing(Row):
    """One side of a fight. Both take the same room, so that the dice are in the middle."""

    def measure(self, b: Brush, room: int) -> tuple[int, int]:
        return 0, 0

    def narrowest(self, b: Brush) -> int:
        return 0


def _sides(figures: Sequence[Figure]) -> tuple[Sequence[Figure], Sequence[Figure]]:
    """Enemies are on the right. With none, whoever acts faces the rest."""
    enemies = [each for each in figures if each.is_enemy]
    return ([each for each in figures if not each.is_enemy], enemies) if enemies else (figures[:1], figures[1:])


def _contest(now: Situation, staged: Staged, prompt: Widget) -> Widget:
    moment, is_roomy = staged.moment, now.is_roomy
    # Its line is kept while it is awaited, so that the dice stay where they are.
    verdict = Text(
        moment.verdict or " ", "banner" if is_roomy else "heading", "legal" if moment.is_good else "ember", "centre"
    )
    has_story = moment.story and not (now.is_cramped and moment.throws)
    told = Column(
        Text(now.names.together(moment.title), "heading" if is_roomy else "tag", "brass", "centre"),
        Text(moment.story, "story" if is_roomy else "aside", "bone", "centre") if has_story else None,
        *staged_dice(now, moment),
        Text(moment.needed, "prompt" if is_roomy else "small", "ash", "centre") if moment.needed else None,
        once_landed(now, verdict) if moment.verdict or (is_roomy and now.story.saying) else None,
        gap=14 if is_roomy else 2,
    )
    scrolled = Scroll(Box(told, padding=(0, 5)), now.choices.scrolls[MOMENT])  # The margin is for a lit die's ring.
    middle = Column(scrolled, Row(prompt, justify="centre"), gap=6, justify="centre")
    wings, glows = [], []
    for figures, inwards in zip(_sides(moment.figures), (1, -1), strict=True):
        shown = (staged_figure(now, staged, each, inwards, HEIGHTS[1]) for each in figures)
        wings.append(Wing(*shown, gap=4, align="stretch", justify="centre", grow=1))
        glows += [(wings[-1], colour_of(now, each)) for each in figures[:1]]
    if is_roomy and not wings[1].children and (card := _card(now, moment.card, 1)):
        wings[1].children.append(card)
    row = Row(wings[0], Sized(middle, MIDDLE if is_roomy else LOW_MIDDLE), wings[1], align="stretch")
    return Backdrop(now, Sized(row, height=BAND if is_roomy else 0), theme.colour("night"), glows)


def large_card(now: Situation, look: Look, scale: float) -> Widget:
    """To be read from across the room."""
    width, least = CARD if now.is_roomy else LOW_CARD
    size = width, max(least, min(least + 60, hand_cards.height_needed(look.face, width) + 110))
    card = look._replace(form="hand", size=size)

    def paint(target: Surface, b: Brush, rect: Rect) -> None:
        now.sprites.soon(card, b.k * scale).draw(target, rect.center)

    return Picture((size[0] * scale, size[1] * scale), paint)


def _card(now: Situation, design: str, scale: float) -> Widget | None:
    printed = now.seen.kit.components.get(design)
    if printed is None or printed.face.style not in ("card", "story"):
        return None
    return Row(large_card(now, Look(printed.face, printed.size, printed_size=printed.size), scale))


def _major(now: Situation, staged: Staged, prompt: Widget) -> Widget:
    moment, colour = staged.moment, theme.THEME.moments[staged.moment.kind].colour
    title = Text(moment.title, "logo" if now.is_roomy else "title", mix(colour, theme.BONE, 0.55), "centre")
    words = Column(title, Row(prompt, justify="centre"), gap=14, justify="centre")
    if moment.picture:
        picture = illustration(now, moment.picture, PICTURE if now.is_roomy else LOW_PICTURE)
        subject: Widget = Row(picture, justify="centre")
        content: Widget = Column(subject, words, gap=20 if now.is_roomy else 4, justify="centre")
    else:
        shown = [staged_figure(now, staged, each, -1 if n else 1, HEIGHTS[0]) for n, each in enumerate(moment.figures)]
        shown += filter(None, [_card(now, moment.card, 1.6 if now.is_roomy else 1)])
        subject = Row(*shown, gap=20, align="stretch", justify="centre")
        width = MIDDLE if now.is_roomy else LOW_MIDDLE
        content = Row(
            Box(subject, padding=(0, 40 if now.is_roomy else 0)),
            Sized(words, width),
            gap=50,
            align="stretch",
            justify="centre",
        )
    return Backdrop(now, content, mix(colour, theme.colour("night"), 0.93), [(subject, colour)]).growing()


def moment_panel(now: Situation, staged: Staged, prompt: Widget) -> Widget:
    """The prompt says what has just happened, or offers the choice that is to be made."""
    return _major(now, staged, prompt) if staged.moment.is_major else _contest(now, staged, prompt)
