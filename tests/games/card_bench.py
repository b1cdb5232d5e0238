"""What the games' card benches share. A bench plays each shipped card on a plain table, and checks the whole of it.

There are thousands of cases, so a bench reads the match itself, and reuses one: a view or a new game for each would
take minutes.
"""

from contextlib import contextmanager
from copy import copy

from msgspec import Struct

import dreadtable
from dreadtable.packs.walking import walk
from dreadtable.referee.attempts import Attempt
from tests.playing import put_back


def effects_in(*parts):
    """Every effect in some cards or lists of effects, those in branches included."""
    as_tuples = tuple(part if isinstance(part, Struct) else tuple(part) for part in parts)
    return [part for _, part in walk(as_tuples) if hasattr(part, "do")]


class CardBench:
    kept = ()  # the attributes that `trying` leaves as they end up, such as a tally of what has been tested

    def __init__(self, match):
        self.match, self.game, self._play = match, dreadtable.Game(match), None

    @property
    def play(self):
        """The table as it now is, for the game's own readings."""
        if self._play is None or self._play.before is not self.match.state.table:
            self._play = self.match.play()
        return self._play

    @property
    def kind(self):
        return self.match.prompt.kind.split(".", 1)[-1] if self.match.prompt else ""

    @property
    def options(self):
        return self.offers()

    def offers(self, prefix=""):
        assert self.match.prompt, self.match.problems or self.match.outcome
        return [option.id for option in self.match.prompt.options if option.id.startswith(prefix)]

    def load_dice(self, *faces):
        """In place of any that are left over."""
        self.match.dice.clear()
        self.game.supply_dice(*faces)

    def lay(self, draft, steps=()):
        """An arranged table becomes the game's, as one hand edit. The turn starts again, after any `steps`."""

        def begin(play, agenda):
            agenda.clear()
            draft.keep_ids(list(draft.pieces))
            play.pieces, play.places, play.marks, play.aliases = draft.pieces, draft.places, draft.marks, draft.aliases
            return steps

        self.match.commit(Attempt(begin, by_hand=True))
        assert not self.match.problems

    def go_back(self, state, prompt):
        put_back(self.match, state, prompt)
        self.match.dice, self.match._toggling, self._play = [], False, None

    @contextmanager
    def trying(self):
        """Afterwards the game and the bench are as they were."""
        state, prompt = self.match.state, self.match.prompt
        before = {
            name: copy(value) if isinstance(value, list | set | dict) else value
            for name, value in vars(self).items()
            if name not in self.kept
        }
        try:
            yield self
        finally:
            vars(self).update(before)
            self.go_back(state, prompt)
