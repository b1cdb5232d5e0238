"""Rules text, written from a card's data so that it always says what the card does."""

from collections.abc import Sequence

from dreadtable.gamekit.dice import dice_in_words
from dreadtable.games.alone.pack.content import (
    ACTIONS,
    COMPANION_CHARGES,
    Character,
    Condition,
    Content,
    Creature,
    Effect,
    Item,
    Mission,
    Reaction,
    Stats,
    Task,
    Use,
)
from dreadtable.table.components import UNBOUGHT
from dreadtable.table.words import counted, in_lines, listed, literal

TRACK_NAMES = {"life": "Life", "control": "Self Control"}
TRIGGERS = {action: action.title() for action in ACTIONS} | TRACK_NAMES
CORRIDORS = {"straight": "Corridor", "curve": "Curve", "tee": "T-Junction", "cross": "Crossing"}
ABILITY_TEXTS = {
    "courage": "When a Creature Frightens you, Evil rolls a die. On a Miss you lose 1 less Self Control.",
    "cold-blood": "You get 1 more Adrenaline at each refill.",
    "acute-sight": "Scavenge 1 more Item.",
    "precision": "Roll one Miss again in each Fight.",
    "dexterity": "Evil rolls one Hit again in each Creature attack.",
}
ABILITY_NAMES = {ability: ability.replace("-", " ").title() for ability in ABILITY_TEXTS}
ALL_DICE = 8
_NOISE = {"honest": "", "silent": ", with no Noise", "false": "; you may lie about the Noise"}
_EVIL_AT = {
    "any": " away from the Hero",
    "hero": " in the Hero's Sector",
    "adjacent": " next to the Hero",
    "unrevealed": " in an Unrevealed Sector",
}
_HERO_AT = {"hero": "in your Sector", "adjacent": "in or next to your Sector", "sight": "in your line of sight"}
_WHEN = {
    "turn": "As a Turn starts",
    "rolled": "After you roll",
    "attack": "After a Creature's attack roll",
    "life": "When about to lose Life",
    "control": "When about to lose Self Control",
}


def _evils(pack: Content, effect: Effect) -> str:
    n, at, noise = effect.amount, _EVIL_AT.get(effect.at or "any", ""), _NOISE[effect.noise]
    kind = pack.creature_cards.get(f"creature-{effect.what}")
    name = literal(kind.name) if kind else "Creature"
    condition = pack.condition_cards.get(f"condition-{effect.what}")

    def some(count: int) -> str:
        return counted(count, name, name if name.endswith("s") else "")

    closer = f", up to {counted(effect.closer, 'step')} closer than usual" if effect.closer else ""
    door = counted(n, "Door") + (" of the Hero's Sector" if effect.at == "hero" else "")
    return {
        "spawn": f"spawn {some(n)}{closer}{noise}",
        "prowl": f"move {some(effect.creatures)} up to {counted(n, 'Sector')}{noise}",
        "teleport": f"teleport {some(1)}"
        + (" anywhere" if effect.at == "any" else _EVIL_AT.get(effect.at or "unrevealed", "").replace(" in ", " to ")),
        "attack": "make the Creatures with the Hero attack now",
        "mend": f"heal {n} Wounded {some(n).partition(' ')[2]}",
        "danger": f"place {n} Danger{at}",
        "condition": f"place {n} {literal(condition.name) if condition else ''}{at}",
        "darken": "switch off the lights " + (at.strip() if effect.at == "hero" else f"of {counted(n, 'Sector')}{at}"),
        "seal": f"Block {door}",
        "unseal": f"Unblock {door}",
        "forget": f"remove {counted(n, 'Revealed Sector')} other than the Hero's",
        "shove": f"move the Hero up to {counted(n, 'Sector')}",
        "lie": f"give {counted(n, 'false answer')}, if you like",
        "spoil": f"take {counted(n, 'Charge')} off each Item that the Hero draws",
        "draw": f"draw {counted(n, 'Reaction')}",
        "drain": f"take {counted(n, 'Charge')} off one of the Hero's Items",
        "worsen": f"add {n} to the damage",
        "setback": f"undo {counted(n, 'Interact')} of a Mission",
    }.get(effect.do, "")


def _heros(effect: Effect) -> str:
    n, at = effect.amount, _HERO_AT.get(effect.at or "hero", "")
    return {
        "move": f"move up to {counted(n, 'Sector')}",
        "explore": f"Explore up to {counted(n, 'Sector')} in a line",
        "fight": f"attack a Creature {at} with {dice_in_words(n)}",
        "locate": f"Locate {counted(n, 'target')}",
        "scavenge": f"Scavenge, and draw {counted(n, 'extra Item')}",
        "interact": f"Interact, counting {n} times for a Mission",
        "action": f"you may take {counted(n, f'extra {effect.what.title()} Action'.replace('  ', ' '))}",
        "light": f"switch on the lights {at}",
        "scan": f"Reveal all within {counted(n, 'step')} on this Level",
        "clear": f"discard up to {n} Danger {at}",
        "wound": f"deal {n} damage to a Creature {at}",
        "repel": f"you may push {counted(n, 'Creature')} out of your Sector",
        "heal": f"recover {n} {TRACK_NAMES.get(effect.what, f'Life or {n} Self Control')}",
        "prevent": f"take {n} less",
        "items": f"draw {counted(n, 'Item')}",
        "recharge": f"an Item gains {counted(n, 'Charge')}",
        "xp": f"gain {n} XP",
        "round": f"gain {counted(n, 'Round')}",
        "companion": "gain a Companion",
        "discard": f"Evil discards {counted(n, 'card')} at random",
    }.get(effect.do, "")


def _eithers(effect: Effect, heros: bool) -> str:
    n, face = effect.amount, ("Miss", "Misses") if effect.what == "misses" else ("Hit", "Hits")
    gains, loses = ("gain", "lose") if heros else ("the Hero gains", "the Hero loses")
    return {
        "damage": f"{loses} {n} {TRACK_NAMES.get(effect.what)}",
        "adrenaline": f"{gains if n > 0 else loses} {abs(n)} Adrenaline",
        "dice": f"roll {counted(n, 'more die', 'more dice')}",
        "reroll": f"re-roll {f'every {face[0]}' if n >= ALL_DICE else counted(n, *face)}",
        "cancel": f"cancel {counted(n, 'Hit')}",
    }[effect.do]


def sentence(pack: Content, effect: Effect, heros: bool = False) -> str:
    """On one of the `heros` cards, the Hero is "you", and what Evil does is said to be Evil's."""
    if words := _evils(pack, effect):
        words = f"Evil may {words}".replace("the Hero's", "your").replace("the Hero", "you") if heros else words
    else:
        words = _heros(effect) or _eithers(effect, heros)
    return f"{words[0].upper()}{words[1:]}."


def text(pack: Content, effects: Sequence[Effect], heros: bool = True) -> str:
    said = [sentence(pack, effect, heros) for effect in effects]
    if any(effect.do == "explore" for effect in effects):  # which discards one already
        said = [each.replace(" Danger ", " more Danger ") for each in said]
    return " ".join(said)


def timing(card: Reaction) -> str:
    triggers = listed([TRIGGERS[trigger] for trigger in card.triggers], "or")
    return {
        "declared": f"when the Hero declares {triggers}",
        "step": "after a step of a Move",
        "rolled": "when the Hero has rolled in a Fight",
        "attack": f"on a Creature's attack roll, in a Turn with {triggers}",
        "damage": f"when the Hero is about to lose {triggers}",
        "resolved": f"just after the Hero's {triggers}",
        "end": f"at the end of a Turn with {triggers}",
    }[card.moment]


def reaction(pack: Content, card: Reaction) -> str:
    instant = "" if card.moment == "end" else "{lightning_bolt} "
    when = f"*{instant}Play {timing(card)}.*"
    worse = f"{{alert}} *Dangerous:* {text(pack, card.dangerous, False)}" if card.dangerous else ""
    return in_lines(when, text(pack, card.effects, False), worse)


def use(pack: Content, each: Use, priced: bool = True) -> str:
    occasion = f"As your {TRIGGERS[each.action]} Action" if each.action else _WHEN[each.trigger or "turn"]
    price = f", for {each.charges} Charges" if priced and each.charges > 1 else ""
    return f"*{occasion}{price}:* {text(pack, each.effects)}"


def item(pack: Content, card: Item) -> str:
    basic, advanced = ([use(pack, each) for each in card.uses if each.advanced == kind] for kind in (False, True))
    upgrade = f"{UNBOUGHT} *Once Upgraded,* for 1 {card.component.title()} Charge. {' '.join(advanced)}"
    return in_lines(*basic, upgrade if advanced else "")


def upgraded(item_text: str) -> str:
    """The stronger text is now in force, and comes first."""
    basic, _, upgrade = item_text.partition(UNBOUGHT)
    return in_lines(f"{{chevron_double_up}} {upgrade.partition('Charge. ')[2]}" if upgrade else "", basic.strip())


def character(pack: Content, card: Character) -> str:
    each_round = f"\n*As each Round ends:* {text(pack, card.each_round)}" if card.each_round else ""
    return f"Once a Round. {use(pack, card.power, False)}{each_round}"


def companion(pack: Content, card: Character) -> str:
    sacrifice = f"*Sacrifice,* as a Turn starts: {text(pack, card.sacrifice)}"
    return f"Comes with {COMPANION_CHARGES} Charges. A use costs one.\n{use(pack, card.companion)}\n{sacrifice}"


def creature(card: Creature, stats: Stats) -> str:
    wound, kill = card.life
    lines = [
        f"It takes *{counted(wound, 'Hit')}* in one attack to Wound it, and *{wound + kill}* to kill it."
        f" Once it is Wounded, *{kill}* will do.",
        f"It attacks with *{stats.dice[0]}* dice in the dark, *{stats.dice[1]}* in light."
        f" Its Fright costs *{stats.fright}* Self Control.",
    ]
    if card.ability:
        lines += [
            f"Spawns *{stats.distance}* or more steps away.",
            f"Killing it teaches *{ABILITY_NAMES[card.ability]}*.",
        ]
    return "\n".join(lines if card.ability else [*lines, "A *Boss:* it gives 1 XP in two Abilities."])


def condition(pack: Content, card: Condition) -> str:
    entry = f"*On entering:* {text(pack, card.on_entry)}" if card.on_entry else ""
    dark = "This Sector is dark, and cannot be lit." if card.unlit else ""
    return in_lines(entry, dark, "It goes as the Round ends.")


def needs(task: Task) -> str:
    return {"light": ", in light", "quiet": ", with no Creature there", None: ""}[task.needs]


def _task(pack: Content, task: Task) -> str:
    times = {1: "", 2: " twice"}.get(task.interacts, f" {task.interacts} times")
    each_time = f" Each time: {text(pack, task.effects)}" if task.effects else ""
    return f"*Interact{times}* in the *{literal(pack.rooms[task.room])}*{needs(task)}.{each_time}"


def mission(pack: Content, card: Mission) -> str:
    lines = [_task(pack, task) for task in card.tasks]
    if card.ordered:
        lines[1:] = [f"Then {line}" for line in lines[1:]]
    if card.boss:
        boss, lair = pack.creature_cards[f"creature-{card.boss}"].name, pack.rooms[card.lair]
        lines.append(f"*Kill the {literal(boss)},* who wakes in the *{literal(lair)}*.")
    if card.each_round:
        lines.append(f"*Until it is done, as each Round ends:* {text(pack, card.each_round)}")
    if card.reward:
        lines.append(f"*Reward:* {text(pack, card.reward)}")
    return "\n".join(lines)
