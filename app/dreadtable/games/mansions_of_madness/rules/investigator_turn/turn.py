"""An investigator's turn."""

from dreadtable.games.mansions_of_madness.pack.content import content
from dreadtable.games.mansions_of_madness.rules import hooks, marks
from dreadtable.games.mansions_of_madness.rules.attribute_rolls import evade_tests
from dreadtable.games.mansions_of_madness.rules.card_effects import resolving
from dreadtable.games.mansions_of_madness.rules.cards import card_windows, mythos_and_trauma
from dreadtable.games.mansions_of_madness.rules.cards.card_windows import OpenWindow
from dreadtable.games.mansions_of_madness.rules.effect_subjects import Cause
from dreadtable.games.mansions_of_madness.rules.features_and_statuses.fire import FireDamage
from dreadtable.games.mansions_of_madness.rules.investigator_turn import (
    action_step,
    card_abilities,
    turn_odds,
    turn_options,
    turn_steps,
)
from dreadtable.games.mansions_of_madness.rules.option_ids import (
    WITH_THE_ACTION,
    AttackWith,
    MoveTo,
    UseCard,
)
from dreadtable.games.mansions_of_madness.rules.pieces import investigators
from dreadtable.games.mansions_of_madness.rules.setup import choosing_investigators, seeding
from dreadtable.games.mansions_of_madness.rules.story import reading_aloud
from dreadtable.protocol.odds import Odds
from dreadtable.protocol.prompts import Option, Prompt
from dreadtable.referee.adjustments import adjusted
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Decision, Step, Steps
from dreadtable.table.words import counted, listed


def fresh_turn(play: Play, who: int) -> None:
    """Forgets what was done in the last turn. 0 is the keeper."""
    for mark in marks.CLEARED_EACH_TURN:
        mark.clear(play)
    marks.ACTIVE.set(play, who)
    investigators.keep_boosts(play, [each for each in investigators.boosts(play) if each.until != "turn"])


class BeginTurn(Step, frozen=True, tag="mansions.begin-turn"):
    """An investigator's turn starts, with the keeper's first chance to play a Mythos card (Mythos Cards). A player
    whose investigator was killed spends the turn choosing another (Choosing a New Investigator).
    """

    who: int

    def run(self, play: Play) -> Steps:
        who = self.who
        fresh_turn(play, who)
        card_windows.stop_passing(play, "turn", f"seat:{who}")
        if investigators.is_out(play, who):
            return [EndTurn(who)]
        if investigators.printed(play, who) is None:
            return [*choosing_investigators.new_investigator(who), EndTurn(who)]
        marks.EXTRA_MOVES.set(play, adjusted(play, "moves", who, turn_steps.MOVES) - turn_steps.MOVES)
        play.say(f"{investigators.called(play, who)}'s turn.", "turn")
        steps: list[Step] = []
        for card in investigators.traumas(play, who):
            trauma = content(play).traumas[play.pieces[card].component]
            steps += resolving(trauma.each_turn, Cause(trauma.name, who, card=card))
        return [
            *steps,
            OpenWindow(who, "start"),
            InvestigatorTurn(who),
            mythos_and_trauma.ResolveFaceDownMythos(who),
            EndTurn(who),
        ]


class InvestigatorTurn(Decision, frozen=True, tag="mansions.turn"):
    """An investigator may take two Movement Steps and one Action Step, in any order, and need not take them all
    (Investigator Turn Summary).
    """

    who: int

    def applies(self, play: Play) -> bool:
        return self.who in investigators.present(play)

    def ask(self, play: Play) -> Prompt:
        who, left = self.who, turn_steps.moves_left(play, self.who)
        moves = list(turn_options.moves(play, who))
        others = [each for each in turn_options.others(play, who) if not each.why_not]
        steps = [f"*{counted(left, 'Move')}*"] if left else []
        if not marks.ACTION_USED.get(play):
            steps.append("*the Action*")
        text = f"You have {listed(steps)}."
        if moves:
            may_run = any(each.id == "run" for each in others) and not AttackWith.among(each.id for each in others)
            text += " Drag your figure to move, or click it to run." if may_run else " Drag your figure to move."
        if AttackWith.among(each.id for each in others):
            text += " Click a monster to attack."
        if evade_tests.to_evade(play, who):
            text += " To do anything else, even to move, you must evade first."
        if not steps:
            text = "You have used your Moves and your Action. *Enter* ends the turn."
        return Prompt(who, text, (*moves, *others), fixed_buttons=True)

    def forbid(self, play: Play) -> list[Option]:
        barred = [each for each in turn_options.others(play, self.who) if each.why_not]
        return [*turn_options.forbidden_moves(play, self.who), *barred]

    def option_odds(self, play: Play, option: str, seat: int) -> Odds | None:
        return turn_odds.of_option(play, self.who, option, seat)

    def choose(self, play: Play, option: str) -> Steps:
        return () if option == "end" else [*self._steps(play, option), self]

    def _steps(self, play: Play, option: str) -> Steps:
        who = self.who
        if move := MoveTo.match(option):
            route = turn_options.routes(play, who).get(move.space, (move.space,))
            return [turn_steps.MovementStep(who, (investigators.space(play, who), *route))]
        if option == "run":
            return [turn_steps.Run(who)]
        if (step := WITH_THE_ACTION.get(option, option)) in ("hide", "unhide", "escape"):
            window = turn_steps.pay_step(play, who, with_action=option in WITH_THE_ACTION)
            return [*action_step.steps_for(play, who, step, running=window.moment == "action"), window]
        if option == "journal":
            return [reading_aloud.Journal(who)]
        if option == "recall":
            return [mythos_and_trauma.ReadFaceDownMythos(who)]
        if option == "challenge":
            return [seeding.ChallengeSeeding(who, marks.EXPLORED_ROOM.get(play))]
        if (use := UseCard.match(option)) and card_abilities.abilities_of(play, who)[use.card].ability.free:
            return [card_abilities.UseAbility(who, use.card, who)]
        marks.ACTION_USED.set(play)
        if option == "explore" and investigators.in_the_dark(play, who):
            marks.MOVES_USED.add(play, 1)
        return [*action_step.steps_for(play, who, option), hooks.review(play), OpenWindow(who, "action")]


class EndTurn(Step, frozen=True, tag="mansions.end-turn"):
    """An investigator completes their whole turn before another begins (Playing the Game)."""

    who: int

    def run(self, play: Play) -> Steps:
        marks.HAVE_GONE.add(play, self.who)
        return [FireDamage(self.who), hooks.review(play)]
