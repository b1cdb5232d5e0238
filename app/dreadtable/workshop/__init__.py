"""Making packs: importing, editing, installing and exporting them."""
