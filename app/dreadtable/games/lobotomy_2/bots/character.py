"""The computer's answer to every kind of prompt."""

from collections.abc import Callable
from functools import cached_property

import msgspec

from dreadtable.gamekit.choosing import Toggle
from dreadtable.games.lobotomy_2.bots import gear, rolling, rushing, turns
from dreadtable.games.lobotomy_2.bots.ability_worth import Judge
from dreadtable.games.lobotomy_2.bots.danger import cost_of_attacks, menace
from dreadtable.games.lobotomy_2.bots.measures import FAR, fitness
from dreadtable.games.lobotomy_2.bots.planning import Planner
from dreadtable.games.lobotomy_2.pack.content import TRACK, content
from dreadtable.games.lobotomy_2.pack.vocabulary import ATTRIBUTES, Branch, Effect
from dreadtable.games.lobotomy_2.rules import characters, marks, monsters, tokens
from dreadtable.games.lobotomy_2.rules.cards import costs, modifiers
from dreadtable.games.lobotomy_2.rules.cards.causes import Cause
from dreadtable.games.lobotomy_2.rules.cards.inventory import equipped
from dreadtable.games.lobotomy_2.rules.monster_phase import hunt_track
from dreadtable.games.lobotomy_2.rules.option_ids import (
    AttackWith,
    BuyWare,
    Move,
    SpendX,
    StartAt,
    Target,
    UseBeforeRoll,
)
from dreadtable.games.lobotomy_2.rules.rolls.dice_pools import Attack
from dreadtable.protocol.players import RUSH
from dreadtable.referee.bots import Bot, Choice
from dreadtable.table.maps.board_map import map_of, space_of

RETRIES = 1  # of a scenario of the campaign
SOUNDS = {  # why to take such a branch, and why not
    "fight": ("The party is fit enough for the fight.", "The party is in no state for a fight."),
    "slow": ("The Huntmaster is far enough behind for you to take the time.", "The other way takes too long."),
    "rest": ("The party is hurt, and needs the respite.", "The party is fit, and needs no respite."),
}


class CharacterBot(Bot):
    def choose(self) -> Choice:
        rushed = rushing.choose(self.planner, self.prompt.kind, self.options) if self.level == RUSH else None
        return rushed or self.by_kind() or Choice(next(iter(self.options)), "There is nothing to choose between them.")

    @property
    def who(self) -> int:
        return self.prompt.role or 1

    @cached_property
    def planner(self) -> Planner:
        return Planner(self.play, self.who)

    def _best(self, worth: Callable[[str], float], why: str) -> Choice:
        return Choice(max((option for option in self.options if option != "referee"), key=worth), why)

    def _moved(self) -> str:
        """The figure that the options would drag."""
        return next(option.gesture.piece for option in self.options.values() if option.gesture)

    # Setting out, and the story

    def on_choose_weapon(self) -> Choice:
        play = self.play
        waiting = [n for n in characters.numbers(play) if n != self.who and not equipped(play, n, "weapon")]

        cards = [option for option in self.options if not StartAt.match(option)]

        def worth(card: str) -> float:
            wanted = (gear.rating(play, n, card) - max(gear.rating(play, n, o) for o in cards) for n in waiting)
            return gear.rating(play, self.who, card) - 0.1 * max(wanted, default=0)

        return Choice(max(cards, key=worth), "It rolls most hits for you, and leaves the others theirs.")

    def on_choose_first(self) -> Choice:
        return self._best(
            lambda who: modifiers.attribute(self.play, characters.figure(self.play, int(who)), "imagination"),
            "The best searcher should reach the lockers first.",
        )

    def on_read(self) -> Choice:
        return Choice("go-on", "The story goes on.") if "go-on" in self.options else self.on_choose()

    def on_choose(self) -> Choice:
        """A story's branch is judged only by how it sounds, and a card's by the effects that it spells out."""
        play, branches = self.play, msgspec.json.decode(str(self.facts["branches"]), type=list[Branch])
        if not any(branch.label for branch in branches):
            judge, cause = Judge(self.planner), Cause("", self.planner.name)
            return self._best(lambda n: judge.effects(branches[int(n) - 1].effects, cause), "It does more good now.")
        fit, rounds = fitness(play), TRACK - hunt_track.position(play)
        appeal = {"fight": 4 * (fit - 0.75), "slow": (rounds - 7) / 3, "rest": 4 * (0.7 - fit), None: 0}
        liking = {n: appeal[branches[int(n) - 1].sounds] + self.chance.below(100) / 100 for n in self.options}
        option = max(liking, key=liking.__getitem__)
        for number, branch in enumerate(branches, 1):
            taken = str(number) == option
            if branch.sounds and (appeal[branch.sounds] > 0) == taken:
                why, why_not = SOUNDS[branch.sounds]
                return Choice(option, why if taken else why_not)
        return Choice(option, "Either way could serve, so this is a matter of taste.")

    def on_pick_chapter(self) -> Choice:
        return Choice("none", "No chapter is due.")

    def on_onward(self) -> Choice:
        if "retry" in self.options:
            again = marks.RETRIES.get(self.play) < RETRIES
            return Choice("retry", "It deserves another try.") if again else Choice("end", "It has beaten you twice.")
        if "end" in self.options:
            return Choice("end", "The lesson is won, and the campaign is a game of its own.")
        return Choice("next", "The next scenario is waiting.")

    # The turn

    def on_turn(self) -> Choice:
        return turns.Turn(self.planner, self.options, self.memory).choose()

    def on_aim(self) -> Choice:
        planner = self.planner
        worths = {each.id: planner.swing(each.id).worth(planner.stakes()) for each in AttackWith.among(self.options)}
        option = max(worths, key=worths.__getitem__, default="")
        if option and worths[option] > 0:
            return Choice(option, planner.why_swing(option))
        return Choice(self.offered("decline", "back"), "That attack would do more harm than good.")

    on_free_attack = on_aim

    def on_use(self) -> Choice:
        power, target = costs.power_named(self.play, self.who, str(self.facts["power"])), str(self.facts["target"])
        weighed = Judge(self.planner).best(power, target) if power else None
        option = self.offered(Target(weighed.target).id, SpendX(weighed.x).id) if weighed and weighed.worth > 0 else ""
        return Choice(option, weighed.why) if weighed and option else Choice("back", "It would be wasted now.")

    def on_stride(self) -> Choice:
        spaces = [move.space for move in Move.among(self.options)]
        space, _ = self.planner.best_of(spaces, bool(self.facts["unheld"]))
        if space == self.planner.here:
            return Choice("stay", "You are as well placed here as anywhere in reach.")
        return Choice(Move(space).id, self.planner.why_go(space))

    def on_breach(self) -> Choice:
        return self._best(lambda space: -self.planner.gap(space), "It shortens your way the most.")

    # Dice

    def on_prepare(self) -> Choice:
        attack = msgspec.json.decode(str(self.facts.get("attack", "null")), type=Attack | None)
        if attack is None or not attack.stands(self.play) or not monsters.is_present(self.play, attack.cause.target):
            return Choice("roll", "There is no telling that an ability would help.")
        return rolling.prepare(self.planner, attack, UseBeforeRoll.among(self.options))

    def on_sway(self) -> Choice:
        return rolling.RollModifier(self.planner, self.facts, list(self.options)).choose(set(self.prompt.chosen))

    # Belongings

    def on_buy(self) -> Choice:
        play = self.play
        printed = rolling.prices_of(content(play).locker_faces[play.pieces[str(self.facts["locker"])].component])
        prices = {ware: price for ware, price in printed.items() if BuyWare(ware).id in self.options}
        for ware in rolling.basket(play, self.who, prices, marks.SUCCESSES.get(play))[1]:
            return Choice(BuyWare(ware).id, f"The {ware} is part of the best that your successes buy.")
        return Choice("done", "Nothing else is in reach.")

    def on_loadout(self) -> Choice:
        play, wanted = self.play, gear.loadout(self.play, self.who)
        for piece, _ in characters.items(play, self.who):
            if piece.place.startswith("loadout") != (piece.id in wanted) and Toggle(piece.id).id in self.options:
                how = "is among your best" if piece.id in wanted else "must make room for something better"
                return Choice(Toggle(piece.id).id, f"{monsters.called(play, piece.id)} {how}.")
        return Choice("done", "Your best cards are to hand.")

    def on_trade(self) -> Choice:
        play, moved = self.play, [self.play.pieces[piece] for piece in self._listed("moved")]
        trader, other = map(int, self._listed("traders"))

        def gain(piece: str, taker: int) -> float:
            return gear.use_of(play, taker, piece) - gear.use_of(play, trader + other - taker, piece)

        fair = sum(gain(piece.id, characters.owner_of(piece.place)) for piece in moved) > -gear.WORTH_A_TRADE
        if "agree" in self.options:
            if fair:
                return Choice("agree", "The party loses nothing by it.")
            return Choice("cancel", "Those cards do more good where they were.")
        if moved:
            done = self.offered("done") if fair else ""
            return Choice(done, "The party is the better for it.") if done else Choice("cancel", "It gains nothing.")
        for card in gear.gifts(play, trader, other):
            if option := self.offered(Toggle(card).id):
                return Choice(option, f"{play.role_name(other)} would do more with {monsters.called(play, card)}.")
        return Choice("cancel", "You have nothing to spare that would help them.")

    def _listed(self, fact: str) -> tuple[str, ...]:
        given = self.facts[fact]
        return given if isinstance(given, tuple) else ()

    def on_workshop(self) -> Choice:
        return turns.best_upgrade(self.play, self.who) or Choice("back", "Your junk is better saved.")

    def on_improve(self) -> Choice:
        return turns.improvement(self.play, self.who) or Choice("back", "Your insanity is better kept for abilities.")

    def on_excess(self) -> Choice:
        play, wanted = self.play, gear.wanted_junk(self.play, self.who)

        def use(piece: str) -> float:
            kind, _, sort = play.pieces[piece].component.partition("-")
            if kind in ("junk", "med"):
                spares = len(play.copies(f"pouch:{self.who}", f"{kind}-{sort}"))
                return wanted.count(sort) + (1 if sort in ("red", "brown") else 0) - spares / 2
            return gear.use_of(play, self.who, piece)

        return self._best(lambda piece: -use(piece), "You will miss it least.")

    on_give_up = on_excess

    def on_pick_disorder(self) -> Choice:
        return Choice(gear.thinnest(self.play, self.who), "You have fewest cards of that kind.")

    # Harm

    def on_heal(self) -> Choice:
        play, name = self.play, self.planner.name
        frail = [each for each in self.options if each in ATTRIBUTES and modifiers.attribute(play, name, each) < 2]
        if "fire" in self.options:
            return Choice("fire", "Fire adds a hit to every attack on you.")
        if "wound" in self.options and modifiers.remaining(play, name) <= 3:
            return Choice("wound", "You are close to death.")
        option = self.offered(*frail, *self._keys(), "wound") or next(iter(self.options))
        return Choice(option, "Health is what you need most." if option == "wound" else "You need that attribute back.")

    def _keys(self) -> list[str]:
        """The attribute that the best weapon rolls."""
        keys = (gear.item_of(self.play, card).key for card in gear.loadout(self.play, self.who)[:1])
        return [modifiers.key_of(self.play, self.planner.name, key) for key in keys if key]

    def on_infect(self) -> Choice:
        def spare(attribute: str) -> float:
            score = modifiers.attribute(self.play, self.planner.name, attribute)
            return -FAR if score <= 1 else score - (3 if attribute in self._keys() else 0)

        return self._best(spare, "You can best spare a point of it.")

    # The monsters' ties, which are the players' to break

    def _bite(self, monster: str, space: str) -> float:
        """What a monster would cost from there. Far off is best."""
        play, (hits, _), walks = self.play, menace(self.play, monster), map_of(self.play).walks(space)
        steps = {characters.figure(play, n): walks.get(characters.space(play, n), FAR) for n in characters.living(play)}
        span = max((each.range[1] for each in monsters.form(play, monster).attacks), default=0)
        near = [name for name, gap in steps.items() if gap <= span]
        if not near:
            return -0.01 * min(steps.values(), default=0)
        victim = min(near, key=lambda name: modifiers.remaining(play, name))
        others = tuple(menace(play, m)[0] for m in monsters.monsters_in(play, space_of(play, victim)) if m != monster)
        return cost_of_attacks(play, victim, (*others, hits)) - cost_of_attacks(play, victim, others)

    def on_pursue(self) -> Choice:
        monster = self._moved()
        why = f"{monsters.called(self.play, monster)} does the party least harm there."
        return self._best(lambda space: -self._bite(monster, space), why)

    def on_shove(self) -> Choice:
        if monsters.is_monster(self.play, self._moved()):
            return self.on_pursue()
        return self._best(self.planner.footing, "It is the best of the places that you can be driven to.")

    def on_arrive(self) -> Choice:
        play = self.play
        if not characters.is_alive(play, self.who):
            return self._best(self.planner.footing, f"It is the best place to start again, {self.planner.job.purpose}.")

        def aloof(space: str) -> int:
            walks = map_of(play).walks(space)
            return min(walks.get(characters.space(play, who), FAR) for who in characters.living(play))

        return self._best(aloof, "It is farthest from the party.")

    def on_next_monster(self) -> Choice:
        """Ganging up adds its hits to the later attacks, where a weak monster's may still be stopped."""
        return self._best(
            lambda name: menace(self.play, name)[0], "The hardest hitter should go before ganging up adds to it."
        )

    def on_mark(self) -> Choice:
        def cost(name: str) -> float:
            hits = 2.0 + marks.ATTACKED.get(self.play).count(name) + tokens.count(self.play, name, "fire")
            return cost_of_attacks(self.play, name, (hits,))

        return self._best(lambda name: -cost(name), "They can best take the blow.")

    def on_single_out(self) -> Choice:
        effect, judge = msgspec.json.decode(str(self.facts["effect"]), type=Effect), Judge(self.planner)

        def worth(name: str) -> float:
            return judge.on(effect, Cause("", name), name) + 0.01 * modifiers.remaining(self.play, name)

        return self._best(worth, "The party comes off best if it falls on them.")
