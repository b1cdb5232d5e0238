from threading import Event, get_ident

import pytest

from dreadtable import matches
from dreadtable.host.host import Host
from dreadtable.host.runners import ThreadRunner
from dreadtable.protocol.commands import Answer
from dreadtable.protocol.mirror import Mirror


@pytest.fixture
def hosted():
    match, woken = matches.start("lobotomy-2", 3, seed=1), Event()
    matches.autosave(match)
    runner = ThreadRunner(Host(match), woken.set)
    yield runner, Mirror(runner.link(shared=True, wake=woken.set)), woken
    runner.stop()
    matches.store_of(match).close()


def answer(mirror):
    prompt = mirror.view.prompt
    mirror.send(Answer(prompt.id, prompt.seat, prompt.options[0].id))


def test_a_client_does_not_wait_for_a_rule_and_the_action_is_saved(hosted):
    runner, mirror, _ = hosted
    match, busy = runner.host.match, Event()
    runner.post(busy.wait)
    answer(mirror)
    assert (list(mirror.news()), mirror.is_waiting) == ([], True)
    busy.set()
    assert runner.call(get_ident) != get_ident()
    assert [news.update.reply.refusal for news in mirror.news()] == [None]
    assert matches.load(match.journal.file.path).state == match.state


def test_an_error_on_the_hosts_thread_reaches_the_client(hosted, monkeypatch):
    runner, mirror, woken = hosted
    monkeypatch.setattr(runner.host.match, "answer", lambda *_, **__: 1 / 0)
    woken.clear()
    answer(mirror)
    assert woken.wait(20)
    with pytest.raises(ZeroDivisionError):
        list(mirror.news())
