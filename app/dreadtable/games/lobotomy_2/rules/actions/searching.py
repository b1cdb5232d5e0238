"""The Search Action and the Loot Action."""

from collections.abc import Iterator

from msgspec.structs import replace

from dreadtable.gamekit.dice import successes_in_words
from dreadtable.games.lobotomy_2.pack import rules_text
from dreadtable.games.lobotomy_2.pack.content import WARES, Locker, content
from dreadtable.games.lobotomy_2.rules import characters, marks
from dreadtable.games.lobotomy_2.rules.actions.attack_action import ACTION
from dreadtable.games.lobotomy_2.rules.board.locations import tokens_on_map
from dreadtable.games.lobotomy_2.rules.cards import costs, inventory
from dreadtable.games.lobotomy_2.rules.cards.costs import Refusal
from dreadtable.games.lobotomy_2.rules.cards.triggers import happens, is_taught, is_used, use_up
from dreadtable.games.lobotomy_2.rules.option_ids import BuyWare, SearchLocker
from dreadtable.games.lobotomy_2.rules.rolls import dice
from dreadtable.games.lobotomy_2.rules.rolls.attribute_tests import roll_test
from dreadtable.games.lobotomy_2.rules.rolls.dice_pools import test_parts
from dreadtable.protocol.prompts import Gesture, Option, Prompt
from dreadtable.referee.bots import Facts
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Decision, Ref, Steps
from dreadtable.table.layout import BOX
from dreadtable.table.maps.board_map import space_of

UNTAUGHT = Refusal("Searching comes later in this story.", "mode.intro")


def options(play: Play, who: int, everywhere: bool) -> Iterator[Option]:
    taught = is_taught(play, "searching")
    here, spent = characters.space(play, who), costs.unaffordable(play, who, ACTION, "") if taught else UNTAUGHT
    for locker in tokens_on_map(play, "locker"):
        near = space_of(play, locker) == here
        if near or everywhere:
            why, rule = (
                spent if near else Refusal("You must be in a locker's space to search it.", "search.action")
            ) or (
                "",
                "",
            )
            name = SearchLocker(play.key(locker)).id
            yield Option(name, "{locker} Search", Gesture(locker), near and taught, why_not=why, rule=rule)
    why, rule = (Refusal("You can loot once a turn.", "action.loot") if is_used(play, "loot") else spent) or ("", "")
    if taught:
        yield Option("loot", "{sack} Loot", button=True, odds="1 AP: 1 junk", why_not=why, rule=rule)


def search_odds(play: Play, who: int) -> str:
    pool = dice.planned(test_parts(play, characters.figure(play, who), "imagination", True), "test")
    return f"1 AP: {rules_text.dice_note([colour for colour, _ in pool])}"


def loot(play: Play, who: int) -> Steps:
    """Once per turn, 1 Action Point draws 1 random junk from the Junk Bag (Loot Action)."""
    costs.pay(play, who, ACTION, "")
    use_up(play, "loot")
    inventory.draw_for(play, who, "junk", why=" by looting")
    return happens(play, "loot", characters.figure(play, who))


def search(play: Play, who: int, key: int) -> Steps:
    """For 1 Action Point, a Locker Token in the character's space is turned over, and they test Imagination (Search
    Action).
    """
    locker = next(name for name in tokens_on_map(play, "locker") if play.key(name) == key)
    costs.pay(play, who, ACTION, "")
    play.flip(locker, True)
    marks.SEARCHED.add(play, play.pieces[locker].component)
    play.say(f"{play.role_name(who)} opens a locker. {play.component(locker).face.text}", "reveal", about=[locker])
    return [*roll_test(play, who, "imagination", locker=locker), Buy(who, locker)]


class Buy(Decision, frozen=True, tag="lobotomy.buy"):
    """The successes buy at most one weapon, one equipment and one med, at the locker's prices. Its junk comes free,
    whatever is bought (Search Action).
    """

    automatic = True
    who: int
    locker: Ref
    bought: tuple[str, ...] = ()

    def _locker(self, play: Play) -> Locker:
        return content(play).locker_faces[play.pieces[self.locker].component]

    def _unspent(self, play: Play) -> list[str]:
        rolled = (die for pool in dice.pools(play) if pool.roll == "test" for die in dice.dice_of(play, pool))
        return [die.id for die in rolled if dice.scored(play, die, "test") and dice.PAID not in die.tags]

    def _wares(self, play: Play) -> Iterator[Option]:
        for ware in WARES:
            price, why = getattr(self._locker(play), ware), ""
            if ware in self.bought:
                why = "You can buy only one of each kind."
            elif price > marks.SUCCESSES.get(play):
                why = f"That costs {price} successes, and you have {marks.SUCCESSES.get(play)} left."
            moves = () if why else tuple(map(Gesture, self._unspent(play)))
            if price:
                label, note, rule = (
                    f"Buy {ware.title()}",
                    f"{price} {{star}}",
                    "search.buy" if why else "",
                )
                yield Option(
                    BuyWare(ware).id, label, card=f"ware-{ware}", odds=note, why_not=why, rule=rule, also=moves
                )

    def ask(self, play: Play) -> Prompt:
        options = [*(ware for ware in self._wares(play) if not ware.why_not), Option("done", "Done", keys=("return",))]
        left = successes_in_words(marks.SUCCESSES.get(play))
        return characters.asking(
            play,
            self.who,
            f"*{left}* to spend. *Click what to buy.*",
            options,
            marks.NEWEST_CARD.get(play) or self.locker,
        )

    def forbid(self, play: Play) -> list[Option]:
        return [ware for ware in self._wares(play) if ware.why_not]

    def facts(self, play: Play) -> Facts:
        return {"locker": self.locker}

    def skipped(self, play: Play) -> Steps:
        play.move(self.locker, BOX)
        return ()

    def choose(self, play: Play, option: str) -> Steps:
        if option == "done":
            inventory.draw_for(play, self.who, "junk", self._locker(play).junk)
            play.move(self.locker, BOX)
            return happens(play, "search", characters.figure(play, self.who))
        ware = BuyWare.parse(option).ware
        marks.SUCCESSES.set(play, max(0, marks.SUCCESSES.get(play) - getattr(self._locker(play), ware)))
        for die in self._unspent(play):
            others = sum(dice.scored(play, play.pieces[other], "test") for other in self._unspent(play) if other != die)
            play.tag(die, dice.PAID, others >= marks.SUCCESSES.get(play))
        return [*inventory.draw_for(play, self.who, ware), replace(self, bought=(*self.bought, ware))]
