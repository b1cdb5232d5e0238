"""What the panels say of the table."""

from collections.abc import Iterator

from dreadtable.games.alone.pack import rules_text
from dreadtable.games.alone.pack.components import CYAN, HIDDEN
from dreadtable.games.alone.pack.content import ABILITIES, MOST_ITEMS, MOST_REACTIONS, content
from dreadtable.games.alone.rules import evil, hero, marks, missions
from dreadtable.games.alone.rules.board import labyrinth
from dreadtable.games.alone.rules.board.hidden_map import design_of, map_of, role_of
from dreadtable.games.alone.rules.combat import dice
from dreadtable.games.alone.rules.items import inventory
from dreadtable.games.alone.rules.reactions import reaction_track, reaction_windows
from dreadtable.protocol.view import Commentary
from dreadtable.referee.play import Play
from dreadtable.table.words import bold, counted, literal

Pins = dict[str, tuple[str, str]]


def _mission(play: Play, card: str) -> str:
    mission, done, rooms = missions.dealt(play)[card], missions.progress(play, card), content(play).rooms
    if not play.pieces[card].up:
        return f"{bold(mission.name)}\n{{check_bold}} Accomplished"
    parts = [f"{literal(rooms[t.room])} *{done[t.room]}/{t.interacts}*{rules_text.needs(t)}" for t in mission.tasks]
    if mission.boss:
        parts.append(f"Kill the {literal(content(play).creature_cards[f'creature-{mission.boss}'].name)}")
    label = f"Mission {play.pieces[card].place[-1]}"
    if missions.is_final(play, card):
        label = "Final" if card in missions.open_ones(play) else "Final, locked"
    return f"{bold(mission.name)} ({label})\n{(', then ' if mission.ordered else ' and ').join(parts)}"


def _sheet(play: Play) -> Iterator[tuple[str, str]]:
    yield "log", f"Round {marks.ROUND.get(play)}" if marks.ROUND.get(play) else "Set-up"
    yield "life", "{heart} Life"
    yield "control", "{brain} Self Control"
    yield "round", "{skull} *Nightmare Mode*" if hero.is_nightmare(play) else "Rounds to Nightmare"
    yield "adrenaline", "Adrenaline"
    yield "turns", "Turns"
    yield "items", f"Items, {len(inventory.items(play))} of {MOST_ITEMS}"
    yield "companion", "Companion"
    yield "by-stairs", "Noise by Stairs"
    yield "other-level", "Noise, other Level"
    yield "records", "\n".join(marks.RADAR.get(play)) or "Noises and Locate answers are listed here, by Round and Turn."
    yield "notes", literal(marks.NOTES.get(play)) or "The Hero writes notes here, with {pencil} in the top bar."
    yield (
        "status",
        "*Bullet Time*" if marks.BULLET_TIME.get(play) else "Power used" if marks.POWER_USED.get(play) else "",
    )
    if hero.has_markers(play):
        yield "cap", f"Healing stops at *{hero.cap(play)}*"
    if hero.card(play):
        yield "power", play.component(hero.card(play)).face.text
    for ability in ABILITIES:
        yield (
            ability,
            bold(rules_text.ABILITY_NAMES[ability])
            if hero.has_ability(play, ability)
            else rules_text.ABILITY_NAMES[ability],
        )


def _table(play: Play) -> Iterator[tuple[str, str]]:
    for card in missions.dealt(play):
        yield play.pieces[card].place, _mission(play, card)
    played = f"{marks.REACTIONS_PLAYED.get(play)} of {MOST_REACTIONS} played"
    yield "reactions", f"*Reaction track*\n{played}"
    yield "earning", f"{{alert}} *{reaction_track.danger_showing(play)} Danger* for Evil\nas the Round ends"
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
        if printed := pack.creature_cards.get(piece.component.removeprefix(HIDDEN)):
            found[piece.id] = rules_text.creature(printed, printed.nightmare)
    for card in evil.hands(play):
        if orders := reaction_windows.ORDERS.get(play.pieces[card].text):
            found[card] = f"*{orders}.*\n{play.component(card).face.text}"
    for ability in ABILITIES:
        about = f"*{rules_text.ABILITY_NAMES[ability]},* with 2 XP: {rules_text.ABILITY_TEXTS[ability]}"
        found |= dict.fromkeys(play.copies(f"xp:{ability}", "charge"), about)
    return found


def comment(play: Play) -> Commentary:
    hits = dice.hits(play, marks.SPECIALS_HIT.get(play))
    idle = [die for die in play.copies(dice.TRAY, "die") if marks.ROLLER.get(play) and die not in hits]
    idle += (t.id for t in labyrinth.tiles(play) if labyrinth.UNREVEALED in t.tags and design_of(t) != labyrinth.BEYOND)
    captions = dict((*_sheet(play), *_table(play)))
    return Commentary(captions, idle=tuple(idle), details=_details(play), pins=_pins(play))
