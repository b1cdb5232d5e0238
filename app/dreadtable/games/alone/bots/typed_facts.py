"""A decision's facts, by type."""

from dreadtable.referee.bots import Bot


class BotWithFacts(Bot):
    def number(self, fact: str) -> int:
        value = self.facts.get(fact)
        return value if isinstance(value, int) else 0

    def word(self, fact: str) -> str:
        value = self.facts.get(fact)
        return value if isinstance(value, str) else ""

    def words(self, fact: str) -> tuple[str, ...]:
        value = self.facts.get(fact)
        return value if isinstance(value, tuple) else ()
