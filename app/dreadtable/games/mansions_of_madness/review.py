"""What the table calls for before play goes on, whether a card or a hand brought it about."""

from dreadtable.games.mansions_of_madness import combat, decks, harm, investigators, keeper, monsters, objectives, rooms
from dreadtable.games.mansions_of_madness.causes import REVIEWS
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Step, Steps


def _due(play: Play) -> list[Step]:
    for who in investigators.present(play):
        if investigators.health(play, who) <= 0:
            return [harm.Death(who)]
    for name in monsters.on_map(play):
        if monsters.count(play, name, "damage") >= monsters.health(play, name):
            return [combat.Kill(name)]
    excess = [keeper.Excess(kind) for kind in keeper.HANDS if len(keeper.hand(play, kind)) > keeper.MOST_CARDS]
    return objectives.due(play) or [*excess]


class Review(Step, frozen=True, tag="mansions.review"):
    def run(self, play: Play) -> Steps:
        for corpse, space in rooms.markers(play, "corpse").items():
            if rooms.in_room(play, "fire", space):
                decks.discard(play, corpse)
                play.say(f"A corpse burns in {rooms.called(play, space)}.", "fall")
        steps = _due(play)
        return [*steps, self] if steps else ()


REVIEWS.append(Review())
