"""A hidden traitor spoils tests that need everyone's samples."""

from collections.abc import Iterable, Iterator
from typing import ClassVar

from dreadtable.gamekit import stock
from dreadtable.games.coma_ward import envelope, hospital, players, secrets
from dreadtable.games.coma_ward.envelope import Ask, Mechanism, Then, action, end, number, placed
from dreadtable.games.coma_ward.hospital import floor_of
from dreadtable.protocol.prompts import Gesture, Option, Prompt
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Steps
from dreadtable.table.words import counted, in_lines, listed, literal

SAMPLES = ("true-sample", "false-sample")


def bench_room(play: Play) -> str:
    return next(iter(placed(play, "bench").values()), "")


def _trusted(play: Play) -> list[int]:
    return [who for who in players.in_order(play) if who != play.number("barred")]


def crew(play: Play) -> int:
    return max(1, min(number(play, "crew"), len(_trusted(play))))


def donors(play: Play) -> list[int]:
    return [who for who in _trusted(play) if players.space(play, who) == bench_room(play)]


def may_call_vote(play: Play, who: int) -> bool:
    """One call each, or the Impostor would waste the only one."""
    return not play.number("barred") and str(who) not in play.words("callers")


class Impostor(Mechanism, key="impostor"):
    numbers = ("rounds", "crew", "tests")
    endings = ("cleared", "spoiled", "expired")
    parts: ClassVar = {"patient": "role", "impostor": "role", "bench": "token"} | dict.fromkeys(SAMPLES, "choice")
    traitor = "impostor"
    side: ClassVar = {"cleared": "patients", "spoiled": "traitor", "expired": "traitor"}
    fewest = 3

    def set_up(self, play: Play) -> Steps:
        seats = players.in_order(play)
        envelope.deal_roles(play, ["impostor", *["patient"] * (len(seats) - 1)], seats)
        envelope.place(play, "bench", hospital.start(play))
        return ()

    def options(self, play: Play, who: int) -> Iterator[Option]:
        if players.space(play, who) == bench_room(play):
            why = f"It takes samples from {crew(play)} players here." * (len(donors(play)) < crew(play))
            why = "You are barred from the tests." if who == play.number("barred") else why
            yield action("main:test", "Run a test", counted(len(donors(play)), "sample"), why)
        if may_call_vote(play, who):
            for other in (each for each in players.living(play) if each != who):
                label = f"Call a vote to bar {literal(play.setup.seats[other - 1].name)}"
                note = "Once a game. Ends your turn"
                yield Option(f"main:vote:{other}", label, Gesture(players.figure(play, other)), odds=note)

    def on_test(self, play: Play, who: int, _: str) -> Steps:
        for card in play.of_kind("envelope", "choice"):
            play.remove(card.id)
        play.say(f"{play.name(who)} runs a test, with {listed([play.name(each) for each in donors(play)])}.", "dread")
        return [*secrets.knowingly([Ask("sample", each) for each in donors(play)]), Then("result")]

    def ask_sample(self, play: Play, who: int, _: str) -> Prompt:
        return envelope.secret_pick(
            play, who, "*Which sample do you hand in?* Only the impostor's can be false.", SAMPLES
        )

    def answer_sample(self, play: Play, who: int, _: str, option: str) -> None:
        sample = option if envelope.role(play, who) == "impostor" else SAMPLES[0]
        stock.shuffle_in(play, [play.add(envelope.design(play, sample))], "envelope")
        play.say(f"{play.name(who)} hands in a sample.", "card")

    def on_result(self, play: Play, *_: object) -> None:
        samples = play.of_kind("envelope", "choice")
        result = "spoiled" if any(card.component.endswith(SAMPLES[1]) for card in samples) else "clean"
        for card in samples:
            play.remove(card.id)
        play.note("results", " ".join([result, *map(str, donors(play))]))
        play.mark(result, play.number(result) + 1)
        play.say(f"The test is *{result}*.", "story")
        for bench, space in placed(play, "bench").items():
            near = (each for each in hospital.printed_rooms(play) if abs(floor_of(each) - floor_of(space)) == 1)
            hospital.put(play, bench, to := play.chance.choice(list(near)))
            play.say(f"The next test is in {hospital.called(play, to)}.", "token")

    def on_vote(self, play: Play, who: int, accused: str) -> Steps:
        play.note("callers", str(who))
        play.mark("ayes", 1)
        play.say(f"{play.name(who)} moves to bar {play.name(int(accused))} from the tests.", "threat")
        voters = (each for each in players.in_order(play, who)[1:] if each != int(accused))
        return [*secrets.knowingly([Ask("vote", each, accused) for each in voters]), Then("count", 0, accused)]

    def ask_vote(self, play: Play, who: int, accused: str) -> Prompt:
        return envelope.voting(who, f"*Bar* {play.name(int(accused))} *from the tests?*", "Bar them", "Trust them")

    def answer_vote(self, play: Play, who: int, _: str, option: str) -> None:
        envelope.cast_vote(play, who, option)

    def on_count(self, play: Play, _: int, accused: str) -> None:
        carried = envelope.count_votes(play, "votes *yes*", "votes *no*")
        play.mark("barred", int(accused) * carried)
        play.say(f"{play.name(int(accused))} is *{'barred' if carried else 'not barred'}*.", "lock")

    def review(self, play: Play) -> None:
        impostors = envelope.with_role(play, "impostor")
        if play.number("clean") >= number(play, "tests"):
            end(play, "cleared", [who for who in play.seats if who not in impostors])
        elif play.number("spoiled") >= number(play, "tests"):
            end(play, "spoiled", impostors)

    def time_up(self, play: Play) -> None:
        end(play, "expired", envelope.with_role(play, "impostor"))

    def status(self, play: Play) -> str:
        tests, barred = number(play, "tests"), play.number("barred")
        vote = f"{play.name(barred)} is barred." if barred else "Click a figure to call a vote. Only one can be barred."
        where = (
            f"The next takes *{crew(play)}* players in {hospital.called(play, bench_room(play))}."
            if bench_room(play)
            else ""
        )
        return in_lines(
            f"Clean tests: *{play.number('clean')} of {tests}*. Spoiled: *{play.number('spoiled')} of {tests}*.",
            where,
            vote,
        )

    def sought(self, play: Play) -> Iterable[str]:
        return placed(play, "bench").values()
