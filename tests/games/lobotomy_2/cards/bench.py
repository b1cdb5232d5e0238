"""Plays the shipped cards among plain dummies, and holds the referee to a forecast made from the cards' data alone.

Every `Bench` action forecasts the dice and the whole table, plays through the prompts, and asserts that both match.
"""

from collections import Counter
from functools import cache

from msgspec.structs import replace

from dreadtable import matches
from dreadtable.games.lobotomy_2.pack.content import AURA
from dreadtable.games.lobotomy_2.pack.vocabulary import Bonus, Cost, Perk, Stats
from dreadtable.games.lobotomy_2.rules import tokens
from dreadtable.games.lobotomy_2.rules.cards import modifiers
from dreadtable.games.lobotomy_2.rules.rounds import MonsterPhase
from dreadtable.referee.attempts import Attempt
from dreadtable.table.maps.board_map import map_of, put, space_of
from tests.games.card_bench import CardBench
from tests.games.lobotomy_2.cards.dummies import (
    ALLY,
    ASIDE,
    CONTENT,
    COUNTERS,
    LEVERS,
    LINE,
    OTHER,
    PACK,
    PULLS,
    SEALED,
    START,
    STICK,
    UNARMED,
)
from tests.games.lobotomy_2.cards.forecast import Forecast
from tests.games.lobotomy_2.cards.pools import Cause, Power, is_character, kind, tidied, times


@cache
def _opening(role):
    """A game at the hero's first turn, kept so that each test starts from the same table without a new set-up."""
    options = {"ties": "referee", "difficulty": "normal"}
    options |= {f"character.{n}": name for n, name in enumerate((role, "ally", "other"), 1)}
    match = matches.start("lobotomy-2", 3, "bench", options, 1, "enforce", CONTENT)
    while match.prompt.kind != "lobotomy.turn":
        match.answer(next((o for o in match.prompt.options if "stick" in o.id), match.prompt.options[0]).id)

    def dress(play, _):
        for n, (name, space) in enumerate(((f"figure-{role}", LINE[0]), (ALLY, START), (OTHER, ASIDE)), 1):
            for piece in (*play.inside(f"mind:{n}"), *play.inside(f"pouch:{n}")):
                tokens.put_away(play, piece.id)
            play.move(f"weapon-stick#{n}", f"loadout:{n}")
            put(play, name, space)
        for n, name in enumerate((f"figure-{role}", ALLY, OTHER), 1):
            play.move(f"ocd-s{n}", f"mind:{n}")
            play.flip(f"ocd-s{n}", True)
            tokens.give(play, f"ocd-s{n}", "cooldown", 3)
            tokens.give(play, name, "wound", 6)
            tokens.give(play, name, "insanity", (2, 1, 4)[n - 1])
            for piece in play.inside("bag:junk")[: (3, 4, 2)[n - 1]]:
                play.move(piece.id, f"pouch:{n}")
        play.move(LEVERS, "pack:1")
        play.flip(LEVERS, True)
        play.move("hunt-marker", "hunt:2")
        for card in (card for step in (1, 2) for card in play.of_kind(f"hunt:{step}", "hunt-event")):
            play.flip(card.id, True)
        top = f"spawn-{PACK.spawns[0].monster}-{PACK.spawns[0].colour}"
        play.move(play.copies("deck:spawn", top)[0], "deck:spawn")
        for boost in _stamina(role):
            modifiers.begin(play, boost)
        return ()

    match.commit(Attempt(dress, by_hand=True))
    return match, match.state, match.prompt


def _stamina(role):
    return (
        [modifiers.Lasting(f"figure-{role}", "Bench", Perk(stats=Stats(health=30)), "game")] if role != "hero" else []
    )


class Bench(CardBench):
    """The hero stands at the head of the line with a stick, and two allies wait in cells. All are a little hurt."""

    kept = ("felt",)

    def __init__(self, role="hero"):
        match, state, prompt = _opening(role)
        super().__init__(match)
        self.go_back(state, prompt)
        self.hero = f"figure-{role}"
        self.party = [self.hero, ALLY, OTHER]
        self.boosts, self.used, self.felt, self.offered = _stamina(role), set(), set(), set()
        self.foe, self.weapon = "", STICK
        self.luck = {}  # a figure: the symbol that its rolls show
        self.using = None  # a figure, and the power that it adds to its next roll
        self.assault = None  # for a monster that draws, rolls or cycles
        self.choice, self.x = 0, 2

    # Reading

    def number(self, name):
        return self.party.index(name) + 1

    def space(self, name):
        return space_of(self.play, name)

    def held(self, name):
        return [p for place in ("loadout", "pack", "mind") for p in self.play.inside(f"{place}:{self.number(name)}")]

    def bought(self, card):
        return [token.value - 1 for token in self.play.inside(card) if token.component == "upgrade"]

    def monster(self, name):
        return CONTENT.monster_types.get(kind(name))

    def rank(self, name):
        return self.monster(name) and self.monster(name).rank

    def side(self, name):
        if is_character(name):
            character = CONTENT.cast[name.removeprefix("figure-")]
            return character.blue if self.play.pieces[f"character-{character.id}"].up else character.red
        return self.monster(name).normal if self.play.pieces[f"card-{kind(name)}"].up else self.monster(name).empowered

    def printed_health(self, name):
        return self.side(name).health * (3 if getattr(self.side(name), "per_character", False) else 1)

    def powers(self, owner):
        if owner == "difficulty":
            cards = [(piece.id, PACK.difficulty_cards[piece.id]) for piece in self.play.inside(owner)]
            levels = [(name, card, getattr(card, self.play.word("difficulty"))) for name, card in cards]
            return [Power(name, n, a, card.name) for name, card, level in levels for n, a in enumerate(level.abilities)]
        own = enumerate(self.side(owner).abilities)
        if not is_character(owner):
            return [Power(owner, n, a, a.name or self.monster(owner).name) for n, a in own]
        found = [Power(owner.replace("figure", "character"), n, a, a.name or "Innate") for n, a in own]
        cards = ((piece.id, CONTENT.cards[piece.component]) for piece in self.held(owner))
        return found + [Power(name, n, a, card.name) for name, card in cards for n, a in enumerate(card.abilities)]

    def read(self, cards=()):
        play, table = self.play, {}
        monsters = sorted(p.id for tile in play.places["board"] for p in play.inside(tile) if self.monster(p.id))
        for name in (*self.party, *monsters):
            lying = play.inside(f"tokens:{self.number(name)}" if is_character(name) else name)
            table[name] = Counter(piece.component for piece in lying if piece.component in COUNTERS)
            table[name]["space"] = space_of(play, name)
        for name in self.party:
            for piece in (*self.held(name), *play.inside(f"pouch:{self.number(name)}")):
                family = piece.component.partition("-")[0]
                table[name]["disorder" if family in PACK.disorders else family] += 1
                if piece.id in cards:
                    waiting = len(play.copies(piece.id, "cooldown"))
                    table[piece.id] = Counter(cooldown=waiting, tapped=int(piece.angle > 0))
        marks = ("active", "ap", "mp", "ap:1", "ap:2", "ap:3", "successes")
        table["marks"] = Counter({mark: play.number(mark) for mark in marks})
        table["marks"]["hunt"] = int(play.pieces["hunt-marker"].place.removeprefix("hunt:"))
        table["marks"]["aura"] = int(play.pieces[AURA].up)
        table["marks"]["breached"] = int(SEALED in map_of(play).ways[LINE[0]])
        table["tokens"] = Counter({token: space_of(play, token) for token in ("mine", "sentry")})
        doors = (door for tile in play.places["board"] for door in play.copies(tile, "door"))
        table["open"] = Counter(door for door in doors if not play.pieces[door].up)
        table["empowered"] = Counter(m.id for m in PACK.monsters if not play.pieces[f"card-{m.id}"].up)
        return table

    # Setting the scene

    def edit(self, change, *arguments):
        def begin(play, _):
            change(play, *arguments)
            return ()

        self.match.commit(Attempt(begin, by_hand=True))

    def place(self, name, space):
        if self.space(name) != space:
            self.edit(put, name, space)

    def mark(self, mark, value):
        self.edit(lambda play: play.mark(mark, value))

    def flip(self, piece):
        self.edit(lambda play: play.flip(piece, False))

    def set(self, name, token, count):
        def change(play):
            tokens.remove(play, name, token, max(0, tokens.count(play, name, token) - count))
            for piece in tokens.give(play, name, token, count - tokens.count(play, name, token)):
                play.flip(piece, not token.startswith("attribute"))

        if tokens.count(self.play, name, token) != count:
            self.edit(change)

    def boost(self, name, **perk):
        self.boosts.append(modifiers.Lasting(name, "Bench", Perk(**perk), "game"))
        self.edit(modifiers.begin, self.boosts[-1])

    def add(self, monster, space=LINE[0], bare=False):
        """Unless `bare`, it is a little hurt, has Health to spare and, if a boss, stays where it is put."""
        name = next(p.id for p in self.play.pieces.values() if p.component == monster and not self.space(p.id))
        real, boss = monster in PACK.monster_types, self.rank(name) == "boss"
        stats = Stats(health=60 if real else 0, movement=-9 if boss else 0)
        added = [] if bare or not (real or boss) else [modifiers.Lasting(name, "Bench", Perk(stats=stats), "game")]
        self.boosts += added

        def change(play):
            put(play, name, space)
            tokens.give(play, name, "wound", 0 if bare else 6)
            for boost in added:
                modifiers.begin(play, boost)

        self.edit(change)
        return name

    def dismiss(self, name):
        self.edit(tokens.strip, name)
        self.edit(lambda play: play.move(name, "pool"))

    def give(self, component):
        """To the hero. A weapon is the one that they attack with, and armour takes the Straitjacket's place."""
        item, held = PACK.items.get(component), {piece.component: piece.id for piece in self.held(self.hero)}
        if component in held:
            return held[component]

        def change(play):
            if item and item.defence and not item.key:
                tokens.put_away(play, held[f"equipment-{PACK.basic_equipment.id}"])
            play.move(component, "mind:1" if not item else "loadout:1" if item.key or item.defence else "pack:1")
            play.flip(component, True)

        self.edit(change)
        self.weapon = component if item and item.key else self.weapon
        return component

    def stock(self, *components):
        """The hero's junk and meds are these and no more."""

        def change(play):
            for piece in play.inside("pouch:1"):
                tokens.put_away(play, piece.id)
            for component in components:
                play.flip(play.take(component, f"bag:{component.partition('-')[0]}", "pouch:1"), True)

        self.edit(change)

    # Playing

    def _reply(self, asked, script):
        options = [option.id for option in self.match.prompt.options]
        self.offered.update(options)
        if asked == "sway" and not self.luck:
            free = [o for o in options if o.startswith("toggle:") and o[7:] not in self.match.prompt.chosen]
            if free or "reroll" in options:
                return (*free, "reroll")[0]
        if asked in ("stride", "shove"):  # as far down the line as is offered
            return max(options, key=lambda o: next((n for n, space in enumerate(LINE) if o.endswith(space)), -1))
        if script and script[0][0] == asked and (fitting := [o for o in options if o.startswith(script[0][1])]):
            del script[0]
            return fitting[0]
        if asked == "excess":
            return next(piece.id for piece in self.held(self.hero)[::-1] if piece.id in set(options) - self._kept)
        usual = {"prepare": "roll", "sway": "accept", "heal": "wound", "infect": "imagination", "buy": "done"}
        return options[0] if asked in ("give-up", "read", "pick-disorder") else usual[asked]

    def _thrown(self, again=False):
        for beat in (beat for beat in self.match.beats if beat.rolled):
            dice = [beat.table.pieces[die] for die in beat.rolled]
            tray = Counter((die.place[5:], die.component[4:], die.text) for die in dice)
            yield f"{len(dice)} re-rolled" if again else "d6" if dice[0].component == "d6" else tray
            again = False

    def run(self, *answers, begin=None, script=()):
        """Plays on to the next prompt of a turn, and returns the rolls."""
        answers, script, rolls = list(answers), list(script), []
        self.offered, self._kept = set(), {piece.id for piece in self.held(self.hero)}
        if begin:
            self.match.commit(Attempt(begin))
            rolls += self._thrown()
        while answers or self.match.prompt.kind != "lobotomy.turn":
            asked = self.match.prompt.kind.removeprefix("lobotomy.")
            answer = answers.pop(0) if answers else self._reply(asked, script)
            self.game.answer(answer)
            rolls += self._thrown(answer == "reroll")
        assert not script, f"never offered: {script}"
        return rolls

    def check(self, forecast, *answers, begin=None):
        self.game.supply_dice(*forecast.dice)
        rolls = self.run(*answers, begin=begin, script=forecast.script)
        assert rolls == forecast.rolls, f"rolled {rolls}, but the cards say {forecast.rolls}"
        table = self.read(forecast.cards)
        for name, state in table.items():
            if state["space"] in forecast.anywhere.get(kind(name), ()):
                state["space"] = "anywhere"
        found, wanted = tidied(table), tidied(forecast.table)
        wrong = {name: (found.get(name), wanted.get(name)) for name in found | wanted}
        assert found == wanted, f"(found, forecast): { ({n: two for n, two in wrong.items() if two[0] != two[1]}) }"

    def attack(self, name, foe):
        """One attack by a character, or the phase in which a monster makes its own."""
        if not is_character(name):
            self.phase("bosses" if self.rank(name) == "boss" else "attacks")
            return
        forecast = Forecast(self)
        forecast.pay(name, Cost(ap=1))
        forecast.weapon_attack(name, foe)
        self.check(forecast, f"attack:{self.weapon if name == self.hero else UNARMED}:{foe}")

    def use(self, power, target=""):
        forecast, ability, name = Forecast(self), power.ability, self.hero
        x = forecast.activate(name, power)
        if ability.type == "attack":
            bonus = times(ability.attack or Bonus(), x)
            parts = [forecast.key(name, ability.key)] if ability.key else []
            parts.append((power.source, replace(bonus, effects=(*bonus.effects, *ability.effects))))
            forecast.attack(Cause(power.source, name, target), parts, personal=not ability.origin)
        else:
            forecast.effects(ability.effects, Cause(power.source, name, target, x))
        self.check(
            forecast, f"use:{power.id}", *([f"target:{target}"] if target else []), *([f"x:{x}"] if ability.x else [])
        )

    def can_aim(self, power, target):
        with self.trying():
            if f"use:{power.id}" in self.options:
                self.game.answer(f"use:{power.id}")
            return f"target:{target}" in self.options

    def lever(self, name):
        return Power(LEVERS, (place := list(PULLS).index(name)), CONTENT.items[LEVERS].abilities[place], "Levers")

    def walk(self):
        """The hero goes one space down the line."""
        forecast, name = Forecast(self), self.hero
        monsters = forecast.within(False, name)
        for monster in monsters if "stealth" not in forecast.granted(name, "gait") else ():
            flee = self.side(monster).flee
            if not flee.attribute or forecast.stat(name, flee.attribute) < flee.least:
                forecast.effects(flee.price, Cause("", monster, name))
        forecast.spend_point(name)
        forecast.table[name]["space"] = LINE[1]
        for moment in ("flee", "enter") if monsters else ("enter",):
            forecast.happens(moment, name)
        self.check(forecast, f"move:{LINE[1]}")

    def open_door(self):
        forecast, option = Forecast(self), min(option for option in self.options if option.startswith("open:"))
        forecast.spend_point(self.hero)
        forecast.table["open"][option.removeprefix("open:")] = 1
        forecast.happens("door", self.hero)
        self.check(forecast, option)

    def loot(self):
        forecast = Forecast(self)
        forecast.pay(self.hero, Cost(ap=1))
        forecast.change(self.hero, "junk", 1)
        forecast.happens("loot", self.hero)
        self.check(forecast, "loot")

    def search(self):
        locker = self.play.inside("bag:locker")[0]
        self.place(locker.id, self.space(self.hero))
        forecast = Forecast(self)
        forecast.pay(self.hero, Cost(ap=1))
        forecast.test(self.hero, "imagination", searching=True)
        forecast.change(self.hero, "junk", PACK.locker_faces[locker.component].junk)
        forecast.happens("search", self.hero)
        self.check(forecast, f"search:{self.play.pieces[locker.id].alias}")

    def upgrade(self, card, row):
        """With exactly the junk that the row names."""
        junk = PACK.items[kind(card)].upgrades[row].junk
        self.stock(*(f"junk-{'paper' if each == 'any' else each}" for each in junk))
        forecast = Forecast(self)
        forecast.pay(self.hero, Cost(junk=len(junk)))
        forecast.happens("upgrade", self.hero)
        self.check(forecast, "workshop", f"upgrade:{card}:{row + 1}")
        assert row in self.bought(card)

    def untap(self, card):
        forecast = Forecast(self)
        forecast.pay(self.hero, PACK.items[card].untap)
        forecast.table[card]["tapped"] = 0
        self.check(forecast, f"untap:{card}")

    def expire(self, *spans):
        self.boosts = [boost for boost in self.boosts if boost.until not in spans]

    def begin_turn(self, name):
        def begin(play, agenda):
            agenda.clear()
            play.mark("phase", "turns")
            play.mark("active", self.number(name))
            return ()

        forecast = Forecast(self)
        forecast.begin_turn(name)
        self.check(forecast, begin=begin)

    def end_turn(self):
        """The hero's. Then it is their turn again."""
        forecast = Forecast(self)
        forecast.happens("turn-end", self.hero)
        self.expire("turn")
        forecast.begin_turn(ALLY)
        self.check(forecast, "end")
        self.begin_turn(self.hero)

    def begin_game(self, effects, source):
        """Goes through the opening again, in which a difficulty card's `effects` are due."""

        def begin(play, agenda):
            agenda.clear()
            play.mark("round", 0)
            play.mark("read", ())
            return ()

        forecast = Forecast(self)
        forecast.effects(effects, Cause(source, self.hero, hazard=True))
        forecast.begin_turn(self.hero)
        self.check(forecast, begin=begin)

    def run_phase(self, name):
        """With no forecast, for a test that makes its own assertions."""
        self.run(begin=lambda *_: [MonsterPhase(name, alone=True)])

    def phase(self, name, event=None):
        """One part of the Monster phase, by itself."""
        chosen = self.assault
        if name == "end" and chosen and self.foe in self.play.pieces and self.side(self.foe).picks == "deck":
            # A boss may draw again as the round ends, and must not repeat the card being proved.
            plain = (card for card in self.monster(self.foe).deck if card.attack and not (card.before or card.effects))
            self.choose_assault(self.foe, next(plain))
        forecast, active = Forecast(self), self.play.number("active")
        forecast.marks["active"] = 0
        monsters = [m for m in forecast.figures(False) if (self.rank(m) == "boss") == (name == "bosses")]
        for monster in monsters if name in ("bosses", "moves") else ():
            forecast.activation(monster)
        for monster in monsters if name in ("bosses", "attacks") else ():
            forecast.assail(monster)
        if name == "hunt":
            forecast.marks.update(hunt=1, aura=int(event.id == "aura"))
            forecast.table["empowered"].update(m.id for m in PACK.monsters if m.empowered and event.id == "aura")
            forecast.effects(event.effects, Cause(event.name, self.hero, hazard=True))
        if name == "end":
            for figure in (*self.party, *forecast.figures(False)):
                forecast.happens("round-end", figure)
            self.expire("turn", "round")
            self.boosts = [replace(each, until=each.until.removeprefix("next-")) for each in self.boosts]
        self.check(forecast, begin=lambda *_: [MonsterPhase(name, alone=True)])
        self.mark("active", active)
        self.assault = chosen

    def choose_assault(self, name, assault):
        """Stacks the deck, or waits for the round, that brings it. A d6 is supplied when it is rolled."""
        self.assault, form = assault, self.side(name)
        if form.picks == "deck":
            self.edit(lambda play: play.move(f"boss-{kind(name)}-{assault.id}", f"deck:{kind(name)}-card"))
        if form.picks == "cycle":
            self.mark("round", form.attacks.index(assault) + 1)
