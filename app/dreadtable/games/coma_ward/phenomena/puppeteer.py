"""An open traitor commands the Shadowy Figures, which rise again until their anchors are smashed."""

from collections.abc import Iterable, Iterator
from typing import ClassVar

from dreadtable.gamekit import stock
from dreadtable.games.coma_ward import dice, enemies, envelope, fighters, hospital, moving, odds, players, pools
from dreadtable.games.coma_ward.envelope import Mechanism, action, end, number, placed
from dreadtable.protocol.odds import Odds
from dreadtable.protocol.prompts import Option, Prompt
from dreadtable.referee.bots import Facts
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Decision, Ref, Steps
from dreadtable.table.words import counted, in_lines


def _dreamer(play: Play) -> int:
    return play.number("dreamer")


class Command(Decision, frozen=True, tag="coma.command"):
    """The traitor moves one Figure, even from beyond the grave."""

    figure: Ref

    def applies(self, play: Play) -> bool:
        return self.figure in enemies.shadows(play)

    def ask(self, play: Play) -> Prompt:
        routes = hospital.routes(play, hospital.space_of(play, self.figure), number(play, "moves"))
        victims = {players.space(play, who) for who in enemies.prey(play, _dreamer(play))}
        moves = (
            moving.going(play, self.figure, to, path, "Attack" * (to in victims)) for to, path in routes.items() if path
        )
        others = (Option("hunt", "Let it hunt", keys=("space",), odds="Space"), Option("stay", "Stay there"))
        return Prompt(_dreamer(play), "*Drag the glowing Figure.* It attacks anyone where it stops.", (*moves, *others))

    def option_odds(self, play: Play, option: str, seat: int) -> Odds | None:
        prey, here = enemies.prey(play, _dreamer(play)), hospital.space_of(play, self.figure)
        way = enemies.way_to(play, self.figure, [players.space(play, who) for who in prey])[: number(play, "moves")]
        stop = {"hunt": (here, *way)[-1], "stay": here}.get(option, option)
        victim = next((who for who in prey if players.space(play, who) == stop), 0)
        return fighters.of_attack(play, fighters.Fight(0, victim, self.figure)) if victim else None

    def facts(self, play: Play) -> Facts:
        return {"figure": self.figure}

    def choose(self, play: Play, option: str) -> Steps:
        if option == "hunt":
            return [enemies.Hunt(self.figure, _dreamer(play))]
        enemies.stalk(play, self.figure, hospital.routes(play, hospital.space_of(play, self.figure)).get(option, ()))
        return enemies.strike(play, self.figure, _dreamer(play))


class Puppeteer(Mechanism, key="puppeteer"):
    numbers = ("rounds", "figures", "toughness", "health", "dice", "damage", "moves", "defence")
    endings = ("woken", "silence", "dreaming")
    parts: ClassVar = {"anchor": "token"}
    side: ClassVar = {"woken": "patients", "silence": "traitor", "dreaming": "traitor"}
    fewest = 2

    def set_up(self, play: Play) -> Steps:
        play.mark("dreamer", max(players.in_order(play), key=lambda who: players.terror(play, who)))
        play.say(f"{play.name(_dreamer(play))} is the most afraid, and is *the Dreamer*.", "dread")
        for space in envelope.clue_spaces(play):
            envelope.place(play, "anchor", space)
        for _ in range(number(play, "figures")):
            self._raise_one(play)
        return ()

    def _raise_one(self, play: Play) -> None:
        out, anchors = list(enemies.shadows(play).values()), placed(play, "anchor").values()
        if anchors and len(out) < number(play, "figures"):
            enemies.rise(play, min(anchors, key=out.count))

    def options(self, play: Play, who: int) -> Iterator[Option]:
        for anchor, space in placed(play, "anchor").items():
            if space == players.space(play, who) and who != _dreamer(play):
                left = number(play, "toughness") - envelope.tokens(play, anchor)
                pool = pools.pool(play, who, "strength", fighters.best_dice(play, who))
                yield action(f"main:smash:{anchor}", "Smash it", f"{pool} dice, {left} to go")

    def reckon(self, play: Play, who: int, deed: str, what: str) -> Odds:
        left, weapons = number(play, "toughness") - envelope.tokens(play, what), fighters.best_dice(play, who)
        pool = pools.pool(play, who, "strength", weapons)
        chances = [("Crack it", pools.chance(pool, 1))] * (left > 1) + [("Break it", pools.chance(pool, left))]
        return Odds(tuple(chances), (odds.told(play, who, "strength", ("Weapons", weapons)), pools.SPLITTING))

    def on_smash(self, play: Play, who: int, anchor: str) -> None:
        scored = dice.roll(play, who, "strength", "Smashing", fighters.best_dice(play, who))
        if envelope.add_tokens(play, anchor, scored) >= number(play, "toughness"):
            stock.put_back(play, anchor)
            play.say(f"{play.name(who)} *smashes* {stock.called(play, anchor)}.", "fall")
        else:
            play.say(f"{play.name(who)} makes {counted(scored, 'crack')} in {stock.called(play, anchor)}.", "blow")

    def round_end(self, play: Play) -> Steps:
        steps = [Command(figure) for figure in enemies.shadows(play)]
        self._raise_one(play)
        return steps

    def review(self, play: Play) -> None:
        if not placed(play, "anchor"):
            end(play, "woken", [who for who in play.seats if who != _dreamer(play)])
        elif not enemies.prey(play, _dreamer(play)):
            end(play, "silence", [_dreamer(play)])

    def time_up(self, play: Play) -> None:
        end(play, "dreaming", [_dreamer(play)])

    def status(self, play: Play) -> str:
        left = (
            f"{hospital.called(play, s)}: {envelope.tokens(play, a)} of {number(play, 'toughness')}"
            for a, s in placed(play, "anchor").items()
        )
        return in_lines(f"{play.name(_dreamer(play))} is the Dreamer. The others must smash:", *left)

    def sought(self, play: Play) -> Iterable[str]:
        return placed(play, "anchor").values()
