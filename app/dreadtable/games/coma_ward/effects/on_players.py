"""Card effects on a player's Health, Terror, dice and Quirk, and an Entity's bet."""

from dreadtable.gamekit import stock
from dreadtable.games.coma_ward.pack.content import MOST_HEALTH, Effect
from dreadtable.games.coma_ward.rules import health_and_terror, neuroses, players, quirks
from dreadtable.games.coma_ward.rules.card_effects import Cause
from dreadtable.games.coma_ward.rules.envelopes import epilogue
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Steps


def would_change_health(play: Play, effect: Effect, cause: Cause) -> bool:
    return effect.amount < 0 or players.health(play, cause.you) < MOST_HEALTH


def change_health(play: Play, effect: Effect, cause: Cause) -> Steps:
    health_and_terror.change_health(play, effect.amount, cause)
    return ()


def would_change_terror(play: Play, effect: Effect, cause: Cause) -> bool:
    return effect.amount > 0 or players.terror(play, cause.you) > 0


def change_terror(play: Play, effect: Effect, cause: Cause) -> Steps:
    before = players.terror(play, cause.you)
    health_and_terror.change_terror(play, effect.amount, cause)
    return neuroses.on_reaching_no_terror(play, cause.you) if before and not players.terror(play, cause.you) else ()


def change_dice(play: Play, effect: Effect, cause: Cause) -> Steps:
    """A modifier to a Check gives or takes dice, and never changes a face (Making a Check)."""
    stock.give(play, "boon" if effect.amount > 0 else "bane", f"tokens:{cause.you}", abs(effect.amount))
    unit = "die" if abs(effect.amount) == 1 else "dice"
    play.say(f"{play.name(cause.you)} has *{effect.amount:+}* {unit} on their next Check{cause}.", "token")
    return ()


def has_hidden_quirk(play: Play, effect: Effect, cause: Cause) -> bool:
    return any("shown" not in play.pieces[card].tags for card in quirks.held_by(play, cause.you))


def reveal_quirk(play: Play, effect: Effect, cause: Cause) -> Steps:
    """A card or a Neurosis ability may make a player reveal their Quirk Card (Quirk Cards)."""
    for card in quirks.held_by(play, cause.you):
        play.tag(card, "shown")
        play.say(f"{play.name(cause.you)}'s Quirk is {stock.called(play, card)}.", "story", about=[card])
    return ()


def is_new_bet(play: Play, effect: Effect, cause: Cause) -> bool:
    return epilogue.bets(play).get(cause.chooser) != cause.you


def bet(play: Play, effect: Effect, cause: Cause) -> Steps:
    epilogue.place_bet(play, cause.chooser, cause.you)
    play.say(f"{play.name(cause.chooser)} will share any win of {play.name(cause.you)}'s.", "token")
    return ()
