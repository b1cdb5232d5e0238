"""Every ending, in Enforce and through legal answers alone. The seats conspire, and the dice are on their side."""

import pytest

import dreadtable
from dreadtable import games
from dreadtable.games.coma_ward.rules import players
from dreadtable.games.coma_ward.rules.envelopes import envelope, roles
from tests.games.coma_ward.player import choose, is_opened, play_on

PACK = games.content_of("coma-ward")
HIT, MISS, PLENTY = 6, 1, 60


def lucky(game, option):
    """Whoever acts succeeds, whoever defends fails, and Enemies miss."""
    acting = game._match.prompt.kind in ("coma.turn", "coma.wield") and option != "end"
    return [HIT] * (4 if acting else 0) + [MISS] * PLENTY


def everyone(play):
    return list(play.seats)


def nobody(play):
    return []


def role(name):
    return lambda play: roles.with_role(play, name)


def all_but(side):
    return lambda play: [who for who in play.seats if who not in side(play)]


def first(play):
    return [play.number("first")]


def alternate(offset):
    return lambda play: players.leftward(play, play.number("first"))[offset::2]


def dreamer(play):
    return [play.number("dreamer")]


def most_afraid(play):
    most = max(players.terror(play, who) for who in play.seats)
    return [who for who in play.seats if players.terror(play, who) == most]


def pair_and_orphan(play):
    """Those with both halves between them, and the one with no kin."""
    for family in ("locket", "photograph"):
        pair, half = roles.with_role(play, family), envelope.design(play, f"half-{family}")
        there = all(players.space(play, who) == "space-1-s3" for who in pair)
        if there and sum(len(play.copies(f"items:{who}", half)) for who in pair) == 2:
            return pair + roles.with_role(play, "orphan")
    raise AssertionError("No pair is at the Entrance.")


# The envelope, the ending, the seats, the side and its members.
ENDINGS = [
    (1, "saved", 3, "everyone", everyone),
    (1, "drowned", 2, "nobody", nobody),
    (2, "cleared", 4, "patients", all_but(role("impostor"))),
    (2, "spoiled", 4, "traitor", role("impostor")),
    (2, "expired", 3, "traitor", role("impostor")),
    (3, "discharged", 3, "one", first),
    (3, "closest", 2, "one", first),
    (3, "nobody", 2, "nobody", nobody),
    (4, "caught", 2, "everyone", everyone),
    (4, "lights-out", 2, "nobody", nobody),
    (5, "day", 4, "day", alternate(0)),
    (5, "night", 4, "night", alternate(1)),
    (5, "handover", 4, "everyone", everyone),
    (6, "woken", 3, "patients", all_but(dreamer)),
    (6, "silence", 2, "traitor", dreamer),
    (6, "dreaming", 2, "traitor", dreamer),
    (7, "solved", 2, "everyone", everyone),
    (7, "mistaken", 3, "nobody", nobody),
    (7, "closed", 2, "nobody", nobody),
    (8, "cured", 3, "patients", all_but(role("carrier"))),
    (8, "spread", 3, "traitor", role("carrier")),
    (8, "lingering", 3, "traitor", role("carrier")),
    (9, "awake", 2, "one", first),
    (9, "nearest", 3, "one", most_afraid),
    (9, "asleep", 2, "nobody", nobody),
    (10, "broken", 3, "everyone", everyone),
    (10, "forever", 2, "nobody", nobody),
    (11, "reunited", 5, "pair", pair_and_orphan),
    (11, "unclaimed", 5, "one", role("orphan")),
    (12, "survivor", 3, "one", first),
    (12, "together", 2, "several", everyone),
    (13, "morning", 2, "patients", everyone),
    (13, "betrayed", 4, "traitor", role("false-watcher")),
    (13, "taken", 2, "nobody", nobody),
]


def outcome_of(game):
    view = game.view()
    assert view["mode"] == "enforce" and not view["problems"] and not view["prompt"]
    return view["outcome"]


def test_no_ending_is_left_out():
    printed = {(each.id, ending) for each in PACK.phenomena for ending in each.endings}

    assert {(f"envelope-{number}", ending) for number, ending, *_ in ENDINGS} == printed


@pytest.mark.rule("phenomenon.win")
@pytest.mark.parametrize(
    ("number", "ending", "seats", "side", "winners"), ENDINGS, ids=[f"{row[0]}-{row[1]}" for row in ENDINGS]
)
def test_the_ending_can_be_reached(number, ending, seats, side, winners):
    card = PACK.envelopes[f"envelope-{number}"]
    game = dreadtable.start("coma-ward", seats, scenario=card.id, seed=1)

    outcome = outcome_of(play_on(game, ending, lucky))

    assert (outcome["ending"], outcome["side"]) == (f"{card.id}/{ending}", side)
    assert outcome["winners"] == sorted(winners(game._match.play()))
    assert outcome["title"] == card.endings[ending].title
    assert outcome["text"].startswith(card.endings[ending].text)


def test_patients_who_part_and_wait_die_in_the_prologue():
    game = dreadtable.start("coma-ward", 2, seed=1)

    outcome = outcome_of(play_on(game, "all-dead", lucky))

    assert (outcome["ending"], outcome["side"], outcome["winners"]) == ("all-dead", "nobody", [])
    assert not is_opened(game)


@pytest.mark.parametrize("seats", [2, 4, 6])
def test_a_whole_game_with_honest_dice(seats):
    game = dreadtable.start("coma-ward", seats, seed=seats + 1)
    assert (game.view()["marks"]["phase"], game.view()["marks"]["round"]) == ("prologue", 1)

    outcome = outcome_of(play_on(game))

    opened, _, ending = outcome["ending"].partition("/")
    assert opened == game.view()["marks"]["phenomenon"]
    assert outcome["text"] == PACK.envelopes[opened].endings[ending].text
    assert sum(piece["place"] == "clues" for piece in game.view()["pieces"]) == 3


@pytest.mark.parametrize("scenario", ["any", "envelope-2"])
def test_the_driver_needs_nothing_but_the_save(scenario, tmp_path):
    game = dreadtable.start("coma-ward", 4, scenario=scenario, seed=5)

    for number in range(45):
        option = choose(game)
        if number % 15 == 14:
            game.save(tmp_path / "save")
            assert choose(dreadtable.load(tmp_path / "save")) == option
        game.answer(option)
