"""Missions: their progress, their Rewards, and unlocking the Final Mission. A completed one lies face down."""

from msgspec.structs import replace

from dreadtable.gamekit import stock
from dreadtable.gamekit.staging import major
from dreadtable.games.alone.pack.content import Effect, Mission, Task, content
from dreadtable.games.alone.rules import marks
from dreadtable.games.alone.rules.board.hidden_map import design_of, map_of, put, put_away, spare
from dreadtable.games.alone.rules.board.labyrinth import tell
from dreadtable.games.alone.rules.card_effects import steps_for
from dreadtable.games.alone.rules.cause import Cause
from dreadtable.games.alone.rules.creatures.appearing import arrive
from dreadtable.protocol.moments import Figure, Moment
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Step, Steps
from dreadtable.table.draft import remembered
from dreadtable.table.words import bold, literal

SLOTS = ("mission:1", "mission:2", "mission:3")
FINAL, BOSS = SLOTS[-1], "boss"
_ROUND, _EITHER = Effect("round"), Effect("heal", 3, "either")
MID_GAME_REWARDS = {  # (Difficulty Level)
    "easy": (_ROUND, Effect("heal", 3, "life"), Effect("heal", 3, "control")),
    "normal": (_ROUND, _EITHER),
    "nightmare": (_EITHER,),
    "impossible": (),
}


@remembered
def dealt(play: Play) -> dict[str, Mission]:
    cards = (card for slot in SLOTS for card in play.of_kind(slot, "mission")[-1:])
    return {card.id: content(play).missions[card.component] for card in cards}


def is_final(play: Play, card: str) -> bool:
    return play.pieces[card].place == FINAL


def is_unlocked(play: Play) -> bool:
    """Completing 1 of the 2 Starting Missions triggers the Final Mission (A Quick Recap)."""
    return any(not play.pieces[card].up and not is_final(play, card) for card in dealt(play))


def unfinished(play: Play) -> dict[str, Mission]:
    return {card: mission for card, mission in dealt(play).items() if play.pieces[card].up}


def open_ones(play: Play) -> dict[str, Mission]:
    return {card: each for card, each in unfinished(play).items() if is_unlocked(play) or not is_final(play, card)}


def progress(play: Play, card: str) -> dict[str, int]:
    """By Room, and for the Boss. A token put there by hand counts for the first thing still to do."""
    mission, found = dealt(play)[card], {}
    tokens = [play.pieces[token].text for token in play.copies(card, "progress")]
    loose = tokens.count("")
    wanted = {task.room: task.interacts for task in mission.tasks}
    if mission.boss:
        wanted[BOSS] = 1
    for name, needed in wanted.items():
        found[name] = min(needed, tokens.count(name) + loose)
        loose -= max(0, found[name] - tokens.count(name))
    return found


def tasks_left(play: Play, card: str) -> list[Task]:
    done = progress(play, card)
    return [task for task in dealt(play)[card].tasks if done[task.room] < task.interacts]


def _rooms_left(play: Play, card: str) -> list[str]:
    lair = [dealt(play)[card].lair] if progress(play, card).get(BOSS) == 0 else []
    return [task.room for task in tasks_left(play, card)] + lair if play.pieces[card].up else []


def rooms_wanted(play: Play) -> list[str]:
    return [room for card in open_ones(play) for room in _rooms_left(play, card)]


def mark_rooms(play: Play) -> None:
    """Each Mission's token lies in the Rooms where it has something left to do."""
    for card in dealt(play):
        design, the_map = f"goal-{SLOTS.index(play.pieces[card].place) + 1}", map_of(play)
        wanted = list(dict.fromkeys(filter(None, map(the_map.find, _rooms_left(play, card)))))
        for token, sector in the_map.things["goal"].items():
            if design_of(play.pieces[token]) == design:
                wanted.remove(sector) if sector in wanted else put_away(play, token)
        for sector in wanted:
            put(play, design, sector)


def advance(play: Play, card: str, what: str, amount: int = 1) -> None:
    for _ in range(amount):
        play.change(play.take("progress", "supply:progress", card), text=what)
    mark_rooms(play)


def is_complete(play: Play, card: str) -> bool:
    return not tasks_left(play, card) and progress(play, card).get(BOSS) != 0


class CompleteMissions(Step, frozen=True, tag="alone.review"):
    """A completed Mission pays its Reward. The first Starting Mission also triggers the Final Mission, and pays the
    Mid-Game Rewards (A Quick Recap; Difficulty Level).

    Their additional Round comes before all else, since it raises the Healing Cap for any Reward that heals.
    """

    round_gained: bool = False

    def _rewards(self, play: Play, first: bool) -> list[Step]:
        """The Mid-Game Rewards that come `first`, or the rest of them."""
        difficulty = play.option("difficulty")
        effects = [each for each in MID_GAME_REWARDS[difficulty] if (each == _ROUND) == first]
        if first and (self.round_gained or marks.FINAL_UNLOCKED.get(play)):
            return []
        return steps_for(effects, Cause(f"{difficulty.title()} reward"))

    def run(self, play: Play) -> Steps:
        for card, mission in unfinished(play).items():
            if is_complete(play, card):
                play.ran(play.pieces[card].component)
                tell(play, f"{bold(mission.name)} is *accomplished*.", "story", [card])
                stock.give(play, "progress", card, -len(play.inside(card)))
                play.flip(card, False)
                tell(play, "")
                reward = steps_for(mission.reward, Cause(mission.name))
                return [*self._rewards(play, first=True), *reward, replace(self, round_gained=True)]
        if not is_unlocked(play) or marks.FINAL_UNLOCKED.get(play):
            return ()
        rewards = [*self._rewards(play, first=True), *self._rewards(play, first=False)]
        marks.FINAL_UNLOCKED.set(play)
        card, final = next((card, each) for card, each in dealt(play).items() if is_final(play, card))
        tell(
            play,
            f"The Final Mission is unlocked: {bold(final.name)}.",
            "story",
            [card],
            moment=major(play, "chapter", "The Final Mission", card),
        )
        return [*rewards, *_wake_boss(play, final)]


def _wake_boss(play: Play, final: Mission) -> Steps:
    """A Final Mission's Boss teleports to its Room as the Mission is unlocked (our Bosses)."""
    boss, the_map = f"creature-{final.boss}", map_of(play)
    is_out = any(design_of(play.pieces[piece]) == boss for piece in the_map.things["creature"])
    if not final.boss or is_out or not (lair := the_map.find(final.lair)):
        return ()
    name, room = bold(content(play).creature_cards[boss].name), literal(content(play).rooms[final.lair])
    moment = Moment("boss", f"The {name}", (Figure(boss, content(play).creature_cards[boss].name, is_enemy=True),))
    tell(play, f"The {name} wakes in the {room}.", "dread", moment=moment)
    return arrive(play, spare(play, boss), lair)
