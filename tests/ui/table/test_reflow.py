"""Every kind of prompt, with the most seats and the longest names, at every size and scale."""

from itertools import combinations

import pytest

from dreadtable import matches
from dreadtable.games import game_ids
from tests.saves import every_prompt
from tests.ui.layout_faults import LONGEST_NAMES, at_every_size, faults, faults_at_every_size
from tests.ui.table.touring import Tour, full_table

pytestmark = pytest.mark.parametrize("game", game_ids())


def _table_faults(tour):
    hud, window = tour.display.hud, tour.app.surface.get_rect()
    yield from faults(hud.root, tour.app.brush)
    for (one, rect), (other, next_rect) in combinations(hud.panels.items(), 2):
        if rect.colliderect(next_rect) and not (one == "moment" and rect.contains(next_rect)):
            yield f"{one} overlaps {other}"
    for card in hud.hand.cards:
        if card.strip.w < tour.app.brush.px(16) or not window.contains(card.strip):
            yield f"the card {card.face.title} cannot be picked"
    if not hud.panels["prompt"].h >= hud.now.b.px(40):
        yield "the prompt is out of sight"


def table_faults(tour, what):
    return [f"{what}, {where}: {fault}" for where in at_every_size(tour.app) for fault in _table_faults(tour)]


def prompt_faults(game, seeds):
    seen, found = set(), []
    for seed in seeds:
        with Tour(full_table(game, LONGEST_NAMES, seed)) as tour:
            for kind in tour.kinds_of_prompt(seen, 700, seed):
                found += table_faults(tour, kind)
    assert len(seen) >= 8
    return found


def test_the_prompts_of_one_game_fit(game):
    assert prompt_faults(game, [1]) == []


@pytest.mark.long
def test_the_prompts_of_many_games_fit(game):
    assert prompt_faults(game, range(2, 8)) == []


@pytest.mark.long
def test_every_prompt_that_a_kept_save_stopped_at_fits(game, tmp_path):
    found = []
    for match in map(matches.load, every_prompt.unpack(tmp_path)):
        if match.rules.id == game:
            with Tour(match) as tour:
                found += table_faults(tour, match.prompt.kind if match.prompt else "the end")
    assert found == []


def test_open_sheets_the_log_and_the_sandbox_fit(game):
    with Tour(full_table(game, LONGEST_NAMES)) as tour:
        list(tour.ordinary_turns(8))
        tour.catch_up(behind_curtain=False)
        found = []
        for opened in (*{each.style: each.id for each in tour.display.layout.panels}.values(), "log"):
            tour.display.hud.now.toggle(opened)
            assert "opened" in tour.display.hud.panels
            found += table_faults(tour, opened)
        tour.match.set_mode("sandbox")
        tour.catch_up(behind_curtain=False)
        assert found + table_faults(tour, "sandbox") == []


def test_the_dialogues_at_the_table_fit(game):
    with Tour(full_table(game, LONGEST_NAMES, mode="advise")) as tour:
        menu, app, found = tour.scene.announcer.menu, tour.app, []
        entries = dict([*menu.game_entries(), *menu.table_entries()])
        curtain = lambda: tour.scene.commands.hand_over(2)  # noqa: E731
        for open_one in (
            menu.open,
            entries["Who plays"],
            entries["The referee's chores"],
            entries["Timeline"],
            curtain,
        ):
            open_one()
            assert len(app.scenes) == 2
            found += faults_at_every_size(app)
            app.pop()
        list(tour.kinds_of_prompt(set(), 5000))
        tour.scene.announcer.show_result()
        assert len(app.scenes) == 2
        assert found + faults_at_every_size(app) == []
