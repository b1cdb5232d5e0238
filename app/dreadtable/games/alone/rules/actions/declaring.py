"""The Hero chooses and declares an Action (Performing Actions)."""

from msgspec.structs import replace

from dreadtable.games.alone.pack.compass import STAIRS
from dreadtable.games.alone.pack.content import ACTIONS, HERO, Effect
from dreadtable.games.alone.pack.rules_text import TRIGGERS
from dreadtable.games.alone.rules import hero, marks, start_of_turn
from dreadtable.games.alone.rules import option_ids as ids
from dreadtable.games.alone.rules.actions import moving
from dreadtable.games.alone.rules.actions.locating import DeclareLocateTargets
from dreadtable.games.alone.rules.actions.scavenging import ChooseScavengeDraw
from dreadtable.games.alone.rules.board.hero_view import hero_view
from dreadtable.games.alone.rules.board.hidden_map import map_of
from dreadtable.games.alone.rules.card_effects import (
    CARDS,
    ApplyEffect,
    HeroPicksTarget,
    barred_targets,
    legal_targets,
    steps_for,
)
from dreadtable.games.alone.rules.cause import Cause
from dreadtable.games.alone.rules.combat import odds
from dreadtable.games.alone.rules.items import using_cards
from dreadtable.games.alone.rules.reactions import reaction_windows
from dreadtable.games.alone.rules.reactions.reaction_windows import ReactionMoment
from dreadtable.protocol.odds import Odds
from dreadtable.protocol.prompts import Gesture, Option, Prompt
from dreadtable.referee.bots import Facts
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Decision, Step, Steps

# Each Action as an effect, for when no card overrides it.
REGULAR_ACTIONS = {
    "move": moving.REGULAR_MOVE,
    "explore": Effect("explore", 2),
    "fight": Effect("fight", 2),
    "locate": Effect("locate", 2),
    "scavenge": Effect("scavenge", 0),
    "interact": Effect("interact"),
}
_DECLARED_WITH_A_TARGET = ("move", "explore", "fight", "wound", "interact")
_LOCATE = Option(ids.LOCATE, "Locate", odds="Ask how far", about="Ask how far away two things are.")


def _regular_options(play: Play, action: str) -> list[Option]:
    return [_LOCATE] if action == "locate" else legal_targets(play, REGULAR_ACTIONS[action])


def _barred_options(play: Play, action: str) -> list[Option]:
    return [] if action == "locate" else barred_targets(play, REGULAR_ACTIONS[action])


class PerformAction(Decision, frozen=True, tag="alone.act"):
    """The Hero declares an Action before resolving it, and Evil may react before and after (Performing Actions).

    It is the Turn's `first`, Bullet Time's `second`, or an `extra` Action from a card, perhaps of `only` one kind.
    """

    which: str = "first"
    only: str = ""

    def applies(self, play: Play) -> bool:
        return self.which != "second" or marks.BULLET_TIME.get(play)

    def _actions(self) -> tuple[str, ...]:
        return (self.only,) if self.only else ACTIONS

    def _others(self, play: Play) -> list[Option]:
        return [*using_cards.offers(play, self._actions()), *start_of_turn.options(play)]

    def _text(self, play: Play) -> str:
        if self.only:
            return f"You may also take the *{TRIGGERS[self.only]}* Action."
        the_map = map_of(play)
        ways = the_map.adjacent()
        hints = ["Click a way out to *Move* or *Explore*" if ways else "Click a Blocked Door to *Unblock* it"]
        if the_map.here("creature"):
            hints.append("a Creature to *Fight*")
        if STAIRS in ways:
            hints.append("the Stairs")
        if the_map.here("lcu"):
            hints.append("the light control to repair it")
        start = {"first": f"Turn {len(hero.turn_tokens(play, False)) + 1}", "second": "Second Action"}
        return f"*{start.get(self.which, 'An extra Action')}.* {', or '.join(hints)}."

    def ask(self, play: Play) -> Prompt:
        options = [option for action in self._actions() for option in _regular_options(play, action)]
        options += (each for each in self._others(play) if not each.why_not)
        if options and self.which == "extra":
            options.append(Option("done", "No extra Action", keys=("return",)))
        elif self.which == "second":  # It has no key, since the Adrenaline is already spent.
            options.append(Option("done", "No second Action"))
        return Prompt(HERO, self._text(play), tuple(options), fixed_buttons=True)

    def forbid(self, play: Play) -> list[Option]:
        barred = [option for action in self._actions() for option in _barred_options(play, action)]
        barred += (each for each in self._others(play) if each.why_not)
        return [each if each.gesture else replace(each, gesture=Gesture("")) for each in barred]

    def option_note(self, play: Play, option: str) -> str:
        return odds.in_brief(self.option_odds(play, option, HERO)) if ids.Fight.match(option) else ""

    def option_odds(self, play: Play, option: str, seat: int) -> Odds | None:
        seen = hero_view(play)
        if ids.UseCard.match(option):
            first = using_cards.chosen(play, option).use.effects[0]
            if first.do in ("fight", "wound"):
                return odds.fight(play, first, [each.id for each in seen.targets(first.at == "sight")])
            return odds.harm(play, odds.opportunity(play)) if first.do == "move" else None
        if fight := ids.Fight.match(option):
            return odds.fight(play, REGULAR_ACTIONS["fight"], [fight.figure])
        if not ids.action_of(option):
            return None
        is_last = self.which == "second" or (self.which == "first" and not marks.BULLET_TIME.get(play))
        move = ids.Move.match(option)
        leaving, ends_in = (odds.opportunity(play), seen.toward(move.way)) if move else ([], seen.here)
        return odds.harm(play, [*leaving, *odds.closing(play, ends_in if is_last else None)])

    def facts(self, play: Play) -> Facts:
        return {"which": self.which}

    def choose(self, play: Play, option: str) -> Steps:
        if option == "done":
            return ()
        if action := ids.action_of(option):
            return self._regular_action(play, action, option)
        if ids.UseCard.match(option) and (card_action := using_cards.chosen(play, option).use.action):
            return self._action_with_card(play, card_action, option)
        return [*start_of_turn.carry_out(play, option), self]

    def _declare(self, play: Play, action: str) -> int:
        """The Turn's first Action flips a Turn token (Performing Actions). Returns the Action's number in the Turn."""
        if self.which == "first":
            for token in hero.turn_tokens(play, True)[:1]:
                play.flip(token, False)
        marks.ACTIONS_DECLARED.add(play, action)
        number = len(marks.ACTIONS_DECLARED.get(play))
        reaction_windows.note_danger(play, number)
        marks.CARDS_USED.clear(play)
        if play.option("limit") == "action":
            marks.REACTIONS_PLAYED.clear(play)
        return number

    def _regular_action(self, play: Play, action: str, option: str) -> Steps:
        """Its direction or Target is part of the declaration (Action - Move; Action - Fight)."""
        effect, excused = REGULAR_ACTIONS[action], any(each.id == option for each in _barred_options(play, action))
        told = next((each.label for each in _regular_options(play, action) if each.id == option), TRIGGERS[action])
        number = self._declare(play, action)
        resolved = ReactionMoment("resolved", number)
        if action == "locate":
            return [DeclareLocateTargets(effect.amount, action_number=number), resolved]
        cause = Cause(action_number=number, aim=option, excused=excused)
        if action == "scavenge":  # Only the intention is declared, and not how many cards.
            draw = ChooseScavengeDraw(effect, cause, reactions=marks.REACTIONS_PLAYED.get(play))
            return [ReactionMoment("declared", number, told=TRIGGERS[action], aim=ids.SCAVENGE), draw, resolved]
        steps = CARDS.carry_out(play, effect, cause)
        return [ReactionMoment("declared", number, told=told, aim=option), *steps, resolved]

    def _action_with_card(self, play: Play, action: str, option: str) -> Steps:
        """An Action Item's text overrides the regular Action, but it is declared in the same way and triggers the same
        Reactions (Performing Actions with Items).
        """
        card_use = using_cards.chosen(play, option)
        told = next(each.label for each in using_cards.offers(play, (action,)) if each.id == option)
        number = self._declare(play, action)
        cause = replace(using_cards.pay(play, card_use), action_number=number)
        first, *rest = card_use.use.effects
        opening: list[Step]
        if first.do == "locate":
            opening = [DeclareLocateTargets(first.amount, action_number=number)]
        elif first.do in _DECLARED_WITH_A_TARGET and legal_targets(play, first):
            opening = [DeclareTarget(first, cause)]
        else:
            opening = [ReactionMoment("declared", number, told=told, aim=option), ApplyEffect(first, cause)]
        return [*opening, *steps_for(rest, cause), ReactionMoment("resolved", number)]


class DeclareTarget(HeroPicksTarget, frozen=True, tag="alone.declare-target"):
    """An Action done with a card has its direction or Target declared before Evil reacts (Using Items)."""

    def choose(self, play: Play, option: str) -> Steps:
        options = (*legal_targets(play, self.effect), *barred_targets(play, self.effect))
        aim = next(each for each in options if each.id == option)
        told = f"{aim.label}{self.cause}"
        return [
            ReactionMoment("declared", self.cause.action_number, told=told, aim=option),
            ApplyEffect(self.effect, replace(self.cause, aim=option, excused=bool(aim.why_not))),
        ]
