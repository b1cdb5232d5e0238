"""Lays out the Hero sheet, the decks, the Missions and the Starting Items."""

from dreadtable.gamekit import stock
from dreadtable.games.alone.pack.components import HIDDEN, SUPPLIES
from dreadtable.games.alone.pack.content import ADRENALINE, EVIL, HERO, TRACKS, content, numbers
from dreadtable.games.alone.pack.mission_draws import draws
from dreadtable.games.alone.rules import evil, hero, marks, missions
from dreadtable.games.alone.rules.board.hidden_map import RESERVE, role_of
from dreadtable.games.alone.rules.board.labyrinth import BEARINGS, SECRETS, tell
from dreadtable.games.alone.rules.cause import Cause
from dreadtable.games.alone.rules.end_of_round import NewRound
from dreadtable.games.alone.rules.items import inventory
from dreadtable.games.alone.rules.reactions.drawing import RefillHands
from dreadtable.games.alone.rules.setup import building_the_map
from dreadtable.games.alone.rules.setup.building_the_map import StartingThreats
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Step, Steps, is_stale
from dreadtable.table.words import bold, listed

ANY_FINAL = "random"


def _sheet(play: Play) -> None:
    pack, role = content(play), play.setup.seats[HERO - 1].role
    play.add(f"character-{role}", "character")
    play.add("radar-screen", "radar")
    for name in (name for name, each in pack.companions.items() if each.id != role):
        play.add(name, "survivors")
    for track in hero.MARKERS:
        value = numbers(play).health if track in TRACKS else numbers(play).first_round
        play.count(play.add(f"{track}-marker", f"track:{track}"), value)
    for token in SUPPLIES:
        for _ in range(play.kit.components[token].count):
            play.add(token, f"supply:{token}")
    stock.give(play, "adrenaline", "adrenaline", ADRENALINE)


def _items(play: Play) -> None:
    """The Starting Items: a Bullets card and a random Item on Easy, none on Impossible, and otherwise 1 (Difficulty
    Level).
    """
    pack, difficulty = content(play), play.option("difficulty")
    stock.new_deck(play, list(pack.item_cards), inventory.DECK)
    bullets = [card.id for card in play.inside(inventory.DECK) if pack.item_cards[card.component].bullets]
    if bullets and difficulty == "easy":
        inventory.gain(play, bullets[0])
        play.shuffle(inventory.DECK)
    if difficulty != "impossible":
        inventory.draw(play, 1)


def _evil(play: Play) -> None:
    pack, asked = content(play), [play.option("first-deck"), play.option("second-deck")]
    free = iter(play.chance.shuffled([deck.id for deck in pack.decks if deck.id not in asked]))
    marks.DECKS.set(play, tuple(next(free) if name == "random" else name for name in asked))
    for number, deck in evil.decks(play).items():
        stock.new_deck(play, [f"reaction-{deck.id}-{card.id}" for card in deck.cards], f"deck:{number}")
    evil.make_leader(play, play.chance.choice(evil.seats(play)) if play.option("leader") == "random" else EVIL)
    play.add(BEARINGS, SECRETS)
    # All are made now: the table counts pieces made, and the count must not depend on the Map.
    for design in (each for each in play.kit.own if each.id.startswith(HIDDEN)):
        for _ in range(design.count):
            piece = play.add(design.id)
            if role_of(play.pieces[piece]) in ("creature", "danger", "condition"):
                play.move(piece, RESERVE)
    tell(play, f"Evil plays with {listed([bold(deck.name) for deck in evil.decks(play).values()])}.")


def _missions(play: Play) -> None:
    pack = content(play)
    final = play.chance.choice([each for each in pack.final_missions if play.setup.scenario in (ANY_FINAL, each.id)])
    for slot, mission in zip(missions.SLOTS, play.chance.choice(draws(pack, final)), strict=True):
        play.add(f"mission-{mission.id}", slot)
    tell(play, "Accomplish either Starting Mission to unlock the Final one, and that one to win.")


def set_up(play: Play) -> Steps:
    for part in (_sheet, _evil, _missions, _items):
        part(play)
    if play.option("map") == "evil":
        return building_the_map.stages(play, False)
    steps = building_the_map.stages(play, True)  # Done here, so that a table in Sandbox is ready too.
    left_to_evil: list[Step] = []
    if play.option("map") == "threats":
        left_to_evil = [RefillHands(), StartingThreats(Cause("Set-up")), NewRound()]
        steps = [step for step in steps if type(step) not in map(type, left_to_evil)]
    while steps:
        step = steps.pop(0)
        steps[:0] = () if is_stale(step, play) else step.run(play)
    return left_to_evil
