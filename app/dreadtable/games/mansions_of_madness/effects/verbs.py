"""Every verb that a pack's `do` may name. docs/mansions-of-madness-packs.md says what each takes."""

from dreadtable.gamekit.effects import TargetedVerb, Verb
from dreadtable.games.mansions_of_madness.effects import (
    choices,
    forced_use,
    moving_investigators,
    on_house,
    on_investigators,
    on_monsters,
    on_story,
)
from dreadtable.games.mansions_of_madness.pack.vocabulary import Effect
from dreadtable.games.mansions_of_madness.rules.attribute_rolls import attribute_tests
from dreadtable.games.mansions_of_madness.rules.effect_subjects import Cause
from dreadtable.games.mansions_of_madness.rules.keeper_turn import placing_monsters

VERBS: dict[str, Verb[Effect, Cause] | TargetedVerb[Effect, Cause]] = {
    # On investigators
    "test": Verb(attribute_tests.steps_of_test),
    "damage": Verb(on_investigators.take_damage),
    "horror": Verb(on_investigators.take_horror),
    "heal": Verb(on_investigators.remove_tokens, on_investigators.has_tokens),
    "soothe": Verb(on_investigators.remove_tokens, on_investigators.has_tokens),
    "stun": Verb(on_investigators.stun),
    "rouse": Verb(on_investigators.remove_tokens, on_investigators.has_tokens),
    "kill": Verb(on_investigators.kill),
    "skill": Verb(on_investigators.change_skill_points, on_investigators.can_change_skill_points),
    "boost": Verb(on_investigators.give_bonus),
    "learn": Verb(on_investigators.learn_spell, on_investigators.can_learn),
    "cure": on_investigators.LOSE_CARD,
    "drop": on_investigators.LOSE_CARD,
    "lose": on_investigators.LOSE_CARD,
    "move": Verb(moving_investigators.move, moving_investigators.can_be_moved),
    "run": Verb(moving_investigators.move, moving_investigators.can_move),
    "put": moving_investigators.PLACE_INVESTIGATOR,
    "expose": Verb(moving_investigators.expose, moving_investigators.is_hiding),
    "compel": Verb(forced_use.force_use, forced_use.usable_cards),
    "pick": Verb(choices.pick, choices.can_follow),
    # On monsters
    "wound": Verb(on_monsters.deal_damage),
    "weapon": Verb(on_monsters.deal_damage, on_monsters.has_weapon),
    "daze": Verb(on_monsters.stun),
    "slay": Verb(on_monsters.kill_outright),
    "mend": Verb(on_monsters.heal, on_monsters.is_damaged),
    "maul": Verb(on_monsters.damage_investigator, on_monsters.has_victim),
    "special": Verb(on_monsters.special_attack),
    "attack": Verb(on_monsters.attack_or_sample, on_monsters.victims),
    "sample": Verb(on_monsters.attack_or_sample, on_monsters.victims),
    "deliver": Verb(on_monsters.deliver_samples, on_monsters.can_deliver),
    "prowl": Verb(on_monsters.move, on_monsters.can_move),
    "send": Verb(on_monsters.place, placing_monsters.destinations),
    # On the house and the story
    "spawn": Verb(on_monsters.place, placing_monsters.destinations),
    "raise": Verb(on_monsters.place, placing_monsters.destinations),
    "place": on_house.MARKER,
    "remove": on_house.MARKER,
    "smash": Verb(on_house.clear_barrier, on_house.has_barrier),
    "shove": Verb(on_house.clear_barrier, on_house.has_barrier),
    "reset": on_house.RESET_PUZZLE,
    "threat": Verb(on_story.gain_threat),
    "draw": Verb(on_story.draw_cards),
    "choose": Verb(choices.choose, choices.branches),
    "reveal": Verb(on_story.reveal_objective),
    "count": Verb(on_story.add_to_tally),
    "win": Verb(on_story.win),
    "tell": Verb(on_story.tell),
}
