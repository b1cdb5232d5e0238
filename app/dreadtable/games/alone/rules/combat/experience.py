"""Experience Points of the Hero's choice (Gaining Experience)."""

from msgspec.structs import replace

from dreadtable.games.alone.pack.content import ABILITIES, HERO
from dreadtable.games.alone.pack.rules_text import ABILITY_NAMES, ABILITY_TEXTS
from dreadtable.games.alone.rules import hero
from dreadtable.protocol.prompts import Option, Prompt
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Decision, Steps

BOSS_XP = 2


class GainExperience(Decision, frozen=True, tag="alone.learn"):
    """Killing a Boss gives 1 Experience Point in 2 different Abilities of the Hero's choice. Some cards give Experience
    too (Gaining Experience).
    """

    automatic = True
    count: int
    different: bool = False
    taken: tuple[str, ...] = ()

    def ask(self, play: Play) -> Prompt:
        options = tuple(
            Option(
                ability, ABILITY_NAMES[ability], odds=f"{hero.xp(play, ability)} of 2 XP", about=ABILITY_TEXTS[ability]
            )
            for ability in ABILITIES
            if not hero.has_ability(play, ability) and not (self.different and ability in self.taken)
        )
        return Prompt(HERO, "*Which Ability gains 1 XP?* Point at one to read it.", options)

    def choose(self, play: Play, option: str) -> Steps:
        hero.gain_experience(play, option)
        return [replace(self, taken=(*self.taken, option))] if len(self.taken) + 1 < self.count else []
