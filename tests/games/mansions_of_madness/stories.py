"""Starting a story with given answers, and letting the driver play it."""

import dreadtable
from dreadtable.games.mansions_of_madness.pack.content import content
from tests.games.mansions_of_madness.player import choose

PASS, FAIL, MOST_ANSWERS = 1, 10, 3000
PACK = content(dreadtable.start("mansions-of-madness", 2)._match.play())
STORIES = {story.id: story for story in PACK.stories}
OBJECTIVES = {
    objective.id: (story.id, letter)
    for story in PACK.stories
    for letter, objective in zip("abc", story.objectives, strict=True)
}


def kind(game):
    prompt = game._match.prompt
    return prompt.kind.removeprefix("mansions.") if prompt else ""


def offers(game):
    return [option.id for option in game._match.prompt.options]


def mark(game, name):
    return game._match.play().number(name)


def answer(game, option, die=None):
    """Every roll that follows shows `die`, if one is given. Only investigators roll, and low is good."""
    if die:
        game._match.dice.clear()
        game.supply_dice(*[die] * 40)
    game.answer(option)


def play_until(game, done=lambda game: False, die=None, **moods):
    for _ in range(MOST_ANSWERS):
        if not kind(game) or done(game):
            return game
        answer(game, choose(game, **moods), die)
    raise AssertionError("The game did not end.")


def begin(story, answers, investigators=2, seed=1):
    """Questions beyond the answers given get the first."""
    game = dreadtable.start("mansions-of-madness", investigators + 1, scenario=story, seed=seed)
    for letter in answers.ljust(4, "a")[: len(STORIES[story].questions)]:
        play_until(game, lambda game: kind(game) == "question").answer(letter)
    return game
