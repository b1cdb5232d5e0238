"""The Hero's Turn: Adrenaline, the Actions, and how it ends."""

from msgspec.structs import replace

from dreadtable.gamekit import stock
from dreadtable.games.alone import hero, inventory, labyrinth, locating, missions, moving, odds, schemes, uses, windows
from dreadtable.games.alone.causes import AIMED, VERBS, Cause, doing, verb
from dreadtable.games.alone.chart import chart
from dreadtable.games.alone.compass import STAIRS
from dreadtable.games.alone.creatures import STEPPED
from dreadtable.games.alone.harm import Attacks
from dreadtable.games.alone.labyrinth import tell
from dreadtable.games.alone.pack.content import ACTIONS, HERO, TRACKS, Effect, content
from dreadtable.games.alone.shown import shown
from dreadtable.games.alone.wording import TRACK_NAMES, TRIGGERS, text
from dreadtable.protocol.odds import Odds
from dreadtable.protocol.prompts import Gesture, Option, Prompt
from dreadtable.referee.bots import Facts
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Decision, Step, Steps

PLAIN = {
    "move": moving.PLAIN,
    "explore": Effect("explore", 2),
    "fight": Effect("fight", 2),
    "locate": Effect("locate", 2),
    "scavenge": Effect("scavenge", 0),
    "interact": Effect("interact"),
}
_ACTION_OF = {"unblock": "move", "task": "interact", "repair": "interact"}  # by the first word of an option
_LOCATE = Option("locate", "Locate", odds="2 distances", about="Ask how far away two things are.")
TURN_MARKS = ("deeds", "reactions", "used", "recovered", "bullet-time", "due", "lies", "spoilt")


def clear_marks(play: Play) -> None:
    for mark in TURN_MARKS:
        play.mark(mark, 0)


def _openings(play: Play) -> list[Option]:
    """What may come before the Turn's first Action, each with any reason against."""
    late = ("That is done before the Turn's first Action.", "turn.order") * bool(play.words("deeds"))
    dry = ("You have no Adrenaline left.", "adrenaline.limit") * (not hero.adrenaline(play))
    twice = ("Each use of Adrenaline is once a Turn.", "adrenaline.limit")
    found: list[tuple[Option, tuple[str, ...]]] = []
    for track in TRACKS:
        capped = (f"{TRACK_NAMES[track]} heals only up to {hero.cap(play)}.", "health.cap")
        why = late or dry or twice * play.number("recovered") or capped * (hero.health(play, track) >= hero.cap(play))
        option = Option(f"recover:{track}", f"+1 {TRACK_NAMES[track]}", Gesture(hero.marker(play, track).id), not why)
        found.append((replace(option, odds="1 Adrenaline"), why))
    why = late or dry or twice * play.number("bullet-time")
    bullet = Option("bullet-time", "Bullet Time", Gesture(""), not why, odds="1 Adrenaline")
    found.append((replace(bullet, about="Take two Actions this Turn."), why))
    if card := inventory.companion(play):
        about = text(content(play), content(play).companions[play.pieces[card].component].sacrifice)
        found.append((Option("sacrifice", "Sacrifice", Gesture(""), not late, odds="Companion", about=about), late))
    for option in uses.offers(play, ("turn",)):
        found.append((replace(option, card="") if late else option, late))
    return [replace(option, why_not=why[0], rule=why[1]) if why else option for option, why in found]


def _open(play: Play, option: str) -> Steps:
    deed, _, track = option.partition(":")
    if deed == "use":
        return uses.employ(play, option)
    if deed == "sacrifice":
        card = inventory.companion(play)
        printed = content(play).companions[play.pieces[card].component]
        tell(play, f"{stock.called(play, card)} stays behind, for the last time.", "death", [card])
        inventory.discard(play, card)
        return doing(printed.sacrifice, Cause(printed.name))
    stock.give(play, "adrenaline", "adrenaline", -1)
    play.mark("recovered" if track else "bullet-time", 1)
    hero.heal(play, track, 1, False) if track else tell(play, f"{hero.name(play)} triggers *Bullet Time*.", "token")
    return ()


class Act(Decision, frozen=True, tag="alone.act"):
    """The Turn's `first` Action, Bullet Time's `second`, or an `extra` one from a card, perhaps of `only` one kind."""

    which: str = "first"
    only: str = ""

    def applies(self, play: Play) -> bool:
        return self.which != "second" or bool(play.number("bullet-time"))

    def _actions(self) -> tuple[str, ...]:
        return (self.only,) if self.only else ACTIONS

    def _plain(self, play: Play, action: str) -> list[Option]:
        return AIMED[action].targets(play, PLAIN[action]) if action in AIMED else [_LOCATE]

    def _others(self, play: Play) -> list[Option]:
        return [*uses.offers(play, self._actions()), *_openings(play)]

    def _text(self, play: Play) -> str:
        if self.only:
            return f"You may also take the *{TRIGGERS[self.only]}* Action."
        plan = chart(play)
        hints = ["Click a way out to *Move* or *Explore*", *["a Creature to *Fight*"] * bool(plan.here("creature"))]
        hints = hints if plan.adjacent() else ["Click a Blocked Door to *Unblock* it", *hints[1:]]
        hints += ["the Stairs"] * (STAIRS in plan.adjacent())
        hints += ["the light control to repair it"] * bool(plan.here("lcu"))
        start = {"first": f"Turn {len(hero.turn_tokens(play, False)) + 1}", "second": "Second Action"}
        return f"*{start.get(self.which, 'An extra Action')}.* {', or '.join(hints)}."

    def ask(self, play: Play) -> Prompt:
        options = [option for action in self._actions() for option in self._plain(play, action)]
        options += (each for each in self._others(play) if not each.why_not)
        options += [Option("done", "No extra Action", keys=("return",))] * bool(self.which == "extra" and options)
        return Prompt(HERO, self._text(play), tuple(options), cornered=self.which != "extra")

    def forbid(self, play: Play) -> list[Option]:
        plain = (o for action in self._actions() if action in AIMED for o in AIMED[action].barred(play, PLAIN[action]))
        barred = [*plain, *(each for each in self._others(play) if each.why_not)]
        return [each if each.gesture else replace(each, gesture=Gesture("")) for each in barred]

    def option_note(self, play: Play, option: str) -> str:
        return odds.in_brief(self.option_odds(play, option, HERO)) if option.startswith("fight:") else ""

    def option_odds(self, play: Play, option: str, seat: int) -> Odds | None:
        (deed, _, rest), seen = option.partition(":"), shown(play)
        if deed == "use":
            use = uses.means(play, option).use
            first = use.effects[0]
            if first.do in ("fight", "wound"):
                return odds.fight(play, first, [each.id for each in seen.targets(first.at == "sight")])
            return odds.harm(play, odds.opportunity(play)) if first.do == "move" else None
        if deed == "fight":
            return odds.fight(play, PLAIN[deed], [rest])
        if _ACTION_OF.get(deed, deed) not in ACTIONS:
            return None
        last = self.which == "second" or (self.which == "first" and not play.number("bullet-time"))
        leaving, ends_in = (odds.opportunity(play), seen.toward(rest)) if deed == "move" else ([], seen.here)
        return odds.harm(play, [*leaving, *odds.closing(play, ends_in if last else None)])

    def facts(self, play: Play) -> Facts:
        return {"which": self.which}

    def choose(self, play: Play, option: str) -> Steps:
        deed = option.partition(":")[0]
        if deed == "done":
            return ()
        means = uses.means(play, option) if deed == "use" else None
        action = (means.use.action or "") if means else _ACTION_OF.get(deed, deed)
        if action not in ACTIONS:
            return [*_open(play, option), self]
        excused = action in AIMED and any(each.id == option for each in AIMED[action].barred(play, PLAIN[action]))
        offered = uses.offers(play, (action,)) if means else self._plain(play, action)
        told = next((each.label for each in offered if each.id == option), TRIGGERS[action])
        number = _declare(play, action, self.which == "first")
        if option == _LOCATE.id:  # Naming the targets is part of declaring it.
            return [locating.Name(PLAIN[action].amount, deed=number), windows.Moment("resolved", number)]
        if means:
            steps = doing(means.use.effects, replace(uses.pay(play, means), deed=number))
        else:
            steps = [*VERBS[action].carry_out(play, PLAIN[action], Cause(deed=number, aim=option, excused=excused))]
        return [windows.Moment("declared", number, told=told, aim=option), *steps, windows.Moment("resolved", number)]


def _declare(play: Play, action: str, flips: bool) -> int:
    for token in hero.turn_tokens(play, True)[:flips]:
        play.flip(token, False)
    play.note("deeds", action)
    windows.endanger(play, number := len(play.words("deeds")))
    play.mark("used", 0)
    if play.option("limit") == "action":
        play.mark("reactions", 0)
    return number


@verb("action")
def _action(play: Play, effect: Effect, cause: Cause) -> Steps:
    return [Act("extra", effect.what)] * effect.amount


class LightsOut(Step, frozen=True, tag="alone.lights-out"):
    def run(self, play: Play) -> Steps:
        plan, anyone = chart(play), play.option("lights") == "present"
        out = plan.things["creature"]
        sectors = {sector for piece, sector in out.items() if anyone or STEPPED in play.pieces[piece].tags}
        for piece in (each for each in out if STEPPED in play.pieces[each].tags):
            play.tag(piece, STEPPED, False)
        for sector in sorted(filter(plan.is_lit, sectors - {plan.hero})):
            schemes.darken(play, sector)
        return ()


class TurnOver(Step, frozen=True, tag="alone.turn-over"):
    def run(self, play: Play) -> Steps:
        clear_marks(play)
        windows.stop_passing(play, "turn")
        labyrinth.draw(play)
        return ()


def whole_turn() -> list[Step]:
    return [missions.Review(), Act(), Act("second"), windows.Moment("end"), Attacks(), LightsOut(), TurnOver()]
