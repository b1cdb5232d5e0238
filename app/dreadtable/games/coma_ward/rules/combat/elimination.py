"""Being Eliminated (If a Player Dies)."""

from dreadtable.gamekit import stock
from dreadtable.games.coma_ward.rules import hospital, marks, players, staging
from dreadtable.games.coma_ward.rules.envelopes import mechanism
from dreadtable.games.coma_ward.rules.items import item_cards
from dreadtable.referee.play import Play
from dreadtable.table.layout import BOX


def dying(play: Play) -> list[int]:
    return [who for who in players.in_order(play) if not players.health(play, who)]


def eliminate(play: Play) -> dict[int, str]:
    """A player reduced to zero Health has died and is Eliminated. Their Standee is removed, and their Items are
    dropped where they died (If a Player Dies). Returns each such player, with that space.
    """
    died = {who: players.space(play, who) for who in dying(play)}
    if died:
        marks.LAST_ELIMINATED.set(play, died)
    for who, space in died.items():
        for card in players.items(play, who):
            hospital.put(play, card, space)
        moment = staging.death(play, who)
        play.move(players.figure(play, who), BOX)
        play.say(f"{play.name(who)} is *Eliminated*.", "death", moment=moment)
    return died


def deal_entity_cards(play: Play) -> None:
    """Eliminated players draw Entity Cards only if the Phenomenon uses them (Entity Cards)."""
    if marks.PHASE.get(play) != "phenomenon" or not mechanism.current(play).entities:
        return
    for who in (each for each in play.seats if each not in players.living(play) and not entity_card(play, each)):
        for card in play.of_kind("deck:entity", "entity")[-1:]:
            item_cards.gain(play, who, card.id)
            play.say(f"{play.name(who)} lingers as {stock.called(play, card.id)}.", "story", about=[card.id])


def entity_card(play: Play, who: int) -> str:
    return "" if who in players.living(play) else next((c.id for c in play.of_kind(f"items:{who}", "entity")), "")
