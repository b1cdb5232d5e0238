"""Plays and reads any game through the documented API. Each game's `scene.py` adds its own words to this."""

from functools import cache

import pytest

import dreadtable
from dreadtable import games, matches

EYES = object()  # stands for the driver's own seat, since None is the public


@cache
def content_of(game, pack=None):
    return games.content_of(game, pack)


def start(game, seats, scenario=None, seed=1, mode="enforce", pack=None, opened=(), **options):
    """As `dreadtable.start`, but a pack is read only once. An option that is `None` takes its default.

    In an option's name `_` stands for `-`, or for `.` before a seat's number.
    """
    named = {key.replace("_", "." if key[-1].isdigit() else "-"): str(value) for key, value in options.items() if value}
    match = matches.start(game, seats, scenario, named, seed, mode, content_of(game, pack), seen=opened)
    return dreadtable.Game(match)


def words(text):
    """`"wound*2 fire"` is two wounds and a fire."""
    for word in text.split():
        name, _, times = word.partition("*")
        yield from [name] * int(times or 1)


class Driver:
    """Whatever changes the game returns the driver, so that calls can be chained."""

    eyes = None  # the seat whose view is read, unless another is named

    def __init__(self, game):
        self.game = game
        self._views, self._revision = {}, None

    def short(self, name):
        """How tests write an option's id or a component's."""
        return name

    # Reading

    def view(self, seat=EYES):
        """Views are most of the suite's time, so each is kept until the game changes."""
        seat = self.eyes if seat is EYES else seat
        if self._revision != self.game._match.revision:
            self._views, self._revision = {}, self.game._match.revision
        if seat not in self._views:
            self._views[seat] = self.game.view(seat)
        return self._views[seat]

    @property
    def prompt(self):
        """As the seat that is asked sees it, or None."""
        prompt = self.view()["prompt"]
        return self.view(prompt["seat"])["prompt"] if prompt and not prompt["options"] else prompt

    @property
    def kind(self):
        """Without the game's prefix."""
        return self.prompt and self.prompt["kind"].split(".", 1)[-1]

    @property
    def asked(self):
        return self.prompt and (self.kind, self.prompt["seat"])

    @property
    def options(self):
        assert self.prompt, f"nothing is asked: {self.view()['problems'] or self.outcome}"
        return {self.short(option["id"]) for option in self.prompt["options"]}

    @property
    def forbidden(self):
        """Each with the key of the rule that forbids it."""
        return {self.short(option["id"]): option["rule"] for option in self.prompt["forbidden"]}

    def offered(self, prefix):
        """What follows the prefix, in the options that have it."""
        return {option.removeprefix(prefix) for option in self.options if option.startswith(prefix)}

    def option(self, prefix):
        return prefix + min(self.offered(prefix))

    @property
    def outcome(self):
        return self.view()["outcome"]

    def mark(self, name):
        return self.view()["marks"].get(name)

    def pieces(self, place, seat=EYES):
        return [piece for piece in self.view(seat)["pieces"] if piece["place"] == place]

    def names(self, place, seat=EYES):
        """The components there, bottom first. One that the seat cannot see is None."""
        return [piece["component"] and self.short(piece["component"]) for piece in self.pieces(place, seat)]

    def piece(self, name, seat=EYES):
        return next((piece for piece in self.view(seat)["pieces"] if piece["id"] == name), None)

    # Playing

    def full_id(self, name):
        if type(self).short is Driver.short:
            return name
        listed = (*self.prompt["options"], *self.prompt["forbidden"])
        return next((option["id"] for option in listed if self.short(option["id"]) == name), name)

    def answer(self, *options, anyway=False):
        for option in options:
            self.game.answer(self.full_id(str(option)), anyway=anyway)
        return self

    def pick(self, prefix):
        return self.answer(self.option(prefix))

    def refusal(self, option):
        """The key of the rule by which an option is refused. The table must be left as it was."""
        before = self.view()["pieces"]
        with pytest.raises(dreadtable.Refused) as refused:
            self.answer(option)
        assert self.game.view(self.eyes)["pieces"] == before
        return refused.value.rule

    def dice(self, *rolls):
        """Supplies the next results. Each roll is a list of faces."""
        if faces := [face for roll in rolls for face in roll]:
            self.game.supply_dice(*faces)
        return self

    def edit(self, do, **fields):
        self.game.edit(do, **fields)
        return self

    def mode(self, mode, **how):
        self.game.set_mode(mode, **how)
        return self

    def undo(self):
        self.game.undo()
        return self
