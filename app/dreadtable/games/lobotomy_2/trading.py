"""The two free actions that move items about: Change Loadout and Trade."""

from collections.abc import Iterator

from msgspec.structs import replace

from dreadtable.games.lobotomy_2 import belongings, characters, costs, monsters
from dreadtable.games.lobotomy_2.belongings import SLOTS, Excess, equipped, slot_of
from dreadtable.games.lobotomy_2.moments import happens, is_taught, is_used, use_up
from dreadtable.games.lobotomy_2.pack.content import content
from dreadtable.games.lobotomy_2.vocabulary import Cost
from dreadtable.protocol.prompts import Gesture, Option, Prompt
from dreadtable.referee.bots import Facts
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Decision, Steps
from dreadtable.table.words import listed, literal

Moves = tuple[tuple[str, str], ...]  # pieces, and the places where they lay at first
CANCEL = Option("cancel", "Cancel", keys=("delete",))


def _goods(play: Play, who: int) -> list[str]:
    return [piece for place in ("loadout", "pack", "pouch") for piece in play.places.get(f"{place}:{who}", ())]


def options(play: Play, who: int) -> Iterator[Option]:
    if stowed := [piece.id for piece, item in characters.items(play, who, "pack") if slot_of(item)]:
        why = "You can change your loadout once a turn." * is_used(play, "loadout")
        yield Option(
            "loadout",
            "{swap_horizontal} Loadout",
            button=True,
            toggle=True,
            odds="Free",
            why_not=why,
            rule="action.loadout" * bool(why),
            also=tuple(Gesture(card, place) for card in stowed for place in ("", f"loadout:{who}")),
        )
    company = characters.living_in(play, characters.space(play, who))
    for other in (each for each in characters.living(play) if each != who and is_taught(play, "trading")):
        again = "You can trade once a turn." * is_used(play, "trade")
        why = again if other in company else "You can trade only in the same space."
        label, board = f"Trade with {literal(play.setup.cast[other - 1].name)}", Gesture(characters.sheet(play, other))
        yield Option(
            f"trade:{other}",
            label,
            Gesture(characters.figure(play, other)),
            button=len(company) == 2 and not why,  # More would crowd out the cards.
            toggle=True,
            odds="Free",
            why_not=why,
            rule="trade.action" * bool(why),
            also=(board,),
        )


def _noted(play: Play, moves: Moves, *pieces: str) -> Moves:
    known = dict(moves)
    return (*moves, *((piece, play.pieces[piece].place) for piece in pieces if piece not in known))


def _put_back(play: Play, moves: Moves) -> None:
    for piece, place in moves:
        if piece in play.pieces:
            play.move(piece, place)
    play.say("", "card")


def _changed(play: Play, moves: Moves) -> list[str]:
    return [piece for piece, place in moves if piece in play.pieces and play.pieces[piece].place != place]


class Loadout(Decision, frozen=True, tag="lobotomy.loadout"):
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
                        f"toggle:{piece.id}",
                        f"{verb} {literal(item.name)}",
                        Gesture(piece.id),
                        card=piece.component,
                        toggle=True,
                        odds=note,
                        also=also,
                    )
                )
        text = "Up to 2 weapons and 1 armour. *Click a card to equip or stow it.*"
        prompt = characters.asking(play, self.who, text, [*options, Option("done", "Done", keys=("return",)), CANCEL])
        return replace(prompt, chosen=play.places.get(f"loadout:{self.who}", ()))

    def choose(self, play: Play, option: str) -> Steps:
        if option == CANCEL.id:
            _put_back(play, self.moves)
        elif option == "done" and _changed(play, self.moves):
            use_up(play, "loadout")
            costs.pay(play, self.who, Cost(), "")
            held = listed([monsters.called(play, card) for card in play.places.get(f"loadout:{self.who}", ())])
            play.say(f"{play.role_name(self.who)} now has {held or 'nothing'} to hand.", "card")
        elif option != "done":
            card = option.removeprefix("toggle:")
            slot = slot_of(content(play).items[play.pieces[card].component])
            held_now = equipped(play, self.who, slot)
            stowed = [card] if card in held_now else held_now[: max(0, len(held_now) + 1 - SLOTS[slot])]
            moves = _noted(play, self.moves, card, *stowed)
            play.move(card, f"loadout:{self.who}")
            for each in stowed:
                play.move(each, f"pack:{self.who}")
            return [replace(self, moves=moves)]
        return ()


class Trade(Decision, frozen=True, tag="lobotomy.trade"):
    """Things change hands as they are clicked, and go back unless both agree."""

    who: int
    other: int
    moves: Moves = ()
    offered: bool = False

    def _given(self, play: Play, giver: int) -> str:
        given = (p for p, place in self.moves if place.endswith(f":{giver}") and p in play.pieces)
        return listed([monsters.called(play, p) for p in given if not play.pieces[p].place.endswith(f":{giver}")])

    def _terms(self, play: Play) -> str:
        sides = ((giver, self._given(play, giver)) for giver in (self.who, self.other))
        return "; ".join(f"{play.role_name(giver)} gives {given}" for giver, given in sides if given)

    def ask(self, play: Play) -> Prompt:
        if self.offered:
            answers = [Option("agree", "Agree", keys=("return",)), replace(CANCEL, label="Refuse")]
            return characters.asking(play, self.other, f"{self._terms(play)}. *Do you agree?*", answers)
        options = []
        for giver, taker in ((self.who, self.other), (self.other, self.who)):
            for piece in {play.pieces[each].component: each for each in _goods(play, giver)}.values():
                drag = tuple(Gesture(piece, f"{place}:{taker}") for place in ("loadout", "pack", "pouch"))
                label = f"Pass to {literal(play.setup.cast[taker - 1].name)}"
                options.append(Option(f"toggle:{piece}", label, Gesture(piece), toggle=True, also=drag))
        terms = self._terms(play)
        text = f"Trading with {play.role_name(self.other)}. *Click or drag items, junk and meds on either board.*"
        prompt = characters.asking(
            play, self.who, text, [*options, *[Option("done", "Trade", keys=("return",))] * bool(terms), CANCEL]
        )
        return replace(prompt, chosen=tuple(_changed(play, self.moves)))

    def facts(self, play: Play) -> Facts:
        return {"traders": (str(self.who), str(self.other)), "moved": tuple(_changed(play, self.moves))}

    def forbid(self, play: Play) -> list[Option]:
        why = "Wounds, insanity, conditions and disorder cards cannot be traded."
        kept = (
            p
            for who in (self.who, self.other)
            for place in ("mind", "tokens")
            for p in play.places.get(f"{place}:{who}", ())
        )
        return [
            Option(f"toggle:{p}", "Pass it over", Gesture(p), why_not=why, rule="trade.barred")
            for p in kept
            if not self.offered
        ]

    def choose(self, play: Play, option: str) -> Steps:
        if option == CANCEL.id:
            _put_back(play, self.moves)
            return ()
        if option.startswith("toggle:"):
            piece = option.removeprefix("toggle:")
            moves, (place, _, giver) = _noted(play, self.moves, piece), play.pieces[piece].place.partition(":")
            taker, home = self.who + self.other - int(giver), dict(_noted(play, self.moves, piece))[piece]
            if play.pieces[piece].component in content(play).items and home != f"pack:{taker}":
                belongings.receive(play, taker, piece)
            else:
                play.move(piece, home if home.endswith(f":{taker}") else f"{place}:{taker}")
            return [replace(self, moves=moves)]
        if option == "done" and len({play.setup.cast[who - 1].player for who in (self.who, self.other)}) > 1:
            return [replace(self, offered=True)]
        use_up(play, "trade")
        costs.pay(play, self.who, Cost(), "")
        play.say(f"{self._terms(play)}.", "card")
        traded = happens(play, "trade", characters.figure(play, self.who), characters.figure(play, self.other))
        return [Excess(self.who, "items"), Excess(self.other, "items"), *traded]
