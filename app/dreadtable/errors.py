"""The errors that a person may be shown. Each message is a whole sentence."""


class DreadtableError(Exception):
    """Bad input: an unknown game, a broken pack, a damaged save."""


class Refused(DreadtableError):
    """An answer or a hand edit that was not carried out. Nothing changed."""

    def __init__(self, message: str, rule: str = "") -> None:
        super().__init__(message)
        self.rule = rule


class RuleFailed(DreadtableError):
    """A rule raised or ran away, and its action was rolled back."""
