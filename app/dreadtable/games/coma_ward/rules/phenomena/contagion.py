"""A spreading traitor: the cure takes two to brew, and every meeting may infect."""

from collections.abc import Iterable, Iterator
from typing import ClassVar

from dreadtable.games.coma_ward.rules import hospital, marks, players, secrets
from dreadtable.games.coma_ward.rules.envelopes import envelope, roles, voting
from dreadtable.games.coma_ward.rules.envelopes.added_actions import action
from dreadtable.games.coma_ward.rules.envelopes.envelope import number, placed
from dreadtable.games.coma_ward.rules.envelopes.epilogue import end
from dreadtable.games.coma_ward.rules.envelopes.mechanism import Mechanism, PhenomenonQuestion, PhenomenonStep
from dreadtable.games.coma_ward.rules.items import item_cards
from dreadtable.games.coma_ward.rules.option_ids import MainAction
from dreadtable.protocol.prompts import Option, Prompt
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Steps
from dreadtable.table.words import in_lines, literal

TOUCHES = ("bare-hand", "glove", "kiss")
INFECTED, GLOVE_USED = "infected", "glove-used"  # tags of a Role card, which only its owner sees


def has_tag(play: Play, who: int, tag: str) -> bool:
    card = roles.role_card(play, who)
    return card is not None and tag in card.tags


def is_infected(play: Play, who: int) -> bool:
    return roles.role(play, who) == "carrier" or has_tag(play, who, INFECTED)


def _tag(play: Play, who: int, tag: str, on: bool) -> None:
    if on and (card := roles.role_card(play, who)):
        play.tag(card.id, tag)


def still_room(play: Play) -> str:
    return next(iter(placed(play, "still").values()), "")


class Contagion(Mechanism):
    """Barrier Nursing: the clean win by brewing the cure before the Carrier infects them all (our Envelope 8)."""

    numbers = ("rounds", "doses", "reagents")
    endings = ("cured", "spread", "lingering")
    parts: ClassVar = {"patient": "role", "carrier": "role", "still": "token"} | dict.fromkeys(TOUCHES, "choice")
    items = ("reagent",)
    traitor = "carrier"
    side: ClassVar = {"cured": "patients", "spread": "traitor", "lingering": "traitor"}
    fewest = 3

    def set_up(self, play: Play) -> Steps:
        seats = players.in_order(play)
        roles.deal_roles(play, ["carrier", *["patient"] * (len(seats) - 1)], seats)
        envelope.place(play, "still", hospital.start(play))
        for space in envelope.spread_out(play, number(play, "reagents")):
            envelope.place(play, "reagent", space)
        return ()

    def options(self, play: Play, who: int) -> Iterator[Option]:
        if players.space(play, who) == still_room(play):
            alone = not players.others(play, who) and len(players.living(play)) > 1
            kinds = {item.name: card for card, item in players.items(play, who, "medicine").items()}
            why_not = "It takes two pairs of hands." if alone else ""
            for name, card in kinds.items():
                yield action(MainAction.of("brew", card), f"Brew {literal(name)}", "1 dose", why_not)

    def on_brew(self, play: Play, who: int, card: str) -> None:
        """At the Still, with company, a main action turns any Medicine into a dose (our Envelope 8)."""
        item_cards.discard(play, card)
        marks.DOSES.add(play, 1)
        play.say(f"{play.name(who)} brews dose *{marks.DOSES.get(play)} of {number(play, 'doses')}*.", "token")
        self.review(play)

    def turn_end(self, play: Play, who: int) -> Steps:
        """A player who ends a turn in company passes a secret card with the next player to their left there (our
        Envelope 8).
        """
        others = [each for each in players.in_order(play, who) if each in players.others(play, who)]
        if not others:
            return ()
        asks = (PhenomenonQuestion("touch", who, str(others[0])), PhenomenonQuestion("touch", others[0], str(who)))
        play.say(f"{play.name(who)} and {play.name(others[0])} cannot help touching.", "dread")
        return [*secrets.after_reading(asks), PhenomenonStep("swap", who, str(others[0]))]

    def ask_touch(self, play: Play, who: int, _: str) -> Prompt:
        return voting.secret_pick(play, who, "*What do you pass across?*", TOUCHES)

    def answer_touch(self, play: Play, who: int, _: str, option: str) -> None:
        if card := roles.role_card(play, who):
            play.change(card.id, text=option)
        play.say(f"{play.name(who)} passes a card, face down.", "card")

    def on_swap(self, play: Play, who: int, other: str) -> Steps:
        """A Kiss from the infected infects, unless it meets a Glove, which works once (our Envelope 8)."""
        pair = (who, int(other))
        passed = {each: card.text if (card := roles.role_card(play, each)) else "" for each in pair}
        gloved = {each: passed[each] == "glove" and not has_tag(play, each, GLOVE_USED) for each in pair}
        catching = {each: passed[each] == "kiss" and is_infected(play, each) for each in pair}
        for each, partner in (pair, pair[::-1]):
            _tag(play, each, GLOVE_USED, gloved[each])
            _tag(play, each, INFECTED, catching[partner] and not gloved[each])
            secrets.must_look(play, each)
        if all(is_infected(play, each) for each in players.living(play)):
            end(play, "spread", roles.with_role(play, "carrier"))
        return secrets.reading(pair)

    def review(self, play: Play) -> None:
        clean = [who for who in play.seats if not is_infected(play, who)]
        if marks.DOSES.get(play) >= number(play, "doses"):
            end(play, "cured", clean)
        elif not set(clean) & set(players.living(play)):
            end(play, "spread", roles.with_role(play, "carrier"))

    def time_up(self, play: Play) -> None:
        """When time is up, all the infected win (our Envelope 8)."""
        end(play, "lingering", [who for who in play.seats if is_infected(play, who)])

    def secret(self, play: Play, who: int) -> str:
        state = "*You are infected.* You win only if the last round ends with no cure, and someone still clean."
        state = "" if roles.role(play, who) == "carrier" else state if is_infected(play, who) else "*You are clean.*"
        return f"{state} Your glove is {'used up' if has_tag(play, who, GLOVE_USED) else 'unused'}."

    def status(self, play: Play) -> str:
        where = (
            f"Two players brew it from Medicine, in {hospital.called(play, still_room(play))}."
            if still_room(play)
            else ""
        )
        return in_lines(f"The cure: *{marks.DOSES.get(play)} of {number(play, 'doses')}* doses.", where)

    def goal_spaces(self, play: Play) -> Iterable[str]:
        return [*placed(play, "still").values(), *placed(play, "reagent").values()]
