"""Killing monsters."""

from dreadtable.games.mansions_of_madness.rules import marks, staging
from dreadtable.games.mansions_of_madness.rules.pieces import decks, monsters
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Step, Steps


def put_back(play: Play, name: str) -> None:
    """The figure returns to the pool, and its damage, stun and sample tokens are discarded (Killing Monsters, Sample
    Tokens).
    """
    for piece in play.inside(name):
        if not play.component(piece.id).slotted:
            decks.discard(play, piece.id)
    play.change(name, text="", value=0)
    monsters.show_back(play, name, False)
    play.move(name, "pool")
    marks.forget_monster(play, name)


class KillMonster(Step, frozen=True, tag="mansions.kill"):
    """A monster is killed when its damage equals or exceeds its health value (Killing Monsters)."""

    monster: str

    def applies(self, play: Play) -> bool:
        return self.monster in monsters.on_map(play)

    def run(self, play: Play) -> Steps:
        name, piece = monsters.opening(play, self.monster), play.pieces[self.monster]
        for word in filter(None, (piece.component, piece.text)):
            marks.MONSTERS_KILLED.add(play, word)
        moment = staging.kill(play, self.monster)
        put_back(play, self.monster)
        play.say(f"{{skull}} {name} is killed.", "fall", moment=moment)
        return ()
