"""What the panels say of the table, what the referee cannot work with, and how the game ended."""

from collections.abc import Iterator

from dreadtable.games.coma_ward import belongings, dice, envelope, hospital, players, wording
from dreadtable.games.coma_ward.envelope import MECHANISMS
from dreadtable.games.coma_ward.hospital import SPACES
from dreadtable.games.coma_ward.pack.content import CLUES, STATS
from dreadtable.protocol.view import Commentary, Outcome, Problem
from dreadtable.referee.play import Play
from dreadtable.table.layout import BOARD
from dreadtable.table.words import bold, counted, in_lines, literal

_PROLOGUE = (
    "Reveal Rooms and Rummage: 3 successes (5s and 6s) on your Focus dice draw an Item. Fewer, and you hallucinate.\n"
    "End a turn out of everyone's sight, and gain 1 Terror."
)
_SHORT = {"strength": "Str", "dexterity": "Dex", "focus": "Focus"}


def _has_mat(play: Play, who: int) -> bool:
    return bool(
        players.strip(play, who) and players.slider(play, who, "health") and players.slider(play, who, "terror")
    )


def problems(play: Play) -> list[Problem]:
    if any(space not in play.pieces or play.pieces[space].place != BOARD for space in SPACES):
        return [Problem("Part of the board is not on the table.")]
    found = []
    for who in play.seats:
        name, figure = play.name(who), players.figure(play, who)
        if not _has_mat(play, who):
            found.append(Problem(f"{name}'s mat needs its Neurosis and both sliders."))
        elif players.health(play, who) and not players.space(play, who):
            found.append(
                Problem(f"{name} has Health, but no figure in the hospital.", (figure,) * (figure in play.pieces))
            )
    for kind in ("room", "hallucination-room"):
        strays = (
            tile
            for tile, space in hospital.lying(play, kind).items()
            if play.pieces[tile].spot != "room" or hospital.tile(play, space) != tile
        )
        found += (Problem("A Room tile must lie squarely in a slot of its own.", (tile,)) for tile in strays)
    return found


def _mat(play: Play, who: int) -> Iterator[tuple[str, str]]:
    if who not in players.living(play):
        yield f"stats:{who}", "{ghost} An Entity" if play.of_kind(f"items:{who}", "entity") else "{skull} Eliminated"
        return
    yield f"stats:{who}", "  ".join(f"{_SHORT[stat]} *{players.stat(play, who, stat)}*" for stat in STATS)
    side, tier = players.side(play, who), players.tier(play, who)
    adrenaline = f", *+{tier.adrenaline} {_SHORT[side.stat]} {'die' if tier.adrenaline == 1 else 'dice'}*" * bool(
        tier.adrenaline
    )
    health, terror = players.health(play, who), players.terror(play, who)
    form = f"{literal(side.name)} {'I' * (side.tiers.index(tier) + 1)}"
    yield f"tracks:{who}", f"{{heart}} *{health}*  {{head_alert}} *{terror}*   {form}{adrenaline}"


def _story(play: Play) -> Iterator[tuple[str, str]]:
    found, number = envelope.opened(play), play.number("round")
    if found is None:
        left = counted(max(0, CLUES - len(belongings.clues(play))), "more Clue")
        yield from (("act", "The Prologue"), ("log", f"Round {number}"))
        yield "goals", f"Find *{left}*.\n{_PROLOGUE}"
        return
    last = envelope.number(play, "rounds")
    yield from (("act", literal(found.name)), ("log", f"Round {max(1, number)}" + f" of {last}" * bool(last)))
    yield "goals", envelope.current(play).status(play) if play.number("furnished") else ""


def _details(play: Play) -> dict[str, str]:
    found = {}
    for who in (each for each in play.seats if _has_mat(play, each)):
        side, tier = players.side(play, who), players.tier(play, who)
        later = [f"It changes at Terror {each.terror}." for each in side.tiers if each.terror > tier.terror]
        found[players.strip(play, who)] = in_lines(
            wording.tier(side, tier).replace(" *Once", "\n*Once").replace(" *Turn's", "\n*Turn's"), *later[:1]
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


def comment(play: Play) -> Commentary:
    if any(space not in play.pieces for space in SPACES):
        return Commentary({})
    whole = all(_has_mat(play, who) for who in play.seats)
    captions = dict(_story(play)) if whole else {}
    for who in play.seats if whole else ():
        captions.update(_mat(play, who))
    counting, good = not play.number("plain-roll"), list[str]()
    for tray in (tray for tray in (dice.CHECK, dice.DEFENCE) if play.word(tray)):
        captions[tray] = (
            play.word(tray) + f", *{counted(dice.successes(play, tray), 'success', 'successes')}*" * counting
        )
        good += (die.id for die in play.of_kind(tray, "die") if die.value > dice.SUSPENSE and counting)
    pins = {
        piece: ("#c79bf2", f"{'In' if play.pieces[piece].up else 'Out'} {literal(play.pieces[piece].text)}")
        for piece in hospital.lying(play, "portal")
    }
    sought = envelope.current(play).sought(play) if whole and play.number("furnished") else ()
    return Commentary(
        captions,
        1 + (envelope.opened(play) is not None),
        tuple(good),
        tuple(hospital.surface(play, space) for space in envelope.current(play).dimmed(play)),
        sought=tuple(hospital.surface(play, space) for space in sought),
        details=_details(play),
        pins=pins,
    )


def outcome(play: Play) -> Outcome | None:
    if not (ending := play.word("ending")):
        return None
    if (found := envelope.opened(play)) is None:
        text = "By morning the beds have been stripped and made up again. Nobody ever learns why you woke."
        return Outcome(ending, "nobody", (), "Nobody is left", text)
    winners, page = tuple(map(int, play.words("winners"))), found.endings[ending]
    mechanism, text = MECHANISMS[found.mechanism], literal(page.text)
    for who in envelope.with_role(play, mechanism.traitor) if mechanism.traitor else ():
        text += (
            f" {play.name(who)} was {bold(play.kit.components[envelope.design(play, mechanism.traitor)].face.title)}."
        )
    side = mechanism.side.get(ending, "nobody") if winners else "nobody"
    return Outcome(f"{found.id}/{ending}", side, winners, literal(page.title), text)
