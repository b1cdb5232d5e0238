"""Card effects on investigators: damage, horror, healing, stun, skill points, spells and lost cards."""

from msgspec.structs import replace

from dreadtable.gamekit import stock
from dreadtable.gamekit.effects import TargetedVerb
from dreadtable.games.mansions_of_madness.pack import effect_text
from dreadtable.games.mansions_of_madness.pack.vocabulary import Bonus, Effect
from dreadtable.games.mansions_of_madness.rules import hooks, staging
from dreadtable.games.mansions_of_madness.rules.attribute_rolls import attribute_tests
from dreadtable.games.mansions_of_madness.rules.card_effects import LoseCard
from dreadtable.games.mansions_of_madness.rules.cards import spells
from dreadtable.games.mansions_of_madness.rules.cards.card_windows import OpenWindow
from dreadtable.games.mansions_of_madness.rules.combat.killed_investigators import KillInvestigator
from dreadtable.games.mansions_of_madness.rules.effect_subjects import Cause
from dreadtable.games.mansions_of_madness.rules.pieces import decks, investigators, rooms
from dreadtable.games.mansions_of_madness.rules.pieces.investigators import Boost, called
from dreadtable.protocol.prompts import Option
from dreadtable.referee.adjustments import adjusted
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Steps
from dreadtable.table.words import bold, counted

_TOKEN_REMOVED = {"heal": "damage", "soothe": "horror", "rouse": "stun"}


def take_damage(play: Play, effect: Effect, cause: Cause) -> Steps:
    """Each damage lowers health by 1, and lets the keeper play an injury (Damage and Horror)."""
    who, amount = cause.you, adjusted(play, "taken", cause.you, max(0, effect.amount))
    stock.give(play, "damage", f"tokens:{who}", amount)
    attribute_tests.interrupt_route(play)
    investigators.note_setback(play, who)
    left = max(0, investigators.health(play, who))
    told = f"{called(play, who)} takes *{amount}* {{water}} damage{cause}: {left} health left."
    play.say(told, "blow", moment=staging.damage(play, who, amount))
    return [hooks.review(play), OpenWindow(who, "injury")] if amount else ()


def take_horror(play: Play, effect: Effect, cause: Cause) -> Steps:
    """Each horror lowers sanity by 1. At 0 the investigator is insane, and takes no more horror tokens, but the keeper
    may still play an insanity (Damage and Horror).
    """
    who, sane = cause.you, investigators.sanity(play, cause.you)
    stock.give(play, "horror", f"tokens:{who}", max(0, min(sane, effect.amount)))
    attribute_tests.interrupt_route(play)
    investigators.note_setback(play, who)
    left = investigators.sanity(play, who)
    state = f"{left} sanity left" if left else "*driven insane*" if sane else "still insane"
    told = f"{called(play, who)} takes *{effect.amount}* {{brain}} horror{cause}: {state}."
    play.say(told, "dread", moment=staging.horror(play, who, effect.amount))
    return [hooks.review(play), OpenWindow(who, "insanity")] if effect.amount > 0 else ()


def has_tokens(play: Play, effect: Effect, cause: Cause) -> int:
    return investigators.count(play, cause.you, _TOKEN_REMOVED[effect.do])


def remove_tokens(play: Play, effect: Effect, cause: Cause) -> Steps:
    """Healing damage or horror returns that many tokens, as does shaking off stun (Damage and Horror)."""
    eased = stock.give(play, _TOKEN_REMOVED[effect.do], f"tokens:{cause.you}", -effect.amount)
    action = "shakes off" if effect.do == "rouse" else "heals"
    if eased:
        play.say(f"{called(play, cause.you)} {action} *{eased}* {_TOKEN_REMOVED[effect.do]}{cause}.", "token")
    return ()


def stun(play: Play, effect: Effect, cause: Cause) -> Steps:
    """The stun token goes on the investigator's Character card (Status Effects)."""
    stock.give(play, "stun", f"tokens:{cause.you}", effect.amount)
    play.say(f"{called(play, cause.you)} is *stunned*{cause}.", "blow")
    return ()


def change_skill_points(play: Play, effect: Effect, cause: Cause) -> Steps:
    points = counted(stock.give(play, "skill", f"tokens:{cause.you}", effect.amount), "skill point")
    play.say(f"{called(play, cause.you)} {'gains' if effect.amount > 0 else 'loses'} {points}{cause}.", "token")
    return ()


def give_bonus(play: Play, effect: Effect, cause: Cause) -> Steps:
    boost = Boost(cause.you, cause.source, effect.bonus or Bonus(), effect.until)
    investigators.keep_boosts(play, [*investigators.boosts(play), boost])
    play.say(f"{called(play, cause.you)} {effect_text.bonus_text(boost.bonus, True)}{cause}.", "token")
    return ()


def cards_at_stake(play: Play, effect: Effect, cause: Cause) -> list[str]:
    """Those that the effect could take. In an attack, Drop Weapon means the weapon in use, if any (Combat Keywords)."""
    if effect.do == "cure":
        return investigators.traumas(play, cause.you, effect.what)
    held = investigators.items(play, cause.you)
    if effect.what == "weapon" and cause.weapon:
        return [cause.weapon] if cause.weapon in held else []
    if effect.what in ("", "item"):
        return [card for card, item in held.items() if item.types and "key" not in item.types]
    return [card for card, item in held.items() if effect.what in item.types]


def _card_options(play: Play, effect: Effect, cause: Cause) -> list[Option]:
    return [stock.offering(play, card, card) for card in cards_at_stake(play, effect, cause)]


def _lose_card(play: Play, effect: Effect, cause: Cause, card: str) -> Steps:
    """A dropped weapon or item goes on top of the room's cards, for anyone who explores there (Combat Keywords)."""
    who = cause.you
    if effect.do == "drop":
        rooms.drop(play, card, investigators.space(play, who))
    else:
        decks.discard(play, card)
    told = {"cure": "is rid of", "drop": "drops", "lose": "loses"}[effect.do]
    play.say(f"{called(play, who)} {told} {stock.called(play, card)}{cause}.", "card")
    return [LoseCard(replace(effect, amount=effect.amount - 1), cause)] if effect.amount > 1 else ()


LOSE_CARD = TargetedVerb("Click which.", _card_options, _lose_card)


def can_change_skill_points(play: Play, effect: Effect, cause: Cause) -> bool:
    return effect.amount > 0 or investigators.count(play, cause.you, "skill") > 0


def kill(play: Play, effect: Effect, cause: Cause) -> Steps:
    return [KillInvestigator(cause.you)]


def can_learn(play: Play, effect: Effect, cause: Cause) -> object:
    return not spells.card_of(play, cause.you, effect.what) and play.places.get(f"deck:spell-{effect.what}")


def learn_spell(play: Play, effect: Effect, cause: Cause) -> Steps:
    if spells.gain(play, cause.you, effect.what):
        spell = spells.held(play, cause.you, effect.what)
        play.say(f"{investigators.called(play, cause.you)} learns {bold(spell.name)}.", "draw")
    return ()
