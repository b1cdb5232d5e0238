"""Coma Ward. In docstrings, words in brackets are the rulebook's headings. "Our" marks what it leaves open."""

TITLE, SEATS = "Coma Ward", (2, 6)
