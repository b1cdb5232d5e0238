"""Items on the floor, and the Carried Item Limit (Dropping and Picking Up Items)."""

from dreadtable.gamekit import stock
from dreadtable.games.coma_ward.pack.content import content
from dreadtable.games.coma_ward.rules import hospital, players
from dreadtable.games.coma_ward.rules.checks import check_odds
from dreadtable.games.coma_ward.rules.items import food_and_medicine, item_cards
from dreadtable.games.coma_ward.rules.option_ids import DropItem, UseItem
from dreadtable.protocol.odds import Odds
from dreadtable.protocol.prompts import Option, Prompt
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Decision, Steps
from dreadtable.table.words import counted, listed


def drop(play: Play, who: int, card: str) -> None:
    """A dropped Item stays on the Room or hallway where it was dropped (Dropping and Picking Up Items)."""
    hospital.put(play, card, players.space(play, who))
    play.say(f"{play.name(who)} drops {stock.called(play, card)}.", "card")


def pile(play: Play, space: str) -> list[str]:
    return [
        card.id for card in hospital.at(play, "item", space) if content(play).item_cards[card.component].type != "clue"
    ]


def pick_up(play: Play, who: int) -> None:
    """Picking up is a main action, and takes all the Items on the floor there (Dropping and Picking Up Items)."""
    cards = pile(play, players.space(play, who))
    for card in cards:
        item_cards.gain(play, who, card)
    play.say(f"{play.name(who)} picks up {listed([stock.called(play, card) for card in cards]) or 'nothing'}.", "card")


class DropItems(Decision, frozen=True, tag="coma.drop-items"):
    """A player drops Items as a free action. One who exceeds their Carried Item Limit is `forced` to drop or use Items
    until they are within it (Dropping and Picking Up Items).
    """

    who: int
    forced: bool = False

    def applies(self, play: Play) -> bool:
        return self.who in players.living(play) and (not self.forced or players.items_over_limit(play, self.who) > 0)

    def ask(self, play: Play) -> Prompt:
        items = players.items(play, self.who)
        cards = (card for card, item in items.items() if not self.forced or players.counts_against_limit(item))
        options = [stock.offering(play, DropItem(card).id, card, "Drop") for card in cards]
        if not self.forced:
            if options:
                options.append(Option("done", "Done", keys=("return",)))
            return Prompt(self.who, "*Click what to drop.* It stays on this space.", tuple(options))
        options += food_and_medicine.use_options(play, self.who)
        over = counted(players.items_over_limit(play, self.who), "Item")
        return Prompt(
            self.who, f"You are *{over}* over your limit. *Drop or use one.*", tuple(options), kind="coma.shed"
        )

    def option_odds(self, play: Play, option: str, seat: int) -> Odds | None:
        use = UseItem.match(option)
        return check_odds.of_effects(play, self.who, players.items(play, self.who)[use.card].effects) if use else None

    def choose(self, play: Play, option: str) -> Steps:
        if option == "done":
            return ()
        if use := UseItem.match(option):
            return [*food_and_medicine.consume(play, use.card, self.who, self.who), self]
        players.note_deed(play, self.who, "drop")
        drop(play, self.who, DropItem.parse(option).card)
        return [self]
