"""Reads the text in which a VASSAL module describes a piece."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from dreadtable.importers.cleaning_values import number
from dreadtable.importers.vassal.expressions import Value, evaluate, typed

MOST_TRAITS = 2000  # of one piece, with its prototypes spliced in
MOST_PROTOTYPES = 40  # within one another
IMPORTED_TRAITS = ("piece", "basicName", "prototype", "obs", "emb", "emb2")
# VASSAL's own properties, for a piece that nobody is touching.
AT_REST = {"DrawingMouseover": "false", "DrawingMouseoverIndex": "1", "Selected": "false", "Moved": "false"}


class Trait(NamedTuple):
    """One trait of a piece. Its first field is its kind, and `state` is its current value."""

    fields: list[str]
    state: str

    def at(self, index: int) -> str:
        """One field, or "" if the trait has too few."""
        return self.fields[index] if index < len(self.fields) else ""


class Layer(NamedTuple):
    images: list[str]
    names: list[str]
    offset: tuple[float, float]
    scale: float
    level: int  # from 1; 0 when it is off
    follows: tuple[str, int] | None = None  # an expression, and its value at the first level


@dataclass
class PieceDescription:
    """How a piece looks at the start, gathered from all its traits."""

    name: str = ""
    image: str = ""
    back: str | None = None  # None without a Mask
    layers: list[Layer] = field(default_factory=list)  # the innermost first
    masked: bool = False
    invisible: bool = False
    prototypes: list[str] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)


def split(text: str, separator: str) -> list[str]:
    """Splits text as VASSAL does: a backslash escapes the separator, and single quotes round a token are dropped."""
    tokens = (part.replace(f"\\{separator}", separator) for part in re.split(rf"(?<!\\){re.escape(separator)}", text))
    return [each[1:-1] if len(each) > 1 and each[0] == each[-1] == "'" else each for each in tokens]


def traits_of(text: str) -> list[Trait]:
    """A piece's traits, the outermost first. Each wraps all the rest, whose separators are escaped once more."""
    parts = split(text.strip(" \n"), "/")
    kinds, states, found = "".join(parts[2:3]), "".join(parts[3:4]), list[Trait]()
    while kinds and len(found) < MOST_TRAITS:
        (kind, *inner), (state, *inner_states) = split(kinds, "\t"), split(states, "\t")
        found.append(Trait(split(kind, ";"), state))
        kinds, states = "".join(inner[:1]), "".join(inner_states[:1])
    return found


def _expand_prototypes(
    traits: list[Trait], prototypes: Mapping[str, list[Trait]], found: PieceDescription
) -> list[Trait]:
    """Replaces each Prototype trait with the prototype's own traits, noting in `found` those used and any problems."""
    waiting, done = [(each, tuple[str, ...]()) for each in reversed(traits)], list[Trait]()
    for _ in range(MOST_TRAITS):
        if not waiting:
            break
        trait, within = waiting.pop()
        if trait.at(0) != "prototype":
            if trait.at(0) != "piece" or not within:
                done.append(trait)
        elif (name := trait.at(1)) not in prototypes or name in within or len(within) > MOST_PROTOTYPES:
            found.problems.append(f"the prototype '{name}' is {'circular' if name in prototypes else 'missing'}")
        else:
            found.prototypes.append(name)
            waiting += [(each, (*within, name)) for each in reversed(prototypes[name])]
    else:
        found.problems.append(f"only its first {MOST_TRAITS} traits were read")
        done += [each for each in traits if each.at(0) == "piece"]
    return done


class Properties:
    """A piece's properties at the start. An outer trait overrides an inner one, and both override global properties."""

    def __init__(self, traits: list[Trait], global_values: Mapping[str, str]) -> None:
        self._texts, self._formulas = {**AT_REST, **global_values}, dict[str, str]()
        self._known: dict[str, Value] = {}
        for trait in reversed(traits):
            if trait.at(0) == "calcProp":
                self._formulas[trait.at(1)] = trait.at(2)
            for name, text in _properties_set_by(trait).items():
                self._texts[name] = text
                self._formulas.pop(name, None)

    def value(self, name: str) -> Value:
        if name not in self._formulas:
            return typed(self._texts[name]) if name in self._texts else None
        if name not in self._known:
            self._known[name] = None  # so that a formula that refers to itself is unknown
            self._known[name] = evaluate("{" + self._formulas[name].strip().strip("{}") + "}", self.value)
        return self._known[name]


def _properties_set_by(trait: Trait) -> dict[str, str]:
    match trait.at(0):
        case "mark":
            names = split(";".join(trait.fields[1:]), ",")
            return dict.fromkeys(names, "") | dict(zip(names, split(trait.state, ","), strict=False))
        case "PROP":
            return {trait.at(1): trait.state}
        case "piece":
            return {"BasicName": trait.at(4)}
        case "emb2" if trait.at(22) != "true":
            level, name = _stored_level(trait), trait.at(19)
            return {f"{name}_Level": str(abs(level)), f"{name}_Active": str(level > 0).lower()}
    return {}


def _stored_level(trait: Trait) -> int:
    """Negative when the Layer is off."""
    return int(number(split(trait.state, ";")[0], 1))


def _layer(trait: Trait, properties: Properties, found: PieceDescription) -> Layer:
    images, offset = split(trait.at(16), ","), (number(trait.at(14)), number(trait.at(15)))
    level, follows = _stored_level(trait), None
    if trait.at(22) == "true" and trait.at(23):
        expression, first = follows = trait.at(23), int(number(trait.at(24), 1))
        if level > 0:  # The property chooses the level, but does not turn the Layer on.
            value = evaluate(expression, properties.value)
            if value == "":
                level = 1
            elif type(value) is int:
                level = max(1, value - first + 1)
            else:
                found.problems.append(
                    f"a Layer follows {expression}, which could not be worked out, so shows as stored"
                )
    if trait.at(22) == "true" and trait.at(32) and not _condition_holds(trait, properties, found):
        level = 0
    scale = max(0.01, min(10, number(trait.at(31), 1)))
    if scale != number(trait.at(31), 1):
        found.problems.append(f"a Layer's scale became {scale:g}")
    return Layer(images, split(trait.at(17), ","), offset, scale, max(0, min(len(images), level)), follows)


def _condition_holds(trait: Trait, properties: Properties, found: PieceDescription) -> bool:
    """Whether a Layer's second property lets it show. It may require that property to be true, or to be false."""
    value = evaluate(trait.at(32), properties.value)
    if value is None:
        found.problems.append(f"a Layer shows although it depends on {trait.at(32)}, which could not be worked out")
        return True
    return bool(value) == (trait.at(33) != "false")


def _old_layer(trait: Trait) -> Layer:
    """A Layer in the old format, where each level is a field of its own: an image, and perhaps a name."""
    levels = [[*split(each, ","), ""] for each in trait.fields[9:]]
    offset, level = (number(trait.at(7)), number(trait.at(8))), max(0, min(len(levels), _stored_level(trait)))
    return Layer([each[0] for each in levels], [each[1] for each in levels], offset, 1, level)


def _has_owner(trait: Trait) -> bool:
    return split(trait.state, ";")[0] not in ("", "null")


def describe(
    text: str, prototypes: Mapping[str, list[Trait]], global_values: Mapping[str, str]
) -> PieceDescription | None:
    """Reads a piece's text. None if it has no Basic Piece trait, and so is broken."""
    found, traits = PieceDescription(), traits_of(text)
    if not any(each.at(0) == "piece" for each in traits):
        return None
    traits = _expand_prototypes(traits, prototypes, found)
    properties = Properties(traits, global_values)
    for trait in reversed(traits):
        match trait.at(0):
            case "piece":
                found.image, found.name = trait.at(3), trait.at(4)
            case "basicName":
                found.name = trait.at(1) or found.name
            case "obs":
                found.back, found.masked = trait.at(2), found.masked or _has_owner(trait)
            case "hide":
                found.invisible |= _has_owner(trait)
            case "emb":
                found.layers.append(_old_layer(trait))
            case "emb2":
                found.layers.append(_layer(trait, properties, found))
    return found
