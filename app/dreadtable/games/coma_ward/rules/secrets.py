"""A player's private look at their Quirk, their Role and any other secret card."""

from collections.abc import Iterable, Sequence

from dreadtable.games.coma_ward.pack import rules_text
from dreadtable.games.coma_ward.pack.content import content
from dreadtable.games.coma_ward.rules import marks, quirks
from dreadtable.games.coma_ward.rules.envelopes import envelope, mechanism
from dreadtable.games.coma_ward.rules.envelopes.mechanism import PhenomenonQuestion
from dreadtable.protocol.prompts import WHEN_READ, Option, Prompt
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Decision, Step, Steps
from dreadtable.table.state import Piece
from dreadtable.table.words import bold, in_lines, literal


def has_secrets(play: Play, who: int) -> bool:
    return bool(play.inside(f"secrets:{who}"))


def _heading(play: Play, card: Piece) -> str:
    design, traitor = play.component(card.id), mechanism.current(play).traitor
    if traitor and card.component == envelope.design(play, traitor):
        return f"*You are the traitor:* {bold(design.face.title)}"
    return f"Your Role is {bold(design.face.title)}" if design.kind == "role" else bold(design.face.title)


class ReadSecrets(Decision, frozen=True, tag="coma.look"):
    """A player looks at their own Quirk Card or Role Card, which stay secret from the others (Prologue Setup; Glossary
    of Terms: Role). With `due`, they do so only if there is something that they have not yet read.
    """

    who: int
    due: bool = False

    @property
    def is_together(self) -> bool:
        return True

    def applies(self, play: Play) -> bool:
        return has_secrets(play, self.who) and (not self.due or self.who in marks.UNREAD_SECRETS.get(play))

    def ask(self, play: Play) -> Prompt:
        lines, options = [], [Option("go-on", "I have read it", keys=("return",))]
        for card in play.inside(f"secrets:{self.who}"):
            face, quirk = play.component(card.id).face, content(play).quirk_cards.get(card.component)
            text = envelope.filled(play, face.text) if envelope.opened(play) else face.text
            title = f"Your Quirk is {bold(face.title)}" if quirk else _heading(play, card)
            lines.append(f"{title}. {text}" if text else title)
            if quirk and quirk.deed == "person":
                if card.value:
                    lines.append(f"You have counted it {rules_text.times(card.value)} since a turn last ended.")
                options.append(Option("count", "It happened: count 1", about=literal(quirk.text)))
        page = ("For your eyes", in_lines(*lines, mechanism.current(play).secret(play, self.who)))
        return Prompt(
            self.who,
            "Nobody else may read this.",
            tuple(options),
            "private",
            reading=page,
            public="Has cards to read.",
            alone=WHEN_READ,
        )

    def choose(self, play: Play, option: str) -> Steps:
        marks.UNREAD_SECRETS.set(play, (each for each in marks.UNREAD_SECRETS.get(play) if each != self.who))
        for card in quirks.held_by(play, self.who) if option == "count" else ():
            play.change(card, value=play.pieces[card].value + 1)
        return ()


def reading(seats: Iterable[int]) -> list[Step]:
    """Each of these players reads whatever is new to them."""
    return [ReadSecrets(who, True) for who in seats]


def after_reading(asks: Sequence[PhenomenonQuestion]) -> list[Step]:
    """The questions, each after its player has read whatever is new to them."""
    return [*reading(ask.who for ask in asks), *asks]


def must_look(play: Play, who: int) -> None:
    if who not in marks.UNREAD_SECRETS.get(play):
        marks.UNREAD_SECRETS.add(play, who)
