"""Which hidden tokens, spell backs and Combat cards are still possible, by what a seat may know."""

from collections.abc import Callable, Iterable

from dreadtable.games.mansions_of_madness.pack.content import CombatCard, MonsterToken, Spell, SpellBack, content
from dreadtable.games.mansions_of_madness.rules.pieces import investigators, monsters
from dreadtable.referee.play import Play
from dreadtable.table.draft import remembered
from dreadtable.table.sight import is_seen


def _in_sight(play: Play, pieces: Iterable[str], seat: int) -> set[str]:
    lying = (play.pieces[name] for name in pieces)
    return {piece.component for piece in lying if is_seen(play.pieces, play.kit, piece, seat)}


@remembered
def possible_tokens(play: Play, name: str, seat: int) -> list[MonsterToken]:
    """Those that a monster's token may have, all equally likely. The keeper may look at the bottom of any token, and
    the investigators at a damaged monster's (Secrecy).
    """
    token, kind = monsters.token_of(play, name), monsters.kind_of(play, name)
    if not token or _in_sight(play, [token], seat):
        return [monsters.back_of(play, name)]
    others = _in_sight(play, filter(None, (monsters.token_of(play, each) for each in monsters.on_map(play))), seat)
    return [back for n, back in enumerate(kind.backs, 1) if f"back-{kind.id}-{n}" not in others] or list(kind.backs)


def possible_spell_backs(play: Play, spell: Spell) -> list[SpellBack]:
    """The backs that a spell may have, since nobody may look at them (Casting Spells)."""
    shown = {card.component for who in investigators.players(play) for card in play.inside(f"spells:{who}") if card.up}
    return [back for n, back in enumerate(spell.backs, 1) if f"spell-{spell.id}-{n}" not in shown] or list(spell.backs)


def possible_combat_cards(play: Play, breed: str, fits: Callable[[CombatCard], bool]) -> list[CombatCard]:
    """The Combat cards that may be the first to fit. With none left in the deck, the discards are shuffled in."""
    fitting = [card for card in content(play).combat.get(breed, ()) if fits(card)]
    spent = {card.component for card in play.inside(f"discard:{breed}-combat") if card.up}
    return [card for card in fitting if f"combat-{breed}-{card.id}" not in spent] or fitting
