"""Healing, and what a point of it may be spent on."""

from msgspec.structs import replace

from dreadtable.games.lobotomy_2.rules import characters, monsters, tokens
from dreadtable.games.lobotomy_2.rules.cards.causes import Cause
from dreadtable.games.lobotomy_2.rules.cards.held_abilities import powers
from dreadtable.games.lobotomy_2.rules.cards.triggers import happens
from dreadtable.games.lobotomy_2.rules.combat.status_effects import infections
from dreadtable.protocol.prompts import Gesture, Option, Prompt
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Decision, Ref, Steps
from dreadtable.table.words import counted


class Heal(Decision, frozen=True, tag="lobotomy.heal"):
    """Healing removes wounds. A character may discard a Fire Token or an Attribute Decrease Token instead of healing 1
    wound, and any healing puts out a monster's Fire (Special Effects and Keywords).

    Lifesteal may be declined, but that alone is asked only of a character with an ability that needs wounds.
    """

    automatic = True
    name: Ref
    amount: int
    cause: Cause
    optional: bool = False  # Lifesteal may be declined
    cure: bool = False  # it removes only an Infection, and does not count as healing

    def applies(self, play: Play) -> bool:
        return self.amount > 0 and monsters.is_present(play, self.name)

    def _ills(self, play: Play) -> list[str]:
        fire = [] if self.cure else tokens.held(play, self.name, "fire")
        return [*fire, *infections(play, self.name)]

    def _thrives_on_wounds(self, play: Play) -> bool:
        conditions = {each for power in powers(play, self.name, "when", cooling=True) for each in power.ability.when}
        return not conditions.isdisjoint(("wounded", "bloodied"))

    def ask(self, play: Play) -> Prompt:
        who, wounds = characters.number_of(play, self.name), [] if self.cure else tokens.held(play, self.name, "wound")
        ills = self._ills(play) if who else []
        options = [Option("wound", "Heal a wound", Gesture(wounds[-1]), True)] if wounds else []
        for component, token in {play.pieces[token].component: token for token in ills}.items():
            label = "Put out the Fire" if component == "fire" else f"Restore {component[10:].title()}"
            options.append(Option(component.removeprefix("attribute-"), label, Gesture(token), True))
        if self.amount >= len(wounds) + len(ills):
            options = options[:1]
        if self.optional and who and (len(options) > 1 or (wounds and self._thrives_on_wounds(play))):
            options.append(Option("decline", "Heal no more"))
        text = f"{counted(self.amount, 'point')} of healing. *What is the next one for?*"
        if self.cure:
            text = "{biohazard} One Infection is cured. *Which?*"
        return characters.asking(play, who or characters.leader(play), text, options)

    def run(self, play: Play) -> Steps:
        if not self.cure and not characters.number_of(play, self.name) and tokens.remove(play, self.name, "fire"):
            play.say(f"The {{fire}} Fire on {monsters.called(play, self.name)} goes out{self.cause}.", "token")
        return ()

    def choose(self, play: Play, option: str) -> Steps:
        if option == "decline":
            return ()
        who, called, spent = characters.number_of(play, self.name), monsters.called(play, self.name), 1
        if option == "wound":
            spent = tokens.remove(play, self.name, "wound", 1 if who and self._ills(play) else self.amount)
            play.say(f"{called} heals {{heart}} *{counted(spent, 'wound')}*{self.cause}.", "token")
            self.run(play)
        elif option == "fire":
            tokens.remove(play, self.name, "fire")
            play.say(f"{called} puts out the {{fire}} Fire{self.cause}.", "token")
        else:
            tokens.put_away(play, tokens.changes(play, self.name, option)[1][-1])
            play.say(f"{called} regains 1 {option.title()}{self.cause}.", "token")
        if self.cure:
            return ()
        healer = self.cause.actor if characters.number_of(play, self.cause.actor) else self.name
        return [replace(self, amount=self.amount - spent), *happens(play, "heal", healer, self.name, spent)]
