"""Decodes and encodes users' pictures.

The format is detected from the bytes, never the file's name. Pillow is imported inside functions, since importing it
slows start-up.
"""

import io
import re
import warnings
from base64 import b64decode
from importlib.resources import files
from typing import TYPE_CHECKING

from dreadtable.errors import DreadtableError
from dreadtable.packs import limits

if TYPE_CHECKING:
    from PIL.Image import Image

SUFFIXES = (".png", ".jpg", ".jpeg", ".webp", ".gif", ".svg")
SVG_SIDE = 1600  # the least that a drawing's longer side is rendered at
_SIGNATURES = {"png": rb"\x89PNG", "jpg": rb"\xff\xd8\xff", "gif": rb"GIF8[79]a", "webp": rb"RIFF....WEBP"}
_SVG = re.compile(rb"\s*<(\?xml|!--|!DOCTYPE svg|(\w+:)?svg\b)")
_FONT, _FONT_CUTS = "Source Sans Pro", ("Regular", "Semibold", "It")
_SIDEWAYS = (5, 6, 7, 8)  # EXIF orientations


class BadPicture(DreadtableError):
    def __init__(self, name: object, cause: str) -> None:
        super().__init__(f"{name}: {cause}")


def kind_of(data: bytes) -> str:
    """The usual suffix of the picture's format, such as "png", or "" if it is not a format that we read."""
    if found := next((kind for kind, sign in _SIGNATURES.items() if re.match(sign, data, re.DOTALL)), ""):
        return found
    start = data[:20_000].replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xff\xfe")
    return "svg" if _SVG.match(start) and re.search(rb"<(\w+:)?svg\b", start) else ""


def decode(name: object, data: bytes, longest: int = 0) -> tuple["Image", tuple[int, int]]:
    """The picture, upright and in RGB or RGBA, with its original size. If `longest` is given, it is shrunk to fit."""
    from PIL import Image, ImageOps

    if not (kind := kind_of(data)):
        raise BadPicture(name, "this is not a PNG, JPEG, WebP, GIF or SVG picture.")
    data, natural = _rendered(name, data) if kind == "svg" else (data, None)
    Image.MAX_IMAGE_PIXELS = None  # We apply our own limit below, with a clearer message.
    try:
        with warnings.catch_warnings(action="ignore"):
            image: Image.Image = Image.open(io.BytesIO(data), formats=("PNG", "JPEG", "GIF", "WEBP"))
            _check_pixels(name, *image.size)
            width, height = image.size
            if longest:
                image.draft(
                    None, (longest * width // max(width, height) + 1, longest * height // max(width, height) + 1)
                )
            image.load()
            size = (height, width) if _orientation(image) in _SIDEWAYS else (width, height)
            if image.mode.startswith("I"):
                image = image.convert("I").point(lambda level: level / 257)
            image = image.convert("RGBA" if image.has_transparency_data else "RGB")
            if longest:
                image.thumbnail((longest, longest))
            return ImageOps.exif_transpose(image) if _orientation(image) != 1 else image, natural or size
    except DreadtableError:
        raise
    except Exception as error:  # Pillow's decoders raise all sorts.
        raise BadPicture(name, "this picture is damaged.") from error


def _orientation(image: "Image") -> object:
    try:
        return image.getexif().get(0x0112, 1)
    except Exception:  # Broken EXIF data does not spoil the picture.
        return 1


def _check_pixels(name: object, width: float, height: float) -> None:
    if width * height > limits.PIXELS:
        raise limits.TooLarge(name, "image pixels", f"{limits.PIXELS // limits.MB} million")


def encode(image: "Image", exact: bool = False) -> bytes:
    """As a PNG if it has transparency or must be `exact`, and otherwise as a JPEG."""
    out = io.BytesIO()
    if exact or (image.mode == "RGBA" and image.getchannel("A").getextrema() != (255, 255)):
        image.save(out, "PNG", compress_level=2, icc_profile=None)
    else:
        image.convert("RGB").save(out, "JPEG", quality=92, subsampling=0)
    return out.getvalue()


def _length(written: str | None, otherwise: float) -> float:
    """An SVG length, in pixels."""
    found = re.fullmatch(r"\s*([0-9]*\.?[0-9]+(?:e\+?[0-9]{1,2})?)\s*(px|pt|mm|cm|in|)\s*", written or "")
    return float(found[1]) * {"pt": 4 / 3, "mm": 3.78, "cm": 37.8, "in": 96}.get(found[2], 1) if found else otherwise


def _check_embedded(name: object, link: str) -> None:
    try:
        data = b64decode(link.partition(",")[2])
    except ValueError as error:
        raise BadPicture(name, "a picture inside this drawing is damaged.") from error
    if kind_of(data) == "svg":
        raise BadPicture(name, "a picture inside this drawing is not what it says.")
    decode(name, data, 16)


def _rendered(name: object, data: bytes) -> tuple[bytes, tuple[int, int]]:
    """Renders an SVG as a PNG. Links to other files are removed first, so it can show nothing from outside the pack."""
    from xml.etree.ElementTree import tostring

    import resvg_py

    from dreadtable.packs.formats.safe_xml import parse_xml

    limits.check_size(name, len(data), limits.TEXT_BYTES)
    try:
        root = parse_xml(name, data)
    except DreadtableError as error:
        raise BadPicture(name, str(error).removeprefix(f"{name}: ")) from error
    for element in root.iter():
        for key, value in list(element.attrib.items()):
            if key.endswith("href") and not re.match(r"#|data:image/(png|jpe?g|gif|webp)", value.strip()):
                del element.attrib[key]
            elif key.endswith("href") and value.strip().startswith("data:"):
                _check_embedded(name, value)
            elif key.endswith("href") and element.tag.lower().endswith("image"):
                element.set(key, value.strip().replace("/", "").replace("\\", ""))  # so that it cannot be a path
    box = [*re.split(r"[\s,]+", root.get("viewBox", "").strip()), "", "", ""]
    width, height = (_length(root.get(side), _length(box[n], 100)) for n, side in ((2, "width"), (3, "height")))
    _check_pixels(name, width, height)
    if min(width, height) <= 0:
        raise BadPicture(name, "this drawing has no size.")
    scale = min(4096, max(SVG_SIDE, width, height)) / max(width, height)
    try:
        png = resvg_py.svg_to_bytes(
            tostring(root, "unicode"),
            width=max(1, round(width * scale)),
            height=max(1, round(height * scale)),
            dpi=96,
            skip_system_fonts=not any(element.tag.endswith("text") for element in root.iter()),
            # A font that this machine lacks falls back to one of these families, so they must be there.
            font_files=[str(files("font_source_sans_pro") / f"files/SourceSansPro-{cut}.ttf") for cut in _FONT_CUTS],
            font_family=_FONT,
            serif_family=_FONT,
            sans_serif_family=_FONT,
            cursive_family=_FONT,
            fantasy_family=_FONT,
        )
    except KeyboardInterrupt:
        raise
    except BaseException as error:  # A panic in Rust is no Exception.
        raise BadPicture(name, "this drawing is damaged.") from error
    return bytes(png), (max(1, round(width)), max(1, round(height)))
