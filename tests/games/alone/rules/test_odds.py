"""Each kind of odds, against every way that the real rules' dice can fall."""

from collections import Counter

import pytest

from dreadtable.protocol.adjustments import Adjustment
from dreadtable.protocol.odds import percent
from dreadtable.referee.adjustments import keep
from dreadtable.referee.attempts import Attempt
from tests.games.alone.scene import EVIL, HERO, HIT, MISS, ROUTINE, SPECIAL, scene

FACES = {MISS: 2 / 6, SPECIAL: 1 / 6, HIT: 3 / 6}


def odds(table, name, seat=HERO):
    return table.game._match.odds(table.find(name), seat)


def chances(table, name, seat=HERO):
    return {what: chance for what, chance in odds(table, name, seat).chances if chance}


def frequencies(table, name, result, until=("act",)):
    """Gives that answer and then the routine ones, once for each run of faces that the rules ask for."""
    match, option, found = table.game._match, table.find(name), Counter()
    start, prompt, runs, spare = match.state, match.prompt, [((), 1.0)], 12
    while runs:
        run, weight = runs.pop()
        match.state, match.prompt = start, prompt
        match.dice[:] = [*run, *[MISS] * spare]
        match.answer(option)
        while match.prompt and (kind := match.prompt.kind.removeprefix("alone.")) not in until:
            offered = [each.id for each in match.prompt.options]
            match.answer("ability" if "ability" in offered else ROUTINE[kind] or offered[0])
        if len(match.dice) < spare:
            runs += [((*run, face), weight * chance) for face, chance in FACES.items()]
        else:
            found[result(match.play())] += weight
    match.state, match.prompt = start, prompt
    match.dice.clear()
    found.pop(None, None)
    return pytest.approx(dict(found))


def fate(play):
    foe = next((p for p in play.pieces.values() if p.component.startswith("creature-")), None)
    return "Kill" if foe is None else None if foe.up else "Wound"


def killed(play):
    return "Kill" if fate(play) == "Kill" else None


def damage(play):
    lost = 12 - play.pieces["life-marker"].value
    return "Unhurt" if not lost else f"{lost} damage" if lost < 3 else "3 or more"


@pytest.mark.parametrize(
    ("lay", "how", "option", "result"),
    [
        ("spores@1C3", {}, "fight:spores", fate),
        ("spores@1C3 lit@1C3", {"xp": "precision precision"}, "fight:spores", fate),
        ("worm!@1C3", {"xp": "precision precision", "abilities": "ask"}, "fight:worm", killed),
        ("parasite@1C3 lit@1C3", {"items": "bullets-a"}, "use:bullets-a:1", fate),
        ("worm@1C3", {"items": "acid"}, "use:acid:1", fate),
    ],
    ids=["dark", "light-and-precision", "wounded", "bullets", "no-roll"],
)
def test_a_fight(lay, how, option, result):
    table = scene(lay=lay, **how).do("bullet-time")

    assert chances(table, option) == frequencies(table, option, result)


def test_the_chance_printed_on_a_fight_agrees():
    table = scene(lay="spores@1C3")

    printed = next(each["odds"] for each in table.prompt["options"] if each["id"].startswith("fight:"))

    assert printed == " · ".join(f"{what} {percent(p)}" for what, p in odds(table, "fight:spores").chances)
    assert printed == "Kill 25% · Wound 50%"


def test_an_item_used_on_the_heros_roll():
    table = scene(lay="spores@1C3", items="brace").do("bullet-time fight:spores", HIT, MISS)

    assert chances(table, "use:brace:1") == frequencies(table, "use:brace:1", fate)


@pytest.mark.parametrize(
    ("lay", "how", "option"),
    [
        ("worm@1C3 spores@1C3 danger@1C3", {}, "move:east"),
        ("worm@1C3 spores@1C3 lit@1C3", {"xp": "dexterity dexterity"}, "move:east"),
        ("worm@1C3", {}, "scavenge"),
        ("hybrid@1C3 parasite@1C3 lit@1C3", {"attacks": "pooled", "xp": "dexterity dexterity"}, "scavenge"),
        ("hybrid@1C3 lit@1C3", {"marker": 0}, "scavenge"),
    ],
    ids=["leaving-danger", "leaving-light", "staying", "pooled", "nightmare"],
)
def test_the_attacks_that_an_action_brings(lay, how, option):
    table = scene(lay=lay, **how)

    assert chances(table, option) == frequencies(table, option, damage)


def test_a_move_from_one_creature_to_another_counts_both():
    table = scene(lay="spores@1C3 cultist@1D3").do("bullet-time explore:east").until("act")

    assert chances(table, "move:east") == frequencies(table, "move:east", damage)
    assert len(odds(table, "move:east").reasons) == 3


def test_the_players_own_adjustments_are_counted():
    table = scene(lay="hybrid@1C3 parasite@1C3 lit@1C3", mode="advise")
    changes = [Adjustment("dice", "Frenzy", 1, 0), Adjustment("taken", "Thick coat", -1, HERO)]
    table.game._match.commit(Attempt(lambda play, _: keep(play, changes) or (), by_hand=True))

    assert chances(table, "scavenge") == frequencies(table, "scavenge", damage)


def test_courage():
    table = scene(lay="worm@1D3 danger@1D3", xp="courage courage", abilities="ask").do("bullet-time move:east")
    table.until("respond")

    def lessened(play):
        return "1 less Fright" if play.pieces["control-marker"].value == 11 else None

    assert chances(table, "ability") == frequencies(table, "ability", lessened)


def test_evils_card_on_its_own_roll_is_reckoned_only_for_evil():
    table = scene(lay="cultist@1C3", hand="fury", xp="dexterity dexterity").do("scavenge", HIT, MISS)
    while not table.find("play:fury"):
        table.routine("the attack")

    assert chances(table, "play:fury", EVIL) == frequencies(table, "play:fury", damage)
    assert odds(table, "play:fury", HERO) is None and odds(table, "play:fury", 0) is None


def test_evils_card_on_the_heros_roll():
    table = scene(lay="spores@1C3", hand="parry", xp="precision precision")
    table.do("bullet-time fight:spores pass", HIT, MISS)

    assert chances(table, "play:parry", EVIL) == frequencies(table, "play:parry", fate)


def test_a_creature_brought_to_the_hero():
    table = scene(lay="cultist@1D3", hand="prowl").do("scavenge play:prowl")

    assert chances(table, "go:cultist:1C3", EVIL) == frequencies(table, "go:cultist:1C3", damage)
    assert odds(table, "go:cultist:1C3", 0) is None


def test_the_chance_of_dying_is_told():
    table = scene(lay="cultist@1C3", life=0, control=2)

    assert chances(table, "scavenge")["Fatal"] == pytest.approx(1 / 4)


@pytest.mark.rule("secret.identity", "secret.hands")
def test_the_heros_odds_betray_no_hidden_creature_and_no_card():
    plain, loaded = scene(lay="spores@1C3"), scene(lay="spores@1C3 worm@1D3 danger@1D3", hand="parry fury")

    for option in ("move:east", "fight:spores", "explore:east"):
        assert odds(plain, option) == odds(loaded, option) == odds(loaded, option, 0)
    assert odds(scene(lay="worm@1D3"), "move:east") is None
