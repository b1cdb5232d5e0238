"""Alone with the computer, the game speaks to the player, and asks nothing that needs company."""

import re

import pytest

from dreadtable import matches
from dreadtable.games import rules_of
from dreadtable.referee import computer
from dreadtable.ui.table.hud.second_person import addressed

NEEDS_COMPANY = re.compile(
    r"aloud|\bagree (who|on)|nobody else (may|must)|in secret|you alone|look away|cover the keys", re.IGNORECASE
)


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("*Ada* takes a med, and rolls its die.", "*You* take a med, and roll its die."),
        ("{skull} *Ada* dies.", "{skull} *You* die."),
        ("*Ada* *passes* the test.", "*You* *pass* the test."),
        ("*Ada* Searches the Cellar.", "*You* Search the Cellar."),
        ("*Ada* tries the Exit. *Ada* is out.", "*You* try the Exit. *You* are out."),
        ("*Ada* now has the Key.", "*You* now have the Key."),
        ("*Ada* cannot break away.", "*You* cannot break away."),
        ("*Ada*'s turn.", "*Your* turn."),
        ("*Round 1.* *Ada* leads.", "*Round 1.* *You* lead."),
        ("*Ada* has *+1 die* on their next Check.", "*You* have *+1 die* on your next Check."),
        ("*Ada* robs *Ben* of their Key.", "*You* rob *Ben* of their Key."),
        ("*Rat* attacks *Ada*, who has least Health.", "*Rat* attacks *you*, who have least Health."),
        ("*Rat* moves: *Ada* is nearest.", "*Rat* moves: *you* are nearest."),
        ("*Ben* searches *Ada*'s body, and gains a Key.", "*Ben* searches *your* body, and gains a Key."),
    ],
)
def test_a_line_is_put_in_the_second_person(line, said):
    assert addressed(line, "*Ada*") == said


def test_no_prompt_needs_company(game_id):
    seats = rules_of(game_id).seat_range[0] + 1
    match = matches.start(game_id, seats, seed=3)
    match.journal.players = ("smart", "person", *["smart"] * (seats - 2))
    for _ in range(150):
        if match.prompt:
            assert not NEEDS_COMPANY.search(match.full_prompt().text)
            match.answer(computer.think(match, match.prompt.seat, "smart").choice.option)
