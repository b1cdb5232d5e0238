"""Card effects on monsters, and those that monsters carry out."""

from msgspec.structs import replace

from dreadtable.gamekit import stock
from dreadtable.games.mansions_of_madness.pack.content import KEEPER
from dreadtable.games.mansions_of_madness.pack.vocabulary import Effect
from dreadtable.games.mansions_of_madness.rules import odds, staging
from dreadtable.games.mansions_of_madness.rules.card_effects import as_facts, asking, pointing_at, resolving
from dreadtable.games.mansions_of_madness.rules.combat.attacks import MonsterAttack
from dreadtable.games.mansions_of_madness.rules.combat.killing_monsters import KillMonster
from dreadtable.games.mansions_of_madness.rules.effect_subjects import Cause
from dreadtable.games.mansions_of_madness.rules.keeper_turn import monster_attacks, moving_monsters
from dreadtable.games.mansions_of_madness.rules.keeper_turn.moving_monsters import MoveMonster
from dreadtable.games.mansions_of_madness.rules.keeper_turn.placing_monsters import PlaceMonster, ReuseMonsterFigure
from dreadtable.games.mansions_of_madness.rules.option_ids import SpecialAttack
from dreadtable.games.mansions_of_madness.rules.pieces import investigators, monsters, rooms
from dreadtable.games.mansions_of_madness.rules.pieces.investigators import weapon_of
from dreadtable.protocol.odds import Odds
from dreadtable.protocol.prompts import Prompt
from dreadtable.referee.adjustments import adjusted
from dreadtable.referee.bots import Facts
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Decision, Step, Steps
from dreadtable.table.maps.board_map import put
from dreadtable.table.words import literal


def special_attack(play: Play, effect: Effect, cause: Cause) -> Steps:
    """The special attack on the bottom of the monster's token is shown, and resolved like a Combat card (Monster
    Special Attacks).
    """
    name, back = cause.it, monsters.back_of(play, cause.it)
    monsters.show_back(play, name)
    play.reached.update(token.component for token in play.of_kind(name, "monster-token"))
    told = f"{monsters.opening(play, name)} makes its special attack. {literal(back.text)}"
    play.say(told, "story", about=[name], moment=staging.attack(play, cause, "bottom", literal(back.text)))
    own = Cause(monsters.title(play, name), cause.you, name, card=name, weapon=cause.weapon, combat=True)
    return [*resolving(back.effects, own), HideMonsterToken(name)]


def damage_investigator(play: Play, effect: Effect, cause: Cause) -> Steps:
    """Monster Damages You: by the damage value on the back of its token, which is shown meanwhile (Combat Keywords)."""
    name = cause.it
    shown = any(token.up for token in play.of_kind(name, "monster-token"))
    monsters.show_back(play, name)
    hurt = Effect("damage", monsters.back_of(play, name).damage + effect.modifier)
    steps = resolving([hurt], replace(cause, source=monsters.title(play, name)))
    return steps if shown else [*steps, HideMonsterToken(name)]


class HideMonsterToken(Step, frozen=True, tag="mansions.conceal"):
    """A monster's token is secret again once it has dealt its damage, unless the monster is damaged (Secrecy)."""

    monster: str

    def run(self, play: Play) -> Steps:
        monsters.show_back(play, self.monster, False)
        return ()


def victims(play: Play, effect: Effect, cause: Cause) -> list[int]:
    """Those in the monster's space. A stunned monster may not attack (Status Effects)."""
    if effect.do == "attack" and monsters.count(play, cause.it, "stun"):
        return []
    near = investigators.in_space(play, monsters.on_map(play).get(cause.it, ""))
    return [cause.you] if cause.you in near else near


def attack_or_sample(play: Play, effect: Effect, cause: Cause) -> Steps:
    return [ChooseVictim(effect, replace(cause, chooser=KEEPER))]


class ChooseVictim(Decision, frozen=True, tag="mansions.prey"):
    """When a card has a monster attack or take a sample, the keeper chooses the investigator in its space (Monster
    Attack Step, Sample Tokens).
    """

    automatic = True
    effect: Effect
    cause: Cause

    def ask(self, play: Play) -> Prompt:
        party = victims(play, self.effect, self.cause)
        options = [pointing_at(play, who) for who in party]
        if self.effect.do == "attack":
            for who in party:
                options += monster_attacks.special_attack_options(play, self.cause.it, who)
        return asking(play, replace(self.effect, monster="it"), self.cause, "Click who.", options)

    def facts(self, play: Play) -> Facts:
        return as_facts(self.cause, self.effect)

    def option_odds(self, play: Play, option: str, seat: int) -> Odds | None:
        if special := SpecialAttack.match(option):
            return odds.of_monster_attack(play, special.monster, special.who, seat, special=True)
        return odds.of_monster_attack(play, self.cause.it, int(option), seat) if self.effect.do == "attack" else None

    def choose(self, play: Play, option: str) -> Steps:
        if special := SpecialAttack.match(option):
            return monster_attacks.buy_special_attack(play, special)
        name, who = self.cause.it, int(option)
        if self.effect.do == "attack":
            return [MonsterAttack(name, who)]
        stock.give(play, "sample", name, self.effect.amount)
        told = f"{monsters.opening(play, name)} takes a sample from {investigators.called(play, who)}."
        play.say(told, "threat", about=[name])
        return ()


def can_deliver(play: Play, effect: Effect, cause: Cause) -> object:
    return monsters.count(play, cause.it, "sample") and rooms.in_space(play, "altar", monsters.on_map(play)[cause.it])


def deliver_samples(play: Play, effect: Effect, cause: Cause) -> Steps:
    """A monster can drop its sample tokens only on an altar, and cannot hand them on (Sample Tokens, Altar Feature)."""
    for sample in play.copies(cause.it, "sample"):
        put(play, sample, monsters.on_map(play)[cause.it])
    play.say(f"{monsters.opening(play, cause.it)} lays its samples on the altar.", "dread", about=[cause.it])
    return ()


def has_weapon(play: Play, effect: Effect, cause: Cause) -> object:
    return weapon_of(play, cause.weapon)


def deal_damage(play: Play, effect: Effect, cause: Cause) -> Steps:
    """Deal Damage and Deal Weapon Damage add to the damage already on the monster (Combat Keywords)."""
    name, amount, weapon = cause.it, effect.amount, weapon_of(play, cause.weapon)
    if effect.do == "weapon" and weapon:
        amount = weapon.damage + effect.modifier + investigators.change(play, cause.you, "damage")
    amount = stock.give(play, "damage", name, adjusted(play, "dealt", cause.you, max(0, amount)))
    monsters.show_back(play, name, False)
    total = monsters.count(play, name, "damage")
    so_far = f": {max(0, monsters.health(play, name) - total)} health left" if total else ""
    told = f"{monsters.opening(play, name)} takes *{amount}* {{water}} damage{cause}{so_far}."
    play.say(told, "blow", about=[name], moment=staging.monster_damage(play, name, amount))
    return ()


def heal(play: Play, effect: Effect, cause: Cause) -> Steps:
    healed = stock.give(play, "damage", cause.it, -effect.amount)
    monsters.show_back(play, cause.it, False)
    if healed:
        told = f"{monsters.opening(play, cause.it)} heals *{healed}* damage{cause}."
        play.say(told, "token", about=[cause.it], moment=staging.monster_healing(play, cause.it, healed))
    return ()


def stun(play: Play, effect: Effect, cause: Cause) -> Steps:
    """The stun token goes with the monster's figure (Status Effects)."""
    stock.give(play, "stun", cause.it, effect.amount)
    play.say(f"{monsters.opening(play, cause.it)} is *stunned*{cause}.", "blow", about=[cause.it])
    return ()


def kill_outright(play: Play, effect: Effect, cause: Cause) -> Steps:
    """A card that kills outright spares a monster that the story needs (our ruling on Named Monsters)."""
    name = cause.it
    if monsters.is_spared(play, name):
        play.say(f"{monsters.opening(play, name)} is not so easily killed{cause}.", "threat", about=[name])
        return ()
    return [KillMonster(name)]


def has_victim(play: Play, effect: Effect, cause: Cause) -> bool:
    return cause.you in investigators.present(play)


def is_damaged(play: Play, effect: Effect, cause: Cause) -> bool:
    return monsters.count(play, cause.it, "damage") > 0


def move(play: Play, effect: Effect, cause: Cause) -> Steps:
    """When a Monster vs. Hiding card moves the monster, the investigator chooses where (Hiding and Barriers)."""
    hider = cause.combat and investigators.hiding_place(play, cause.you)
    return [MoveMonster(effect, replace(cause, chooser=cause.you) if hider else cause)]


def place(play: Play, effect: Effect, cause: Cause) -> Steps:
    if effect.do == "send":
        return [PlaceMonster(effect, cause)]
    one = replace(effect, amount=1)
    return [ReuseMonsterFigure(one, replace(cause, chooser=KEEPER))] * effect.amount


def can_move(play: Play, effect: Effect, cause: Cause) -> bool:
    if moving_monsters.is_stuck(play, cause.it, cause.chooser):
        return False
    return bool(rooms.adjacent(play, monsters.on_map(play)[cause.it], monsters.kind_of(play, cause.it).breed))
