"""The Explore Action."""

from dreadtable.gamekit import stock
from dreadtable.gamekit.staging import major
from dreadtable.games.mansions_of_madness.pack.content import Clue, content
from dreadtable.games.mansions_of_madness.pack.vocabulary import Effect
from dreadtable.games.mansions_of_madness.rules import hooks, marks
from dreadtable.games.mansions_of_madness.rules.card_effects import resolving
from dreadtable.games.mansions_of_madness.rules.effect_subjects import Cause
from dreadtable.games.mansions_of_madness.rules.investigator_turn import locks_and_obstacles
from dreadtable.games.mansions_of_madness.rules.pieces import decks, investigators, rooms
from dreadtable.games.mansions_of_madness.rules.story import reading_aloud
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Step, Steps


def explorable(play: Play, space: str) -> list[str]:
    """A room's Obstacle and Exploration cards. A lock bars the door, not the search (Lock Cards)."""
    return [card for card in rooms.cards(play, space) if play.component(card).kind != "lock"]


def take_card(play: Play, who: int, card: str) -> Steps:
    """The explorer must take the card, with no limit to what they carry, but Nothing of Interest is discarded (Explore
    Action). A clue is read aloud, and clue 1 reveals the objective (Revealing the Objective).
    """
    design, name = play.pieces[card].component, investigators.called(play, who)
    item, fresh = content(play).items[design], not play.pieces[card].up and design not in marks.READ_ALOUD.get(play)
    play.ran(design)
    if not item.types and not isinstance(item, Clue):
        decks.discard(play, card)
        play.say(f"{name} turns up {stock.called(play, card)}, which is of no use.", "reveal", about=[card])
        return ()
    decks.show(play, card, f"items:{who}")
    moment = major(play, "clue", "A clue", card) if isinstance(item, Clue) and fresh else None
    play.say(f"{name} finds {stock.called(play, card)}.", "draw", about=[card], moment=moment)
    cause = Cause(item.name, who, chooser=who, card=card)
    steps = resolving(item.found if fresh else (), cause)
    if isinstance(item, Clue) and design not in marks.READ_ALOUD.get(play):
        steps = [*reading_aloud.read_out(play, design), *steps]
        if item.level == 1:
            steps += resolving([Effect("reveal")], cause)
    return [*steps, hooks.review(play)]


class Explore(Step, frozen=True, tag="mansions.explore"):
    """From any space of a room, its cards are revealed one at a time from the top, until an obstacle stops the search
    (Explore Action, Obstacle Cards).
    """

    who: int
    room: str
    obstacle: str = ""  # the one just met
    behind: tuple[str, ...] = ()  # those got past, which stay in the room

    def applies(self, play: Play) -> bool:
        return rooms.room_of(play, investigators.space(play, self.who)) == self.room

    def run(self, play: Play) -> Steps:
        if self.obstacle and not locks_and_obstacles.got_past(play, self.obstacle):
            return ()
        behind = (*self.behind, self.obstacle) if self.obstacle else self.behind
        pile = [card for card in explorable(play, self.room) if card not in behind]
        if not pile:
            marks.EXPLORED_ROOM.set(play, self.room)
            return ()
        if play.component(pile[-1]).kind == "obstacle":
            return [
                locks_and_obstacles.TryLockOrObstacle(self.who, pile[-1]),
                Explore(self.who, self.room, pile[-1], behind),
            ]
        return [*take_card(play, self.who, pile[-1]), Explore(self.who, self.room, "", behind)]
