import pytest

from dreadtable.games import rules_of
from dreadtable.referee.secrecy import prompt_ids
from dreadtable.table.draft import Draft
from tests.host.secrets import ALONE, SECRETS
from tests.host.twins import Leak, compare


def check(secret):
    alike, differed = compare(secret, secret.seed, secret.steps)
    assert differed, "The twins are the same game."
    assert alike >= secret.least


@pytest.mark.parametrize(
    "name", [pytest.param(name, marks=pytest.mark.rule(*secret.rules.split())) for name, secret in SECRETS.items()]
)
def test_the_other_clients_are_sent_the_same_bytes_until_the_rules_disclose_it(name):
    check(SECRETS[name])


def test_it_notices_like_copies_that_keep_their_numbers(monkeypatch):
    monkeypatch.setattr(Draft, "_number_copies", lambda draft: None)
    with pytest.raises(Leak, match="item-nothing"):
        check(SECRETS["mansions: the objective"])


def test_it_notices_prompt_ids_that_count_private_answers(monkeypatch):
    monkeypatch.setattr(prompt_ids, "counted", lambda counts, *_: tuple(count + 1 for count in counts))
    with pytest.raises(Leak):
        check(SECRETS["alone: which answer is the lie"])


def test_it_notices_a_mark_that_everyone_sees(monkeypatch):
    monkeypatch.setattr(rules_of(ALONE), "screened_marks", ())
    with pytest.raises(Leak, match="ends-only"):
        check(SECRETS["alone: passing ahead"])


def test_two_copies_of_a_role_cannot_be_told_apart():
    assert compare(SECRETS["coma: Roles"], 2, 6) == (6, False)
