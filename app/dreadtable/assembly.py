"""Puts a game's own content and an owner's packs together, and checks the whole."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from msgspec.structs import replace
from yaml import MappingNode, Node, ScalarNode

from dreadtable.errors import DreadtableError
from dreadtable.gamekit.game import Game
from dreadtable.gamekit.pack_checks import repeats
from dreadtable.packs import limits
from dreadtable.packs.box import Box
from dreadtable.packs.converter import Converter
from dreadtable.packs.faults import BrokenPack, Faults, Keys, unknown
from dreadtable.packs.formats import images
from dreadtable.packs.formats.yaml_nodes import fault_at
from dreadtable.packs.gallery import Gallery
from dreadtable.packs.icons import unknown_icon_notes
from dreadtable.packs.overlays import MAP, overlaid
from dreadtable.packs.progress import Progress, ignore_progress
from dreadtable.packs.reading import Pack
from dreadtable.packs.shapes import shape_of
from dreadtable.packs.sources import escapes_pack
from dreadtable.packs.walking import walk
from dreadtable.referee.manual import MOMENTS
from dreadtable.referee.play import Setup
from dreadtable.referee.settings import settle
from dreadtable.table import common_pieces
from dreadtable.table.chance import Chance
from dreadtable.table.components import Manual
from dreadtable.table.layout import BOARD, BOX
from dreadtable.table.setups import Laid, SetUp, every_piece
from dreadtable.table.skins import Fit, Names, Skin, with_picture

LONGEST_MANUAL = 600


def merged(rules: Game, packs: Sequence[Pack]) -> MappingNode:
    """The YAML of all the packs as one document, with each pack laid over those before it."""
    shape = shape_of(rules.schema)
    root = MappingNode(MAP, [], packs[-1].start)
    for pack in packs:
        root = overlaid(root, shape, pack.with_folders(shape.fields))
    return root


class Assembly:
    """Turns packs into a game's content: merges them, converts and checks the result, and adds the pictures."""

    def __init__(
        self, rules: Game, packs: Sequence[Pack], gallery: Gallery, progress: Progress = ignore_progress
    ) -> None:
        self.rules, self.packs, self.gallery, self.progress = rules, packs, gallery, progress
        self.user_packs = [pack for pack in packs if not pack.is_ours]
        self.converter = Converter(self._picture)
        self.pictures: set[str] = set()  # the files that are used, by their labels
        self.unused: dict[str, str] = {}  # by label, why a picture in `faces` is on no piece
        self.unchecked: Any = None  # the converted content, before the game's own checks
        self._pictures_read = 0
        self._total = sum(name.lower().endswith(images.SUFFIXES) for pack in packs for name in pack.source.sizes)

    @property
    def notes(self) -> list[str]:
        """Warnings about things that are odd, but are not faults."""
        unused = [f"{label} is not used: {why}." for label, why in self.unused.items()]
        return [*unused, *unknown_icon_notes(self.unchecked)]

    def read(self, prove: bool) -> Any:
        """The finished content, or raises `BrokenPack`. With `prove`, its scenarios must also be playable."""
        content = self.converted(merged(self.rules, self.packs))
        if prove:
            self.prove(content)
        return self.with_pictures(content)

    def converted(self, root: Node) -> Any:
        """Converts YAML to the game's structs, and checks them.

        A keyword or an id may be in any letter case. We learn that a word is one only when a check reports it as
        unknown, so such words are respelled and the conversion is repeated.
        """
        while True:
            content = self.converter.convert(root, shape_of(self.rules.schema))
            if self.converter.faults:
                raise BrokenPack(self.converter.faults)
            if self.user_packs:
                names = tuple(pack.name for pack in self.user_packs)
                self.unchecked = content = replace(self.rules.with_stand_ins(content), packs=names)
            faults = self._faults(content)
            if not self.converter.respell(faults):
                self._raise_faults(faults)
                return content

    def _faults(self, content: Any) -> list[tuple[Keys, str]]:
        """The faults of the first group of checks that finds any."""
        if not self.user_packs:
            return list(self.rules.faults(content))
        return (
            list(_manual_faults(self.rules, content))
            or list(self.rules.faults(content))
            or list(_box_faults(self.rules, content))
        )

    def prove(self, content: Any) -> None:
        """Runs the slow checks that every scenario can be played. Raises `BrokenPack` if one cannot."""
        self._raise_faults(self.rules.unplayable(content))

    def _raise_faults(self, found: Iterable[tuple[Keys, str]]) -> None:
        if faults := [self.converter.locate(keys, cause) for keys, cause in found]:
            raise BrokenPack(faults)

    def _picture(self, node: ScalarNode, pack: Pack | None = None) -> str:
        """Adds the picture that a node names to the gallery, and returns its key. By default it is sought in the pack
        that the node was read from.
        """
        own = (each for each in reversed(self.packs) if node.start_mark.name.startswith(each.source.label("")))
        source = (pack or max(own, key=lambda each: len(each.source.label("")), default=self.packs[-1])).source
        if escapes_pack(node.value):
            raise BrokenPack([fault_at(node, f"The path '{node.value}' leaves the pack.")])
        if (name := source.find(node.value)) is None:
            raise BrokenPack([fault_at(node, f"The pack has no picture '{node.value}'.")])
        self._pictures_read += 1
        self.pictures.add(source.label(name))
        self.progress("Reading pictures", min(self._pictures_read, self._total), self._total)
        try:
            return self.gallery.add_file(source, name)
        except DreadtableError as error:
            raise BrokenPack([fault_at(node, str(error).removeprefix(f"{node.start_mark.name}: "))]) from error

    def with_pictures(self, content: Any) -> Any:
        """The content, with each of the users' pictures put on the pieces that it is named after."""
        faces = [(pack, called, node) for pack in self.user_packs for called, node in pack.faces()]
        if not faces:
            return content
        names, skins, faults = Names(self.rules.components(content)), dict[str, Skin](), []
        for pack, called, node in faces:
            match = names.match(called)
            try:
                if isinstance(match, Fit):
                    skins |= with_picture(skins, names.designs, match, self._picture(node, pack))
                elif escapes_pack(node.value):
                    self._picture(node, pack)
                else:
                    self.unused[pack.source.label(node.value)] = match
            except BrokenPack as broken:
                faults += broken.faults
        if faults:
            raise BrokenPack(faults)
        return replace(content, skins=skins)


def _manual_faults(rules: Game, content: Box) -> Faults:
    """Checks the text and the moment of each card that the players carry out by hand."""
    for keys, part in walk(content):
        if isinstance(part, Manual):
            yield from (((*keys, "moment"), why) for why in unknown("moment", part.moment, [*MOMENTS, *rules.amounts]))
            if not 0 < len(part.text.strip()) <= LONGEST_MANUAL:
                yield (*keys, "text"), f"'text' should be 1 to {LONGEST_MANUAL} characters long."


def _box_faults(rules: Game, content: Box) -> Faults:
    """Checks what every game's content has in common: the number of pieces, and the set-ups."""
    designs = rules.components(content)
    if (count := sum(each.count for each in designs)) > limits.PIECES:
        yield (), f"With {count:,} pieces, this is past the limit on piece count, which is {limits.PIECES:,}."
    yield from repeats(
        ("setups",), "id", content.setups, [each.id for each in rules.scenarios(content) if rules.refereed]
    )
    known = {each.id for each in (*designs, *common_pieces.COMPONENTS)}
    for index, set_up in enumerate(content.setups):
        if set(set_up.needs) <= set(content.packs):
            yield from (
                (("setups", index, *keys), cause) for keys, cause in _set_up_faults(rules, content, set_up, known)
            )


def _place_ids(rules: Game, content: Box, set_up: SetUp) -> list[str]:
    """The places that a table started from this set-up would have."""
    count = set_up.seats or rules.seat_range[1]
    options = settle(rules.settings(content), rules.role_count(count, set_up.options), set_up.options)
    seats, cast = (
        rules.seat_players(content, [""] * count, options, Chance(0)),
        rules.cast(content, count, options, Chance(0)),
    )
    setup = Setup(rules.id, set_up.scenario or rules.scenarios(content)[0].id, seats, options, cast=cast)
    return [BOARD, BOX, *(place.id for place in (*rules.layout(content, setup).places, *common_pieces.PLACES))]


def _set_up_faults(rules: Game, content: Box, set_up: SetUp, known: set[str]) -> Faults:
    if set_up.seats and not rules.seat_range[0] <= set_up.seats <= rules.seat_range[1]:
        yield ("seats",), f"'seats' should be from {rules.seat_range[0]} to {rules.seat_range[1]}."
        return
    if set_up.scenario and (
        wrong := list(unknown("scenario", set_up.scenario, [s.id for s in rules.scenarios(content)]))
    ):
        yield ("scenario",), wrong[0]
        return
    try:
        places = _place_ids(rules, content, set_up)
    except DreadtableError as error:
        yield ("options",), str(error)
        return
    if set_up.lots and not (set_up.lots.isascii() and set_up.lots.isdigit() and len(set_up.lots) <= 20):
        yield ("lots",), "'lots' should be a whole number."
    if sum(1 for pieces in set_up.places.values() for _ in every_piece(pieces)) > limits.PIECES:
        yield (), f"This is past the limit on piece count, which is {limits.PIECES:,}."
        return
    for place, pieces in set_up.places.items():
        yield from ((("places", place), cause) for cause in unknown("place", place, places))
        for keys, laid in _laid_pieces(pieces, ("places", place)):
            if laid.id in places or laid.id.startswith("?"):
                yield (*keys, "id"), f"The id '{laid.id}' is taken."
            if laid.piece not in known and not (set_up.empty and "/" in laid.piece):
                yield from ((keys, cause) for cause in unknown("piece", laid.piece, known))
                return


def _laid_pieces(pieces: Sequence[Laid], keys: Keys) -> Iterator[tuple[Keys, Laid]]:
    """Each piece of a set-up, at any depth, with the keys that lead to it."""
    for index, each in enumerate(pieces):
        yield (*keys, index), each
        yield from _laid_pieces(each.holds, (*keys, index, "holds"))
