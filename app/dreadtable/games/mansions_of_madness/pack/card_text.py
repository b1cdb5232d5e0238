"""The rules text of each kind of card."""

from dreadtable.games.mansions_of_madness.pack import effect_text
from dreadtable.games.mansions_of_madness.pack.content import (
    BodyTrait,
    Clue,
    CombatCard,
    Content,
    Investigator,
    Item,
    KeeperAction,
    LockOrObstacle,
    MindTrait,
    Monster,
    MonsterToken,
    Mythos,
    Objective,
    Spell,
    SpellBack,
    Trauma,
)
from dreadtable.games.mansions_of_madness.pack.effect_text import text
from dreadtable.games.mansions_of_madness.pack.vocabulary import ATTRIBUTES
from dreadtable.table.words import bold, counted, in_lines, listed, literal

_WEAPONS = {
    "unarmed": "No weapon",
    "ranged": "Ranged",
    "melee": "Melee",
    "sharp": "Sharp melee",
    "blunt": "Blunt melee",
}
_SHEET_ROWS = (
    ("health", "sanity"),
    ("strength", "dexterity"),
    ("marksmanship", "luck"),
    ("intellect", "lore"),
    ("willpower", "skill"),
)
_AGAINST = {"attack": "Monster attack", "hiding": "Against hiding", "barrier": "Against a barrier"}


def item(pack: Content, card: Item) -> str:
    weapon, opens = card.weapon, [bold(each.name) for each in pack.locks_and_obstacles.values() if each.key == card.id]
    reach = f"up to {counted(weapon.range, 'space')} away" if weapon and weapon.range else "in your space"
    found = text(pack, card.found)
    said = in_lines(
        literal(card.text) if isinstance(card, Clue) else "",
        f"*{_WEAPONS[weapon.kind]} weapon.* It deals {weapon.damage} damage, {reach}." if weapon else "",
        f"Gets you past {listed(opens)}." if opens else "",
        f"You {effect_text.bonus_text(card.bonus)}." if card.bonus else "",
        f"*When found:* {found}" if found else "",
        effect_text.ability_text(pack, card.action) if card.action else "",
    )
    return said or ("It does nothing by itself." if card.types else "Discard it.")


def lock_or_obstacle(pack: Content, card: LockOrObstacle, lock: bool) -> str:
    ways = [f"{'discard' if card.spends_key else 'hold'} {effect_text.card_name(pack, card.key)}"] if card.key else []
    ways += [f"solve {bold(pack.puzzle_layouts[f'puzzle-{card.puzzle}'].name)}"] if card.puzzle else []
    ways += [f"test {effect_text.attribute(card.test.attribute, card.test.modifier)}"] if card.test else []
    fate = "It stays, to be met again." if card.stays else "Then discard this card."
    if not ways:
        return in_lines(text(pack, card.passed), fate)
    labels = ("Pass", "Fail") if card.test else ("Once past", "If stopped")
    aim = f"To {'enter' if lock else 'go on exploring'}, {listed(ways, 'or')}."
    return in_lines(f"{aim} {fate}", effect_text.outcomes(pack, card.passed, card.failed, labels=labels))


def scores(trait: BodyTrait | MindTrait) -> str:
    return " ".join(f"{{{effect_text.ICONS[n]}}}{getattr(trait, n)}" for n in ATTRIBUTES if hasattr(trait, n))


def investigator(who: Investigator) -> str:
    """Each number has its fixed place. An attribute that depends on the trait has both of its values."""
    numbers = {"health": str(who.health), "sanity": str(who.sanity), "skill": str(who.skill)}
    for traits in (who.body, who.mind):
        for name in (each for each in ATTRIBUTES if hasattr(traits[0], each)):
            numbers[name] = "/".join(map(str, sorted({getattr(each, name) for each in traits})))
    return "\n".join("   ".join(f"{name.title()}\u00a0*{numbers[name]}*" for name in row) for row in _SHEET_ROWS)


def trait(pack: Content, card: BodyTrait | MindTrait) -> str:
    values = ", ".join(
        f"{{{effect_text.ICONS[n]}}} {n.title()}\u00a0*{getattr(card, n)}*" for n in ATTRIBUTES if hasattr(card, n)
    )
    if isinstance(card, MindTrait):
        return in_lines(values, f"*Once a game.* {effect_text.ability_text(pack, card.ability)}")
    if gear := pack.items.get(f"item-{card.gear}"):
        return in_lines(values, f"You start with {bold(gear.name)}. {item(pack, gear)}")
    known = next(each for each in pack.spells if each.id == card.gear)
    return in_lines(values, f"You start with the spell {bold(known.name)}. {spell(known)}")


def monster(card: Monster) -> str:
    return f"{{eye}} Awareness *{card.awareness:+}*   {{brain}} Horror *{card.horror:+}*"


def monster_token(pack: Content, card: MonsterToken) -> str:
    special = text(pack, card.effects, fighting=True)
    return f"{{heart}} Health *{card.health}*   {{water}} Damage *{card.damage}*\n*Special attack:* {special}"


def spell(card: Spell) -> str:
    reach = f"within range {card.range}" if card.range else "in your space"
    target = {"monster": f"Choose a monster {reach}. ", "ally": "Choose an investigator in your room. ", "none": ""}
    test = f"Test {effect_text.attribute(card.attribute, card.modifier)}, and turn this card over."
    return in_lines(
        f"*As your {'attack' if card.attack else 'Action'}:* {target[card.target]}{test}", literal(card.promise)
    )


def spell_back(pack: Content, front: Spell, card: SpellBack) -> str:
    passed = text(pack, card.passed, "they" if front.target == "ally" else "you")
    return in_lines(f"*Pass:* {passed or 'Nothing.'}", f"*Fail:* {text(pack, card.failed) or 'Nothing.'}")


def mythos(pack: Content, card: Mythos) -> str:
    needs = [f"in any {literal(listed(card.rooms, 'or'))}"] if card.rooms else []
    if card.when:
        needs.append(effect_text.conditions(card.when))
    later = "*Face down:* only you may read this. It happens as your next turn ends.\n" if card.face_down else ""
    return in_lines(f"*Only if you are* {', '.join(needs)}." if needs else "", later + text(pack, card.effects))


def trauma(pack: Content, card: Trauma) -> str:
    gauge = "health" if card.kind == "injury" else "sanity"
    return in_lines(
        f"*Only if your {gauge} is {card.threshold}{' or less' if card.threshold else ''}.*"
        if card.threshold is not None
        else "",
        text(pack, card.effects),
        f"You {effect_text.bonus_text(card.bonus)}." if card.bonus else "",
        f"*As your turn starts:* {text(pack, card.each_turn)}" if card.each_turn else "",
        "{account_multiple} Not for a lone investigator." if card.multi else "",
    )


def half(pack: Content, card: CombatCard, which: str, narrated: bool = True) -> str:
    label, branch = (_WEAPONS[card.weapon], card.top) if which == "top" else (_AGAINST[card.against], card.bottom)
    effects = text(pack, branch.effects, fighting=which == "top") or "No effect."
    return in_lines(f"*{label}.* {literal(branch.text)}", effects) if narrated else f"*{label}:* {effects}"


def keeper_action(pack: Content, card: KeeperAction) -> str:
    limit = {0: "", 1: "Once a turn.", 2: "Twice a turn."}.get(card.limit, f"{card.limit} times a turn.")
    return in_lines(text(pack, card.effects, ""), limit)


def _new_action(pack: Content, card: KeeperAction) -> str:
    rules = keeper_action(pack, card).replace("\n", " ")
    return f"*The keeper has a new action,* {literal(card.name)}, for {card.cost} threat: {rules}"


def objective(pack: Content, card: Objective, players: int = 0) -> str:
    """With `players`, it is as read out: the sums are done, and nothing is still waiting on its being revealed."""
    trigger, now, always = (
        effect_text.goals_text(pack, card.reveal_when),
        text(pack, effect_text.worked_out(card.revealed, players), ""),
        text(pack, effect_text.worked_out(card.each_round, players), ""),
    )
    return in_lines(
        f"*Reveal this* when {trigger}." if trigger and not players else "",
        f"*{'Now' if players else 'When revealed'}:* {now}" if now else "",
        f"*Each round:* {always}" if always else "",
        *(f"{bold(rite.name or 'Rite')}. {effect_text.ability_text(pack, rite)}" for rite in card.rites),
        _new_action(pack, card.action) if card.action else "",
        f"*The investigators win* if {effect_text.goals_text(pack, card.investigators, players)}.",
        f"*The keeper wins* if {effect_text.goals_text(pack, card.keeper, players)}.",
    )
