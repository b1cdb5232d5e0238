"""What a Reaction would do for Evil now, and which of an effect's targets is best. It goes by verbs, not by cards."""

from collections.abc import Callable, Sequence

from dreadtable.gamekit.odds import mean
from dreadtable.games.alone.bots import item_worth
from dreadtable.games.alone.bots.sector_worth import SectorWorth
from dreadtable.games.alone.pack.content import TRACKS, Effect, content
from dreadtable.games.alone.rules import evil, hero, marks, missions
from dreadtable.games.alone.rules import option_ids as ids
from dreadtable.games.alone.rules.actions.scavenging import is_fresh_room
from dreadtable.games.alone.rules.board.effect_targets import evils_reach
from dreadtable.games.alone.rules.board.hidden_map import creature
from dreadtable.games.alone.rules.card_effects import CARDS, is_targeted, legal_targets
from dreadtable.games.alone.rules.combat import dice_odds, odds
from dreadtable.games.alone.rules.combat.odds import Needs
from dreadtable.games.alone.rules.creatures.spawning import spare_creatures
from dreadtable.games.alone.rules.items import inventory
from dreadtable.referee.play import Play

ACTION = 1.0  # what it is worth to cost the Hero one
DANGER = 0.7  # a token where the Hero is sure to go
KILL = 3.0  # a Creature saved
LETHAL = 50


class CardWorth:
    """`aim` is the option with which the Hero has just declared an Action, and `needs` is for the Hero's roll."""

    def __init__(self, play: Play, sector_worth: SectorWorth, aim: str, needs: Needs) -> None:
        self.play, self.sector_worth, self.the_map, self.aim, self.needs = (
            play,
            sector_worth,
            sector_worth.the_map,
            aim,
            needs,
        )

    def card(self, effects: Sequence[Effect]) -> dict[str, float]:
        """By verb."""
        found: dict[str, float] = {}
        for effect in effects:
            found[effect.do] = found.get(effect.do, 0) + self._effect(effect)
        if rolling := [effect for effect in effects if effect.do in dice_odds.DICE_VERBS]:
            found[rolling[0].do] = self._dice(rolling)
        return found

    def _effect(self, effect: Effect) -> float:
        if is_targeted(self.play, effect):
            kind, options = CARDS.targeted(self.play, effect), legal_targets(self.play, effect)
            worths = sorted((self.target(effect, option.id) for option in options), reverse=True)
            return sum(max(0, each) for each in worths[: effect.amount if kind.repeats and effect.do != "shove" else 1])
        weigh: Callable[[Effect], float] | None = getattr(self, f"_{effect.do}", None)
        return weigh(effect) if weigh and effect.do not in dice_odds.DICE_VERBS else 0

    def _dice(self, effects: Sequence[Effect]) -> float:
        play, before = self.play, odds.tray(self.play)
        after = before.then(*effects)
        if marks.ROLLER.get(play) != "hero":
            return mean(dice_odds.hits(after)) - before.hits
        precision = odds.ability_reroll(play, "precision")
        saved = item_worth.progress(play, before.then(*precision), self.needs)
        saved -= item_worth.progress(play, after.then(*precision), self.needs)
        is_boss_here = any(not creature(play, piece.id).ability for piece in self.the_map.here("creature"))
        return saved * (LETHAL / 4 if is_boss_here else KILL)

    def _damage_worth(self, amount: int) -> float:
        left = sum(hero.health(self.play, track) for track in TRACKS) - hero.due(self.play)
        return 0 if left <= 0 else LETHAL if amount >= left else amount

    def _damage(self, effect: Effect) -> float:
        return self._damage_worth(effect.amount)

    _worsen = _damage

    def _attack(self, effect: Effect) -> float:
        return sum(
            self.sector_worth.expected_damage(piece.id, self.the_map.hero) for piece in self.the_map.here("creature")
        )

    def _prowl(self, effect: Effect) -> float:
        return self.sector_worth.prowl(effect)

    def _spawn(self, effect: Effect) -> float:
        spares = spare_creatures(self.play, effect.what).values()
        best = max(
            (w for piece in spares for w in self.sector_worth.spawn_worths(piece, effect.closer).values()), default=0
        )
        return best * (1 + 0.8 * (effect.amount - 1))

    def _danger(self, effect: Effect) -> float:
        at = effect.at or "any"
        free = (s for s in evils_reach(self.play, at) if not self.the_map.here("danger", s))
        worths = sorted(
            (self.sector_worth.trap(s) for s in free if s != self.the_map.hero or at == "hero"), reverse=True
        )
        return DANGER * sum(worths[: effect.amount])

    def _adrenaline(self, effect: Effect) -> float:
        return ACTION * min(-effect.amount, hero.adrenaline(self.play))

    def _lie(self, effect: Effect) -> float:
        return ACTION

    def _spoil(self, effect: Effect) -> float:
        return 0.45 * effect.amount * (3 if is_fresh_room(self.play) else 1)

    def _draw(self, effect: Effect) -> float:
        return effect.amount * (0.5 if len(evil.hands(self.play)) <= len(hero.turn_tokens(self.play, True)) else 0.15)

    def target(self, effect: Effect, option: str) -> float:
        play, the_map, sectors = self.play, self.the_map, self.sector_worth
        match effect.do:
            case "teleport":
                jump = ids.Teleport.parse(option)
                return sectors.gain(jump.creature, jump.sector, sectors.out[jump.creature])
            case "mend":
                piece = ids.Mend.parse(option).creature
                is_boss = not creature(play, piece).ability
                return LETHAL / 8 if is_boss else 0.3 + 0.25 * sectors.worth(piece, sectors.out[piece])
            case "condition":
                return self._condition_worth(effect.what, ids.At.parse(option).sector)
            case "darken":
                sector = ids.At.parse(option).sector
                return sectors.trap(sector) * self._darken_worth(sector)
            case "seal":
                door = ids.Door.parse(option)
                return self._block_worth(door.sector, door.way)
            case "unseal":
                door = ids.Door.parse(option)
                sides = (door.sector, the_map.links[door.sector][door.way])
                frees = 0.5 if any(the_map.here("creature", side) for side in sides) else 0
                return frees - min(map(sectors.trap, sides))
            case "forget":
                hidden = the_map.here("creature", ids.At.parse(option).sector)
                return 0.05 + 0.5 * sum(hero.stats(play, piece.id).fright for piece in hidden)
            case "shove":
                return self._shove_worth(the_map.links[the_map.hero][ids.Shove.parse(option).way])
            case "drain":
                card = ids.Drain.parse(option).card
                return min(effect.amount, inventory.charges(play, card)) * 0.7 * item_worth.worth(play, card)
            case "setback":
                return ACTION * (2.5 if missions.is_final(play, ids.UndoInteract.parse(option).card) else 1.5)
        return 0

    def _condition_worth(self, name: str, sector: str) -> float:
        condition, worth = content(self.play).condition_cards[f"condition-{name}"], 0.0
        if sector != self.the_map.hero:
            worth += sum(each.amount for each in condition.on_entry if each.do == "damage")
        if condition.unlit:
            worth += 0.2 + self._darken_worth(sector)
        return self.sector_worth.trap(sector) * worth

    def _darken_worth(self, sector: str) -> float:
        tasks = (task for mission in missions.open_ones(self.play).values() for task in mission.tasks)
        needed = any(task.needs == "light" and task.room == self.the_map.room(sector) for task in tasks)
        worth = 0.3 + 0.8 * len(self.the_map.here("creature", sector)) if self.the_map.is_lit(sector) else 0
        return worth + 2 if needed else worth

    def _block_worth(self, sector: str, way: str) -> float:
        the_map, sector_worth = self.the_map, self.sector_worth
        if sector == the_map.hero and self.aim in (ids.Move(way).id, ids.Explore(way).id):
            return 2 * ACTION  # The Action is lost, and so is the one that Unblocks the Door.
        sides = (sector, the_map.links[sector][way])
        return (
            ACTION * min(1, *(1 if side == the_map.hero else sector_worth.path.get(side, 0) for side in sides)) - 0.05
        )

    def _shove_worth(self, to: str) -> float:
        sector_worth, the_map = self.sector_worth, self.the_map
        met = [piece.id for piece in the_map.here("creature", to)]
        frights = 0 if to in sector_worth.known else sum(hero.stats(self.play, piece).fright for piece in met)
        left = sum(sector_worth.expected_damage(piece.id, the_map.hero) for piece in the_map.here("creature"))
        harm = (
            sum(sector_worth.expected_damage(piece, to) for piece in met) + frights + len(the_map.here("condition", to))
        )
        harm += 0.5 * len(the_map.here("creature"))  # the Attack of Opportunity
        return harm - left + ACTION * sector_worth.detour(to) + 0.3 * len(the_map.here("danger", to))
