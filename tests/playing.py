"""Helpers for tests that play through the public API."""

import random

import dreadtable

GAME = "halls-of-horror"


def take_places(match):
    """In Halls of Horror, everyone takes the Starting Room that they stand in."""
    while match.prompt and match.prompt.kind == "halls.choose-start":
        match.answer(match.prompt.options[0].id)
    return match


def new_game(seed=1, seats=4, **arguments):
    game = dreadtable.start(GAME, seats, seed=seed, **arguments)
    take_places(game._match)
    return game


def asked(game):
    """The prompt, as the seat being asked sees it."""
    prompt = game.view()["prompt"]
    return game.view(prompt["seat"])["prompt"] if prompt and prompt["secrecy"] == "private" else prompt


def play_on(game, answers, seed=0):
    rng = random.Random(seed)
    for _ in range(answers):
        if prompt := asked(game):
            game.answer(rng.choice([option["id"] for option in prompt["options"] if not option["toggle"]]))
    return game


def snapshot(game, seat=None):
    """A view without what is allowed to differ between two matches at the same table."""
    view = game.view(seat)
    if view["prompt"]:
        view["prompt"]["id"] = 0
    return view | {"log": None}


def put_back(match, state, prompt):
    """To an earlier position, with no regard for the journal."""
    match.state = match._recorded = state
    match.prompt, match.problems, match.failed = prompt, (), None
    match.revision += 1


def piece(game, name):
    return next(piece for piece in game.view()["pieces"] if piece["id"] == name)


def inside(game, place, seat=None):
    return [piece for piece in game.view(seat)["pieces"] if piece["place"] == place]
