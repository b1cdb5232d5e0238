# Run by build/make.py.
import sys
from importlib.resources import files
from pathlib import Path

from PyInstaller.utils.hooks import collect_submodules, copy_metadata

from dreadtable.ui.art.lettering import FONTS

ROOT = Path(SPECPATH).parent
LICENCES = [("fontpkg_cinzel", "LICENSE"), ("font_source_sans_pro", "files/LICENSE.txt"), ("fonticon_mdi7", "fonts/LICENSE")]
ICON = str(ROOT / "assets" / "icon.png")

data = [(str(ROOT / name), f"dreadtable/_data/{name}") for name in ("assets", "content")]
data += [(str(files(package) / name), str(Path(package, name).parent)) for package, name in [*FONTS.values(), *LICENCES]]
data += [entry for name in ("pygame-ce", "msgspec", "pyyaml", "platformdirs", "tqdm", "icepool", "pillow", "resvg-py", "openpyxl", "defusedxml", "filelock") for entry in copy_metadata(name)]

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
    BUNDLE(folder, name="Dreadtable.app", icon=ICON, info_plist={"NSHighResolutionCapable": True})
else:
    icon = ICON if sys.platform == "win32" else None  # A Linux program holds no icon; its window sets one.
    EXE(code, found.scripts, found.binaries, found.datas, name="dreadtable", console=False, icon=icon)
