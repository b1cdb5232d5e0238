"""Revealing and Rummaging, the Rooms' own effects, and Hallucinations."""

from dreadtable.gamekit import stock
from dreadtable.games.coma_ward import belongings, dice, harm, hospital, players, wording
from dreadtable.games.coma_ward.causes import Cause, doing, verb
from dreadtable.games.coma_ward.hospital import SPACES
from dreadtable.games.coma_ward.pack.content import SEARCH, Effect, Effects, Hallucination, Result, content
from dreadtable.protocol.prompts import Option, Prompt
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Decision, Ref, Step, Steps
from dreadtable.table.layout import BOX
from dreadtable.table.words import in_lines, literal

FIRST_TIME = "first-time"  # the text of a player's token that is not a Rummage mark
VISIONS, SEEN = "deck:hallucination", "discard:hallucination"


def room_effects(play: Play, who: int, effects: Effects) -> list[Step]:
    space = players.space(play, who)
    return doing(play, effects, Cause(hospital.title(play, space), who, card=hospital.tile(play, space)))


def lay(play: Play, tile: str, space: str) -> None:
    """Whatever is on the space goes on top."""
    riders = [
        rider for rider in play.places.get(hospital.surface(play, space), ()) if play.component(rider).kind != "door"
    ]
    old = hospital.tile(play, space)
    play.move(tile, space, spot="room")
    play.flip(tile, True)
    for rider in riders:
        play.move(rider, tile)
    if old:
        play.note("swapped", play.pieces[old].component)
        play.move(old, BOX)


def _turn_up(play: Play, who: int, tile: str, told: str) -> list[Step]:
    lay(play, tile, space := players.space(play, who))
    play.ran(play.pieces[tile].component)
    play.say(f"{told} {stock.called(play, tile)}.", "draw", about=[tile])
    room = hospital.room(play, space)
    return room_effects(play, who, room.revealed if room else ())


class Reveal(Step, frozen=True, tag="coma.reveal"):
    who: int

    def applies(self, play: Play) -> bool:
        return self.who in players.living(play) and hospital.is_empty(play, players.space(play, self.who))

    def run(self, play: Play) -> Steps:
        tile = play.of_kind("deck:room", "room")[-1].id
        players.note(play, self.who, "reveal")
        steps = _turn_up(play, self.who, tile, f"{play.name(self.who)} reveals")
        return [*steps, Search(self.who), Stop(self.who, players.space(play, self.who))]


class Stop(Step, frozen=True, tag="coma.stop"):
    """What a Room does to one who ends a Move in it."""

    who: int
    space: str

    def applies(self, play: Play) -> bool:
        return players.space(play, self.who) == self.space and not players.did(play, self.who, f"stop:{self.space}")

    def run(self, play: Play) -> Steps:
        if (room := hospital.room(play, self.space)) is None:
            return ()
        effects = on_stopping(play, self.who, self.space)
        players.note(play, self.who, f"stop:{self.space}")
        if room.first_time and not _tokens(play, self.who, self.space, FIRST_TIME):
            play.change(hospital.token(play, players.pill(play, self.who), self.space), text=FIRST_TIME, up=False)
        return room_effects(play, self.who, effects)


def on_stopping(play: Play, who: int, space: str) -> Effects:
    if (room := hospital.room(play, space)) is None or players.did(play, who, f"stop:{space}"):
        return ()
    return (*(room.first_time if room.first_time and not _tokens(play, who, space, FIRST_TIME) else ()), *room.stop)


def _tokens(play: Play, who: int, space: str, text: str = "") -> list[str]:
    own = (each for each in hospital.at(play, "pill", space) if each.component == players.pill(play, who))
    return [each.id for each in own if each.up != bool(text)]


def marks(play: Play, who: int, space: str) -> list[str]:
    """The tokens that bar a player from Rummaging there."""
    return [*_tokens(play, who, space), *(each.id for each in hospital.at(play, "rummaged", space))]


def why_not_rummage(play: Play, who: int) -> tuple[str, str]:
    space = players.space(play, who)
    if not hospital.is_room(play, space):
        return "There is nothing to Rummage outside a Room.", "rummage.where"
    return ("This Room has been Rummaged already.", "rummage.mark") if marks(play, who, space) else ("", "")


def refresh(play: Play) -> None:
    """The search must be able to go on."""
    if play.of_kind("deck:room", "room") and any(hospital.is_empty(play, space) for space in SPACES):
        return
    if all(marks(play, who, space) for space in hospital.rooms(play) for who in players.living(play)):
        for token in (*hospital.lying(play, "pill"), *hospital.lying(play, "rummaged")):
            stock.put_back(play, token) if play.pieces[token].up else None
        play.say("Every Room has been searched. Somehow, they are all untidy again.", "dread")


class Search(Step, frozen=True, tag="coma.search"):
    who: int
    rummaging: bool = False

    def applies(self, play: Play) -> bool:
        return self.who in players.living(play) and players.health(play, self.who) > 0

    def run(self, play: Play) -> Steps:
        if not dice.check(play, self.who, "focus", SEARCH):
            return [Hallucinate(self.who)]
        if self.rummaging:
            token = players.pill(play, self.who) if play.option("rummage") == "player" else "rummaged"
            hospital.token(play, token, players.space(play, self.who))
        return belongings.draw(play, Cause("", self.who))


def narrator(play: Play, who: int) -> int:
    return players.leftward(play, who)[1]


class Hallucinate(Step, frozen=True, tag="coma.hallucinate"):
    who: int

    def run(self, play: Play) -> Steps:
        if not (card := stock.top_card(play, VISIONS, SEEN, "hallucination")):
            return ()
        play.move(card, SEEN)  # It stays face down: its face has every result.
        players.note(play, self.who, "hallucinate")
        play.say(f"{play.name(self.who)} hallucinates, and {play.name(narrator(play, self.who))} narrates.", "dread")
        return [Scene(self.who, card)]


class Scene(Decision, frozen=True, tag="coma.hallucination"):
    who: int
    card: Ref

    def applies(self, play: Play) -> bool:
        return self.who in players.living(play)

    def _printed(self, play: Play) -> tuple[Hallucination, tuple[Result, ...]]:
        return content(play).visions[play.pieces[self.card].component]

    def ask(self, play: Play) -> Prompt:
        scene, reader = self._printed(play)[0], play.name(narrator(play, self.who))
        options = [Option(str(n), literal(title), keys=(str(n),)) for n, title in enumerate(scene.options, 1)]
        text = f"{reader} is the Narrator, and reads aloud." + " *What do you do?*" * bool(options)
        page = (literal(scene.name), literal(scene.scene), scene.icon)
        return Prompt(self.who, text, tuple(options) or (Option("1", "Go on", keys=("return", "space")),), reading=page)

    def choose(self, play: Play, option: str) -> Steps:
        scene, results = self._printed(play)
        result, title = results[int(option) - 1], literal((scene.options or (scene.name,))[int(option) - 1])
        play.ran(play.pieces[self.card].component)
        play.say(f"*{literal(scene.name)}*" + f": {title}." * bool(scene.options))
        passage = in_lines(literal(result.text), wording.emphasised(wording.text(result.effects)))
        page = belongings.Read(narrator(play, self.who), title, passage, scene.icon)
        return [page, *doing(play, result.effects, Cause(scene.name, self.who))]


@verb("swap")
def _swap(play: Play, effect: Effect, cause: Cause) -> Steps:
    space, deck = players.space(play, cause.you), play.of_kind("deck:hallucination-room", "hallucination-room")
    if not (deck and hospital.tile(play, space)):
        harm.change_terror(play, 1, cause)
        return ()
    for token in (*hospital.at(play, "pill", space), *hospital.at(play, "rummaged", space)):
        stock.put_back(play, token.id)
    players.note(play, cause.you, f"stop:{space}")  # Only its reveal effect comes now.
    return _turn_up(play, cause.you, deck[-1].id, f"The {literal(hospital.title(play, space))} is now")


@verb("unmark", lambda play, _, cause: marks(play, cause.you, players.space(play, cause.you)))
def _unmark(play: Play, effect: Effect, cause: Cause) -> Steps:
    for token in marks(play, cause.you, players.space(play, cause.you)):
        stock.put_back(play, token)
    play.say(f"{play.name(cause.you)} may Rummage here again{cause}.", "token")
    return ()
