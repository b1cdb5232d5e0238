"""Players who seek their goals. They keep nothing between calls, so they can take up any game at any prompt.

The investigators go only by what has been read out or turned up, and never misread a clue.
"""

import heapq
from functools import cached_property

from dreadtable.games.mansions_of_madness import deeds, investigators, keeper, monsters, objectives, rooms
from dreadtable.games.mansions_of_madness.content import KEEPER, Clue, content, story
from dreadtable.table.house import house
from tests.games.mansions_of_madness.solver import next_move

FAR = 99
KEEPERS_PROMPTS = ("question", "keeper-actions", "monster-attacks", "mythos-window", "trauma-window", "compel")
PASSES = ("end", "done", "until:keeper", "until:turn", "stay", "stop", "leave", "roll", "accept", "all", "none")
CAST = ("rourke", "wen", "odile", "tobias", "ines", "ambrose", "lucille", "barnaby")


def choose(game, keeper="mild", party="keen"):
    """The id of an option of the current prompt.

    A `keen` side tries to win and an `idle` one does nothing. A `mild` keeper attacks with the monsters that he is
    given and moves one now and then, but plays no card and does not pursue his objective.
    """
    prompt = game._sitting.prompt
    kind = prompt.kind.removeprefix("mansions.")
    is_keeper = prompt.seat == KEEPER or kind in KEEPERS_PROMPTS
    player = Keeper(game, keeper) if is_keeper else Investigator(game, party)
    answer = getattr(player, "on_" + kind.replace("-", "_"), None) if player.mood != "idle" else None
    return (answer and answer()) or player.offered(*PASSES) or player.options[0]


class Player:
    def __init__(self, game, mood):
        self.game, self.mood, self.play = game, mood, game._sitting.play()
        self.options = [option.id for option in game._sitting.prompt.options]
        self.step = game._sitting.state.agenda[-1]
        self.pack, self._gaps = content(self.play), {}

    @cached_property
    def party(self):
        return investigators.present(self.play)

    @cached_property
    def monsters(self):
        return monsters.on_map(self.play)

    def offered(self, *wanted):
        return next((option for option in wanted if option in self.options), None)

    def starting(self, prefix):
        return [option for option in self.options if option.startswith(prefix)]

    def spaces(self, name):
        return tuple(rooms.spaces_named(self.play, name))

    def toll(self, space, other):
        """What it costs, in steps, to go from one to the next."""
        return 1

    def gap(self, space, goals, breed="humanoid"):
        if (key := (tuple(goals), breed)) not in self._gaps:
            found, queue = {}, sorted((0, goal) for goal in goals)
            while queue:
                cost, there = heapq.heappop(queue)
                if there not in found:
                    found[there] = cost
                    for other in rooms.ways(self.play, there, breed):
                        if other not in found:
                            heapq.heappush(queue, (cost + self.toll(other, there), other))
            self._gaps[key] = found
        return self._gaps[key].get(space, FAR)

    def named(self, what):
        return [name for name in sorted(self.monsters) if monsters.matches(self.play, name, what)]

    def life(self, monster):
        return monsters.health(self.play, monster) - monsters.count(self.play, monster, "damage")


class Investigator(Player):
    def __init__(self, game, mood):
        super().__init__(game, mood)
        self.who, self.objective = game._sitting.prompt.seat, objectives.known(self.play)
        self.goals = list(objectives.every_goal(self.objective.investigators)) if self.objective else []

    @cached_property
    def here(self):
        return investigators.space(self.play, self.who)

    @cached_property
    def hazards(self):
        """By room. A lock that has not been turned up might be anything."""
        found = {rooms.room_of(self.play, space): 1 for space in rooms.markers(self.play, "fire").values()}
        for card, space in rooms.everything(self.play).get("card", {}).items():
            if bar := self.play.component(card).kind == "lock" and self.pack.bars[self.play.pieces[card].component]:
                shut = self.play.pieces[card].up and bar.key and not bar.test and not self.holds(self.who, bar.key)
                found[rooms.room_of(self.play, space)] = 30 if shut else 4
        return found

    def toll(self, space, other):
        room_of = house(self.play).room_of
        return 1 + self.hazards.get(room_of[other], 0) * (room_of[space] != room_of[other])

    def holds(self, who, card):
        return bool(investigators.holding(self.play, who, card))

    def room(self, space):
        return tuple(house(self.play).rooms[rooms.room_of(self.play, space)])

    # Where to go

    def dropped(self, wanted):
        for card, space in rooms.everything(self.play).get("card", {}).items():
            item = self.play.pieces[card].up and self.pack.items.get(self.play.pieces[card].component)
            if item and wanted(item):
                return self.room(space)
        return ()

    @cached_property
    def clues(self):
        read = (self.pack.items.get(name) for name in self.play.words("read"))
        return sorted((clue for clue in read if isinstance(clue, Clue)), key=lambda clue: clue.level)

    @cached_property
    def lead(self):
        """The room that has to be searched next, if any has."""
        needed = [goal.what for goal in self.goals if goal.kind in ("bring", "escape") and goal.what]
        if self.clues and self.clues[0].level == 1:
            return self.dropped(lambda item: item.id in needed)
        if self.objective and not needed:
            return ()
        if self.clues:
            return self.dropped(lambda item: item.types == ("key",)) or self.spaces(self.clues[0].leads_to)
        asked = enumerate(story(self.play).questions, 1)
        answers = (question.answers[keeper.answer(self.play, n)] for n, question in asked)
        return self.spaces(next(answer.leads_to for answer in answers if answer.prologue))

    @cached_property
    def seekers(self):
        """Those who follow the lead, the best placed first."""

        def effort(who):
            keys = sum(item.types == ("key",) for item in investigators.items(self.play, who).values())
            locked = bool(self.clues) and self.clues[0].level == 2
            wits = investigators.attribute(self.play, who, "intellect")
            return self.gap(self.party[who], self.lead) - wits / 10 - FAR * keys * locked

        return sorted(self.party, key=effort)[:2] if self.lead else []

    @cached_property
    def quarry(self):
        """Killing is a last resort where there is a rite to perform."""
        wanted = [goal.what for goal in self.goals if goal.kind == "slain" and not self.objective.rites]
        for goal in self.goals:
            if goal.kind == "clear" and self.named(goal.what):
                return [name for name in self.named(goal.what) if self.monsters[name] in self.spaces(goal.at)]
        return [name for what in wanted for name in self.named(what)]

    @cached_property
    def unsearched(self):
        found = []
        for room in house(self.play).rooms if not self.objective else ():
            top = [self.play.pieces[card] for card in rooms.cards(self.play, room)[-1:]]
            bar = top and top[0].up and self.pack.bars.get(top[0].component)
            if top and room not in self.lead and not (bar and bar.key and not self.holds(self.who, bar.key)):
                found.append(room)
        return found

    @cached_property
    def errand(self):
        """The spaces to make for, and whether to search there."""
        if self.who in self.seekers:
            return self.lead, True
        if self.quarry:
            return tuple(self.monsters[name] for name in self.quarry), False
        if self.objective and self.corpses():
            return self.corpses(), False
        if self.objective:
            places = [rite.at for rite in self.objective.rites] + [goal.at for goal in self.goals if goal.at]
            spaces = self.spaces(places[0]) if places else (self.here,)
            if any(goal.kind == "escape" for goal in self.goals):
                doors = house(self.play).doors
                spaces = tuple(space for space in spaces if any("" in door.between for door in doors[space]))
            return spaces, False
        others = [space for who, space in self.party.items() if who < self.who and who not in self.seekers]
        free = [room for room in self.unsearched if not any(space in self.room(room) for space in others)]
        spaces = tuple(space for room in free for space in self.room(room))
        return spaces or self.lead or (self.here,), True

    def stride(self, goals, steps):
        """The move that leaves least to do, and does not end in a fire if that can be helped."""
        routes = {option.id: option.gesture.path for option in self.game._sitting.prompt.options if option.gesture}

        def left(space, path):
            burns = bool(rooms.in_room(self.play, "fire", space)) and not (space in goals and len(path) < steps)
            lock = rooms.lock_of(self.play, space) if space not in self.room(self.here) else ""
            tolls = self.hazards[rooms.room_of(self.play, space)] if lock else 0
            return self.gap(space, goals) + tolls * (space not in goals) + 0.9 * burns + len(path) / 100

        futile = {option.id for option in self.game._sitting.prompt.options if "already tried" in option.odds}
        moves = [move for move in self.starting("move:") if len(routes[move]) <= steps and move not in futile]
        best = min(moves, key=lambda move: left(move[5:], routes[move]), default=None)
        return best if best and left(best[5:], routes[best]) < left(self.here, ()) else None

    def out_of_the_fire(self, goals):
        if not rooms.in_room(self.play, "fire", self.here):
            return None
        near = [space for space in rooms.ways(self.play, self.here) if f"move:{space}" in self.options]
        safe = [space for space in near if rooms.room_of(self.play, space) not in self.hazards]
        return safe and "move:" + min(safe, key=lambda space: self.gap(space, goals))

    # What to do there

    def attack(self, foes):
        def worth(option):
            _, card, foe = option.split(":")
            item = investigators.items(self.play, self.who).get(card)
            skill = "marksmanship" if item and item.weapon.kind == "ranged" else "strength"
            damage = item.weapon.damage if item else 1
            return damage * (investigators.attribute(self.play, self.who, skill) + 2), -self.life(foe)

        best = max((each for each in self.starting("attack:") if each.split(":")[2] in foes), key=worth, default=None)
        near = any(house(self.play).ranges(self.here).get(self.monsters[foe], FAR) <= 1 for foe in foes)
        return "cast:blight" if self.casts_blight and near and (not best or worth(best)[0] < 16) else best

    def remedy(self):
        health, sanity = investigators.health(self.play, self.who), investigators.sanity(self.play, self.who)
        return self.offered(*["use:item-whiskey"] * (sanity <= 2), *["use:item-bandages"] * (health <= 3))

    def may_leave(self):
        """Nobody goes before the card that must go too, in case its bearer falls."""
        cards = [goal.what for goal in self.goals if goal.kind == "escape" and goal.what]
        gone = [self.who, *map(int, self.play.words("escaped"))]
        return all(any(self.holds(who, card) for who in gone) for card in cards)

    def work(self):
        goals, searching = self.errand
        done = all(objectives.progress(self.play, goal) >= objectives.needed(self.play, goal) for goal in self.tallies)
        return (
            self.offered(*["escape"] * self.may_leave(), *["explore"] * (searching and self.here in goals))
            or (None if done else self.offered(*self.starting("use:rite-")))
            or self.attack(self.quarry)
        )

    @property
    def tallies(self):
        return [goal for goal in self.goals if goal.kind == "count"]

    def pastime(self):
        threats = [name for name in self.monsters if self.monsters[name] in self.room(self.here)]
        top = rooms.cards(self.play, self.here)[-1:]
        plain = top and self.play.component(top[0]).kind != "obstacle"
        return self.attack(threats) or self.offered(*["explore"] * bool(plain)) or self.attack(list(self.monsters))

    def defence(self):
        """A monster that would only follow is fought, by anyone with a fair chance of killing it soon."""
        arms = [item.weapon.damage for item in investigators.items(self.play, self.who).values() if item.weapon]
        blow = max([*arms, 3 * self.casts_blight], default=0)
        near = house(self.play).ranges(self.here)
        foes = [name for name, space in self.monsters.items() if near.get(space, FAR) <= 1]
        slow = "beckon" not in story(self.play).actions
        return self.attack([foe for foe in foes if self.life(foe) <= blow * (1 if slow else 2)])

    @property
    def casts_blight(self):
        return "cast:blight" in self.options

    def corpses(self):
        """Where to fetch one from, if a rite needs one and there is none to hand."""
        rites = [rite for rite in self.objective.rites if rite.effects[0].what == "corpse"]
        found = tuple(rooms.markers(self.play, "corpse").values())
        return found if rites and self.here not in found else ()

    def on_turn(self):
        (goals, _), moves, acted = self.errand, deeds.moves_left(self.play, self.who), self.play.number("acted")
        if deed := self.remedy() or self.work() or self.defence():
            return deed
        if self.here in goals:
            return self.pastime() or (self.out_of_the_fire(goals) if acted else None)
        if acted and self.quarry and self.play.word("fought"):
            near = house(self.play).ranges(self.here)
            if any(self.monsters[name] in near for name in self.quarry):
                return None
        hurried = self.who in self.seekers[:1] or self.objective
        if not acted and not hurried and (deed := self.pastime()):
            return deed
        return self.stride(goals, moves + (not acted)) or self.pastime()

    # The other prompts

    def on_choose_investigator(self):
        return self.offered(*CAST)

    def on_next_turn(self):
        """Whoever is nearest the next clue goes first, so that the others can act on it."""
        return self.offered(*map(str, self.seekers))

    def on_test(self):
        target = sum(amount for _, amount in self.step.terms(self.play))
        rites = [rite.name for rite in self.objective.rites] if self.objective else []
        vital = self.step.cause.source in rites or (self.step.cause.weapon and self.step.cause.it in self.quarry)
        return self.offered(*["skill"] * bool(vital and target < 8))

    def on_enter(self):
        rites = self.objective.rites if self.objective else ()
        pyres = [space for rite in rites if rite.effects[0].what == "corpse" for space in self.spaces(rite.at)]
        return "drag" if pyres and self.here not in pyres else None

    def on_reroll(self):
        return "reroll"

    def on_puzzle(self):
        if not self.play.number("puzzle-actions") and not self.starting("replace:"):
            return self.offered(*["skill"] * (investigators.count(self.play, self.who, "skill") > 1))
        return self.offered(next_move(self.game.view(self.who), self.pack))

    def on_cast(self):
        return self.offered(*self.quarry, str(self.who))

    def on_shift(self):
        return self.stride(self.errand[0], FAR)


class Keeper(Player):
    @cached_property
    def goals(self):
        return list(objectives.every_goal(objectives.current(self.play).keeper))

    def lacks(self, kind, what=""):
        """How far he is from such a goal."""
        goals = [goal for goal in self.goals if goal.kind == kind and what in ("", goal.what)]
        short = (objectives.needed(self.play, goal) - objectives.progress(self.play, goal) for goal in goals)
        return max(0, min(short, default=0))

    def samples(self, name=None):
        return sum(monsters.count(self.play, each, "sample") for each in ([name] if name else self.monsters))

    def errand(self, name):
        """Where a monster should be going."""
        for goal in self.goals if self.mood == "keen" else ():
            if goal.kind == "reaches" and goal.at and monsters.matches(self.play, name, goal.what):
                return self.spaces(goal.at)
        if self.samples(name) and self.lacks("samples") and (self.samples(name) > 1 or self.has_enough()):
            return tuple(rooms.markers(self.play, "altar").values())
        return tuple(self.party.values())

    def has_enough(self):
        return self.samples() >= self.lacks("samples")

    def distance(self, name, space=None):
        return self.gap(space or self.monsters[name], self.errand(name), monsters.kind_of(self.play, name).breed)

    def urgency(self, name):
        """Lowest first."""
        on_a_mission = self.errand(name) != tuple(self.party.values())
        return self.distance(name) - 10 * on_a_mission - 2 * bool(self.play.pieces[name].text)

    def movers(self):
        halted = self.play.words("halted")
        free = (name for name in self.monsters if name not in halted and not monsters.count(self.play, name, "stun"))
        return sorted((name for name in free if self.distance(name)), key=self.urgency)

    def harvest(self):
        """The branch of the card to take, and the monsters that could."""
        altars = rooms.markers(self.play, "altar").values()
        if carriers := [name for name, space in self.monsters.items() if space in altars and self.samples(name)]:
            return "2", carriers
        awake = (name for name in self.monsters if not monsters.count(self.play, name, "stun"))
        takers = [name for name in awake if self.monsters[name] in self.party.values()]
        return ("1", takers) if takers and not self.has_enough() else None

    def pursuits(self):
        """The actions that serve his objective, the most pressing first."""
        movers, own = self.movers(), objectives.current(self.play).action
        if self.harvest():
            yield "harvest"
        if own and self.play.number("revealed"):
            hunters = self.named(own.effects[0].what)
            if own.effects[0].do not in ("send", "prowl") or any(name in movers for name in hunters):
                yield own.id
        if self.lacks("rooms", "fire"):
            yield "kindle"
        if self.lacks("rooms", "darkness") or self.wants_them_in_the_dark():
            yield "snuff"
        if self.lacks("reaches", "zombie") or self.lacks("corpses"):
            yield "exhume"
        if movers and (self.urgency(movers[0]) < 0 or self.lacks("samples")):
            yield from ("beckon", "night-tide")
        if self.lacks("reaches", "mi-go") and not self.lacks("samples"):
            yield "visitors"
        if self.lacks("samples") and not self.monsters:
            yield "gather"

    def wants_them_in_the_dark(self):
        objective = objectives.known(self.play)
        lit = (who for who, space in self.party.items() if not rooms.in_room(self.play, "darkness", space))
        return objective and any("dark" in effect.when for effect in objective.each_round) and any(lit)

    def mischief(self):
        movers, threat = self.movers(), keeper.threat(self.play)
        near = [name for name in movers if self.distance(name) <= 2]
        yield from ["beckon"] * bool(near)
        yield from ["night-tide"] * (len(near) > 1 or any(self.distance(name) == 1 for name in near))
        yield from ["stalker"] * (len(self.named("maniac")) < 2)
        yield from ["angles"] * (len(self.named("hound")) < 2)
        yield from ["whisper"] * bool(self.play.number("revealed") and not self.lacks("kills"))
        yield from ["portents"] * (len(keeper.hand(self.play, "mythos")) < min(3, len(self.party)))
        yield from ("kindle", "exhume", "coven")
        yield from ["visitors"] * (len(self.named("mi-go")) < 2)
        yield from ["gather"] * (len(self.named("cultist")) < 5)
        yield from ["beckon", "night-tide"] * bool(movers and threat > 2)
        yield from ["snuff", "whisper", "portents"] * (threat > 4)

    def on_question(self):
        return "random"

    def on_keeper_actions(self):
        if self.mood == "mild":
            stirs = self.movers() and not self.play.words("used") and self.play.number("round") % 2
            return self.offered("act:beckon", "act:night-tide") if stirs else None
        pursuits = [f"act:{action}" for action in self.pursuits()]
        dear = {f"act:{card.id}" for card in self.pack.keeper_actions if card.cost > keeper.threat(self.play)}
        saving = dear & set(pursuits) & {f"act:{action}" for action in story(self.play).actions}
        mischief = () if saving else (f"act:{action}" for action in self.mischief())
        return self.offered(*self.starting("afflict:"), *pursuits, *mischief)

    def weakest(self, among):
        return min(among, key=lambda who: investigators.health(self.play, int(who)))

    def on_monster_attacks(self):
        return min(self.starting("attack:"), key=lambda each: investigators.health(self.play, int(each[-1])))

    def on_prey(self):
        return self.weakest(self.options)

    def on_mythos_window(self):
        if self.mood == "mild":
            return None
        spare = keeper.threat(self.play) - 2 * bool(next(self.pursuits(), ""))
        costs = {each: self.pack.omens[self.play.pieces[each[5:]].component].cost for each in self.starting("play:")}
        cards = [each for each, cost in costs.items() if cost <= max(0, spare)]
        holding = any(keeper.hand(self.play, kind) for kind in keeper.HANDS)
        return max(cards, key=costs.get) if cards else "pass" * holding

    def on_trauma_window(self):
        return self.mood == "keen" and self.offered(*self.starting("play:"), "pass")

    def on_choose(self):
        source = self.play.pieces[self.step.cause.card].component if self.step.cause.card in self.play.pieces else ""
        if source == "action-harvest":
            return self.offered(self.harvest()[0])
        if source == "action-exhume":
            return self.offered("2" if len(self.named("zombie")) < 4 else "1")
        return self.offered("2") if source == "action-coven" else None

    def on_pick(self):
        verb = self.step.effect.do
        if self.options[0].isdigit() and (verb == "horror" or self.step.effect.attribute == "willpower"):
            return min(self.options, key=lambda who: investigators.sanity(self.play, int(who)))
        if self.options[0].isdigit():
            holders = [who for who in self.options if investigators.meets(self.play, int(who), ["clue"])]
            return self.weakest(holders if verb == "move" and holders else self.options)
        if verb == "sample":
            return max(self.options, key=self.samples)
        return self.offered(*self.movers())

    def on_prowl(self):
        name = self.step.cause.it
        best = min(self.starting("move:"), key=lambda move: self.distance(name, move[5:]))
        return best if self.distance(name, best[5:]) < self.distance(name) else "stay"

    def on_summon(self):
        weakest = self.party[self.weakest(self.party)] if self.party else ""
        return min(self.options, key=lambda space: (self.gap(space, self.party.values()), space != weakest))

    def on_mark(self):
        """Fire and darkness go where the investigators are, or next door."""
        return min(self.options, key=lambda space: self.gap(space, self.party.values()))

    def on_shift(self):
        """Away from wherever they are going."""
        victim = Investigator(self.game, "keen")
        victim.who = self.step.cause.you
        best = max(self.starting("move:"), key=lambda move: self.gap(move[5:], victim.errand[0]))
        return self.mood == "keen" and best

    def on_set_down(self):
        return self.starting("move:")[-1]
