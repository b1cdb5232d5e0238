"""Spawn cards: for monsters, for events, and for characters who come back."""

from msgspec.structs import replace

from dreadtable.games.lobotomy_2 import characters, harm, monsters, tokens
from dreadtable.games.lobotomy_2.causes import Cause, caused, doing, origin, verb
from dreadtable.games.lobotomy_2.components import SPAWN_SIGNS
from dreadtable.games.lobotomy_2.locations import located, nearest_points
from dreadtable.games.lobotomy_2.moments import happens
from dreadtable.games.lobotomy_2.pack.content import content, scenario
from dreadtable.games.lobotomy_2.pursuit import TRUST, tie, trust
from dreadtable.games.lobotomy_2.vocabulary import SPAWN_COLOURS, Effect
from dreadtable.protocol.prompts import Gesture, Option, Prompt
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Decision, Step, Steps
from dreadtable.table.layout import BOX
from dreadtable.table.maps.site import put, space_of, space_title
from dreadtable.table.words import bold, literal

FOR_COLOUR = ", only for its colour"
RESHUFFLE = "spawn-reshuffle"


def turn_up(play: Play, who: int, purpose: str = "") -> str:
    """The design of the next spawn card. The Reshuffle card does its work at once."""
    card = tokens.draw(play, "spawn")
    if not card:
        return ""
    tokens.put_away(play, card)
    play.ran(play.pieces[card].component)
    play.say(f"{play.role_name(who)} draws {monsters.called(play, card)}{purpose}.", "card")
    if play.pieces[card].component == RESHUFFLE:
        tokens.reshuffle(play, "spawn")
        play.say("The spawn deck is shuffled with its discards.", "shuffle")
    return play.pieces[card].component


def spare(play: Play, kind: str) -> str:
    boss = content(play).bestiary[kind].rank == "boss"
    found = play.copies("pool", kind) + (play.copies(BOX, kind) if boss else [])
    stalking = [kind] if kind in play.pieces and monsters.STALKING in play.pieces[kind].tags else []
    return next(iter(found[::-1] + stalking), "")


def bring(play: Play, kind: str, space: str, why: str = "") -> list[Step]:
    name, monster = spare(play, kind), content(play).bestiary[kind]
    if not name:
        absent = monster.rank != "boss" and kind not in (scenario(play).pool or [kind])
        reason = "this scenario has none" if absent else "they are all on the map"
        play.say(f"No {bold(monster.name)} spawns: {reason}.", "card")
        return []
    put(play, name, space)
    play.tag(name, monsters.STALKING, False)
    play.mark("acted", tuple(other for other in play.words("acted") if other != name))
    for card in play.copies(BOX, f"card-{kind}"):
        play.move(card, "bestiary")
    play.say(
        f"{bold(monster.name)} appears in {monsters.where(play, space)}{why}.",
        "story" if monster.rank == "boss" else "fall",
        about=[name, *[f"card-{kind}"] * (monster.rank == "boss")],
    )
    return happens(play, "spawned", name)


class Arrive(Decision, frozen=True, tag="lobotomy.arrive"):
    """At the nearest spawn point of a colour, or of any. With no `kind`, it is the character who arrives."""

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
        text = f"{reason}. *Click where {literal(content(play).bestiary[self.kind].name)} appears.*"
        return tie(play, self.who, text, options if spare(play, self.kind) else options[:1])

    def run(self, play: Play) -> Steps:
        return () if self.kind else self.choose(play, self.near)

    def choose(self, play: Play, option: str) -> Steps:
        if option == TRUST.id:
            return trust(play, self)
        if self.kind:
            why = (
                f": the {{{SPAWN_SIGNS[self.colour][0]}}} {self.colour} point nearest {play.role_name(self.who)}"
                if self.colour
                else ""
            )
            return bring(play, self.kind, option, why)
        name = characters.figure(play, self.who)
        for token in (
            *(t for what in ("wound", *tokens.CONDITIONS) for t in tokens.held(play, name, what)),
            *harm.infections(play, name),
        ):
            tokens.put_away(play, token)
        put(play, name, option)
        play.flip(name, True)
        play.say(f"{play.role_name(self.who)} wakes, whole, in {monsters.where(play, option)}.", "story")
        return happens(play, "respawn", name)


class Respawn(Step, frozen=True, tag="lobotomy.respawn"):
    who: int

    def applies(self, play: Play) -> bool:
        return not characters.is_alive(play, self.who) and bool(characters.space(play, self.who))

    def run(self, play: Play) -> Steps:
        card = content(play).spawn_faces.get(turn_up(play, self.who, FOR_COLOUR))
        return [Arrive(self.who, "", card.colour if card else "", characters.space(play, self.who))]


class DrawSpawn(Step, frozen=True, tag="lobotomy.draw-spawn"):
    """A character's card in the Spawn phase."""

    who: int

    def applies(self, play: Play) -> bool:
        return characters.is_alive(play, self.who)

    def run(self, play: Play) -> Steps:
        design = turn_up(play, self.who)
        if card := content(play).spawn_faces.get(design):
            return [Arrive(self.who, card.monster, card.colour, characters.space(play, self.who))]
        if not design.startswith("spawn-event"):
            return ()
        effects = scenario(play).events.get(design[-1], ())
        if not effects:
            play.say("Nothing comes of it.", "card")
        cause = caused(play, f"Event {design[-1]}", characters.figure(play, self.who))
        return doing(effects, replace(cause, tale=scenario(play).code, hazard=True))


class Summon(Step, frozen=True, tag="lobotomy.summon"):
    """Outside the Spawn phase. A card supplies whichever of the monster and the place is not given."""

    who: int
    kind: str
    at: str
    cause: Cause
    any_colour: bool = False

    def run(self, play: Play) -> Steps:
        kind, colour = self.kind, ""
        if not (kind and self.at):
            design = turn_up(play, self.who, FOR_COLOUR * bool(kind))
            card = content(play).spawn_faces.get(design)
            stock = (*play.inside("deck:spawn"), *play.inside("discard:spawn"))
            if design == RESHUFFLE or not (kind or card):
                more = any(each.component in content(play).spawn_faces for each in stock)
                return [replace(self, any_colour=self.any_colour or design != RESHUFFLE)] * more
            kind, colour = kind or (card.monster if card else ""), card.colour if card and not self.any_colour else ""
        if not self.at:
            return [Arrive(self.who, kind, colour, origin(play, self.cause))]
        space = located(play, self.at, self.cause)
        return bring(play, kind, space, str(self.cause)) if space else ()


@verb("spawn", "nobody")
def _spawn(play: Play, effect: Effect, cause: Cause, name: str) -> Steps:
    who = characters.number_of(play, name) or characters.leader(play)
    near = replace(cause, actor=name) if space_of(play, name) else cause
    return [Summon(who, effect.what, at, near) for at in effect.at or ("",) for _ in range(effect.amount)]


@verb("empower", "nobody")
def _empower(play: Play, effect: Effect, cause: Cause, _: str) -> Steps:
    for monster in content(play).monsters:
        if monster.empowered and effect.what in ("", monster.id) and f"card-{monster.id}" in play.pieces:
            play.flip(f"card-{monster.id}", False)
    which = bold(content(play).bestiary[effect.what].name) + " is" if effect.what else "The monsters are"
    play.say(f"{which} *Empowered*.", "dread")
    return ()
