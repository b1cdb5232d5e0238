"""A story that cannot be played through is refused, with its file, its line and the answers at fault."""

import re
import shutil

import pytest

from dreadtable import DreadtableError, cli, games
from tests.games.mansions_of_madness.scene import PACK

SEEDS = "seeds: {kitchen: [2a, brass-key]}"  # those of the answer 2B
LOCK_PIECES = "SSMT, SMMT, SMTT, SSTM, STMM, STTM, SMST, MSMT, TSTM, SSMM, MMTT, TTSS, SSSS, MMMM, TTTT"

# By name: the text to change, its replacement, the text of the line blamed, the answers blamed, and words in the cause.
STORY_FAULTS = {
    "an unseeded room": ("      kitchen: [nothing]\n", "", "hall: [nothing]", "1A 2A", ["kitchen", "no exploration"]),
    "a key behind its own lock": (
        SEEDS,
        "seeds: {kitchen: [brass, 2a, brass-key], cellar: [rubble, $last]}",
        "kitchen: [nothing]",
        "1A 2B",
        ["brass-key", "its own lock"],
    ),
    "two keys behind each other's locks": (
        SEEDS,
        "seeds: {kitchen: [2a], cellar: [brass, iron-key, $last], master-bedroom: [iron, brass-key], yard: [nothing]}",
        "cellar: [brass, rubble",
        "1A 2B",
        ["brass-key", "master-bedroom"],
    ),
    "a key under its own obstacle": (
        SEEDS,
        "seeds: {kitchen: [2a], yard: [chest, brass-key, iron-key]}",
        "yard: [iron-key]",
        "1A 2B",
        ["chest", "brass-key"],
    ),
    "a prologue that leads to the wrong room": (
        "leads_to: kitchen,",
        "leads_to: yard,",
        "id: 2a",
        "1A 2B",
        ["kitchen", "leads to yard"],
    ),
    "a clue that leads to the wrong room": (
        "{last: 1b}}",
        "{last: charm}, seeds: {master-bedroom: [iron, 1b]}}",
        "id: 1b",
        "1B 2A",
        ["master-bedroom", "leads to cellar"],
    ),
    "a missing clue": ("{last: 1c}", "{last: nothing}", "id: 2a", "1C 2A", ["down to 1"]),
    "too many copies": (
        SEEDS,
        "seeds: {kitchen: [2a, brass-key, axe]}",
        "hall: [nothing]",
        "1A 2B",
        ["axe", "2 times"],
    ),
    "too many features": ("altar: [porch.Y]", "altar: [porch.Y, yard, hall]", "altar:", "", ["only 2"]),
    "too many features for one answer": (
        SEEDS,
        SEEDS + ", effects: [{do: place, what: altar, at: hall}, {do: place, what: altar, at: yard}]",
        "",
        "1A 2B",
        ["altar"],
    ),
    "a room sealed off": (
        "[[study, cellar]]",
        "[[study, cellar], [kitchen, cellar]]",
        "tiles:",
        "",
        ["no way", "cellar"],
    ),
    "a room with no ladder": ("      ladder: [master-bedroom, attic]\n", "", "tiles:", "", ["no way", "attic"]),
    "a misspelt card": (SEEDS, "seeds: {kitchen: [2a, bras-key]}", "bras-key", "", ["Did you mean 'brass-key'"]),
}
PUZZLE_FAULTS = {
    "wiring with a hole in it": (
        "['##', '##'], start: 0 0 w red, end: 1",
        "['#.#'], start: 0 0 w red, end: 2",
        "wiring-1",
    ),
    "a lock that no pieces fit": (LOCK_PIECES, ", ".join(["SSSS"] * 15), "lock-4"),
}


def refusal(tmp_path, file, old, new, blamed):
    """What `check` says of the first line with the text `blamed`, or else of any, once the pack has been changed."""
    pack = shutil.copytree(PACK, tmp_path / "pack")
    text = (pack / file).read_text(encoding="utf-8")
    assert old in text
    text = text.replace(old, new, 1)
    (pack / file).write_text(text, encoding="utf-8")
    with pytest.raises(DreadtableError) as error:
        games.read_pack(pack)
    line = text[: text.index(blamed)].count("\n") + 1 if blamed else r"\d+"
    fault = re.search(rf"^{re.escape(str(pack / file))}:{line}: (.*)", str(error.value), re.MULTILINE)
    assert fault, str(error.value)
    return fault[1]


def test_the_pack_as_it_stands_is_sound(capsys):
    assert cli.main(["check", str(PACK)]) == 0 and "no faults" in capsys.readouterr().out


@pytest.mark.parametrize("fault", STORY_FAULTS)
def test_an_unsound_story_is_refused(tmp_path, fault):
    old, new, blamed, answers, words = STORY_FAULTS[fault]
    said = refusal(tmp_path, "stories.yaml", old, new, blamed)
    assert all(word in said for word in words), said
    assert f"answers {answers}" in said if answers else "answers" not in said


@pytest.mark.parametrize("fault", PUZZLE_FAULTS)
def test_an_unsolvable_puzzle_is_refused(tmp_path, fault):
    old, new, puzzle = PUZZLE_FAULTS[fault]
    assert "No arrangement" in refusal(tmp_path, "pack.yaml", old, new, f"id: {puzzle}")
