"""A Participant's HP, Resolve, Keys, Items and Ammunition (6.1), and powers (10.0)."""

from dreadtable.games.halls_of_horror.pack import rules_text
from dreadtable.games.halls_of_horror.pack.content import AMMO, ITEMS, content
from dreadtable.games.halls_of_horror.rules import staging
from dreadtable.games.halls_of_horror.rules.rooms import room_under
from dreadtable.referee.adjustments import adjusted, preview_adjusted
from dreadtable.referee.play import Play


def figure(play: Play, seat: int) -> str:
    return f"figure-{play.setup.seats[seat - 1].role}"


def room_of(play: Play, seat: int) -> str:
    return room_under(play, figure(play, seat))


def hp(play: Play, seat: int) -> int:
    return play.pieces[f"hp#{seat}"].value


def is_alive(play: Play, seat: int) -> bool:
    return hp(play, seat) > 0


def holder(play: Play, card: str) -> int:
    """The seat that has the First Player or MC card; 0 if none does."""
    place, _, seat = play.pieces[card].place.partition(":")
    return int(seat) if place == "roles" else 0


def clockwise_from(play: Play, seat: int) -> list[int]:
    return [*play.seats[seat - 1 :], *play.seats[: seat - 1]]


def initiative(play: Play) -> list[int]:
    """Every seat, dead or alive, clockwise from the First Player."""
    return clockwise_from(play, holder(play, "first-player") or 1)


def living(play: Play) -> list[int]:
    return [seat for seat in initiative(play) if is_alive(play, seat)]


def dead(play: Play) -> list[int]:
    return [seat for seat in initiative(play) if not is_alive(play, seat)]


def living_in(play: Play, room: str) -> list[int]:
    return [seat for seat in initiative(play) if room_of(play, seat) == room and is_alive(play, seat)]


def ceremony_player(play: Play) -> int:
    """Who runs the Ceremony: the MC or, while everyone lives, the First Player."""
    fallen, master = dead(play), holder(play, "mc-role")
    if fallen:
        return master if master in fallen else fallen[0]
    return initiative(play)[0]


def has_power(play: Play, seat: int, power: str) -> bool:
    """Special powers count only when the Participant card shows its advanced side (3.0, 10.0)."""
    role = play.setup.seats[seat - 1].role
    return not play.pieces[f"sheet-{role}"].up and power in content(play).cast[role].powers


def held(play: Play, seat: int, thing: str) -> list[str]:
    return play.copies(f"belongings:{seat}", thing)


def items(play: Play, seat: int) -> list[str]:
    return [item for item in ITEMS if held(play, seat, item)]


def give(play: Play, seat: int, thing: str, amount: int = 1) -> None:
    for _ in range(amount):
        play.take(thing, f"supply:{thing}", f"belongings:{seat}")


def discard(play: Play, seat: int, thing: str, amount: int = 1) -> int:
    pieces = held(play, seat, thing)[::-1][:amount]
    for piece in pieces:
        play.move(piece, f"supply:{thing}")
    return len(pieces)


def can_spend_resolve(play: Play, seat: int) -> bool:
    return len(held(play, seat, "resolve")) >= preview_adjusted(play, "resolve", seat, 1)


def spend_resolve(play: Play, seat: int) -> str:
    """Returns what it cost, in words."""
    return rules_text.thing(
        content(play), "resolve", discard(play, seat, "resolve", adjusted(play, "resolve", seat, 1))
    )


def owe_locks(play: Play, seat: int, amount: int) -> None:
    """The Locked tokens wait on the seat's sheet until the Ceremony (6.6)."""
    for _ in range(adjusted(play, "locks", seat, amount)):
        play.take("locked", "supply:locked", f"roles:{seat}")


def ammo_due(play: Play, seat: int, amount: int) -> int:
    """Every Shot Counts adds a token whenever ammo is gained (10.2)."""
    return amount + 1 if amount and has_power(play, seat, "every-shot") else amount


def gain(play: Play, seat: int, thing: str, amount: int = 1, extra_ammo: int = 0) -> None:
    """An Item or Panic that is already held gives a Resolve instead. A new firearm comes loaded (6.1).

    Each Key found means a Room to lock (6.5).
    """
    pack, name = content(play), play.name(seat)
    if thing in (*ITEMS, "panic"):
        amount = 1
        if held(play, seat, thing):
            give(play, seat, "resolve")
            second, resolve = rules_text.thing(pack, thing), rules_text.thing(pack, "resolve")
            play.say(f"{name} has {second} already, and gains {resolve} instead.", "token")
            return
    elif thing in AMMO.values():
        amount = ammo_due(play, seat, amount)
    give(play, seat, thing, amount)
    text = rules_text.thing(pack, thing, amount)
    if thing in AMMO and (loaded := ammo_due(play, seat, pack.things[thing].loaded + extra_ammo)):
        give(play, seat, AMMO[thing], loaded)
        text += f" with {rules_text.thing(pack, AMMO[thing], loaded)}"
    if thing == "key":
        owe_locks(play, seat, amount)
    play.say(f"{name} {'takes' if thing == 'panic' else 'gains'} {text}.", "token")


def hurt(play: Play, seat: int, damage: int, earns_resolve: bool) -> None:
    """One source of Damage, less 1 for Tough (10.1). Each HP lost may earn a Resolve (5.2.3.1).

    Death waits for `Deaths`, so that Attacks made together all land.
    """
    if has_power(play, seat, "tough"):
        damage = max(damage - 1, min(damage, int(play.option("tough-floor"))))
    lost = min(adjusted(play, "taken", seat, damage), hp(play, seat))
    play.count(f"hp#{seat}", hp(play, seat) - lost)
    text = f"{play.name(seat)} loses *{lost} HP*" if lost else f"{play.name(seat)} loses no HP"
    if earns_resolve and lost and is_alive(play, seat):
        give(play, seat, "resolve", lost)
        text += f" and gains {rules_text.thing(content(play), 'resolve', lost)}"
    play.say(f"{text}.", "blow", moment=staging.blow(play, seat, lost))


def heal(play: Play, seat: int, amount: int) -> None:
    """Regains HP, as from a First Aid Kit, up to the 10 of the health track (6.1)."""
    before, amount = hp(play, seat), adjusted(play, "healing", seat, amount)
    if healed := play.count(f"hp#{seat}", before + amount) - before:
        play.say(f"{play.name(seat)} heals *{healed} HP*.", "marker")


def receive(play: Play, seat: int, thing: str, amount: int, extra_ammo: int = 0) -> None:
    """Whatever a Search turns up, good or bad. Each point of Damage gives a Resolve token (5.2.2.1)."""
    if thing == "damage":
        hurt(play, seat, amount, earns_resolve=True)
    else:
        gain(play, seat, thing, amount, extra_ammo)
