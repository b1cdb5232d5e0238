"""What the panels say of the table."""

import re
from collections.abc import Iterator

from dreadtable.games.alone.display.layout import ROUNDS
from dreadtable.games.alone.pack import rules_text
from dreadtable.games.alone.pack.components import CYAN, HIDDEN
from dreadtable.games.alone.pack.content import ABILITIES, HERO, TURNS, Task, content
from dreadtable.games.alone.rules import evil, hero, marks, missions, staging
from dreadtable.games.alone.rules.board import labyrinth
from dreadtable.games.alone.rules.board.hidden_map import creature, design_of, map_of, role_of
from dreadtable.games.alone.rules.combat import dice
from dreadtable.games.alone.rules.reactions import reaction_track, reaction_windows
from dreadtable.protocol.commentary import Commentary, Health, Light, Meter, Sheet
from dreadtable.referee.play import Play
from dreadtable.table.layout import BOX, GOAL, ROUND
from dreadtable.table.words import bold, counted, in_lines, literal

Pins = dict[str, tuple[str, str]]
LATEST_RECORDS = 5


def _task(task: Task, room: str, done: int) -> str:
    progress = "{check_bold}" if done >= task.interacts else f"({done} of {task.interacts} done)"
    words = f"Interact in the {literal(room)}{rules_text.needs(task)}"
    return f"{words} {progress}" if done or task.interacts > 1 else words


def _tasks(play: Play, card: str) -> str:
    mission, done, rooms = missions.dealt(play)[card], missions.progress(play, card), content(play).rooms
    parts = [_task(task, rooms[task.room], done[task.room]) for task in mission.tasks]
    if mission.boss:
        parts.append(f"Kill the {literal(content(play).creature_cards[f'creature-{mission.boss}'].name)}")
    return (", then " if mission.ordered else " and ").join(parts)


def _mission(play: Play, card: str) -> str:
    mission = missions.dealt(play)[card]
    if not play.pieces[card].up:
        return f"{bold(mission.name)}\n{{check_bold}} Accomplished"
    label = f"Mission {play.pieces[card].place[-1]}"
    if missions.is_final(play, card):
        label = "Final" if card in missions.open_ones(play) else "Final, locked"
    return f"{bold(mission.name)} ({label})\n{_tasks(play, card)}"


def _goal(play: Play) -> str:
    """The Final Mission, once it is unlocked."""
    still_open = [card for card in missions.open_ones(play) if card in missions.dealt(play)]
    cards = [card for card in still_open if missions.is_final(play, card)] or still_open
    aims = (f"{bold(missions.dealt(play)[card].name + ':')} {_tasks(play, card)}" for card in cards)
    return "\n".join(f"{{flag_checkered}} {aim}" for aim in aims)


def _sheets(play: Play) -> dict[str, Sheet]:
    numbers = content(play).numbers
    sheets = {
        f"evil:{n}": Sheet("Evil", counted(len(play.inside(f"hand:{n}")), "card")) for n in play.seats if n != HERO
    }
    if not (hero.card(play) and hero.has_markers(play)):
        return sheets

    status = "*Bullet Time*" if marks.BULLET_TIME.get(play) else "Power used" if marks.POWER_USED.get(play) else ""
    sheets["hero"] = Sheet(staging.surname(play), status, staging.meters(play))
    if hero.is_nightmare(play):
        return sheets | {"track": Sheet(status="{skull} *Nightmare Mode*")}
    left, rounds = hero.marker(play, "round").value, len(numbers.caps) - 1
    return sheets | {"track": Sheet(meters=(Meter("nightmare", "Rounds to Nightmare", "skull", left, rounds, ROUNDS),))}


def _spelled_out(record: str, this_round: int) -> str:
    """The Radar keeps its lines short: "R2 T1, Noise: south"."""
    stamp, _, words = record.partition(", ")
    when = "set-up"
    if found := re.fullmatch(r"R(\d+) T(\d+)", stamp):
        when = f"Turn\u00a0{found[2]}" if int(found[1]) == this_round else f"Round\u00a0{found[1]}"
    return f"{words.replace(hero.NOISE, 'Noise from the')} ({when})"


def _hero(play: Play) -> Iterator[tuple[str, str]]:
    number = marks.ROUND.get(play)
    records = [_spelled_out(line, number) for line in marks.RADAR.get(play)]
    yield ROUND, f"Round {number}" if number else "Set-up"
    yield GOAL, _goal(play)
    turns = f"{{timer_sand}} *{len(hero.turn_tokens(play, True))}* of {TURNS} Turns left"
    yield "turns", f"{turns}   {{lightning_bolt}} *{hero.adrenaline(play)}*\u00a0Adrenaline"
    yield "abilities", ", ".join(rules_text.ABILITY_NAMES[each] for each in ABILITIES if hero.has_ability(play, each))
    yield "latest-records", in_lines(*records[:LATEST_RECORDS])
    yield "records", in_lines(*records[LATEST_RECORDS:])
    yield "notes", literal(marks.NOTES.get(play))
    if hero.has_markers(play):
        yield "cap", f"Healing stops at *{hero.cap(play)}*"
    if hero.card(play):
        yield "power", play.component(hero.card(play)).face.text


def _health(play: Play) -> dict[str, Health]:
    creatures = (piece for piece in play.pieces.values() if role_of(piece) == "creature" and piece.place != BOX)
    lives = {piece.id: creature(play, piece.id).life for piece in creatures}
    return {name: Health(0 if play.pieces[name].up else wound, wound + kill) for name, (wound, kill) in lives.items()}


def _table(play: Play) -> Iterator[tuple[str, str]]:
    for card in missions.dealt(play):
        yield play.pieces[card].place, _mission(play, card)
    played = "Evil may still react this Turn" if reaction_track.has_room(play) else "Evil has no room to react"
    earned = reaction_track.danger_showing(play)
    yield "reactions", f"{played}\n{{alert}} Evil would earn *{earned} Danger* this Round"
    if roller := marks.ROLLER.get(play):
        hits = counted(len(dice.hits(play, marks.SPECIALS_HIT.get(play))), "Hit")
        yield (
            dice.TRAY,
            f"{roller.title()}: *{hits}*" + (", with {flash_outline}" if marks.SPECIALS_HIT.get(play) else ""),
        )


def _pins(play: Play) -> Pins:
    """Those on the Map reach only Evil."""
    the_map, pins = map_of(play), Pins()
    known, seen = labyrinth.revealed(play), labyrinth.line_of_sight(play) if the_map.hero else []
    for sector, away in the_map.steps().items() if the_map.hero else ():
        icon = "{eye} " if sector in seen else "{map} " if sector in known else ""
        pins[the_map.tiles[sector].id] = CYAN if icon else "ash", f"{icon}{away}"
    pins |= dict.fromkeys(
        the_map.things["hero"] if the_map.hero and not the_map.here("creature") else (), (CYAN, "Hero")
    )
    pins |= {card: ("ember", "{crosshairs}") for card in evil.hands(play) if play.pieces[card].text}
    for tile in labyrinth.tiles(play):
        if tile.text:
            pins[tile.id] = CYAN, "Other Level"
    for piece in play.pieces.values():
        if not piece.up and role_of(piece) == "creature":
            pins[piece.id] = "ember", "Wounded"
    return pins


def _details(play: Play) -> dict[str, str]:
    pack, found = content(play), {}
    for piece in play.pieces.values() if hero.is_nightmare(play) else ():
        if piece.place != BOX and (printed := pack.creature_cards.get(piece.component.removeprefix(HIDDEN))):
            found[piece.id] = rules_text.creature(printed, printed.nightmare)
    for token in play.pieces.values():
        if token.component == "upgrade" and token.place in play.pieces:
            found[token.place] = rules_text.upgraded(play.component(token.place).face.text)
    for card in evil.hands(play):
        if orders := reaction_windows.ORDERS.get(play.pieces[card].text):
            found[card] = f"*{orders}.*\n{play.component(card).face.text}"
    for ability in ABILITIES:
        about = f"*{rules_text.ABILITY_NAMES[ability]},* with 2 XP: {rules_text.ABILITY_TEXTS[ability]}"
        found |= dict.fromkeys(play.copies(f"xp:{ability}", "charge"), about)
    return found


def _tension(play: Play) -> int:
    if not hero.has_markers(play):
        return 0
    rounds = len(content(play).numbers.caps) - 1
    return 100 if hero.is_nightmare(play) else 100 - 100 * hero.marker(play, "round").value // max(1, rounds)


def comment(play: Play) -> Commentary:
    hits = dice.hits(play, marks.SPECIALS_HIT.get(play))
    idle = [die for die in play.copies(dice.TRAY, "die") if marks.ROLLER.get(play) and die not in hits]
    idle += (t.id for t in labyrinth.tiles(play) if labyrinth.UNREVEALED in t.tags and design_of(t) != labyrinth.BEYOND)
    lit: dict[str, Light] = {tile.id: "lit" for tile in labyrinth.tiles(play) if not tile.up}
    return Commentary(
        dict((*_hero(play), *_table(play))),
        idle=tuple(idle),
        details=_details(play),
        pins=_pins(play),
        acting=HERO if marks.ROUND.get(play) else 0,
        sheets=_sheets(play),
        health=_health(play),
        tension=_tension(play),
        light=lit,
    )
