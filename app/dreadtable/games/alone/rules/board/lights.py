"""Switching the lights on and off (Light Effects). A Lighted Sector's tile lies face down."""

from collections.abc import Iterable

from dreadtable.games.alone.pack.compass import COMPASS, STAIRS
from dreadtable.games.alone.pack.content import content
from dreadtable.games.alone.rules import hero
from dreadtable.games.alone.rules import option_ids as ids
from dreadtable.games.alone.rules.board import labyrinth
from dreadtable.games.alone.rules.board.descriptions import describe_sector, report_change
from dreadtable.games.alone.rules.board.hidden_map import design_of, map_of
from dreadtable.games.alone.rules.board.labyrinth import tell
from dreadtable.games.alone.rules.creatures.appearing import STEPPED
from dreadtable.protocol.prompts import Gesture, Option
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Step, Steps
from dreadtable.table.words import listed

LCU_REACH = 2


def can_be_lit(play: Play, sector: str) -> bool:
    return not any(
        content(play).condition_cards[design_of(each)].unlit for each in map_of(play).here("condition", sector)
    )


def switch_on(play: Play, sectors: Iterable[str]) -> None:
    """A Sector that is lit in what would be the Line of Sight is Revealed (Repairing Lights)."""
    the_map, known = map_of(play), labyrinth.revealed(play)
    lit, seen = [sector for sector in sectors if can_be_lit(play, sector)], list[str]()
    for sector in lit:
        play.flip(the_map.tiles[sector].id, False)
    for way in COMPASS:
        for sector in the_map.line(way):
            if sector not in lit and sector not in known:
                break
            seen.append(sector)
    labyrinth.draw(play, seen)


def switch_off(play: Play, sector: str) -> None:
    play.flip(map_of(play).tiles[sector].id, True)
    report_change(play, sector, "{lightbulb_off} The lights fail", "fall")


def repair_options(play: Play) -> list[Option]:
    """An LCU may be repaired more than once, for different directions (Repairing Lights)."""
    the_map = map_of(play)
    ways = [way for way in the_map.links[the_map.hero] if way != STAIRS]
    lcu = next(iter(labyrinth.copies(play, "lcu", the_map.hero)), "")
    return [Option(ids.Repair(way).id, f"Switch on the lights to the {way}", Gesture(lcu)) for way in ways if lcu]


def repair_lcu(play: Play, way: str) -> None:
    """A Light Control Unit lights its own Sector, and up to 2 more in a straight line (Repairing Lights)."""
    the_map, known = map_of(play), labyrinth.revealed(play)
    line = the_map.line(way, LCU_REACH, past_doors=True)
    switch_on(play, [the_map.hero, *line])
    found = [describe_sector(play, each) for each in line if each in labyrinth.revealed(play) and each not in known]
    text = f"{{lightbulb_on}} {hero.name(play)} repairs the light control, and lights the way {way}"
    tell(play, f"{text}: {listed(found)}." if found else f"{text}.", "reveal", fades=True)


class LightsOut(Step, frozen=True, tag="alone.lights-out"):
    """As a Turn ends, the lights go out in a Sector that a Creature has moved into, unless it is the Hero's (Creatures
    and Light).
    """

    def run(self, play: Play) -> Steps:
        the_map, anyone = map_of(play), play.option("lights") == "present"
        out = the_map.things["creature"]
        sectors = {sector for piece, sector in out.items() if anyone or STEPPED in play.pieces[piece].tags}
        for piece in (each for each in out if STEPPED in play.pieces[each].tags):
            play.tag(piece, STEPPED, False)
        for sector in sorted(filter(the_map.is_lit, sectors - {the_map.hero})):
            switch_off(play, sector)
        return ()
