"""Every secret of the five games, each as a pair of games that differ only in it."""

from random import Random

from dreadtable.games import content_of
from dreadtable.games.alone.rules.actions.locating import Lie
from dreadtable.games.alone.rules.board import labyrinth
from dreadtable.games.alone.rules.cause import Cause
from dreadtable.games.coma_ward.rules.envelopes.mechanism import PhenomenonQuestion, PhenomenonStep
from dreadtable.games.halls_of_horror.rules.death_and_endings import Deaths
from tests.games.alone.test_secrets import move_the_hero_elsewhere, redraw_the_unknown
from tests.host.twins import Secret

HALLS, LOBOTOMY, MANSIONS, ALONE, COMA = "halls-of-horror", "lobotomy-2", "mansions-of-madness", "alone", "coma-ward"
KEEPER, EVIL = (1,), (2,)
STAY = ("done", "scavenge", "wait", "interact")
DECKS = {"first-deck": "sinew", "second-deck": "whispers"}


def picks(kind, choose):
    """At a prompt of that kind, each twin takes the option that `choose` gives for its number."""

    def act(guest, twin):
        if guest.prompt.kind != kind or not (option := choose(guest.options, twin)):
            return False
        guest.answer(option)
        return True

    return act


def by_number(options, twin):
    return options[twin % len(options)]


def once(kind, act):
    """At the first countdown on that kind of window that `act` can use, the screened side holds and acts."""

    def hold(guest, twin):
        if getattr(guest, "acted", False) or guest.prompt.kind != kind or not guest.status.may_hold:
            return False
        guest.hold()
        guest.acted = act(guest, twin) is not False
        while guest.status.held:
            guest.answer("pass")
        return True

    return hold


def kill_the_third(party, _):
    party.rig(lambda play, _: play.count("hp#3", 0) or [Deaths()])


def another_map(change):
    def rig(party, twin):
        def begin(play, _):
            if twin:
                change(play, Random(1))
            labyrinth.tell_evil(play, "The Map is drawn again.")
            return ()

        party.rig(begin)

    return rig


def other_creatures(play, _):
    """Where they are stays the same, as a Noise may tell that."""
    for piece in play.pieces.values():
        if piece.component.startswith("map-creature") and piece.place != "reserve":
            play.flip(piece.id, not piece.up)


def standard_reaction(guest, twin):
    if "page:standard" not in guest.options:
        return False
    guest.answer("page:standard")
    guest.answer(sorted(each for each in guest.options if "sinew" in each)[-twin])
    return True


def arm_a_card(guest, twin):
    """One twin arms a card and disarms it again."""
    if twin:
        guest.answer("page:arm")
        for _ in range(3):
            guest.answer(guest.options[0])
        guest.answer("back")


def lie_about(party, twin):
    """The Hero is told 3 and 7 steps. In one twin the first is the lie, and in the other the second."""
    party.until("window")
    truths = [("1:same", "7:same"), ("3:same", "5:same")][twin]
    party.rig(lambda *_: [Lie(Cause("Locate"), ("stairs", "lcu"), truths, 1)])
    for option in [["say:3:same"], ["truth", "say:7:same"]][twin]:
        party.devices[2].answer(option)


def keeper_arms(guest, twin):
    if twin:
        for option in ("arm", None, "back"):
            guest.answer(option or guest.options[0])


def keeper_arms_in_his_turn(guest, twin):
    """His threat and action cards are open, but that prompt still offers the cards in his hand."""
    if guest.prompt.kind != "mansions.keeper-actions" or "arm" not in guest.options:
        return False
    if twin:
        for option in ("arm", None, None):
            guest.answer(option or guest.options[0])
        if "when:start" in guest.options:
            guest.answer("when:start")
        for option in ("arm", None, "disarm"):
            guest.answer(option or guest.options[0])
    guest.answer("done")
    return True


def whisper(party, twin):
    def begin(play, _):
        card = [name for name, mythos in play.content.mythos_cards.items() if mythos.face_down][twin]
        play.take(card, "box", "whispers:2")
        play.tag(play.places["whispers:2"][-1], "fresh")
        return ()

    party.until("turn").rig(begin)


def other_version(party, twin):
    """The next Hallucination is one scene, in either of two versions."""

    def begin(play, _):
        for version in ["12", "21"][twin]:
            play.move(f"hallucination-the-orange-{version}", "deck:hallucination", index=0)
        play.move(f"hallucination-the-orange-{twin + 1}", "deck:hallucination")
        play.mask(play.places["deck:hallucination"])
        return ()

    party.rig(begin)


def touching(party, _):
    party.until("turn").rig(
        lambda *_: [
            PhenomenonQuestion("touch", 1, "2"),
            PhenomenonQuestion("touch", 2, "1"),
            PhenomenonStep("swap", 1, "2"),
        ]
    )


def envelope(mechanism, pack):
    return next(each for each in pack.phenomena if each.mechanism == mechanism)


def _coma(mechanism, rules, **more):
    scenario = envelope(mechanism, content_of(COMA)).id
    return Secret(COMA, rules, scenarios=(scenario, scenario), options={"prologue": "skipped"}, **more)


def _alone(rules, **more):
    return Secret(ALONE, rules, EVIL, seats=2, options=DECKS, **more)


WINTER = ("the-winter-dead",) * 2
SECRETS = {
    "halls: an Action card": Secret(
        HALLS, "", (1,), private=picks("halls.choose-card", by_number), options={"first": "1"}, least=2
    ),
    "halls: face-down Rooms": Secret(HALLS, "", shuffle="exit-", least=3),
    "halls: Gifts": Secret(HALLS, "", shuffle="gift-"),
    "halls: the order of the rewards": Secret(HALLS, "", shuffle="reward-", least=3),
    "halls: the order of the Ceremony": Secret(HALLS, "", shuffle="mc-"),
    "halls: the MC's other card": Secret(HALLS, "", (3,), shuffle="mc-", swap=(0, 41), rig=kill_the_third),
    "lobotomy: lockers": Secret(LOBOTOMY, "secret.lockers", shuffle="locker-", swap=None, least=5),
    "lobotomy: the Hunt": Secret(LOBOTOMY, "secret.hunt", shuffle="hunt-", swap=(8, 9)),
    "lobotomy: a deck": Secret(LOBOTOMY, "secret.draws", shuffle="spawn-"),
    "lobotomy: a bag": Secret(LOBOTOMY, "secret.draws", shuffle="junk-", swap=None, least=5),
    "lobotomy: ? tokens": Secret(LOBOTOMY, "secret.tokens", shuffle="number-", swap=None, scenarios=("hundred",) * 2),
    "lobotomy: a later chapter": Secret(
        LOBOTOMY, "secret.story", words=lambda pack: pack.tales["S0"].chapters[-1].text
    ),
    "mansions: the objective": Secret(
        MANSIONS,
        "secret.keeper secret.rooms",
        KEEPER,
        private=picks("mansions.question", lambda options, twin: options[twin * (len(options) == 4)]),
        scenarios=WINTER,
        likes=("explore",),
    ),
    "mansions: Mythos in hand": Secret(
        MANSIONS, "secret.keeper", KEEPER, shuffle="mythos-", swap=None, scenarios=WINTER
    ),
    "mansions: traumas in hand": Secret(
        MANSIONS, "secret.keeper", KEEPER, shuffle="trauma-", swap=None, scenarios=WINTER
    ),
    "mansions: passing ahead": Secret(
        MANSIONS,
        "secret.keeper",
        KEEPER,
        private=once("mansions.mythos-window", lambda guest, twin: guest.answer(["until:keeper", "until:harm"][twin])),
        scenarios=WINTER,
    ),
    "mansions: arming": Secret(
        MANSIONS,
        "secret.keeper",
        KEEPER,
        private=once("mansions.mythos-window", keeper_arms),
        scenarios=WINTER,
        shuffle="mythos-",
    ),
    "mansions: arming in the keeper's turn": Secret(
        MANSIONS, "secret.keeper", KEEPER, private=keeper_arms_in_his_turn, scenarios=WINTER, shuffle="mythos-"
    ),
    "mansions: an event": Secret(MANSIONS, "secret.unseen", words=lambda pack: pack.stories[0].events[-1].name),
    "mansions: spells": Secret(MANSIONS, "secret.unseen", shuffle="spell-", swap=None),
    "mansions: monster tokens": Secret(MANSIONS, "secret.monster", KEEPER, shuffle="back-", swap=None),
    "mansions: a face-down Mythos card": Secret(MANSIONS, "secret.mythos", (1, 2), rig=whisper, least=3),
    "alone: the Map": _alone("secret.map", rig=another_map(redraw_the_unknown), likes=STAY, least=5),
    "alone: the Hero's place on it": _alone(
        "secret.map", rig=another_map(move_the_hero_elsewhere), likes=STAY, least=5
    ),
    "alone: hidden Creatures": _alone("secret.identity", rig=another_map(other_creatures)),
    "alone: hands": _alone("secret.hands secret.pauses", shuffle="reaction-", swap=None),
    "alone: the Item deck": _alone("secret.hands", shuffle="item-"),
    "alone: a Standard Reaction": _alone("secret.played", private=once("alone.window", standard_reaction), seed=2),
    "alone: Danger": _alone(
        "secret.danger",
        private=picks("alone.plot", lambda options, twin: options[-3 - twin] if options[3:] else ""),
        least=5,
    ),
    "alone: arming": _alone("secret.pauses", private=once("alone.window", arm_a_card), shuffle="reaction-"),
    "alone: passing ahead": _alone(
        "secret.pauses",
        private=once("alone.window", lambda guest, twin: guest.answer(["until:round", "ask:ends"][twin])),
    ),
    "alone: which answer is the lie": _alone("secret.pauses", rig=lie_about, shuffle="item-"),
    "coma: the Item deck": Secret(COMA, "secret.decks", shuffle="item-", likes=("rummage",)),
    "coma: the Room deck": Secret(COMA, "secret.decks", shuffle="room-"),
    "coma: the Entities": Secret(COMA, "secret.decks", shuffle="entity-"),
    "coma: a Quirk": Secret(COMA, "secret.quirk", (1,), shuffle="quirk-", swap=(0, 9), least=3),
    "coma: a Hallucination's version": Secret(
        COMA, "secret.hallucination", rig=other_version, likes=("rummage",), least=3
    ),
    "coma: a Neurosis": Secret(
        COMA,
        "secret.neurosis",
        words=lambda pack: pack.neurosis_strips["neurosis-pacing"].hidden.flavour,
        told=lambda match: not match.state.table.pieces["neurosis-pacing"].up,
    ),
    "coma: the envelope": Secret(
        COMA, "secret.envelope", scenarios=("envelope-1", "envelope-2"), options={"prologue": "played"}
    ),
    "coma: Roles": _coma(
        "impostor", "secret.role", knows=(1, 2), shuffle="-impostor", likes=("main:vote", "main:test")
    ),
    "coma: a vote": _coma(
        "impostor",
        "secret.role",
        knows=(2,),
        private=picks("coma.vote", by_number),
        likes=("main:vote",),
        seats=4,
        least=5,
    ),
    "coma: a touch": _coma(
        "contagion", "secret.role", knows=(1, 2), private=picks("coma.touch", by_number), rig=touching
    ),
    "coma: evidence": _coma("inquiry", "secret.role", shuffle="-place-", swap=None, least=5),
    "coma: an Epilogue": _coma(
        "impostor", "secret.epilogue", words=lambda pack: envelope("impostor", pack).endings["expired"].text
    ),
}
