"""Horror tests and evade tests."""

from collections.abc import Iterable

from dreadtable.games.mansions_of_madness import investigators, monsters, reckoning, rooms, trials, windows
from dreadtable.games.mansions_of_madness.causes import Cause, doing, pointing_at
from dreadtable.games.mansions_of_madness.chances import Check
from dreadtable.games.mansions_of_madness.pack.content import KEEPER, Monster
from dreadtable.games.mansions_of_madness.vocabulary import Effect
from dreadtable.protocol.odds import Odds
from dreadtable.protocol.prompts import Gesture, Option, Prompt
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Decision, Step, Steps
from dreadtable.table.words import literal


def _threatening(play: Play, names: Iterable[str], who: int, mark: str) -> list[str]:
    """Those not yet tested against this turn."""
    harmless = play.option("stunned") == "harmless"
    fresh = (name for name in names if f"{who}:{name}" not in play.words(mark))
    return [name for name in fresh if not (harmless and monsters.count(play, name, "stun"))]


def to_evade(play: Play, who: int) -> list[str]:
    return _threatening(play, monsters.in_space(play, investigators.space(play, who)), who, "evaded")


def to_face(play: Play, who: int, space: str) -> list[str]:
    return _threatening(play, monsters.in_room(play, space), who, "faced")


def evasions(play: Play, who: int, names: Iterable[str] | None = None) -> list[Check]:
    kinds = (monsters.kind_of(play, name) for name in (to_evade(play, who) if names is None else names))
    return [Check(who, "dexterity", kind.awareness, kind.name, "evade") for kind in kinds]


def horror_test(who: int, kind: Monster) -> Check:
    return Check(who, "willpower", kind.horror, kind.name, "horror")


def horrors(play: Play, who: int, names: Iterable[str]) -> list[Check]:
    return [horror_test(who, monsters.kind_of(play, name)) for name in names]


def witnesses(play: Play, name: str, space: str) -> list[int]:
    """Those who would test horror if the monster came into that space's room."""
    near = (who for who in investigators.in_room(play, space) if f"{who}:{name}" not in play.words("parted"))
    return [who for who in near if _threatening(play, [name], who, "faced")]


def reckon_sight(play: Play, kind: Monster, party: Iterable[int]) -> Odds | None:
    groups = ((f"{literal(investigators.title(play, who))} passes", [horror_test(who, kind)]) for who in party)
    return reckoning.of_tests(play, groups)


def _in_order(play: Play, who: int, names: list[str], text: str) -> Prompt:
    options = [Option(name, literal(monsters.title(play, name)), Gesture(name), True) for name in names]
    every = [Option("all", "In any order", keys=("return",))] * (len(names) > 1)
    return Prompt(who, text, (*options, *every))


class HorrorTest(Step, frozen=True, tag="mansions.horror-test"):
    who: int
    monster: str

    def applies(self, play: Play) -> bool:
        return self.monster in to_face(play, self.who, investigators.space(play, self.who))

    def run(self, play: Play) -> Steps:
        play.note("faced", f"{self.who}:{self.monster}")
        rating = monsters.kind_of(play, self.monster).horror
        test = Effect("test", attribute="willpower", modifier=rating, failed=(Effect("horror"),))
        cause = Cause(monsters.title(play, self.monster), self.who, self.monster, card=self.monster)
        return trials.testing(play, test, cause, "horror")


class Behold(Decision, frozen=True, tag="mansions.behold"):
    """An investigator has entered a room."""

    automatic = True
    who: int
    room: str

    def applies(self, play: Play) -> bool:
        return rooms.room_of(play, investigators.space(play, self.who)) == self.room

    def ask(self, play: Play) -> Prompt:
        return _in_order(play, self.who, to_face(play, self.who, self.room), "*Which horror do you face first?*")

    def option_odds(self, play: Play, option: str, seat: int) -> Odds | None:
        names = to_face(play, self.who, self.room) if option == "all" else [option]
        return reckoning.of_tests(play, [("No horror", horrors(play, self.who, names))])

    def choose(self, play: Play, option: str) -> Steps:
        if option == "all":
            return [HorrorTest(self.who, name) for name in to_face(play, self.who, self.room)]
        return [HorrorTest(self.who, option), self]


class Appal(Decision, frozen=True, tag="mansions.appal"):
    """A monster has entered a room."""

    automatic = True
    monster: str

    def _witnesses(self, play: Play) -> list[int]:
        space = monsters.on_map(play).get(self.monster, "")
        return witnesses(play, self.monster, space) if space else []

    def ask(self, play: Play) -> Prompt:
        party = self._witnesses(play)
        every = [Option("all", "Clockwise", keys=("space",), odds="Space")] * (len(party) > 1)
        named = [] if every and windows.is_passing(play) else [pointing_at(play, who) for who in party]
        text = "*Who makes their horror test first?*"
        return Prompt(KEEPER, text, (*every, *named), focus=self.monster, usual="all" * bool(every))

    def option_odds(self, play: Play, option: str, seat: int) -> Odds | None:
        party = self._witnesses(play) if option == "all" else [int(option)]
        return reckon_sight(play, monsters.kind_of(play, self.monster), party)

    def choose(self, play: Play, option: str) -> Steps:
        if option == "all":
            return [HorrorTest(who, self.monster) for who in self._witnesses(play)]
        return [HorrorTest(int(option), self.monster), self]


class Evade(Decision, frozen=True, tag="mansions.evade"):
    automatic = True
    who: int

    def ask(self, play: Play) -> Prompt:
        return _in_order(play, self.who, to_evade(play, self.who), "*Which monster do you evade first?*")

    def option_odds(self, play: Play, option: str, seat: int) -> Odds | None:
        return reckoning.of_tests(play, [("Evade", evasions(play, self.who, None if option == "all" else [option]))])

    def choose(self, play: Play, option: str) -> Steps:
        if option == "all":
            return [EvadeTest(self.who, name) for name in to_evade(play, self.who)]
        return [EvadeTest(self.who, option), self]


class EvadeTest(Step, frozen=True, tag="mansions.evade-test"):
    who: int
    monster: str

    def applies(self, play: Play) -> bool:
        return self.monster in to_evade(play, self.who)

    def run(self, play: Play) -> Steps:
        play.note("evaded", f"{self.who}:{self.monster}")
        cause = Cause(monsters.title(play, self.monster), self.who, self.monster, card=self.monster)
        stakes, awareness = (
            "*Fail:* It may damage you. You go ahead either way.",
            monsters.kind_of(play, self.monster).awareness,
        )
        return [trials.Test("dexterity", awareness, cause, "evade", stakes, failed=(Effect("maul"),)), Caught(cause)]


class Caught(Step, frozen=True, tag="mansions.caught"):
    cause: Cause

    def run(self, play: Play) -> Steps:
        return [Pounce(self.cause)] if trials.verdict(play) == "failed" else ()


class Pounce(Decision, frozen=True, tag="mansions.pounce"):
    automatic = True
    cause: Cause

    def applies(self, play: Play) -> bool:
        return self.cause.it in monsters.on_map(play) and self.cause.you in investigators.present(play)

    def ask(self, play: Play) -> Prompt:
        options = [Option("damage", "It damages them", keys=("space",), odds="Space")]
        options += [Option("spare", "Let them go")] * (not windows.is_passing(play))
        text = (
            f"{investigators.called(play, self.cause.you)} has failed to evade {monsters.called(play, self.cause.it)}."
        )
        return Prompt(KEEPER, text, tuple(options), focus=self.cause.it, usual="damage")

    def choose(self, play: Play, option: str) -> Steps:
        return doing([Effect("maul")], self.cause) if option == "damage" else ()
