"""Co-operative, perhaps with a traitor: hold the doors against waves of Figures until morning."""

from collections.abc import Iterable, Iterator
from typing import ClassVar

from dreadtable.gamekit import stock
from dreadtable.gamekit.dice import successes_in_words
from dreadtable.gamekit.staging import major
from dreadtable.games.coma_ward.pack import floor_plan
from dreadtable.games.coma_ward.pack.floor_plan import floor_of
from dreadtable.games.coma_ward.rules import hospital, marks, players, staging
from dreadtable.games.coma_ward.rules.checks import rolling
from dreadtable.games.coma_ward.rules.combat import enemies, results
from dreadtable.games.coma_ward.rules.envelopes import added_actions, envelope, roles
from dreadtable.games.coma_ward.rules.envelopes.added_actions import action, check_action
from dreadtable.games.coma_ward.rules.envelopes.envelope import number, placed
from dreadtable.games.coma_ward.rules.envelopes.epilogue import end
from dreadtable.games.coma_ward.rules.envelopes.mechanism import Mechanism, PhenomenonStep
from dreadtable.games.coma_ward.rules.option_ids import MainAction
from dreadtable.protocol.moments import Moment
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
    ends = [floor_plan.hall(floor - 1, "stairs"), floor_plan.hall(floor, "elevator")]
    return [ends[(number_ + n) % 2] for n in range(number(play, "wave"))]


class Vigil(Mechanism):
    """Sitting Up: the watchers win if the Sleeper lasts the night, and any false watcher if not (our Envelope 13)."""

    numbers = ("rounds", "wave", "effort", "ally_health", "health", "dice", "damage", "moves", "defence", "batter")
    endings = ("morning", "betrayed", "taken")
    parts: ClassVar = {"watcher": "role", "false-watcher": "role", "sleeper": "ally", "barricade": "token"}
    traitor = "false-watcher"
    checks: ClassVar = {"barricade": ("strength", "effort")}
    side: ClassVar = {"morning": "patients", "betrayed": "traitor"}

    def set_up(self, play: Play) -> Steps:
        seats = players.in_order(play)
        if len(seats) >= 3:
            roles.deal_roles(play, ["false-watcher", *["watcher"] * len(seats)], seats)
        envelope.place(play, "sleeper", hospital.start(play))
        return ()

    def options(self, play: Play, who: int) -> Iterator[Option]:
        here = players.space(play, who)
        if barricade_at(play, here):
            yield action(MainAction.of("clear"), "Tear the barricade down")
        elif not hospital.at(play, "enemy", here):
            yield check_action(play, who, MainAction.of("barricade"), "Barricade this space")

    def why_not_attack(self, play: Play, who: int, figure: str) -> str:
        watched = figure == sleeper_and_bed(play)[0] and players.others(play, who)
        return "Not while another player is here." if watched else ""

    def on_barricade(self, play: Play, who: int, _: str) -> None:
        """A Strength Check barricades a space against the Figures (our Envelope 13)."""
        if added_actions.passes(play, who, "barricade", "Building a barricade"):
            envelope.place(play, "barricade", here := players.space(play, who))
            play.say(f"{play.name(who)} barricades {hospital.called(play, here)}.", "lock")

    def on_clear(self, play: Play, who: int, _: str) -> None:
        stock.put_back(play, barricade_at(play, players.space(play, who)))
        marks.BARRICADE_BREAKERS.add(play, who)
        play.say(
            f"{play.name(who)} *tears a barricade down*.",
            "fall",
            moment=major(play, "betrayal", "Betrayed", picture="Betrayal"),
        )

    def round_end(self, play: Play) -> Steps:
        steps = [PhenomenonStep("advance", 0, figure) for figure in enemies.shadows(play)]
        for space in _gates(play, marks.ROUND.get(play)):
            enemies.place_shadow(play, space)
        return [*steps, PhenomenonStep("smother")]

    def on_advance(self, play: Play, _: int, figure: str) -> Steps:
        """A Figure makes for the Sleeper through any lock, but stops to batter a barricade or attack a player (our
        Envelope 13).
        """
        (sleeper, bed), here = sleeper_and_bed(play), hospital.space_of(play, figure)
        if not (sleeper and here):
            return ()
        path, wall = list[str](), ""
        for space in hospital.routes(play, here, locks=False).get(bed, ())[: number(play, "moves")]:
            if players.on(play, path[-1] if path else here) or (wall := barricade_at(play, space)):
                break
            path.append(space)
        enemies.move_along(play, figure, path)
        if wall:
            needed = f"It takes *{successes_in_words(number(play, 'batter'))}*"
            setting = Moment("throw", "At the barricade", (staging.other(play, figure),), needed=needed)
            rolling.throw(play, number(play, "dice"), stock.called(play, figure), setting=setting)
            broken = rolling.successes(play) >= number(play, "batter")
            play.say(
                f"The barricade {'*gives way*' if broken else 'holds'}.",
                "fall" if broken else "lock",
                moment=staging.verdict(play, "It gives way" if broken else "It holds", not broken),
            )
            if broken:
                stock.put_back(play, wall)
        return () if wall else enemies.attack_here(play, figure)

    def on_smother(self, play: Play, _: int, __: str) -> None:
        """Once all have moved, Figures that outnumber the players at the bed wound the Sleeper (our Envelope 13)."""
        sleeper, bed = sleeper_and_bed(play)
        figures = list(enemies.shadows(play).values()).count(bed)
        if figures > sum(players.space(play, who) == bed for who in enemies.prey(play)):
            results.wound_figure(play, sleeper, figures * number(play, "damage"))

    def review(self, play: Play) -> None:
        if not sleeper_and_bed(play)[0]:
            self.all_dead(play)

    def all_dead(self, play: Play) -> None:
        traitors = roles.with_role(play, "false-watcher")
        end(play, "betrayed" if traitors else "taken", traitors)

    def time_up(self, play: Play) -> None:
        end(play, "morning", [who for who in play.seats if roles.role(play, who) != "false-watcher"])

    def status(self, play: Play) -> str:
        sleeper, health = sleeper_and_bed(play)[0], number(play, "ally_health")
        gates = listed([hospital.called(play, space) for space in dict.fromkeys(_gates(play, marks.ROUND.get(play)))])
        left = health - envelope.tokens(play, sleeper) if sleeper else 0
        return in_lines(
            f"Keep the Sleeper alive: *{left} of {health}* Health.",
            f"As this round ends, more Figures come from {gates}.",
        )

    def goal_spaces(self, play: Play) -> Iterable[str]:
        return placed(play, "sleeper").values()
