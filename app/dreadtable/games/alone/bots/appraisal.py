"""What a Reaction would do for Evil now, and which of an effect's targets is best. It goes by verbs, not by cards."""

from collections.abc import Callable, Sequence

from dreadtable.games.alone import creatures, evil, hero, inventory, missions, odds, pools
from dreadtable.games.alone.bots import gear
from dreadtable.games.alone.bots.hunt import Hunt
from dreadtable.games.alone.causes import AIMED
from dreadtable.games.alone.chart import creature
from dreadtable.games.alone.odds import Needs
from dreadtable.games.alone.pack.content import TRACKS, Effect, content
from dreadtable.referee.play import Play

ACTION = 1.0  # what it is worth to cost the Hero one
DANGER = 0.7  # a token where the Hero is sure to go
KILL = 3.0  # a Creature saved
LETHAL = 50


class Appraisal:
    """`aim` is the option with which the Hero has just declared an Action, and `needs` is for the Hero's roll."""

    def __init__(self, play: Play, hunt: Hunt, aim: str, needs: Needs) -> None:
        self.play, self.hunt, self.plan, self.aim, self.needs = play, hunt, hunt.plan, aim, needs

    def card(self, effects: Sequence[Effect]) -> dict[str, float]:
        """By verb."""
        found: dict[str, float] = {}
        for effect in effects:
            found[effect.do] = found.get(effect.do, 0) + self._effect(effect)
        if rolling := [effect for effect in effects if effect.do in pools.DICE_VERBS]:
            found[rolling[0].do] = self._dice(rolling)
        return found

    def _effect(self, effect: Effect) -> float:
        if effect.do in AIMED:
            kind = AIMED[effect.do]
            options = kind.targets(self.play, effect)
            worths = sorted((self.target(effect, option.id) for option in options), reverse=True)
            return sum(max(0, each) for each in worths[: effect.amount if kind.repeats and effect.do != "shove" else 1])
        weigh: Callable[[Effect], float] | None = getattr(self, f"_{effect.do}", None)
        return weigh(effect) if weigh and effect.do not in pools.DICE_VERBS else 0

    def _dice(self, effects: Sequence[Effect]) -> float:
        play, before = self.play, odds.tray(self.play)
        after = before.then(*effects)
        if play.word("roller") != "hero":
            return pools.mean(pools.hits(after)) - before.hits
        precision = odds.ability(play, "precision")
        saved = gear.progress(play, before.then(*precision), self.needs)
        saved -= gear.progress(play, after.then(*precision), self.needs)
        at_bay = any(not creature(play, piece.id).ability for piece in self.plan.here("creature"))
        return saved * (LETHAL / 4 if at_bay else KILL)

    def _hurting(self, amount: int) -> float:
        left = sum(hero.health(self.play, track) for track in TRACKS) - hero.due(self.play)
        return 0 if left <= 0 else LETHAL if amount >= left else amount

    def _damage(self, effect: Effect) -> float:
        return self._hurting(effect.amount)

    _worsen = _damage

    def _attack(self, effect: Effect) -> float:
        return sum(self.hunt.bite(piece.id, self.plan.hero) for piece in self.plan.here("creature"))

    def _prowl(self, effect: Effect) -> float:
        return self.hunt.prowl(effect)

    def _spawn(self, effect: Effect) -> float:
        spares = creatures.pool(self.play, effect.what).values()
        best = max((w for piece in spares for w in self.hunt.lairs(piece, effect.closer).values()), default=0)
        return best * (1 + 0.8 * (effect.amount - 1))

    def _danger(self, effect: Effect) -> float:
        at = effect.at or "any"
        free = (s for s in creatures.sectors_at(self.play, at) if not self.plan.here("danger", s))
        worths = sorted((self.hunt.trap(s) for s in free if s != self.plan.hero or at == "hero"), reverse=True)
        return DANGER * sum(worths[: effect.amount])

    def _adrenaline(self, effect: Effect) -> float:
        return ACTION * min(-effect.amount, hero.adrenaline(self.play))

    def _lie(self, effect: Effect) -> float:
        return ACTION

    def _spoil(self, effect: Effect) -> float:
        return 0.45 * effect.amount * (3 if self.aim == "scavenge:room" else 1)

    def _draw(self, effect: Effect) -> float:
        return effect.amount * (0.5 if len(evil.hands(self.play)) <= len(hero.turn_tokens(self.play, True)) else 0.15)

    def target(self, effect: Effect, option: str) -> float:
        play, plan, hunt, parts = self.play, self.plan, self.hunt, option.split(":")[1:]
        match effect.do:
            case "teleport":
                return hunt.gain(parts[0], parts[1], hunt.out[parts[0]])
            case "mend":
                is_boss = not creature(play, parts[0]).ability
                return LETHAL / 8 if is_boss else 0.3 + 0.25 * hunt.worth(parts[0], hunt.out[parts[0]])
            case "condition":
                hazard = content(play).hazards[f"condition-{effect.what}"]
                harm = sum(each.amount for each in hazard.on_entry if each.do == "damage") * (parts[0] != plan.hero)
                return hunt.trap(parts[0]) * (harm + hazard.unlit * (0.2 + self._dimming(parts[0])))
            case "darken":
                return hunt.trap(parts[0]) * self._dimming(parts[0])
            case "seal":
                return self._sealing(*parts)
            case "unseal":
                sides = (parts[0], plan.links[parts[0]][parts[1]])
                return 0.5 * any(plan.here("creature", side) for side in sides) - min(map(hunt.trap, sides))
            case "forget":
                return 0.05 + 0.5 * sum(hero.stats(play, p.id).fright for p in plan.here("creature", parts[0]))
            case "shove":
                return self._shoving(plan.links[plan.hero][parts[0]])
            case "drain":
                return min(effect.amount, inventory.charges(play, parts[0])) * 0.7 * gear.worth(play, parts[0])
            case "setback":
                return ACTION * (2.5 if missions.is_final(play, parts[0]) else 1.5)
        return 0

    def _dimming(self, sector: str) -> float:
        tasks = (task for mission in missions.open_ones(self.play).values() for task in mission.tasks)
        needed = any(task.needs == "light" and task.room == self.plan.room(sector) for task in tasks)
        return self.plan.is_lit(sector) * (0.3 + 0.8 * len(self.plan.here("creature", sector))) + 2 * needed

    def _sealing(self, sector: str, way: str) -> float:
        plan, hunt = self.plan, self.hunt
        if sector == plan.hero and self.aim in (f"move:{way}", f"explore:{way}"):
            return 2 * ACTION  # The Action is lost, and so is the one that Unblocks the Door.
        sides = (sector, plan.links[sector][way])
        return ACTION * min(1, *(1 if side == plan.hero else hunt.path.get(side, 0) for side in sides)) - 0.05

    def _shoving(self, to: str) -> float:
        hunt, plan = self.hunt, self.plan
        met = [piece.id for piece in plan.here("creature", to)]
        frights = sum(hero.stats(self.play, piece).fright for piece in met) * (to not in hunt.known)
        left = sum(hunt.bite(piece.id, plan.hero) for piece in plan.here("creature"))
        harm = sum(hunt.bite(piece, to) for piece in met) + frights + len(plan.here("condition", to))
        return harm - left + ACTION * hunt.detour(to) + 0.3 * len(plan.here("danger", to))
