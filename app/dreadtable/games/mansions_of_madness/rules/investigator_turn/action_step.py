"""Carrying out what an investigator has chosen to do, other than moving, with the evade tests that come first."""

from dreadtable.games.mansions_of_madness.rules import marks
from dreadtable.games.mansions_of_madness.rules.attribute_rolls import evade_tests
from dreadtable.games.mansions_of_madness.rules.cards import spells
from dreadtable.games.mansions_of_madness.rules.combat import attacks
from dreadtable.games.mansions_of_madness.rules.features_and_statuses import features
from dreadtable.games.mansions_of_madness.rules.investigator_turn import card_abilities, dropping, exploring, turn_steps
from dreadtable.games.mansions_of_madness.rules.option_ids import AttackWith, BarDoor, CastOption, UnbarDoor, UseCard
from dreadtable.games.mansions_of_madness.rules.pieces import investigators, rooms
from dreadtable.protocol.prompts import Option, Prompt
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Decision, Step, Steps


def is_attack(play: Play, who: int, option: str) -> bool:
    """With bare hands, a weapon or an attack spell: the only actions that need no evade test (Evade Tests)."""
    if cast := CastOption.match(option):
        return spells.held(play, who, cast.spell).attack
    if use := UseCard.match(option):
        return card_abilities.is_weapon_attack(play, card_abilities.abilities_of(play, who)[use.card])
    return AttackWith.match(option) is not None


def _step_for(play: Play, who: int, option: str, space: str) -> Step:
    if attack := AttackWith.match(option):
        return attacks.InvestigatorAttack(who, attack.weapon, attack.monster)
    if cast := CastOption.match(option):
        return spells.CastSpell(who, cast.spell, who)
    if use := UseCard.match(option):
        return card_abilities.UseAbility(who, use.card, who, space)
    if bar := BarDoor.match(option):
        return features.UseFeature(who, space, "bar", bar.door)
    if unbar := UnbarDoor.match(option):
        return features.UseFeature(who, space, "unbar", unbar.barrier)
    if option == "explore":
        return exploring.Explore(who, rooms.room_of(play, space))
    return dropping.DropCards(who) if option == "drop" else features.UseFeature(who, space, option)


def steps_for(play: Play, who: int, option: str, running: bool = False) -> Steps:
    """For an option of the turn that has been paid for. `running` is for an escape that took the Action."""
    space = investigators.space(play, who)
    marks.SETBACKS.clear(play)
    if not evade_tests.to_evade(play, who) or is_attack(play, who, option):
        return [_step_for(play, who, option, space)]
    return [evade_tests.EvadeMonsters(who), ActAfterEvading(who, option, space, running)]


class ActAfterEvading(Decision, frozen=True, tag="mansions.go-ahead"):
    """Pass or fail, the investigator may then perform the intended action. After a failure they are asked whether to,
    and a Trauma card may have forbidden it meanwhile. The step is spent either way (Evade Tests).
    """

    automatic = True
    who: int
    option: str
    space: str  # where it was chosen
    running: bool = False

    def applies(self, play: Play) -> bool:
        return _step_for(play, self.who, self.option, self.space).applies(play)

    def _why_not(self, play: Play) -> str:
        who, name = self.who, investigators.called(play, self.who)
        if self.option == "escape" and (why := turn_steps.why_step_is_lost(play, who, self.running)):
            return f"{name} {why}."
        if CastOption.match(self.option) and investigators.forbidden_by(play, who, "spells"):
            return f"{name} can no longer cast spells."
        return ""

    def ask(self, play: Play) -> Prompt:
        options = [Option("go-on", "Go ahead", keys=("return",), odds="Enter")]
        if investigators.has_had_setback(play, self.who):
            if self._why_not(play):
                options = []
            elif self.option != "drop":  # Its own prompt lets them drop nothing.
                options.append(Option("stop", "Do nothing"))
        return Prompt(
            self.who, "You failed to evade. *Do you still go ahead?* The step is spent either way.", tuple(options)
        )

    def run(self, play: Play) -> Steps:
        play.say(self._why_not(play))
        return ()

    def choose(self, play: Play, option: str) -> Steps:
        if option == "stop":
            play.say(f"{investigators.called(play, self.who)} thinks better of it.")
            return ()
        return [_step_for(play, self.who, self.option, self.space)]
