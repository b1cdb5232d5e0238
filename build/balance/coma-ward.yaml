# Contests by secret Role, and with one survivor, are in tests/games/coma_ward/contests.py.
- title: The Prologue, two to six smart seats
  seats: [2, 2, 3, 4, 5, 6]
  options: &mixed {neurosis: random}
  games: 150
  figures: [{ending: all-dead, most: 0.1}]
- title: Envelope 1, smart seats
  scenarios: [envelope-1]
  games: 100
  pool: together
  seats: [2, 3, 4, 5, 6]
  options: *mixed
  figures:
    - {side: everyone, least: 0.3, most: 0.7}
    - {ending: envelope-1/drowned, least: 0.001}
- title: Envelope 2, smart seats
  scenarios: [envelope-2]
  games: 100
  seats: [3, 4, 5, 6]
  options: *mixed
  figures:
    - {side: patients, least: 0.3, most: 0.7}
    - {side: traitor, least: 0.3, most: 0.7}
    - {ending: envelope-2/spoiled, least: 0.001}
    - {ending: envelope-2/expired, least: 0.001}
- title: Envelope 3, smart seats
  scenarios: [envelope-3]
  seats: [2, 3, 4, 5, 6]
  options: *mixed
  figures:
    - {fairest: yes, most: 1.5}
    - {side: nobody, most: 0.25}
    - {ending: envelope-3/discharged, least: 0.001}
    - {ending: envelope-3/closest, least: 0.001}
- title: Envelope 4, smart seats
  scenarios: [envelope-4]
  games: 100
  pool: together
  seats: [2, 3, 4, 5, 6]
  options: *mixed
  figures:
    - {side: everyone, least: 0.3, most: 0.7}
    - {ending: envelope-4/lights-out, least: 0.001}
- title: Envelope 5, smart seats
  scenarios: [envelope-5]
  games: 100
  seats: [4, 5, 6]
  options: *mixed
  figures:
    - {side: day, least: 0.3, most: 0.7}
    - {side: night, least: 0.3, most: 0.7}
    - {ending: envelope-5/handover, least: 0.001}
- title: Envelope 6, smart seats
  scenarios: [envelope-6]
  games: 100
  seats: [2, 3, 4, 5, 6]
  options: *mixed
  figures:
    - {side: patients, least: 0.3, most: 0.7}
    - {side: traitor, least: 0.3, most: 0.7}
    - {ending: envelope-6/silence, least: 0.001}
    - {ending: envelope-6/dreaming, least: 0.001}
- title: Envelope 7, smart seats
  scenarios: [envelope-7]
  games: 100
  pool: together
  seats: [2, 3, 4, 5, 6]
  options: *mixed
  figures:
    - {side: everyone, least: 0.3, most: 0.7}
    - {ending: envelope-7/mistaken, least: 0.001}
- title: Envelope 8, smart seats
  scenarios: [envelope-8]
  games: 100
  seats: [3, 4, 5, 6]
  options: *mixed
  figures:
    - {side: patients, least: 0.3, most: 0.7}
    - {side: traitor, least: 0.3, most: 0.7}
    - {ending: envelope-8/spread, least: 0.001}
    - {ending: envelope-8/lingering, least: 0.001}
- title: Envelope 9, smart seats
  scenarios: [envelope-9]
  seats: [2, 3, 4, 5, 6]
  options: *mixed
  figures:
    - {fairest: yes, most: 1.5}
    - {side: nobody, most: 0.25}
    - {ending: envelope-9/awake, least: 0.001}
    - {ending: envelope-9/nearest, least: 0.001}
- title: Envelope 10, smart seats
  scenarios: [envelope-10]
  games: 100
  pool: together
  seats: [2, 3, 4, 5, 6]
  options: *mixed
  figures:
    - {side: everyone, least: 0.3, most: 0.7}
    - {ending: envelope-10/forever, least: 0.001}
- title: Envelope 11, smart seats
  scenarios: [envelope-11]
  seats: [4, 5, 6]
  options: *mixed
  figures:
    - {fairest: yes, most: 1.5}
    - {side: nobody, most: 0.25}
    - {ending: envelope-11/reunited, least: 0.001}
    - {ending: envelope-11/unclaimed, least: 0.001}
- title: Envelope 12, smart seats
  scenarios: [envelope-12]
  seats: [2, 3, 4, 5, 6]
  options: *mixed
  figures:
    - {fairest: yes, most: 1.5}
    - {ending: envelope-12/survivor, least: 0.001}
    - {ending: envelope-12/together, least: 0.001}
- title: Envelope 13, smart seats
  scenarios: [envelope-13]
  games: 100
  seats: [2, 3, 4, 5, 6]
  options: *mixed
  figures:
    - {side: patients, least: 0.3, most: 0.7}
    - {ending: envelope-13/betrayed, least: 0.001}
    - {ending: envelope-13/taken, least: 0.001}
- title: Co-operative envelopes, random seats
  bot: random
  scenarios: &together [envelope-1, envelope-4, envelope-7, envelope-10]
  seats: &any [2, 3, 4, 5, 6]
  options: *mixed
  figures: [{side: everyone, most: 0.05}, {ending: envelope-7/closed, least: 0.001}]
- title: Co-operative envelopes, rushing seats
  bot: rush
  scenarios: *together
  seats: *any
  options: *mixed
  figures: [{side: everyone}]
- title: Co-operative envelopes, smart seats
  of: together
  figures: [{side: everyone, above: 'Co-operative envelopes, rushing seats'}]
- title: Free-for-alls, a smart seat against a random one
  bot: 1=smart,random
  scenarios: &rivals [envelope-3, envelope-9, envelope-12]
  seats: [2]
  options: *mixed
  figures: [{seat: 1, least: 0.8}]
- title: Free-for-alls, a smart seat against a rushing one
  bot: 1=smart,rush
  scenarios: *rivals
  seats: [2]
  options: *mixed
  figures: [{seat: 1, least: 0.5}, {seat: 2, most: 0.5}]
- title: Envelope 5, a smart team against a random one
  bot: 1=smart,3=smart,random
  scenarios: [envelope-5]
  seats: [4]
  options: *mixed
  figures: [{seat: 1, least: 0.8}, {seat: 2, most: 0.05}]
- title: Envelope 5, a smart team against a rushing one
  bot: 1=smart,3=smart,rush
  scenarios: [envelope-5]
  seats: [4]
  options: *mixed
  figures: [{seat: 1, least: 0.5}, {seat: 2, most: 0.5}]
- title: Envelope 3, two random seats
  bot: random
  scenarios: [envelope-3]
  seats: [2]
  figures: [{ending: envelope-3/nobody, least: 0.001}]
- title: Envelope 9, two smart seats
  games: 400
  scenarios: [envelope-9]
  seats: [2]
  options: *mixed
  figures: [{ending: envelope-9/asleep, least: 0.001}]
