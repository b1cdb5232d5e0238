"""Saving a table as a set-up."""

import random

import pytest
from msgspec.structs import replace

import dreadtable
from dreadtable.games import content_of, read_pack
from dreadtable.workshop import table_to_pack
from tests.boxes import HALLS, pack
from tests.playing import new_game


@pytest.mark.parametrize("game", ["halls-of-horror", "lobotomy-2", "mansions-of-madness", "alone", "coma-ward"])
@pytest.mark.long
def test_a_table_kept_as_a_set_up_starts_as_it_lay_and_can_be_refereed(game):
    def onward(game, answers):
        for _ in range(answers):
            game.answer(rng.choice(game._match.prompt.options).id)
        return game

    rng = random.Random(0)
    played = onward(dreadtable.start(game, 3, seed=4), 25)
    played.set_mode("sandbox")
    kept = table_to_pack.save_set_up(played._match, "Half way")
    again = dreadtable.start(game, scenario="half-way", pack=kept.path, mode="sandbox")

    def lie(match):
        table = match.state.table
        return {name: replace(p, alias=0) for name, p in table.pieces.items()}, dict(table.places), dict(table.marks)

    assert lie(again._match) == lie(played._match)
    again.set_mode("enforce")
    assert not onward(again, 10).view()["problems"]


def test_a_set_up_that_needs_a_pack_is_offered_only_with_it(tmp_path):
    extra = pack(tmp_path / "extra", "add: {ceremony: [{id: a, name: A}]}")
    own = table_to_pack.save_set_up(new_game(pack=extra, mode="sandbox")._match, "Mine").path
    rules = read_pack(own)[0]
    assert [[each.id for each in rules.starts(content_of(HALLS, *packs))] for packs in ([own], [extra, own])] == [
        ["standard"],
        ["standard", "mine"],
    ]
