"""What the panels say of the table."""

from collections.abc import Iterator

from dreadtable.gamekit.ties import tied_for_least
from dreadtable.games.lobotomy_2.pack import card_text, rules_text
from dreadtable.games.lobotomy_2.pack.content import TRACK, content
from dreadtable.games.lobotomy_2.pack.vocabulary import AFFLICTIONS, ATTRIBUTES
from dreadtable.games.lobotomy_2.rules import characters, marks, monsters, staging, tokens
from dreadtable.games.lobotomy_2.rules.board.locations import tokens_on_map
from dreadtable.games.lobotomy_2.rules.cards import modifiers
from dreadtable.games.lobotomy_2.rules.cards.held_abilities import covers
from dreadtable.games.lobotomy_2.rules.cards.triggers import quest_done
from dreadtable.games.lobotomy_2.rules.combat.status_effects import in_force
from dreadtable.games.lobotomy_2.rules.monster_phase import hunt_track, monster_movement
from dreadtable.games.lobotomy_2.rules.monster_phase.monster_attacks import attacks_of, in_reach
from dreadtable.games.lobotomy_2.rules.rolls import dice, staged_dice
from dreadtable.games.lobotomy_2.rules.story import goals, nightmares
from dreadtable.games.lobotomy_2.rules.story.current_scenario import scenario
from dreadtable.protocol.commentary import Commentary, Health, Meter, Sheet
from dreadtable.referee.play import Play
from dreadtable.table.layout import GOAL, ROUND
from dreadtable.table.words import bold, counted, literal

PHASES = {"": 0, "turns": 1, "hunt": 2}


def _status(play: Play, who: int) -> str:
    if characters.space(play, who) and not characters.is_alive(play, who):
        return "{skull} Dead"
    states = [name.title() for name in AFFLICTIONS if tokens.count(play, characters.figure(play, who), name)]
    if marks.ACTIVE.get(play) == who:
        states.insert(0, f"*{marks.AP.get(play)} AP*" + (f", {marks.MP.get(play)} MP" if marks.MP.get(play) else ""))
    return ", ".join(states)


def _boosts(play: Play, name: str) -> str:
    boosts = (each for each in modifiers.lasting(play) if each.until != "roll" and covers(play, each.holder, name))
    return "".join(f"\n*{literal(each.source)}:* {rules_text.perk_text(content(play), each.perk)}" for each in boosts)


def _character(play: Play, who: int, captions: dict[str, str], details: dict[str, str]) -> Sheet:
    name, pack, sheet = characters.figure(play, who), content(play), characters.sheet(play, who)
    if name not in play.pieces or sheet not in play.pieces or play.pieces[sheet].place != f"sheet:{who}":
        return Sheet()
    quest, insane = characters.printed(play, who).quest, characters.is_insane(play, who)
    done = "{check_bold}" if quest_done(play, who) else f"{tokens.count(play, name, 'spike')}/{quest.amount}"
    counts = {"brain": tokens.count(play, name, "insanity")}
    counts |= {icon: len(characters.pouch(play, who, kind)) for kind, icon in (("junk", "sack"), ("med", "pill"))}
    parts = [f"{{{icon}}} *{count}*" for icon, count in counts.items() if count or icon == "brain"]
    captions[f"insanity:{who}"] = "  ".join(parts if insane else [*parts, f"{{flag_checkered}} {done}"])
    details[name] = details[sheet] = play.component(sheet).showing(not insane).text + _boosts(play, name)
    for piece, item in characters.items(play, who):
        if rows := modifiers.bought(play, piece.id, item):
            details[piece.id] = card_text.item(pack, item, rows)
    health = staging.health_meter(play, name)
    attributes = tuple((each.title(), modifiers.attribute(play, name, each)) for each in ATTRIBUTES)
    has_had_turn = (
        who in marks.HAD_TURN.get(play) and who != marks.ACTIVE.get(play) and marks.PHASE.get(play) == "turns"
    )
    return Sheet(play.setup.cast[who - 1].name, _status(play, who), (health,), attributes, has_had_turn)


def _health(play: Play, name: str) -> Health:
    most = modifiers.health(play, name)
    return Health(most - modifiers.remaining(play, name), most)


def _prey(play: Play, name: str) -> tuple[str, ...]:
    """Whom it would move towards or, if it would stay where it is, attack. A tie names them all."""
    if in_force(play, name, "stun"):
        return ()
    chases = monster_movement.chases(play, name, monster_movement.movement(play, name), False)
    chased = {chase.prey for chase in chases.values()}
    if chased:
        return tuple(characters.figure(play, who) for who in sorted(chased))
    near = {who for attack in attacks_of(play, name) for who in in_reach(play, name, attack)}
    figures = [characters.figure(play, who) for who in sorted(near)]
    return tuple(tied_for_least(figures, lambda figure: modifiers.remaining(play, figure)))


def _hunt(play: Play, captions: dict[str, str]) -> Sheet:
    if scenario(play).nightmares and marks.ROUND.get(play):
        wanted = counted(nightmares.wanted(play), "Memory", "Memories")
        captions["memories"] = f"*{nightmares.memories(play)}* of {wanted}"
    if hunt_track.is_running(play):
        return Sheet(meters=(Meter("hunt", "The Hunt", "bugle", hunt_track.position(play), TRACK, "#b5532a"),))
    captions["hunt"] = "{bugle} *The final battle*" if marks.FINAL_BATTLE.get(play) else "{bugle} *The Hunt:* not yet"
    return Sheet()


def _monster(play: Play, name: str) -> str:
    card = play.kit.components[f"card-{play.pieces[name].component}"]
    face = card.showing(monsters.form(play, name) is monsters.kind_of(play, name).normal)

    stats = ((source, perk.stats) for source, perk in modifiers.perks(play, name, "stats"))
    changes = "".join(f", {each.health:+} for {literal(source)}" for source, each in stats if each and each.health)
    form = monsters.form(play, name)
    text = face.text
    if form.per_character:
        text = card_text.monster(content(play), form, len(play.setup.cast))
    left = f"*{max(0, modifiers.remaining(play, name))} of {modifiers.health(play, name)} Health left*{changes}."
    return f"{left}\n{text}{_boosts(play, name)}"


def _goals(play: Play) -> str:
    lines = ["{bugle} *Defeat the Huntmaster.*"] if marks.FINAL_BATTLE.get(play) else []
    for card, _, goal in goals.in_play(play):
        got, wanted = goals.progress(play, card, goal)
        left = tokens.count(play, card, "cooldown")
        progress = [f"*{got} of {wanted}*"] if wanted > 1 and goal.kind != "survive" else []
        progress += [f"{{timer_sand}} *{counted(left, 'round')}* left"] if left else []
        count = f": {', '.join(progress)}" if progress else ""
        lines.append(f"{{flag_checkered}} {card_text.aim(content(play), goal, goals.needed(play, goal))}{count}")
    return "\n".join(lines) or bold(scenario(play).name)


def _wanted_tokens(play: Play) -> Iterator[tuple[str, str]]:
    """Each with the goal card that wants it."""
    for card, _, goal in goals.in_play(play):
        if goal.kind in ("use", "carry"):
            yield from ((token, card) for token in tokens_on_map(play, goal.what, goals.tale_of(play, card)))


def _tray(play: Play, captions: dict[str, str]) -> tuple[list[str], list[str]]:
    """The dice to tick, and those to dim."""
    good, idle, rolled = [], [], dice.pools(play)
    for row in dice.ROWS:
        pools = [pool for pool in rolled if pool.row == row]
        if pools:
            captions[row] = "   ".join(f"{bold(pool.label)}: {staged_dice.total(play, pool)}" for pool in pools)
        for pool, die in ((each, die) for each in pools for die in dice.dice_of(play, each)):
            spent = any(tag in (dice.PIERCED, dice.PAID) or tag.startswith("spent:") for tag in die.tags)
            if spent:
                idle.append(die.id)
            if not spent and dice.scored(play, die, pool.roll) > 0:
                good.append(die.id)
    return good, idle


def comment(play: Play) -> Commentary:
    number = marks.ROUND.get(play)
    captions = {ROUND: f"Round {number}" if number else "Setting up", "goals": _goals(play)}
    captions[GOAL] = captions["goals"].replace("\n", "   ")
    on_map = monsters.on_map(play)
    details = {name: _monster(play, name) for name in on_map}
    sheets = {f"board:{who}": _character(play, who, captions, details) for who in characters.numbers(play)}
    sheets["track"] = _hunt(play, captions)
    for card in play.inside("difficulty"):
        if (modifier := content(play).difficulty_cards.get(card.component)) and (level := marks.DIFFICULTY.get(play)):
            details[card.id] = f"*{level.title()}:* {card_text.level(content(play), modifier, level)}"
    details |= {
        name: card_text.handout(content(play), handout, goals.needed(play, goal))
        for name, handout, goal in goals.in_play(play)
        if goal.per_character
    }
    wanted = dict(_wanted_tokens(play))
    details |= {token: details.get(name) or play.component(name).face.text for token, name in wanted.items()}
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
    return Commentary(
        captions,
        phase,
        tuple(good),
        tuple(idle),
        sought=(*sought, *wanted),
        details=details,
        acting=marks.ACTIVE.get(play) if phase == PHASES["turns"] else 0,
        sheets=sheets,
        health={name: _health(play, name) for name in on_map},
        prey={name: _prey(play, name) for name in on_map} if phase == PHASES["turns"] and not play.is_passing else {},
        tension=100 if marks.FINAL_BATTLE.get(play) else 100 * hunt_track.position(play) // TRACK,
    )
