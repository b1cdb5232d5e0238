"""Figures and tokens in one space can each be seen and picked."""

from itertools import combinations
from random import Random

import pytest
from pygame import FRect, Vector2

from dreadtable.table.edits import Move, Take
from dreadtable.table.maps.board_map import map_of, parts_of
from dreadtable.ui.table.pieces import crowds
from tests.ui.table.touring import Tour, full_table


def assert_each_is_clear(table, names):
    rects = {name: table.by_id[name].rect for name in names}
    hidden = [
        (one, other) for one, other in combinations(names, 2) if rects[one].inflate(-2, -2).colliderect(rects[other])
    ]
    assert hidden == []
    assert [table.under(Vector2(rects[name].center), on_board=True)[0].piece.id for name in names] == names
    assert min(max(rect.size) for rect in rects.values()) >= 18


@pytest.mark.parametrize("seed", range(40))
def test_no_crowd_overlaps_and_the_acting_figure_keeps_its_height(seed):
    rng = Random(seed)
    size = rng.choice((72, 152, 232)), rng.choice((63, 143, 223))
    figures = [crowds.Item(*rng.choice(((48, 85), (71, 124), (37, 71)))) for _ in range(rng.randint(1, 9))]
    figures[0] = figures[0]._replace(least_scale=rng.choice((0, 0.9, 1.4)))
    tokens = [crowds.Item(42, 42)] * rng.randint(0, 8)
    standing, lying = crowds.stand(size, 40, tuple(figures), tuple(tokens))
    spots = zip((*figures, *tokens), (*standing, *lying), strict=True)
    rects = [FRect(0, 0, item.width * at.scale, item.height * at.scale).move_to(midbottom=at[:2]) for item, at in spots]
    assert not any(one.colliderect(other) for one, other in combinations(rects, 2))
    assert standing[0].scale >= figures[0].least_scale


@pytest.mark.parametrize("cells", [2, 3, 4])
def test_two_bosses_three_characters_and_a_rat_in_one_corridor(cells):
    with Tour(full_table("lobotomy-2", scenario="hundred", mode="advise")) as tour:
        table, match = next(tour.ordinary_turns(1)), tour.match
        space = next(name for name, inside in map_of(match.play()).spaces.items() if len(inside) == cells)
        bosses = [each.id for each in match.kit.own if each.kind == "boss-monster"][:2]
        rat = next(each.id for each in match.kit.own if each.face.style == "figure" and "rat" in each.id)
        acting = table.board.emphasis.acting
        names = [acting, *[name for role in table.view.roles if (name := table.seen.figure_of(role)) != acting][:2]]
        for design in (*bosses, rat):
            match.edit([Take(design, 0, 0)])
            names.append(match.state.table.places["board"][-1])
        tile, letter = parts_of(space)
        match.edit([Move(name, tile, spot=letter) for name in names])
        tour.catch_up()
        assert_each_is_clear(tour.table, names)
        assert tour.table.by_id[acting].rect.h >= 130


@pytest.mark.parametrize("space", ["space-2-n2", "space-2-h3"])
def test_six_patients_over_seven_tokens(space):
    with Tour(full_table("coma-ward", mode="advise")) as tour:
        table, match = next(tour.ordinary_turns(1)), tour.match
        names = [table.seen.figure_of(role) for role in table.view.roles]
        names += match.state.table.places["supply:counter"][:7]
        match.edit([Move(name, space) for name in names])
        tour.catch_up()
        assert_each_is_clear(tour.table, names)


def test_a_monsters_prey_is_the_nearest_and_then_the_weakest_in_reach():
    with Tour(full_table("lobotomy-2", scenario="hundred", mode="advise")) as tour:
        table, match = next(tour.ordinary_turns(1)), tour.match
        plan, figures = map_of(match.play()), [table.seen.figure_of(role) for role in table.view.roles]
        start = table.spaces.of(table.by_id[figures[0]])
        by_distance = sorted(plan.walks(start), key=plan.walks(start).get)
        far, next_to_far = by_distance[-1], next(iter(plan.ways[by_distance[-1]]))
        match.edit([Take("orderly", 0, 0)])
        monster = match.state.table.places["board"][-1]

        def prey_with(places):
            match.edit([Move(name, parts_of(space)[0], spot=parts_of(space)[1]) for name, space in places.items()])
            tour.catch_up()
            return tour.table.view.commentary.prey[monster]

        assert prey_with({**dict.fromkeys(figures, start), monster: far, figures[1]: next_to_far}) == (figures[1],)
        health = {
            name: tour.table.view.commentary.sheets[f"board:{n}"].meters[0].value for n, name in enumerate(figures, 1)
        }
        weakest, strongest = min(figures, key=health.get), max(figures, key=health.get)
        assert health[weakest] < health[strongest]
        assert prey_with({figures[1]: start, weakest: far, strongest: far}) == (weakest,)
