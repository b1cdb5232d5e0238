"""The rules, filed by the chapters of the Hero Compendium. Docstrings end with its headings, in brackets.

We have no book for Evil, so a rule that is ours cites "our" set-up, Reaction track and so on. docs/alone.md has them.
"""
