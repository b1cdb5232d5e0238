"""Which cards are worth holding, wielding, upgrading and passing on."""

from collections.abc import Iterator

from dreadtable.games.lobotomy_2.bots import jobs
from dreadtable.games.lobotomy_2.bots.measures import mean, perk_worth, time_left
from dreadtable.games.lobotomy_2.pack.content import Item, content
from dreadtable.games.lobotomy_2.pack.vocabulary import Ability, Bonus
from dreadtable.games.lobotomy_2.rules import characters, tokens
from dreadtable.games.lobotomy_2.rules.cards import inventory, modifiers
from dreadtable.games.lobotomy_2.rules.option_ids import UpgradeRow
from dreadtable.referee.play import Play
from dreadtable.table.draft import remembered

WORTH_A_TRADE = 0.7  # in successes a roll


def _ability_worth(play: Play, ability: Ability) -> float:
    if ability.type == "passive":
        return perk_worth(play, ability) + (0.4 if ability.on else 0)
    return (1.6 if ability.type == "attack" else 1.2) / (1 + 0.2 * ability.cooldown + 0.5 * ability.cost.ap)


def _skill(play: Play, who: int, key: str) -> int:
    """Without perks, so that equipping a card never changes which is best."""
    name = characters.figure(play, who)
    return max(
        modifiers.maximum(play, name, each) for each in (modifiers.COMBAT_ATTRIBUTES if key == "any" else (key,))
    )


@remembered
def rating(play: Play, who: int, card: str) -> float:
    """Of any card, in that character's hands, in successes a roll."""
    printed = content(play).cards.get(play.pieces[card].component)
    if printed is None:
        return 0
    worth = sum(_ability_worth(play, ability) for ability in printed.abilities)
    if not isinstance(printed, Item):
        return worth
    skill = _skill(play, who, printed.key) if printed.key else 0
    rows = (printed.upgrades[row] for row in modifiers.bought(play, card, printed))
    worth += sum(perk_worth(play, row) for row in rows if skill >= printed.threshold or not row.skilled)
    worth += 1.3 * mean(play, [printed.defence], "defence")
    if printed.key:
        worth += mean(play, [Bonus(green=skill), printed.attack], "attack")
        worth += 0.3 * min(2, printed.range[1]) - (1.2 if printed.range[0] else 0)
    return worth


def _ranked(play: Play, who: int, slot: str) -> list[str]:
    held = (piece.id for piece, item in characters.items(play, who) if inventory.slot_of(item) == slot)
    return sorted(held, key=lambda card: (-rating(play, who, card), card))


def item_of(play: Play, card: str) -> Item:
    return content(play).items[play.pieces[card].component]


@remembered
def loadout(play: Play, who: int) -> list[str]:
    """The best weapon, a second that reaches where it cannot, and the best armour."""
    weapons = _ranked(play, who, "weapon")
    if len(weapons) > 2:
        least, most = item_of(play, weapons[0]).range

        def second(card: str) -> float:
            span = item_of(play, card).range
            return rating(play, who, card) + (2 if span[0] < least else 0) + (1 if span[1] > most else 0)

        weapons = [weapons[0], max(weapons[1:], key=second)]
    return weapons + _ranked(play, who, "armour")[:1]


def use_of(play: Play, who: int, card: str) -> float:
    """What a character would lose with a card, or gain by it."""
    item = content(play).items.get(play.pieces[card].component)
    slot = inventory.slot_of(item) if item else ""
    if not slot:
        return rating(play, who, card)
    best = next((rating(play, who, other) for other in _ranked(play, who, slot) if other != card), 0)
    return max(
        rating(play, who, card) - best, (0.4 if card in loadout(play, who) else 0) + 0.01 * rating(play, who, card)
    )


def gifts(play: Play, giver: int, taker: int) -> list[str]:
    """A weapon or armour that would do a friend clearly more good. It never asks for anything back."""
    room = has_room(play, taker, "items")
    held = (piece.id for piece, item in characters.items(play, giver) if room and inventory.slot_of(item))
    gains = {card: use_of(play, taker, card) - use_of(play, giver, card) for card in held}
    spare = [card for card, gain in gains.items() if gain >= WORTH_A_TRADE and use_of(play, giver, card) < 0.5]
    return sorted(spare, key=gains.__getitem__)[-1:]


def _upgrades(play: Play, who: int) -> Iterator[tuple[str, float]]:
    worn = loadout(play, who)
    for piece, item in characters.items(play, who):
        if inventory.slot_of(item) and piece.id not in worn:
            continue
        weight = 0.3 if item.key and piece.id in worn[1:] else 1
        bought = modifiers.bought(play, piece.id, item)
        for number, row in enumerate(item.upgrades):
            dormant = row.skilled and item.key and _skill(play, who, item.key) < item.threshold
            if number not in bought and not dormant:
                yield UpgradeRow(piece.id, number + 1).id, weight * perk_worth(play, row) / max(1, len(row.junk))


@remembered
def upgrades(play: Play, who: int) -> dict[str, float]:
    """By option: what each row still to be bought gives for a piece of junk."""
    return dict(_upgrades(play, who))


def wanted_junk(play: Play, who: int) -> list[str]:
    """The kinds that those rows name."""
    rows = UpgradeRow.among(upgrades(play, who))
    return [kind for each in rows for kind in item_of(play, each.card).upgrades[each.row - 1].junk]


@remembered
def junk_worth(play: Play, who: int) -> float:
    held = len(characters.pouch(play, who, "junk"))
    if held < junk_owed(play) or (held < 3 and jobs.deed_worth(play, "upgrade")):
        return 1.3
    best = max(upgrades(play, who).values(), default=0)
    return 0.15 + time_left(play) * min(1, 1.8 * best) * (1 if held < 3 else 0.4)


def junk_owed(play: Play) -> int:
    """What a goal's action costs, and so is not for upgrades."""
    return max((goal.cost.junk for _, goal in jobs.aims(play)), default=0)


def insanity_worth(play: Play, who: int) -> float:
    """Six buy a card. At the limit, more would be lost."""
    name = characters.figure(play, who)
    full = tokens.count(play, name, "insanity") >= modifiers.limit(play, name, "insanity")
    return 0.1 if full else 0.15 + 0.2 * time_left(play)


def has_room(play: Play, who: int, what: str) -> bool:
    return len(inventory.counted_cards(play, who, what)) < modifiers.limit(play, characters.figure(play, who), what)


def thinnest(play: Play, who: int) -> str:
    """The disorder of which the character has fewest cards."""
    return min(characters.printed(play, who).disorders, key=lambda deck: len(play.of_kind(f"mind:{who}", deck)))
