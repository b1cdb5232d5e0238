"""An investigator's turn."""

from dreadtable.games.mansions_of_madness import (
    abilities,
    combat,
    deeds,
    exploring,
    frights,
    investigators,
    monsters,
    reading,
    recruiting,
    rooms,
    spells,
    turn_odds,
    turn_options,
    windows,
)
from dreadtable.games.mansions_of_madness.causes import REVIEWS, Apply, Cause, doing
from dreadtable.games.mansions_of_madness.pack.content import content
from dreadtable.games.mansions_of_madness.vocabulary import Effect
from dreadtable.games.mansions_of_madness.windows import Moment
from dreadtable.protocol.odds import Odds
from dreadtable.protocol.prompts import Option, Prompt
from dreadtable.referee.adjustments import adjusted
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Decision, Step, Steps
from dreadtable.table.words import counted, listed

FIRE_DAMAGE = 2
_PER_TURN = (
    "moves", "extra-moves", "acted", "mythos", "hid", "searched", "tried", "used", "evaded", "faced", "parted",
    "halted", "attacked", "puzzle", "puzzle-actions", "verdict", "past", "afflicted", "rolled",
)  # fmt: skip


def fresh_turn(play: Play, who: int) -> None:
    """0 is the keeper."""
    for mark in _PER_TURN:
        play.mark(mark, 0)
    play.mark("active", who)
    investigators.keep_boosts(play, [each for each in investigators.boosts(play) if each.until != "turn"])


class BeginTurn(Step, frozen=True, tag="mansions.begin-turn"):
    who: int

    def run(self, play: Play) -> Steps:
        who = self.who
        fresh_turn(play, who)
        windows.stop_passing(play, "turn", f"seat:{who}")
        if investigators.is_out(play, who):
            return [EndTurn(who)]
        if investigators.printed(play, who) is None:
            return [*recruiting.recruit(who), EndTurn(who)]
        play.mark("extra-moves", adjusted(play, "moves", who, deeds.MOVES) - deeds.MOVES)
        play.say(f"{investigators.called(play, who)}'s turn.", "turn")
        steps: list[Step] = []
        for card in investigators.traumas(play, who):
            trauma = content(play).traumas[play.pieces[card].component]
            steps += doing(trauma.each_turn, Cause(trauma.name, who, card=card))
        return [*steps, Moment(who, "start"), Turn(who), windows.WhispersTell(who), EndTurn(who)]


class Turn(Decision, frozen=True, tag="mansions.turn"):
    who: int

    def applies(self, play: Play) -> bool:
        return self.who in investigators.present(play)

    def ask(self, play: Play) -> Prompt:
        who, left = self.who, deeds.moves_left(play, self.who)
        options = (*turn_options.moves(play, who), *(o for o in turn_options.others(play, who) if not o.why_not))
        steps = [f"*{counted(left, 'Move')}*"] * bool(left) + ["*the Action*"] * (not play.number("acted"))
        attack = " Click a monster to attack." * any(each.id.startswith("attack:") for each in options)
        attack += " Anything else needs evading." * bool(frights.to_evade(play, who))
        drag = " Drag your figure to move." * any(each.id.startswith("move:") for each in options)
        return Prompt(
            who,
            f"You have {listed(steps)}.{drag}{attack}"
            if steps
            else "You have used your Moves and your Action. *Enter* ends the turn.",
            options,
            cornered=True,
        )

    def forbid(self, play: Play) -> list[Option]:
        barred = [each for each in turn_options.others(play, self.who) if each.why_not]
        return [*turn_options.barred_moves(play, self.who), *barred]

    def option_odds(self, play: Play, option: str, seat: int) -> Odds | None:
        return turn_odds.reckon(play, self.who, option, seat)

    def choose(self, play: Play, option: str) -> Steps:
        who, (deed, _, rest) = self.who, option.partition(":")
        here = investigators.space(play, who)
        if deed == "end":
            return ()
        if deed == "move":
            return [deeds.Stride(who, (here, *turn_options.routes(play, who).get(rest, (rest,)))), self]
        if deed in ("hide", "unhide", "escape"):
            return [frights.Evade(who), deeds.Handle(who, here, deed), deeds.pay_step(play, who), self]
        if deed in ("journal", "recall"):
            return [reading.Journal(who) if deed == "journal" else windows.Whisper(who), self]
        if deed == "challenge":
            return [exploring.Challenge(who, play.word("searched")), self]
        if deed == "use" and abilities.powers(play, who)[rest].ability.free:
            return [abilities.Use(who, rest, who), self]
        play.mark("acted", 1)
        return [*self._action(play, deed, rest, here), *REVIEWS, Moment(who, "action"), self]

    def _action(self, play: Play, deed: str, rest: str, here: str) -> Steps:
        who = self.who
        if deed == "attack":
            return [combat.Strike(who, *rest.split(":"))]
        if deed == "cast" and spells.known(play, who)[spells.card_of(play, who, rest)].attack:
            return [spells.Cast(who, rest, who)]
        if deed == "explore":
            play.mark("moves", play.number("moves") + investigators.in_the_dark(play, who))
        steps: dict[str, Step] = {
            "cast": spells.Cast(who, rest, who),
            "use": abilities.Use(who, rest, who, here),
            "explore": exploring.Explore(who, rooms.room_of(play, here)),
            "drop": exploring.Drop(who),
        }
        return [frights.Evade(who), steps.get(deed) or deeds.Handle(who, here, deed, rest)]


class Scorch(Step, frozen=True, tag="mansions.scorch"):
    """As a turn ends, fire burns that player's figures. 0 is the keeper."""

    chore = "fire"
    who: int

    def _monsters(self, play: Play) -> list[str]:
        return [name for name, space in sorted(monsters.on_map(play).items()) if rooms.in_room(play, "fire", space)]

    def applies(self, play: Play) -> bool:
        return bool(investigators.meets(play, self.who, ["fire"]) if self.who else self._monsters(play))

    def instruction(self, play: Play) -> tuple[int, str]:
        whom = investigators.called(play, self.who) if self.who else "each monster in a burning room"
        return self.who or 1, f"Fire deals {FIRE_DAMAGE} damage to {whom}."

    def skipped(self, play: Play) -> Steps:
        return REVIEWS

    def run(self, play: Play) -> Steps:
        if self.who:
            return [Apply(Effect("damage", FIRE_DAMAGE), Cause("Fire", self.who))]
        return [Apply(Effect("wound", FIRE_DAMAGE), Cause("Fire", it=name)) for name in self._monsters(play)]


class EndTurn(Step, frozen=True, tag="mansions.end-turn"):
    who: int

    def run(self, play: Play) -> Steps:
        play.mark("gone", (*play.words("gone"), str(self.who)))
        return [Scorch(self.who), *REVIEWS]
