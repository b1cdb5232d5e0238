equipment:
  - id: land-mine
    name: Land Mine
    icon: mine
    flavour: It was a bedpan this morning.
    untap: {junk: 2}
    abilities:
      - {name: Lay it, type: active, tap: yes, effects: [{do: place, what: mine}]}
      - {name: Set it off, type: attack, origin: mine, attack: {red: 3, keywords: [aoe]}, effects: [{do: remove, what: mine}]}
