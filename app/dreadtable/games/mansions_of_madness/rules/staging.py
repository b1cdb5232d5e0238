"""How tests, fights and the story's turning points are shown."""

from msgspec.structs import replace

from dreadtable.gamekit import staging
from dreadtable.gamekit.staging import staged
from dreadtable.games.mansions_of_madness.pack.content import content
from dreadtable.games.mansions_of_madness.rules import marks
from dreadtable.games.mansions_of_madness.rules.effect_subjects import Cause
from dreadtable.games.mansions_of_madness.rules.pieces import investigators, monsters
from dreadtable.protocol.commentary import Meter
from dreadtable.protocol.moments import Die, Figure, Moment, Throw
from dreadtable.referee.play import Play
from dreadtable.table.words import literal

TRAY, FACES = "dice:test", 10


def meters(play: Play, who: int) -> tuple[Meter, ...]:
    card = investigators.printed(play, who)
    if card is None:
        return ()
    return (
        Meter("health", "Health", "heart", max(0, investigators.health(play, who)), card.health),
        Meter("sanity", "Sanity", "brain", investigators.sanity(play, who), card.sanity, "sanity"),
    )


def investigator(play: Play, who: int) -> Figure:
    piece = investigators.figure(play, who)
    return Figure(play.pieces[piece].component, investigators.title(play, who), piece, meters=meters(play, who))


def monster(play: Play, name: str) -> Figure:
    """Its health is on its back, which is shown only while it is damaged."""
    figure = Figure(play.pieces[name].component, monsters.title(play, name), name, is_enemy=True)
    if not any(back.up for back in play.of_kind(name, "monster-token")):
        return replace(figure, status="Its health is hidden")
    most = monsters.health(play, name)
    left = max(0, most - monsters.count(play, name, "damage"))
    return replace(figure, meters=(Meter("health", "Health", "heart", left, most),))


def _parties(play: Play, cause: Cause, monster_acts: bool) -> tuple[Figure, ...]:
    figures = [investigator(play, cause.you)] if cause.you in investigators.present(play) else []
    if cause.it in monsters.on_map(play):
        figures.insert(0 if monster_acts else len(figures), monster(play, cause.it))
    return tuple(figures)


def _attack_title(play: Play, cause: Cause, half: str) -> str:
    foe, you = monsters.title(play, cause.it), investigators.title(play, cause.you) if cause.you else "the barrier"
    if half != "top":
        return literal(f"{foe} attacks {you}")
    means = f"with the {play.component(cause.weapon).face.title}" if cause.weapon in play.pieces else "bare-handed"
    return literal(f"{you} attacks {means}")


@staged
def aim(play: Play, name: str, who: int) -> Moment:
    return Moment("aim", figures=(monster(play, name), investigator(play, who)))


@staged
def attack(play: Play, cause: Cause, half: str, story: str) -> Moment:
    return Moment("declare", _attack_title(play, cause, half), _parties(play, cause, half != "top"), story)


def _setting(play: Play, cause: Cause, kind: str) -> Moment:
    """What a test is for: the Combat card in hand, a monster, or some other card."""
    fought, name = marks.COMBAT_CARD.get(play), investigators.title(play, cause.you)
    if fought[:1] == (cause.card,) and cause.combat and cause.it in monsters.on_map(play):
        card = content(play).combat_cards[play.pieces[cause.card].component]
        story = literal((card.top if fought[1] == "top" else card.bottom).text)
        return Moment("roll", _attack_title(play, cause, fought[1]), _parties(play, cause, fought[1] != "top"), story)
    titles = {"horror": f"{name} faces the horror", "evade": f"{name} tries to slip past"}
    source = staging.design_if_public(play, cause.card)
    return Moment("roll", literal(titles.get(kind) or cause.source), _parties(play, cause, False), card=source)


@staged
def test(play: Play, cause: Cause, kind: str, sums: str, most: int, passed: bool | None = None) -> Moment:
    """`most` is the highest roll that passes. With no `passed`, the die has yet to be rolled."""
    dice = tuple(Die(die.id, "", bool(passed)) for die in play.inside(TRAY)[-1:])
    return replace(
        _setting(play, cause, kind),
        throws=(Throw(TRAY, dice),),
        needed=f"*{sums}*: roll {most} or less",
        scale=(FACES, most),
        verdict="" if passed is None else "Passed" if passed else "Failed",
        is_good=bool(passed),
    )


@staged
def damage(play: Play, who: int, amount: int) -> Moment:
    return staging.blow(investigator(play, who), amount)


@staged
def horror(play: Play, who: int, amount: int) -> Moment:
    return staging.shock(investigator(play, who), f"{staging.MINUS}{amount}")


@staged
def monster_damage(play: Play, name: str, amount: int) -> Moment:
    return staging.blow(monster(play, name), amount, "A hit" if amount else "No harm done")


@staged
def monster_healing(play: Play, name: str, amount: int) -> Moment:
    return Moment("blow", figures=(replace(monster(play, name), harm=f"+{amount}"),), verdict="It heals")


@staged
def kill(play: Play, name: str) -> Moment:
    return staging.fall(monster(play, name), "Killed")


@staged
def death(play: Play, who: int) -> Moment:
    return staging.death(investigator(play, who), f"{literal(investigators.title(play, who))} is dead")


def arrival(play: Play, name: str, space: str) -> Moment | None:
    """A named monster, one that appears beside someone, and the first of any kind."""
    piece = play.pieces[name]
    is_first, figure = staging.is_first_sighting(play, piece.component), replace(monster(play, name), status="")
    if piece.text:
        return Moment("boss", literal(piece.text), (figure,))
    if victims := [who for who in investigators.present(play) if investigators.space(play, who) == space]:
        return Moment("ambush", "Ambush", (figure, replace(investigator(play, victims[0]), meters=())))
    return Moment("sighting", literal(figure.name), (figure,)) if is_first else None
