"""The third Clue: Quirks pay off, the chart names an envelope, and its Phenomenon begins."""

from dreadtable.games.coma_ward import belongings, envelope, harm, hospital, players, review, secrets, turn
from dreadtable.games.coma_ward.pack.content import CLUES, FIRST_TERROR, Content, Phenomenon, content
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Step, Steps
from dreadtable.table.words import in_lines, literal

ANY, WAKING_HEALTH = "any", 3


def chart(pack: Content, clues: list[str]) -> int:
    """The envelope's index. With 13 Clues all are as likely, and swapping any two changes it."""
    numbers = [name for name, item in pack.gear.items() if item.type == "clue"]
    return sum(order * (numbers.index(clue) + 1) for order, clue in enumerate(clues[:CLUES], 1)) % len(pack.phenomena)


def _choose(play: Play) -> Phenomenon:
    """If too few are alive for it, or the group has seen it, the next that fits."""
    pack = content(play)
    if forced := pack.envelopes.get(play.setup.scenario):
        return forced
    first = chart(pack, [play.pieces[card].component for card in belongings.clues(play)])
    order = [*pack.phenomena[first:], *pack.phenomena[:first]]
    fitting = [each for each in order if each.fewest <= len(players.living(play))] or order
    return next(
        (each for each in fitting if each.id not in play.setup.seen or play.option("seen") == "allow"), fitting[0]
    )


def _wake(play: Play, wanted: int) -> None:
    for who in players.leftward(play, play.number("finder") or 1):
        if who not in players.living(play) and len(players.living(play)) < wanted:
            figure = players.figure(play, who)
            hospital.put(play, figure if figure in play.pieces else play.add(figure), hospital.start(play))
            harm.restore(play, who, WAKING_HEALTH, FIRST_TERROR)
            play.say(f"{play.name(who)} wakes again at the Nurses' Station.", "dread")


class Open(Step, frozen=True, tag="coma.open"):
    def run(self, play: Play) -> Steps:
        _wake(play, len(play.seats) * (play.option("dead") == "wake"))
        found, finder = _choose(play), play.number("finder") or 1
        _wake(play, found.fewest)
        for mark, value in (("phenomenon", found.id), ("phase", "phenomenon")):
            play.mark(mark, value)
        for mark, count in (("survivors", len(players.living(play))), ("round", 0), ("active", 0)):
            play.mark(mark, count)
        play.mark("first", (players.in_order(play, finder) or [finder])[-1])
        play.reached.add(found.id)
        play.say(f"{play.name(finder)} opens an envelope: *{literal(found.name)}*.", "death")
        introduction = belongings.Read(finder, literal(found.name), in_lines(literal(found.introduction)))
        roles = secrets.reading(players.in_order(play))
        return [introduction, Furnish(), turn.rules_page(play, finder), *roles, review.Review()]


class Furnish(Step, frozen=True, tag="coma.furnish"):
    def applies(self, play: Play) -> bool:
        return not play.number("furnished")

    def run(self, play: Play) -> Steps:
        play.mark("furnished", 1)
        return envelope.current(play).set_up(play)


def interlude(play: Play) -> list[Step]:
    if play.word("phase") == "prologue":
        play.mark("phase", "quirks")
        secrets.post_counters(play, 0)
        turn.clear_marks(play)
        play.mark("active", 0)
        play.say("The third Clue: *the Prologue is over.*", "dread")
        secrets.show_quirks(play)
    return [*(secrets.PayOff(who) for who in players.leftward(play, play.number("finder") or 1)), Open()]


def resume(play: Play) -> Steps:
    if review.is_third_clue(play) or play.word("phase") == "quirks":
        return interlude(play)
    return [*[Furnish()] * (play.word("phase") == "phenomenon"), *turn.whole_turn(play)]
