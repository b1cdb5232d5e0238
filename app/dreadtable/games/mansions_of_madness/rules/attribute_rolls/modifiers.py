"""What an attribute test needs, with its modifiers, and who may have it rerolled."""

from typing import NamedTuple

from dreadtable.games.mansions_of_madness.pack.content import MindTrait, content
from dreadtable.games.mansions_of_madness.rules.pieces import investigators
from dreadtable.referee.adjustments import preview_adjusted
from dreadtable.referee.play import Play
from dreadtable.table.draft import remembered

PENALTY = -2  # for stun, and for darkness
KEEPER_SKILL = "tokens:1"  # the place of the keeper's skill points


def needs(target: int) -> int:
    """The highest roll that passes. A 1 automatically passes and a 10 automatically fails (Attribute Tests)."""
    return max(1, min(9, target))


class PendingTest(NamedTuple):
    """A test that is about to be made, or might be."""

    who: int
    attribute: str
    modifier: int = 0
    source: str = ""
    kind: str = ""  # horror or evade
    combat: bool = False

    def terms(self, play: Play) -> list[tuple[str, int]]:
        """The attribute and its modifiers. Stun is -2 to every test, and does not stack; darkness is a further -2
        during combat (Status Effects).
        """
        who = self.who
        terms = [(self.source, self.modifier), *investigators.changes(play, who, self.attribute)]
        if self.kind:
            terms += investigators.changes(play, who, self.kind)
        if self.combat:
            terms += investigators.changes(play, who, "combat")
        if investigators.count(play, who, "stun"):
            terms.append(("stunned", PENALTY))
        if self.combat and investigators.in_the_dark(play, who):
            terms.append(("darkness", PENALTY))
        return [(self.attribute.title(), investigators.base(play, who, self.attribute)), *(t for t in terms if t[1])]

    def target(self, play: Play, skill: bool = False) -> int:
        """A skill point adds Luck to the attribute, but never Luck to Luck (Skill Points)."""
        total = _unmodified(play, self.who, self.attribute, self.kind, self.combat) + self.modifier
        if skill and self.attribute != "luck":
            total += investigators.attribute(play, self.who, "luck")
        return needs(min(0, total) + preview_adjusted(play, "test", self.who, max(0, total)))

    def chance(self, play: Play, skill: bool = False) -> float:
        """Of one roll."""
        return self.target(play, skill) / 10


@remembered
def _unmodified(play: Play, who: int, attribute: str, kind: str, combat: bool) -> int:
    return sum(amount for _, amount in PendingTest(who, attribute, kind=kind, combat=combat).terms(play))


def rerolls(play: Play, who: int, attribute: str) -> list[str]:
    """The unused traits that let a failed test be rolled again."""
    cards = (card for card in play.of_kind(f"traits:{who}", "trait") if card.up)
    traits = ((card.id, content(play).traits[card.component]) for card in cards)
    return [card for card, trait in traits if isinstance(trait, MindTrait) and attribute in trait.ability.rerolls]


def keeper_rerolls(play: Play, combat: bool) -> bool:
    """Whether the keeper can make this test be rerolled, as he may in combat (Monster Skill Points)."""
    return combat and bool(play.copies(KEEPER_SKILL, "skill"))
