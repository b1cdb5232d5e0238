"""Evil's answers: when to play a Reaction, where to aim it, and how to build the Map."""

from collections.abc import Callable
from functools import cached_property
from typing import cast

from dreadtable.games.alone import creatures, evil, hero, inventory, missions
from dreadtable.games.alone.bots.appraisal import DANGER, Appraisal
from dreadtable.games.alone.bots.hunt import Hunt
from dreadtable.games.alone.bots.told import Told
from dreadtable.games.alone.chart import FAR, creature
from dreadtable.games.alone.odds import Needs
from dreadtable.games.alone.pack.content import TRACKS, Effect, Effects, Verb, content, numbers
from dreadtable.games.alone.windows import DANGEROUS
from dreadtable.protocol.players import RUSH, SMART
from dreadtable.referee.bots import Choice
from dreadtable.table.words import literal

STANDARD = Effect("prowl")
CHASING = ("spawn", "prowl", "teleport", "attack")  # all that a rushing Evil cares for
OVERLOOKS = 0.5  # the chance that a gentle Evil lets a moment go by
_DOES = {
    "spawn": "puts a new Creature where the Hero is likely to meet it",
    "prowl": "brings a Creature to bear on the Hero",
    "teleport": "puts a Creature in the Hero's way",
    "attack": "gives the Creatures with the Hero an extra attack",
    "mend": "undoes the Hero's work on a Creature",
    "danger": "puts Danger in the Hero's way",
    "condition": "lays a trap in the Hero's way",
    "darken": "takes away light that the Hero needs",
    "seal": "shuts a Door that the Hero needs",
    "unseal": "opens a Door for a Creature",
    "forget": "hides what the Hero has seen",
    "shove": "drags the Hero into trouble, or off the way",
    "lie": "makes this Locate worthless",
    "spoil": "spoils what the Hero is about to find",
    "draw": "refills a hand that is running low",
    "drain": "takes Charges from the Hero's best Item",
    "setback": "makes the Hero do that work again",
    "adrenaline": "costs the Hero a second Action",
    "damage": "is sure damage",
    "worsen": "is sure damage",
}


def _last(option: str) -> str:
    return option.rpartition(":")[2]


class Evil(Told):
    def choose(self) -> Choice:
        return self.by_kind() or Choice(next(iter(self.options)), "Nothing here matters much.")

    @cached_property
    def hunt(self) -> Hunt:
        return Hunt(self.play, self.level == SMART, self.word("moment") in ("end", ""))

    @cached_property
    def appraisal(self) -> Appraisal:
        return Appraisal(self.play, self.hunt, self.word("aim"), Needs(self.number("wound"), self.number("kill")))

    # Windows

    def _effects(self, card: str) -> Effects:
        printed = content(self.play).reactions[self.play.pieces[card].component]
        stronger = any(name + DANGEROUS in self.words("triggers") for name in printed.triggers)
        effects = printed.dangerous if stronger else printed.effects
        return tuple(each for each in effects if each.do in CHASING) if self.level == RUSH else effects

    def _price(self) -> float:
        """What a card must be worth: more when the track or the hand will not last the Round."""
        play = self.play
        free, width = evil.free_slots(play), evil.width(play)
        turns = len(hero.turn_tokens(play, True))
        if self.level in (RUSH, "gentle"):
            return 0.1
        left = min(len(free) - width, len(evil.hands(play)) - 1)
        scarcity = min(1.0, max(0.0, turns - left) / 3)
        covered = sum(slot in numbers(play).danger_slots for slot in free[:width])
        return 0.1 + 0.5 * DANGER * covered + width * (0.35 * min(turns, 2) / 2 + 0.55 * scarcity)

    def _spare_card(self) -> Choice:
        play, cards = self.play, self.starting("spend:")
        leads = self.seat == evil.leader(play)

        def use(option: str) -> float:
            printed = content(play).reactions[play.pieces[option[6:]].component]
            often = 2 if "move" in printed.triggers or printed.moment == "damage" else 0.4 * len(printed.triggers)
            return often * (1 + sum(each.do in ("spawn", "prowl", "damage", "worsen") for each in printed.effects))

        best = min(cards, key=use, default="")
        leader_has_cards = evil.leader(play) in evil.hands(play).values()
        if best and (leads or not leader_has_cards):
            return Choice(best, "It is the card that you are least likely to play face up.")
        return Choice("back", "Leave the Standard Reaction to the Leader.")

    def on_window(self) -> Choice:
        if page := self.word("page"):
            return self._spare_card() if page == "standard" else Choice("back", "Choose each card at its moment.")
        cards, standard = self.starting("play:"), self.offered("page:standard")
        hesitant = self.level == "gentle" and (self.play.number("reactions") or self.chance.happens(OVERLOOKS))
        if not (cards or standard) or hesitant:
            return Choice("pass", "You hold nothing for this moment." if not cards else "Keep your cards for now.")
        best, most = Choice("pass", "No card would do enough now to be worth its slot on the track."), self._price()
        if standard and (step := self._standard() - 0.1) > most:
            best, most = Choice(standard, "One step puts a Creature to good use, and any card will do."), step
        for option in {self.play.pieces[each[5:]].component: each for each in cards}.values():
            worths = self.appraisal.card(self._effects(option[5:]))
            if sum(worths.values()) > most:
                does = _DOES.get(max(worths, key=worths.__getitem__), "turns this roll your way")
                best, most = Choice(option, f"{self.options[option].label} {does}."), sum(worths.values())
        return best

    def _standard(self) -> float:
        spawns = self.play.option("standard") == "spawn"
        return max(self.appraisal.card([STANDARD, *[Effect("spawn")] * spawns]).values())

    # Hidden choices

    def _best(self, prefix: str, worth: Callable[[str], float], why: str, decline: str = "") -> Choice:
        worths = {option: worth(option) for option in self.starting(prefix)}
        best = max(worths, key=worths.__getitem__, default="")
        if not best or (worths[best] <= 0 and self.offered("done")):
            return Choice(self.offered("done", "auto"), decline or "Nothing there would help you.")
        return Choice(best, why)

    def on_plot(self) -> Choice:
        plot = self.word("plot")
        if len(self.options) == 1:
            return Choice("auto", "There is nothing to choose.")
        if method := getattr(self, "_" + plot.replace("-", "_"), None):
            return cast(Choice, method())
        if plot not in _DOES:
            return Choice("auto", "The referee's choice is as good as any.")
        effect = Effect(cast(Verb, plot), self.number("amount"), self.word("what"))
        prefix = next(iter(self.options)).partition(":")[0] + ":"
        return self._best(prefix, lambda option: self.appraisal.target(effect, option), f"That {_DOES[plot]}.")

    def _spawn(self) -> Choice:
        spares, hunt = creatures.pool(self.play), self.hunt
        if self.starting("type:"):
            return self._best(
                "type:",
                lambda option: max(hunt.lairs(spares[_last(option)], self.number("closer")).values(), default=0),
                "It can spawn where it will do the most harm.",
            )
        piece = spares[self.word("what")]
        why = "The Hero is likely to pass there." if hunt.path else "It is as near the Hero as it may be."
        return self._best("at:", lambda option: hunt.worth(piece, _last(option)), why)

    def _prowl(self) -> Choice:
        hunt, steps = self.hunt, self.number("amount")
        moves = {piece: hunt.moves(piece, steps) for piece in {o.split(":")[1] for o in self.starting("go:")}}

        def gain(option: str) -> float:
            deed, piece, to = option.split(":")
            return moves[piece][to] if deed == "go" else hunt.opening(piece, to)

        best = max(self.starting("go:", "unblock:"), key=gain, default="")
        if self.offered("spawn") and self.appraisal.card([Effect("spawn")])["spawn"] > (gain(best) if best else 0):
            return Choice("spawn", "No Creature is near enough for one step to matter.")
        if not best or gain(best) <= 0:
            return Choice("done", "The Creatures are best where they are.")
        name = literal(creature(self.play, best.split(":")[1]).name)
        if _last(best) == hunt.plan.hero:
            return Choice(best, f"The {name} reaches the Hero, and attacks as the Turn ends.")
        lurks = hunt.path.get(_last(best))
        return Choice(best, f"The {name} lies in wait on the Hero's way." if lurks else f"The {name} closes in.")

    def _noise(self) -> Choice:
        plan = self.hunt.plan
        true = plan.noises(self.word("sector"))

        def misleading(option: str) -> float:
            to = plan.links[plan.hero].get(_last(option), "")
            return 2 * (_last(option) not in true) + (self.hunt.detour(to) > 0 if to else 0.5) + 1

        return self._best("noise:", misleading, "It tells the Hero least about where the Creature is.")

    def _lie(self) -> Choice:
        steps, _, level = self.word("truth").partition(":")
        lie = self.offered(f"say:{steps}:{'other' if level == 'same' else 'same'}") or self.starting("say:")[0]
        return Choice(lie, "Naming the wrong Level sends the Hero farthest astray.")

    def _endanger(self) -> Choice:
        return self._best("at:", lambda option: self.hunt.trap(_last(option)), "The Hero is likely to pass there.")

    # Building the Map

    def _sheets(self) -> Choice:
        return Choice("done", "The Hero knows no sheet, so any will do.")

    def _remote(self, why: str) -> Choice:
        plan = self.hunt.plan
        cards = missions.open_ones(self.play).values()
        goals = [plan.steps(room) for card in cards for name in card.rooms if (room := plan.find(name))]

        def remoteness(option: str) -> float:
            near = min((steps[_last(option)] for steps in goals if _last(option) in steps), default=FAR)
            return 1 + min(near, 8) * (self.level == SMART) + self.chance.below(30) / 10

        return self._best("at:", remoteness, why)

    def _place_stairs(self) -> Choice:
        return self._remote("Stairs far from the Missions' Rooms make the Hero walk.")

    def _place_lcus(self) -> Choice:
        return self._remote("Light is of little use to the Hero so far from the Missions' Rooms.")

    def _place_hero(self) -> Choice:
        return self._remote("It is a long way from there to either Starting Mission.")

    # In the open

    def on_deal(self) -> Choice:
        return Choice("auto", "Cards from both decks answer the most Actions.")

    def on_attacks(self) -> Choice:
        plan = self.hunt.plan
        bites = {creature(self.play, p.id).id: self.hunt.bite(p.id, plan.hero) for p in plan.here("creature")}
        return Choice(min(self.options, key=bites.__getitem__), "The weaker goes first, to draw out the Hero's Items.")

    def on_land(self) -> Choice:
        play = self.play
        due, left = hero.due(play), inventory.charges(play, inventory.companion(play))
        health = sum(hero.health(play, track) for track in TRACKS)
        if self.level == SMART and left <= due <= left + 1 and health > due + 2:
            return Choice("companion", "It finishes the Companion before they can be Sacrificed.")
        return Choice("hero", "Only damage to the Hero wins the game.")
