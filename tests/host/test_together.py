"""Decisions that several seats make at once."""

from itertools import permutations

import pytest

from dreadtable import matches
from dreadtable.games.coma_ward.rules.envelopes.mechanism import PhenomenonQuestion, PhenomenonStep
from dreadtable.protocol.commands import AskHint, HandEdits, LookAs, Undo
from dreadtable.table.edits import WriteNotes
from tests.games.halls_of_horror.scene import Scene
from tests.host.party import Party

HALLS = "halls-of-horror"


def choosing(devices=(1, 2, 3), **more):
    return Party.of(HALLS, 3, devices, **more).until("choose-card")


def test_the_order_of_answering_changes_nothing():
    states = []
    for order in permutations((1, 2, 3)):
        party = choosing()
        for seat in order:
            party.devices[seat].answer(party.devices[seat].options[0])
        states.append(party.match.state)
    assert party.match.play().number("phase") > 1
    assert all(state == states[0] for state in states)


def test_an_answer_can_be_changed_until_the_last_is_in_and_nobody_is_told():
    party = choosing()
    one, two, three = party.devices.values()
    one.answer(one.options[0])
    assert (one.prompt.answered, two.status.waiting) == (one.options[0], tuple(s for s in two.status.waiting if s != 1))
    sent, card = [len(guest.stream) for guest in (two, party.screen) if guest.status], one.options[1]
    one.answer(card)
    assert [len(guest.stream) for guest in (two, party.screen) if guest.status] == sent
    two.answer(two.options[0])
    three.answer(three.options[0])
    assert any(f"{party.match.play().name(1)}: {card.title()}" in line for line in two.log)


def test_on_one_screen_they_come_one_after_another_and_undo_withdraws_the_last():
    party, asked = choosing(()), []
    for _ in range(2):
        asked.append(party.screen.prompt.seat)
        party.screen.answer(party.screen.options[0])
    assert party.screen.prompt.seat not in asked
    party.screen.do(Undo())
    assert (party.screen.prompt.seat, party.screen.prompt.answered) == (asked[1], "")


def test_one_undo_takes_the_whole_turn_of_cards_back():
    party = choosing(())
    before = party.match.state
    for _ in range(3):
        party.screen.answer(party.screen.options[0])
    party.screen.do(Undo())
    assert party.match.state == before


def test_answers_outlast_a_save_and_a_note(tmp_path):
    party = choosing()
    party.devices[2].answer(card := party.devices[2].options[1])
    party.screen.do(HandEdits((WriteNotes("Beware."),)))
    matches.store_of(party.match).write(tmp_path / "save")
    assert Party(matches.load(tmp_path / "save"), (1, 2, 3)).devices[2].prompt.answered == card


def test_computer_seats_choose_among_the_people():
    party = Party(matches.start(HALLS, 4, options={"first": "1"}, seed=1), (1, 3))
    party.match.set_players(["person", "smart", "person", "smart"])
    party.until("choose-card").host.look_again()
    assert party.screen.status.waiting == (1, 3)
    for seat in (3, 1):
        party.devices[seat].answer(party.devices[seat].options[0])
    assert any(line.count(":") == 4 for line in party.screen.log)


def test_a_seat_with_one_card_that_it_can_play_is_not_asked():
    party = Party(Scene(3).game._match)
    room = party.match.state.table.pieces["figure-mia"].place
    party.rig(lambda play, _: play.take("locked", "supply:locked", room) and ())
    party.rig(lambda play, _: play.change(room, component=_trap(play), up=True) or ())
    assert party.match.play().inside("played:1")
    assert 1 not in party.screen.status.waiting


def _trap(play):
    return next(name for name, faces in play.content.room_faces.items() if faces[0].traps)


def test_a_hint_for_a_secret_pick_needs_the_curtain():
    party = choosing(())
    screen = party.screen
    assert screen.send(AskHint(screen.prompt.id)).refusal
    screen.do(LookAs(screen.prompt.seat))
    screen.answer(screen.do(AskHint(screen.prompt.id)).hint.option)
    assert screen.view.seat == 0


def impostor(seats=4):
    return Party.of("coma-ward", seats, range(1, seats + 1), scenario="envelope-2", prologue="skipped")


def test_everyone_reads_their_role_at_once_and_before_anyone_acts():
    party = impostor().until("look", lambda offered: pytest.fail("Someone acts first.") if "end" in offered else None)
    for guest in reversed(party.devices.values()):
        assert party.kind == "look" and guest.prompt.reading
        guest.answer("go-on")
    assert party.kind == "turn"


def test_votes_stay_secret_until_the_last_and_are_then_told_together():
    party = (
        impostor()
        .until("turn")
        .rig(
            lambda *_: [
                PhenomenonQuestion("vote", 2, "1"),
                PhenomenonQuestion("vote", 3, "1"),
                PhenomenonStep("count", 0, "1"),
            ]
        )
    )
    told = len(party.watcher.log)
    party.devices[3].answer("no")
    assert party.watcher.log[told:] == []
    party.devices[2].answer("yes")
    assert party.watcher.log[told] == "*Patient 2* votes *yes*. *Patient 3* votes *no*."
