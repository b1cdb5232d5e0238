# Unofficial stand-in content, written for Dreadtable. docs/coma-ward-packs.md describes the format.
game: coma-ward

mat:
  strength: [1, 2, 3, 3, 4]
  dexterity: [2, 3, 3, 4, 5]
  focus: [7, 7, 6, 6, 5, 5, 4, 4, 3, 3, 2]

printed:
  entrance: Entrance
  lobby: Lobby
  nurses-station: Nurses' Station
  closet: Closet

floors:
  - name: Basement
    north: [slot, closet, slot, slot]
    south: [slot, slot, closet, slot]
    elevator: [stuck, stuck, next, any, any, any]
  - name: Floor 1
    north: [slot, slot, lobby, slot]
    south: [slot, slot, entrance, slot]
    elevator: [stuck, next, next, any, any, any]
  - name: Floor 2
    north: [slot, nurses-station, slot, slot]
    south: [slot, slot, closet, slot]
    elevator: [stuck, next, next, any, any, any]
  - name: Floor 3
    north: [slot, slot, nurses-station, slot]
    south: [slot, closet, slot, slot]
    elevator: [stuck, next, next, any, any, any]

help:
  - heading: Two acts
    text: >-
      In the *Prologue* you search an empty hospital for three Clues. They pick one of thirteen sealed envelopes, and its
      *Phenomenon* says how to win: together, in teams, or alone. Until then nobody knows. The Rooms, cards, envelopes and
      art are unofficial stand-ins.
  - heading: Your turn
    text: >-
      First, as often as you like: Move up to your Dexterity (a Floor by the Stairs, or a try at the
      Elevator, is 1), use or drop Items, trade with someone on your space, and,
      once, use your Neurosis. Then one main action: step into an unexplored Room to reveal it, Rummage in a known one,
      pick up what lies there, or click someone on your space to Attack or Steal.
  - heading: Checks
    text: >-
      Roll as many dice as the statistic. Each 5 or 6 is a success, and each 4 splits into two new dice. Revealing and
      Rummaging need *Focus 3+*, which is three successes. Pass, and you draw an Item, which may be a Clue. Fail, and the
      player on your left reads you a Hallucination.
  - heading: Health and Terror
    text: >-
      {heart} Health sets Strength, Dexterity and how many Items you can carry, and at 0 you are Eliminated. {head_alert}
      Terror lowers Focus but strengthens your Neurosis, and past 10 it costs Health. At Terror 0 you may turn your
      Neurosis over. In the Prologue, ending your turn
      out of everyone's sight adds 1 Terror: the hallway sees itself, and a Room sees just outside its door, and opposite.
  - heading: Fighting
    text: >-
      The attacker rolls Strength and Weapons. The defender Dodges, with Dexterity and 2 more, or Counter-Attacks. More
      successes wins, and a tie harms nobody. A winning Attack or Counter-Attack deals the Weapons' Damage, or 1 unarmed.
      A winning Dodge steps away. Some Medicine can be forced on a player by an Attack.
  - heading: Secrets
    text: >-
      You read your Quirk, and any Role, behind a curtain before you act on it, and again with *My secrets*. A Quirk earns
      counters in the Prologue, and pays them off at the third Clue. In some Phenomena the Eliminated become Entities, who
      may meddle once a round.
