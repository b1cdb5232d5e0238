"""The game turn (5.0): the Action selection phase, the Action resolution phase, and passing the First Player card."""

from typing import ClassVar

from dreadtable.games.halls_of_horror.pack.components import ACTION_CARDS, MOVES
from dreadtable.games.halls_of_horror.rules import killer, marks
from dreadtable.games.halls_of_horror.rules.ceremony.phase import Ceremony
from dreadtable.games.halls_of_horror.rules.combat import combat_odds
from dreadtable.games.halls_of_horror.rules.combat.fight import Fight, StunIfAlone
from dreadtable.games.halls_of_horror.rules.death_and_endings import Deaths, WinByExit
from dreadtable.games.halls_of_horror.rules.moving import Move, ShutTraps
from dreadtable.games.halls_of_horror.rules.participants import (
    ceremony_player,
    clockwise_from,
    dead,
    figure,
    initiative,
    is_alive,
    living,
    living_in,
    room_of,
)
from dreadtable.games.halls_of_horror.rules.rooms import House, is_locked, is_shut
from dreadtable.games.halls_of_horror.rules.searching import reward_deck, search_odds
from dreadtable.games.halls_of_horror.rules.searching.search_action import Search, search_uses, why_not_search
from dreadtable.games.halls_of_horror.rules.setup import PlaceKiller
from dreadtable.protocol.odds import Odds
from dreadtable.protocol.prompts import Option, Prompt
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Decision, Step, Steps
from dreadtable.table.edits.base import set_down
from dreadtable.table.layout import BOX

CALM_CARDS, COMBAT_CARDS = ("left", "up", "down", "right", "search"), ("attack", "escape")


def played(play: Play, seat: int) -> str:
    cards = play.inside(f"played:{seat}")
    return cards[-1].component if cards else ""


def in_combat(play: Play, seat: int) -> bool:
    """Sharing a Room with another living Participant, or with an Active Killer (5.2.3)."""
    room = room_of(play, seat)
    return len(living_in(play, room)) > 1 or killer.is_hunting_in(play, room)


def _take_back(play: Play, seat: int) -> None:
    for card in ACTION_CARDS:
        piece = f"{card}#{seat}"
        if play.pieces[piece].place != f"hand:{seat}":
            set_down(play, piece, f"hand:{seat}")
        play.flip(piece, True)
        play.tag(piece, "shown", False)
    for stray in play.places.get(f"played:{seat}", ()):
        if stray.partition("#")[2] not in map(str, play.seats):  # a copy, which has no hand to go back to
            play.move(stray, BOX)


def resume(play: Play) -> Steps:
    """The turn from its start, after whatever the set-up or a hand edit has left to settle."""
    reward_deck.clear_drawn(play)
    return [PlaceKiller(), Deaths(), WinByExit(), BeginTurn()]


class BeginTurn(Step, frozen=True, tag="halls.begin-turn"):
    """The Action selection phase begins: everyone takes their Action cards back (5.1)."""

    ask: bool = True

    def run(self, play: Play) -> Steps:
        for seat in play.seats:
            _take_back(play, seat)
            if is_alive(play, seat):
                play.flip(figure(play, seat), True)
        for mark in (marks.MOVES_MADE, marks.KILLER_FOUGHT, marks.SYMBOLS):
            mark.clear(play)
        marks.TURN.set(play, max(1, marks.TURN.get(play)))
        marks.PHASE.set(play, 1)
        play.say(f"{{candle}} *Turn {marks.TURN.get(play)}*", "turn")
        return [*(ChooseCard(seat) for seat in living(play)), RevealCards()] if self.ask else ()


class ChooseCard(Decision, frozen=True, tag="halls.choose-card"):
    """All players choose an Action card simultaneously, in secret (5.1).

    In combat it is Attack or Escape. Locked in a Puzzle Room, it is Search (5.2.1).
    """

    seat: int

    @property
    def is_together(self) -> bool:
        return True

    def applies(self, play: Play) -> bool:
        return is_alive(play, self.seat) and not played(play, self.seat)

    def _objection(self, play: Play, house: House, card: str) -> tuple[str, str]:
        """Why a card that is in hand cannot be played, and the rule."""
        room = room_of(play, self.seat)
        if card in COMBAT_CARDS:
            return "", ""
        if is_shut(play, room):
            return ("", "") if card == "search" else ("You are shut in. Search to try the puzzle.", "turn.cards")
        if play.option("blunder") == "on":
            return "", ""
        if card == "search":
            walled_in = all(is_locked(play, other) for other in house.beside(room))
            useful = walled_in or search_uses(play, self.seat)
            return ("", "") if useful else why_not_search(play, self.seat)
        ahead = house.toward(room, card)
        if not ahead:
            return "That is the outer wall.", "move.blocked"
        return ("That Room is locked.", "move.blocked") if is_locked(play, ahead) else ("", "")

    def _cards(self, play: Play) -> list[Option]:
        house, options = House(play), []
        for number, card in enumerate(COMBAT_CARDS if in_combat(play, self.seat) else CALM_CARDS, 1):
            why, rule = self._objection(play, house, card)
            keys = (str(number), card if card in MOVES else card[0])
            options.append(Option(card, card.title(), card=card, keys=keys, why_not=why, rule=rule))
        return options

    def ask(self, play: Play) -> Prompt:
        options = tuple(option for option in self._cards(play) if not option.why_not)
        situation = "You are shut in." if is_shut(play, room_of(play, self.seat)) else "Everyone chooses at once."
        if options[0].id in COMBAT_CARDS:
            situation = "You must fight or flee."
        text = f"{situation} *Click a card, or cover the keys and press its number.*"
        alone, room = f"{situation} *Click a card.*", room_of(play, self.seat)
        return Prompt(self.seat, text, options, "masked", focus=room, forced=len(options) == 1, alone=alone)

    def forbid(self, play: Play) -> list[Option]:
        fighting = in_combat(play, self.seat)
        why = "You are in combat: Attack or Escape." if fighting else "There is nobody here to fight."
        others = CALM_CARDS if fighting else COMBAT_CARDS
        return [
            *(option for option in self._cards(play) if option.why_not),
            *(Option(card, card.title(), card=card, why_not=why, rule="turn.cards") for card in others),
        ]

    def option_odds(self, play: Play, option: str, seat: int) -> Odds | None:
        if option in COMBAT_CARDS:
            stance = combat_odds.best_weapon(play, self.seat) if option == "attack" else option
            how = combat_odds.stances(play, self.seat, stance, False)
            chances = combat_odds.before_rolling(play, self.seat, how)
            return combat_odds.explained(play, self.seat, how, chances, combat_odds.rerolls(play, self.seat), True)
        searchable = option == "search" and not why_not_search(play, self.seat)[0]
        return search_odds.of_search(play, self.seat, room_of(play, self.seat)) if searchable else None

    def choose(self, play: Play, option: str) -> Steps:
        card = f"{option}#{self.seat}"
        play.move(card, f"hand:{self.seat}")
        play.flip(card, False)
        play.move(card, f"played:{self.seat}")
        play.say("", "card")
        return ()


class RevealCards(Step, frozen=True, tag="halls.reveal-cards"):
    """The cards are revealed together, and the Actions resolved clockwise from the First Player (5.2).

    Who fights whom is settled here, so that someone who walks in later does not join (5.2.2).
    """

    whole_turn: bool = True

    def run(self, play: Play) -> Steps:
        acting = [seat for seat in living(play) if played(play, seat)]
        for seat in acting:
            play.flip(play.places[f"played:{seat}"][-1], True)
        marks.PHASE.set(play, 2)
        play.say(", ".join(f"{play.name(seat)}: {played(play, seat).title()}" for seat in acting), "reveal")
        actions: list[Step] = []
        for seat in acting:
            card, room = played(play, seat), room_of(play, seat)
            if card in MOVES:
                actions.append(Move(seat, card))
            elif card == "search":
                actions += [Search(seat), Deaths()]
            else:
                fighters = [other for other in living_in(play, room) if played(play, other) in COMBAT_CARDS]
                attackers = tuple(other for other in fighters if played(play, other) == "attack")
                if seat == fighters[0]:
                    actions.append(Fight(room, tuple(fighters), attackers))
        rest = [Ceremony(), ShutTraps(), EndTurn()] if self.whole_turn else []
        return [*actions, WinByExit(), StunIfAlone(), ShutTraps(), *rest]


class EndTurn(Step, frozen=True, tag="halls.end-turn"):
    """The First Player card passes clockwise among the living, and the MC card among the dead (5.3.3)."""

    begin_next: bool = True
    chore: ClassVar[str] = "upkeep"

    def instruction(self, play: Play) -> tuple[int, str]:
        first_player = initiative(play)[0]
        return first_player, "Pass the First Player card to the next living seat, and the MC card among the dead."

    def skipped(self, play: Play) -> Steps:
        marks.TURN.set(play, max(1, marks.TURN.get(play)) + 1)
        return [Deaths(), BeginTurn(self.begin_next)]

    def run(self, play: Play) -> Steps:
        alive, fallen = living(play), dead(play)
        if fallen:
            after = clockwise_from(play, ceremony_player(play) + 1)
            play.move("mc-role", f"roles:{next(seat for seat in after if seat in fallen)}")
        if alive:
            after = clockwise_from(play, initiative(play)[0] + 1)
            play.move("first-player", f"roles:{next(seat for seat in after if seat in alive)}")
        return self.skipped(play)
