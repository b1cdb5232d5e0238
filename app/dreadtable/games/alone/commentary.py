"""What the panels say of the table, and what the referee cannot work with."""

from collections.abc import Iterator

from dreadtable.games.alone import dice, evil, hero, inventory, labyrinth, missions, windows, wording
from dreadtable.games.alone.chart import HIDDEN, MAP, chart, design_of, role_of
from dreadtable.games.alone.components import CYAN
from dreadtable.games.alone.pack.content import MOST_ITEMS, MOST_REACTIONS, SKILLS, content
from dreadtable.protocol.view import Commentary, Problem
from dreadtable.referee.play import Play
from dreadtable.table.words import bold, counted, literal

Pins = dict[str, tuple[str, str]]


def problems(play: Play) -> list[Problem]:
    plan, found = chart(play), []
    if not hero.card(play):
        found.append("The Hero's sheet has no character card.")
    if not hero.has_markers(play):
        found.append("The Hero's sheet needs its Life, Self Control and Round markers.")
    if not play.of_kind(missions.FINAL, "mission"):
        found.append("There is no Final Mission.")
    if len(plan.things["hero"]) > 1 or (play.number("round") and not plan.hero):
        found.append("The Map behind the screen needs one Hero's figure.")
    if sum(role_of(piece) == "tile" for piece in play.inside(MAP)) != len(plan.tiles):
        found.append("A tile of the Map behind the screen lies on another, or off its sheet.")
    return [Problem(text) for text in found]


def _mission(play: Play, card: str) -> str:
    mission, done, rooms = missions.dealt(play)[card], missions.progress(play, card), content(play).rooms
    if not play.pieces[card].up:
        return f"{bold(mission.name)}\n{{check_bold}} Accomplished"
    parts = [f"{literal(rooms[t.room])} *{done[t.room]}/{t.interacts}*{wording.needs(t)}" for t in mission.tasks]
    if mission.boss:
        parts.append(f"Kill the {literal(content(play).bestiary[f'creature-{mission.boss}'].name)}")
    label = "Final" + ", locked" * (card not in missions.open_ones(play)) if missions.is_final(play, card) else ""
    label = label or f"Mission {play.pieces[card].place[-1]}"
    return f"{bold(mission.name)} ({label})\n{(', then ' if mission.ordered else ' and ').join(parts)}"


def _sheet(play: Play) -> Iterator[tuple[str, str]]:
    yield "log", f"Round {play.number('round')}" if play.number("round") else "Set-up"
    yield "life", "{heart} Life"
    yield "control", "{brain} Self Control"
    yield "round", "{skull} *Nightmare Mode*" if hero.is_nightmare(play) else "Rounds to Nightmare"
    yield "adrenaline", "Adrenaline"
    yield "turns", "Turns"
    yield "items", f"Items, {len(inventory.items(play))} of {MOST_ITEMS}"
    yield "companion", "Companion"
    yield "by-stairs", "Noise by Stairs"
    yield "other-level", "Noise, other Level"
    yield "records", "\n".join(play.words("radar")) or "Noises and Locate answers are listed here, by Round and Turn."
    yield "notes", literal(play.word("notes")) or "Your notes. Press {pencil} in the top bar to write."
    yield "status", "*Bullet Time*" if play.number("bullet-time") else "Power used" * play.number("power")
    if hero.has_markers(play):
        yield "cap", f"Healing stops at *{hero.cap(play)}*"
    if hero.card(play):
        yield "power", play.component(hero.card(play)).face.text
    for skill in SKILLS:
        yield skill, bold(wording.SKILL_NAMES[skill]) if hero.knows(play, skill) else wording.SKILL_NAMES[skill]


def _table(play: Play) -> Iterator[tuple[str, str]]:
    for card in missions.dealt(play):
        yield play.pieces[card].place, _mission(play, card)
    played = f"{play.number('reactions')} of {MOST_REACTIONS} played"
    yield "reactions", f"*Reaction track*\n{played}"
    yield "earning", f"{{alert}} *{evil.danger_showing(play)} Danger* for Evil\nas the Round ends"
    if roller := play.word("roller"):
        hits = counted(len(dice.hits(play, bool(play.number("specials")))), "Hit")
        yield dice.TRAY, f"{roller.title()}: *{hits}*" + ", with {flash_outline}" * play.number("specials")


def _pins(play: Play) -> Pins:
    """Those on the Map reach only Evil."""
    plan, pins = chart(play), Pins()
    known, seen = labyrinth.revealed(play), labyrinth.sight(play) if plan.hero else []
    for sector, away in plan.steps().items() if plan.hero else ():
        icon = "{eye} " if sector in seen else "{map} " * (sector in known)
        pins[plan.tiles[sector].id] = CYAN if icon else "ash", f"{icon}{away}"
    pins |= dict.fromkeys(plan.things["hero"] if plan.hero and not plan.here("creature") else (), (CYAN, "Hero"))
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
        if beast := pack.bestiary.get(piece.component.removeprefix(HIDDEN)):
            found[piece.id] = wording.creature(beast, beast.nightmare)
    for card in evil.hands(play):
        if orders := windows.ORDERS.get(play.pieces[card].text):
            found[card] = f"*{orders}.*\n{play.component(card).face.text}"
    for skill in SKILLS:
        about = f"*{wording.SKILL_NAMES[skill]},* with 2 XP: {wording.SKILL_TEXTS[skill]}"
        found |= dict.fromkeys(play.copies(f"xp:{skill}", "charge"), about)
    return found


def comment(play: Play) -> Commentary:
    hits = dice.hits(play, bool(play.number("specials")))
    idle = [die for die in play.copies(dice.TRAY, "die") if play.word("roller") and die not in hits]
    idle += (t.id for t in labyrinth.tiles(play) if labyrinth.UNREVEALED in t.tags and design_of(t) != labyrinth.BEYOND)
    captions = dict((*_sheet(play), *_table(play)))
    return Commentary(captions, idle=tuple(idle), details=_details(play), pins=_pins(play))
