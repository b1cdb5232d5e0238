"""Alone, on the screen."""

from dreadtable import matches


def test_locates_buttons_stay_where_they_are_between_the_two_picks(sit):
    person = sit(matches.start("alone", 2, seed=1))
    while person.table.view.prompt.kind != "alone.act":
        person.match.answer(person.match.prompt.options[0].id)
        person.rest()
    person.push("Locate")
    person.rest()
    before = {each.option: each.rect for each in person.scene.buttons if each.option}
    person.scene.commands.answer(first := person.table.view.prompt.options[0])
    person.rest()
    assert {each.option: each.rect for each in person.scene.buttons if each.option} == before
    assert [each.option for each in person.scene.buttons if each.kind == "chosen"] == [first.id]
