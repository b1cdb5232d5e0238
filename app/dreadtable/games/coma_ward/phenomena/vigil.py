"""Co-operative, perhaps with a traitor: hold the doors against waves of Figures until morning."""

from collections.abc import Iterable, Iterator
from typing import ClassVar

from dreadtable.gamekit import stock
from dreadtable.games.coma_ward import combat, dice, enemies, envelope, hospital, players
from dreadtable.games.coma_ward.envelope import Mechanism, Then, action, end, number, placed, trial
from dreadtable.games.coma_ward.hospital import floor_of
from dreadtable.protocol.prompts import Option
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Steps
from dreadtable.table.words import in_lines, listed


def sleeper_and_bed(play: Play) -> tuple[str, str]:
    return next(iter(placed(play, "sleeper").items()), ("", ""))


def barricade_at(play: Play, space: str) -> str:
    return next((piece for piece, where in placed(play, "barricade").items() if where == space), "")


def _gates(play: Play, number_: int) -> list[str]:
    """Where that round's wave comes from: both ends of the hallway, in turn."""
    floor = floor_of(hospital.start(play))
    ends = [hospital.hall(floor - 1, "stairs"), hospital.hall(floor, "elevator")]
    return [ends[(number_ + n) % 2] for n in range(number(play, "wave"))]


class Vigil(Mechanism, key="vigil"):
    numbers = ("rounds", "wave", "effort", "ally_health", "health", "dice", "damage", "moves", "defence", "batter")
    endings = ("morning", "betrayed", "taken")
    parts: ClassVar = {"watcher": "role", "false-watcher": "role", "sleeper": "ally", "barricade": "token"}
    traitor = "false-watcher"
    checks: ClassVar = {"barricade": ("strength", "effort")}
    side: ClassVar = {"morning": "patients", "betrayed": "traitor"}

    def set_up(self, play: Play) -> Steps:
        seats = players.in_order(play)
        if len(seats) >= 3:
            envelope.deal_roles(play, ["false-watcher", *["watcher"] * len(seats)], seats)
        envelope.place(play, "sleeper", hospital.start(play))
        return ()

    def options(self, play: Play, who: int) -> Iterator[Option]:
        here = players.space(play, who)
        if barricade_at(play, here):
            yield action("main:clear", "Tear the barricade down")
        elif not hospital.at(play, "enemy", here):
            yield trial(play, who, "barricade", "Barricade this space")

    def shielded(self, play: Play, who: int, figure: str) -> str:
        return "Not while another player is here." * bool(
            figure == sleeper_and_bed(play)[0] and players.others(play, who)
        )

    def on_barricade(self, play: Play, who: int, _: str) -> None:
        if envelope.passes(play, who, "barricade"):
            envelope.place(play, "barricade", here := players.space(play, who))
            play.say(f"{play.name(who)} barricades {hospital.called(play, here)}.", "lock")

    def on_clear(self, play: Play, who: int, _: str) -> None:
        stock.put_back(play, barricade_at(play, players.space(play, who)))
        play.note("wreckers", str(who))
        play.say(f"{play.name(who)} *tears a barricade down*.", "fall")

    def round_end(self, play: Play) -> Steps:
        steps = [Then("advance", 0, figure) for figure in enemies.shadows(play)]
        for space in _gates(play, play.number("round")):
            enemies.rise(play, space)
        return [*steps, Then("smother")]

    def on_advance(self, play: Play, _: int, figure: str) -> Steps:
        """It stops for a barricade or a player. A lock only slows hands."""
        (sleeper, bed), here = sleeper_and_bed(play), hospital.space_of(play, figure)
        if not (sleeper and here):
            return ()
        path, wall = list[str](), ""
        for space in hospital.routes(play, here, locks=False).get(bed, ())[: number(play, "moves")]:
            if players.on(play, path[-1] if path else here) or (wall := barricade_at(play, space)):
                break
            path.append(space)
        enemies.stalk(play, figure, path)
        if wall:
            dice.throw(play, number(play, "dice"), stock.called(play, figure))
            broken = dice.successes(play) >= number(play, "batter")
            play.say(f"The barricade {'*gives way*' if broken else 'holds'}.", "fall" if broken else "lock")
            stock.put_back(play, wall) if broken else None
        return () if wall else enemies.strike(play, figure)

    def on_smother(self, play: Play, _: int, __: str) -> None:
        """Counted once all have moved, so that the order in which they came does not matter."""
        sleeper, bed = sleeper_and_bed(play)
        figures = list(enemies.shadows(play).values()).count(bed)
        if figures > sum(players.space(play, who) == bed for who in enemies.prey(play)):
            combat.wound(play, sleeper, figures * number(play, "damage"))

    def review(self, play: Play) -> None:
        if not sleeper_and_bed(play)[0]:
            self.all_dead(play)

    def all_dead(self, play: Play) -> None:
        traitors = envelope.with_role(play, "false-watcher")
        end(play, "betrayed" if traitors else "taken", traitors)

    def time_up(self, play: Play) -> None:
        end(play, "morning", [who for who in play.seats if envelope.role(play, who) != "false-watcher"])

    def status(self, play: Play) -> str:
        sleeper, health = sleeper_and_bed(play)[0], number(play, "ally_health")
        gates = listed([hospital.called(play, space) for space in dict.fromkeys(_gates(play, play.number("round")))])
        left = health - envelope.tokens(play, sleeper) if sleeper else 0
        return in_lines(
            f"Keep the Sleeper alive: *{left} of {health}* Health.", f"As this round ends, more come from {gates}."
        )

    def sought(self, play: Play) -> Iterable[str]:
        return placed(play, "sleeper").values()
