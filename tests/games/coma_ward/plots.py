"""How the seats throw a game to reach an ending. They may read hidden cards, and leave the rest to the computer."""

from dreadtable.games.coma_ward.pack import floor_plan
from dreadtable.games.coma_ward.rules import hospital, players
from dreadtable.games.coma_ward.rules.envelopes import envelope, roles
from dreadtable.games.coma_ward.rules.phenomena import band, shifts, vigil, waking

IDLE = (
    "drowned",
    "expired",
    "nobody",
    "lights-out",
    "handover",
    "dreaming",
    "closed",
    "lingering",
    "nearest",
    "forever",
    "unclaimed",
)


class Plot:
    def __init__(self, match):
        self.play, self.who = match.play(), match.prompt.seat
        self.kind = match.prompt.kind.removeprefix("coma.").replace("-", "_")
        self.options = [option.id for option in match.prompt.options]
        self.here, self.living = players.space(self.play, self.who), players.in_order(self.play)
        self.leads = self.living[:1] == [self.who]

    def answer(self, ending):
        if self.kind == "entity":
            return "round"
        if ending in IDLE:
            return self.first("end", "stay", "glove")
        return getattr(self, ending.replace("-", "_"), lambda: None)()

    def first(self, *starts):
        return next((option for start in starts for option in self.options if option.startswith(start)), None)

    def visit(self, space, *deeds):
        if self.kind != "turn":
            return self.first("dodge")
        path = hospital.routes(self.play, self.here, locks=False).get(space, ())
        return self.first(*(f"move:{each}" for each in reversed(path)), *(() if path else deeds), "end")

    def idle_unless(self, playing):
        return None if playing else self.first("end", "stay")

    def all_dead(self):
        return self.visit(hospital.printed_rooms(self.play)[self.who - 1])

    def cleared(self):
        return self.first("true-sample")

    def spoiled(self):
        return self.first("false-sample") or self.visit(*envelope.placed(self.play, "bench").values(), "main:test")

    def discharged(self):
        return self.idle_unless(self.leads)

    def awake(self):
        bed, looked = waking.bed_of(self.play, self.who), waking.looked(self.play, self.who).values()
        if not self.leads:
            return self.first("end")
        return (
            self.asleep()
            if waking.fatal_terror(self.play, self.who) > 4
            else self.visit(bed, *([] if bed in looked else ["main:stare"]))
        )

    def closest(self):
        if not band.stamps(self.play)[self.who]:
            return self.idle_unless(self.leads)
        return self.first("drop:envelope", "done", "drop" if band.holder(self.play) else "end", "end")

    def day(self):
        return self.idle_unless(shifts.team_of(self.play, self.who) == "day")

    def night(self):
        return self.idle_unless(shifts.team_of(self.play, self.who) == "night")

    def woken(self):
        return self.idle_unless(self.who != self.play.number("dreamer"))

    def silence(self):
        dreamer = self.play.number("dreamer")
        return self.first("hunt") or self.visit(
            players.space(self.play, dreamer), "attack:" if self.who == dreamer else "end"
        )

    def mistaken(self):
        truth = [card.component for card in self.play.inside("sealed")]
        if self.kind == "guess":
            return next(option for option in self.options if option not in truth)
        desk = hospital.printed_rooms(self.play, floor_plan.START)[0]
        return self.first("yes", "main:report") or self.visit(desk)

    def cured(self):
        carrier = roles.role(self.play, self.who) == "carrier"
        return self.first("bare-hand") or (self.visit(hospital.start(self.play)) if carrier else None)

    def spread(self):
        return self.first("kiss") or self.visit(hospital.start(self.play))

    def asleep(self):
        spared = [waking.bed_of(self.play, self.who), *waking.looked(self.play, self.who).values()]
        rooms = (room for room in hospital.routes(self.play, self.here) if hospital.is_room(self.play, room))
        return self.visit(next(room for room in rooms if room not in spared), "main:stare")

    def survivor(self):
        return self.visit(floor_plan.hall(self.play.number("heart"), "h3") if self.leads else self.here)

    def together(self):
        def falls(who):
            return -(-players.health(self.play, who) // envelope.number(self.play, "fall"))

        hardier = (f"attack:{who}" for who in self.living if falls(who) > falls(self.who))
        return self.visit(floor_plan.hall(self.play.number("heart"), "h3"), *hardier)

    def taken(self):
        sleeper, bed = vigil.sleeper_and_bed(self.play)
        return self.visit(bed, f"attack:{sleeper}") if self.leads else self.visit("space-2-h2")

    betrayed = taken
