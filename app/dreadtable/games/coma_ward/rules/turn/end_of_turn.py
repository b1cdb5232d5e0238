"""End of Turn effects, passing play to the left, and Rounds."""

from dreadtable.games.coma_ward.rules import (
    card_conditions,
    card_effects,
    health_and_terror,
    hospital,
    marks,
    neuroses,
    players,
    quirks,
)
from dreadtable.games.coma_ward.rules.card_effects import Cause
from dreadtable.games.coma_ward.rules.envelopes import envelope, mechanism
from dreadtable.games.coma_ward.rules.movement import sight
from dreadtable.games.coma_ward.rules.searching import room_effects
from dreadtable.games.coma_ward.rules.turn.after_actions import Review
from dreadtable.referee.adjustments import used_up
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Step, Steps

_TURN_MARKS = (
    marks.MAIN_ACTION_TAKEN,
    marks.MOVE_ENDED,
    marks.MOVES_SPENT,
    marks.EXTRA_MOVES,
    marks.DEEDS,
    marks.EFFECTS_ENDED_BY_CLUE,
    marks.ENTITIES_OUT_FOR_TURN,
    marks.TURN_ENDING,
)


class EndOfTurnEffect(Step, frozen=True, tag="coma.end-of-turn"):
    """One `part` of the End of Turn effects: of the Room, of Items, or of the Phenomenon (What You Can Do on Your
    Turn); of the Neurosis, if its condition is met (Neurosis and Adrenaline); or one Terror for isolation (Glossary of
    Terms: In Sight).
    """

    chore = "upkeep"
    who: int
    part: str

    def instruction(self, play: Play) -> tuple[int, str]:
        return self.who, f"The turn ends: carry out any effect of your {self.part.title()}."

    def applies(self, play: Play) -> bool:
        return self.who in players.living(play) and players.health(play, self.who) > 0 and self._has_effect(play)

    def _has_effect(self, play: Play) -> bool:
        who, room = self.who, hospital.room(play, players.space(play, self.who))
        return {
            "room": bool(room and room.turn_end),
            "items": any(item.turn_end for item in players.items(play, who).values()),
            "phenomenon": marks.PHASE.get(play) == "phenomenon",
            "neurosis": card_conditions.meets(play, who, players.tier(play, who).when),
            "isolation": sight.is_isolated(play, who),
        }[self.part]

    def run(self, play: Play) -> Steps:
        who, room = self.who, hospital.room(play, players.space(play, self.who))
        if self.part == "room":
            return room_effects.resolve(play, who, room.turn_end if room else ())
        if self.part == "items":
            cards = players.items(play, who).items()
            return [
                step
                for card, item in cards
                for step in card_effects.resolve(play, item.turn_end, Cause(item.name, who, card=card))
            ]
        if self.part == "phenomenon":
            return mechanism.current(play).turn_end(play, who)
        if self.part == "neurosis":
            return neuroses.resolve(play, who, players.tier(play, who).then)
        health_and_terror.change_terror(play, 1, Cause("nobody In Sight", who))
        return ()


class EndTurn(Step, frozen=True, tag="coma.closing"):
    """A player ends their turn, and resolves its End of Turn effects (What You Can Do on Your Turn)."""

    who: int

    def run(self, play: Play) -> Steps:
        marks.TURN_ENDING.set(play)
        used_up(play, "moves", self.who, 0)
        parts = ("room", "items", "phenomenon", "neurosis", "isolation")
        return [*(EndOfTurnEffect(self.who, part) for part in parts), Review(), PassPlay(self.who)]


def clear_marks(play: Play) -> None:
    for mark in _TURN_MARKS:
        mark.clear(play)


def _pass_to(play: Play, who: int) -> None:
    marks.ACTIVE_PLAYER.set(play, who)
    if who:  # Moves are spent all through a turn, so a manual card must have its say first.
        play.consult("moves", who, players.own_moves(play, who))


class PassPlay(Step, frozen=True, tag="coma.pass"):
    """Play passes to the player on the left, skipping the Eliminated (What You Can Do on Your Turn)."""

    who: int

    def run(self, play: Play) -> Steps:
        if marks.PHASE.get(play) == "prologue":
            quirks.place_counters(play, self.who)
        clear_marks(play)
        order = players.leftward(play, marks.FIRST_PLAYER.get(play) or 1)
        later = [who for who in order[order.index(self.who) + 1 :] if who in players.living(play)]
        _pass_to(play, later[0] if later else 0)
        return () if later else [EndOfRound(), Review(), NewRound()]


class EndOfRound(Step, frozen=True, tag="coma.end-of-round"):
    """When every player has had a Turn, the Round is over, and the Phenomenon may act (Glossary of Terms: Round)."""

    def run(self, play: Play) -> Steps:
        return mechanism.current(play).round_end(play)


class NewRound(Step, frozen=True, tag="coma.new-round"):
    """A new Round begins with the first player, unless the Phenomenon's last is over (Glossary of Terms: Round)."""

    def run(self, play: Play) -> Steps:
        last = envelope.number(play, "rounds") if marks.PHASE.get(play) == "phenomenon" else 0
        if last and marks.ROUND.get(play) >= last:
            mechanism.current(play).time_up(play)
            return ()
        marks.ROUND.add(play, 1)
        marks.ENTITIES_OUT_FOR_ROUND.clear(play)
        _pass_to(play, next(iter(players.in_order(play)), 0))
        heading = f"*Round {marks.ROUND.get(play)}*"
        play.say(f"{heading} of {last}." if last else f"{heading}.", "turn")
        return () if players.living(play) else [Review()]
