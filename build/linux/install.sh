#!/bin/sh
# Adds Dreadtable to this user's applications menu.
set -eu
cd "$(dirname "$0")"
data=${XDG_DATA_HOME:-$HOME/.local/share}
install -D dreadtable "$HOME/.local/bin/dreadtable"
install -D -m 644 dreadtable.png "$data/icons/hicolor/512x512/apps/dreadtable.png"
mkdir -p "$data/applications"
{
    grep -v '^Exec=' dreadtable.desktop
    printf 'Exec="%s"\n' "$HOME/.local/bin/dreadtable"
} >"$data/applications/dreadtable.desktop"
echo "Dreadtable is in the applications menu."
