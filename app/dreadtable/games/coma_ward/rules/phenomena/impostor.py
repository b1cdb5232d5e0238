"""A hidden traitor spoils tests that need everyone's samples."""

from collections.abc import Iterable, Iterator
from typing import ClassVar

from dreadtable.gamekit import stock
from dreadtable.gamekit.staging import major
from dreadtable.games.coma_ward.pack.floor_plan import floor_of
from dreadtable.games.coma_ward.rules import hospital, marks, players, secrets
from dreadtable.games.coma_ward.rules.envelopes import envelope, roles, voting
from dreadtable.games.coma_ward.rules.envelopes.added_actions import action
from dreadtable.games.coma_ward.rules.envelopes.envelope import number, placed
from dreadtable.games.coma_ward.rules.envelopes.epilogue import end
from dreadtable.games.coma_ward.rules.envelopes.mechanism import Mechanism, PhenomenonQuestion, PhenomenonStep
from dreadtable.games.coma_ward.rules.option_ids import MainAction
from dreadtable.protocol.prompts import Gesture, Option, Prompt
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Steps
from dreadtable.table.words import counted, in_lines, listed, literal

SAMPLES = ("true-sample", "false-sample")


def bench_room(play: Play) -> str:
    return next(iter(placed(play, "bench").values()), "")


def _trusted(play: Play) -> list[int]:
    return [who for who in players.in_order(play) if who != marks.BARRED_PLAYER.get(play)]


def crew(play: Play) -> int:
    return max(1, min(number(play, "crew"), len(_trusted(play))))


def donors(play: Play) -> list[int]:
    return [who for who in _trusted(play) if players.space(play, who) == bench_room(play)]


def may_call_vote(play: Play, who: int) -> bool:
    """One call each, or the Impostor would waste the only one."""
    return not marks.BARRED_PLAYER.get(play) and who not in marks.VOTE_CALLERS.get(play)


class Impostor(Mechanism):
    """The Control Group: enough clean tests win for the patients, and enough spoiled ones for the Impostor (our
    Envelope 2).
    """

    numbers = ("rounds", "crew", "tests")
    endings = ("cleared", "spoiled", "expired")
    parts: ClassVar = {"patient": "role", "impostor": "role", "bench": "token"} | dict.fromkeys(SAMPLES, "choice")
    traitor = "impostor"
    side: ClassVar = {"cleared": "patients", "spoiled": "traitor", "expired": "traitor"}
    fewest = 3

    def set_up(self, play: Play) -> Steps:
        seats = players.in_order(play)
        roles.deal_roles(play, ["impostor", *["patient"] * (len(seats) - 1)], seats)
        envelope.place(play, "bench", hospital.start(play))
        return ()

    def options(self, play: Play, who: int) -> Iterator[Option]:
        if players.space(play, who) == bench_room(play):
            why = f"It takes samples from {crew(play)} players here." if len(donors(play)) < crew(play) else ""
            why = "You are barred from the tests." if who == marks.BARRED_PLAYER.get(play) else why
            yield action(MainAction.of("test"), "Run a test", counted(len(donors(play)), "sample"), why)
        if may_call_vote(play, who):
            for other in (each for each in players.living(play) if each != who):
                label = f"Call your one vote, to bar {literal(play.setup.seats[other - 1].name)}"
                note = "Ends turn"
                yield Option(
                    MainAction.of("vote", str(other)).id, label, Gesture(players.figure(play, other)), odds=note
                )

    def on_test(self, play: Play, who: int, _: str) -> Steps:
        """A test takes a secret sample from every player at the bench who is not barred (our Envelope 2)."""
        for card in play.of_kind("envelope", "choice"):
            play.remove(card.id)
        play.say(f"{play.name(who)} runs a test, with {listed([play.name(each) for each in donors(play)])}.", "dread")
        return [
            *secrets.after_reading([PhenomenonQuestion("sample", each) for each in donors(play)]),
            PhenomenonStep("result"),
        ]

    def ask_sample(self, play: Play, who: int, _: str) -> Prompt:
        return voting.secret_pick(
            play, who, "*Which sample do you hand in?* Only the impostor's can be false.", SAMPLES
        )

    def answer_sample(self, play: Play, who: int, _: str, option: str) -> None:
        sample = option if roles.role(play, who) == "impostor" else SAMPLES[0]
        stock.shuffle_in(play, [play.add(envelope.design(play, sample))], "envelope")
        play.say(f"{play.name(who)} hands in a sample.", "card")

    def on_result(self, play: Play, *_: object) -> None:
        """One false sample spoils the test. The bench then moves a Floor up or down (our Envelope 2)."""
        samples = play.of_kind("envelope", "choice")
        result = "spoiled" if any(card.component.endswith(SAMPLES[1]) for card in samples) else "clean"
        for card in samples:
            play.remove(card.id)
        marks.TEST_RESULTS.add(play, " ".join([result, *map(str, donors(play))]))
        (marks.SPOILED_TESTS if result == "spoiled" else marks.CLEAN_TESTS).add(play, 1)
        moment = major(play, "spoiled" if result == "spoiled" else "clue", result.title(), picture=f"A {result} test")
        play.say(f"The test is *{result}*.", "story", moment=moment)
        for bench, space in placed(play, "bench").items():
            near = (each for each in hospital.printed_rooms(play) if abs(floor_of(each) - floor_of(space)) == 1)
            hospital.put(play, bench, to := play.chance.choice(list(near)))
            play.say(f"The next test is in {hospital.called(play, to)}.", "token")

    def on_vote(self, play: Play, who: int, accused: str) -> Steps:
        """As a main action, a player calls a vote to bar another from the tests (our Envelope 2)."""
        marks.VOTE_CALLERS.add(play, who)
        marks.YES_VOTES.set(play, 1)
        play.say(f"{play.name(who)} moves to bar {play.name(int(accused))} from the tests.", "threat")
        voters = (each for each in players.in_order(play, who)[1:] if each != int(accused))
        return [
            *secrets.after_reading([PhenomenonQuestion("vote", each, accused) for each in voters]),
            PhenomenonStep("count", 0, accused),
        ]

    def ask_vote(self, play: Play, who: int, accused: str) -> Prompt:
        return voting.vote_prompt(who, f"*Bar* {play.name(int(accused))} *from the tests?*", "Bar them", "Trust them")

    def answer_vote(self, play: Play, who: int, _: str, option: str) -> None:
        voting.cast_vote(play, who, option)

    def on_count(self, play: Play, _: int, accused: str) -> None:
        """It takes more than half of the living to bar a player (our Envelope 2)."""
        carried = voting.count_votes(play, "votes *yes*", "votes *no*")
        marks.BARRED_PLAYER.set(play, int(accused) if carried else 0)
        play.say(f"{play.name(int(accused))} is *{'barred' if carried else 'not barred'}*.", "lock")

    def review(self, play: Play) -> None:
        impostors = roles.with_role(play, "impostor")
        if marks.CLEAN_TESTS.get(play) >= number(play, "tests"):
            end(play, "cleared", [who for who in play.seats if who not in impostors])
        elif marks.SPOILED_TESTS.get(play) >= number(play, "tests"):
            end(play, "spoiled", impostors)

    def time_up(self, play: Play) -> None:
        end(play, "expired", roles.with_role(play, "impostor"))

    def status(self, play: Play) -> str:
        tests, barred = number(play, "tests"), marks.BARRED_PLAYER.get(play)
        clean, spoiled = marks.CLEAN_TESTS.get(play), marks.SPOILED_TESTS.get(play)
        vote = f"{play.name(barred)} is barred." if barred else "Click a figure to call a vote. Only one can be barred."
        where = (
            f"The next takes *{crew(play)}* players in {hospital.called(play, bench_room(play))}."
            if bench_room(play)
            else ""
        )
        return in_lines(
            f"Clean tests: *{clean} of {tests}*. Spoiled: *{spoiled} of {tests}*.",
            where,
            vote,
        )

    def goal_spaces(self, play: Play) -> Iterable[str]:
        return placed(play, "bench").values()
