"""Evil's answers: when to play a Reaction, where to aim it, and how to build the Map."""

from collections.abc import Callable, Mapping
from functools import cached_property
from typing import cast

from dreadtable.games.alone.bots.card_worth import DANGER, CardWorth
from dreadtable.games.alone.bots.sector_worth import SectorWorth
from dreadtable.games.alone.bots.typed_facts import BotWithFacts
from dreadtable.games.alone.pack.content import TRACKS, Effect, Effects, Verb, content, numbers
from dreadtable.games.alone.rules import evil, hero, marks, missions
from dreadtable.games.alone.rules import option_ids as ids
from dreadtable.games.alone.rules.actions.locating import steps_and_level
from dreadtable.games.alone.rules.board.hidden_map import FAR, creature
from dreadtable.games.alone.rules.combat.odds import Needs
from dreadtable.games.alone.rules.creatures.spawning import spare_creatures
from dreadtable.games.alone.rules.items import inventory
from dreadtable.games.alone.rules.reactions import reaction_track
from dreadtable.games.alone.rules.reactions.reaction_windows import DANGEROUS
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


class EvilBot(BotWithFacts):
    def choose(self) -> Choice:
        return self.by_kind() or Choice(next(iter(self.options)), "Nothing here matters much.")

    @cached_property
    def sector_worth(self) -> SectorWorth:
        looks_ahead = self.level == SMART or (self.level == "steady" and marks.ROUND.get(self.play) % 2 == 0)
        return SectorWorth(self.play, looks_ahead, self.word("moment") in ("end", ""))

    @cached_property
    def card_worth(self) -> CardWorth:
        return CardWorth(
            self.play, self.sector_worth, self.word("aim"), Needs(self.number("wound"), self.number("kill"))
        )

    # Windows

    def _effects(self, card: str) -> Effects:
        printed = content(self.play).reactions[self.play.pieces[card].component]
        stronger = any(name + DANGEROUS in self.words("triggers") for name in printed.triggers)
        effects = printed.dangerous if stronger else printed.effects
        return tuple(each for each in effects if each.do in CHASING) if self.level == RUSH else effects

    def _price(self) -> float:
        """What a card must be worth: more when the track or the hand will not last the Round."""
        play = self.play
        free, width = reaction_track.free_slots(play), reaction_track.width(play)
        turns = len(hero.turn_tokens(play, True))
        if self.level in (RUSH, "gentle"):
            return 0.1
        left = min(len(free) - width, len(evil.hands(play)) - 1)
        scarcity = min(1.0, max(0.0, turns - left) / 3)
        covered = sum(slot in numbers(play).danger_slots for slot in free[:width])
        return 0.1 + 0.5 * DANGER * covered + width * (0.35 * min(turns, 2) / 2 + 0.55 * scarcity)

    def _spare_card(self) -> Choice:
        play, cards = self.play, [each.card for each in ids.PlayFaceDown.among(self.options)]
        leads = self.seat == evil.leader(play)

        def use(card: str) -> float:
            printed = content(play).reactions[play.pieces[card].component]
            often = 2 if "move" in printed.triggers or printed.moment == "damage" else 0.4 * len(printed.triggers)
            return often * (1 + sum(each.do in ("spawn", "prowl", "damage", "worsen") for each in printed.effects))

        best = min(cards, key=use, default="")
        leader_has_cards = evil.leader(play) in evil.hands(play).values()
        if best and (leads or not leader_has_cards):
            return Choice(ids.PlayFaceDown(best).id, "It is the card that you are least likely to play face up.")
        return Choice("back", "Leave the Standard Reaction to the Leader.")

    def on_window(self) -> Choice:
        if page := self.word("page"):
            return self._spare_card() if page == "standard" else Choice("back", "Choose each card at its moment.")
        cards, standard = ids.PlayCard.among(self.options), self.offered("page:standard")
        hesitant = self.level == "gentle" and (marks.REACTIONS_PLAYED.get(self.play) or self.chance.happens(OVERLOOKS))
        if not (cards or standard) or hesitant:
            return Choice("pass", "You hold nothing for this moment." if not cards else "Keep your cards for now.")
        best, most = Choice("pass", "No card would do enough now to be worth its slot on the track."), self._price()
        if standard and (step := self._standard() - 0.1) > most:
            best, most = Choice(standard, "One step puts a Creature to good use, and any card will do."), step
        for each in {self.play.pieces[each.card].component: each for each in cards}.values():
            worths = self.card_worth.card(self._effects(each.card))
            if sum(worths.values()) > most:
                does = _DOES.get(max(worths, key=worths.__getitem__), "turns this roll your way")
                best, most = Choice(each.id, f"{self.options[each.id].label} {does}."), sum(worths.values())
        return best

    def _standard(self) -> float:
        effects = [STANDARD, Effect("spawn")] if self.play.option("standard") == "spawn" else [STANDARD]
        return max(self.card_worth.card(effects).values())

    # Hidden choices

    def _best(self, worths: Mapping[str, float], why: str) -> Choice:
        best = max(worths, key=worths.__getitem__, default="")
        if not best or (worths[best] <= 0 and self.offered("done")):
            return Choice(self.offered("done", "auto"), "Nothing there would help you.")
        return Choice(best, why)

    def _best_sector(self, worth: Callable[[str], float], why: str) -> Choice:
        return self._best({at.id: worth(at.sector) for at in ids.At.among(self.options)}, why)

    def on_plot(self) -> Choice:
        plot = self.word("plot")
        if len(self.options) == 1:
            return Choice("auto", "There is nothing to choose.")
        if method := getattr(self, "_" + plot.replace("-", "_"), None):
            return cast(Choice, method())
        if plot not in _DOES:
            return Choice("auto", "The referee's choice is as good as any.")
        effect = Effect(cast(Verb, plot), self.number("amount"), self.word("what"))
        worths = {each: self.card_worth.target(effect, each) for each in self.options if each not in ("done", "auto")}
        return self._best(worths, f"That {_DOES[plot]}.")

    def _spawn(self) -> Choice:
        spares, sectors, closer = spare_creatures(self.play), self.sector_worth, self.number("closer")
        if types := ids.CreatureType.among(self.options):
            worths = {
                each.id: max(sectors.spawn_worths(spares[each.kind], closer).values(), default=0) for each in types
            }
            return self._best(worths, "It can spawn where it will do the most harm.")
        piece = spares[self.word("what")]
        why = "The Hero is likely to pass there." if sectors.path else "It is as near the Hero as it may be."
        return self._best_sector(lambda sector: sectors.worth(piece, sector), why)

    def _prowl(self) -> Choice:
        sectors, steps = self.sector_worth, self.number("amount")
        moves = {piece: sectors.moves(piece, steps) for piece in {go.creature for go in ids.Go.among(self.options)}}
        gains: dict[ids.Go | ids.CreatureUnblocks, float] = {}
        for option in self.options:
            if (go := ids.Go.match(option)) and go.sector in moves[go.creature]:  # It never runs past the Hero.
                gains[go] = moves[go.creature][go.sector]
            elif unblock := ids.CreatureUnblocks.match(option):
                gains[unblock] = sectors.opening(unblock.creature, unblock.way)
        best = max(gains, key=gains.__getitem__, default=None)
        if self.offered("spawn") and self.card_worth.card([Effect("spawn")])["spawn"] > (gains[best] if best else 0):
            return Choice("spawn", "No Creature is near enough for one step to matter.")
        if not best or gains[best] <= 0:
            return Choice("done", "The Creatures are best where they are.")
        name, to = literal(creature(self.play, best.creature).name), best.sector if isinstance(best, ids.Go) else ""
        if to == sectors.the_map.hero:
            return Choice(best.id, f"The {name} reaches the Hero, and attacks as the Turn ends.")
        lurks = sectors.path.get(to)
        return Choice(best.id, f"The {name} lies in wait on the Hero's way." if lurks else f"The {name} closes in.")

    def _noise(self) -> Choice:
        the_map = self.sector_worth.the_map
        true = the_map.noises(self.word("sector"))

        def misleading(bearing: str) -> float:
            worth = 1 if bearing in true else 3
            if to := the_map.links[the_map.hero].get(bearing):
                return worth + 1 if self.sector_worth.detour(to) > 0 else worth
            return worth + 0.5

        worths = {each.id: misleading(each.bearing) for each in ids.NoiseFrom.among(self.options)}
        return self._best(worths, "It tells the Hero least about where the Creature is.")

    def _lie(self) -> Choice:
        steps, level = steps_and_level(self.word("truth"))
        wrong_level = ids.Say(f"{steps}:{'other' if level == 'same' else 'same'}").id
        lie = self.offered(wrong_level) or ids.Say.among(self.options)[0].id
        return Choice(lie, "Naming the wrong Level sends the Hero farthest astray.")

    def _endanger(self) -> Choice:
        return self._best_sector(self.sector_worth.trap, "The Hero is likely to pass there.")

    # Building the Map

    def _sheets(self) -> Choice:
        return Choice("done", "The Hero knows no sheet, so any will do.")

    def _remote(self, why: str) -> Choice:
        the_map = self.sector_worth.the_map
        cards = missions.open_ones(self.play).values()
        goals = [the_map.steps(room) for card in cards for name in card.rooms if (room := the_map.find(name))]

        def remoteness(sector: str) -> float:
            near = min((steps[sector] for steps in goals if sector in steps), default=FAR)
            return 1 + (min(near, 8) if self.level == SMART else 0) + self.chance.below(30) / 10

        return self._best_sector(remoteness, why)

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
        the_map = self.sector_worth.the_map
        damages = {
            creature(self.play, p.id).id: self.sector_worth.expected_damage(p.id, the_map.hero)
            for p in the_map.here("creature")
        }
        return Choice(
            min(self.options, key=damages.__getitem__), "The weaker goes first, to draw out the Hero's Items."
        )

    def on_land(self) -> Choice:
        play = self.play
        due, left = hero.due(play), inventory.charges(play, inventory.companion(play))
        health = sum(hero.health(play, track) for track in TRACKS)
        if self.level == SMART and left <= due <= left + 1 and health > due + 2:
            return Choice("companion", "It finishes the Companion before they can be Sacrificed.")
        return Choice("hero", "Only damage to the Hero wins the game.")
