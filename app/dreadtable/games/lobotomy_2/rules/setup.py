"""Setting up a scenario, and the choices that open it."""

from msgspec.structs import replace

from dreadtable.games.lobotomy_2.pack.content import AURA, TRACK, content, space_id
from dreadtable.games.lobotomy_2.rules import characters, marks, monsters, tokens
from dreadtable.games.lobotomy_2.rules.board import doors_and_walls
from dreadtable.games.lobotomy_2.rules.cards import inventory, modifiers
from dreadtable.games.lobotomy_2.rules.cards.card_effects import doing
from dreadtable.games.lobotomy_2.rules.cards.causes import caused
from dreadtable.games.lobotomy_2.rules.monster_phase import hunt_track
from dreadtable.games.lobotomy_2.rules.option_ids import StartAt
from dreadtable.games.lobotomy_2.rules.story.chapters import ReadChapter
from dreadtable.games.lobotomy_2.rules.story.current_scenario import layout_of, scenario
from dreadtable.protocol.prompts import Gesture, Option, Prompt
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Decision, Step, Steps
from dreadtable.table.components import Component
from dreadtable.table.layout import BOX
from dreadtable.table.maps.board_map import map_of, put, space_title
from dreadtable.table.words import bold, literal

AURA_STEP = 6


def _first_place(play: Play, component: Component) -> str:
    now, kind = scenario(play), component.kind
    monster = content(play).monster_types.get(component.id.removeprefix("card-"))
    if monster:
        used = monster.rank != "boss" and (not now.pool or monster.id in now.pool)
        return BOX if not used else "bestiary" if component.id.startswith("card-") else "pool"
    unused = (kind in ("nightmare", "memory") and not now.nightmares) or component.id == AURA
    if unused or (kind == "scenario-card" and not component.id.startswith(f"{now.code.lower()}-")):
        return BOX
    homes = (f"supply:{component.id}", f"bag:{kind}", f"deck:{kind}")
    return next((place for place in homes if place in play.kit.places), BOX)


def _unpack(play: Play) -> None:
    for component in play.kit.own:
        place = _first_place(play, component)
        for _ in range(component.count):
            piece = play.add(component.id, place)
            if component.secret and (place == BOX or play.kit.places[place].face_down):
                play.flip(piece, False)
    for deck in play.kit.places.values():
        if deck.face_down:
            play.shuffle(deck.id)


def _hunt_track(play: Play) -> None:
    """Twelve face-down Hunt Track Event Cards, with the Aura of INSANITY! 6th (Setting Up The Hunt Track)."""
    events = play.chance.shuffled([card.id for card in play.of_kind(BOX, "hunt-event") if card.component != AURA])
    if scenario(play).hunt.aura:
        events.insert(AURA_STEP - 1, AURA)
    for step, card in enumerate(events[:TRACK], 1):
        play.move(card, f"hunt:{step}")
    play.mask(events[:TRACK])
    play.move(hunt_track.MARKER, "hunt:0")


def level(play: Play) -> str:
    """Three characters, or fewer, are advised to play at Easiest (Modifying Game Difficulty)."""
    asked = play.option("difficulty")
    return asked if asked != "advised" else "easiest" if len(play.setup.cast) <= 3 else "normal"


def _character(play: Play, who: int) -> None:
    """Each character has a starting location, a Straitjacket, a random med, and a card from each of their Disorder
    Decks (Setting Up the Game).
    """
    starts = layout_of(play).start
    play.move(characters.sheet(play, who), f"sheet:{who}")
    put(play, characters.figure(play, who), space_id(starts[(who - 1) % len(starts)]))
    basic = content(play).basic_equipment
    place = f"loadout:{who}" if inventory.slot_of(basic) else f"pack:{who}"
    play.flip(play.take(f"equipment-{basic.id}", BOX, place), True)
    for kind, area in (("med", "pouch"), *((deck, "mind") for deck in characters.printed(play, who).disorders)):
        if piece := tokens.draw(play, kind):
            play.move(piece, f"{area}:{who}")


def set_up(play: Play) -> Steps:
    """Lays out the board, the monster pool, the bags and decks, the Hunt Track, the characters and any random
    Difficulty Modifier Cards (Setting Up the Game).
    """
    now = scenario(play)
    marks.SCENARIO.set(play, now.id)
    marks.MAP.set(play, play.chance.below(len(now.maps)))
    marks.WITHHELD.set(play, now.withheld)
    _unpack(play)
    for laid in layout_of(play).tiles:
        if not laid.hidden:
            doors_and_walls.lay(play, laid)
    for kind, spaces in layout_of(play).monsters.items():
        for space in spaces:
            put(play, (play.copies("pool", kind) or play.copies(BOX, kind))[-1], space_id(space))
            play.move(f"card-{kind}", "bestiary")
    _hunt_track(play)
    for who in characters.numbers(play):
        _character(play, who)
    if level(play) != "normal":
        marks.DIFFICULTY.set(play, level(play))
        for card in play.chance.shuffled(list(content(play).difficulty_cards))[: int(play.option("difficulty-cards"))]:
            play.move(card, "difficulty")
    play.say(f"{bold(now.name)} is set up.", "shuffle")
    for card in play.places.get("difficulty", ()):
        play.say(f"Difficulty: {monsters.called(play, card)}, at {level(play).title()}.", "card")
    return ()


class ChooseWeapon(Decision, frozen=True, tag="lobotomy.choose-weapon"):
    """Each character's player chooses a Basic Weapon, which goes into the loadout, and may first move their miniature
    to another of the scenario's starting locations (Setting Up the Game).
    """

    who: int

    def applies(self, play: Play) -> bool:
        return not any(item.key for _, item in characters.items(play, self.who))

    def _other_starts(self, play: Play) -> list[Option]:
        name, plan = characters.figure(play, self.who), map_of(play)
        return [
            Option(
                StartAt(space).id,
                f"Start in the {literal(space_title(play, space))}",
                Gesture(name, space),
                toggle=True,
            )
            for space in dict.fromkeys(map(space_id, layout_of(play).start))
            if space in plan.spaces and space != characters.space(play, self.who)
        ]

    def ask(self, play: Play) -> Prompt:
        name, options = characters.figure(play, self.who), []
        for piece in play.of_kind("deck:basic-weapon", "basic-weapon"):
            item = content(play).items[piece.component]
            score = modifiers.attribute(play, name, modifiers.key_of(play, name, item.key or "any"))
            note = f"{score} {{green_die}}" + (f"  {{target}} {item.range[0]}-{item.range[1]}" if item.range[1] else "")
            options.append(Option(piece.id, literal(item.name), card=piece.component, odds=note))
        text = "*Pick a basic weapon.* It rolls a green die for each point of its attribute."
        if options and (starts := self._other_starts(play)):
            options[1:1] = starts  # A program that always takes the first or last option still gets a weapon.
            text += " To start elsewhere, first drag your figure."
        return characters.asking(play, self.who, text, options, characters.sheet(play, self.who))

    def choose(self, play: Play, option: str) -> Steps:
        if start := StartAt.match(option):
            put(play, characters.figure(play, self.who), start.space)
            play.say(f"{play.role_name(self.who)} starts in {monsters.where(play, start.space)}.", "step")
            return [self]
        play.move(option, f"loadout:{self.who}")
        play.flip(option, True)
        play.say(f"{play.role_name(self.who)} takes {monsters.called(play, option)}.", "card")
        return ()


class ChooseFirst(Decision, frozen=True, tag="lobotomy.choose-first"):
    """The players choose who takes the First Character Token (Setting Up the Game)."""

    def applies(self, play: Play) -> bool:
        token = play.pieces.get(characters.FIRST)
        return token is not None and not token.place.startswith("tokens:")

    def ask(self, play: Play) -> Prompt:
        figures = ((who, characters.figure(play, who)) for who in characters.numbers(play))
        options = [Option(str(who), literal(monsters.title(play, name)), Gesture(name), True) for who, name in figures]
        return characters.asking_all(play, "Who goes first? *Click their figure or name.*", options, 1)

    def choose(self, play: Play, option: str) -> Steps:
        play.move(characters.FIRST, f"tokens:{option}")
        play.say(f"{play.role_name(int(option))} is the First Character.", "token")
        return ()


class Opening(Step, frozen=True, tag="lobotomy.opening"):
    """The start of the scenario is read, and the Difficulty Modifier Cards take effect (Setting Up the Game)."""

    def applies(self, play: Play) -> bool:
        return not marks.CHAPTERS_READ.get(play)

    def run(self, play: Play) -> Steps:
        now, steps = scenario(play), []
        for card in play.inside("difficulty"):
            if (modifier := content(play).difficulty_cards.get(card.component)) and marks.DIFFICULTY.get(play):
                cause = caused(play, modifier.name, card=card.component)
                steps += doing(getattr(modifier, marks.DIFFICULTY.get(play)).effects, cause)
        return [ReadChapter(now.chapters[0].id, replace(caused(play, now.name), tale=now.code)), *steps]


def opening(play: Play) -> list[Step]:
    """What is left to do before the first round."""
    return (
        [*map(ChooseWeapon, characters.numbers(play)), ChooseFirst(), Opening()]
        if not marks.CHAPTERS_READ.get(play)
        else []
    )
