"""What players can ask of a sitting besides answers and edits: a look, a chore, or a change to who does what."""

from collections.abc import Collection

from dreadtable.errors import Refused
from dreadtable.protocol.adjustments import Adjustment
from dreadtable.protocol.chores import SET_UP
from dreadtable.protocol.events import Event
from dreadtable.protocol.prompts import BY_HAND, HANDS_ON
from dreadtable.referee import adjustments
from dreadtable.referee.attempts import Attempt
from dreadtable.referee.chores import OWN_DICE, Chore, ChoreDone
from dreadtable.referee.manual import ShowCard
from dreadtable.referee.play import Play
from dreadtable.referee.sitting import Sitting
from dreadtable.referee.steps import Step, Steps
from dreadtable.table.edits.base import called, find, place_name, stack
from dreadtable.table.sight import SeenPiece, uncovered
from dreadtable.table.words import plain


def _log_look(sitting: Sitting, text: str) -> None:
    sitting.check_hands()
    sitting.journal.note(Event(f"{{eye}} {text}"), sitting.mode)


def peek(sitting: Sitting, piece: str) -> SeenPiece:
    play = sitting.play()
    real = find(play, piece)
    place = play.pieces[real].place
    _log_look(sitting, f"Someone peeks at {called(play, real)} ({place_name(play, place)}).")
    return uncovered(play.kit, play.pieces[real], "")


def search(sitting: Sitting, place: str) -> list[SeenPiece]:
    """Sorted by design, so that a search tells what is in a deck but not its order."""
    play = sitting.play()
    _log_look(sitting, f"Someone searches {place_name(play, stack(play, place))}.")
    return [uncovered(play.kit, piece, "") for piece in sorted(play.inside(place), key=lambda piece: piece.id)]


def look_behind(sitting: Sitting, owner: int) -> None:
    """Logs a look at a hand, or behind the screen, that the referee did not ask for."""
    whose = (
        f"{sitting.play().name(owner)}'s hand" if owner > 0 and not sitting.kit.veiled else "what is behind the screen"
    )
    _log_look(sitting, f"Someone looks at {whose}.")


def chores(sitting: Sitting) -> list[Chore]:
    play = sitting.play()
    problems = sitting.rules.problems(play)
    offered = sitting.rules.chores(play)
    if problems:
        offered = [Chore(chore.id, chore.label, why_not=problems[0].text) for chore in offered]
    return [Chore(SET_UP, "Set up afresh"), *offered]


def do_chore(sitting: Sitting, name: str) -> None:
    chore = next((chore for chore in chores(sitting) if chore.id == name), None)
    if chore is None or sitting.mode != "sandbox":
        raise Refused("The referee does chores on request only in Sandbox, and only those that it offers.")
    if chore.why_not:
        raise Refused(plain(chore.why_not))

    def begin(play: Play, agenda: list[Step]) -> Steps:
        agenda.clear()  # The turn has moved on, so the referee will start from the table as it lies.
        if name == SET_UP:
            play.clear()
            return sitting.set_up(play, agenda, in_box=False)
        play.say(f"On request: {chore.label.lower()}.")
        return [*chore.steps, ChoreDone()]

    sitting.commit(Attempt(begin, by_hand=True))


def chore_classes(sitting: Sitting) -> dict[str, str]:
    return {OWN_DICE: "Rolling the dice", **sitting.rules.chore_classes}


def take_back(sitting: Sitting, classes: Collection[str]) -> None:
    """From now on the players do these classes of chore, and the referee the rest."""
    labels = {name: label for name, label in chore_classes(sitting).items() if name in classes}

    def begin(play: Play, _: list[Step]) -> Steps:
        before = play.words(BY_HAND)
        play.mark(BY_HAND, tuple(labels))
        for name, label in chore_classes(sitting).items():
            if (name in labels) != (name in before):
                play.say(f"{label}: {'by hand' if name in labels else 'the referee again'}.", "count")
        return ()

    sitting.commit(Attempt(begin, by_hand=True))


def adjust(sitting: Sitting, adjustment: Adjustment, on: bool = True) -> None:
    if not sitting.hands_allowed:
        raise Refused("The referee is enforcing the rules. Switch to Advise or Sandbox to adjust a number.")

    def begin(play: Play, _: list[Step]) -> Steps:
        kept = adjustments.adjustments(play)
        adjustments.keep(play, [*kept, adjustment] if on else [each for each in kept if each != adjustment])
        lasts = f"while {called(play, adjustment.card)} is held" if adjustment.card else "once"
        play.say(f"{'Adjusting' if on else 'No longer adjusting'} {adjustment}, {lasts}.", "count")
        return ()

    sitting.commit(Attempt(begin, by_hand=True))


def usable_cards(sitting: Sitting, seat: int) -> list[SeenPiece]:
    """The manual cards for any time that a seat can see in play, its own hand included."""
    kit, prompt = sitting.kit, sitting.prompt
    if not kit.manuals or prompt is None or prompt.kind in HANDS_ON:
        return []
    stowed = {place.id for place in kit.places.values() if place.arrangement in ("pile", "supply")}
    timeless = {design for design, card in kit.manuals.items() if card.moment == "any-time"}
    seen = sitting.sight.pieces(sitting.state.table, seat)
    return [piece for piece in seen if piece.component in timeless and piece.place not in stowed]


def use_card(sitting: Sitting, seat: int, piece: str) -> None:
    card = next((each for each in usable_cards(sitting, seat) if each.id == piece), None)
    if card is None:
        raise Refused("That is not a card that can be used now.")
    sitting.commit(Attempt(lambda play, _: [ShowCard(card.component or "", play.holder(card.place))]))
