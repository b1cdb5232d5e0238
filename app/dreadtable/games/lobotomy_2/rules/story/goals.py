"""The scenario cards in play: how far each goal has got, and what follows when it is met or too late."""

from collections.abc import Iterator

from dreadtable.games.lobotomy_2.pack.content import Goal, Handout, content
from dreadtable.games.lobotomy_2.rules import characters, marks, monsters, tokens
from dreadtable.games.lobotomy_2.rules.board.locations import located, token_id, tokens_on_map
from dreadtable.games.lobotomy_2.rules.cards.card_effects import doing
from dreadtable.games.lobotomy_2.rules.cards.causes import Cause, caused
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Ref, Step, Steps
from dreadtable.table.layout import BOX
from dreadtable.table.maps.board_map import space_of
from dreadtable.table.words import bold


def in_play(play: Play) -> Iterator[tuple[str, Handout, Goal]]:
    for piece in play.inside("goals"):
        _, card = content(play).handouts.get(piece.component, (None, None))
        if card and card.goal:
            yield piece.id, card, card.goal


def cause_of(play: Play, card: str, actor: str = "") -> Cause:
    return caused(play, monsters.title(play, card), actor, card=play.pieces[card].component)


def tale_of(play: Play, card: str) -> str:
    return content(play).handouts[play.pieces[card].component][0].code


def needed(play: Play, goal: Goal) -> int:
    return goal.amount * (len(play.setup.cast) if goal.per_character else 1)


def destinations(play: Play, card: str, goal: Goal) -> list[str]:
    tale = tale_of(play, card)
    if goal.at.startswith("token:"):
        return [space_of(play, token) for token in tokens_on_map(play, goal.at[6:], tale)]
    return [located(play, goal.at, Cause("", tale=tale))] if goal.at else []


def arrived(play: Play, card: str, goal: Goal) -> list[int]:
    spaces = destinations(play, card, goal)
    return [who for who in characters.living(play) if characters.space(play, who) in spaces]


def progress(play: Play, card: str, goal: Goal) -> tuple[int, int]:
    if goal.kind == "reach":
        party = len(characters.living(play))
        return len(arrived(play, card, goal)), max(1, party if goal.everyone else min(party, goal.amount))
    if goal.kind == "survive":
        return goal.rounds - tokens.count(play, card, "cooldown"), goal.rounds
    boss = content(play).monster_types.get(goal.what) if goal.deed == "defeat" else None
    if boss and boss.rank == "boss" and play.copies("bestiary", f"card-{boss.id}") and play.copies(BOX, boss.id):
        return 1, 1  # It came and has gone, perhaps before this card, or by hand.
    return tokens.count(play, card, "spike"), needed(play, goal)


def due(play: Play) -> list[Step]:
    """The first thing that the table calls for, however it came to lie so."""
    for card, _, goal in in_play(play):
        there = arrived(play, card, goal) if goal.kind in ("reach", "carry") else []
        for who in there if goal.kind == "carry" else ():
            for token in play.copies(f"pouch:{who}", token_id(goal.what)):
                return [Deliver(card, who, token)]
        got, wanted = progress(play, card, goal)
        active = marks.ACTIVE.get(play)
        last = there[0] if there and active not in there else active or characters.leader(play)
        if got >= wanted or (goal.rounds and not tokens.count(play, card, "cooldown")):
            return [Conclude(card, last, got >= wanted)]
    return []


def _goal(play: Play, card: str) -> Goal:
    return next(goal for name, _, goal in in_play(play) if name == card)


class Deliver(Step, frozen=True, tag="lobotomy.deliver"):
    """A token that is carried to its goal's space is handed in (our goals)."""

    card: Ref
    who: int
    token: Ref

    def run(self, play: Play) -> Steps:
        play.say(f"{play.role_name(self.who)} delivers {monsters.called(play, self.token)}.", "token")
        tokens.put_away(play, self.token)
        tokens.give(play, self.card, "spike")
        return doing(_goal(play, self.card).each, cause_of(play, self.card, characters.figure(play, self.who)))


class Conclude(Step, frozen=True, tag="lobotomy.conclude"):
    """A goal that is met, or out of time, leaves play, and the story moves on (our goals; Campaigns, Scenarios, and
    Chapters).
    """

    card: Ref
    who: int
    met: bool

    def run(self, play: Play) -> Steps:
        goal, cause = _goal(play, self.card), cause_of(play, self.card, characters.figure(play, self.who))
        tokens.put_away(play, self.card)
        told = f"{{flag_checkered}} {bold(cause.source)}: done." if self.met else f"{bold(cause.source)}: too late."
        play.say(told, "reveal")
        return doing(goal.done if self.met else goal.late, cause)


def count_down(play: Play) -> None:
    for card, _, goal in in_play(play):
        if goal.rounds:
            tokens.remove(play, card, "cooldown", 1)
