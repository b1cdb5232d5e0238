import pytest

from dreadtable import matches
from dreadtable.games.alone.rules.board import hidden_map
from dreadtable.games.alone.rules.combat.creature_attacks import CreatureAttacks
from dreadtable.games.alone.rules.nightmare_mode import NightmareDrain
from dreadtable.games.alone.rules.reactions.drawing import DrawReactions
from dreadtable.games.alone.rules.reactions.reaction_windows import ReactionMoment
from dreadtable.games.mansions_of_madness.rules.attribute_rolls.evade_tests import DamageAfterFailedEvade
from dreadtable.games.mansions_of_madness.rules.effect_subjects import Cause
from dreadtable.protocol.commands import Answer, LookAs, Pause, SetCountdown, Undo, Watching
from dreadtable.table.maps.board_map import put, space_of
from tests.host.party import Party

DECKS = {"first-deck": "sinew", "second-deck": "whispers"}


def alone(devices=(), **more):
    return Party.of("alone", 2, devices, **DECKS, **more)


def mansions(devices=(), **more):
    return Party.of("mansions-of-madness", 2, devices, scenario="the-winter-dead", **more)


def counting(party):
    return party.screen.status.countdown is not None


def holding(party, *designs):
    """Evil has just these cards."""

    def deal(play, _):
        for card in play.places["hand:2"]:
            play.move(card, "box")
        for design in designs:
            play.add(design, "hand:2")
        return ()

    return party.rig(deal)


def card_for(party, moment, trigger):
    cards = party.match.content.reactions.items()
    return next(name for name, card in cards if card.moment == moment and trigger in card.triggers)


def moving(offered):
    return next((each for each in offered if each.startswith("explore:")), None)


@pytest.mark.parametrize("party", [alone, mansions])
@pytest.mark.parametrize("ms", [1500, 5000])
def test_a_window_that_is_left_alone_passes_itself_and_no_sooner_than_it_should(party, ms):
    party = party(countdown=ms).until(counting)
    asked = party.screen.prompt.id
    party.screen.watch()
    party.wait(ms - 1)
    assert party.screen.prompt.id == asked
    party.wait(1)
    assert party.screen.prompt.id != asked


def test_nobody_can_cut_it_short():
    party = alone([2]).until(counting)
    for guest in (party.screen, party.devices[2]):
        assert guest.send(Answer(guest.prompt.id, 2, "pass")).refusal
    assert party.screen.send(SetCountdown(1499)).refusal
    assert counting(party)


def test_it_starts_as_the_last_event_is_shown_and_ends_no_sooner_than_that_does():
    party = alone().until(counting)
    asked = party.screen.prompt.id
    party.wait(2500)
    assert not party.screen.status.countdown.running
    party.screen.do(Watching(party.screen.mirror.number, finished=False))
    party.wait(2000)
    assert party.screen.prompt.id == asked
    party.screen.watch()
    assert party.screen.prompt.id != asked


def test_a_screen_that_says_nothing_holds_nobody_up_for_long():
    party = alone([1, 2]).until(counting)
    asked = party.screen.prompt.id
    party.wait(30_000)
    party.wait(2000)
    assert party.screen.prompt.id != asked


def test_it_starts_again_in_full_after_a_pause():
    party = alone().until(counting)
    asked = party.screen.prompt.id
    party.screen.watch()
    party.wait(1900)
    party.screen.do(Pause(True))
    party.wait(60_000)
    party.screen.do(Pause(False))
    party.wait(1999)
    assert party.screen.prompt.id == asked


def test_a_hold_stops_play_for_good_and_may_be_a_bluff():
    party = holding(alone([2]), card_for(alone(), "rolled", "fight")).until(counting)
    evil, asked = party.devices[2], party.screen.prompt.id
    evil.hold()
    party.wait(600_000)
    assert (party.screen.prompt.id, party.screen.status.held, counting(party)) == (asked, True, False)
    while evil.status.held:
        evil.answer("pass")
    assert party.screen.prompt.id != asked


def test_a_hold_goes_straight_to_the_window_that_has_a_card_and_the_others_are_not_told():
    streams = []
    for moment in ("resolved", "end"):
        party = alone([2])
        party = holding(party, card_for(party, moment, "explore"))
        party.until(lambda party: counting(party) and party.match.decision().at.moment == "resolved", moving)
        sent = len(party.screen.stream)
        party.devices[2].hold()
        assert party.match.decision().at.moment == moment
        assert any(option.startswith("play:") for option in party.devices[2].options)
        party.screen.listen()
        streams.append(party.screen.stream[sent:])
    assert streams[0] == streams[1]


def test_windows_with_no_event_between_them_share_one_countdown():
    party = alone([2]).until(lambda party: counting(party) and party.match.decision().at.moment == "resolved", moving)
    party.lapse()
    assert party.kind != "window"


def test_an_armed_card_waits_for_the_countdown():
    party = alone([2])
    cards = party.match.content.reactions.items()

    def arm(play, _):
        for card in play.places["hand:2"]:
            play.change(card, text="armed")
        return ()

    holding(party, *(name for name, card in cards if card.moment == "declared")).rig(arm)
    party.until(counting, lambda offered: "scavenge" if "scavenge" in offered else None)
    assert not party.match.play().number("reactions")
    party.lapse()
    assert party.match.play().number("reactions")


def test_passing_ahead_leaves_evil_the_order_of_attacks():
    def surround(play, _):
        for kind in ("spores", "worm"):
            hidden_map.put(play, f"creature-{kind}", hidden_map.map_of(play).hero)
        return [ReactionMoment("end"), CreatureAttacks()]

    party = alone([2]).until(counting).rig(surround)
    party.devices[2].hold()
    party.devices[2].answer("until:damage")
    while party.kind == "window":
        party.devices[2].hold()
        party.devices[2].answer("until:damage")
    assert (party.kind, counting(party)) == ("attacks", True)


@pytest.mark.parametrize(("orders", "played"), [("", 0), ("armed", 1)])
def test_damage_at_a_rounds_end_adds_no_countdown_but_an_armed_card_answers_it(orders, played):
    party = alone([2])
    holding(party, card_for(party, "damage", "control"))

    def drain(play, _):
        for token in play.places["turns"]:
            play.flip(token, False)
        play.change(play.places["hand:2"][0], text=orders)
        return [NightmareDrain(), DrawReactions(1)]

    party.until(counting, moving).until("act").rig(drain)
    assert (party.kind, party.match.play().number("reactions")) == ("deal", played)


@pytest.mark.parametrize("players", [("person", "smart"), ("smart", "person")])
def test_none_runs_when_the_hidden_side_is_the_computer_or_the_only_person(players):
    party = Party(matches.start("alone", 2, seed=1, players=players))
    for _ in range(40):
        assert not counting(party)
        party.step()


def test_asking_every_time_there_is_no_clock():
    party = alone(countdown=0).until("window")
    party.wait(600_000)
    assert (party.kind, counting(party)) == ("window", False)


def test_the_keepers_small_choice_takes_its_usual_answer():
    def pounce(play, _):
        figure = next(name for name in play.pieces if name.startswith("figure-") and space_of(play, name))
        put(play, "zombie#1", space_of(play, figure))
        return [DamageAfterFailedEvade(Cause("", 2, "zombie#1"))]

    party = mansions().until("turn").rig(pounce)
    assert (party.screen.prompt.usual, party.screen.options) == ("damage", ["damage", "spare"])
    told = len(party.screen.log)
    party.lapse()
    assert "damage" in " ".join(party.screen.log[told:])


def test_a_keeper_with_no_cards_is_not_waited_for():
    def discard(play, _):
        for card in play.places["hand:mythos"]:
            play.move(card, "box")
        return ()

    party = mansions().until(counting).rig(discard)
    assert (party.kind, party.now) == ("turn", 0)


def test_after_an_undo_it_waits_so_that_redo_loses_nothing():
    party = alone().until(counting)
    party.screen.hold()
    party.screen.answer("pass")
    party.screen.do(Undo())
    party.screen.watch()
    party.wait(600_000)
    assert party.screen.status.held and party.screen.status.can_redo


@pytest.mark.parametrize("party", [alone, mansions])
def test_the_hidden_side_sees_its_secrets_before_its_first_countdown(party):
    party = party().until(lambda party: counting(party) or party.screen.status.curtain)
    screen = party.screen
    assert (screen.status.curtain, counting(party), screen.prompt.options) == (True, False, ())
    screen.do(LookAs(screen.status.hand_to))
    party.wait(600_000)
    assert any(piece.place.startswith("hand:") and piece.component for piece in screen.view.pieces)
    assert not counting(party)
    party.until(counting)
    assert screen.view.seat == 0
