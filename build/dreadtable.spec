# Run by build/make.py.
import sys
from importlib.resources import files
from pathlib import Path

import libraries
import licences
from PyInstaller.utils.hooks import collect_data_files, collect_submodules

from dreadtable.art.lettering import FONTS
from dreadtable.version import VERSION

ROOT = Path(SPECPATH).parent
ICON = str(ROOT / "assets" / "icon.png")

data = [(str(ROOT / name), f"dreadtable/_data/{name}") for name in ("assets", "content")]
data += [(str(files(package) / name), str(Path(package, name).parent)) for package, name in FONTS.values()]
data += [(str(ROOT / "LICENSE"), "dreadtable/_data"), *collect_data_files("chardet")]
# Games and fonts are imported by name, and chardet's compiled modules import each other out of PyInstaller's sight.
hidden = [module for package in ("dreadtable.games", "chardet", "xlrd") for module in collect_submodules(package)]
hidden += {package for package, _ in FONTS.values()}
# Pillow's AVIF and font libraries are large, and read nothing that we do.
unused = ["PIL._avif", "PIL.AvifImagePlugin", "PIL._imagingft", "PIL._imagingtk", "tkinter", "numpy"]
# MIDI would bring a copy of ALSA, and readline is under the GPL.
unused += ["pygame.midi", "pygame.pypm", "readline"]
# These may be installed beside us, and would then be picked up.
unused += ["setuptools", "pkg_resources", "pytest", "mypy", "attr", "attrs"]

found = Analysis(
    [str(ROOT / "app" / "dreadtable" / "__main__.py")],
    pathex=[str(ROOT / "app")],
    datas=data,
    hiddenimports=hidden,
    excludes=unused,
    # It is under the LGPL, so it goes in as its own source files.
    module_collection_mode={"crossfiledialog": "py"},
)
# pygame's default font is under the GPL, and we never draw with it.
found.datas = [entry for entry in found.datas if Path(entry[0]).name != "freesansbold.ttf"]
if sys.platform == "linux":
    found.binaries = libraries.without_the_systems(found.binaries)
notices = ROOT / "dist" / "THIRD-PARTY.txt"
notices.write_text(licences.notices([*found.scripts, *found.pure, *found.binaries, *found.datas]), encoding="utf-8")
found.datas.append((str(Path("dreadtable", "_data", notices.name)), str(notices), "DATA"))
if sys.platform == "linux":
    found.binaries = libraries.made_private(found.binaries, Path(workpath, "private"))
code = PYZ(found.pure)

if sys.platform == "darwin":
    program = EXE(code, found.scripts, exclude_binaries=True, name="dreadtable", console=False)
    folder = COLLECT(program, found.binaries, found.datas, name="dreadtable")
    about = {"NSHighResolutionCapable": True, "LSApplicationCategoryType": "public.app-category.board-games"}
    BUNDLE(folder, name="Dreadtable.app", icon=ICON, version=VERSION, bundle_identifier="dreadtable", info_plist=about)
elif sys.platform == "win32":
    from PyInstaller.utils.win32 import versioninfo as v

    numbers = (*map(int, VERSION.split(".")), 0)
    words = {"ProductName": "Dreadtable", "FileDescription": "Dreadtable", "FileVersion": VERSION, "ProductVersion": VERSION}
    table = v.StringTable("040904B0", [v.StringStruct(*pair) for pair in words.items()])
    parts = [v.StringFileInfo([table]), v.VarFileInfo([v.VarStruct("Translation", [0x409, 1200])])]
    version = v.VSVersionInfo(v.FixedFileInfo(numbers, numbers), parts)
    EXE(code, found.scripts, found.binaries, found.datas, name="dreadtable", console=False, icon=ICON, version=version)
else:  # A Linux program holds no icon: its window sets one, and so does its desktop entry.
    EXE(code, found.scripts, found.binaries, found.datas, name="dreadtable", console=False)
