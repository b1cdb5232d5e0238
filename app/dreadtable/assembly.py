"""Puts a game's own content and an owner's packs together, and checks the whole."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from msgspec.structs import replace
from yaml import MappingNode, Node, ScalarNode

from dreadtable.errors import DreadtableError
from dreadtable.gamekit.game import Game
from dreadtable.gamekit.pack_checks import repeats
from dreadtable.packs import images, limits
from dreadtable.packs.box import Box
from dreadtable.packs.documents import fault_at
from dreadtable.packs.faults import BrokenPack, Faults, Keys, unknown
from dreadtable.packs.gallery import Gallery
from dreadtable.packs.icons import unknown_icon_notes
from dreadtable.packs.layers import MAP, overlaid
from dreadtable.packs.nodes import Converter
from dreadtable.packs.progress import Progress, unheard
from dreadtable.packs.reading import Pack
from dreadtable.packs.shapes import shape_of
from dreadtable.packs.sources import leaves
from dreadtable.packs.walking import walk
from dreadtable.referee.manual import MOMENTS
from dreadtable.referee.play import Setup
from dreadtable.referee.settings import settle
from dreadtable.table import plain
from dreadtable.table.chance import Chance
from dreadtable.table.components import Manual
from dreadtable.table.layout import BOARD, BOX
from dreadtable.table.setups import Laid, SetUp, every_piece
from dreadtable.table.skins import Fit, Names, Skin, with_picture

LONGEST_MANUAL = 600


def merged(rules: Game, packs: Sequence[Pack]) -> MappingNode:
    shape = shape_of(rules.schema)
    root = MappingNode(MAP, [], packs[-1].start)
    for pack in packs:
        root = overlaid(root, shape, pack.with_folders(shape.fields))
    return root


class Assembly:
    def __init__(self, rules: Game, packs: Sequence[Pack], gallery: Gallery, progress: Progress = unheard) -> None:
        self.rules, self.packs, self.gallery, self.progress = rules, packs, gallery, progress
        self.owners = [pack for pack in packs if not pack.is_ours]
        self.converter = Converter(self._picture)
        self.pictures: set[str] = set()  # the files that are used, by their labels
        self.unused: dict[str, str] = {}  # why others that are meant as faces are not
        self.draft: Any = None  # well formed, but not yet judged
        self._taken = 0
        self._total = sum(name.lower().endswith(images.SUFFIXES) for pack in packs for name in pack.source.sizes)

    @property
    def notes(self) -> list[str]:
        """What is odd, but no fault."""
        unused = [f"{label} is not used: {why}." for label, why in self.unused.items()]
        return [*unused, *unknown_icon_notes(self.draft)]

    def read(self, prove: bool) -> Any:
        content = self.converted(merged(self.rules, self.packs))
        if prove:
            self.prove(content)
        return self.dressed(content)

    def converted(self, root: Node) -> Any:
        """A keyword or an id may be in any letter case. Which words are such is known only once a check misses one."""
        while True:
            content = self.converter.convert(root, shape_of(self.rules.schema))
            if self.converter.faults:
                raise BrokenPack(self.converter.faults)
            if self.owners:
                names = tuple(pack.name for pack in self.owners)
                self.draft = content = replace(self.rules.with_stand_ins(content), packs=names)
            faults = self._faults(content)
            if not self.converter.respell(faults):
                self._refuse(faults)
                return content

    def _faults(self, content: Any) -> list[tuple[Keys, str]]:
        if not self.owners:
            return list(self.rules.faults(content))
        return (
            list(_manual_faults(self.rules, content))
            or list(self.rules.faults(content))
            or list(_box_faults(self.rules, content))
        )

    def prove(self, content: Any) -> None:
        self._refuse(self.rules.unplayable(content))

    def _refuse(self, found: Iterable[tuple[Keys, str]]) -> None:
        if faults := [self.converter.locate(keys, cause) for keys, cause in found]:
            raise BrokenPack(faults)

    def _picture(self, node: ScalarNode, pack: Pack | None = None) -> str:
        own = (each for each in reversed(self.packs) if node.start_mark.name.startswith(each.source.label("")))
        source = (pack or max(own, key=lambda each: len(each.source.label("")), default=self.packs[-1])).source
        if leaves(node.value):
            raise BrokenPack([fault_at(node, f"The path '{node.value}' leaves the pack.")])
        if (name := source.find(node.value)) is None:
            raise BrokenPack([fault_at(node, f"The pack has no picture '{node.value}'.")])
        self._taken += 1
        self.pictures.add(source.label(name))
        self.progress("Reading pictures", min(self._taken, self._total), self._total)
        try:
            return self.gallery.take(source, name)
        except DreadtableError as error:
            raise BrokenPack([fault_at(node, str(error).removeprefix(f"{node.start_mark.name}: "))]) from error

    def dressed(self, content: Any) -> Any:
        faces = [(pack, called, node) for pack in self.owners for called, node in pack.faces()]
        if not faces:
            return content
        names, skins, faults = Names(self.rules.components(content)), dict[str, Skin](), []
        for pack, called, node in faces:
            match = names.match(called)
            try:
                if isinstance(match, Fit):
                    skins |= with_picture(skins, names.designs, match, self._picture(node, pack))
                elif leaves(node.value):
                    self._picture(node, pack)
                else:
                    self.unused[pack.source.label(node.value)] = match
            except BrokenPack as broken:
                faults += broken.faults
        if faults:
            raise BrokenPack(faults)
        return replace(content, skins=skins)


def _manual_faults(rules: Game, content: Box) -> Faults:
    for keys, part in walk(content):
        if isinstance(part, Manual):
            yield from (((*keys, "moment"), why) for why in unknown("moment", part.moment, [*MOMENTS, *rules.amounts]))
            if not 0 < len(part.text.strip()) <= LONGEST_MANUAL:
                yield (*keys, "text"), f"'text' should be 1 to {LONGEST_MANUAL} characters long."


def _box_faults(rules: Game, content: Box) -> Faults:
    designs = rules.components(content)
    if (count := sum(each.count for each in designs)) > limits.PIECES:
        yield (), f"With {count:,} pieces, this is past the limit on piece count, which is {limits.PIECES:,}."
    yield from repeats(
        ("setups",), "id", content.setups, [each.id for each in rules.scenarios(content) if rules.refereed]
    )
    known = {each.id for each in (*designs, *plain.COMPONENTS)}
    for index, kept in enumerate(content.setups):
        if set(kept.needs) <= set(content.packs):
            yield from (
                (("setups", index, *keys), cause) for keys, cause in _set_up_faults(rules, content, kept, known)
            )


def _places(rules: Game, content: Box, kept: SetUp) -> list[str]:
    count = kept.seats or rules.seat_range[1]
    options = settle(rules.settings(content), rules.role_count(count, kept.options), kept.options)
    seats, cast = (
        rules.seat_players(content, [""] * count, options, Chance(0)),
        rules.cast(content, count, options, Chance(0)),
    )
    setup = Setup(rules.id, kept.scenario or rules.scenarios(content)[0].id, seats, options, cast=cast)
    return [BOARD, BOX, *(place.id for place in (*rules.layout(content, setup).places, *plain.PLACES))]


def _set_up_faults(rules: Game, content: Box, kept: SetUp, known: set[str]) -> Faults:
    if kept.seats and not rules.seat_range[0] <= kept.seats <= rules.seat_range[1]:
        yield ("seats",), f"'seats' should be from {rules.seat_range[0]} to {rules.seat_range[1]}."
        return
    if kept.scenario and (wrong := list(unknown("scenario", kept.scenario, [s.id for s in rules.scenarios(content)]))):
        yield ("scenario",), wrong[0]
        return
    try:
        places = _places(rules, content, kept)
    except DreadtableError as error:
        yield ("options",), str(error)
        return
    if not (kept.lots.isascii() and kept.lots.isdigit() and len(kept.lots) <= 20) and kept.lots:
        yield ("lots",), "'lots' should be a whole number."
    if sum(1 for pieces in kept.places.values() for _ in every_piece(pieces)) > limits.PIECES:
        yield (), f"This is past the limit on piece count, which is {limits.PIECES:,}."
        return
    for place, pieces in kept.places.items():
        yield from ((("places", place), cause) for cause in unknown("place", place, places))
        for keys, laid in _laid(pieces, ("places", place)):
            if laid.id in places or laid.id.startswith("?"):
                yield (*keys, "id"), f"The id '{laid.id}' is taken."
            if laid.piece not in known and not (kept.empty and "/" in laid.piece):
                yield from ((keys, cause) for cause in unknown("piece", laid.piece, known))
                return


def _laid(pieces: Sequence[Laid], keys: Keys) -> Iterator[tuple[Keys, Laid]]:
    for index, each in enumerate(pieces):
        yield (*keys, index), each
        yield from _laid(each.holds, (*keys, index, "holds"))
