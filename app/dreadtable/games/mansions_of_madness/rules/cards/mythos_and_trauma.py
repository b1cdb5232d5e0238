"""Playing a Mythos card or a Trauma card."""

from dreadtable.gamekit import stock
from dreadtable.gamekit.staging import major
from dreadtable.games.mansions_of_madness.pack import effect_text
from dreadtable.games.mansions_of_madness.pack.content import content
from dreadtable.games.mansions_of_madness.rules import marks
from dreadtable.games.mansions_of_madness.rules.attribute_rolls import attribute_tests
from dreadtable.games.mansions_of_madness.rules.card_effects import resolving
from dreadtable.games.mansions_of_madness.rules.effect_subjects import Cause
from dreadtable.games.mansions_of_madness.rules.pieces import decks, investigators, keeper, rooms
from dreadtable.protocol.prompts import Option, Prompt
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Decision, Step, Steps
from dreadtable.table.words import bold, listed, literal

HARMS = {"injury": "damage", "insanity": "horror"}


def why_not(play: Play, card: str, who: int, moment: str) -> tuple[str, str]:
    """The reason against playing a card, and the rule.

    An injury follows damage and an insanity horror, and one with a number needs that much health or sanity, or less
    (Trauma Cards). A Mythos card needs its threat cost and its requirement, which may be part of a room's name (Mythos
    Cards).
    """
    pack, design, name = content(play), play.pieces[card].component, investigators.called(play, who)
    if trauma := pack.traumas.get(design):
        left = (investigators.health if trauma.kind == "injury" else investigators.sanity)(play, who)
        if trauma.kind != moment:
            return f"An {trauma.kind} is played right after {HARMS[trauma.kind]}.", "trauma.timing"
        if trauma.threshold is not None and left > trauma.threshold:
            gauge = "health" if trauma.kind == "injury" else "sanity"
            return f"It needs {gauge} of {trauma.threshold} or less, and {name} has {left}.", "trauma.threshold"
        return "", ""
    mythos, room = pack.mythos_cards[design], rooms.title(play, investigators.space(play, who))
    if mythos.cost > keeper.threat(play):
        return f"It costs {mythos.cost} threat, and you have {keeper.threat(play)}.", "mythos.cost"
    if mythos.rooms and not any(part.lower() in room.lower() for part in mythos.rooms):
        return f"{name} is not in any {literal(listed(mythos.rooms, 'or'))}.", "mythos.cost"
    if not investigators.meets(play, who, mythos.when):
        return f"{name} is not {effect_text.conditions(mythos.when)}.", "mythos.cost"
    return "", ""


def play_card(play: Play, card: str, who: int) -> Steps:
    """An investigator holds at most one injury and one insanity, so a new one discards its like (Trauma Cards). A
    Mythos card is paid for and discarded face up, unless it is played face down (Mythos Cards, Secrecy).
    """
    pack, design, name = content(play), play.pieces[card].component, investigators.called(play, who)
    cause = Cause(play.component(card).face.title, who, card=card)
    play.ran(design)
    play.change(card, text="")
    attribute_tests.interrupt_route(play)
    if trauma := pack.traumas.get(design):
        for old in investigators.traumas(play, who, trauma.kind):
            decks.discard(play, old)
        decks.show(play, card, f"trauma:{who}" if trauma.bonus or trauma.each_turn else "discard:trauma")
        told = f"The keeper plays the {trauma.kind} {bold(trauma.name)} on {name}."
        play.say(told, "story", about=[card], moment=major(play, "curse", f"An {trauma.kind}", card))
        return resolving(trauma.effects, cause)
    mythos = pack.mythos_cards[design]
    keeper.gain_threat(play, -mythos.cost)
    marks.MYTHOS_PLAYED.set(play)
    if mythos.face_down:
        play.move(card, f"whispers:{who}")
        play.tag(card, "fresh")
        play.say(f"The keeper plays a Mythos card on {name}, face down.", "dread")
        return [ReadFaceDownMythos(who)]
    decks.discard(play, card)
    play.say(
        f"The keeper plays {bold(mythos.name)} on {name}.",
        "story",
        about=[card],
        moment=major(play, "curse", "Mythos", card),
    )
    return resolving(mythos.effects, cause)


class ReadFaceDownMythos(Decision, frozen=True, tag="mansions.whisper"):
    """Only the investigator who receives a face-down Mythos card, and the keeper, may look at it (Secrecy)."""

    who: int

    def applies(self, play: Play) -> bool:
        return bool(play.of_kind(f"whispers:{self.who}", "mythos"))

    def ask(self, play: Play) -> Prompt:
        card = play.of_kind(f"whispers:{self.who}", "mythos")[-1].id
        done = Option("go-on", "I have read it", keys=("return",))
        text = f"{stock.called(play, card)} is for you alone to read."
        return Prompt(
            self.who,
            text,
            (done,),
            "private",
            card,
            public="Has a card to read in private.",
            alone=f"The keeper gives you {stock.called(play, card)}.",
        )

    def choose(self, play: Play, option: str) -> Steps:
        return ()


class ResolveFaceDownMythos(Step, frozen=True, tag="mansions.whispers-tell"):
    """A face-down Mythos card takes effect at the end of its victim's next turn (our face-down Mythos Cards)."""

    who: int

    def run(self, play: Play) -> Steps:
        steps = []
        for card in play.of_kind(f"whispers:{self.who}", "mythos"):
            play.tag(card.id, "fresh", False)
            if "fresh" not in card.tags:
                mythos = content(play).mythos_cards[card.component]
                decks.discard(play, card.id)
                name = investigators.called(play, self.who)
                told = f"{name}'s face-down card was {bold(mythos.name)}."
                play.say(told, "story", about=[card.id], moment=major(play, "curse", "Mythos", card.id))
                steps += resolving(mythos.effects, Cause(mythos.name, self.who, card=card.id))
        return steps


def hand_for(play: Play, moment: str) -> list[str]:
    """The cards of the kind that is played at that moment."""
    return keeper.hand(play, "trauma" if moment in HARMS else "mythos")
