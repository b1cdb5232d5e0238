"""The objective: revealing it, measuring each side's goals, and ending the game."""

from dreadtable.gamekit.staging import major
from dreadtable.games.mansions_of_madness.pack.content import KEEPER, Objective, content
from dreadtable.games.mansions_of_madness.pack.vocabulary import FEATURES, STATUSES, Goal, every_goal
from dreadtable.games.mansions_of_madness.rules import marks
from dreadtable.games.mansions_of_madness.rules.card_effects import resolving
from dreadtable.games.mansions_of_madness.rules.effect_subjects import Cause, spaces_at
from dreadtable.games.mansions_of_madness.rules.pieces import decks, investigators, monsters, rooms
from dreadtable.games.mansions_of_madness.rules.pieces.stories import story
from dreadtable.games.mansions_of_madness.rules.story import reading_aloud
from dreadtable.protocol.view import Outcome
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Step, Steps
from dreadtable.table.words import bold, literal


def card(play: Play) -> str:
    cards = play.of_kind("revealed", "objective") or play.of_kind("objective", "objective")
    return cards[-1].id if cards else ""


def current(play: Play) -> Objective | None:
    piece = card(play)
    return content(play).objectives[play.pieces[piece].component] if piece else None


def known(play: Play) -> Objective | None:
    """The objective, once it has been revealed to the investigators (Objective Cards)."""
    return current(play) if marks.REVEALED.get(play) else None


def escape_rooms(play: Play) -> list[str]:
    """Investigators may escape only if the revealed objective says so, from the room that it names (Escaping)."""
    objective = known(play)
    return [goal.at for goal in every_goal(objective.investigators if objective else ()) if goal.kind == "escape"]


def _figures(play: Play, goal: Goal) -> list[str]:
    """The spaces of the monsters, markers or statuses that a goal counts."""
    what = "corpse" if goal.kind == "corpses" else goal.what
    if what in (*FEATURES, *STATUSES):
        found = list(rooms.markers(play, what).values())
    else:
        found = [space for name, space in monsters.on_map(play).items() if monsters.matches(play, name, what)]
    if what in STATUSES:
        found = list(dict.fromkeys(rooms.room_of(play, space) for space in found))
    there = spaces_at(play, goal.at, Cause("")) if goal.at else found
    return [space for space in found if space in there]


def _party(play: Play, goal: Goal) -> int:
    """How many have escaped or been brought. Without the card that they need, one short of enough."""
    there = spaces_at(play, goal.at, Cause(""))
    party = list(marks.ESCAPED.get(play)) if goal.kind == "escape" else []
    party += [who for who, space in investigators.present(play).items() if goal.kind == "bring" and space in there]
    carried = not goal.what or any(investigators.holding(play, who, goal.what) for who in party)
    return len(party) if carried else min(len(party), needed(play, goal) - 1)


def needed(play: Play, goal: Goal) -> int:
    """How many a goal counts to. When all must escape, that is one investigator per player, less those killed before
    the finale and not replaced (Escaping). By default we excuse every eliminated player.
    """
    players = len(investigators.players(play))
    if goal.kind == "escape" and not (goal.amount or goal.each):
        excused = marks.ELIMINATED if play.option("all-escape") == "living" else marks.ELIMINATED_EARLY
        return max(1, players - len(excused.get(play)))
    return 1 if goal.kind in ("time", "clear") else goal.amount + goal.each * players


def progress(play: Play, goal: Goal) -> int:
    match goal.kind:
        case "time":
            return marks.TIME_UP.get(play)
        case "kills":
            return len(marks.INVESTIGATORS_KILLED.get(play))
        case "insane":
            return sum(not investigators.sanity(play, who) for who in investigators.present(play))
        case "samples":
            return sum(bool(rooms.in_space(play, "altar", space)) for space in rooms.markers(play, "sample").values())
        case "slain":
            return marks.MONSTERS_KILLED.get(play).count(goal.what)
        case "count":
            return marks.TALLY.of(goal.what).get(play)
        case "escape" | "bring":
            return _party(play, goal)
        case "clear":
            return 0 if _figures(play, goal) else 1
        case _:
            return len(_figures(play, goal))


def is_met(play: Play, goal: Goal) -> bool:
    counts = not goal.revealed or marks.REVEALED.get(play) > 1
    return counts and progress(play, goal) >= needed(play, goal) and all(is_met(play, each) for each in goal.also)


def due(play: Play) -> list[Step]:
    """The keeper wins if all investigators are eliminated, and either side as soon as it meets its winning condition
    (Winning the Game). An objective may also reveal itself (Revealing the Objective).

    If both sides' conditions are met at once, the side whose turn it is wins.
    """
    if len(marks.ELIMINATED.get(play)) == len(investigators.players(play)):
        return [EndGame("keeper", "wipe")]
    objective = current(play)
    if objective is None or not marks.ROUND.get(play):
        return []
    sides = [("investigators", objective.investigators), ("keeper", objective.keeper)]
    for side, goals in sides if marks.ACTIVE.get(play) else sides[::-1]:
        if any(is_met(play, goal) for goal in goals):
            return [EndGame(side, "objective")]
    shown = play.places.get("revealed") or any(is_met(play, goal) for goal in objective.reveal_when)
    return [RevealObjective()] if shown and not marks.REVEALED.get(play) else []


class RevealObjective(Step, frozen=True, tag="mansions.reveal"):
    """The Objective card is turned face up for good, and read aloud (Revealing the Objective)."""

    def applies(self, play: Play) -> bool:
        return not marks.REVEALED.get(play) and bool(card(play))

    def run(self, play: Play) -> Steps:
        piece = card(play)
        objective = content(play).objectives[play.pieces[piece].component]
        decks.show(play, piece, "revealed")
        marks.REVEALED.set(play, 1)
        play.ran(play.pieces[piece].component)
        moment = major(play, "chapter", bold(objective.name), picture=objective.name)
        play.say(f"The objective is revealed: {bold(objective.name)}.", "dread", moment=moment)
        effects = resolving(objective.revealed, Cause(objective.name, card=piece))
        return [*reading_aloud.read_out(play, play.pieces[piece].component), *effects, StartFinale()]


class StartFinale(Step, frozen=True, tag="mansions.finale"):
    """The objective's own effects are done, so the goals that waited for it now count (Revealing the Objective)."""

    def run(self, play: Play) -> Steps:
        marks.REVEALED.set(play, 2)
        return ()


class EndGame(Step, frozen=True, tag="mansions.end"):
    """The game ends, and the Objective card is revealed if it was still secret (Winning the Game)."""

    side: str
    ending: str

    def run(self, play: Play) -> Steps:
        if piece := card(play):
            decks.show(play, piece, "revealed")
            marks.REVEALED.set(play, 2)
        marks.WINNER.set(play, self.side)
        marks.ENDING.set(play, self.ending)
        play.say(f"*{_TITLES[self.side]}.*", "story" if self.side == "investigators" else "death")
        return ()


_TITLES = {"keeper": "The keeper wins", "investigators": "The investigators win", "nobody": "Everyone loses"}


def outcome(play: Play) -> Outcome | None:
    side = marks.WINNER.get(play)
    if not side:
        return None
    objective, text = current(play), story(play).lost
    if marks.ENDING.get(play) == "wipe":
        text = "No investigator is left, and the house keeps its secrets."
    elif objective and side != "nobody":
        text = objective.keeper_wins if side == "keeper" else objective.investigators_win
    winners = {"keeper": (KEEPER,), "investigators": tuple(investigators.players(play)), "nobody": ()}[side]
    return Outcome(marks.ENDING.get(play), side, winners, _TITLES[side], literal(text))
