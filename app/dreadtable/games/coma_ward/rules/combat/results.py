"""What winning a fight brings: damage, a stolen Item, forced Medicine, or a step away."""

from dreadtable.gamekit import stock
from dreadtable.gamekit.dice import successes_in_words
from dreadtable.gamekit.staging import blow, fall
from dreadtable.games.coma_ward.rules import health_and_terror, players, staging
from dreadtable.games.coma_ward.rules.card_effects import Cause
from dreadtable.games.coma_ward.rules.checks import check_odds, rolling
from dreadtable.games.coma_ward.rules.checks.rolling import CHECK, DEFENCE
from dreadtable.games.coma_ward.rules.combat import fighters
from dreadtable.games.coma_ward.rules.combat.fighters import Fight
from dreadtable.games.coma_ward.rules.envelopes import envelope
from dreadtable.games.coma_ward.rules.items import food_and_medicine, item_cards
from dreadtable.games.coma_ward.rules.movement import moving
from dreadtable.games.coma_ward.rules.movement.moving import Enter
from dreadtable.protocol.odds import Odds
from dreadtable.protocol.prompts import Option, Prompt
from dreadtable.referee.adjustments import adjusted
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Decision, Ref, Step, Steps


def wound_figure(play: Play, figure: str, damage: int) -> None:
    """Damage to an Enemy or an Ally is kept as counters on it, until it reaches its Health (our rules for Enemies)."""
    health, name = fighters.full_health(play, figure), stock.called(play, figure)
    if not health:
        play.say(f"{name} does not seem to notice.")
    elif envelope.add_tokens(play, figure, damage) < health:
        play.say(f"{name} takes *{damage}* damage.", "blow", moment=blow(fighters.staged_figure(play, figure), damage))
    else:
        moment = fall(fighters.staged_figure(play, figure), "Gone")
        stock.put_back(play, figure)
        play.say(f"{name} is *gone*.", "fall", moment=moment)


class CompareSuccesses(Step, frozen=True, tag="coma.settle"):
    """The side with more successes wins. In a tie, nobody loses Health or Items, and nobody moves (Attacking or
    Stealing Items).
    """

    fight: Fight
    counter: int = 0  # the defender's Damage Rating

    def applies(self, play: Play) -> bool:
        return fighters.is_on(play, self.fight)

    def _hurt(self, play: Play, who: int, rating: int, margin: int) -> None:
        damage = adjusted(play, "damage", who, fighters.damage_taken(play, who, rating, margin))
        if who:
            health_and_terror.change_health(play, -damage, Cause("", who))
        else:
            wound_figure(play, self.fight.figure, damage)

    def run(self, play: Play) -> Steps:
        fight, attack = self.fight, rolling.successes(play, CHECK)
        defence = rolling.successes(play, DEFENCE) if fight.defender else envelope.number(play, "defence")
        told = "The attack succeeds" if attack > defence else "A tie" if attack == defence else "The attack fails"
        verdict = "A hit" if attack > defence else "A tie" if attack == defence else "Fought off"
        is_good = attack > defence if fight.attacker else attack <= defence
        play.say(
            f"{told}: *{successes_in_words(attack)}* against *{defence}*.",
            moment=staging.verdict(play, verdict, is_good),
        )
        if attack > defence:
            return self._attacker_wins(play, attack - defence)
        return self._defender_wins(play, defence - attack) if attack < defence else ()

    def _attacker_wins(self, play: Play, differential: int) -> Steps:
        """The Defender loses Health equal to the Damage Rating of the Attacker's Weapons, or in a Steal gives up an
        Item (Dodge Check; Counter-Attack Check). Forced Medicine may be used instead (Medicine as an Attack).
        """
        fight = self.fight
        if fight.aim == "attack":
            self._hurt(play, fight.defender, fight.damage, differential)
        elif fight.aim == "steal":
            return [Steal(fight.attacker, fight.defender)]
        else:
            return [UseForcedMedicine(fight.attacker, fight.defender, fight.aim)]
        return ()

    def _defender_wins(self, play: Play, differential: int) -> Steps:
        """A winning Counter-Attack costs the Attacker Health equal to the Damage Rating of the Defender's Weapons
        (Counter-Attack Check). After a winning Dodge, the Defender moves away (Dodge Check).
        """
        if self.fight.response == "counter":
            self._hurt(play, self.fight.attacker, self.counter, differential)
        return [StepAway(self.fight.defender)] if self.fight.response == "dodge" else ()


class Steal(Decision, frozen=True, tag="coma.steal"):
    """After a winning Steal, the Defender gives up one Item of the Attacker's choice (Attacking or Stealing Items)."""

    automatic = True
    who: int
    victim: int

    def ask(self, play: Play) -> Prompt:
        cards = players.items(play, self.victim)
        return Prompt(self.who, "*What do you Steal?*", tuple(stock.offering(play, card, card) for card in cards))

    def choose(self, play: Play, option: str) -> Steps:
        item_cards.gain(play, self.who, option)
        play.say(f"{play.name(self.who)} Steals {stock.called(play, option)} from {play.name(self.victim)}.", "card")
        return ()


class UseForcedMedicine(Decision, frozen=True, tag="coma.forced-medicine"):
    """An Attacker who has subdued an unwilling player may use the Medicine's effect on them (Medicine as an Attack)."""

    who: int
    victim: int
    card: Ref

    def applies(self, play: Play) -> bool:
        return self.victim in players.living(play) and self.card in players.items(play, self.who)

    def ask(self, play: Play) -> Prompt:
        text = f"{play.name(self.victim)} is subdued. *Do you use* {stock.called(play, self.card)}?"
        options = (Option("use", "Use it", keys=("return",)), Option("keep", "Keep it"))
        return Prompt(self.who, text, options, focus=self.card)

    def option_odds(self, play: Play, option: str, seat: int) -> Odds | None:
        effects = players.items(play, self.who)[self.card].effects
        return check_odds.of_effects(play, self.victim, effects) if option == "use" else None

    def choose(self, play: Play, option: str) -> Steps:
        if option == "use":
            return food_and_medicine.consume(play, self.card, self.victim, self.who)
        play.say(f"{play.name(self.who)} keeps {stock.called(play, self.card)}.")
        return ()


class StepAway(Decision, frozen=True, tag="coma.step-away"):
    """A Defender who wins a Dodge moves one Room away from the Attacker (Dodge Check)."""

    automatic = True
    who: int

    def applies(self, play: Play) -> bool:
        return self.who in players.living(play)

    def ask(self, play: Play) -> Prompt:
        figure, paths = players.figure(play, self.who), moving.short_paths(play, self.who, 1)
        options = tuple(moving.drag_option(play, figure, to, path) for to, path in paths.items() if path)
        return Prompt(self.who, "You have Dodged. *Step one space away.*", options)

    def choose(self, play: Play, option: str) -> Steps:
        return [Enter(self.who, players.space(play, self.who), option)]
