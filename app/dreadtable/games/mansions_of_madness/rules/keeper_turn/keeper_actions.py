"""The Keeper Action Step."""

from collections.abc import Iterator

from msgspec.structs import replace

from dreadtable.gamekit import stock
from dreadtable.games.mansions_of_madness.pack.content import KEEPER, KeeperAction, content
from dreadtable.games.mansions_of_madness.rules import hooks, marks, odds
from dreadtable.games.mansions_of_madness.rules.card_effects import has_target, resolving
from dreadtable.games.mansions_of_madness.rules.cards import autoplay_cards, mythos_and_trauma
from dreadtable.games.mansions_of_madness.rules.effect_subjects import Cause
from dreadtable.games.mansions_of_madness.rules.option_ids import PlayOnInsane, UseAction
from dreadtable.games.mansions_of_madness.rules.pieces import investigators, keeper
from dreadtable.games.mansions_of_madness.rules.story import objectives
from dreadtable.protocol.odds import Odds
from dreadtable.protocol.prompts import Gesture, Option, Prompt
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Decision, Steps
from dreadtable.table.words import bold, literal


def actions(play: Play) -> dict[str, tuple[str, KeeperAction]]:
    """His Keeper Action cards, and any on the revealed objective: by design, with their pieces (Keeper Action Step)."""
    found = {c.component: (c.id, content(play).actions[c.component]) for c in play.of_kind("actions", "keeper-action")}
    if (objective := objectives.known(play)) and objective.action:
        found[f"{play.pieces[objectives.card(play)].component}-action"] = objectives.card(play), objective.action
    return found


def _insanity_cost(play: Play) -> int:
    return int(play.option("insane-cost"))


class KeeperActions(Decision, frozen=True, tag="mansions.keeper-actions"):
    """The keeper resolves any number of Keeper Action cards, one at a time, spending each one's threat cost (Keeper
    Action Step).

    His threat and those cards are open to all (Secrecy). The prompt is private because it also offers cards from his
    hand.
    """

    def _cards(self, play: Play) -> Iterator[Option]:
        threat = keeper.threat(play)
        for design, (card, action) in actions(play).items():
            why = f"It costs {action.cost} threat, and you have {threat}." if action.cost > threat else ""
            if action.limit and marks.CARDS_USED.get(play).count(design) >= action.limit:
                why = "It has been used as often as it may be this turn."
            if not why and not action.manual and not has_target(play, action.effects, Cause(action.name)):
                why = "It has nothing to work on."
            offer = Option(UseAction(action.id).id, literal(action.name), Gesture(card), card=design)
            yield replace(offer, odds=f"{action.cost} threat", why_not=why, rule="keeper.actions" if why else "")

    def _insanities(self, play: Play) -> Iterator[Option]:
        """As a keeper action he may play one insanity on each insane investigator, once per turn (Trauma Cards)."""
        for who in investigators.present(play) if keeper.threat(play) >= _insanity_cost(play) else ():
            if not investigators.sanity(play, who) and who not in marks.INSANITY_PLAYED.get(play):
                for card in keeper.hand(play, "trauma"):
                    if not mythos_and_trauma.why_not(play, card, who, "insanity")[0]:
                        offer = stock.offering(play, PlayOnInsane(card, who).id, card)
                        yield replace(offer, odds=f"On {literal(investigators.title(play, who))}")

    def ask(self, play: Play) -> Prompt:
        done = Option("done", "End actions", keys=("space",), odds="Space")
        cards = [each for each in self._cards(play) if not each.why_not]
        options = (*cards, *self._insanities(play), *autoplay_cards.arm_options(play), done)
        task = (
            "Click an action card. The others will see it all afterwards." if cards else "No action card can be used."
        )
        text = f"You have *{keeper.threat(play)} threat*. {task}"
        return Prompt(
            KEEPER,
            text,
            options,
            "private",
            passes=(Option("done", "Take no more"),),
            public=f"*Takes his actions* behind the curtain, with {keeper.threat(play)} threat.",
        )

    def forbid(self, play: Play) -> list[Option]:
        return [each for each in self._cards(play) if each.why_not]

    def option_odds(self, play: Play, option: str, seat: int) -> Odds | None:
        """With several in the house, the odds come once he has been asked whom he means."""
        party = list(investigators.present(play))
        action = next((each for _, each in actions(play).values() if option == UseAction(each.id).id), None)
        if seat != KEEPER or action is None or len(party) != 1:
            return None
        return odds.of_effects(play, action.effects, party[0], action.name, seat)

    def choose(self, play: Play, option: str) -> Steps:
        if option == "done":
            return ()
        if option == "arm":
            asked = self.ask(play)
            return [autoplay_cards.ArmCard("mansions.keeper-actions", asked.public, passes=asked.passes), self]
        if insanity := PlayOnInsane.match(option):
            keeper.gain_threat(play, -_insanity_cost(play))
            marks.INSANITY_PLAYED.add(play, insanity.who)
            return [*mythos_and_trauma.play_card(play, insanity.card, insanity.who), self]
        wanted = UseAction.parse(option).action
        design, card, action = next(
            (design, card, action) for design, (card, action) in actions(play).items() if action.id == wanted
        )
        keeper.gain_threat(play, -action.cost)
        marks.CARDS_USED.add(play, design)
        play.ran(design)
        play.say(f"The keeper uses {bold(action.name)}.", "card")
        return [*resolving(action.effects, Cause(action.name, card=card)), hooks.review(play), self]
