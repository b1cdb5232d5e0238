"""Who has won (End of the Game)."""

from dreadtable.games.alone.pack.content import HERO, TRACKS
from dreadtable.games.alone.rules import evil, hero, missions
from dreadtable.protocol.view import Outcome
from dreadtable.referee.play import Play
from dreadtable.table.words import literal


def outcome(play: Play) -> Outcome | None:
    """The Hero wins instantly by completing the Final Mission, and is defeated when Life and Self Control are both zero
    (End of the Game).
    """
    if not hero.has_markers(play):
        return None
    for card, mission in missions.dealt(play).items():
        if missions.is_final(play, card) and not play.pieces[card].up:
            return Outcome(mission.id, "hero", (HERO,), "The Hero wins", literal(mission.epilogue or mission.flavour))
    if any(hero.health(play, track) for track in TRACKS):
        return None
    text = f"The torch of {hero.name(play)} rolls to a stop, and goes on lighting a wall."
    return Outcome("defeated", "evil", tuple(evil.seats(play)), "Evil wins", text)
