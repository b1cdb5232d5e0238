"""The line under the board: what it says, and its own buttons."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import Surface, Vector2

from dreadtable.table.layout import BOARD
from dreadtable.table.plain import KEEPER, SCREEN
from dreadtable.table.words import literal
from dreadtable.ui.art.pixels import put
from dreadtable.ui.table import stage
from dreadtable.ui.table.advice import Advice
from dreadtable.ui.table.presenter import Presenter
from dreadtable.ui.table.rummage import Rummage
from dreadtable.ui.theme import ASH, BRASS, EMBER
from dreadtable.ui.widgets import Button

HINT = "{lightbulb_on} Hint"
HINTS = {
    "Done by hand": "Skip this: you have carried it out yourselves.",
    HINT: "What the computer would do in your place, and why (<j>)",
    "{wall} Screen": "A hidden area for a keeper.",
}


def actions(hands: Rummage, advice: Advice) -> list[tuple[str, Callable[[], object]]]:
    shown, do, view, sitting = hands.shown, hands.conduct, hands.shown.view, hands.shown.sitting
    found: list[tuple[str, Callable[[], object]]] = []
    if shown.saying:
        return found
    team = sitting.layout.screened
    if view.seat:
        held = {p.owner for p in sitting.kit.places.values() if view.seat not in (p.owner, *p.confidants)}
        mates = (seat for seat in view.seats if view.seat in team and seat.number in held.intersection(team))
        for seat in (mate for mate in mates if mate.number in sitting.people):
            sign = f"F{team.index(seat.number) + 2}:" if shown.apart else "{cards}"
            found.append((f"{sign} {literal(seat.name)}", partial(do.look_as, seat.number)))
        found += [("{eye_off} Hide", partial(do.look_as, 0))] * (shown.is_private and not shown.apart)
    elif view.prompt and view.prompt.seat in team and do.peer:
        pass
    elif view.prompt and view.prompt.secrecy == "private" and not view.prompt.passes:
        found.append(("{eye} Show me", partial(do.hand_over, shown.computer.person_asked())))
    elif view.mode == "sandbox" and not view.prompt:
        places = sitting.kit.places.values()
        owners = {place.owner for place in places if place.staged or shown.table.contents.get(place.id)}
        holders = (
            seat for seat in view.seats if seat.number in (owners | {*team[:1]}) - ({*team} if do.peer else set())
        )
        found += [(f"{{cards}} {literal(seat.name)}", partial(do.hand_over, seat.number)) for seat in holders]
        found += [("{wall} Screen", partial(do.hand_over, KEEPER))] * (
            not team or sitting.setup.empty or bool(sitting.play().inside(SCREEN))
        )
    if view.outcome and view.mode != "sandbox" and not shown.is_private:
        found.append(("Result", do.show_result))
    if not shown.computer.is_due and hands.belongings.usable_cards():
        found.append(("Use a card", hands.belongings.offer_cards))
    if advice.can_hint:
        found.append((HINT, advice.hint))
    deciding = view.prompt and not shown.computer.is_due
    if sitting.failed or (deciding and view.mode != "enforce" and not do.hands_free):
        found.append(("Done by hand", do.done_by_hand))
    return found


def draw(target: Surface, shown: Presenter, buttons: Sequence[Button]) -> None:
    view, b = shown.view, shown.frame.b
    on_line = [button.rect.x for button in buttons if shown.frame.prompt.contains(button.rect)]
    line = partial(stage.draw_prompt, target, shown.frame, right=min([shown.frame.prompt.right, *on_line]))
    if shown.saying:
        skip = b.text("Click to skip", 16, ASH)
        line(None, shown.saying.text, "#6a6054", right=shown.frame.prompt.right - skip.width - b.px(30))
        put(target, skip, Vector2(shown.frame.prompt.midright) - b.at((24, 0)), "midright")
    elif view.prompt:
        line(view.asked, view.prompt.text, BRASS)
    elif view.problems:
        line(None, f"*The referee is waiting.* {view.problems[0].text} Put it right by hand, or undo.", EMBER)
    elif view.seat and shown.table.floor != BOARD and not view.outcome:
        line(None, "Only you should be looking. This board is yours: the others see only the shared one.", BRASS)
    elif view.seat and not view.outcome:
        staged = shown.table.kit.places.get(shown.table.staged)
        where = f"Below is *{literal(staged.label)}*" if staged else "Your cards are in your panel"
        line(None, f"Only you should be looking. {where}: drag pieces in and out.", BRASS)
    elif view.mode == "sandbox":
        line(None, "*Sandbox.* Drag anything, or right-click it. *?* lists the keys.", BRASS)
    else:
        line(
            None,
            f"*{view.outcome.title}.* {view.outcome.text}"
            if view.outcome
            else "*The referee stumbled.* Undo, or go on by hand.",
            BRASS,
        )
