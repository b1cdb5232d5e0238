"""Every card of the shipped pack, played through the referee. The cases come from the pack, and follow any retuning."""

import re
from typing import get_args

import pytest

from dreadtable import Refused, games
from dreadtable.games.alone.pack.content import ABILITIES, ACTIONS, COMPANION_CHARGES, TRACKS, Effect, EvilVerb
from dreadtable.games.alone.pack.rules_text import ALL_DICE, TRACK_NAMES, TRIGGERS
from dreadtable.games.alone.rules import hero
from dreadtable.games.alone.rules.board.hidden_map import put
from dreadtable.packs.walking import walk
from dreadtable.table.words import plain
from tests.games.alone.cards.bench import (
    CHORES,
    FIERCE,
    GHASTLY,
    HALL,
    HIT,
    HOME,
    MISS,
    PACK,
    PLAIN_DICE,
    PLAIN_REACH,
    PLAIN_TARGETS,
    TOUGH,
)
from tests.games.alone.cards.verbs import Bench

FACES = {design.id: design.face for design in games.rules_of("alone").components(PACK)}
DECK_OF = {f"reaction-{deck.id}-{card.id}": deck.id for deck in PACK.decks for card in deck.cards}
USES = [(name, n) for name, item in PACK.item_cards.items() for n in range(1, len(item.uses) + 1)]
NEEDY = [(name, n) for name, card in PACK.missions.items() for n, task in enumerate(card.tasks) if task.needs]
HUNTS = {name: card for name, card in PACK.missions.items() if card.boss}
MILDEST_FIRST = ("life", "control", "locate", "scavenge", "fight", "explore", "move", "interact")


class Occasion:
    """An Action, a roll or damage, brought about so that a card may answer it at some moment."""

    def __init__(self, bench, trigger, moment, effects):
        self.bench, self.moment, self.track = bench, moment, trigger if trigger in TRACKS else ""
        self.action = {"life": "locate", "control": "move"}.get(trigger, trigger)
        self.attacked = trigger == "life" or moment == "attack"
        if self.action == "fight":
            self.quarry = bench.summon(TOUGH, HOME)
        bench.furnish(effects)
        if self.action == "fight" and moment == "rolled":
            self.roll = bench.load(effects, PLAIN_DICE)
        elif self.action == "fight" and self.attacked:
            bench.rolls += [MISS] * PLAIN_DICE
        if self.attacked:
            beast = TOUGH if self.action == "fight" else FIERCE
            if self.action != "fight":
                bench.summon(beast, HOME)
            self.roll = bench.load(effects, beast.normal.attack_dice(lit=self.action == "interact"))
        if trigger == "control":
            bench.summon(GHASTLY, HOME)
        self.way = "east" if moment == "declared" else "west"
        if self.action == "move" and self.way == "west":
            bench.shown += [HOME] if self.attacked else []
            bench.stand(HALL[0])

    def declare(self):
        bench = self.bench
        if self.moment == "rolled":
            bench.pause()
        option = {"move": f"move:{self.way}", "explore": "explore:east", "interact": "repair:east"}
        bench.answer(
            "act",
            f"fight:{bench.figure(self.quarry)}" if self.action == "fight" else option.get(self.action, self.action),
        )
        self.named = bench.name_rooms(PLAIN_TARGETS if self.action == "locate" else 0)

    def resolve(self):
        bench = self.bench
        if self.action == "move":
            bench.stepped(self.way)
        elif self.action == "explore":
            bench.explored(PLAIN_REACH)
        elif self.action == "locate":
            bench.located(self.named)
        elif self.action == "scavenge":
            bench.found(1)
        elif self.action == "interact":
            bench.want.lit |= {HOME, *HALL[:2]}
            bench.want.revealed |= set(HALL[:2])

    def play(self, answer):
        """Calls `answer` on the way to its moment, and then compares the table."""
        bench = self.bench
        self.declare()
        for part in (answer, self.resolve) if self.moment == "declared" else (self.resolve, answer):
            part()
        if self.track == "control":
            bench.want.control -= max(0, GHASTLY.normal.fright + bench.due)
        if self.attacked:
            bench.want.life -= max(0, self.roll[0] + bench.due)
        if self.moment == "rolled":
            bench.struck(self.quarry, self.roll[0])
        bench.settle()
        if self.moment in ("rolled", "attack"):
            assert bench.tray() == self.roll


def react(name, trigger, dangerous):
    card = PACK.reactions[name]
    effects = card.dangerous if dangerous else card.effects
    with Bench(deck=DECK_OF[name]) as bench:
        piece = bench.hand(name)
        occasion = Occasion(bench, trigger, card.moment, effects)
        if dangerous:
            put(bench.draft, "danger", HOME)

    def answer():
        bench.until("window", card.moment).game.answer(f"play:{piece}")
        bench.want.hand -= 1
        bench.carry_out(effects)

    occasion.play(answer)


@pytest.mark.parametrize("dangerous", [False, True], ids=["normal", "dangerous"])
@pytest.mark.parametrize("name", PACK.reactions)
def test_a_reaction_does_what_it_says(name, dangerous):
    react(name, min(PACK.reactions[name].triggers, key=MILDEST_FIRST.index), dangerous)


@pytest.mark.parametrize("trigger", [*ACTIONS, *TRACKS])
@pytest.mark.parametrize("deck", PACK.decks, ids=lambda deck: deck.id)
def test_a_reaction_is_offered_for_each_of_its_triggers_and_no_other(deck, trigger):
    with Bench(deck=deck.id) as bench:
        cards = {f"play:{bench.hand(f'reaction-{deck.id}-{card.id}')}": card for card in deck.cards}
        occasion = Occasion(bench, trigger, "damage" if trigger in TRACKS else "attack", ())
    offered = set()

    occasion.declare()
    while bench.kind != "act":
        if bench.kind == "window":
            at = bench.match.state.agenda[-1].at
            if at.track == occasion.track:
                offered |= {(cards[option].id, at.moment) for option in bench.offers("play:")}
        unnamed = bench.offers("tile-")[len(getattr(bench.match.state.agenda[-1], "named", ())) :]
        bench.game.answer(next(iter(unnamed or bench.offers("pass") or bench.offers("done"))))

    assert offered == {(card.id, card.moment) for card in deck.cards if trigger in card.triggers}


def use_card(bench, use, option, pay):
    """`bench` is still being arranged. `pay` notes the price."""
    if use.action or use.trigger == "turn":
        with bench:
            bench.furnish(use.effects)
        if use.action:
            bench.pause()
        bench.answer("act", option)
        pay()
        bench.carry_out(use.effects)
        bench.settle()
        assert [action.rstrip("!") for action in bench.play.words("deeds")[:1]] == ([use.action] if use.action else [])
        return
    trigger = {"rolled": "fight", "attack": "locate"}.get(use.trigger, use.trigger)
    with bench:
        occasion = Occasion(bench, trigger, "damage" if trigger in TRACKS else use.trigger, use.effects)

    def answer():
        while option not in bench.until("respond").offers():
            bench.game.answer("done")
        bench.game.answer(option)
        pay()
        bench.carry_out(use.effects)

    occasion.play(answer)


def charging(bench, card, use):
    def pay():
        bench.want.charges[card] -= use.charges

    return pay


@pytest.mark.parametrize(("name", "number"), USES)
def test_an_item_does_what_it_says(name, number):
    bench, use = Bench(), PACK.item_cards[name].uses[number - 1]
    bench.hold(name, use.charges + 1, upgraded=use.advanced)

    use_card(bench, use, f"use:{name}:{number}", charging(bench, name, use))


@pytest.mark.parametrize("character", PACK.characters, ids=lambda each: each.id)
class TestACharacter:
    def test_has_a_power(self, character):
        bench = Bench(character.id)

        use_card(bench, character.power, "use:power", lambda: None)

        assert bench.play.number("power") and "use:power" not in bench.offers()

    def test_has_just_its_own_effect_as_the_round_ends(self, character):
        round_ends(Bench(character.id), character.each_round)

    def test_helps_as_a_companion(self, character):
        bench, card = Bench(), f"companion-{character.id}"
        bench.hold(card, COMPANION_CHARGES, "companion")

        use_card(bench, character.companion, "use:companion", charging(bench, card, character.companion))

    def test_can_be_sacrificed(self, character):
        with Bench() as bench:
            bench.hold(card := f"companion-{character.id}", COMPANION_CHARGES, "companion")
            bench.furnish(character.sacrifice)

        bench.answer("act", "sacrifice")

        del bench.want.charges[card]
        bench.carry_out(character.sacrifice)
        bench.settle()


def round_ends(bench, effects):
    """As far as Evil's draw."""
    with bench:
        bench.furnish(effects)
        bench.end_round()
    bench.want.round -= 1
    bench.want.tokens = {token for token in bench.want.tokens if token[0] == "danger"}
    bench.carry_out(effects)
    bench.settle("deal")


@pytest.mark.parametrize("name", PACK.condition_cards)
class TestACondition:
    def test_acts_on_entry(self, name):
        with Bench() as bench:
            put(bench.draft, name, HALL[0])
            bench.furnish(PACK.condition_cards[name].on_entry)

        bench.answer("act", "move:east")

        bench.stepped("east")
        bench.carry_out(PACK.condition_cards[name].on_entry)
        bench.settle()

    def test_stays_dark_only_if_it_says_so(self, name):
        with Bench() as bench:
            put(bench.draft, name, HALL[1])

        bench.answer("act", "repair:east")

        assert [bench.the_map.is_lit(sector) for sector in HALL[:2]] == [True, not PACK.condition_cards[name].unlit]

    def test_goes_as_the_round_ends(self, name):
        bench = Bench()
        put(bench.draft, name, HOME)

        round_ends(bench, ())


def on_a_mission(name, unlocked=True):
    """A bench still being arranged."""
    bench, final = Bench(), PACK.missions[name] in PACK.final_missions
    bench.deal(name, "mission:3" if final else "mission:1")
    if final and unlocked:
        bench.draft.flip(CHORES[0], False)
        bench.draft.mark("unlocked", 1)
    return bench


def go_to(bench, task, lit=True):
    bench.stand(sector := bench.the_map.find(task.room))
    if lit and task.needs == "light":
        bench.light(sector)


def done_before(bench, name, number):
    for task in PACK.missions[name].tasks[:number]:
        for _ in range(task.interacts):
            bench.draft.change(bench.draft.take("progress", "supply:progress", name), text=task.room)


@pytest.mark.parametrize("name", [name for name, card in PACK.missions.items() if not card.boss])
def test_a_mission_s_tasks_earn_its_reward(name):
    bench, card = on_a_mission(name), PACK.missions[name]
    final = card in PACK.final_missions
    for task in card.tasks:
        with bench:
            go_to(bench, task)
            bench.furnish((*task.effects, *card.reward) if task == card.tasks[-1] else task.effects)
        for number in range(1, task.interacts + 1):
            bench.answer("act", f"task:{name}")
            bench.want.progress[name] += 1
            last = (task, number) == (card.tasks[-1], task.interacts)
            if not (last and final):
                bench.carry_out(task.effects)
            if last:
                del bench.want.progress[name]
                bench.want.accomplished.add(name)
                bench.carry_out(card.reward)
            bench.settle("" if last and final else "act")

    outcome = bench.match.outcome
    assert (outcome and (outcome.side, plain(outcome.text))) == (("hero", card.epilogue) if final else None)


@pytest.mark.parametrize(("name", "number"), NEEDY)
def test_a_task_is_refused_without_what_it_needs(name, number):
    task = PACK.missions[name].tasks[number]
    with on_a_mission(name) as bench:
        done_before(bench, name, number)
        go_to(bench, task, lit=False)
        if task.needs == "quiet":
            bench.summon(TOUGH, bench.the_map.hero)

    with pytest.raises(Refused, match={"light": "light", "quiet": "Creature"}[task.needs]):
        bench.game.answer(f"task:{name}")


@pytest.mark.parametrize("name", [name for name, card in PACK.missions.items() if len(card.tasks) > 1])
def test_tasks_come_in_order_only_if_the_mission_says_so(name):
    with on_a_mission(name) as bench:
        go_to(bench, PACK.missions[name].tasks[-1])

    assert (f"task:{name}" in bench.offers()) != PACK.missions[name].ordered


@pytest.mark.parametrize("name", [name for name, card in PACK.missions.items() if card.each_round])
class TestAMissionThatLingers:
    def test_acts_each_round_while_open(self, name):
        round_ends(on_a_mission(name), PACK.missions[name].each_round)

    def test_does_nothing_while_locked_or_once_accomplished(self, name):
        bench = on_a_mission(name, unlocked=False)
        bench.draft.flip(name, PACK.missions[name] in PACK.final_missions)

        round_ends(bench, ())

    def test_is_not_undone_by_the_rest_of_the_round_s_end(self, name):
        """Evil's hand is refilled afterwards, so a draw or a discard would change nothing."""
        assert not {effect.do for effect in PACK.missions[name].each_round} & {"draw", "discard"}


@pytest.mark.parametrize("name", HUNTS)
class TestABoss:
    def printed(self, name):
        return PACK.creature_cards[f"creature-{HUNTS[name].boss}"]

    def test_wakes_in_its_lair_when_the_mission_is_unlocked(self, name):
        with on_a_mission(name, unlocked=False) as bench:
            pass
        assert not bench.the_map.things["creature"]

        with bench:
            bench.draft.flip(CHORES[0], False)

        assert bench.the_map.things["creature"] == {
            f"map-creature-{HUNTS[name].boss}": bench.the_map.find(HUNTS[name].lair)
        }

    @pytest.mark.parametrize("lit", [False, True], ids=["dark", "lit"])
    @pytest.mark.parametrize("mode", ["normal", "nightmare"])
    def test_frightens_and_attacks(self, name, mode, lit):
        stats = getattr(self.printed(name), mode)
        with on_a_mission(name) as bench:
            bench.summon(self.printed(name), HALL[0])
            if lit:
                bench.light(HALL[0])
            bench.draft.flip(hero.marker(bench.draft, "round").id, mode == "normal")
            bench.rolls += [HIT] * ALL_DICE

        bench.answer("act", "move:east")

        bench.stepped("east")
        bench.want.control -= stats.fright
        bench.want.life -= stats.dice[1 if lit else 0]
        bench.settle()

    def test_is_wounded_and_then_killed_by_a_weapon(self, name):
        wound, kill = self.printed(name).life
        guns = ((card, n, PACK.item_cards[card].uses[n - 1]) for card, n in USES if PACK.item_cards[card].bullets)
        card, number, use = max((gun for gun in guns if not gun[2].advanced), key=lambda gun: gun[2].effects[0].amount)
        assert max(wound, kill) > PLAIN_DICE, "Bare hands should not be enough."
        with on_a_mission(name) as bench:
            boss = bench.summon(self.printed(name), HOME)
            bench.hold(card, 4 * use.charges + 1)

        for hits in (wound - 1, wound, kill - 1, kill):
            with bench:
                bench.rolls += [HIT] * hits
            bench.answer("act", f"use:{card}:{number}")
            bench.want.charges[card] -= use.charges
            bench.struck(boss, hits)
            if boss in bench.want.creatures:
                bench.settle()
        bench.answer("learn", ABILITIES[0])
        assert ABILITIES[0] not in bench.offers()
        bench.answer("learn", ABILITIES[1])

        bench.want.xp.update(ABILITIES[:2])
        bench.want.accomplished.add(name)
        bench.settle("")
        assert (bench.match.outcome.side, bench.match.outcome.ending) == ("hero", HUNTS[name].id)


def mentions(effect):
    """Patterns that any true account of it must match."""
    named = {**TRACK_NAMES, **{each.id: each.name for each in (*PACK.creatures, *PACK.conditions)}}
    every = effect.do == "reroll" and effect.amount >= ALL_DICE
    if abs(effect.amount) > 1 and not every:
        yield rf"\b{abs(effect.amount)}\b"
    if effect.creatures > 1:
        yield rf"\b{effect.creatures}\b"
    if effect.closer:
        yield f"{effect.closer} steps? closer"
    yield from [re.escape(named.get(effect.what, ""))]
    yield {"honest": "", "silent": "no Noise", "false": "lie"}[effect.noise]
    places = {"hero": "(Hero's|your) Sector", "adjacent": "next to", "sight": "sight", "unrevealed": "Unrevealed"}
    yield places.get(effect.at, "")


def unsaid(text, part):
    effects = (each for _, each in walk(part) if isinstance(each, Effect))
    return [pattern for effect in effects for pattern in mentions(effect) if not re.search(pattern, plain(text))]


def test_a_reaction_s_text_tells_when_it_is_played_and_both_effects():
    for name, card in PACK.reactions.items():
        when, normal, dangerous = FACES[name].text.split("\n")
        assert all(TRIGGERS[trigger] in when for trigger in card.triggers), name
        assert unsaid(normal, card.effects) + unsaid(dangerous, card.dangerous) == [], name


def test_every_other_card_s_text_tells_its_effects():
    parts = PACK.item_cards | PACK.missions | PACK.condition_cards
    parts |= {name: (card.power, card.each_round) for name, card in PACK.cast.items()}
    parts |= {name: (card.companion, card.sacrifice) for name, card in PACK.companions.items()}

    assert {name: missing for name, part in parts.items() if (missing := unsaid(FACES[name].text, part))} == {}
    for name, card in PACK.missions.items():
        assert all(PACK.rooms[room] in FACES[name].text for room in card.rooms), name


def test_a_mission_says_which_effects_are_evil_s():
    """The Hero reads these cards, and would take a bare "Move 1 Creature" as an order."""
    evils = [
        name
        for name, card in PACK.missions.items()
        for _, e in walk(card)
        if getattr(e, "do", "") in get_args(EvilVerb)
    ]

    assert [name for name in evils if "Evil" not in FACES[name].text] == []
