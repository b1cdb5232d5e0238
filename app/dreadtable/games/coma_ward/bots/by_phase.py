"""Which bot plays: the Prologue's, or the one for the open envelope."""

from collections.abc import Callable

from dreadtable.games.coma_ward.bots.phenomena.band import BandBot
from dreadtable.games.coma_ward.bots.phenomena.contagion import ContagionBot
from dreadtable.games.coma_ward.bots.phenomena.flood import FloodBot
from dreadtable.games.coma_ward.bots.phenomena.impostor import ImpostorBot
from dreadtable.games.coma_ward.bots.phenomena.inquiry import InquiryBot
from dreadtable.games.coma_ward.bots.phenomena.kin import KinBot
from dreadtable.games.coma_ward.bots.phenomena.loop import LoopBot
from dreadtable.games.coma_ward.bots.phenomena.matron import MatronBot
from dreadtable.games.coma_ward.bots.phenomena.puppeteer import PuppeteerBot
from dreadtable.games.coma_ward.bots.phenomena.shifts import ShiftsBot
from dreadtable.games.coma_ward.bots.phenomena.shrinking import ShrinkingBot
from dreadtable.games.coma_ward.bots.phenomena.vigil import VigilBot
from dreadtable.games.coma_ward.bots.phenomena.waking import WakingBot
from dreadtable.games.coma_ward.bots.prologue import PrologueBot
from dreadtable.games.coma_ward.rules import marks
from dreadtable.games.coma_ward.rules.envelopes import envelope
from dreadtable.referee.bots import Bot, BotView, Choice

BY_MECHANISM: dict[str, Callable[[BotView], Bot]] = {
    "band": BandBot,
    "contagion": ContagionBot,
    "flood": FloodBot,
    "impostor": ImpostorBot,
    "inquiry": InquiryBot,
    "kin": KinBot,
    "loop": LoopBot,
    "matron": MatronBot,
    "puppeteer": PuppeteerBot,
    "shifts": ShiftsBot,
    "shrinking": ShrinkingBot,
    "vigil": VigilBot,
    "waking": WakingBot,
}


class AnyPhaseBot(Bot):
    def choose(self) -> Choice:
        """It learns which Phenomenon this is as everyone does: once the envelope is open."""
        opened = envelope.opened(self.play) if marks.PHENOMENON_SET_UP.get(self.play) else None
        return (BY_MECHANISM[opened.mechanism] if opened else PrologueBot)(self.bot_view).choose()
