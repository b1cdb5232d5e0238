"""What the attack in the tray would do to each of its targets."""

from typing import NamedTuple

from dreadtable.games.lobotomy_2.rules import characters, tokens
from dreadtable.games.lobotomy_2.rules.cards import perks
from dreadtable.games.lobotomy_2.rules.rolls import dice
from dreadtable.games.lobotomy_2.rules.rolls.dice import Pool
from dreadtable.referee.adjustments import foreseen
from dreadtable.referee.play import Play
from dreadtable.table.draft import remembered


class AttackResult(NamedTuple):
    target: str
    hits: int
    shields: int
    wounds: int
    keywords: frozenset[str]  # the attack's, less those that the target is immune to
    answers: frozenset[str]  # the defence's
    dodged: bool


def pierced_die(play: Play, defence: Pool) -> str:
    """Pierce discards the Defense Die with the most shields (Special Effects and Keywords)."""

    def worth(die: str) -> tuple[int, bool, bool]:
        face = dice.showing(play, play.pieces[die])
        return dice.scored(play, play.pieces[die], "defence"), "L" in face, "I" in face

    rolled = dice.dice_of(play, defence)
    best = max((die.id for die in rolled), key=worth, default="")
    return best if best and worth(best)[0] and not any(dice.PIERCED in die.tags for die in rolled) else ""


def _result(play: Play, attack: Pool, defence: Pool, target: str) -> AttackResult:
    """Wounds are hits less shields (Attack Action).

    A target on fire suffers +1 hit. Critical Strike doubles the wounds. Dodge avoids them all, except against an Area
    of Effect. Ethereal removes every shield, and Holy those printed on the target's card. Immunity ignores a keyword,
    but not the rest of the attack (Special Effects and Keywords, Immunity).
    """
    immune = perks.immunities(play, target)
    keywords = {k for k in dice.keywords(play, attack) if immune.isdisjoint((k, k.partition("-")[0]))}
    die = pierced_die(play, defence) if "pierce" in keywords else ""
    holy, ghostly = "holy" in keywords, "ethereal" in keywords
    rolled = not (holy and play.option("holy") == "all")
    shields = 0 if ghostly else dice.successes(play, defence, not holy, rolled, die)
    answers = dice.standing_keywords(defence.parts) if ghostly else dice.keywords(play, defence, die)
    answers -= perks.immunities(play, attack.owner) if answers and attack.owner in play.pieces else set()
    lands = "fire" in keywords and play.option("conditions") == "always"
    hits = dice.successes(play, attack) + (1 if lands or tokens.count(play, target, "fire") else 0)
    hits += attack.gang.count(target)
    dodged = "dodge" in answers and "aoe" not in keywords
    wounds = 0 if dodged else max(0, hits - shields) * (2 if "critical" in keywords else 1)
    if not dodged:
        wounds = foreseen(play, "dealt", characters.number_of(play, attack.owner), wounds)
        wounds = foreseen(play, "taken", characters.number_of(play, target), wounds)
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
