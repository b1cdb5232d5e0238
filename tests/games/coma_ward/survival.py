"""How often the driver lives to open an envelope, with honest dice: `python -m tests.games.coma_ward.survival`."""

from statistics import mean

import dreadtable
from dreadtable.games.coma_ward import players
from tests.games.coma_ward.driver import is_opened, play_on

GAMES = 100


def prologue(seats, seed):
    """Whether the envelope was reached, in which round, and how many were alive."""
    game, rounds = dreadtable.start("coma-ward", seats, seed=seed), []

    def is_over(game):
        rounds.append(game._sitting.play().number("round"))
        return is_opened(game)

    play_on(game, until=is_over)
    return is_opened(game), max(rounds), len(players.living(game._sitting.play()))


if __name__ == "__main__":
    for seats in range(2, 7):
        opened, rounds, alive = zip(*(prologue(seats, seed) for seed in range(GAMES)), strict=True)
        print(f"{seats} seats: {sum(opened)} of {GAMES}, in {mean(rounds):.1f} rounds, {mean(alive):.1f} alive")
