"""Upgrading a card with junk, and spending insanity on a disorder card, an attribute or the INSANE! side."""

from collections import Counter
from collections.abc import Iterator

from msgspec.structs import astuple

from dreadtable.games.lobotomy_2.pack import rules_text
from dreadtable.games.lobotomy_2.pack.content import DISORDERS, content
from dreadtable.games.lobotomy_2.pack.vocabulary import ATTRIBUTES, Cost
from dreadtable.games.lobotomy_2.rules import characters, tokens
from dreadtable.games.lobotomy_2.rules.actions.attack_action import BACK
from dreadtable.games.lobotomy_2.rules.cards import costs, inventory, modifiers
from dreadtable.games.lobotomy_2.rules.cards.costs import Refusal
from dreadtable.games.lobotomy_2.rules.cards.held_abilities import is_stowed
from dreadtable.games.lobotomy_2.rules.cards.inventory import Discard
from dreadtable.games.lobotomy_2.rules.cards.triggers import happens, is_taught, is_used, quest_done, use_up
from dreadtable.games.lobotomy_2.rules.option_ids import GainDisorder, UpgradeAttribute, UpgradeRow
from dreadtable.protocol.prompts import Gesture, Option, Prompt
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Decision, Steps
from dreadtable.table.words import bold, literal

PRICE = Cost(insanity=6)
HIGHEST = 3  # that the Upgrade Attribute action reaches


def rows(play: Play, who: int) -> Iterator[Option]:
    held = Counter(piece.component.removeprefix("junk-") for piece in characters.pouch(play, who, "junk"))
    for piece, item in characters.items(play, who):
        stowed = " (stowed)" if is_stowed(item, piece.place) else ""
        marked = modifiers.bought(play, piece.id, item)
        for number, row in enumerate(item.upgrades):
            named = Counter[str](kind for kind in row.junk if kind != "any")
            short = bool(named - held) or held.total() < len(row.junk)
            why = f"That takes {rules_text.junk_price(row.junk)}." if short else ""
            if number not in marked:
                label = f"{literal(item.name)}{stowed}: {rules_text.upgrade_text(content(play), item, row)}"
                yield Option(
                    UpgradeRow(piece.id, number + 1).id, label, Gesture(piece.id), not short,
                    odds=rules_text.junk_price(row.junk), why_not=why, rule="upgrade.card" if short else "",
                )  # fmt: skip


def improvements(play: Play, who: int) -> Iterator[Option]:
    """A disorder card; +1 to an attribute, to at most 3; or, with the Quest completed and the Aura of INSANITY!
    revealed, the INSANE! side (Gain Disorder Card Action, Upgrade Attribute Action, Upgrade Character Action).
    """
    name, dear = characters.figure(play, who), costs.unaffordable(play, who, PRICE, "char.insanity-cap")

    def option(action: str, key: str, label: str, rule: str, why: str = "") -> Option:
        again = "That can be done once a turn." if is_used(play, action) else ""
        why = why or again or (dear.why if dear else "")
        return Option(key, label, button=True, why_not=why, rule=rule if why else "")

    for deck in characters.printed(play, who).disorders:
        yield option("disorder", GainDisorder(deck).id, f"Draw a card: {DISORDERS[deck]}", "action.disorder")
    for each in ATTRIBUTES:
        high = (
            f"This cannot take an attribute above {HIGHEST}." if modifiers.maximum(play, name, each) >= HIGHEST else ""
        )
        label = f"+1 {{{rules_text.ICONS[each]}}} {each.title()}"
        yield option("attribute", UpgradeAttribute(each).id, label, "upgrade.attribute", high)
    if not characters.is_insane(play, who):
        early = (
            "Finish your quest first."
            if not quest_done(play, who)
            else ("The Aura must be revealed first." if not modifiers.aura_is_out(play) else "")
        )
        yield option("insane", "insane", "Turn INSANE!", "upgrade.character", early)


def options(play: Play, who: int, explained: bool) -> Iterator[Option]:
    """The two buttons that open the choices below."""
    if not is_taught(play, "upgrades"):
        return
    junk = characters.pouch(play, who, "junk")
    cards = [card.id for card, _ in characters.items(play, who)]
    also = tuple(Gesture(piece.id, card) for piece in junk for card in ("", *cards))
    possible = bool(junk) and any(not row.why_not for row in rows(play, who))
    why, rule = (
        ("", "")
        if possible
        else Refusal("You lack the junk for any upgrade. Hover a card to see its rows.", "upgrade.card")
    )
    yield Option(
        "workshop", "{wrench} Upgrade", button=True, toggle=True, odds="Junk", why_not=why, rule=rule, also=also
    )
    dear = costs.unaffordable(play, who, PRICE, "action.disorder")
    if explained or not dear:
        spent = not dear and all(each.why_not for each in improvements(play, who))
        why, rule = (
            Refusal("You have done all of that for this turn.", "action.disorder") if spent else dear or ("", "")
        )
        yield Option("improve", "{brain} Improve", button=True, toggle=True, odds="6 insanity", why_not=why, rule=rule)


class UpgradeCard(Decision, frozen=True, tag="lobotomy.workshop"):
    """Junk buys an upgrade on any weapon or equipment that the character owns, for no Action Point, in any order,
    skilled or not (Upgrade Card Action).
    """

    who: int

    def ask(self, play: Play) -> Prompt:
        options = [row for row in rows(play, self.who) if not row.why_not]
        return characters.asking(play, self.who, "Spend junk on a card, for free. *Pick an upgrade.*", [*options, BACK])

    def forbid(self, play: Play) -> list[Option]:
        return [row for row in rows(play, self.who) if row.why_not]

    def choose(self, play: Play, option: str) -> Steps:
        if option == BACK.id:
            return ()
        card, number = astuple(UpgradeRow.parse(option))
        item = content(play).items[play.pieces[card].component]
        row = item.upgrades[number - 1]
        costs.pay(play, self.who, Cost(), "")
        for kind in row.junk:
            for piece in play.copies(f"pouch:{self.who}", f"junk-{kind}")[-1:]:
                tokens.put_away(play, piece)
        play.count(tokens.give(play, card, "upgrade")[0], number)
        gives = rules_text.upgrade_text(content(play), item, row)
        play.say(f"{play.role_name(self.who)} upgrades {bold(item.name)}: {gives}", "token")
        return [
            Discard(self.who, "junk", row.junk.count("any"), item.name),
            *happens(play, "upgrade", characters.figure(play, self.who)),
        ]


class SpendInsanity(Decision, frozen=True, tag="lobotomy.improve"):
    """Six insanity buy one of three things, each once per turn (Gain Disorder Card Action, Upgrade Attribute Action,
    Upgrade Character Action).
    """

    who: int

    def ask(self, play: Play) -> Prompt:
        options = [each for each in improvements(play, self.who) if not each.why_not]
        return characters.asking(play, self.who, "Spend 6 {brain} insanity, for no AP. *On what?*", [*options, BACK])

    def forbid(self, play: Play) -> list[Option]:
        return [each for each in improvements(play, self.who) if each.why_not]

    def choose(self, play: Play, option: str) -> Steps:
        if option == BACK.id:
            return ()
        costs.pay(play, self.who, PRICE, "")
        if gained := GainDisorder.match(option):
            use_up(play, "disorder")
            return inventory.draw_for(play, self.who, gained.deck)
        if raised := UpgradeAttribute.match(option):
            use_up(play, "attribute")
            name, attribute = characters.figure(play, self.who), raised.attribute
            tokens.give(play, name, f"attribute-{attribute}")
            score = modifiers.attribute(play, name, attribute)
            play.say(f"{play.role_name(self.who)}'s {attribute.title()} rises to *{score}*.", "token")
            return ()
        use_up(play, "insane")
        if characters.sheet(play, self.who) in play.pieces:
            play.flip(characters.sheet(play, self.who), False)
            play.say(f"{play.role_name(self.who)} turns *INSANE!*", "story")
        return ()
