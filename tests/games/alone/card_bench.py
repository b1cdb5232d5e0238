"""Plays a card of the shipped pack on a plain Map, and keeps account of what the table should then look like.

Each verb has a `set_` method, if it needs something to act on, and a `do_` method. That one answers what the verb
asks, checks what was offered, and notes the promised change in `want`. `settle` compares `want` with the whole table,
so a card that does more than it says fails too.
"""

from collections import Counter
from types import SimpleNamespace

from msgspec.structs import replace

import dreadtable
from dreadtable import games, matches
from dreadtable.gamekit import stock
from dreadtable.games.alone import building, evil, hero, inventory, labyrinth, missions, rounds
from dreadtable.games.alone.chart import chart, creature, design_of, put, stand
from dreadtable.games.alone.compass import level_of
from dreadtable.games.alone.pack.content import COMPANION_CHARGES, SKILLS, TRACKS, Effect, Mission, Side, Task
from dreadtable.referee.attempts import Attempt

PACK = games.content_of("alone")
HIT, MISS = (PACK.numbers.die.index(face) + 1 for face in ("hit", "miss"))
ROOMS = list(PACK.rooms)
PLAN = """
o-o-A-o-o
|       |
B       C
|       |
o-o-o-o-o
|       |
D       E
|       |
o-o-o-o-o
"""
HOME, *HALL = "1A3", "1B3", "1C3", "1D3", "1E3"  # two Doors, an LCU, and a long view east
DEN, CELLAR = "2C5", ["1A5", "1B5", "1C5", "1D5", "1E5"]  # where Creatures wait, and Sectors that nothing else uses
BEASTS = [each for each in PACK.creatures if each.ability]
TOUGH = max(BEASTS, key=lambda each: sum(each.life))
FIERCE = max(PACK.creatures, key=lambda each: each.normal.dice[0])
GHASTLY = max(PACK.creatures, key=lambda each: each.normal.fright)
TOOLS = [name for name, item in PACK.gear.items() if all(use.action for use in item.uses)]
PLAIN_DICE = PLAIN_TARGETS = PLAIN_REACH = 2
ROUTINE = {"window": "pass", "block": "done", "upgrade": "done", "respond": "done", "land": "hero"}


def _staged():
    """With the plain Map, and a character and Missions that do nothing."""
    sides = [Side("Bench", PLAN, dict(zip("ABCDE", rooms, strict=True))) for rooms in (ROOMS[:5], ROOMS[5:])]
    first, second, final = (Mission(id=f"chore-{n}", name="Chore", tasks=(Task(ROOMS[n], 9),)) for n in range(3))
    extra = replace(PACK.characters[0], id="extra", each_round=())
    return replace(
        PACK,
        sheets=tuple((side, side) for side in sides),
        characters=(*PACK.characters, extra),
        figures=PACK.figures | {"extra": PACK.figures["evil"]},
        starting_missions=(*PACK.starting_missions, first, second),
        final_missions=(*PACK.final_missions, final),
    )


STAGED = _staged()
CHORES = [f"mission-chore-{n}" for n in range(3)]


def facts(play):
    plan, things = chart(play), chart(play).things
    cards = [*inventory.items(play), *filter(None, [inventory.companion(play)])]
    return SimpleNamespace(
        **{track: hero.health(play, track) for track in hero.MARKERS},
        adrenaline=hero.adrenaline(play),
        xp=Counter({skill: hero.xp(play, skill) for skill in SKILLS}),
        charges={card: inventory.charges(play, card) for card in cards},
        progress=Counter({card: len(play.inside(card)) for card in missions.dealt(play)}),
        accomplished={card for card in missions.dealt(play) if not play.pieces[card].up},
        hand=len(evil.hands(play)),
        noises=Counter({bearing: len(play.inside(f"radar:{bearing}")) for bearing in hero.BEARINGS}),
        hero=plan.hero,
        revealed=set(labyrinth.revealed(play)),
        lit=set(filter(plan.is_lit, plan.tiles)),
        blocked={door.id for door in plan.doors.values() if not door.up},
        creatures=dict(things["creature"]),
        wounded={piece for piece in things["creature"] if not play.pieces[piece].up},
        tokens={(design_of(play.pieces[p]), at) for role in ("danger", "condition") for p, at in things[role].items()},
    )


class Bench:
    """The table is arranged in `draft` until a `with bench:` block ends, and then played.

    `rolls` are the next dice, after which all are Misses. `shown` are the Revealed Sectors besides the Hero's.
    """

    def __init__(self, character="extra", deck=PACK.decks[0].id):
        options = {"character": character, "first-deck": deck, "difficulty": "impossible", "map": "evil"}
        self.match = matches.start("alone", 2, None, options, 1, "enforce", STAGED)
        self.game = dreadtable.Game(self.match)
        self.draft, self.rolls, self.shown = self.match.play(), [], []
        self.lies = self.spoilt = self.due = 0
        building.lay_sheets(self.draft, ((0, 0, 0), (1, 0, 0)))
        for design, sectors in (("stairs-a", "1E1 2E1"), ("stairs-b", "1E5 2E5"), ("lcu", HOME)):
            for sector in sectors.split():
                put(self.draft, design, sector)
        put(self.draft, f"hero-{character}", HOME)
        for card in missions.dealt(self.draft):
            self.draft.remove(card)
        for slot, card in zip(missions.SLOTS, CHORES, strict=True):
            self.deal(card, slot)
        rounds.NewRound().run(self.draft)

    def __enter__(self):
        self.draft = self.draft or self.match.play()
        return self

    def __exit__(self, failure, *_):
        """The arranged table becomes the game's, as one hand edit, and the Turn begins."""
        if failure:
            return
        missions.mark_rooms(draft := self.draft)
        labyrinth.draw(draft, forget=labyrinth.revealed(draft))
        labyrinth.draw(draft, self.shown)
        self.draft, self.shown, self.want = None, [], facts(draft)
        self.stock = [card.id for card in reversed(draft.inside(inventory.DECK))]

        def begin(play, agenda):
            agenda.clear()
            draft.keep_ids(list(draft.pieces))
            play.pieces, play.places, play.marks, play.aliases = draft.pieces, draft.places, draft.marks, draft.aliases
            return ()

        self.match.dice.clear()
        self.game.supply_dice(*self.rolls, *[MISS] * 40)
        self.rolls = []
        self.match.commit(Attempt(begin, by_hand=True))
        assert not self.match.problems

    # Reading

    @property
    def play(self):
        return self.draft or self.match.play()

    @property
    def plan(self):
        return chart(self.play)

    @property
    def kind(self):
        return self.match.prompt.kind.removeprefix("alone.") if self.match.prompt else ""

    def offers(self, prefix=""):
        return [option.id for option in self.match.prompt.options if option.id.startswith(prefix)]

    def sectors(self):
        return {option[3:] for option in self.offers("at:")}

    def tray(self):
        """The Hits, and the dice in all."""
        faces = [die.value for die in self.play.inside("dice:roll")]
        return faces.count(HIT), len(faces)

    def figure(self, piece):
        copies = labyrinth.copies(self.play, "creature", self.want.creatures[piece])
        return next(copy for copy, true in copies.items() if true == piece)

    def ahead(self):
        """The way with the longest view, and the Sectors in it."""
        way = max(self.plan.adjacent(), key=lambda way: (len(self.plan.line(way)), way == "east"))
        return way, self.plan.line(way)

    def around(self, at):
        """The Sectors that one of Evil's effects may be aimed at."""
        here, everywhere = self.want.hero, set(self.plan.tiles)
        return {
            "hero": {here},
            "adjacent": set(self.plan.adjacent(here).values()),
            "unrevealed": everywhere - self.want.revealed,
            "any": everywhere - {here},
        }[at or "any"]

    # Arranging

    def deal(self, card, slot):
        for old in self.draft.inside(slot):
            self.draft.remove(old.id)
        self.draft.add(card, slot)

    def stand(self, sector):
        stand(self.draft, self.plan.here("hero")[0].id, sector)

    def summon(self, beast, sector, wounded=False):
        piece = put(self.draft, f"creature-{beast.id}", sector)
        self.draft.flip(piece, not wounded)
        return piece

    def light(self, *sectors):
        for sector in sectors:
            self.draft.flip(self.plan.tiles[sector].id, False)

    def hold(self, card, charges, place="items", upgraded=False):
        self.draft.move(card, place)
        self.draft.flip(card, True)
        stock.give(self.draft, "charge", card, charges)
        stock.give(self.draft, "upgrade", card, int(upgraded))

    def hand(self, design=None):
        """Gives Evil that Reaction, or any."""
        card = next(each.id for each in self.draft.inside("deck:1") if design in (None, each.component))
        self.draft.move(card, "hand:2")
        self.draft.flip(card, True)
        return card

    def end_round(self):
        for token in hero.turn_tokens(self.draft, True):
            self.draft.flip(token, False)
        stock.give(self.draft, "adrenaline", "adrenaline", hero.pool(self.draft) - hero.adrenaline(self.draft))

    def furnish(self, effects):
        """Gives each effect more to act on than it should use."""
        self.extras = [beast for beast in BEASTS if beast.id not in {effect.what for effect in effects}]
        self.after_moving = 0
        for effect in effects:
            getattr(self, f"set_{effect.do}", lambda effect: None)(effect)

    def load(self, effects, count):
        """Loads a roll of so many dice, and those that the effects will roll, so that each makes a difference."""
        hits = 0 if any(effect.what == "misses" for effect in effects) else count
        if hits < count and any(effect.do == "cancel" for effect in effects):
            hits = 1
        self.rolls += [HIT] * hits + [MISS] * (count - hits)
        for effect in effects:
            if effect.do == "dice":
                self.rolls += [HIT] * effect.amount
                hits, count = hits + effect.amount, count + effect.amount
            elif effect.do == "cancel":
                hits, count = hits - min(hits, effect.amount), count - min(hits, effect.amount)
            elif effect.do == "reroll" and effect.what == "misses":
                self.rolls += [HIT] * (again := min(count - hits, effect.amount))
                hits += again
            elif effect.do == "reroll":
                self.rolls += [MISS] * (again := min(hits, effect.amount))
                hits -= again
        return hits, count

    # Playing

    def until(self, kind, moment=None):
        while self.kind != kind or (moment and self.match.state.agenda[-1].at.moment != moment):
            assert self.kind in ROUTINE, f"Asked '{self.kind}' while waiting for '{kind}'."
            self.game.answer(ROUTINE[self.kind])
        return self

    def answer(self, kind, option):
        self.until(kind).game.answer(option)

    def pause(self):
        """Bullet Time, so that the Turn does not end with the next Action."""
        self.answer("act", "bullet-time")
        self.want.adrenaline -= 1

    def carry_out(self, effects):
        for effect in effects:
            getattr(self, f"do_{effect.do}")(effect)

    def settle(self, kind="act"):
        got = vars(facts(self.until(kind).play))
        wrong = [f"{name} is {got[name]}, not {want}" for name, want in vars(self.want).items() if got[name] != want]
        assert not wrong, wrong

    def stepped(self, way):
        self.want.hero = self.plan.links[self.want.hero][way]
        self.want.revealed.add(self.want.hero)
        self.want.noises.clear()

    def struck(self, piece, damage):
        beast = creature(self.play, piece)
        if damage >= beast.life[1] + beast.life[0] * (piece not in self.want.wounded):
            del self.want.creatures[piece]
            self.want.wounded.discard(piece)
            self.want.xp.update(filter(None, [beast.ability]))
        elif damage >= beast.life[0]:
            self.want.wounded.add(piece)

    def found(self, count):
        for card in self.stock[:count]:
            if (charges := PACK.gear[card].charges - self.spoilt) > 0:
                self.want.charges[card] = charges
        self.stock = self.stock[count:]

    def heard(self, sector, effect):
        if effect.noise == "silent":
            return
        truths = self.plan.noises(sector)
        said = truths[0]
        if effect.noise == "false" or len(truths) > 1:
            offered = {option[6:] for option in self.until("plot").offers("noise:")}
            assert offered > set(truths) if effect.noise == "false" else offered == set(truths)
            said = min(offered - set(truths) or offered)
            self.game.answer(f"noise:{said}")
        self.want.noises[said] += 1

    def pick(self, allowed):
        """One of the Sectors offered, which must be just those."""
        assert self.until("plot").sectors() == allowed
        self.game.answer(f"at:{(sector := min(allowed))}")
        return sector

    # Evil's verbs

    def do_spawn(self, effect):
        for _ in range(effect.amount):
            kind = effect.what or self.extras[-1].id
            if not effect.what:
                assert self.until("plot").offers("type:") == sorted(f"type:{beast.id}" for beast in BEASTS)
                self.game.answer(f"type:{kind}")
            least = max(1, PACK.bestiary[f"creature-{kind}"].normal.distance - effect.closer)
            away = self.until("plot").plan.steps()
            assert self.sectors() == {sector for sector in away if away[sector] >= least}
            self.game.answer(f"at:{(sector := min(self.sectors(), key=lambda each: (away[each], each)))}")
            (piece,) = self.plan.things["creature"].keys() - self.want.creatures.keys()
            assert creature(self.play, piece).id == kind
            self.want.creatures[piece] = sector
            self.heard(sector, effect)

    def set_prowl(self, effect):
        beasts = [PACK.bestiary[f"creature-{effect.what}"]] if effect.what else self.extras[:-1]
        self.prowlers = [self.summon(beasts[n % len(beasts)], DEN) for n in range(effect.creatures + 1)]

    set_teleport = set_prowl

    def do_prowl(self, effect):
        for piece in self.prowlers[: effect.creatures]:
            steps = self.until("plot").plan.steps(self.want.creatures[piece])
            reach = [option.rpartition(":")[2] for option in self.offers(f"go:{piece}:")]
            assert max(map(steps.get, reach)) == effect.amount
            to = max(reach, key=lambda sector: (steps[sector], level_of(sector), self.plan.away(sector)))
            self.game.answer(f"go:{piece}:{to}")
            self.want.creatures[piece] = to
            self.heard(to, effect)

    def do_teleport(self, effect):
        piece, allowed = self.prowlers[0], self.around(effect.at or "unrevealed")
        allowed |= {self.want.hero} if effect.at == "any" else set()
        assert {o.rpartition(":")[2] for o in self.until("plot").offers(f"jump:{piece}:")} == allowed - {DEN}
        self.game.answer(f"jump:{piece}:{(to := min(allowed))}")
        self.want.creatures[piece] = to
        self.want.control -= creature(self.play, piece).normal.fright * (to == self.want.hero)

    def set_attack(self, effect):
        if not self.plan.here("creature"):
            self.summon(TOUGH, self.plan.hero)
        self.rolls += [HIT] * TOUGH.normal.dice[0]

    def do_attack(self, effect):
        self.want.life -= TOUGH.normal.dice[0]

    def set_mend(self, effect):
        for beast in self.extras[: effect.amount + 1]:
            self.summon(PACK.bestiary.get(f"creature-{effect.what}", beast), "2A1", wounded=True)

    def do_mend(self, effect):
        for piece in sorted(self.want.wounded)[: effect.amount]:
            self.answer("plot", f"mend:{piece}")
            self.want.wounded.remove(piece)

    def do_danger(self, effect):
        for _ in range(effect.amount):
            free = {sector for sector in self.around(effect.at) if ("danger", sector) not in self.want.tokens}
            self.want.tokens.add(("danger", self.want.hero if effect.at == "hero" else self.pick(free)))

    def set_condition(self, effect):
        if PACK.hazards[f"condition-{effect.what}"].unlit:
            self.light(self.plan.hero if effect.at == "hero" else min(self.plan.tiles))

    def do_condition(self, effect):
        design = f"condition-{effect.what}"
        for _ in range(effect.amount):
            sector = self.pick({s for s in self.around(effect.at) if (design, s) not in self.want.tokens})
            self.want.tokens.add((design, sector))
            self.want.lit -= {sector} if PACK.hazards[design].unlit else set()

    def set_darken(self, effect):
        self.light(self.plan.hero, *CELLAR, *self.plan.adjacent().values() if effect.at == "adjacent" else ())

    def do_darken(self, effect):
        for _ in range(effect.amount):
            self.want.lit.remove(self.pick(self.around(effect.at) & self.want.lit))

    def set_unseal(self, effect):
        near = ((HOME, "north"), (HOME, "south")) if effect.at == "hero" else ()
        for door in (*near, ("1C1", "east"), ("2C1", "east"), ("2C1", "west")):
            self.draft.flip(self.plan.doors[door].id, False)

    def do_seal(self, effect):
        doors = {door.id for (at, _), door in self.plan.doors.items() if effect.at != "hero" or at == self.want.hero}
        for _ in range(effect.amount):
            options = self.until("plot").offers("door:")
            offered = {self.plan.doors[tuple(option.split(":")[1:])].id: option for option in options}
            assert set(offered) == (doors - self.want.blocked if effect.do == "seal" else doors & self.want.blocked)
            self.game.answer(offered[door := next(reversed(offered))])
            self.want.blocked ^= {door}

    do_unseal = do_seal

    def set_forget(self, effect):
        self.shown += CELLAR

    def do_forget(self, effect):
        for _ in range(effect.amount):
            self.want.revealed.remove(self.pick(self.want.revealed - {self.want.hero}))

    def do_shove(self, effect):
        for _ in range(effect.amount):
            self.answer("plot", "shove:east")
            self.stepped("east")

    def do_lie(self, effect):
        self.lies += effect.amount

    def do_spoil(self, effect):
        self.spoilt += effect.amount

    def do_draw(self, effect):
        self.answer("deal", "auto")
        self.want.hand += effect.amount

    def set_drain(self, effect):
        self.tools = [card for card in TOOLS if self.draft.pieces[card].place != "items"][:2]
        for card in self.tools:
            self.hold(card, effect.amount + 1)

    set_recharge = set_drain

    def do_drain(self, effect):
        self.answer("plot", f"drain:{self.tools[0]}")
        self.want.charges[self.tools[0]] -= effect.amount

    def do_worsen(self, effect):
        self.due += effect.amount

    def set_setback(self, effect):
        missions.advance(self.draft, CHORES[1], ROOMS[1], effect.amount + 1)

    def do_setback(self, effect):
        for _ in range(effect.amount):
            self.answer("plot", f"undo:{CHORES[1]}:{ROOMS[1]}")
            self.want.progress[CHORES[1]] -= 1

    # The Hero's

    def set_move(self, effect):
        self.after_moving = effect.amount

    def do_move(self, effect):
        for _ in range(effect.amount):
            self.answer("move", "move:east")
            self.stepped("east")

    def do_explore(self, effect):
        self.answer("explore", "explore:east")
        self.explored(effect.amount)

    def explored(self, reach):
        self.want.revealed.update(HALL[:reach])
        if any(("danger", sector) in self.want.tokens for sector in (HOME, *HALL[:reach])):
            self.answer("clear", "done")

    def quarry(self, beast, effect):
        sector = [self.plan.hero, *HALL][2 if effect.at == "sight" else self.after_moving]
        self.shown += HALL[:2] * (effect.at == "sight") + [sector]
        self.target = self.summon(beast, sector)

    def set_fight(self, effect):
        self.quarry(TOUGH, effect)
        self.hits = min(effect.amount, TOUGH.life[0])
        self.rolls += [MISS] * (effect.amount - self.hits) + [HIT] * self.hits

    def do_fight(self, effect):
        assert self.tray() == (self.hits, effect.amount)
        self.struck(self.target, self.hits)

    def set_wound(self, effect):
        """One that any less would leave alive."""
        self.quarry(next((beast for beast in BEASTS if sum(beast.life) == effect.amount), TOUGH), effect)

    def do_wound(self, effect):
        self.struck(self.target, effect.amount)

    def do_repel(self, effect):
        self.until("repel").game.answer(f"repel:{self.figure(self.target)}:east")
        self.want.creatures[self.target] = HALL[0]

    def do_locate(self, effect):
        self.located(self.name_rooms(effect.amount))

    def name_rooms(self, count):
        rooms = [room for room in ROOMS if self.plan.away(self.plan.find(room)) > 1][:count]
        for room in rooms:
            self.answer("locate", f"tile-{room}")
        return rooms

    def located(self, rooms):
        answers = [self.plan.away(self.plan.find(room)) for room in rooms]
        for n in range(min(self.lies, len(rooms))):
            self.answer("plot", f"say:{answers[n] + 1}:same")
            answers[n] += 1
        while self.kind == "window" and self.match.state.agenda[-1].at.moment == "declared":
            self.game.answer("pass")
        lines = self.play.words("radar")
        for room, steps in zip(rooms, answers, strict=True):
            assert any(f"{PACK.rooms[room]}: *{steps} steps" in line for line in lines), lines

    def do_scavenge(self, effect):
        self.found(1 + effect.amount)

    def set_interact(self, effect):
        self.stand(self.plan.find(ROOMS[0]))

    def do_interact(self, effect):
        self.want.progress[CHORES[0]] += effect.amount

    def set_action(self, effect):
        if effect.what == "fight":
            self.set_fight(Effect("fight", PLAIN_DICE))

    def do_action(self, effect):
        for _ in range(effect.amount):
            deeds = {option.partition(":")[0] for option in self.until("act").offers() if option[:4] != "use:"}
            assert deeds == {effect.what, "done"} if effect.what else deeds > {"move", "locate", "done"}
            if effect.what == "fight":
                self.game.answer(f"fight:{self.figure(self.target)}")
                self.do_fight(Effect("fight", PLAIN_DICE))
            elif "move" in deeds:
                self.game.answer(f"move:{(way := self.ahead()[0])}")
                self.stepped(way)
            else:
                self.game.answer("done")

    def set_light(self, effect):
        self.shown += self.ahead()[1][:2] * (effect.at == "sight")

    def reach(self, at):
        here = self.want.hero
        lines = ([here, *self.plan.line(way)] for way in self.plan.adjacent())
        if at == "sight":
            return {s for line in lines for n, s in enumerate(line, 1) if set(line[:n]) <= self.want.revealed}
        return {here} | (self.around("adjacent") if at == "adjacent" else set())

    def do_light(self, effect):
        self.want.lit |= self.reach(effect.at)
        self.want.revealed |= self.reach(effect.at)

    def do_scan(self, effect):
        steps = self.plan.steps(self.want.hero, stairs=False)
        self.want.revealed |= {sector for sector in steps if steps[sector] <= effect.amount}

    def set_clear(self, effect):
        for sector in (HOME, *HALL):
            put(self.draft, "danger", sector)

    def do_clear(self, effect):
        for _ in range(effect.amount):
            sectors = sorted(s for s in self.reach(effect.at) if ("danger", s) in self.want.tokens)
            tokens = [f"clear:{token}" for s in sectors for token in labyrinth.copies(self.play, "danger", s)]
            assert sorted(self.until("clear").offers("clear:")) == sorted(tokens)
            self.game.answer(tokens[-1])
            self.want.tokens.remove(("danger", sectors[-1]))

    def set_heal(self, effect):
        for track in (track for track in TRACKS if effect.what in (track, "either")):
            self.draft.count(hero.marker(self.draft, track).id, hero.cap(self.draft) - effect.amount - 1)

    def do_heal(self, effect):
        if (track := effect.what) == "either":
            assert self.until("heal").offers() == ["heal:life", "heal:control"]
            self.game.answer(f"heal:{(track := 'control')}")
        vars(self.want)[track] += effect.amount

    def do_prevent(self, effect):
        self.due -= effect.amount

    def do_items(self, effect):
        self.found(effect.amount)

    def do_recharge(self, effect):
        self.answer("recharge", f"recharge:{self.tools[0]}")
        self.want.charges[self.tools[0]] += effect.amount

    def do_xp(self, effect):
        for skill in SKILLS[: effect.amount]:
            self.answer("learn", skill)
            self.want.xp[skill] += 1

    def do_round(self, effect):
        self.want.round += effect.amount

    def do_companion(self, effect):
        self.answer("rescue", f"rescue:{(card := next(iter(PACK.companions)))}")
        self.want.charges[card] = COMPANION_CHARGES

    def set_discard(self, effect):
        for _ in range(effect.amount + 1):
            self.hand()

    def do_discard(self, effect):
        self.want.hand -= effect.amount

    # Either's

    def do_damage(self, effect):
        vars(self.want)[effect.what] -= effect.amount

    def do_adrenaline(self, effect):
        self.want.adrenaline += effect.amount

    def do_dice(self, effect):
        """`load` has foretold the tray."""

    do_reroll = do_cancel = do_dice
