"""Damage to the Hero, from its being due to its being taken (Hero Taking Damage)."""

from dreadtable.gamekit import stock
from dreadtable.games.alone.pack.content import HERO
from dreadtable.games.alone.pack.rules_text import TRACK_NAMES
from dreadtable.games.alone.rules import evil, hero, marks, staging
from dreadtable.games.alone.rules.board.hidden_map import creature
from dreadtable.games.alone.rules.board.labyrinth import tell
from dreadtable.games.alone.rules.cause import Cause
from dreadtable.games.alone.rules.combat.responses import HeroResponds
from dreadtable.games.alone.rules.items import inventory
from dreadtable.games.alone.rules.reactions.reaction_windows import ReactionMoment
from dreadtable.protocol.prompts import Option, Prompt
from dreadtable.referee.adjustments import adjusted
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Decision, Step, Steps
from dreadtable.table.words import counted, listed, literal


def lose_health(play: Play, track: str, amount: int, cause: Cause) -> None:
    """Each point lowers the Life or Self Control track by 1. Once that is at 0, it lowers the other track instead (Hero
    Taking Damage).
    """
    other = "control" if track == "life" else "life"
    own = -hero.shift(play, track, -amount)
    spilt = -hero.shift(play, other, own - amount)
    losses = [f"*{n} {TRACK_NAMES[name]}*" for n, name in ((own, track), (spilt, other)) if n]
    told = f"{hero.name(play)} loses {listed(losses) or 'nothing'}{cause}."
    tell(play, told, "blow", moment=staging.harm(play, track, own + spilt))


class DamageDue(Step, frozen=True, tag="alone.damage"):
    """Before Life or Self Control damage is taken, the Hero may lessen it and Evil may play Damage Reactions. It keeps
    its kind, whichever track it will lower (Damage Reactions; Hero Taking Damage).
    """

    track: str
    amount: int
    cause: Cause
    fright: bool = False

    def applies(self, play: Play) -> bool:
        return self.amount > 0

    def run(self, play: Play) -> Steps:
        marks.DAMAGE_DUE.add(play, adjusted(play, "taken", HERO, self.amount))
        window = ReactionMoment("damage", track=self.track)
        response = HeroResponds(self.track, "courage" if self.fright else "", str(self.cause), window=window)
        return [response, TakeDamage(self.track, self.cause)]


class TakeDamage(Decision, frozen=True, tag="alone.land"):
    """The Hero takes the damage. If Evil deals it, Evil may deal all of it to the Companion instead (Companions)."""

    track: str
    cause: Cause

    def ask(self, play: Play) -> Prompt:
        card, due = inventory.companion(play), hero.due(play)
        if not (card and due and self.cause.evil):
            return Prompt(evil.leader(play), "", ())
        name, left = literal(play.component(card).face.title), counted(inventory.charges(play, card), "Charge")
        options = (Option("hero", "The Hero", keys=("space",), odds="Space"), Option("companion", name, odds=left))
        text = f"Who takes the *{due} {TRACK_NAMES[self.track]}* damage?"
        return Prompt(evil.leader(play), text, options, usual="hero", group=tuple(evil.seats(play)))

    def skipped(self, play: Play) -> Steps:
        marks.DAMAGE_DUE.set(play, marks.DAMAGE_DUE.get(play)[:-1])
        return ()

    def choose(self, play: Play, option: str) -> Steps:
        due = hero.due(play)
        marks.DAMAGE_DUE.set(play, marks.DAMAGE_DUE.get(play)[:-1])
        if option == "companion":
            card = inventory.companion(play)
            borne = min(due, inventory.charges(play, card))
            tell(play, f"{stock.called(play, card)} takes the *{due}* damage{self.cause}.", "blow")
            inventory.spend(play, card, borne)
            due = due - borne if play.option("excess") == "hero" else 0
        if due:
            lose_health(play, self.track, due, self.cause)
        return ()

    def run(self, play: Play) -> Steps:
        return self.choose(play, "hero")


def fright(play: Play, piece: str) -> Step:
    """The Hero is scared by meeting an Unrevealed Creature, and loses Self Control (Encountering Creatures)."""
    cause = Cause(f"Fright: {creature(play, piece).name}", evil=True)
    return DamageDue("control", hero.stats(play, piece).fright, cause, True)
