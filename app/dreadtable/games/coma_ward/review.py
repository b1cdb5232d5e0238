"""What the table calls for before play goes on, whether an action or a hand brought it about."""

from dreadtable.gamekit import stock
from dreadtable.games.coma_ward import belongings, envelope, hospital, players, wording
from dreadtable.games.coma_ward.causes import Cause, doing, is_useful, verb
from dreadtable.games.coma_ward.pack.content import CLUES, Effect, content
from dreadtable.protocol.prompts import Option, Prompt
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Decision, Step, Steps
from dreadtable.table.layout import BOX
from dreadtable.table.words import literal


def _dying(play: Play) -> list[int]:
    return [who for who in players.in_order(play) if not players.health(play, who)]


def _laden(play: Play) -> list[int]:
    return [who for who in players.in_order(play) if players.excess(play, who) > 0]


def is_third_clue(play: Play) -> bool:
    return play.word("phase") == "prologue" and len(belongings.clues(play)) >= CLUES


def is_due(play: Play) -> bool:
    return bool(_dying(play) or _laden(play) or is_third_clue(play))


def haunt(play: Play) -> None:
    """The Eliminated take Entity cards, in a Phenomenon that has them."""
    dead = (who for who in play.seats if who not in players.living(play) and not play.of_kind(f"items:{who}", "entity"))
    for who in dead if play.word("phase") == "phenomenon" and envelope.current(play).entities else ():
        for card in play.of_kind("deck:entity", "entity")[-1:]:
            belongings.gain(play, who, card.id)
            play.say(f"{play.name(who)} lingers as {stock.called(play, card.id)}.", "story", about=[card.id])


class Review(Step, frozen=True, tag="coma.review"):
    def run(self, play: Play) -> Steps:
        mechanism, steps = envelope.current(play), list[Step]()
        if dying := {who: players.space(play, who) for who in _dying(play)}:
            play.mark("last-dead", tuple(map(str, dying)))
        for who, space in dying.items():
            for card in players.items(play, who):
                hospital.put(play, card, space)
            play.move(players.figure(play, who), BOX)
            play.say(f"{play.name(who)} is *Eliminated*.", "death")
        for who, space in dying.items():
            steps += mechanism.died(play, who, space)
        if is_third_clue(play):
            play.abandoned = True
            return ()
        if steps := steps or [belongings.Drop(who, True) for who in _laden(play)]:
            return [*steps, self]
        mechanism.review(play)
        if not players.living(play):
            mechanism.all_dead(play)
        if not play.word("ending"):
            haunt(play)
        return ()


def entity(play: Play, who: int) -> str:
    return "" if who in players.living(play) else next((c.id for c in play.of_kind(f"items:{who}", "entity")), "")


class Haunt(Decision, frozen=True, tag="coma.entity"):
    """An Eliminated player's chance, after an action."""

    who: int

    def applies(self, play: Play) -> bool:
        resting = any(str(self.who) in play.words(mark) for mark in ("haunted", "resting"))
        card = entity(play, self.who)
        return bool(card) and not resting and is_useful(play, self._effects(play), Cause("", self.who))

    def _effects(self, play: Play) -> tuple[Effect, ...]:
        return content(play).ghosts[play.pieces[entity(play, self.who)].component].effects

    def ask(self, play: Play) -> Prompt:
        card = entity(play, self.who)
        passes = (("pass", "Not now", "space"), ("turn", "Not this turn", "t"), ("round", "Not this round", "r"))
        options = (Option(name, label, keys=(key,), odds=key.title()) for name, label, key in passes)
        use = stock.offering(play, "use", card, "Once a round")
        return Prompt(
            self.who,
            f"Use {stock.called(play, card)}? {wording.text(self._effects(play))}",
            (use, *options),
            cornered=True,
        )

    def choose(self, play: Play, option: str) -> Steps:
        if option != "pass":
            play.note("resting" if option == "turn" else "haunted", str(self.who))
        if option != "use":
            return ()
        card = entity(play, self.who)
        play.ran(play.pieces[card].component)
        cause = Cause(play.component(card).face.title, self.who, card=card)
        play.say(f"{play.name(self.who)} stirs: *{literal(cause.source)}*.", "dread", about=[card])
        return [*doing(play, self._effects(play), cause), Review()]


def after_action(play: Play, who: int) -> list[Step]:
    return [Review(), *(Haunt(each) for each in players.leftward(play, who) if play.word("phase") == "phenomenon")]


@verb("bet", lambda play, _, cause: f"{cause.chooser}:{cause.you}" not in play.words("bets"))
def _bet(play: Play, effect: Effect, cause: Cause) -> Steps:
    kept = (bet for bet in play.words("bets") if not bet.startswith(f"{cause.chooser}:"))
    play.mark("bets", (*kept, f"{cause.chooser}:{cause.you}"))
    play.say(f"{play.name(cause.chooser)} will share any win of {play.name(cause.you)}'s.", "token")
    return ()
