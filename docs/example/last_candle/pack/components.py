"""What is in the box. A card's rules text is written from its effects, so that the two cannot disagree."""

from collections.abc import Iterator

from dreadtable.games.last_candle.pack.content import Content, Effect

from dreadtable.table.components import Component, Face, Scenery
from dreadtable.table.words import counted

TOP, DASH_NEEDS = 5, 5
COLOURS = ("#d8583c", "#4a90d8", "#58b060", "#e0b040")
SHAPES = ("circle", "square", "hexagon", "diamond")


def sentence(effect: Effect) -> str:
    who, steps = "You" if effect.who == "you" else "Make the highest rival", counted(effect.amount, "step")
    if effect.do == "dash":
        return f"{who} roll a die, and on *{DASH_NEEDS}+* climb {steps}."
    return f"{who} {effect.do} {steps}."


def _each_component(pack: Content) -> Iterator[Component]:
    back = Face("back", "Card", colour="#3a2c1c", icon="candle")
    for card in pack.cards:
        face = card.face(" ".join(map(sentence, card.effects)), "#c89048", "Action card")
        yield Component(card.id, "card", (82, 114), face, back, secret=True, count=card.count)
    for height in range(TOP + 1):
        title = {0: "Cellar", TOP: "Door"}.get(height, "Stair")
        face = Face("room", title, corner=str(height), scenery=Scenery("flags", "#6a6258", "#ffc880", ()))
        yield Component(f"stair-{height}", "stair", (212, 184), face)
    for seat, (colour, shape) in enumerate(zip(COLOURS, SHAPES, strict=True), 1):
        yield Component(
            f"figure-{seat}", "figure", (48, 84), Face("figure", str(seat), colour=colour, shape=shape, icon="candle")
        )
    yield Component("die", "die", (56, 56), Face("die", "Die", colour="#f6eedb"), values=(1, 6))


def components(pack: Content) -> list[Component]:
    return list(_each_component(pack))
