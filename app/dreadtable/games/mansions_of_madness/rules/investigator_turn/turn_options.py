"""All that an investigator might try in their turn, each with the reason against it, if there is one."""

from collections.abc import Iterator

from msgspec.structs import replace

from dreadtable.games.mansions_of_madness.rules import marks
from dreadtable.games.mansions_of_madness.rules.cards import spells
from dreadtable.games.mansions_of_madness.rules.combat.combat_cards import UNARMED
from dreadtable.games.mansions_of_madness.rules.features_and_statuses import features
from dreadtable.games.mansions_of_madness.rules.investigator_turn import card_abilities, exploring, movement, turn_steps
from dreadtable.games.mansions_of_madness.rules.option_ids import WITH_THE_ACTION, AttackWith, BarDoor, UnbarDoor
from dreadtable.games.mansions_of_madness.rules.pieces import investigators, monsters, rooms
from dreadtable.games.mansions_of_madness.rules.story import escaping
from dreadtable.protocol.prompts import Gesture, Option
from dreadtable.referee.play import Play
from dreadtable.table.maps.house import house
from dreadtable.table.words import bold, counted, literal

Reason = tuple[str, str]  # and the rule
NONE: Reason = ("", "")


def _unless(option: Option, *reasons: Reason | None) -> Option:
    """The option, forbidden for the first reason that holds."""
    why, rule = next((reason for reason in reasons if reason and reason[0]), NONE)
    return replace(option, why_not=why, rule=rule) if why else option


def _acted(play: Play) -> Reason:
    return ("You have taken your Action.", "turn.steps") if marks.ACTION_USED.get(play) else NONE


def _spent(play: Play, who: int) -> Reason:
    return (
        ("You have no Move or Action left.", "turn.steps")
        if _acted(play)[0] and not turn_steps.moves_left(play, who)
        else NONE
    )


def _hidden(play: Play, who: int) -> Reason:
    """While hiding, an investigator may not move or attack (Hiding Space Feature)."""
    return ("Come out of hiding first.", "hide.limits") if investigators.hiding_place(play, who) else NONE


def routes(play: Play, who: int) -> dict[str, tuple[str, ...]]:
    steps = 0 if _hidden(play, who)[0] else turn_steps.spaces_left(play, who)
    return movement.routes(play, who, steps)


def moves(play: Play, who: int) -> Iterator[Option]:
    left, figure, here = (
        turn_steps.moves_left(play, who),
        investigators.figure(play, who),
        investigators.space(play, who),
    )
    for space, path in routes(play, who).items():
        cost = counted(len(path), "Move") if len(path) <= left else f"{left} + Run" if left else "Run"
        if movement.is_locked(play, (here, *path)[-2], space):
            cost += " {lock}"
        yield movement.move_option(play, figure, path, cost)


def forbidden_moves(play: Play, who: int) -> Iterator[Option]:
    plan, here, reach = house(play), investigators.space(play, who), routes(play, who)
    sealed = {space for door in plan.sealable if here in door.between for space in door.between}
    for space in (each for each in plan.areas if each != here and each not in reach):
        steps = turn_steps.spaces_left(play, who)
        stunned = investigators.count(play, who, "stun")
        yield _unless(
            movement.move_option(play, investigators.figure(play, who), (space,)),
            _hidden(play, who),
            ("A barrier blocks that door.", "barrier.block") if plan.ways(here).get(space) else None,
            ("That door is sealed.", "move.sealed") if space in sealed and space not in plan.ways(here) else None,
            ("Stunned, you have only one Move.", "stun.moves") if stunned and not steps else None,
            ("You have no Move left, and cannot run.", "turn.steps") if not steps else None,
            (f"There is no clear way there in {counted(steps, 'step')}.", "move.adjacent"),
        )


def _attacks(play: Play, who: int) -> Iterator[Option]:
    """A weapon attacks a monster within its range and in line of sight, with no door between. Bare hands reach only the
    attacker's own space (Attack Action, Range, Line of Sight).
    """
    ranges = house(play).ranges(investigators.space(play, who)) if monsters.on_map(play) else {}
    arms = [(card, item) for card, item in investigators.items(play, who).items() if item.weapon]
    source = investigators.forbidden_by(play, who, "weapons")
    for name, space in sorted(monsters.on_map(play).items()):
        steps, whom = ranges.get(space), literal(monsters.title(play, name))
        for card, item in (*arms, (UNARMED, None)):
            weapon = item.weapon if item else None
            reach, means = weapon.range if weapon else 0, literal(item.name) if item else "bare hands"
            odds = f"{weapon.damage} damage" if weapon else ""
            attack = Option(AttackWith(card, name).id, f"Attack with {means}", Gesture(name), odds=odds)
            yield _unless(
                replace(attack, also=(Gesture(card, name),) if weapon else ()),
                _acted(play),
                _hidden(play, who),
                (f"{bold(source)} forbids using weapons.", "attack.choose") if source and weapon else None,
                (f"You cannot see the {whom}.", "sight.dots") if steps is None else None,
                (f"It is at range {steps}, out of reach of {means}.", "range.count") if (steps or 0) > reach else None,
            )


def _cards(play: Play, who: int) -> Iterator[Option]:
    for key, usable in card_abilities.abilities_of(play, who).items():
        free, once = usable.ability.free, play.component(usable.card).kind == "trait"
        offer = card_abilities.offer(
            play, key, usable, "Once a game" if once and free else "Free" if free else "Action"
        )
        yield _unless(offer, None if free else _acted(play), card_abilities.why_not(play, who, usable))
    for card, spell in spells.known(play, who).items():
        yield _unless(card_abilities.offer_spell(play, card, "Action"), _acted(play), spells.why_not(play, who, spell))


def _explore(play: Play, who: int) -> Option:
    """In darkness, exploring takes the Action Step and a Movement Step (Explore Action, Status Effects)."""
    pile, dark = exploring.explorable(play, investigators.space(play, who)), investigators.in_the_dark(play, who)
    cost = "Action + Move" if dark else "Action"
    clicks = [Gesture(card) for card in reversed(pile)]
    return _unless(
        Option(
            "explore",
            "{magnify} Explore",
            next(iter(clicks), None),
            True,
            keys=("e",),
            odds=cost,
            also=tuple(clicks[1:]),
        ),
        ("This room has no cards left.", "explore.reveal") if not pile else None,
        _acted(play),
        ("In the dark it takes a Move too.", "dark.explore") if dark and not turn_steps.moves_left(play, who) else None,
    )


def _either_step(
    play: Play, who: int, option: Option, why: Reason | None = None, why_not_action: Reason | None = None
) -> Iterator[Option]:
    """What a Movement Step or the Action Step can pay for. With both left, the player chooses which."""
    if not turn_steps.moves_left(play, who):
        yield _unless(replace(option, odds="Action"), why, _spent(play, who), why_not_action)
        return
    yield _unless(replace(option, odds="1 Move"), why)
    if not marks.ACTION_USED.get(play):
        with_action = next(each for each, step in WITH_THE_ACTION.items() if step == option.id)
        yield _unless(Option(with_action, option.label, odds="Action"), why, why_not_action)


def _features(play: Play, who: int) -> Iterator[Option]:
    """Hiding costs a Movement or Action Step, as does coming out on a later turn (Hiding Space Feature). A barrier is
    moved only from its own space (Barrier Feature).
    """
    here, plan = investigators.space(play, who), house(play)
    if marker := investigators.hiding_place(play, who):
        soon = ("You can come out only on a later turn.", "hide.leave") if marks.HID.get(play) else None
        yield from _either_step(play, who, Option("unhide", "Come out", Gesture(marker), True), soon)
    elif marker := features.hiding_place_in(play, here):
        yield from _either_step(play, who, Option("hide", "Hide", Gesture(marker), True))
    if escaping.exits(play, who):
        # It is a move through a door, so with the Action it is a run.
        source = investigators.forbidden_by(play, who, "running")
        lame = (f"{bold(source)} forbids running.", "move.run") if source else None
        yield from _either_step(play, who, Option("escape", "{exit_run} Escape", button=True), _hidden(play, who), lame)
    elif any("" in door.between for door in plan.doors[here]):
        yield _unless(Option("escape", "Escape"), ("The objective does not let you escape here.", "escape.allowed"))
    for barrier in rooms.in_space(play, "barrier", here)[:1]:
        if "," in play.pieces[barrier].spot:
            yield _unless(
                Option(UnbarDoor(barrier).id, "Unbar the door", Gesture(barrier), True, odds="Action"), _acted(play)
            )
            continue
        for door in (each for each in plan.doors[here] if not each.barrier):
            beyond = next(space for space in door.between if space != here)
            label = f"Bar the door to the {literal(rooms.title(play, beyond))}" if beyond else "Bar the outer door"
            drag = (Gesture(barrier, beyond),) if beyond else ()
            bar = Option(BarDoor(f"{door.tile}/{door.spot}").id, label, Gesture(barrier), odds="Action", also=drag)
            yield _unless(bar, _acted(play))
    for fire in rooms.in_space(play, "campfire", here)[:1] if rooms.in_space(play, "corpse", here) else ():
        yield _unless(Option("burn", "Burn corpses", Gesture(fire), True, odds="Action"), _acted(play))


def others(play: Play, who: int) -> Iterator[Option]:
    """Everything but the routes."""
    if turn_steps.moves_left(play, who) and turn_steps.can_run(play, who) and not _hidden(play, who)[0]:
        click = Gesture(investigators.figure(play, who))
        yield Option("run", "Run now, and keep your Moves", click, odds="Action", aside=True, needs_confirming=True)
    yield from _attacks(play, who)
    yield from _cards(play, who)
    yield _explore(play, who)
    yield from _features(play, who)
    empty = None if investigators.items(play, who) else ("You have nothing to drop.", "action.drop")
    yield _unless(Option("drop", "Drop items", aside=True, button=True, odds="Action"), empty, _acted(play))
    if marks.EXPLORED_ROOM.get(play):  # Right or wrong, or the offer would tell.
        clicks = [Gesture(marker) for marker in reversed(play.places.get("answers", ()))]
        yield Option("challenge", "Challenge the seeding of this room", next(iter(clicks), None), aside=True)
    for card in play.of_kind(f"whispers:{who}", "mythos")[-1:]:
        yield Option("recall", "Read it again, in private", Gesture(card.id), aside=True)
    yield Option("journal", "{book_open_page_variant} Story so far", keys=("o",), aside=True)
    yield Option("end", "End turn", keys=("return",))
