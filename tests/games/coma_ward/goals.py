"""A player for each Phenomenon. With no aim, each knows only the table, the log and their own secrets."""

import math
from functools import cached_property

from dreadtable.games.coma_ward import enemies, envelope, hospital, moving, players
from dreadtable.games.coma_ward.content import MOST_TERROR
from dreadtable.games.coma_ward.hospital import ENTRANCE, START, floor_of
from dreadtable.games.coma_ward.phenomena import band, contagion, flood, impostor, inquiry, kin, loop, shifts, waking
from tests.games.coma_ward.patient import Patient

PLAYERS = {}
MEMORY = 1000  # lines of the log


class Player(Patient):
    idle = ()  # the endings that come of doing nothing

    def __init_subclass__(cls):
        PLAYERS[cls.__name__.lower()] = cls

    def on_turn(self):
        return "end" if self.aim in self.idle else super().on_turn()

    @cached_property
    def role(self):
        return envelope.role(self.play, self.who)

    @cached_property
    def rounds_left(self):
        """After this one."""
        return self.number("rounds") - self.play.number("round")

    @cached_property
    def told(self):
        return [line.text for line in self.sitting.log(self.who, MEMORY)]

    def chase(self, seats, deed):
        who = min(seats, key=lambda who: self.far(self.space(who)), default=0)
        return self.visit(self.space(who), f"{deed}:{who}") if who else None

    def within_reach(self):
        moves = (option[5:] for option in self.options if option.startswith("move:"))
        return [self.here, *(space for space in moves if not hospital.is_empty(self.play, space))]

    def flee(self, seats):
        return self.go(
            max(self.within_reach(), key=lambda to: min((self.far(to, self.space(who)) for who in seats), default=0))
        )


class Flood(Player):
    idle = ("drowned",)

    def pursue(self):
        refuge, allies = flood._refuge(self.play), envelope.placed(self.play, "ally")
        leaders = [who for who in self.living if flood._following(self.play, who)]
        led = [ally for who in leaders for ally in flood._following(self.play, who)]
        waiting = [space for ally, space in allies.items() if ally not in led and space != refuge]
        if self.who in leaders or not waiting:
            return self.go(refuge)
        return self.visit(self.share(waiting, [who for who in self.living if who not in leaders]), "main:coax")


class Impostor(Player):
    idle = ("expired",)

    @cached_property
    def suspects(self):
        """Those who were at every spoiled test."""
        found, donors = set(self.rivals), set()
        for line in self.told:
            if "runs a test" in line:
                donors = {who for who in self.rivals if self.play.name(who) in line.partition("runs a test")[2]}
            elif "The test is *spoiled*" in line:
                found &= donors
        return sorted(found)

    def pursue(self):
        bench, spoiled = impostor._bench(self.play), self.play.number("spoiled")
        if self.aim or self.role == "impostor":
            return self.visit(bench, "main:test")
        vote = self.suspects and (len(self.suspects) == 1 or spoiled == self.number("tests") - 1)
        accused = self.suspects[self.play.number("round") % len(self.suspects)] if vote else 0
        return self.go(bench) or self.offered(f"main:vote:{accused}", "main:test")

    def on_sample(self):
        return "true-sample" if self.aim == "cleared" else "false-sample"

    def on_vote(self):
        return "yes" if self.role == "impostor" or int(self.step.what) in self.suspects else "no"


class Band(Player):
    idle = ("nobody",)

    def pursue(self):
        holder, stamps = band._holder(self.play), band._scores(self.play)[self.who]
        if self.aim and self.who != self.living[0]:
            return None
        if self.aim == "closest" and stamps:
            return self.offered("drop") if holder else None
        if holder == self.who:
            return self.flee(self.rivals)
        return self.chase([holder], "steal") if holder else self.visit(self.nearest(self.placed("band")), "pick-up")

    def on_drop_items(self):
        return self.starting("drop:" + envelope.design(self.play, "band"))


class Matron(Player):
    idle = ("lights-out",)

    def pursue(self):
        braces, (matron,) = self.placed("brace"), self.placed("matron")
        rooms = (room for room in hospital.rooms(self.play) if room != matron or room in braces)
        trap = min(
            rooms, key=lambda room: (-braces.count(room), sum(self.far(room, self.space(who)) for who in self.living))
        )
        doors = hospital.neighbours(self.play, trap, locks=False)
        if braces.count(trap) < self.number("braces"):
            if trap == matron:  # she must be drawn out again
                return self.go(doors[0] if self.who == self.living[0] else self._hideout(trap, matron))
            return self.visit(trap, "main:brace")
        if trap == matron:
            return self.visit(self.nearest(doors), "main:slam")
        return self.go(trap if self.who == self.living[0] else self._hideout(trap, matron))

    def _hideout(self, trap, matron):
        """A Room near the trap. Whoever hides alone must be farther from her than the bait is."""
        lone, rooms = len(self.living) == 2, (room for room in hospital.rooms(self.play) if room != trap)
        reach = self.far(trap, matron)
        return min(rooms, key=lambda room: (lone and self.far(room, matron) <= reach, self.far(room, trap)))


class Shifts(Player):
    idle = ("handover",)

    def pursue(self):
        team = shifts._team(self.play, self.who)
        if self.aim not in ("", team):
            return None
        ours, theirs = self.placed(team), self.placed(shifts.TEAMS[team == "day"])

        def cost(room):
            held, against = (sum(floor_of(each) == floor_of(room) for each in side) for side in (ours, theirs))
            won = held >= max(self.number("least"), against + 1)
            return self.far(room) + 4 * (not self.reaches(room)) + 2 * (room in theirs) + 5 * won

        rooms = (room for room in hospital.rooms(self.play) if room not in ours)
        return self.visit(min(rooms, key=cost, default=self.here), "main:claim")


class Puppeteer(Player):
    idle = ("dreaming",)

    def pursue(self):
        dreamer = self.play.number("dreamer")
        if self.who == dreamer:
            return None if self.aim == "woken" else self.chase(self.rivals, "attack")
        if self.aim == "silence":
            return self.go(self.space(dreamer))
        others = [who for who in self.living if who != dreamer]
        return self.visit(self.share(self.placed("anchor"), others), "main:smash")

    def on_command(self):
        return "hunt" if self.aim in ("", "silence") else "stay"


class Inquiry(Player):
    idle = ("closed",)

    def pursue(self):
        desk = self.nearest(hospital.printed_rooms(self.play, START))
        certain = all(len(inquiry._open(self.play, question)) == 1 for question in inquiry.QUESTIONS)
        if self.offered("free:compare"):
            return "free:compare"
        if self.aim == "mistaken" or certain or (self.aim and not self.rounds_left):
            return self.visit(desk, "main:report")
        if not self.rounds_left:
            later = self.living[self.living.index(self.who) + 1 :]
            leave_it = any(inquiry._is_desk(self.play, who) for who in later)
            return self.visit(desk, "main:search" if leave_it else "main:report")
        rooms = [room for room in hospital.rooms(self.play) if room not in self.placed("searched")]
        room, pace = self.nearest(rooms), players.allowance(self.play, self.who)
        back = min(self.far(each, room) for each in hospital.printed_rooms(self.play, START))
        turns = 1 + math.ceil(max(0, self.far(room) - moving.moves_left(self.play, self.who)) / pace)
        if self.play.inside("envelope") and turns + math.ceil(back / pace) <= self.rounds_left + 1:
            return self.visit(room, "main:search")
        return self.go(desk)

    def on_guess(self):
        truth = [card.component for card in self.play.inside("sealed")]
        own = [card.component for card in self.play.inside(f"secrets:{self.who}")]
        wrong = {"": own, "mistaken": truth}.get(self.aim, set(self.options) - set(truth))
        return next(option for option in self.options if option not in wrong)


class Contagion(Player):
    idle = ("lingering",)

    def keeps(self, item):
        return item.type == "medicine"

    def pursue(self):
        still, reagents = contagion._still(self.play), self.placed("reagent")
        if self.aim == "spread" or (not self.aim and contagion._is_infected(self.play, self.who)):
            return self.go(still)
        if players.items(self.play, self.who, "medicine") or not reagents:
            return self.visit(still, "main:brew")
        return self.visit(self.nearest(reagents), "pick-up")

    def on_touch(self):
        """The infected lose if nobody is left clean, so only the Carrier kisses."""
        return "kiss" if self.aim == "spread" or (not self.aim and self.role == "carrier") else "glove"


class Waking(Player):
    idle = ("nearest",)

    def look_after(self):
        return None

    def _to_go(self, who):
        """The Terror that would kill them."""
        return MOST_TERROR - players.terror(self.play, who) + players.health(self.play, who)

    def pursue(self):
        bed = waking._bed(self.play, self.who)
        looked = waking._looked(self.play, self.who).values()
        fresh = [room for room in hospital.rooms(self.play) if room != bed and room not in looked]
        if self.aim == "asleep":
            return self.visit(self.nearest(fresh), "main:stare")
        if self.aim and self.who != self.living[0]:
            return None
        ahead = (who for who in self.rivals if self._to_go(who) < min(5, self._to_go(self.who)))
        if not self.aim and any(item.forceable for item in self.items.values()):
            near = [who for who in ahead if self.reaches(self.space(who))]
            if option := self.chase(near, "inject"):
                return option
        if bed in looked:
            return self.starting("use:" + envelope.design(self.play, "sedative")) or self.visit(bed, "main:doze")
        if self._to_go(self.who) <= self.number("stare") + 1 + bool(self.aim) or not fresh:
            return self.visit(bed, "main:stare")
        room = min(fresh, key=lambda room: (not self.reaches(room), self.far(room) + self.far(bed, room)))
        return self.visit(room, "main:stare")


class Loop(Player):
    idle = ("forever",)

    def pursue(self):
        spaces = {name: space for name, (_, space) in loop._switches(self.play).items()}
        cards = zip(loop._order(self.play), self.play.inside("sealed"), strict=True)
        known, thrown = [name for name, card in cards if card.up or self.aim], loop._thrown(self.play)
        rest = [name for name in spaces if name not in known]
        likely = [name for name in rest if f"{len(known)} {name}" not in self.play.words("wrong")]
        due = [spaces[name] for name in known[thrown : thrown + 1] or likely]
        if near := [space for space in due if self.reaches(space)]:
            return self.visit(self.nearest(near), "main:throw")
        wanted = [*known[thrown:], *sorted(likely, key=lambda name: self._gap(spaces[name])), *rest]
        return self.go(self.share([spaces[name] for name in dict.fromkeys(wanted)][: len(self.living)], self.living))

    def _gap(self, space):
        return min(self.far(space, self.space(who)) for who in self.living)


class Kin(Player):
    idle = ("unclaimed",)

    def _halves(self, who):
        return [self.play.pieces[card].component for card in players.items(self.play, who, "special")]

    def pursue(self):
        if self.role == "orphan":
            return self.flee(self.rivals)
        door, own = hospital.printed_rooms(self.play, ENTRANCE)[0], envelope.design(self.play, f"half-{self.role}")
        lying = self.placed(f"half-{self.role}")
        if lying and (own not in self._halves(self.who) or self.reaches(self.nearest(lying))):
            return self.visit(self.nearest(lying), "pick-up")
        there = [who for who in players.on(self.play, door) if who != self.who]
        unmet = [who for who in there if kin._meeting(self.who, who) not in self.play.words("met")]
        marks = [who for who in there if own in self._halves(who) and who not in unmet and not self._is_kin(who)]
        deeds = [*(f"trade:{who}" for who in unmet if self._gift(who)), *(f"steal:{who}" for who in marks)]
        return self.go(door) or self.offered(*deeds)

    def _is_kin(self, who):
        """Known only once they have traded."""
        return envelope.role(self.play, who) == self.role

    def _gift(self, other):
        """The least Item that either has room for. A half goes only to whoever holds its like."""
        own, theirs = self.items, players.items(self.play, other)
        for giver, held, taker in ((own, theirs, other), (theirs, own, self.who)):
            for card in sorted(giver, key=self._value):
                fits = players.excess(self.play, taker, [*held.values(), giver[card]]) <= 0
                if fits and (giver[card].type != "special" or self.play.pieces[card].component in self._halves(taker)):
                    return card
        return None

    def on_trade(self):
        return self.offered("offer") or f"toggle:{self._gift(self.step.other)}"


class Shrinking(Player):
    def _falls(self, who):
        return math.ceil(players.health(self.play, who) / self.number("fall"))

    def look_after(self):
        return None if self.aim else super().look_after()

    def pursue(self):
        heart, doomed = hospital.hall(self.play.number("heart"), "h3"), self.placed("notice")
        if self.aim == "survivor":
            return self.go(heart) if self.who == self.living[0] else None
        if self.aim:
            hardier = (who for who in self.rivals if self._falls(who) > self._falls(self.who))
            return self.go(heart) or self.offered(*(f"attack:{who}" for who in hardier))
        near = [who for who in self.rivals if self.reaches(self.space(who)) and self.space(who) not in doomed]
        weakest = sorted(near, key=lambda who: players.health(self.play, who))[:1]
        return self.chase(weakest, "attack") or self.go(heart) or self.starting("attack:shadow")


class Vigil(Player):
    def pursue(self):
        sleeper, bed = next(iter(envelope.placed(self.play, "sleeper").items()))
        if self.aim in ("betrayed", "taken"):
            door = hospital.neighbours(self.play, bed, locks=False)[0]
            return self.visit(bed, f"attack:{sleeper}") if self.who == self.living[0] else self.go(door)
        if not self.aim and self.role == "false-watcher":
            return self._betray(sleeper, bed)
        name = self.play.component(sleeper).face.title
        blows = [line for line in self.told if " attacks " in line and name in line]
        traitors = (who for who in self.rivals if any(line.startswith(self.play.name(who)) for line in blows))
        blow = self.offered(*(f"attack:{who}" for who in traitors)) or self.starting("attack:shadow")
        return self.go(bed) or blow or self.offered("main:barricade")

    def _betray(self, sleeper, bed):
        """Strike if left alone with them. Otherwise slip out, whenever that leaves the watchers outnumbered."""
        watchers = sum(self.space(who) == bed for who in self.rivals)
        if 0 < watchers < list(enemies.shadows(self.play).values()).count(bed):
            return self.go(hospital.neighbours(self.play, bed, locks=False)[0])
        return self.visit(bed, f"attack:{sleeper}") or self.offered("main:clear")
