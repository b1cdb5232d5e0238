"""The computer's patients: one for the Prologue, and one for each mechanism. Reading those spoils the game."""

from collections.abc import Callable

from dreadtable.games.coma_ward import envelope
from dreadtable.games.coma_ward.bots.band import Runner
from dreadtable.games.coma_ward.bots.contagion import Brewer
from dreadtable.games.coma_ward.bots.flood import Rescuer
from dreadtable.games.coma_ward.bots.impostor import Tester
from dreadtable.games.coma_ward.bots.inquiry import Inquirer
from dreadtable.games.coma_ward.bots.kin import Relative
from dreadtable.games.coma_ward.bots.loop import Switcher
from dreadtable.games.coma_ward.bots.matron import Trapper
from dreadtable.games.coma_ward.bots.prologue import Searcher
from dreadtable.games.coma_ward.bots.puppeteer import Smasher
from dreadtable.games.coma_ward.bots.shifts import Claimer
from dreadtable.games.coma_ward.bots.shrinking import Survivor
from dreadtable.games.coma_ward.bots.vigil import Watcher
from dreadtable.games.coma_ward.bots.waking import Waker
from dreadtable.referee.bots import Bot, Choice, Insight

BY_MECHANISM: dict[str, Callable[[Insight], Bot]] = {
    "band": Runner,
    "contagion": Brewer,
    "flood": Rescuer,
    "impostor": Tester,
    "inquiry": Inquirer,
    "kin": Relative,
    "loop": Switcher,
    "matron": Trapper,
    "puppeteer": Smasher,
    "shifts": Claimer,
    "shrinking": Survivor,
    "vigil": Watcher,
    "waking": Waker,
}


class AnyPatient(Bot):
    def choose(self) -> Choice:
        """It learns which Phenomenon this is as everyone does: once the envelope is open."""
        opened = envelope.opened(self.play) if self.play.number("furnished") else None
        return (BY_MECHANISM[opened.mechanism] if opened else Searcher)(self.insight).choose()
