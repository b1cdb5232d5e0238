"""A Participant's own choices: where to go, what to Search, and when to fight."""

from dreadtable.games.halls_of_horror.bots.ceremony import CeremonyBot
from dreadtable.games.halls_of_horror.bots.goals import FAR, draw_worth, keys, slot_worth
from dreadtable.games.halls_of_horror.pack.components import MOVES
from dreadtable.games.halls_of_horror.pack.content import AMMO
from dreadtable.games.halls_of_horror.rules import killer
from dreadtable.games.halls_of_horror.rules.combat import combat_odds, fighters
from dreadtable.games.halls_of_horror.rules.option_ids import DropCard, OpenGift, Quarterback, SearchBody
from dreadtable.games.halls_of_horror.rules.participants import held, hp, living_in
from dreadtable.games.halls_of_horror.rules.rooms import is_exit, printed
from dreadtable.games.halls_of_horror.rules.searching import reward_deck, search_odds
from dreadtable.games.halls_of_horror.rules.searching.search_action import KEYS_TO_LEAVE, search_uses
from dreadtable.protocol.odds import percent
from dreadtable.protocol.players import RUSH
from dreadtable.referee.bots import Choice

RESOLVE = 0.9  # what one is worth unspent
NOISE = 0.45  # turns, so that equal ways are taken unpredictably


class ParticipantBot(CeremonyBot):
    def choose(self) -> Choice:
        return self.by_kind() or Choice(next(iter(self.options)), "It makes little difference.")

    def on_choose_start(self) -> Choice:
        """The first option is the Room that the figure stands in."""
        return Choice(next(iter(self.options)), "With the house unexplored, one corner is as good as another.")

    # The card

    def on_choose_card(self) -> Choice:
        if "attack" in self.options:
            return self._fight_or_flee()
        goals, ways = self.goals, {}
        for card in (each for each in self.options if each in MOVES):
            if (room := self.house.toward(self.own_room, card)) in self.house.beside(self.own_room):
                barred = room not in self.house.steps_from(self.own_room)
                ways[card] = goals.turns_by(room) + (2 if barred else 0) + NOISE * self.chance.below(100) / 100
        use = self._use([option.id for option in search_uses(self.play, self.seat)])
        if "search" in self.options and (use or not ways):
            return Choice("search", use.why if use else "There is nowhere to go.")
        card = min(ways or self.options, key=lambda card: ways.get(card, FAR))
        return Choice(card, goals.way_by(self.house.toward(self.own_room, card)))

    def _use(self, uses: list[str]) -> Choice | None:
        """What is worth a Search here, if anything is."""
        play, seat, careful = self.play, self.seat, self.level != RUSH
        goal = self.goals.best[self.own_room][1] if self.own_room in self.goals.best else None
        if "room" in uses and is_exit(play, self.own_room):
            return Choice("room", "You have both Keys, and this is an Exit.")
        for use in uses:
            if SearchBody.match(use) and keys(play, seat) < KEYS_TO_LEAVE:
                return Choice(use, "A body always holds a Key.")
        if careful and "first-aid" in uses and hp(play, seat) <= 4:
            return Choice("first-aid", "Another blow could kill you.")
        if careful and "shed" in uses:
            return Choice("shed", "Panic costs you a card in every Search, and a success in every fight.")
        for use in uses:
            if OpenGift.match(use) and careful and keys(play, seat) < KEYS_TO_LEAVE:
                return Choice(use, "A Gift costs nothing but the Search.")
        if "room" in uses and goal and goal.room == self.own_room:
            return Choice("room", f"Your best hope is {goal.what}.")
        return None

    def on_choose_search(self) -> Choice:
        pickups = [use for use in self.options if SearchBody.match(use) or OpenGift.match(use)]
        spare = self.offered(*pickups, "shed", "first-aid", "nothing", "room")
        return self._use(list(self.options)) or Choice(spare, "It is the best use left for this Search.")

    def on_flee(self) -> Choice:
        option = min(self.options, key=lambda each: self.goals.turns_by(self.house.labelled(each)))
        return Choice(option, self.goals.way_by(self.house.labelled(option)))

    on_move_elsewhere = on_flee

    # Searching

    def on_weigh(self) -> Choice:
        play, seat, room = self.play, self.seat, self.prompt.focus
        kinds = reward_deck.drawn_kinds(play)
        if self.level == RUSH:
            return Choice("accept", "Take it and hurry on.")
        if reward_deck.wants_pair(play, room):
            prize = [slot_worth(play, seat, slot) for slot in printed(play, room).slots]
            if "spend" in self.options and (is_exit(play, room) or max(prize) - min(prize) > 2):
                return Choice("spend", "More cards may make the pair.")
            return Choice("accept", "This puzzle is not worth more Resolve.")
        now = draw_worth(play, seat, room, kinds)
        dropped = {drop.id: self._without(kinds, drop.card) for drop in DropCard.among(self.options)}
        drop = max(dropped, key=lambda option: draw_worth(play, seat, room, dropped[option]), default="")
        best = max(now, draw_worth(play, seat, room, dropped[drop])) if drop else now
        if "spend" in self.options:
            hands = search_odds.draws(play, int(str(self.facts["more"])), False)
            hope = sum(chance * self._best_of(room, (*kinds, *hand)) for hand, chance in hands)
            if hope - RESOLVE > best:
                return Choice("spend", "More cards, and the right to drop one, are likely to give something better.")
        if best > now:
            return Choice(drop, "Without that card the Room gives something better.")
        return Choice("accept", "Resolve is unlikely to buy anything better.")

    def _without(self, kinds: list[str], card: str) -> list[str]:
        left = list(kinds)
        left.remove(reward_deck.kind_of(self.play, card))
        return left

    def _best_of(self, room: str, kinds: tuple[str, ...]) -> float:
        offered, slots = reward_deck.on_offer(self.play, room), printed(self.play, room).slots
        counts = {kind: kinds.count(kind) for kind in offered}
        results = set()
        for drop in ("",) if self.facts["dropped"] else ("", *offered):
            leads = max(offered, key=lambda kind: counts[kind] - (kind == drop), default="")
            results.add(leads if leads and counts[leads] > (leads == drop) else "")
        return max(slot_worth(self.play, self.seat, slots[offered[kind]]) if kind else 1 for kind in results)

    # Fighting

    def _fight_or_flee(self) -> Choice:
        play, seat = self.play, self.seat
        hunting = not self.goals.peaceful
        if self.level == RUSH:
            return Choice("attack" if hunting else "escape", "Nothing matters but the Keys and the Exit.")
        weapon, rivals = combat_odds.best_weapon(play, seat), [s for s in living_in(play, self.own_room) if s != seat]
        fight = combat_odds.before_rolling(play, seat, combat_odds.stances(play, seat, weapon, False))
        flight = combat_odds.before_rolling(play, seat, combat_odds.stances(play, seat, "escape", False))
        needs_key, stalked = keys(play, seat) < KEYS_TO_LEAVE, killer.is_hunting_in(play, self.own_room)
        loot = needs_key and (bool(rivals) or bool(play.copies("belongings:killer", "key")))
        if loot and fight.kills > 0.35:
            return Choice("attack", f"You have a {percent(fight.kills)} chance of a kill, and with it a Key.")
        leader = next((rival for rival in rivals if keys(play, rival) >= KEYS_TO_LEAVE), 0)
        if leader and needs_key and hp(play, seat) > 3:
            return Choice("attack", f"{play.name(leader)} has both Keys, and must be stopped.")
        if hunting and loot and (hp(play, seat) > 2 * fight.loss or self.chance.happens(0.5)):
            return Choice("attack", "No Room has a Key left, so you must take one by force.")
        goal = self.goals.best.get(self.own_room)
        if not stalked and goal and goal[1].room == self.own_room and hp(play, seat) > 3 and self.chance.happens(0.75):
            return Choice("attack", f"Whoever stays gets {goal[1].what}.")
        return Choice("escape", f"A fight gains you little, and you have a {percent(flight.flees)} chance to get away.")

    def on_declare(self) -> Choice:
        def value(weapon: str) -> float:
            fight = combat_odds.before_rolling(
                self.play, self.seat, combat_odds.stances(self.play, self.seat, weapon, True)
            )
            force = fight.hits * fighters.deals(self.play, self.seat, weapon)
            return 8 * fight.kills + force - fight.loss - (0.3 if weapon in AMMO else 0)

        return Choice(max(self.options, key=value), "It gives the best chance of a telling blow.")

    def on_reroll(self) -> Choice:
        play, seat = self.play, self.seat

        def value(option: str) -> float:
            ends = combat_odds.after_rolling(play, seat, option, len(self.prompt.chosen) or 1)
            pain = ends.loss * (1 if hp(play, seat) > 5 else 3)
            return 6 * ends.kills + 2 * (ends.hits + ends.flees) - pain - (0 if option == "accept" else RESOLVE)

        spends: list[str] = [option for option in ("reroll", "acrobatic") if option in self.options]
        spends += [tackle.id for tackle in Quarterback.among(self.options)]
        best = "accept" if self.level == RUSH else max(["accept", *spends], key=value)
        return Choice(best, "Resolve would change too little." if best == "accept" else "It is worth the Resolve.")

    # What cards demand

    def on_pay(self) -> Choice:
        spare = len(held(self.play, self.seat, "resolve")) > 1 or hp(self.play, self.seat) <= 4
        if "pay" in self.options and (spare or self.facts["panics"]):
            return Choice("pay", "The price is less than the penalty.")
        return Choice("refuse", "Keep your last Resolve for a Search.")

    def on_discard_item(self) -> Choice:
        usable = combat_odds.usable(self.play, self.seat)
        best = combat_odds.best_weapon(self.play, self.seat)
        item = min(self.options, key=lambda each: (each == best, each in ("vest", "first-aid"), each in usable))
        return Choice(item, "It is the one that you would miss least.")
