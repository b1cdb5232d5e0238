"""How attacks, tests and the monsters' entrances are shown."""

from msgspec.structs import replace

from dreadtable.gamekit import staging
from dreadtable.gamekit.dice import successes_in_words
from dreadtable.gamekit.staging import staged
from dreadtable.games.lobotomy_2.rules import characters, monsters, tokens
from dreadtable.games.lobotomy_2.rules.cards import modifiers
from dreadtable.protocol.commentary import Meter
from dreadtable.protocol.moments import Figure, Moment
from dreadtable.referee.play import Play
from dreadtable.table.words import literal


def health_meter(play: Play, name: str) -> Meter:
    return Meter("health", "Health", "heart", max(0, modifiers.remaining(play, name)), modifiers.health(play, name))


def figure(play: Play, name: str) -> Figure:
    is_enemy = not characters.number_of(play, name)
    status = ", ".join(each.title() for each in tokens.CONDITIONS if tokens.count(play, name, each))
    return Figure(
        play.pieces[name].component, monsters.title(play, name), name, is_enemy, (health_meter(play, name),), status
    )


def figures(play: Play, *names: str) -> tuple[Figure, ...]:
    return tuple(figure(play, name) for name in dict.fromkeys(names) if monsters.is_present(play, name))


@staged
def aim(play: Play, *names: str) -> Moment:
    return Moment("aim", figures=figures(play, *names))


@staged
def wounds(play: Play, name: str, amount: int, verdict: str) -> Moment:
    return staging.blow(figure(play, name), amount, verdict)


@staged
def defeat(play: Play, name: str) -> Moment:
    return staging.fall(figure(play, name), "Defeated")


@staged
def death(play: Play, name: str) -> Moment:
    return staging.death(figure(play, name), f"{literal(monsters.title(play, name))} dies")


@staged
def test_result(play: Play, score: int, needs: int) -> Moment:
    verdict = successes_in_words(score) if not needs else "Passed" if score >= needs else "Failed"
    return Moment("verdict", verdict=verdict, is_good=score >= max(1, needs))


def _portrait(play: Play, design: str) -> tuple[Figure, ...]:
    return (Figure(design, play.kit.components[design].face.title, is_enemy=True),)


@staged
def hunt(play: Play, design: str, title: str) -> Moment:
    return Moment("hunt", title, _portrait(play, design))


def arrival(play: Play, name: str, space: str) -> Moment | None:
    """A boss, a monster that appears beside someone, and the first of any kind."""
    design, title = play.pieces[name].component, literal(monsters.title(play, name))
    is_first = staging.is_first_sighting(play, design)
    if monsters.kind_of(play, name).rank == "boss":
        return Moment("boss", title, _portrait(play, design))
    if is_first and (victims := characters.living_in(play, space)):
        victim = replace(figure(play, characters.figure(play, victims[0])), meters=(), status="")
        return Moment("ambush", "Ambush", (*_portrait(play, design), victim))
    return Moment("sighting", title, _portrait(play, design)) if is_first else None
