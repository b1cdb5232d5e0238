"""Searching lockers, and looting."""

from collections.abc import Iterator

from msgspec.structs import replace

from dreadtable.games.lobotomy_2 import belongings, characters, costs, dice, wording
from dreadtable.games.lobotomy_2.arms import ACTION
from dreadtable.games.lobotomy_2.costs import Bar
from dreadtable.games.lobotomy_2.locations import tokens_on_map
from dreadtable.games.lobotomy_2.moments import happens, is_taught, is_used, use_up
from dreadtable.games.lobotomy_2.pack.content import WARES, Locker, content
from dreadtable.games.lobotomy_2.throws import trial_parts
from dreadtable.games.lobotomy_2.trials import trial
from dreadtable.protocol.prompts import Gesture, Option, Prompt
from dreadtable.referee.bots import Facts
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Decision, Ref, Steps
from dreadtable.table.layout import BOX
from dreadtable.table.maps.site import space_of
from dreadtable.table.words import counted

UNTAUGHT = Bar("Searching comes later in this story.", "mode.intro")


def options(play: Play, who: int, everywhere: bool) -> Iterator[Option]:
    taught = is_taught(play, "searching")
    here, spent = characters.space(play, who), costs.unaffordable(play, who, ACTION, "") if taught else UNTAUGHT
    for locker in tokens_on_map(play, "locker"):
        near = space_of(play, locker) == here
        if near or everywhere:
            why, rule = (spent if near else Bar("You must be in a locker's space to search it.", "search.action")) or (
                "",
                "",
            )
            name = f"search:{play.key(locker)}"
            yield Option(name, "{locker} Search", Gesture(locker), near and taught, why_not=why, rule=rule)
    why, rule = (Bar("You can loot once a turn.", "action.loot") if is_used(play, "loot") else spent) or ("", "")
    if taught:
        yield Option("loot", "{sack} Loot", button=True, odds="1 AP: 1 junk", why_not=why, rule=rule)


def search_odds(play: Play, who: int) -> str:
    pool = dice.planned(trial_parts(play, characters.figure(play, who), "imagination", True), "test")
    return f"1 AP: {wording.dice_note([colour for colour, _ in pool])}"


def loot(play: Play, who: int) -> Steps:
    costs.pay(play, who, ACTION, "")
    use_up(play, "loot")
    belongings.draw_for(play, who, "junk", why=" by looting")
    return happens(play, "loot", characters.figure(play, who))


def search(play: Play, who: int, key: str) -> Steps:
    locker = next(name for name in tokens_on_map(play, "locker") if play.key(name) == int(key))
    costs.pay(play, who, ACTION, "")
    play.flip(locker, True)
    play.mark("searched", (*play.words("searched"), play.pieces[locker].component))
    play.say(f"{play.role_name(who)} opens a locker. {play.component(locker).face.text}", "reveal", about=[locker])
    return [*trial(play, who, "imagination", locker=locker), Buy(who, locker)]


class Buy(Decision, frozen=True, tag="lobotomy.buy"):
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
            elif price > play.number("successes"):
                why = f"That costs {price} successes, and you have {play.number('successes')} left."
            moves = () if why else tuple(map(Gesture, self._unspent(play)))
            if price:
                label, note, rule = (
                    f"Buy {ware.title()}",
                    f"{price} {{star}}",
                    "search.buy" * bool(why),
                )
                yield Option(f"buy:{ware}", label, card=f"ware-{ware}", odds=note, why_not=why, rule=rule, also=moves)

    def ask(self, play: Play) -> Prompt:
        options = [*(ware for ware in self._wares(play) if not ware.why_not), Option("done", "Done", keys=("return",))]
        left = counted(play.number("successes"), "success", "successes")
        return characters.asking(
            play,
            self.who,
            f"*{left}* to spend. *Click a ware, or a lit die.*",
            options,
            play.word("newest") or self.locker,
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
            belongings.draw_for(play, self.who, "junk", self._locker(play).junk)
            play.move(self.locker, BOX)
            return happens(play, "search", characters.figure(play, self.who))
        ware = option.removeprefix("buy:")
        play.mark("successes", max(0, play.number("successes") - getattr(self._locker(play), ware)))
        for die in self._unspent(play):
            others = sum(dice.scored(play, play.pieces[other], "test") for other in self._unspent(play) if other != die)
            play.tag(die, dice.PAID, others >= play.number("successes"))
        return [*belongings.draw_for(play, self.who, ware), replace(self, bought=(*self.bought, ware))]
