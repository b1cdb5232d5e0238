"""Coma Ward's advice to the editor."""

from types import MappingProxyType

from dreadtable.packs.editing import Editing


class ComaWard(Editing):
    advice = MappingProxyType(
        {
            "mat": "Strength and Dexterity list the dice for Health 1 to 5. Focus lists them for Terror 0 to 10.",
            "phenomena": "{alert} These are the sealed envelopes. Opening one here gives away its story.",
        }
    )


EDITING = ComaWard()
