"""What an ability would bring about, judged by its effects' verbs, against what it costs."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from dreadtable.gamekit.odds import at_least
from dreadtable.games.lobotomy_2.bots import fighting, gear, jobs
from dreadtable.games.lobotomy_2.bots.danger import Danger, menace
from dreadtable.games.lobotomy_2.bots.measures import FAR, distances, loss, mean, time_left
from dreadtable.games.lobotomy_2.bots.planning import Planner
from dreadtable.games.lobotomy_2.pack.content import content
from dreadtable.games.lobotomy_2.pack.vocabulary import THE_ONE_WITH, Cost, Effect, Perk
from dreadtable.games.lobotomy_2.rules import characters, marks, monsters, tokens
from dreadtable.games.lobotomy_2.rules.actions import ability_action, moving
from dreadtable.games.lobotomy_2.rules.cards import inventory, modifiers
from dreadtable.games.lobotomy_2.rules.cards.causes import Cause, focus_of, subjects
from dreadtable.games.lobotomy_2.rules.cards.held_abilities import Power, powers
from dreadtable.games.lobotomy_2.rules.combat import status_effects
from dreadtable.games.lobotomy_2.rules.monster_phase import hunt_track
from dreadtable.games.lobotomy_2.rules.odds import roll_odds
from dreadtable.games.lobotomy_2.rules.rolls.before_roll import amounts
from dreadtable.games.lobotomy_2.rules.rolls.dice import Part
from dreadtable.games.lobotomy_2.rules.rolls.dice_pools import Attack, scaled
from dreadtable.referee.play import Play
from dreadtable.table.maps.board_map import space_of
from dreadtable.table.words import bold

A_HIT = 0.3
A_ROUND = 6.0  # of the Hunt track
MED = 0.6
GOOD = {
    "wound": "wounds without a roll",
    "kill": "destroys a monster outright",
    "heal": "heals wounds that matter",
    "inflict": "hampers the monsters before they act",
    "cure": "sheds a condition",
    "gain": "gains more than it costs",
    "cool": "brings cards back sooner",
    "boost": "helps with what comes next",
    "attack": "gives an attack",
    "strike": "gives another attack",
    "move": "gains ground without walking",
    "blink": "gains ground without walking",
    "push": "drives the monsters off",
    "put": "brings a figure where it is wanted",
    "open": "opens a door on your way",
    "breach": "makes a short cut",
    "place": "sets up an attack",
    "test": "is a test worth trying",
    "choose": "offers something that you need now",
    "hunt": "wins the party a round",
}


class AbilityUse(NamedTuple):
    worth: float  # less all but its action points
    why: str
    target: str = ""
    x: int = 0


def cost_of(play: Play, who: int, cost: Cost, x: int = 0) -> float:
    """Apart from action points."""
    price = (cost.insanity + x) * gear.insanity_worth(play, who) if cost.insanity or x else 0
    price += cost.junk * gear.junk_worth(play, who) if cost.junk else 0
    return price + (loss(play, characters.figure(play, who), cost.wounds) if cost.wounds else 0)


def price_of(play: Play, who: int, power: Power, x: int = 0) -> float:
    """A card that is cooling down gives nothing else either."""
    ability, card = power.ability, content(play).cards.get(power.face)
    idle = 0.16 if card and len(card.abilities) > 1 else 0.11
    price = (
        0.05
        + idle * ability.cooldown
        + (0.5 if ability.tap else 0)
        + (0.6 + 1.5 * time_left(play) if ability.discard else 0)
    )
    return price + cost_of(play, who, ability.cost, x) - jobs.deed_worth(play, "ability")


class Judge:
    """Each method named for a verb gives what that effect is worth on one figure."""

    def __init__(self, planner: Planner) -> None:
        self.planner, self.play, self.who, self.name = planner, planner.play, planner.who, planner.name
        self._at = planner.here  # after the effects so far
        self._ap = planner.ap  # once the ability is paid for

    def best(self, power: Power, target: str = "") -> AbilityUse:
        """Its best target, and its best X."""
        targets = [target]
        if ability_action.is_aimed(power) and not target:
            targets = [name for name, bar in ability_action.targets(self.play, self.who, power) if not bar]
        tried = (self._weigh(power, name, x) for name in targets for x in amounts(self.play, self.who, power))
        return max(tried, key=lambda weighed: weighed.worth, default=AbilityUse(0, ""))

    def _weigh(self, power: Power, target: str, x: int) -> AbilityUse:
        play, ability, price = self.play, power.ability, price_of(self.play, self.who, power, x)
        cause = Cause(power.source, self.name, target, x=x or 1)
        if ability.type == "attack":
            blow = fighting.blow(play, ability_action.attack_of(play, power, cause, x))
            return AbilityUse(
                blow.worth(self.planner.stakes()) - price, self.planner.why_attack(blow, target), target, x
            )
        self._at, self._ap = self.planner.here, self.planner.ap - ability.cost.ap
        worths = [(self.effect(effect, cause), effect.do) for effect in ability.effects]
        good = GOOD.get(max(worths, default=(0, ""))[1], "is worth its price now")
        return AbilityUse(sum(worth for worth, _ in worths) - price, f"{bold(power.source)} {good}.", target, x)

    def effects(self, effects: Sequence[Effect], cause: Cause) -> float:
        return sum(self.effect(effect, cause) for effect in effects)

    def effect(self, effect: Effect, cause: Cause) -> float:
        if not modifiers.holds(self.play, effect.when, self.name, modifiers.RollContext(cause.target)):
            return 0
        effect = replace(effect, amount=effect.amount * cause.x * {"d3": 2, "d6": 3, None: 1}[effect.die])
        names = subjects(self.play, effect, cause)
        if effect.do == "boost" and effect.who == "characters":
            names = [characters.figure(self.play, who) for who in characters.living(self.play)]
        worths = [self.on(effect, cause, name) for name in names]
        singled = effect.who in THE_ONE_WITH
        return max(worths, default=0) if singled else sum(worths)

    def on(self, effect: Effect, cause: Cause, name: str) -> float:
        judge = getattr(self, f"_{effect.do}", None)
        present = monsters.is_present(self.play, name) or effect.do in ("open", "breach", "place", "spawn")
        return float(judge(effect, cause, name)) if judge and present else 0

    def _friend(self, name: str) -> int:
        return characters.number_of(self.play, name)

    def _harm(self, name: str, wounds: int) -> float:
        if self._friend(name):
            return -loss(self.play, name, wounds)
        return fighting.Blow((fighting.dent(self.play, name, fighting.certain(wounds)),)).worth(self.planner.stakes())

    def _wound(self, effect: Effect, cause: Cause, name: str) -> float:
        return self._harm(name, max(0, effect.amount))

    def _kill(self, effect: Effect, cause: Cause, name: str) -> float:
        spared = not self._friend(name) and monsters.kind_of(self.play, name).rank == "boss"
        return 0 if spared else self._harm(name, modifiers.remaining(self.play, name))

    def _heal(self, effect: Effect, cause: Cause, name: str) -> float:
        play, wounds = self.play, min(effect.amount, tokens.count(self.play, name, "wound"))
        if not self._friend(name):
            return -A_HIT * wounds
        ills = min(
            effect.amount - wounds, len(status_effects.infections(play, name)) + tokens.count(play, name, "fire")
        )
        worth = 0.6 * ills + jobs.deed_worth(play, "heal") * wounds - loss(play, name, -wounds)
        return max(0, worth - 0.15 * (effect.amount - wounds - ills))

    def _inflict(self, effect: Effect, cause: Cause, name: str) -> float:
        if tokens.count(self.play, name, effect.what) or modifiers.is_immune(self.play, name, effect.what):
            return 0
        if self._friend(name):
            return -1.8 if modifiers.remaining(self.play, name) <= 3 else -0.8
        freed = self.planner.hold.get(name, 0) if self._ap else 0
        share = self.planner.danger.at(self._at).shares.get(name, 0)
        patience = 0.3 if self._ap and monsters.kind_of(self.play, name).rank != "boss" else 1.3  # It may yet fall.
        return {"stun": freed + patience * share, "frost": freed, "fire": 0.4}.get(effect.what, 0)

    def _cure(self, effect: Effect, cause: Cause, name: str) -> float:
        if effect.what == "infection":
            return 0.8 if self._friend(name) and status_effects.infections(self.play, name) else 0
        cured = [effect.what] if effect.what else tokens.CONDITIONS
        ills = sum(tokens.count(self.play, name, each) for each in cured)
        return ills * (0.7 if self._friend(name) else -0.5)

    def _gain(self, effect: Effect, cause: Cause, name: str) -> float:
        play, who, planner = self.play, self._friend(name), self.planner
        if not who:
            return 0
        match effect.what:
            case "insanity":
                room = modifiers.limit(play, name, "insanity") - tokens.count(play, name, "insanity")
                return min(effect.amount, room) * gear.insanity_worth(play, who)
            case "junk":
                return effect.amount * gear.junk_worth(play, who)
            case "mp":
                return planner.pace * min(effect.amount, self._road()) if who == self.who and not planner.spare else 0
            case "ap" if who == self.who:  # Left until the others are spent, when it is plain what it would buy.
                work = [deed.worth for deed in planner.deeds(planner.here, planner.here)]
                return (
                    effect.amount * max([*work, planner.pace * min(planner.mp_per_move, self._road())])
                    if not self._ap
                    else 0
                )
        return effect.amount * {"ap": 1, "med": MED}.get(effect.what, 0.4 + 1.8 * time_left(play))

    def _road(self) -> int:
        """The MP to the job, if the character is free to go."""
        barred = moving.flee_check(self.play, self.who, self.planner.here)[0] and self.planner.hold
        return 0 if barred else self.planner.gap(self.planner.here)

    def _lose(self, effect: Effect, cause: Cause, name: str) -> float:
        who = self._friend(name)
        held = tokens.count(self.play, name, "insanity") if effect.what == "insanity" else effect.amount
        return -min(held, effect.amount) * {"insanity": 0.3, "junk": 0.4}.get(effect.what, 1) if who else 0

    def _cool(self, effect: Effect, cause: Cause, name: str) -> float:
        cards = inventory.cooling(self.play, self._friend(name)) if self._friend(name) else []
        return 0.3 * sum(min(effect.amount, tokens.count(self.play, card, "cooldown")) for card in cards)

    def _boost(self, effect: Effect, cause: Cause, name: str) -> float:
        play, who, perk = self.play, self._friend(name), effect.perk or Perk()
        running = any(each.source == cause.source for each in modifiers.lasting(play))
        if running or not who or effect.who in ("monsters", "bosses"):
            return 0
        longer = {"next-round": 1.5, "game": 4}.get(effect.until, 1)
        attributes = max(getattr(perk.stats, each) for each in modifiers.COMBAT_ATTRIBUTES) if perk.stats else 0
        worth = A_HIT * (mean(play, [perk.attack], "attack") + 0.8 * attributes) * self._swings(who, effect.until)
        if perk.defence and effect.until != "turn" and self._ap <= 0:
            attackers = Danger(play, who).at(space_of(play, name)).attackers
            worth += 0.7 * attackers * loss(play, name, 1) * min(2, mean(play, [perk.defence], "defence"))
        if who == self.who and self._ap > 0:
            planner = self.planner
            worth += (sum(planner.hold.values()) if "stealth" in perk.gait else 0) / max(1, len(planner.hold))
            saved = self._road() - planner.map.ranges(planner.job.space).get(planner.here, FAR)
            if "ethereal" in perk.gait:
                worth += planner.pace * min(max(0, saved), 2 * self._ap)
        return worth * longer

    def _swings(self, who: int, until: str) -> float:
        """How many attacks a character is likely to make yet this round."""
        play, planner = self.play, self.planner
        if who == self.who:
            deeds = planner.deeds(planner.here, planner.here)[: max(0, self._ap)]
            return sum(bool(deed.foe) and deed.worth > 0.9 for deed in deeds)
        if until == "turn" or who in marks.HAD_TURN.get(play):
            return 0
        near = planner.map.ranges(characters.space(play, who))
        health = sum(
            modifiers.remaining(play, m) for m in monsters.on_map(play) if near.get(space_of(play, m), FAR) <= 1
        )
        return min(2.5, health / fighting.WOUNDS_AN_ACTION)

    def _attack(self, effect: Effect, cause: Cause, name: str) -> float:
        if self._friend(name):
            return -loss(self.play, name, mean(self.play, [effect.bonus], "attack"))
        parts = (Part(cause.source, scaled(effect.bonus, effect.amount)),)
        attack = Attack(Cause(cause.source, self.name, name), parts)
        return fighting.blow(self.play, attack).worth(self.planner.stakes())

    def _strike(self, effect: Effect, cause: Cause, name: str) -> float:
        if not self._friend(name):
            return -1
        planner = self._planner_of(name)
        space = self._at if name == self.name else planner.here
        return max((deed.worth for deed in planner.attacks(space, space)), default=0)

    def _planner_of(self, name: str) -> Planner:
        return self.planner if name == self.name else Planner(self.play, self._friend(name))

    def _move(self, effect: Effect, cause: Cause, name: str) -> float:
        if not self._friend(name):
            return -0.3
        planner = self._planner_of(name)
        if effect.do == "blink":
            spaces = [space for space, steps in planner.map.ranges(planner.here).items() if 0 < steps <= effect.amount]
        else:
            spaces = list(moving.ways(self.play, planner.who, effect.amount, effect.stealth, doors=False))
        space, gain = planner.best_of(spaces, effect.do == "blink" or effect.stealth)
        self._at = space if name == self.name else self._at
        return gain

    _blink = _move

    def _push(self, effect: Effect, cause: Cause, name: str) -> float:
        if self._friend(name) or monsters.kind_of(self.play, name).rank == "boss":
            return 0
        exits = any(not door for door in self.planner.map.ways.get(space_of(self.play, name), {}).values())
        clear = effect.amount > menace(self.play, name)[1] and not self._ap
        share = self.planner.danger.at(self._at).shares.get(name, 0)
        return (0.7 * self.planner.hold.get(name, 0) if self._ap else 0) + (share if clear else 0) if exits else 0

    def _put(self, effect: Effect, cause: Cause, name: str) -> float:
        planner, there = self.planner, space_of(self.play, name)
        if effect.at != ("here",) or there == planner.here:
            return 0
        if self._friend(name):  # It never drags a friend back from their own job.
            friend = self._planner_of(name)
            gain = friend.footing(planner.here) - friend.footing(there)
            return 0.8 * gain if friend.gap(planner.here) <= friend.gap(there) else -2
        close = [weapon for weapon in planner.weapons if not weapon.range[0]]
        in_reach = any(deed.foe for deed in planner.deeds(planner.here, planner.here))
        if self._ap < 2 or in_reach or not close or monsters.kind_of(self.play, name).rank == "boss":
            return 0
        delay = planner.job.drive if self._road() else 0
        return max(planner.blow(weapon, name).worth(planner.stakes()) for weapon in close) - delay

    def _open(self, effect: Effect, cause: Cause, name: str) -> float:
        planner = self.planner
        near = (s for s, steps in planner.map.ranges(focus_of(self.play, cause)).items() if steps <= effect.within)
        doors = {door: (s, beyond) for s in near for door, beyond in planner.map.doors.get(s, {}).items()}
        steps, road = distances(planner.map, planner.here), planner.gap(planner.here)
        ends = (sorted(pair, key=lambda space: steps.get(space, FAR)) for pair in doors.values())
        return planner.pace * min(2, sum(steps.get(one, FAR) + 2 + planner.gap(other) == road for one, other in ends))

    def _breach(self, effect: Effect, cause: Cause, name: str) -> float:
        planner = self.planner
        walled = (other for other in planner.map.touching[planner.here] if other not in planner.map.ways[planner.here])
        saved = max((planner.gap(planner.here) - 1 - planner.gap(other) for other in walled), default=0)
        return 1.3 * planner.pace * min(8, max(0, saved))

    def _place(self, effect: Effect, cause: Cause, name: str) -> float:
        """A mine or a sentry goes down when there is something for it to attack."""
        play, planner = self.play, self.planner
        worths = (
            fighting.blow(play, ability_action.attack_of(play, power, Cause(power.source, self.name, foe), 0))
            for power in powers(play, self.name)
            if power.ability.origin == effect.what
            for foe in planner.in_reach(planner.here, power.ability.range)
        )
        return max((blow.worth(planner.stakes()) for blow in worths), default=0)

    def _hunt(self, effect: Effect, cause: Cause, name: str) -> float:
        return -A_ROUND * max(effect.amount, -hunt_track.position(self.play)) if hunt_track.is_running(self.play) else 0

    def _spawn(self, effect: Effect, cause: Cause, name: str) -> float:
        return -1.5 * effect.amount

    def _test(self, effect: Effect, cause: Cause, name: str) -> float:
        if not self._friend(name):
            return 0
        spread = roll_odds.tested(self.play, name, effect.attribute or "wisdom", False)
        passes = at_least(spread, effect.needs)
        results = [(passes, effect.passed), (1 - passes, effect.failed)]
        results += [(sum(spread[band.least : band.most + 1]), band.effects) for band in effect.bands]
        return sum(chance * self.effects(effects, replace(cause, actor=name, x=1)) for chance, effects in results)

    def _choose(self, effect: Effect, cause: Cause, name: str) -> float:
        return max((self.effects(branch.effects, cause) for branch in effect.options if not branch.label), default=0)
