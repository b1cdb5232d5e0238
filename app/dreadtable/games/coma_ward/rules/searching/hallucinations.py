"""Drawing and narrating a Hallucination (Hallucination Cards)."""

from dreadtable.gamekit import stock
from dreadtable.gamekit.staging import major
from dreadtable.games.coma_ward.pack import rules_text
from dreadtable.games.coma_ward.pack.content import Hallucination, Result, content
from dreadtable.games.coma_ward.rules import card_effects, players
from dreadtable.games.coma_ward.rules.card_effects import Cause
from dreadtable.games.coma_ward.rules.reading_aloud import ReadAloud
from dreadtable.protocol.prompts import WHEN_READ, Option, Prompt
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Decision, Ref, Step, Steps
from dreadtable.table.words import bold, in_lines, literal

DECK, DISCARDS = "deck:hallucination", "discard:hallucination"


def narrator(play: Play, who: int) -> int:
    """The player to the active player's left is the Narrator (Hallucination Cards)."""
    return players.leftward(play, who)[1]


class Hallucinate(Step, frozen=True, tag="coma.hallucinate"):
    """The Narrator draws a Hallucination Card for a player who has failed a Focus Check (Hallucination Cards)."""

    who: int

    def run(self, play: Play) -> Steps:
        if not (card := stock.top_card(play, DECK, DISCARDS, "hallucination")):
            return ()
        play.move(card, DISCARDS)  # It stays face down: its face has every result.
        players.note_deed(play, self.who, "hallucinate")
        moment = major(play, "hallucination", "It is not real", picture="Hallucination")
        play.say(f"{play.name(self.who)} hallucinates.", "dread", moment=moment)
        return [ChooseHallucinationOption(self.who, card)]


class ChooseHallucinationOption(Decision, frozen=True, tag="coma.hallucination"):
    """The Narrator reads only the situation and the option titles. The active player selects one, and its result is
    read aloud and immediately resolved (Hallucination Cards).
    """

    who: int
    card: Ref

    def applies(self, play: Play) -> bool:
        return self.who in players.living(play)

    def _printed(self, play: Play) -> tuple[Hallucination, tuple[Result, ...]]:
        return content(play).hallucination_cards[play.pieces[self.card].component]

    def ask(self, play: Play) -> Prompt:
        scene, reader = self._printed(play)[0], play.name(narrator(play, self.who))
        options = [Option(str(n), literal(title), keys=(str(n),)) for n, title in enumerate(scene.options, 1)]
        text = f"{reader} is the Narrator, and reads aloud."
        if options:
            text += " *What do you do?*"
        page = (literal(scene.name), literal(scene.scene), scene.icon)
        return Prompt(
            self.who,
            text,
            tuple(options) or (Option("1", "Go on", keys=("return", "space")),),
            reading=page,
            alone="*What do you do?*" if options else WHEN_READ,
        )

    def choose(self, play: Play, option: str) -> Steps:
        scene, results = self._printed(play)
        result, title = results[int(option) - 1], literal((scene.options or (scene.name,))[int(option) - 1])
        play.ran(play.pieces[self.card].component)
        play.say(f"{bold(scene.name)}: {title}." if scene.options else bold(scene.name))
        passage = in_lines(literal(result.text), rules_text.emphasised(rules_text.text(result.effects)))
        page = ReadAloud(narrator(play, self.who), title, passage, scene.icon)
        return [page, *card_effects.resolve(play, result.effects, Cause(scene.name, self.who))]
