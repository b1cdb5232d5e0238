"""What an import ends with: what came in, and what did not."""

from collections import Counter
from dataclasses import dataclass, field

from dreadtable.table.words import counted


@dataclass
class Account:
    came_in: Counter[str] = field(default_factory=Counter)  # by a noun that takes an s, or "one|many"
    stand_ins: Counter[str] = field(default_factory=Counter)  # like those that follow, by a whole line
    left_out: Counter[str] = field(default_factory=Counter)
    notes: list[str] = field(default_factory=list)

    def sections(self) -> list[tuple[str, list[str]]]:
        def tallied(lines: Counter[str]) -> list[str]:
            return [line + f" ({count} times)" * (count > 1) for line, count in lines.items()]

        found = [
            ("Came in", [counted(n, *noun.split("|")) for noun, n in self.came_in.most_common() if n] or ["nothing"]),
            ("Given a labelled stand-in", tallied(self.stand_ins)),
            ("Left out", tallied(self.left_out) or ["nothing"]),
            ("Notes", self.notes),
        ]
        return [(heading, lines) for heading, lines in found if lines]

    def __str__(self) -> str:
        return "\n".join(f"{heading}:" + "".join(f"\n  {line}" for line in lines) for heading, lines in self.sections())
