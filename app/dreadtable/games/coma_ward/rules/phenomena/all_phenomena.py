"""Every Phenomenon, by the `mechanism` that a pack names. They are in the order of our envelopes."""

from dreadtable.games.coma_ward.rules.envelopes.mechanism import Mechanism
from dreadtable.games.coma_ward.rules.phenomena.band import Band
from dreadtable.games.coma_ward.rules.phenomena.contagion import Contagion
from dreadtable.games.coma_ward.rules.phenomena.flood import Flood
from dreadtable.games.coma_ward.rules.phenomena.impostor import Impostor
from dreadtable.games.coma_ward.rules.phenomena.inquiry import Inquiry
from dreadtable.games.coma_ward.rules.phenomena.kin import Kin
from dreadtable.games.coma_ward.rules.phenomena.loop import Loop
from dreadtable.games.coma_ward.rules.phenomena.matron import Matron
from dreadtable.games.coma_ward.rules.phenomena.puppeteer import Puppeteer
from dreadtable.games.coma_ward.rules.phenomena.shifts import Shifts
from dreadtable.games.coma_ward.rules.phenomena.shrinking import Shrinking
from dreadtable.games.coma_ward.rules.phenomena.vigil import Vigil
from dreadtable.games.coma_ward.rules.phenomena.waking import Waking

MECHANISMS: dict[str, Mechanism] = {
    "flood": Flood(),
    "impostor": Impostor(),
    "band": Band(),
    "matron": Matron(),
    "shifts": Shifts(),
    "puppeteer": Puppeteer(),
    "inquiry": Inquiry(),
    "contagion": Contagion(),
    "waking": Waking(),
    "loop": Loop(),
    "kin": Kin(),
    "shrinking": Shrinking(),
    "vigil": Vigil(),
}
