"""Items: drawing them, Clues, dropping and picking up, and the limit."""

from msgspec.structs import replace

from dreadtable.gamekit import stock
from dreadtable.games.coma_ward import envelope, hospital, odds, players
from dreadtable.games.coma_ward.causes import Cause, Pick, aimed, doing, is_useful, verb
from dreadtable.games.coma_ward.pack.content import CLUES, Effect, content
from dreadtable.protocol.odds import Odds
from dreadtable.protocol.prompts import GO_ON, Option, Prompt
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Decision, Step, Steps
from dreadtable.table.layout import BOX
from dreadtable.table.words import counted, listed, literal

DECK, DISCARDS, FOUND = "deck:item", "discard:item", "clues"


def clues(play: Play) -> list[str]:
    return [card.id for card in play.of_kind(FOUND, "item") if content(play).gear[card.component].type == "clue"]


def gain(play: Play, who: int, card: str) -> None:
    play.move(card, f"items:{who}")
    play.flip(card, True)


def discard(play: Play, card: str) -> None:
    """An envelope's own Items never join the deck."""
    play.move(card, DISCARDS if play.pieces[card].component.startswith("item-") else BOX)


def drop(play: Play, who: int, card: str) -> None:
    hospital.put(play, card, players.space(play, who))
    play.say(f"{play.name(who)} drops {stock.called(play, card)}.", "card")


def pile(play: Play, space: str) -> list[str]:
    return [card.id for card in hospital.at(play, "item", space) if content(play).gear[card.component].type != "clue"]


def pick_up(play: Play, who: int) -> None:
    cards = pile(play, players.space(play, who))
    for card in cards:
        gain(play, who, card)
    play.say(f"{play.name(who)} picks up {listed([stock.called(play, card) for card in cards]) or 'nothing'}.", "card")


class Read(Decision, frozen=True, tag="coma.read"):
    who: int
    heading: str
    passage: str
    icon: str = ""  # with one, the page is a dream's

    def ask(self, play: Play) -> Prompt:
        return Prompt(
            self.who,
            "*Read this aloud.*",
            (GO_ON,),
            reading=(self.heading, self.passage, self.icon)[: 2 + bool(self.icon)],
        )

    def choose(self, play: Play, option: str) -> Steps:
        return ()


def find_clue(play: Play, card: str, who: int, space: str) -> None:
    play.move(card, FOUND)
    play.flip(card, True)
    marker = f"clue-marker-{len(clues(play))}"
    hospital.put(play, marker if marker in play.pieces else play.add(marker), space)
    play.mark("finder", who)


def draw(play: Play, cause: Cause) -> Steps:
    """One card. After the third Clue, any more are set aside."""
    while card := stock.top_card(play, DECK, DISCARDS, "item"):
        item, who = content(play).gear[play.pieces[card].component], cause.you
        if item.type != "clue":
            gain(play, who, card)
            play.say(f"{play.name(who)} finds {stock.called(play, card)}.", "draw", about=[card])
            return ()
        if len(clues(play)) >= CLUES or play.word("phase") != "prologue":
            play.move(card, BOX)
            continue
        find_clue(play, card, who, players.space(play, who))
        play.note("cut", str(cause.serial))
        play.ran(play.pieces[card].component)
        play.say(f"{play.name(who)} finds *Clue {len(clues(play))}:* {stock.called(play, card)}.", "draw", about=[card])
        play.abandoned = len(clues(play)) == CLUES
        return [Read(who, f"Clue {len(clues(play))}: {literal(item.name)}", literal(item.flavour))]
    return ()


@verb("draw")
def _draw(play: Play, effect: Effect, cause: Cause) -> Steps:
    steps = draw(play, cause)
    return steps or doing(play, [Effect("draw", effect.amount - 1)] * (effect.amount > 1), cause)


def _carried(play: Play, effect: Effect, cause: Cause) -> list[Option]:
    cards = players.items(play, cause.you, effect.what)
    return [
        stock.offering(play, card, card)
        for card, item in cards.items()
        if item.type != "special" or effect.do != "discard"
    ]


def _takeable(play: Play, effect: Effect, cause: Cause) -> list[Option]:
    return _carried(play, effect, cause) * (cause.chooser != cause.you and cause.chooser in players.living(play))


@aimed("discard", "Which?", _carried)
@aimed("drop", "Which?", _carried)
@aimed("take", "Which?", _takeable, theirs=False)
def _lose(play: Play, effect: Effect, cause: Cause, option: str) -> Steps:
    name = stock.called(play, option)
    if effect.do == "drop":
        drop(play, cause.you, option)
    elif effect.do == "take":
        gain(play, cause.chooser, option)
        play.say(f"{play.name(cause.chooser)} takes {name} from {play.name(cause.you)}.", "card")
    else:
        discard(play, option)
        play.say(f"{play.name(cause.you)} loses {name}{cause}.", "card")
    return [Pick(replace(effect, amount=effect.amount - 1), cause)] * (effect.amount > 1)


@verb("salvage")
def _salvage(play: Play, effect: Effect, cause: Cause) -> Steps:
    if not play.of_kind(DISCARDS, "item"):
        return draw(play, cause)
    for card in play.of_kind(DISCARDS, "item")[::-1][: effect.amount]:
        gain(play, cause.you, card.id)
        play.say(f"{play.name(cause.you)} finds {stock.called(play, card.id)} again.", "draw", about=[card.id])
    return ()


def consume(play: Play, card: str, who: int, by: int) -> list[Step]:
    item, how = content(play).gear[play.pieces[card].component], "" if who == by else f" on {play.name(who)}"
    play.ran(play.pieces[card].component)
    players.note(play, by, "consume")
    discard(play, card)
    play.say(f"{play.name(by)} uses {stock.called(play, card)}{how}.", "card", about=[card])
    envelope.current(play).consumed(play, who, card)
    return doing(play, item.effects, Cause(item.name, who))


def uses(play: Play, who: int) -> list[Option]:
    """Each with any reason against."""
    found = []
    for card, item in players.items(play, who).items():
        if item.effects:
            option = stock.offering(play, f"use:{card}", card, "Use")
            useless = replace(option, card="", why_not="It would do nothing now.", rule="item.consume")
            found.append(option if is_useful(play, item.effects, Cause(item.name, who)) else useless)
    return found


class Drop(Decision, frozen=True, tag="coma.drop-items"):
    """By choice or, if it is `forced`, until they are within their limit."""

    who: int
    forced: bool = False

    def applies(self, play: Play) -> bool:
        return self.who in players.living(play) and (not self.forced or players.excess(play, self.who) > 0)

    def ask(self, play: Play) -> Prompt:
        items = players.items(play, self.who)
        cards = (card for card, item in items.items() if not self.forced or players.is_burden(item))
        options = [stock.offering(play, f"drop:{card}", card, "Drop") for card in cards]
        if not self.forced:
            done = [Option("done", "Done", keys=("return",))] * bool(options)
            return Prompt(self.who, "*Click what to drop.* It stays on this space.", (*options, *done))
        options += (each for each in uses(play, self.who) if not each.why_not)
        over = counted(players.excess(play, self.who), "Item")
        return Prompt(
            self.who, f"You are *{over}* over your limit. *Drop or use one.*", tuple(options), kind="coma.shed"
        )

    def option_odds(self, play: Play, option: str, seat: int) -> Odds | None:
        item = players.items(play, self.who).get(option.removeprefix("use:"))
        return odds.of_effects(play, self.who, item.effects) if item else None

    def choose(self, play: Play, option: str) -> Steps:
        deed, _, card = option.partition(":")
        if deed == "drop":
            players.note(play, self.who, "drop")
            drop(play, self.who, card)
        steps = consume(play, card, self.who, self.who) if deed == "use" else []
        return [*steps, self] * (deed != "done")
