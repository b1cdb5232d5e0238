"""The Change Loadout Action."""

from collections.abc import Iterator

from msgspec.structs import replace

from dreadtable.gamekit.choosing import Toggle
from dreadtable.games.lobotomy_2.pack.content import content
from dreadtable.games.lobotomy_2.pack.vocabulary import Cost
from dreadtable.games.lobotomy_2.rules import characters, marks, monsters
from dreadtable.games.lobotomy_2.rules.actions.rearranging import CANCEL, Moves, changed, noted, put_back
from dreadtable.games.lobotomy_2.rules.cards import costs
from dreadtable.games.lobotomy_2.rules.cards.inventory import SLOTS, CheckLimits, equipped, slot_of
from dreadtable.games.lobotomy_2.rules.cards.triggers import is_used, use_up
from dreadtable.protocol.prompts import Gesture, Option, Prompt
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Decision, Steps
from dreadtable.table.words import listed, literal

OFFER_MEDS = "offer-meds"


def options(play: Play, who: int) -> Iterator[Option]:
    """A button, or dragging a card between the loadout and the pack."""
    stowed, worn = (
        [piece.id for piece, item in characters.items(play, who, place) if slot_of(item)]
        for place in ("pack", "loadout")
    )
    if not stowed and not worn:
        return
    stowing = [Gesture(card, f"pack:{who}") for card in worn]
    equipping = [Gesture(card, place) for card in stowed for place in ("", f"loadout:{who}")]
    why = "You can change your loadout once a turn." if is_used(play, "loadout") else ""
    yield Option(
        "loadout",
        "{swap_horizontal} Loadout",
        button=True,
        toggle=True,
        odds="Free",
        why_not=why,
        rule="action.loadout" if why else "",
        also=(*equipping, *stowing),
    )


class ChangeLoadout(Decision, frozen=True, tag="lobotomy.loadout"):
    """Once per turn, for free, a character changes which weapons and armour are in their loadout: up to 2 and up to 1
    (Change Loadout Action).
    """

    who: int
    moves: Moves = ()

    def ask(self, play: Play) -> Prompt:
        options = []
        for piece, item in characters.items(play, self.who):
            held = piece.place.startswith("loadout")
            verb, drag = ("Stow", "pack") if held else ("Equip", "loadout")
            if slot_of(item):
                also = (Gesture(piece.id, f"{drag}:{self.who}"),)
                note = "Equipped" if held else "Stowed"
                options.append(
                    Option(
                        Toggle(piece.id).id,
                        f"{verb} {literal(item.name)}",
                        Gesture(piece.id),
                        card=piece.component,
                        toggle=True,
                        odds=note,
                        also=also,
                    )
                )
        if play.option("meds") != "always" and characters.pouch(play, self.who, "med"):
            always = marks.ALWAYS_OFFER_MEDS.of(self.who).get(play)
            about = "Switches at once between offering your meds after every roll, and only when they could change it."
            now = "Always" if always else "If useful"
            options.append(Option(OFFER_MEDS, "Offer meds", toggle=True, odds=now, about=about))
        text = "Up to 2 weapons and 1 armour. *Click a card to equip or stow it.*"
        prompt = characters.asking(play, self.who, text, [*options, Option("done", "Done", keys=("return",)), CANCEL])
        return replace(prompt, chosen=play.places.get(f"loadout:{self.who}", ()))

    def choose(self, play: Play, option: str) -> Steps:
        if option == OFFER_MEDS:
            always = marks.ALWAYS_OFFER_MEDS.of(self.who)
            always.set(play, not always.get(play))
            return [self]
        if option == CANCEL.id:
            put_back(play, self.moves)
        elif option == "done" and changed(play, self.moves):
            use_up(play, "loadout")
            costs.pay(play, self.who, Cost(), "")
            held = listed([monsters.called(play, card) for card in play.places.get(f"loadout:{self.who}", ())])
            play.say(f"{play.role_name(self.who)} now has {held or 'nothing'} to hand.", "card")
            return [CheckLimits(self.who)]
        elif option != "done":
            card = Toggle.parse(option).piece
            slot = slot_of(content(play).items[play.pieces[card].component])
            held_now = equipped(play, self.who, slot)
            stowed = [card] if card in held_now else held_now[: max(0, len(held_now) + 1 - SLOTS[slot])]
            moves = noted(play, self.moves, card, *stowed)
            play.move(card, f"loadout:{self.who}")
            for each in stowed:
                play.move(each, f"pack:{self.who}")
            return [replace(self, moves=moves)]
        return ()
