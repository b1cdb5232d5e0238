"""A player and their character are named together."""

import pytest

from dreadtable import matches
from dreadtable.table.words import plain
from dreadtable.ui.table.hud.names import Names


def names_for(game, players, **options):
    match = matches.start(game, players, seed=1, options=options)
    return Names(match.view(0), match.layout), match.view(0)


def test_either_name_brings_the_other_once():
    names, _ = names_for("halls-of-horror", ["Sam", "Room"], **{"character.1": "mia", "character.2": "ben"})
    assert (
        names.together("*Sam* gives *Room* a Key. *Sam* rests.") == "*Mia (Sam)* gives *Ben (Room)* a Key. *Sam* rests."
    )
    assert names.together("Trade with Mia") == "Trade with Mia (Sam)"
    assert names.together("Lock a Room.") == "Lock a Room."


def test_a_name_is_never_markup():
    names, view = names_for("halls-of-horror", ["*{x}", "Jo"], **{"character.1": "mia"})
    assert plain(names.of(view.seats[0])) == plain(names.together("*Mia*")) == "Mia (*{x})"


@pytest.mark.parametrize("game", ["halls-of-horror", "lobotomy-2", "alone", "coma-ward", "mansions-of-madness"])
def test_someone_who_gave_no_name_is_named_once(game):
    names, view = names_for(game, 3)
    assert [names.of(role) for role in view.roles] == [role.name for role in view.roles]
