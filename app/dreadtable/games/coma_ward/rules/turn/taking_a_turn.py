"""The prompt of a player's turn (What You Can Do on Your Turn)."""

from msgspec.structs import replace

from dreadtable.games.coma_ward.rules import (
    hospital,
    marks,
    neuroses,
    players,
    reading_aloud,
    secrets,
)
from dreadtable.games.coma_ward.rules.movement import moving, sight
from dreadtable.games.coma_ward.rules.searching import rummaging
from dreadtable.games.coma_ward.rules.secrets import ReadSecrets
from dreadtable.games.coma_ward.rules.turn import action_odds, actions, after_actions, end_of_turn, picking_weapons
from dreadtable.games.coma_ward.rules.turn.after_actions import Review
from dreadtable.games.coma_ward.rules.turn.end_of_turn import EndTurn, NewRound
from dreadtable.games.coma_ward.rules.turn.picking_weapons import DeclareAttack
from dreadtable.protocol.odds import Odds
from dreadtable.protocol.prompts import Gesture, Option, Prompt
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Decision, Step, Steps
from dreadtable.table.words import counted


def _for_screen(option: Option) -> Option:
    """An empty gesture sorts a button that comes and goes away from those that are always there, which then keep
    their places. An action on another player is `needs_confirming`, so that one click on them only opens a menu.
    """
    if option.gesture is None:
        return replace(option, gesture=Gesture(""), button=True)
    if option.gesture.piece.startswith("patient-") and not option.gesture.target:
        return replace(option, needs_confirming=True)
    return option


class TakeTurn(Decision, frozen=True, tag="coma.turn"):
    """The active player takes any number of free actions, and then one main action (What You Can Do on Your Turn).

    It is asked again after each action, until they end the turn or nothing is left to do.
    """

    who: int

    def applies(self, play: Play) -> bool:
        return self.who in players.living(play)

    def _text(self, play: Play) -> str:
        left, here, hints = moving.moves_left(play, self.who), players.space(play, self.who), []
        if left:
            hints.append(f"Drag your figure up to *{counted(left, 'Move')}*")
        if players.others(play, self.who) and not marks.MAIN_ACTION_TAKEN.get(play):
            hints.append("click someone here to trade or fight")
        if hospital.at(play, "enemy", here) and not marks.MAIN_ACTION_TAKEN.get(play):
            hints.append("click an Enemy to attack")
        words = ", or ".join(hints) or "No Moves are left"
        text = f"{words[0].upper()}{words[1:]}."
        if left and marks.PHASE.get(play) == "prologue":
            text += "\n{eye_off} Ending unseen adds Terror."
        return text

    def ask(self, play: Play) -> Prompt:
        if after_actions.is_due(play):
            return Prompt(self.who, "", ())
        options = [
            *moving.move_options(play, self.who),
            *(each for each in actions.options(play, self.who) if not each.why_not),
        ]
        if not options and marks.MAIN_ACTION_TAKEN.get(play):
            return Prompt(self.who, "", ())
        options = [_for_screen(option) for option in options]
        options += picking_weapons.options(play, self.who, options)
        options += neuroses.adrenaline_options(play, self.who)
        if marks.PHASE.get(play) == "phenomenon":
            options.append(Option("rules", "The rules", aside=True))
        if secrets.has_secrets(play, self.who):
            options.append(Option("look", "{eye} My secrets"))
        end = Option("end", "End turn")
        if sight.is_isolated(play, self.who):
            end = replace(end, odds="{eye_off} +1 Terror", about="Nobody is In Sight.")
        return Prompt(self.who, self._text(play), (*options, end), fixed_buttons=True)

    def run(self, play: Play) -> Steps:
        return [Review(), self] if after_actions.is_due(play) else ()

    def forbid(self, play: Play) -> list[Option]:
        return [
            *moving.forbidden_moves(play, self.who),
            *(each for each in actions.options(play, self.who) if each.why_not),
        ]

    def option_odds(self, play: Play, option: str, seat: int) -> Odds | None:
        return action_odds.of_action(play, self.who, option)

    def choose(self, play: Play, option: str) -> Steps:
        if option == "end":
            return ()
        if option == "rules":
            return [reading_aloud.rules_page(play, self.who), self]
        if option == "look":
            return [ReadSecrets(self.who), self]
        if option == "weapons":
            return [DeclareAttack(self.who), self]
        if option == "adrenaline":
            neuroses.toggle_adrenaline(play, self.who)
            return [self]
        return [*actions.take(play, self.who, option), self]


def whole_turn(play: Play) -> list[Step]:
    """For the active player. Between rounds, the next one begins."""
    end_of_turn.clear_marks(play)
    if not (who := marks.ACTIVE_PLAYER.get(play)):
        return [Review(), NewRound()]
    if marks.PHASE.get(play) == "prologue":
        rummaging.clear_marks_if_stuck(play)
    unread = secrets.reading([who]) if who in players.living(play) else []
    return [Review(), *unread, TakeTurn(who), EndTurn(who)]
