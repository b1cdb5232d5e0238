"""What the attack in the tray would do to each of its targets."""

from typing import NamedTuple

from dreadtable.gamekit.ties import tied_for_most
from dreadtable.games.lobotomy_2.rules import characters, tokens
from dreadtable.games.lobotomy_2.rules.cards import modifiers
from dreadtable.games.lobotomy_2.rules.rolls import dice
from dreadtable.games.lobotomy_2.rules.rolls.dice import Pool
from dreadtable.referee.adjustments import preview_adjusted
from dreadtable.referee.play import Play
from dreadtable.table.draft import remembered
from dreadtable.table.state import Piece


class AttackResult(NamedTuple):
    target: str
    hits: int
    shields: int
    wounds: int
    keywords: frozenset[str]  # the attack's, less those that the target is immune to
    answers: frozenset[str]  # the defence's
    dodged: bool


def pierceable(play: Play, defence: Pool) -> list[Piece]:
    """The Defense Dice that show the most shields, if any shows one and Pierce has yet to take its die."""
    rolled = dice.dice_of(play, defence)
    if any(dice.PIERCED in die.tags for die in rolled):
        return []
    shielding = (die for die in rolled if dice.scored(play, die, "defence"))
    return tied_for_most(shielding, lambda die: dice.scored(play, die, "defence"))


def other_symbols(play: Play, die: Piece) -> tuple[bool, bool]:
    """Whether it shows lightning, and whether insanity."""
    face = dice.showing(play, die)
    return "L" in face, "I" in face


def pierced_die(play: Play, defence: Pool) -> str:
    """Against Pierce, the target discards the Defense Die with the most shields (Special Effects and Keywords).

    In a tie a character gives up the die that they chose, or else the plainest. A monster's tie is for the players, so
    it loses a die with lightning.
    """
    tied = pierceable(play, defence)
    if not tied:
        return ""
    if characters.number_of(play, defence.owner):
        return min(tied, key=lambda die: (dice.GIVEN_UP not in die.tags, other_symbols(play, die))).id
    return max(tied, key=lambda die: other_symbols(play, die)).id


def _result(play: Play, attack: Pool, defence: Pool, target: str) -> AttackResult:
    """Wounds are hits less shields (Attack Action).

    A target on fire suffers +1 hit. Critical Strike doubles the wounds. Dodge avoids them all, except against an Area
    of Effect. Ethereal removes every shield, and Holy those printed on the target's card. Immunity ignores a keyword,
    but not the rest of the attack (Special Effects and Keywords, Immunity).
    """
    immune = modifiers.immunities(play, target)
    keywords = {k for k in dice.keywords(play, attack) if immune.isdisjoint((k, k.partition("-")[0]))}
    die = pierced_die(play, defence) if "pierce" in keywords else ""
    holy, ghostly = "holy" in keywords, "ethereal" in keywords
    rolled = not (holy and play.option("holy") == "all")
    shields = 0 if ghostly else dice.successes(play, defence, not holy, rolled, die)
    answers = dice.standing_keywords(defence.parts) if ghostly else dice.keywords(play, defence, die)
    answers -= modifiers.immunities(play, attack.owner) if answers and attack.owner in play.pieces else set()
    lands = "fire" in keywords and play.option("conditions") == "always"
    hits = dice.successes(play, attack) + (1 if lands or tokens.count(play, target, "fire") else 0)
    hits += attack.gang.count(target)
    dodged = "dodge" in answers and "aoe" not in keywords
    wounds = 0 if dodged else max(0, hits - shields) * (2 if "critical" in keywords else 1)
    if not dodged:
        wounds = preview_adjusted(play, "dealt", characters.number_of(play, attack.owner), wounds)
        wounds = preview_adjusted(play, "taken", characters.number_of(play, target), wounds)
    return AttackResult(target, hits, shields, wounds, frozenset(keywords), frozenset(answers), dodged)


@remembered
def results(play: Play) -> list[tuple[Pool, Pool, AttackResult]]:
    rolled = dice.pools(play)
    return [
        (attack, defence, _result(play, attack, defence, target))
        for attack in rolled
        if attack.roll == "attack"
        for defence in rolled
        if defence.roll == "defence"
        for target in defence.figures
        if target in attack.figures and target in play.pieces
    ]
