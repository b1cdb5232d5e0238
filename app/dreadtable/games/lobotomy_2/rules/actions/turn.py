"""A character's turn: every action in one prompt."""

from collections.abc import Iterator

from msgspec.structs import replace

from dreadtable.games.lobotomy_2.rules import characters, marks, tokens
from dreadtable.games.lobotomy_2.rules.actions import (
    ability_action,
    attack_action,
    change_loadout,
    goal_actions,
    moving,
    searching,
    trading,
    upgrading,
)
from dreadtable.games.lobotomy_2.rules.cards import costs, modifiers
from dreadtable.games.lobotomy_2.rules.cards.costs import NO_AP, Refusal
from dreadtable.games.lobotomy_2.rules.cards.triggers import happens
from dreadtable.games.lobotomy_2.rules.combat import status_effects  # fmt: skip
from dreadtable.games.lobotomy_2.rules.monster_phase.spawning import Respawn
from dreadtable.games.lobotomy_2.rules.odds import shown_odds
from dreadtable.games.lobotomy_2.rules.option_ids import (
    AimWeapon,
    AttackWith,
    GoalAction,
    Move,
    OpenDoor,
    SearchLocker,
    TradeWith,
    Untap,
    UsePower,
)
from dreadtable.games.lobotomy_2.rules.story import endings
from dreadtable.protocol.odds import Odds
from dreadtable.protocol.prompts import Gesture, Option, Prompt
from dreadtable.referee.adjustments import adjusted
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Decision, Step, Steps
from dreadtable.table.maps.board_map import map_of
from dreadtable.table.words import literal

STOWED = Refusal("That weapon is stowed. Change your loadout first.", "item.loadout")


class BeginTurn(Step, frozen=True, tag="lobotomy.begin-turn"):
    """A character gets 3 Action Points, or 1 fewer if stunned. A dead one first respawns, unless Death Is Final
    (Character Actions Phase, Respawning A Character).
    """

    who: int
    risen: bool = False

    def run(self, play: Play) -> Steps:
        who, name = self.who, characters.figure(play, self.who)
        for mark in (marks.USED, marks.AP, marks.MP, marks.NEWEST_CARD):
            mark.clear(play)
        marks.ACTIVE.set(play, who)
        marks.PHASE.set(play, "turns")
        if not characters.is_alive(play, who):
            return () if marks.DEATH_IS_FINAL.get(play) or self.risen else [Respawn(who), replace(self, risen=True)]
        stunned = tokens.remove(play, name, "stun")
        points = max(0, modifiers.limit(play, name, "ap") + marks.AP.of(who).get(play) - (1 if stunned else 0))
        marks.AP.of(who).clear(play)
        marks.AP.set(play, adjusted(play, "ap", who, points))
        play.say(f"{play.role_name(who)}'s turn{', with 1 AP lost to Stun' if stunned else ''}.", "turn")
        return [*happens(play, "turn-start", name), Turn(who), EndTurn(who)]


class EndTurn(Step, frozen=True, tag="lobotomy.end-turn"):
    """Unused Action Points are lost, and the character discards their Frost Token (Character Actions Phase)."""

    who: int
    triggered: bool = False

    def run(self, play: Play) -> Steps:
        name = characters.figure(play, self.who)
        if not self.triggered and characters.is_alive(play, self.who):
            return [*happens(play, "turn-end", name), endings.CheckTable(), replace(self, triggered=True)]
        status_effects.wear_off(play, name, "frost")
        modifiers.expire(play, "turn")
        marks.AP.clear(play)
        marks.MP.clear(play)
        return ()


class Turn(Decision, frozen=True, tag="lobotomy.turn"):
    """A character takes any actions that they can pay for, in any order, until they end the turn (Detailed Character
    Actions).

    It is asked even with nothing left to do, or a click on End turn could land on the next character's turn.
    """

    who: int

    def _doors(self, play: Play, everywhere: bool) -> Iterator[Option]:
        doors, here = map_of(play).doors, characters.space(play, self.who)
        own, able = doors.get(here, {}), moving.budget(play, self.who)
        for door in dict.fromkeys(door for space in (doors if everywhere else [here]) for door in doors.get(space, ())):
            far = Refusal("You can open only a door of your own space.", "move.door")
            why, rule = far if door not in own else ("", "") if able else NO_AP
            yield Option(OpenDoor(door).id, "Open the door", Gesture(door), odds="1 MP", why_not=why, rule=rule)

    def _attacks(self, play: Play, explained: bool) -> Iterator[Option]:
        usable, spent = (
            attack_action.weapons(play, self.who),
            costs.unaffordable(play, self.who, attack_action.ACTION, ""),
        )
        attacks = list(attack_action.attack_options(play, self.who, usable, True, spent))
        feeble = attack_action.fists_are_no_better(play, self.who, usable)
        with_weapon = [AttackWith.parse(option.id).weapon for option in attacks]
        for option, weapon in zip(attacks, with_weapon, strict=True):
            yield replace(option, aside=feeble) if weapon == attack_action.UNARMED else option
        for arm in usable:
            aimed = arm.id in with_weapon
            why, rule = (
                ("", "") if aimed else spent or Refusal("No monster is in its range and sight.", "attack.action")
            )
            move, note = (
                None if arm.id == attack_action.UNARMED else Gesture(arm.id),
                attack_action.pool_note(play, self.who, arm),
            )
            yield Option(
                AimWeapon(arm.id).id,
                literal(arm.name),
                move,
                card=arm.face,
                toggle=True,
                odds=note,
                why_not=why,
                rule=rule,
            )
        if explained:
            yield from attack_action.attack_options(play, self.who, usable, False, spent)
            for arm in attack_action.weapons(play, self.who, "pack"):
                yield Option(
                    AimWeapon(arm.id).id, literal(arm.name), Gesture(arm.id), why_not=STOWED.why, rule=STOWED.rule
                )

    def _options(self, play: Play, explained: bool) -> Iterator[Option]:
        """Legal or not. What only a person would try is left out unless it is to be `explained`."""
        yield from self._attacks(play, explained)
        yield from ability_action.options(play, self.who)
        yield from goal_actions.options(play, self.who)
        yield from searching.options(play, self.who, explained)
        yield from change_loadout.options(play, self.who)
        yield from trading.options(play, self.who)
        yield from upgrading.options(play, self.who, explained)
        yield from self._doors(play, explained)

    def ask(self, play: Play) -> Prompt:
        if not characters.is_alive(play, self.who) or endings.due(play):
            return Prompt(1, "", ())
        options = [
            *(option for option in self._options(play, False) if not option.why_not),
            *moving.move_options(play, self.who),
        ]
        points = f"*{marks.AP.get(play)} AP*" + (f" and *{marks.MP.get(play)} MP*" if marks.MP.get(play) else "")
        held = moving.flee_check(play, self.who, characters.space(play, self.who))[0]
        hint = "Monsters hold you here. Click one to attack." if held else "Drag your figure, or click anything lit."
        hint = "Any action but moving, even a free one, loses the MP." if marks.MP.get(play) and not held else hint
        text = f"{points} left. {hint if marks.AP.get(play) or marks.MP.get(play) else 'Only free actions remain.'}"
        return characters.asking(
            play, self.who, text, [*options, Option("end", "End turn", keys=("return",))], marks.NEWEST_CARD.get(play)
        )

    def run(self, play: Play) -> Steps:
        return [endings.CheckTable(), self] if endings.due(play) else ()

    def forbid(self, play: Play) -> list[Option]:
        legal, points = {option.id for option in moving.move_options(play, self.who)}, moving.budget(play, self.who)
        barred = [option for option in self._options(play, True) if option.why_not]
        return barred + moving.refusals(play, self.who, legal, points, moving.TOO_FAR if points else NO_AP)

    def option_note(self, play: Play, option: str) -> str:
        if SearchLocker.match(option):
            return searching.search_odds(play, self.who)
        return attack_action.attack_note(play, self.who, option)

    def option_odds(self, play: Play, option: str, seat: int) -> Odds | None:
        who = self.who
        if SearchLocker.match(option):
            return shown_odds.search(play, characters.figure(play, who))
        if GoalAction.match(option):
            return goal_actions.action_odds(play, who, option)
        if Move.match(option):
            return moving.flee_odds(play, who)
        if use := UsePower.match(option):
            power = costs.power_named(play, who, use.power)
            return ability_action.ability_odds(play, who, power) if power else None
        return attack_action.attack_odds(play, who, option)

    def choose(self, play: Play, option: str) -> Steps:
        marks.NEWEST_CARD.clear(play)
        return () if option == "end" else [*self._act(play, option), self]

    def _act(self, play: Play, option: str) -> Steps:
        who = self.who
        if move := Move.match(option):
            return [moving.walk(play, who, move.space, moving.ways(play, who, moving.budget(play, who)))]
        if opened := OpenDoor.match(option):
            return moving.open_door(play, who, opened.door)
        if AttackWith.match(option):
            return attack_action.make_attack(play, who, option)
        if aim := AimWeapon.match(option):
            return [attack_action.ChooseMonster(who, aim.weapon)]
        if use := UsePower.match(option):
            return [ability_action.UseAbility(who, use.power)]
        if untap := Untap.match(option):
            return ability_action.untap(play, who, untap.card)
        if GoalAction.match(option):
            return goal_actions.take_action(play, who, option)
        if locker := SearchLocker.match(option):
            return searching.search(play, who, locker.key)
        if option == "loot":
            return searching.loot(play, who)
        if trade := TradeWith.match(option):
            return [trading.Trade(who, trade.character)]
        return [
            {
                "loadout": change_loadout.ChangeLoadout,
                "workshop": upgrading.UpgradeCard,
                "improve": upgrading.SpendInsanity,
            }[option](who)
        ]
