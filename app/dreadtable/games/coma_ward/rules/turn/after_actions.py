"""What is checked after every action, and after hands have changed the table."""

from dreadtable.games.coma_ward.rules import marks, players
from dreadtable.games.coma_ward.rules.combat import elimination
from dreadtable.games.coma_ward.rules.envelopes import mechanism
from dreadtable.games.coma_ward.rules.items import clues
from dreadtable.games.coma_ward.rules.items.dropping import DropItems
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Step, Steps


def _over_limit(play: Play) -> list[int]:
    return [who for who in players.in_order(play) if players.items_over_limit(play, who) > 0]


def is_due(play: Play) -> bool:
    return bool(elimination.dying(play) or _over_limit(play) or clues.is_third_found(play))


class Review(Step, frozen=True, tag="coma.review"):
    """After each action, in this order: players at zero Health die (If a Player Dies), a third Clue ends the turn
    (Revealing the Phenomenon), anyone over their Carried Item Limit drops Items (Dropping and Picking Up Items), and
    the Phenomenon's win conditions are tested.
    """

    def run(self, play: Play) -> Steps:
        phenomenon, steps = mechanism.current(play), list[Step]()
        for who, space in elimination.eliminate(play).items():
            steps += phenomenon.died(play, who, space)
        if clues.is_third_found(play):
            play.abandoned = True
            return ()
        if steps := steps or [DropItems(who, True) for who in _over_limit(play)]:
            return [*steps, self]
        phenomenon.review(play)
        if not players.living(play):
            phenomenon.all_dead(play)
        if not marks.ENDING.get(play):
            elimination.deal_entity_cards(play)
        return ()
