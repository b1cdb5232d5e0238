"""Damage, horror, healing and death, and the other things that a card can do to an investigator."""

from msgspec.structs import replace

from dreadtable.gamekit import stock
from dreadtable.games.mansions_of_madness import decks, investigators, keeper, rooms, trials, wording
from dreadtable.games.mansions_of_madness.causes import REVIEWS, Cause, as_facts, asking, verb
from dreadtable.games.mansions_of_madness.investigators import Boost, called
from dreadtable.games.mansions_of_madness.pack.content import content
from dreadtable.games.mansions_of_madness.vocabulary import Bonus, Effect
from dreadtable.games.mansions_of_madness.windows import Moment
from dreadtable.protocol.prompts import Prompt
from dreadtable.referee.adjustments import adjusted
from dreadtable.referee.bots import Facts
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Decision, Step, Steps
from dreadtable.table.layout import BOX
from dreadtable.table.words import counted

_EASED = {"heal": "damage", "soothe": "horror", "rouse": "stun"}


@verb("damage")
def damage(play: Play, effect: Effect, cause: Cause) -> Steps:
    who, amount = cause.you, adjusted(play, "taken", cause.you, max(0, effect.amount))
    stock.give(play, "damage", f"tokens:{who}", amount)
    trials.stir(play)
    left = max(0, investigators.health(play, who))
    play.say(f"{called(play, who)} takes *{amount}* {{water}} damage{cause}: {left} health left.", "blow")
    return [*REVIEWS, Moment(who, "injury")] if amount else ()


@verb("horror")
def _horror(play: Play, effect: Effect, cause: Cause) -> Steps:
    who, sane = cause.you, investigators.sanity(play, cause.you)
    stock.give(play, "horror", f"tokens:{who}", max(0, min(sane, effect.amount)))
    trials.stir(play)
    left = investigators.sanity(play, who)
    state = f"{left} sanity left" if left else "*driven insane*" if sane else "still insane"
    play.say(f"{called(play, who)} takes *{effect.amount}* {{brain}} horror{cause}: {state}.", "dread")
    return [*REVIEWS, Moment(who, "insanity")] if effect.amount > 0 else ()


def _has_some(play: Play, effect: Effect, cause: Cause) -> int:
    return investigators.count(play, cause.you, _EASED[effect.do])


@verb("heal", _has_some)
@verb("soothe", _has_some)
@verb("rouse", _has_some)
def _ease(play: Play, effect: Effect, cause: Cause) -> Steps:
    eased = stock.give(play, _EASED[effect.do], f"tokens:{cause.you}", -effect.amount)
    deed = "shakes off" if effect.do == "rouse" else "heals"
    play.say(f"{called(play, cause.you)} {deed} *{eased}* {_EASED[effect.do]}{cause}.", "token")
    return ()


@verb("stun")
def _stun(play: Play, effect: Effect, cause: Cause) -> Steps:
    stock.give(play, "stun", f"tokens:{cause.you}", effect.amount)
    play.say(f"{called(play, cause.you)} is *stunned*{cause}.", "blow")
    return ()


@verb("skill", lambda play, effect, cause: effect.amount > 0 or investigators.count(play, cause.you, "skill"))
def _skill(play: Play, effect: Effect, cause: Cause) -> Steps:
    points = counted(stock.give(play, "skill", f"tokens:{cause.you}", effect.amount), "skill point")
    play.say(f"{called(play, cause.you)} {'gains' if effect.amount > 0 else 'loses'} {points}{cause}.", "token")
    return ()


@verb("boost")
def _boost(play: Play, effect: Effect, cause: Cause) -> Steps:
    boost = Boost(cause.you, cause.source, effect.bonus or Bonus(), effect.until)
    investigators.keep_boosts(play, [*investigators.boosts(play), boost])
    play.say(f"{called(play, cause.you)} {wording.bonus_text(boost.bonus, True)}{cause}.", "token")
    return ()


def cards_at_stake(play: Play, effect: Effect, cause: Cause) -> list[str]:
    if effect.do == "cure":
        return investigators.traumas(play, cause.you, effect.what)
    held = investigators.items(play, cause.you)
    if effect.what == "weapon" and cause.weapon:
        return [cause.weapon] * (cause.weapon in held)
    if effect.what in ("", "item"):
        return [card for card, item in held.items() if item.types and "key" not in item.types]
    return [card for card, item in held.items() if effect.what in item.types]


@verb("cure", cards_at_stake)
@verb("drop", cards_at_stake)
@verb("lose", cards_at_stake)
def _part_with(play: Play, effect: Effect, cause: Cause) -> Steps:
    return [PartWith(effect, cause)]


class PartWith(Decision, frozen=True, tag="mansions.part-with"):
    automatic = True
    effect: Effect
    cause: Cause

    def applies(self, play: Play) -> bool:
        return self.cause.you in investigators.present(play)

    def ask(self, play: Play) -> Prompt:
        options = [stock.offering(play, card, card) for card in cards_at_stake(play, self.effect, self.cause)]
        return asking(play, replace(self.effect, who="you", when=()), self.cause, "Click which.", options)

    def facts(self, play: Play) -> Facts:
        return as_facts(self.cause, self.effect)

    def choose(self, play: Play, option: str) -> Steps:
        who = self.cause.you
        if self.effect.do == "drop":
            rooms.drop(play, option, investigators.space(play, who))
        else:
            decks.discard(play, option)
        deed = {"cure": "is rid of", "drop": "drops", "lose": "loses"}[self.effect.do]
        play.say(f"{called(play, who)} {deed} {stock.called(play, option)}{self.cause}.", "card")
        return [replace(self, effect=replace(self.effect, amount=self.effect.amount - 1))] * (self.effect.amount > 1)


@verb("kill")
def _kill(play: Play, effect: Effect, cause: Cause) -> Steps:
    return [Death(cause.you)]


def unused(play: Play) -> list[str]:
    """The character cards that have not yet been in this story."""
    playing = {card.component for who in investigators.players(play) for card in play.inside(f"sheet:{who}")}
    return [card for card in content(play).cast if card not in playing and card not in play.words("dead")]


def eliminate(play: Play, who: int) -> None:
    play.note("eliminated", str(who))
    play.say(f"{play.name(who)} is out of the story, but wins if the others do.", "dread")
    keeper.replace_useless(play)


class Death(Step, frozen=True, tag="mansions.death"):
    who: int

    def applies(self, play: Play) -> bool:
        return self.who in investigators.present(play)

    def run(self, play: Play) -> Steps:
        who = self.who
        name, space, figure = called(play, who), investigators.space(play, who), investigators.figure(play, who)
        play.note("dead", figure.replace("figure-", "character-", 1))
        for card in investigators.items(play, who):
            rooms.drop(play, card, space)
        for place in ("spells", "tokens", "trauma", "whispers", "traits", "sheet"):
            for piece in play.places.get(f"{place}:{who}", ()):
                decks.discard(play, piece)
        play.move(figure, BOX)
        investigators.keep_boosts(play, [each for each in investigators.boosts(play) if each.who != who])
        play.say(f"{{skull}} {name} is *killed* in {rooms.called(play, space)}.", "death")
        if play.number("revealed") or not unused(play):
            eliminate(play, who)
        return ()
