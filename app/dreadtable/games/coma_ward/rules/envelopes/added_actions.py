"""The options for the actions that a Phenomenon adds to a turn."""

from msgspec.structs import replace

from dreadtable.games.coma_ward.rules.checks import pools, rolling
from dreadtable.games.coma_ward.rules.envelopes import mechanism
from dreadtable.games.coma_ward.rules.option_ids import EnvelopeAction, MainAction
from dreadtable.protocol.prompts import Option
from dreadtable.referee.play import Play


def barred(option: Option, why_not: str) -> Option:
    """Forbidden by the envelope's rules, if there is a reason."""
    return replace(option, why_not=why_not, rule="phenomenon.win") if why_not else option


def action(which: EnvelopeAction, label: str, odds: str = "", why_not: str = "", about: str = "") -> Option:
    return barred(Option(which.id, label, odds=odds, about=about), why_not)


def check_action(play: Play, who: int, which: MainAction, label: str) -> Option:
    """A main action that shows its Check and the odds of passing."""
    check = mechanism.current(play).check(play, who, which.name)
    return action(which, label, pools.label(play, who, *check) if check else "")


def passes(play: Play, who: int, deed: str, purpose: str) -> bool:
    check = mechanism.current(play).check(play, who, deed)
    return check is None or rolling.check(play, who, *check, purpose)
