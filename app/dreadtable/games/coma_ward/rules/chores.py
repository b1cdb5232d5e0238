"""What the referee will do on request in Sandbox, what can be taken back from it, and what can be adjusted."""

from dreadtable.games.coma_ward.pack.content import STATS
from dreadtable.games.coma_ward.rules import hospital, marks, players, reading_aloud
from dreadtable.games.coma_ward.rules.checks import rolling
from dreadtable.games.coma_ward.rules.envelopes import envelope, opening
from dreadtable.games.coma_ward.rules.items import clues
from dreadtable.games.coma_ward.rules.searching.focus_check import FocusCheck
from dreadtable.games.coma_ward.rules.searching.hallucinations import Hallucinate
from dreadtable.games.coma_ward.rules.searching.revealing import RevealRoom
from dreadtable.games.coma_ward.rules.turn.after_actions import Review
from dreadtable.games.coma_ward.rules.turn.end_of_turn import EndTurn
from dreadtable.protocol.prompts import Prompt
from dreadtable.referee.chores import Chore
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Decision, Step, Steps

CLASSES = {"upkeep": "End-of-turn effects", "cards": "Cards' effects", "enemies": "Enemies"}
AMOUNTS = {"dice": "Dice rolled", "moves": "Moves", "damage": "Combat damage taken"}


class ForWhom(Decision, frozen=True, tag="coma.for-whom"):
    """The players name the one for whom the referee is to search, roll or end a turn (our Sandbox)."""

    on_request = True
    deed: str

    def ask(self, play: Play) -> Prompt:
        options = tuple(players.pointing_at(play, str(who), who) for who in players.living(play))
        return Prompt(marks.ACTIVE_PLAYER.get(play) or 1, "*For whom?*", options)

    def choose(self, play: Play, option: str) -> Steps:
        who = int(option)
        if self.deed == "end":
            return [EndTurn(who)]
        if self.deed in STATS:
            scored = rolling.roll(play, who, self.deed, self.deed.title())
            play.say(f"{play.name(who)} has *{scored}* on {self.deed.title()}.")
            return ()
        if self.deed == "hallucinate":
            return [Hallucinate(who), Review()]
        empty = hospital.is_empty(play, players.space(play, who)) and play.of_kind("deck:room", "room")
        return [RevealRoom(who) if empty else FocusCheck(who, True), Review()]


class OpenOnRequest(Step, frozen=True, tag="coma.unseal"):
    """The players ask the referee to pay the Quirks and open the envelope (Revealing the Phenomenon)."""

    on_request = True

    def run(self, play: Play) -> Steps:
        return opening.end_prologue(play)


def chores(play: Play) -> list[Chore]:
    found = [
        Chore("search", "Reveal or Rummage", (ForWhom("search"),)),
        *(Chore(stat, f"{stat.title()} Check", (ForWhom(stat),)) for stat in STATS),
        Chore("hallucinate", "Hallucinate", (ForWhom("hallucinate"),)),
        Chore("end", "End a turn", (ForWhom("end"),)),
        Chore("review", "Check deaths and goals", (Review(),)),
    ]
    if envelope.opened(play):
        return [*found, Chore("rules", "Read the envelope's rules", (reading_aloud.rules_page(play, 1),))]
    early = not clues.is_third_found(play) and marks.PHASE.get(play) == "prologue"
    why_not = "Three Clues must lie in their place first." if early else ""
    return [*found, Chore("open", "Open the envelope", (OpenOnRequest(),), why_not)]
