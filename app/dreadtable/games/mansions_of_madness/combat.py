"""Attacks both ways, by the Combat decks, and what they do to monsters."""

from collections.abc import Callable

from msgspec.structs import replace

from dreadtable.gamekit import stock
from dreadtable.games.mansions_of_madness import chances, decks, investigators, monsters, reckoning, rooms, trials
from dreadtable.games.mansions_of_madness.causes import Cause, as_facts, asking, doing, pointing_at, verb
from dreadtable.games.mansions_of_madness.investigators import weapon_of
from dreadtable.games.mansions_of_madness.pack.content import KEEPER, Combat, content
from dreadtable.games.mansions_of_madness.vocabulary import Effect
from dreadtable.protocol.odds import Odds
from dreadtable.protocol.prompts import Prompt
from dreadtable.referee.adjustments import adjusted
from dreadtable.referee.bots import Facts
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Decision, Step, Steps
from dreadtable.table.maps.site import put
from dreadtable.table.words import literal


def _draw(play: Play, cause: Cause, half: str, fits: Callable[[Combat], bool], told: str) -> Steps:
    """Cards are turned until one fits, and then that half of it is carried out."""
    pack, kind = content(play), f"{monsters.kind_of(play, cause.it).breed}-combat"
    trials.stir(play)
    for _ in range(2 * len(play.places.get(f"deck:{kind}", ())) + len(play.places.get(f"discard:{kind}", ()))):
        if not (card := decks.draw(play, kind)):
            break
        decks.discard(play, card)
        if fits(fight := pack.fights[play.pieces[card].component]):
            branch = fight.top if half == "top" else fight.bottom
            play.ran(play.pieces[card].component)
            play.mark("fought", (card, half))
            play.say(f"{told} {literal(branch.text)}", "story", about=[cause.it, card])
            return doing(
                branch.effects,
                replace(
                    cause,
                    source=fight.name if half == "top" else monsters.title(play, cause.it),
                    card=card,
                    combat=True,
                ),
            )
    play.say(f"{told} No Combat card fits, so nothing comes of it.")
    return ()


class Strike(Step, frozen=True, tag="mansions.strike"):
    who: int
    weapon: str
    monster: str

    def applies(self, play: Play) -> bool:
        return self.who in investigators.present(play) and self.monster in monsters.on_map(play)

    def run(self, play: Play) -> Steps:
        weapon = weapon_of(play, self.weapon)
        means = f"with {stock.called(play, self.weapon)}" if weapon else "bare-handed"
        told = f"{investigators.called(play, self.who)} attacks {monsters.called(play, self.monster)} {means}."
        cause = Cause("", self.who, self.monster, self.who, weapon=self.weapon)
        return _draw(play, cause, "top", chances.tops(weapon), told)


class MonsterAttack(Step, frozen=True, tag="mansions.monster-attack"):
    monster: str
    who: int

    def applies(self, play: Play) -> bool:
        return self.who in investigators.present(play) and self.monster in monsters.on_map(play)

    def run(self, play: Play) -> Steps:
        hiding = investigators.hiding_place(play, self.who)
        deed, against = ("hunts for", "hiding") if hiding else ("attacks", "attack")
        told = f"{monsters.opening(play, self.monster)} {deed} {investigators.called(play, self.who)}."
        return _draw(play, Cause("", self.who, self.monster), "bottom", chances.bottoms(against), told)


class Assault(Step, frozen=True, tag="mansions.assault"):
    monster: str
    barrier: str

    def run(self, play: Play) -> Steps:
        told = f"{monsters.opening(play, self.monster)} tries the barrier."
        cause = Cause("", it=self.monster, barrier=self.barrier)
        return _draw(play, cause, "bottom", chances.bottoms("barrier"), told)


def _has_barrier(play: Play, effect: Effect, cause: Cause) -> str:
    return rooms.where(play, cause.barrier)


@verb("smash", _has_barrier)
@verb("shove", _has_barrier)
def _force(play: Play, effect: Effect, cause: Cause) -> Steps:
    if effect.do == "smash":
        decks.discard(play, cause.barrier)
    else:
        put(play, cause.barrier, rooms.where(play, cause.barrier))
    play.say(f"The barrier is {'destroyed' if effect.do == 'smash' else 'pushed off the door'}.", "fall")
    return ()


@verb("special")
def special(play: Play, effect: Effect, cause: Cause) -> Steps:
    name, back = cause.it, monsters.back_of(play, cause.it)
    monsters.show_back(play, name)
    play.reached.update(token.component for token in play.of_kind(name, "monster-token"))
    play.say(f"{monsters.opening(play, name)} makes its special attack. {literal(back.text)}", "story", about=[name])
    own = Cause(monsters.title(play, name), cause.you, name, card=name, weapon=cause.weapon, combat=True)
    return [*doing(back.effects, own), Conceal(name)]


@verb("maul", lambda play, _, cause: cause.you in investigators.present(play))
def _maul(play: Play, effect: Effect, cause: Cause) -> Steps:
    name = cause.it
    shown = any(token.up for token in play.of_kind(name, "monster-token"))
    monsters.show_back(play, name)
    hurt = Effect("damage", monsters.back_of(play, name).damage + effect.modifier)
    return [*doing([hurt], replace(cause, source=monsters.title(play, name))), *[Conceal(name)] * (not shown)]


class Conceal(Step, frozen=True, tag="mansions.conceal"):
    monster: str

    def run(self, play: Play) -> Steps:
        monsters.show_back(play, self.monster, False)
        return ()


def _victims(play: Play, effect: Effect, cause: Cause) -> list[int]:
    if monsters.count(play, cause.it, "stun"):
        return []
    near = investigators.in_space(play, monsters.on_map(play).get(cause.it, ""))
    return [cause.you] if cause.you in near else near


@verb("attack", _victims)
@verb("sample", _victims)
def _prey(play: Play, effect: Effect, cause: Cause) -> Steps:
    return [Prey(effect, replace(cause, chooser=KEEPER))]


class Prey(Decision, frozen=True, tag="mansions.prey"):
    automatic = True
    effect: Effect
    cause: Cause

    def ask(self, play: Play) -> Prompt:
        options = [pointing_at(play, who) for who in _victims(play, self.effect, self.cause)]
        return asking(play, replace(self.effect, monster="it"), self.cause, "Click who.", options)

    def facts(self, play: Play) -> Facts:
        return as_facts(self.cause, self.effect)

    def option_odds(self, play: Play, option: str, seat: int) -> Odds | None:
        return reckoning.of_attack(play, self.cause.it, int(option), seat) if self.effect.do == "attack" else None

    def choose(self, play: Play, option: str) -> Steps:
        name, who = self.cause.it, int(option)
        if self.effect.do == "attack":
            return [MonsterAttack(name, who)]
        stock.give(play, "sample", name, self.effect.amount)
        told = f"{monsters.opening(play, name)} takes a sample from {investigators.called(play, who)}."
        play.say(told, "threat", about=[name])
        return ()


def _can_deliver(play: Play, effect: Effect, cause: Cause) -> object:
    return monsters.count(play, cause.it, "sample") and rooms.in_space(play, "altar", monsters.on_map(play)[cause.it])


@verb("deliver", _can_deliver)
def _deliver(play: Play, effect: Effect, cause: Cause) -> Steps:
    for sample in play.copies(cause.it, "sample"):
        put(play, sample, monsters.on_map(play)[cause.it])
    play.say(f"{monsters.opening(play, cause.it)} lays its samples on the altar.", "dread", about=[cause.it])
    return ()


def _has_weapon(play: Play, effect: Effect, cause: Cause) -> object:
    return weapon_of(play, cause.weapon)


@verb("wound")
@verb("weapon", _has_weapon)
def wound(play: Play, effect: Effect, cause: Cause) -> Steps:
    name, amount, weapon = cause.it, effect.amount, weapon_of(play, cause.weapon)
    if effect.do == "weapon" and weapon:
        amount = weapon.damage + effect.modifier + investigators.change(play, cause.you, "damage")
    amount = stock.give(play, "damage", name, adjusted(play, "dealt", cause.you, max(0, amount)))
    monsters.show_back(play, name, False)
    total = monsters.count(play, name, "damage")
    so_far = f": {total} in all, against {monsters.health(play, name)} health" * bool(total)
    play.say(f"{monsters.opening(play, name)} takes *{amount}* {{water}} damage{cause}{so_far}.", "blow", about=[name])
    return ()


@verb("mend", lambda play, _, cause: monsters.count(play, cause.it, "damage"))
def _mend(play: Play, effect: Effect, cause: Cause) -> Steps:
    healed = stock.give(play, "damage", cause.it, -effect.amount)
    monsters.show_back(play, cause.it, False)
    play.say(f"{monsters.opening(play, cause.it)} heals *{healed}* damage{cause}.", "token", about=[cause.it])
    return ()


@verb("daze")
def _daze(play: Play, effect: Effect, cause: Cause) -> Steps:
    stock.give(play, "stun", cause.it, effect.amount)
    play.say(f"{monsters.opening(play, cause.it)} is *stunned*{cause}.", "blow", about=[cause.it])
    return ()


@verb("slay")
def _slay(play: Play, effect: Effect, cause: Cause) -> Steps:
    name = cause.it
    if monsters.is_spared(play, name):
        play.say(f"{monsters.opening(play, name)} is not so easily killed{cause}.", "threat", about=[name])
        return ()
    return [Kill(name)]


def put_back(play: Play, name: str) -> None:
    """Clean, and forgotten by all that was keeping count of it."""
    for piece in play.inside(name):
        if not play.component(piece.id).slotted:
            decks.discard(play, piece.id)
    play.change(name, text="", value=0)
    monsters.show_back(play, name, False)
    play.move(name, "pool")
    for mark in ("faced", "evaded", "parted", "halted", "attacked"):
        play.mark(mark, tuple(word for word in play.words(mark) if word.split(":")[-1] != name))


class Kill(Step, frozen=True, tag="mansions.kill"):
    monster: str

    def applies(self, play: Play) -> bool:
        return self.monster in monsters.on_map(play)

    def run(self, play: Play) -> Steps:
        name, piece = monsters.opening(play, self.monster), play.pieces[self.monster]
        for word in filter(None, (piece.component, piece.text)):
            play.note("slain", word)
        put_back(play, self.monster)
        play.say(f"{{skull}} {name} is killed.", "fall")
        return ()
