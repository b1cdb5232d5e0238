"""Quirks, and a player's private look at whatever is theirs alone."""

from collections.abc import Iterable, Sequence

from dreadtable.gamekit import stock
from dreadtable.games.coma_ward import envelope, players, wording
from dreadtable.games.coma_ward.causes import Cause, doing, verb
from dreadtable.games.coma_ward.pack.content import Effect, Quirk, content
from dreadtable.protocol.prompts import Option, Prompt
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Decision, Step, Steps
from dreadtable.table.layout import BOX
from dreadtable.table.words import bold, counted, in_lines, literal


def quirks(play: Play, who: int) -> dict[str, Quirk]:
    return {card.id: content(play).tics[card.component] for card in play.of_kind(f"secrets:{who}", "quirk")}


def counters(play: Play, who: int) -> int:
    return len(play.copies(f"tokens:{who}", "counter"))


def post_counters(play: Play, active: int) -> None:
    """All at the turn's end, and with no cause given. A person's own count waits on the card, where nobody sees it."""
    for who in players.living(play):
        for card, quirk in quirks(play, who).items():
            if quirk.deed == "person":
                earned = play.pieces[card].value
                play.change(card, value=0)
            else:
                met = players.meets(play, who, quirk.when)
                earned = met * (players.did(play, who, quirk.deed) if quirk.deed else who == active)
            if stock.give(play, "counter", f"tokens:{who}", earned):
                play.say(f"{play.name(who)} takes {counted(earned, 'Quirk counter')}.", "token")


def show_quirks(play: Play) -> None:
    for card in (each for who in play.seats for each in quirks(play, who)):
        play.tag(card, "shown")


class PayOff(Step, frozen=True, tag="coma.pay-off"):
    who: int

    def run(self, play: Play) -> Steps:
        steps, count = list[Step](), counters(play, self.who)
        for card, quirk in quirks(play, self.who).items():
            play.ran(play.pieces[card].component)
            told = f"{play.name(self.who)}'s Quirk was {bold(quirk.name)}, with {counted(count, 'counter')}."
            play.say(told, "story", about=[card])
            play.move(card, BOX)
            earned = [payoff for payoff in quirk.payoffs if payoff.counters <= count]
            steps += doing(play, earned[-1].effects if earned else (), Cause(quirk.name, self.who, gentle=True))
        stock.give(play, "counter", f"tokens:{self.who}", -count)
        return steps


@verb("peek", lambda play, _, cause: any("shown" not in play.pieces[c].tags for c in quirks(play, cause.you)))
def _peek(play: Play, effect: Effect, cause: Cause) -> Steps:
    for card in quirks(play, cause.you):
        play.tag(card, "shown")
        play.say(f"{play.name(cause.you)}'s Quirk is {stock.called(play, card)}.", "story", about=[card])
    return ()


def has_secrets(play: Play, who: int) -> bool:
    return bool(play.inside(f"secrets:{who}"))


class Look(Decision, frozen=True, tag="coma.look"):
    """With `due`, only if there is something that they have not yet read."""

    who: int
    due: bool = False

    @property
    def is_together(self) -> bool:
        return True

    def applies(self, play: Play) -> bool:
        return has_secrets(play, self.who) and (not self.due or str(self.who) in play.words("unread"))

    def ask(self, play: Play) -> Prompt:
        lines, options = [], [Option("go-on", "I have read it", keys=("return",))]
        for card in play.inside(f"secrets:{self.who}"):
            face, quirk = play.component(card.id).face, content(play).tics.get(card.component)
            text = envelope.filled(play, face.text) if envelope.opened(play) else face.text
            lines += [f"{'Your Quirk is ' * bool(quirk)}{bold(face.title)}. {text}" if text else bold(face.title)]
            if quirk and quirk.deed == "person":
                lines.append(
                    f"You have counted it {wording.times(card.value)} since a turn last ended." * bool(card.value)
                )
                options.append(Option("count", "It happened: count 1", about=literal(quirk.text)))
        page = ("For your eyes", in_lines(*lines, envelope.current(play).secret(play, self.who)))
        return Prompt(
            self.who, "Nobody else may read this.", tuple(options), "private", reading=page, public="Has cards to read."
        )

    def choose(self, play: Play, option: str) -> Steps:
        play.mark("unread", tuple(each for each in play.words("unread") if each != str(self.who)))
        for card in quirks(play, self.who) if option == "count" else ():
            play.change(card, value=play.pieces[card].value + 1)
        return ()


def reading(seats: Iterable[int]) -> list[Step]:
    """Each of these players reads whatever is new to them."""
    return [Look(who, True) for who in seats]


def knowingly(asks: Sequence[envelope.Ask]) -> list[Step]:
    return [*reading(ask.who for ask in asks), *asks]
