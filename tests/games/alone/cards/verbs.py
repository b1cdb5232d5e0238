"""What each verb should do, for the card bench.

Each verb has a `set_` method, if it needs something to act on, and a `do_` method. That one answers what the verb
asks, checks what was offered, and notes the promised change in `want`.
"""

from dreadtable.games.alone.pack.compass import level_of
from dreadtable.games.alone.pack.content import ABILITIES, COMPANION_CHARGES, TRACKS, Effect
from dreadtable.games.alone.rules import hero, missions
from dreadtable.games.alone.rules.board import labyrinth
from dreadtable.games.alone.rules.board.hidden_map import creature, put
from tests.games.alone.cards.bench import (
    CELLAR,
    CHORES,
    DEN,
    HALL,
    HIT,
    HOME,
    MISS,
    PACK,
    PLAIN_DICE,
    ROOMS,
    SPAWNABLE,
    TOOLS,
    TOUGH,
    PlainMapBench,
)


class Bench(PlainMapBench):
    # Evil's verbs

    def do_spawn(self, effect):
        for _ in range(effect.amount):
            kind = effect.what or self.extras[-1].id
            if not effect.what:
                assert self.until("plot").offers("type:") == sorted(f"type:{beast.id}" for beast in SPAWNABLE)
                self.game.answer(f"type:{kind}")
            least = max(1, PACK.creature_cards[f"creature-{kind}"].normal.distance - effect.closer)
            away = self.until("plot").the_map.steps()
            assert self.sectors() == {sector for sector in away if away[sector] >= least}
            self.game.answer(f"at:{(sector := min(self.sectors(), key=lambda each: (away[each], each)))}")
            (piece,) = self.the_map.things["creature"].keys() - self.want.creatures.keys()
            assert creature(self.play, piece).id == kind
            self.want.creatures[piece] = sector
            self.heard(sector, effect)

    def set_prowl(self, effect):
        beasts = [PACK.creature_cards[f"creature-{effect.what}"]] if effect.what else self.extras[:-1]
        self.prowlers = [self.summon(beasts[n % len(beasts)], DEN) for n in range(effect.creatures + 1)]

    set_teleport = set_prowl

    def do_prowl(self, effect):
        for piece in self.prowlers[: effect.creatures]:
            steps = self.until("plot").the_map.steps(self.want.creatures[piece])
            reach = [option.rpartition(":")[2] for option in self.offers(f"go:{piece}:")]
            assert max(map(steps.get, reach)) == effect.amount
            to = max(reach, key=lambda sector: (steps[sector], level_of(sector), self.the_map.away(sector)))
            self.game.answer(f"go:{piece}:{to}")
            self.want.creatures[piece] = to
            self.heard(to, effect)

    def do_teleport(self, effect):
        piece, allowed = self.prowlers[0], self.around(effect.at or "unrevealed")
        allowed |= {self.want.hero} if effect.at == "any" else set()
        assert {o.rpartition(":")[2] for o in self.until("plot").offers(f"jump:{piece}:")} == allowed - {DEN}
        self.game.answer(f"jump:{piece}:{(to := min(allowed))}")
        self.want.creatures[piece] = to
        if to == self.want.hero:
            self.want.control -= creature(self.play, piece).normal.fright

    def set_attack(self, effect):
        if not self.the_map.here("creature"):
            self.summon(TOUGH, self.the_map.hero)
        self.rolls += [HIT] * TOUGH.normal.dice[0]

    def do_attack(self, effect):
        self.want.life -= TOUGH.normal.dice[0]

    def set_mend(self, effect):
        for beast in self.extras[: effect.amount + 1]:
            self.summon(PACK.creature_cards.get(f"creature-{effect.what}", beast), "2A1", wounded=True)

    def do_mend(self, effect):
        for piece in sorted(self.want.wounded)[: effect.amount]:
            self.answer("plot", f"mend:{piece}")
            self.want.wounded.remove(piece)

    def do_danger(self, effect):
        for _ in range(effect.amount):
            free = {sector for sector in self.around(effect.at) if ("danger", sector) not in self.want.tokens}
            self.want.tokens.add(("danger", self.want.hero if effect.at == "hero" else self.pick(free)))

    def set_condition(self, effect):
        if PACK.condition_cards[f"condition-{effect.what}"].unlit:
            self.light(self.the_map.hero if effect.at == "hero" else min(self.the_map.tiles))

    def do_condition(self, effect):
        design = f"condition-{effect.what}"
        for _ in range(effect.amount):
            sector = self.pick({s for s in self.around(effect.at) if (design, s) not in self.want.tokens})
            self.want.tokens.add((design, sector))
            self.want.lit -= {sector} if PACK.condition_cards[design].unlit else set()

    def set_darken(self, effect):
        self.light(self.the_map.hero, *CELLAR, *self.the_map.adjacent().values() if effect.at == "adjacent" else ())

    def do_darken(self, effect):
        for _ in range(effect.amount):
            self.want.lit.remove(self.pick(self.around(effect.at) & self.want.lit))

    def set_unseal(self, effect):
        near = ((HOME, "north"), (HOME, "south")) if effect.at == "hero" else ()
        for door in (*near, ("1C1", "east"), ("2C1", "east"), ("2C1", "west")):
            self.draft.flip(self.the_map.doors[door].id, False)

    def do_seal(self, effect):
        doors = {door.id for (at, _), door in self.the_map.doors.items() if effect.at != "hero" or at == self.want.hero}
        for _ in range(effect.amount):
            options = self.until("plot").offers("door:")
            offered = {self.the_map.doors[tuple(option.split(":")[1:])].id: option for option in options}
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
        sector = [self.the_map.hero, *HALL][2 if effect.at == "sight" else self.after_moving]
        self.shown += [*HALL[:2], sector] if effect.at == "sight" else [sector]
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
        self.quarry(next((beast for beast in SPAWNABLE if sum(beast.life) == effect.amount), TOUGH), effect)

    def do_wound(self, effect):
        self.struck(self.target, effect.amount)

    def do_repel(self, effect):
        self.until("repel").game.answer(f"repel:{self.figure(self.target)}:east")
        self.want.creatures[self.target] = HALL[0]

    def do_locate(self, effect):
        self.located(self.name_rooms(effect.amount))

    def name_rooms(self, count):
        rooms = [room for room in ROOMS if self.the_map.away(self.the_map.find(room)) > 1][:count]
        for room in rooms:
            self.answer("locate", f"tile-{room}")
        return rooms

    def located(self, rooms):
        answers = [self.the_map.away(self.the_map.find(room)) for room in rooms]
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
        self.stand(self.the_map.find(ROOMS[0]))

    def do_interact(self, effect):
        self.want.progress[CHORES[0]] += effect.amount

    def set_action(self, effect):
        if effect.what == "fight":
            self.set_fight(Effect("fight", PLAIN_DICE))

    def do_action(self, effect):
        for _ in range(effect.amount):
            actions = {option.partition(":")[0] for option in self.until("act").offers() if option[:4] != "use:"}
            assert actions == {effect.what, "done"} if effect.what else actions > {"move", "locate", "done"}
            if effect.what == "fight":
                self.game.answer(f"fight:{self.figure(self.target)}")
                self.do_fight(Effect("fight", PLAIN_DICE))
            elif "move" in actions:
                self.game.answer(f"move:{(way := self.ahead()[0])}")
                self.stepped(way)
            else:
                self.game.answer("done")

    def set_light(self, effect):
        self.shown += self.ahead()[1][:2] if effect.at == "sight" else []

    def reach(self, at):
        here = self.want.hero
        lines = ([here, *self.the_map.line(way)] for way in self.the_map.adjacent())
        if at == "sight":
            return {s for line in lines for n, s in enumerate(line, 1) if set(line[:n]) <= self.want.revealed}
        return {here} | (self.around("adjacent") if at == "adjacent" else set())

    def do_light(self, effect):
        self.want.lit |= self.reach(effect.at)
        self.want.revealed |= self.reach(effect.at)

    def do_scan(self, effect):
        steps = self.the_map.steps(self.want.hero, stairs=False)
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
        for skill in ABILITIES[: effect.amount]:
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
