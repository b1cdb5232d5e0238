"""Victory, defeat, and going on from one scenario of the campaign to the next."""

from dreadtable.games.lobotomy_2.pack.content import Scenario, content
from dreadtable.games.lobotomy_2.pack.vocabulary import Effect
from dreadtable.games.lobotomy_2.rules import characters, marks, monsters, setup
from dreadtable.games.lobotomy_2.rules.cards.card_effects import ApplyEffect
from dreadtable.games.lobotomy_2.rules.cards.causes import Cause, story_so_far
from dreadtable.games.lobotomy_2.rules.combat import death
from dreadtable.games.lobotomy_2.rules.story import goals, nightmares
from dreadtable.games.lobotomy_2.rules.story.current_scenario import scenario
from dreadtable.protocol.prompts import Option, Prompt
from dreadtable.protocol.view import Outcome
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Decision, Step, Steps
from dreadtable.table.words import literal

CAMPAIGN = "campaign"


def due(play: Play) -> list[Step]:
    """What the table calls for before play goes on: a fall, an ending, a goal met, or a new Nightmare."""
    party = [characters.figure(play, who) for who in characters.living(play)]
    hurt = (name for name in (*party, *monsters.on_map(play)) if name in party or name in play.places)
    if fallen := next((name for name in hurt if death.is_beaten(play, name)), ""):
        return [death.Death(fallen, Cause(""))]
    if not party and marks.DEATH_IS_FINAL.get(play):
        return [ApplyEffect(Effect("defeat"), Cause(""), "")]
    return goals.due(play) or nightmares.due(play)


class CheckTable(Step, frozen=True, tag="lobotomy.review"):
    """Between actions, the table is checked for a death, a goal that is met, and the loss of every character once Death
    Is Final (Winning, Or Losing, The Game; Character Death).
    """

    def run(self, play: Play) -> Steps:
        steps = due(play)
        return [*steps, self] if steps else ()


def in_campaign(play: Play) -> bool:
    return play.setup.scenario == CAMPAIGN or scenario(play).id != play.setup.scenario


def following_scenario(play: Play) -> Scenario | None:
    order, now = content(play).campaign, scenario(play)
    if now.leads_in:
        return order[0]
    return next(iter(order[order.index(now) + 1 :]), None) if in_campaign(play) else None


class NextScenario(Decision, frozen=True, tag="lobotomy.onward"):
    """Between the scenarios of a campaign, the players go on, try again or stop. The game can be left here, and
    continued from the menu (The Core Campaign; the retry is ours).
    """

    def applies(self, play: Play) -> bool:
        return bool(marks.INTERLUDE.get(play))

    def skipped(self, play: Play) -> Steps:
        return [self]

    def ask(self, play: Play) -> Prompt:
        now, following = scenario(play), following_scenario(play)
        if marks.INTERLUDE.get(play) != "victory" or following is None:
            options = [Option("retry", "Try it again", keys=("return",)), Option("end", "Give up the campaign")]
            text, reading = (
                "The campaign keeps what you did before this scenario.",
                (f"{literal(now.name)}: lost", now.defeat),
            )
        else:
            options = [Option("next", f"Go on to {literal(following.name)}", keys=("return",))]
            if now.leads_in:
                options.append(Option("end", "Stop for good, without the campaign"))
            text, reading = (
                "To go on another day, just leave by the menu: this is saved.",
                (f"{literal(now.name)}: won", now.victory),
            )
        return Prompt(1, text, tuple(options), reading=reading, role=1, group=tuple(play.seats))

    def choose(self, play: Play, option: str) -> Steps:
        if option == "end":
            marks.ENDING.set(play, marks.INTERLUDE.get(play))
            return ()
        following = following_scenario(play) if option == "next" else None
        story = tuple(sorted(story_so_far(play))) if following else marks.STORY.get(play)
        name, chores = (following or scenario(play)).id, marks.CHORES_BY_HAND.get(play)
        retries = 0 if following else marks.RETRIES.get(play) + 1
        play.clear()
        marks.RETRIES.set(play, retries)
        marks.STORY.set(play, story)
        marks.CHORES_BY_HAND.set(play, chores)
        marks.SCENARIO.set(play, name)
        setup.set_up(play)
        return ()


def outcome(play: Play) -> Outcome | None:
    ending = marks.ENDING.get(play)
    if not ending:
        return None
    if ending == "victory":
        return Outcome(ending, "characters", tuple(play.seats), "Victory", scenario(play).victory)
    return Outcome(ending, "monsters", (), "The Hunt is over", scenario(play).defeat)
