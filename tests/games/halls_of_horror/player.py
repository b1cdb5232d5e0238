"""A player for any seat that gathers two Keys and heads for an Exit, knowing only what its view shows."""

from collections import deque

from tests.games.halls_of_horror.scene import cell_of, room_faces

STEPS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}
FAR = 99


def choose(view):
    """The id of the option to take. `view` is that of the seat being asked."""
    prompt = view["prompt"]
    options = [option["id"] for option in prompt["options"]]
    house = House(view, prompt["seat"])
    match prompt["kind"].removeprefix("halls."):
        case "choose-start":
            return options[0]
        case "choose-card":
            return house.card(options)
        case "flee" | "move-elsewhere":
            # Sharing a Room only means another fight.
            return min(options, key=lambda cell: (cell in house.crowded, house.distance.get(cell, FAR)))
        case "choose-search":
            return first(options, "body", "first-aid" if house.hurt else "shed", "shed", "nothing", "room")
        case "weigh":
            return house.weigh(options)
        case "declare":
            return first(options, "shotgun", "pistol", "fireaxe", "knife")
        case "reroll":
            return "accept"
        case "use-symbol" | "stalk":
            return first(options, "stop", "heal", "enrage", max(options, key=house.room_to_breathe))
        case "choose-victim":
            return max(options, key=lambda seat: house.pieces[f"hp#{seat}"]["value"])
        case _:
            return options[-1]


def first(options, *prefixes):
    return next((option for prefix in prefixes for option in options if option.startswith(prefix)), options[0])


def step(cell, direction):
    column, row = map(int, cell.split(","))
    return f"{column + STEPS[direction][0]},{row + STEPS[direction][1]}"


class House:
    def __init__(self, view, seat):
        self.pieces = {piece["id"]: piece for piece in view["pieces"]}
        self.rooms = {cell_of(room): room for room in self.inside("board") if room["kind"] == "room"}
        figures = {other["number"]: self.pieces.get(f"figure-{other['role']}") for other in view["seats"]}
        self.living = {number: self.cell(figure) for number, figure in figures.items() if figure and figure["up"]}
        self.bodies = {self.cell(figure) for figure in figures.values() if figure and not figure["up"]}
        self.here = self.living.get(seat)
        self.rivals = {cell for number, cell in self.living.items() if number != seat}
        killer = self.pieces["killer"]
        self.killer = {self.cell(killer)} if killer["up"] and killer["place"] in self.pieces else set()
        self.crowded = self.rivals | self.killer
        self.held = [piece["component"] for piece in self.inside(f"belongings:{seat}")]
        self.hurt = self.pieces[f"hp#{seat}"]["value"] <= 7
        self.goals = self.wanted()
        # With no Key left in any Room, the rest are on other people.
        self.hunting = not self.goals
        self.distance = self.spread(self.goals or self.rivals)

    def inside(self, place):
        return [piece for piece in self.pieces.values() if piece["place"] == place]

    def cell(self, figure):
        return cell_of(self.pieces[figure["place"]])

    def tokens(self, cell, kind):
        return [piece["spot"] for piece in self.inside(self.rooms[cell]["id"]) if piece["kind"] == kind]

    def wanted(self):
        rooms = {
            cell: room for cell, room in self.rooms.items() if cell == self.here or not self.tokens(cell, "locked")
        }
        dark = {cell for cell, room in rooms.items() if room["component"] is None}
        if self.held.count("key") >= 2:
            return {
                cell for cell, room in rooms.items() if room["id"].startswith("exit") or "exit" in room["tags"]
            } or dark
        return {cell for cell in rooms if self.offers_key(cell)} | self.bodies | dark

    def offers_key(self, cell):
        face = room_faces().get(self.rooms[cell]["component"])
        covers = self.tokens(cell, "exhausted")
        if not face or "room" in covers or ("needs" in face and face["needs"] not in self.held):
            return False
        if "cost" in face and self.hurt:
            return False
        return any(slot["gives"] == "key" and f"slot-{index}" not in covers for index, slot in enumerate(face["slots"]))

    def spread(self, sources):
        distance = dict.fromkeys(sorted(sources), 0)
        queue = deque(distance)
        while queue:
            cell = queue.popleft()
            for near in (step(cell, direction) for direction in STEPS):
                if near in self.rooms and near not in distance and not self.tokens(near, "locked"):
                    distance[near] = distance[cell] + 1
                    queue.append(near)
        return distance

    def card(self, options):
        if "attack" in options:
            return "attack" if self.hunting else "escape"
        moves = [option for option in options if option in STEPS]
        needs_aid = self.hurt and "first-aid" in self.held
        if "search" in options and (self.here in self.goals or needs_aid or not moves):
            return "search"

        def cost(move):
            cell = step(self.here, move)
            return self.distance.get(cell, FAR), cell in self.crowded

        return min(moves, key=cost) if moves else options[0]

    def weigh(self, options):
        """Pays for cards until a Key leads, or a puzzle is solved, and drops the strongest rival."""
        drawn = [piece["component"] for piece in self.inside("drawn")]
        face = room_faces().get(self.rooms[self.here]["component"], {})
        if not face or "kind" in face:
            return first(options, "spend", "accept")
        rival = max(sorted(set(drawn) - {"reward-key"}), key=drawn.count, default="")
        if drawn.count("reward-key") > drawn.count(rival):
            return "accept"
        return first(options, "spend", f"drop:{rival}", "accept")

    def room_to_breathe(self, option):
        return self.spread(self.living.values()).get(option.removeprefix("move:"), 0)
