"""The Investigator Trading Step."""

from collections.abc import Iterator

from msgspec.structs import replace

from dreadtable.gamekit import stock
from dreadtable.games.mansions_of_madness import investigators
from dreadtable.games.mansions_of_madness.causes import REVIEWS
from dreadtable.protocol.prompts import Gesture, Option, Prompt
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Decision, Step, Steps
from dreadtable.table.words import bold, literal


def _gifts(play: Play) -> Iterator[Option]:
    party = investigators.present(play)
    for who, other in ((a, b) for a in party for b in party if a != b):
        source = investigators.barred_by(play, who, "trading") or investigators.barred_by(play, other, "trading")
        why = "Only investigators in one space can trade." * (party[who] != party[other])
        why = why or f"{bold(source)} forbids trading." * bool(source)
        for card in investigators.items(play, who):
            reason = why or "A clue cannot be traded." * investigators.is_clue(play, card)
            drags = Gesture(card, f"items:{other}"), Gesture(card, investigators.figure(play, other))
            label = f"Give it to {literal(investigators.title(play, other))}"
            gift = Option(f"give:{card}:{other}", label, Gesture(card), also=drags)
            yield replace(gift, why_not=reason, rule="trade.space") if reason else gift


class Trade(Decision, frozen=True, tag="mansions.trade"):
    """Whoever is asked may make anyone's gift. A computer seat makes only its own, and then hands on."""

    after: int = 0  # the last seat to have handed on

    def ask(self, play: Play) -> Prompt:
        gifts = [each for each in _gifts(play) if not each.why_not]
        spaces = list(investigators.present(play).values())
        traders = [who for who, space in investigators.present(play).items() if spaces.count(space) > 1]
        asked, *later = [who for who in traders if who > self.after] or traders or [1]
        text = "Those who share a space may trade. *Drag a lit card to whoever gets it.*"
        done = [Option("done", "Done trading", keys=("return",))] * bool(gifts)
        on = [Option("next", f"Over to {literal(investigators.title(play, who))}") for who in later[:1] if gifts]
        return Prompt(asked, text, (*gifts, *on, *done))

    def forbid(self, play: Play) -> list[Option]:
        return [each for each in _gifts(play) if each.why_not]

    def choose(self, play: Play, option: str) -> Steps:
        if option == "done":
            return ()
        if option == "next":
            return [Trade(self.ask(play).seat)]
        _, card, other = option.split(":")
        giver = investigators.called(play, int(play.pieces[card].place.partition(":")[2]))
        play.move(card, f"items:{other}")
        play.say(f"{giver} gives {stock.called(play, card)} to {investigators.called(play, int(other))}.", "card")
        return [*REVIEWS, self]


class Recover(Step, frozen=True, tag="mansions.recover"):
    chore = "upkeep"

    def applies(self, play: Play) -> bool:
        return any(investigators.count(play, who, "stun") for who in investigators.present(play))

    def instruction(self, play: Play) -> tuple[int, str]:
        return 1, "Each stunned investigator discards one stun token."

    def run(self, play: Play) -> Steps:
        for who in investigators.present(play):
            if stock.give(play, "stun", f"tokens:{who}", -1):
                play.say(f"{investigators.called(play, who)} discards a stun token.", "token")
        return ()
