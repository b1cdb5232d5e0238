"""What the panels say of the table."""

from collections.abc import Iterator

from dreadtable.gamekit.dice import showing_at_least, successes_in_words
from dreadtable.games.coma_ward.pack import rules_text
from dreadtable.games.coma_ward.pack.content import CLUES, STATS
from dreadtable.games.coma_ward.pack.floor_plan import SPACES
from dreadtable.games.coma_ward.rules import hospital, marks, players, problems, staging
from dreadtable.games.coma_ward.rules.checks import rolling
from dreadtable.games.coma_ward.rules.combat import fighters
from dreadtable.games.coma_ward.rules.envelopes import envelope, mechanism
from dreadtable.games.coma_ward.rules.items import clues
from dreadtable.protocol.commentary import Commentary, Health, Sheet
from dreadtable.referee.play import Play
from dreadtable.table.layout import GOAL, ROUND
from dreadtable.table.words import bold, counted, literal

USUAL_ROUNDS = 8  # of a Phenomenon that sets no limit
_PROLOGUE = (
    "Reveal Rooms and Rummage: 3 successes (5s and 6s) on your Focus dice draw an Item. Fewer, and you hallucinate.\n"
    "End a turn out of everyone's sight, and gain 1 Terror."
)


def _mat(play: Play, who: int, captions: dict[str, str]) -> Sheet:
    if who not in players.living(play):
        return Sheet(status="{ghost} An Entity" if play.of_kind(f"items:{who}", "entity") else "{skull} Eliminated")
    side, tier = players.side(play, who), players.tier(play, who)
    unit = "die" if tier.adrenaline == 1 else "dice"
    adrenaline = f", *+{tier.adrenaline} {side.stat.title()} {unit}*" if tier.adrenaline else ""
    if who in marks.ADRENALINE_HELD_BACK.get(play):
        adrenaline = ", *held back*"
    captions[f"neurosis:{who}"] = f"{literal(side.name)} {'I' * (side.tiers.index(tier) + 1)}{adrenaline}"
    attributes = tuple((stat.title(), players.stat(play, who, stat)) for stat in STATS)
    return Sheet(meters=staging.meters(play, who), attributes=attributes)


def _story(play: Play) -> Iterator[tuple[str, str]]:
    found, number = envelope.opened(play), marks.ROUND.get(play)
    if found is None:
        aim = f"{{flag_checkered}} *Find {counted(max(0, CLUES - len(clues.found(play))), 'more Clue')}.*"
        yield from (("act", "*The Prologue*"), (ROUND, f"Round {number}"))
        yield GOAL, f"{aim} Reveal Rooms, and Rummage in them."
        yield "goals", f"{aim}\n{_PROLOGUE}"
        return
    last = envelope.number(play, "rounds")
    goals = mechanism.current(play).status(play) if marks.PHENOMENON_SET_UP.get(play) else ""
    yield "act", bold(found.name)
    yield ROUND, f"Round {max(1, number)} of {last}" if last else f"Round {max(1, number)}"
    yield GOAL, "{flag_checkered} " + (" ".join(goals.splitlines()) or bold(found.name))
    yield "goals", goals


def _health(play: Play) -> dict[str, Health]:
    figures = (*hospital.lying(play, "enemy"), *hospital.lying(play, "ally")) if envelope.opened(play) else ()
    most = {figure: fighters.full_health(play, figure) for figure in figures}
    return {figure: Health(envelope.tokens(play, figure), health) for figure, health in most.items() if health}


def _details(play: Play) -> dict[str, str]:
    found = {}
    for who in (each for each in play.seats if problems.has_mat(play, each)):
        found[players.neurosis_strip(play, who)] = rules_text.tier_in_force(
            players.side(play, who), players.tier(play, who)
        )
    if opened := envelope.opened(play):
        for piece in play.pieces.values():
            if piece.component.startswith(f"{opened.id}-") and "$" in (text := play.component(piece.id).face.text):
                found[piece.id] = envelope.filled(play, text)
        stats = ", ".join(
            f"{name.title()} *{envelope.number(play, name)}*"
            for name in ("health", "dice", "damage", "moves", "defence")
        )
        found |= {piece: stats for piece in hospital.lying(play, "enemy") if play.pieces[piece].component == "shadow"}
    return found


def _tension(play: Play) -> int:
    """Half comes with the Clues, and the rest with the Phenomenon's rounds."""
    if envelope.opened(play) is None:
        return 50 * len(clues.found(play)) // CLUES
    return 50 + min(50, 50 * marks.ROUND.get(play) // (envelope.number(play, "rounds") or USUAL_ROUNDS))


def comment(play: Play) -> Commentary:
    if any(space not in play.pieces for space in SPACES):
        return Commentary({})
    whole = all(problems.has_mat(play, who) for who in play.seats)
    captions = dict(_story(play)) if whole else {}
    sheets = {f"mat:{who}": _mat(play, who, captions) for who in play.seats} if whole else {}
    good = list[str]()
    for tray, heading in marks.ROLL_HEADING.items():
        if heading.get(play):
            captions[tray] = heading.get(play)
            if not marks.PLAIN_ROLL.get(play):
                captions[tray] += f", *{successes_in_words(rolling.successes(play, tray))}*"
                good += showing_at_least(play, tray, rolling.SUSPENSE + 1)
    pins = {
        piece: ("#c79bf2", f"{'In' if play.pieces[piece].up else 'Out'} {literal(play.pieces[piece].text)}")
        for piece in hospital.lying(play, "portal")
    }
    sought = mechanism.current(play).goal_spaces(play) if whole and marks.PHENOMENON_SET_UP.get(play) else ()
    return Commentary(
        captions,
        2 if envelope.opened(play) else 1,
        tuple(good),
        tuple(hospital.surface(play, space) for space in mechanism.current(play).dimmed(play)),
        sought=tuple(hospital.surface(play, space) for space in sought),
        details=_details(play),
        pins=pins,
        acting=marks.ACTIVE_PLAYER.get(play),
        sheets=sheets,
        health=_health(play),
        tension=_tension(play),
    )
