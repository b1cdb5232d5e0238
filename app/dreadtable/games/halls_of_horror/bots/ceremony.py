"""Running the Ceremony. The living host spares itself and hinders the leader. The dead want everyone dead."""

from functools import cached_property

import msgspec

from dreadtable.gamekit.ties import tied_for_most
from dreadtable.games.halls_of_horror.bots.goals import FAR, KEY, Goals, keys, worth
from dreadtable.games.halls_of_horror.pack.content import Effect, content
from dreadtable.games.halls_of_horror.rules import killer
from dreadtable.games.halls_of_horror.rules.ceremony.card_effects import EVERYONE_WHO, THE_ONE_WITH
from dreadtable.games.halls_of_horror.rules.option_ids import WalkKiller
from dreadtable.games.halls_of_horror.rules.participants import hp, is_alive, living, living_in, room_of
from dreadtable.games.halls_of_horror.rules.rooms import House, is_exit, is_revealed, offers_key
from dreadtable.protocol.players import RUSH
from dreadtable.referee.bots import Bot, Choice
from dreadtable.table.maps.search import distances


class CeremonyBot(Bot):
    @cached_property
    def house(self) -> House:
        return House(self.play)

    @cached_property
    def goals(self) -> Goals:
        return Goals(self.play, self.seat, self.level != RUSH)

    @cached_property
    def own_room(self) -> str:
        return room_of(self.play, self.seat) if is_alive(self.play, self.seat) else ""

    def rivalry(self, seat: int) -> float:
        """How much another's misfortune is worth. One's own is a loss."""
        if seat == self.seat:
            return -1.5
        at_exit = 0.4 if is_exit(self.play, room_of(self.play, seat)) else 0
        return 0.4 + 0.5 * min(2, keys(self.play, seat)) + at_exit

    def steps(self, start: str) -> dict[str, int]:
        return distances(start, lambda room: self.house.passages.get(room, ()))

    def killer_room_value(self, room: str) -> float:
        """How good a place for the Killer it is."""
        steps = self.steps(room)
        near = [
            self.rivalry(seat) / (1 + steps.get(room_of(self.play, seat), FAR)) ** 1.5 for seat in living(self.play)
        ]
        return 4 * (max(near, default=0) + min([0, *near]))

    @cached_property
    def killer_strength_value(self) -> float:
        """Above 0 when a stronger Killer is worse for the others."""
        return 1 if not self.own_room or self.killer_room_value(killer.room(self.play)) >= 0 else -1

    def harm(self, effect: Effect, seat: int) -> float:
        play, what = self.play, effect.what or ""
        match effect.do:
            case "damage":
                return KEY if effect.amount >= hp(play, seat) else effect.amount
            case "heal":
                return -min(effect.amount, 10 - hp(play, seat))
            case "gain":
                return -worth(play, seat, what, effect.amount) * (effect.amount if what == "resolve" else 1)
            case "lose":
                return -1 if what == "panic" else KEY if what == "key" and keys(play, seat) else effect.amount
        return 1

    def gain(self, effect: Effect) -> float:
        play = self.play
        if effect.do == "choose":
            return max(map(self.gain, effect.options), default=0)
        if effect.do in ("damage", "heal", "gain", "lose", "pay", "move"):
            if effect.who in EVERYONE_WHO:
                touched = (seat for seat in living(play) if EVERYONE_WHO[effect.who](play, seat))
                return sum(self.rivalry(seat) * self.harm(effect, seat) for seat in touched)
            tied = tied_for_most(living(play), lambda seat: THE_ONE_WITH[effect.who](play, seat))
            return max((self.rivalry(seat) * self.harm(effect, seat) for seat in tied), default=0)
        awake = killer.is_active(play)
        strength = {
            "rage": effect.amount,
            "killer-hp": effect.amount / 3,
            "stun": -2 if awake else 0,
            "activate": 0 if awake else 2,
        }
        others = {"gift": 0.5 if self.own_room else -1}
        if awake:
            others |= {"killer-move": effect.amount, "killer-place": 2}
        return self.killer_strength_value * strength.get(effect.do, 0) + others.get(effect.do, 0)

    def on_pick_card(self) -> Choice:
        def value(card: str) -> float:
            printed = content(self.play).cards[self.play.pieces[card].component]
            return 0.8 * printed.symbols + sum(map(self.gain, printed.effects))

        return Choice(max(self.options, key=value), "Of these, it does the most harm to those who are still alive.")

    def _effect(self, fact: str) -> Effect:
        return msgspec.json.decode(str(self.facts[fact]), type=Effect)

    def on_choose_effect(self) -> Choice:
        return Choice(
            max(self.options, key=lambda n: self.gain(self._effect(n))), "It gains you the most on the others."
        )

    def on_choose_victim(self) -> Choice:
        effect = self._effect("effect")
        seat = max(map(int, self.options), key=lambda seat: self.rivalry(seat) * self.harm(effect, seat))
        if self.harm(effect, seat) > 0:
            return Choice(str(seat), f"{self.play.name(seat)} is the one who most needs slowing down.")
        return Choice(
            str(seat), "Keep it for yourself." if seat == self.seat else "It is wasted on them, which suits you."
        )

    def _walk(self) -> tuple[float, str]:
        walks = [
            (self.killer_room_value(self.house.labelled(walk.cell)), walk.id) for walk in WalkKiller.among(self.options)
        ]
        value, option = max(walks, default=(-FAR, ""))
        return value - self.killer_room_value(killer.room(self.play)), option

    def _why_there(self, room: str) -> str:
        if caught := [seat for seat in living_in(self.play, room) if seat != self.seat]:
            return f"It sets the Killer on {self.play.name(caught[0])}."
        return "It leaves the Killer nearer the others" + (" than you." if self.own_room else ".")

    def on_use_symbol(self) -> Choice:
        gained, walk = self._walk()
        tracks = ("enrage", "heal") if self.killer_strength_value > 0 else ("stop", "heal")
        if walk and (gained > 0 or not self.offered(*tracks)):
            return Choice(walk, self._why_there(self.house.labelled(WalkKiller.parse(walk).cell)))
        why = (
            "He is well placed, so make him stronger."
            if self.killer_strength_value > 0
            else "He is near you, so give him the least."
        )
        return Choice(self.offered(*tracks, *self.options), why)

    def on_stalk(self) -> Choice:
        gained, walk = self._walk()
        if gained > 0:
            return Choice(walk, self._why_there(self.house.labelled(WalkKiller.parse(walk).cell)))
        return Choice("stop", "He is as well placed as he can be.")

    def on_place_killer(self) -> Choice:
        return Choice(
            max(self.options, key=lambda o: self.killer_room_value(self.house.labelled(o))),
            "It is the furthest from you.",
        )

    def closeness(self, room: str) -> float:
        """Above 0 when the Room is handier for this seat than for the others."""
        steps = self.steps(room)
        away = {seat: steps.get(room_of(self.play, seat), 9) for seat in living(self.play)}
        return min((far for seat, far in away.items() if seat != self.seat), default=9) - away.get(self.seat, 0)

    def _room(self, sign: int, why: str) -> Choice:
        return Choice(max(self.options, key=lambda o: sign * self.closeness(self.house.labelled(o))), why)

    def on_change_room(self) -> Choice:
        verb = self.facts["verb"]
        if verb == "killer-place":
            option = max(self.options, key=lambda each: self.killer_room_value(self.house.labelled(each)))
            return Choice(option, self._why_there(self.house.labelled(option)))
        if verb == "exhaust":
            return self._room(-1, "It is a Room that the others could have used.")
        return self._room(
            1, "It is handier for you than for the others." if self.own_room else "It is out of everyone's way."
        )

    def on_lock(self) -> Choice:
        return self._room(-1, "It is more in the others' way than in yours.")

    def on_shove(self) -> Choice:
        play, victim = self.play, int(str(self.facts["seat"]))
        if victim == self.seat:
            option = min(self.options, key=lambda each: self.goals.turns_by(self.house.labelled(each)))
            return Choice(option, self.goals.way_by(self.house.labelled(option)))

        def badness(option: str) -> float:
            room = self.house.labelled(option)
            useful = not is_revealed(play, room) or is_exit(play, room) or offers_key(play, room)
            danger = len(living_in(play, room)) + (3 if killer.is_hunting_in(play, room) else 0)
            return danger - (2 if useful else 0) - (4 if room == self.own_room else 0)

        return Choice(max(self.options, key=badness), f"It is the worst place for {play.name(victim)} to be.")
