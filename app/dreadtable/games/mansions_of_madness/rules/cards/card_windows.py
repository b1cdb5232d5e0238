"""When the keeper may play a Mythos or Trauma card, and his passing on those moments in advance."""

from msgspec.structs import replace

from dreadtable.gamekit import stock
from dreadtable.games.mansions_of_madness.pack.content import KEEPER, content
from dreadtable.games.mansions_of_madness.rules import marks, odds
from dreadtable.games.mansions_of_madness.rules.cards import autoplay_cards, mythos_and_trauma
from dreadtable.games.mansions_of_madness.rules.cards.autoplay_cards import ArmCard
from dreadtable.games.mansions_of_madness.rules.cards.mythos_and_trauma import HARMS
from dreadtable.games.mansions_of_madness.rules.option_ids import PassUntil, PlayCard
from dreadtable.games.mansions_of_madness.rules.pieces import investigators, keeper
from dreadtable.protocol.odds import Odds
from dreadtable.protocol.prompts import Gesture, Option, Prompt
from dreadtable.referee.bots import Facts
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Decision, Step, Steps
from dreadtable.table.words import literal

_HAPPENED = {"start": "'s turn begins", "move": " has taken a Move", "action": " has taken an Action"}


def is_passing(play: Play) -> bool:
    """Whether he has asked not to be offered his cards for now."""
    return not play.counts_down and bool(marks.PASSING_UNTIL.get(play))


def stop_passing(play: Play, *reached: str) -> None:
    if marks.PASSING_UNTIL.get(play) in reached:
        marks.PASSING_UNTIL.clear(play)


class OpenWindow(Step, frozen=True, tag="mansions.moment"):
    """The keeper may play one Mythos card per investigator turn: at its start, or after a Movement Step or the Action
    Step, and never in his own turn (Mythos Cards). He may play a Trauma card immediately after damage or horror (Trauma
    Cards).

    `moment` is start, move or action for the one, and injury or insanity for the other.
    """

    who: int
    moment: str

    def applies(self, play: Play) -> bool:
        mythos_due = marks.ACTIVE.get(play) == self.who and not marks.MYTHOS_PLAYED.get(play)
        return self.who in investigators.present(play) and (self.moment in HARMS or mythos_due)

    def run(self, play: Play) -> Steps:
        if self.moment in HARMS:
            stop_passing(play, "harm")
        if play.counts_down:
            return [CardWindow(self.who, self.moment, early=True)]
        sprung = autoplay_cards.play_armed_card(play, self.who, self.moment)
        return sprung if sprung is not None else () if is_passing(play) else [CardWindow(self.who, self.moment)]


class CardWindow(Decision, frozen=True, tag="mansions.window"):
    """The keeper plays a Mythos or Trauma card, or passes (Mythos Cards, Trauma Cards). He is asked whatever he holds,
    since his hand is secret (Secrecy).
    """

    who: int
    moment: str
    early: bool = False  # it has opened before any armed card has had its chance

    def applies(self, play: Play) -> bool:
        return self.who in investigators.present(play)

    def _passes(self, play: Play) -> tuple[Option, ...]:
        waiting = (who for who in investigators.present(play) if who not in marks.HAVE_GONE.get(play))
        named = [(f"seat:{n}", f"{literal(investigators.title(play, n))}'s turn", "") for n in waiting]
        moments = [("turn", "the next turn", "t"), ("harm", "someone is hurt", "h"), ("keeper", "my turn", "r")]
        if not marks.ACTIVE.get(play):
            moments, named = [("turn", "next round", "t")], []
        named = [each for each in named if each[0] != f"seat:{marks.ACTIVE.get(play)}"]
        if len(named) > 1:
            moments += named
        later = (
            Option(PassUntil(name).id, f"Pass until {label}", keys=(key,) if key else (), odds=key.upper())
            for name, label, key in moments
        )
        return Option("pass", "Pass", keys=("space",), odds="Space"), *later

    def _cards(self, play: Play) -> list[Option]:
        found = []
        for card in mythos_and_trauma.hand_for(play, self.moment):
            why, rule = mythos_and_trauma.why_not(play, card, self.who, self.moment)
            mythos = content(play).mythos_cards.get(play.pieces[card].component)
            price = ("{crosshairs} " if autoplay_cards.orders(play, card) else "") + (
                f"{mythos.cost} threat" if mythos else "Free"
            )
            offer = stock.offering(play, PlayCard(card).id, card, price)
            drag = Gesture(card, investigators.figure(play, self.who))
            found.append(replace(offer, why_not=why, rule=rule, also=(drag,)))
        return found

    def ask(self, play: Play) -> Prompt:
        name, passes, kind = investigators.called(play, self.who), self._passes(play), "mansions.mythos-window"
        public = f"{name}{_HAPPENED.get(self.moment)}. *A Mythos card?*"
        if self.moment in HARMS:
            public, kind = f"{name} has taken {HARMS[self.moment]}. *An {self.moment}?*", "mansions.trauma-window"
        options = (
            *(card for card in self._cards(play) if not card.why_not),
            *autoplay_cards.arm_options(play),
            *passes,
        )
        text = f"{public} You have *{keeper.threat(play)} threat*."
        return Prompt(
            KEEPER,
            text,
            options,
            "private",
            kind=kind,
            passes=tuple(each for each in passes if each.keys),
            public=public,
            fixed_buttons=True,
            usual="pass",
            forced=not mythos_and_trauma.hand_for(play, self.moment),
        )

    def forbid(self, play: Play) -> list[Option]:
        return [card for card in self._cards(play) if card.why_not]

    def facts(self, play: Play) -> Facts:
        return {"you": self.who, "moment": self.moment}

    def option_odds(self, play: Play, option: str, seat: int) -> Odds | None:
        played = PlayCard.match(option)
        mythos = (
            content(play).mythos_cards.get(play.pieces[played.card].component) if played and seat == KEEPER else None
        )
        return odds.of_effects(play, mythos.effects, self.who, mythos.name, seat) if mythos else None

    def choose(self, play: Play, option: str) -> Steps:
        if played := PlayCard.match(option):
            return mythos_and_trauma.play_card(play, played.card, self.who)
        if option == "arm":
            asked = self.ask(play)
            return [ArmCard(asked.kind, asked.public, passes=asked.passes, fixed_buttons=True), self]
        if until := PassUntil.match(option):
            marks.PASSING_UNTIL.set(play, until.moment)
        return (self.early and autoplay_cards.play_armed_card(play, self.who, self.moment)) or ()
