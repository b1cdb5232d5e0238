"""A turn: free actions, one main action, and how it ends. Rounds too."""

from msgspec.structs import replace

from dreadtable.games.coma_ward import (
    belongings,
    combat,
    dice,
    envelope,
    fighters,
    harm,
    hospital,
    moving,
    odds,
    players,
    pools,
    review,
    searching,
    secrets,
    trading,
    wording,
)
from dreadtable.games.coma_ward.causes import Cause, doing, is_worthwhile
from dreadtable.games.coma_ward.envelope import MAIN
from dreadtable.games.coma_ward.pack.content import SEARCH, Effects
from dreadtable.games.coma_ward.review import Review
from dreadtable.protocol.odds import Odds
from dreadtable.protocol.prompts import Gesture, Option, Prompt
from dreadtable.referee.adjustments import used_up
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Decision, Step, Steps
from dreadtable.table.words import bold, counted, literal

MAIN_ACTIONS = ("rummage", "pick-up", "attack", "steal", "inject", "force", MAIN)
_TURN_MARKS = ("acted", "halted", "spent", "extra", "deeds", "cut", "resting", "ending-turn")


def _against(option: Option, why: tuple[str, ...]) -> Option:
    """Without its card or button, since it would only be in the way."""
    if not (why and why[0]):
        return option
    return replace(option, why_not=why[0], rule=why[1], card="", button=False, gesture=option.gesture or Gesture(""))


def _neurosis(play: Play, who: int) -> list[Option]:
    strip, tier = players.strip(play, who), players.tier(play, who)
    name, found = players.side(play, who).name, []
    why = ("It is used once a turn.", "neurosis.tier") * bool(players.did(play, who, "ability"))
    idle = ("It would do nothing now.", "neurosis.tier") * (not is_worthwhile(play, tier.ability, Cause(name, who)))
    ability = Option("neurosis", bold(name), Gesture(strip), True, odds="Neurosis", about=wording.text(tier.ability))
    found.append(_against(ability, why or idle))
    if play.pieces[strip].up:
        flip = Option("flip", "Turn your Neurosis over", odds="For good", about="Its hidden side has more Adrenaline.")
        found.append(
            _against(flip, ("It turns over only at Terror 0.", "neurosis.flip") * bool(players.terror(play, who)))
        )
    return found


def _main_actions(play: Play, who: int) -> list[Option]:
    rummage = Option("rummage", "Rummage", odds=pools.label(play, who, "focus", SEARCH))
    pile = belongings.pile(play, players.space(play, who))
    pick_up = Option("pick-up", "Pick up", Gesture(pile[-1] if pile else ""), True, odds=counted(len(pile), "Item"))
    return [
        _against(
            replace(rummage, about="Your main action. Pass for an Item; fail, and you hallucinate."),
            searching.why_not_rummage(play, who),
        ),
        _against(pick_up, ("Nothing lies here.", "item.pick-up") * (not pile)),
        *moving.forcing(play, who),
        *combat.targets(play, who),
    ]


def _others(play: Play, who: int) -> list[Option]:
    """Every option but walking and ending, each with any reason against."""
    drop = _against(Option("drop", "Drop Items"), ("You have nothing.", "item.drop") * (not players.items(play, who)))
    free = [*belongings.uses(play, who), *_neurosis(play, who), *trading.partners(play, who), drop]
    acted, found = bool(play.number("acted")), []
    for option in (*free, *_main_actions(play, who), *envelope.current(play).options(play, who)):
        if option.id.partition(":")[0] in MAIN_ACTIONS:
            late = ("There is one main action a turn.", "turn.main") * acted
        else:
            late = ("Free actions come before the main action.", "turn.free-first") * (
                acted and play.option("after") == "no"
            )
        found.append(_against(option, late))
    return [*found, *moving.elevator(play, who)]


def _settled(option: Option) -> Option:
    """A button that comes and goes keeps away from those that stay, and one click on a patient starts nothing."""
    if option.gesture is None:
        return replace(option, gesture=Gesture(""), button=True)
    return (
        replace(option, grave=True)
        if option.gesture.piece.startswith("patient-") and not option.gesture.target
        else option
    )


def rules_page(play: Play, who: int) -> Step:
    found = envelope.phenomenon(play)
    return belongings.Read(who, literal(found.name), envelope.filled(play, found.rules))


class Act(Decision, frozen=True, tag="coma.turn"):
    who: int

    def applies(self, play: Play) -> bool:
        return self.who in players.living(play)

    def _text(self, play: Play) -> str:
        left, here = moving.moves_left(play, self.who), players.space(play, self.who)
        hints = [f"Drag your figure up to *{counted(left, 'Move')}*"] * bool(left)
        hints += ["click someone here to trade or fight"] * bool(
            players.others(play, self.who) and not play.number("acted")
        )
        hints += ["click an Enemy to attack"] * bool(hospital.at(play, "enemy", here) and not play.number("acted"))
        words = ", or ".join(hints) or "No Moves are left"
        return (
            f"{words[0].upper()}{words[1:]}."
            + " Numbers are Moves left, and {eye_off} is out of everyone's sight."
            * (len(hints) == 1 and play.word("phase") == "prologue")
        )

    def ask(self, play: Play) -> Prompt:
        if review.is_due(play):
            return Prompt(self.who, "", ())
        options = [*moving.walks(play, self.who), *(each for each in _others(play, self.who) if not each.why_not)]
        if not options and play.number("acted"):
            return Prompt(self.who, "", ())
        options = [_settled(option) for option in options]
        lonely = "{eye_off} +1 Terror" * moving.is_lonely(play, self.who)
        look = [Option("rules", "The rules")] * (play.word("phase") == "phenomenon")
        look += [Option("look", "{eye} My secrets")] * secrets.has_secrets(play, self.who)
        end = Option("end", "End turn", odds=lonely, about="Nobody is In Sight." * bool(lonely))
        return Prompt(self.who, self._text(play), (*options, *look, end), cornered=True)

    def run(self, play: Play) -> Steps:
        return [Review(), self] if review.is_due(play) else ()

    def forbid(self, play: Play) -> list[Option]:
        return [*moving.barred_walks(play, self.who), *(each for each in _others(play, self.who) if each.why_not)]

    def _check(self, play: Play, option: str) -> tuple[str, int] | None:
        deed, _, rest = option.partition(":")
        if deed == MAIN:
            return envelope.current(play).check(play, self.who, rest.partition(":")[0])
        return {"rummage": ("focus", SEARCH), "force": ("strength", moving.FORCE)}.get(deed)

    def _reckon_free(self, play: Play, effects: Effects) -> Odds | None:
        offered = (self._check(play, each.id) for each in _others(play, self.who) if not each.why_not)
        return odds.of_effects(play, self.who, effects) or odds.of_preparing(
            play, self.who, effects, filter(None, offered)
        )

    def option_odds(self, play: Play, option: str, seat: int) -> Odds | None:
        who, (deed, _, rest) = self.who, option.partition(":")
        here, (name, _, what) = players.space(play, who), rest.partition(":")
        if check := self._check(play, option):
            return odds.of_check(play, who, *check)
        match deed:
            case "move" if hospital.is_empty(play, rest):
                return odds.of_reveal(play, who)
            case "move":
                return odds.of_effects(play, who, searching.on_stopping(play, who, rest))
            case "elevator":
                return odds.of_elevator(play, hospital.floor_of(here), moving.moves_left(play, who))
            case "attack" | "steal" | "inject":
                return fighters.of_attack(play, combat.fight_of(who, option))
            case "use":
                return self._reckon_free(play, players.items(play, who)[rest].effects)
            case "neurosis":
                return self._reckon_free(play, players.tier(play, who).ability)
            case "dose":
                return odds.of_effects(play, int(name), players.items(play, who)[what].effects)
            case "end":
                return odds.of_effects(play, who, room.turn_end) if (room := hospital.room(play, here)) else None
        return envelope.current(play).reckon(play, who, name, what) if deed == MAIN else None

    def _begin(self, play: Play, option: str) -> Steps:
        who, (deed, _, rest) = self.who, option.partition(":")
        match deed:
            case "move":
                return moving.walk(play, who, rest)
            case "elevator":
                return moving.ride(play, who)
            case "use":
                return belongings.consume(play, rest, who, who)
            case "drop":
                return [belongings.Drop(who)]
            case "trade":
                return [trading.Trade(who, int(rest))]
            case "dose":
                return [trading.Dose(who, int(rest.partition(":")[0]), rest.partition(":")[2])]
            case "neurosis":
                players.note(play, who, "ability")
                return _neurosis_effects(play, who, True)
            case "flip":
                play.flip(strip := players.strip(play, who), False)
                play.say(
                    f"{play.name(who)}'s Neurosis turns over: {bold(players.side(play, who).name)}.",
                    "story",
                    about=[strip],
                )
            case "rummage":
                players.note(play, who, "rummage")
                play.say(f"{play.name(who)} Rummages in {hospital.called(play, players.space(play, who))}.", "turn")
                return [searching.Search(who, True)]
            case "pick-up":
                belongings.pick_up(play, who)
            case "force":
                if dice.check(play, who, "strength", moving.FORCE):
                    moving.unlock(play, rest)
            case "attack" | "steal" | "inject":
                return combat.begin(play, who, option)
            case _:
                return [envelope.Then(rest.partition(":")[0], who, rest.partition(":")[2])]
        return ()

    def choose(self, play: Play, option: str) -> Steps:
        if option == "rules":
            return [rules_page(play, self.who), self]
        if option in ("end", "look"):
            return [secrets.Look(self.who), self] * (option == "look")
        if option.partition(":")[0] in MAIN_ACTIONS:
            play.mark("acted", 1)
            if play.option("after") == "no":
                moving.halt(play)
        return [*self._begin(play, option), *review.after_action(play, self.who), self]


def _neurosis_effects(play: Play, who: int, ability: bool) -> list[Step]:
    tier, strip = players.tier(play, who), players.strip(play, who)
    play.ran(play.pieces[strip].component)
    return doing(play, tier.ability if ability else tier.then, Cause(players.side(play, who).name, who, card=strip))


class EndOfTurn(Step, frozen=True, tag="coma.end-of-turn"):
    """One `part` of it: the Room, Items, the Phenomenon, the Neurosis, or isolation."""

    chore = "upkeep"
    who: int
    part: str

    def instruction(self, play: Play) -> tuple[int, str]:
        return self.who, f"The turn ends: carry out any effect of your {self.part.title()}."

    def applies(self, play: Play) -> bool:
        return self.who in players.living(play) and players.health(play, self.who) > 0 and self._has_effect(play)

    def _has_effect(self, play: Play) -> bool:
        who, room = self.who, hospital.room(play, players.space(play, self.who))
        return {
            "room": bool(room and room.turn_end),
            "items": any(item.turn_end for item in players.items(play, who).values()),
            "phenomenon": play.word("phase") == "phenomenon",
            "neurosis": players.meets(play, who, players.tier(play, who).when),
            "isolation": moving.is_lonely(play, who),
        }[self.part]

    def run(self, play: Play) -> Steps:
        who, room = self.who, hospital.room(play, players.space(play, self.who))
        if self.part == "room":
            return searching.room_effects(play, who, room.turn_end if room else ())
        if self.part == "items":
            cards = players.items(play, who).items()
            return [
                step for card, item in cards for step in doing(play, item.turn_end, Cause(item.name, who, card=card))
            ]
        if self.part in ("phenomenon", "neurosis"):
            return (
                _neurosis_effects(play, who, False)
                if self.part == "neurosis"
                else envelope.current(play).turn_end(play, who)
            )
        harm.change_terror(play, 1, Cause("nobody In Sight", who))
        return ()


class Closing(Step, frozen=True, tag="coma.closing"):
    who: int

    def run(self, play: Play) -> Steps:
        play.mark("ending-turn", 1)
        used_up(play, "moves", self.who, 0)
        parts = ("room", "items", "phenomenon", "neurosis", "isolation")
        return [*(EndOfTurn(self.who, part) for part in parts), Review(), Pass(self.who)]


def clear_marks(play: Play) -> None:
    for mark in _TURN_MARKS:
        play.mark(mark, 0)


def _pass_to(play: Play, who: int) -> None:
    play.mark("active", who)
    if who:  # Moves are spent all through a turn, so a manual card must have its say first.
        play.consult("moves", who, players.own_moves(play, who))


class Pass(Step, frozen=True, tag="coma.pass"):
    who: int

    def run(self, play: Play) -> Steps:
        if play.word("phase") == "prologue":
            secrets.post_counters(play, self.who)
        clear_marks(play)
        order = players.leftward(play, play.number("first") or 1)
        later = [who for who in order[order.index(self.who) + 1 :] if who in players.living(play)]
        _pass_to(play, later[0] if later else 0)
        return () if later else [EndOfRound(), Review(), NewRound()]


class EndOfRound(Step, frozen=True, tag="coma.end-of-round"):
    def run(self, play: Play) -> Steps:
        return envelope.current(play).round_end(play)


class NewRound(Step, frozen=True, tag="coma.new-round"):
    def run(self, play: Play) -> Steps:
        last = envelope.number(play, "rounds") if play.word("phase") == "phenomenon" else 0
        if last and play.number("round") >= last:
            envelope.current(play).time_up(play)
            return ()
        play.mark("round", play.number("round") + 1)
        play.mark("haunted", 0)
        _pass_to(play, next(iter(players.in_order(play)), 0))
        play.say(f"*Round {play.number('round')}*" + f" of {last}" * bool(last) + ".", "turn")
        return () if players.living(play) else [Review()]


def whole_turn(play: Play) -> list[Step]:
    """For the active player. Between rounds, the next one begins."""
    clear_marks(play)
    if not (who := play.number("active")):
        return [Review(), NewRound()]
    if play.word("phase") == "prologue":
        searching.refresh(play)
    return [Review(), *[secrets.Look(who, True)] * (who in players.living(play)), Act(who), Closing(who)]
