"""Killed investigators, and the elimination of their players."""

from dreadtable.games.mansions_of_madness.pack.content import content
from dreadtable.games.mansions_of_madness.rules import marks, staging
from dreadtable.games.mansions_of_madness.rules.pieces import decks, investigators, keeper, rooms
from dreadtable.games.mansions_of_madness.rules.pieces.investigators import called
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Step, Steps
from dreadtable.table.layout import BOX


def unused(play: Play) -> list[str]:
    """The character cards that have not yet been in this story."""
    playing = {card.component for who in investigators.players(play) for card in play.inside(f"sheet:{who}")}
    return [
        card for card in content(play).cast if card not in playing and card not in marks.INVESTIGATORS_KILLED.get(play)
    ]


def eliminate(play: Play, who: int, before_finale: bool) -> None:
    """An eliminated player takes no more turns, but shares the investigators' win (Elimination)."""
    marks.ELIMINATED.add(play, who)
    if before_finale:
        marks.ELIMINATED_EARLY.add(play, who)
    play.say(f"{play.name(who)} is out of the story, but wins if the others do.", "dread")
    keeper.replace_multi_investigator_cards(play)


class KillInvestigator(Step, frozen=True, tag="mansions.death"):
    """A killed investigator drops their Exploration and Starting Item cards in the room, and discards their spells and
    tokens. The player is eliminated if the objective has been revealed, or no investigator is unused (Killed
    Investigators).
    """

    who: int

    def applies(self, play: Play) -> bool:
        return self.who in investigators.present(play)

    def run(self, play: Play) -> Steps:
        who = self.who
        name, space, figure = called(play, who), investigators.space(play, who), investigators.figure(play, who)
        moment = staging.death(play, who)
        marks.INVESTIGATORS_KILLED.add(play, figure.replace("figure-", "character-", 1))
        for card in investigators.items(play, who):
            rooms.drop(play, card, space)
        for place in ("spells", "tokens", "trauma", "whispers", "traits", "sheet"):
            for piece in play.places.get(f"{place}:{who}", ()):
                decks.discard(play, piece)
        play.move(figure, BOX)
        investigators.keep_boosts(play, [each for each in investigators.boosts(play) if each.who != who])
        play.say(f"{{skull}} {name} is *killed* in {rooms.called(play, space)}.", "death", moment=moment)
        if marks.REVEALED.get(play) or not unused(play):
            eliminate(play, who, before_finale=not marks.REVEALED.get(play))
        return ()
