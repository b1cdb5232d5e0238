"""Placing monsters."""

from msgspec.structs import replace

from dreadtable.gamekit import stock
from dreadtable.games.mansions_of_madness.pack.content import KEEPER, content
from dreadtable.games.mansions_of_madness.pack.vocabulary import Effect
from dreadtable.games.mansions_of_madness.rules import hooks
from dreadtable.games.mansions_of_madness.rules.attribute_rolls import horror_tests
from dreadtable.games.mansions_of_madness.rules.card_effects import as_facts, asking, resolving
from dreadtable.games.mansions_of_madness.rules.combat import killing_monsters
from dreadtable.games.mansions_of_madness.rules.effect_subjects import Cause, spaces_at
from dreadtable.games.mansions_of_madness.rules.keeper_turn import moving_monsters
from dreadtable.games.mansions_of_madness.rules.pieces import decks, investigators, monsters, rooms
from dreadtable.protocol.odds import Odds
from dreadtable.protocol.prompts import Gesture, Option, Prompt
from dreadtable.referee.bots import Facts
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Decision, Steps
from dreadtable.table.layout import BOX
from dreadtable.table.words import bold, literal


def _reusable(play: Play, what: str) -> list[str]:
    """Those that the keeper could kill, to use their figures again. Named monsters come last."""
    alike = (name for name in sorted(monsters.on_map(play)) if play.pieces[name].component == what)
    return sorted(alike, key=lambda name: bool(play.pieces[name].text))


def destinations(play: Play, effect: Effect, cause: Cause) -> list[str]:
    """Where a card can place a monster. A raised one replaces a corpse marker (Placing Monsters, Corpse Feature), and a
    stunned one may not be moved in this way either (Status Effects).
    """
    if effect.do == "send":
        if moving_monsters.is_stuck(play, cause.it, cause.chooser):
            return []
        here, spaces = monsters.on_map(play)[cause.it], spaces_at(play, effect.at or "any", cause)
        return [each for each in spaces if each != here and here not in rooms.spaces_named(play, effect.at)]
    if not (play.copies("pool", effect.what) or _reusable(play, effect.what) or effect.name):
        return []
    corpses = rooms.markers(play, "corpse").values()
    spaces = spaces_at(play, effect.at or ("any" if effect.do == "raise" else "here"), cause)
    return [space for space in spaces if effect.do == "spawn" or space in corpses]


class ReuseMonsterFigure(Decision, frozen=True, tag="mansions.reclaim"):
    """When every figure of the type is on the board, the keeper may kill one in order to place it elsewhere (Component
    Limitations).

    He must give up an ordinary one for a named monster, since the story may not be winnable without it.
    """

    automatic = True
    effect: Effect
    cause: Cause

    def applies(self, play: Play) -> bool:
        return bool(destinations(play, self.effect, self.cause))

    def ask(self, play: Play) -> Prompt:
        names = [] if play.copies("pool", self.effect.what) else _reusable(play, self.effect.what)
        options = [
            Option(name, "Kill this one", Gesture(name), needs_confirming=bool(play.pieces[name].text))
            for name in names
        ]
        compulsory = self.effect.name and any(not play.pieces[name].text for name in names)
        if names and not compulsory:
            options.append(Option("none", "Place nothing", keys=("return",)))
        kind = bold(content(play).monster_types[self.effect.what].name)
        return Prompt(KEEPER, f"Every {kind} is in play. *Click one to kill and place again.*", tuple(options))

    def facts(self, play: Play) -> Facts:
        return as_facts(self.cause, self.effect)

    def run(self, play: Play) -> Steps:
        return [PlaceMonster(self.effect, self.cause)]

    def choose(self, play: Play, option: str) -> Steps:
        if option == "none":
            return ()
        play.say(f"The keeper does away with {monsters.called(play, option)}.", "fall", about=[option])
        if play.pieces[option].text:  # It counts as killed, or an objective that wants it dead could never be met.
            return [killing_monsters.KillMonster(option), hooks.review(play), *self.run(play)]
        killing_monsters.put_back(play, option)
        return self.run(play)


def _fresh_figure(play: Play, what: str) -> str:
    """A random unused figure (Placing Monsters). The tokens are mixed, or a back once seen would be known again."""
    spare = play.copies("pool", what) or [play.take(what, BOX, "pool")]
    tokens = play.chance.shuffled(list(filter(None, (monsters.token_of(play, name) for name in spare))))
    for name, token in zip(reversed(spare), tokens, strict=False):
        play.move(token, name)
        play.flip(token, False)
    play.mask(tokens)
    return spare[-1]


class PlaceMonster(Decision, frozen=True, tag="mansions.summon"):
    """The keeper places a monster, in any space of the room that the card names (Placing Monsters). A named one is
    marked with a horror token, and may have more health (Named Monsters).
    """

    automatic = True
    effect: Effect
    cause: Cause

    def applies(self, play: Play) -> bool:
        return self.effect.do != "send" or self.cause.it in monsters.on_map(play)

    def ask(self, play: Play) -> Prompt:
        spaces = destinations(play, self.effect, self.cause)
        options = [Option(space, literal(rooms.title(play, space)), Gesture(space)) for space in spaces]
        return asking(play, replace(self.effect, monster="it", when=()), self.cause, "Click a lit space.", options)

    def facts(self, play: Play) -> Facts:
        return as_facts(self.cause, self.effect)

    def option_odds(self, play: Play, option: str, seat: int) -> Odds | None:
        if self.effect.do != "send":
            kind = content(play).monster_types[self.effect.what]
            return horror_tests.odds_on_seeing(play, kind, investigators.in_room(play, option))
        name = self.cause.it
        enters = rooms.room_of(play, option) != rooms.room_of(play, monsters.on_map(play)[name])
        return horror_tests.odds_on_seeing(
            play, monsters.kind_of(play, name), horror_tests.witnesses(play, name, option) if enters else []
        )

    def choose(self, play: Play, option: str) -> Steps:
        effect, where = self.effect, f"in {rooms.called(play, option)}{self.cause}"
        if effect.do == "send":
            return moving_monsters.arrive(
                play, self.cause.it, option, f"{monsters.opening(play, self.cause.it)} is suddenly {where}."
            )
        for corpse in rooms.in_space(play, "corpse", option)[-1:] if effect.do == "raise" else ():
            decks.discard(play, corpse)
        name, health = _fresh_figure(play, effect.what), effect.health_each * len(investigators.players(play))
        play.change(name, text=effect.name, value=effect.health + health)
        if effect.name:
            stock.give(play, "horror", name, 1)
        kind = monsters.kind_of(play, name).name
        whom = bold(effect.name) if effect.name else f"{'An' if kind[0] in 'AEIOU' else 'A'} {bold(kind)}"
        steps = moving_monsters.arrive(
            play, name, option, f"{whom} {'rises' if effect.do == 'raise' else 'appears'} {where}."
        )
        return [*steps, *resolving(effect.then, replace(self.cause, it=name))]
