"""The stories' cards do what their prose says. Two investigators play, and fail every test unless it says otherwise."""

from collections import Counter
from functools import cache
from itertools import product

import pytest

import dreadtable
from dreadtable.games.mansions_of_madness.pack.vocabulary import FEATURES
from dreadtable.games.mansions_of_madness.rules.attribute_rolls import evade_tests
from dreadtable.games.mansions_of_madness.rules.pieces import investigators, keeper, monsters, rooms
from dreadtable.table.maps.house import house
from tests.games.mansions_of_madness.player import choose
from tests.games.mansions_of_madness.stories import (
    FAIL,
    OBJECTIVES,
    PACK,
    PASS,
    STORIES,
    answer,
    begin,
    kind,
    mark,
    offers,
    play_until,
)

# What changes, by event and then by branch. `prowl` and `shift` count the moves that the keeper is offered.
EVENTS = {
    "Ten Past Eleven": [{"horror": 1}, {"damage": 1}],
    "The Old Routine": [{"Zombie in library": 1, "mythos": 1}, {"Zombie in gallery": 1, "trauma": 1}],
    "Party Line": [{"horror": 2}, {"damage": 2}, {"shift": 2}],
    "Go Ahead, Caller": [{"threat": 2, "revealed": 1}],
    "The Evening Round": [{"Cultist in foyer": 1}, {"Cultist in long-hallway": 1}],
    "Much Improved": [{"Cultist in garden": 1, "mythos": 1}, {"horror": 2, "trauma": 1}],
    "A New Batch": [{"Cultist in laboratory": 1, "threat": 2}, {"Cultist in crypt": 1, "threat": 2}],
    "The Doctor Will See You": [{"revealed": 1}],
    "Early Risers": [{"Zombie in chapel": 1}, {"Zombie in garden": 1}],
    "Frost Heave": [{"corpse in chapel": 1, "mythos": 1}, {"corpse in boiler-cellar": 1}],
    "The Small Hours": [{"Witch in garden": 1, "prowl": 1}, {"damage": 2}, {"horror": 2, "prowl": 1}],
    "Twenty Below": [{"damage": 2, "revealed": 1}],
    "Seat of the Fire": [{"fire in boiler-cellar": 1, "mythos": 1}, {"fire in boiler-cellar": 1, "horror": 1}],
    "Conduct of the Staff": [
        {"fire in long-hallway": 1, "Cultist in nursery": 1},
        {"fire in long-hallway": 1, "Cultist in kitchen": 1},
    ],
    "Extent of the Damage": [{"fire": 1, "damage": 2}, {"fire": 1, "darkness in foyer": 1}],
    "Statement of the Insured": [{"fire": 1, "revealed": 1}],
    "Ninety Volts": [
        {"darkness in attic": 1, "darkness in long-hallway": 1},
        {"darkness in study": 1, "darkness in library": 1},
    ],
    "Sixty Volts": [{"darkness in nursery": 1}, {"darkness in kitchen": 1, "damage": 1}],
    "Thirty Volts": [
        {"darkness in dining-room": 1, "Hound in library": 1},
        {"darkness in boiler-cellar": 1, "Hound in kitchen": 1},
    ],
    "A Red Thread": [{"revealed": 1}],
}
# On being revealed, and then each round.
FINALES = {
    "word-from-france": ({}, {"horror": 2}),
    "next-of-kin": ({"Lyman Marl in gallery": 1}, {"prowl": 1}),
    "tenant-wanted": ({"investigator in porch": -2, "investigator in library": 2, "horror": 2}, {"roots": 2}),
    "the-full-set": ({"Dr. Vane in chapel": 1}, {}),
    "goods-outward": ({"Mi-Go in garden": 1}, {}),
    "the-understudy": ({"The Understudy in cave": 1, "monster stun": 2}, {}),
    "roll-call": ({"corpse in chapel": 1}, {"hours": 1}),
    "what-the-dead-fear": ({"Old Underfoot in graveyard": 1}, {}),
    "a-mothers-errand": ({"Ruth Stroud in crypt": 1, "monster stun": 2}, {}),
    "a-good-draught": ({}, {"fire": 1}),
    "one-domestic": ({"Lucius Crale in dining-room": 1}, {"fire": 1}),
    "notice-of-cancellation": ({"The Collector in boiler-cellar": 1}, {"horror": 2, "arrears": 2}),
    "high-water": ({}, {"darkness": 1, "fathoms": 1}),
    "the-scent": ({"The Lean One in library": 1}, {"prowl": 1}),
    "one-noons-worth": ({"The Sleeper in cave": 1, "monster stun": 5}, {}),
}
# Each rite, passed and failed.
RITES = {
    "word-from-france": [({"words": 1}, {"horror": 1})] * 2,
    "goods-outward": [({"stitches": 1}, {})] * 2,
    "the-understudy": [({"valves": 1}, {}), ({"valves": 1}, {"damage": 1})],
    "roll-call": [({"corpse in graveyard": -1, "names": names},) * 2 for names in (2, 1)],
    "a-mothers-errand": [({"strokes": 1}, {})] * 2,
    "a-good-draught": [({"dampers": 1}, {})] * 2,
    "notice-of-cancellation": [({"proxies": 1},) * 2],
    "high-water": [({"circuits": 1}, {}), ({"circuits": 1}, {"damage": 1})],
    "one-noons-worth": [({"sparks": 1}, {})] * 2,
}
IDLE = {"keeper": "idle", "party": "idle"}


def census(game):
    play, found = game._match.play(), Counter()
    things = [(monsters.title(play, name), space) for name, space in monsters.on_map(play).items()]
    things += [("investigator", space) for space in investigators.present(play).values()]
    things += [(what, there) for what in ("fire", "darkness", "corpse") for there in rooms.markers(play, what).values()]
    found.update(f"{what} in {house(play).areas[space].room}" for what, space in things)
    for who, token in product(investigators.present(play), ("damage", "horror", "stun")):
        found[token] += investigators.count(play, who, token)
    found["monster stun"] = sum(monsters.count(play, name, "stun") for name in monsters.on_map(play))
    found.update({hand: len(keeper.hand(play, hand)) for hand in keeper.HANDS})
    found.update({name[6:]: play.number(name) for name in play.marks if name.startswith("tally:")})
    found.update(threat=keeper.threat(play), revealed=min(1, play.number("revealed")))
    return found


def changes(game, option, die=FAIL):
    """What follows from an answer, up to the next thing to read or the next turn. Fire is kept from anyone's room."""
    before, offered = census(game), Counter()
    answer(game, option, die)
    while kind(game) not in ("", "read", "turn", "next-turn", "keeper-actions", "mythos-window"):
        offered.update({kind(game)} & {"prowl", "shift"})
        option = choose(game, **IDLE)
        if kind(game) == "mark":
            option = next((each for each in offers(game) if not each.startswith("tile-foyer")), option)
        answer(game, option, die)
    after = census(game) + offered
    return {name: after[name] - before[name] for name in {*before, *after} if after[name] != before[name]}


def as_told(found, told):
    """Where the keeper chooses the room, the table above names none."""
    loose = Counter()
    for name, change in found.items():
        what = name.partition(" in ")[0]
        loose[what if what in told else name] += change
    return dict(loose)


def reading(game):
    return game._match.prompt.reading if kind(game) == "read" else ("", "")


def on_reading(heading):
    return lambda game: reading(game)[0] == heading


def objective_of(name):
    story, letter = OBJECTIVES[name]
    return STORIES[story].objectives["abc".index(letter)]


@cache
def idle_night(story, answers):
    """By heading: what is read out, and what follows, up to the objective's first full round."""
    game, seen = begin(story, answers), {}
    while not mark(game, "revealed") or kind(game) == "read":
        heading, passage = reading(play_until(game, lambda game: kind(game) == "read", FAIL, **IDLE))
        seen[heading] = passage, changes(game, "go-on")
    play_until(game, lambda game: kind(game) == "keeper-actions", FAIL, **IDLE)
    stunned = census(game)["monster stun"]
    upkeep = Counter(changes(game, "done"))
    if stunned:
        upkeep["monster stun"] += 1  # One is shed meanwhile.
    return seen, {name: change for name, change in upkeep.items() if change}


def answers_for(question, branch):
    return "abc"[branch] + "aba"[branch] * 3 if question else "aaaa"


def every_combination(story):
    return product(*(range(len(question.answers)) for question in story.questions))


@pytest.mark.rule("event.branch")
@pytest.mark.parametrize("story", STORIES)
def test_each_event_reads_and_does_the_branch_for_its_answer(story):
    *events, last = STORIES[story].events
    assert [branch.effects for branch in last.branches] == [()]
    for event in events:
        for n, (branch, told) in enumerate(zip(event.branches, EVENTS[event.name], strict=True)):
            passage, found = idle_night(story, answers_for(event.question, n))[0][event.name]

            assert passage.startswith(branch.text)
            assert as_told(found, told) == told, event.name


@pytest.mark.rule("objective.reveal")
@pytest.mark.parametrize("name", OBJECTIVES)
def test_an_objective_sets_its_scene_and_keeps_up_its_pressure(name):
    (story, letter), objective = OBJECTIVES[name], objective_of(name)

    seen, upkeep = idle_night(story, answers_for(1, "abc".index(letter)))

    passage, found = seen[objective.name]
    assert passage.startswith(objective.text)
    assert (found, as_told(upkeep, FINALES[name][1])) == FINALES[name]


@pytest.mark.parametrize("name", RITES)
def test_each_rite_passed_and_failed(name, tmp_path):
    assert len(RITES[name]) == len(objective_of(name).rites)
    untried = {f"use:rite-{n}": told for n, told in enumerate(RITES[name], 1)}
    # There a third stays behind, or they would win on arriving.
    game = begin(*OBJECTIVES[name], investigators=3 if name == "notice-of-cancellation" else 2)
    while untried:
        unhindered = not evade_tests.to_evade(game._match.play(), game._match.prompt.seat)
        for option in [each for each in untried if each in offers(game) and unhindered]:
            game.save(tmp_path / "save")
            found = tuple(changes(dreadtable.load(tmp_path / "save"), option, die) for die in (PASS, FAIL))
            assert found == untried.pop(option)
        option = choose(game, keeper="idle", party="idle" if game._match.prompt.seat == 4 else "keen")
        instead = next((each for each in offers(game) if each.startswith("attack:")), "end")
        answer(game, instead if option.startswith("use:rite") else option, PASS)


def test_every_rite_is_tried():
    assert set(RITES) == {name for name in OBJECTIVES if objective_of(name).rites}


def at_the_finale(name):
    game = begin(*OBJECTIVES[name])
    return play_until(game, lambda game: mark(game, "revealed") and kind(game) == "keeper-actions", PASS, **IDLE)


def next_keeper_turn(game):
    answer(game, "done", PASS)
    return play_until(game, lambda game: kind(game) == "keeper-actions", PASS, **IDLE)


def where(game, title):
    return next(name.partition(" in ")[2] for name in census(game) if name.startswith(f"{title} in "))


def lead(game, title, *spaces):
    """Beckons a named monster along, a move to each space."""
    play = game._match.play()
    name = next(name for name in monsters.on_map(play) if monsters.title(play, name) == title)
    for space in spaces:
        game.answer("act:beckon")
        if kind(game) == "pick":
            game.answer(name)
        answer(game, f"move:{space}", PASS)
        play_until(game, lambda game: kind(game) == "keeper-actions", PASS, **IDLE)


def test_mrs_marl_rings_again():
    assert changes(at_the_finale("word-from-france"), "act:ring-again") == {"threat": -1, "horror": 2}


def test_the_house_makes_someone_comfortable():
    assert changes(at_the_finale("tenant-wanted"), "act:home-comforts") == {"threat": -2, "roots": 1}


def test_lyman_loses_his_temper_only_at_close_quarters():
    game = at_the_finale("next-of-kin")
    assert "act:temper" not in offers(game)

    lead(game, "Lyman Marl", "tile-foyer@E", "tile-porch@A")
    changes(game, "act:temper")

    assert any(line.startswith("Lyman Marl attacks") for line in game.view(1)["log"])


def test_dr_vane_goes_back_to_her_chapel():
    game = at_the_finale("the-full-set")
    lead(game, "Dr. Vane", "tile-corner-hallway@A")

    assert where(next_keeper_turn(game), "Dr. Vane") == "chapel"


def test_the_roll_is_called_and_a_burnt_corpse_is_replaced():
    game = at_the_finale("roll-call")
    assert changes(game, "act:call-the-roll") == {"threat": -1, "prowl": 1}

    game.answer("act:exhume")
    play_until(game, lambda game: kind(game) == "keeper-actions", PASS, keeper="keen")

    assert changes(game, "done", PASS) == {"corpse in chapel": 1, "hours": 1}


def test_old_underfoot_comes_up_under_someone():
    game = at_the_finale("what-the-dead-fear")

    changes(game, "act:burrow")

    assert where(game, "Old Underfoot") == where(game, "investigator")


def test_the_frost_bar_is_a_weapon():
    def can_swing_it(game):
        return any(each.startswith("attack:clue-the-winter-dead-1b:") for each in offers(game))

    assert kind(play_until(begin("the-winter-dead", "b", investigators=1), can_swing_it, PASS)) == "turn"


def test_ruth_walks_by_herself_once_she_has_woken():
    assert changes(next_keeper_turn(at_the_finale("a-mothers-errand")), "done")["prowl"] == 1


def test_the_lean_one_learns_the_scent_of_those_in_the_dark():
    game = at_the_finale("the-scent")
    game.answer("act:snuff")
    game.answer("tile-garden@A")
    play = game._match.play()
    unlit = sum(investigators.in_the_dark(play, who) for who in investigators.present(play))

    assert changes(game, "done")["scent"] == unlit > 0


@pytest.mark.parametrize(
    ("story", "answers", "event", "room", "told"),
    [
        ("the-winter-dead", "ab", "Frost Heave", "corner-hallway", {"corpse in boiler-cellar": 1, "stun": 1}),
        ("candlepower", "aaa", "Sixty Volts", "garden", {"darkness in nursery": 1, "horror": 1}),
        ("candlepower", "aaaa", "A Red Thread", "long-hallway", {"horror": 1, "revealed": 1}),
    ],
)
def test_events_that_depend_on_where_someone_stands(story, answers, event, room, told):
    game = play_until(begin(story, answers, investigators=1), lambda game: kind(game) == "turn", **IDLE)
    game.answer(f"move:tile-{room}@A")

    play_until(game, on_reading(event), PASS, **IDLE)

    assert changes(game, "go-on") == told


@pytest.mark.rule("clue.chain")
@pytest.mark.parametrize("story", STORIES)
def test_each_clue_is_found_where_the_one_before_points(story):
    clues = {f"{'The last' if clue.level == 1 else 'A'} clue: {clue.name}": clue for clue in STORIES[story].clues}
    met = set()
    for answers in ("aaaa", "bbbb", "caba"):
        game = begin(story, answers, investigators=1)
        chosen = (q.answers["abc".index(a)] for q, a in zip(STORIES[story].questions, answers, strict=False))
        expected = next(each.leads_to for each in chosen if each.prologue)
        while expected:
            play_until(game, lambda game: reading(game)[0] in clues, PASS, keeper="idle")
            clue = clues[reading(game)[0]]
            assert where(game, "investigator") == expected
            assert reading(game)[1].startswith(clue.text)
            met.add(clue.id)
            expected = clue.leads_to
            game.answer("go-on")
        play = game._match.play()
        assert clue.level == 1
        assert mark(game, "revealed")
        assert not clue.bonus or (clue.name, clue.bonus) in investigators.bonuses(play, 2)

    assert len(met) == len(clues) == 8


@pytest.mark.parametrize("story", STORIES.values(), ids=STORIES)
def test_no_clue_simply_names_its_room(story):
    hints = [(clue.text, clue.leads_to) for clue in story.clues]
    hints += [(each.prologue, each.leads_to) for question in story.questions for each in question.answers]

    assert not [text for text, room in hints if room and PACK.rooms[room].name.lower() in text.lower()]


@pytest.mark.rule("secret.rooms")
@pytest.mark.parametrize("story", STORIES.values(), ids=STORIES)
def test_the_backs_do_not_depend_on_the_answers(story):
    def back(card):
        return PACK.component_of(story, card).partition("-")[0].replace("clue", "item")

    tables = [story.seeding(answers) for answers in every_combination(story)]
    backs = [{room: [back(card) for card in cards] for room, cards in table.items()} for table in tables]

    assert all(each == backs[0] for each in backs)
    assert all(backs[0].values())


@pytest.mark.rule("secret.rooms")
@pytest.mark.parametrize("story", STORIES)
def test_the_investigators_see_the_same_house_whatever_the_answers(story):
    def seen(answers):
        game = play_until(begin(story, answers), lambda game: kind(game) == "turn", **IDLE)
        pieces = (piece for piece in game.view(2)["pieces"] if piece["place"].startswith("tile-"))
        return sorted((each["place"], each["spot"], each["kind"], each.get("component") or "") for each in pieces)

    assert seen("aaaa") == seen("cbbb")


def test_the_stories_use_everything_in_the_box():
    stories = PACK.stories
    tables = [story.seeding(answers) for story in stories for answers in every_combination(story)]
    seeded = {card for table in tables for cards in table.values() for card in cards}

    assert seeded >= {card.id for card in (*PACK.exploration, *PACK.locks, *PACK.obstacles)}
    assert {laid.tile for story in stories for laid in story.tiles} == {tile.id for tile in PACK.tiles}
    assert {action for story in stories for action in story.actions} == {card.id for card in PACK.keeper_actions}
    assert {feature for story in stories for feature in story.features} == set(FEATURES)
