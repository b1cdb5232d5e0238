"""The Move Action: a step to an adjacent Sector, or by the Stairs (Action - Move)."""

from msgspec import field
from msgspec.structs import replace

from dreadtable.gamekit.effects import TargetedVerb
from dreadtable.games.alone.pack.compass import COMPASS, STAIRS, beside
from dreadtable.games.alone.pack.content import Effect, content
from dreadtable.games.alone.rules import hero, staging
from dreadtable.games.alone.rules import option_ids as ids
from dreadtable.games.alone.rules.board import doors, labyrinth
from dreadtable.games.alone.rules.board.descriptions import creature_name, describe_sector, heading
from dreadtable.games.alone.rules.board.doors import BlockDoor, why_shut
from dreadtable.games.alone.rules.board.gestures import clicks, door_piece, hero_figure, way_out
from dreadtable.games.alone.rules.board.hidden_map import design_of, map_of, stand
from dreadtable.games.alone.rules.board.labyrinth import tell
from dreadtable.games.alone.rules.card_effects import HeroPicksTarget, steps_for
from dreadtable.games.alone.rules.cause import Cause
from dreadtable.games.alone.rules.combat import odds
from dreadtable.games.alone.rules.combat.creature_attacks import attack_of_opportunity
from dreadtable.games.alone.rules.combat.damage import fright
from dreadtable.games.alone.rules.reactions import reaction_windows
from dreadtable.games.alone.rules.reactions.reaction_windows import ReactionMoment
from dreadtable.protocol.prompts import Gesture, Option
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Step, Steps

REGULAR_MOVE = Effect("move", what="plain")  # the Action itself, which may Unblock instead


def _move_option(play: Play, way: str) -> Option:
    figure, to = hero_figure(play), way_out(play, way)
    option = Option(
        ids.Move(way).id, f"Move {heading(way)}", odds="Evil attacks" if map_of(play).here("creature") else ""
    )
    return replace(option, gesture=Gesture(figure, to), also=clicks(play, way)) if to else option


def _unblock_option(play: Play, way: str) -> Option:
    door = Gesture(door_piece(play, way))
    return Option(ids.Unblock(way).id, f"Unblock the {way} Door", door, odds="a whole Move", needs_confirming=True)


def _ways(play: Play, effect: Effect, cause: Cause) -> list[Option]:
    the_map = map_of(play)
    options = [_move_option(play, way) for way in the_map.adjacent()]
    if effect == REGULAR_MOVE:
        ways = the_map.links[the_map.hero]
        options += (_unblock_option(play, way) for way in ways if the_map.is_blocked(the_map.hero, way))
    return options


def _shut_ways(play: Play, effect: Effect, cause: Cause) -> list[Option]:
    reasons = {way: why_shut(play, way) for way in COMPASS if way not in map_of(play).adjacent()}
    return [replace(_move_option(play, way), why_not=why, rule=rule) for way, (why, rule) in reasons.items()]


def _move(play: Play, effect: Effect, cause: Cause, option: str) -> Steps:
    """A movement step: any Attack of Opportunity, entering the Sector, then a Door to Block (Action - Move)."""
    if unblock := ids.Unblock.match(option):
        doors.hero_unblocks(play, unblock.way)
        return ()
    entering = EnterSector(map_of(play).hero, ids.Move.parse(option).way, cause.action_number)
    steps = [*attack_of_opportunity(play), entering, BlockDoor()]
    if cause.action_number:
        steps.append(ReactionMoment("step", cause.action_number))
    if effect.amount > 1:
        steps.append(HeroPicksTarget(replace(effect, amount=effect.amount - 1), cause, "Stop here"))
    return steps


MOVE = TargetedVerb[Effect, Cause](
    "*Drag your figure a step,* or click where to go.",
    _ways,
    _move,
    _shut_ways,
    odds=lambda play, effect, cause, option: odds.harm(play, odds.opportunity(play)),
)


class EnterSector(Step, frozen=True, tag="alone.enter"):
    """The Hero Reveals the Sector that they enter, and is scared by each Creature there that was Unrevealed. Changing
    Level removes the old one from the Labyrinth (Action - Move; Encountering Creatures; Using Stairs).
    """

    start: str
    way: str
    action_number: int = field(default=0, name="deed")
    forced: bool = False

    def applies(self, play: Play) -> bool:
        return map_of(play).hero == self.start and (self.way != STAIRS or STAIRS in map_of(play).links[self.start])

    def run(self, play: Play) -> Steps:
        the_map = map_of(play)
        to = the_map.links[self.start].get(self.way) or beside(self.start, self.way)
        if to not in the_map.tiles:
            tell(play, "There is only rock beyond that wall.", "fall")
            return ()
        unseen = [] if to in labyrinth.revealed(play) else the_map.here("creature", to)
        stand(play, the_map.here("hero")[0].id, to)
        hero.clear_radar(play)
        if self.way == STAIRS:
            labyrinth.forget(play, (), f"{hero.name(play)} changes Level.")
        went = "is dragged" if self.forced else "moves"
        tell(play, f"{hero.name(play)} {went} {heading(self.way)}: {describe_sector(play, to)}.", "step", fades=True)
        if play.option("danger") == "entered":
            reaction_windows.note_danger(play, self.action_number)
        # The worst comes first, while the Hero still has every Item to answer it.
        worst_first = sorted(unseen, key=lambda each: (-hero.stats(play, each.id).fright, design_of(each)))
        for each in worst_first[:1]:
            tell(
                play,
                f"{creature_name(play, each.id)} was waiting.",
                "threat",
                moment=staging.meeting(play, each.id, True),
            )
        steps = [fright(play, each.id) for each in worst_first]
        for design in sorted(map(design_of, the_map.here("condition", to))):
            condition = content(play).condition_cards[design]
            steps += steps_for(condition.on_entry, Cause(condition.name, evil=True))
        return steps
