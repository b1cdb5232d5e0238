"""What the screen says about the table, and what the referee cannot work with."""

from collections import Counter

from msgspec.structs import replace

from dreadtable.games.halls_of_horror import fighters, killer, rewards, wording
from dreadtable.games.halls_of_horror.content import REWARD_KIND, content
from dreadtable.games.halls_of_horror.house import (
    House,
    is_exhausted,
    is_exit,
    is_locked,
    is_revealed,
    is_shut,
    printed,
)
from dreadtable.games.halls_of_horror.participants import figure, holder, host, is_alive, living, room_of
from dreadtable.games.halls_of_horror.turn import in_combat
from dreadtable.protocol.view import Commentary, Problem
from dreadtable.referee.play import Play
from dreadtable.table.layout import BOX
from dreadtable.table.words import counted, literal


def comment(play: Play) -> Commentary:
    captions = {f"status:{seat}": _status(play, seat) for seat in play.seats} | _killer(play)
    captions["log"] = f"Turn {play.number('turn')}" if play.number("turn") else "Set-up"
    good, idle = _drawn_cards(play)
    for fighter in fighters.fighters(play) if not play.number("unrolled") else ():
        good += fighters.successes(play, fighter)
        how = fighters.stance(play, fighter)
        action = wording.short(content(play), how) if how in content(play).things else "Attack"
        action = action if fighters.is_attacking(play, fighter) else "Escape"
        who = literal(play.setup.seats[fighter - 1].name) if fighter else "Killer"
        captions[fighters.tray(fighter)] = (
            f"*{fighters.score(play, fighter)}* {{check_bold}} {who}\n{action} on {fighters.needed(play, fighter)}+"
        )
    idle += [f"sheet-{play.setup.seats[seat - 1].role}" for seat in play.seats if not is_alive(play, seat)]
    notes = {}
    for room in House(play):
        if is_locked(play, room):
            notes[room] = "Locked"
            idle += [room] if is_revealed(play, room) else []
        elif is_exit(play, room) and printed(play, room).kind != "exit":
            notes[room] = "{exit_run} Exit"
        elif is_exhausted(play, room):
            notes[room] = "Exhausted"
    focus = play.word("searching") or play.places.get("ceremony-played", ("summary#4",))[-1]
    return Commentary(captions, play.number("phase"), tuple(good), tuple(idle), notes, focus)


def _status(play: Play, seat: int) -> str:
    if play.pieces[f"hp#{seat}"].place == BOX:
        return ""
    if not is_alive(play, seat):
        return "Dead, MC" if host(play) == seat else "Dead"
    if cards := play.inside(f"played:{seat}"):
        return play.component(cards[-1].id).face.title if cards[-1].up else "{check_bold} Chosen"
    if (room := room_of(play, seat)) and in_combat(play, seat):
        return "In combat"
    if room and is_shut(play, room):
        return "Shut in"
    return "Goes first" if holder(play, "first-player") == seat else ""


def _killer(play: Play) -> dict[str, str]:
    room, step, symbols = killer.room(play), killer.strength(play), play.number("symbols")
    where = f"in the {literal(printed(play, room).name)}" if room and is_revealed(play, room) else "in the dark"
    state = "Hunting" if killer.is_active(play) else "Stunned" if killer.hp(play) else "Struck down"
    wound = f"*{step.damage}* {{{content(play).things['damage'].icon}}}"
    return {
        "killer-name": literal(content(play).killer.name),
        "killer-status": f"{state} {where}" if room else "Not in the house",
        "killer-roll": f"Rolls *{step.dice}* {{dice_5}}  hits on *{killer.HITS_ON}+*  deals {wound}",
        "killer-note": f"{counted(symbols, '{skull} symbol')} to spend." if symbols else "He wins every tie.",
        "killer-hp": "HP",
        "killer-rage": "Rage",
    }


def _drawn_cards(play: Play) -> tuple[list[str], list[str]]:
    """The drawn cards that decide the Search, and those that do not count."""
    room, kinds = play.word("searching"), rewards.drawn_kinds(play)
    cards = [(card, kind) for card, kind in zip(rewards.drawn(play), kinds, strict=True) if play.pieces[card].up]
    if not room or not is_revealed(play, room) or len(cards) < len(kinds):
        return [], []
    if rewards.wants_pair(play, room):
        return [card for card, kind in cards if kinds.count(kind) > 1], []
    slot, offered = rewards.leading_slot(play, room, kinds), rewards.on_offer(play, room)
    leading = "" if slot is None else REWARD_KIND[printed(play, room).slots[slot].gives]
    return [card for card, kind in cards if kind == leading], [card for card, kind in cards if kind not in offered]


def problems(play: Play) -> list[Problem]:
    house, found = House(play), []
    if not house.rooms:
        return [Problem("There is no house. In Sandbox, *Set up afresh* builds one.")]
    for cell, count in Counter(house.cells.values()).items():
        if count > 1:
            stacked = tuple(room for room in house.cells if house.cells[room] == cell)
            found.append(Problem("Two Rooms lie on the same spot. Move one aside.", stacked))
    for seat in living(play):
        if not room_of(play, seat):
            found.append(Problem(f"{play.name(seat)} is alive but not in a Room.", (figure(play, seat),)))
    if not killer.room(play) and (play.pieces["killer"].place != "wings" or play.number("turn")):
        found.append(Problem("The Killer is not in a Room.", ("killer",)))
    markers = [(f"hp#{seat}", f"{play.name(seat)}'s HP") for seat in play.seats]
    for marker, track in (*markers, ("killer-hp", "The Killer's HP"), ("rage", "The Killer's Rage")):
        if play.pieces[marker].place == BOX:
            found.append(Problem(f"{track} marker is missing.", (marker,)))
    if not holder(play, "first-player"):
        found.append(Problem("Nobody holds the First Player card.", ("first-player",)))
    for deck, label in (("ceremony", "Ceremony"), ("rewards", "Reward")):
        piles = ("ceremony", "ceremony-played") if deck == "ceremony" else ("rewards", "rewards-spent", "drawn")
        if not any(pile in play.places for pile in piles):
            found.append(Problem(f"The {label} deck has no cards."))
    boxed = " That piece is in the box (press I)."
    return [replace(p, text=p.text + boxed) if [play.pieces[n].place for n in p.pieces] == [BOX] else p for p in found]
