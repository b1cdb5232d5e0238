"""Co-operative deduction: a place, a thing and an hour, from evidence that must be carried to each other."""

from collections.abc import Iterable, Iterator
from typing import ClassVar

from dreadtable.gamekit import stock
from dreadtable.games.coma_ward.pack.floor_plan import START
from dreadtable.games.coma_ward.rules import health_and_terror, hospital, marks, players
from dreadtable.games.coma_ward.rules.card_effects import Cause
from dreadtable.games.coma_ward.rules.envelopes import added_actions, envelope, voting
from dreadtable.games.coma_ward.rules.envelopes.added_actions import action, check_action
from dreadtable.games.coma_ward.rules.envelopes.envelope import number, placed
from dreadtable.games.coma_ward.rules.envelopes.epilogue import end
from dreadtable.games.coma_ward.rules.envelopes.mechanism import Mechanism, PhenomenonQuestion, PhenomenonStep
from dreadtable.games.coma_ward.rules.option_ids import FreeAction, MainAction
from dreadtable.games.coma_ward.rules.secrets import ReadSecrets
from dreadtable.protocol.prompts import Option, Prompt
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Steps
from dreadtable.table.words import bold, in_lines, listed, literal

QUESTIONS = {"place": "Where did it happen?", "thing": "What caused it?", "hour": "When?"}
ANSWERS = 5


def _designs(play: Play, question: str) -> list[str]:
    return [envelope.design(play, f"{question}-{n}") for n in range(1, ANSWERS + 1)]


def open_answers(play: Play, question: str) -> list[str]:
    """The answers that the shared evidence has not ruled out."""
    shown = [card.component for card in play.inside("shown")]
    return [name for name in _designs(play, question) if name not in shown]


def _evidence(play: Play, who: int) -> list[str]:
    return [card.id for card in play.of_kind(f"secrets:{who}", "evidence")]


def is_desk(play: Play, who: int) -> bool:
    return players.space(play, who) in hospital.printed_rooms(play, START)


class Inquiry(Mechanism):
    """The Incident Report: everyone wins if the one report names the sealed place, thing and hour (our Envelope 7)."""

    numbers = ("rounds", "search", "finds")
    endings = ("solved", "mistaken", "closed")
    parts: ClassVar = {"searched": "token"} | {f"{q}-{n}": "evidence" for q in QUESTIONS for n in range(1, ANSWERS + 1)}
    checks: ClassVar = {"search": ("focus", "search")}
    side: ClassVar = {"solved": "everyone"}

    def set_up(self, play: Play) -> Steps:
        cards = [play.chance.shuffled([play.add(name) for name in _designs(play, question)]) for question in QUESTIONS]
        stock.shuffle_in(play, (each.pop() for each in cards), "sealed")
        stock.shuffle_in(play, (card for each in cards for card in each), "envelope")
        return ()

    def options(self, play: Play, who: int) -> Iterator[Option]:
        here = players.space(play, who)
        if hospital.is_room(play, here) and here not in placed(play, "searched").values() and play.inside("envelope"):
            yield check_action(play, who, MainAction.of("search"), "Look for evidence")
        if any(_evidence(play, each) for each in players.on(play, here)):
            can_share = players.others(play, who) or is_desk(play, who)
            why = "" if can_share else "You need another player here, or a Nurses' Station."
            yield action(FreeAction.of("compare"), "Lay out the evidence", "For all to see", why)
        if is_desk(play, who):
            yield action(MainAction.of("report"), "File the report", "One guess")

    def on_search(self, play: Play, who: int, _: str) -> Steps:
        """A Focus Check finds secret evidence, once in each Room. Failing it costs 1 Terror (our Envelope 7)."""
        if not added_actions.passes(play, who, "search", "Looking for evidence"):
            health_and_terror.change_terror(play, 1, Cause("the files", who))
            return ()
        envelope.place(play, "searched", players.space(play, who))
        for card in play.of_kind("envelope", "evidence")[-number(play, "finds") :]:
            play.move(card.id, f"secrets:{who}")
            play.flip(card.id, True)
        play.say(f"{play.name(who)} finds evidence, and may not say what.", "draw")
        return [ReadSecrets(who)]

    def _show(self, play: Play, who: int) -> None:
        for card in _evidence(play, who):
            play.move(card, "shown")
            play.say(f"{play.name(who)} rules out {stock.called(play, card)}.", "card")

    def on_compare(self, play: Play, who: int, _: str) -> None:
        """In company or at a Nurses' Station, a free action shows all the evidence held there (our Envelope 7)."""
        for each in players.on(play, players.space(play, who)):
            self._show(play, each)

    def died(self, play: Play, who: int, space: str) -> Steps:
        self._show(play, who)
        return ()

    def on_report(self, play: Play, who: int, _: str) -> Steps:
        return [PhenomenonQuestion("guess", who)]

    def ask_guess(self, play: Play, who: int, chosen: str) -> Prompt:
        question = list(QUESTIONS)[len(chosen.split())]
        names = open_answers(play, question) or _designs(play, question)
        options = (Option(name, literal(play.kit.components[name].face.title)) for name in names)
        return Prompt(who, f"*{QUESTIONS[question]}*", (*options, Option("back", "Not yet", keys=("delete",))))

    def answer_guess(self, play: Play, who: int, chosen: str, option: str) -> Steps:
        if option == "back":
            return ()
        guess = f"{chosen} {option}".strip()
        if len(guess.split()) < len(QUESTIONS):
            return [PhenomenonQuestion("guess", who, guess)]
        marks.YES_VOTES.set(play, 1)
        return [
            *(PhenomenonQuestion("sign", each, guess) for each in players.in_order(play, who)[1:]),
            PhenomenonStep("file", 0, guess),
        ]

    def ask_sign(self, play: Play, who: int, guess: str) -> Prompt:
        names = listed([bold(play.kit.components[name].face.title) for name in guess.split()])
        return voting.vote_prompt(who, f"The report says: {names}.", "Sign it", "Refuse")

    def answer_sign(self, play: Play, who: int, _: str, option: str) -> None:
        voting.cast_vote(play, who, option)

    def on_file(self, play: Play, _: int, guess: str) -> None:
        """A report is filed if more than half of the living sign it, and it ends the game (our Envelope 7)."""
        if not voting.count_votes(play, "signs", "will not sign"):
            play.say("The report has too few names on it to be filed.")
            return
        truth = play.of_kind("sealed", "evidence")
        for card in truth:
            play.flip(card.id, True)
        play.say(f"It was {listed([stock.called(play, card.id) for card in truth])}.", "story")
        right = {card.component for card in truth} == set(guess.split())
        end(play, "solved" if right else "mistaken", play.seats if right else ())

    def status(self, play: Play) -> str:
        names = {
            q: [literal(play.kit.components[name].face.title) for name in open_answers(play, q)] for q in QUESTIONS
        }
        return in_lines(*(f"*{question.title()}:* {', '.join(each)}" for question, each in names.items()))

    def goal_spaces(self, play: Play) -> Iterable[str]:
        return hospital.printed_rooms(play, START)
