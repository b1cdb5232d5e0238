"""Building the house, and asking the keeper the story's questions."""

from dreadtable.gamekit import stock
from dreadtable.games.mansions_of_madness.pack import story_map
from dreadtable.games.mansions_of_madness.pack.content import KEEPER, LETTERS, content
from dreadtable.games.mansions_of_madness.rules import marks
from dreadtable.games.mansions_of_madness.rules.attribute_rolls.attribute_tests import DIE, TRAY
from dreadtable.games.mansions_of_madness.rules.attribute_rolls.modifiers import KEEPER_SKILL
from dreadtable.games.mansions_of_madness.rules.pieces import decks, investigators, keeper, rooms
from dreadtable.games.mansions_of_madness.rules.pieces.stories import story
from dreadtable.games.mansions_of_madness.rules.setup import choosing_investigators
from dreadtable.games.mansions_of_madness.rules.setup.seeding import SeedRooms
from dreadtable.games.mansions_of_madness.rules.story import reading_aloud
from dreadtable.protocol.prompts import Option, Prompt
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Decision, Step, Steps
from dreadtable.table.components import Component
from dreadtable.table.layout import BOARD, BOX
from dreadtable.table.maps.house import house
from dreadtable.table.words import bold, literal


def _first_place(play: Play, component: Component) -> str:
    """The Mythos deck has only the cards with one of the story's icons (Mythos Cards)."""
    mythos = content(play).mythos_cards.get(component.id)
    if mythos and mythos.symbol not in story(play).symbols:
        return BOX
    if component.kind == "monster":
        return "pool"
    homes = (f"supply:{component.id}", f"deck:{component.kind}")
    return next((place for place in homes if place in play.kit.places), BOX)


def _unpack(play: Play) -> None:
    for component in play.kit.own:
        for _ in range(component.count):
            piece = play.add(component.id, _first_place(play, component))
            play.flip(piece, not component.secret)
    for deck in (place for place in play.kit.places if place.startswith("deck:")):
        play.shuffle(deck)
    for monster in content(play).monsters:
        tokens = play.chance.shuffled([f"back-{monster.id}-{n}" for n in range(1, len(monster.backs) + 1)])
        for figure, token in zip(play.copies("pool", monster.id), tokens, strict=True):
            play.move(token, figure)
        play.mask(tokens)


def set_up(play: Play) -> Steps:
    """Chooses the story, lays its map tiles, sealed doors and feature markers, and builds the Event deck with stage I
    on top (General Setup). By an optional rule the keeper gets a skill point for each investigator player (Monster
    Skill Points).
    """
    pack, chosen = content(play), play.option("story") == "chosen"
    marks.STORY.set(play, play.setup.scenario if chosen else play.chance.choice(pack.stories).id)
    now = story(play)
    _unpack(play)
    for tile in story_map.tiles_of(pack, now):
        play.move(tile.id, BOARD, tile.x, tile.y)
        play.turn(tile.id, tile.angle)
    for door in [door for pair in now.seals for door in story_map.doors_between(house(play), pair)]:
        play.take("seal", "supply:seal", door.tile, door.spot)
    for feature, places in now.features.items():
        for name in places:
            rooms.place_marker(play, feature, rooms.spaces_named(play, name)[0])
    events = [f"event-{now.id}-{n}" for n in range(len(now.events), 0, -1)]
    for card in events:
        play.move(card, "events")
    play.mask(events)
    play.move(DIE, TRAY)
    keeper.gain_threat(play, now.threat)
    for action in now.actions:
        decks.show(play, f"action-{action}", "actions")
    if play.option("keeper-skill") == "on":
        stock.give(play, "skill", KEEPER_SKILL, len(investigators.players(play)))
    play.say(f"The house is built for {bold(now.name)}.", "shuffle")
    return ()


class ReadIntroduction(Step, frozen=True, tag="mansions.introduce"):
    """The story's introduction is read (Investigator Setup)."""

    def applies(self, play: Play) -> bool:
        return not marks.READ_ALOUD.get(play)

    def run(self, play: Play) -> Steps:
        return reading_aloud.read_out(play, "introduction")


class AskStoryQuestion(Decision, frozen=True, tag="mansions.question"):
    """The keeper answers a question in secret, and records it with a story choice marker. The first decides his
    objective (Keeper Setup).
    """

    number: int

    def applies(self, play: Play) -> bool:
        return keeper.answer(play, self.number) is None

    def skipped(self, play: Play) -> Steps:
        return [self]

    def ask(self, play: Play) -> Prompt:
        now, question = story(play), story(play).questions[self.number - 1]
        options = [Option(LETTERS[n], literal(each.text)) for n, each in enumerate(question.answers)]
        if self.number == 1:
            pairs = zip(options, now.objectives, strict=True)
            options = [
                Option(each.id, each.label, odds=f"Objective: {literal(aim.name)}", about=literal(aim.text))
                for each, aim in pairs
            ]
        chance = Option("random", "{dice_multiple} Leave the rest to chance")
        text = f"Question {self.number} of {len(now.questions)}: {bold(question.text)}"
        public = "*Has the story's questions to answer*, behind the curtain."
        return Prompt(KEEPER, text, (*options, chance), "private", passes=(chance,), public=public)

    def choose(self, play: Play, option: str) -> Steps:
        questions = story(play).questions
        for number in range(self.number, len(questions) + 1) if option == "random" else [self.number]:
            letter = LETTERS[play.chance.below(len(questions[number - 1].answers))] if option == "random" else option
            play.take(f"choice-{number}{letter}", BOX, "answers")
        return ()


def opening(play: Play) -> list[Step]:
    """All before the first round. The keeper answers before he knows whom he faces."""
    questions = map(AskStoryQuestion, range(1, len(story(play).questions) + 1))
    party = (step for who in investigators.players(play) for step in choosing_investigators.new_investigator(who))
    return [ReadIntroduction(), *questions, *party, SeedRooms()]
