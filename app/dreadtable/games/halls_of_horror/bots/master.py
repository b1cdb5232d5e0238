"""Running the Ceremony. The living host spares itself and hinders the leader. The dead want everyone dead."""

from functools import cached_property

import msgspec

from dreadtable.games.halls_of_horror import killer
from dreadtable.games.halls_of_horror.bots.aims import FAR, KEY, Aims, keys, worth
from dreadtable.games.halls_of_horror.content import Effect, content
from dreadtable.games.halls_of_horror.house import House, is_exit, is_revealed, offers_key
from dreadtable.games.halls_of_horror.participant_effects import EVERYONE_WHO, THE_ONE_WITH
from dreadtable.games.halls_of_horror.participants import hp, is_alive, living, living_in, room_of
from dreadtable.protocol.players import RUSH
from dreadtable.referee.bots import Bot, Choice


class Master(Bot):
    @cached_property
    def house(self) -> House:
        return House(self.play)

    @cached_property
    def aims(self) -> Aims:
        return Aims(self.play, self.seat, self.level != RUSH)

    @cached_property
    def home(self) -> str:
        return room_of(self.play, self.seat) if is_alive(self.play, self.seat) else ""

    def menace(self, seat: int) -> float:
        """How much another's misfortune is worth. One's own is a loss."""
        if seat == self.seat:
            return -1.5
        return 0.4 + 0.5 * min(2, keys(self.play, seat)) + 0.4 * is_exit(self.play, room_of(self.play, seat))

    def steps(self, start: str) -> dict[str, int]:
        found, frontier = {start: 0}, [start]
        for room in frontier:
            for other in self.house.passages.get(room, ()):
                if other not in found:
                    found[other] = found[room] + 1
                    frontier.append(other)
        return found

    def lair(self, room: str) -> float:
        """How good a place for the Killer it is."""
        steps = self.steps(room)
        near = [self.menace(seat) / (1 + steps.get(room_of(self.play, seat), FAR)) ** 1.5 for seat in living(self.play)]
        return 4 * (max(near, default=0) + min([0, *near]))

    @cached_property
    def fury(self) -> float:
        """Above 0 when a stronger Killer is worse for the others."""
        return 1 if not self.home or self.lair(killer.room(self.play)) >= 0 else -1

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
                return sum(self.menace(seat) * self.harm(effect, seat) for seat in touched)
            scores = {seat: THE_ONE_WITH[effect.who](play, seat) for seat in living(play)}
            tied = [seat for seat in scores if scores[seat] == max(scores.values())]
            return max((self.menace(seat) * self.harm(effect, seat) for seat in tied), default=0)
        awake = killer.is_active(play)
        strength = {
            "rage": effect.amount,
            "killer-hp": effect.amount / 3,
            "stun": -2 * awake,
            "activate": 2 - 2 * awake,
        }
        others = {"killer-move": effect.amount * awake, "killer-place": 2 * awake, "gift": 0.5 if self.home else -1}
        return self.fury * strength.get(effect.do, 0) + others.get(effect.do, 0)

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
        seat = max(map(int, self.options), key=lambda seat: self.menace(seat) * self.harm(effect, seat))
        if self.harm(effect, seat) > 0:
            return Choice(str(seat), f"{self.play.name(seat)} is the one who most needs slowing down.")
        return Choice(
            str(seat), "Keep it for yourself." if seat == self.seat else "It is wasted on them, which suits you."
        )

    def _walk(self) -> tuple[float, str]:
        walks = [(self.lair(self.house.labelled(option[5:])), option) for option in self.starting("move:")]
        value, option = max(walks, default=(-FAR, ""))
        return value - self.lair(killer.room(self.play)), option

    def _why_there(self, room: str) -> str:
        if caught := [seat for seat in living_in(self.play, room) if seat != self.seat]:
            return f"It sets the Killer on {self.play.name(caught[0])}."
        return "It leaves the Killer nearer the others" + (" than you." if self.home else ".")

    def on_use_symbol(self) -> Choice:
        gained, walk = self._walk()
        tracks = ("enrage", "heal") if self.fury > 0 else ("stop", "heal")
        if walk and (gained > 0 or not self.offered(*tracks)):
            return Choice(walk, self._why_there(self.house.labelled(walk[5:])))
        why = "He is well placed, so make him stronger." if self.fury > 0 else "He is near you, so give him the least."
        return Choice(self.offered(*tracks, *self.options), why)

    def on_stalk(self) -> Choice:
        gained, walk = self._walk()
        if gained > 0:
            return Choice(walk, self._why_there(self.house.labelled(walk[5:])))
        return Choice("stop", "He is as well placed as he can be.")

    def on_place_killer(self) -> Choice:
        return Choice(
            max(self.options, key=lambda o: self.lair(self.house.labelled(o))), "It is the furthest from you."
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
            option = max(self.options, key=lambda each: self.lair(self.house.labelled(each)))
            return Choice(option, self._why_there(self.house.labelled(option)))
        if verb == "exhaust":
            return self._room(-1, "It is a Room that the others could have used.")
        return self._room(
            1, "It is handier for you than for the others." if self.home else "It is out of everyone's way."
        )

    def on_lock(self) -> Choice:
        return self._room(-1, "It is more in the others' way than in yours.")

    def on_shove(self) -> Choice:
        play, victim = self.play, int(str(self.facts["seat"]))
        if victim == self.seat:
            option = min(self.options, key=lambda each: self.aims.turns_by(self.house.labelled(each)))
            return Choice(option, self.aims.way_by(self.house.labelled(option)))

        def plight(option: str) -> float:
            room = self.house.labelled(option)
            useful = not is_revealed(play, room) or is_exit(play, room) or offers_key(play, room)
            return (
                3 * killer.is_hunting_in(play, room) + len(living_in(play, room)) - 2 * useful - 4 * (room == self.home)
            )

        return Choice(max(self.options, key=plight), f"It is the worst place for {play.name(victim)} to be.")
