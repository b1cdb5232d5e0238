"""The computer's patients: one for the Prologue, and one for each mechanism. Reading those spoils the game."""

from collections.abc import Callable

from dreadtable.games.coma_ward import envelope
from dreadtable.games.coma_ward.minds.band import Runner
from dreadtable.games.coma_ward.minds.contagion import Brewer
from dreadtable.games.coma_ward.minds.flood import Rescuer
from dreadtable.games.coma_ward.minds.impostor import Tester
from dreadtable.games.coma_ward.minds.inquiry import Inquirer
from dreadtable.games.coma_ward.minds.kin import Relative
from dreadtable.games.coma_ward.minds.loop import Switcher
from dreadtable.games.coma_ward.minds.matron import Trapper
from dreadtable.games.coma_ward.minds.prologue import Searcher
from dreadtable.games.coma_ward.minds.puppeteer import Smasher
from dreadtable.games.coma_ward.minds.shifts import Claimer
from dreadtable.games.coma_ward.minds.shrinking import Survivor
from dreadtable.games.coma_ward.minds.vigil import Watcher
from dreadtable.games.coma_ward.minds.waking import Waker
from dreadtable.referee.minds import Choice, Insight, Mind

BY_MECHANISM: dict[str, Callable[[Insight], Mind]] = {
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


class AnyPatient(Mind):
    def choose(self) -> Choice:
        """It learns which Phenomenon this is as everyone does: once the envelope is open."""
        opened = envelope.opened(self.play) if self.play.number("furnished") else None
        return (BY_MECHANISM[opened.mechanism] if opened else Searcher)(self.insight).choose()
