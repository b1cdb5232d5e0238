"""Searching a room, dropping things in it, and putting a wrong seeding right."""

from dreadtable.gamekit import stock
from dreadtable.games.mansions_of_madness import bars, decks, investigators, keeper, reading, rooms
from dreadtable.games.mansions_of_madness.causes import REVIEWS, Cause, doing
from dreadtable.games.mansions_of_madness.pack.content import Clue, content, story
from dreadtable.games.mansions_of_madness.vocabulary import Effect
from dreadtable.protocol.prompts import Option, Prompt
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Decision, Step, Steps
from dreadtable.table.layout import BOX
from dreadtable.table.maps.house import house


def searchable(play: Play, space: str) -> list[str]:
    """A lock bars the door, not the search."""
    return [card for card in rooms.cards(play, space) if play.component(card).kind != "lock"]


def find(play: Play, who: int, card: str) -> Steps:
    design, name = play.pieces[card].component, investigators.called(play, who)
    item, fresh = content(play).items[design], not play.pieces[card].up and design not in play.words("read")
    play.ran(design)
    if not item.types and not isinstance(item, Clue):
        decks.discard(play, card)
        play.say(f"{name} turns up {stock.called(play, card)}, which is of no use.", "reveal", about=[card])
        return ()
    decks.show(play, card, f"items:{who}")
    play.say(f"{name} finds {stock.called(play, card)}.", "draw", about=[card])
    cause = Cause(item.name, who, card=card)
    steps = doing(item.found if fresh else (), cause)
    if isinstance(item, Clue) and design not in play.words("read"):
        steps = [*reading.read_out(play, design), *steps, *doing([Effect("reveal")] * (item.level == 1), cause)]
    return [*steps, *REVIEWS]


class Explore(Step, frozen=True, tag="mansions.explore"):
    """One card at a time, since any of them may carry the searcher off."""

    who: int
    room: str
    obstacle: str = ""  # the one just met
    behind: tuple[str, ...] = ()  # those got past, which stay in the room

    def applies(self, play: Play) -> bool:
        return rooms.room_of(play, investigators.space(play, self.who)) == self.room

    def run(self, play: Play) -> Steps:
        if self.obstacle and not bars.got_past(play, self.obstacle):
            return ()
        behind = (*self.behind, self.obstacle) if self.obstacle else self.behind
        pile = [card for card in searchable(play, self.room) if card not in behind]
        if not pile:
            play.mark("searched", self.room)
            return ()
        if play.component(pile[-1]).kind == "obstacle":
            return [bars.Meet(self.who, pile[-1]), Explore(self.who, self.room, pile[-1], behind)]
        return [*find(play, self.who, pile[-1]), Explore(self.who, self.room, "", behind)]


class Drop(Decision, frozen=True, tag="mansions.drop"):
    automatic = True
    who: int

    def applies(self, play: Play) -> bool:
        return self.who in investigators.present(play)

    def ask(self, play: Play) -> Prompt:
        options = [stock.offering(play, card, card, "Drop") for card in investigators.items(play, self.who)]
        text = "*Click each card to drop.* The last will lie on top."
        return Prompt(self.who, text, (*options, Option("done", "Done", keys=("return",))))

    def choose(self, play: Play, option: str) -> Steps:
        if option == "done":
            return ()
        rooms.drop(play, option, investigators.space(play, self.who))
        play.say(f"{investigators.called(play, self.who)} drops {stock.called(play, option)}.", "card")
        return [self]


def seeding(play: Play) -> dict[str, list[str]]:
    """What the keeper's answers put in each room, from the top, by component."""
    now = story(play)
    answers = [(keeper.answer(play, n) or 0) % len(each.answers) for n, each in enumerate(now.questions, 1)]
    return {
        room: [content(play).component_of(now, card) for card in cards] for room, cards in now.seeding(answers).items()
    }


def misplaced(play: Play, room: str) -> list[str]:
    """The cards due in a searched room that nobody has turned up. Blanks and copies prove nothing."""
    pack, area = content(play), house(play).areas.get(room)
    due = (card for card in seeding(play).get(area.room if area else "", ()) if card in pack.items)
    unseen = (card for card in due if pack.items[card].count == 1 and card in play.pieces and not play.pieces[card].up)
    return [card for card in unseen if play.pieces[card].place == BOX or rooms.where(play, card) not in ("", room)]


class Challenge(Step, frozen=True, tag="mansions.challenge"):
    who: int
    room: str

    def run(self, play: Play) -> Steps:
        cards = misplaced(play, self.room)
        play.mark("searched", "")
        play.mark("forfeit", play.number("forfeit") or len(cards[:1]))
        wrong = "was seeded wrongly, so the keeper loses his next turn" if cards else "was seeded rightly"
        play.say(f"The {rooms.called(play, self.room)[4:]} {wrong}.", "dread")
        return [step for card in cards for step in find(play, self.who, card)]
