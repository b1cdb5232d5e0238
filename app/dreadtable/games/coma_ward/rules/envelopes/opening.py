"""The third Clue: Quirks pay off, the chart names an envelope, and its Phenomenon begins."""

from dreadtable.gamekit.staging import major
from dreadtable.games.coma_ward.pack.content import CLUES, FIRST_TERROR, Content, Phenomenon, content
from dreadtable.games.coma_ward.rules import health_and_terror, hospital, marks, players, quirks, reading_aloud, secrets
from dreadtable.games.coma_ward.rules.envelopes import mechanism
from dreadtable.games.coma_ward.rules.items import clues
from dreadtable.games.coma_ward.rules.quirks import LastCount, ResolveQuirk
from dreadtable.games.coma_ward.rules.reading_aloud import ReadAloud
from dreadtable.games.coma_ward.rules.turn import end_of_turn, taking_a_turn
from dreadtable.games.coma_ward.rules.turn.after_actions import Review
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Step, Steps
from dreadtable.table.words import in_lines, literal

ANY = "any"  # the scenario in which the Clues pick the envelope
WAKING_HEALTH = 3


def chart(pack: Content, clues: list[str]) -> int:
    """The Phenomenon Chart: the three Clues, in the order found, determine the envelope (Revealing the Phenomenon).

    It returns an index. With 13 Clues all are as likely, and swapping any two changes it.
    """
    numbers = [name for name, item in pack.item_cards.items() if item.type == "clue"]
    return sum(order * (numbers.index(clue) + 1) for order, clue in enumerate(clues[:CLUES], 1)) % len(pack.phenomena)


def _choose(play: Play) -> Phenomenon:
    """If too few are alive for the chart's envelope, or the group has seen it, we take the next that fits."""
    pack = content(play)
    if forced := pack.envelopes.get(play.setup.scenario):
        return forced
    first = chart(pack, [play.pieces[card].component for card in clues.found(play)])
    order = [*pack.phenomena[first:], *pack.phenomena[:first]]
    fitting = [each for each in order if each.fewest <= len(players.living(play))] or order
    return next(
        (each for each in fitting if each.id not in play.setup.seen or play.option("seen") == "allow"), fitting[0]
    )


def _wake(play: Play, wanted: int) -> None:
    """Brings back the Prologue's dead, until so many are alive."""
    for who in players.leftward(play, marks.CLUE_FINDER.get(play) or 1):
        if who not in players.living(play) and len(players.living(play)) < wanted:
            figure = players.figure(play, who)
            hospital.put(play, figure if figure in play.pieces else play.add(figure), hospital.start(play))
            health_and_terror.restore(play, who, WAKING_HEALTH, FIRST_TERROR)
            play.say(f"{play.name(who)} wakes again at the Nurses' Station.", "dread")


class OpenEnvelope(Step, frozen=True, tag="coma.open"):
    """The finder of the third Clue is the Phenomenon Narrator, who opens the Phenomenon Envelope and reads its
    Introduction aloud. The player to their right takes the first turn (Revealing the Phenomenon).
    """

    def run(self, play: Play) -> Steps:
        if play.option("dead") == "wake":
            _wake(play, len(play.seats))
        found, finder = _choose(play), marks.CLUE_FINDER.get(play) or 1
        _wake(play, found.fewest)
        marks.PHENOMENON.set(play, found.id)
        marks.PHASE.set(play, "phenomenon")
        marks.SURVIVORS.set(play, len(players.living(play)))
        marks.ROUND.clear(play)
        marks.ACTIVE_PLAYER.clear(play)
        marks.FIRST_PLAYER.set(play, (players.in_order(play, finder) or [finder])[-1])
        play.reached.add(found.id)
        moment = major(play, "envelope", literal(found.name), picture="Envelope")
        play.say(f"{play.name(finder)} opens an envelope: *{literal(found.name)}*.", "death", moment=moment)
        introduction = ReadAloud(finder, literal(found.name), in_lines(literal(found.introduction)))
        reading = secrets.reading(players.in_order(play))
        return [introduction, SetUpPhenomenon(), reading_aloud.rules_page(play, finder), *reading, Review()]


class SetUpPhenomenon(Step, frozen=True, tag="coma.furnish"):
    """After the Introduction, the envelope's components are set up (Revealing the Phenomenon)."""

    def applies(self, play: Play) -> bool:
        return not marks.PHENOMENON_SET_UP.get(play)

    def run(self, play: Play) -> Steps:
        marks.PHENOMENON_SET_UP.set(play)
        return mechanism.current(play).set_up(play)


def end_prologue(play: Play) -> list[Step]:
    """The third Clue ends the Prologue and the active player's turn. Quirks are revealed and resolved, and then the
    envelope is opened (Revealing the Phenomenon).
    """
    if marks.PHASE.get(play) == "prologue":
        marks.PHASE.set(play, "quirks")
        quirks.place_counters(play, 0)
        end_of_turn.clear_marks(play)
        marks.ACTIVE_PLAYER.clear(play)
        play.say("The third Clue: *the Prologue is over.*", "dread")
        quirks.reveal_all(play)
    seats = players.leftward(play, marks.CLUE_FINDER.get(play) or 1)
    return [*map(LastCount, seats), *map(ResolveQuirk, seats), OpenEnvelope()]


def resume(play: Play) -> Steps:
    if clues.is_third_found(play) or marks.PHASE.get(play) == "quirks":
        return end_prologue(play)
    if marks.PHASE.get(play) == "phenomenon":
        return [SetUpPhenomenon(), *taking_a_turn.whole_turn(play)]
    return taking_a_turn.whole_turn(play)
