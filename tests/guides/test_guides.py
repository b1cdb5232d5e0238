import re
from functools import cache
from pathlib import Path

import msgspec
import pytest
from fonticon_mdi7 import MDI7

import dreadtable.games
from dreadtable import matches
from dreadtable.art.theme import THEME
from dreadtable.games import content_of, game_ids, rules_of
from dreadtable.guides import lessons, tallies
from dreadtable.guides.guide import guide_of, look_up, matches_any
from dreadtable.guides.title_art import title_of
from dreadtable.packs.drawings import drawing_faults
from dreadtable.referee.computer import Computer, line_up, think
from dreadtable.referee.steps import Decision, tag_of
from dreadtable.table.components import Drawing
from dreadtable.table.layout import DICE_TRAY, GOAL, ROUND, STAGE
from dreadtable.table.words import runs

pytestmark = pytest.mark.parametrize("game", game_ids())


def icons_in(*texts):
    return {run.text for text in texts for run in runs(text) if run.style == "icon"}


def source_of(folder, game):
    return "".join(path.read_text(encoding="utf-8") for path in (folder / game.replace("-", "_")).rglob("*.py"))


def captions_on(sheets):
    for panel, sheet in sheets.items():
        yield from (meter.id for meter in sheet.meters)
        yield from ["attributes"] if sheet.attributes else []
        yield from [f"status:{panel}"] if sheet.status else []


@cache
def first_game(game):
    """Played by the hints. Gives the match, its lessons in order, and the icons and sheets' captions that it showed."""
    guide, taught, shown, captions = guide_of(game), [], set(), set()
    first = guide.first_game
    players = line_up(rules_of(game), first.seats, first.players, "person")
    match = matches.start(game, first.seats, first.scenario, first.options, first.seed, players=players)
    computer = Computer(match)
    while (prompt := match.prompt) and prompt.kind != "lobotomy.onward":
        if computer.is_due:
            computer.step()
            continue
        seat = computer.person_asked()
        view, log = match.view(seat), match.log(seat, lessons.RECENT)
        while lesson := lessons.due(guide.lessons, taught, view, log):
            taught.append(lesson.id)
        shown |= icons_in(view.prompt.text, *view.commentary.captions.values(), *(event.text for event in log))
        captions.update(captions_on(view.commentary.sheets))
        match.answer(think(match, seat, "smart").choice.option)
    return match, taught, shown, captions


def captions_of(game):
    match, *_, on_sheets = first_game(game)
    dice = (place.id for place in match.layout.places if place.arrangement == "dice")
    return {ROUND, GOAL, *on_sheets, *dice, *(each.id for each in match.layout.captions)}


def possible_captions(game):
    """A panel may have a status that the first game never shows."""
    return captions_of(game) | {f"status:{panel.id}" for panel in first_game(game)[0].layout.panels}


def test_every_link_leads_to_an_entry(game):
    guide = guide_of(game)
    ids = [entry.id for entry in guide.entries]
    signs = [*guide.icons.values(), *guide.places.values(), *guide.captions.values()]
    assert len(ids) == len(set(ids)) >= 20
    assert not {each.entry for each in (*signs, *guide.lessons)} - set(ids)
    assert any(entry.ruling for entry in guide.entries)


def test_the_guide_draws_only_icons_that_exist(game):
    guide = guide_of(game)
    used = icons_in(*re.findall(r"{\w+}", msgspec.json.encode(guide).decode()))
    used |= {*guide.icons, *(tally.icon for tally in guide.tallies)}
    assert not [name for name in used if name not in THEME.icons and not hasattr(MDI7, name)]


def test_every_refusal_has_an_entry(game):
    marks = re.findall(r"(?:mark\.|@)rule\(([^)]*)\)", source_of(Path(__file__).parents[1] / "games", game))
    source = source_of(Path(dreadtable.games.__file__).parent, game)
    keys = {key for mark in marks for key in re.findall(r'"[^"]+"', mark) if key in source}
    patterns = [pattern for entry in guide_of(game).entries for pattern in entry.rules]
    assert keys
    assert not [key for key in keys if not matches_any(key.strip('"'), patterns)]


def test_every_decision_has_an_entry(game):
    kinds = [tag_of(step) for step in rules_of(game).step_types if issubclass(step, Decision)]
    patterns = [pattern for entry in guide_of(game).entries for pattern in entry.prompts]
    assert not [kind for kind in kinds if not matches_any(kind, patterns)]


def test_every_place_and_piece_is_explained(game):
    guide, match = guide_of(game), matches.start(game, seed=0)
    places = [place.id for place in match.layout.places if not place.staged and place.arrangement != "board"]
    assert not [place for place in places if not look_up(place, guide.places)]
    patterns = [pattern for entry in guide.entries for pattern in entry.pieces]
    assert not {
        each.kind for each in match.kit.own if not (matches_any(each.kind, patterns) or matches_any(each.id, patterns))
    }


def test_every_caption_and_meter_is_explained(game):
    assert not [name for name in captions_of(game) if not look_up(name, guide_of(game).captions)]


def test_every_explanation_of_a_caption_is_used(game):
    keys = {key: key for key in guide_of(game).captions}
    assert not keys.keys() - {look_up(name, keys) for name in possible_captions(game)}


def test_lessons_point_at_nothing_that_is_only_on_a_sheet(game):
    layout = first_game(game)[0].layout
    shut = {panel.id for panel in layout.panels if panel.style in ("story", "stock")}
    panels = {ROUND, GOAL, STAGE, DICE_TRAY, "page", "card", *(panel.id for panel in layout.panels)} - shut
    unseen = {each.id for each in layout.captions if each.shown == "sheet" or each.panel in shut}
    in_sight = {
        "panel": panels,
        "caption": possible_captions(game) - unseen,
        "place": {place.id for place in layout.places if place.panel in panels},
    }
    for point in (point for lesson in guide_of(game).lessons for point in lesson.point):
        kind, _, name = point.replace("#", "*").partition(":")
        assert kind not in in_sight or any(matches_any(each, [name]) for each in in_sight[kind]), point


@pytest.mark.long
def test_every_icon_on_a_card_or_in_the_first_game_is_explained(game):
    faces = [each.face for each in rules_of(game).components(content_of(game))]
    printed = icons_in(*(face.text for face in faces))
    printed |= {icon for face in faces for badge in face.badges for icon in badge.icon.split()}
    assert not (printed | first_game(game)[2]) - set(guide_of(game).icons)


def test_the_first_game_ends_and_meets_most_of_its_lessons(game):
    (match, taught, *_), every = first_game(game), guide_of(game).lessons
    assert match.rules.outcome(match.play()) or match.prompt.kind == "lobotomy.onward"
    assert len(taught) >= max(10, len(every) * 0.7), {each.id for each in every} - set(taught)


def test_the_ending_has_figures(game):
    figures = tallies.counted(guide_of(game).tallies, first_game(game)[0].log(0, 10**6))
    assert sum(count > 0 for _, count in figures) >= 3


def test_the_title_art_is_well_formed(game):
    layers = title_of(game).layers
    assert layers
    assert not [fault for layer in layers for fault in drawing_faults(Drawing(layer.strokes))]
