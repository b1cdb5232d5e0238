"""What the panels and the board say about the table."""

from dreadtable.games.halls_of_horror.display.layout import RAGE
from dreadtable.games.halls_of_horror.pack import rules_text
from dreadtable.games.halls_of_horror.pack.components import KILLER_MOST_HP, MOST_HP
from dreadtable.games.halls_of_horror.pack.content import REWARD_KIND, content
from dreadtable.games.halls_of_horror.rules import killer, marks
from dreadtable.games.halls_of_horror.rules.combat import fighters
from dreadtable.games.halls_of_horror.rules.participants import ceremony_player, holder, hp, is_alive, room_of
from dreadtable.games.halls_of_horror.rules.rooms import (
    House,
    is_exhausted,
    is_exit,
    is_locked,
    is_revealed,
    is_shut,
    printed,
)
from dreadtable.games.halls_of_horror.rules.searching import reward_deck
from dreadtable.games.halls_of_horror.rules.turn import in_combat
from dreadtable.protocol.commentary import Commentary, Meter, Sheet
from dreadtable.referee.play import Play
from dreadtable.table.layout import BOX, GOAL, ROUND
from dreadtable.table.words import counted, literal

CEREMONY = 3  # of the phases
HOW_TO_WIN = "{flag_checkered} *Be the first one out.* Collect two Keys, find an Exit, and Search it."


def comment(play: Play) -> Commentary:
    sheets = {f"seat:{seat}": _participant(play, seat) for seat in play.seats} | {"killer": _killer(play)}
    captions = _killer_captions(play) | {GOAL: HOW_TO_WIN}
    captions[ROUND] = f"Turn {marks.TURN.get(play)}" if marks.TURN.get(play) else "Set-up"
    good, idle = _drawn_cards(play)
    for fighter in fighters.fighters(play) if not marks.NOT_YET_ROLLED.get(play) else ():
        good += fighters.successes(play, fighter)
        how = fighters.stance(play, fighter)
        action = rules_text.short(content(play), how) if how in content(play).things else "Attack"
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
    played = play.places.get("ceremony-played", ()) if marks.PHASE.get(play) == CEREMONY else ()
    tension = 100 * killer.rage(play) // max(1, len(content(play).killer.rage) - 1)
    focus = marks.SEARCHED_ROOM.get(play) or "".join(played[-1:])
    return Commentary(
        captions, marks.PHASE.get(play), tuple(good), tuple(idle), notes, focus, sheets=sheets, tension=tension
    )


def _participant(play: Play, seat: int) -> Sheet:
    name = content(play).cast[play.setup.seats[seat - 1].role].name
    if play.pieces[f"hp#{seat}"].place == BOX:
        return Sheet(name)
    return Sheet(name, _status(play, seat), (Meter("hp", "HP", "heart", hp(play, seat), MOST_HP),))


def _status(play: Play, seat: int) -> str:
    if not is_alive(play, seat):
        return "Dead, MC" if ceremony_player(play) == seat else "Dead"
    if cards := play.inside(f"played:{seat}"):
        return f"Plays {play.component(cards[-1].id).face.title}" if cards[-1].up else "{check_bold} Chosen"
    if (room := room_of(play, seat)) and in_combat(play, seat):
        return "In combat"
    if room and is_shut(play, room):
        return "Shut in"
    return "Goes first" if holder(play, "first-player") == seat else ""


def _killer(play: Play) -> Sheet:
    room, printed_killer = killer.room(play), content(play).killer
    where = f"in the {literal(printed(play, room).name)}" if room and is_revealed(play, room) else "in the dark"
    state = "Hunting" if killer.is_active(play) else "Stunned" if killer.hp(play) else "Struck down"
    meters = (
        Meter("killer-hp", "HP", "heart", killer.hp(play), KILLER_MOST_HP),
        Meter("killer-rage", "Rage", "fire", killer.rage(play), len(printed_killer.rage) - 1, RAGE),
    )
    return Sheet(f"Killer: {printed_killer.name}", f"{state} {where}" if room else "Not in the house", meters)


def _killer_captions(play: Play) -> dict[str, str]:
    step, symbols = killer.strength(play), marks.SYMBOLS.get(play)
    wound = f"*{step.damage}* {{{content(play).things['damage'].icon}}}"
    return {
        "killer-roll": f"Rolls *{step.dice}* {{dice_5}}, hits on *{killer.HITS_ON}+*, deals {wound}",
        "killer-note": f"{counted(symbols, '{skull} symbol')} to spend." if symbols else "He wins every tie.",
    }


def _drawn_cards(play: Play) -> tuple[list[str], list[str]]:
    """The drawn cards that decide the Search, and those that do not count."""
    room, kinds = marks.SEARCHED_ROOM.get(play), reward_deck.drawn_kinds(play)
    cards = [(card, kind) for card, kind in zip(reward_deck.drawn(play), kinds, strict=True) if play.pieces[card].up]
    if not room or not is_revealed(play, room) or len(cards) < len(kinds):
        return [], []
    if reward_deck.wants_pair(play, room):
        return [card for card, kind in cards if kinds.count(kind) > 1], []
    slot, offered = reward_deck.leading_slot(play, room, kinds), reward_deck.on_offer(play, room)
    leading = "" if slot is None else REWARD_KIND[printed(play, room).slots[slot].gives]
    return [card for card, kind in cards if kind == leading], [card for card, kind in cards if kind not in offered]
