import pytest

from tests.games.lobotomy_2.scene import Scene, Table, green, start

rule = pytest.mark.rule


def begun(scenario, **setup):
    return Table(start(scenario, **setup)).begin()


def through_the_story(table):
    """Reads chapters B and C of the scenario `story`, which leaves character 1 a step from victory."""
    return table.go("B").answer("go-on").go("C").answer("go-on")


@rule("mode.intro")
def test_the_intro_adds_rules_in_stages_and_has_no_aura():
    table = begun("intro")
    assert table.refuses("trade:2")
    assert table.finish_round().hunt == 0
    table.go("B").answer("go-on").until_turn(3)
    assert "trade:1" in table.options
    for _ in range(7):
        table.finish_round()
    assert (table.hunt, table.chimes) == (7, 7)


@rule("mode.intro", "mode.campaign")
def test_the_intro_leads_into_the_campaign_which_is_set_up_afresh():
    table = begun("intro").go("B").answer("go-on", "loot").go("C")
    assert (table.kind, table.junk()) == ("onward", 1)
    table.answer("next").begin()
    assert (table.mark("scenario"), table.turn, table.junk(), table.where(1)) == ("story", (1, 1), 0, "A")
    # The story's opening gives this to those who finished the intro.
    assert (table.insanity(), begun("story").insanity()) == (1, 0)


@rule("mode.intro")
def test_the_shipped_intro_withholds_rules_and_has_no_aura():
    table = begun("intro", shipped=True)
    assert table.mark("withheld")
    table.game.set_mode("sandbox")
    for step in range(1, 13):
        for card in table.pieces(f"hunt:{step}"):
            table.game.edit("flip", piece=card["id"], up=True)
    assert not {None, "hunt-aura"} & set(Table(table.game).track)


@rule("mode.campaign")
def test_winning_a_campaign_scenario_opens_the_next_and_losing_allows_another_try():
    won = through_the_story(begun("campaign")).go("tile-annex@A")
    assert (won.ending, won.answer("next").begin().mark("scenario")) == (None, "errands")
    lost = through_the_story(begun("campaign")).finish_round().finish_round()
    assert lost.refuses("next")
    assert (lost.answer("retry").begin().mark("scenario"), lost.names("board")) == ("story", ["tile-cellar"])


@rule("mode.nightmare")
def test_nightmares_run_side_by_side_and_another_begins_as_one_nears_its_end():
    table = begun("nightmare")
    assert len(table.pieces("nightmares")) == 2
    assert len(table.answer("loot").begin().pieces("nightmares")) == 3
    assert len({tuple(begun("nightmare", seed=seed).names("nightmares")) for seed in range(4)}) > 1


@rule("mode.nightmare", "core.ending")
@pytest.mark.parametrize(("memories", "ending"), [(2, "victory"), (3, None)])
def test_each_nightmare_seen_through_gives_a_memory_and_enough_of_them_win(memories, ending):
    table = begun("nightmare", memories=memories).answer("loot").begin().pick("open:")
    while not table.ending and table.kind != "turn":
        table.answer(min(table.options))
    held = [card for who in (1, 2, 3) for card in table.pieces(f"mind:{who}") if card["kind"] == "memory"]
    assert (len(held), table.ending) == (2, ending)


@rule("core.ending")
def test_the_scenario_says_what_wins_and_what_loses():
    won = through_the_story(begun("story")).go("tile-annex@A")
    assert (won.ending, won.view()["outcome"]["winners"]) == ("victory", [1, 2, 3])
    lost = through_the_story(begun("story")).finish_round().finish_round()
    assert (lost.view()["outcome"]["side"], lost.view()["outcome"]["winners"]) == ("monsters", [])


@rule("core.precedence")
@pytest.mark.parametrize(("scenario", "ap", "stuns"), [("quiet", 3, 1), ("errands", 4, 0)])
def test_a_scenario_overrules_the_rulebook_and_a_card(scenario, ap, stuns):
    scene = Scene("weapon-stun", "dummy:A", scenario=scenario)
    assert scene.ap == ap
    assert scene.attack("dummy#1", green("S S"), weapon="stun").tokens("dummy#1")["stun"] == stuns


@rule("story.chapters")
def test_a_chapter_is_read_when_triggered_and_adds_map_monsters_and_goals():
    table = begun("story")
    assert (table.mark("read"), table.names("board"), table.standing("dummy")) == (["S3-A"], ["tile-cellar"], [])
    table.go("B")
    assert (table.prompt["secrecy"], table.prompt["reading"][1]) == ("open", "A marmalade door appears.")
    table.answer("go-on")
    assert (table.names("board"), table.standing("dummy")) == (["tile-cellar", "tile-annex"], ["E"])
    assert table.names("goals") == ["s3-ec3"]


@rule("story.codes", "example.codes")
def test_chapters_and_cards_carry_their_tale_s_code():
    story = begun("story").go("B")
    assert story.prompt["reading"][0] == "Turning"  # The code is for looking it up, not for reading out.
    assert story.answer("go-on").mark("read") == ["S3-A", "S3-B"]
    assert begun("errands").names("goals") == ["s1-ec3", "s1-ec4", "s1-rc1"]
    tables = [begun("nightmare", seed=seed) for seed in range(8)]
    assert {("nightmare-dn1" in each.names("nightmares"), "DN1-A" in each.mark("read")) for each in tables} == {
        (True, True),
        (False, False),
    }
