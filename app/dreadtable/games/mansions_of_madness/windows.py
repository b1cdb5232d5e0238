"""The keeper's interrupts. A window opens whatever he holds, unless he has said beforehand that he passes."""

from msgspec.structs import replace

from dreadtable.gamekit import stock
from dreadtable.games.mansions_of_madness import decks, investigators, keeper, reckoning, rooms, trials, wording
from dreadtable.games.mansions_of_madness.causes import Cause, doing
from dreadtable.games.mansions_of_madness.pack.content import KEEPER, content
from dreadtable.protocol.odds import Odds
from dreadtable.protocol.prompts import Gesture, Option, Prompt
from dreadtable.referee.bots import Facts
from dreadtable.referee.manual import AnswerAgain
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Decision, Step, Steps
from dreadtable.table.words import bold, listed, literal

MOMENTS = {
    "any": "At the first chance",
    "start": "As their turn starts",
    "move": "After a Move",
    "action": "After the Action",
}
HARMS = {"injury": "damage", "insanity": "horror"}
_HAPPENED = {"start": "'s turn begins", "move": " has taken a Move", "action": " has taken an Action"}


def why_not(play: Play, card: str, who: int, moment: str) -> tuple[str, str]:
    """The reason against playing a card, and the rule."""
    pack, design, name = content(play), play.pieces[card].component, investigators.called(play, who)
    if trauma := pack.traumas.get(design):
        left = (investigators.health if trauma.kind == "injury" else investigators.sanity)(play, who)
        if trauma.kind != moment:
            return f"An {trauma.kind} is played right after {HARMS[trauma.kind]}.", "trauma.timing"
        if trauma.threshold is not None and left > trauma.threshold:
            return f"It needs {trauma.threshold} or less, and {name} has {left}.", "trauma.threshold"
        return "", ""
    omen, room = pack.omens[design], rooms.title(play, investigators.space(play, who))
    if omen.cost > keeper.threat(play):
        return f"It costs {omen.cost} threat, and you have {keeper.threat(play)}.", "mythos.cost"
    if omen.rooms and not any(part.lower() in room.lower() for part in omen.rooms):
        return f"{name} is in no {literal(listed(omen.rooms, 'or'))}.", "mythos.cost"
    if not investigators.meets(play, who, omen.when):
        return f"{name} is not {wording.conditions(omen.when)}.", "mythos.cost"
    return "", ""


def play_card(play: Play, card: str, who: int) -> Steps:
    pack, design, name = content(play), play.pieces[card].component, investigators.called(play, who)
    cause = Cause(play.component(card).face.title, who, card=card)
    play.ran(design)
    play.change(card, text="")
    trials.stir(play)
    if trauma := pack.traumas.get(design):
        for old in investigators.traumas(play, who, trauma.kind):
            decks.discard(play, old)
        decks.show(play, card, f"trauma:{who}" if trauma.bonus or trauma.each_turn else "discard:trauma")
        play.say(f"The keeper plays the {trauma.kind} {bold(trauma.name)} on {name}.", "story", about=[card])
        return doing(trauma.effects, cause)
    omen = pack.omens[design]
    keeper.gain_threat(play, -omen.cost)
    play.mark("mythos", 1)
    if omen.face_down:
        play.move(card, f"whispers:{who}")
        play.tag(card, "fresh")
        play.say(f"The keeper plays a Mythos card on {name}, face down.", "dread")
        return [Whisper(who)]
    decks.discard(play, card)
    play.say(f"The keeper plays {bold(omen.name)} on {name}.", "story", about=[card])
    return doing(omen.effects, cause)


class Whisper(Decision, frozen=True, tag="mansions.whisper"):
    who: int

    def applies(self, play: Play) -> bool:
        return bool(play.of_kind(f"whispers:{self.who}", "mythos"))

    def ask(self, play: Play) -> Prompt:
        card = play.of_kind(f"whispers:{self.who}", "mythos")[-1].id
        done = Option("go-on", "I have read it", keys=("return",))
        text = f"{stock.called(play, card)} is for you alone: read it on the right."
        return Prompt(self.who, text, (done,), "private", card, public="Has a card to read in private.")

    def choose(self, play: Play, option: str) -> Steps:
        return ()


class WhispersTell(Step, frozen=True, tag="mansions.whispers-tell"):
    """A face-down card takes effect as the turn after the one that it was played in ends."""

    who: int

    def run(self, play: Play) -> Steps:
        steps = []
        for card in play.of_kind(f"whispers:{self.who}", "mythos"):
            play.tag(card.id, "fresh", False)
            if "fresh" not in card.tags:
                omen = content(play).omens[card.component]
                decks.discard(play, card.id)
                name = investigators.called(play, self.who)
                play.say(f"{name}'s face-down card was {bold(omen.name)}.", "story", about=[card.id])
                steps += doing(omen.effects, Cause(omen.name, self.who, card=card.id))
        return steps


def is_passing(play: Play) -> bool:
    return not play.counts_down and bool(play.word("passing"))


def stop_passing(play: Play, *reached: str) -> None:
    if play.word("passing") in reached:
        play.mark("passing", "")


def orders(play: Play, card: str) -> str:
    """What an armed card is waiting for, or ""."""
    who, _, moment = play.pieces[card].text.partition(":")
    if moment not in MOMENTS or who not in ("0", *map(str, investigators.players(play))):
        return ""
    whom = investigators.called(play, int(who)) if int(who) else "anyone"
    return f"{{crosshairs}} *Armed* against {whom}: {MOMENTS[moment].lower()}."


class Moment(Step, frozen=True, tag="mansions.moment"):
    """`moment` is start, move or action for a Mythos card, and injury or insanity for a trauma."""

    who: int
    moment: str

    def applies(self, play: Play) -> bool:
        mythos_due = play.number("active") == self.who and not play.number("mythos")
        return self.who in investigators.present(play) and (self.moment in HARMS or mythos_due)

    def run(self, play: Play) -> Steps:
        if self.moment in HARMS:
            stop_passing(play, "harm")
        if play.counts_down:
            return [Window(self.who, self.moment, early=True)]
        sprung = _spring(play, self.who, self.moment)
        return sprung if sprung is not None else () if is_passing(play) else [Window(self.who, self.moment)]


def _spring(play: Play, who: int, moment: str) -> Steps | None:
    """Plays an armed card, if this is its moment."""
    wanted = [f"{whom}:{when}" for whom in (0, who) for when in ("any", moment)]
    for card in keeper.hand(play, "trauma" if moment in HARMS else "mythos"):
        if play.pieces[card].text in wanted and not why_not(play, card, who, moment)[0]:
            return play_card(play, card, who)
    return None


def arming(play: Play) -> list[Option]:
    return [Option("arm", "{crosshairs} Arm a card")] * any(keeper.hand(play, kind) for kind in keeper.HANDS)


class Window(Decision, frozen=True, tag="mansions.window"):
    who: int
    moment: str
    early: bool = False  # it has opened before any armed card has had its chance

    def applies(self, play: Play) -> bool:
        return self.who in investigators.present(play)

    def _passes(self, play: Play) -> tuple[Option, ...]:
        waiting = (who for who in investigators.present(play) if str(who) not in play.words("gone"))
        named = [(f"seat:{n}", f"{literal(investigators.title(play, n))}'s turn", "") for n in waiting]
        moments = [("turn", "the next turn", "t"), ("harm", "someone is hurt", "h"), ("keeper", "my turn", "r")]
        if not play.number("active"):
            moments, named = [("turn", "next round", "t")], []
        named = [each for each in named if each[0] != f"seat:{play.number('active')}"]
        later = (
            Option(f"until:{name}", f"Pass until {label}", keys=(key,) * bool(key), odds=key.upper())
            for name, label, key in (*moments, *named * (len(named) > 1))
        )
        return Option("pass", "Pass", keys=("space",), odds="Space"), *later

    def _hand(self, play: Play) -> list[str]:
        return keeper.hand(play, "trauma" if self.moment in HARMS else "mythos")

    def _cards(self, play: Play) -> list[Option]:
        found = []
        for card in self._hand(play):
            why, rule = why_not(play, card, self.who, self.moment)
            omen = content(play).omens.get(play.pieces[card].component)
            price = "{crosshairs} " * bool(orders(play, card)) + (f"{omen.cost} threat" if omen else "Free")
            offer = stock.offering(play, f"play:{card}", card, price)
            drag = Gesture(card, investigators.figure(play, self.who))
            found.append(replace(offer, why_not=why, rule=rule, also=(drag,)))
        return found

    def ask(self, play: Play) -> Prompt:
        name, passes, kind = investigators.called(play, self.who), self._passes(play), "mansions.mythos-window"
        public = f"{name}{_HAPPENED.get(self.moment)}. *A Mythos card?*"
        if self.moment in HARMS:
            public, kind = f"{name} has taken {HARMS[self.moment]}. *An {self.moment}?*", "mansions.trauma-window"
        options = (*(card for card in self._cards(play) if not card.why_not), *arming(play), *passes)
        text = f"{public} You have *{keeper.threat(play)} threat*."
        return Prompt(
            KEEPER,
            text,
            options,
            "private",
            kind=kind,
            passes=tuple(each for each in passes if each.keys),
            public=public,
            cornered=True,
            usual="pass",
            forced=not self._hand(play),
        )

    def forbid(self, play: Play) -> list[Option]:
        return [card for card in self._cards(play) if card.why_not]

    def facts(self, play: Play) -> Facts:
        return {"you": self.who, "moment": self.moment}

    def option_odds(self, play: Play, option: str, seat: int) -> Odds | None:
        deed, _, card = option.partition(":")
        omen = content(play).omens.get(play.pieces[card].component) if deed == "play" and seat == KEEPER else None
        return reckoning.of_effects(play, omen.effects, self.who, omen.name, seat) if omen else None

    def choose(self, play: Play, option: str) -> Steps:
        deed, _, rest = option.partition(":")
        if deed == "play":
            return play_card(play, rest, self.who)
        if deed == "arm":
            asked = self.ask(play)
            return [Arm(asked.kind, asked.public, passes=asked.passes, cornered=True), self]
        if deed != "pass":
            play.mark("passing", rest)
        return (self.early and _spring(play, self.who, self.moment)) or ()


class Arm(Decision, frozen=True, tag="mansions.arm"):
    """Card, then victim, then moment. To everyone else it looks like the prompt that it was opened from."""

    kind: str
    public: str
    card: str = ""
    who: int = -1
    passes: tuple[Option, ...] = ()
    cornered: bool = False

    def applies(self, play: Play) -> bool:
        return not self.card or any(self.card in keeper.hand(play, kind) for kind in keeper.HANDS)

    def ask(self, play: Play) -> Prompt:
        if not self.card:
            cards = (card for kind in keeper.HANDS for card in keeper.hand(play, kind))
            options = [stock.offering(play, f"card:{c}", c, "Armed" * bool(orders(play, c))) for c in cards]
            text = "*Which card?* An armed card plays itself when its moment comes, even while you pass."
        elif self.who < 0:
            players = (who for who in investigators.players(play) if not investigators.is_out(play, who))
            options = [Option("who:0", "Anyone")]
            options += [Option(f"who:{who}", literal(investigators.title(play, who))) for who in players]
            options += [Option("disarm", "Disarm it")] * bool(orders(play, self.card))
            text = f"{stock.called(play, self.card)}: *against whom?*"
        else:
            options = [Option(f"when:{moment}", label) for moment, label in MOMENTS.items()]
            text = f"{stock.called(play, self.card)}: *when?* It waits until it is legal and you can pay."
        options.append(Option("back", "Back", keys=("delete",)))
        prompt = Prompt(KEEPER, text, tuple(options), "private", self.card, kind=self.kind, public=self.public)
        return replace(prompt, passes=self.passes, cornered=self.cornered)

    def choose(self, play: Play, option: str) -> Steps:
        deed, _, rest = option.partition(":")
        if any(each.id == option for each in self.passes):
            return [AnswerAgain(option)]
        if deed == "card":
            return [replace(self, card=rest)]
        if deed == "who" and play.component(self.card).kind == "mythos":
            return [replace(self, who=int(rest))]
        if deed != "back":
            play.change(self.card, text={"who": f"{rest}:any", "when": f"{self.who}:{rest}", "disarm": ""}[deed])
            play.say(f"{stock.called(play, self.card)}: {orders(play, self.card) or 'disarmed.'}", seat=KEEPER)
        return ()
