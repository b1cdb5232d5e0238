"""Who may do what, undo between devices, and what would disclose a secret."""

import random

import msgspec
import pytest

from dreadtable import matches
from dreadtable.errors import DreadtableError
from dreadtable.games import game_ids
from dreadtable.protocol import commands as c
from dreadtable.protocol import wire
from dreadtable.protocol.adjustments import Adjustment
from dreadtable.table.edits import Draw, Flip, Lock, Move, WriteNotes
from tests.host.party import Party

HALLS = "halls-of-horror"
NOISE = [b"", b"null", b"{}", b"[" * 9999, b"\xff\xfe", b'{"id":9e99}', b" " * (wire.LONGEST_MESSAGE + 1)]


def everything(party):
    match, state = party.match, party.host.state
    journal = match.journal
    kept = journal.database.execute(
        "SELECT (SELECT count(*) FROM log), (SELECT group_concat(crc) FROM parts)"
    ).fetchall()
    viewers = [(client.viewer, client.paused) for client in state.clients]
    return match.state, match.mode, match.players, kept, match.dice[:], state.ballot.votes, state.held, viewers


def bad_message(party, rng, good):
    """The sender and the bytes. `good` are the commands that have been carried out, each with its sender."""
    guest, asked, pieces = rng.choice(party.guests), party.asked(), party.match.state.table.pieces
    others = [each for each in party.guests if not each.status.may_answer]
    unseen = sorted(pieces.keys() - {piece.id for piece in guest.view.pieces})
    kind, command = rng.randrange(8), None
    if kind == 0:
        return guest, rng.choice(NOISE)
    if kind == 1:
        whole = wire.encode(c.Message(10**9, 0, c.Answer(1, 1, "x")))
        return guest, rng.choice(
            [whole[: rng.randrange(len(whole))], whole.replace(b'"x"', b"7"), whole[:-2] + b',"a":1}}']
        )
    if kind == 2 and good:
        guest, number, command = rng.choice(good)
        return guest, wire.encode(c.Message(number, guest.mirror.number, command))
    if kind == 3 and good[:-4]:
        guest, _, command = rng.choice(good[:-4])
    elif kind == 4 and asked and asked.options and others:
        guest = rng.choice(others)
        command = c.Answer(rng.choice([asked, guest]).prompt.id, asked.prompt.seat, rng.choice(asked.options))
    elif kind == 5 and asked:
        guest, command = (
            asked,
            c.Answer(asked.prompt.id, asked.prompt.seat, rng.choice(["", "play:", "?1", "up#9"]), True),
        )
    elif kind == 6:
        piece = rng.choice([*unseen, "?-3", "?999999"])
        command = rng.choice([c.HandEdits((Lock(piece),)), c.HandEdits((Move(piece, "board"),), True), c.Peek(piece)])
    else:
        guest = rng.choice([party.watcher, *party.devices.values()])
        elsewhere = next(seat for seat in (1, 2, 3) if seat not in guest.status.seats)
        command = rng.choice(
            [
                c.SetPlayers(("person",) * 3, True),
                c.SetCountdown(0),
                c.Pause(True),
                c.LookAs(elsewhere),
                c.AskSnapshot(0, elsewhere),
                c.SupplyDice((6,)),
                c.Agree(99, True),
                c.SetMode("chaos"),
                c.Adjust(Adjustment("luck", "Luck", 1)),
                c.Watching(10**9, True),
            ]
        )
    guest.mirror._sent += 1
    return guest, wire.encode(c.Message(guest.mirror._sent, guest.mirror.number, command))


@pytest.mark.parametrize("game", game_ids())
def test_bad_commands_among_good_ones_are_refused_with_a_reason_and_change_nothing(game):
    rng, good = random.Random(game), []
    party = Party.of(game, 3, (1, 2, 3), mode="advise", seed=4)
    for _ in range(45):
        for _ in range(4):
            guest, data = bad_message(party, rng, good)
            before, sent = everything(party), [len(each.stream) for each in party.guests if each.status]
            guest.link.send(data)
            guest.listen()
            assert guest.updates[-1].reply.refusal.text, data[:200]
            assert everything(party) == before, data[:200]
            now = [len(each.stream) - (each is guest) for each in party.guests if each.status]
            assert now == sent
        if party.screen.status.countdown:
            party.lapse()
        elif guest := party.asked():
            command = c.Answer(guest.prompt.id, guest.prompt.seat, rng.choice(guest.options))
            guest.do(command)
            good.append((guest, guest.mirror._sent, command))
    assert len(good) > 15


@pytest.mark.parametrize("game", game_ids())
def test_each_client_ends_up_with_just_the_view_and_the_log_of_its_seat(game):
    rng, party = random.Random(1), Party.of(game, 3, (1, 2), countdown=0, seed=2)
    for _ in range(40):
        party.step(rng.choice)
        if rng.random() < 0.1 and party.screen.status.can_undo and not party.screen.status.undo_barred:
            party.screen.do(c.Undo())
            for guest in party.devices.values():
                if guest.status.proposal:
                    guest.do(c.Agree(guest.status.proposal.id, True))
        for guest in party.guests:
            true = party.match.view(guest.view.seat)
            assert msgspec.structs.replace(guest.view, prompt=true.prompt) == true
            assert guest.mirror.log == party.match.log(true.seat, 400)


def test_a_seat_has_one_client():
    party = Party.of(HALLS, 3, (1,))
    for seats, shared in (([1], False), ([4], False), ([], True)):
        with pytest.raises(DreadtableError):
            party.runner.link(seats, shared)


def test_the_shared_screen_answers_an_open_prompt_of_a_seat_on_a_device_but_no_secret_one():
    party = Party.of("alone", 2, (1, 2), countdown=0)
    assert party.screen.options == party.devices[1].options
    party.until("window")
    assert (party.screen.prompt.options, party.screen.prompt.passes) == ((), ())
    assert party.screen.send(c.LookAs(2)).refusal


def test_a_devices_seats_go_back_to_the_shared_screen_when_it_leaves():
    party = Party.of(HALLS, 2, (1,))
    party.devices[1].link.close()
    assert party.screen.status.seats == (1, 2)


def test_a_design_is_sent_only_when_it_is_first_seen():
    party = Party.of("mansions-of-madness", 2, (1,), scenario="the-winter-dead").until("turn")
    card = party.match.state.table.pieces[party.match.state.table.places["hand:mythos"][0]].component
    sent = [
        b"".join(guest.stream).count(f'"component":{{"id":"{card}"'.encode()) for guest in party.guests if guest.view
    ]
    assert sent == [1, 0, 0]
    assert card.encode() not in b"".join(party.screen.stream)


def lobotomy():
    party = Party.of("lobotomy-2", 3, (1, 2, 3)).until("turn")
    mover = party.asked()
    other = next(guest for guest in party.devices.values() if guest is not mover)
    before = party.match.state
    mover.answer("end")
    return party, mover, other, before


def test_ones_own_choice_is_undone_at_once():
    party, mover, _, before = lobotomy()
    mover.do(c.Undo())
    assert party.match.state == before


def test_anothers_choice_is_undone_once_all_who_are_not_away_agree():
    party, mover, other, before = lobotomy()
    third = next(guest for guest in party.devices.values() if guest not in (mover, other))
    other.do(c.Undo())
    mover.do(c.Agree(mover.status.proposal.id, True))
    assert party.match.state != before and third.status.proposal.yours_to_answer
    third.do(c.Away(True))
    assert (party.match.state, other.status.proposal) == (before, None)


def test_one_no_is_enough():
    party, mover, other, before = lobotomy()
    other.do(c.Undo())
    mover.do(c.Agree(mover.status.proposal.id, False))
    assert party.match.state != before
    assert other.status.proposal is None and other.updates[-1].notices[0].kind == "declined"


def test_an_undo_meant_for_what_was_there_before_is_refused():
    _, _, other, _ = lobotomy()
    other.link.send(wire.encode(c.Message(10**6, other.mirror.number, c.Undo())))
    other.listen()
    assert "Someone else" in other.updates[-1].reply.refusal.text


def test_undoing_a_played_mythos_card_is_a_disclosure():
    party = Party.of("mansions-of-madness", 2, (1, 2), countdown=0, scenario="the-winter-dead")
    keeper = party.devices[1]
    party.until(lambda _: keeper.prompt and any(option.startswith("play:") for option in keeper.options))
    keeper.answer(next(option for option in keeper.options if option.startswith("play:")))
    while not keeper.status.undo_discloses:
        party.step()
    keeper.do(c.Undo())
    party.devices[2].do(c.Agree(party.devices[2].status.proposal.id, True))
    assert "across a roll or a reveal" in party.watcher.log[-1]


def test_a_hand_edit_that_ends_alone_asks_first_and_leaves_a_line_that_undo_keeps():
    party = Party.of("alone", 2, mode="sandbox")
    final = party.match.state.table.places["mission:3"][0]
    screen, before = party.screen, everything(party)
    assert screen.send(c.HandEdits((Flip(final),))).refusal.unsure
    assert everything(party) == before
    screen.do(c.HandEdits((Flip(final),), sure=True))
    screen.do(c.Undo())
    assert any("What only *Evil* could see has been shown" in line for line in screen.log)


def test_drawing_from_anothers_hand_asks_first_but_from_ones_own_or_a_deck_does_not():
    party = Party.of("alone", 2, mode="sandbox")
    assert party.screen.send(c.HandEdits((Draw("hand:2", "board"),))).refusal.unsure
    party.screen.do(c.HandEdits((Draw("deck:1", "board"),)))
    party.screen.do(c.LookAs(2))
    party.screen.do(c.HandEdits((Draw("hand:2", "slot:1"),)))


def test_giving_the_heros_seat_to_the_computer_asks_first_and_is_logged():
    party = Party.of("alone", 2)
    assert party.screen.send(c.SetPlayers(("smart", "person"))).refusal.unsure
    assert party.screen.view.seat == 0
    party.screen.do(c.SetPlayers(("smart", "person"), sure=True))
    assert party.screen.view.seat == 2
    assert any("is now on the screen" in event.text for event in party.match.log(0))


def test_a_note_does_not_use_a_question_up():
    party = Party.of("alone", 2, (1,))
    hero = party.devices[1]
    answer = c.Answer(hero.prompt.id, 1, hero.options[0])
    party.screen.do(c.HandEdits((WriteNotes("The lab is east."),)))
    hero.do(answer)


def test_the_computer_waits_while_there_is_something_to_redo():
    party = Party(matches.start("lobotomy-2", 3, seed=1, mode="advise", players=["smart", "smart", "smart"]))
    party.screen.do(c.HandEdits((WriteNotes("One."),)))
    party.screen.do(c.Undo())
    party.screen.watch()
    assert party.screen.status.stalled and party.screen.status.can_redo
    party.screen.do(c.PlayOn())
    assert not party.screen.status.can_redo
