"""An envelope's numbers, which are scaled to the living."""

import pytest

from tests.games.coma_ward.ward import PACK, Ward

pytestmark = pytest.mark.rule("phenomenon.win")


@pytest.mark.parametrize("number", range(1, len(PACK.phenomena) + 1))
def test_the_rules_page_has_this_tables_numbers(number):
    ward = Ward(number, 5)
    text = ward.card.rules
    for name in sorted(ward.card.numbers, key=len, reverse=True):
        text = text.replace(f"${name}", str(ward[name]))

    ward.game.answer("rules")

    assert ward.match.prompt.reading[1] == text and "$" not in text


def test_numbers_follow_the_living_not_the_seats():
    ward = Ward(6, 6, dead=(1, 2, 3))

    assert len(ward.pieces("shadow")) == ward["figures"] != Ward(6, 6)["figures"]
