"""The keeper forcing an investigator to use an item or a spell."""

from msgspec.structs import replace

from dreadtable.gamekit.staging import major
from dreadtable.games.mansions_of_madness.pack.content import KEEPER
from dreadtable.games.mansions_of_madness.pack.vocabulary import Effect
from dreadtable.games.mansions_of_madness.rules import odds
from dreadtable.games.mansions_of_madness.rules.card_effects import as_facts, asking
from dreadtable.games.mansions_of_madness.rules.cards import spells
from dreadtable.games.mansions_of_madness.rules.effect_subjects import Cause
from dreadtable.games.mansions_of_madness.rules.investigator_turn import card_abilities
from dreadtable.games.mansions_of_madness.rules.investigator_turn.card_abilities import UseAbility
from dreadtable.games.mansions_of_madness.rules.option_ids import CastOption, UseCard
from dreadtable.games.mansions_of_madness.rules.pieces import investigators
from dreadtable.protocol.odds import Odds
from dreadtable.protocol.prompts import Option, Prompt
from dreadtable.referee.bots import Facts
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Decision, Steps


def usable_cards(play: Play, effect: Effect, cause: Cause) -> list[Option]:
    """The items and spells that have a valid target (Keeper Action Step)."""
    who = cause.you
    held = (
        (key, usable)
        for key, usable in card_abilities.abilities_of(play, who).items()
        if key in investigators.items(play, who)
    )
    usable = [
        card_abilities.offer(play, key, usable)
        for key, usable in held
        if not card_abilities.why_not(play, who, usable, forced=True)[0]
    ]
    known = spells.known(play, who).items()
    return usable + [
        card_abilities.offer_spell(play, card) for card, spell in known if not spells.why_not(play, who, spell)[0]
    ]


def force_use(play: Play, effect: Effect, cause: Cause) -> Steps:
    return [ForceCardUse(effect, replace(cause, chooser=KEEPER))]


class ForceCardUse(Decision, frozen=True, tag="mansions.compel"):
    """The keeper forces an investigator to use an item or a spell, as with Uncontrollable Urges. It must have a valid
    target (Keeper Action Step).
    """

    effect: Effect
    cause: Cause

    def applies(self, play: Play) -> bool:
        return self.cause.you in investigators.present(play)

    def ask(self, play: Play) -> Prompt:
        options = usable_cards(play, self.effect, self.cause)
        return asking(play, replace(self.effect, who="you", when=()), self.cause, "Click which.", options)

    def facts(self, play: Play) -> Facts:
        return as_facts(self.cause, self.effect)

    def option_odds(self, play: Play, option: str, seat: int) -> Odds | None:
        who = self.cause.you
        if cast := CastOption.match(option):
            return spells.casting_odds(play, who, spells.held(play, who, cast.spell), seat)
        usable = card_abilities.abilities_of(play, who)[UseCard.parse(option).card]
        return odds.of_effects(play, usable.ability.effects, who, usable.name, seat)

    def forbid(self, play: Play) -> list[Option]:
        who, legal = self.cause.you, {each.id for each in usable_cards(play, self.effect, self.cause)}
        held = [
            card_abilities.offer(play, k, usable)
            for k, usable in card_abilities.abilities_of(play, who).items()
            if k in investigators.items(play, who)
        ]
        every = [*held, *(card_abilities.offer_spell(play, card) for card in spells.known(play, who))]
        why = "It has no valid target."
        return [replace(each, why_not=why, rule="keeper.forced-use") for each in every if each.id not in legal]

    def choose(self, play: Play, option: str) -> Steps:
        who = self.cause.you
        play.say(
            f"{investigators.called(play, who)} cannot help it{self.cause}.",
            "dread",
            moment=major(play, "betrayal", "Not themselves", picture="Betrayal"),
        )
        if cast := CastOption.match(option):
            return [spells.CastSpell(who, cast.spell, KEEPER)]
        return [UseAbility(who, UseCard.parse(option).card, KEEPER)]
