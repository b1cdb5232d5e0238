"""Victory, defeat, and going on from one scenario of the campaign to the next."""

from dreadtable.games.lobotomy_2 import characters, goals, harm, monsters, nightmares, setup
from dreadtable.games.lobotomy_2.causes import Apply, Cause, story_so_far, verb
from dreadtable.games.lobotomy_2.pack.content import Scenario, content, scenario
from dreadtable.games.lobotomy_2.vocabulary import Effect
from dreadtable.protocol.prompts import BY_HAND, Option, Prompt
from dreadtable.protocol.view import Outcome
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Decision, Step, Steps
from dreadtable.table.words import bold, literal

CAMPAIGN = "campaign"


def due(play: Play) -> list[Step]:
    """What the table calls for before play goes on: a fall, an ending, a goal met, or a new Nightmare."""
    party = [characters.figure(play, who) for who in characters.living(play)]
    hurt = (name for name in (*party, *monsters.on_map(play)) if name in party or name in play.places)
    if fallen := next((name for name in hurt if harm.is_beaten(play, name)), ""):
        return [harm.Fall(fallen, Cause(""))]
    if not party and play.number("final"):
        return [Apply(Effect("defeat"), Cause(""), "")]
    return goals.due(play) or nightmares.due(play)


class Review(Step, frozen=True, tag="lobotomy.review"):
    def run(self, play: Play) -> Steps:
        steps = due(play)
        return [*steps, self] if steps else ()


def _in_campaign(play: Play) -> bool:
    return play.setup.scenario == CAMPAIGN or scenario(play).id != play.setup.scenario


def _following(play: Play) -> Scenario | None:
    order, now = content(play).campaign, scenario(play)
    if now.leads_in:
        return order[0]
    return next(iter(order[order.index(now) + 1 :]), None) if _in_campaign(play) else None


@verb("victory", "nobody")
@verb("defeat", "nobody")
def _end(play: Play, effect: Effect, cause: Cause, _: str) -> Steps:
    won = effect.do == "victory"
    if cause.tale and cause.tale != scenario(play).code:
        return nightmares.wake(play, cause, won)
    ending = "victory" if won else "all-dead" if play.number("final") and not characters.living(play) else "caught"
    goes_on = _following(play) is not None if won else _in_campaign(play)
    play.mark("interlude" if goes_on else "ending", ending)
    play.mark("active", 0)
    play.say(f"{bold(scenario(play).name)} is {'won' if won else 'lost'}.", "story" if won else "death")
    play.abandoned = True
    return [Onward()] if goes_on else ()


class Onward(Decision, frozen=True, tag="lobotomy.onward"):
    """Between scenarios. The game can be left here, and continued from the menu."""

    def applies(self, play: Play) -> bool:
        return bool(play.word("interlude"))

    def skipped(self, play: Play) -> Steps:
        return [self]

    def ask(self, play: Play) -> Prompt:
        now, following = scenario(play), _following(play)
        if play.word("interlude") != "victory" or following is None:
            options = [Option("retry", "Try it again", keys=("return",)), Option("end", "Give up the campaign")]
            text, reading = (
                "The campaign keeps what you did before this scenario.",
                (f"{literal(now.name)}: lost", now.defeat),
            )
        else:
            options = [Option("next", f"Go on to {literal(following.name)}", keys=("return",))]
            options += [Option("end", "Stop for good, without the campaign")] * now.leads_in
            text, reading = (
                "To go on another day, just leave by the menu: this is saved.",
                (f"{literal(now.name)}: won", now.victory),
            )
        return Prompt(1, text, tuple(options), reading=reading, role=1)

    def choose(self, play: Play, option: str) -> Steps:
        if option == "end":
            play.mark("ending", play.word("interlude"))
            return ()
        following = _following(play) if option == "next" else None
        story = tuple(sorted(story_so_far(play))) if following else play.words("story")
        name, chores = (following or scenario(play)).id, play.words(BY_HAND)
        retries = 0 if following else play.number("retries") + 1
        play.clear()
        play.mark("retries", retries)
        for mark, kept in (("story", story), (BY_HAND, chores)):
            play.mark(mark, kept)
        play.mark("scenario", name)
        setup.set_up(play)
        return ()


def outcome(play: Play) -> Outcome | None:
    ending = play.word("ending")
    if not ending:
        return None
    if ending == "victory":
        return Outcome(ending, "characters", tuple(play.seats), "Victory", scenario(play).victory)
    return Outcome(ending, "monsters", (), "The Hunt is over", scenario(play).defeat)
