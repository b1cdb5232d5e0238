"""Horror tests."""

from collections.abc import Iterable

from dreadtable.games.mansions_of_madness.pack.content import KEEPER, Monster
from dreadtable.games.mansions_of_madness.pack.vocabulary import Effect
from dreadtable.games.mansions_of_madness.rules import marks, odds
from dreadtable.games.mansions_of_madness.rules.attribute_rolls import attribute_tests
from dreadtable.games.mansions_of_madness.rules.attribute_rolls.modifiers import PendingTest
from dreadtable.games.mansions_of_madness.rules.card_effects import pointing_at
from dreadtable.games.mansions_of_madness.rules.effect_subjects import Cause
from dreadtable.games.mansions_of_madness.rules.pieces import investigators, monsters, rooms
from dreadtable.protocol.odds import Odds
from dreadtable.protocol.prompts import Gesture, Option, Prompt
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Decision, Step, Steps
from dreadtable.table.words import literal


def not_yet_tested(play: Play, names: Iterable[str], who: int, tested: marks.PerInvestigatorMark) -> list[str]:
    """Those not yet tested against this turn. Each monster is evaded once (Evade Tests), and causes at most one horror
    test (Horror Tests).
    """
    harmless = play.option("stunned") == "harmless"
    fresh = (name for name in names if not tested.has(play, who, name))
    return [name for name in fresh if not (harmless and monsters.count(play, name, "stun"))]


def to_test_against(play: Play, who: int, space: str) -> list[str]:
    """The monsters in that space's room that they have not made a horror test against this turn (Horror Tests)."""
    return not_yet_tested(play, monsters.in_room(play, space), who, marks.HORROR_TESTED)


def horror_test(who: int, kind: Monster) -> PendingTest:
    return PendingTest(who, "willpower", kind.horror, kind.name, "horror")


def pending(play: Play, who: int, names: Iterable[str]) -> list[PendingTest]:
    return [horror_test(who, monsters.kind_of(play, name)) for name in names]


def witnesses(play: Play, name: str, space: str) -> list[int]:
    """Those who would make a horror test if the monster entered that space's room. A monster that leaves their room and
    re-enters that same room in one turn causes none (Horror Tests).
    """
    returning = f"{rooms.room_of(play, space)}:{name}"
    near = (who for who in investigators.in_room(play, space) if not marks.MONSTERS_LEFT.has(play, who, returning))
    return [who for who in near if not_yet_tested(play, [name], who, marks.HORROR_TESTED)]


def odds_on_seeing(play: Play, kind: Monster, party: Iterable[int]) -> Odds | None:
    groups = ((f"{literal(investigators.title(play, who))} passes", [horror_test(who, kind)]) for who in party)
    return odds.of_tests(play, groups)


def order_prompt(play: Play, who: int, names: list[str], text: str) -> Prompt:
    options = [Option(name, literal(monsters.title(play, name)), Gesture(name), True) for name in names]
    every = [Option("all", "In any order", keys=("return",))] if len(names) > 1 else []
    return Prompt(who, text, (*options, *every))


class HorrorTest(Step, frozen=True, tag="mansions.horror-test"):
    """An investigator tests Willpower, modified by the monster's horror rating, and takes 1 horror on a failure. It is
    made at most once per monster per turn (Horror Tests).
    """

    who: int
    monster: str

    def applies(self, play: Play) -> bool:
        return self.monster in to_test_against(play, self.who, investigators.space(play, self.who))

    def run(self, play: Play) -> Steps:
        marks.HORROR_TESTED.record(play, self.who, self.monster)
        rating = monsters.kind_of(play, self.monster).horror
        test = Effect("test", attribute="willpower", modifier=rating, failed=(Effect("horror"),))
        cause = Cause(monsters.title(play, self.monster), self.who, self.monster, card=self.monster)
        return attribute_tests.steps_of_test(play, test, cause, "horror")


class HorrorTestsOnEntering(Decision, frozen=True, tag="mansions.behold"):
    """An investigator who enters a room makes a horror test for each monster there, in an order of their choice (Horror
    Tests).
    """

    automatic = True
    who: int
    room: str

    def applies(self, play: Play) -> bool:
        return rooms.room_of(play, investigators.space(play, self.who)) == self.room

    def ask(self, play: Play) -> Prompt:
        return order_prompt(
            play, self.who, to_test_against(play, self.who, self.room), "*Which horror do you face first?*"
        )

    def option_odds(self, play: Play, option: str, seat: int) -> Odds | None:
        names = to_test_against(play, self.who, self.room) if option == "all" else [option]
        return odds.of_tests(play, [("No horror", pending(play, self.who, names))])

    def choose(self, play: Play, option: str) -> Steps:
        if option == "all":
            return [HorrorTest(self.who, name) for name in to_test_against(play, self.who, self.room)]
        return [HorrorTest(self.who, option), self]


class HorrorTestsForRoom(Decision, frozen=True, tag="mansions.appal"):
    """When a monster enters or is placed in a room, every investigator there makes a horror test, in the order that the
    keeper chooses (Horror Tests).
    """

    automatic = True
    monster: str

    def _witnesses(self, play: Play) -> list[int]:
        space = monsters.on_map(play).get(self.monster, "")
        return witnesses(play, self.monster, space) if space else []

    def ask(self, play: Play) -> Prompt:
        party = self._witnesses(play)
        every = [Option("all", "Clockwise", keys=("space",), odds="Space")] if len(party) > 1 else []
        named = [pointing_at(play, who) for who in party]
        text = "*Who makes their horror test first?*"
        return Prompt(KEEPER, text, (*every, *named), focus=self.monster, usual="all" if every else "")

    def option_odds(self, play: Play, option: str, seat: int) -> Odds | None:
        party = self._witnesses(play) if option == "all" else [int(option)]
        return odds_on_seeing(play, monsters.kind_of(play, self.monster), party)

    def choose(self, play: Play, option: str) -> Steps:
        if option == "all":
            return [HorrorTest(who, self.monster) for who in self._witnesses(play)]
        return [HorrorTest(int(option), self.monster), self]
