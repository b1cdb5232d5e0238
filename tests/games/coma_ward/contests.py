"""The contests that `--bot` cannot name: by secret Role, and with one survivor. Rows are as in build/balance.py.

python -m tests.games.coma_ward.contests [GAMES] [WORDS]
"""

import sys
from functools import partial
from itertools import count, cycle, islice

from build.balance import interval
from dreadtable import Game, matches
from dreadtable.games.coma_ward.rules import players
from dreadtable.games.coma_ward.rules.envelopes import mechanism, roles
from dreadtable.protocol.odds import percent
from tests.bots import play_out, start

TRAITOROUS = [(number, seats) for seats in (3, 4, 5, 6) for number in (2, 6, 8, 13)]
PAIRED = [(11, seats) for seats in (4, 6)]
CO_OPERATIVE = (1, 4, 7, 10, 13)


def traitors(play):
    role = mechanism.current(play).traitor
    return roles.with_role(play, role) if role else [play.number("dreamer")]


def patients(play):
    return [who for who in play.seats if who not in traitors(play)] if traitors(play) else []


def pair(play):
    return roles.with_role(play, "locket")


def by_role(side, own, others, tables):
    """Whether `side` won, in each game where it was dealt."""
    for seed, (number, seats) in enumerate(cycle(tables)):
        match = start("coma-ward", seats, "smart", seed, f"envelope-{number}", neurosis="random")
        while not match.play().number("furnished"):
            match.answer("go-on")
        if members := side(match.play()):
            match.set_players([own if who in members else others for who in range(1, seats + 1)])
            won = play_out(match).side
            yield {traitors: won == "traitor", patients: won == "patients"}.get(
                side, members[0] in match.outcome.winners
            )


def alone(number):
    for seed in count():
        match = matches.start("coma-ward", 2, f"envelope-{number}", {"neurosis": "random"}, seed, "sandbox")
        Game(match).edit("count", piece=players.slider(match.play(), 2, "health"), value=0)
        Game(match).edit("move", piece=players.figure(match.play(), 2), to="box")
        match.set_mode("enforce", restart=True)
        match.set_players(["smart"] * 2)
        yield 1 in play_out(match).winners


CONTESTS = {
    "A smart traitor, random patients": partial(by_role, traitors, "smart", "random", TRAITOROUS),
    "Smart patients, a random traitor": partial(by_role, patients, "smart", "random", TRAITOROUS),
    "A rushing traitor, smart patients": partial(by_role, traitors, "rush", "smart", TRAITOROUS),
    "Rushing patients, a smart traitor": partial(by_role, patients, "rush", "smart", TRAITOROUS),
    "A smart pair among random ones": partial(by_role, pair, "smart", "random", PAIRED),
    **{f"Envelope {number}, one survivor": partial(alone, number) for number in CO_OPERATIVE},
}

if __name__ == "__main__":
    games, words = int(sys.argv[1]) if sys.argv[1:] else 200, "".join(sys.argv[2:3])
    for title, results in CONTESTS.items():
        if words in title:
            won = sum(islice(results(), games))
            low, high = interval(won, games)
            figure = f"the first named {percent(won / games)} ({low * 100:.0f}-{high * 100:.0f})"
            print(f"| Coma Ward | {title} | {games} | {figure} |", flush=True)
