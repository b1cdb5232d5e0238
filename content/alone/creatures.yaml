creatures:
  - id: spores
    name: Spores
    flavour: A cloud that drifts against the draught.
    life: [1, 1]
    ability: courage
    normal: {dice: [3, 2], fright: 1, distance: 3}
    nightmare: {dice: [4, 3], fright: 2, distance: 2}
  - id: parasite
    name: Parasite
    flavour: It has outgrown its last host and is measuring you.
    life: [2, 1]
    ability: cold-blood
    normal: {dice: [2, 1], fright: 1, distance: 4}
    nightmare: {dice: [3, 2], fright: 2, distance: 3}
  - id: cultist
    name: Cultist
    flavour: Under the hood, a lanyard. Under the lanyard, someone from Payroll.
    life: [2, 2]
    ability: acute-sight
    normal: {dice: [2, 2], fright: 0, distance: 4}
    nightmare: {dice: [3, 3], fright: 1, distance: 3}
  - id: hybrid
    name: Hybrid
    flavour: The half that was crew keeps apologising.
    life: [2, 1]
    ability: precision
    normal: {dice: [2, 1], fright: 2, distance: 3}
    nightmare: {dice: [3, 2], fright: 3, distance: 2}
  - id: worm
    name: Worm
    flavour: The survey praised the tunnels for being so round.
    life: [2, 2]
    ability: dexterity
    normal: {dice: [3, 0], fright: 2, distance: 5}
    nightmare: {dice: [4, 1], fright: 3, distance: 4}
  - id: matriarch
    name: Matriarch
    flavour: Everything you have killed here was hers.
    life: [3, 3]
    count: 1
    normal: {dice: [5, 4], fright: 2}
    nightmare: {dice: [6, 5], fright: 3}
  - id: prophet
    name: Prophet
    flavour: The station chaplain went down the borehole. This came up, still preaching.
    life: [2, 3]
    count: 1
    normal: {dice: [3, 3], fright: 3}
    nightmare: {dice: [4, 4], fright: 4}
