"""The Focus Check that revealing and Rummaging share."""

from dreadtable.games.coma_ward.pack.content import SEARCH
from dreadtable.games.coma_ward.rules import hospital, players
from dreadtable.games.coma_ward.rules.card_effects import Cause
from dreadtable.games.coma_ward.rules.checks import rolling
from dreadtable.games.coma_ward.rules.items import item_cards
from dreadtable.games.coma_ward.rules.searching.hallucinations import Hallucinate
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Step, Steps


class FocusCheck(Step, frozen=True, tag="coma.search"):
    """The Focus Check for revealing or Rummaging: 3 or more successes draw an Item Card, and fewer a Hallucination
    Card. A Rummage that passes leaves a token on the Room (Revealing New Rooms; Rummaging for Items).
    """

    who: int
    rummaging: bool = False

    def applies(self, play: Play) -> bool:
        return self.who in players.living(play) and players.health(play, self.who) > 0

    def run(self, play: Play) -> Steps:
        if not rolling.check(play, self.who, "focus", SEARCH, "Looking for an Item"):
            return [Hallucinate(self.who)]
        if self.rummaging:
            token = players.character_token(play, self.who) if play.option("rummage") == "player" else "rummaged"
            hospital.token(play, token, players.space(play, self.who))
        return item_cards.draw(play, Cause("", self.who))
