"""The moments at which Evil may react. Whether a window opens depends only on what everyone can see."""

from msgspec import field
from msgspec.structs import replace

from dreadtable.gamekit import stock
from dreadtable.gamekit.staging import major
from dreadtable.games.alone.pack import rules_text
from dreadtable.games.alone.pack.content import OR_SPAWN, Effect, Effects, Reaction, content
from dreadtable.games.alone.rules import evil, hero, marks
from dreadtable.games.alone.rules import option_ids as ids
from dreadtable.games.alone.rules.board.hero_view import hero_view
from dreadtable.games.alone.rules.board.hidden_map import map_of
from dreadtable.games.alone.rules.board.labyrinth import tell
from dreadtable.games.alone.rules.card_effects import is_useful, steps_for
from dreadtable.games.alone.rules.cause import Cause
from dreadtable.games.alone.rules.combat import odds
from dreadtable.games.alone.rules.reactions import reaction_track
from dreadtable.protocol.odds import Odds
from dreadtable.protocol.prompts import Gesture, Option, Prompt
from dreadtable.referee.bots import Facts
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Decision, Step, Steps
from dreadtable.table.sight import is_seen
from dreadtable.table.words import bold

DANGEROUS = "!"  # after an Action's name, in `marks.ACTIONS_DECLARED`


def note_danger(play: Play, action_number: int) -> None:
    """A Reaction is Dangerous if its Action was performed in a Sector with a Danger token (Glossary: Dangerous)."""
    actions = list(marks.ACTIONS_DECLARED.get(play))
    if map_of(play).here("danger") and 0 < action_number <= len(actions):
        actions[action_number - 1] = actions[action_number - 1].rstrip(DANGEROUS) + DANGEROUS
        marks.ACTIONS_DECLARED.set(play, actions)


def stop_passing(play: Play, *reached: str) -> None:
    if marks.PASSING_UNTIL.get(play) in reached:
        marks.PASSING_UNTIL.clear(play)


ORDERS = {"": "", "armed": "{crosshairs} Armed", "dangerous": "{crosshairs} If Dangerous"}
_ABILITY_AFTER = {"rolled": "precision", "attack": "dexterity"}
_HAPPENED = {
    "declared": "The Hero declares: {}.",
    "step": "The Hero has taken a step.",
    "rolled": "The Hero has rolled.",
    "attack": "The Creatures have rolled.",
    "damage": "{} damage is due.",
    "resolved": "{} is resolved.",
    "end": "The Turn is ending.",
}


class ReactionMoment(Step, frozen=True, tag="alone.moment"):
    """A moment at which Evil may play a Reaction card. It belongs to one Action, or to damage to a `track`, or else to
    every Action of the Turn (Allowed Reactions; Damage Reactions).
    """

    moment: str
    action_number: int = field(default=0, name="deed")
    track: str = ""
    told: str = ""  # the Action as it was declared
    aim: str = ""  # the option that declared it
    needs: tuple[int, int] = (0, 0)  # of the Hero's roll: to Wound, and to kill

    def triggers(self, play: Play) -> list[str]:
        if self.track:
            return [self.track + (DANGEROUS if map_of(play).here("danger") else "")]
        return [name for n, name in enumerate(marks.ACTIONS_DECLARED.get(play), 1) if self.action_number in (0, n)]

    def why_not(self, play: Play, card: Reaction) -> tuple[str, str]:
        """A card needs an Action that triggers it (Allowed Reactions). An instant is played at the moment that it
        specifies, and any other card at the end of the Turn (Instant Reactions).
        """
        if card.moment != self.moment:
            return f"It is played {rules_text.timing(card)}.", "evil.timing"
        if not any(name.rstrip(DANGEROUS) in card.triggers for name in self.triggers(play)):
            return f"It is played {rules_text.timing(card)}.", "evil.damage-trigger" if self.track else "evil.trigger"
        return "", ""

    def is_dangerous(self, play: Play, card: Reaction) -> bool:
        return any(name + DANGEROUS in self.triggers(play) for name in card.triggers)

    def effects(self, play: Play, card: Reaction) -> Effects:
        return card.dangerous if self.is_dangerous(play, card) else card.effects

    def applies(self, play: Play) -> bool:
        nothing_due = self.track and not hero.due(play)
        return (
            bool(evil.hands(play)) and not nothing_due and reaction_track.has_room(play) and bool(self.triggers(play))
        )

    def play_card(self, play: Play, card: str, auto: bool) -> Steps:
        printed, seat = content(play).reactions[play.pieces[card].component], evil.hands(play)[card]
        play.ran(play.pieces[card].component)
        reaction_track.lay(play, card, True)
        stronger = ", and it is *Dangerous*" if self.is_dangerous(play, printed) else ""
        tell(
            play,
            f"{play.name(seat)} plays {bold(printed.name)}{stronger}.",
            "story",
            [card],
            moment=major(play, "curse", "Evil reacts", card),
        )
        return [
            *steps_for(self.effects(play, printed), Cause(printed.name, card, aim=self.aim, evil=True, auto=auto)),
            self,
        ]

    def play_armed_card(self, play: Play) -> Steps:
        """Plays an armed card, if this is its moment."""
        for card in evil.hands(play):
            printed, orders = content(play).reactions[play.pieces[card].component], play.pieces[card].text
            wanted = orders == "armed" or (orders == "dangerous" and self.is_dangerous(play, printed))
            wanted = wanted and not self.why_not(play, printed)[0]
            if wanted and (printed.manual or is_useful(play, self.effects(play, printed))):
                return self.play_card(play, card, True)
        return ()

    def run(self, play: Play) -> Steps:
        stop_passing(play, self.moment)
        if play.counts_down and not (hero.turn_tokens(play, True) or marks.ACTIONS_DECLARED.get(play)):
            return self.play_armed_card(play)  # Damage at a Round's end is not worth a countdown in every Round.
        if not play.counts_down:
            if played := self.play_armed_card(play):
                return played
            if marks.PASSING_UNTIL.get(play) or (marks.ASK_AT_ENDS_ONLY.get(play) and self.moment != "end"):
                return ()
        designs = (card for deck in evil.decks(play).values() for card in deck.cards if card.moment == self.moment)
        opens = self.moment == "end" or any(not self.why_not(play, card)[0] for card in designs)
        return [ReactionWindow(self, early=play.counts_down)] if opens else []


def _offer(play: Play, option: str, card: str, note: str) -> Option:
    seat = evil.hands(play)[card] if play.option("hands") == "own" else 0
    return replace(stock.offering(play, option, card, note), seat=seat)


def _standard_text(play: Play) -> str:
    return "moves one Creature 1 Sector" + (", or spawns one" if play.option("standard") == "spawn" else "")


def _tie_option(play: Play) -> Option:
    """Changes Evil's standing order for a Locate whose Target is as near on both Levels."""
    now, then = ("same", "other") if marks.TIE_NAMES_SAME_LEVEL.get(play) else ("other", "same")
    about = "The Level that you name when a Locate's target is as near on both. Press to change it."
    return Option(ids.LocateTie(then).id, f"Locate ties: {now} Level", toggle=True, about=about)


class ReactionWindow(Decision, frozen=True, tag="alone.window"):
    """Evil plays a Reaction card, or passes (Allowed Reactions). `page` is "standard" or "arm" while a card is picked
    for that.
    """

    at: ReactionMoment
    page: str = ""
    early: bool = False  # it has opened before any armed card has had its chance

    def applies(self, play: Play) -> bool:
        return self.at.applies(play)

    def _passes(self, play: Play) -> tuple[Option, ...]:
        """The same whatever Evil has asked for before, since everyone sees them."""
        later = [
            ("ask:ends", "Ask only at Turn ends", "e"),
            ("ask:every", "Ask at every moment", "a"),
            ("until:turn", "Pass this Turn", "t"),
            ("until:damage", "Pass until damage", "h"),
            ("until:round", "Pass this Round", "r"),
        ]
        options = (Option(name, label, keys=(key,), odds=key.upper()) for name, label, key in later)
        return Option("pass", "Pass", keys=("space",), odds="Space"), *options

    def _cards(self, play: Play) -> list[Option]:
        found = []
        for card in evil.hands(play):
            printed = content(play).reactions[play.pieces[card].component]
            why, rule = self.at.why_not(play, printed)
            note = "{alert} Dangerous" if self.at.is_dangerous(play, printed) else "Play"
            option = _offer(play, ids.PlayCard(card).id, card, note)
            found.append(replace(option, why_not=why, rule=rule, card="", odds="") if why else option)
        return found

    def ask(self, play: Play) -> Prompt:
        trigger = next(iter(self.at.triggers(play)), "").rstrip(DANGEROUS)
        public = (
            _HAPPENED[self.at.moment].format(self.at.told or rules_text.TRIGGERS.get(trigger)) + " *Evil may react.*"
        )
        passes, back = self._passes(play), Option("back", "Back", keys=("delete", "space"), odds="Space")
        if self.page == "arm":
            text = "*Pick a card to arm it,* again for only when Dangerous, and again to disarm. The referee aims it."
            cards = [_offer(play, ids.Arm(c).id, c, ORDERS.get(play.pieces[c].text, "")) for c in evil.hands(play)]
            options = [*(replace(card, toggle=True) for card in cards), _tie_option(play), back]
        elif self.page == "standard":
            text = f"*Which card goes face down?* It {_standard_text(play)}."
            options = [*(_offer(play, ids.PlayFaceDown(card).id, card, "") for card in evil.hands(play)), back]
        else:
            width = reaction_track.width(play)
            text = f"{public} A second card takes {width} slots." if width > 1 else public
            standard = Option(
                "page:standard", "Standard Reaction", about=f"Any card, face down, {_standard_text(play)}."
            )
            arm = Option("page:arm", "{crosshairs} Arm cards", about="An armed card plays itself, even while you pass.")
            cards = [card for card in self._cards(play) if not card.why_not]
            options = [
                *cards,
                *([replace(standard, gesture=Gesture(""), button=True)] if self.at.moment == "end" else []),
                arm,
                *(
                    each
                    for each in passes
                    if each.id != ("ask:ends" if marks.ASK_AT_ENDS_ONLY.get(play) else "ask:every")
                ),
            ]
        prompt = Prompt(
            evil.leader(play), text, tuple(options), "private", passes=passes, public=public, fixed_buttons=True
        )
        return replace(prompt, usual="" if self.page else "pass")

    def forbid(self, play: Play) -> list[Option]:
        if self.page:
            return []
        why = "A Standard Reaction is played only as the Turn ends."
        standard = [Option("page:standard", "Standard Reaction", why_not=why, rule="evil.standard")]
        return [*(card for card in self._cards(play) if card.why_not), *([] if self.at.moment == "end" else standard)]

    def option_odds(self, play: Play, option: str, seat: int) -> Odds | None:
        here, picked = hero_view(play).here, ids.PlayCard.match(option)
        effects: Effects = ()
        if picked and is_seen(play.pieces, play.kit, play.pieces[picked.card], seat):
            effects = self.at.effects(play, content(play).reactions[play.pieces[picked.card].component])
        elif option != "pass":
            return None
        if ability := _ABILITY_AFTER.get(self.at.moment):
            return odds.changed(play, effects, ability, odds.Needs(*self.at.needs))
        if any(effect.do == "attack" for effect in effects):
            return odds.harm(play, odds.attacks(play, here))
        return odds.harm(play, odds.closing(play, here)) if option == "pass" and self.at.moment == "end" else None

    def facts(self, play: Play) -> Facts:
        at = self.at
        return {
            "page": self.page,
            "moment": at.moment,
            "triggers": tuple(at.triggers(play)),
            "aim": at.aim,
            "wound": at.needs[0],
            "kill": at.needs[1],
        }

    def _standard_reaction(self, play: Play, card: str) -> Steps:
        """Any card, played face down, moves any 1 Creature up to 1 Sector (Creature Movement), or Spawns one."""
        seat = evil.hands(play)[card]
        reaction_track.lay(play, card, False)
        tell(play, f"{play.name(seat)} plays a card face down.", "dread")
        effect = Effect("prowl", what=OR_SPAWN if play.option("standard") == "spawn" else "")
        return [*steps_for([effect], Cause("Standard Reaction", evil=True)), self.at]

    def choose(self, play: Play, option: str) -> Steps:
        if option == "back":
            return [replace(self, page="")]
        if page := ids.Page.match(option):
            return [replace(self, page=page.name)]
        if face_up := ids.PlayCard.match(option):
            return self.at.play_card(play, face_up.card, False)
        if face_down := ids.PlayFaceDown.match(option):
            return self._standard_reaction(play, face_down.card)
        if arm := ids.Arm.match(option):
            play.change(arm.card, text={"": "armed", "armed": "dangerous"}.get(play.pieces[arm.card].text, ""))
            return [self]
        if tie := ids.LocateTie.match(option):
            marks.TIE_NAMES_SAME_LEVEL.set(play, tie.level == "same")
            return [self]
        if ask_at := ids.AskAt.match(option):
            marks.ASK_AT_ENDS_ONLY.set(play, ask_at.moments == "ends")
        elif until := ids.PassUntil.match(option):
            marks.PASSING_UNTIL.set(play, until.moment)
        return self.at.play_armed_card(play) if self.early else ()
