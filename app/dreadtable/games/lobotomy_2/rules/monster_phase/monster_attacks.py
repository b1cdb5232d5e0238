"""How monsters attack: in what order, with which attack, and at whom."""

from collections.abc import Iterator
from itertools import islice

from msgspec.structs import replace

from dreadtable.gamekit.ties import tied_for_least
from dreadtable.games.lobotomy_2.pack.content import Assault, content
from dreadtable.games.lobotomy_2.pack.vocabulary import Bolt, Bonus
from dreadtable.games.lobotomy_2.rules import characters, marks, monsters, staging, tokens
from dreadtable.games.lobotomy_2.rules.board.range_and_sight import out_of_reach
from dreadtable.games.lobotomy_2.rules.cards import modifiers
from dreadtable.games.lobotomy_2.rules.cards.card_effects import doing
from dreadtable.games.lobotomy_2.rules.cards.causes import Cause, caused
from dreadtable.games.lobotomy_2.rules.cards.held_abilities import powers
from dreadtable.games.lobotomy_2.rules.cards.triggers import happens
from dreadtable.games.lobotomy_2.rules.combat.attacks import DeclareAttack
from dreadtable.games.lobotomy_2.rules.combat.status_effects import in_force
from dreadtable.games.lobotomy_2.rules.monster_phase.monster_movement import MonsterMove
from dreadtable.games.lobotomy_2.rules.monster_phase.ties import (
    LEAVE_TO_REFEREE,
    leave_to_referee,
    referee_decides,
    tie,
)
from dreadtable.games.lobotomy_2.rules.odds import shown_odds
from dreadtable.games.lobotomy_2.rules.rolls import dice, staged_dice
from dreadtable.games.lobotomy_2.rules.rolls.dice import Part
from dreadtable.games.lobotomy_2.rules.rolls.dice_pools import Attack
from dreadtable.protocol.odds import Odds
from dreadtable.protocol.prompts import Gesture, Option, Prompt
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Decision, Ref, Step, Steps
from dreadtable.table.maps.board_map import map_of, space_of
from dreadtable.table.words import bold, counted, literal

MOVING_VERBS = ("move", "blink", "push", "put")


def _is_calmed(play: Play, name: str) -> bool:
    """Some equipment stops a kind of monster in its holder's space from attacking (Equipment Cards)."""
    kind = play.pieces[name].component
    present = characters.living_in(play, space_of(play, name))
    return any(
        kind in perk.calms
        for who in present
        for _, perk in modifiers.perks(play, characters.figure(play, who), "calms")
    )


def in_reach(play: Play, name: str, assault: Assault, party: dict[int, str] | None = None) -> list[int]:
    """The living characters in a monster's space, or within its attack's Range and Line of Sight (Basic and Elite
    Monster Attack Phase).
    """
    here = space_of(play, name)
    party = {who: characters.space(play, who) for who in characters.living(play)} if party is None else party
    ranges = map_of(play).ranges(here) if assault.range[1] else {here: 0}
    near = (who for who, space in party.items() if ranges.get(space, 99) <= assault.range[1])
    return [who for who in near if not out_of_reach(play, here, party[who], assault.range)]


def attacks_of(play: Play, name: str) -> tuple[Assault, ...]:
    return monsters.form(play, name).attacks


class MonsterAttack(Step, frozen=True, tag="lobotomy.assail"):
    """A monster picks its attack as its card says: a boss may roll a d6 or draw from its deck (Boss Monsters, Basic and
    Elite Monster Attack Phase).
    """

    name: Ref
    gang: bool = False

    def applies(self, play: Play) -> bool:
        able = monsters.is_monster(play, self.name) and not in_force(play, self.name, "stun")
        return able and not _is_calmed(play, self.name)

    def _picked(self, play: Play) -> Assault | None:
        form, called = monsters.form(play, self.name), monsters.called(play, self.name)
        useful = [each for each in form.attacks if each.before or in_reach(play, self.name, each)]
        if form.picks == "deck":
            card = tokens.draw(play, f"{monsters.kind_of(play, self.name).id}-card")
            if not card:
                return None
            tokens.put_away(play, card)
            play.ran(play.pieces[card].component)
            play.say(f"{called} draws {monsters.called(play, card)}.", "story", about=[card])
            return content(play).boss_cards[play.pieces[card].component]
        if not useful:
            return None
        if form.picks == "d6":
            face = dice.roll_d6(play)
            rolled = next(each for each in form.attacks if face in each.faces)
            moment = staged_dice.one_die(play, f"{called} chooses an attack", literal(rolled.name), self.name)
            play.say(f"{called} rolls a *{face}*: {bold(rolled.name)}.", "roll", [dice.D6], moment=moment)
            return rolled
        return form.attacks[(marks.ROUND.get(play) - 1) % len(form.attacks)] if form.picks == "cycle" else useful[0]

    def run(self, play: Play) -> Steps:
        assault = self._picked(play)
        if assault is None:
            return ()
        source = monsters.title(play, self.name) if assault.name == "Attack" else assault.name
        cause = caused(play, source, self.name)
        aimed = [ChooseTarget(self.name, assault, cause, self.gang)] if assault.attack or assault.effects else []
        return [*doing(assault.before, cause), *aimed]


def attack_steps(play: Play, assault: Assault, cause: Cause, gang: bool = False, counter: bool = False) -> list[Step]:
    if assault.attack is None:
        return doing(assault.effects, cause)
    bonus = replace(assault.attack, effects=(*assault.attack.effects, *assault.effects))
    return [DeclareAttack(Attack(cause, (Part(cause.source, bonus),), gang=gang, counter=counter))]


class ChooseTarget(Decision, frozen=True, tag="lobotomy.mark"):
    """A monster attacks the character in reach with the least Health remaining, and the players choose in a tie (Basic
    and Elite Monster Attack Phase).
    """

    automatic = True
    name: Ref
    assault: Assault
    cause: Cause
    gang: bool = False

    def applies(self, play: Play) -> bool:
        return monsters.is_monster(play, self.name)

    def _health(self, play: Play) -> dict[str, int]:
        near = (characters.figure(play, who) for who in in_reach(play, self.name, self.assault))
        return {name: modifiers.remaining(play, name) for name in near}

    def _option(self, play: Play, name: str) -> Option:
        return Option(name, literal(monsters.title(play, name)), Gesture(name), True, also=(Gesture(self.name, name),))

    def ask(self, play: Play) -> Prompt:
        health = self._health(play)
        options = [self._option(play, name) for name in tied_for_least(health, health.__getitem__)]
        text = f"{monsters.called(play, self.name)} attacks whoever has least Health, and it is a tie. *Pick who.*"
        return tie(play, text, options[:1] if self.assault.everyone else options)

    def forbid(self, play: Play) -> list[Option]:
        health, why = self._health(play), "A monster attacks whoever has least Health left."
        hale = (name for name, left in health.items() if left > min(health.values()))
        return [replace(self._option(play, name), button=False, why_not=why, rule="monster.target") for name in hale]

    def option_odds(self, play: Play, option: str, seat: int) -> Odds | None:
        if option == LEAVE_TO_REFEREE.id:
            return None
        cause, bonus = replace(self.cause, target=option), self.assault.attack
        if bonus is None:
            return shown_odds.effects(play, self.assault.effects, cause)
        return shown_odds.attack(play, Attack(cause, (Part(cause.source, bonus),), gang=self.gang))

    def choose(self, play: Play, option: str) -> Steps:
        if option == LEAVE_TO_REFEREE.id:
            return leave_to_referee(play, self)
        health, called = self._health(play), monsters.called(play, self.name)
        dice.clear_tray(play)
        using = "" if self.assault.name == "Attack" else f" with {bold(self.assault.name)}"
        if self.assault.everyone:
            moment = staging.aim(play, self.name, *health)
            play.say(f"{called} attacks everyone in reach{using}.", "dread", about=[self.name, *health], moment=moment)
        else:
            reason = ", who has least Health" if len(health) > 1 else ""
            extra = marks.ATTACKED.get(play).count(option) if self.gang else 0
            more = f" Ganging up adds {counted(extra, 'hit')}." if extra else ""
            verb = f"uses {bold(self.assault.name)} on" if using else "attacks"
            play.say(
                f"{called} {verb} {monsters.called(play, option)}{reason}.{more}",
                "threat",
                about=[self.name, option],
                moment=staging.aim(play, self.name, option),
            )
        victims = list(health) if self.assault.everyone else [option]
        return [
            s for name in victims for s in attack_steps(play, self.assault, replace(self.cause, target=name), self.gang)
        ]


def _replies(play: Play, who: int) -> set[str]:
    """The verbs and keywords with which a character could answer an attack."""
    name = characters.figure(play, who)
    abilities = [power.ability for power in powers(play, name)]
    bonuses = [perk.defence for _, perk in modifiers.perks(play, name, "defence")]
    bonuses += (ability.defence for ability in abilities)
    parts: list[Bonus | Bolt] = [bonus for bonus in bonuses if bonus]
    parts += [bonus.bolt for bonus in bonuses if bonus and bonus.bolt]
    answering = (each for each in abilities if each.type == "defence" or each.on in ("wounded", "block", "death"))
    effects = [effect for part in parts for effect in part.effects]
    effects += (effect for ability in answering for effect in ability.effects)
    return {*(effect.do for effect in effects), *(word for part in parts for word in part.keywords if word != "dodge")}


class NextMonster(Decision, frozen=True, tag="lobotomy.next-monster"):
    """The players decide the order in which bosses act, and in which the other monsters attack. One that gains a target
    during the phase attacks too (Boss Monster Phase, Basic and Elite Monster Attack Phase).
    """

    automatic = True
    bosses: bool = False

    def _waiting(self, play: Play) -> Iterator[tuple[str, list[int]]]:
        acted, party = marks.ACTED.get(play), {who: characters.space(play, who) for who in characters.living(play)}
        for name in monsters.on_map(play, *("boss",) if self.bosses else ("basic", "elite")):
            if name not in acted and not in_force(play, name, "stun"):
                near = (
                    [0] if self.bosses else [w for a in attacks_of(play, name) for w in in_reach(play, name, a, party)]
                )
                if near and (self.bosses or not _is_calmed(play, name)):
                    yield name, near

    def _order_matters(self, play: Play, waiting: dict[str, list[int]]) -> bool:
        """Whether it could change anything if the first of them did not go first."""
        if self.bosses or play.option("ties") == "always":
            return True
        targets = set(next(iter(waiting.values())))
        rivals = [name for name, near in waiting.items() if targets.intersection(near)]
        if len({(play.pieces[name].component, space_of(play, name)) for name in rivals}) > 1:
            return True
        states = {tuple(sorted(token.component for token in play.inside(name))) for name in rivals}
        if len(states) > 1 and any(_replies(play, who) for who in targets):
            return True
        threatened = {who for near in waiting.values() for who in near}
        verbs = {verb for who in threatened for verb in _replies(play, who)}
        verbs.update(effect.do for name in waiting for each in attacks_of(play, name) for effect in each.effects)
        return len(rivals) < len(waiting) and not verbs.isdisjoint(MOVING_VERBS)

    def ask(self, play: Play) -> Prompt:
        waiting = dict(islice(self._waiting(play), 1 if referee_decides(play) else None))
        names = list(waiting) if len(waiting) > 1 and self._order_matters(play, waiting) else list(waiting)[:1]
        options = [Option(name, f"{literal(monsters.title(play, name))} first", Gesture(name)) for name in names]
        if self.bosses:
            return tie(play, "Which boss acts first? *Click a lit monster.*", options)
        return tie(
            play, "Which monster attacks first? Each later one gets an extra hit. *Click a lit monster.*", options
        )

    def choose(self, play: Play, option: str) -> Steps:
        if option == LEAVE_TO_REFEREE.id:
            return leave_to_referee(play, self)
        marks.ACTED.add(play, option)
        moves = [*happens(play, "activation", option), MonsterMove(option)] if self.bosses else []
        return [*moves, MonsterAttack(option, not self.bosses), self]
