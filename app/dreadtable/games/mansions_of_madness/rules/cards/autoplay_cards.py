"""Mythos and Trauma cards that the keeper has set to play themselves."""

from msgspec import field
from msgspec.structs import replace

from dreadtable.gamekit import stock
from dreadtable.games.mansions_of_madness.pack.content import KEEPER
from dreadtable.games.mansions_of_madness.rules import marks
from dreadtable.games.mansions_of_madness.rules.cards import mythos_and_trauma
from dreadtable.games.mansions_of_madness.rules.option_ids import ArmAgainst, ArmWhen, ArmWhich
from dreadtable.games.mansions_of_madness.rules.pieces import investigators, keeper
from dreadtable.protocol.prompts import Option, Prompt
from dreadtable.referee.manual import AnswerAgain
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Decision, Steps
from dreadtable.table.words import literal

MOMENTS = {
    "any": "At the first chance",
    "start": "As their turn starts",
    "move": "After a Move",
    "action": "After the Action",
}


def orders(play: Play, card: str) -> str:
    """What an armed card is waiting for, or ""."""
    who, _, moment = play.pieces[card].text.partition(":")
    if moment not in MOMENTS or who not in ("0", *map(str, investigators.players(play))):
        return ""
    whom = investigators.called(play, int(who)) if int(who) else "anyone"
    return f"{{crosshairs}} *Armed* against {whom}: {MOMENTS[moment].lower()}."


def play_armed_card(play: Play, who: int, moment: str) -> Steps | None:
    """Plays an armed card, if this is its moment. Of several, it is the one that he armed first."""
    wanted = [f"{whom}:{when}" for whom in (0, who) for when in ("any", moment)]
    hand = mythos_and_trauma.hand_for(play, moment)
    for card in (*(card for card in marks.ARMING_ORDER.get(play) if card in hand), *hand):
        if play.pieces[card].text in wanted and not mythos_and_trauma.why_not(play, card, who, moment)[0]:
            return mythos_and_trauma.play_card(play, card, who)
    return None


def arm_options(play: Play) -> list[Option]:
    return [Option("arm", "{crosshairs} Arm a card")] if any(keeper.hand(play, kind) for kind in keeper.HANDS) else []


class ArmCard(Decision, frozen=True, tag="mansions.arm"):
    """The keeper picks a card, a victim and a moment, and the card then plays itself (our shortcut for Mythos Cards).
    To everyone else this looks like the prompt that it was opened from.
    """

    kind: str
    public: str
    card: str = ""
    who: int = -1
    passes: tuple[Option, ...] = ()
    fixed_buttons: bool = field(default=False, name="cornered")

    def applies(self, play: Play) -> bool:
        return not self.card or any(self.card in keeper.hand(play, kind) for kind in keeper.HANDS)

    def ask(self, play: Play) -> Prompt:
        if not self.card:
            cards = (card for kind in keeper.HANDS for card in keeper.hand(play, kind))
            options = [stock.offering(play, ArmWhich(c).id, c, "Armed" if orders(play, c) else "") for c in cards]
            text = "*Which card?* An armed card plays itself at its moment. If two could, the first armed does."
        elif self.who < 0:
            players = (who for who in investigators.players(play) if not investigators.is_out(play, who))
            options = [Option(ArmAgainst(0).id, "Anyone")]
            options += [Option(ArmAgainst(who).id, literal(investigators.title(play, who))) for who in players]
            if orders(play, self.card):
                options.append(Option("disarm", "Disarm it"))
            text = f"{stock.called(play, self.card)}: *against whom?*"
        else:
            options = [Option(ArmWhen(moment).id, label) for moment, label in MOMENTS.items()]
            text = f"{stock.called(play, self.card)}: *when?* It waits until it is legal and you can pay."
        options.append(Option("back", "Back", keys=("delete",)))
        prompt = Prompt(KEEPER, text, tuple(options), "private", self.card, kind=self.kind, public=self.public)
        return replace(prompt, passes=self.passes, fixed_buttons=self.fixed_buttons)

    def choose(self, play: Play, option: str) -> Steps:
        if any(each.id == option for each in self.passes):
            return [AnswerAgain(option)]
        if option == "back":
            return ()
        if which := ArmWhich.match(option):
            return [replace(self, card=which.card)]
        text = ""  # as `orders` reads it. With none, the card is disarmed
        if against := ArmAgainst.match(option):
            if play.component(self.card).kind == "mythos":
                return [replace(self, who=against.who)]
            text = f"{against.who}:any"
        elif when := ArmWhen.match(option):
            text = f"{self.who}:{when.moment}"
        play.change(self.card, text=text)
        earlier = [card for card in marks.ARMING_ORDER.get(play) if card != self.card]
        marks.ARMING_ORDER.set(play, [*earlier, self.card] if text else earlier)
        play.say(f"{stock.called(play, self.card)}: {orders(play, self.card) or 'disarmed.'}", seat=KEEPER)
        return ()
