"""The Prologue: search for Clues, within sight of each other. It gives no thought to what the envelope may be."""

from functools import cached_property

from dreadtable.games.coma_ward.bots import worth
from dreadtable.games.coma_ward.bots.navigation import Goal
from dreadtable.games.coma_ward.bots.patient import PatientBot
from dreadtable.games.coma_ward.pack.floor_plan import SPACES
from dreadtable.games.coma_ward.rules import hospital, marks, players, quirks
from dreadtable.games.coma_ward.rules.movement import moving, sight
from dreadtable.games.coma_ward.rules.searching import rummaging

SEARCHING, HABIT = 2.0, 0.3
PATIENCE = 3  # rounds with nothing to search, after which someone has to be first out of sight


class PrologueBot(PatientBot):
    @cached_property
    def fresh(self) -> list[str]:
        slots = [space for space in SPACES if hospital.is_empty(self.play, space)]
        unmarked = [room for room in self.rooms if not rummaging.rummage_marks(self.play, self.seat, room)]
        return unmarked + slots if self.play.places.get("deck:room") else unmarked

    def rush(self) -> Goal:
        return Goal(self.nearest(self.fresh), "It is the nearest Room that you can search.", ("rummage",))

    def _habit(self, space: str) -> bool:
        """Whether searching there would earn their Quirk a counter."""
        met = {"basement": not SPACES[space].floor, "unseen": self._is_isolated(space)}
        deed = "reveal" if hospital.is_empty(self.play, space) else "rummage"
        return any(
            quirk.deed in (None, deed) and all(met.get(each) for each in quirk.when)
            for quirk in quirks.held_by(self.play, self.seat).values()
        )

    def _is_isolated(self, space: str) -> bool:
        return sight.is_isolated(self.play, self.seat, space)

    def _appeal(self, space: str) -> float:
        appeal = self.room_worth(space) * 0.6
        if self.others and self._is_isolated(space):
            appeal += max(-2.6, worth.of_terror(self.play, self.seat, 1))
        if space in self.fresh:
            return appeal + max(SEARCHING + HABIT if self._habit(space) else SEARCHING, 0.6 * self.pile_gain(space))
        return appeal + min(SEARCHING, 0.6 * self.pile_gain(space))

    def pursue(self) -> Goal:
        company, goal = self.nearest(map(self.space, self.others)), self.nearest(self.fresh)
        if marks.MAIN_ACTION_TAKEN.get(self.play) or not self.is_own_turn:
            if not self.others or not self._is_isolated(self.here):
                return self.wait("You are In Sight of someone here.")
            return Goal(company, "Ending your turn out of everyone's sight costs Terror.")
        goal = company if self.distance(company) > self.pace(self.seat) else goal
        spaces = moving.paths(self.play, self.seat, self.moves)
        best = max(
            spaces,
            key=lambda space: self._appeal(space) - 0.05 * self.distance(space, goal) - 0.01 * self.distance(space),
        )
        if self.pile_gain(best) * 0.6 > (SEARCHING if best in self.fresh else 0.3):
            return Goal(best, f"What lies in {self.called(best)} is worth picking up.", ("pick-up",))
        if best in self.fresh:
            self.memory["searched"] = marks.ROUND.get(self.play)
            watched = "" if self._is_isolated(best) else ", and someone can see you there"
            return Goal(best, f"{self.called(best)} may hold a Clue{watched}.", ("rummage",))
        if marks.ROUND.get(self.play) - int(self.memory.get("searched", 0)) > PATIENCE:
            return self.rush()
        if best != self.here or (players.did(self.play, self.seat, "step") and not self._is_isolated(best)):
            return Goal(best, f"It keeps you near the others, on the way to {self.called(goal)}.")
        if self._is_isolated(best) and goal == company:
            return Goal(goal, "Ending your turn out of everyone's sight costs Terror.")
        return self.rush()  # Those who stand watching each other must not wait for ever.
