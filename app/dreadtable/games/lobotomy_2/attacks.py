"""An attack, from its declaration to its last consequence, in the order of the manual's ruling on timing."""

from msgspec.structs import replace

from dreadtable.games.lobotomy_2 import belongings, blows, characters, dice, harm, monsters, perks, tokens, wording
from dreadtable.games.lobotomy_2.causes import Do, caused
from dreadtable.games.lobotomy_2.dice import Pool
from dreadtable.games.lobotomy_2.moments import happens
from dreadtable.games.lobotomy_2.sway import Prepare, Sway
from dreadtable.games.lobotomy_2.throws import Attack, caught_by, pools_of
from dreadtable.games.lobotomy_2.vocabulary import AFFLICTIONS, Effect
from dreadtable.referee.adjustments import adjusted
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Ref, Step, Steps
from dreadtable.table.words import bold, counted, listed

EARLY = ("fire", "frost")  # these land before the roll


class Declare(Step, frozen=True, tag="lobotomy.declare"):
    attack: Attack

    def run(self, play: Play) -> Steps:
        cause = self.attack.cause
        if not self.attack.stands(play) or not monsters.is_present(play, cause.target):
            perks.expire(play, "roll")
            return ()
        targets = caught_by(play, self.attack)
        defenders = filter(None, (characters.number_of(play, name) for name in targets))
        foe = self.attack.cause.actor if self.attack.personal else ""
        return [
            *(Prepare(who, foe, False, attack=self.attack) for who in defenders),
            Throw(self.attack, tuple(targets)),
        ]


class Throw(Step, frozen=True, tag="lobotomy.throw"):
    attack: Attack
    targets: tuple[str, ...]

    def run(self, play: Play) -> Steps:
        targets = [name for name in self.targets if monsters.is_present(play, name)]
        pools = pools_of(play, self.attack, targets) if targets and self.attack.stands(play) else []
        perks.expire(play, "roll")
        if not pools:
            return ()
        standing, landed = dice.standing_keywords(pools[0].parts), list[str]()
        for name in targets if play.option("conditions") == "always" else ():
            for what in (what for what in EARLY if what in standing and not tokens.count(play, name, what)):
                harm.afflict(play, name, what)
                landed += tokens.held(play, name, what)
        play.say("", "roll", dice.cast(play, pools))
        rollers = [(characters.number_of(play, pool.owner), pool.roll) for pool in pools]
        sways = dict.fromkeys(Sway(who, roll) for who, roll in rollers if who)
        return [*sways, Resolve(self.attack, tuple(landed))]


class Resolve(Step, frozen=True, tag="lobotomy.resolve"):
    chore = "wounds"
    attack: Attack
    landed: tuple[str, ...] = ()

    def instruction(self, play: Play) -> tuple[int, str]:
        told = [f"{counted(b.wounds, 'wound')} to {monsters.called(play, b.target)}" for _, _, b in blows.blows(play)]
        seat = play.setup.cast[characters.leader(play) - 1].player
        return seat, f"Deal {listed(told) or 'no wounds'}, with the roll's insanity and keywords."

    def skipped(self, play: Play) -> Steps:
        self._gang_up(play)
        return [harm.Fall(name, self.attack.cause) for pool in dice.pools(play) for name in pool.figures]

    def _gang_up(self, play: Play) -> None:
        if self.attack.gang:
            struck = [name for pool in dice.pools(play) if pool.roll == "attack" for name in pool.figures]
            play.mark("ganging", (*play.words("ganging"), *struck))

    def run(self, play: Play) -> Steps:
        struck = [each for each in blows.blows(play) if monsters.is_present(play, each[2].target)]
        for _, defence, blow in struck:
            if "pierce" in blow.keywords and (die := blows.pierced_die(play, defence)):
                play.tag(die, dice.PIERCED)
                play.say(f"{wording.keyword('pierce')} takes {bold(defence.label)}'s best die.", "marker")
        for pool in dice.pools(play):
            if characters.number_of(play, pool.owner) and monsters.is_present(play, pool.owner):
                belongings.gain_insanity(play, pool.owner, dice.symbols(play, pool, "I"))
        self._gang_up(play)
        stages: list[list[Step]] = [[] for _ in range(6)]
        for attack, defence, blow in struck:
            for stage, steps in zip(stages, self._land(play, attack, defence, blow), strict=True):
                stage += steps
        actor = self.attack.cause.actor
        made = happens(play, "attack", actor, self.attack.cause.target) if self.attack.personal and struck else []
        return [*(step for stage in stages for step in dict.fromkeys(stage)), *made]

    def _land(self, play: Play, attack: Pool, defence: Pool, blow: blows.Blow) -> list[list[Step]]:
        """What follows for one target, by stage: Lifesteal, conditions, defeat, effects, Deflect, Counterattack."""
        name, actor, personal = blow.target, self.attack.cause.actor, self.attack.personal
        left, sums = (
            perks.remaining(play, name),
            f": {counted(blow.hits, 'hit')} against {counted(blow.shields, 'shield')}",
        )
        burning = "fire" in blow.keywords or tokens.count(play, name, "fire")
        sums += " (Fire adds 1 hit)" * bool(
            burning and blow.hits > dice.successes(play, attack) + attack.gang.count(name)
        )
        cause = replace(self.attack.cause, target=name, wounds=blow.wounds, kill=blow.wounds >= left)
        if blow.dodged:
            for token in (t for t in self.landed if any(t in tokens.held(play, name, what) for what in EARLY)):
                tokens.put_away(play, token)
            play.say(f"{monsters.called(play, name)} dodges.", "step")
        else:
            adjusted(play, "dealt", characters.number_of(play, actor), blow.wounds)
            adjusted(play, "taken", characters.number_of(play, name), blow.wounds)
            if blow.wounds:
                harm.wound(play, name, blow.wounds, sums + ", doubled" * ("critical" in blow.keywords))
            else:
                play.say(f"{monsters.called(play, name)} is unharmed{sums}.", "marker")
        stolen = min(left, blow.wounds) * (personal and "lifesteal" in blow.keywords)
        takes = not blow.dodged and not cause.kill and (blow.wounds or play.option("conditions") == "always")
        effects = [
            Do(effect, replace(cause, source=source))
            for source, effect in dice.effects(play, attack)
            if (
                not blow.dodged if effect.who == "target" else name == self.attack.cause.target or "kill" in effect.when
            )
        ]
        reply = replace(caused(play, "", name, actor if personal else ""), wounds=blow.wounds, kill=cause.kill)
        effects += [Do(effect, replace(reply, source=source)) for source, effect in dice.effects(play, defence)]
        unharmed = [] if blow.wounds else happens(play, "block", name, actor)
        answers = blow.answers if personal else ()
        counter = "counterattack" in answers and not self.attack.counter
        return [
            [harm.Heal(actor, stolen, replace(cause, source=f"Lifesteal on {monsters.title(play, name)}"))]
            * bool(stolen),
            [Afflict(name, what) for what in AFFLICTIONS if takes and what in blow.keywords],
            [*harm.aftermath(play, name, blow.wounds, cause), *unharmed],
            list(effects),
            [harm.Hurt(actor, 1, replace(reply, source="Deflect"))] * ("deflect" in answers),
            [Do(Effect("strike", what="counter"), replace(reply, source="Counterattack"))] * counter,
        ]


class Afflict(Step, frozen=True, tag="lobotomy.afflict"):
    name: Ref
    what: str

    def applies(self, play: Play) -> bool:
        return monsters.is_present(play, self.name)

    def run(self, play: Play) -> Steps:
        return harm.afflict(play, self.name, self.what)
