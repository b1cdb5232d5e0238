"""Activating an Item, the character's power or a Companion's ability (Items; Companions)."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from dreadtable.gamekit import stock
from dreadtable.games.alone.pack import rules_text
from dreadtable.games.alone.pack.content import Use, content
from dreadtable.games.alone.rules import hero, marks
from dreadtable.games.alone.rules import option_ids as ids
from dreadtable.games.alone.rules.board.labyrinth import tell
from dreadtable.games.alone.rules.card_effects import is_useful, legal_targets, steps_for
from dreadtable.games.alone.rules.cause import Cause
from dreadtable.games.alone.rules.items import inventory
from dreadtable.protocol.prompts import Option
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Step
from dreadtable.table.words import counted


class CardUse(NamedTuple):
    card: str
    use: Use
    cost: int  # in Charges


def all_uses(play: Play) -> Iterator[tuple[str, CardUse]]:
    """By option id. An Upgraded Item has its Advanced effect in place of the Basic one (Upgrading Items)."""
    for card, item in inventory.items(play).items():
        upgraded = inventory.is_upgraded(play, card)
        live = (use for use in sorted(item.uses, key=lambda use: use.advanced) if upgraded or not use.advanced)
        for use in {(use.action, use.trigger, use.charges): use for use in live}.values():
            yield ids.UseItem(card, item.uses.index(use) + 1).id, CardUse(card, use, use.charges)
    yield ids.USE_POWER, CardUse(hero.card(play), hero.character(play).power, 0)
    if card := inventory.companion(play):
        use = content(play).companions[play.pieces[card].component].companion
        yield ids.USE_COMPANION, CardUse(card, use, use.charges)


def chosen(play: Play, option: str) -> CardUse:
    return dict(all_uses(play))[option]


def _why_not(play: Play, each: CardUse) -> tuple[str, str]:
    """A Passive Item can be activated only once per Action (Items)."""
    if not each.cost and marks.POWER_USED.get(play):
        return "The power has been used this Round.", "setup.hero"
    is_companion_answering = each.card == inventory.companion(play) and each.use.trigger != "turn"
    if each.use.trigger and each.card in marks.CARDS_USED.get(play) and not is_companion_answering:
        return "A card is used once for each Action.", "item.once"
    if inventory.charges(play, each.card) < each.cost:
        return f"It needs {counted(each.cost, 'Charge')}.", "item.action"
    if not is_useful(play, each.use.effects[:1] if each.use.action else each.use.effects):
        return "It would do nothing now.", "item.action"
    return "", ""


def offers(play: Play, occasions: tuple[str, ...]) -> list[Option]:
    """For some Actions or triggers, each with any reason against."""
    found = []
    for name, each in all_uses(play):
        if (occasion := each.use.action or each.use.trigger or "") in occasions:
            why, rule = _why_not(play, each)
            price = counted(each.cost, "Charge") if each.cost else "Once a Round"
            option = stock.offering(play, name, each.card, price)
            label = f"{option.label}, {rules_text.TRIGGERS[occasion]}" if each.use.action else option.label
            if (first := each.use.effects[0]).do in ("fight", "wound") and each.use.action:
                aims = legal_targets(play, first)
                if first.do == "fight":
                    price += f", {first.amount} dice"
                option = replace(option, odds=price, also=tuple(aim.gesture for aim in aims if aim.gesture))
            found.append(replace(option, label=label, why_not=why, rule=rule, card="" if why else option.card))
    return found


def pay(play: Play, each: CardUse) -> Cause:
    """Activating an Item or a Companion's ability discards a Charge token from it (Items; Companions)."""
    marks.CARDS_USED.add(play, each.card)
    play.ran(play.pieces[each.card].component)
    tell(play, f"{hero.name(play)} uses {stock.called(play, each.card) if each.cost else 'their power'}.", "card")
    if each.cost:
        inventory.spend(play, each.card, each.cost)
    else:
        marks.POWER_USED.set(play)
    return Cause(play.component(each.card).face.title, each.card)


def activate(play: Play, option: str) -> list[Step]:
    each = chosen(play, option)
    return steps_for(each.use.effects, pay(play, each))
