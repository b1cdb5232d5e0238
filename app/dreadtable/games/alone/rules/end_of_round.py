"""What follows a Round's eighth Turn, in the rulebook's order (End of the Round)."""

from dreadtable.gamekit import stock
from dreadtable.games.alone.pack.content import EVIL, HERO, TURNS
from dreadtable.games.alone.rules import evil, hero, marks, missions, nightmare_mode, turn
from dreadtable.games.alone.rules.board import labyrinth
from dreadtable.games.alone.rules.board.danger import PlaceDanger
from dreadtable.games.alone.rules.board.hidden_map import map_of, put_away
from dreadtable.games.alone.rules.board.labyrinth import tell
from dreadtable.games.alone.rules.card_effects import steps_for
from dreadtable.games.alone.rules.cause import Cause
from dreadtable.games.alone.rules.nightmare_mode import NightmareDrain
from dreadtable.games.alone.rules.reactions import reaction_track, reaction_windows
from dreadtable.games.alone.rules.reactions.drawing import RefillHands
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Step, Steps


def resume(play: Play) -> Steps:
    """The next Turn, or the Round's end after 8 Turns (Rounds). A Turn that was under way gets its token back."""
    if marks.ACTIONS_DECLARED.get(play):
        for token in hero.turn_tokens(play, False)[-1:]:
            play.flip(token, True)
    turn.clear_marks(play)
    if nightmare_mode.is_due(play):
        nightmare_mode.trigger(play)
    return turn.whole_turn() if hero.turn_tokens(play, True) else [RoundEnd()]


class RoundEnd(Step, frozen=True, tag="alone.round-end"):
    """Evil takes a Danger token for each symbol still showing, and discards the cards on the track (Reaction Track
    Cleanup). The rest of the procedure follows (End of the Round).
    """

    def run(self, play: Play) -> Steps:
        turn.clear_marks(play)
        reaction_windows.stop_passing(play, "turn", "damage", "round")
        earned = reaction_track.danger_showing(play)
        reaction_track.clear_track(play)
        earning = f" Evil earns {{alert}} *{earned} Danger*." if earned else ""
        tell(play, f"*Round {marks.ROUND.get(play)} ends.*{earning}", "dread")
        return [
            LabyrinthCleanup(),
            ReplenishAdrenaline(),
            EndOfRoundEffects(),
            MoveRoundMarker(),
            RefillHands(),
            PlaceDanger(Cause("Danger"), earned, optional=True),
            NewRound(),
        ]


class LabyrinthCleanup(Step, frozen=True, tag="alone.clean-up"):
    """All Sector tiles are removed but the Hero's, those adjacent, and Lighted ones in Line of Sight (Labyrinth
    Cleanup). Conditions go too (our Conditions).
    """

    chore = "upkeep"

    def instruction(self, play: Play) -> tuple[int, str]:
        return HERO, "Remove all Sectors but yours, those adjacent, and lit ones in sight. Remove the Conditions."

    def run(self, play: Play) -> Steps:
        the_map = map_of(play)
        kept = {the_map.hero, *the_map.adjacent().values(), *filter(the_map.is_lit, labyrinth.line_of_sight(play))}
        for token in the_map.things["condition"]:
            put_away(play, token)
        labyrinth.draw(play)
        if gone := labyrinth.revealed(play).keys() - kept:
            labyrinth.forget(play, gone, "The way behind fades into the dark.")
        return ()


class ReplenishAdrenaline(Step, frozen=True, tag="alone.replenish"):
    """The Adrenaline pool is brought to the number for the Hero's lower Health track (Replenish Adrenaline)."""

    chore = "upkeep"

    def instruction(self, play: Play) -> tuple[int, str]:
        return HERO, f"Bring your Adrenaline to {hero.adrenaline_pool(play)}."

    def run(self, play: Play) -> Steps:
        if stock.give(play, "adrenaline", "adrenaline", hero.adrenaline_pool(play) - hero.adrenaline(play)):
            tell(play, f"Adrenaline is refilled to *{hero.adrenaline_pool(play)}*.", "token")
        return ()


class EndOfRoundEffects(Step, frozen=True, tag="alone.lingering"):
    """The Hero's card and the open Missions take effect, before the Round marker moves (End of Round Effects)."""

    def run(self, play: Play) -> Steps:
        steps = steps_for(hero.character(play).each_round, Cause(hero.character(play).name, hero.card(play)))
        for card, mission in missions.open_ones(play).items():
            steps += steps_for(mission.each_round, Cause(mission.name, card))
        if hero.is_nightmare(play):
            steps.append(NightmareDrain())
        return steps


class MoveRoundMarker(Step, frozen=True, tag="alone.move-marker"):
    """The marker goes one space left, and on the final space triggers Nightmare Mode (Moving the Round Marker)."""

    chore = "upkeep"

    def instruction(self, play: Play) -> tuple[int, str]:
        return HERO, "Move the Round marker one space left."

    def run(self, play: Play) -> Steps:
        if hero.shift(play, "round", -1):
            tell(play, f"Time runs on. Life and Self Control now heal only up to *{hero.cap(play)}*.", "marker")
        if not nightmare_mode.is_due(play):
            return ()
        nightmare_mode.trigger(play)
        return [NightmareDrain()] if play.option("drain") == "at-once" else []


class NewRound(Step, frozen=True, tag="alone.new-round"):
    """The 8 Turn tokens are turned face up (Rounds), and the next Evil player becomes the Leader (our Evil team)."""

    def run(self, play: Play) -> Steps:
        for token in hero.turn_tokens(play, False):
            play.flip(token, True)
        for _ in range(TURNS - len(hero.turn_tokens(play, True))):
            play.add("turn", "turns")
        if marks.ROUND.get(play):
            evil.make_leader(play, EVIL + (evil.leader(play) - EVIL + 1) % len(evil.seats(play)))
        marks.POWER_USED.clear(play)
        marks.CARDS_USED.clear(play)
        marks.ROUND.add(play, 1)
        leads = f" {play.name(evil.leader(play))} leads Evil." if len(evil.seats(play)) > 1 else ""
        tell(play, f"*Round {marks.ROUND.get(play)}.*{leads}", "turn")
        return ()
