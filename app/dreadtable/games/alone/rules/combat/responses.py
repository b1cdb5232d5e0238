"""The Hero answers dice or damage, with a Passive Item, a Companion or an Ability."""

from msgspec import field
from msgspec.structs import replace

from dreadtable.games.alone.pack import rules_text
from dreadtable.games.alone.pack.content import HERO, TRACKS
from dreadtable.games.alone.rules import hero
from dreadtable.games.alone.rules import option_ids as ids
from dreadtable.games.alone.rules.board.labyrinth import tell
from dreadtable.games.alone.rules.card_effects import is_useful, steps_for
from dreadtable.games.alone.rules.cause import Cause
from dreadtable.games.alone.rules.combat import dice, odds
from dreadtable.games.alone.rules.combat.odds import REROLLS, Needs
from dreadtable.games.alone.rules.items import using_cards
from dreadtable.games.alone.rules.reactions.reaction_windows import ReactionMoment
from dreadtable.protocol.moments import Moment
from dreadtable.protocol.odds import Odds
from dreadtable.protocol.prompts import Option, Prompt
from dreadtable.referee.bots import Facts
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Decision, Step, Steps
from dreadtable.table.words import counted


class HeroResponds(Decision, frozen=True, tag="alone.respond"):
    """After a roll, or when damage is due, the Hero may activate a Passive Item or a Companion's ability (Items;
    Companions), or an unlocked Ability (Gaining Experience).

    Precision rerolls 1 Miss of a Fight. Dexterity makes Evil reroll 1 Hit of a Creature attack. Courage makes Evil roll
    1 die after a Creature encounter, and a Miss reduces the Self Control damage by 1.
    """

    trigger: str
    ability: str = field(default="", name="skill")  # one that may yet be used
    about: str = ""  # where the damage comes from, or what the roll needs
    needs: tuple[int, int] = (0, 0)  # of the Hero's roll: to Wound, and to kill
    window: ReactionMoment | None = None  # Evil's chance at the same roll or damage
    evil_saw: int = -1  # the Hits or the damage when Evil last had that chance, if it has had one
    companion_used: bool = False
    declined: bool = False  # the Hero has said to go on

    def amount(self, play: Play) -> int:
        return hero.due(play) if self.trigger in TRACKS else len(dice.hits(play))

    def _cards(self, play: Play) -> list[Option]:
        """A Companion's ability is not limited to once per Action, but to once each time (Companions)."""
        spent = (ids.USE_COMPANION,) if self.companion_used else ()
        why = "The Companion has already helped with this."
        return [
            replace(each, why_not=why, rule="companion.ability", card="") if each.id in spent else each
            for each in using_cards.offers(play, (self.trigger,))
        ]

    def _uses_ability_unasked(self, play: Play) -> bool:
        return self._has_ability(play) and play.option("abilities") == "automatic"

    def _has_ability(self, play: Play) -> bool:
        if not (self.ability and hero.has_ability(play, self.ability)):
            return False
        return is_useful(play, [REROLLS[self.ability]]) if self.ability in REROLLS else bool(hero.due(play))

    def _is_moot(self, play: Play) -> bool:
        return self.trigger != "rolled" and not (dice.hits(play) if self.trigger == "attack" else hero.due(play))

    def ask(self, play: Play) -> Prompt:
        if self.declined or self._is_moot(play):
            return Prompt(HERO, "", ())
        options, unasked = [each for each in self._cards(play) if not each.why_not], self._uses_ability_unasked(play)
        if self._has_ability(play) and (options or not unasked):  # Beside a card, the order matters.
            options.append(
                Option("ability", rules_text.ABILITY_NAMES[self.ability], about=rules_text.ABILITY_TEXTS[self.ability])
            )
        if self.trigger in rules_text.TRACK_NAMES:
            text = f"*{hero.due(play)} {rules_text.TRACK_NAMES[self.trigger]}* damage is due."
        else:
            text = f"{'You have' if self.trigger == 'rolled' else 'Evil has'} *{counted(len(dice.hits(play)), 'Hit')}*."
        label = f"Only {rules_text.ABILITY_NAMES[self.ability]}" if unasked else "Go on"
        done = Option("done", label, keys=("return",))
        return Prompt(HERO, f"{text}{self.about} Use something?", (*options, done) if options else ())

    def forbid(self, play: Play) -> list[Option]:
        return [each for each in self._cards(play) if each.why_not]

    def option_odds(self, play: Play, option: str, seat: int) -> Odds | None:
        if option == "done":
            return None
        if self.trigger in rules_text.TRACK_NAMES:
            return odds.courage(play) if option == "ability" else None
        effects = () if option == "ability" else using_cards.chosen(play, option).use.effects
        return odds.changed(play, effects, self.ability, Needs(*self.needs))

    def staged(self, play: Play) -> Moment | None:
        title = "Your attack" if self.trigger == "rolled" else "Evil's attack"
        return None if self.trigger in TRACKS else dice.on_stage(play, Moment("roll", title, needed=self.about.strip()))

    def facts(self, play: Play) -> Facts:
        return {"trigger": self.trigger, "wound": self.needs[0], "kill": self.needs[1]}

    def choose(self, play: Play, option: str) -> Steps:
        if option == "done":
            return [replace(self, declined=True)]
        if option != "ability":
            used = self.companion_used or option == ids.USE_COMPANION
            return [*using_cards.activate(play, option), replace(self, companion_used=used)]
        rest = replace(self, ability="")
        if self.ability in REROLLS:
            return [*steps_for([REROLLS[self.ability]], Cause(rules_text.ABILITY_NAMES[self.ability])), rest]
        dice.roll(
            play,
            "evil",
            1,
            "*Courage:* Evil rolls",
            Moment("roll", "Courage", needed="Without a Hit, the Fright is 1 less"),
        )
        if not dice.hits(play):
            hero.change_due(play, -1)
            tell(play, "The Fright is 1 less.")
        return [rest]

    def run(self, play: Play) -> Steps:
        if self._uses_ability_unasked(play):
            return self.choose(play, "ability")
        if self.window is None or self.amount(play) == self.evil_saw:
            return ()
        return [self.window, RespondIfChanged(self, self.amount(play))]


class RespondIfChanged(Step, frozen=True, tag="alone.respond-again"):
    """The Hero may answer whenever a card's trigger condition occurs (Items), and Evil at the moment that its card
    specifies (Turns). So when one side changes the Hits or the damage, the other has another chance.
    """

    response: HeroResponds
    hero_saw: int = -1  # the Hits or the damage when the Hero last had a chance, if they have had one

    def run(self, play: Play) -> Steps:
        amount = self.response.amount(play)
        return [] if amount == self.hero_saw else [replace(self.response, evil_saw=amount, declined=False)]


def answers_to_roll(window: ReactionMoment, response: HeroResponds) -> list[Step]:
    """Evil's cards come first, and then the Hero's."""
    return [window, RespondIfChanged(replace(response, window=window))]
