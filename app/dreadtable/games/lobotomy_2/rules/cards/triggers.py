"""What follows when something happens: abilities trigger, and quests and goals count it."""

from collections.abc import Iterable

from dreadtable.games.lobotomy_2.pack.content import content
from dreadtable.games.lobotomy_2.rules import characters, marks, monsters, tokens
from dreadtable.games.lobotomy_2.rules.cards import modifiers
from dreadtable.games.lobotomy_2.rules.cards.card_effects import doing
from dreadtable.games.lobotomy_2.rules.cards.causes import caused
from dreadtable.games.lobotomy_2.rules.cards.held_abilities import Power, powers, table_powers
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Step


def is_used(play: Play, what: str) -> bool:
    return what in marks.USED.get(play)


def use_up(play: Play, what: str) -> None:
    """For the rest of this turn."""
    marks.USED.add(play, what)


def is_taught(play: Play, lesson: str) -> bool:
    return lesson not in marks.WITHHELD.get(play)


def quest_done(play: Play, who: int) -> bool:
    """A character's personal Quest must be completed before they can turn INSANE! (Character Cards)."""
    return tokens.count(play, characters.figure(play, who), "spike") >= characters.printed(play, who).quest.amount


def _fire(play: Play, known: Iterable[Power], moment: str, name: str, other: str) -> list[Step]:
    steps: list[Step] = []
    for power in [power for power in known if power.ability.on == moment]:
        spent = power.ability.once and is_used(play, f"{name}/{power.id}")
        if not spent and modifiers.holds(play, power.ability.when, name, modifiers.RollContext(other)):
            if power.ability.once:
                use_up(play, f"{name}/{power.id}")
            card = play.pieces[power.card].component if power.card in play.pieces else ""
            steps += doing(power.ability.effects, caused(play, power.source, name, other, card))
    return steps


def _count_for_quest(play: Play, deed: str, who: int, amount: int) -> None:
    name, quest = characters.figure(play, who), characters.printed(play, who).quest
    if quest.deed == deed and not quest_done(play, who):
        tokens.give(play, name, "spike", min(amount, quest.amount - tokens.count(play, name, "spike")))
        if quest_done(play, who):
            play.say(f"{{flag_checkered}} {monsters.called(play, name)}'s quest is done.", "token")


def count_for_goals(play: Play, deed: str, other: str, amount: int = 1) -> None:
    for piece in play.inside("goals"):
        _, card = content(play).handouts.get(piece.component, (None, None))
        goal = card.goal if card else None
        if goal and goal.kind == "deed" and goal.deed == deed:
            foe = content(play).monster_types.get(play.pieces[other].component) if other in play.pieces else None
            if not goal.what or (foe and goal.what in (foe.id, foe.rank)):
                tokens.give(play, piece.id, "spike", amount)


def is_watched(play: Play, deed: str, who: int) -> bool:
    """Whether the character's quest, a goal or one of their own cards would take note of a deed."""
    if characters.printed(play, who).quest.deed == deed and not quest_done(play, who):
        return True
    cards = (content(play).handouts.get(piece.component, (None, None))[1] for piece in play.inside("goals"))
    if any(card and card.goal and card.goal.deed == deed for card in cards):
        return True
    own = (power.ability for power in powers(play, characters.figure(play, who), "on"))
    return any(ability.on == deed and ability.whom == "own" for ability in own)


def happens(play: Play, moment: str, name: str, other: str = "", amount: int = 1) -> list[Step]:
    if who := characters.number_of(play, name):
        _count_for_quest(play, moment, who, amount)
        count_for_goals(play, moment, other, amount)
    return _fire(play, powers(play, name, "on"), moment, name, other)


def happens_to_all(play: Play, moment: str) -> list[Step]:
    own = [power for power in table_powers(play, "on") if power.ability.whom == "own"]
    steps = _fire(play, own, moment, characters.figure(play, characters.leader(play)), "")
    for name in (*(characters.figure(play, who) for who in characters.living(play)), *monsters.on_map(play)):
        steps += happens(play, moment, name)
    return steps
