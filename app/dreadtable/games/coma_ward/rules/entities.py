"""What Eliminated players can still do (Entity Cards)."""

from dreadtable.gamekit import stock
from dreadtable.games.coma_ward.pack import rules_text
from dreadtable.games.coma_ward.pack.content import Effect, content
from dreadtable.games.coma_ward.rules import card_effects, marks, players
from dreadtable.games.coma_ward.rules.card_effects import CARDS, Cause
from dreadtable.games.coma_ward.rules.combat.elimination import entity_card
from dreadtable.games.coma_ward.rules.turn.after_actions import Review
from dreadtable.protocol.prompts import Option, Prompt
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Decision, Step, Steps
from dreadtable.table.words import literal


class UseEntity(Decision, frozen=True, tag="coma.entity"):
    """An Eliminated player may use their Entity Card ability after any player's action (Entity Cards).

    Each of our Entities works once a round.
    """

    who: int

    def applies(self, play: Play) -> bool:
        if self.who in (*marks.ENTITIES_OUT_FOR_ROUND.get(play), *marks.ENTITIES_OUT_FOR_TURN.get(play)):
            return False
        card = entity_card(play, self.who)
        return bool(card) and CARDS.is_useful(play, self._effects(play), Cause("", self.who))

    def _effects(self, play: Play) -> tuple[Effect, ...]:
        return content(play).entity_cards[play.pieces[entity_card(play, self.who)].component].effects

    def ask(self, play: Play) -> Prompt:
        card = entity_card(play, self.who)
        passes = (("pass", "Not now", "space"), ("turn", "Not this turn", "t"), ("round", "Not this round", "r"))
        options = (Option(name, label, keys=(key,), odds=key.title()) for name, label, key in passes)
        use = stock.offering(play, "use", card, "Once a round")
        return Prompt(
            self.who,
            f"Use {stock.called(play, card)}? {rules_text.text(self._effects(play))}",
            (use, *options),
            fixed_buttons=True,
        )

    def choose(self, play: Play, option: str) -> Steps:
        if option == "turn":
            marks.ENTITIES_OUT_FOR_TURN.add(play, self.who)
        elif option != "pass":
            marks.ENTITIES_OUT_FOR_ROUND.add(play, self.who)
        if option != "use":
            return ()
        card = entity_card(play, self.who)
        play.ran(play.pieces[card].component)
        cause = Cause(play.component(card).face.title, self.who, card=card)
        play.say(f"{play.name(self.who)} stirs: *{literal(cause.source)}*.", "dread", about=[card])
        return [*card_effects.resolve(play, self._effects(play), cause), Review()]


def offer(play: Play, who: int) -> list[Step]:
    """We rule that the Eliminated are asked leftward from the player who has just acted."""
    return [UseEntity(each) for each in players.leftward(play, who)] if marks.PHASE.get(play) == "phenomenon" else []
