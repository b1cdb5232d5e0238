"""An open traitor commands the Shadowy Figures, which rise again until their anchors are smashed."""

from collections.abc import Iterable, Iterator
from typing import ClassVar

from dreadtable.gamekit import stock
from dreadtable.games.coma_ward.rules import hospital, marks, players, staging
from dreadtable.games.coma_ward.rules.checks import check_odds, pools, rolling
from dreadtable.games.coma_ward.rules.combat import combat_odds, declaring, enemies, fighters
from dreadtable.games.coma_ward.rules.combat.enemies import Hunt
from dreadtable.games.coma_ward.rules.combat.fighters import Fight
from dreadtable.games.coma_ward.rules.envelopes import envelope
from dreadtable.games.coma_ward.rules.envelopes.added_actions import action
from dreadtable.games.coma_ward.rules.envelopes.envelope import number, placed
from dreadtable.games.coma_ward.rules.envelopes.epilogue import end
from dreadtable.games.coma_ward.rules.envelopes.mechanism import Mechanism
from dreadtable.games.coma_ward.rules.movement import moving
from dreadtable.games.coma_ward.rules.option_ids import MainAction
from dreadtable.protocol.odds import Odds
from dreadtable.protocol.prompts import Option, Prompt
from dreadtable.referee.bots import Facts
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Decision, Ref, Steps
from dreadtable.table.words import counted, in_lines


def _dreamer(play: Play) -> int:
    return marks.DREAMER.get(play)


class Command(Decision, frozen=True, tag="coma.command"):
    """After each round the Dreamer, even if Eliminated, moves each Figure, which then attacks (our Envelope 6)."""

    figure: Ref

    def applies(self, play: Play) -> bool:
        return self.figure in enemies.shadows(play)

    def ask(self, play: Play) -> Prompt:
        routes = hospital.routes(play, hospital.space_of(play, self.figure), number(play, "moves"))
        victims = {players.space(play, who) for who in enemies.prey(play, _dreamer(play))}
        moves = (
            moving.drag_option(play, self.figure, to, path, "Attack" if to in victims else "")
            for to, path in routes.items()
            if path
        )
        others = (Option("hunt", "Let it hunt", keys=("space",), odds="Space"), Option("stay", "Stay there"))
        return Prompt(_dreamer(play), "*Drag the glowing Figure.* It attacks anyone where it stops.", (*moves, *others))

    def option_odds(self, play: Play, option: str, seat: int) -> Odds | None:
        prey, here = enemies.prey(play, _dreamer(play)), hospital.space_of(play, self.figure)
        way = enemies.way_to(play, self.figure, [players.space(play, who) for who in prey])[: number(play, "moves")]
        stop = {"hunt": (here, *way)[-1], "stay": here}.get(option, option)
        victim = next((who for who in prey if players.space(play, who) == stop), 0)
        return combat_odds.of_attack(play, Fight(0, victim, self.figure)) if victim else None

    def facts(self, play: Play) -> Facts:
        return {"figure": self.figure}

    def choose(self, play: Play, option: str) -> Steps:
        if option == "hunt":
            return [Hunt(self.figure, _dreamer(play))]
        enemies.move_along(
            play, self.figure, hospital.routes(play, hospital.space_of(play, self.figure)).get(option, ())
        )
        return [ChooseVictim(self.figure)]


class ChooseVictim(Decision, frozen=True, tag="coma.victim"):
    """If a Figure that the Dreamer has moved is with several players, the Dreamer picks its target (our Envelope 6)."""

    automatic = True
    figure: Ref

    def ask(self, play: Play) -> Prompt:
        here = hospital.space_of(play, self.figure)
        victims = (who for who in enemies.prey(play, _dreamer(play)) if players.space(play, who) == here)
        options = tuple(players.pointing_at(play, str(who), who) for who in victims)
        return Prompt(_dreamer(play), "*Whom does it attack?*", options)

    def option_odds(self, play: Play, option: str, seat: int) -> Odds:
        return combat_odds.of_attack(play, Fight(0, int(option), self.figure))

    def facts(self, play: Play) -> Facts:
        return {"figure": self.figure}

    def choose(self, play: Play, option: str) -> Steps:
        return declaring.enemy_attacks(play, self.figure, int(option))


class Puppeteer(Mechanism):
    """Somebody's Nightmare: the player with most Terror is the Dreamer, and the others win by smashing three Keepsakes
    (our Envelope 6).
    """

    numbers = ("rounds", "figures", "toughness", "health", "dice", "damage", "moves", "defence")
    endings = ("woken", "silence", "dreaming")
    parts: ClassVar = {"anchor": "token"}
    side: ClassVar = {"woken": "patients", "silence": "traitor", "dreaming": "traitor"}
    fewest = 2

    def set_up(self, play: Play) -> Steps:
        marks.DREAMER.set(play, max(players.in_order(play), key=lambda who: players.terror(play, who)))
        play.say(f"{play.name(_dreamer(play))} is the most afraid, and is *the Dreamer*.", "dread")
        for space in envelope.clue_spaces(play):
            envelope.place(play, "anchor", space)
        for _ in range(number(play, "figures")):
            self._raise_one(play)
        return ()

    def _raise_one(self, play: Play) -> None:
        out, anchors = list(enemies.shadows(play).values()), placed(play, "anchor").values()
        if anchors and len(out) < number(play, "figures"):
            enemies.place_shadow(play, min(anchors, key=out.count))

    def options(self, play: Play, who: int) -> Iterator[Option]:
        for anchor, space in placed(play, "anchor").items():
            if space == players.space(play, who) and who != _dreamer(play):
                left = number(play, "toughness") - envelope.tokens(play, anchor)
                pool = pools.pool(play, who, "strength", fighters.best_dice(play, who))
                yield action(MainAction.of("smash", anchor), "Smash it", f"{pool} dice, {left} to go")

    def action_odds(self, play: Play, who: int, deed: str, what: str) -> Odds:
        left, weapons = number(play, "toughness") - envelope.tokens(play, what), fighters.best_dice(play, who)
        pool = pools.pool(play, who, "strength", weapons)
        cracks = [("Crack it", pools.chance(pool, 1))] if left > 1 else []
        return Odds(
            (*cracks, ("Break it", pools.chance(pool, left))),
            (check_odds.pool_in_words(play, who, "strength", ("Weapons", weapons)), pools.SPLITTING),
        )

    def on_smash(self, play: Play, who: int, anchor: str) -> None:
        """Each success on Strength and Weapons is a crack, and enough of them break a Keepsake (our Envelope 6)."""
        setting = staging.attempt(play, who, f"Smashing {stock.called(play, anchor)}", "Each success is a crack")
        scored = rolling.roll(play, who, "strength", "Smashing", fighters.best_dice(play, who), setting=setting)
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

    def goal_spaces(self, play: Play) -> Iterable[str]:
        return placed(play, "anchor").values()
