"""Reads the text in which a VASSAL module describes a piece."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from dreadtable.workshop.foreign import number

MOST_TRAITS = 2000  # of one piece, with its prototypes spliced in
MOST_PROTOTYPES = 40  # within one another


class Trait(NamedTuple):
    fields: list[str]
    state: str

    def at(self, index: int) -> str:
        return self.fields[index] if index < len(self.fields) else ""


class Layer(NamedTuple):
    images: list[str]
    names: list[str]
    offset: tuple[float, float]
    scale: float
    level: int  # from 1; 0 when it is off


@dataclass
class Described:
    name: str = ""
    image: str = ""
    back: str | None = None  # None without a Mask
    layers: list[Layer] = field(default_factory=list)  # the innermost first
    troubles: list[str] = field(default_factory=list)


def split(text: str, separator: str) -> list[str]:
    tokens = (part.replace(f"\\{separator}", separator) for part in re.split(rf"(?<!\\){re.escape(separator)}", text))
    return [each[1:-1] if len(each) > 1 and each[0] == each[-1] == "'" else each for each in tokens]


def traits_of(text: str) -> list[Trait]:
    """The outermost first. Each is wrapped round all the rest, which has one more backslash."""
    parts = split(text.strip(" \n"), "/")
    kinds, states, found = "".join(parts[2:3]), "".join(parts[3:4]), list[Trait]()
    while kinds and len(found) < MOST_TRAITS:
        (kind, *inner), (state, *inner_states) = split(kinds, "\t"), split(states, "\t")
        found.append(Trait(split(kind, ";"), state))
        kinds, states = "".join(inner[:1]), "".join(inner_states[:1])
    return found


def _spliced(traits: list[Trait], prototypes: Mapping[str, list[Trait]], found: Described) -> list[Trait]:
    waiting, done = [(each, tuple[str, ...]()) for each in reversed(traits)], list[Trait]()
    for _ in range(MOST_TRAITS):
        if not waiting:
            break
        trait, within = waiting.pop()
        if trait.at(0) != "prototype":
            done += [trait] * (trait.at(0) != "piece" or not within)
        elif (name := trait.at(1)) not in prototypes or name in within or len(within) > MOST_PROTOTYPES:
            found.troubles.append(f"the prototype '{name}' is {'circular' if name in prototypes else 'missing'}")
        else:
            waiting += [(each, (*within, name)) for each in reversed(prototypes[name])]
    else:
        found.troubles.append(f"it has more than {MOST_TRAITS} traits")
        done += [each for each in traits if each.at(0) == "piece"]
    return done


def describe(text: str, prototypes: Mapping[str, list[Trait]]) -> Described | None:
    found, traits = Described(), traits_of(text)
    if not any(each.at(0) == "piece" for each in traits):
        return None
    for trait in reversed(_spliced(traits, prototypes, found)):
        if trait.at(0) == "piece":
            found.image, found.name = trait.at(3), trait.at(4)
        elif trait.at(0) == "basicName":
            found.name = trait.at(1) or found.name
        elif trait.at(0) == "obs":
            found.back = trait.at(2)
        elif trait.at(0) == "emb":
            found.troubles.append("it has a Layer of an old kind")
        elif trait.at(0) == "emb2":
            images, offset = split(trait.at(16), ","), (number(trait.at(14)), number(trait.at(15)))
            level = max(0, min(len(images), int(number(split(trait.state, ";")[0], 1))))
            scale = max(0.01, min(10, number(trait.at(31), 1)))
            found.layers.append(Layer(images, split(trait.at(17), ","), offset, scale, level))
    return found
