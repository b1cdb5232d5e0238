"""The base of every game's computer player, and all that it is given to choose by."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, NamedTuple

from dreadtable.protocol.events import Event
from dreadtable.protocol.prompts import Option, Prompt
from dreadtable.referee.play import Play
from dreadtable.table.chance import Chance

Facts = Mapping[str, int | str | tuple[str, ...]]


class Choice(NamedTuple):
    option: str
    why: str  # a sentence for a hint, in the second person


@dataclass
class BotView:
    """One seat's knowledge at one decision. Nothing in it leads back to the real table."""

    seat: int
    level: str
    play: Play  # see `Knowledge.table`
    prompt: Prompt
    facts: Facts  # from `Decision.facts`
    memory: dict[str, Any]  # JSON. What the bot leaves here is saved with its answer. It may be empty or out of date
    chance: Chance  # for random choices: the same view gives the same in one game, but not from game to game
    log: Callable[[int], Sequence[Event]]  # the latest events that the seat may read, oldest first


class Bot(ABC):
    """Made afresh for each decision, so a `cached_property` lasts for one."""

    unaided: ClassVar[Mapping[str, str]] = {}  # kinds of prompt where a rule forbids help, and what it says

    def __init__(self, bot_view: BotView) -> None:
        self.bot_view, self.play, self.prompt = bot_view, bot_view.play, bot_view.prompt
        self.seat, self.level, self.facts, self.memory = bot_view.seat, bot_view.level, bot_view.facts, bot_view.memory
        self.chance = bot_view.chance
        self.options: dict[str, Option] = {option.id: option for option in bot_view.prompt.options}

    @abstractmethod
    def choose(self) -> Choice: ...

    def offered(self, *wanted: str) -> str:
        """The first of them that is an option, or nothing."""
        return next((option for option in wanted if option in self.options), "")

    def starting(self, *prefixes: str) -> list[str]:
        return [option for option in self.options if option.startswith(prefixes)]

    def by_kind(self) -> Choice | None:
        """What the method named for the prompt says: `on_choose_card` for `halls.choose-card`."""
        method = getattr(self, "on_" + self.prompt.kind.partition(".")[2].replace("-", "_").replace(".", "_"), None)
        choice: Choice | None = method() if method else None
        return choice
