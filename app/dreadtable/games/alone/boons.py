"""The Hero's other rewards: healing, time, a Companion, and Evil's discards."""

from msgspec.structs import replace

from dreadtable.gamekit import stock
from dreadtable.games.alone import evil, hero, inventory
from dreadtable.games.alone.causes import Cause, aimed, verb
from dreadtable.games.alone.labyrinth import tell
from dreadtable.games.alone.pack.content import COMPANION_CHARGES, HERO, TRACKS, Effect
from dreadtable.games.alone.wording import TRACK_NAMES
from dreadtable.protocol.prompts import Option, Prompt
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Decision, Steps
from dreadtable.table.words import counted


def _hurts(play: Play, effect: Effect) -> list[Option]:
    room = {track: hero.cap(play) - hero.health(play, track) for track in TRACKS if effect.what in (track, "either")}
    return [
        Option(f"heal:{track}", TRACK_NAMES[track], odds=f"+{min(effect.amount, most)}")
        for track, most in room.items()
        if most > 0
    ]


@aimed("heal", "*Which do you recover?*", _hurts)
def _heal(play: Play, effect: Effect, cause: Cause, option: str) -> Steps:
    hero.heal(play, option.partition(":")[2], effect.amount)
    return ()


@verb("round")
def _round(play: Play, effect: Effect, cause: Cause) -> Steps:
    if gained := hero.shift(play, "round", effect.amount):
        tell(play, f"{hero.name(play)} gains *{counted(gained, 'Round')}*, and heals up to {hero.cap(play)}.", "marker")
    return ()


@verb("discard", lambda play, _: evil.hands(play))
def _discard(play: Play, effect: Effect, cause: Cause) -> Steps:
    cards = play.chance.shuffled(list(evil.hands(play)))[: effect.amount]
    for card in cards:
        evil.discard(play, card)
    tell(play, f"Evil discards {counted(len(cards), 'card')}{cause}.", "card")
    return ()


@verb("companion", lambda play, _: play.of_kind("survivors", "companion"))
def _companion(play: Play, effect: Effect, cause: Cause) -> Steps:
    return [Rescue()]


class Rescue(Decision, frozen=True, tag="alone.rescue"):
    def ask(self, play: Play) -> Prompt:
        cards = (card.id for card in play.of_kind("survivors", "companion"))
        options = [replace(stock.offering(play, f"rescue:{card}", card), gesture=None) for card in cards]
        keep = [Option("done", "Keep the Companion I have")] * bool(options and inventory.companion(play))
        return Prompt(HERO, "*Who have you found?* You can have one Companion.", (*options, *keep))

    def choose(self, play: Play, option: str) -> Steps:
        if card := option.partition(":")[2]:
            if old := inventory.companion(play):
                inventory.discard(play, old)
            play.move(card, "companion")
            stock.give(play, "charge", card, COMPANION_CHARGES)
            tell(play, f"{stock.called(play, card)} joins {hero.name(play)}.", "story", [card])
        return ()
