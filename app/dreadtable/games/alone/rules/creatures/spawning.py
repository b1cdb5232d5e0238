"""Placing new Creatures on the Map (Glossary: Spawn)."""

from msgspec.structs import replace

from dreadtable.games.alone.pack.compass import level_of
from dreadtable.games.alone.pack.content import Effect
from dreadtable.games.alone.rules import hero
from dreadtable.games.alone.rules import option_ids as ids
from dreadtable.games.alone.rules.board import labyrinth
from dreadtable.games.alone.rules.board.descriptions import creature_name, describe_for_evil
from dreadtable.games.alone.rules.board.gestures import sector_option
from dreadtable.games.alone.rules.board.hidden_map import RESERVE, creature, map_of, role_of
from dreadtable.games.alone.rules.board.labyrinth import tell_evil
from dreadtable.games.alone.rules.creatures.appearing import arrive
from dreadtable.games.alone.rules.creatures.noise import Noise, is_chosen_first, make_noise
from dreadtable.games.alone.rules.hidden_choices import HiddenChoice
from dreadtable.protocol.prompts import Option
from dreadtable.referee.bots import Facts
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Steps
from dreadtable.table.words import literal


def spare_creatures(play: Play, what: str = "") -> dict[str, str]:
    """A spare figure of each type."""
    spare = (piece.id for piece in reversed(play.inside(RESERVE)) if role_of(piece) == "creature")
    found = {creature(play, piece).id: piece for piece in spare if creature(play, piece).ability}
    return {kind: piece for kind, piece in sorted(found.items()) if what in ("", kind)}


class Spawn(HiddenChoice, frozen=True, tag="alone.spawn"):
    """Evil picks a type of Creature, then a Sector at its Minimum Spawning Distance or more (Glossary: Spawn)."""

    effect: Effect
    kind: str = ""
    level: int = 0  # at set-up

    def _piece(self, play: Play) -> str:
        return spare_creatures(play).get(self.kind or self.effect.what, "")

    def _least(self, play: Play, piece: str) -> int:
        return max(1, hero.stats(play, piece).distance - self.effect.closer)

    def _why_not(self, play: Play, sector: str, least: int) -> str:
        if (away := map_of(play).away(sector)) < least:
            return f"It spawns {least} or more steps from the Hero, and that is {away}."
        if play.option("spawning") == "unrevealed" and sector in labyrinth.revealed(play):
            return "That Sector is Revealed."
        if self.level not in (0, level_of(sector)):
            return f"This one goes on Level {self.level}."
        return ""

    def _sectors(self, play: Play, piece: str) -> dict[str, str]:
        """Each with any reason against it. The nearest Unrevealed ones come first."""
        the_map, least, known = map_of(play), self._least(play, piece), labyrinth.revealed(play)
        sectors = sorted(the_map.tiles, key=lambda each: (each in known, the_map.away(each)))
        return {sector: self._why_not(play, sector, least) for sector in sectors}

    def task(self, play: Play) -> str:
        if piece := self._piece(play):
            return (
                f"*pick a glowing Sector* for the {creature_name(play, piece)}, {self._least(play, piece)}+ steps away."
            )
        return "*which Creature spawns?*" + (f" It goes on Level {self.level}." if self.level else "")

    def options(self, play: Play) -> list[Option]:
        if piece := self._piece(play):
            return [sector_option(play, sector) for sector, why in self._sectors(play, piece).items() if not why]
        return [
            Option(
                ids.CreatureType(kind).id,
                literal(creature(play, each).name),
                odds=f"{self._least(play, each)}+ steps away",
            )
            for kind, each in spare_creatures(play, self.effect.what).items()
            if not all(self._sectors(play, each).values())
        ]

    def forbid(self, play: Play) -> list[Option]:
        if not (piece := self._piece(play)):
            return []
        return [sector_option(play, each, why, "evil.spawn") for each, why in self._sectors(play, piece).items() if why]

    def facts(self, play: Play) -> Facts:
        return {"plot": "spawn", "what": self.kind or self.effect.what, "closer": self.effect.closer}

    def best(self, play: Play, options: list[Option]) -> Option:
        """The type of which fewest are out, and then the first Sector."""
        if self.level:
            return play.chance.choice(options)
        out = [ids.CreatureType(creature(play, piece).id).id for piece in map_of(play).things["creature"]]
        return min(options, key=lambda option: out.count(option.id))

    def carry_out(self, play: Play, option: str) -> Steps:
        if picked := ids.CreatureType.match(option):
            return [replace(self, kind=picked.kind)]
        sector = ids.At.parse(option).sector
        if is_chosen_first(play, [sector], self.effect, self.cause):
            return [NoiseBeforeSpawning(self.cause, sector, spawn=self)]
        return self.place(play, sector)

    def place(self, play: Play, sector: str, noise_from: str = "") -> Steps:
        piece = self._piece(play)
        steps = arrive(play, piece, sector)
        tell_evil(play, f"{creature_name(play, piece)} spawns: {describe_for_evil(play, sector)}.")
        steps += make_noise(play, sector, self.effect, self.cause, noise_from)
        if self.effect.amount > 1:
            steps.append(replace(self, effect=replace(self.effect, amount=self.effect.amount - 1), kind=""))
        return steps


class NoiseBeforeSpawning(Noise, frozen=True, kw_only=True, tag="alone.noise-before-spawning"):
    """Evil decides between routes of the same distance, and then the Creature Spawns (How to Interpret Noise)."""

    spawn: Spawn

    def carry_out(self, play: Play, option: str) -> Steps:
        return self.spawn.place(play, self.sector, ids.NoiseFrom.parse(option).bearing)
