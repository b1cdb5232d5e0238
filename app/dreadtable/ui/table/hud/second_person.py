"""Turns a line about the only person at the table into one that speaks to them."""

import re

IRREGULAR = {"is": "are", "has": "have", "was": "were", "does": "do", "goes": "go", "dies": "die", "lies": "lie"}
# After "and", only these are taken for a second verb of the same subject.
SECOND_VERBS = "gains|rolls|sheds|re-rolls|is|has|finds|takes|loses|draws|stays|heals|lights"


def _verb(third_person: str) -> str:
    if third_person in IRREGULAR:
        return IRREGULAR[third_person]
    if re.search(r"[^aeiou]ies$", third_person):
        return third_person.removesuffix("ies") + "y"
    return re.sub(r"(?:(?<=ss)|(?<=[sc]h)|(?<=[xz]))es$|(?<![si])s$", "", third_person)


def _as_subject(sentence: re.Match[str]) -> str:
    rest = re.sub(rf"(?<=and )({SECOND_VERBS})\b", lambda verb: _verb(verb[0]), sentence["rest"])
    rest = re.sub(r"^((?:[^*]|\*[^A-Z*][^*]*\*)*?)\btheir\b", r"\1your", rest)  # unless someone else is named first
    return f"{sentence['start']}*You* {sentence['between']}{_verb(sentence['verb'])}{rest}"


def addressed(markup: str, name: str) -> str:
    """`name` is as the log writes it, in bold."""
    if name not in markup:
        return markup
    named = re.escape(name)
    start = r"(?P<start>(?:^|[.!?]\*? )(?:\{\w+\} )?)"
    markup = re.sub(rf"{start}{named}'s\b", r"\g<start>*Your*", markup)
    markup = re.sub(
        rf"{start}{named} (?P<between>(?:now |already )?\*?)(?P<verb>[A-Za-z-]*s)\b(?P<rest>[^.]*)", _as_subject, markup
    )
    markup = re.sub(rf"{start}{named}", r"\g<start>*You*", markup)
    markup = re.sub(rf"{named} (is|has)\b", lambda found: f"*you* {_verb(found[1])}", markup)
    markup = re.sub(rf"{named}, who has\b", "*you*, who have", markup)
    return markup.replace(f"{name}'s", "*your*").replace(name, "*you*")
