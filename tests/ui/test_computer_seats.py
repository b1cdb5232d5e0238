import pygame as pg
import pytest

from dreadtable.games import game_ids, rules_of
from dreadtable.games.halls_of_horror.bots.participant import ParticipantBot
from dreadtable.referee import computer
from dreadtable.ui.settings import read_settings
from dreadtable.ui.table.scene import TableScene
from dreadtable.ui.toolkit.dialogs import Notice
from tests.bots import start, turns
from tests.games.halls_of_horror.scene import HERE, fight
from tests.playing import take_places
from tests.ui import aim

GAME = "halls-of-horror"


def await_turn(person):
    """Returns the seats that were the viewer meanwhile."""
    viewers, shown = set(), person.scene.display
    for _ in range(3000):
        if not (shown.story.saying or shown.status.thinking):
            person.wait(0)
            return viewers
        person.wait(2000)
        viewers.add(shown.viewer)
        assert isinstance(person.scene, TableScene)
        assert not (shown.status.thinking and shown.view.prompt and shown.view.prompt.options)
    pytest.fail("The computer never finished.")


def take_the_hint(person):
    """Or the only option. It needs no curtain."""
    assert isinstance(person.scene, TableScene)
    prompt, before = person.table.view.prompt, person.match.revision
    if len(prompt.options) == 1:
        person.scene.commands.answer(prompt.options[0])
    else:
        person.push("Hint")
        person.push("Do it (J)")
    assert person.match.revision > before


@pytest.mark.parametrize("game", game_ids())
@pytest.mark.long
def test_one_person_sets_up_each_game_alone_and_plays_by_hints_with_no_curtain(sit, game):
    person, rules = sit(menu=True), rules_of(game)
    person.app.settings.pace = "instant"
    person.push(rules.title)
    person.push(next(each.label for each in rules.line_ups if each.label in ("Just me", "Computer Evil")))
    person.push("Start")
    assert len(person.match.people) == 1
    for _ in range(4):
        assert await_turn(person) <= {0, *person.match.people}
        take_the_hint(person)


@pytest.mark.parametrize(("game", "bot"), [("alone", "hero=smart"), ("mansions-of-madness", "investigators=smart")])
def test_a_lone_villain_has_the_private_view_throughout(sit, game, bot):
    person = sit(start(game, 2, bot))
    person.app.settings.pace = "instant"
    for _ in range(8):
        await_turn(person)
        assert [person.table.view.seat] == person.match.people
        assert not person.scene.display.is_private
        take_the_hint(person)


def test_friends_still_hide_their_picks_from_each_other(sit):
    person = sit(take_places(start(GAME, 3, "3=smart")))
    await_turn(person)
    person.move(person.table.hud.hand.area.center)
    assert not pg.mouse.get_visible()


def test_the_computers_moves_are_told_one_by_one(sit):
    person, said = sit(start(GAME, 2, "smart")), []
    while person.match.play().number("turn") < 2 or person.scene.display.story.saying:
        person.wait(400)
        said += [person.scene.display.story.saying.text] if person.scene.display.story.saying else []
    assert {text.split()[0] for text in said if " enters " in text} == {"*Mia*", "*Ben*"}


def test_a_seat_changes_hands_from_the_pause_menu(sit):
    person = sit(start(GAME, 2, "person", first="1"))
    asked = person.match.prompt.seat
    person.key(pg.K_ESCAPE)
    person.push("Who plays")
    person.click([button for button in person.scene.buttons if button.label == "Computer"][asked - 1].rect.center)
    person.push("Back")
    await_turn(person)
    assert person.match.people == [3 - asked] == [person.match.prompt.seat]
    assert person.table.view.computers == (asked,)


def test_a_stumped_computer_says_so_and_a_person_answers(sit, monkeypatch):
    monkeypatch.setattr(ParticipantBot, "choose", lambda bot: 1 / 0)
    person = sit(start(GAME, 4, "1=smart", first="1"))
    person.wait(2000)
    assert isinstance(person.scene, Notice)
    assert "Mia" in person.scene.text
    person.push("OK")
    before = person.match.revision
    person.pick(person.match.prompt.options[0].id)
    assert person.match.revision > before


def test_odds_show_on_hover_until_the_setting_hides_them(sit):
    person = sit(fight("escape", 1, [5, 1, 1], killer=True, at={1: HERE}, has={1: "resolve"}).game)

    def shown():
        person.move(next(button for button in person.scene.buttons if button.option == "reroll").rect.center)
        person.wait(1000)  # for the tip, which asks the host
        person.wait(0)
        hover = person.scene.hover
        return hover._hint(hover.over) + hover.over.note

    assert "Be hurt *12%*" in shown()
    person.key(pg.K_ESCAPE)
    person.push("Settings")
    person.push("Hidden")
    person.push("Back")
    assert "%" not in shown()
    assert not read_settings().odds


def test_a_tile_that_costs_a_roll_to_reach_shows_its_odds(sit):
    match = start("alone", 2)
    for prompt in turns(match):
        moves = [o for o in prompt.options if o.id.startswith("move:") and match.odds(o.id, 0)]
        if moves and prompt.kind == "alone.act":
            break
    match.set_players(["person", "smart"])
    person = sit(match)
    person.move(aim.points_for(person.scene, moves[0].id)[-1])
    person.wait(0)
    assert str(match.odds(moves[0].id, 0)) in person.scene.hover._hint(person.scene.hover.over)


def test_the_computers_hallucination_stays_up_until_it_is_read(sit):
    match = start("coma-ward", 2)
    asked = next(prompt for prompt in turns(match) if prompt.kind == "coma.hallucination")
    match.set_players(["smart" if seat == asked.seat else "person" for seat in (1, 2)])
    person = sit(match)
    person.wait(2000)
    assert person.table.view.prompt.reading == asked.reading
    person.click(person.table.clear_area.center)
    assert match.prompt.reading != asked.reading


def test_a_hint_that_rests_on_a_secret_waits_behind_the_curtain(sit):
    match = start("coma-ward", 2, "person")
    while match.prompt.secrecy != "open" or len(match.prompt.options) < 2:
        match.answer(computer.hint(match, match.prompt.seat).option)
    person = sit(match)
    person.key(pg.K_j)
    assert person.app.scenes[0].popups.current is None
    person.wait(1000)
    person.click(person.scene.buttons[0].rect.center)
    assert person.scene.popups.current
    assert person.table.view.seat == match.prompt.seat
