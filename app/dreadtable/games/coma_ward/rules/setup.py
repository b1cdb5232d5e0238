"""Lays out the hospital and the mats and, if the Prologue is skipped, what it would have left behind."""

from dreadtable.gamekit import stock
from dreadtable.games.coma_ward.pack import components
from dreadtable.games.coma_ward.pack.content import CLUES, FIRST_TERROR, MOST_HEALTH, content
from dreadtable.games.coma_ward.pack.floor_plan import FLOORS, SPACES
from dreadtable.games.coma_ward.rules import health_and_terror, hospital, marks, players, secrets
from dreadtable.games.coma_ward.rules.envelopes.opening import ANY
from dreadtable.games.coma_ward.rules.items import clues, item_cards
from dreadtable.games.coma_ward.rules.searching import revealing
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Steps
from dreadtable.table.layout import BOARD, BOX

REVEALED = 9  # Rooms in a skipped Prologue, and one more for each player


def _board(play: Play) -> None:
    """Lays out the Basement and Floors 1, 2 and 3 (Prologue Setup)."""
    for name, space in SPACES.items():
        play.move(play.add(name), BOARD, *components.centre(space))
        if space.row:
            play.move(door := play.add("door"), name, spot="door")
            play.change(door, locked=True)
        play.change(name, locked=True)
    for floor, name in enumerate(FLOORS):
        play.move(sign := play.add(f"sign-{name}"), BOARD, *components.sign_centre(floor))
        play.change(sign, locked=True)


def _decks(play: Play) -> None:
    """Room Cards, Hallucination Rooms, Hallucination Cards and Item Cards are shuffled into separate face-down decks
    (Prologue Setup).
    """
    for kind in ("room", "hallucination-room", "hallucination", "item", "entity"):
        designs = (each.id for each in play.kit.own if each.kind == kind and (kind != "item" or not each.sealed))
        stock.new_deck(play, designs, f"deck:{kind}")
    for place in play.kit.places.values():
        for _ in range(play.kit.components[place.accepts[0]].count if place.arrangement == "supply" else 0):
            play.add(place.accepts[0], place.id)


def _patients(play: Play, quirks: bool) -> None:
    """Each player takes a mat and a Neurosis, at 5 Health and 3 Terror, and puts their Standee on the Nurses' Station.
    Each is dealt one Quirk Card, and the unused ones return to the box (Prologue Setup).
    """
    stock.new_deck(play, content(play).quirk_cards if quirks else (), "envelope")
    for who, seat in zip(play.seats, play.setup.seats, strict=True):
        play.add(f"neurosis-{seat.role}", f"neurosis:{who}")
        for track in ("health", "terror"):
            play.add(f"{track}-slider", f"{track}:{who}")
        health_and_terror.restore(play, who, MOST_HEALTH, FIRST_TERROR)
        hospital.put(play, play.add(players.figure(play, who)), hospital.start(play))
        for card in play.places.get("envelope", ())[-1:]:
            play.move(card, f"secrets:{who}")
            play.flip(card, True)
            secrets.must_look(play, who)
    for card in play.places.get("envelope", ()):
        play.move(card, BOX)


def _skip_prologue(play: Play) -> None:
    """Deals out the Rooms, harm, Items and Clues that a Prologue might have left (our option to skip it)."""
    chance, gear = play.chance, content(play).item_cards
    slots = chance.shuffled([space for space in SPACES if hospital.is_empty(play, space)])
    for space, tile in zip(slots[: REVEALED + len(play.seats)], play.places["deck:room"][::-1], strict=False):
        revealing.lay(play, tile, space)
    rooms, deck = chance.shuffled(hospital.rooms(play)), play.inside(item_cards.DECK)
    clue_cards = [card.id for card in deck if gear[card.component].type == "clue"]
    items = [card.id for card in deck if card.id not in clue_cards]
    for who in play.seats:
        health_and_terror.restore(play, who, MOST_HEALTH - chance.below(2), FIRST_TERROR - 1 + chance.below(4))
        hospital.put(play, players.figure(play, who), chance.choice(rooms))
        for _ in range(min(len(items), 1 + chance.below(2))):
            item_cards.gain(play, who, items.pop())
    finder = chance.choice(play.seats)
    for card, space in zip(clue_cards[:CLUES], rooms, strict=False):
        clues.find_clue(play, card, finder, space)
    play.say("You have been searching for what feels like hours.")


def _first_player(play: Play) -> int:
    """Whoever has most recently been to a hospital takes the first turn, or else the youngest (Prologue Setup).

    The players name that seat in an option. If it is empty, or they ask for it, one is drawn at random.
    """
    seats = {"first": 1} | {str(seat): seat for seat in play.seats}
    return seats.get(play.option("first")) or play.chance.choice(play.seats)


def set_up(play: Play) -> Steps:
    """Everyone looks at their Quirk Card before the first turn (Prologue Setup)."""
    choice = play.option("prologue")
    skipped = choice == "skipped" or (choice == "usual" and play.setup.scenario != ANY)
    _board(play)
    _decks(play)
    _patients(play, play.option("quirks") == "on" and not skipped)
    first = _first_player(play)
    marks.FIRST_PLAYER.set(play, first)
    marks.ACTIVE_PLAYER.set(play, first)
    marks.ROUND.set(play, 1)
    marks.PHASE.set(play, "prologue")
    if skipped:
        _skip_prologue(play)
    else:
        play.say("You wake in gowns, with strangers' names on your wrists. Search the Rooms for *three Clues*.")
    return secrets.reading(who for who in players.in_order(play) if secrets.has_secrets(play, who))
