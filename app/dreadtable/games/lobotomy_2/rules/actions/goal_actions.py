"""The actions that goals offer: using a token on the map, and picking one up."""

from collections.abc import Iterator

from msgspec.structs import astuple

from dreadtable.games.lobotomy_2.pack import rules_text
from dreadtable.games.lobotomy_2.pack.content import Goal
from dreadtable.games.lobotomy_2.pack.vocabulary import Cost
from dreadtable.games.lobotomy_2.rules import characters, marks, monsters, tokens
from dreadtable.games.lobotomy_2.rules.board.locations import tokens_on_map
from dreadtable.games.lobotomy_2.rules.cards import costs
from dreadtable.games.lobotomy_2.rules.cards.card_effects import doing
from dreadtable.games.lobotomy_2.rules.cards.costs import Refusal
from dreadtable.games.lobotomy_2.rules.odds import shown_odds
from dreadtable.games.lobotomy_2.rules.option_ids import GoalAction
from dreadtable.games.lobotomy_2.rules.rolls.attribute_tests import roll_test
from dreadtable.games.lobotomy_2.rules.story import goals
from dreadtable.protocol.odds import Odds
from dreadtable.protocol.prompts import Gesture, Option
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Ref, Step, Steps
from dreadtable.table.maps.board_map import space_of
from dreadtable.table.words import bold, counted, literal

FOUND = ("number-1", "letter-a")
ELSEWHERE = Refusal("You must be in its space.", "action.ability")


def options(play: Play, who: int) -> Iterator[Option]:
    """A token is named by its key, since its id would tell what is under a "?"."""
    here = characters.space(play, who)
    for card, _, goal in goals.in_play(play):
        cost = goal.cost if goal.kind == "use" else Cost()
        for token in tokens_on_map(play, goal.what, goals.tale_of(play, card)) if goal.kind in ("use", "carry") else ():
            refusal = (
                ELSEWHERE if space_of(play, token) != here else costs.unaffordable(play, who, cost, ELSEWHERE.rule)
            )
            label = literal(goal.action) if goal.kind == "use" else f"Pick up {literal(monsters.title(play, token))}"
            why, rule = refusal or ("", "")
            note = rules_text.goal_action_price(goal) if goal.kind == "use" else "Free"
            name = GoalAction(card, play.key(token)).id
            yield Option(name, label, Gesture(token), refusal != ELSEWHERE, odds=note, why_not=why, rule=rule)


def _named(play: Play, option: str) -> tuple[str, Goal, str]:
    card, key = astuple(GoalAction.parse(option))
    token = next(piece.id for piece in play.pieces.values() if piece.alias == key)
    return card, next(goal for name, _, goal in goals.in_play(play) if name == card), token


def action_odds(play: Play, who: int, option: str) -> Odds | None:
    card, goal, token = _named(play, option)
    if goal.kind != "use" or not (goal.attribute or goal.find):
        return None
    name, short = characters.figure(play, who), _short(play, card, goal)
    tested = shown_odds.test(play, name, goal.attribute, goal.needs, short) if goal.attribute else None
    if not goal.find:
        return tested
    lying = [play.pieces[each] for each in tokens_on_map(play, goal.what, goals.tale_of(play, card))]
    hidden = sum(not each.up for each in lying)
    shown = [each.id for each in lying if each.up and each.component in FOUND]
    chance = float(token in shown) if shown or play.pieces[token].up else 1 / hidden
    if tested is None:
        return Odds((("Find it", chance),), (f"{counted(hidden, 'token')} still face down",))
    reasons = (*tested.reasons, f"{counted(hidden, 'token')} still face down")
    return Odds((*tested.chances, ("Find it", tested.chances[0][1] * chance)), reasons)


def _short(play: Play, card: str, goal: Goal) -> int:
    """The successes that would finish a goal in which each one counts."""
    got, wanted = goals.progress(play, card, goal)
    return 0 if goal.needs or goal.find else wanted - got


def take_action(play: Play, who: int, option: str) -> Steps:
    card, goal, token = _named(play, option)
    if goal.kind == "carry":
        costs.pay(play, who, Cost(), "")
        play.move(token, f"pouch:{who}")
        play.say(f"{play.role_name(who)} picks up {monsters.called(play, token)}.", "token")
        return ()
    paid = costs.pay(play, who, goal.cost, goal.action)
    play.say(f"{play.role_name(who)}: {bold(goal.action)}.", "card")
    tested = roll_test(play, who, goal.attribute, goal.needs, short=_short(play, card, goal)) if goal.attribute else ()
    return [*paid, *tested, GoalAttempt(card, who, token)]


class GoalAttempt(Step, frozen=True, tag="lobotomy.attempt"):
    """A character's try at a goal's token counts if its test is passed. A Number or Letter Token is then turned over
    (our goals; Dice, Rolls and Tests).
    """

    card: Ref
    who: int
    token: Ref

    def run(self, play: Play) -> Steps:
        goal = next((goal for name, _, goal in goals.in_play(play) if name == self.card), None)
        if goal is None:
            return ()
        cause, score = goals.cause_of(play, self.card, characters.figure(play, self.who)), marks.SUCCESSES.get(play)
        gained = 1 if not goal.attribute else int(score >= goal.needs) if goal.needs else score
        if not gained:
            return doing(goal.failed, cause)
        if goal.find:
            play.flip(self.token, True)
            gained = int(play.pieces[self.token].component in FOUND)
            play.say(f"{monsters.called(play, self.token)}: {'*this is it*' if gained else 'not here'}.", "reveal")
        if not goal.keeps:
            tokens.put_away(play, self.token)
        if not gained:
            return doing(goal.wrong, cause)
        tokens.give(play, self.card, "spike", gained)
        got, wanted = goals.progress(play, self.card, goal)
        play.say(f"{bold(cause.source)}: *{min(got, wanted)}* of {wanted}." if wanted > 1 else "", "token")
        return doing(goal.each, cause)
