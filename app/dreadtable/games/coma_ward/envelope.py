"""What a Phenomenon is to the referee: hooks into the turn, and the pieces and numbers of its envelope."""

from collections.abc import Callable, Collection, Iterable, Sequence
from string import Template
from typing import ClassVar, cast

from msgspec.structs import replace

from dreadtable.gamekit import stock
from dreadtable.games.coma_ward import dice, hospital, players, pools
from dreadtable.games.coma_ward.pack.content import Part, Phenomenon, content
from dreadtable.protocol.odds import Odds
from dreadtable.protocol.prompts import Option, Prompt
from dreadtable.referee.bots import Facts
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Decision, Step, Steps
from dreadtable.table.draft import remembered
from dreadtable.table.layout import BOX
from dreadtable.table.state import Piece

MECHANISMS: dict[str, "Mechanism"] = {}
TOGETHER = ("sample", "touch", "vote", "sign")  # the questions that players answer at the same time
MAIN = "main"  # options whose ids begin with it are main actions, and those with `free` are not


class Mechanism:
    """The Prologue is the one with no hooks.

    An option `main:x:y` or `free:x:y` runs `on_x(play, who, "y")`, as does the step `Then("x", who, "y")`. The decision
    `Ask("x", who, "y")` is put by `ask_x` and answered by `answer_x`.
    """

    numbers: ClassVar[tuple[str, ...]] = ()
    endings: ClassVar[tuple[str, ...]] = ("all-dead",)
    parts: ClassVar[dict[str, str]] = {}  # the kind of each
    items: ClassVar[tuple[str, ...]] = ()
    checks: ClassVar[dict[str, tuple[str, str]]] = {}  # a main action's statistic, and the name of its number
    fewest: ClassVar[int] = 1
    entities: ClassVar[bool] = True
    traitor: ClassVar[str] = ""  # the Role that the Epilogue unmasks
    side: ClassVar[dict[str, str]] = {}  # that wins by each ending; `nobody` if it is not listed

    def __init_subclass__(cls, key: str) -> None:
        MECHANISMS[key] = cls()

    def set_up(self, play: Play) -> Steps:
        return ()

    def options(self, play: Play, who: int) -> Iterable[Option]:
        """Each with any reason against."""
        return ()

    def check(self, play: Play, who: int, deed: str) -> tuple[str, int] | None:
        """The statistic and the successes that a main action takes, if it is a Check."""
        stat, needed = self.checks.get(deed, ("", ""))
        return (stat, number(play, needed)) if stat else None

    def reckon(self, play: Play, who: int, deed: str, what: str) -> Odds | None:
        """For a main action that rolls, but is not a Check."""
        return None

    def moves(self, play: Play, who: int, allowance: int) -> int:
        return allowance

    def on_foot(self, play: Play, who: int) -> str:
        """Why they cannot take the Elevator or a Portal."""
        return ""

    def shielded(self, play: Play, who: int, figure: str) -> str:
        """Why they cannot attack this Enemy or Ally, though it is on their space."""
        return ""

    def entered(self, play: Play, who: int, space: str) -> Steps:
        return ()

    def consumed(self, play: Play, who: int, card: str) -> None:
        return

    def traded(self, play: Play, who: int, other: int) -> Steps:
        return ()

    def turn_end(self, play: Play, who: int) -> Steps:
        return ()

    def round_end(self, play: Play) -> Steps:
        return ()

    def died(self, play: Play, who: int, space: str) -> Steps:
        return ()

    def review(self, play: Play) -> None:
        """After every action: end the game if it is decided."""
        return

    def time_up(self, play: Play) -> None:
        end(play, self.endings[-1], ())

    def all_dead(self, play: Play) -> None:
        self.time_up(play)

    def status(self, play: Play) -> str:
        return ""

    def secret(self, play: Play, who: int) -> str:
        """What only this player knows, besides the text of their cards."""
        return ""

    def dimmed(self, play: Play) -> Iterable[str]:
        return hospital.lying(play, "void").values()

    def sought(self, play: Play) -> Iterable[str]:
        return ()


_PROLOGUE = Mechanism()


def opened(play: Play) -> Phenomenon | None:
    return content(play).envelopes.get(play.word("phenomenon"))


def current(play: Play) -> Mechanism:
    found = opened(play)
    return MECHANISMS[found.mechanism] if found and play.word("phase") == "phenomenon" else _PROLOGUE


def phenomenon(play: Play) -> Phenomenon:
    return content(play).envelopes[play.word("phenomenon")]


def number(play: Play, name: str) -> int:
    """Scaled to those who were alive when the envelope was opened."""
    values = found.numbers.get(name, (0,)) if (found := opened(play)) else (0,)
    return values[min(len(values), max(1, play.number("survivors"))) - 1]


def filled(play: Play, text: str) -> str:
    return Template(text).safe_substitute({name: number(play, name) for name in phenomenon(play).numbers})


def design(play: Play, name: str) -> str:
    return f"{phenomenon(play).id}-{name}"


def part(play: Play, piece: Piece) -> Part | None:
    return next((each for each in phenomenon(play).parts if design(play, each.id) == piece.component), None)


def place(play: Play, name: str, space: str) -> str:
    return hospital.put(play, play.add(design(play, name)), space)


@remembered
def placed(play: Play, name: str) -> dict[str, str]:
    """The pieces of one design in the hospital, with their spaces."""
    wanted = design(play, name)
    found = hospital.lying(play, play.kit.components[wanted].kind)
    return {piece: space for piece, space in found.items() if play.pieces[piece].component == wanted}


def tokens(play: Play, piece: str) -> int:
    return len(play.copies(piece, "counter"))


def add_tokens(play: Play, piece: str, amount: int) -> int:
    stock.give(play, "counter", piece, amount)
    return tokens(play, piece)


def deal_roles(play: Play, names: Sequence[str], to: Sequence[int]) -> None:
    """From a shuffled pile, whose spare cards stay face down."""
    stock.shuffle_in(play, [play.add(design(play, name)) for name in names], "envelope")
    for who in to:
        card = play.pieces[play.places["envelope"][-1]]
        alike = sum(design(play, name) == card.component for name in names) > 1
        play.remove(card.id)  # It is made again with the seat's number, which tells it from no other copy.
        play.move(play.add(card.component, BOX, f"{card.component}#{who}" if alike else ""), f"secrets:{who}")
        must_look(play, who)
    play.say("The Roles are dealt. Everyone reads theirs before play goes on.", "shuffle")


def must_look(play: Play, who: int) -> None:
    if str(who) not in play.words("unread"):
        play.note("unread", str(who))


def role_card(play: Play, who: int) -> Piece | None:
    return next(iter(play.of_kind(f"secrets:{who}", "role")), None)


def role(play: Play, who: int) -> str:
    card = role_card(play, who)
    return card.component.removeprefix(design(play, "")) if card else ""


def with_role(play: Play, name: str) -> list[int]:
    return [who for who in play.seats if role(play, who) == name]


def clue_spaces(play: Play) -> list[str]:
    """Three different spaces: where the Clues were found, and printed Rooms far from those if need be."""
    found = list(dict.fromkeys(hospital.lying(play, "clue-marker").values()))
    spare = (space for space in hospital.farthest(play, found, hospital.printed_rooms(play)) if space not in found)
    return [*found, *spare][:3]


def spread_out(play: Play, count: int) -> list[str]:
    """Printed Rooms at random, on as many Floors as can be."""
    rooms = play.chance.shuffled([space for space in hospital.printed_rooms(play) if space != hospital.start(play)])
    rank = {
        space: sum(hospital.floor_of(other) == hospital.floor_of(space) for other in rooms[:n])
        for n, space in enumerate(rooms)
    }
    return (sorted(rooms, key=rank.__getitem__) * count)[:count]


def end(play: Play, ending: str, winners: Collection[int]) -> None:
    if not play.word("ending"):
        bets = (bet.split(":") for bet in play.words("bets"))
        sharing = {*winners, *(int(who) for who, backed in bets if int(backed) in winners)}
        play.mark("winners", tuple(map(str, sorted(sharing))))
        play.mark("ending", ending)
        for card in (each for who in play.seats for each in play.inside(f"secrets:{who}")):
            play.tag(card.id, "shown")
        play.say("*The Epilogue.*", "story")


def action(option: str, label: str, odds: str = "", why_not: str = "", about: str = "") -> Option:
    return Option(option, label, odds=odds, why_not=why_not, rule="phenomenon.win" * bool(why_not), about=about)


def trial(play: Play, who: int, option: str, label: str) -> Option:
    check = current(play).check(play, who, option.partition(":")[0])
    return action(f"{MAIN}:{option}", label, pools.label(play, who, *check) if check else "")


def passes(play: Play, who: int, deed: str) -> bool:
    check = current(play).check(play, who, deed)
    return check is None or dice.check(play, who, *check)


def secret_pick(play: Play, who: int, text: str, names: Sequence[str]) -> Prompt:
    """Everyone sees the same cards on offer, and nobody which is picked."""
    faces = (play.kit.components[design(play, name)] for name in names)
    options = (
        Option(name, each.face.title, card=each.id, keys=(str(n),))
        for n, (name, each) in enumerate(zip(names, faces, strict=True), 1)
    )
    return Prompt(who, f"{text} Cover the keys and press a number.", tuple(options), "masked")


def agreeing(who: int, text: str, yes: str = "Yes", no: str = "No") -> Prompt:
    return Prompt(who, text, (Option("yes", yes), Option("no", no)))


def voting(who: int, text: str, yes: str, no: str) -> Prompt:
    options = (Option("yes", yes, keys=("1",), odds="1"), Option("no", no, keys=("2",), odds="2"))
    return Prompt(who, f"{text} Cover the keys and press a number.", options, "masked")


def cast_vote(play: Play, who: int, option: str) -> None:
    play.note("votes", f"{who} {option}")


def count_votes(play: Play, yes: str, no: str) -> bool:
    """Shows them all at once. Returns whether most of the living, with whoever called the vote, are for it."""
    votes = [vote.split() for vote in play.words("votes")]
    play.mark("votes", ())
    play.mark("ayes", play.number("ayes") + sum(option == "yes" for _, option in votes))
    if votes:
        play.say(" ".join(f"{play.name(int(who))} {yes if said == 'yes' else no}." for who, said in votes), "reveal")
    return play.number("ayes") * 2 > len(players.living(play))


def _hook(play: Play, name: str) -> Callable[..., object]:
    return cast(Callable[..., object], getattr(current(play), name, lambda *_: None))


class Then(Step, frozen=True, tag="coma.then"):
    name: str
    who: int = 0
    what: str = ""

    def applies(self, play: Play) -> bool:
        return not self.who or self.who in players.living(play)

    def run(self, play: Play) -> Steps:
        return cast(Steps, _hook(play, f"on_{self.name}")(play, self.who, self.what) or ())


class Ask(Decision, frozen=True, tag="coma.ask"):
    name: str
    who: int
    what: str = ""  # nothing that they have not been told

    @property
    def is_together(self) -> bool:
        return self.name in TOGETHER

    def applies(self, play: Play) -> bool:
        return self.who in players.living(play)

    def ask(self, play: Play) -> Prompt:
        prompt = cast(Prompt | None, _hook(play, f"ask_{self.name}")(play, self.who, self.what))
        return replace(prompt, kind=f"coma.{self.name}") if prompt else Prompt(self.who, "", ())

    def facts(self, play: Play) -> Facts:
        return {"what": self.what}

    def choose(self, play: Play, option: str) -> Steps:
        return cast(Steps, _hook(play, f"answer_{self.name}")(play, self.who, self.what, option) or ())
