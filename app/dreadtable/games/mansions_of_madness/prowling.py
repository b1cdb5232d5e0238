"""How monsters come into the house and move about it."""

from msgspec.structs import replace

from dreadtable.gamekit import stock
from dreadtable.games.mansions_of_madness import (
    combat,
    decks,
    frights,
    investigators,
    monsters,
    moving,
    reckoning,
    rooms,
)
from dreadtable.games.mansions_of_madness.causes import REVIEWS, Cause, as_facts, asking, doing, spaces_at, verb
from dreadtable.games.mansions_of_madness.pack.content import KEEPER, content
from dreadtable.games.mansions_of_madness.vocabulary import Effect
from dreadtable.protocol.odds import Odds
from dreadtable.protocol.prompts import Gesture, Option, Prompt
from dreadtable.referee.bots import Facts
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Decision, Step, Steps
from dreadtable.table.layout import BOX
from dreadtable.table.maps.house import house
from dreadtable.table.maps.site import put
from dreadtable.table.words import bold, literal


def _is_stuck(play: Play, name: str, chooser: int = KEEPER) -> bool:
    """A monster that cannot move by itself can still be driven off by an investigator."""
    return chooser == KEEPER and bool(monsters.count(play, name, "stun") or name in play.words("halted"))


def _routes(play: Play, name: str, steps: int) -> dict[str, tuple[str, ...]]:
    breed = monsters.kind_of(play, name).breed

    def barred(space: str, other: str) -> bool:
        return bool(rooms.ways(play, space, breed)[other])

    return rooms.routes(monsters.on_map(play)[name], steps, lambda space: rooms.ways(play, space, breed), barred)


def _land(play: Play, name: str, space: str, told: str = "") -> Steps:
    before = monsters.on_map(play).get(name, "")
    left = rooms.room_of(play, before) != rooms.room_of(play, space)
    for who in investigators.in_room(play, before) if left else ():
        play.note("parted", f"{who}:{name}")
    put(play, name, space)
    entered = f"{monsters.opening(play, name)} enters {rooms.called(play, space)}." * left
    play.say(told or entered, "threat" if told else "step", about=[name])
    return [*REVIEWS, *[frights.Appal(name)] * left]


@verb("prowl", lambda play, _, cause: not _is_stuck(play, cause.it, cause.chooser) and _routes(play, cause.it, 1))
def _prowl(play: Play, effect: Effect, cause: Cause) -> Steps:
    # Whoever hides from a monster leads it away.
    hider = cause.combat and investigators.hiding_place(play, cause.you)
    return [Prowl(effect, replace(cause, chooser=cause.you) if hider else cause)]


class Prowl(Decision, frozen=True, tag="mansions.prowl"):
    effect: Effect
    cause: Cause
    begun: bool = False

    def applies(self, play: Play) -> bool:
        name = self.cause.it
        return name in monsters.on_map(play) and not _is_stuck(play, name, self.cause.chooser)

    def ask(self, play: Play) -> Prompt:
        name = self.cause.it
        paths = _routes(play, name, self.effect.amount).values()
        options = [moving.going(play, name, path, str(len(path)) * (self.effect.amount > 1)) for path in paths]
        options += [Option("stay", "Stop here" if self.begun else "Leave it", keys=("return",))] * bool(options)
        task = f"Drag {literal(monsters.title(play, name))} to a lit space."
        return asking(play, replace(self.effect, monster="it", when=()), self.cause, task, options)

    def facts(self, play: Play) -> Facts:
        return as_facts(self.cause, self.effect)

    def option_odds(self, play: Play, option: str, seat: int) -> Odds | None:
        name, kind = self.cause.it, monsters.kind_of(play, self.cause.it)
        path = monsters.on_map(play)[name], *_routes(play, name, self.effect.amount).get(option.partition(":")[2], ())
        barred = len(path) > 1 and rooms.ways(play, path[-2], kind.breed)[path[-1]]
        entered = list(dict.fromkeys(rooms.room_of(play, space) for space in path))[1:]
        party = [who for room in entered for who in frights.witnesses(play, name, room)]
        assault = reckoning.of_assault(play, name) if barred else None
        return reckoning.joined(assault, frights.reckon_sight(play, kind, party))

    def forbid(self, play: Play) -> list[Option]:
        name = self.cause.it
        reach = {monsters.on_map(play)[name], *_routes(play, name, self.effect.amount)}
        far = (moving.going(play, name, (space,)) for space in house(play).areas if space not in reach)
        return [replace(each, why_not="It cannot get there in this move.", rule="monster.move") for each in far]

    def choose(self, play: Play, option: str) -> Steps:
        name, to = self.cause.it, option.removeprefix("move:")
        if option == "stay":
            return Rest(name).run(play) if self.begun else ()
        path = (monsters.on_map(play)[name], *_routes(play, name, self.effect.amount).get(to, (to,)))
        steps = [Tread(name, path[n], path[n + 1], self.cause.chooser) for n in range(len(path) - 1)]
        left = replace(self.effect, amount=self.effect.amount - len(steps))
        return [*steps, Prowl(left, self.cause, True) if left.amount > 0 else Rest(name)]


class Rest(Step, frozen=True, tag="mansions.rest"):
    monster: str

    def run(self, play: Play) -> Steps:
        if play.option("monster-moves") == "one":
            play.note("halted", self.monster)
        return ()


class Tread(Step, frozen=True, tag="mansions.tread"):
    monster: str
    origin: str
    to: str
    chooser: int = KEEPER
    assaulted: bool = False

    def applies(self, play: Play) -> bool:
        there = monsters.on_map(play).get(self.monster) == self.origin and bool(rooms.room_of(play, self.to))
        return there and not _is_stuck(play, self.monster, self.chooser)

    def run(self, play: Play) -> Steps:
        barrier = rooms.ways(play, self.origin, monsters.kind_of(play, self.monster).breed).get(self.to)
        if not barrier:
            return _land(play, self.monster, self.to)
        if not self.assaulted:
            return [combat.Assault(self.monster, barrier), replace(self, assaulted=True)]
        play.note("halted", self.monster)
        play.say("The barrier holds.", "lock")
        return ()


def _others(play: Play, what: str) -> list[str]:
    """Those that the keeper could kill, to use their figures again."""
    return [n for n in sorted(monsters.on_map(play)) if play.pieces[n].component == what and not play.pieces[n].text]


def landings(play: Play, effect: Effect, cause: Cause) -> list[str]:
    if effect.do == "send":
        here, spaces = monsters.on_map(play)[cause.it], spaces_at(play, effect.at or "any", cause)
        return [each for each in spaces if each != here and here not in rooms.spaces_named(play, effect.at)]
    if not (play.copies("pool", effect.what) or _others(play, effect.what) or effect.name):
        return []
    corpses = rooms.markers(play, "corpse").values()
    spaces = spaces_at(play, effect.at or ("any" if effect.do == "raise" else "here"), cause)
    return [space for space in spaces if effect.do == "spawn" or space in corpses]


@verb("spawn", landings)
@verb("raise", landings)
@verb("send", landings)
def _summon(play: Play, effect: Effect, cause: Cause) -> Steps:
    if effect.do == "send":
        return [Summon(effect, cause)]
    one = replace(effect, amount=1)
    return [Reclaim(one, replace(cause, chooser=KEEPER))] * effect.amount


class Reclaim(Decision, frozen=True, tag="mansions.reclaim"):
    """Asked only when every figure of the type is in the house."""

    automatic = True
    effect: Effect
    cause: Cause

    def applies(self, play: Play) -> bool:
        return bool(landings(play, self.effect, self.cause))

    def ask(self, play: Play) -> Prompt:
        names = [] if play.copies("pool", self.effect.what) else _others(play, self.effect.what)
        options = [Option(name, "Kill this one", Gesture(name)) for name in names]
        options += [Option("none", "Place nothing", keys=("return",))] * bool(names and not self.effect.name)
        kind = bold(content(play).bestiary[self.effect.what].name)
        return Prompt(KEEPER, f"Every {kind} is in play. *Click one to kill and place again.*", tuple(options))

    def facts(self, play: Play) -> Facts:
        return as_facts(self.cause, self.effect)

    def run(self, play: Play) -> Steps:
        return [Summon(self.effect, self.cause)]

    def choose(self, play: Play, option: str) -> Steps:
        if option == "none":
            return ()
        play.say(f"The keeper does away with {monsters.called(play, option)}.", "fall", about=[option])
        combat.put_back(play, option)
        return self.run(play)


def _fresh_figure(play: Play, what: str) -> str:
    """The tokens are mixed first, or a figure that had once shown its back would be known again."""
    spare = play.copies("pool", what) or [play.take(what, BOX, "pool")]
    tokens = play.chance.shuffled(list(filter(None, (monsters.token_of(play, name) for name in spare))))
    for name, token in zip(reversed(spare), tokens, strict=False):
        play.move(token, name)
        play.flip(token, False)
    play.mask(tokens)
    return spare[-1]


class Summon(Decision, frozen=True, tag="mansions.summon"):
    automatic = True
    effect: Effect
    cause: Cause

    def applies(self, play: Play) -> bool:
        return self.effect.do != "send" or self.cause.it in monsters.on_map(play)

    def ask(self, play: Play) -> Prompt:
        spaces = landings(play, self.effect, self.cause)
        options = [Option(space, literal(rooms.title(play, space)), Gesture(space)) for space in spaces]
        return asking(play, replace(self.effect, monster="it", when=()), self.cause, "Click a lit space.", options)

    def facts(self, play: Play) -> Facts:
        return as_facts(self.cause, self.effect)

    def option_odds(self, play: Play, option: str, seat: int) -> Odds | None:
        if self.effect.do != "send":
            kind = content(play).bestiary[self.effect.what]
            return frights.reckon_sight(play, kind, investigators.in_room(play, option))
        name = self.cause.it
        enters = rooms.room_of(play, option) != rooms.room_of(play, monsters.on_map(play)[name])
        return frights.reckon_sight(play, monsters.kind_of(play, name), frights.witnesses(play, name, option) * enters)

    def choose(self, play: Play, option: str) -> Steps:
        effect, where = self.effect, f"in {rooms.called(play, option)}{self.cause}"
        if effect.do == "send":
            return _land(play, self.cause.it, option, f"{monsters.opening(play, self.cause.it)} is suddenly {where}.")
        for corpse in rooms.in_space(play, "corpse", option)[-1:] if effect.do == "raise" else ():
            decks.discard(play, corpse)
        name, health = _fresh_figure(play, effect.what), effect.health_each * len(investigators.players(play))
        play.change(name, text=effect.name, value=effect.health + health)
        stock.give(play, "horror", name, bool(effect.name))
        kind = monsters.kind_of(play, name).name
        whom = bold(effect.name) if effect.name else f"A{'n' * (kind[0] in 'AEIOU')} {bold(kind)}"
        steps = _land(play, name, option, f"{whom} {'rises' if effect.do == 'raise' else 'appears'} {where}.")
        return [*steps, *doing(effect.then, replace(self.cause, it=name))]
