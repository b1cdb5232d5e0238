"""The keeper's threat, actions and monster attacks."""

from collections.abc import Iterator

from msgspec.structs import replace

from dreadtable.gamekit import stock
from dreadtable.games.mansions_of_madness import combat, investigators, keeper, monsters, objectives, reckoning, windows
from dreadtable.games.mansions_of_madness.causes import REVIEWS, Cause, doing, possible
from dreadtable.games.mansions_of_madness.chances import KEEPER_SKILL
from dreadtable.games.mansions_of_madness.pack.content import KEEPER, KeeperAction, content
from dreadtable.games.mansions_of_madness.vocabulary import Effect
from dreadtable.protocol.odds import Odds
from dreadtable.protocol.prompts import Gesture, Option, Prompt
from dreadtable.referee.adjustments import adjusted
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Decision, Step, Steps
from dreadtable.table.words import bold, counted, literal


class GainThreat(Step, frozen=True, tag="mansions.gain-threat"):
    chore = "upkeep"

    def instruction(self, play: Play) -> tuple[int, str]:
        return KEEPER, f"Add {len(investigators.players(play))} to the threat dial."

    def run(self, play: Play) -> Steps:
        amount = adjusted(play, "threat", KEEPER, len(investigators.players(play)))
        keeper.gain_threat(play, amount)
        play.say(f"The keeper gains *{amount}* threat.", "token")
        return ()


def actions(play: Play) -> dict[str, tuple[str, KeeperAction]]:
    """By design, each with its card."""
    found = {c.component: (c.id, content(play).actions[c.component]) for c in play.of_kind("actions", "keeper-action")}
    if (objective := objectives.known(play)) and objective.action:
        found[f"{play.pieces[objectives.card(play)].component}-action"] = objectives.card(play), objective.action
    return found


def _price_of_madness(play: Play) -> int:
    return play.option("insane-cost") == "1"


class KeeperActions(Decision, frozen=True, tag="mansions.keeper-actions"):
    def _cards(self, play: Play) -> Iterator[Option]:
        threat = keeper.threat(play)
        for design, (card, action) in actions(play).items():
            why = f"It costs {action.cost} threat, and you have {threat}." * (action.cost > threat)
            if action.limit and play.words("used").count(design) >= action.limit:
                why = f"It can be used {counted(action.limit, 'time')} a turn."
            if not why and not action.manual and not possible(play, action.effects, Cause(action.name)):
                why = "It has nothing to work on."
            offer = Option(f"act:{action.id}", literal(action.name), Gesture(card), card=design)
            yield replace(offer, odds=f"{action.cost} threat", why_not=why, rule="keeper.actions" * bool(why))

    def _afflictions(self, play: Play) -> Iterator[Option]:
        for who in investigators.present(play) if keeper.threat(play) >= _price_of_madness(play) else ():
            if not investigators.sanity(play, who) and str(who) not in play.words("afflicted"):
                for card in keeper.hand(play, "trauma"):
                    if not windows.why_not(play, card, who, "insanity")[0]:
                        offer = stock.offering(play, f"afflict:{card}:{who}", card)
                        yield replace(offer, odds=f"On {literal(investigators.title(play, who))}")

    def ask(self, play: Play) -> Prompt:
        done = Option("done", "End actions", keys=("space",), odds="Space")
        cards = [each for each in self._cards(play) if not each.why_not]
        options = (*cards, *self._afflictions(play), *windows.arming(play), done)
        task = (
            "Click an action card. The others will see it all afterwards." if cards else "No action card can be used."
        )
        text = f"You have *{keeper.threat(play)} threat*. {task}"
        return Prompt(
            KEEPER,
            text,
            options,
            "private",
            passes=(Option("done", "Take no more"),),
            public="*Takes his actions*, behind the curtain.",
        )

    def forbid(self, play: Play) -> list[Option]:
        return [each for each in self._cards(play) if each.why_not]

    def option_odds(self, play: Play, option: str, seat: int) -> Odds | None:
        """With several in the house, the odds come once he has been asked whom he means."""
        party = list(investigators.present(play))
        action = next((each for _, each in actions(play).values() if option == f"act:{each.id}"), None)
        if seat != KEEPER or action is None or len(party) != 1:
            return None
        return reckoning.of_effects(play, action.effects, party[0], action.name, seat)

    def choose(self, play: Play, option: str) -> Steps:
        deed, *rest = option.split(":")
        if deed == "done":
            return ()
        if deed == "arm":
            asked = self.ask(play)
            return [windows.Arm("mansions.keeper-actions", asked.public, passes=asked.passes), self]
        if deed == "afflict":
            keeper.gain_threat(play, -_price_of_madness(play))
            play.note("afflicted", rest[1])
            return [*windows.play_card(play, rest[0], int(rest[1])), self]
        design, (card, action) = next(each for each in actions(play).items() if each[1][1].id == rest[0])
        keeper.gain_threat(play, -action.cost)
        play.note("used", design)
        play.ran(design)
        play.say(f"The keeper uses {bold(action.name)}.", "card")
        return [*doing(action.effects, Cause(action.name, card=card)), *REVIEWS, self]


class ShakeOff(Step, frozen=True, tag="mansions.shake-off"):
    chore = "upkeep"

    def _stunned(self, play: Play) -> list[str]:
        return [name for name in sorted(monsters.on_map(play)) if monsters.count(play, name, "stun")]

    def applies(self, play: Play) -> bool:
        return bool(self._stunned(play))

    def instruction(self, play: Play) -> tuple[int, str]:
        return KEEPER, "Each stunned monster discards one stun token, and does not attack."

    def run(self, play: Play) -> Steps:
        for name in self._stunned(play):
            stock.give(play, "stun", name, -1)
            play.note("attacked", name)
            play.say(f"{monsters.opening(play, name)} discards a stun token.", "token", about=[name])
        return ()


class MonsterAttacks(Decision, frozen=True, tag="mansions.monster-attacks"):
    def _every(self, play: Play) -> Iterator[Option]:
        for name, space in sorted(monsters.on_map(play).items()):
            for who, there in investigators.present(play).items():
                why = "A monster attacks only in its own space." * (there != space)
                stunned = not why and monsters.count(play, name, "stun") > 0
                why = why or "A stunned monster cannot attack." * stunned
                why = why or "It has had its turn." * (name in play.words("attacked"))
                victim, drag = literal(investigators.title(play, who)), Gesture(name, investigators.figure(play, who))
                attack = Option(f"attack:{name}:{who}", f"Attack {victim}", Gesture(name), also=(drag,))
                yield (
                    replace(attack, why_not=why, rule="stun.monster" if stunned else "monster.attack")
                    if why
                    else attack
                )
                if not why and play.copies(KEEPER_SKILL, "skill") and not investigators.hiding_place(play, who):
                    yield Option(
                        f"special:{name}:{who}", f"Special attack on {victim}", Gesture(name), odds="1 skill point"
                    )

    def ask(self, play: Play) -> Prompt:
        attacks = [each for each in self._every(play) if not each.why_not]
        if len(attacks) == 1:
            attacks = [replace(attacks[0], button=True, keys=("space",), odds="Space")]
        done = [Option("done", "No more attacks")] * bool(attacks)
        return Prompt(KEEPER, "*Click a lit monster* to attack with it.", (*attacks, *done), watched=True)

    def forbid(self, play: Play) -> list[Option]:
        return [each for each in self._every(play) if each.why_not]

    def option_odds(self, play: Play, option: str, seat: int) -> Odds | None:
        if option == "done":
            return None
        deed, name, who = option.split(":")
        return reckoning.of_attack(play, name, int(who), seat, deed == "special")

    def choose(self, play: Play, option: str) -> Steps:
        if option == "done":
            return ()
        deed, name, who = option.split(":")
        play.note("attacked", name)
        if deed == "attack":
            return [combat.MonsterAttack(name, int(who)), self]
        stock.give(play, "skill", KEEPER_SKILL, -1)
        return [*doing([Effect("special")], Cause("", int(who), name)), self]
