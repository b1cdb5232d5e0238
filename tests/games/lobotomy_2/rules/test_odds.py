"""Each kind of odds, against the rules themselves with every way that the dice can fall."""

import itertools
import math
from collections import Counter

import pytest

from dreadtable.games.lobotomy_2.bots.rolling import prices_of
from dreadtable.games.lobotomy_2.rules import tokens
from dreadtable.games.lobotomy_2.rules.cards import modifiers
from dreadtable.games.lobotomy_2.rules.odds import dice_odds
from dreadtable.games.lobotomy_2.rules.rolls import dice
from dreadtable.games.lobotomy_2.rules.rolls.after_roll import ModifyRoll
from dreadtable.protocol.prompts import Prompt
from dreadtable.referee.agenda import advance
from tests import bots
from tests.games.driver import content_of
from tests.games.lobotomy_2.scene import GAME, PACK, Scene, blue, green, lever

ANN = "figure-ann"


def odds(scene, option):
    return dict(scene.game._match.odds(option, 0).chances)


def reasons(scene, option):
    return "\n".join(scene.game._match.odds(option, 0).reasons)


def reroll_misses(play, decision, prompt):
    """As the odds suppose: the misses, the strong dice first, and nothing spent."""
    options = [option.id for option in prompt.options]
    if isinstance(decision, ModifyRoll):
        pool = next(pool for pool in dice.pools(play) if pool.owner == ANN)
        charged = any(part.bonus.bolt for part in pool.parts)
        for die in sorted(dice.dice_of(play, pool), key=lambda die: die.component in ("die-green", "die-blue")):
            missed = dice_odds.is_dud(dice.showing(play, die), pool.roll, charged)
            if missed and dice.PICKED not in die.tags and f"toggle:{die.id}" in options:
                return f"toggle:{die.id}"
    return next((each for each in ("reroll", "accept", "roll") if each in options), None)


def frequencies(scene, option, observe):
    """Runs the real steps once for each fall of the dice, up to the next choice that is not about the roll."""
    match, found, waiting = scene.game._match, Counter(), [()]
    while waiting:
        faces = waiting.pop()
        play, agenda, answer = match.play(), list(match.state.agenda), option
        play.dice[:], play.say = faces, lambda *told, **how: None
        while answer and not play.unsupplied:
            decision = agenda.pop()
            steps = decision.choose(play, answer)
            prompt = advance(match.rules, play, agenda, lambda steps=steps: steps, (), False)
            answer = isinstance(prompt, Prompt) and reroll_misses(play, agenda[-1], prompt)
        if play.unsupplied:
            waiting += [(*faces, *more) for more in itertools.product(range(1, 7), repeat=len(play.unsupplied))]
        else:
            found.update({name: seen / 6 ** len(faces) for name, seen in observe(play).items()})
    return dict(found)


def struck(name):
    def observe(play):
        slain = play.pieces[name].place == "pool"
        return {"Wound": slain or bool(tokens.count(play, name, "wound")), "Kill": slain}

    return observe


def defended(before):
    def observe(play):
        hurt = modifiers.remaining(play, ANN) < before
        return {"Unharmed": not hurt, "Wounded": hurt, "Killed": not play.pieces[ANN].up}

    return observe


def worn_down(foe, left):
    return {foe: f"wound*{20 - left}"}


@pytest.mark.parametrize(
    ("has", "weapon", "foe", "on", "options"),
    [
        ("weapon-shard -dexterity", "shard", "hound#1", {}, {}),
        ("weapon-axe -strength", "axe", "softy", worn_down("softy", 2), {}),
        ("weapon-pierce -strength", "pierce", "turtle", worn_down("turtle", 1), {}),
        ("weapon-holy -strength", "holy", "turtle", worn_down("turtle", 1), {"holy": "all"}),
        ("weapon-critical", "critical", "dodger", worn_down("dodger", 4), {}),
        ("weapon-aoe -strength", "aoe", "dodger", worn_down("dodger", 2), {}),
        ("weapon-ethereal", "ethereal", "turtle", worn_down("turtle", 2), {}),
        ("weapon-flint", "flint", "hound#1", {}, {}),
        ("weapon-fire -strength", "fire", "hound#1", {}, {"conditions": "wound"}),
        ("weapon-pierce -strength", "pierce", "doll", worn_down("doll", 2), {}),
        ("weapon-club", "club", "porter#1", {"porter#1": "stun"}, {}),
    ],
)
@pytest.mark.long
def test_an_attack_wounds_and_kills_as_often_as_it_says(has, weapon, foe, on, options):
    scene = Scene(has, f"{foe.partition('#')[0]}:A", on=on, **options)
    option, before = scene.blow(foe, weapon), scene.wounds(foe)

    def observe(play):
        slain = play.pieces[foe].place == "pool"
        return {"Wound": slain or tokens.count(play, foe, "wound") > before, "Kill": slain}

    assert odds(scene, option) == pytest.approx(frequencies(scene, option, observe))


def test_an_ability_before_the_roll_is_counted():
    scene = Scene("aggression-finisher -strength", "trooper:A").attack("trooper#1")
    for option in ("use:aggression-finisher:0:0", "roll"):
        assert odds(scene, option) == pytest.approx(frequencies(scene, option, struck("trooper#1")))


def test_an_attack_ability_has_odds_for_each_target():
    scene = Scene("aggression-glare", "hound:A mouse:A").answer("use:aggression-glare:0")
    for foe in ("hound#1", "mouse#1"):
        assert odds(scene, f"target:{foe}") == pytest.approx(frequencies(scene, f"target:{foe}", struck(foe)))
    assert scene.game._match.odds("back", 0) is None


def test_a_defence_counts_ganging_up_and_the_ability():
    scene = Scene("anxiety-flinch wound*7", "biter:A biter:A", ties="referee").finish_round()
    scene.dice(green("-")).answer("roll")

    assert "Ganging up adds 1 hit" in reasons(scene, "roll")
    assert odds(scene, "roll") == pytest.approx({"Unharmed": 0, "Wounded": 1, "Killed": 1 / 6})
    flinch = "use:anxiety-flinch:0:0"
    assert odds(scene, flinch) == pytest.approx(frequencies(scene, flinch, defended(3)))


def test_meds_and_rerolls_count_the_dice_as_they_lie():
    scene = Scene("med-red", "trooper:A", on={"trooper#1": "stun"}).attack("trooper#1", green("S -"), blue("-"))
    assert odds(scene, "med:red") == pytest.approx({"Wound": 1, "Kill": 0.5})

    miss = next(f"toggle:{die['id']}" for die in scene.pieces("dice:attack") if die["value"] == 1)
    before = odds(scene, miss)
    scene.answer(miss)
    assert before == odds(scene, "reroll") == pytest.approx(frequencies(scene, "reroll", struck("trooper#1")))
    assert scene.game._match.odds("accept", 0) is None


def test_a_limited_reroll_goes_to_the_strong_miss():
    weak, strong = ("-", "-", "T"), ("-", "TT")
    tally = Counter()
    for first, second, again, third in itertools.product(strong, weak, strong, weak):
        faces = (again, second) if first == "-" else (first, third if second == "-" else second)
        tally["".join(faces).count("T")] += 1 / 36

    assert dice_odds.successes(dice_odds.Hand("test", (strong, weak), 1)) == pytest.approx([tally[n] for n in range(4)])


def test_an_attribute_test_is_passed_as_often_as_it_says():
    scene = Scene("equipment-levers -imagination*2 aggression-temper")
    passed = frequencies(scene, lever("test"), lambda play: {"Pass": bool(play.places.get("pouch:1"))})

    assert odds(scene, lever("test")) == pytest.approx(passed)
    assert "Temper" in reasons(scene, lever("test"))


def test_a_search_is_averaged_over_every_locker_not_yet_opened():
    scene = Scene("-imagination*2", lockers={"A": 3, "B": 1})

    def afforded(lockers):
        def observe(play):
            prices = [prices_of(locker) for locker in lockers]
            wares = ("weapon", "equipment", "med")
            won = play.number("successes")
            return {w.title(): sum(each.get(w, math.inf) <= won for each in prices) / len(prices) for w in wares}

        return observe

    assert odds(scene, scene.search) == pytest.approx(
        frequencies(scene, scene.search, afforded(content_of(GAME, PACK).lockers))
    )
    scene.dice(blue("- -")).answer(scene.search).go("B")
    others = [locker for number, locker in enumerate(content_of(GAME, PACK).lockers, 1) if number != 3]
    assert odds(scene, scene.search) == pytest.approx(frequencies(scene, scene.search, afforded(others)))


def test_a_hidden_token_is_one_chance_in_however_many_lie_face_down():
    match = bots.start("lobotomy-2", 4, scenario="hundred")
    for prompt in bots.turns(match):
        if option := next((each.id for each in prompt.options if each.id.startswith("goal:s1-ec1")), None):
            break
    found = dict(match.odds(option, 0).chances)

    assert 0 < found["Pass"] < 1
    assert found["Find it"] == pytest.approx(found["Pass"] / 7)
