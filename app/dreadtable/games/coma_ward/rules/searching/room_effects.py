"""Room Effects for ending a Move there, and for a player's first time (Revealing New Rooms)."""

from dreadtable.games.coma_ward.pack.content import Effects
from dreadtable.games.coma_ward.rules import card_effects, hospital, players
from dreadtable.games.coma_ward.rules.card_effects import Cause
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Step, Steps
from dreadtable.table.state import Piece

FIRST_TIME = "first-time"  # the text on a Character Token that marks a first-time effect


def resolve(play: Play, who: int, effects: Effects) -> list[Step]:
    space = players.space(play, who)
    return card_effects.resolve(play, effects, Cause(hospital.title(play, space), who, card=hospital.tile(play, space)))


class EndMoveOnRoom(Step, frozen=True, tag="coma.stop"):
    """If a player ends their Move on a Room, and is still on it, its Room Effects activate (Revealing New Rooms).

    We rule that each Room does so once a turn.
    """

    who: int
    space: str

    def applies(self, play: Play) -> bool:
        return players.space(play, self.who) == self.space and not players.did(play, self.who, f"stop:{self.space}")

    def run(self, play: Play) -> Steps:
        if (room := hospital.room(play, self.space)) is None:
            return ()
        effects = on_stopping(play, self.who, self.space)
        players.note_deed(play, self.who, f"stop:{self.space}")
        if room.first_time and _is_first_time(play, self.who, self.space):
            play.change(
                hospital.token(play, players.character_token(play, self.who), self.space), text=FIRST_TIME, up=False
            )
        return resolve(play, self.who, effects)


def on_stopping(play: Play, who: int, space: str) -> Effects:
    """The effects that ending a Move there would activate."""
    if (room := hospital.room(play, space)) is None or players.did(play, who, f"stop:{space}"):
        return ()
    return (*(room.first_time if room.first_time and _is_first_time(play, who, space) else ()), *room.stop)


def character_tokens(play: Play, who: int, space: str) -> list[Piece]:
    """Face up, one marks a Rummage. Face down, it marks a first-time effect."""
    return [each for each in hospital.at(play, "pill", space) if each.component == players.character_token(play, who)]


def _is_first_time(play: Play, who: int, space: str) -> bool:
    """A Character Token on a Room shows that its player has triggered its first-time effect (Revealing New Rooms)."""
    return all(token.up for token in character_tokens(play, who, space))
