"""Votes and secret picks, which several players make at once."""

from collections.abc import Sequence

from dreadtable.games.coma_ward.rules import marks, players
from dreadtable.games.coma_ward.rules.envelopes import envelope
from dreadtable.protocol.prompts import Option, Prompt
from dreadtable.referee.play import Play


def secret_pick(play: Play, who: int, text: str, names: Sequence[str]) -> Prompt:
    """Everyone sees the same cards on offer, and nobody which is picked."""
    faces = (play.kit.components[envelope.design(play, name)] for name in names)
    options = (
        Option(name, each.face.title, card=each.id, keys=(str(n),))
        for n, (name, each) in enumerate(zip(names, faces, strict=True), 1)
    )
    return Prompt(who, f"{text} Cover the keys and press a number.", tuple(options), "masked", alone=text)


def vote_prompt(who: int, text: str, yes: str, no: str) -> Prompt:
    options = (Option("yes", yes, keys=("1",), odds="1"), Option("no", no, keys=("2",), odds="2"))
    return Prompt(who, f"{text} Cover the keys and press a number.", options, "masked", alone=text)


def cast_vote(play: Play, who: int, option: str) -> None:
    marks.VOTES.add(play, f"{who} {option}")


def count_votes(play: Play, yes: str, no: str) -> bool:
    """Shows them all at once. Returns whether most of the living, with whoever called the vote, are for it."""
    votes = [vote.split() for vote in marks.VOTES.get(play)]
    marks.VOTES.clear(play)
    marks.YES_VOTES.add(play, [option for _, option in votes].count("yes"))
    if votes:
        play.say(" ".join(f"{play.name(int(who))} {yes if said == 'yes' else no}." for who, said in votes), "reveal")
    return marks.YES_VOTES.get(play) * 2 > len(players.living(play))
