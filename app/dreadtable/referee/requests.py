"""What players can ask of a match besides answers and edits: a look, a chore, or a change to who does what."""

from collections.abc import Collection

from dreadtable.errors import Refused
from dreadtable.protocol.adjustments import Adjustment
from dreadtable.protocol.chores import SET_UP
from dreadtable.protocol.events import Event
from dreadtable.protocol.prompts import BY_HAND, HANDS_ON
from dreadtable.referee import adjustments
from dreadtable.referee.attempts import Attempt
from dreadtable.referee.chores import OWN_DICE, Chore, ChoreDone
from dreadtable.referee.first_table import lay_table
from dreadtable.referee.manual import ShowCard
from dreadtable.referee.match import Match
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Step, Steps
from dreadtable.table.edits.base import called, find, place_name, stack
from dreadtable.table.sight import SeenPiece, uncovered
from dreadtable.table.words import plain


def _log_look(match: Match, text: str) -> None:
    match.check_hands()
    match.journal.note(Event(f"{{eye}} {text}"), match.mode)


def peek(match: Match, piece: str) -> SeenPiece:
    play = match.play()
    real = find(play, piece)
    place = play.pieces[real].place
    _log_look(match, f"Someone peeks at {called(play, real)} ({place_name(play, place)}).")
    return uncovered(play.kit, play.pieces[real], "")


def search(match: Match, place: str) -> list[SeenPiece]:
    """Sorted by design, so that a search tells what is in a deck but not its order."""
    play = match.play()
    _log_look(match, f"Someone searches {place_name(play, stack(play, place))}.")
    return [uncovered(play.kit, piece, "") for piece in sorted(play.inside(place), key=lambda piece: piece.id)]


def look_behind(match: Match, owner: int) -> None:
    """Logs a look at a hand, or behind the screen, that the referee did not ask for."""
    whose = f"{match.play().name(owner)}'s hand" if owner > 0 and not match.kit.veiled else "what is behind the screen"
    _log_look(match, f"Someone looks at {whose}.")


def chores(match: Match) -> list[Chore]:
    play = match.play()
    problems = match.rules.problems(play)
    offered = match.rules.chores(play)
    if problems:
        offered = [Chore(chore.id, chore.label, why_not=problems[0].text) for chore in offered]
    return [Chore(SET_UP, "Set up afresh"), *offered]


def do_chore(match: Match, name: str) -> None:
    chore = next((chore for chore in chores(match) if chore.id == name), None)
    if chore is None or match.mode != "sandbox":
        raise Refused("The referee does chores on request only in Sandbox, and only those that it offers.")
    if chore.why_not:
        raise Refused(plain(chore.why_not))

    def begin(play: Play, agenda: list[Step]) -> Steps:
        agenda.clear()  # The turn has moved on, so the referee will start from the table as it lies.
        if name == SET_UP:
            play.clear()
            return lay_table(match.rules, play, empty=False)
        play.say(f"On request: {chore.label.lower()}.")
        return [*chore.steps, ChoreDone()]

    match.commit(Attempt(begin, by_hand=True))


def chore_classes(match: Match) -> dict[str, str]:
    return {OWN_DICE: "Rolling the dice", **match.rules.chore_classes}


def take_back(match: Match, classes: Collection[str]) -> None:
    """From now on the players do these classes of chore, and the referee the rest."""
    labels = {name: label for name, label in chore_classes(match).items() if name in classes}

    def begin(play: Play, _: list[Step]) -> Steps:
        before = play.words(BY_HAND)
        play.mark(BY_HAND, tuple(labels))
        for name, label in chore_classes(match).items():
            if (name in labels) != (name in before):
                play.say(f"{label}: {'by hand' if name in labels else 'the referee again'}.", "count")
        return ()

    match.commit(Attempt(begin, by_hand=True))


def adjust(match: Match, adjustment: Adjustment, on: bool = True) -> None:
    if not match.hands_allowed:
        raise Refused("The referee is enforcing the rules. Switch to Advise or Sandbox to adjust a number.")

    def begin(play: Play, _: list[Step]) -> Steps:
        kept = adjustments.adjustments(play)
        adjustments.keep(play, [*kept, adjustment] if on else [each for each in kept if each != adjustment])
        lasts = f"while {called(play, adjustment.card)} is held" if adjustment.card else "once"
        play.say(f"{'Adjusting' if on else 'No longer adjusting'} {adjustment}, {lasts}.", "count")
        return ()

    match.commit(Attempt(begin, by_hand=True))


def usable_cards(match: Match, seat: int) -> list[SeenPiece]:
    """The manual cards for any time that a seat can see in play, its own hand included."""
    kit, prompt = match.kit, match.prompt
    if not kit.manuals or prompt is None or prompt.kind in HANDS_ON:
        return []
    stowed = {place.id for place in kit.places.values() if place.arrangement in ("pile", "supply")}
    timeless = {design for design, card in kit.manuals.items() if card.moment == "any-time"}
    seen = match.sight.pieces(match.state.table, seat)
    return [piece for piece in seen if piece.component in timeless and piece.place not in stowed]


def use_card(match: Match, seat: int, piece: str) -> None:
    card = next((each for each in usable_cards(match, seat) if each.id == piece), None)
    if card is None:
        raise Refused("That is not a card that can be used now.")
    match.commit(Attempt(lambda play, _: [ShowCard(card.component or "", play.holder(card.place))]))
