import pytest

from dreadtable.ui.toolkit.page import Page


class PageOf(Page):
    def __init__(self, app, build):
        super().__init__(app)
        self.build = build


@pytest.fixture
def show(sit):
    """Seats a Person at a page that holds what `build` returns."""

    def show(build):
        person = sit(menu=True)
        person.app.only(PageOf(person.app, build))
        person.wait(0)
        return person

    return show
