basic_equipment:
  id: straitjacket
  name: Straitjacket
  icon: tshirt_crew
  count: 5
  flavour: Good, thick canvas, once you have your arms back.
  defence: {blue: 1}
  upgrades:
    - {junk: [any, any], defence: {blue: 1}}
    - {junk: [any, any, any], defence: {blue: 1}}

basic_weapons:
  - id: bed-rail
    name: Bed Rail
    icon: pipe_wrench
    key: strength
    attack: {bolt: {successes: 1}}
    upgrades: [{junk: [any, any], attack: {red: 1}}]
  - id: sock-of-soap
    name: Soap in a Sock
    icon: mace
    key: strength
    attack: {bolt: {keywords: [stun]}}
    upgrades: [{junk: [any, any], attack: {green: 1, rerolls: 1}}]
  - id: mirror-shard
    name: Mirror Shard
    icon: mirror_rectangle
    key: dexterity
    attack: {keywords: [pierce], bolt: {successes: 1}}
    upgrades: [{junk: [any, any], attack: {green: 1, bolt: {keywords: [critical]}}}]
  - id: catapult
    name: Bandage Sling
    icon: bow_arrow
    key: dexterity
    range: [1, 2]
    attack: {bolt: {successes: 1}}
    upgrades: [{junk: [any, any], attack: {green: 1, reach: 1}}]
  - id: case-notes
    name: Case Notes
    icon: script_text
    key: wisdom
    range: [0, 2]
    flavour: Read aloud, they hurt everyone.
    upgrades: [{junk: [any, any], attack: {bolt: {successes: 2}}}]
  - id: candle-stub
    name: Candle Stub
    icon: candle
    key: wisdom
    range: [0, 1]
    attack: {bolt: {keywords: [fire]}}
    upgrades: [{junk: [any, any], attack: {green: 1, keywords: [holy]}}]
