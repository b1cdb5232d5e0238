"""The Ability action: Active and Attack abilities, their targets, and untapping cards."""

from collections.abc import Iterator

from msgspec.structs import replace

from dreadtable.games.lobotomy_2.pack import rules_text
from dreadtable.games.lobotomy_2.rules import characters, monsters
from dreadtable.games.lobotomy_2.rules.actions.attack_action import BACK, key_dice
from dreadtable.games.lobotomy_2.rules.board.locations import tokens_on_map
from dreadtable.games.lobotomy_2.rules.board.range_and_sight import out_of_reach
from dreadtable.games.lobotomy_2.rules.cards import costs, modifiers
from dreadtable.games.lobotomy_2.rules.cards.card_effects import doing
from dreadtable.games.lobotomy_2.rules.cards.causes import Cause, caused
from dreadtable.games.lobotomy_2.rules.cards.costs import Refusal
from dreadtable.games.lobotomy_2.rules.cards.held_abilities import Power, powers
from dreadtable.games.lobotomy_2.rules.cards.modifiers import RollContext
from dreadtable.games.lobotomy_2.rules.cards.triggers import is_used, use_up
from dreadtable.games.lobotomy_2.rules.combat.attacks import DeclareAttack
from dreadtable.games.lobotomy_2.rules.odds import shown_odds
from dreadtable.games.lobotomy_2.rules.option_ids import SpendX, Target, Untap, UsePower
from dreadtable.games.lobotomy_2.rules.rolls.before_roll import amounts, with_effects
from dreadtable.games.lobotomy_2.rules.rolls.dice import Part
from dreadtable.games.lobotomy_2.rules.rolls.dice_pools import Attack, scaled
from dreadtable.protocol.odds import Odds
from dreadtable.protocol.prompts import Gesture, Option, Prompt
from dreadtable.referee.bots import Facts
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Decision, Steps
from dreadtable.table.maps.board_map import map_of, space_of, space_title
from dreadtable.table.words import bold, literal


def _start(play: Play, who: int, power: Power) -> str:
    """Range is measured from the character, or from the token that the ability works from, such as a Land Mine."""
    if power.ability.origin:
        return next((space_of(play, token) for token in tokens_on_map(play, power.ability.origin)), "")
    return characters.space(play, who)


def targets(play: Play, who: int, power: Power) -> Iterator[tuple[str, Refusal | None]]:
    """Each possible target, with why it is barred: an ability needs Range and Line of Sight unless it says otherwise
    (Ability Action).
    """
    ability, name, start = power.ability, characters.figure(play, who), _start(play, who, power)
    kind = "monster" if ability.type == "attack" else ability.target
    party = [characters.figure(play, other) for other in characters.living(play) if other != who or kind != "ally"]
    found = monsters.on_map(play) if kind == "monster" else list(map_of(play).spaces) if kind == "space" else party
    for target in found:
        refusal = out_of_reach(
            play, start, target if kind == "space" else space_of(play, target), ability.range, ability.unseen
        )
        if not refusal and not modifiers.holds(play, ability.when, name, RollContext(target)):
            refusal = Refusal(f"That works only {rules_text.conditions(ability.when)}.", "action.ability")
        yield target, refusal


def is_aimed(power: Power) -> bool:
    return power.ability.type == "attack" or power.ability.target != "self"


def _refusal(play: Play, who: int, power: Power) -> Refusal | None:
    ability = power.ability
    if refusal := costs.unready(play, who, power):
        return refusal
    if not _start(play, who, power):
        return Refusal("Its token is not on the map.", "action.ability")
    if is_aimed(power) and all(refusal for _, refusal in targets(play, who, power)):
        return Refusal("It has no target in range and sight.", "sight.required")
    if not is_aimed(power) and not modifiers.holds(play, ability.when, characters.figure(play, who)):
        return Refusal(f"That works only {rules_text.conditions(ability.when)}.", "action.ability")
    return None


def options(play: Play, who: int) -> Iterator[Option]:
    """Active and Attack abilities can be used only in the character's own turn. A tapped Reusable Card can be untapped
    once per turn, at its price (Ability Action, Equipment Cards).
    """
    for power in powers(play, characters.figure(play, who), cooling=True):
        if power.ability.is_action:
            why, rule = _refusal(play, who, power) or ("", "")
            label, price = literal(power.ability.name or power.source), rules_text.price(power.ability, 0)
            move, aimed = Gesture(power.card), is_aimed(power) or power.ability.x
            yield Option(
                UsePower(power.id).id, label, move, card=power.face, toggle=aimed, odds=price, why_not=why, rule=rule
            )
    for piece, item in characters.items(play, who):
        if piece.angle and item.untap:
            again = (
                Refusal("A card can be untapped once a turn.", "item.untap")
                if is_used(play, f"untap/{piece.id}")
                else None
            )
            why, rule = again or costs.unaffordable(play, who, item.untap, "item.tap") or ("", "")
            note = rules_text.cost_text(item.untap)
            yield Option(
                Untap(piece.id).id,
                f"Untap {literal(item.name)}",
                Gesture(piece.id),
                card=piece.component,
                odds=note,
                why_not=why,
                rule=rule,
            )


def untap(play: Play, who: int, card: str) -> Steps:
    """Untapping a Reusable Card makes it ready to be used again (Equipment Cards)."""
    item = next(item for piece, item in characters.items(play, who) if piece.id == card)
    assert item.untap
    use_up(play, f"untap/{card}")
    play.turn(card, 0)
    play.say(f"{play.role_name(who)} untaps {bold(item.name)}.", "card")
    return costs.pay(play, who, item.untap, item.name)


def attack_of(play: Play, power: Power, cause: Cause, x: int) -> Attack:
    ability = power.ability
    key = (key_dice(play, cause.actor, ability.key),) if ability.key else ()
    parts = (*key, Part(power.source, scaled(with_effects(ability, ability.attack), x or 1)))
    return Attack(cause, parts, personal=not ability.origin)


def ability_odds(play: Play, who: int, power: Power, target: str = "", x: int = 0) -> Odds | None:
    """Nothing until the target is known. An X that is still to be chosen counts as 1."""
    if is_aimed(power) and not target:
        return None
    x = x or int(power.ability.x)
    paid, cause = costs.having_paid(play, who, power, x), Cause(power.source, characters.figure(play, who), target)
    if power.ability.type == "attack":
        return shown_odds.attack(paid, attack_of(paid, power, cause, x))
    return shown_odds.effects(paid, power.ability.effects, replace(cause, x=x or 1))


class UseAbility(Decision, frozen=True, tag="lobotomy.use"):
    """A character uses an Active or Attack ability: they pick its target and then X, from 1 to all their insanity,
    where it has them (Ability Action, Innate Abilities).
    """

    automatic = True
    who: int
    power: str
    target: str = ""

    def applies(self, play: Play) -> bool:
        return characters.is_alive(play, self.who) and costs.power_named(play, self.who, self.power) is not None

    def _power(self, play: Play) -> Power:
        power = costs.power_named(play, self.who, self.power)
        assert power
        return power

    def _aims(self, play: Play, legal: bool) -> list[Option]:
        power = self._power(play)
        return [
            Option(
                Target(name).id,
                literal(monsters.title(play, name) if name in play.pieces else space_title(play, name)),
                Gesture(name),
                why_not=why,
                rule=rule,
            )
            for name, refusal in (targets(play, self.who, power) if is_aimed(power) and not self.target else ())
            for why, rule in [refusal or ("", "")]
            if bool(why) != legal
        ]

    def ask(self, play: Play) -> Prompt:
        power = self._power(play)
        if is_aimed(power) and not self.target:
            kind = "monster" if power.ability.type == "attack" else power.ability.target
            options, asked = (
                [*self._aims(play, True), BACK],
                f"*Click a lit {kind},* {rules_text.reach(power.ability.range)}.",
            )
        else:
            options = [Option(SpendX(x).id, f"{x} {{brain}}") for x in amounts(play, self.who, power)]
            options, asked = options + ([BACK] if power.ability.x else []), "*How much insanity do you spend?*"
        prompt = characters.asking(play, self.who, f"{bold(power.source)}: {asked}", options)
        return replace(prompt, chosen=(power.card,))

    def forbid(self, play: Play) -> list[Option]:
        return self._aims(play, False)

    def option_odds(self, play: Play, option: str, seat: int) -> Odds | None:
        if target := Target.match(option):
            return ability_odds(play, self.who, self._power(play), target.name)
        spent = SpendX.match(option)
        return ability_odds(play, self.who, self._power(play), self.target, spent.amount) if spent else None

    def facts(self, play: Play) -> Facts:
        return {"power": self.power, "target": self.target}

    def choose(self, play: Play, option: str) -> Steps:
        if option == BACK.id:
            return ()
        if target := Target.match(option):
            return [replace(self, target=target.name)]
        power, name, x = self._power(play), characters.figure(play, self.who), SpendX.parse(option).amount
        ability = power.ability
        cause = replace(caused(play, power.source, name, self.target, play.pieces[power.card].component), hazard=False)
        paid = costs.activate(play, self.who, power, x)
        if ability.type != "attack":
            return [*paid, *doing(ability.effects, replace(cause, x=x or 1))]
        return [*paid, DeclareAttack(attack_of(play, power, cause, x))]
