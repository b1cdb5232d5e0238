"""The Creatures' attacks on the Hero (Receiving Creature Attacks; Attacks of Opportunity)."""

from msgspec.structs import replace

from dreadtable.games.alone.rules import evil, hero, staging
from dreadtable.games.alone.rules.board import labyrinth
from dreadtable.games.alone.rules.board.hero_view import hero_view
from dreadtable.games.alone.rules.board.hidden_map import creature, map_of
from dreadtable.games.alone.rules.board.labyrinth import tell
from dreadtable.games.alone.rules.cause import Cause
from dreadtable.games.alone.rules.combat import dice, odds
from dreadtable.games.alone.rules.combat.damage import DamageDue
from dreadtable.games.alone.rules.combat.responses import HeroResponds, answers_to_roll
from dreadtable.games.alone.rules.reactions.reaction_windows import ReactionMoment
from dreadtable.protocol.odds import Odds
from dreadtable.protocol.prompts import Option, Prompt
from dreadtable.referee.adjustments import adjusted
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Decision, Step, Steps
from dreadtable.table.words import bold, counted, literal


class AttackRoll(Step, frozen=True, tag="alone.strike"):
    """Evil rolls the dice of one Creature attack, and both sides may change them (Receiving Creature Attacks)."""

    count: int
    source: str
    told: str

    def run(self, play: Play) -> Steps:
        if not (count := adjusted(play, "dice", 0, self.count)):
            tell(play, f"{self.told} no dice in this light.")
            return ()
        dice.roll(play, "evil", count, self.told, staging.creature_attack(play, self.source))
        return [
            *answers_to_roll(ReactionMoment("attack"), HeroResponds("attack", "dexterity")),
            AttackHits(self.source),
        ]


class AttackHits(Step, frozen=True, tag="alone.struck"):
    """The Hero loses 1 Life for each Hit (Receiving Creature Attacks)."""

    source: str

    def run(self, play: Play) -> Steps:
        return [DamageDue("life", len(dice.hits(play)), Cause(self.source, evil=True))]


def attack_of_opportunity(play: Play) -> Steps:
    """When the Hero leaves a Sector, Evil rolls 1 die per Creature there, less 1 in Light (Attacks of Opportunity)."""
    the_map = map_of(play)
    if not (count := len(the_map.here("creature"))):
        return ()
    if the_map.is_lit():
        count -= 1
    return [AttackRoll(count, "Attack of Opportunity", "*Attack of Opportunity:* Evil rolls")]


class CreatureAttacks(Decision, frozen=True, tag="alone.attacks"):
    """At the end of a Turn each Creature in the Hero's Sector attacks, with its Dark or Lighted number of dice. It
    takes no card, and Evil picks the order (Receiving Creature Attacks).
    """

    chore = "attacks"
    automatic = True
    done: tuple[str, ...] = ()

    def _waiting(self, play: Play) -> list[str]:
        return [piece.id for piece in map_of(play).here("creature") if piece.id not in self.done]

    def _dice(self, play: Play, piece: str) -> int:
        return hero.stats(play, piece).attack_dice(map_of(play).is_lit())

    def applies(self, play: Play) -> bool:
        return bool(self._waiting(play))

    def instruction(self, play: Play) -> tuple[int, str]:
        return evil.leader(play), "Each Creature with the Hero attacks."

    def ask(self, play: Play) -> Prompt:
        kinds = {creature(play, piece).id: piece for piece in self._waiting(play)}
        options = [
            Option(kind, literal(creature(play, piece).name), odds=counted(self._dice(play, piece), "die", "dice"))
            for kind, piece in sorted(kinds.items())
        ]
        if play.option("attacks") == "pooled":
            del options[1:]
        text, usual = "*Which Creature attacks next?*", min(kinds, default="")
        return Prompt(evil.leader(play), text, tuple(options), usual=usual, group=tuple(evil.seats(play)))

    def option_odds(self, play: Play, option: str, seat: int) -> Odds | None:
        here, pooled = hero_view(play).here, play.option("attacks") == "pooled"
        figures = [each.id for each in here.all("creature") if creature(play, each.id).id == option]
        return odds.harm(play, odds.attacks(play, here, () if pooled else figures[:1]))

    def choose(self, play: Play, option: str) -> Steps:
        waiting = self._waiting(play)
        if play.option("attacks") == "pooled":
            return [
                AttackRoll(sum(self._dice(play, piece) for piece in waiting), "Creatures", "The Creatures attack with")
            ]
        piece = next(each for each in waiting if creature(play, each).id == option)
        name, figures = creature(play, piece).name, labyrinth.copies(play, "creature", map_of(play).hero)
        tell(play, "", "stalk", [copy for copy, true in figures.items() if true == piece])
        return [
            AttackRoll(self._dice(play, piece), name, f"{bold(name)} attacks with"),
            replace(self, done=(*self.done, piece)),
        ]
