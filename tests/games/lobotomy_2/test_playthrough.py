"""Whole scenarios, won through legal answers. The dice are kind, so that retuning a card does not lose them."""

import pytest

import dreadtable
from dreadtable.games.lobotomy_2.rules.rolls import dice
from dreadtable.games.lobotomy_2.rules.story import goals
from dreadtable.referee.play import Play
from tests.games.lobotomy_2.player import choose

SEED, MOST_ANSWERS = 1, 2000
WORST, BEST = 1, {"attack": 4, "defence": 3, "test": 5}  # faces, by the kind of roll


@pytest.fixture(autouse=True)
def kind_dice(monkeypatch):
    """Supplies each result just as its die is rolled, since one answer can roll for both sides many times over."""
    roll = Play.roll

    def supplied(play, die):
        pool = next((pool for pool in dice.pools(play) if play.pieces[die] in dice.dice_of(play, pool)), None)
        if pool and not play.dice:
            play.dice.append(BEST[pool.roll] if pool.owner.startswith("figure-") else WORST)
        return roll(play, die)

    monkeypatch.setattr(Play, "roll", supplied)


def start(scenario, **options):
    options = {"difficulty": "easiest", "ties": "referee"} | options
    return dreadtable.start("lobotomy-2", 4, scenario=scenario, seed=SEED, options=options)


def marked(game, mark):
    return game._match.play().words(mark)


def is_over(game):
    prompt = game._match.prompt
    return prompt is None or prompt.kind == "lobotomy.onward"


def play_until(game, done=is_over, picks=()):
    """`picks` are the labels to take when a chapter offers them."""
    for _ in range(MOST_ANSWERS):
        if done(game) or is_over(game):
            return game
        picked = (option.id for option in game._match.prompt.options if option.label in picks)
        game.answer(next(picked, None) or choose(game))
        play = game._match.play()
        assert len(play.inside("goals")) <= 5
        assert len(list(goals.in_play(play))) <= 3
    raise AssertionError("The game did not end.")


def give_up(game):
    """Nobody lifts a finger, and the monsters roll well."""
    while not is_over(game):
        options = [option.id for option in game._match.prompt.options]
        idle = (each for each in ("end", "roll", "accept", "decline", "stay") if each in options)
        game.supply_dice(*[BEST["attack"]] * 100)
        game.answer(next(idle, None) or choose(game))


def has_read(code):
    return lambda game: code in marked(game, "read")


def in_play(game):
    return {piece["id"] for piece in game.view()["pieces"] if piece["place"] == "goals"}


def assert_won(game):
    view = game.view()
    assert view["mode"] == "enforce"
    assert view["outcome"]["ending"] == "victory"


@pytest.mark.rule("mode.intro")
def test_the_intro_is_won_and_leads_into_the_campaign():
    game = play_until(start("intro"))

    assert [option["id"] for option in game.view()["prompt"]["options"]] == ["next", "end"]
    game.answer("end")
    assert_won(game)


@pytest.mark.rule("mode.campaign")
@pytest.mark.parametrize(
    ("scenario", "picks", "chapters"),
    [
        ("hundred", ("Keep the files", "Tell her no"), {"S1-J", "S1-L"}),
        ("water", ("Wade across", "Turn and face him"), {"S2-G", "S2-L"}),
        ("works", ("Put it out",), {"S3-K", "S3-L"}),
        ("gate", ("Link arms",), {"S4-C", "S4-L"}),
    ],
)
@pytest.mark.long
def test_each_scenario_is_won_alone(scenario, picks, chapters):
    game = play_until(start(scenario), picks=picks)

    assert_won(game)
    assert chapters <= set(marked(game, "read"))


@pytest.mark.rule("mode.campaign")
@pytest.mark.long
def test_the_campaign_carries_its_outcomes_from_save_to_save(tmp_path):
    picks = ("Burn the files", "Get into bed", "Let the water out", "Take the chute", "Feed it until it bursts")
    game = start("campaign")

    def go_on(game):
        play_until(game, picks=picks).save(tmp_path / "save")
        loaded = dreadtable.load(tmp_path / "save")
        loaded.answer("next")
        return loaded

    game = go_on(game)
    assert "nameless" in marked(game, "story")

    game = play_until(go_on(game), has_read("S3-H"), picks)
    assert {"nameless", "drained"} <= set(marked(game, "story"))
    assert "S3-H" in marked(game, "read"), "the man from the bath returns the favour"
    assert "s3-rc5" in in_play(game), "the Furnace has had their files already"

    game = play_until(go_on(game))
    assert {"nameless", "drained", "ablaze"} <= set(marked(game, "story"))
    assert marked(game, "read")[-1] == "S4-I", "the epilogue in which Harrow Vale burns"
    assert_won(game)


@pytest.mark.rule("mode.campaign")
@pytest.mark.long
def test_a_retry_keeps_earlier_outcomes_and_forgets_the_lost_attempt():
    game = play_until(start("campaign"), picks=("Keep the files",))
    game.answer("next")
    earlier = marked(game, "story")
    give_up(play_until(game, lambda game: marked(game, "learnt")))
    assert "named" in earlier
    assert marked(game, "learnt")

    game.answer("retry")

    assert game.view()["marks"]["scenario"] == "water"
    assert marked(game, "story") == earlier
    assert not marked(game, "learnt")


@pytest.mark.rule("mode.nightmare")
def test_the_daily_nightmare_is_won_with_three_memories():
    game = play_until(start("nightmare"))

    assert_won(game)
    assert len(game._match.play().copies("nightmares", "memory-token")) == 3


@pytest.mark.rule("mode.nightmare")
@pytest.mark.parametrize("number", range(1, 13))
@pytest.mark.long
def test_each_nightmare_is_seen_through(number):
    game, card = start("nightmare"), f"nightmare-dn{number}"
    game.set_mode("advise")
    for other in game._match.play().inside("deck:nightmare"):
        if other.id != card:
            game.edit("move", piece=other.id, to="box")
    game.set_mode("enforce")

    play_until(game, lambda game: game._match.play().copies("nightmares", "memory-token"))

    assert marked(game, "read")[1:] == tuple(f"DN{number}-{chapter}" for chapter in "ABC")
    assert game._match.play().copies("nightmares", "memory-token")
    assert not in_play(game)
