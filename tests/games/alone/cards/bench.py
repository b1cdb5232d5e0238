"""Plays a card of the shipped pack on a plain Map, and keeps account of what the table should then look like.

`settle` compares `want` with the whole table, so a card that does more than it says fails too. `verbs.py` has what each
verb should do.
"""

from collections import Counter
from types import SimpleNamespace

from msgspec.structs import replace

from dreadtable import games, matches
from dreadtable.gamekit import stock
from dreadtable.games.alone.pack.content import ABILITIES, Mission, Side, Task
from dreadtable.games.alone.rules import evil, hero, missions
from dreadtable.games.alone.rules.board import labyrinth
from dreadtable.games.alone.rules.board.hidden_map import creature, design_of, map_of, put, stand
from dreadtable.games.alone.rules.end_of_round import NewRound
from dreadtable.games.alone.rules.items import inventory
from dreadtable.games.alone.rules.setup import building_the_map
from tests.games.card_bench import CardBench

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
SPAWNABLE = [each for each in PACK.creatures if each.ability]
TOUGH = max(SPAWNABLE, key=lambda each: sum(each.life))
FIERCE = max(PACK.creatures, key=lambda each: each.normal.dice[0])
GHASTLY = max(PACK.creatures, key=lambda each: each.normal.fright)
TOOLS = [name for name, item in PACK.item_cards.items() if all(use.action for use in item.uses)]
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
    the_map, things = map_of(play), map_of(play).things
    cards = [*inventory.items(play), *filter(None, [inventory.companion(play)])]
    return SimpleNamespace(
        **{track: hero.health(play, track) for track in hero.MARKERS},
        adrenaline=hero.adrenaline(play),
        xp=Counter({skill: hero.xp(play, skill) for skill in ABILITIES}),
        charges={card: inventory.charges(play, card) for card in cards},
        progress=Counter({card: len(play.inside(card)) for card in missions.dealt(play)}),
        accomplished={card for card in missions.dealt(play) if not play.pieces[card].up},
        hand=len(evil.hands(play)),
        noises=Counter({bearing: len(play.inside(f"radar:{bearing}")) for bearing in hero.BEARINGS}),
        hero=the_map.hero,
        revealed=set(labyrinth.revealed(play)),
        lit=set(filter(the_map.is_lit, the_map.tiles)),
        blocked={door.id for door in the_map.doors.values() if not door.up},
        creatures=dict(things["creature"]),
        wounded={piece for piece in things["creature"] if not play.pieces[piece].up},
        tokens={(design_of(play.pieces[p]), at) for role in ("danger", "condition") for p, at in things[role].items()},
    )


class PlainMapBench(CardBench):
    """The table is arranged in `draft` until a `with bench:` block ends, and then played.

    `rolls` are the next dice, after which all are Misses. `shown` are the Revealed Sectors besides the Hero's.
    """

    def __init__(self, character="extra", deck=PACK.decks[0].id):
        options = {"character": character, "first-deck": deck, "difficulty": "impossible", "map": "evil"}
        super().__init__(matches.start("alone", 2, None, options, 1, "enforce", STAGED))
        self.draft, self.rolls, self.shown = self.match.play(), [], []
        self.lies = self.spoilt = self.due = 0
        building_the_map.lay_sheets(self.draft, ((0, 0, 0), (1, 0, 0)))
        for design, sectors in (("stairs-a", "1E1 2E1"), ("stairs-b", "1E5 2E5"), ("lcu", HOME)):
            for sector in sectors.split():
                put(self.draft, design, sector)
        put(self.draft, f"hero-{character}", HOME)
        for card in missions.dealt(self.draft):
            self.draft.remove(card)
        for slot, card in zip(missions.SLOTS, CHORES, strict=True):
            self.deal(card, slot)
        NewRound().run(self.draft)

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

        self.load_dice(*self.rolls, *[MISS] * 40)
        self.rolls = []
        self.lay(draft)

    # Reading

    @property
    def play(self):
        return self.draft or super().play

    @property
    def the_map(self):
        return map_of(self.play)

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
        way = max(self.the_map.adjacent(), key=lambda way: (len(self.the_map.line(way)), way == "east"))
        return way, self.the_map.line(way)

    def around(self, at):
        """The Sectors that one of Evil's effects may be aimed at."""
        here, everywhere = self.want.hero, set(self.the_map.tiles)
        return {
            "hero": {here},
            "adjacent": set(self.the_map.adjacent(here).values()),
            "unrevealed": everywhere - self.want.revealed,
            "any": everywhere - {here},
        }[at or "any"]

    # Arranging

    def deal(self, card, slot):
        for old in self.draft.inside(slot):
            self.draft.remove(old.id)
        self.draft.add(card, slot)

    def stand(self, sector):
        stand(self.draft, self.the_map.here("hero")[0].id, sector)

    def summon(self, beast, sector, wounded=False):
        piece = put(self.draft, f"creature-{beast.id}", sector)
        self.draft.flip(piece, not wounded)
        return piece

    def light(self, *sectors):
        for sector in sectors:
            self.draft.flip(self.the_map.tiles[sector].id, False)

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
        stock.give(
            self.draft, "adrenaline", "adrenaline", hero.adrenaline_pool(self.draft) - hero.adrenaline(self.draft)
        )

    def furnish(self, effects):
        """Gives each effect more to act on than it should use."""
        self.extras = [beast for beast in SPAWNABLE if beast.id not in {effect.what for effect in effects}]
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
        self.want.hero = self.the_map.links[self.want.hero][way]
        self.want.revealed.add(self.want.hero)
        self.want.noises.clear()

    def struck(self, piece, damage):
        beast = creature(self.play, piece)
        if damage >= beast.life[1] + (0 if piece in self.want.wounded else beast.life[0]):
            del self.want.creatures[piece]
            self.want.wounded.discard(piece)
            self.want.xp.update(filter(None, [beast.ability]))
        elif damage >= beast.life[0]:
            self.want.wounded.add(piece)

    def found(self, count):
        for card in self.stock[:count]:
            if (charges := PACK.item_cards[card].charges - self.spoilt) > 0:
                self.want.charges[card] = charges
        self.stock = self.stock[count:]

    def heard(self, sector, effect):
        if effect.noise == "silent":
            return
        truths = self.the_map.noises(sector)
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
