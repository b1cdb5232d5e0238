import pygame as pg
import pytest
from pygame import Vector2

from dreadtable.table.edits import Draw, TakeDeck
from tests.ui import aim


@pytest.fixture
def deck(empty):
    empty.scene.commands.edit([TakeDeck("playing-card", 200, 200)])
    return empty


def cards(person, place="pile"):
    return person.match.state.table.places.get(place, ())


def hover_deck(person, *keys):
    person.move(person.spot(200, 200))
    for key in keys:
        person.key(key)


def test_a_quick_drag_takes_the_top_card_and_a_held_one_the_pile(deck):
    deck.drag(deck.spot(200, 200), deck.spot(400, 200))
    deck.hold_and_drag(deck.spot(200, 200), deck.spot(200, 450))
    assert (len(cards(deck)), round(deck.piece("pile").y, -1), len(cards(deck, "board"))) == (51, 450, 2)


def test_a_held_deck_in_a_panel_comes_to_the_table_whole_and_goes_back(sandbox):
    order = cards(sandbox, "rewards")
    sandbox.hold_and_drag(sandbox.at("rewards"), sandbox.spot(330, 290))
    assert cards(sandbox) == order
    sandbox.hold_and_drag(sandbox.spot(330, 290), sandbox.table.zones["rewards"].center)
    assert (cards(sandbox, "rewards"), "pile" in sandbox.match.state.table.pieces) == (order, False)


def test_cards_dropped_together_stack_and_a_pile_of_one_is_a_card_again(empty):
    knife, vest = empty.take("knife", 200, 200), empty.take("vest", 400, 200)
    empty.drag(empty.at(vest), empty.spot(205, 205))
    assert cards(empty) == (knife, vest)
    empty.drag(empty.spot(200, 200), empty.spot(500, 200))
    assert set(cards(empty, "board")) == {knife, vest}


def test_shuffle_cut_and_put_under(deck):
    first = cards(deck)
    hover_deck(deck, pg.K_u)
    assert cards(deck) == (first[-1], *first[:-1])
    deck.key(pg.K_c)
    cut = cards(deck)
    assert cut != (first[-1], *first[:-1])
    assert cut in [first[n:] + first[:n] for n in range(52)]
    deck.key(pg.K_r)
    assert cards(deck) not in [first[n:] + first[:n] for n in range(52)]
    assert sorted(cards(deck)) == sorted(first)


def test_digits_wait_a_second_for_more_and_the_discards_gather_back(deck):
    hover_deck(deck, pg.K_1, pg.K_2)
    assert len(cards(deck)) == 52
    deck.wait(1000)
    assert len(cards(deck)) == 40
    hover_deck(deck, pg.K_b)
    assert (len(cards(deck)), any(deck.piece(card).up for card in cards(deck))) == (52, False)


def test_a_deal_goes_round_the_hands_and_is_one_undo(deck):
    before = deck.match.state
    deck.menu(deck.inside("pile")[-1].id, "Deal to each hand…")
    deck.push("5")
    deck.push("OK")
    assert [len(cards(deck, f"hand:{seat}")) for seat in range(1, 5)] == [5] * 4
    deck.push("Undo")
    deck.push("Undo")
    assert deck.match.state == before


def test_piles_dragged_together_to_a_snapping_board_stay_whole(deck):
    deck.take("room-2a", 440, 384)
    deck.scene.commands.edit([TakeDeck("reward", 300, 200)])
    deck.drag(deck.spot(130, 120), deck.spot(370, 270))
    deck.drag(deck.spot(200, 200), deck.spot(390, 384))
    piles = [p for p in deck.match.state.table.pieces.values() if p.component == "pile"]
    assert sorted((len(cards(deck, pile.id)), round(pile.y, -1)) for pile in piles) == [(21, 380), (52, 380)]


@pytest.mark.parametrize(("start", "end", "order"), [(0, 3, "12304"), (4, 1, "04123")])
def test_a_card_moved_within_a_spread_lands_where_dropped(empty, start, end, order):
    names = [empty.take(f"plain-{rank}-clubs", 200 + rank * 20, 200) for rank in range(2, 7)]
    empty.key(pg.K_a, pg.KMOD_CTRL)
    empty.key(pg.K_g)
    empty.key(pg.K_ESCAPE)
    empty.over(names[-1], pg.K_x)
    nudge = Vector2(4 if end > start else -4, 0)
    empty.drag(empty.at(names[start]), empty.table.by_id[names[end]].at + nudge)
    assert cards(empty) == tuple(names[int(n)] for n in order)


def test_a_bag_hides_what_goes_in_and_draws_blind(empty):
    empty.take("bag", 200, 200)
    for design in ("key", "bullet", "knife", "shell", "resolve", "figure-ben"):
        empty.drag(empty.at(empty.take(design, 500, 400)), empty.spot(200, 200))
    assert {(p.kind, p.component) for p in empty.inside("bag")} == {("unknown", None)}
    assert [name.partition("#")[0] for name in cards(empty, "bag")][-2:] != ["resolve", "figure-ben"]
    empty.drag(empty.spot(200, 200), empty.spot(500, 400))
    assert (len(cards(empty, "bag")), empty.inside("board")[-1].component is not None) == (5, True)


def test_a_supply_gives_and_takes(sandbox):
    sandbox.drag(sandbox.at("supply:bullet"), sandbox.table.hud.panels["seat:1"].center)
    assert len(cards(sandbox, "supply:bullet")) == 19
    sandbox.drag(sandbox.at(cards(sandbox, "belongings:1")[-1]), sandbox.table.hud.panels["stock"].center)
    assert len(cards(sandbox, "supply:bullet")) == 20


def test_a_search_is_logged_shows_no_order_and_changes_nothing_until_a_card_is_taken(deck):
    before = deck.match.state
    hover_deck(deck, pg.K_SLASH)
    listed = [entry.title for entry in deck.scene.entries]
    deck.push("Close")
    assert (deck.match.state, deck.said()) == (before, "Someone searches a pile.")
    hover_deck(deck, pg.K_r, pg.K_SLASH)
    assert [entry.title for entry in deck.scene.entries] == listed
    deck.type("queen hearts")
    deck.key(pg.K_RETURN)
    assert (deck.inside("board")[-1].component, len(cards(deck))) == ("plain-queen-hearts", 51)


def test_a_peek_lasts_while_the_key_is_held_and_undo_cannot_unlog_it(deck):
    hover_deck(deck, pg.K_p)
    assert deck.scene.tools.peeked.face == deck.match.play().component(cards(deck)[-1]).face
    deck.let_go(pg.K_p)
    assert deck.scene.tools.peeked is None
    deck.key(pg.K_z, pg.KMOD_CTRL)
    assert "peeks at a face-down card (a pile)" in "".join(event.text for event in deck.match.journal.log(0, 9))


def test_a_hand_is_seen_only_behind_the_curtain_or_by_a_logged_peek(sandbox):
    def seen():
        return sum(bool(card.component) for card in sandbox.inside("hand:2"))

    sandbox.move(sandbox.table.hud.panels["seat:2"].center)
    sandbox.key(pg.K_p)
    assert (seen(), sandbox.said()) == (7, "Someone looks at Ben's hand.")
    sandbox.let_go(pg.K_p)
    assert seen() == 0
    sandbox.push("Ben")
    assert seen() == 0
    sandbox.key(pg.K_y)
    assert seen() == 7
    sandbox.drag(sandbox.at("search#2"), sandbox.table.zones["played:2"].center)
    assert sandbox.said() == "Moved a face-down Action card to Ben's played card."
    sandbox.key(pg.K_z, pg.KMOD_CTRL)
    assert (seen(), len(sandbox.inside("hand:2"))) == (0, 7)


def test_one_action_shows_or_hides_a_whole_hand(sandbox):
    sandbox.push("Ben")
    sandbox.key(pg.K_y)
    sandbox.over("search#2", pg.K_h)
    sandbox.push("Hide")
    assert all(card.component for card in sandbox.inside("hand:2"))
    sandbox.over("search#2", pg.K_h)
    assert not any(card.component for card in sandbox.inside("hand:2"))


def test_the_screen_hides_figures_and_tokens_too(sandbox):
    sandbox.push("Screen")
    sandbox.key(pg.K_y)
    for name in ("figure-mia", "supply:key"):
        sandbox.drag(sandbox.at(name), sandbox.table.hud.hand.area.center)
    assert {piece.kind for piece in sandbox.inside("screen")} == {"figure", "key"}
    sandbox.push("Hide")
    assert [(piece.kind, piece.component) for piece in sandbox.inside("screen")] == [("unknown", None)] * 2


def test_each_card_in_a_hand_of_52_can_be_picked(deck):
    deck.scene.commands.edit([Draw("pile", "hand:1", 52)])
    deck.push("Mia")
    deck.key(pg.K_y)
    assert len({tuple(aim.visible_point(deck.scene, card)) for card in cards(deck, "hand:1")}) == 52


def test_two_tables_that_differ_only_in_secrets_look_the_same_whatever_is_tried(sit):
    frames = []
    for seed in (1, 2):
        person = sit(seed=seed, empty=True)
        person.scene.commands.edit([TakeDeck("mc-card", 200, 200)])
        person.drag(person.spot(200, 200), person.spot(400, 200))
        person.drag(person.spot(200, 200), person.table.hud.panels["seat:1"].center)
        person.drag(person.spot(100, 100), person.spot(500, 300))
        person.key(pg.K_PAGEDOWN)
        person.move(person.spot(400, 200))
        person.key(pg.K_LALT, pg.KMOD_ALT)
        person.rest()
        seen = [person.pixels()]
        person.click(person.spot(400, 200), button=3)
        seen.append(person.pixels())
        person.key(pg.K_i)
        frames.append([*seen, person.pixels()])
    assert frames[0] == frames[1]
