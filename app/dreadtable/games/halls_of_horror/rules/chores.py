"""What the referee will do on request in Sandbox, what can be taken back from it, and what can be adjusted."""

from msgspec.structs import replace

from dreadtable.games.halls_of_horror.rules import killer
from dreadtable.games.halls_of_horror.rules.ceremony.phase import Ceremony
from dreadtable.games.halls_of_horror.rules.combat.fight import Fight, StunIfAlone
from dreadtable.games.halls_of_horror.rules.death_and_endings import Deaths, WinByExit
from dreadtable.games.halls_of_horror.rules.moving import ShutTraps
from dreadtable.games.halls_of_horror.rules.participants import living, living_in, room_of
from dreadtable.games.halls_of_horror.rules.turn import EndTurn, RevealCards, in_combat, played
from dreadtable.referee.chores import Chore
from dreadtable.referee.play import Play

CLASSES = {
    "moves": "Moving by Action card",
    "searches": "Searches and puzzles",
    "blows": "Damage and escapes",
    "cards": "Ceremony cards' text",
    "killer": "The Killer's symbols",
    "upkeep": "Traps, stuns and the lead",
}
AMOUNTS = {
    "dice": "Combat dice",
    "draw": "Rewards drawn",
    "dealt": "Damage dealt",
    "taken": "Damage taken",
    "healing": "Healing",
    "price": "A Room's price",
    "resolve": "Resolve's cost",
    "symbols": "Killer symbols",
    "ceremony": "MC cards drawn",
    "locks": "Locks owed",
}


def chores(play: Play) -> list[Chore]:
    waiting = [seat for seat in living(play) if played(play, seat)]
    fighting = [seat for seat in living(play) if room_of(play, seat) and in_combat(play, seat)]
    roll = Chore("roll", "Resolve this roll", why_not="Nobody is in combat.")
    if fighting:
        room = room_of(play, fighting[0])
        seats = tuple(living_in(play, room))
        attackers = tuple(seat for seat in seats if played(play, seat) != "escape")
        alone = (StunIfAlone(),) if killer.is_hunting_in(play, room) else ()
        roll = Chore(roll.id, roll.label, (Fight(room, seats, attackers, rolled=True), *alone))
    offered = [
        Chore(
            "actions",
            "Resolve the cards",
            (RevealCards(whole_turn=False),),
            "" if waiting else "Nobody has played a card.",
        ),
        roll,
        Chore("ceremony", "Run the Ceremony", (Deaths(), Ceremony())),
        Chore("end-turn", "End the turn", (WinByExit(), ShutTraps(), EndTurn(begin_next=False))),
    ]
    return offered if killer.room(play) else [replace(c, why_not="Put the Killer in a Room first.") for c in offered]
