"""The page that lists the controls."""

from dreadtable.ui.app import App
from dreadtable.ui.input import keys
from dreadtable.ui.toolkit.containers import Column, Grid
from dreadtable.ui.toolkit.dialogs import Dialog
from dreadtable.ui.toolkit.text import Text
from dreadtable.ui.toolkit.widget import Widget

NARROWEST_TOPIC = 560
CONTROLS = (
    (
        "Playing",
        "*Drag* a glowing piece to a lit place, or *click* the place. *Hover*, hold *Alt* or press and hold to read"
        " anything, and press *<f1>* for its rules. *Click a panel* for its full sheet. A click skips an animation. "
        "*<j>* gives a hint. *<ctrl+z>* undoes.",
    ),
    (
        "By keyboard alone",
        "*Tab* starts. The *arrows* or *Tab* then move among your choices, *Enter* chooses and *Esc* lets go. "
        "*Shift+arrows* move among cards and numbers, to read them.",
    ),
    (
        "With a controller",
        "The *D-pad* or left stick moves, *A* chooses and *B* goes back. The right stick reads. *X* opens the rules, "
        "*Y* gives a hint, the triggers zoom, *Back* undoes and *Start* pauses.",
    ),
    (
        "Secret picks",
        "Cover the keyboard and press a card's *number*, or its button on a controller. Or *click* it: over the cards "
        "your pointer hides among identical ones. The screen shows only who has chosen.",
    ),
    (
        "The view",
        "*Wheel*, *<+>* and *<->*, or a pinch zooms. *<w> <a> <s> <d>*, a right or middle drag, or two fingers pan. "
        "*<space>* shows the whole board, or goes back to the action. *<v>* turns the view, *<m>* pings a spot, "
        "*F11* is full screen.",
    ),
    (
        "Three modes",
        "*Enforce* refuses what the rules forbid. *Advise* says why, and lets you do it anyway. In *Sandbox* you "
        "move everything. *The referee's chores*, in the Menu, gives chores back to you and adjusts numbers.",
    ),
    (
        "Pieces, by hand",
        "*Right-click* or press and hold for a menu. *<f>* flips, *<q>* and *<e>* turn, *<l>* locks, *<page up>* and "
        "*<page down>* raise and lower, *<delete>* boxes, *<ctrl+c>* and *<ctrl+v>* copy. *<i>* opens the box.",
    ),
    (
        "Dragging",
        "Drag on the bare table, or with *Shift*, to select; *<ctrl>*+click adds one. *<g>* piles a selection. While "
        "holding, the *wheel* turns, *<u>* puts under, and *Shift* drops without snapping.",
    ),
    (
        "Decks and bags",
        "A quick drag takes the top card; hold first to take all. *Digits* draw, *<r>* shuffles, *<c>* cuts, *<u>* "
        "puts under, *<x>* spreads, *</>* searches, *<b>* gathers back. Hold *<p>* to peek at a card, or at a seat's "
        "hand. *<h>* shows a hand.",
    ),
    (
        "Dice and counters",
        "*<r>* rolls the selection, and *<t>* rolls it in the tray. Click dice to pick which to roll again. *Digits*, "
        "the *wheel*, *<+>* and *<->*, or a click set a die, marker or counter.",
    ),
)


class ControlsScene(Dialog):
    width = 1560

    def __init__(self, app: App) -> None:
        super().__init__(app, "Controls")

    def content(self) -> Widget:
        topics = (
            Column(Text(heading, "heading"), Text(keys.named(self.app.settings.keys, text)), gap=4)
            for heading, text in CONTROLS
        )
        return Grid(*topics, cell=NARROWEST_TOPIC, columns=2, gap=32)
