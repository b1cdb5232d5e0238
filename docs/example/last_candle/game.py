"""Last Candle: its declaration, which names where each part is."""

from dreadtable.games.last_candle import SEATS, TITLE
from dreadtable.games.last_candle.bots.climber import Climber
from dreadtable.games.last_candle.display.layout import layout
from dreadtable.games.last_candle.effects.verbs import VERBS
from dreadtable.games.last_candle.pack.components import components
from dreadtable.games.last_candle.pack.content import Content
from dreadtable.games.last_candle.rules import marks, setup, stairs, turn

from dreadtable.gamekit.game import Game
from dreadtable.gamekit.pack_checks import repeated_ids
from dreadtable.protocol.commentary import Commentary
from dreadtable.table.layout import ROUND

GAME = Game(
    id="last-candle",
    package=__package__,
    title=TITLE,
    blurb="Race up the cellar stairs, and blow out the candle of whoever is ahead.",
    seat_range=SEATS,
    schema=Content,
    faults=lambda pack: repeated_ids(pack, "cards"),
    components=components,
    cards_to_reach=lambda pack: [card.id for card in pack.cards],
    seat_players=setup.seat_players,
    set_up=setup.set_up,
    resume=turn.resume,
    outcome=stairs.outcome,
    problems=stairs.problems,
    verbs=VERBS,
    layout=layout,
    commentary=lambda play: Commentary({ROUND: f"Round {marks.ROUND.get(play)}"}),
    bot=lambda seat: Climber,
)
