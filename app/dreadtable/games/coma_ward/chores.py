"""What the referee will do on request in Sandbox, what can be taken back from it, and what can be adjusted."""

from dreadtable.games.coma_ward import dice, envelope, hospital, opening, players, review, searching, turn
from dreadtable.games.coma_ward.pack.content import STATS
from dreadtable.protocol.prompts import Prompt
from dreadtable.referee.chores import Chore
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Decision, Step, Steps

CLASSES = {"upkeep": "End-of-turn effects", "cards": "Cards' effects", "enemies": "Enemies"}
AMOUNTS = {"dice": "Dice rolled", "moves": "Moves", "damage": "Combat damage taken"}


class ForWhom(Decision, frozen=True, tag="coma.for-whom"):
    on_request = True
    deed: str

    def ask(self, play: Play) -> Prompt:
        options = tuple(players.pointing_at(play, str(who), who) for who in players.living(play))
        return Prompt(play.number("active") or 1, "*For whom?*", options)

    def choose(self, play: Play, option: str) -> Steps:
        who = int(option)
        if self.deed == "end":
            return [turn.Closing(who)]
        if self.deed in STATS:
            play.say(
                f"{play.name(who)} has *{dice.roll(play, who, self.deed, self.deed.title())}* on {self.deed.title()}."
            )
            return ()
        empty = hospital.is_empty(play, players.space(play, who)) and play.of_kind("deck:room", "room")
        search = searching.Reveal(who) if empty else searching.Search(who, True)
        return [searching.Hallucinate(who) if self.deed == "hallucinate" else search, review.Review()]


class Unseal(Step, frozen=True, tag="coma.unseal"):
    on_request = True

    def run(self, play: Play) -> Steps:
        return opening.interlude(play)


def chores(play: Play) -> list[Chore]:
    found = [
        Chore("search", "Reveal or Rummage", (ForWhom("search"),)),
        *(Chore(stat, f"{stat.title()} Check", (ForWhom(stat),)) for stat in STATS),
        Chore("hallucinate", "Hallucinate", (ForWhom("hallucinate"),)),
        Chore("end", "End a turn", (ForWhom("end"),)),
        Chore("review", "Check deaths and goals", (review.Review(),)),
    ]
    if envelope.opened(play):
        return [*found, Chore("rules", "Read the envelope's rules", (turn.rules_page(play, 1),))]
    early = not review.is_third_clue(play) and play.word("phase") == "prologue"
    return [
        *found,
        Chore("open", "Open the envelope", (Unseal(),), "Three Clues must lie in their place first." * early),
    ]
