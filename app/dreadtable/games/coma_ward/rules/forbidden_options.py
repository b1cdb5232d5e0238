"""How an action that is not allowed is listed."""

from msgspec.structs import replace

from dreadtable.protocol.prompts import Gesture, Option


def forbidden(option: Option, why_not: str, rule: str) -> Option:
    """Without its card or button, which would only be in the way."""
    return replace(option, why_not=why_not, rule=rule, card="", button=False, gesture=option.gesture or Gesture(""))
