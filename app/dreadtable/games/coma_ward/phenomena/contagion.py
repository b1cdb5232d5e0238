"""A spreading traitor: the cure takes two to brew, and every meeting may infect."""

from collections.abc import Iterable, Iterator
from typing import ClassVar

from dreadtable.games.coma_ward import belongings, envelope, hospital, players, secrets
from dreadtable.games.coma_ward.envelope import Ask, Mechanism, Then, action, end, number, placed
from dreadtable.protocol.prompts import Option, Prompt
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Steps
from dreadtable.table.words import in_lines, literal

TOUCHES = ("bare-hand", "glove", "kiss")
INFECTED, GLOVE_USED = "infected", "glove-used"  # tags of a Role card, which only its owner sees


def has_tag(play: Play, who: int, tag: str) -> bool:
    card = envelope.role_card(play, who)
    return card is not None and tag in card.tags


def is_infected(play: Play, who: int) -> bool:
    return envelope.role(play, who) == "carrier" or has_tag(play, who, INFECTED)


def _tag(play: Play, who: int, tag: str, on: bool) -> None:
    if on and (card := envelope.role_card(play, who)):
        play.tag(card.id, tag)


def still_room(play: Play) -> str:
    return next(iter(placed(play, "still").values()), "")


class Contagion(Mechanism, key="contagion"):
    numbers = ("rounds", "doses", "reagents")
    endings = ("cured", "spread", "lingering")
    parts: ClassVar = {"patient": "role", "carrier": "role", "still": "token"} | dict.fromkeys(TOUCHES, "choice")
    items = ("reagent",)
    traitor = "carrier"
    side: ClassVar = {"cured": "patients", "spread": "traitor", "lingering": "traitor"}
    fewest = 3

    def set_up(self, play: Play) -> Steps:
        seats = players.in_order(play)
        envelope.deal_roles(play, ["carrier", *["patient"] * (len(seats) - 1)], seats)
        envelope.place(play, "still", hospital.start(play))
        for space in envelope.spread_out(play, number(play, "reagents")):
            envelope.place(play, "reagent", space)
        return ()

    def options(self, play: Play, who: int) -> Iterator[Option]:
        if players.space(play, who) == still_room(play):
            lonely = not players.others(play, who) and len(players.living(play)) > 1
            kinds = {item.name: card for card, item in players.items(play, who, "medicine").items()}
            for name, card in kinds.items():
                yield action(
                    f"main:brew:{card}", f"Brew {literal(name)}", "1 dose", "It takes two pairs of hands." * lonely
                )

    def on_brew(self, play: Play, who: int, card: str) -> None:
        belongings.discard(play, card)
        play.mark("doses", play.number("doses") + 1)
        play.say(f"{play.name(who)} brews dose *{play.number('doses')} of {number(play, 'doses')}*.", "token")
        self.review(play)

    def turn_end(self, play: Play, who: int) -> Steps:
        others = [each for each in players.in_order(play, who) if each in players.others(play, who)]
        if not others:
            return ()
        asks = (Ask("touch", who, str(others[0])), Ask("touch", others[0], str(who)))
        play.say(f"{play.name(who)} and {play.name(others[0])} cannot help touching.", "dread")
        return [*secrets.knowingly(asks), Then("swap", who, str(others[0]))]

    def ask_touch(self, play: Play, who: int, _: str) -> Prompt:
        return envelope.secret_pick(play, who, "*What do you pass across?*", TOUCHES)

    def answer_touch(self, play: Play, who: int, _: str, option: str) -> None:
        if card := envelope.role_card(play, who):
            play.change(card.id, text=option)
        play.say(f"{play.name(who)} passes a card, face down.", "card")

    def on_swap(self, play: Play, who: int, other: str) -> Steps:
        pair = (who, int(other))
        passed = {each: card.text if (card := envelope.role_card(play, each)) else "" for each in pair}
        gloved = {each: passed[each] == "glove" and not has_tag(play, each, GLOVE_USED) for each in pair}
        catching = {each: passed[each] == "kiss" and is_infected(play, each) for each in pair}
        for each, partner in (pair, pair[::-1]):
            _tag(play, each, GLOVE_USED, gloved[each])
            _tag(play, each, INFECTED, catching[partner] and not gloved[each])
            envelope.must_look(play, each)
        if all(is_infected(play, each) for each in players.living(play)):
            end(play, "spread", envelope.with_role(play, "carrier"))
        return secrets.reading(pair)

    def review(self, play: Play) -> None:
        clean = [who for who in play.seats if not is_infected(play, who)]
        if play.number("doses") >= number(play, "doses"):
            end(play, "cured", clean)
        elif not set(clean) & set(players.living(play)):
            end(play, "spread", envelope.with_role(play, "carrier"))

    def time_up(self, play: Play) -> None:
        end(play, "lingering", [who for who in play.seats if is_infected(play, who)])

    def secret(self, play: Play, who: int) -> str:
        state = "*You are infected.* You win only if the last round ends with no cure, and someone still clean."
        state = "" if envelope.role(play, who) == "carrier" else state if is_infected(play, who) else "*You are clean.*"
        return f"{state} Your glove is {'used up' if has_tag(play, who, GLOVE_USED) else 'unused'}."

    def status(self, play: Play) -> str:
        where = (
            f"Two players brew it from Medicine, in {hospital.called(play, still_room(play))}."
            if still_room(play)
            else ""
        )
        return in_lines(f"The cure: *{play.number('doses')} of {number(play, 'doses')}* doses.", where)

    def sought(self, play: Play) -> Iterable[str]:
        return [*placed(play, "still").values(), *placed(play, "reagent").values()]
