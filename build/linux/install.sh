#!/bin/sh
# Adds Dreadtable to this user's applications menu, and has it open saved games.
set -eu
cd "$(dirname "$0")"
data=${XDG_DATA_HOME:-$HOME/.local/share}
install -D dreadtable "$HOME/.local/bin/dreadtable"
install -D -m 644 dreadtable.png "$data/icons/hicolor/512x512/apps/dreadtable.png"
mkdir -p "$data/applications"
{
    grep -v '^Exec=' dreadtable.desktop
    printf 'Exec="%s" %%f\n' "$HOME/.local/bin/dreadtable"
} >"$data/applications/dreadtable.desktop"
install -D -m 644 dreadtable.xml "$data/mime/packages/dreadtable.xml"
if command -v update-mime-database >/dev/null; then update-mime-database "$data/mime"; fi
if command -v update-desktop-database >/dev/null; then update-desktop-database "$data/applications"; fi
echo "Dreadtable is in the applications menu."
