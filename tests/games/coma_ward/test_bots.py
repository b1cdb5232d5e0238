"""The computer's patients: they keep to what their seat knows, finish their games, and play their parts."""

import random

import pytest
from msgspec.structs import replace

from dreadtable.games import content_of
from dreadtable.games.coma_ward.rules import players
from dreadtable.games.coma_ward.rules.envelopes import roles
from dreadtable.referee import computer
from dreadtable.referee.journal import State
from dreadtable.simulate.games import Plan, results
from dreadtable.table.words import plain
from tests.bots import assert_cannot_cheat, play_out, scrambled, start, turns
from tests.games.coma_ward.scene import roll, scene
from tests.games.coma_ward.ward import PACK, Ward

HOUSE = {"moves": "health", "after": "yes", "walls": "open", "rummage": "everyone", "limit": "strength"}
HOUSE |= {"damage": "margin", "defence": "blind", "dead": "wake"}
SECRET_PROMPTS = {2: "sample", 7: "guess", 8: "touch", 9: "look", 10: "turn", 11: "consent", 13: "respond"}


def hint(match):
    return computer.hint(match, match.prompt.seat)


def follow(ward):
    """The options that the seat takes, by hints, until its turn is over or another is asked."""
    who, taken = ward.seat, []
    while ward.kind and ward.seat == who and "end" not in taken:
        taken.append(hint(ward.match).option)
        ward.do(taken[-1])
    return taken


class TestItCannotCheat:
    def test_in_the_prologue(self):
        assert "coma.hallucination" in assert_cannot_cheat(start("coma-ward", 3), every=4, most=50)

    @pytest.mark.parametrize(("number", "kind"), SECRET_PROMPTS.items())
    def test_in_a_phenomenon_with_secrets(self, number, kind):
        match = start("coma-ward", 4, scenario=f"envelope-{number}")

        assert f"coma.{kind}" in assert_cannot_cheat(match, every=9, most=80)

    def test_the_sealed_envelope_changes_nothing_in_the_prologue(self):
        def moves(number):
            match = start("coma-ward", 2, scenario=f"envelope-{number}", prologue="played")
            return [computer.think(match, prompt.seat, "smart") for prompt in turns(match, 20)]

        assert moves(1) == moves(12)

    def test_no_result_of_a_hallucination_sways_it(self):
        match = next(
            s for s in [start("coma-ward", 2)] for p in turns(s) if p.kind == "coma.hallucination" and p.options[1:]
        )
        real, chosen = match.state, hint(match)
        card = real.table.pieces[real.agenda[-1].card]
        versions = [name for name in PACK.hallucination_cards if name[:-1] == card.component[:-1]]

        assert len(versions) > 1
        for version in versions:
            pieces = {**real.table.pieces, card.id: replace(card, component=version)}
            match.state = State(replace(real.table, pieces=pieces), real.agenda)
            assert hint(match) == chosen

    def test_odds_on_the_shared_screen_do_not_depend_on_the_asked_seat_s_secrets(self):
        match, compared = start("coma-ward", 3, scenario="envelope-9", prologue="played"), False
        for prompt in turns(match, 12):
            real, honest = match.state, [match.odds(option.id, 0) for option in prompt.options]
            match.state = State(scrambled(match, 0, random.Random(0)), real.agenda)
            assert [match.odds(option.id, 0) for option in prompt.options] == honest
            match.state, compared = real, compared or any(honest)
        assert compared


@pytest.mark.parametrize("card", PACK.phenomena, ids=lambda card: card.id)
@pytest.mark.long
def test_smart_and_rushing_seats_finish_under_the_house_rules(card):
    match = start("coma-ward", max(2, card.fewest), "1=rush,2=gentle,smart", scenario=card.id, **HOUSE)

    assert play_out(match).ending.startswith(card.id)


def test_it_searches_where_it_can_be_seen():
    table = scene("2-h4,2-n3", lay="room-plain@2-n3 pill-ann@2-n3").do("neurosis")

    assert hint(table.game._match).option == "move:space-2-s3"


def test_it_keeps_food_until_it_is_needed():
    ward = Ward(3)
    ward.give(who := ward.seat, "item-buttered-toast").set(who, health=4)
    assert not hint(ward.match).option.startswith("use:")

    assert hint(ward.set(who, health=2).match).option == "use:item-buttered-toast"


def test_it_gives_food_to_a_friend_in_need_but_not_to_a_rival():
    for number, given in ((1, True), (3, False)):
        ward = Ward(number)
        ward.give(who := ward.seat, "item-buttered-toast").set(3 - who, health=1)

        assert (follow(ward)[:3] == [f"trade:{3 - who}", "toggle:item-buttered-toast", "offer"]) == given


def test_it_does_not_ask_again_once_refused():
    ward = Ward(1)
    ward.give(who := ward.seat, "item-buttered-toast").set(3 - who, health=1)
    follow(ward)

    assert not hint(ward.do("no").match).option.startswith("trade")


def test_it_takes_back_the_adrenaline_that_a_person_held_back():
    table = scene(neurosis_1="eve")
    assert hint(table.game._match).option != "adrenaline"
    assert hint(table.do("adrenaline").game._match).option == "adrenaline"


def test_it_dodges_a_blow_that_it_is_unlikely_to_beat():
    assert hint(scene().do("attack:2", *roll(3, 3)).game._match).option == "dodge"
    assert hint(scene().do("attack:2", *roll(0, 3)).game._match).option == "counter"


def test_a_patient_accuses_whoever_was_at_the_spoiled_test():
    ward = Ward(2, 3)
    (impostor,), (witness, absent) = ward.having("impostor"), ward.having("patient")
    ward.put("b-h1", absent).wait(witness).do("main:test")
    while ward.kind == "sample":
        ward.do("false-sample")

    assert follow(ward.wait(witness))[-1] == f"main:vote:{impostor}"
    assert (ward.seat, hint(ward.match).option) == (absent, "no")


def test_only_the_carrier_kisses():
    ward = Ward(8, 3)
    passed = {}
    while len(passed) < 3:
        if ward.kind == "touch":
            passed.setdefault(ward.seat, hint(ward.match).option)
        ward.do("bare-hand" if ward.kind == "touch" else "end")

    assert passed == {who: "kiss" if who in ward.having("carrier") else "glove" for who in ward.order}


def test_a_trade_tells_it_who_its_kin_is_and_nobody_else():
    ward = Ward(11, 4)
    one, other = ward.having("locket")
    ward.give(one, "item-bedpan").wait(one).do(f"trade:{other}").do("toggle").do("offer").do("yes")

    def known(seat):
        return roles.role_card(computer.bot_view(ward.match, seat, "smart").play, one).value

    assert [known(seat) for seat in (one, *ward.having("photograph"))] == [other, 0, 0]


def test_the_false_watcher_strikes_only_when_alone_and_is_then_known():
    ward = next(each for each in (Ward(13, 3, seed) for seed in range(9)) if each.having("false-watcher"))
    (traitor,), watchers = ward.having("false-watcher"), ward.having("watcher")
    assert not hint(ward.wait(traitor).match).option.startswith("attack")

    assert follow(ward.put("2-h2", *watchers))[0] == f"attack:{ward.pieces('sleeper')[0]}"

    ward.take("barricade", "2-n2").give(watchers[0], "item-fire-axe").wait(watchers[0]).put("2-n2", watchers[0])
    assert hint(ward.match).option == f"attack:{traitor}"


def test_the_dreamer_sends_a_figure_for_the_kill():
    ward = Ward(6, 3)
    frail, hale = (who for who in ward.order if who != ward.play.number("dreamer"))
    ward.put("2-h1", *ward.pieces("shadow")).put("2-h2", hale).put("2-h4", frail).set(frail, health=1)

    choice = hint(ward.until(lambda: ward.kind == "command").match)

    assert choice.option == players.space(ward.play, frail) and f"Patient {frail}" in plain(choice.why)


def test_it_leaves_a_space_that_is_about_to_close():
    ward = Ward(12)
    ward.take("notice", "2-n2")
    who = ward.seat

    follow(ward)

    assert ward.at(who) not in ward.where("notice")


def test_patients_who_watch_each_other_do_not_wait_for_ever():
    plan = Plan("coma-ward", content_of("coma-ward"), 2, None, {"neurosis": "random"}, bot="smart")
    assert all(played.outcome for played in results(plan, [60, 68], 1))
