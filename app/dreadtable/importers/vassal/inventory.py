"""Enters all that a VASSAL module holds in the ledger, and gives the reasons for what is known not to come in."""

from collections.abc import Iterator
from pathlib import PurePosixPath
from xml.etree.ElementTree import Element

from dreadtable.importers.cleaning_values import UNUSED_PICTURE, as_words, number
from dreadtable.importers.reporting.ledger import Item, Ledger
from dreadtable.importers.vassal.traits import IMPORTED_TRAITS, traits_of
from dreadtable.packs.sources import Source
from dreadtable.workshop.ids_and_names import printable

OPEN_MAPS, PRIVATE_MAPS = ("Map", "WidgetMap"), ("PrivateMap", "PlayerHand")
SLOTS, STACKS = ("PieceSlot", "CardSlot"), ("SetupStack", "DrawPile")
# These, and every kind of Folder, only group other elements, so they are not reported.
PANELS = {
    "PieceWindow", "ChartWindow", "TabWidget", "PanelWidget", "BoxWidget", "ListWidget", "MapWidget", "BoardPicker",
    "PrototypesContainer", "GlobalProperties", "Documentation", "SpecialDiceButton",
}  # fmt: skip
NOUNS = {
    "Map": "map", "WidgetMap": "map", "PrivateMap": "private map", "PlayerHand": "hand", "Board": "board",
    "PieceSlot": "piece", "CardSlot": "card", "SetupStack": "at-start stack", "DrawPile": "deck",
    "PrototypeDefinition": "prototype", "DiceButton": "dice button", "SpecialDie": "symbol die|symbol dice",
    "SpecialDieFace": "side of a die|sides of dice", "Chart": "chart", "HtmlChart": "chart",
}  # fmt: skip
TITLES = {"setup": "Arrangement of boards", "entry": "Side", "option": "Option", "HtmlChart": "Chart"}
COMMANDS = "only VASSAL can carry out a module's commands"
PROPERTIES = "properties are not kept, though their first values choose which faces show"
ELEMENT_REASONS = {
    "this belongs to VASSAL's window, and Dreadtable has its own": (
        "BasicCommandEncoder", "GlobalOptions", "Chatter", "KeyNamer", "StackMetrics", "HandMetrics", "Scroller",
        "ForwardToKeyBuffer", "ForwardToChatter", "MenuDisplayer", "MapCenterer", "StackExpander", "PieceMover",
        "KeyBufferer", "ImageSaver", "TextSaver", "CounterDetailViewer", "Flare", "SelectionHighlighters", "Zoomer",
        "HighlightLastMoved", "GlobalMap", "HidePiecesButton", "PieceRecenterer", "ToolbarMenu", "Inventory",
        "LayeredPieceCollection", "AboutScreen", "NotesWindow", "PlayerRoster",
    ),
    "pieces are put anywhere, with no grids, zones or named places": (
        "SquareGrid", "HexGrid", "ZonedGrid", "RegionGrid", "Zone", "Region",
    ),
    COMMANDS: (
        "GlobalKeyCommand", "MassKeyCommand", "DeckGlobalKeyCommand", "StartupGlobalKeyCommand", "DoActionButton",
        "DeckSendKeyCommand", "DeckSortKeyCommand", "MultiActionButton", "ChangePropertyButton", "RandomTextButton",
    ),
    PROPERTIES: ("GlobalProperty", "ScenarioPropertiesOptionTab"),
    "Dreadtable does not show a module's help, PDFs or web pages": (
        "HelpFile", "BrowserHelpFile", "BrowserPDFFile", "HtmlChart", "Tutorial",
    ),
    "a module's translations are not used": ("Language", "GlobalTranslatableMessages"),
    "the pictures that VASSAL made from these are used instead": ("GamePieceImageDefinitions",),
    "VASSAL's saved games are not read": ("PredefinedSetup",),
    "Dreadtable has nothing like this": ("TurnTracker", "LOS_Thread", "MapShader", "ChessClockControl"),
}  # fmt: skip
WHY_NOT = {kind: why for why, kinds in ELEMENT_REASONS.items() for kind in kinds}
TRAITS = {
    COMMANDS: {
        "clone": "Clone", "delete": "Delete", "report": "Report Action", "sendto": "Send to Location",
        "macro": "Trigger Action", "return": "Return to Deck", "globalkey": "Global Key Command",
        "globalhotkey": "Global Hotkey", "hideCmd": "Restrict Commands", "button": "Action Button",
        "placemark": "Place Marker", "replace": "Replace With Other", "translate": "Move Fixed Distance",
        "setprop": "Set Global Property", "setpieceprop": "Set Piece Property", "deselect": "Deselect",
        "submenu": "Sub-Menu", "menuSeparator": "Menu Separator", "playSound": "Play Sound", "pivot": "Can Pivot",
    },
    PROPERTIES: {
        "mark": "Marker", "PROP": "Dynamic Property", "calcProp": "Calculated Property",
        "locmsg": "Translatable Message",
    },
    "this is not drawn on the pieces": {
        "label": "Text Label", "footprint": "Movement Trail", "AreaOfEffect": "Area of Effect",
        "markmoved": "Mark When Moved", "border": "Border Outline", "propertysheet": "Property Sheet",
        "table": "Spreadsheet", "cmt": "Comment",
    },
    "every piece starts upright, and anyone may move, turn and stack it": {
        "immob": "Does Not Stack", "rotate": "Can Rotate", "restrict": "Restricted Access", "hide": "Invisible",
        "nonRect": "Non-Rectangular", "nonRect2": "Non-Rectangular", "mat": "Mat", "matPiece": "Mat Cargo",
        "attach": "Attachment",
    },
}  # fmt: skip
KNOWN_TRAITS = {kind: (title, why) for why, titles in TRAITS.items() for kind, title in titles.items()}
FILE_REASONS = {
    "Java code is never run": (".class", ".jar", ".java"),
    "VASSAL's saved games are not read": (".vsav", ".vlog", ".sav"),
    "Dreadtable does not show a module's help, PDFs or web pages": (".pdf", ".html", ".htm", ".txt", ".css"),
    "a module's sounds are not played": (".wav", ".mp3", ".au", ".aiff"),
    "a module's translations are not used": (".properties",),
}


def kind_of(element: Element) -> str:
    """An element's Java class, without its package."""
    return element.tag.rpartition(".")[2]


def every(element: Element, *kinds: str) -> Iterator[Element]:
    """The elements of those kinds at any depth, including `element` itself."""
    return (each for each in element.iter() if kind_of(each) in kinds)


def point(element: Element, across: str, down: str) -> tuple[float, float]:
    """Two attributes of an element, as numbers."""
    return number(element.get(across)), number(element.get(down))


def _label(element: Element) -> str:
    kind = kind_of(element)
    names = (element.get(key) for key in ("name", "entryName", "mapName", "chartName", "title", "text"))
    name = next(filter(None, map(printable, names)), "")
    if kind in SLOTS:
        own = (printable(each.at(4)) for each in traits_of(element.text or "") if each.at(0) == "piece")
        return name or next(own, "") or f"Unnamed {NOUNS[kind]}"
    if kind == "entry":
        name = printable(element.text)
    title = TITLES.get(kind) or NOUNS.get(kind, "").partition("|")[0].capitalize() or as_words(kind)
    return f"{title} '{name}'" if name else title


def _file_reason(name: str) -> str:
    lower = name.lower()
    if lower.startswith("images/"):
        return UNUSED_PICTURE
    if lower == "moduledata":
        return "it only gives the module's name and version"
    suffix = ".html" if lower.startswith("help/") else PurePosixPath(lower).suffix
    return next((why for why, suffixes in FILE_REASONS.items() if suffix in suffixes), "")


class Inventory:
    """A module's elements, traits and files, each with its item in the ledger."""

    def __init__(self, ledger: Ledger, source: Source, build_file: str, root: Element) -> None:
        self.ledger, self.root = ledger, root
        self.elements: dict[Element, Item] = {}
        self.traits: dict[str, Item] = {}  # those that are not carried over, by kind
        self._walk(root, None)
        for element in every(root, *SLOTS, "PrototypeDefinition"):
            for kind in (trait.at(0) for trait in traits_of(element.text or "")):
                if kind not in IMPORTED_TRAITS and kind not in self.traits:
                    title = KNOWN_TRAITS[kind][0] if kind in KNOWN_TRAITS else printable(kind)
                    self.traits[kind] = ledger.add("kind of trait|kinds of trait", f"Trait '{title}'")
        self.files = {
            name: ledger.add("picture" if name.lower().startswith("images/") else "file", printable(name, 200))
            for name in source.names()
            if name != build_file
        }
        for name in source.skipped:
            ledger.add("file", printable(name, 200)).leave_out("hidden and system files are not read")

    def _walk(self, parent: Element, within: Item | None) -> None:
        for element in parent:
            kind = kind_of(element)
            if kind in PANELS or (kind.endswith("Folder") and element.tag.startswith("VASSAL.")):
                self._walk(element, within)
                continue
            holds = kind in (*OPEN_MAPS, *PRIVATE_MAPS, *STACKS)
            item = self.ledger.add(NOUNS.get(kind, "other part"), _label(element), within, holds)
            self.elements[element] = item
            self._walk(element, item)

    def give_reasons(self) -> None:
        """Afterwards, says why each known but unused item was left out. The ledger lists the rest as unknown."""
        for element, item in self.elements.items():  # A part comes before those within it, which share its reason.
            if item.claims or item.why_not or item.is_container:
                continue
            if kind_of(element) in WHY_NOT:
                item.leave_out(WHY_NOT[kind_of(element)])
            elif item.within and not item.within.is_container:
                item.leave_out(item.within.why_not)
        for kind, item in self.traits.items():
            if kind in KNOWN_TRAITS:
                item.leave_out(KNOWN_TRAITS[kind][1])
        for name, item in self.files.items():
            if not item.claims and not item.why_not:
                item.leave_out(_file_reason(name))
