"""An attack, from its declaration to its last consequence. docs/lobotomy-2.md gives the order under "Our rulings"."""

from msgspec.structs import replace

from dreadtable.games.lobotomy_2.pack import rules_text
from dreadtable.games.lobotomy_2.pack.vocabulary import AFFLICTIONS, Effect
from dreadtable.games.lobotomy_2.rules import characters, marks, monsters, staging, tokens
from dreadtable.games.lobotomy_2.rules.cards import inventory, modifiers
from dreadtable.games.lobotomy_2.rules.cards.card_effects import StartEffect
from dreadtable.games.lobotomy_2.rules.cards.causes import caused
from dreadtable.games.lobotomy_2.rules.cards.triggers import happens
from dreadtable.games.lobotomy_2.rules.combat import attack_results, damage, death, healing, status_effects
from dreadtable.games.lobotomy_2.rules.rolls import dice, staged_dice
from dreadtable.games.lobotomy_2.rules.rolls.after_roll import ModifyRoll
from dreadtable.games.lobotomy_2.rules.rolls.before_roll import AbilitiesBeforeRoll
from dreadtable.games.lobotomy_2.rules.rolls.dice import Pool
from dreadtable.games.lobotomy_2.rules.rolls.dice_pools import EARLY, Attack, caught_by, pools_of
from dreadtable.referee.adjustments import adjusted
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Ref, Step, Steps
from dreadtable.table.words import bold, counted, listed


def _forget_preparations(play: Play) -> None:
    modifiers.expire(play, "roll")
    marks.UNARMOURED.clear(play)


class DeclareAttack(Step, frozen=True, tag="lobotomy.declare"):
    """An attack finds everyone that it catches, and each character among them may use Defense abilities (Attack Action,
    Area of Effect).
    """

    attack: Attack

    def run(self, play: Play) -> Steps:
        cause = self.attack.cause
        if not self.attack.stands(play) or not monsters.is_present(play, cause.target):
            _forget_preparations(play)
            return ()
        targets = caught_by(play, self.attack)
        defenders = filter(None, (characters.number_of(play, name) for name in targets))
        foe = self.attack.cause.actor if self.attack.personal else ""
        return [
            *(AbilitiesBeforeRoll(who, foe, False, attack=self.attack) for who in defenders),
            RollAttack(self.attack, tuple(targets)),
        ]


class RollAttack(Step, frozen=True, tag="lobotomy.throw"):
    """Fire and Frost tokens are placed before the attack. Then the Attack Dice and Defense Dice are all rolled at once
    (Attack Action, Special Effects and Keywords).
    """

    attack: Attack
    targets: tuple[str, ...]

    def run(self, play: Play) -> Steps:
        targets = [name for name in self.targets if monsters.is_present(play, name)]
        pools = pools_of(play, self.attack, targets) if targets and self.attack.stands(play) else []
        _forget_preparations(play)
        if not pools:
            return ()
        standing, landed = dice.standing_keywords(pools[0].parts), list[str]()
        for name in targets if play.option("conditions") == "always" else ():
            for what in (what for what in EARLY if what in standing and not tokens.count(play, name, what)):
                status_effects.afflict(play, name, what)
                landed += tokens.held(play, name, what)
        thrown = dice.cast(play, pools)
        play.say("", "roll", thrown, moment=staged_dice.tray(play))
        rollers = [(characters.number_of(play, pool.owner), pool.roll) for pool in pools]
        modifications = dict.fromkeys(ModifyRoll(who, roll) for who, roll in rollers if who)
        return [*modifications, ResolveAttack(self.attack, tuple(landed))]


class ResolveAttack(Step, frozen=True, tag="lobotomy.resolve"):
    """Hits that are not avoided become wounds, and a character gains 1 insanity for each insanity symbol on their own
    dice. Then come Lifesteal, Stun and Infection, defeats, the cards' effects, Deflect and Counterattack (Attack
    Action, Insanity, Special Effects and Keywords).
    """

    chore = "wounds"
    attack: Attack
    landed: tuple[str, ...] = ()

    def instruction(self, play: Play) -> tuple[int, str]:
        told = [
            f"{counted(b.wounds, 'wound')} to {monsters.called(play, b.target)}"
            for _, _, b in attack_results.results(play)
        ]
        seat = characters.leading_seat(play)
        return seat, f"Deal {listed(told) or 'no wounds'}, with the roll's insanity and keywords."

    def skipped(self, play: Play) -> Steps:
        self._gang_up(play)
        return [death.Death(name, self.attack.cause) for pool in dice.pools(play) for name in pool.figures]

    def _gang_up(self, play: Play) -> None:
        """A monster has +1 hit for each monster that has already attacked the same character in this phase (Basic and
        Elite Monster Attack Phase).
        """
        if self.attack.gang:
            struck = [name for pool in dice.pools(play) if pool.roll == "attack" for name in pool.figures]
            marks.ATTACKED.set(play, (*marks.ATTACKED.get(play), *struck))

    def run(self, play: Play) -> Steps:
        struck = [each for each in attack_results.results(play) if monsters.is_present(play, each[2].target)]
        for _, defence, blow in struck:
            if "pierce" in blow.keywords and (die := attack_results.pierced_die(play, defence)):
                play.tag(die, dice.PIERCED)
                play.say(f"{rules_text.keyword('pierce')} takes {bold(defence.label)}'s best die.", "marker")
        for pool in dice.pools(play):
            if characters.number_of(play, pool.owner) and monsters.is_present(play, pool.owner):
                inventory.gain_insanity(play, pool.owner, dice.symbols(play, pool, "I"))
        self._gang_up(play)
        stages: list[list[Step]] = [[] for _ in range(6)]
        killed = (blow.target for _, _, blow in struck if blow.wounds >= modifiers.remaining(play, blow.target))
        first_killed = next(killed, "")
        for attack, defence, blow in struck:
            for stage, steps in zip(stages, self._land(play, attack, defence, blow, first_killed), strict=True):
                stage += steps
        actor = self.attack.cause.actor
        made = happens(play, "attack", actor, self.attack.cause.target) if self.attack.personal and struck else []
        return [*(step for stage in stages for step in dict.fromkeys(stage)), *made]

    def _land(
        self, play: Play, attack: Pool, defence: Pool, blow: attack_results.AttackResult, first_killed: str
    ) -> list[list[Step]]:
        """What follows for one target, by stage: Lifesteal, conditions, defeat, effects, Deflect, Counterattack.

        Lifesteal heals the attacker by the damage dealt. Dodge ignores every effect of the attack. Deflect gives the
        attacker 1 wound, hit or miss. A Counterattack comes after all else (Special Effects and Keywords).
        """
        name, actor, personal = blow.target, self.attack.cause.actor, self.attack.personal
        left, sums = (
            modifiers.remaining(play, name),
            f": {counted(blow.hits, 'hit')} against {counted(blow.shields, 'shield')}",
        )
        burning = "fire" in blow.keywords or tokens.count(play, name, "fire")
        if burning and blow.hits > dice.successes(play, attack) + attack.gang.count(name):
            sums += " (Fire adds 1 hit)"
        cause = replace(self.attack.cause, target=name, wounds=blow.wounds, kill=blow.wounds >= left)
        if blow.dodged:
            for token in (t for t in self.landed if any(t in tokens.held(play, name, what) for what in EARLY)):
                tokens.put_away(play, token)
            play.say(f"{monsters.called(play, name)} dodges.", "step", moment=staging.wounds(play, name, 0, "Dodged"))
        else:
            adjusted(play, "dealt", characters.number_of(play, actor), blow.wounds)
            adjusted(play, "taken", characters.number_of(play, name), blow.wounds)
            if blow.wounds:
                damage.wound(play, name, blow.wounds, sums + (", doubled" if "critical" in blow.keywords else ""))
            else:
                play.say(
                    f"{monsters.called(play, name)} is unharmed{sums}.",
                    "marker",
                    moment=staging.wounds(play, name, 0, "Blocked"),
                )
        stolen = min(left, blow.wounds) if personal and "lifesteal" in blow.keywords else 0
        takes = not blow.dodged and not cause.kill and (blow.wounds or play.option("conditions") == "always")

        def follows(effect: Effect) -> bool:
            """One on the target falls on each that is caught. Any other comes once for the whole attack."""
            if effect.who == "target":
                return not blow.dodged
            return name == (first_killed if "kill" in effect.when else self.attack.cause.target)

        effects = [
            StartEffect(effect, replace(cause, source=source))
            for source, effect in dice.effects(play, attack)
            if follows(effect)
        ]
        reply = replace(caused(play, "", name, actor if personal else ""), wounds=blow.wounds, kill=cause.kill)
        effects += [
            StartEffect(effect, replace(reply, source=source)) for source, effect in dice.effects(play, defence)
        ]
        unharmed = [] if blow.wounds else happens(play, "block", name, actor)
        answers = blow.answers if personal else ()
        counter = "counterattack" in answers and not self.attack.counter
        lifesteal = replace(cause, source=f"Lifesteal on {monsters.title(play, name)}")
        return [
            [healing.Heal(actor, stolen, lifesteal, optional=True)] if stolen else [],
            [ApplyCondition(name, what) for what in AFFLICTIONS if takes and what in blow.keywords],
            [*damage.aftermath(play, name, blow.wounds, cause), *unharmed],
            list(effects),
            [damage.TakeWounds(actor, 1, replace(reply, source="Deflect"))] if "deflect" in answers else [],
            [StartEffect(Effect("strike", what="counter"), replace(reply, source="Counterattack"))] if counter else [],
        ]


class ApplyCondition(Step, frozen=True, tag="lobotomy.afflict"):
    """An attack's Fire, Frost, Stun or Infection lands on a target that survives it (Special Effects and Keywords)."""

    name: Ref
    what: str

    def applies(self, play: Play) -> bool:
        return monsters.is_present(play, self.name)

    def run(self, play: Play) -> Steps:
        return status_effects.afflict(play, self.name, self.what)
