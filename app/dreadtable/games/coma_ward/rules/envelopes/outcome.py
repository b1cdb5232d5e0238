"""How the game ended, for the result screen."""

from dreadtable.games.coma_ward.rules import marks
from dreadtable.games.coma_ward.rules.envelopes import envelope, mechanism, roles
from dreadtable.protocol.view import Outcome
from dreadtable.referee.play import Play
from dreadtable.table.words import bold, literal


def outcome(play: Play) -> Outcome | None:
    """Each Phenomenon has its own win conditions and Epilogues (Overview). If all die in the Prologue, all lose."""
    if not (ending := marks.ENDING.get(play)):
        return None
    if (found := envelope.opened(play)) is None:
        text = "By morning the beds have been stripped and made up again. Nobody ever learns why you woke."
        return Outcome(ending, "nobody", (), "Nobody is left", text)
    winners, page = marks.WINNERS.get(play), found.endings[ending]
    rules, text = mechanism.mechanisms(play)[found.mechanism], literal(page.text)
    for who in roles.with_role(play, rules.traitor) if rules.traitor else ():
        text += f" {play.name(who)} was {bold(play.kit.components[envelope.design(play, rules.traitor)].face.title)}."
    side = rules.side.get(ending, "nobody") if winners else "nobody"
    return Outcome(f"{found.id}/{ending}", side, winners, literal(page.title), text)
