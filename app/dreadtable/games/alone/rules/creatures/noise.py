"""The Noise of a Creature that is Spawned or moved (How to Interpret Noise)."""

from collections.abc import Sequence

from msgspec.structs import replace

from dreadtable.gamekit import stock
from dreadtable.games.alone.pack.content import Effect
from dreadtable.games.alone.rules import hero
from dreadtable.games.alone.rules import option_ids as ids
from dreadtable.games.alone.rules.board.hidden_map import Map, map_of
from dreadtable.games.alone.rules.board.labyrinth import revealed, tell
from dreadtable.games.alone.rules.cause import Cause
from dreadtable.games.alone.rules.hidden_choices import HiddenChoice
from dreadtable.protocol.prompts import Option
from dreadtable.referee.bots import Facts
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Step, Steps

_SOURCES = {"other": "the other Level", "stairs": "the Stairs"}


def _source(bearing: str) -> str:
    return _SOURCES.get(bearing, f"the {bearing}")


class Noise(HiddenChoice, frozen=True, tag="alone.noise"):
    """Evil Communicates the direction that a Noise comes from. It decides between routes of the same distance, and is
    honest unless a card lets it lie (How to Interpret Noise).
    """

    sector: str
    may_lie: bool = False
    chosen: str = ""  # the direction that Evil picked before the Creature got there

    def task(self, play: Play) -> str:
        return "*where does the Noise come from?*" + (
            " You may lie." if self.may_lie else " These ways are equally short."
        )

    def map_when_heard(self, play: Play) -> Map:
        return map_of(play)

    def options(self, play: Play) -> list[Option]:
        the_map = self.map_when_heard(play)
        true = the_map.noises(self.sector) if self.sector in the_map.tiles else []
        lies = [each for each in (*the_map.adjacent(), "other") if self.may_lie and each not in true]
        notes = dict.fromkeys(lies, "A lie") | dict.fromkeys(true, "True" if self.may_lie else "")
        options = [Option(ids.NoiseFrom(each).id, f"From {_source(each)}", odds=note) for each, note in notes.items()]
        return [*options, Option("done", "No Noise", odds="True")] if self.may_lie and not true else options

    def facts(self, play: Play) -> Facts:
        return {"plot": "noise", "sector": self.sector}

    def best(self, play: Play, options: list[Option]) -> Option:
        return next((option for option in options if option.id == ids.NoiseFrom(self.chosen).id), options[0])

    def carry_out(self, play: Play, option: str) -> Steps:
        if option == "done":
            return ()
        bearing = ids.NoiseFrom.parse(option).bearing
        stock.give(play, "noise", f"radar:{bearing}", 1)
        hero.record(play, f"Noise: *{_source(bearing).removeprefix('the ')}*")
        tell(play, f"{{ear_hearing}} A Noise from *{_source(bearing)}*.", "prowl")
        return ()


def is_chosen_first(play: Play, path: Sequence[str], effect: Effect, cause: Cause) -> bool:
    """Whether Evil settles a tie before the Creature takes this path. A pause after what the Hero sees of it would
    tell them that the Map has a loop.
    """
    if cause.auto or effect.noise in ("silent", "false") or len(map_of(play).after_passing(path).noises(path[-1])) < 2:
        return False
    return any(sector in revealed(play) for sector in path)


def make_noise(play: Play, sector: str, effect: Effect, cause: Cause, chosen: str = "") -> list[Step]:
    """Evil is asked only when it has a choice. The Hero's own Sector gives no Noise (How to Interpret Noise)."""
    if effect.noise == "silent" or sector == map_of(play).hero:
        return []
    if effect.noise == "false":  # The lie is Evil's own, even if it left the rest of the card to the referee.
        return [Noise(replace(cause, auto=False), sector, may_lie=True)]
    true = map_of(play).noises(sector)
    return [Noise(replace(cause, auto=cause.auto or len(true) < 2 or chosen in true), sector, chosen=chosen)]
