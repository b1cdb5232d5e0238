"""Blocking and Unblocking Doors (Using and Blocking Doors)."""

from dreadtable.games.alone.pack.content import HERO
from dreadtable.games.alone.rules import hero
from dreadtable.games.alone.rules import option_ids as ids
from dreadtable.games.alone.rules.board import labyrinth
from dreadtable.games.alone.rules.board.descriptions import describe_for_evil, where
from dreadtable.games.alone.rules.board.gestures import door_piece
from dreadtable.games.alone.rules.board.hidden_map import map_of
from dreadtable.games.alone.rules.board.labyrinth import tell, tell_evil
from dreadtable.protocol.prompts import Gesture, Option, Prompt
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Decision, Steps


class BlockDoor(Decision, frozen=True, tag="alone.block"):
    """After each movement step, and never before, the Hero may Block 1 adjacent Door (Using and Blocking Doors)."""

    def ask(self, play: Play) -> Prompt:
        the_map = map_of(play)
        options = [
            Option(ids.Block(way).id, f"Block the {way} Door", Gesture(door_piece(play, way)), True)
            for way in the_map.adjacent()
            if (the_map.hero, way) in the_map.doors
        ]
        done = Option("done", "Leave it open" if len(options) == 1 else "Leave them open", keys=("return",))
        text = "*Block a Door?* Nothing passes it, not even Noise, until someone Unblocks it."
        return Prompt(HERO, text, (done, *options) if options else ())

    def choose(self, play: Play, option: str) -> Steps:
        if block := ids.Block.match(option):
            play.flip(map_of(play).doors[map_of(play).hero, block.way].id, False)
            tell(play, f"{hero.name(play)} Blocks the {block.way} Door.", "lock", fades=True)
        return ()


def hero_unblocks(play: Play, way: str) -> None:
    """It takes an entire Move Action, without moving (Using and Blocking Doors)."""
    play.flip(map_of(play).doors[map_of(play).hero, way].id, True)
    tell(play, f"{hero.name(play)} Unblocks the {way} Door.", "lock", fades=True)


def set_door(play: Play, sector: str, way: str, is_open: bool) -> None:
    """Evil Blocks or Unblocks a Door. The Hero is told if either side is Revealed."""
    the_map, known = map_of(play), labyrinth.revealed(play)
    play.flip(the_map.doors[sector, way].id, is_open)
    text, sides = f"A Door is {'Unblocked' if is_open else 'Blocked'}", (sector, the_map.links[sector][way])
    if seen := sorted(
        (side for side in sides if side in known), key=lambda side: (side != the_map.hero, the_map.room(side))
    ):
        tell(play, f"{text} {where(play, seen[0])}.", "lock", fades=True)
    else:
        tell_evil(play, f"{text}: {describe_for_evil(play, sector)}.")


def why_shut(play: Play, way: str) -> tuple[str, str]:
    the_map = map_of(play)
    if way in the_map.links[the_map.hero]:
        return "That Door is Blocked. Click it to Unblock it, which takes a whole Move.", "door.blocked"
    return "There is a wall that way.", "move.step"
