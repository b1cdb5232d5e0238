"""What any patient knows how to do: get about, look after themselves, and search for Clues."""

from functools import cached_property

from dreadtable.games.coma_ward import dice, envelope, hospital, moving, players, searching
from dreadtable.games.coma_ward.content import MOST_HEALTH, MOST_TERROR, content
from dreadtable.games.coma_ward.hospital import FAR, floor_of

PASSES = ("go-on", "yes", "done", "back", "round", "stay")
ELEVATOR = 3  # Moves that a ride may be expected to take
SHAKEN = 7  # Terror at which a lonely Room is not worth its Item


class Patient:
    """`pursue` gives the turn's next option, if there is one, and leaves in `bound` where they mean to be."""

    def __init__(self, sitting, play, aim):
        self.sitting, self.play, self.aim = sitting, play, aim
        self.prompt, self.step = sitting.prompt, sitting.state.agenda[-1]
        self.options = [option.id for option in self.prompt.options]
        self.who = self.prompt.seat
        self.here = self.bound = players.space(play, self.who)
        self.known = {}

    def answer(self):
        asked = getattr(self, "on_" + self.prompt.kind.removeprefix("coma.").replace("-", "_"), None)
        return (asked and asked()) or self.offered(*PASSES) or self.options[0]

    def offered(self, *wanted):
        return next((option for option in wanted if option in self.options), None)

    def starting(self, prefix):
        return next((option for option in self.options if option.startswith(prefix)), None)

    def number(self, name):
        return envelope.number(self.play, name)

    def placed(self, name):
        return list(envelope.placed(self.play, name).values())

    def space(self, who):
        return players.space(self.play, who)

    @cached_property
    def living(self):
        return players.in_order(self.play)

    @cached_property
    def rivals(self):
        return [who for who in self.living if who != self.who]

    @cached_property
    def items(self):
        return players.items(self.play, self.who)

    def ways(self, origin):
        """Locks can be forced, so they are no bar."""
        if origin not in self.known:
            portals = not envelope.current(self.play).on_foot(self.play, self.who)
            self.known[origin] = hospital.routes(self.play, origin, slots=True, own_ways=portals, locks=False)
        return self.known[origin]

    def far(self, to, origin=""):
        return len(self.ways(origin or self.here).get(to, range(FAR)))

    def nearest(self, spaces):
        return min(spaces, key=self.far, default=self.here)

    def reaches(self, space):
        return space == self.here or f"move:{space}" in self.options

    def go(self, to):
        self.bound = to
        if floor_of(to) != floor_of(self.here) and not envelope.current(self.play).on_foot(self.play, self.who):
            up, down = (hospital.hall(floor_of(each), "elevator") for each in (self.here, to))
            if self.far(up) + ELEVATOR + self.far(to, down) < self.far(to):
                if self.here == up:
                    return self.offered("elevator")
                to = up
        path = self.ways(self.here).get(to, ())
        doors = (f"force:{space}" for space in (self.here, *path[:1]) if path)
        return self.offered(*(f"move:{space}" for space in reversed(path)), *doors)

    def visit(self, space, deed):
        """Go there, and take the first option that begins with `deed`."""
        return self.go(space) or (self.starting(deed) if space == self.here else None)

    def share(self, spaces, seats):
        """One space each, the nearest pairs first. Whoever is left over makes for the nearest."""
        pairs = sorted((self.far(space, self.space(who)), who, n) for who in seats for n, space in enumerate(spaces))
        taken = {}
        for _, who, n in pairs:
            if who not in taken and n not in taken.values():
                taken[who] = n
        return spaces[taken[self.who]] if self.who in taken else self.nearest(spaces)

    def worth(self, effects, who=0):
        """Roughly in points of Terror."""
        who = who or self.who
        return sum(self._worth(effect, who) for effect in effects if players.meets(self.play, who, effect.when))

    def _worth(self, effect, who):
        if effect.who not in ("you", "here", "all", "chosen"):
            return 0
        health, terror = players.health(self.play, who), players.terror(self.play, who)
        match effect.do:
            case "health":
                return min(effect.amount, MOST_HEALTH - health) * (1 if health > players.HURT else 2)
            case "terror":
                return min(-effect.amount, terror)
            case "check":
                odds = dice.chance(dice.pool(self.play, who, effect.what), effect.amount)
                return odds * self.worth(effect.passed, who) + (1 - odds) * self.worth(effect.failed, who)
            case "roll":
                return sum(self.worth(each.effects, who) for each in effect.options) / len(effect.options)
            case "choose":
                return max(self.worth(each.effects, who) for each in effect.options)
        each = {"draw": 2, "salvage": 1, "dice": 0.3, "moves": 0.1, "discard": -1, "drop": -0.5, "swap": -1.5}
        return each.get(effect.do, -0.5 * (effect.do in ("place", "lock"))) * effect.amount

    def keeps(self, item):
        return item.type == "special"

    def look_after(self):
        """Food and Medicine once little of it would be wasted, and the Neurosis whenever it helps."""
        for card, item in self.items.items():
            full = sum(abs(each.amount) for each in item.effects if each.do in ("health", "terror"))
            if f"use:{card}" in self.options and not self.keeps(item) and self.worth(item.effects) > 0.6 * full:
                return f"use:{card}"
        helps = self.worth(players.tier(self.play, self.who).ability) > 0
        return self.offered("flip", *["neurosis"] * helps)

    def pursue(self):
        return None

    def on_turn(self):
        return self.look_after() or self.pursue() or "end"

    def on_hallucination(self):
        """Nothing tells the options apart."""
        return self.options[(self.play.number("round") + self.who) % len(self.options)]

    def on_choose(self):
        return max(self.options, key=lambda option: self.worth(self.step.effect.options[int(option) - 1].effects))

    def on_do(self):
        return max(self.options, key=lambda option: self.worth([self.step.effect], int(option)))

    def _value(self, card):
        item = content(self.play).gear[self.play.pieces[card].component]
        return 9 * self.keeps(item) + {"weapon": item.dice / 4, "clothing": 2}.get(item.type, 1.5)

    def on_discard(self):
        return min(self.options, key=self._value)

    def on_steal(self):
        return max(self.options, key=self._value)

    on_drop, on_take = on_discard, on_steal

    def on_shed(self):
        card = min((option[5:] for option in self.options if option.startswith("drop:")), key=self._value)
        return self.offered(*[f"use:{card}"] * (self.worth(self.items[card].effects) > 0), f"drop:{card}")

    def on_respond(self):
        strength = dice.pool(self.play, self.who, "strength")
        sure = dice.chance(strength, dice.successes(self.play) + 1) > 0.6
        return "counter" if sure and not self.aim else "dodge"

    def on_step(self):
        """Any choice of spaces: the one nearest to where they were going."""
        if not self.here:
            return None
        self.pursue()
        spaces = {option: self.here if option == "stay" else option.removeprefix("move:") for option in self.options}
        return min(spaces, key=lambda option: self.far(spaces[option], self.bound))

    on_ride = on_place = on_portal = on_step_away = on_step


class Searcher(Patient):
    """The Prologue, with no sight of any hidden card. With the aim `all-dead`, they part and wait."""

    def on_turn(self):
        if self.aim != "all-dead":
            return super().on_turn()
        return self.go(hospital.printed_rooms(self.play)[self.who - 1]) or "end"

    def _is_fresh(self, space):
        if hospital.is_empty(self.play, space):
            return bool(self.play.places.get("deck:room"))
        return hospital.is_room(self.play, space) and not searching.marks(self.play, self.who, space)

    def _appeal(self, space):
        """Of ending the turn there."""
        terror, room = players.terror(self.play, self.who), hospital.room(self.play, space)
        appeal = 2 * self._is_fresh(space) - 0.2 * hospital.is_empty(self.play, space)
        if self.rivals and moving.is_lonely(self.play, self.who, space):
            appeal -= 1 + (terror >= SHAKEN) + (terror == MOST_TERROR)
        if room:
            new = not any(
                not pill.up and pill.component == players.pill(self.play, self.who)
                for pill in hospital.at(self.play, "pill", space)
            )
            arriving = (*room.stop, *room.first_time * new) * (space != self.here)
            appeal += 0.6 * self.worth((*room.turn_end, *arriving))
        return appeal

    def pursue(self):
        if self.play.number("acted"):
            return None
        fresh = [space for space in self.ways(self.here) if self._is_fresh(space)]
        company = [self.space(who) for who in self.rivals]
        apart = bool(company) and min(map(self.far, company)) > players.allowance(self.play, self.who)
        goal = self.nearest(company if apart else fresh)
        spaces = [self.here, *(option[5:] for option in self.options if option.startswith("move:"))]
        self.bound = max(spaces, key=lambda space: self._appeal(space) - 0.05 * self.far(space, goal))
        if self.prompt.kind != "coma.turn":
            self.bound = self.nearest(company or fresh)
        elif self.bound != self.here:
            return f"move:{self.bound}"
        return self.offered("rummage", "pick-up") or self.starting("force:") or self._press_on()

    def _press_on(self):
        """Those who stand watching each other must not wait for ever."""
        idle = not players.did(self.play, self.who, "step") and self._appeal(self.here) <= 0
        fresh = self.nearest(space for space in self.ways(self.here) if self._is_fresh(space))
        return self.go(fresh) if idle else None
