"""Attacks, thefts and forced Medicine, by players and by Enemies."""

from itertools import combinations

from msgspec.structs import replace

from dreadtable.gamekit import stock
from dreadtable.games.coma_ward import belongings, dice, envelope, fighters, harm, hospital, moving, players, pools
from dreadtable.games.coma_ward.causes import Cause
from dreadtable.games.coma_ward.dice import CHECK, DEFENCE
from dreadtable.games.coma_ward.fighters import DODGE, UNARMED, Fight, best_dice, grips
from dreadtable.protocol.odds import PARTS, Odds, percent
from dreadtable.protocol.prompts import Gesture, Option, Prompt
from dreadtable.referee.adjustments import adjusted
from dreadtable.referee.bots import Facts
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Decision, Step, Steps
from dreadtable.table.words import counted, listed, literal


def _is_on(play: Play, fight: Fight) -> bool:
    seats = (who for who in (fight.attacker, fight.defender) if who)
    figure_there = not fight.figure or bool(hospital.space_of(play, fight.figure))
    return figure_there and all(who in players.living(play) for who in seats)


def targets(play: Play, who: int) -> list[Option]:
    """Each with any reason against."""
    here, found, odds = players.space(play, who), [], f"{pools.pool(play, who, 'strength', best_dice(play, who))} dice"
    doses = {card: item for card, item in players.items(play, who, "medicine").items() if item.forceable}
    for other in (each for each in players.living(play) if each != who):
        name, figure = literal(play.setup.seats[other - 1].name), Gesture(players.figure(play, other))
        why = ("They are not on your space.", "combat.target") * (players.space(play, other) != here)
        why = why or ("You have traded with them this turn.", "trade.no-attack") * bool(
            players.did(play, who, f"trade:{other}")
        )
        bare = ("They have nothing to Steal.", "combat.steal") * (not players.items(play, other))
        deeds = [(f"attack:{other}", f"Attack {name}", why), (f"steal:{other}", f"Steal from {name}", why or bare)]
        deeds += [
            (f"inject:{other}:{card}", f"Force {literal(item.name)} on {name}", why) for card, item in doses.items()
        ]
        for option, label, against in deeds:
            found.append(Option(option, label, figure, odds=odds, why_not=(*against, "")[0], rule=("", *against)[-1]))
    for kind in ("enemy", "ally"):
        for piece, space in hospital.lying(play, kind).items():
            if fighters.full_health(play, piece):
                away = "It is not on your space." * (space != here)
                why_not = away or envelope.current(play).shielded(play, who, piece)
                label = f"Attack {literal(play.component(piece).face.title)}"
                found.append(
                    Option(
                        f"attack:{piece}",
                        label,
                        Gesture(piece),
                        odds=odds,
                        why_not=why_not,
                        rule="combat.target" if away else "phenomenon.win" * bool(why_not),
                    )
                )
    return found


def fight_of(who: int, option: str) -> Fight:
    deed, target, *card = option.split(":")
    return Fight(who, int(target), aim=card[0] if card else deed) if target.isdigit() else Fight(who, 0, target)


def begin(play: Play, who: int, option: str) -> Steps:
    deed, target, *card = option.split(":")
    players.note(play, who, "attack")
    players.note(play, who, f"attack:{target}")
    fight, blow = fight_of(who, option), f"{who}:{target}"
    if blow not in play.words("blows"):
        play.note("blows", blow)
    name = play.name(fight.defender) if fight.defender else stock.called(play, target)
    verb = {"attack": "attacks", "steal": "tries to Steal from"}.get(
        deed
    ) or f"tries to force {stock.called(play, card[0])} on"
    play.say(f"{play.name(who)} {verb} {name}.", "threat")
    return [Respond(fight) if fight.defender and play.option("defence") == "blind" else Wield(fight)]


def assault(play: Play, enemy: str, who: int) -> Steps:
    play.say(f"{stock.called(play, enemy)} attacks {play.name(who)}.", "threat", about=[enemy])
    fight = Fight(0, who, enemy)
    return [Respond(fight) if play.option("defence") == "blind" else Wield(fight)]


def wound(play: Play, figure: str, damage: int) -> None:
    """An Enemy or an Ally."""
    health, name = fighters.full_health(play, figure), stock.called(play, figure)
    if not health:
        play.say(f"{name} does not seem to notice.")
    elif envelope.add_tokens(play, figure, damage) < health:
        play.say(f"{name} takes *{damage}* damage.", "blow")
    else:
        stock.put_back(play, figure)
        play.say(f"{name} is *gone*.", "fall")


class Wield(Decision, frozen=True, tag="coma.wield"):
    """The attacker's roll or, `countering`, the defender's."""

    automatic = True
    fight: Fight
    countering: bool = False

    @property
    def who(self) -> int:
        return self.fight.defender if self.countering else self.fight.attacker

    def applies(self, play: Play) -> bool:
        return _is_on(play, self.fight)

    def _option(self, play: Play, name: str) -> Option:
        extra, damage = self._grip(play, name)
        label = listed([literal(play.component(card).face.title) for card in name.split("+") if card != "unarmed"])
        return Option(
            name, label or "Unarmed", odds=f"{pools.pool(play, self.who, 'strength', extra)} dice, {damage} damage"
        )

    def _grip(self, play: Play, name: str) -> tuple[int, int]:
        weapons = [item for card, item in players.items(play, self.who, "weapon").items() if card in name.split("+")]
        return sum(item.dice for item in weapons), sum(item.damage for item in weapons) if weapons else UNARMED

    def ask(self, play: Play) -> Prompt:
        options = tuple(self._option(play, name) for name in grips(play, self.who)) if self.who else ()
        return Prompt(self.who or 1, "*What do you wield?*", options)

    def forbid(self, play: Play) -> list[Option]:
        weapons, why = (
            players.items(play, self.who, "weapon"),
            "Two hands hold one Two-Handed Weapon, or two One-Handed.",
        )
        sets = (each for n in (2, 3) for each in combinations(weapons, n) if sum(weapons[c].hands for c in each) > 2)
        return [replace(self._option(play, "+".join(each)), why_not=why, rule="combat.hands") for each in sets]

    def option_odds(self, play: Play, option: str, seat: int) -> Odds:
        if self.countering:
            return fighters.of_defence(play, self.fight, "counter", True, self._grip(play, option))
        return fighters.of_attack(play, self.fight, self._grip(play, option))

    def facts(self, play: Play) -> Facts:
        return self.fight.facts()

    def _rolled(self, damage: int) -> Steps:
        fight = replace(self.fight, damage=damage)
        return [Defend(fight) if fight.response or not fight.defender else Respond(fight)]

    def choose(self, play: Play, option: str) -> Steps:
        extra, damage = self._grip(play, option)
        play.reached.update(play.pieces[card].component for card in option.split("+") if card in play.pieces)
        if not self.countering:
            dice.roll(play, self.who, "strength", "Attack", extra)
            return self._rolled(damage)
        dice.roll(play, self.who, "strength", "Counter-Attack", extra, DEFENCE)
        return [Settle(self.fight, damage)]

    def run(self, play: Play) -> Steps:
        dice.throw(
            play, adjusted(play, "dice", 0, envelope.number(play, "dice")), stock.called(play, self.fight.figure)
        )
        return self._rolled(envelope.number(play, "damage"))


class Respond(Decision, frozen=True, tag="coma.respond"):
    fight: Fight

    def applies(self, play: Play) -> bool:
        return _is_on(play, self.fight)

    def ask(self, play: Play) -> Prompt:
        who, seen = self.fight.defender, play.option("defence") == "seen"
        sizes = {
            "dodge": pools.pool(play, who, "dexterity", DODGE),
            "counter": pools.pool(play, who, "strength", best_dice(play, who)),
        }

        def option(name: str, label: str, about: str) -> Option:
            safe = f"{PARTS}{percent(pools.chance(sizes[name], dice.successes(play)))} to hold" * (
                seen and dice.successes(play) > 0
            )
            return Option(name, label, odds=f"{sizes[name]} dice{safe}", about=about)

        text = f"The attack has *{counted(dice.successes(play), 'success', 'successes')}*. " * seen
        options = (
            option("dodge", "Dodge", "Win to step away."),
            option("counter", "Counter-Attack", "Win to hurt them."),
        )
        return Prompt(who, f"{text}*How do you defend?* A tie harms nobody.", options)

    def option_odds(self, play: Play, option: str, seat: int) -> Odds:
        return fighters.of_defence(play, self.fight, option, play.option("defence") == "seen")

    def facts(self, play: Play) -> Facts:
        return self.fight.facts()

    def choose(self, play: Play, option: str) -> Steps:
        fight = replace(self.fight, response=option)
        return [Defend(fight) if play.option("defence") == "seen" else Wield(fight)]


class Defend(Step, frozen=True, tag="coma.defend"):
    fight: Fight

    def applies(self, play: Play) -> bool:
        return _is_on(play, self.fight)

    def run(self, play: Play) -> Steps:
        if self.fight.response == "counter":
            return [Wield(self.fight, True)]
        if self.fight.response:
            dice.roll(play, self.fight.defender, "dexterity", "Dodge", DODGE, DEFENCE)
        return [Settle(self.fight)]


class Settle(Step, frozen=True, tag="coma.settle"):
    fight: Fight
    counter: int = 0  # the defender's Damage Rating

    def applies(self, play: Play) -> bool:
        return _is_on(play, self.fight)

    def _hurt(self, play: Play, who: int, rating: int, margin: int) -> None:
        damage = adjusted(play, "damage", who, fighters.harm_done(play, who, rating, margin))
        if who:
            harm.change_health(play, -damage, Cause("", who))
        else:
            wound(play, self.fight.figure, damage)

    def run(self, play: Play) -> Steps:
        fight, attack = self.fight, dice.successes(play, CHECK)
        defence = dice.successes(play, DEFENCE) if fight.defender else envelope.number(play, "defence")
        told = "The attack succeeds" if attack > defence else "A tie" if attack == defence else "The attack fails"
        play.say(f"{told}: *{attack}* against *{defence}*.")
        if attack > defence and fight.aim == "attack":
            self._hurt(play, fight.defender, fight.damage, attack - defence)
        elif attack > defence and fight.aim == "steal":
            return [Steal(fight.attacker, fight.defender)]
        elif attack > defence and fight.aim in players.items(play, fight.attacker):
            return belongings.consume(play, fight.aim, fight.defender, fight.attacker)
        elif attack < defence and fight.response == "counter":
            self._hurt(play, fight.attacker, self.counter, defence - attack)
        return [StepAway(fight.defender)] * (attack < defence and fight.response == "dodge")


class Steal(Decision, frozen=True, tag="coma.steal"):
    automatic = True
    who: int
    victim: int

    def ask(self, play: Play) -> Prompt:
        cards = players.items(play, self.victim)
        return Prompt(self.who, "*What do you Steal?*", tuple(stock.offering(play, card, card) for card in cards))

    def choose(self, play: Play, option: str) -> Steps:
        belongings.gain(play, self.who, option)
        play.say(f"{play.name(self.who)} Steals {stock.called(play, option)} from {play.name(self.victim)}.", "card")
        return ()


class StepAway(Decision, frozen=True, tag="coma.step-away"):
    automatic = True
    who: int

    def applies(self, play: Play) -> bool:
        return self.who in players.living(play)

    def ask(self, play: Play) -> Prompt:
        here, figure = players.space(play, self.who), players.figure(play, self.who)
        near = (
            to
            for to in hospital.routes(play, here, 1)
            if to != here and hospital.floor_of(to) == hospital.floor_of(here)
        )
        return Prompt(
            self.who,
            "You have Dodged. *Step one space away.*",
            tuple(moving.going(play, figure, to, (to,)) for to in near),
        )

    def choose(self, play: Play, option: str) -> Steps:
        return [moving.Enter(self.who, players.space(play, self.who), option)]
