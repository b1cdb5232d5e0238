"""The Hero's cards (Items & Companions)."""
