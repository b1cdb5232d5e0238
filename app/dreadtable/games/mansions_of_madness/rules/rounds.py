"""The order of a round: each investigator's turn, and then the keeper's five steps."""

from msgspec.structs import replace

from dreadtable.games.mansions_of_madness.rules import marks
from dreadtable.games.mansions_of_madness.rules.after_each_effect import Review
from dreadtable.games.mansions_of_madness.rules.card_effects import pointing_at, resolving
from dreadtable.games.mansions_of_madness.rules.effect_subjects import Cause
from dreadtable.games.mansions_of_madness.rules.features_and_statuses import discarding_stun, fire
from dreadtable.games.mansions_of_madness.rules.investigator_turn import turn
from dreadtable.games.mansions_of_madness.rules.keeper_turn import (
    events,
    keeper_actions,
    monster_attacks,
    threat,
    trading,
)
from dreadtable.games.mansions_of_madness.rules.pieces import investigators
from dreadtable.games.mansions_of_madness.rules.setup import story_setup
from dreadtable.games.mansions_of_madness.rules.story import objectives
from dreadtable.protocol.prompts import Option, Prompt
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Decision, Step, Steps

STEPS = ("trading", "threat", "actions", "attacks", "event", "end")


class NewRound(Step, frozen=True, tag="mansions.new-round"):
    """In each round every investigator takes a turn, and then the keeper (Playing the Game)."""

    alone: bool = False  # as a chore in Sandbox, with nothing to follow

    def run(self, play: Play) -> Steps:
        lasting = (each for each in investigators.boosts(play) if each.until in ("next-round", "game"))
        investigators.keep_boosts(play, [replace(each, until=each.until.removeprefix("next-")) for each in lasting])
        turn.fresh_turn(play, 0)
        marks.ROUND.add(play, 1)
        marks.PHASE.set(play, "investigators")
        marks.HAVE_GONE.clear(play)
        play.say(f"*Round {marks.ROUND.get(play)}*", "turn")
        return () if self.alone else [Review(), ChooseTurnOrder()]


class ChooseTurnOrder(Decision, frozen=True, tag="mansions.next-turn"):
    """The investigators decide as a group the order of their turns, or else go clockwise (Playing the Game)."""

    automatic = True
    clockwise: bool = False  # for the rest of the round, as they have asked

    def ask(self, play: Play) -> Prompt:
        group = tuple(who for who in investigators.players(play) if not investigators.is_out(play, who))
        waiting = [who for who in group if who not in marks.HAVE_GONE.get(play)]
        options = []
        for who in waiting[:1] if self.clockwise else waiting:
            option = pointing_at(play, who)
            options.append(option if who in investigators.present(play) else replace(option, gesture=None))
        options[:1] = [replace(first, keys=("return",), odds="Enter") for first in options[:1]]
        if len(options) > 2:
            options.append(Option("all", "All clockwise", keys=("c",), odds="C"))
        text = f"*Who goes {'next' if marks.HAVE_GONE.get(play) else 'first'}?* Click their figure or name."
        return Prompt(next(iter(waiting), 1), text, tuple(options), group=group)

    def run(self, play: Play) -> Steps:
        return [KeeperStep(STEPS[0])]

    def choose(self, play: Play, option: str) -> Steps:
        return [ChooseTurnOrder(clockwise=True)] if option == "all" else [turn.BeginTurn(int(option)), self]


class KeeperStep(Step, frozen=True, tag="mansions.keeper-step"):
    """The keeper's turn is the Investigator Trading, Gain Threat, Keeper Action, Monster Attack and Event Steps, in
    that order (Keeper Turn Summary).

    The mark `phase` says where to resume after hand edits. A step that must not happen twice sets it to the next.
    """

    name: str
    alone: bool = False

    def _steps(self, play: Play) -> list[Step]:
        objective, forfeit = objectives.known(play), marks.KEEPER_LOSES_TURN.get(play)
        if self.name == "trading":
            turn.fresh_turn(play, 0)
            play.say("The keeper " + ("loses his turn." if forfeit else "takes his turn."), "turn")
            return [trading.Trade(), discarding_stun.DiscardInvestigatorStun()]
        if self.name == "end":
            marks.KEEPER_LOSES_TURN.clear(play)
            steps: list[Step] = [] if forfeit else [fire.FireDamage(0)]
            if not events.top(play):
                steps.append(events.TimeUp())
            return [*steps, NewRound(self.alone)]
        if forfeit:
            return []
        if self.name == "actions":
            marks.PASSING_UNTIL.clear(play)
            return [keeper_actions.KeeperActions()]
        if self.name == "attacks":
            return [discarding_stun.DiscardMonsterStun(), monster_attacks.MonsterAttackStep()]
        marks.PHASE.set(play, STEPS[STEPS.index(self.name) + 1])
        if self.name == "threat":
            return [threat.GainThreat()]
        upkeep = resolving(objective.each_round, Cause(objective.name, card=objectives.card(play))) if objective else []
        return [*upkeep, events.PlaceTimeToken(), events.ResolveEvent()]

    def run(self, play: Play) -> Steps:
        marks.PHASE.set(play, self.name)
        marks.ACTIVE.clear(play)
        following = [] if self.alone else STEPS[STEPS.index(self.name) + 1 :][:1]
        return [*self._steps(play), *map(KeeperStep, following)]


def resume(play: Play) -> Steps:
    """Starts the current turn, or step of the keeper's turn, again from the table as it lies."""
    phase, active = marks.PHASE.get(play), marks.ACTIVE.get(play)
    if not marks.ROUND.get(play):
        return [*story_setup.opening(play), NewRound()]
    if marks.REVEALED.get(play) == 1:
        return [objectives.StartFinale()]
    if phase in STEPS:
        return [Review(), KeeperStep(phase)]
    if active in investigators.players(play) and active not in marks.HAVE_GONE.get(play):
        return [Review(), turn.BeginTurn(active), ChooseTurnOrder()]
    return [Review(), ChooseTurnOrder()]
