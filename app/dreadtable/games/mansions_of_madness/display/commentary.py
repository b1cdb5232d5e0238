"""What the panels say of the table."""

import re
from collections.abc import Iterator

from dreadtable.games.mansions_of_madness.pack import card_text, effect_text
from dreadtable.games.mansions_of_madness.pack.content import KEEPER, LETTERS, content
from dreadtable.games.mansions_of_madness.pack.vocabulary import ATTRIBUTES, Goal, every_goal
from dreadtable.games.mansions_of_madness.rules import marks, staging
from dreadtable.games.mansions_of_madness.rules.attribute_rolls.attribute_tests import TRAY
from dreadtable.games.mansions_of_madness.rules.cards import autoplay_cards
from dreadtable.games.mansions_of_madness.rules.keeper_turn import events
from dreadtable.games.mansions_of_madness.rules.pieces import investigators, keeper, monsters, rooms
from dreadtable.games.mansions_of_madness.rules.pieces.stories import story
from dreadtable.games.mansions_of_madness.rules.story import objectives, reading_aloud
from dreadtable.protocol.commentary import Commentary, Health, Light, Meter, Sheet
from dreadtable.referee.play import Play
from dreadtable.table.layout import GOAL, ROUND
from dreadtable.table.words import bold, counted, literal

PHASES = {"": 0, "investigators": 1, "event": 3, "end": 3}
LONGEST_LEAD = 160  # letters
SHORT = {"marksmanship": "Marks.", "willpower": "Will"}


def _status(play: Play, who: int) -> str:
    if investigators.is_out(play, who):
        return "{exit_run} Escaped" if who in marks.ESCAPED.get(play) else "{skull} Out"
    if who not in investigators.present(play):
        return "{skull} Killed" if marks.ROUND.get(play) and not investigators.printed(play, who) else ""
    states = [state.title() for state in ("hiding", "insane") if investigators.meets(play, who, [state])]
    if investigators.count(play, who, "stun"):
        states.append("Stunned")
    return ", ".join(states)


def _investigator(play: Play, who: int, captions: dict[str, str], details: dict[str, str]) -> Sheet:
    if (card := investigators.printed(play, who)) is None:
        return Sheet(status=_status(play, who))
    health, sanity = max(0, investigators.health(play, who)), investigators.sanity(play, who)
    vitals = f"{{heart}} *{health}*/{card.health}  {{brain}} *{sanity}*/{card.sanity}"
    values = {n: investigators.attribute(play, who, n) for n in ATTRIBUTES if investigators.base(play, who, n)}
    named = ", ".join(f"{{{effect_text.ICONS[n]}}} {n.title()} *{value}*" for n, value in values.items())
    changes = (
        f"{bold(source)}: you {effect_text.bonus_text(bonus)}." for source, bonus in investigators.bonuses(play, who)
    )
    figure, sheets = investigators.figure(play, who), play.places[f"sheet:{who}"]
    details |= dict.fromkeys((figure, *sheets), "\n".join(filter(None, (vitals, named, *changes))))
    captions[f"skill:{who}"] = f"{{lightbulb_on}} {counted(investigators.count(play, who, 'skill'), 'skill point')}"

    attributes = tuple((SHORT.get(name, name.title()), value) for name, value in values.items())
    has_had_turn = who in marks.HAVE_GONE.get(play) and marks.PHASE.get(play) == "investigators"
    return Sheet(
        investigators.title(play, who), _status(play, who), staging.meters(play, who), attributes, has_had_turn
    )


def _health(play: Play, name: str) -> Health:
    """A monster's health is on its back, which is shown only while it is damaged."""
    is_shown = any(back.up for back in play.of_kind(name, "monster-token"))
    return Health(monsters.count(play, name, "damage"), monsters.health(play, name) if is_shown else 0)


def _monster(play: Play, name: str) -> str:
    piece, health = play.pieces[name], _health(play, name)
    lines = []
    if piece.text:
        lines.append(f"{bold(piece.text)}, with *+{piece.value}* health" if piece.value else bold(piece.text))
    if health.damage and health.most:
        lines.append(f"*{max(0, health.most - health.damage)} of {health.most}* health left.")
    elif health.damage:
        lines.append(f"*{health.damage}* damage.")
    return "\n".join([*lines, play.component(name).face.text])


def _goal(play: Play, goal: Goal) -> str:
    players, wanted = len(investigators.players(play)), objectives.needed(play, goal)
    count = f" (*{objectives.progress(play, goal)}* so far)" if wanted > 1 else ""
    return effect_text.goal_text(content(play), goal, players) + count


def _goals(play: Play) -> tuple[str, str]:
    """In a line or two, and in full."""
    if objective := objectives.known(play):
        sides = (
            ("{flag_checkered} *The investigators win* if", objective.investigators),
            ("{key_chain} *The keeper wins* if", objective.keeper),
        )
        both = [f"{label} {'; or '.join(_goal(play, each) for each in goals)}." for label, goals in sides]
        return both[0], "\n".join(both)
    leads = [name for name in marks.READ_ALOUD.get(play) if name.startswith(("clue-", "prologue"))]
    aim, rule = "{flag_checkered} *Follow the clues.*", "Each leads to the next. The last shows how to win."
    if not leads:
        return f"{aim} {rule}", f"{bold(story(play).name)}\n{aim} {rule}"
    page = reading_aloud.page(play, leads[-1])[1]
    return f"{aim} {_ending(page)}", f"{aim} {rule}\n{page}"


def _ending(page: str) -> str:
    """As many of its last sentences as fit, and at least two, which is where a clue says which way to go."""
    sentences = re.split(r"(?<=[.!?]) +", page.strip().splitlines()[-1])
    endings = (" ".join(sentences[start:]) for start in range(len(sentences)))
    fitting = next((each for each in endings if len(each) <= LONGEST_LEAD), "")
    fitting = max(fitting, " ".join(sentences[-2:]), key=len)
    return "“" + fitting.replace('"', "") + "”"


def _light(play: Play) -> dict[str, Light]:
    """Rooms that still have cards face down are dim."""
    cards = rooms.everything(play).get("card", {})
    unexplored = (space for card, space in cards.items() if not play.pieces[card].up)
    found: dict[str, Light] = dict.fromkeys(unexplored, "dim")
    found |= dict.fromkeys(rooms.markers(play, "darkness").values(), "dark")
    found |= dict.fromkeys(rooms.markers(play, "fire").values(), "lit")
    return found


def _keeper(play: Play) -> str:
    counts = {"threat": keeper.threat(play)} | {kind.title(): len(keeper.hand(play, kind)) for kind in keeper.HANDS}
    return ",  ".join(f"*{count}*\u00a0{name}" for name, count in counts.items())


def _clock(play: Play) -> Sheet:
    if not (top := events.top(play)):
        return Sheet()
    label = f"Event {events.stage(play, top)}: time"
    return Sheet(meters=(Meter("clock", label, "timer_sand", events.time(play), events.timer(play, top), "time"),))


def _sought(play: Play) -> Iterator[str]:
    objective = objectives.known(play)
    if objective:
        goals = every_goal(objective.investigators)
        places = (*(each.at for each in goals if each.kind in ("escape", "bring")), *(r.at for r in objective.rites))
        yield from (space for at in dict.fromkeys(places) for space in rooms.spaces_named(play, at)[-1:])


def _cards(play: Play) -> Iterator[tuple[str, str]]:
    """Only a seat that can see one of these gets its words."""
    pack = content(play)
    for card in (card for kind in keeper.HANDS for card in keeper.hand(play, kind)):
        if orders := autoplay_cards.orders(play, card):
            yield card, f"{play.component(card).face.text}\n{orders}"
    for n, question in enumerate(story(play).questions, 1):
        for letter, answer in zip(LETTERS, question.answers, strict=False):
            for marker in play.copies("answers", f"choice-{n}{letter}"):
                yield marker, f"{bold(question.text)}\n{literal(answer.text)}"
    for event in play.of_kind("past-events", "event"):
        if event.component in marks.READ_ALOUD.get(play):
            yield event.id, reading_aloud.page(play, event.component)[1]
    if len(fought := marks.COMBAT_CARD.get(play)) == 2 and fought[0] in play.pieces:
        yield fought[0], card_text.half(pack, pack.combat_cards[play.pieces[fought[0]].component], fought[1])


def comment(play: Play) -> Commentary:
    number, (goal, goals) = marks.ROUND.get(play), _goals(play)
    face, heading, sums = (*marks.LAST_ROLL.get(play), "", "", "")[:3]
    if face not in [str(die.value) for die in play.inside(TRAY)]:  # A hand has rolled it since.
        heading = sums = ""
    captions = {ROUND: f"Round {number}" if number else "Setting up", GOAL: goal, "goals": goals, "sums": sums}
    captions |= {"threat": _keeper(play), TRAY: heading or "Tests roll low on a d10"}
    on_map = monsters.on_map(play)
    details = {name: _monster(play, name) for name in on_map} | dict(_cards(play))
    sheets = {f"board:{who}": _investigator(play, who, captions, details) for who in investigators.players(play)}
    phase = PHASES.get(marks.PHASE.get(play), 2)
    return Commentary(
        captions,
        phase,
        sought=tuple(_sought(play)),
        details=details,
        closeup=marks.PUZZLE.get(play),
        pins={name: ("ember", literal(play.pieces[name].text)) for name in on_map if play.pieces[name].text},
        acting=KEEPER if phase > 1 else marks.ACTIVE.get(play),
        sheets=sheets | {"keeper": Sheet("Keeper"), "clock": _clock(play)},
        health={name: _health(play, name) for name in on_map if monsters.count(play, name, "damage")},
        tension=100 - 20 * len(play.inside("events")) if number else 0,
        light=_light(play),
    )
