"""Enemies act after each round: each makes for the nearest player, and attacks one on its space."""

from collections.abc import Sequence

from dreadtable.gamekit import stock
from dreadtable.games.coma_ward.rules import hospital, marks, players, staging
from dreadtable.games.coma_ward.rules.combat import declaring
from dreadtable.games.coma_ward.rules.envelopes import envelope
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Ref, Step, Steps

SHADOW, MOST_SHADOWS = "shadow", 6


def shadows(play: Play) -> dict[str, str]:
    return {
        piece: space for piece, space in hospital.lying(play, "enemy").items() if play.pieces[piece].component == SHADOW
    }


def place_shadow(play: Play, space: str) -> None:
    """Places a Shadowy Figure, unless all six are out (Components)."""
    if len(shadows(play)) < MOST_SHADOWS:
        figure = hospital.token(play, SHADOW, space)
        play.say(
            f"A {stock.called(play, figure)} rises in {hospital.called(play, space)}.",
            "dread",
            about=[figure],
            moment=staging.arrival(play, figure),
        )


def way_to(play: Play, enemy: str, spaces: Sequence[str]) -> tuple[str, ...]:
    """To the nearest that can be reached; of two as near, the first."""
    routes = hospital.routes(play, hospital.space_of(play, enemy))
    return min((routes[space] for space in spaces if space in routes), key=len, default=())


def move_along(play: Play, enemy: str, path: Sequence[str]) -> None:
    for space in path:
        hospital.put(play, enemy, space)
        play.say("", "stalk")
    if path:
        play.say(f"{stock.called(play, enemy)} comes to {hospital.called(play, path[-1])}.", "turn", about=[enemy])


def prey(play: Play, spared: int = 0) -> list[int]:
    """The living players, in turn order, but for one whom the Enemies spare."""
    return [who for who in players.in_order(play) if who != spared and players.health(play, who)]


def attack_here(play: Play, enemy: str, spared: int = 0) -> Steps:
    here = hospital.space_of(play, enemy)
    victims = [who for who in prey(play, spared) if players.space(play, who) == here]
    return declaring.enemy_attacks(play, enemy, victims[0]) if victims else ()


class Hunt(Step, frozen=True, tag="coma.hunt"):
    """After each round, an Enemy moves towards the nearest player, and attacks (our rules for Enemies)."""

    chore = "enemies"
    enemy: Ref
    spared: int = 0

    def instruction(self, play: Play) -> tuple[int, str]:
        moves = envelope.number(play, "moves")
        task = f"Move {stock.called(play, self.enemy)} {moves} towards the nearest player, and attack."
        return marks.FIRST_PLAYER.get(play) or 1, task

    def applies(self, play: Play) -> bool:
        return bool(hospital.space_of(play, self.enemy))

    def run(self, play: Play) -> Steps:
        path = way_to(play, self.enemy, [players.space(play, who) for who in prey(play, self.spared)])
        move_along(play, self.enemy, path[: envelope.number(play, "moves")])
        return attack_here(play, self.enemy, self.spared)
