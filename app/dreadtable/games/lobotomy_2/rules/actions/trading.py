"""The Trade Action."""

from collections.abc import Iterator

from msgspec.structs import replace

from dreadtable.gamekit.choosing import Toggle
from dreadtable.gamekit.trading import Deal, handing_over
from dreadtable.games.lobotomy_2.pack.content import content
from dreadtable.games.lobotomy_2.pack.vocabulary import Cost
from dreadtable.games.lobotomy_2.rules import characters
from dreadtable.games.lobotomy_2.rules.actions.rearranging import CANCEL, Moves, changed, noted, put_back
from dreadtable.games.lobotomy_2.rules.cards import costs, inventory
from dreadtable.games.lobotomy_2.rules.cards.inventory import CheckLimits
from dreadtable.games.lobotomy_2.rules.cards.triggers import happens, is_taught, is_used, use_up
from dreadtable.games.lobotomy_2.rules.option_ids import TradeWith
from dreadtable.protocol.prompts import Gesture, Option, Prompt
from dreadtable.referee.bots import Facts
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Decision, Steps
from dreadtable.table.words import literal


def _goods(play: Play, who: int) -> list[str]:
    """Each item, since copies may differ in their upgrades, and one of each kind of junk, med and token."""
    loose = {piece.component: piece.id for piece in play.inside(f"pouch:{who}")}
    return [*play.places.get(f"loadout:{who}", ()), *play.places.get(f"pack:{who}", ()), *loose.values()]


def options(play: Play, who: int) -> Iterator[Option]:
    company = characters.living_in(play, characters.space(play, who))
    for other in (each for each in characters.living(play) if each != who and is_taught(play, "trading")):
        again = "You can trade once a turn." if is_used(play, "trade") else ""
        why = again if other in company else "You can trade only in the same space."
        label, board = f"Trade with {literal(play.setup.cast[other - 1].name)}", Gesture(characters.sheet(play, other))
        yield Option(
            TradeWith(other).id,
            label,
            Gesture(characters.figure(play, other)),
            button=len(company) == 2 and not why,  # More would crowd out the cards.
            toggle=True,
            odds="Free",
            why_not=why,
            rule="trade.action" if why else "",
            also=(board,),
        )


class Trade(Decision, frozen=True, tag="lobotomy.trade"):
    """Once per turn, for free, two characters in one space exchange any items, meds and junk, if both players agree.
    Things change hands as they are clicked, and go back if the trade is called off (Trade Action).
    """

    who: int
    other: int
    moves: Moves = ()
    offered: bool = False

    def _deal(self, play: Play) -> Deal:
        owners = {piece: characters.owner_of(place) for piece, place in self.moves if piece in play.pieces}
        given = {
            piece: owner for piece, owner in owners.items() if characters.owner_of(play.pieces[piece].place) != owner
        }
        return Deal(self.who, self.other, given)

    def _terms(self, play: Play) -> str:
        sides = ((giver, self._deal(play).in_words(play, giver)) for giver in (self.who, self.other))
        return "; ".join(
            f"{play.role_name(giver)} gives {given} to {play.role_name(self.who + self.other - giver)}"
            for giver, given in sides
            if given
        )

    def ask(self, play: Play) -> Prompt:
        if self.offered:
            answers = [Option("agree", "Agree", keys=("return",)), replace(CANCEL, label="Refuse")]
            return characters.asking(play, self.other, f"{self._terms(play)}. *Do you agree?*", answers)
        options = []
        for giver, taker in ((self.who, self.other), (self.other, self.who)):
            for piece in _goods(play, giver):
                drag = handing_over(piece, f"loadout:{taker}", f"pack:{taker}", f"pouch:{taker}")
                label = f"Pass to {literal(play.setup.cast[taker - 1].name)}"
                options.append(Option(Toggle(piece).id, label, Gesture(piece), toggle=True, also=drag))
        terms = self._terms(play)
        text = f"Trading with {play.role_name(self.other)}. *Click or drag the items, junk and meds of either of you.*"
        prompt = characters.asking(
            play, self.who, text, [*options, *([Option("done", "Trade", keys=("return",))] if terms else []), CANCEL]
        )
        return replace(prompt, chosen=tuple(changed(play, self.moves)))

    def facts(self, play: Play) -> Facts:
        return {"traders": (str(self.who), str(self.other)), "moved": tuple(changed(play, self.moves))}

    def forbid(self, play: Play) -> list[Option]:
        why = "Wounds, insanity, conditions and disorder cards cannot be traded."
        kept = (
            p
            for who in (self.who, self.other)
            for place in ("mind", "tokens")
            for p in play.places.get(f"{place}:{who}", ())
        )
        return [
            Option(Toggle(p).id, "Pass it over", Gesture(p), why_not=why, rule="trade.barred")
            for p in kept
            if not self.offered
        ]

    def choose(self, play: Play, option: str) -> Steps:
        if option == CANCEL.id:
            put_back(play, self.moves)
            return ()
        if toggle := Toggle.match(option):
            piece, moves = toggle.piece, noted(play, self.moves, toggle.piece)
            taker, home = self._deal(play).other(characters.owner_of(play.pieces[piece].place)), dict(moves)[piece]
            if characters.owner_of(home) == taker:
                play.move(piece, home)
            else:
                play.move(piece, f"pack:{taker}" if home.startswith("loadout") else f"{home.partition(':')[0]}:{taker}")
            return [replace(self, moves=moves)]
        if option == "done" and len({play.setup.cast[who - 1].player for who in (self.who, self.other)}) > 1:
            return [replace(self, offered=True)]
        use_up(play, "trade")
        costs.pay(play, self.who, Cost(), "")
        deal = self._deal(play)
        for piece, giver in deal.givers.items():
            if play.pieces[piece].component in content(play).items:
                inventory.receive(play, deal.other(giver), piece)
        play.say(f"{self._terms(play)}.", "card")
        traded = happens(play, "trade", characters.figure(play, self.who), characters.figure(play, self.other))
        return [CheckLimits(self.who), CheckLimits(self.other), *traded]
