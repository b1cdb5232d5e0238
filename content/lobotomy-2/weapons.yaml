weapons:
  - id: fire-axe
    name: Fire Axe
    icon: axe
    key: strength
    threshold: 3
    flavour: In case of emergency.
    attack: {red: 1}
    upgrades:
      - {junk: [rock, wood], attack: {keywords: [pierce]}}
      - {junk: [pipe, any], skilled: yes, attack: {bolt: {keywords: [critical]}}}
