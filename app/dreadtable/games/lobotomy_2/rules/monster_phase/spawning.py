"""Spawn cards: for monsters, for events, and for characters who come back."""

from msgspec.structs import replace

from dreadtable.games.lobotomy_2.pack.components import SPAWN_SIGNS
from dreadtable.games.lobotomy_2.pack.content import content
from dreadtable.games.lobotomy_2.pack.vocabulary import SPAWN_COLOURS
from dreadtable.games.lobotomy_2.rules import characters, marks, monsters, staging, tokens
from dreadtable.games.lobotomy_2.rules.board.locations import located, nearest_points
from dreadtable.games.lobotomy_2.rules.cards.card_effects import doing
from dreadtable.games.lobotomy_2.rules.cards.causes import Cause, caused, origin
from dreadtable.games.lobotomy_2.rules.cards.triggers import happens
from dreadtable.games.lobotomy_2.rules.combat import status_effects
from dreadtable.games.lobotomy_2.rules.monster_phase.ties import LEAVE_TO_REFEREE, leave_to_referee, tie
from dreadtable.games.lobotomy_2.rules.story.current_scenario import scenario
from dreadtable.protocol.prompts import Gesture, Option, Prompt
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Decision, Step, Steps
from dreadtable.table.layout import BOX
from dreadtable.table.maps.board_map import put, space_title
from dreadtable.table.words import bold, literal

RESHUFFLE = "spawn-reshuffle"


def turn_up(play: Play, who: int, is_told: bool = True) -> str:
    """Draws a Spawn Card, and returns its design. The Reshuffle card at once shuffles the deck with its discards (Spawn
    Monsters Phase).
    """
    card = tokens.draw(play, "spawn")
    if not card:
        return ""
    tokens.put_away(play, card)
    play.ran(play.pieces[card].component)
    if is_told and play.pieces[card].component not in content(play).spawn_faces:  # A monster tells of itself.
        play.say(f"{play.role_name(who)} draws the spawn card {monsters.called(play, card)}.", "card")
    if play.pieces[card].component == RESHUFFLE:
        tokens.reshuffle(play, "spawn")
        play.say("The spawn deck is shuffled with its discards.", "shuffle")
    return play.pieces[card].component


def spare(play: Play, kind: str) -> str:
    boss = content(play).monster_types[kind].rank == "boss"
    found = play.copies("pool", kind) + (play.copies(BOX, kind) if boss else [])
    stalking = [kind] if kind in play.pieces and monsters.STALKING in play.pieces[kind].tags else []
    return next(iter(found[::-1] + stalking), "")


def bring(play: Play, kind: str, space: str, why: str = "") -> list[Step]:
    """Spawns a monster from the Monster Pool, unless all of its kind are on the board (Spawn Monsters Phase)."""
    name, monster = spare(play, kind), content(play).monster_types[kind]
    if not name:
        return []
    put(play, name, space)
    play.tag(name, monsters.STALKING, False)
    marks.ACTED.set(play, tuple(other for other in marks.ACTED.get(play) if other != name))
    for card in play.copies(BOX, f"card-{kind}"):
        play.move(card, "bestiary")
    play.say(
        f"{bold(monster.name)} appears in {monsters.where(play, space)}{why}.",
        "story" if monster.rank == "boss" else "fall",
        about=[name, *([f"card-{kind}"] if monster.rank == "boss" else [])],
        moment=staging.arrival(play, name, space),
    )
    return happens(play, "spawned", name)


class ChooseSpawnPoint(Decision, frozen=True, tag="lobotomy.arrive"):
    """A monster spawns at the nearest Spawn Point of the card's colour, and whoever drew the card decides between
    equally near ones (Spawn Monsters Phase).

    With no `kind` it is the character who respawns, rid of wounds, conditions and Attribute Decrease Tokens. With no
    `colour`, the card was a wildcard (Respawning A Character).
    """

    automatic = True
    who: int
    kind: str
    colour: str
    near: str

    def ask(self, play: Play) -> Prompt:
        colours = [self.colour] if self.colour else SPAWN_COLOURS
        points = {space: colour for colour in colours for space in nearest_points(play, colour, self.near)}
        own = characters.figure(play, self.who)
        options = [
            Option(
                space,
                f"The {literal(space_title(play, space))}",
                Gesture(space),
                odds=colour.title(),
                also=() if self.kind else (Gesture(own, space),),
            )
            for space, colour in points.items()
        ]
        if not self.kind:
            return characters.asking(play, self.who, "You come back. *Click a lit spawn point.*", options)
        reason = "Two points are as near" if self.colour else "Any colour will do"
        text = f"{reason}. *Click where {literal(content(play).monster_types[self.kind].name)} appears.*"
        return tie(play, text, options if spare(play, self.kind) else options[:1], self.who)

    def run(self, play: Play) -> Steps:
        return () if self.kind else self.choose(play, self.near)

    def choose(self, play: Play, option: str) -> Steps:
        if option == LEAVE_TO_REFEREE.id:
            return leave_to_referee(play, self, self.who)
        if self.kind:
            why = (
                f", at the {{{SPAWN_SIGNS[self.colour][0]}}} {self.colour} spawn point "
                f"nearest {play.role_name(self.who)}"
                if self.colour
                else ""
            )
            return bring(play, self.kind, option, why)
        name = characters.figure(play, self.who)
        for token in (
            *(t for what in ("wound", *tokens.CONDITIONS) for t in tokens.held(play, name, what)),
            *status_effects.infections(play, name),
        ):
            tokens.put_away(play, token)
        put(play, name, option)
        play.flip(name, True)
        play.say(f"{play.role_name(self.who)} wakes, whole, in {monsters.where(play, option)}.", "story")
        return happens(play, "respawn", name)


class Respawn(Step, frozen=True, tag="lobotomy.respawn"):
    """A dead character draws a Spawn Card for the colour of the point where they respawn. An Event or Reshuffle lets
    the player choose (Respawning A Character).
    """

    who: int

    def applies(self, play: Play) -> bool:
        return not characters.is_alive(play, self.who) and bool(characters.space(play, self.who))

    def run(self, play: Play) -> Steps:
        card = content(play).spawn_faces.get(turn_up(play, self.who, is_told=False))
        return [ChooseSpawnPoint(self.who, "", card.colour if card else "", characters.space(play, self.who))]


class DrawSpawn(Step, frozen=True, tag="lobotomy.draw-spawn"):
    """A character's Spawn Card brings its monster, or the scenario's Event of that number, if it has one. After a
    Reshuffle no fresh card is drawn (Spawn Monsters Phase).
    """

    who: int

    def applies(self, play: Play) -> bool:
        return characters.is_alive(play, self.who)

    def run(self, play: Play) -> Steps:
        design = turn_up(play, self.who)
        if card := content(play).spawn_faces.get(design):
            return [ChooseSpawnPoint(self.who, card.monster, card.colour, characters.space(play, self.who))]
        if not design.startswith("spawn-event"):
            return ()
        effects = scenario(play).events.get(design[-1], ())
        if not effects:
            play.say("Nothing comes of it.", "card")
        cause = caused(play, f"Event {design[-1]}", characters.figure(play, self.who))
        return doing(effects, replace(cause, tale=scenario(play).code, hazard=True))


class SpawnByEffect(Step, frozen=True, tag="lobotomy.summon"):
    """A card or chapter spawns a monster. A Spawn Card supplies whichever of the monster and the place is not given; a
    Reshuffle is replaced by a fresh card, and an Event frees the colour (Spawn Monsters Phase).
    """

    who: int
    kind: str
    at: str
    cause: Cause
    any_colour: bool = False

    def run(self, play: Play) -> Steps:
        kind, colour = self.kind, ""
        if not (kind and self.at):
            design = turn_up(play, self.who, is_told=not kind)
            card = content(play).spawn_faces.get(design)
            stock = (*play.inside("deck:spawn"), *play.inside("discard:spawn"))
            if design == RESHUFFLE or not (kind or card):
                more = any(each.component in content(play).spawn_faces for each in stock)
                return [replace(self, any_colour=self.any_colour or design != RESHUFFLE)] if more else []
            kind, colour = kind or (card.monster if card else ""), card.colour if card and not self.any_colour else ""
        if not self.at or self.at in SPAWN_COLOURS:
            return [ChooseSpawnPoint(self.who, kind, self.at or colour, origin(play, self.cause))]
        space = located(play, self.at, self.cause)
        return bring(play, kind, space, str(self.cause)) if space else ()
