"""What else Evil's cards do: to Sectors, to Doors, and to the Hero."""

from msgspec.structs import replace

from dreadtable.gamekit import stock
from dreadtable.games.alone import evil, hero, inventory, labyrinth
from dreadtable.games.alone.causes import Cause, Plot, aimed, verb
from dreadtable.games.alone.chart import chart, design_of, put
from dreadtable.games.alone.compass import LEVELS, level_of
from dreadtable.games.alone.creatures import pointing, sectors_at, set_door
from dreadtable.games.alone.labyrinth import confide, heading, tell, truly
from dreadtable.games.alone.moving import Enter
from dreadtable.games.alone.pack.content import MOST_DANGER, Effect, content
from dreadtable.protocol.prompts import Gesture, Option
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Steps
from dreadtable.table.words import bold, counted


def _report(play: Play, sector: str, text: str, cue: str = "token") -> None:
    if sector in labyrinth.revealed(play):
        tell(play, f"{text} {labyrinth.where(play, sector)}.", cue, fades=True)
    else:
        confide(play, f"{text}: {truly(play, sector)}.")


def danger_on(play: Play, level: int) -> int:
    return sum(level_of(sector) == level for sector in chart(play).things["danger"].values())


def _danger_places(play: Play, at: str, level: int = 0) -> list[Option]:
    plan, found = chart(play), []
    full = [each for each in LEVELS if danger_on(play, each) >= MOST_DANGER]
    for sector in (each for each in sectors_at(play, at) if level in (0, level_of(each))):
        why, rule = "", ""
        if sector == plan.hero and at != "hero":
            why, rule = "Danger is never placed in the Hero's Sector.", "evil.danger-place"
        elif plan.here("danger", sector):
            why, rule = "A Sector holds one Danger token.", "evil.danger-place"
        elif level_of(sector) in full:
            why, rule = f"A Level holds at most {MOST_DANGER} Danger tokens.", "evil.danger-cap"
        found.append(pointing(play, sector, why, rule))
    return found


class Endanger(Plot, frozen=True, tag="alone.endanger"):
    count: int
    at: str = "any"
    level: int = 0  # at set-up

    def applies(self, play: Play) -> bool:
        return self.count > 0

    def task(self, play: Play) -> str:
        return f"*pick a glowing Sector.* {{alert}} *{self.count}* to place."

    def options(self, play: Play) -> list[Option]:
        return [each for each in _danger_places(play, self.at, self.level) if not each.why_not]

    def forbid(self, play: Play) -> list[Option]:
        return [each for each in _danger_places(play, self.at, self.level) if each.why_not]

    def best(self, play: Play, options: list[Option]) -> Option:
        """Where the Hero must go, if not where the Hero is about to."""
        if self.level:
            return play.chance.choice(options)
        plan, known = chart(play), labyrinth.revealed(play)
        return min(options, key=lambda o: (not plan.here("goal", o.id[3:]), o.id[3:] in known))

    def carry_out(self, play: Play, option: str) -> Steps:
        put(play, "danger", sector := option.partition(":")[2])
        _report(play, sector, "{alert} Danger")
        return [replace(self, count=self.count - 1)]


@verb("danger", lambda play, effect: any(not each.why_not for each in _danger_places(play, effect.at or "any")))
def _danger(play: Play, effect: Effect, cause: Cause) -> Steps:
    return [Endanger(replace(cause, auto=cause.auto or effect.at == "hero"), effect.amount, effect.at or "any")]


def _elsewhere(play: Play, effect: Effect) -> list[str]:
    return [s for s in sectors_at(play, effect.at or "any") if s != chart(play).hero or effect.at == "hero"]


def _unafflicted(play: Play, effect: Effect) -> list[Option]:
    held = chart(play).contents
    return [
        pointing(play, s) for s in _elsewhere(play, effect) if f"condition-{effect.what}" not in map(design_of, held[s])
    ]


@aimed("condition", "*pick a glowing Sector* for the Condition.", _unafflicted, repeats=True, evils=True)
def _condition(play: Play, effect: Effect, cause: Cause, option: str) -> Steps:
    design, sector = f"condition-{effect.what}", option.partition(":")[2]
    put(play, design, sector)
    if content(play).hazards[design].unlit:
        play.flip(chart(play).tiles[sector].id, True)
    _report(play, sector, bold(content(play).hazards[design].name))
    return ()


def darken(play: Play, sector: str) -> None:
    play.flip(chart(play).tiles[sector].id, True)
    _report(play, sector, "{lightbulb_off} The lights fail", "fall")


def _lit(play: Play, effect: Effect) -> list[Option]:
    return [pointing(play, sector) for sector in _elsewhere(play, effect) if chart(play).is_lit(sector)]


@aimed("darken", "*click a Sector* to switch its lights off.", _lit, repeats=True, evils=True)
def _darken(play: Play, effect: Effect, cause: Cause, option: str) -> Steps:
    darken(play, option.partition(":")[2])
    return ()


def _doors(play: Play, effect: Effect) -> list[Option]:
    plan, found = chart(play), dict[str, Option]()
    for sector in sectors_at(play, effect.at or "any"):
        for way in plan.links[sector]:
            if (door := plan.doors.get((sector, way))) and door.up == (effect.do == "seal"):
                found.setdefault(
                    door.id, Option(f"door:{sector}:{way}", f"The Door {way} of {sector}", Gesture(door.id))
                )
    return list(found.values())


@aimed("seal", "*click a Door* to Block it.", _doors, repeats=True, decline="Block no more", evils=True)
@aimed("unseal", "*click a Door* to Unblock it.", _doors, repeats=True, decline="Unblock no more", evils=True)
def _seal(play: Play, effect: Effect, cause: Cause, option: str) -> Steps:
    _, sector, way = option.split(":")
    set_door(play, sector, way, effect.do == "unseal")
    return ()


def _known(play: Play, effect: Effect) -> list[Option]:
    return [pointing(play, s) for s in _elsewhere(play, Effect("forget")) if s in labyrinth.revealed(play)]


@aimed("forget", "*click a Revealed Sector* to remove it.", _known, repeats=True, evils=True)
def _forget(play: Play, effect: Effect, cause: Cause, option: str) -> Steps:
    labyrinth.forget(play, [option.partition(":")[2]], "A Sector slips from memory.")
    return ()


def _shoves(play: Play, effect: Effect) -> list[Option]:
    plan = chart(play)
    ways = sorted(plan.adjacent().items(), key=lambda pair: [not plan.here(r, pair[1]) for r in ("creature", "danger")])
    marker = plan.here("hero")[0].id
    return [Option(f"shove:{way}", heading(way).capitalize(), Gesture(marker, plan.tiles[to].id)) for way, to in ways]


@aimed("shove", "*drag the Hero* a step.", _shoves, repeats=True, decline="Leave the Hero there", evils=True)
def _shove(play: Play, effect: Effect, cause: Cause, option: str) -> Steps:
    return [Enter(chart(play).hero, option.partition(":")[2], forced=True)]


def _charged(play: Play, effect: Effect) -> list[Option]:
    cards = sorted(inventory.items(play), key=lambda card: inventory.charges(play, card))
    return [stock.offering(play, f"drain:{c}", c, counted(inventory.charges(play, c), "Charge")) for c in cards]


@aimed("drain", "*which Item loses Charges?*", _charged, evils=True)
def _drain(play: Play, effect: Effect, cause: Cause, option: str) -> Steps:
    card = option.partition(":")[2]
    lost = min(effect.amount, inventory.charges(play, card))
    tell(play, f"{stock.called(play, card)} loses {counted(lost, 'Charge')}.", "token")
    inventory.spend(play, card, lost)
    return ()


@verb("draw")
def _draw(play: Play, effect: Effect, cause: Cause) -> Steps:
    return [evil.Deal(effect.amount, cause.auto)]


@verb("adrenaline", lambda play, effect: effect.amount > 0 or hero.adrenaline(play))
def _adrenaline(play: Play, effect: Effect, cause: Cause) -> Steps:
    if moved := stock.give(play, "adrenaline", "adrenaline", effect.amount):
        tell(play, f"{hero.name(play)} {'gains' if effect.amount > 0 else 'loses'} *{moved} Adrenaline*.", "token")
    return ()
