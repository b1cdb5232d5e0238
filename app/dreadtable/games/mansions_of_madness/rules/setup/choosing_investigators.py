"""Choosing an investigator and two traits, at the start or after a death."""

from dreadtable.gamekit import stock
from dreadtable.games.mansions_of_madness.pack import card_text
from dreadtable.games.mansions_of_madness.pack.content import BodyTrait, content
from dreadtable.games.mansions_of_madness.rules.cards import spells
from dreadtable.games.mansions_of_madness.rules.combat import killed_investigators
from dreadtable.games.mansions_of_madness.rules.investigator_turn import movement
from dreadtable.games.mansions_of_madness.rules.pieces import decks, investigators, rooms
from dreadtable.protocol.prompts import Option, Prompt
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Decision, Step, Steps
from dreadtable.table.layout import BOX
from dreadtable.table.words import bold, literal


def new_investigator(who: int) -> list[Step]:
    return [ChooseInvestigator(who), ChooseTrait(who, "body"), ChooseTrait(who, "mind"), PlaceOnStartSpace(who)]


def _bring(play: Play, design: str, place: str) -> None:
    """A design with one copy, from wherever it is."""
    decks.show(play, design if design in play.pieces else play.add(design), place)


class ChooseInvestigator(Decision, frozen=True, tag="mansions.choose-investigator"):
    """A player chooses an investigator who has not yet been in this story, and takes their skill points. With none
    left, the player is eliminated (Investigator Setup, Choosing a New Investigator).
    """

    who: int

    def applies(self, play: Play) -> bool:
        return investigators.printed(play, self.who) is None and not investigators.is_out(play, self.who)

    def ask(self, play: Play) -> Prompt:
        cards = ((design, content(play).cast[design]) for design in killed_investigators.unused(play))
        options = (
            Option(
                card.id,
                literal(card.name.split()[0]),
                card=design,
                odds=f"{{heart}} {card.health}  {{brain}} {card.sanity}",
            )
            for design, card in cards
        )
        return Prompt(
            self.who,
            "*Choose your investigator.* Where there are two numbers, your traits will decide.",
            tuple(options),
        )

    def run(self, play: Play) -> Steps:
        killed_investigators.eliminate(play, self.who, before_finale=True)
        return ()

    def choose(self, play: Play, option: str) -> Steps:
        player, card = play.name(self.who), content(play).cast[f"character-{option}"]
        for piece in (*play.places.get(f"traits:{self.who}", ()), *play.places.get(f"tokens:{self.who}", ())):
            decks.discard(play, piece)
        _bring(play, f"character-{option}", f"sheet:{self.who}")
        stock.give(play, "skill", f"tokens:{self.who}", card.skill)
        play.say(f"{player} is {bold(card.name)}.", "card")
        return ()


class ChooseTrait(Decision, frozen=True, tag="mansions.choose-trait"):
    """A player keeps two of the four Trait cards, and takes the Starting Item or Spell card that one of them lists
    (Investigator Setup).
    """

    who: int
    half: str

    def applies(self, play: Play) -> bool:
        held = play.of_kind(f"traits:{self.who}", "trait")
        chosen = any(f"-{self.half}-" in card.component for card in held)
        return investigators.printed(play, self.who) is not None and not chosen

    def ask(self, play: Play) -> Prompt:
        card, pack = investigators.printed(play, self.who), content(play)
        designs = [f"trait-{card.id}-{self.half}-{n}" for n in (1, 2)] if card else []
        traits = ((design, pack.traits[design]) for design in designs)
        options = tuple(Option(d[-1], literal(trait.name), card=d, odds=card_text.scores(trait)) for d, trait in traits)
        gives = "what you start with" if self.half == "body" else "an ability for once a game"
        return Prompt(self.who, f"*Choose a trait of {self.half}.* It gives its attributes and {gives}.", options)

    def choose(self, play: Play, option: str) -> Steps:
        who, card = self.who, investigators.printed(play, self.who)
        design = f"trait-{card.id if card else ''}-{self.half}-{option}"
        trait = content(play).traits[design]
        _bring(play, design, f"traits:{who}")
        if isinstance(trait, BodyTrait) and f"item-{trait.gear}" in content(play).items:
            play.take(f"item-{trait.gear}", BOX, f"items:{who}")
        elif isinstance(trait, BodyTrait):
            spells.gain(play, who, trait.gear)
        play.say(f"{investigators.called(play, who)} takes the trait {bold(trait.name)}.", "card")
        return ()


class PlaceOnStartSpace(Step, frozen=True, tag="mansions.arrive"):
    """A new investigator's figure is placed on the start space (Investigator Setup, Choosing a New Investigator)."""

    who: int

    def applies(self, play: Play) -> bool:
        waiting = self.who not in investigators.present(play) and not investigators.is_out(play, self.who)
        return waiting and bool(investigators.figure(play, self.who) and rooms.start(play))

    def run(self, play: Play) -> Steps:
        if (figure := investigators.figure(play, self.who)) not in play.pieces:
            play.add(figure)
        return movement.arrive(play, self.who, rooms.start(play))
