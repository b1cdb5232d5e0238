"""A host on a clock that the test turns, with clients that keep every byte that they are sent."""

from dreadtable import matches
from dreadtable.host.host import Host
from dreadtable.host.runners import Runner
from dreadtable.protocol.commands import Answer, Hold, LookAs, Watching
from dreadtable.protocol.mirror import Mirror
from dreadtable.referee.attempts import Attempt


def least(options):
    """The one that does the least."""
    return next((each for each in ("auto", "pass", "end", "done") if each in options), options[0])


class Guest:
    def __init__(self, runner, seats=(), shared=False):
        self.link, self.stream, self.updates = runner.link(seats, shared), [], []
        self.stream += self.link.unread
        self.mirror = Mirror(self.link)

    def listen(self):
        self.link.runner.poll()
        self.stream += self.link.unread
        for news in self.mirror.news():
            self.updates.append(news.update)
            news.replied()

    @property
    def view(self):
        self.listen()
        return self.mirror.view

    @property
    def status(self):
        self.listen()
        return self.mirror.status

    @property
    def prompt(self):
        return self.view.prompt

    @property
    def options(self):
        return [option.id for option in self.prompt.options]

    @property
    def log(self):
        self.listen()
        return [event.text for event in self.mirror.log]

    def send(self, command):
        """Returns the reply."""
        self.listen()
        replies = []
        self.mirror.send(command, replies.append)
        self.listen()
        return replies[0]

    def do(self, command):
        reply = self.send(command)
        assert reply.refusal is None, reply.refusal
        return reply

    def answer(self, option):
        self.do(Answer(self.prompt.id, self.prompt.seat, option))

    def hold(self):
        self.do(Hold(self.prompt.id))

    def watch(self):
        self.listen()
        self.do(Watching(self.mirror.number, finished=True))


class Party:
    """The shared screen, a device for each of `devices`, and a watcher."""

    def __init__(self, match, devices=(), countdown=2000):
        self.match, self.now = match, 0
        self.host = Host(match, lambda: self.now, countdown)
        self.runner = Runner(self.host)
        self.screen = Guest(self.runner, shared=True)
        self.devices = {seat: Guest(self.runner, [seat]) for seat in devices}
        self.watcher = Guest(self.runner)

    @classmethod
    def of(cls, game, seats, devices=(), countdown=2000, seed=1, scenario=None, mode="enforce", **options):
        return cls(matches.start(game, seats, scenario, options, seed, mode), devices, countdown)

    @property
    def guests(self):
        return [*self.devices.values(), self.screen, self.watcher]

    @property
    def kind(self):
        return self.match.prompt.kind.partition(".")[2]

    def wait(self, ms):
        self.now += ms
        self.screen.listen()

    def lapse(self):
        self.screen.watch()
        self.wait(self.screen.status.countdown.ms)

    def asked(self):
        """Whoever has a choice before them that they have not yet made."""
        return next((g for g in self.guests if g.status.may_answer and not g.prompt.answered), None)

    def step(self, pick=None):
        """Does the least that moves play on: lifts a curtain, lets a countdown run, or answers."""
        screen = self.screen
        if screen.status.briefing:
            screen.do(LookAs(0))
        elif screen.status.curtain:
            screen.do(LookAs(screen.status.hand_to))
        elif screen.status.countdown:
            self.lapse()
        elif screen.status.thinking:
            screen.watch()
        else:
            guest = self.asked()
            offered = [option.id for option in guest.prompt.options or guest.prompt.passes]
            guest.answer((pick and pick(offered)) or least(offered))

    def until(self, wanted, pick=None):
        for _ in range(400):
            if wanted(self) if callable(wanted) else self.kind == wanted:
                return self
            self.step(pick)
        raise AssertionError("The game never came to that.")

    def rig(self, begin):
        """Changes the game as a card might."""
        self.host.state.change(lambda: self.match.commit(Attempt(begin, by_hand=True)))
        self.host.look_again()
        return self
