"""Building the house, asking the keeper the story's questions, and seeding the rooms from his answers."""

from dreadtable.gamekit import stock
from dreadtable.games.mansions_of_madness import (
    decks,
    exploring,
    investigators,
    keeper,
    markers,
    reading,
    recruiting,
    rooms,
)
from dreadtable.games.mansions_of_madness.causes import Cause, doing
from dreadtable.games.mansions_of_madness.chances import KEEPER_SKILL
from dreadtable.games.mansions_of_madness.pack.content import KEEPER, LETTERS, Content, Story, content, story
from dreadtable.games.mansions_of_madness.trials import DIE, TRAY
from dreadtable.protocol.prompts import Option, Prompt
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Decision, Step, Steps
from dreadtable.table.components import Component
from dreadtable.table.layout import BOARD, BOX
from dreadtable.table.maps.floorplan import CELL, floorplan
from dreadtable.table.maps.house import Door, House, house
from dreadtable.table.maps.site import Tile, put
from dreadtable.table.words import bold, literal

OUTSIDE = "outside"


def tiles_of(pack: Content, now: Story) -> list[Tile]:
    found = []
    for laid in now.tiles:
        rows = pack.floors[f"tile-{laid.tile}"].rows
        width, height = floorplan(rows).size[:: -1 if laid.angle % 180 else 1]
        found.append(
            Tile(f"tile-{laid.tile}", rows, laid.x * CELL + width // 2, laid.y * CELL + height // 2, laid.angle)
        )
    return found


def doors_between(plan: House, pair: tuple[str, str]) -> list[Door]:
    def names(door: Door) -> list[str]:
        return sorted(plan.areas[space].room if space else OUTSIDE for space in door.between)

    return [door for door in plan.sealable if names(door) == sorted(pair)]


def _first_place(play: Play, component: Component) -> str:
    omen = content(play).omens.get(component.id)
    if omen and omen.symbol not in story(play).symbols:
        return BOX
    homes = (f"supply:{component.id}", f"deck:{component.kind}", "pool" * (component.kind == "monster"))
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


def set_up(play: Play) -> None:
    pack, chosen = content(play), play.option("story") == "chosen"
    play.mark("story", play.setup.scenario if chosen else play.chance.choice(pack.stories).id)
    now = story(play)
    _unpack(play)
    for tile in tiles_of(pack, now):
        play.move(tile.id, BOARD, tile.x, tile.y)
        play.turn(tile.id, tile.angle)
    for door in [door for pair in now.seals for door in doors_between(house(play), pair)]:
        play.take("seal", "supply:seal", door.tile, door.spot)
    for feature, places in now.features.items():
        for name in places:
            markers.place(play, feature, rooms.spaces_named(play, name)[0])
    events = [f"event-{now.id}-{n}" for n in range(len(now.events), 0, -1)]
    for card in events:
        play.move(card, "events")
    play.mask(events)
    play.move(DIE, TRAY)
    keeper.gain_threat(play, now.threat)
    for action in now.actions:
        decks.show(play, f"action-{action}", "actions")
    stock.give(play, "skill", KEEPER_SKILL, len(investigators.players(play)) * (play.option("keeper-skill") == "on"))
    play.say(f"The house is built for {bold(now.name)}.", "shuffle")


class Introduce(Step, frozen=True, tag="mansions.introduce"):
    def applies(self, play: Play) -> bool:
        return not play.words("read")

    def run(self, play: Play) -> Steps:
        return reading.read_out(play, "introduction")


class Question(Decision, frozen=True, tag="mansions.question"):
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


class Seed(Step, frozen=True, tag="mansions.seed"):
    """Last of all, so that nothing in the house can sway the investigators' choices."""

    def applies(self, play: Play) -> bool:
        return not play.number("seeded")

    def run(self, play: Play) -> Steps:
        now, plan, seeded = story(play), house(play), []
        for room, cards in sorted(exploring.seeding(play).items()):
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
        play.mark("seeded", 1)
        play.say("The rooms are seeded.", "shuffle")
        effects = [e for n, question in zip(chosen, now.questions, strict=True) for e in question.answers[n].effects]
        return [*reading.read_out(play, "prologue"), *doing([*now.effects, *effects], Cause(now.name))]


def opening(play: Play) -> list[Step]:
    """All before the first round. The keeper answers before he knows whom he faces."""
    questions = map(Question, range(1, len(story(play).questions) + 1))
    party = (step for who in investigators.players(play) for step in recruiting.recruit(who))
    return [Introduce(), *questions, *party, Seed()]
