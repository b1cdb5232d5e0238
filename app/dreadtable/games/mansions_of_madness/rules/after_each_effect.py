"""What the table calls for before play goes on, whether a card or a hand brought it about."""

from dreadtable.games.mansions_of_madness.pack.content import MOST_CARDS
from dreadtable.games.mansions_of_madness.rules.combat import killed_investigators, killing_monsters
from dreadtable.games.mansions_of_madness.rules.keeper_turn import hand_limit
from dreadtable.games.mansions_of_madness.rules.pieces import decks, investigators, keeper, monsters, rooms
from dreadtable.games.mansions_of_madness.rules.story import objectives
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Step, Steps


def _due(play: Play) -> list[Step]:
    for who in investigators.present(play):
        if investigators.health(play, who) <= 0:
            return [killed_investigators.KillInvestigator(who)]
    for name in monsters.on_map(play):
        if monsters.count(play, name, "damage") >= monsters.health(play, name):
            return [killing_monsters.KillMonster(name)]
    excess = [hand_limit.DiscardToHandLimit(kind) for kind in keeper.HANDS if len(keeper.hand(play, kind)) > MOST_CARDS]
    return objectives.due(play) or [*excess]


class Review(Step, frozen=True, tag="mansions.review"):
    """Whatever the table now calls for: a corpse in a room that is on fire is discarded (Corpse Feature), an
    investigator or monster with no health is killed (Damage and Horror, Killing Monsters), a side wins (Winning the
    Game), or the keeper discards to his hand limit.
    """

    def run(self, play: Play) -> Steps:
        for corpse, space in rooms.markers(play, "corpse").items():
            if rooms.in_room(play, "fire", space):
                decks.discard(play, corpse)
                play.say(f"A corpse burns in {rooms.called(play, space)}.", "fall")
        steps = _due(play)
        return [*steps, self] if steps else ()
