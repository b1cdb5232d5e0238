"""What the Hero can call on: Items, the character's power, a Companion, and the Abilities that XP unlocks."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from dreadtable.gamekit import stock
from dreadtable.games.alone import dice, hero, inventory, odds, wording
from dreadtable.games.alone.causes import AIMED, Cause, doing, is_useful
from dreadtable.games.alone.labyrinth import tell
from dreadtable.games.alone.odds import REROLLS, Needs
from dreadtable.games.alone.pack.content import HERO, Use, content
from dreadtable.protocol.odds import Odds
from dreadtable.protocol.prompts import Option, Prompt
from dreadtable.referee.bots import Facts
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Decision, Step, Steps
from dreadtable.table.words import counted


class Means(NamedTuple):
    card: str
    use: Use
    cost: int  # in Charges


def every(play: Play) -> Iterator[tuple[str, Means]]:
    for card, item in inventory.items(play).items():
        upgraded = inventory.is_upgraded(play, card)
        live = (use for use in sorted(item.uses, key=lambda use: use.advanced) if upgraded or not use.advanced)
        for use in {(use.action, use.trigger, use.charges): use for use in live}.values():
            yield f"use:{card}:{item.uses.index(use) + 1}", Means(card, use, use.charges)
    yield "use:power", Means(hero.card(play), hero.character(play).power, 0)
    if card := inventory.companion(play):
        use = content(play).companions[play.pieces[card].component].companion
        yield "use:companion", Means(card, use, use.charges)


def means(play: Play, option: str) -> Means:
    return dict(every(play))[option]


def _why_not(play: Play, each: Means) -> tuple[str, str]:
    if not each.cost and play.number("power"):
        return "The power has been used this Round.", "setup.hero"
    if each.use.trigger and each.card in play.words("used"):
        return "A card is used once for each Action.", "item.once"
    if inventory.charges(play, each.card) < each.cost:
        return f"It needs {counted(each.cost, 'Charge')}.", "item.action"
    if not is_useful(play, each.use.effects[:1] if each.use.action else each.use.effects):
        return "It would do nothing now.", "item.action"
    return "", ""


def offers(play: Play, occasions: tuple[str, ...]) -> list[Option]:
    """For some Actions or triggers, each with any reason against."""
    found = []
    for name, each in every(play):
        if (occasion := each.use.action or each.use.trigger or "") in occasions:
            why, rule = _why_not(play, each)
            price = counted(each.cost, "Charge") if each.cost else "Once a Round"
            option = stock.offering(play, name, each.card, price)
            label = f"{option.label}, {wording.TRIGGERS[occasion]}" if each.use.action else option.label
            if (first := each.use.effects[0]).do in ("fight", "wound") and each.use.action:
                aims = AIMED[first.do].targets(play, first)
                price += f", {first.amount} dice" * (first.do == "fight")
                option = replace(option, odds=price, also=tuple(aim.gesture for aim in aims if aim.gesture))
            found.append(replace(option, label=label, why_not=why, rule=rule, card="" if why else option.card))
    return found


def pay(play: Play, each: Means) -> Cause:
    play.note("used", each.card)
    play.ran(play.pieces[each.card].component)
    tell(play, f"{hero.name(play)} uses {stock.called(play, each.card) if each.cost else 'their power'}.", "card")
    inventory.spend(play, each.card, each.cost) if each.cost else play.mark("power", 1)
    return Cause(play.component(each.card).face.title, each.card)


def employ(play: Play, option: str) -> list[Step]:
    each = means(play, option)
    return doing(each.use.effects, pay(play, each))


class Respond(Decision, frozen=True, tag="alone.respond"):
    """The Hero's chance at dice just rolled, or damage due. `skill` is an Ability that may yet be used."""

    trigger: str
    skill: str = ""
    about: str = ""  # where the damage comes from, or what the roll needs
    needs: tuple[int, int] = (0, 0)  # of the Hero's roll: to Wound, and to kill

    def _has_skill(self, play: Play) -> bool:
        if not (self.skill and hero.knows(play, self.skill)):
            return False
        return is_useful(play, [REROLLS[self.skill]]) if self.skill in REROLLS else bool(hero.due(play))

    def _is_moot(self, play: Play) -> bool:
        return self.trigger != "rolled" and not (dice.hits(play) if self.trigger == "attack" else hero.due(play))

    def ask(self, play: Play) -> Prompt:
        if self._is_moot(play) or (self._has_skill(play) and play.option("abilities") == "automatic"):
            return Prompt(HERO, "", ())
        options = [each for each in offers(play, (self.trigger,)) if not each.why_not]
        if self._has_skill(play):
            options.append(Option("ability", wording.SKILL_NAMES[self.skill], about=wording.SKILL_TEXTS[self.skill]))
        if self.trigger in wording.TRACK_NAMES:
            text = f"*{hero.due(play)} {wording.TRACK_NAMES[self.trigger]}* damage is due."
        else:
            text = f"{'You have' if self.trigger == 'rolled' else 'Evil has'} *{counted(len(dice.hits(play)), 'Hit')}*."
        done = Option("done", "Go on", keys=("return",))
        return Prompt(HERO, f"{text}{self.about} Use something?", (*options, done) if options else ())

    def forbid(self, play: Play) -> list[Option]:
        return [each for each in offers(play, (self.trigger,)) if each.why_not]

    def option_odds(self, play: Play, option: str, seat: int) -> Odds | None:
        if option == "done":
            return None
        if self.trigger in wording.TRACK_NAMES:
            return odds.courage(play) if option == "ability" else None
        effects = () if option == "ability" else means(play, option).use.effects
        return odds.changed(play, effects, self.skill, Needs(*self.needs))

    def facts(self, play: Play) -> Facts:
        return {"trigger": self.trigger, "wound": self.needs[0], "kill": self.needs[1]}

    def choose(self, play: Play, option: str) -> Steps:
        if option != "ability":
            return [*employ(play, option), self] if option != "done" else ()
        rest = replace(self, skill="")
        if self.skill in REROLLS:
            return [*doing([REROLLS[self.skill]], Cause(wording.SKILL_NAMES[self.skill])), rest]
        dice.roll(play, "evil", 1, "*Courage:* Evil rolls")
        if not dice.hits(play):
            hero.change_due(play, -1)
            tell(play, "The Fright is 1 less.")
        return [rest]

    def run(self, play: Play) -> Steps:
        return self.choose(play, "ability") if self._has_skill(play) else ()
