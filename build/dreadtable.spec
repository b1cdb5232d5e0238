# Run by build/make.py.
import sys
from importlib.resources import files
from pathlib import Path

from PyInstaller.utils.hooks import collect_submodules

from dreadtable.ui.art.lettering import FONTS
from dreadtable.version import VERSION

ROOT = Path(SPECPATH).parent
ICON = str(ROOT / "assets" / "icon.png")

data = [(str(ROOT / name), f"dreadtable/_data/{name}") for name in ("assets", "content")]
data += [(str(files(package) / name), str(Path(package, name).parent)) for package, name in FONTS.values()]
data += [(str(ROOT / "dist" / "THIRD-PARTY.txt"), "dreadtable/_data")]

found = Analysis(
    [str(ROOT / "app" / "dreadtable" / "__main__.py")],
    pathex=[str(ROOT / "app")],
    datas=data,
    # Games and fonts are imported by name.
    hiddenimports=[*collect_submodules("dreadtable.games"), *{package for package, _ in FONTS.values()}],
    # Pillow's AVIF and font libraries are large, and read nothing that we do.
    excludes=["PIL._avif", "PIL.AvifImagePlugin", "PIL._imagingft", "PIL._imagingtk", "tkinter", "numpy", "setuptools", "pkg_resources", "pytest", "mypy"],
)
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
