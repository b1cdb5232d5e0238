"""Wounds, healing, conditions, defeat and death."""

from msgspec.structs import replace

from dreadtable.games.lobotomy_2 import belongings, characters, monsters, perks, tokens, track
from dreadtable.games.lobotomy_2.causes import Cause, caused, doing, verb
from dreadtable.games.lobotomy_2.moments import count_for_goals, happens
from dreadtable.games.lobotomy_2.pack.content import HUNTMASTER, scenario
from dreadtable.games.lobotomy_2.vocabulary import ATTRIBUTES, Effect
from dreadtable.games.lobotomy_2.wording import ICONS, keyword
from dreadtable.protocol.prompts import Gesture, Option, Prompt
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Decision, Ref, Step, Steps
from dreadtable.table.layout import BOX
from dreadtable.table.maps.site import put, space_of
from dreadtable.table.words import counted

FRESH = "fresh"  # gained in the phase or turn that would end it, so it runs through the next


def is_beaten(play: Play, name: str) -> bool:
    wounds = tokens.count(play, name, "wound")
    if wounds and wounds >= perks.health(play, name):
        return True
    sick = (a for a in ATTRIBUTES if tokens.changes(play, name, a)[1]) if characters.number_of(play, name) else ()
    return any(perks.attribute(play, name, each) <= 0 for each in sick)


def wound(play: Play, name: str, amount: int, text: str) -> None:
    tokens.give(play, name, "wound", min(amount, 99))
    left = perks.remaining(play, name)
    rest = f" {left} Health left." if left > 0 else ""
    play.say(
        f"{monsters.called(play, name)} takes *{amount}* {{water}} {'wound' if amount == 1 else 'wounds'}{text}.{rest}",
        "blow",
        about=[name],
    )


def aftermath(play: Play, name: str, amount: int, cause: Cause) -> list[Step]:
    """Of being wounded."""
    if is_beaten(play, name):
        return [Fall(name, cause)]
    return happens(play, "wounded", name, cause.actor if cause.actor != name else "", amount) if amount else []


class Hurt(Step, frozen=True, tag="lobotomy.hurt"):
    name: Ref
    amount: int
    cause: Cause

    def applies(self, play: Play) -> bool:
        return self.amount > 0 and monsters.is_present(play, self.name)

    def run(self, play: Play) -> Steps:
        wound(play, self.name, self.amount, str(self.cause))
        return aftermath(play, self.name, self.amount, self.cause)


class Fall(Step, frozen=True, tag="lobotomy.fall"):
    name: Ref
    cause: Cause
    outright: bool = False

    def applies(self, play: Play) -> bool:
        return monsters.is_present(play, self.name) and (self.outright or is_beaten(play, self.name))

    def run(self, play: Play) -> Steps:
        who = characters.number_of(play, self.name)
        last_words = happens(play, "death", self.name, self.cause.actor)
        return [*last_words, *(self._die(play, who) if who else self._defeat(play))]

    def _die(self, play: Play, who: int) -> Steps:
        play.flip(self.name, False)
        if play.number("active") == who:
            play.mark("ap", 0)
            play.mark("mp", 0)
        final = play.number("final")
        for carried in characters.pouch(play, who, "scenario-token") if final else ():
            put(play, carried.id, space_of(play, self.name))
        play.say(f"{{skull}} {play.role_name(who)} dies{', for good' if final else ''}.", "death")
        return track.advance(play, 1, ", drawn by a death")

    def _defeat(self, play: Play) -> Steps:
        monster, victor = monsters.kind_of(play, self.name), self.cause.actor
        who = 0 if self.cause.hazard else characters.number_of(play, victor)
        steps: list[Step] = []
        for deed in ("defeat", "defeat-elite")[: 1 + (monster.rank != "basic")]:
            if who:
                steps += happens(play, deed, victor, self.name)
            else:  # A goal does not ask whose doing it was.
                count_for_goals(play, deed, self.name)
        dismiss(play, self.name)
        play.say(f"{{skull}} {monsters.called(play, self.name)} is defeated.", "fall")
        if who and str(self.cause.serial) not in play.words("rewarded"):
            play.mark("rewarded", (*play.words("rewarded")[-9:], str(self.cause.serial)))
            belongings.gain_insanity(play, victor, 1)
        if who and monster.rank != "basic":
            belongings.draw_for(play, who, "junk")
        if monster.id == HUNTMASTER and play.number("battle"):
            cause = replace(caused(play, monster.name, victor if who else ""), tale=scenario(play).code, hazard=True)
            steps += doing(scenario(play).hunt.won or [Effect("victory")], cause)
        return steps


def dismiss(play: Play, name: str) -> None:
    """A monster goes back to the pool, and a boss to the box."""
    tokens.strip(play, name)
    perks.expire(play, holder=name)
    play.move(name, BOX if monsters.kind_of(play, name).rank == "boss" else "pool")
    play.flip(name, True)


def afflict(play: Play, name: str, what: str, why: str = "") -> list[Step]:
    """Fire, Frost, Stun or Infection, unless it is immune."""
    who, called = characters.number_of(play, name), monsters.called(play, name)
    if perks.is_immune(play, name, what):
        play.say(f"{called} is immune to {keyword(what)}.", "marker")
    elif what.startswith("infection"):
        return [Infect(who, what[10:], why)] if who else []
    elif not tokens.count(play, name, what):
        (token,) = tokens.give(play, name, what)
        ending = play.number("active") == who if who else play.word("phase") not in ("", "turns", "maintenance")
        play.tag(token, FRESH, ending)
        play.say(f"{called} suffers {keyword(what)}{why}.", "token")
    return []


def wear_off(play: Play, name: str, *conditions: str) -> None:
    for token in [token for condition in conditions for token in tokens.held(play, name, condition)]:
        if FRESH in play.pieces[token].tags:
            play.tag(token, FRESH, False)
        else:
            tokens.put_away(play, token)


def infections(play: Play, name: str) -> list[str]:
    return [token for each in ATTRIBUTES for token in tokens.changes(play, name, each)[1]]


class Infect(Decision, frozen=True, tag="lobotomy.infect"):
    automatic = True
    who: int
    attribute: str = ""
    why: str = ""

    def applies(self, play: Play) -> bool:
        return characters.is_alive(play, self.who)

    def ask(self, play: Play) -> Prompt:
        scores = {a: perks.attribute(play, characters.figure(play, self.who), a) for a in ATTRIBUTES}
        options = [
            Option(a, f"{{{ICONS[a]}}} {a.title()}", odds=f"{n} falls to {n - 1}" if n > 1 else "This kills you")
            for a, n in scores.items()
            if self.attribute in ("", a)
        ]
        return characters.asking(play, self.who, "{biohazard} Infection. *Which attribute falls by 1?*", options)

    def choose(self, play: Play, option: str) -> Steps:
        name = characters.figure(play, self.who)
        play.flip(tokens.give(play, name, f"attribute-{option}")[0], False)
        score = perks.attribute(play, name, option)
        play.say(f"{{biohazard}} {play.role_name(self.who)}'s {option.title()} falls to *{score}*{self.why}.", "blow")
        return [Fall(name, Cause(""))]


class Heal(Decision, frozen=True, tag="lobotomy.heal"):
    """A character may spend each point on Fire or an Infection instead."""

    automatic = True
    name: Ref
    amount: int
    cause: Cause

    def applies(self, play: Play) -> bool:
        return self.amount > 0 and monsters.is_present(play, self.name)

    def _ills(self, play: Play) -> list[str]:
        return [*tokens.held(play, self.name, "fire"), *infections(play, self.name)]

    def ask(self, play: Play) -> Prompt:
        who, wounds = characters.number_of(play, self.name), tokens.held(play, self.name, "wound")
        ills = self._ills(play) if who else []
        options = [Option("wound", "Heal a wound", Gesture(wounds[-1]), True)] if wounds else []
        for component, token in {play.pieces[token].component: token for token in ills}.items():
            label = "Put out the Fire" if component == "fire" else f"Restore {component[10:].title()}"
            options.append(Option(component.removeprefix("attribute-"), label, Gesture(token), True))
        enough = self.amount >= len(wounds) + len(ills)
        text = f"{counted(self.amount, 'point')} of healing. *What is the next one for?*"
        return characters.asking(play, who or characters.leader(play), text, options[:1] if enough else options)

    def run(self, play: Play) -> Steps:
        if not characters.number_of(play, self.name) and tokens.remove(play, self.name, "fire"):
            play.say(f"The {{fire}} Fire on {monsters.called(play, self.name)} goes out{self.cause}.", "token")
        return ()

    def choose(self, play: Play, option: str) -> Steps:
        who, called, spent = characters.number_of(play, self.name), monsters.called(play, self.name), 1
        if option == "wound":
            spent = tokens.remove(play, self.name, "wound", 1 if who and self._ills(play) else self.amount)
            play.say(f"{called} heals *{spent}* {{heart}}{self.cause}.", "token")
            self.run(play)
        elif option == "fire":
            tokens.remove(play, self.name, "fire")
            play.say(f"{called} puts out the {{fire}} Fire{self.cause}.", "token")
        else:
            tokens.put_away(play, tokens.changes(play, self.name, option)[1][-1])
            play.say(f"{called} regains 1 {option.title()}{self.cause}.", "token")
        healer = self.cause.actor if characters.number_of(play, self.cause.actor) else self.name
        return [replace(self, amount=self.amount - spent), *happens(play, "heal", healer, self.name, spent)]


@verb("wound")
def _wound(play: Play, effect: Effect, cause: Cause, name: str) -> Steps:
    return [Hurt(name, effect.amount, cause)]


@verb("heal")
def _heal(play: Play, effect: Effect, cause: Cause, name: str) -> Steps:
    return [Heal(name, effect.amount, cause)]


@verb("kill")
def _kill(play: Play, effect: Effect, cause: Cause, name: str) -> Steps:
    spared = not characters.number_of(play, name) and monsters.kind_of(play, name).rank == "boss"
    return [] if spared else [Fall(name, cause, outright=True)]


@verb("inflict")
def _inflict(play: Play, effect: Effect, cause: Cause, name: str) -> Steps:
    return afflict(play, name, effect.what, str(cause))


@verb("cure")
def _cure(play: Play, effect: Effect, cause: Cause, name: str) -> Steps:
    wanted = [effect.what] if effect.what else tokens.CONDITIONS
    cured = (
        infections(play, name)[:1] if "infection" in wanted else [t for c in wanted for t in tokens.held(play, name, c)]
    )
    for token in cured:
        tokens.put_away(play, token)
    if cured:
        ill = keyword(effect.what) if effect.what else "every condition"
        play.say(f"{monsters.called(play, name)} is rid of {ill}{cause}.", "token")
    return ()
