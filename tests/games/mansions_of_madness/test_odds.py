"""Each kind of odds, against what the referee does with every card, back and face of the die."""

from collections import Counter

import pytest
from msgspec.structs import replace

from dreadtable.games.mansions_of_madness.rules.keeper_turn.moving_monsters import MovePastBarrier
from dreadtable.games.mansions_of_madness.rules.pieces import investigators, monsters
from dreadtable.protocol.odds import without_chances
from dreadtable.referee.journal import State
from dreadtable.referee.steps import tag_of
from dreadtable.table.state import Table
from tests.games.mansions_of_madness.scene import ANN, KEEPER, Scene, attack, move, space, use
from tests.games.mansions_of_madness.stories import begin, kind, offers, play_until

FACES = range(1, 11)
RESTS = ("mansions.turn", "mansions.keeper-actions", "mansions.monster-attacks")
ANSWERS = {"test": "roll", "reroll": "reroll", "pounce": "damage", "evade": "all", "behold": "all", "appal": "all"}
ANSWERS |= {"mythos-window": "pass", "trauma-window": "pass", "enter": "leave", "go-ahead": "go-on"}


def odds(game, option, seat=ANN):
    return pytest.approx(dict(game._match.odds(option, seat).chances))


def after(game, option, dice, **answers):
    """The table once an option has run its course, and how many of the dice it took. The game is left as it was."""
    match, answers = game._match, ANSWERS | answers
    decision, play = match.decision(), match.play()
    play.dice = list(dice)
    agenda = [*match.state.agenda[:-1], *reversed(decision.choose(play, option))]
    while tag_of(type(step := agenda.pop())) not in RESTS:
        if not step.applies(play):
            continue
        prompt = step.ask(play) if hasattr(step, "ask") else None
        if prompt and prompt.options:
            ids, asked = (
                [each.id for each in prompt.options],
                (prompt.kind or tag_of(type(step))).removeprefix("mansions."),
            )
            option = answers[asked] if answers.get(asked) in ids else ids[-1]
            if isinstance(step, MovePastBarrier) or (asked == "reroll" and prompt.seat == KEEPER and not step.passed):
                option = ids[0]  # He goes through a door that he has cleared, and lets a failure stand.
            following = step.choose(play, option)
        else:
            following = step.run(play)
        agenda += reversed(following)
    return play, len(dice) - len(play.dice)


def shares(game, option, facts, dice=(), **answers):
    """How often each fact holds, over every run of the die."""
    play, used = after(game, option, (*dice, 1), **answers)
    if used <= len(dice):
        return Counter({name: float(bool(holds(play))) for name, holds in facts.items()})
    runs = [shares(game, option, facts, (*dice, face), **answers) for face in FACES]
    return Counter({name: sum(run[name] for run in runs) / len(runs) for name in facts})


def mean(runs):
    runs = list(runs)
    return {name: share for name in runs[0] if (share := sum(run[name] for run in runs) / len(runs))}


def swapped(game, piece, designs):
    """Yields with each design in turn on a hidden piece."""
    match = game._match
    real = match.state
    for design in designs:
        pieces = {**real.table.pieces, piece: replace(real.table.pieces[piece], component=design)}
        table = real.table
        match.state = State(
            Table(pieces, table.places, table.marks, table.seed, table.draws, table.aliases), real.agenda
        )
        yield design
    match.state = real


def has(token, who=ANN):
    return lambda play: investigators.count(play, who, token)


def lacks(token):
    return lambda play: not investigators.count(play, ANN, token)


def blows(monster):
    def gone(play):
        return monster not in monsters.on_map(play)

    return {"Wound": lambda play: gone(play) or monsters.count(play, monster, "damage"), "Kill": gone}


HARMS = {"Take damage": has("damage"), "Take horror": has("horror"), "Death": lambda play: play.words("dead")}


@pytest.mark.parametrize(
    ("has_too", "option"), [("", "roll"), ("stun", "skill"), ("gloves", "roll"), ("chains", "skill")]
)
def test_a_test_counts_its_modifiers_and_a_skill_point(has_too, option):
    scene = Scene(f"weights {has_too}", stop="test").do(use("weights"))
    printed = next(each["odds"] for each in scene.prompt["options"] if each["id"] == option)

    found = shares(scene.game, option, {"Pass": lacks("damage"), "Take damage": has("damage")})

    assert found == odds(scene.game, option)
    assert printed == f"{found['Pass'] * 10:.0f} or less · {found['Pass']:.0%}"
    assert without_chances(printed) == f"{found['Pass'] * 10:.0f} or less"


def test_a_once_a_game_reroll_is_counted_and_has_odds_of_its_own():
    scene = Scene("weights", traits="12", stop="test").do(use("weights"))

    found = shares(scene.game, "roll", {"After re-rolls": lacks("damage"), "Take damage": has("damage")})

    assert {"Pass": 0.5, **found} == odds(scene.game, "roll")
    assert found["After re-rolls"] == pytest.approx(0.75)
    scene.dice([10]).answer("roll")
    assert shares(scene.game, "reroll", {"Pass": lacks("damage")}) == odds(scene.game, "reroll")


@pytest.mark.parametrize("option", [move("B"), "explore"])
def test_evading_counts_every_monster_in_the_space(option):
    game = Scene(lay="zombie:A maniac:A").game

    assert shares(game, option, {"Evade": lacks("damage")}) == odds(game, option)
    assert odds(game, option) == {"Evade": 0.5 * 0.2}


def test_a_walk_counts_fire_and_horror_in_the_room_that_it_enters():
    game = Scene(lay="zombie:J fire:I", at="B").game

    assert shares(game, move("I"), {"No horror": lacks("horror")}) == odds(game, move("I"))
    assert game._match.odds(move("A"), ANN) is None


def test_a_lock_is_counted_only_once_it_is_face_up():
    game = Scene(at="E", rooms={"K": "JAMMED axe"}).game
    inside = {"Get in": lambda play: investigators.space(play, ANN) == space("K")}

    assert shares(game, move("K"), inside) == odds(game, move("K"))
    assert Scene(at="E").game._match.odds(move("K"), ANN) is None


def test_an_obstacle_is_counted_with_the_reroll():
    game = Scene(rooms={"A": "RUBBLE axe"}, traits="12").game
    found = {"Get past": lambda play: investigators.holding(play, ANN, "axe")}

    assert shares(game, "explore", found) == odds(game, "explore")


def test_a_spell_is_averaged_over_its_backs_and_counts_the_keepers_reroll():
    game = Scene("bolt-1", "cultist:B", keeper_skill="on").game
    facts = blows("cultist#1") | {"Take horror": has("horror")}

    found = mean(shares(game, "cast:bolt", facts) for _ in swapped(game, "spell-bolt-1", bolts()))

    assert {"Pass": 0.7 * 0.7, **found} == odds(game, "cast:bolt")


def bolts():
    return [f"spell-bolt-{n}" for n in (1, 2, 3)]


def test_an_attack_leaves_out_the_cards_in_the_discards():
    scene = Scene("axe", "cultist:A")
    option = attack("cultist#1", "axe")
    assert odds(scene.game, option) == {"Wound": 0.75, "Kill": 0.75}

    scene.mode("sandbox").put("combat-humanoid-cut", "discard:humanoid-combat", up=True).mode("enforce")

    assert shares(scene.game, option, blows("cultist#1")) == odds(scene.game, option)
    assert odds(scene.game, option) == {"Wound": 0.5, "Kill": 0.5}


def test_a_monster_that_moves_is_given_the_odds_of_barrier_and_horror():
    scene = Scene(lay="zombie:I", actions="command").keepers_turn().do("act:command")

    assert shares(scene.game, move("C"), {"Ann passes": lacks("horror")}) == odds(scene.game, move("C"), KEEPER)

    scene = Scene(lay="zombie:I barrier:C", at="C", actions="command")
    scene.do(next(each for each in scene.options if each.startswith("bar:"))).keepers_turn().do("act:command")
    cards = [f"combat-humanoid-{name}" for name in ("swing", "bash", "fumble")]
    top = scene.game._match.play().places["deck:humanoid-combat"][-1]
    through = {"Past the barrier": lambda play: monsters.on_map(play)["zombie#1"] == space("C")}
    found = mean(shares(scene.game, move("C"), through) for _ in swapped(scene.game, top, cards))
    assert {**found, "Ann passes": 0.5} == odds(scene.game, move("C"), KEEPER)


@pytest.fixture(scope="module")
def ambush():
    """In the shipped pack, a Maniac has come for a lone investigator, and neither has yet struck."""
    game = begin("total-loss", "a", investigators=1, seed=3)
    play_until(game, lambda game: "act:stalker" in offers(game), 1, keeper="idle", party="idle").answer("act:stalker")
    play_until(game, lambda game: kind(game) == "monster-attacks", 1, keeper="idle", party="idle")
    game._match.dice.clear()
    return game


def over_deck_and_backs(game, option, fits, facts):
    play = game._match.play()
    (maniac,), top = monsters.in_space(play, investigators.space(play, ANN)), play.places["deck:humanoid-combat"][-1]
    cards = [f"combat-humanoid-{card.id}" for card in play.content.combat["humanoid"] if fits(card)]
    return mean(
        shares(game, option, facts(maniac))
        for _ in swapped(game, monsters.token_of(play, maniac), ["back-maniac-1", "back-maniac-2"])
        for _ in swapped(game, top, cards)
    )


def test_attacks_both_ways_are_averaged_over_the_deck_and_the_backs(ambush):
    option = offers(ambush)[0]
    found = over_deck_and_backs(ambush, option, lambda card: card.against == "attack", lambda _: HARMS)
    assert found == odds(ambush, option, 0)
    assert found != odds(ambush, option, KEEPER), "he knows the back"

    play_until(ambush, lambda game: kind(game) == "turn", 1, keeper="idle", party="idle")._match.dice.clear()
    (option,) = (each for each in offers(ambush) if each.startswith("attack:unarmed"))
    found = over_deck_and_backs(ambush, option, lambda card: card.weapon == "unarmed", lambda name: blows(name) | HARMS)
    assert {"Kill": 0, **found} == odds(ambush, option)


def test_the_keepers_reroll_is_counted_after_a_traits_reroll_too():
    scene = Scene("", "zombie:A", tops="punch", traits="12", keeper_skill="on", stop="test").do(attack("zombie#1"))

    found = shares(scene.game, "roll", {"Wound": blows("zombie#1")["Wound"]})

    assert {"Pass": 0.5, "After re-rolls": 0.375, **found} == odds(scene.game, "roll")
