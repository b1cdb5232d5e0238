"""The rule tests' pack with one card changed, for a rule that none of its cards reaches."""

from msgspec.structs import replace

from tests.games.alone.scene import content


def with_changes(section, name, **changes):
    """The rule tests' pack, with one entry changed."""
    entries = tuple(replace(each, **changes) if each.id == name else each for each in getattr(content(), section))
    return replace(content(), **{section: entries})


def with_item(*uses):
    """The Whistle has these uses instead."""
    return with_changes("items", "whistle", uses=uses)


def with_reaction(*effects, **changes):
    """The Study card has these effects instead."""
    deck = content().decks[1]
    changes |= {"effects": effects, "dangerous": effects}
    cards = tuple(replace(card, **changes) if card.id == "study" else card for card in deck.cards)
    return with_changes("decks", deck.id, cards=cards)
