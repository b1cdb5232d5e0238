"""Every card of ours has a picture of its own, and every picture can be drawn."""

from collections import Counter

import pygame as pg
import pytest
from msgspec.structs import replace

from dreadtable import matches
from dreadtable.art.brush import Brush
from dreadtable.art.faces import cards, scenes
from dreadtable.games import game_ids
from dreadtable.guides import card_art
from dreadtable.packs.drawings import drawing_faults
from dreadtable.table.components import Drawing
from dreadtable.ui import launch

SIZE = (120, 75)


@pytest.fixture
def window():
    opened = launch.open_window((64, 64))
    opened.get_surface()  # which tells pygame what format to convert to
    yield opened
    opened.destroy()


def card_faces(game_id):
    faces = (face for each in matches.start(game_id, seed=1).kit.own for face in (each.face, each.back, *each.states))
    return [face for face in faces if face and face.style in ("card", "story") and not face.drawing]


def written(game_id):
    art = card_art.art_of(game_id)
    return {
        (name, scene) for each in (art.pages, *(d.cards for d in art.decks.values())) for name, scene in each.items()
    }


def pixels(face):
    return pg.image.tobytes(cards.picture(Brush(1), SIZE, face), "RGBA")


def test_each_card_has_a_scene_and_each_scene_a_card(game_id):
    drawn = {(kind, name) for kind, deck in card_art.art_of(game_id).decks.items() for name in deck.cards}
    assert {(face.deck, face.title) for face in card_faces(game_id)} == drawn


def test_no_two_cards_share_a_scene(game_id):
    assert [scene for scene, count in Counter(scene for _, scene in written(game_id)).items() if count > 1] == []


def test_decks_differ_in_colour_and_games_in_their_frames(game_id):
    decks = card_art.art_of(game_id).decks.values()
    assert len({deck.colour for deck in decks}) == len({tuple(deck.cards) for deck in decks})
    assert card_art.art_of(game_id).frame not in [
        card_art.art_of(other).frame for other in game_ids() if other != game_id
    ]


def test_the_library_has_sound_strokes_and_nothing_unused():
    library, found = card_art.library(), [card_art.scene_from(g, each) for g in game_ids() for _, each in written(g)]
    assert {*library.things.values()} <= {part.drawing for scene in found for part in scene.parts}
    assert {*library.settings.values()} == {scene.setting for scene in found}
    strokes = (*library.settings.values(), *(thing.strokes for thing in library.things.values()))
    assert [fault for each in strokes for fault in drawing_faults(Drawing(each))] == []


@pytest.mark.long
def test_every_scene_is_drawn_differently(game_id, window):
    drawn = (scenes.picture(Brush(1), SIZE, card_art.scene_from(game_id, scene)) for _, scene in written(game_id))
    assert len({pg.image.tobytes(each, "RGBA") for each in drawn}) == len(written(game_id))


def test_winning_and_losing_have_their_own_pictures(game_id):
    assert len({card_art.page_scene(game_id, name) for name in ("won", "lost", "A page of an owner's")}) == 3


def test_an_owners_card_shows_its_icon(game_id, window):
    own = replace(card_faces(game_id)[0], title="A card of my own")
    assert pixels(replace(own, icon="key")) != pixels(replace(own, icon="axe"))


def test_a_strange_game_has_the_plain_frame_and_no_scenes():
    assert card_art.art_of("../guides/alone") == card_art.GameArt()
