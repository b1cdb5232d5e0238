"""The Monster Attack Step."""

from collections.abc import Iterator

from msgspec.structs import replace

from dreadtable.gamekit import stock
from dreadtable.games.mansions_of_madness.pack.content import KEEPER
from dreadtable.games.mansions_of_madness.pack.vocabulary import Effect
from dreadtable.games.mansions_of_madness.rules import marks, odds
from dreadtable.games.mansions_of_madness.rules.attribute_rolls.modifiers import KEEPER_SKILL
from dreadtable.games.mansions_of_madness.rules.card_effects import resolving
from dreadtable.games.mansions_of_madness.rules.combat import attacks
from dreadtable.games.mansions_of_madness.rules.effect_subjects import Cause
from dreadtable.games.mansions_of_madness.rules.option_ids import AttackVictim, SpecialAttack
from dreadtable.games.mansions_of_madness.rules.pieces import investigators, monsters
from dreadtable.protocol.odds import Odds
from dreadtable.protocol.prompts import Gesture, Option, Prompt
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Decision, Steps
from dreadtable.table.words import literal


def special_attack_options(play: Play, name: str, who: int) -> list[Option]:
    """Before any monster attack on someone who is not hiding, the keeper may spend a skill point to use the monster's
    special attack, and draws no Combat card (Monster Skill Points).
    """
    if not play.copies(KEEPER_SKILL, "skill") or investigators.hiding_place(play, who):
        return []
    label = f"Special attack on {literal(investigators.title(play, who))}"
    return [Option(SpecialAttack(name, who).id, label, Gesture(name), odds="1 skill point")]


def buy_special_attack(play: Play, attack: SpecialAttack) -> Steps:
    stock.give(play, "skill", KEEPER_SKILL, -1)
    return resolving([Effect("special")], Cause("", attack.who, attack.monster))


class MonsterAttackStep(Decision, frozen=True, tag="mansions.monster-attacks"):
    """The keeper may have each monster attack one investigator in its space, chosen by him (Monster Attack Step)."""

    def _why_not(self, play: Play, name: str, who: int) -> tuple[str, str]:
        """The reason against the attack, and the rule."""
        stunned = monsters.count(play, name, "stun") > 0
        if investigators.space(play, who) != monsters.on_map(play)[name]:
            return "A monster attacks only in its own space.", "monster.attack"
        if stunned:
            return "A stunned monster cannot attack.", "stun.monster"
        return ("It has had its turn.", "monster.attack") if name in marks.MONSTERS_ATTACKED.get(play) else ("", "")

    def _every(self, play: Play) -> Iterator[Option]:
        for name in sorted(monsters.on_map(play)):
            for who in investigators.present(play):
                why, rule = self._why_not(play, name, who)
                victim, drag = literal(investigators.title(play, who)), Gesture(name, investigators.figure(play, who))
                yield Option(
                    AttackVictim(name, who).id, f"Attack {victim}", Gesture(name), why_not=why, rule=rule, also=(drag,)
                )
                if not why:
                    yield from special_attack_options(play, name, who)

    def ask(self, play: Play) -> Prompt:
        attacks = [each for each in self._every(play) if not each.why_not]
        if len(attacks) == 1:
            attacks = [replace(attacks[0], button=True, keys=("space",), odds="Space")]
        done = [Option("done", "No more attacks")] if attacks else []
        return Prompt(KEEPER, "*Click a lit monster* to attack with it.", (*attacks, *done), watched=True)

    def forbid(self, play: Play) -> list[Option]:
        return [each for each in self._every(play) if each.why_not]

    def option_odds(self, play: Play, option: str, seat: int) -> Odds | None:
        if option == "done":
            return None
        attack = SpecialAttack.match(option) or AttackVictim.parse(option)
        return odds.of_monster_attack(play, attack.monster, attack.who, seat, isinstance(attack, SpecialAttack))

    def choose(self, play: Play, option: str) -> Steps:
        if option == "done":
            return ()
        attack = SpecialAttack.match(option) or AttackVictim.parse(option)
        marks.MONSTERS_ATTACKED.add(play, attack.monster)
        if isinstance(attack, AttackVictim):
            return [attacks.MonsterAttack(attack.monster, attack.who), self]
        return [*buy_special_attack(play, attack), self]
