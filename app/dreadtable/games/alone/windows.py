"""When Evil may react. Whether a window opens depends only on what everyone can see, so a pause tells nothing."""

from msgspec.structs import replace

from dreadtable.gamekit import stock
from dreadtable.games.alone import evil, hero, odds, wording
from dreadtable.games.alone.causes import Cause, doing, is_useful
from dreadtable.games.alone.chart import chart
from dreadtable.games.alone.labyrinth import tell
from dreadtable.games.alone.pack.content import Effect, Effects, Reaction, content
from dreadtable.games.alone.shown import shown
from dreadtable.protocol.odds import Odds
from dreadtable.protocol.prompts import Gesture, Option, Prompt
from dreadtable.referee.bots import Facts
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Decision, Step, Steps
from dreadtable.table.sight import is_seen
from dreadtable.table.words import bold

DANGEROUS = "!"  # after an Action's name, in the mark `deeds`
ORDERS = {"": "", "armed": "{crosshairs} Armed", "dangerous": "{crosshairs} If Dangerous"}
_SKILL_AFTER = {"rolled": "precision", "attack": "dexterity"}
_HAPPENED = {
    "declared": "The Hero declares: {}.",
    "step": "The Hero has taken a step.",
    "rolled": "The Hero has rolled.",
    "attack": "The Creatures have rolled.",
    "damage": "{} damage is due.",
    "resolved": "{} is resolved.",
    "end": "The Turn is ending.",
}


def endanger(play: Play, deed: int) -> None:
    """Notes that one of this Turn's Actions has met Danger."""
    deeds = play.words("deeds")
    if chart(play).here("danger"):
        play.mark("deeds", tuple(d.rstrip(DANGEROUS) + DANGEROUS if n == deed else d for n, d in enumerate(deeds, 1)))


def stop_passing(play: Play, *reached: str) -> None:
    if play.word("passing") in reached:
        play.mark("passing", "")


class Moment(Step, frozen=True, tag="alone.moment"):
    """It belongs to one `deed`, or to damage to a `track`, or else to every Action of the Turn."""

    moment: str
    deed: int = 0
    track: str = ""
    told: str = ""  # the Action as it was declared
    aim: str = ""  # the option that declared it
    needs: tuple[int, int] = (0, 0)  # of the Hero's roll: to Wound, and to kill

    def triggers(self, play: Play) -> list[str]:
        if self.track:
            return [self.track + DANGEROUS * bool(chart(play).here("danger"))]
        return [name for n, name in enumerate(play.words("deeds"), 1) if self.deed in (0, n)]

    def why_not(self, play: Play, card: Reaction) -> tuple[str, str]:
        if card.moment != self.moment:
            return f"It is played {wording.timing(card)}.", "evil.timing"
        if not any(name.rstrip(DANGEROUS) in card.triggers for name in self.triggers(play)):
            return f"It is played {wording.timing(card)}.", "evil.damage-trigger" if self.track else "evil.trigger"
        return "", ""

    def is_dangerous(self, play: Play, card: Reaction) -> bool:
        return any(name + DANGEROUS in self.triggers(play) for name in card.triggers)

    def effects(self, play: Play, card: Reaction) -> Effects:
        return card.dangerous if self.is_dangerous(play, card) else card.effects

    def applies(self, play: Play) -> bool:
        nothing_due = self.track and not hero.due(play)
        return bool(evil.hands(play)) and not nothing_due and not evil.why_no_more(play)[0]

    def play_card(self, play: Play, card: str, auto: bool) -> Steps:
        printed, seat = content(play).reactions[play.pieces[card].component], evil.hands(play)[card]
        play.ran(play.pieces[card].component)
        evil.lay(play, card, True)
        stronger = ", and it is *Dangerous*" * self.is_dangerous(play, printed)
        tell(play, f"{play.name(seat)} plays {bold(printed.name)}{stronger}.", "story", [card])
        return [
            *doing(self.effects(play, printed), Cause(printed.name, card, aim=self.aim, evil=True, auto=auto)),
            self,
        ]

    def spring(self, play: Play) -> Steps:
        """Plays an armed card, if this is its moment."""
        for card in evil.hands(play):
            printed, orders = content(play).reactions[play.pieces[card].component], play.pieces[card].text
            wanted = orders == "armed" or (orders == "dangerous" and self.is_dangerous(play, printed))
            wanted = wanted and not self.why_not(play, printed)[0]
            if wanted and (printed.manual or is_useful(play, self.effects(play, printed))):
                return self.play_card(play, card, True)
        return ()

    def run(self, play: Play) -> Steps:
        stop_passing(play, self.moment)
        if not play.counts_down:
            if sprung := self.spring(play):
                return sprung
            if play.word("passing") or (play.number("ends-only") and self.moment != "end"):
                return ()
        designs = (card for deck in evil.decks(play).values() for card in deck.cards if card.moment == self.moment)
        opens = self.moment == "end" or any(not self.why_not(play, card)[0] for card in designs)
        return [Window(self, early=play.counts_down)] * opens


def _offer(play: Play, deed: str, card: str, note: str) -> Option:
    seat = evil.hands(play)[card] * (play.option("hands") == "own")
    return replace(stock.offering(play, f"{deed}:{card}", card, note), seat=seat)


class Window(Decision, frozen=True, tag="alone.window"):
    """`page` is "standard" or "arm" while a card is picked for that."""

    at: Moment
    page: str = ""
    early: bool = False  # it has opened before any armed card has had its chance

    def applies(self, play: Play) -> bool:
        return self.at.applies(play)

    def _passes(self, play: Play) -> tuple[Option, ...]:
        """The same whatever Evil has asked for before, since everyone sees them."""
        later = [
            ("ask:ends", "Ask only at Turn ends", "e"),
            ("ask:every", "Ask at every moment", "a"),
            ("until:turn", "Pass this Turn", "t"),
            ("until:damage", "Pass until damage", "h"),
            ("until:round", "Pass this Round", "r"),
        ]
        options = (Option(name, label, keys=(key,), odds=key.upper()) for name, label, key in later)
        return Option("pass", "Pass", keys=("space",), odds="Space"), *options

    def _cards(self, play: Play) -> list[Option]:
        found = []
        for card in evil.hands(play):
            printed = content(play).reactions[play.pieces[card].component]
            why, rule = self.at.why_not(play, printed)
            note = "{alert} Dangerous" if self.at.is_dangerous(play, printed) else "Play"
            option = _offer(play, "play", card, note)
            found.append(replace(option, why_not=why, rule=rule, card="", odds="") if why else option)
        return found

    def ask(self, play: Play) -> Prompt:
        trigger = next(iter(self.at.triggers(play)), "").rstrip(DANGEROUS)
        public = _HAPPENED[self.at.moment].format(self.at.told or wording.TRIGGERS.get(trigger)) + " *Evil may react.*"
        passes, back = self._passes(play), Option("back", "Back", keys=("delete", "space"), odds="Space")
        if self.page == "arm":
            text = "*Pick a card to arm it,* again for only when Dangerous, and again to disarm. The referee aims it."
            cards = [_offer(play, "arm", c, ORDERS.get(play.pieces[c].text, "")) for c in evil.hands(play)]
            options = [*(replace(card, toggle=True) for card in cards), back]
        elif self.page == "standard":
            text = "*Which card goes face down?* It moves one Creature 1 Sector."
            options = [*(_offer(play, "spend", card, "") for card in evil.hands(play)), back]
        else:
            text = public + f" A second card takes {evil.width(play)} slots." * (evil.width(play) > 1)
            standard = Option("page:standard", "Standard Reaction", about="Any card, face down: a Creature moves 1.")
            arm = Option("page:arm", "{crosshairs} Arm cards", about="An armed card plays itself, even while you pass.")
            cards = [card for card in self._cards(play) if not card.why_not]
            options = [
                *cards,
                *[replace(standard, gesture=Gesture(""), button=True)] * (self.at.moment == "end"),
                arm,
                *(each for each in passes if each.id != ("ask:ends" if play.number("ends-only") else "ask:every")),
            ]
        prompt = Prompt(evil.leader(play), text, tuple(options), "private", passes=passes, public=public, cornered=True)
        return replace(prompt, usual="" if self.page else "pass")

    def forbid(self, play: Play) -> list[Option]:
        if self.page:
            return []
        why = "A Standard Reaction is played only as the Turn ends."
        standard = [Option("page:standard", "Standard Reaction", why_not=why, rule="evil.standard")]
        return [*(card for card in self._cards(play) if card.why_not), *standard * (self.at.moment != "end")]

    def option_odds(self, play: Play, option: str, seat: int) -> Odds | None:
        (deed, _, card), here = option.partition(":"), shown(play).here
        effects: Effects = ()
        if deed == "play" and is_seen(play.pieces, play.kit, play.pieces[card], seat):
            effects = self.at.effects(play, content(play).reactions[play.pieces[card].component])
        elif deed != "pass":
            return None
        if skill := _SKILL_AFTER.get(self.at.moment):
            return odds.changed(play, effects, skill, odds.Needs(*self.at.needs))
        if any(effect.do == "attack" for effect in effects):
            return odds.harm(play, odds.attacks(play, here))
        return odds.harm(play, odds.closing(play, here)) if (deed, self.at.moment) == ("pass", "end") else None

    def facts(self, play: Play) -> Facts:
        at = self.at
        return {
            "page": self.page,
            "moment": at.moment,
            "triggers": tuple(at.triggers(play)),
            "aim": at.aim,
            "wound": at.needs[0],
            "kill": at.needs[1],
        }

    def choose(self, play: Play, option: str) -> Steps:
        deed, _, rest = option.partition(":")
        if deed in ("page", "back"):
            return [replace(self, page=rest)]
        if deed == "play":
            return self.at.play_card(play, rest, False)
        if deed == "spend":
            seat = evil.hands(play)[rest]
            evil.lay(play, rest, False)
            tell(play, f"{play.name(seat)} plays a card face down.", "dread")
            effect = Effect("prowl", what="or-spawn" * (play.option("standard") == "spawn"))
            return [*doing([effect], Cause("Standard Reaction", evil=True)), self.at]
        if deed == "arm":
            orders = {"": "armed", "armed": "dangerous"}.get(play.pieces[rest].text, "")
            play.change(rest, text=orders)
            return [self]
        if deed != "pass":
            play.mark(*(("ends-only", int(rest == "ends")) if deed == "ask" else ("passing", rest)))
        return self.at.spring(play) if self.early else ()
