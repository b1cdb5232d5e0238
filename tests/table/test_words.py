import pytest

from dreadtable.table.words import bold, plain, runs


@pytest.mark.parametrize("name", ["*star*", "{skull}", "back\\slash\\", "{", "a *b", "Zoë"])
def test_a_name_stays_text_among_markup(name):
    assert plain(f"{bold(name)} wins") == f"{name} wins"
    assert {run.style for run in runs(bold(name))} == {"bold"}


def test_plain_text_drops_an_icon_with_its_space():
    assert plain("gains 1 {key_variant} *Key*.") == "gains 1 Key."
