"""The table that a match starts from: a saved set-up, an empty table, or the game's own set-up."""

from dreadtable.referee.play import Play
from dreadtable.referee.rules import Rules
from dreadtable.referee.steps import Steps
from dreadtable.table.setups import lay_out
from dreadtable.table.words import bold


def lay_table(rules: Rules, play: Play, empty: bool) -> Steps:
    if saved := rules.saved_set_up(play.content, play.setup.saved_set_up):
        lay_out(play, saved)
        play.say(f"The table is laid out: {bold(saved.name)}.")
        return ()
    if not empty:
        return rules.set_up(play)
    for component in play.kit.own:
        for _ in range(component.count):
            play.add(component.id)
    play.say("The table is empty. Everything is in the {package_variant} box: press I, or open it from the Menu.")
    return ()
