"""Seeding the rooms from the keeper's answers, and putting a wrong seeding right."""

from dreadtable.games.mansions_of_madness.pack.content import content
from dreadtable.games.mansions_of_madness.rules import marks
from dreadtable.games.mansions_of_madness.rules.card_effects import resolving
from dreadtable.games.mansions_of_madness.rules.effect_subjects import Cause
from dreadtable.games.mansions_of_madness.rules.investigator_turn import exploring
from dreadtable.games.mansions_of_madness.rules.pieces import keeper, rooms
from dreadtable.games.mansions_of_madness.rules.pieces.stories import story
from dreadtable.games.mansions_of_madness.rules.story import reading_aloud
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Step, Steps
from dreadtable.table.layout import BOX
from dreadtable.table.maps.board_map import put
from dreadtable.table.maps.house import house


class SeedRooms(Step, frozen=True, tag="mansions.seed"):
    """The rooms are seeded with face-down Exploration, Obstacle and Lock cards, and the keeper takes his objective and
    opening hand (Keeper Setup).

    It comes last, so that nothing in the house can sway the investigators' choices.
    """

    def applies(self, play: Play) -> bool:
        return not marks.SEEDED.get(play)

    def run(self, play: Play) -> Steps:
        now, plan, seeded = story(play), house(play), []
        for room, cards in sorted(cards_by_room(play).items()):
            for design in reversed(cards) if plan.named(room) else ():
                seeded.append(play.take(design, BOX, BOX))
                put(play, seeded[-1], plan.named(room))
                play.flip(seeded[-1], False)
        play.mask(seeded)
        asked = enumerate(now.questions, 1)
        chosen = [(keeper.answer(play, n) or 0) % len(question.answers) for n, question in asked]
        play.take(f"objective-{now.id}-{now.objectives[chosen[0]].id}", BOX, "objective")
        for kind in keeper.HANDS:
            for _ in range(getattr(now, kind)):
                keeper.draw(play, kind)
        marks.SEEDED.set(play)
        play.say("The rooms are seeded.", "shuffle")
        effects = [e for n, question in zip(chosen, now.questions, strict=True) for e in question.answers[n].effects]
        return [*reading_aloud.read_out(play, "prologue"), *resolving([*now.effects, *effects], Cause(now.name))]


def cards_by_room(play: Play) -> dict[str, list[str]]:
    """What the keeper's answers put in each room, from the top, by component."""
    now = story(play)
    answers = [(keeper.answer(play, n) or 0) % len(each.answers) for n, each in enumerate(now.questions, 1)]
    return {
        room: [content(play).component_of(now, card) for card in cards] for room, cards in now.seeding(answers).items()
    }


def misplaced(play: Play, room: str) -> list[str]:
    """The cards due in a searched room that nobody has turned up. Blanks and copies prove nothing."""
    pack, area = content(play), house(play).areas.get(room)
    due = (card for card in cards_by_room(play).get(area.room if area else "", ()) if card in pack.items)
    unseen = (card for card in due if pack.items[card].count == 1 and card in play.pieces and not play.pieces[card].up)
    return [card for card in unseen if play.pieces[card].place == BOX or rooms.where(play, card) not in ("", room)]


class ChallengeSeeding(Step, frozen=True, tag="mansions.challenge"):
    """The investigators may ask the keeper to verify a room's Exploration cards. If he misplaced them, the explorer
    gets the right ones and the keeper skips his next turn (No Win Situations).
    """

    who: int
    room: str

    def run(self, play: Play) -> Steps:
        cards = misplaced(play, self.room)
        marks.EXPLORED_ROOM.clear(play)
        if cards:
            marks.KEEPER_LOSES_TURN.set(play)
        wrong = "was seeded wrongly, so the keeper loses his next turn" if cards else "was seeded rightly"
        play.say(f"The {rooms.called(play, self.room)[4:]} {wrong}.", "dread")
        return [step for card in cards for step in exploring.take_card(play, self.who, card)]
