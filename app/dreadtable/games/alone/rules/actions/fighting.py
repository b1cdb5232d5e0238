"""The Fight Action, and Wounding and Killing Creatures (Action - Fight)."""

from collections.abc import Iterator

from msgspec.structs import replace

from dreadtable.gamekit.effects import TargetedVerb
from dreadtable.games.alone.pack.content import HERO, Effect
from dreadtable.games.alone.rules import hero, missions, staging
from dreadtable.games.alone.rules import option_ids as ids
from dreadtable.games.alone.rules.board import labyrinth
from dreadtable.games.alone.rules.board.descriptions import creature_name
from dreadtable.games.alone.rules.board.hidden_map import creature, map_of, put_away
from dreadtable.games.alone.rules.board.labyrinth import tell
from dreadtable.games.alone.rules.cause import Cause
from dreadtable.games.alone.rules.combat import dice, odds
from dreadtable.games.alone.rules.combat.experience import BOSS_XP, GainExperience
from dreadtable.games.alone.rules.combat.responses import HeroResponds, answers_to_roll
from dreadtable.games.alone.rules.missions import CompleteMissions
from dreadtable.games.alone.rules.reactions.reaction_windows import ReactionMoment
from dreadtable.protocol.odds import Odds
from dreadtable.protocol.prompts import Gesture, Option
from dreadtable.referee.adjustments import adjusted
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Ref, Step, Steps
from dreadtable.table.words import literal


def _revealed_creatures(play: Play) -> Iterator[tuple[str, str, str]]:
    """Each one's Sector, its figure on the Labyrinth, and its piece on the Map."""
    for sector in labyrinth.revealed(play):
        for figure, piece in labyrinth.copies(play, "creature", sector).items():
            yield sector, figure, piece


def piece_on_map(play: Play, figure: str) -> str:
    return next(piece for _, each, piece in _revealed_creatures(play) if each == figure)


def _fight_options(play: Play, effect: Effect) -> list[Option]:
    """The Target is in the Hero's Sector, unless an Item attacks from a distance (Attacking with Items)."""
    ranged, found = effect.at == "sight", []
    for sector, figure, piece in _revealed_creatures(play):
        option = Option(ids.Fight(figure).id, f"Fight {literal(creature(play, piece).name)}", Gesture(figure))
        if sector in (labyrinth.line_of_sight(play) if ranged else [map_of(play).hero]):
            found.append(option)
        else:
            why = "It is not in your line of sight." if ranged else "It is not in your Sector."
            found.append(replace(option, why_not=why, rule="los.lines" if ranged else "fight.roll"))
    return found


def _targets(play: Play, effect: Effect, cause: Cause) -> list[Option]:
    return [each for each in _fight_options(play, effect) if not each.why_not]


def _barred(play: Play, effect: Effect, cause: Cause) -> list[Option]:
    return [each for each in _fight_options(play, effect) if each.why_not]


def _odds(play: Play, effect: Effect, cause: Cause, option: str) -> Odds | None:
    return odds.fight(play, effect, [ids.Fight.parse(option).figure])


def _fight(play: Play, effect: Effect, cause: Cause, option: str) -> Steps:
    """The Hero rolls 2 dice, or an Item's, and each Hit is 1 damage to the Target (Action - Fight)."""
    piece = piece_on_map(play, ids.Fight.parse(option).figure)
    text = f"{hero.name(play)} attacks {creature_name(play, piece)} with"
    wound, kill = odds.needs(play, piece)
    about = f" It takes {wound} to Wound, and {kill} to kill." if wound < kill else f" It takes {kill} to kill."
    dice.roll(
        play, "hero", adjusted(play, "dice", HERO, effect.amount), text, staging.hero_attack(play, piece, about.strip())
    )
    response = HeroResponds("rolled", "precision", about, (wound, kill))
    if not cause.action_number:  # A Sacrifice is no Action, so it triggers no Reaction.
        return [response, DamageCreature(piece)]
    window = ReactionMoment("rolled", cause.action_number, needs=(wound, kill))
    return [*answers_to_roll(window, response), DamageCreature(piece)]


def _wound(play: Play, effect: Effect, cause: Cause, option: str) -> Steps:
    return [DamageCreature(piece_on_map(play, ids.Fight.parse(option).figure), effect.amount)]


FIGHT = TargetedVerb[Effect, Cause]("*Click the Creature to attack.*", _targets, _fight, _barred, _odds)
WOUND = TargetedVerb[Effect, Cause]("*Click the Creature to hurt.*", _targets, _wound, _barred, _odds)


class DamageCreature(Step, frozen=True, tag="alone.blow"):
    """A single attack must reach a threshold of life points to Wound a Creature or Kill it. Damage short of one is lost
    (Damaging a Creature).
    """

    piece: Ref
    fixed: int = 0  # with none, the Hits in the tray

    def applies(self, play: Play) -> bool:
        return self.piece in map_of(play).things["creature"]

    def run(self, play: Play) -> Steps:
        dealt = adjusted(play, "dealt", HERO, self.fixed or len(dice.hits(play)))
        needs, name = odds.needs(play, self.piece), creature_name(play, self.piece)
        if dealt >= needs.kill:
            return self._kill(play)
        if dealt >= needs.wound:
            play.flip(self.piece, False)
            tell(play, f"{name} is *Wounded*.", "blow", moment=staging.wound(play, self.piece, dealt))
        else:
            tell(play, f"{name} shrugs it off.", moment=staging.wound(play, self.piece, 0))
        return ()

    def _kill(self, play: Play) -> Steps:
        """An Unrevealed Creature's death gives no Experience (Gaining Experience)."""
        card, name = creature(play, self.piece), creature_name(play, self.piece)
        is_revealed = map_of(play).things["creature"][self.piece] in labyrinth.revealed(play)
        moment = staging.kill(play, self.piece) if is_revealed else None
        put_away(play, self.piece)
        tell(play, f"{name} is *killed*.", "fall", moment=moment)
        if card.ability:
            if is_revealed:
                hero.gain_experience(play, card.ability)
            return ()
        for mission_card, mission in missions.unfinished(play).items():
            if mission.boss == card.id:
                missions.advance(play, mission_card, missions.BOSS)
        return [GainExperience(BOSS_XP, different=True), CompleteMissions()] if is_revealed else [CompleteMissions()]
