"""The computer as a member of the party."""

import pytest

from dreadtable.games.lobotomy_2.rules import monsters, tokens
from dreadtable.referee import computer
from dreadtable.referee.journal import State
from dreadtable.table.words import plain
from tests import bots
from tests.games.driver import words
from tests.games.lobotomy_2.scene import GAME, Scene, blue, green


def choice(scene):
    match = scene.game._match
    return computer.think(match, match.prompt.seat, "smart").choice


def take(scene, count=1):
    """Lets the computer answer, and returns what it chose."""
    chosen = []
    for _ in range(count):
        match = scene.game._match
        move = computer.think(match, match.prompt.seat, "smart")
        match.answer(move.choice.option, remembering={f"{bots.MEMORY}{move.seat}": move.memory or "{}"})
        chosen.append(move.choice.option)
    return chosen


def test_it_cannot_cheat():
    """Lockers, the ? tokens, the Hunt cards and every deck are changed under it."""
    tried = bots.assert_cannot_cheat(bots.start(GAME, 2, scenario="hundred"), every=6, most=90)
    assert {"lobotomy.turn", "lobotomy.buy", "lobotomy.sway", "lobotomy.read"} <= tried


def test_it_is_not_told_where_a_branch_of_the_story_leads():
    match = bots.start(GAME, 4, scenario="hundred")
    next(prompt for prompt in bots.turns(match) if prompt.kind == "lobotomy.read" and len(prompt.options) > 1)

    told = computer.bot_view(match, match.prompt.seat, "smart").facts["branches"]
    assert match.prompt.options[0].label in told
    assert '"do"' not in told


def test_it_wins_the_intro_and_stops_there():
    match = bots.start(GAME, 1, scenario="intro")
    assert bots.play_out(match).ending == "victory"
    assert match.play().word("scenario") == "intro"


@pytest.mark.parametrize(
    ("bot", "scenario", "options"),
    [
        ("rush", "works", {}),
        ("1=gentle,steady", "nightmare", {"meds": "always", "minimum-range": "waived", "difficulty": "hardest"}),
    ],
)
def test_it_plays_to_the_end(bot, scenario, options):
    assert bots.play_out(bots.start(GAME, 3, bot, scenario=scenario, **options)).side in ("characters", "monsters")


def test_it_attacks_with_its_best_weapon_and_says_why():
    picked = choice(Scene("weapon-scroll weapon-axe", "hound:A"))
    assert picked.option == "attack:weapon-axe:hound#1"
    assert "Hound" in plain(picked.why)


def test_it_keeps_an_aoe_off_a_friend():
    scene = Scene({1: "weapon-aoe", 2: "wound*9"}, "hound:A hound:A", at="A A")
    assert choice(scene).option.startswith("attack:unarmed")
    assert choice(Scene("weapon-aoe", "hound:A hound:A")).option.startswith("attack:weapon-aoe")


def test_it_takes_a_med_to_save_its_life_and_not_for_a_scratch():
    def attacked(wounds):
        return Scene(f"med-brown wound*{wounds}", "biter:A").finish_round(green("S"))

    assert choice(attacked(9)).option == "med:brown"
    assert choice(attacked(0)).option == "accept"


def test_it_rerolls_only_the_misses():
    scene = Scene("+strength", "porter:A", on={"porter#1": "stun"}).attack("porter#1", green("S - L"))
    misses = {f"toggle:{die['id']}" for die in scene.pieces("dice:attack") if die["value"] != 2}

    *toggled, last = take(scene, 3)
    assert (set(toggled), last) == (misses, "reroll")


def test_it_spends_no_ability_on_a_sure_kill():
    def attacking(foe):
        return Scene("weapon-straw aggression-finisher", f"{foe.partition('#')[0]}:A").attack(foe, weapon="straw")

    assert choice(attacking("mouse#1")).option == "roll"
    assert choice(attacking("elder")).option == "use:aggression-finisher:0:0"


@pytest.mark.parametrize(
    ("card", "wanted"),
    [
        ("anxiety-deep-breath", "wound*4"),
        ("equipment-birthday-cake", "wound*6"),
        ("ocd-clean-hands", "frost"),
        ("equipment-camera", ""),
        ("aggression-raised-voice", ""),
        ("schizophrenia-time-stands-still", ""),
        ("aggression-ringleader", ""),
        ("equipment-music-box", ""),
        ("equipment-stopped-clock", ""),
        ("equipment-land-mine", ""),
    ],
)
def test_it_uses_no_ability_that_would_do_nothing(card, wanted):
    """There is no monster, no cooldown and no step of the Hunt; nor any harm to mend, until it is `wanted`."""
    match = bots.start(GAME, 3, scenario="nightmare", difficulty="normal")
    next(prompt for prompt in bots.turns(match) if prompt.kind == "lobotomy.turn")
    real = match.state

    def uses(ills):
        play = match.play(real.table)
        for name in [*monsters.on_map(play), *play.places["mind:1"]]:
            play.move(name, "box")
        play.move(card, "pack:1" if card.startswith("equipment") else "mind:1")
        play.flip(card, True)
        for token in words(f"insanity {ills}"):
            tokens.give(play, "figure-ada", token)
        match.state = State(play.table(), real.agenda)
        match.set_mode(match.mode)
        assert any(option.id.startswith(f"use:{card}") for option in match.prompt.options)
        return computer.think(match, 1, "smart").choice.option.startswith(f"use:{card}")

    assert not uses("")
    assert not wanted or uses(wanted)


def test_it_wields_its_best_cards_and_upgrades_them():
    scene = Scene("weapon-club weapon-scroll junk-rock junk-wood", stash="weapon-axe")
    take(scene, 6)

    assert "weapon-axe" in scene.loadout()
    assert scene.tokens("weapon-axe") == {"upgrade": 1}


def test_it_buys_the_most_that_a_search_allows():
    scene = Scene(lockers={"A": 1})
    scene.dice(blue("TT TT - -")).answer(scene.search)
    assert set(take(scene, 2)) == {"buy:weapon", "buy:med"}


def test_it_offers_a_spare_weapon_once_and_takes_no_for_an_answer():
    scene = Scene("weapon-shard weapon-straw", stash="weapon-axe", at="A A")
    while scene.prompt["seat"] == 1:
        take(scene)
    assert scene.options == {"agree", "cancel"}
    assert choice(scene).option == "agree"

    scene.answer("cancel")
    assert not choice(scene).option.startswith("trade:")


def test_it_keeps_its_only_weapon_from_a_friend_who_has_better():
    scene = Scene({1: "weapon-straw", 2: "weapon-axe"}, at="A A").answer("trade:2", "toggle:weapon-axe", "done")
    assert choice(scene).option == "cancel"


def test_a_tied_monster_is_sent_at_whoever_has_armour():
    scene = Scene({2: "equipment-jacket"}, "biter:A", at="A A").finish_round()
    assert (scene.kind, choice(scene).option) == ("mark", "figure-bob")


def test_infection_never_takes_its_last_point():
    scene = Scene("-dexterity*2 -imagination*3", "blight:A").finish_round(green("-"))
    assert (scene.kind, choice(scene).option) == ("infect", "strength")
