"""Plays a card of the shipped pack among blank ones, and keeps account of what the table should then look like.

A `Bench` works out on `want`, from the pack's documented rules, the dice, the questions and the changes that a card
promises. `settle` then has the referee play it and compares the whole table, so a card that does more fails too.
"""

from functools import cache
from itertools import product
from types import SimpleNamespace

from msgspec.structs import replace

import dreadtable
from dreadtable import games, matches
from dreadtable.gamekit import stock
from dreadtable.games.coma_ward.pack.content import SEARCH, STATS, Effect, Item, Quirk, Room, Side, Tier
from dreadtable.games.coma_ward.pack.floor_plan import FLOORS, SPACES
from dreadtable.games.coma_ward.rules import health_and_terror, hospital, players, quirks
from dreadtable.games.coma_ward.rules.items import item_cards
from dreadtable.games.coma_ward.rules.movement import sight
from dreadtable.games.coma_ward.rules.searching import revealing
from dreadtable.games.coma_ward.rules.turn.end_of_turn import EndTurn
from dreadtable.games.coma_ward.rules.turn.taking_a_turn import TakeTurn
from dreadtable.referee.attempts import Attempt
from tests.games.card_bench import CardBench, effects_in

PACK = games.content_of("coma-ward")
YOU, FAR, NEAR, WATCHER = SEATS = (1, 2, 3, 4)
TYPES = ("weapon", "clothing", "food", "medicine")
FIDGET = (Effect("dice"),)  # an ability that is always of use, so that no turn ends by itself
_SIDE = Side("Blank", "focus", (Tier(0, 0, FIDGET, (), ()),))
STAGED = replace(
    PACK,
    rooms=(*PACK.rooms, Room(id="blank", name="Blank")),
    hallucination_rooms=(*PACK.hallucination_rooms, Room(id="dream", name="Dream")),
    tiles=PACK.tiles | dict.fromkeys(("blank", "dream"), PACK.tiles["hallway"]),
    neuroses=(*PACK.neuroses, replace(PACK.neuroses[0], id="blank", front=_SIDE, hidden=_SIDE)),
    quirks=(*PACK.quirks, Quirk(id="blank", name="Blank", deed="elevator", payoffs=())),
    items=(
        *PACK.items,
        *(Item(id=kind, name=kind, type=kind, damage=1, carry=0 if kind == "clothing" else 1) for kind in TYPES),
        *(
            Item(id=stat, name=stat, type="food", effects=(Effect("check", what=stat, passed=FIDGET),))
            for stat in STATS
        ),
        Item(id="ballast", name="Ballast", type="food"),
        Item(id="snack", name="Snack", type="food", effects=FIDGET),
        Item(id="trip", name="Trip", type="medicine", effects=(Effect("swap"),)),
        Item(id="maul", name="Maul", type="weapon", damage=4),
    ),
)
LOCKED, ELSEWHERE = "space-1-n1", "space-1-h2"
OPPOSITES = {"alone": "company", "seen": "unseen", "armed": "unarmed", "in-room": "in-hallway"}
OPPOSITES |= {other: one for one, other in OPPOSITES.items()}
SPARE_DICE = [1] * 30


def branches(effect):
    return (effect.passed, effect.failed) if effect.do == "check" else [each.effects for each in effect.options]


def forks(effects):
    """Every way through, as the branch taken at each Check, roll and choice."""
    ways = (
        [{effect: n} | rest for n, branch in enumerate(branches(effect)) for rest in forks(branch)] or [{}]
        for effect in effects
    )
    return [{effect: n for way in each for effect, n in way.items()} for each in product(*ways)]


def situations(effects, when=()):
    """Each set of conditions met, and then missed by each one in turn."""
    wanted = dict.fromkeys(filter(None, (when, *((*when, *each.when) for each in effects_in(*effects)))))
    missed = ((*(c for c in each if c != name), OPPOSITES.get(name, f"not {name}")) for each in wanted for name in each)
    return list(dict.fromkeys((*wanted, *missed))) or [()]


def faces(pool, hits):
    """Dice that score just so many."""
    return [5] * hits + [3] * (pool - hits) if hits <= pool else [4] * pool + faces(2 * pool, hits)


def facts(play):
    def each(read):
        return {who: read(play, who) for who in SEATS}

    def held(kind, who):
        return len(play.copies(f"tokens:{who}", kind))

    pills = [(play.pieces[piece], space) for piece, space in hospital.lying(play, "pill").items()]
    seats = {players.character_token(play, who): who for who in SEATS}
    return SimpleNamespace(
        health=each(players.health),
        terror=each(players.terror),
        space=each(players.space),
        items={who: set(players.items(play, who)) for who in SEATS},
        dice={who: held("boon", who) - held("bane", who) for who in SEATS},
        counters=each(quirks.counters),
        shown={who for who in SEATS for card in play.inside(f"secrets:{who}") if "shown" in card.tags},
        moves=play.number("extra"),
        bets=set(play.words("bets")),
        deck=[card.id for card in play.inside(item_cards.DECK)],
        discards=[card.id for card in play.inside(item_cards.DISCARDS)],
        lying=dict(hospital.lying(play, "item")),
        tiles={space: play.pieces[tile].component for space in SPACES if (tile := hospital.tile(play, space))},
        locks=set(hospital.lying(play, "lock").values()),
        portals={(at, to) for at in hospital.lying(play, "portal").values() for to in hospital.portals(play, at)},
        rummaged={(seats[pill.component], space) for pill, space in pills if pill.up},
        visited={(seats[pill.component], space) for pill, space in pills if not pill.up},
    )


@cache
def _matches(scenario, after):
    """One to copy the bare table from, and one to play on: starting a game for every case would be slow."""
    options = {"after": after, "rummage": "player", "defence": "seen", "damage": "rating", "limit": "health"}
    pair = [matches.start("coma-ward", len(SEATS), scenario, options, 1, "enforce", STAGED) for _ in range(2)]
    while pair[0].prompt.kind == "coma.read":
        dreadtable.Game(pair[0]).answer("go-on")

    def strip(play, agenda):
        agenda.clear()
        for deck in ("item", "room", "hallucination-room", "hallucination", "entity"):
            for card in play.inside(f"deck:{deck}"):
                play.remove(card.id)
        for who in SEATS:
            for card in (*play.inside(f"secrets:{who}"), *play.inside(f"neurosis:{who}"), *play.inside(f"items:{who}")):
                play.remove(card.id)
            play.add("neurosis-blank", f"neurosis:{who}")
            play.flip(play.add("quirk-blank", f"secrets:{who}"), True)
        for place in (item_cards.DECK, item_cards.DISCARDS) * 4:
            play.flip(play.add("item-clothing", place), place == item_cards.DISCARDS)
        for mark, value in (("first", YOU), ("active", YOU), ("unread", ())):
            play.mark(mark, value)
        return ()

    pair[0].commit(Attempt(strip, by_hand=True))
    return pair


class Bench(CardBench):
    """You are in a blank Room with one player, another is at its door, and the one on your left is far away.

    `situation` names conditions that hold of you instead, and each of `effects` gets more to act on than it should
    use. Arrange `draft` further, call `begin`, foretell some actions, and `settle`.
    """

    def __init__(self, effects=(), situation=(), fork=None, terror=5, tile="room-blank", scenario="any", after="yes"):
        base, match = _matches(scenario, after)
        super().__init__(match)
        self.draft, self.fork = base.play(), fork or {}
        self.rolls, self.script, self.felt = [], [], set()
        draft, effects, has = self.draft, list(effects_in(*effects)), set(situation).__contains__
        floor = "b" if has("basement") else "3" if has("top-floor") else "2"
        self.room, self.door, self.hall = (f"space-{floor}-{name}" for name in ("n4", "h6", "h3"))
        if tile:
            self.lay_room(tile, self.room)
        here = self.door if has("in-hallway") or not tile else self.room
        watching = ELSEWHERE if has("unseen") else self.door if here == self.room else self.hall
        near = watching if has("alone") or has("unseen") else here
        loss = -sum(each.amount for each in effects if each.do == "health" and each.amount < 0)
        health = 5 if has("unhurt") else 4 if has("not hurt") or has("not unhurt") else min(5, 1 + loss)
        relief = any(each.do == "terror" and each.amount < 0 and not each.when for each in effects)
        terror = 3 if has("calm") else (9 if relief else 7) if has("scared") else 4 if has("not calm") else terror
        for who, space in zip(SEATS, (here, ELSEWHERE, near, watching), strict=True):
            self.stand(who, space)
            health_and_terror.restore(
                draft, who, 3 if has("hurt") and loss else health, 6 if has("not scared") else terror
            )
        self.deeds = ["step"] * (4 if has("ran") else 3 if has("not ran") else 1 if has("not still") else 0)
        self.deeds += filter(has, ("passed", "failed"))
        for deed in self.deeds:
            players.note_deed(draft, YOU, deed)
        self._furnish(effects, has)

    def _furnish(self, effects, has):
        verbs = {each.do for each in effects}
        for effect in (each for each in effects if each.do in ("discard", "drop", "take")):
            for who in SEATS[1:] if has("empty-handed") or has("not laden") else SEATS:
                for kind in (*[effect.what or "clothing"] * (effect.amount + 1), "medicine"):
                    self.give(f"item-{kind}", who)
        if has("armed"):
            self.give("item-weapon")
        self.least = 3 if has("laden") else 2 if has("not laden") else 1 if has("not empty-handed") else 0
        if "unlock" in verbs:
            self.lay_room("room-blank", LOCKED)
            hospital.token(self.draft, "lock", LOCKED)
        if "swap" in verbs:
            self.stack("room-dream", "hallucination-room")
        if "unmark" in verbs:
            for who in (YOU, NEAR):
                hospital.token(self.draft, players.character_token(self.draft, who), self.room)

    # Arranging

    def stand(self, who, space):
        hospital.put(self.draft, players.figure(self.draft, who), space)

    def lay_room(self, design, space):
        revealing.lay(self.draft, self.draft.add(design), space)

    def give(self, design, who=YOU):
        item_cards.gain(self.draft, who, card := self.draft.add(design))
        return card

    def stack(self, design, deck):
        self.draft.flip(card := self.draft.add(design, f"deck:{deck}"), False)
        self.top = design
        return card

    def deal(self, design, place, up=True):
        for old in self.draft.inside(place):
            self.draft.remove(old.id)
        self.draft.flip(self.draft.add(design, place), up)

    def count(self, counters):
        stock.give(self.draft, "counter", f"tokens:{YOU}", counters)

    def begin(self):
        while len(players.items(self.draft, YOU)) < self.least:
            self.give("item-clothing")
        self.want, self.ending, self.free_actions = facts(self.draft), False, True
        self.unflipped = {who for who in SEATS if self.draft.pieces[players.neurosis_strip(self.draft, who)].up}
        self.sides = {who: players.side(self.draft, who) for who in SEATS}
        self.gear = {
            p.id: STAGED.item_cards[p.component] for p in self.draft.pieces.values() if p.component in STAGED.item_cards
        }
        return self

    # The rules, as documented

    def living(self, first=YOU):
        return [who for who in (*SEATS[first - 1 :], *SEATS[: first - 1]) if self.want.space[who]]

    def with_(self, who):
        return [each for each in self.living() if each != who and self.want.space[each] == self.want.space[who]]

    def watching(self, who):
        def sees(one, other):
            return one == other or (not {one, other} & self.want.locks and sight.sees(self.draft, one, other))

        return [each for each in self.living() if each != who and sees(self.want.space[who], self.want.space[each])]

    def carried(self, who, kind=""):
        return sorted(card for card in self.want.items[who] if kind in ("", self.gear[card].type))

    def tier(self, who=YOU):
        return [each for each in self.sides[who].tiers if each.terror <= self.want.terror[who]][-1]

    def meets(self, who, conditions):
        health, terror, space = self.want.health[who], self.want.terror[who], self.want.space[who]
        deeds = self.deeds if who == YOU else []
        holds = {
            "company": self.with_(who),
            "seen": self.watching(who),
            "armed": self.carried(who, "weapon"),
            "in-room": SPACES[space].row,
            "in-hallway": "-h" in space,
            "basement": "-b-" in space,
            "top-floor": "-3-" in space,
            "hurt": health <= 3,
            "unhurt": health == 5,
            "calm": terror <= 3,
            "scared": terror >= 7,
            "empty-handed": not self.carried(who),
            "laden": len(self.carried(who)) >= 3,
            "still": "step" not in deeds,
            "ran": deeds.count("step") >= 4,
            "passed": "passed" in deeds,
            "failed": "failed" in deeds,
        }
        return all(holds[name] if name in holds else not holds[OPPOSITES[name]] for name in conditions)

    def rooms(self):
        return {*self.want.tiles, *hospital.printed_rooms(self.draft)}

    def roll(self, who, stat, hits, extra=0):
        want, row = self.want, getattr(PACK.mat, stat)
        pool = row[want.terror[who] if stat == "focus" else want.health[who] - 1] + want.dice[who] + extra
        if self.sides[who].stat == stat:
            pool += self.tier(who).adrenaline
        pool += sum(self.gear[card].dice for card in self.carried(who, "clothing") if self.gear[card].stat == stat)
        want.dice[who] = 0
        self.rolls += faces(max(1, pool), hits)

    def check(self, who, stat, needed, passes):
        self.roll(who, stat, needed if passes else needed - 1)
        if who == YOU:
            self.deeds.append("passed" if passes else "failed")

    def answer(self, kind, option, seat=YOU, among=None):
        self.script.append((f"coma.{kind}", seat, option, among))

    def pick(self, kind, seat, among, option=None):
        """A lone option is not asked about."""
        option = option or max(among, default=None)
        if len(among) > 1:
            self.answer(kind, option, seat, set(among))
        return option

    def targets(self, effect, you):
        everyone, near = self.living(you), self.with_(you)
        whom = {"you": [you], "near": near, "others": near, "here": [you, *near], "left": everyone[1:2]}
        found = self.watching(you) if effect.who == "in-sight" else whom.get(effect.who, everyone)
        return [who for who in found if self.meets(who, effect.when)]

    def carry_out(self, effects, you=YOU):
        for effect in effects:
            found = self.targets(effect, you)
            if effect.who in ("near", "chosen") and found:
                found = [int(self.pick("do", you, [str(who) for who in found]))]
            for who in found:
                before = repr(self.want)
                getattr(self, f"do_{effect.do}")(effect, who, you)
                if repr(self.want) != before or branches(effect):
                    self.felt.add(effect)

    # Actions

    def use(self, card, who=YOU):
        self.want.items[YOU].remove(card)
        self.want.discards.append(card)
        self.carry_out(self.gear[card].effects, who)

    def walk(self, to, steps=1):
        self.answer("turn", f"move:{to}")
        self.deeds += ["step"] * steps
        self.want.space[YOU] = to
        if SPACES[to].row and to not in self.rooms():
            self.free_actions = False
            self.turn_up(YOU)
            self.check(YOU, "focus", SEARCH, True)
            self.do_draw(Effect("draw"), YOU, YOU)
        if to in self.want.tiles and self.want.space[YOU] == to and f"stop:{to}" not in self.deeds:
            room = STAGED.room_cards[self.want.tiles[to]]
            self.deeds.append(f"stop:{to}")
            if room.first_time and (YOU, to) not in self.want.visited:
                self.want.visited.add((YOU, to))
                self.carry_out(room.first_time)
            self.carry_out(room.stop)

    def turn_up(self, who):
        self.want.tiles[self.want.space[who]] = self.top
        self.carry_out(STAGED.room_cards[self.top].revealed, who)

    def hallucinate(self, option):
        self.answer("turn", "rummage")
        self.free_actions = False
        self.check(YOU, "focus", SEARCH, False)
        self.answer("hallucination", option)
        self.answer("read", "go-on", FAR)

    def attack(self, option, who, dice=0, margin=1):
        self.answer("turn", option)
        self.free_actions = False
        self.roll(YOU, "strength", 1, dice)
        self.answer("respond", "dodge", who)
        self.roll(who, "dexterity", 1 - margin, 2)

    def end_turn(self):
        self.answer("turn", "end")
        self.ending, self.free_actions, self.want.moves = True, False, 0
        if tile := self.want.tiles.get(self.want.space[YOU]):
            self.carry_out(STAGED.room_cards[tile].turn_end)
        for card in self.carried(YOU):
            self.carry_out(self.gear[card].turn_end)
        if self.meets(YOU, self.tier().when):
            self.carry_out(self.tier().then)
        if not self.watching(YOU):
            self.do_terror(Effect("terror"), YOU, YOU)

    def settle(self, kind="turn", mid_turn=True):
        match, self.pages = self.match, []
        self.load_dice(*self.rolls, *SPARE_DICE)
        self.lay(self.draft, [TakeTurn(YOU), EndTurn(YOU)] if mid_turn else [])
        for asked, seat, option, among in self.script:
            assert (match.prompt.kind, match.prompt.seat) == (asked, seat), (asked, seat, match.prompt.text)
            assert among in (None, set(self.options)), (among, self.options)
            self.pages.append(match.prompt.reading)
            self.game.answer(option)
        assert match.prompt.kind == f"coma.{kind}", match.prompt.text
        assert len(match.dice) == len(SPARE_DICE), "The wrong number of dice was rolled."
        got = vars(facts(self.play))
        wrong = [f"{name} is {got[name]}, not {want}" for name, want in vars(self.want).items() if got[name] != want]
        assert not wrong, wrong
        return self.felt

    # Verbs: `who` is the player that it falls on, and `by` the one who played it

    def do_health(self, effect, who, by):
        self.want.health[who] = max(0, min(5, self.want.health[who] + effect.amount))

    def do_terror(self, effect, who, by):
        terror = self.want.terror[who] + effect.amount
        calmed = terror <= 0 < self.want.terror[who] and who in self.unflipped
        if calmed and not (who == YOU and self.free_actions):
            self.answer("flip", "keep", who)
        self.want.terror[who] = max(0, min(10, terror))
        self.want.health[who] -= max(0, terror - 10)

    def do_check(self, effect, who, by):
        self.check(who, effect.what, effect.amount, not self.fork.get(effect))
        self.carry_out(branches(effect)[self.fork.get(effect, 0)], who)

    def do_roll(self, effect, who, by):
        self.rolls.append((self.fork.get(effect, 0) + 1) * 6 // len(effect.options))
        self.carry_out(branches(effect)[self.fork.get(effect, 0)], who)

    def do_choose(self, effect, who, by):
        self.answer("choose", str(self.fork.get(effect, 0) + 1), who)
        self.carry_out(branches(effect)[self.fork.get(effect, 0)], who)

    def do_draw(self, effect, who, by):
        self.want.items[who].update(self.want.deck.pop() for _ in range(effect.amount))

    def do_salvage(self, effect, who, by):
        self.want.items[who].update(self.want.discards.pop() for _ in range(effect.amount))

    def do_discard(self, effect, who, by):
        for _ in range(min(effect.amount, len(self.carried(who, effect.what)))):
            card = self.pick(effect.do, by if effect.do == "take" else who, self.carried(who, effect.what))
            self.want.items[who].remove(card)
            if effect.do == "take":
                self.want.items[by].add(card)
            elif effect.do == "drop":
                self.want.lying[card] = self.want.space[who]
            else:
                self.want.discards.append(card)

    do_drop = do_take = do_discard

    def do_dice(self, effect, who, by):
        self.want.dice[who] += effect.amount

    def do_moves(self, effect, who, by):
        if who == YOU and not self.ending:
            self.want.moves += effect.amount

    def do_step(self, effect, who, by):
        reach = [here := self.want.space[who]]
        for _ in range(0 if here in self.want.locks else effect.amount):
            near = {to for space in reach for to in hospital.neighbours(self.draft, space, locks=False)}
            reach += sorted(to for to in near - {*reach, *self.want.locks} if to in self.rooms() or not SPACES[to].row)
        if reach[1:]:
            self.want.space[who] = self.pick("step", by, [*reach[1:], "stay"], reach[-1])

    def destination(self, effect, who):
        floor, _, column = SPACES[here := self.want.space[who]]
        hall = {n: {f"space-{name}-h{max(1, min(6, column))}"} for n, name in enumerate(FLOORS)}
        found = {
            "start": {hospital.start(self.draft)},
            "entrance": set(hospital.printed_rooms(self.draft, "entrance")),
            "above": hall.get(floor + 1, set()),
            "below": hall.get(floor - 1, set()),
            "basement": hall[0],
            "room": self.rooms(),
            "player": {self.want.space[each] for each in self.living()},
        }.get(effect.what, {f"space-{FLOORS[floor]}-{effect.what}"}) - {here}
        return self.pick(effect.do, who, found, min(found, default=None))

    def do_place(self, effect, who, by):
        self.want.space[who] = self.destination(effect, who) or self.want.space[who]

    def do_portal(self, effect, who, by):
        if to := self.destination(effect, who):
            self.want.portals.add((self.want.space[who], to))

    def do_swap(self, effect, who, by):
        if (here := self.want.space[who]) not in self.want.tiles:
            return self.do_terror(Effect("terror"), who, by)
        for marks in (self.want.rummaged, self.want.visited):
            marks -= {(each, here) for each in SEATS}
        return self.turn_up(who)

    def do_lock(self, effect, who, by):
        self.want.locks |= {self.want.space[who]} & self.rooms()

    def do_unlock(self, effect, who, by):
        self.want.locks.discard(self.pick("unlock", who, self.want.locks))

    def do_unmark(self, effect, who, by):
        self.want.rummaged.discard((who, self.want.space[who]))

    def do_peek(self, effect, who, by):
        self.want.shown.add(who)

    def do_bet(self, effect, who, by):
        self.want.bets.add(f"{by}:{who}")
