"""The computer climbs, unless a rival is about to win. `self.play` holds only what its own seat can see."""

from dreadtable.games.last_candle.pack.components import DASH_NEEDS, TOP
from dreadtable.games.last_candle.pack.content import Effect, effects_of
from dreadtable.games.last_candle.rules import stairs

from dreadtable.gamekit.odds import at_least_one
from dreadtable.referee.bots import Bot, Choice


class Climber(Bot):
    def choose(self) -> Choice:
        return self.by_kind() or Choice(next(iter(self.options)), "One is as good as another.")

    def on_play_card(self) -> Choice:
        best = max(self.options, key=lambda card: sum(map(self._value, effects_of(self.play, card))))
        return Choice(best, "It gains you the most steps on the others.")

    def _value(self, effect: Effect) -> float:
        if effect.do == "fall":
            highest = max(stairs.height(self.play, seat) for seat in self.play.seats if seat != self.seat)
            return 0.9 * effect.amount if highest >= TOP - 1 else 0
        steps = min(effect.amount, TOP - stairs.height(self.play, self.seat))
        wins = stairs.height(self.play, self.seat) + steps == TOP
        return (at_least_one(1, DASH_NEEDS) if effect.do == "dash" else 1) * (TOP if wins else steps)
