"""Fails if a rule in docs/rules has no test, or if a test or a refusal cites a key that is not there.

A test under tests/games/<game>/ claims a rule with @pytest.mark.rule("move.step"). One that claims more than three
counts for none, and neither does one that is skipped. A claim is no proof: the test must fail when the rule is broken.
"""

import contextlib
import io
import re
import sys
from collections import defaultdict
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[1]
ROW = re.compile(r"^\| `([a-z0-9-]+\.[a-z0-9.-]+)` \|", re.MULTILINE)
REFUSAL = re.compile(r'rule="([a-z0-9.-]+)"')
MOST_CLAIMS = 3


class Claims:
    """A pytest plugin that gathers the keys by the game's folder."""

    def __init__(self) -> None:
        self.cited: dict[str, set[str]] = defaultdict(set)
        self.tested: dict[str, set[str]] = defaultdict(set)

    def pytest_itemcollected(self, item: pytest.Item) -> None:
        game = item.path.relative_to(ROOT / "tests" / "games").parts[0]
        keys = {key for mark in item.iter_markers("rule") for key in mark.args}
        self.cited[game] |= keys
        if len(keys) <= MOST_CLAIMS and not (item.get_closest_marker("skip") or item.get_closest_marker("xfail")):
            self.tested[game] |= keys


def _refusals(game: str) -> set[str]:
    sources = (ROOT / "app" / "dreadtable" / "games" / game).rglob("*.py")
    return {key for path in sources for key in REFUSAL.findall(path.read_text(encoding="utf-8"))}


def main(names: list[str]) -> int:
    pages = [page for page in sorted((ROOT / "docs" / "rules").glob("*.md")) if not names or page.stem in names]
    folders = {page: page.stem.replace("-", "_") for page in pages}
    claims, failed = Claims(), False
    tests = [str(ROOT / "tests" / "games" / game) for game in folders.values()]
    with contextlib.redirect_stdout(io.StringIO()) as output:
        status = pytest.main(["--collect-only", "-q", *tests], plugins=[claims])
    if status != pytest.ExitCode.OK:
        print(output.getvalue()[-2000:], "The tests could not be collected.", sep="\n")
        return 2
    for page, game in folders.items():
        keys = set(ROW.findall(page.read_text(encoding="utf-8")))
        untested, unknown = keys - claims.tested[game], (claims.cited[game] | _refusals(game)) - keys
        print(f"{page.stem}: {len(keys - untested)} of {len(keys)} rules have a test")
        for key in sorted(untested):
            print(f"  {key} has no test")
        for key in sorted(unknown):
            print(f"  {key} is cited, but is not in docs/rules/{page.name}")
        failed |= bool(untested or unknown)
    return int(failed)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
