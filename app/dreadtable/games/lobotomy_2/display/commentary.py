"""What the panels say of the table."""

from collections.abc import Iterator

from dreadtable.games.lobotomy_2.pack import card_text, rules_text
from dreadtable.games.lobotomy_2.pack.content import TRACK, content
from dreadtable.games.lobotomy_2.pack.vocabulary import ATTRIBUTES
from dreadtable.games.lobotomy_2.rules import characters, marks, monsters, tokens
from dreadtable.games.lobotomy_2.rules.board.locations import tokens_on_map
from dreadtable.games.lobotomy_2.rules.cards import modifiers
from dreadtable.games.lobotomy_2.rules.cards.held_abilities import covers
from dreadtable.games.lobotomy_2.rules.cards.triggers import is_taught, quest_done
from dreadtable.games.lobotomy_2.rules.monster_phase import hunt_track
from dreadtable.games.lobotomy_2.rules.rolls import dice
from dreadtable.games.lobotomy_2.rules.story import goals, nightmares
from dreadtable.games.lobotomy_2.rules.story.current_scenario import scenario
from dreadtable.protocol.view import Commentary
from dreadtable.referee.play import Play
from dreadtable.table.words import bold, counted, literal

PHASES = {"": 0, "turns": 1, "hunt": 2}
SIGNS = {"attack": "spike", "defence": "shield", "test": "star"}


def _status(play: Play, who: int) -> str:
    role = play.setup.cast[who - 1]
    player = play.setup.seats[role.player - 1].name
    if characters.space(play, who) and not characters.is_alive(play, who):
        return "{skull} Dead"
    if marks.ACTIVE.get(play) == who:
        return f"*{marks.AP.get(play)} AP*" + (f", {marks.MP.get(play)} MP" if marks.MP.get(play) else "")
    return literal(player) if player != role.name and len(play.setup.seats) > 1 else ""


def _boosts(play: Play, name: str) -> str:
    boosts = (each for each in modifiers.lasting(play) if each.until != "roll" and covers(play, each.holder, name))
    return "".join(f"\n*{literal(each.source)}:* {rules_text.perk_text(content(play), each.perk)}" for each in boosts)


def _character(play: Play, who: int, captions: dict[str, str], details: dict[str, str]) -> None:
    name, pack, sheet = characters.figure(play, who), content(play), characters.sheet(play, who)
    if name not in play.pieces or sheet not in play.pieces or play.pieces[sheet].place != f"sheet:{who}":
        return
    quest, insane = characters.printed(play, who).quest, characters.is_insane(play, who)
    health = f"{{heart}} *{max(0, modifiers.remaining(play, name))}*/{modifiers.health(play, name)}"
    done = "{check_bold}" if quest_done(play, who) else f"{tokens.count(play, name, 'spike')}/{quest.amount}"
    captions[f"vitals:{who}"] = f"{health}  {{brain}} *{tokens.count(play, name, 'insanity')}*" + (
        f"  {{flag_checkered}} {done}" if not insane else ""
    )
    captions[f"scores:{who}"] = "  ".join(
        f"{{{rules_text.ICONS[a]}}} *{modifiers.attribute(play, name, a)}*" for a in ATTRIBUTES
    )
    captions[f"status:{who}"] = _status(play, who)
    details[name] = details[sheet] = play.component(sheet).showing(not insane).text + _boosts(play, name)
    for piece, item in characters.items(play, who):
        if rows := modifiers.bought(play, piece.id, item):
            details[piece.id] = card_text.item(pack, item, rows)


def _monster(play: Play, name: str) -> str:
    card = play.kit.components[f"card-{play.pieces[name].component}"]
    face = card.showing(monsters.form(play, name) is monsters.kind_of(play, name).normal)
    stats = ((source, perk.stats) for source, perk in modifiers.perks(play, name, "stats"))
    changes = "".join(f", {each.health:+} for {literal(source)}" for source, each in stats if each and each.health)
    left = f"*{max(0, modifiers.remaining(play, name))} of {modifiers.health(play, name)} Health left*{changes}."
    return f"{left}\n{face.text}{_boosts(play, name)}"


def _goals(play: Play) -> str:
    lines = ["{bugle} *Defeat the Huntmaster.*"] if marks.FINAL_BATTLE.get(play) else []
    for card, _, goal in goals.in_play(play):
        got, wanted = goals.progress(play, card, goal)
        left = tokens.count(play, card, "cooldown")
        count = (f" *{got}/{wanted}*" if wanted > 1 and goal.kind != "survive" else "") + (
            f" {{timer_sand}} *{left}*" if left else ""
        )
        lines.append(f"{{flag_checkered}} {card_text.aim(content(play), goal, goals.needed(play, goal))}{count}")
    return "\n".join(lines) or bold(scenario(play).name)


def _wanted_tokens(play: Play) -> Iterator[tuple[str, str]]:
    """Each with the goal card that wants it."""
    for card, _, goal in goals.in_play(play):
        if goal.kind in ("use", "carry"):
            yield from ((token, card) for token in tokens_on_map(play, goal.what, goals.tale_of(play, card)))


def _extra_hits(play: Play, pool: dice.Pool) -> dict[str, int]:
    if pool.roll != "attack" or len(pool.figures) > 1:
        return {}
    return {"ganging up": pool.gang.count(pool.figures[0]), "burning": tokens.count(play, pool.figures[0], "fire")}


def _total(play: Play, pool: dice.Pool) -> int:
    return dice.successes(play, pool) + sum(_extra_hits(play, pool).values())


def _tray(play: Play, captions: dict[str, str]) -> tuple[list[str], list[str]]:
    """The dice to tick, and those to dim."""
    good, idle, rolled = [], [], dice.pools(play)
    for row in dice.ROWS:
        pools = [pool for pool in rolled if pool.row == row]
        sums = [f"{bold(pool.label)} *{_total(play, pool)}* {{{SIGNS[pool.roll]}}}" for pool in pools]
        if len(pools) == 1:
            pool = pools[0]
            extras = [f"{part.bonus.successes:+} {literal(part.source)}" for part in pool.parts if part.bonus.successes]
            extras += (f"+{amount} {reason}" for reason, amount in _extra_hits(play, pool).items() if amount)
            extras += map(rules_text.keyword, sorted(dice.keywords(play, pool)))
            if pool.needs:
                extras.append(f"needs {pool.needs}")
            sums.append(", ".join(extras))
        if pools:
            captions[row] = "   ".join(filter(None, sums))
        for pool, die in ((each, die) for each in pools for die in dice.dice_of(play, each)):
            spent = any(tag in (dice.PIERCED, dice.PAID) or tag.startswith("spent:") for tag in die.tags)
            if spent:
                idle.append(die.id)
            if not spent and dice.scored(play, die, pool.roll) > 0:
                good.append(die.id)
    return good, idle


def comment(play: Play) -> Commentary:
    number = marks.ROUND.get(play)
    captions = {"log": f"Round {number}" if number else literal(scenario(play).name), "goals": _goals(play)}
    captions |= {"bestiary": "Monster cards", "pool": "Spare figures"}
    hunt = "Final\nbattle" if marks.FINAL_BATTLE.get(play) else f"*The Hunt*\n{hunt_track.position(play)} of {TRACK}"
    captions["hunt"] = hunt if is_taught(play, "hunt") else "*The Hunt*\nnot yet"
    if scenario(play).nightmares and number:
        captions["log"] += f": {nightmares.memories(play)} of {counted(nightmares.wanted(play), 'Memory', 'Memories')}"
    details = {name: _monster(play, name) for name in monsters.on_map(play)}
    for who in characters.numbers(play):
        _character(play, who, captions, details)
    for card in play.inside("difficulty"):
        if (modifier := content(play).difficulty_cards.get(card.component)) and (level := marks.DIFFICULTY.get(play)):
            details[card.id] = f"*{level.title()}:* {card_text.level(content(play), modifier, level)}"
    wanted = dict(_wanted_tokens(play))
    details |= {token: play.component(handout).face.text for token, handout in wanted.items()}
    sought = [space for name, _, goal in goals.in_play(play) for space in goals.destinations(play, name, goal) if space]
    good, idle = _tray(play, captions)
    idle += [
        card
        for who in characters.numbers(play)
        for card in play.places.get(f"mind:{who}", ())
        if tokens.count(play, card, "cooldown")
    ]
    idle += [piece.id for who in characters.numbers(play) for piece, _ in characters.items(play, who) if piece.angle]
    phase = PHASES.get(marks.PHASE.get(play), 3)
    return Commentary(captions, phase, tuple(good), tuple(idle), sought=(*sought, *wanted), details=details)
