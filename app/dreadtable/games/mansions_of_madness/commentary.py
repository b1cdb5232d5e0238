"""What the panels say of the table, and what the referee cannot work with."""

from collections.abc import Iterator

from dreadtable.games.mansions_of_madness import (
    card_text,
    deeds,
    events,
    investigators,
    keeper,
    monsters,
    objectives,
    reading,
    rooms,
    windows,
    wording,
)
from dreadtable.games.mansions_of_madness.pack.content import LETTERS, content, story
from dreadtable.games.mansions_of_madness.trials import TRAY
from dreadtable.games.mansions_of_madness.vocabulary import ATTRIBUTES, Goal
from dreadtable.protocol.view import Commentary, Problem
from dreadtable.referee.play import Play
from dreadtable.table.maps.site import site
from dreadtable.table.words import bold, counted, literal

PHASES = {"": 0, "investigators": 1, "event": 3, "end": 3}


def problems(play: Play) -> list[Problem]:
    found = [Problem("Two tiles overlap.", (tile,)) for tile in site(play).overlapping]
    if not rooms.start(play):
        found.append(Problem("The story's start space is not on the table."))
    if play.number("seeded") and not objectives.card(play):
        found.append(Problem("The keeper has no Objective card."))
    figures = {who: investigators.figure(play, who) for who in investigators.players(play)}
    for who, figure in figures.items():
        shown, name = (figure,) * (figure in play.pieces), investigators.called(play, who)
        chosen = len(play.of_kind(f"traits:{who}", "trait")) >= 2  # Until then it has not come in.
        if figure and list(figures.values()).count(figure) > 1:
            found.append(Problem(f"Two players have {name}'s card.", shown))
        elif figure and chosen and not investigators.is_out(play, who) and not investigators.space(play, who):
            found.append(Problem(f"{name}'s figure is not in the house.", shown))
    return found


def _status(play: Play, who: int) -> str:
    if investigators.is_out(play, who):
        return "{exit_run} Escaped" if str(who) in play.words("escaped") else "{skull} Out"
    if who not in investigators.present(play):
        return "{skull} Killed" * bool(play.number("round") and not investigators.printed(play, who))
    if play.number("active") == who and str(who) not in play.words("gone"):
        return f"*{counted(deeds.moves_left(play, who), 'Move')}*" + ", *Action*" * (not play.number("acted"))
    states = [state.title() for state in ("hiding", "insane") if investigators.meets(play, who, [state])]
    return ", ".join(states) or "Has gone" * (str(who) in play.words("gone") and play.word("phase") == "investigators")


def _investigator(play: Play, who: int, captions: dict[str, str], details: dict[str, str]) -> None:
    captions[f"status:{who}"] = _status(play, who)
    if (card := investigators.printed(play, who)) is None:
        return
    health, sanity = max(0, investigators.health(play, who)), investigators.sanity(play, who)
    captions[f"vitals:{who}"] = vitals = f"{{heart}} *{health}*/{card.health}  {{brain}} *{sanity}*/{card.sanity}"
    values = {n: investigators.attribute(play, who, n) for n in ATTRIBUTES if investigators.base(play, who, n)}
    captions[f"scores:{who}"] = "  ".join(f"{{{wording.ICONS[n]}}}*{value}*" for n, value in values.items())
    named = ", ".join(f"{{{wording.ICONS[n]}}} {n.title()} *{value}*" for n, value in values.items())
    changes = (
        f"{bold(source)}: you {wording.bonus_text(bonus)}." for source, bonus in investigators.bonuses(play, who)
    )
    for piece in (investigators.figure(play, who), *play.places[f"sheet:{who}"]):
        details[piece] = "\n".join(filter(None, (vitals, named, *changes)))


def _monster(play: Play, name: str) -> str:
    piece, damage = play.pieces[name], monsters.count(play, name, "damage")
    lines = [f"{bold(piece.text)}" + f", with *+{piece.value}* health" * bool(piece.value)] * bool(piece.text)
    if damage:  # Its back, with its health, is shown while it is damaged.
        shown = any(back.up for back in play.of_kind(name, "monster-token"))
        health = monsters.health(play, name)
        lines.append(f"*{max(0, health - damage)} of {health}* health left." if shown else f"*{damage}* damage.")
    return "\n".join([*lines, play.component(name).face.text])


def _goal(play: Play, goal: Goal) -> str:
    players, wanted = len(investigators.players(play)), objectives.needed(play, goal)
    count = f" (*{objectives.progress(play, goal)}/{wanted}*)" * (wanted > 1)
    return wording.goal_text(content(play), goal, players) + count


def _goals(play: Play) -> str:
    if objective := objectives.known(play):
        sides = (
            ("{flag_checkered} *The investigators win* if", objective.investigators),
            ("{key_chain} *The keeper wins* if", objective.keeper),
        )
        return "\n".join(f"{label} {'; or '.join(_goal(play, each) for each in goals)}." for label, goals in sides)
    leads = [name for name in play.words("read") if name.startswith(("clue-", "prologue"))]
    aim = "{flag_checkered} *Each clue hints where the next lies. Find clue 1.*"
    return f"{aim}\n{reading.page(play, leads[-1])[1]}" if leads else f"{bold(story(play).name)}\n{aim}"


def _sought(play: Play) -> Iterator[str]:
    objective = objectives.known(play)
    if objective:
        goals = objectives.every_goal(objective.investigators)
        places = (*(each.at for each in goals if each.kind in ("escape", "bring")), *(r.at for r in objective.rites))
        yield from (space for at in dict.fromkeys(places) for space in rooms.spaces_named(play, at)[-1:])


def _cards(play: Play) -> Iterator[tuple[str, str]]:
    """Only a seat that can see one of these gets its words."""
    pack = content(play)
    for card in (card for kind in keeper.HANDS for card in keeper.hand(play, kind)):
        if orders := windows.orders(play, card):
            yield card, f"{play.component(card).face.text}\n{orders}"
    for n, question in enumerate(story(play).questions, 1):
        for letter, answer in zip(LETTERS, question.answers, strict=False):
            for marker in play.copies("answers", f"choice-{n}{letter}"):
                yield marker, f"{bold(question.text)}\n{literal(answer.text)}"
    for event in play.of_kind("past-events", "event"):
        if event.component in play.words("read"):
            yield event.id, reading.page(play, event.component)[1]
    if len(fought := play.words("fought")) == 2 and fought[0] in play.pieces:
        yield fought[0], card_text.half(pack, pack.fights[play.pieces[fought[0]].component], fought[1])


def comment(play: Play) -> Commentary:
    number, top = play.number("round"), events.top(play)
    face, heading, sums = (*play.words("rolled"), "", "", "")[:3]
    if face not in [str(die.value) for die in play.inside(TRAY)]:  # A hand has rolled it since.
        heading = sums = ""
    captions = {"log": f"Round {number}" if number else "Setting up", "goals": _goals(play), "sums": sums}
    captions["dice:test"] = heading or "Tests roll low on a d10"
    captions["clock"] = (
        f"*Event {events.stage(play, top)}*: {events.time(play)} of {events.timer(play, top)}" if top else ""
    )
    details = {name: _monster(play, name) for name in monsters.on_map(play)} | dict(_cards(play))
    for who in investigators.players(play):
        _investigator(play, who, captions, details)
    pins = {
        name: ("ember", literal(play.pieces[name].text)) for name in monsters.on_map(play) if play.pieces[name].text
    }
    phase, sought = PHASES.get(play.word("phase"), 2), tuple(_sought(play))
    return Commentary(captions, phase, sought=sought, details=details, closeup=play.word("puzzle"), pins=pins)
