"""Damage to the Hero, from its being due to its landing, and the Creatures' attacks."""

from msgspec.structs import replace

from dreadtable.gamekit import stock
from dreadtable.games.alone import dice, evil, hero, inventory, labyrinth, odds
from dreadtable.games.alone.causes import Cause, verb
from dreadtable.games.alone.chart import chart, creature
from dreadtable.games.alone.labyrinth import tell
from dreadtable.games.alone.pack.content import HERO, Effect
from dreadtable.games.alone.shown import shown
from dreadtable.games.alone.uses import Respond
from dreadtable.games.alone.windows import Moment
from dreadtable.games.alone.wording import TRACK_NAMES
from dreadtable.protocol.odds import Odds
from dreadtable.protocol.prompts import Option, Prompt
from dreadtable.referee.adjustments import adjusted
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Decision, Step, Steps
from dreadtable.table.words import bold, counted, listed, literal


def lose(play: Play, track: str, amount: int, cause: Cause) -> None:
    """Past 0 it comes off the other track."""
    other = "control" if track == "life" else "life"
    own = -hero.shift(play, track, -amount)
    spilt = -hero.shift(play, other, own - amount)
    losses = [f"*{n} {TRACK_NAMES[name]}*" for n, name in ((own, track), (spilt, other)) if n]
    tell(play, f"{hero.name(play)} loses {listed(losses) or 'nothing'}{cause}.", "blow")


class Damage(Step, frozen=True, tag="alone.damage"):
    track: str
    amount: int
    cause: Cause
    fright: bool = False

    def applies(self, play: Play) -> bool:
        return self.amount > 0

    def run(self, play: Play) -> Steps:
        play.note("due", str(adjusted(play, "taken", HERO, self.amount)))
        respond = Respond(self.track, "courage" * self.fright, str(self.cause))
        return [respond, Moment("damage", track=self.track), Land(self.track, self.cause)]


class Land(Decision, frozen=True, tag="alone.land"):
    track: str
    cause: Cause

    def ask(self, play: Play) -> Prompt:
        card, due = inventory.companion(play), hero.due(play)
        if not (card and due and self.cause.evil):
            return Prompt(evil.leader(play), "", ())
        name, left = literal(play.component(card).face.title), counted(inventory.charges(play, card), "Charge")
        options = (Option("hero", "The Hero", keys=("space",), odds="Space"), Option("companion", name, odds=left))
        return Prompt(
            evil.leader(play), f"Who takes the *{due} {TRACK_NAMES[self.track]}* damage?", options, usual="hero"
        )

    def skipped(self, play: Play) -> Steps:
        play.mark("due", play.words("due")[:-1])
        return ()

    def choose(self, play: Play, option: str) -> Steps:
        due = hero.due(play)
        play.mark("due", play.words("due")[:-1])
        if option == "companion":
            card = inventory.companion(play)
            borne = min(due, inventory.charges(play, card))
            tell(play, f"{stock.called(play, card)} takes the *{due}* damage{self.cause}.", "blow")
            inventory.spend(play, card, borne)
            due = (due - borne) * (play.option("excess") == "hero")
        if due:
            lose(play, self.track, due, self.cause)
        return ()

    def run(self, play: Play) -> Steps:
        return self.choose(play, "hero")


def fright(play: Play, piece: str) -> Step:
    cause = Cause(f"Fright: {creature(play, piece).name}", evil=True)
    return Damage("control", hero.stats(play, piece).fright, cause, True)


class Strike(Step, frozen=True, tag="alone.strike"):
    """One Creature attack."""

    count: int
    source: str
    told: str

    def run(self, play: Play) -> Steps:
        if not (count := adjusted(play, "dice", 0, self.count)):
            tell(play, f"{self.told} no dice in this light.")
            return ()
        dice.roll(play, "evil", count, self.told)
        return [Moment("attack"), Respond("attack", "dexterity"), Struck(self.source)]


class Struck(Step, frozen=True, tag="alone.struck"):
    source: str

    def run(self, play: Play) -> Steps:
        return [Damage("life", len(dice.hits(play)), Cause(self.source, evil=True))]


def opportunity(play: Play) -> Steps:
    plan = chart(play)
    count = len(plan.here("creature"))
    return [Strike(count - plan.is_lit(), "Attack of Opportunity", "*Attack of Opportunity:* Evil rolls")] * bool(count)


class Attacks(Decision, frozen=True, tag="alone.attacks"):
    """Each Creature with the Hero, in Evil's order."""

    chore = "attacks"
    automatic = True
    done: tuple[str, ...] = ()

    def _waiting(self, play: Play) -> list[str]:
        return [piece.id for piece in chart(play).here("creature") if piece.id not in self.done]

    def _dice(self, play: Play, piece: str) -> int:
        return hero.stats(play, piece).dice[chart(play).is_lit()]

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
        unasked = evil.is_passing(play) or play.option("attacks") == "pooled"
        options, usual = options[:1] if unasked else options, "".join(each.id for each in options[:1])
        return Prompt(evil.leader(play), "*Which Creature attacks next?*", tuple(options), usual=usual)

    def option_odds(self, play: Play, option: str, seat: int) -> Odds | None:
        here, pooled = shown(play).here, play.option("attacks") == "pooled"
        figures = [each.id for each in here.all("creature") if creature(play, each.id).id == option]
        return odds.harm(play, odds.attacks(play, here, () if pooled else figures[:1]))

    def choose(self, play: Play, option: str) -> Steps:
        waiting = self._waiting(play)
        if play.option("attacks") == "pooled":
            return [Strike(sum(self._dice(play, piece) for piece in waiting), "Creatures", "The Creatures attack with")]
        piece = next(each for each in waiting if creature(play, each).id == option)
        name, figures = creature(play, piece).name, labyrinth.copies(play, "creature", chart(play).hero)
        tell(play, "", "stalk", [copy for copy, true in figures.items() if true == piece])
        return [
            Strike(self._dice(play, piece), name, f"{bold(name)} attacks with"),
            replace(self, done=(*self.done, piece)),
        ]


@verb("attack", lambda play, _: chart(play).here("creature"))
def _attack(play: Play, effect: Effect, cause: Cause) -> Steps:
    return [Attacks()]


@verb("damage")
def _damage(play: Play, effect: Effect, cause: Cause) -> Steps:
    return [Damage(effect.what, effect.amount, cause)]


@verb("worsen", lambda play, _: hero.due(play))
@verb("prevent", lambda play, _: hero.due(play))
def _change_due(play: Play, effect: Effect, cause: Cause) -> Steps:
    hero.change_due(play, effect.amount if effect.do == "worsen" else -effect.amount)
    tell(play, f"The damage is now *{hero.due(play)}*{cause}.", "token")
    return ()
