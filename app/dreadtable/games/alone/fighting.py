"""The Fight Action, and the XP that killing brings."""

from collections.abc import Iterator

from msgspec.structs import replace

from dreadtable.games.alone import creatures, dice, hero, labyrinth, missions, odds
from dreadtable.games.alone.causes import Cause, aimed, verb
from dreadtable.games.alone.chart import chart, creature, stow
from dreadtable.games.alone.labyrinth import heading, tell
from dreadtable.games.alone.pack.content import HERO, SKILLS, Effect
from dreadtable.games.alone.uses import Respond
from dreadtable.games.alone.windows import Moment
from dreadtable.games.alone.wording import SKILL_NAMES, SKILL_TEXTS
from dreadtable.protocol.odds import Odds
from dreadtable.protocol.prompts import Gesture, Option, Prompt
from dreadtable.referee.adjustments import adjusted
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Decision, Ref, Step, Steps
from dreadtable.table.words import literal

BOSS_XP = 2


def _shown(play: Play) -> Iterator[tuple[str, str, str]]:
    """Each Revealed Creature: its Sector, its figure, and its piece on the Map."""
    for sector in labyrinth.revealed(play):
        for copy, true in labyrinth.copies(play, "creature", sector).items():
            yield sector, copy, true


def _true(play: Play, figure: str) -> str:
    return next(true for _, copy, true in _shown(play) if copy == figure)


def _quarry(play: Play, effect: Effect) -> list[Option]:
    far, found = effect.at == "sight", []
    for sector, copy, true in _shown(play):
        option = Option(f"fight:{copy}", f"Fight {literal(creature(play, true).name)}", Gesture(copy))
        if sector in (labyrinth.sight(play) if far else [chart(play).hero]):
            found.append(option)
        else:
            why = "It is not in your line of sight." if far else "It is not in your Sector."
            found.append(replace(option, why_not=why, rule="los.lines" if far else "fight.roll"))
    return found


def _targets(play: Play, effect: Effect) -> list[Option]:
    return [each for each in _quarry(play, effect) if not each.why_not]


def _barred(play: Play, effect: Effect) -> list[Option]:
    return [each for each in _quarry(play, effect) if each.why_not]


def _reckon(play: Play, effect: Effect, option: str) -> Odds | None:
    return odds.fight(play, effect, [option.partition(":")[2]])


@aimed("fight", "*Click the Creature to attack.*", _targets, _barred, reckon=_reckon)
def _fight(play: Play, effect: Effect, cause: Cause, option: str) -> Steps:
    piece = _true(play, option.partition(":")[2])
    text = f"{hero.name(play)} attacks {creatures.called(play, piece)} with"
    wound, kill = odds.needs(play, piece)
    about = f" {wound} Wound it, and" * (wound < kill) + f" {kill} kill it."
    dice.roll(play, "hero", adjusted(play, "dice", HERO, effect.amount), text)
    window = [Moment("rolled", cause.deed, needs=(wound, kill))] * bool(cause.deed)
    return [*window, Respond("rolled", "precision", about, (wound, kill)), Blow(piece)]


@aimed("wound", "*Click the Creature to hurt.*", _targets, _barred, reckon=_reckon)
def _wound(play: Play, effect: Effect, cause: Cause, option: str) -> Steps:
    return [Blow(_true(play, option.partition(":")[2]), effect.amount)]


class Blow(Step, frozen=True, tag="alone.blow"):
    piece: Ref
    fixed: int = 0  # with none, the Hits in the tray

    def applies(self, play: Play) -> bool:
        return self.piece in chart(play).things["creature"]

    def run(self, play: Play) -> Steps:
        damage = adjusted(play, "dealt", HERO, self.fixed or len(dice.hits(play)))
        printed, name = creature(play, self.piece), creatures.called(play, self.piece)
        if damage < odds.needs(play, self.piece).kill:
            wounds = play.pieces[self.piece].up and damage >= printed.life[0]
            play.flip(self.piece, play.pieces[self.piece].up and not wounds)
            tell(play, f"{name} {'is *Wounded*' if wounds else 'shrugs it off'}.", "blow" * wounds)
            return ()
        seen = chart(play).things["creature"][self.piece] in labyrinth.revealed(play)
        stow(play, self.piece)
        tell(play, f"{name} is *killed*.", "fall")
        if printed.ability and seen:
            hero.learn(play, printed.ability)
        for card in (card for card, mission in missions.unfinished(play).items() if mission.boss == printed.id):
            missions.advance(play, card, missions.BOSS)
        return [] if printed.ability else [*[Learn(BOSS_XP, True)] * seen, missions.Review()]


class Learn(Decision, frozen=True, tag="alone.learn"):
    automatic = True
    count: int
    different: bool = False
    taken: tuple[str, ...] = ()

    def ask(self, play: Play) -> Prompt:
        options = tuple(
            Option(skill, SKILL_NAMES[skill], odds=f"{hero.xp(play, skill)} of 2 XP", about=SKILL_TEXTS[skill])
            for skill in SKILLS
            if not hero.knows(play, skill) and not (self.different and skill in self.taken)
        )
        return Prompt(HERO, "*Which Ability gains 1 XP?* Point at one to read it.", options)

    def choose(self, play: Play, option: str) -> Steps:
        hero.learn(play, option)
        return [replace(self, taken=(*self.taken, option))] * (len(self.taken) + 1 < self.count)


@verb("xp", lambda play, _: not all(hero.knows(play, skill) for skill in SKILLS))
def _xp(play: Play, effect: Effect, cause: Cause) -> Steps:
    return [Learn(effect.amount)]


def _pushes(play: Play, effect: Effect) -> list[Option]:
    plan = chart(play)
    return [
        Option(
            f"repel:{copy}:{way}",
            f"{literal(creature(play, true).name)}, {heading(way)}",
            Gesture(copy, labyrinth.way_out(play, way)),
        )
        for copy, true in labyrinth.copies(play, "creature", plan.hero).items()
        for way in plan.adjacent()
    ]


@aimed("repel", "*Drag a Creature* a step away.", _pushes, repeats=True, decline="Leave it")
def _repel(play: Play, effect: Effect, cause: Cause, option: str) -> Steps:
    (_, copy, way), plan = option.split(":"), chart(play)
    return creatures.arrive(play, _true(play, copy), plan.links[plan.hero][way], way)
