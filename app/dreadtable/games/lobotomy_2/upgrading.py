"""Spending junk on a card, and insanity on a character."""

from collections import Counter
from collections.abc import Iterator

from dreadtable.games.lobotomy_2 import belongings, characters, costs, perks, tokens, wording
from dreadtable.games.lobotomy_2.arms import BACK
from dreadtable.games.lobotomy_2.belongings import GiveUp
from dreadtable.games.lobotomy_2.costs import Bar
from dreadtable.games.lobotomy_2.moments import happens, is_taught, is_used, quest_done, use_up
from dreadtable.games.lobotomy_2.pack.content import DISORDERS, content
from dreadtable.games.lobotomy_2.powers import is_stowed
from dreadtable.games.lobotomy_2.vocabulary import ATTRIBUTES, Cost
from dreadtable.protocol.prompts import Gesture, Option, Prompt
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Decision, Steps
from dreadtable.table.words import bold, literal

PRICE = Cost(insanity=6)
HIGHEST = 3  # that the Upgrade Attribute action reaches


def rows(play: Play, who: int) -> Iterator[Option]:
    held = Counter(piece.component.removeprefix("junk-") for piece in characters.pouch(play, who, "junk"))
    for piece, item in characters.items(play, who):
        stowed = " (stowed)" * is_stowed(item, piece.place)
        marked = perks.bought(play, piece.id, item)
        for number, row in enumerate(item.upgrades):
            named = Counter[str](kind for kind in row.junk if kind != "any")
            short = bool(named - held) or held.total() < len(row.junk)
            why = f"That takes {wording.junk_price(row.junk)}." * short
            if number not in marked:
                label = f"{literal(item.name)}{stowed}: {wording.upgrade_text(content(play), item, row)}"
                yield Option(
                    f"upgrade:{piece.id}:{number + 1}", label, Gesture(piece.id), not short,
                    odds=wording.junk_price(row.junk), why_not=why, rule="upgrade.card" * short,
                )  # fmt: skip


def improvements(play: Play, who: int) -> Iterator[Option]:
    name, dear = characters.figure(play, who), costs.unaffordable(play, who, PRICE, "char.insanity-cap")

    def option(key: str, label: str, rule: str, why: str = "") -> Option:
        again = "That can be done once a turn." * is_used(play, key.partition(":")[0])
        why = why or again or (dear.why if dear else "")
        return Option(key, label, button=True, why_not=why, rule=rule * bool(why))

    for deck in characters.printed(play, who).disorders:
        yield option(f"disorder:{deck}", f"Draw a card: {DISORDERS[deck]}", "action.disorder")
    for each in ATTRIBUTES:
        high = f"This cannot take an attribute above {HIGHEST}." * (perks.maximum(play, name, each) >= HIGHEST)
        yield option(f"attribute:{each}", f"+1 {{{wording.ICONS[each]}}} {each.title()}", "upgrade.attribute", high)
    if not characters.is_insane(play, who):
        early = (
            "Finish your quest first."
            if not quest_done(play, who)
            else "The Aura must be revealed first." * (not perks.aura_is_out(play))
        )
        yield option("insane", "Turn INSANE!", "upgrade.character", early)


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
        else Bar("You lack the junk for any upgrade. Hover a card to see its rows.", "upgrade.card")
    )
    yield Option(
        "workshop", "{wrench} Upgrade", button=True, toggle=True, odds="Junk", why_not=why, rule=rule, also=also
    )
    dear = costs.unaffordable(play, who, PRICE, "action.disorder")
    if explained or not dear:
        spent = not dear and all(each.why_not for each in improvements(play, who))
        why, rule = Bar("You have done all of that for this turn.", "action.disorder") if spent else dear or ("", "")
        yield Option("improve", "{brain} Improve", button=True, toggle=True, odds="6 insanity", why_not=why, rule=rule)


class Workshop(Decision, frozen=True, tag="lobotomy.workshop"):
    who: int

    def ask(self, play: Play) -> Prompt:
        options = [row for row in rows(play, self.who) if not row.why_not]
        return characters.asking(play, self.who, "Spend junk on a card, for free. *Pick an upgrade.*", [*options, BACK])

    def forbid(self, play: Play) -> list[Option]:
        return [row for row in rows(play, self.who) if row.why_not]

    def choose(self, play: Play, option: str) -> Steps:
        if option == BACK.id:
            return ()
        _, card, number = option.split(":")
        item = content(play).items[play.pieces[card].component]
        row = item.upgrades[int(number) - 1]
        costs.pay(play, self.who, Cost(), "")
        for kind in row.junk:
            for piece in play.copies(f"pouch:{self.who}", f"junk-{kind}")[-1:]:
                tokens.put_away(play, piece)
        play.count(tokens.give(play, card, "upgrade")[0], int(number))
        play.say(
            f"{play.role_name(self.who)} upgrades {bold(item.name)}: {wording.upgrade_text(content(play), item, row)}",
            "token",
        )
        return [
            GiveUp(self.who, "junk", row.junk.count("any"), item.name),
            *happens(play, "upgrade", characters.figure(play, self.who)),
        ]


class Improve(Decision, frozen=True, tag="lobotomy.improve"):
    who: int

    def ask(self, play: Play) -> Prompt:
        options = [each for each in improvements(play, self.who) if not each.why_not]
        return characters.asking(play, self.who, "Spend 6 {brain} insanity, for no AP. *On what?*", [*options, BACK])

    def forbid(self, play: Play) -> list[Option]:
        return [each for each in improvements(play, self.who) if each.why_not]

    def choose(self, play: Play, option: str) -> Steps:
        if option == BACK.id:
            return ()
        (kind, _, what), name = option.partition(":"), characters.figure(play, self.who)
        costs.pay(play, self.who, PRICE, "")
        use_up(play, kind)
        if kind == "disorder":
            return belongings.draw_for(play, self.who, what)
        if kind == "attribute":
            tokens.give(play, name, f"attribute-{what}")
            play.say(
                f"{play.role_name(self.who)}'s {what.title()} rises to *{perks.attribute(play, name, what)}*.", "token"
            )
        elif characters.sheet(play, self.who) in play.pieces:
            play.flip(characters.sheet(play, self.who), False)
            play.say(f"{play.role_name(self.who)} turns *INSANE!*", "story")
        return ()
