"""Placing and discarding Danger tokens."""

from msgspec.structs import replace

from dreadtable.games.alone.pack.compass import LEVELS, level_of
from dreadtable.games.alone.pack.content import HERO, MOST_DANGER
from dreadtable.games.alone.rules import hero
from dreadtable.games.alone.rules import option_ids as ids
from dreadtable.games.alone.rules.board import labyrinth
from dreadtable.games.alone.rules.board.descriptions import report_change, where
from dreadtable.games.alone.rules.board.effect_targets import evils_reach
from dreadtable.games.alone.rules.board.gestures import sector_option
from dreadtable.games.alone.rules.board.hidden_map import map_of, put, put_away
from dreadtable.games.alone.rules.board.labyrinth import tell
from dreadtable.games.alone.rules.hidden_choices import HiddenChoice
from dreadtable.protocol.prompts import Gesture, Option, Prompt
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Decision, Steps


def danger_on(play: Play, level: int) -> int:
    return sum(level_of(sector) == level for sector in map_of(play).things["danger"].values())


def danger_places(play: Play, at: str, level: int = 0) -> list[Option]:
    """Each Level holds up to 8 Danger tokens (Reactions and Danger). They go one to a Sector, and in the Hero's only by
    a card that says so (our Danger).
    """
    the_map, found = map_of(play), []
    full = [each for each in LEVELS if danger_on(play, each) >= MOST_DANGER]
    for sector in (each for each in evils_reach(play, at) if level in (0, level_of(each))):
        why, rule = "", ""
        if sector == the_map.hero and at != "hero":
            why, rule = "Danger is never placed in the Hero's Sector.", "evil.danger-place"
        elif the_map.here("danger", sector):
            why, rule = "A Sector holds one Danger token.", "evil.danger-place"
        elif level_of(sector) in full:
            why, rule = f"A Level holds at most {MOST_DANGER} Danger tokens.", "evil.danger-cap"
        found.append(sector_option(play, sector, why, rule))
    return found


class PlaceDanger(HiddenChoice, frozen=True, tag="alone.endanger"):
    """Evil places Danger tokens on the Map, one at a time (Reactions and Danger)."""

    count: int
    at: str = "any"
    level: int = 0  # at set-up
    optional: bool = False  # at a Round's end, Evil need not place all that it has earned

    def applies(self, play: Play) -> bool:
        return self.count > 0

    def task(self, play: Play) -> str:
        return f"*pick a glowing Sector.* {{alert}} *{self.count}* to place."

    def options(self, play: Play) -> list[Option]:
        options = [each for each in danger_places(play, self.at, self.level) if not each.why_not]
        return [*options, Option("done", "Place no more")] if options and self.optional else options

    def forbid(self, play: Play) -> list[Option]:
        return [each for each in danger_places(play, self.at, self.level) if each.why_not]

    def best(self, play: Play, options: list[Option]) -> Option:
        """A Mission's Room if one is free, or else the nearest Unrevealed Sector."""
        if self.level:
            return play.chance.choice(options)
        the_map, known = map_of(play), labyrinth.revealed(play)
        places = {at.sector: option for option in options if (at := ids.At.match(option.id))}
        return places[min(places, key=lambda sector: (not the_map.here("goal", sector), sector in known))]

    def carry_out(self, play: Play, option: str) -> Steps:
        if option == "done":
            return ()
        sector = ids.At.parse(option).sector
        put(play, "danger", sector)
        report_change(play, sector, "{alert} Danger")
        return [replace(self, count=self.count - 1)]


class DiscardDanger(Decision, frozen=True, tag="alone.clear"):
    """The Hero may discard 1 Danger token from their own Sector or one just explored (Action - Explore)."""

    sectors: tuple[str, ...]
    amount: int = 1

    def _tokens(self, play: Play) -> dict[str, tuple[str, str]]:
        """Each token on the Labyrinth, with its Sector and its piece on the Map."""
        pairs = ((sector, labyrinth.copies(play, "danger", sector)) for sector in self.sectors)
        return {copy: (sector, true) for sector, copies in pairs for copy, true in copies.items()}

    def ask(self, play: Play) -> Prompt:
        options = [
            Option(ids.DiscardDanger(token).id, f"Discard the Danger {where(play, sector)}", Gesture(token), True)
            for token, (sector, _) in self._tokens(play).items()
        ]
        done = Option("done", "Leave it")
        return Prompt(HERO, "*You may discard a Danger token.*", (*options, done) if options else ())

    def choose(self, play: Play, option: str) -> Steps:
        if option == "done":
            return ()
        _, token = self._tokens(play)[ids.DiscardDanger.parse(option).token]
        put_away(play, token)
        tell(play, f"{hero.name(play)} discards a {{alert}} Danger token.", "token")
        return [replace(self, amount=self.amount - 1)] if self.amount > 1 else []
