"""The screens for owners: their packs, imports and the editor."""
