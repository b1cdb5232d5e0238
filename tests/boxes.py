"""Packs, pictures and other tabletops' files, made for tests."""

import io
import json
import math
import zipfile
from xml.sax.saxutils import escape, quoteattr

from PIL import Image

from dreadtable.cli import main
from dreadtable.packs import gallery
from dreadtable.packs.formats import images

HALLS = "halls-of-horror"
RED, GREEN, BLUE, YELLOW, GREY, PINK = COLOURS = (
    (200, 30, 30), (30, 200, 30), (30, 30, 200), (220, 220, 30), (120, 120, 120), (240, 130, 200),
)  # fmt: skip


def picture(colour=RED, size=(60, 84), kind="PNG", **options):
    out = io.BytesIO()
    Image.new("RGB", size, colour).save(out, kind, **options)
    return out.getvalue()


def sheet(colours, columns, cell=(40, 56)):
    whole = Image.new("RGB", (cell[0] * columns, cell[1] * -(-len(colours) // columns)), "white")
    for n, colour in enumerate(colours):
        whole.paste(Image.new("RGB", cell, colour), (n % columns * cell[0], n // columns * cell[1]))
    return images.encode(whole, exact=True)


def colour_of(key, at=(0.5, 0.5)):
    """Which of COLOURS, at a point of a picture in the gallery."""
    image = images.decode(key, gallery.stored(key).read_bytes())[0].convert("RGB")
    return named(image.getpixel((int(image.width * at[0]), int(image.height * at[1]))))


def named(pixel):
    return next((each for each in COLOURS if math.dist(each, pixel[:3]) < 20), None)


def write(folder, files):
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data if isinstance(data, bytes) else data.encode())
    return folder


def pack(folder, text, game=HALLS, **files):
    return write(folder, {"pack.yaml": f"game: {game}\n{text}", **files})


def zipped(path, files):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED)
    return path


def run(*arguments):
    return main([str(each) for each in arguments])


def everything_in(folder):
    return sorted(str(path.relative_to(folder)) for path in folder.rglob("*"))


def tts_object(name, x=0, z=0, **fields):
    return {"Name": name, "GUID": "abc123", "Transform": {"posX": x, "posZ": z, "rotY": 180, "rotZ": 0}} | fields


def tts_save(folder):
    """With its pictures in a cache beside it, under the names that the program gives them."""
    cards = {"FaceURL": "http://cloud-3.steamusercontent.com/ugc/1/A/", "BackURL": "{fr}x{en}file:///C:/my%20back.png"}
    deck = tts_object(
        "DeckCustom", 3, 2, DeckIDs=[702, 700, 701], CustomDeck={"7": cards | {"NumWidth": 2, "NumHeight": 2}}
    )
    deck["Transform"]["rotZ"] = 179.9
    stale = {"CustomDeck": {"1": {"FaceURL": "http://example.invalid/stale"}}}
    deck["ContainedObjects"] = [
        tts_object("Card", Nickname=name, **stale) for name in ("[12FF00]Top[-]", "Middle", "Last")
    ]
    tile = tts_object("Custom_Tile", Nickname="Coin", CustomImage={"ImageURL": "http://example.invalid/coin"})
    things = [
        deck,
        tts_object("Infinite_Bag", -4, Nickname="Bank", ContainedObjects=[tile]),
        tts_object(
            "Bag", -8, Nickname="Outer", ContainedObjects=[tts_object("Bag", Nickname="Inner", ContainedObjects=[tile])]
        ),
        tts_object(
            "Custom_Token",
            8,
            Nickname="Two",
            States={"1": tile | {"Nickname": "One"}, "3": tile | {"Nickname": "Three"}},
        ),
        tts_object("Custom_Model", 0, 6, Nickname="Dragon", LuaScript="os.exit()"),
        tts_object("Die_8", 0, -6),
        tts_object("Counter", 4, -6, Counter={"value": 7}),
        tts_object("HandTrigger"),
        {"Nickname": "Nameless"},
    ]
    files = {
        "Saves/game.json": json.dumps({"SaveName": "Test table", "ObjectStates": things}),
        "Mods/Images/httpssteamusercontentaakamaihdnetugc1A.png": sheet([RED, GREEN, BLUE, YELLOW], 2),
        "Mods/Images/my back.png": picture(GREY),
    }
    return write(folder, files) / "Saves" / "game.json"


def vassal_text(*traits):
    """From pairs of a trait and its state, the outermost first."""

    def nested(parts):
        return parts[0] + ("\t" + nested(parts[1:]).replace("\t", "\\\t") if parts[1:] else "")

    kinds, states = (nested(list(each)).replace("/", "\\/") for each in zip(*traits, strict=True))
    return f"+/null/{kinds}/{states}"


def vassal_element(tag, *children, **attributes):
    """`tag` is a class of VASSAL's, without `VASSAL.build.`."""
    written = "".join(f" {key}={quoteattr(str(value))}" for key, value in attributes.items())
    return f"<VASSAL.build.{tag}{written}>{''.join(children)}</VASSAL.build.{tag}>"


def vassal_slot(name, *traits, image="", tag="PieceSlot"):
    text = vassal_text(*traits, (f"piece;;;{image};{name}", ""))
    return vassal_element(f"widget.{tag}", escape(text))


def vassal_prototype(name, *traits):
    return vassal_element("module.PrototypeDefinition", escape(vassal_text(*traits, ("piece;;;;", ""))), name=name)


def vassal_board(name, width=1000, height=500, **more):
    return vassal_element("module.map.boardPicker.Board", name=name, width=width, height=height, **more)


def vassal_map(boards, *children, tag="module.Map", **attributes):
    return vassal_element(tag, vassal_element("module.map.BoardPicker", *boards), *children, **attributes)


def vassal_stack(*slots, **attributes):
    return vassal_element("module.map.SetupStack", *slots, **attributes)


def vassal_deck(name, *slots, **attributes):
    return vassal_element("module.map.DrawPile", *slots, name=name, **attributes)


def vassal_files():
    cards = (
        vassal_slot(name, ("prototype;Card", ""), image=f"{name}.png", tag="CardSlot") for name in ("red", "green")
    )
    layer = ("emb2" + ";" * 14 + "0;0;red.png,blue;Fresh +,+ spent", "2")
    build = vassal_element(
        "GameModule",
        vassal_prototype("Card", ("prototype;Backed", "")),
        vassal_prototype("Backed", ("obs;70,130;grey.png", "")),
        vassal_prototype("Loop", ("prototype;Loop", "")),
        vassal_map(
            [vassal_board("Field", color="10,90,10")],
            vassal_deck("Orders", *cards, x=100, y=100, owningBoard="Field"),
            vassal_stack(vassal_slot("Guard 1/2", ("prototype;Loop", ""), layer), x=500, y=250),
        ),
        vassal_slot("Spare", image="lost.png"),
        name="Test module",
    )
    pictures = {
        "red.png": picture(RED),
        "green.png": picture(GREEN),
        "grey.png": picture(GREY),
        "blue.gif": picture(BLUE, kind="GIF"),
    }
    return {"buildFile.xml": build, "Cheat.class": b"", **{f"images/{name}": data for name, data in pictures.items()}}


def padded_module(path, version="3.2.17"):
    """An 800 by 600 board with 300 pixels of padding to its left, where a deck and its empty discard pile lie."""
    cards = (vassal_slot(name, image="card.png", tag="CardSlot") for name in "AB")
    size = {"width": 140, "height": 200}
    build = vassal_element(
        "GameModule",
        vassal_element(
            "module.ChartWindow", vassal_element("widget.Chart", chartName="Combat table", fileName="chart.png")
        ),
        vassal_map(
            [vassal_board("Field", image="board.png")],
            vassal_stack(vassal_slot("Centre", image="token.png"), x=700, y=300),
            vassal_deck("Deck", *cards, x=150, y=150, faceDown="Always", **size),
            vassal_deck("Discard", x=150, y=450, faceDown="Never", **size),
            edgeWidth=300,
        ),
        name="Mini",
        VassalVersion=version,
    )
    pictures = {
        "board": picture(GREEN, (800, 600)),
        "token": picture(RED, (50, 50)),
        "card": picture(BLUE, (140, 200)),
        "chart": picture(YELLOW, (200, 100)),
    }
    return zipped(path, {"buildFile": build, **{f"images/{name}.png": data for name, data in pictures.items()}})
