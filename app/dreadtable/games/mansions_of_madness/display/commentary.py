"""What the panels say of the table."""

from collections.abc import Iterator

from dreadtable.games.mansions_of_madness.pack import card_text, effect_text
from dreadtable.games.mansions_of_madness.pack.content import LETTERS, content
from dreadtable.games.mansions_of_madness.pack.vocabulary import ATTRIBUTES, Goal, every_goal
from dreadtable.games.mansions_of_madness.rules import marks
from dreadtable.games.mansions_of_madness.rules.attribute_rolls.attribute_tests import TRAY
from dreadtable.games.mansions_of_madness.rules.cards import autoplay_cards
from dreadtable.games.mansions_of_madness.rules.investigator_turn import turn_steps
from dreadtable.games.mansions_of_madness.rules.keeper_turn import events
from dreadtable.games.mansions_of_madness.rules.pieces import investigators, keeper, monsters, rooms
from dreadtable.games.mansions_of_madness.rules.pieces.stories import story
from dreadtable.games.mansions_of_madness.rules.story import objectives, reading_aloud
from dreadtable.protocol.view import Commentary
from dreadtable.referee.play import Play
from dreadtable.table.words import bold, counted, literal

PHASES = {"": 0, "investigators": 1, "event": 3, "end": 3}


def _status(play: Play, who: int) -> str:
    if investigators.is_out(play, who):
        return "{exit_run} Escaped" if who in marks.ESCAPED.get(play) else "{skull} Out"
    if who not in investigators.present(play):
        return "{skull} Killed" if marks.ROUND.get(play) and not investigators.printed(play, who) else ""
    if marks.ACTIVE.get(play) == who and who not in marks.HAVE_GONE.get(play):
        moves = f"*{counted(turn_steps.moves_left(play, who), 'Move')}*"
        return moves if marks.ACTION_USED.get(play) else f"{moves}, *Action*"
    has_gone = who in marks.HAVE_GONE.get(play) and marks.PHASE.get(play) == "investigators"
    states = [state.title() for state in ("hiding", "insane") if investigators.meets(play, who, [state])]
    return ", ".join(states) or ("Has gone" if has_gone else "")


def _investigator(play: Play, who: int, captions: dict[str, str], details: dict[str, str]) -> None:
    captions[f"status:{who}"] = _status(play, who)
    if (card := investigators.printed(play, who)) is None:
        return
    health, sanity = max(0, investigators.health(play, who)), investigators.sanity(play, who)
    captions[f"vitals:{who}"] = vitals = f"{{heart}} *{health}*/{card.health}  {{brain}} *{sanity}*/{card.sanity}"
    values = {n: investigators.attribute(play, who, n) for n in ATTRIBUTES if investigators.base(play, who, n)}
    captions[f"scores:{who}"] = "  ".join(f"{{{effect_text.ICONS[n]}}}*{value}*" for n, value in values.items())
    named = ", ".join(f"{{{effect_text.ICONS[n]}}} {n.title()} *{value}*" for n, value in values.items())
    changes = (
        f"{bold(source)}: you {effect_text.bonus_text(bonus)}." for source, bonus in investigators.bonuses(play, who)
    )
    for piece in (investigators.figure(play, who), *play.places[f"sheet:{who}"]):
        details[piece] = "\n".join(filter(None, (vitals, named, *changes)))


def _monster(play: Play, name: str) -> str:
    piece, damage = play.pieces[name], monsters.count(play, name, "damage")
    lines = []
    if piece.text:
        lines.append(f"{bold(piece.text)}, with *+{piece.value}* health" if piece.value else bold(piece.text))
    if damage:  # Its back, with its health, is shown while it is damaged.
        shown = any(back.up for back in play.of_kind(name, "monster-token"))
        health = monsters.health(play, name)
        lines.append(f"*{max(0, health - damage)} of {health}* health left." if shown else f"*{damage}* damage.")
    return "\n".join([*lines, play.component(name).face.text])


def _goal(play: Play, goal: Goal) -> str:
    players, wanted = len(investigators.players(play)), objectives.needed(play, goal)
    count = f" (*{objectives.progress(play, goal)}/{wanted}*)" if wanted > 1 else ""
    return effect_text.goal_text(content(play), goal, players) + count


def _goals(play: Play) -> str:
    if objective := objectives.known(play):
        sides = (
            ("{flag_checkered} *The investigators win* if", objective.investigators),
            ("{key_chain} *The keeper wins* if", objective.keeper),
        )
        return "\n".join(f"{label} {'; or '.join(_goal(play, each) for each in goals)}." for label, goals in sides)
    leads = [name for name in marks.READ_ALOUD.get(play) if name.startswith(("clue-", "prologue"))]
    aim = "{flag_checkered} *Follow the clues. They count down to clue 1.*"
    return f"{aim}\n{reading_aloud.page(play, leads[-1])[1]}" if leads else f"{bold(story(play).name)}\n{aim}"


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
    number, top = marks.ROUND.get(play), events.top(play)
    face, heading, sums = (*marks.LAST_ROLL.get(play), "", "", "")[:3]
    if face not in [str(die.value) for die in play.inside(TRAY)]:  # A hand has rolled it since.
        heading = sums = ""
    captions = {"log": f"Round {number}" if number else "Setting up", "goals": _goals(play), "sums": sums}
    captions["threat"] = "Threat"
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
    phase, sought = PHASES.get(marks.PHASE.get(play), 2), tuple(_sought(play))
    return Commentary(captions, phase, sought=sought, details=details, closeup=marks.PUZZLE.get(play), pins=pins)
