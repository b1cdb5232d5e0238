"""What the tests of several envelopes need."""

from dreadtable.games.coma_ward.rules import hospital
from dreadtable.games.coma_ward.rules.envelopes import envelope, roles
from tests.games.coma_ward.ward import PACK

PACE, STRENGTH = PACK.mat.dexterity[-1], PACK.mat.strength[-1]


LOST = set()


def apart(ward, one, other):
    return len(hospital.routes(ward.play, f"space-{one}", slots=True, locks=False)[f"space-{other}"])


def assert_on_foot(ward, who, *companions):
    """A Portal lies beside the Elevator, and neither is on offer."""
    ward.wait(who).put("2-elevator", who, *companions).supply("portal", "2-elevator").supply("portal", "b-h3")
    with ward.by_hand():
        for portal, space in hospital.lying(ward.play, "portal").items():
            ward.game.edit("flip", piece=portal, up=space == "space-2-elevator")
    assert not ward.first_offer("elevator") and not ward.first_offer("move:space-b-h3")
    other = next(each for each in ward.order if each != who)
    ward.wait(other).put("2-elevator", other)
    assert ward.first_offer("elevator") and ward.first_offer("move:space-b-h3")


def assert_figures_can_be_killed(ward, who):
    figure = ward.pieces("shadow")[0]
    ward.wait(who).put("2-h1", who, figure).do(f"attack:{figure}", ward["defence"])
    assert not envelope.tokens(ward.play, figure)
    for _ in range(ward["health"]):
        assert figure in ward.pieces("shadow")
        ward.wait(who).put("2-h1", who, figure).do(f"attack:{figure}", ward["defence"] + 1)
    assert f"{ward.play.kit.components['shadow'].face.title}* is *gone*" in ward.log()


def assert_is_secret(ward, who):
    card = roles.role_card(ward.play, who).id
    assert [seat for seat in (None, *ward.play.seats) if ward.shows(seat, card)] == [who]
