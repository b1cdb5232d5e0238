"""The order of a round: each investigator's turn, and then the keeper's five steps."""

from msgspec.structs import replace

from dreadtable.games.mansions_of_madness import events, investigators, keeper_turn, objectives, trading, turn
from dreadtable.games.mansions_of_madness.causes import Cause, doing, pointing_at
from dreadtable.games.mansions_of_madness.review import Review
from dreadtable.protocol.prompts import Option, Prompt
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Decision, Step, Steps

STEPS = ("trading", "threat", "actions", "attacks", "event", "end")


class NewRound(Step, frozen=True, tag="mansions.new-round"):
    alone: bool = False

    def run(self, play: Play) -> Steps:
        lasting = (each for each in investigators.boosts(play) if each.until in ("next-round", "game"))
        investigators.keep_boosts(play, [replace(each, until=each.until.removeprefix("next-")) for each in lasting])
        turn.fresh_turn(play, 0)
        play.mark("round", play.number("round") + 1)
        play.mark("phase", "investigators")
        play.mark("gone", ())
        play.say(f"*Round {play.number('round')}*", "turn")
        return () if self.alone else [Review(), NextTurn()]


class NextTurn(Decision, frozen=True, tag="mansions.next-turn"):
    automatic = True

    def ask(self, play: Play) -> Prompt:
        left = (who for who in investigators.players(play) if str(who) not in play.words("gone"))
        waiting = [who for who in left if not investigators.is_out(play, who)]
        options: list[Option] = [pointing_at(play, who) for who in waiting]
        options = [
            each if int(each.id) in investigators.present(play) else replace(each, gesture=None) for each in options
        ]
        options[:1] = [replace(first, keys=("return",), odds="Enter") for first in options[:1]]
        return Prompt(next(iter(waiting), 1), "Agree who goes next. *Click their figure or name.*", tuple(options))

    def run(self, play: Play) -> Steps:
        return [KeeperStep(STEPS[0])]

    def choose(self, play: Play, option: str) -> Steps:
        return [turn.BeginTurn(int(option)), self]


class KeeperStep(Step, frozen=True, tag="mansions.keeper-step"):
    """The mark `phase` is the step to take up again. Those that must not happen twice mark the one after."""

    name: str
    alone: bool = False

    def _steps(self, play: Play) -> list[Step]:
        objective, forfeit = objectives.known(play), play.number("forfeit")
        if self.name == "trading":
            turn.fresh_turn(play, 0)
            play.say("The keeper " + ("loses his turn." if forfeit else "takes his turn."), "turn")
            return [trading.Trade(), trading.Recover()]
        if self.name == "end":
            play.mark("forfeit", 0)
            return [
                *[turn.Scorch(0)] * (not forfeit),
                *[events.TimeUp()] * (not events.top(play)),
                NewRound(self.alone),
            ]
        if forfeit:
            return []
        if self.name == "actions":
            play.mark("passing", "")
            return [keeper_turn.KeeperActions()]
        if self.name == "attacks":
            return [keeper_turn.ShakeOff(), keeper_turn.MonsterAttacks()]
        play.mark("phase", STEPS[STEPS.index(self.name) + 1])
        if self.name == "threat":
            return [keeper_turn.GainThreat()]
        upkeep = doing(objective.each_round, Cause(objective.name, card=objectives.card(play))) if objective else []
        return [*upkeep, events.Tick(), events.ResolveEvent()]

    def run(self, play: Play) -> Steps:
        play.mark("phase", self.name)
        play.mark("active", 0)
        following = [] if self.alone else STEPS[STEPS.index(self.name) + 1 :][:1]
        return [*self._steps(play), *map(KeeperStep, following)]


def resume(play: Play) -> Steps:
    phase, active = play.word("phase"), play.number("active")
    if play.number("revealed") == 1:
        return [objectives.Finale()]
    if phase in STEPS:
        return [Review(), KeeperStep(phase)]
    unfinished = active in investigators.players(play) and str(active) not in play.words("gone")
    return [Review(), *[turn.BeginTurn(active)] * unfinished, NextTurn()]
