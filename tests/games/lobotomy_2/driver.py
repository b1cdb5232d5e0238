"""A player who seeks the goals in play. It keeps nothing between calls, so it can take up any game at any prompt."""

import heapq
from functools import lru_cache
from typing import NamedTuple

from dreadtable.games.lobotomy_2 import arms, characters, costs, dice, goals, monsters, moving, perks, tokens
from dreadtable.games.lobotomy_2.content import HUNTMASTER, content
from dreadtable.games.lobotomy_2.locations import token_id, tokens_on_map
from dreadtable.games.lobotomy_2.powers import powers
from dreadtable.table.site import site, space_of

FAR = 99
MEAN = {"green": 5 / 6, "red": 1.5, "blue": 0.5, "brown": 4 / 3}  # hits or shields
HARMS = ("wound", "kill", "attack", "inflict")


def choose(game):
    """The id of an option of the current prompt."""
    prompt = game._sitting.prompt
    player = Player(game._sitting.play(), prompt.role or 1, [option.id for option in prompt.options])
    answer = getattr(player, "on_" + prompt.kind.removeprefix("lobotomy.").replace("-", "_"), None)
    return (answer and answer()) or player.offered("referee") or player.options[0]


@lru_cache(maxsize=512)
def distances(plan, start):
    """In MP, so a shut door counts."""
    found, queue = {}, [(0, start)]
    while queue:
        cost, space = heapq.heappop(queue)
        if space not in found:
            found[space] = cost
            for other, door in plan.ways.get(space, {}).items():
                heapq.heappush(queue, (cost + 1 + bool(door), other))
    return found


def mean_hits(bonuses):
    return sum(
        MEAN["green"] * each.green + MEAN["red"] * each.red + each.successes + 0.3 * len(each.keywords)
        for each in bonuses
        if each
    )


class Job(NamedTuple):
    space: str
    hands: int  # how many characters it can use
    attribute: str | None = None
    reluctance: int = 0  # in MP


class Player:
    def __init__(self, play, who, options):
        self.play, self.who, self.options = play, who, options
        self.name, self.here = characters.figure(play, who), characters.space(play, who)
        self.plan, self.goals = site(play), list(goals.in_play(play))

    def offered(self, *wanted):
        return next((option for option in wanted if option in self.options), None)

    def starting(self, prefix):
        return [option for option in self.options if option.startswith(prefix)]

    def gap(self, one, other):
        return distances(self.plan, other).get(one, FAR)

    def held(self, token, name=None):
        return tokens.count(self.play, name or self.name, token)

    # Where to go

    def named(self, wanted):
        kinds = ((name, monsters.kind_of(self.play, name)) for name in monsters.on_map(self.play))
        return [name for name, kind in kinds if wanted in ("", kind.id, kind.rank)]

    def quarry(self):
        """The monsters that the story wants defeated."""
        wanted = [goal.what for _, _, goal in self.goals if goal.deed == "defeat"]
        return [name for each in wanted + [HUNTMASTER] * self.play.number("battle") for name in self.named(each)]

    def jobs_of(self, card, goal):
        play, everyone = self.play, len(self.play.setup.cast)
        wanted = goal.what if goal.kind in ("use", "carry") else "locker" if goal.deed == "search" else ""
        for token in tokens_on_map(play, wanted, goals.tale_of(play, card)) if wanted else ():
            yield Job(space_of(play, token), 2 if goal.keeps else 1, goal.attribute)
        if goal.kind == "reach":
            yield from (Job(space, everyone) for space in goals.destinations(play, card, goal))
        elif goal.deed == "door":
            yield from (Job(space, 1) for space, doors in self.plan.doors.items() if doors)
        elif goal.deed == "defeat":
            for name in self.named(goal.what):
                boss = monsters.kind_of(play, name).rank == "boss"
                yield Job(space_of(play, name), everyone if boss else 2, reluctance=2 * boss)

    def jobs(self):
        """Of several Nightmares, the one nearest its end has first call on everyone."""
        play = self.play
        if play.number("battle"):
            yield from (Job(space_of(play, name), len(play.setup.cast)) for name in self.named(HUNTMASTER))
        tales = dict.fromkeys(goals.tale_of(play, card) for card, _, _ in self.goals)
        order = sorted(tales, key=lambda tale: -play.words("stages").count(tale))
        for card, _, goal in self.goals:
            wait = FAR * (order.index(goals.tale_of(play, card)) + play.number("battle"))
            yield from (job._replace(reluctance=job.reluctance + wait) for job in self.jobs_of(card, goal))

    def delivery(self, who):
        """Where a character has to take what they carry."""
        for card, _, goal in self.goals:
            if goal.kind == "carry" and self.play.copies(f"pouch:{who}", token_id(goal.what)):
                return next(iter(goals.destinations(self.play, card, goal)), "")
        return ""

    def destination(self):
        """Each job goes to whoever is best placed for it, and anyone left over goes along with the nearest."""
        play, jobs = self.play, list(self.jobs())
        if space := self.delivery(self.who):
            return space
        party = {who: self.delivery(who) for who in characters.living(play)}

        def effort(who, job):
            skill = perks.attribute(play, characters.figure(play, who), job.attribute) if job.attribute else 3
            return self.gap(characters.space(play, who), job.space) + job.reluctance + 1.5 * (3 - skill)

        free, hands = {who for who, space in party.items() if not space}, [job.hands for job in jobs]
        for _, who, index in sorted((effort(who, job), who, n) for who in free for n, job in enumerate(jobs)):
            if who in free and hands[index]:
                if who == self.who:
                    return jobs[index].space
                free.remove(who)
                hands[index] -= 1
        spaces = [job.space for job in jobs] + [space for space in party.values() if space]
        return min(spaces, key=lambda space: self.gap(self.here, space), default="")

    def step_towards(self, space):
        """As far as one Move action goes, or else the door that is next in the way."""
        points = self.play.number("mp") or moving.allowance(self.play, self.who)
        within = [there for there in moving.ways(self.play, self.who, points) if f"move:{there}" in self.options]
        best = min(within, key=lambda there: self.gap(there, space), default=self.here)
        if self.gap(best, space) < self.gap(self.here, space):
            return f"move:{best}"
        doors = self.plan.doors.get(self.here, {}).items()
        ahead = [f"open:{door}" for door, beyond in doors if self.gap(beyond, space) < self.gap(self.here, space)]
        return None if moving.grip(self.play, self.who, self.here)[0] else self.offered(*ahead)

    # Whom to hit, and with what

    def worth(self, bonuses, foe):
        """Roughly how much of a monster an attack removes."""
        play, guard = self.play, monsters.form(self.play, foe).defence
        shields = MEAN["blue"] * guard.blue + MEAN["brown"] * guard.brown + guard.successes
        wounds, left, there = max(0.1, mean_hits(bonuses) - shields), perks.remaining(play, foe), space_of(play, foe)
        value = min(wounds, left) / min(left, 5) + wounds / 100
        if any("aoe" in each.keywords for each in bonuses if each):
            friends = [who for who in characters.living_in(play, there) if who != self.who]
            value *= len(monsters.monsters_in(play, there)) - 1.5 * len(friends)
        return value * (1.5 if there == self.here else 1)

    def blows(self):
        """Each attack on offer, with its worth and its target."""
        weapons = {arm.id: [part.bonus for part in arm.parts] for arm in arms.arms(self.play, self.who)}
        for option in self.starting("attack:"):
            _, weapon, foe = option.split(":")
            yield self.worth(weapons[weapon], foe), option, foe
        for option, ability in self.powers():
            for foe in self.in_reach(ability) if ability.type == "attack" and not ability.origin else ():
                yield self.worth(self.dice_of(ability), foe) * (1 if ability.cost.ap else 3), option, foe

    def attack(self, foes):
        worth, option, _ = max((blow for blow in self.blows() if blow[2] in foes), default=(0, None, ""))
        return option if worth > 0 else None

    def dice_of(self, ability):
        return [ability.attack, arms.key_dice(self.play, self.name, ability.key).bonus if ability.key else None]

    def in_reach(self, ability):
        spaces = ((foe, space_of(self.play, foe)) for foe in monsters.on_map(self.play))
        return [foe for foe, space in spaces if not arms.out_of_reach(self.play, self.here, space, ability.range)]

    def powers(self):
        known = {f"use:{power.id}": power.ability for power in powers(self.play, self.name)}
        return [(option, known[option]) for option in self.options if option in known]

    def helps(self, ability):
        """Whether an Active ability is plainly worth its price now."""
        if ability.type != "active" or ability.cost.wounds or ability.target in ("space", "ally"):
            return False
        effect, foes = ability.effects[0], monsters.monsters_in(self.play, self.here)
        if effect.do == "heal":
            return self.held("wound") >= 3 + ability.cost.ap * 2
        if effect.do in HARMS:
            aimed = effect.who == "target" and ability.target == "monster"
            return bool(foes) and (aimed or effect.who in ("monsters", "monsters-near"))
        if effect.do in ("boost", "strike"):
            return bool(foes) and not ability.cost.ap and bool(ability.cooldown or ability.once or ability.tap)
        return effect.do == "gain" and not ability.cost.ap and bool(ability.cooldown or ability.cost.insanity)

    def rating(self, item):
        if item.key:
            key = arms.key_dice(self.play, self.name, item.key).bonus
            return mean_hits([key, item.attack]) + 0.2 * item.range[1] - 0.8 * item.range[0]
        guard = item.defence
        return MEAN["blue"] * guard.blue + MEAN["brown"] * guard.brown + guard.successes if guard else 1

    def best_loadout(self):
        """An upgraded card counts for more. Ties go by id, so that equipping a card never changes the answer."""
        held = characters.items(self.play, self.who)
        ranked = sorted(held, key=lambda each: (-self.rating(each[1]) - self.held("upgrade", each[0].id), each[0].id))
        weapons = [piece for piece, item in ranked if item.key]
        return weapons[:2] + [piece for piece, item in ranked if item.defence and not item.key][:1]

    # The prompts

    def on_turn(self):
        return self.free_action() or self.action() or "end"

    def free_action(self):
        if self.play.number("mp") and self.destination() not in ("", self.here):
            return None  # It would forfeit the rest of the Move.
        unequipped = any(piece.place.startswith("pack") for piece in self.best_loadout())
        usable = (option for option, ability in self.powers() if self.helps(ability))
        return self.offered(*["loadout"] * unequipped, "improve", "workshop", *usable)

    def action(self):
        play, quarry, destination = self.play, self.quarry(), self.destination()
        errands = {card: (goal, self.starting(f"goal:{card}:")) for card, _, goal in self.goals}
        deeds = {goal.deed for _, _, goal in self.goals}
        for card, (goal, options) in errands.items():
            if options and (goal.kind == "carry" or not goal.keeps or self.held("cooldown", card) == 1):
                return options[0]
        if play.number("mp") and destination and (step := self.step_towards(destination)):
            return step
        present = monsters.monsters_in(play, self.here)
        small = [name for name in present if monsters.kind_of(play, name).rank != "boss"]
        searches, lockers = self.starting("search:"), perks.attribute(play, self.name, "imagination") > 1
        poor = any(goal.cost.junk > len(characters.pouch(play, self.who, "junk")) for _, _, goal in self.goals)
        return (
            self.attack(small)
            or self.offered(*(option for _, options in errands.values() for option in options))
            or self.offered(*searches * ("search" in deeds), *self.starting("open:") * ("door" in deeds))
            or self.offered(*["loot"] * (poor or "upgrade" in deeds))
            or (self.attack(quarry) if not self.delivery(self.who) else None)
            or self.offered(*searches * (lockers and len(characters.items(play, self.who)) < 4))
            or (self.step_towards(destination) if destination else None)
            or self.attack(monsters.on_map(play))
            or self.offered(*self.starting("move:") * ("enter" in deeds), *searches, "loot")
        )

    def on_choose_weapon(self):
        items = content(self.play).items
        return max(self.options, key=lambda piece: self.rating(items[self.play.pieces[piece].component]))

    def on_aim(self):
        return self.attack(monsters.on_map(self.play))

    def on_free_attack(self):
        return self.on_aim() or "decline"

    def on_use(self):
        if amounts := self.starting("x:"):
            return amounts[min(3, len(amounts)) - 1]
        targets = [option.removeprefix("target:") for option in self.starting("target:")]
        if foes := [name for name in targets if monsters.is_monster(self.play, name)]:
            return "target:" + min(
                foes, key=lambda foe: (space_of(self.play, foe) != self.here, perks.remaining(self.play, foe))
            )
        friends = [name for name in targets if characters.number_of(self.play, name)]
        return friends and "target:" + max(friends, key=lambda name: self.held("wound", name))

    def on_prepare(self):
        """Cooldown is spent freely. Insanity is kept for a boss, or for staying alive."""
        attacking = self.play.number("active") == self.who
        pressed = monsters.on_map(self.play, "boss") if attacking else perks.remaining(self.play, self.name) <= 4
        for option in self.starting("use:"):
            ability = costs.power_named(self.play, self.who, option[4:].rpartition(":")[0]).ability
            risky = ability.cost.wounds or (ability.attack and "aoe" in ability.attack.keywords)
            if not risky and (pressed or not (ability.cost.insanity or ability.x or ability.cost.junk)):
                return option
        return "roll"

    def on_sway(self):
        play = self.play
        for option in self.starting("toggle:"):
            die = play.pieces[option.removeprefix("toggle:")]
            roll = next(pool.roll for pool in dice.pools(play) if die in dice.dice_of(play, pool))
            if dice.PICKED not in die.tags and not dice.scored(play, die, roll):
                return option
        guarding = any(pool.roll == "defence" and pool.owner == self.name for pool in dice.pools(play))
        meds = self.starting("med:") if not guarding or perks.remaining(play, self.name) <= 4 else []
        return self.offered("reroll", *self.starting("spend:"), *meds, "accept")

    def on_buy(self):
        armed = sum(bool(item.key) for _, item in characters.items(self.play, self.who)) > 1
        return self.offered(*["buy:equipment"] * armed, "buy:weapon", "buy:equipment", "buy:med", "done")

    def on_loadout(self):
        wanted = self.best_loadout()
        stow = [piece for piece, _ in characters.items(self.play, self.who, "loadout") if piece not in wanted]
        equip = [piece for piece in wanted if piece.place.startswith("pack")]
        return self.offered(*(f"toggle:{piece.id}" for piece in stow + equip), "done", "cancel")

    def on_trade(self):
        return "cancel"

    def on_workshop(self):
        rows = (row for piece in self.best_loadout() for row in self.starting(f"upgrade:{piece.id}:"))
        return next(rows, None)

    def on_improve(self):
        room = len(self.play.inside(f"mind:{self.who}")) < 4
        return self.offered("insane", *self.starting("disorder:") * room, *self.starting("attribute:"))

    def on_excess(self):
        kept = {piece.id for piece in self.best_loadout()}
        return next((piece for piece in self.options if piece not in kept), None)

    def on_infect(self):
        return max(self.options, key=lambda attribute: perks.attribute(self.play, self.name, attribute))

    def on_stride(self):
        space = self.destination() or self.here
        best = min(self.starting("move:"), key=lambda option: self.gap(option[5:], space), default="")
        return best if best and self.gap(best[5:], space) < self.gap(self.here, space) else "stay"

    def on_arrive(self):
        """A character comes back as near to their work as they can."""
        if characters.is_alive(self.play, self.who):
            return None
        spaces = [self.delivery(self.who) or job.space for job in self.jobs()] or [self.here]
        return min(self.options, key=lambda point: min(self.gap(point, space) for space in spaces))
