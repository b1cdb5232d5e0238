"""What a test needs, and which hidden cards and backs are still possible to a seat."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from dreadtable.games.mansions_of_madness import investigators, monsters
from dreadtable.games.mansions_of_madness.pack.content import Back, Casting, Combat, Mind, Spell, Weapon, content
from dreadtable.referee.adjustments import foreseen
from dreadtable.referee.play import Play
from dreadtable.table.draft import remembered
from dreadtable.table.sight import is_seen

PENALTY = -2  # for stun, and for darkness
KEEPER_SKILL, UNARMED = "tokens:1", "unarmed"


def needs(target: int) -> int:
    """A 1 always passes and a 10 always fails."""
    return max(1, min(9, target))


class Check(NamedTuple):
    """A test that is about to be made, or might be."""

    who: int
    attribute: str
    modifier: int = 0
    source: str = ""
    kind: str = ""  # horror or evade
    combat: bool = False

    def terms(self, play: Play) -> list[tuple[str, int]]:
        who = self.who
        terms = [(self.source, self.modifier), *investigators.changes(play, who, self.attribute)]
        for field in filter(None, (self.kind, "combat" * self.combat)):
            terms += investigators.changes(play, who, field)
        terms += [("stunned", PENALTY)] * bool(investigators.count(play, who, "stun"))
        terms += [("darkness", PENALTY)] * (self.combat and investigators.in_the_dark(play, who))
        return [(self.attribute.title(), investigators.base(play, who, self.attribute)), *(t for t in terms if t[1])]

    def target(self, play: Play, skill: bool = False) -> int:
        total = _unmodified(play, self.who, self.attribute, self.kind, self.combat) + self.modifier
        if skill and self.attribute != "luck":
            total += investigators.attribute(play, self.who, "luck")
        return needs(min(0, total) + foreseen(play, "test", self.who, max(0, total)))

    def chance(self, play: Play, skill: bool = False) -> float:
        """Of one roll."""
        return self.target(play, skill) / 10


@remembered
def _unmodified(play: Play, who: int, attribute: str, kind: str, combat: bool) -> int:
    return sum(amount for _, amount in Check(who, attribute, kind=kind, combat=combat).terms(play))


def rerolls(play: Play, who: int, attribute: str) -> list[str]:
    """The unused traits that let a failed test be rolled again."""
    cards = (card for card in play.of_kind(f"traits:{who}", "trait") if card.up)
    traits = ((card.id, content(play).traits[card.component]) for card in cards)
    return [card for card, trait in traits if isinstance(trait, Mind) and attribute in trait.ability.rerolls]


def keeper_rerolls(play: Play, combat: bool) -> bool:
    return combat and bool(play.copies(KEEPER_SKILL, "skill"))


def _in_sight(play: Play, pieces: Iterable[str], seat: int) -> set[str]:
    lying = (play.pieces[name] for name in pieces)
    return {piece.component for piece in lying if is_seen(play.pieces, play.kit, piece, seat)}


@remembered
def backs(play: Play, name: str, seat: int) -> list[Back]:
    """Those that a monster's token may have, all equally likely."""
    token, kind = monsters.token_of(play, name), monsters.kind_of(play, name)
    if not token or _in_sight(play, [token], seat):
        return [monsters.back_of(play, name)]
    others = _in_sight(play, filter(None, (monsters.token_of(play, each) for each in monsters.on_map(play))), seat)
    return [back for n, back in enumerate(kind.backs, 1) if f"back-{kind.id}-{n}" not in others] or list(kind.backs)


def castings(play: Play, spell: Spell) -> list[Casting]:
    """The backs that a face-down spell may have."""
    shown = {card.component for who in investigators.players(play) for card in play.inside(f"spells:{who}") if card.up}
    return [back for n, back in enumerate(spell.backs, 1) if f"spell-{spell.id}-{n}" not in shown] or list(spell.backs)


def tops(weapon: Weapon | None) -> Callable[[Combat], bool]:
    kinds = [UNARMED] if weapon is None else [weapon.kind, *["melee"] * (weapon.kind != "ranged")]
    return lambda card: card.weapon in kinds


def bottoms(against: str) -> Callable[[Combat], bool]:
    return lambda card: card.against == against


def draws(play: Play, breed: str, fits: Callable[[Combat], bool]) -> list[Combat]:
    """The Combat cards that may be the first to fit. With none left in the deck, the discards are shuffled in."""
    fitting = [card for card in content(play).combat.get(breed, ()) if fits(card)]
    spent = {card.component for card in play.inside(f"discard:{breed}-combat") if card.up}
    return [card for card in fitting if f"combat-{breed}-{card.id}" not in spent] or fitting
