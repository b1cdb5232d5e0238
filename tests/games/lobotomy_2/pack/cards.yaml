basic_equipment:
  id: straitjacket
  name: Straitjacket
  icon: tshirt_crew
  count: 5
  defence: {blue: 1}
  upgrades:
    - {junk: [any, any], defence: {blue: 1}}
    - {junk: [any, any, any], defence: {blue: 1}}

basic_weapons:
  - {id: club, name: Club, icon: sword, key: strength}
  - {id: sling, name: Sling, icon: sword, key: dexterity, range: [1, 2]}
  - {id: scroll, name: Scroll, icon: sword, key: wisdom, range: [0, 2]}
  - id: shard
    name: Shard
    icon: sword
    key: dexterity
    attack: {bolt: {successes: 1}}
    upgrades: [{junk: [any, any], attack: {red: 1}}]
  - {id: stick, name: Stick, icon: sword, key: strength}
  - {id: stone, name: Stone, icon: sword, key: strength}

weapons:
  - {id: scope, name: Scope, icon: sword, key: wisdom, threshold: 3, range: [0, 9]}
  - id: reaper
    name: Reaper
    icon: sword
    key: strength
    attack: {effects: [{do: heal, when: [kill]}]}
  - {id: fire, name: Torch, icon: sword, key: strength, threshold: 3, attack: {keywords: [fire]}}
  - {id: frost, name: Icicle, icon: sword, key: strength, threshold: 3, range: [0, 5], attack: {keywords: [frost]}}
  - {id: stun, name: Cosh, icon: sword, key: strength, threshold: 3, attack: {keywords: [stun]}}
  - {id: aoe, name: Flail, icon: sword, key: strength, threshold: 3, range: [0, 1], attack: {keywords: [aoe]}}
  - {id: pierce, name: Awl, icon: sword, key: strength, threshold: 3, attack: {keywords: [pierce]}}
  - {id: lifesteal, name: Fang, icon: sword, key: strength, threshold: 3, attack: {keywords: [lifesteal]}}
  - {id: ethereal, name: Wisp, icon: sword, key: strength, threshold: 3, attack: {keywords: [ethereal]}}
  - {id: critical, name: Razor, icon: sword, key: strength, threshold: 3, attack: {keywords: [critical]}}
  - {id: holy, name: Relic, icon: sword, key: strength, threshold: 3, attack: {keywords: [holy]}}
  - {id: flint, name: Flint, icon: sword, key: strength, threshold: 3, attack: {bolt: {keywords: [fire]}}}
  - {id: revolver, name: Revolver, icon: sword, key: dexterity, threshold: 3, range: [1, 2], attack: {keywords: [fire]}}
  - {id: gloves, name: Gloves, icon: sword, key: strength, threshold: 3, abilities: [{defence: {brown: 1}}]}
  - id: straw
    name: Straw
    icon: sword
    key: dexterity
    threshold: 3
    attack: {successes: 2, bolt: {keywords: [lifesteal], effects: [{do: gain, what: junk}]}}
  - id: axe
    name: Axe
    icon: sword
    key: strength
    threshold: 3
    attack: {red: 1}
    upgrades:
      - {junk: [rock, wood], attack: {green: 1}}
      - {junk: [pipe, any], skilled: yes, attack: {red: 2}}
  - id: paddle
    name: Paddle
    icon: sword
    key: any
    threshold: 4
    attack: {keywords: [aoe]}
    upgrades:
      - {junk: [wood, paper], attack: {bolt: {successes: 1}, effects: [{do: move, stealth: yes}]}}
      - {junk: [glass, wood], skilled: yes, attack: {green: 1}}
      - {junk: [rock, wood, any], skilled: yes, attack: {red: 1}}

equipment:
  - id: jacket
    name: Jacket
    icon: shield
    defence: {blue: 1, brown: 1, bolt: {successes: 1}}
    upgrades:
      - {junk: [paper, wood], defence: {successes: 1}}
      - {junk: [any, any, any], defence: {blue: 1}}
  - {id: mail, name: Mail, icon: shield, defence: {successes: 1}, abilities: [{immune: [fire]}]}
  - {id: cloak, name: Cloak, icon: shield, defence: {blue: 1, bolt: {keywords: [dodge]}}}
  - {id: spines, name: Spines, icon: shield, defence: {keywords: [deflect]}}
  - {id: buckler, name: Buckler, icon: shield, defence: {keywords: [counterattack]}}
  - {id: feathers, name: Feathers, icon: shield, defence: {blue: 1, bolt: {effects: [{do: blink}]}}}
  - {id: charm, name: Charm, icon: star, abilities: [{attack: {green: 1}, defence: {blue: 1}}]}
  - {id: slippers, name: Slippers, icon: star, abilities: [{gait: [stealth]}]}
  - {id: shroud, name: Shroud, icon: star, abilities: [{gait: [ethereal]}]}
  - {id: leash, name: Leash, icon: star, abilities: [{calms: [hound]}]}
  - id: halo
    name: Halo
    icon: star
    abilities: [{type: active, cost: {insanity: 2}, effects: [{do: boost, until: turn, perk: {stats: {strength: 1}}}]}]
  - id: mine
    name: Mine
    icon: mine
    untap: {junk: 2}
    abilities:
      - {name: Lay, type: active, tap: yes, effects: [{do: place, what: mine}]}
      - {name: Fire, type: attack, origin: mine, attack: {red: 3, keywords: [aoe]}, effects: [{do: remove, what: mine}]}
  - {id: satchel, name: Satchel, icon: star, abilities: [{stats: {insanity: 1, disorders: 1, items: 1}}]}
  # Free levers for the tests to pull. `scene.LEVERS` finds them by name.
  - id: levers
    name: Levers
    icon: star
    abilities:
      - {name: heal, type: active, effects: [{do: heal}]}
      - {name: hurt, type: active, effects: [{do: wound}]}
      - {name: die, type: active, effects: [{do: kill}]}
      - {name: mend, type: active, effects: [{do: heal, who: monsters}]}
      - {name: tend, type: active, target: ally, range: [0, 2], effects: [{do: heal, who: target}]}
      - {name: zap, type: active, target: monster, range: [0, 2], effects: [{do: wound, who: target}]}
      - {name: hex, type: active, target: monster, range: [0, 2], unseen: yes, effects: [{do: wound, who: target}]}
      - {name: cull, type: active, effects: [{do: wound, who: monsters, amount: 2}]}
      - {name: stride, type: active, effects: [{do: move, amount: 2}]}
      - {name: blink, type: active, effects: [{do: blink, amount: 2}]}
      - {name: d3, type: active, effects: [{do: gain, what: junk, die: d3}]}
      - {name: weapon, type: active, effects: [{do: gain, what: weapon}]}
      - {name: back, type: active, effects: [{do: hunt, amount: -1}]}
      - {name: spawn, type: active, effects: [{do: spawn}]}
      - {name: call, type: active, effects: [{do: spawn, what: mouse}]}
      - {name: final, type: active, effects: [{do: final}]}
      - {name: daze, type: active, effects: [{do: inflict, what: stun}]}
      - {name: test, type: active, effects: [{do: test, attribute: imagination, needs: 2, passed: [{do: gain, what: junk}]}]}
      - {name: retry, type: active, effects: [{do: boost, perk: {attack: {rerolls: 1}}}]}
      - {name: glean, type: active, effects: [{do: boost, perk: {attack: {effects: [{do: gain, what: junk}]}}}]}
      - {name: reap, type: active, effects: [{do: boost, perk: {attack: {effects: [{do: gain, what: junk, when: [kill]}]}}}]}
      - {name: stoke, type: active, effects: [{do: boost, perk: {when: [foe-burning], attack: {red: 1}}}]}
      - {name: cosh, type: active, effects: [{do: boost, perk: {defence: {effects: [{do: inflict, who: monsters, what: stun}]}}}]}
      - {name: cure, type: active, effects: [{do: cure, what: infection}]}
      - {name: drop, type: active, effects: [{do: lose, what: item}]}
      - {name: purple, type: active, effects: [{do: spawn, what: mouse, at: [purple]}]}
      - {name: pick-on, type: active, effects: [{do: wound, who: weakest}]}
      - {name: fork, type: active, effects: [{do: choose, options: [{effects: [{do: heal}]}, {effects: [{do: wound}]}]}]}
      - {name: graded, type: active, effects: [{do: test, attribute: wisdom, needs: 1, bands: [{least: 2, effects: [{do: heal}]}]}]}
      - {name: slay, type: active, target: monster, effects: [{do: kill, who: target}]}
      - {name: shove, type: active, target: monster, effects: [{do: push, who: target}]}
      - {name: bleed, type: active, cost: {wounds: 2}, effects: [{do: gain, what: junk}]}
      - {name: shelter, type: active, effects: [{do: boost, who: characters, perk: {immune: [aoe]}}]}
      - {name: chill, type: active, effects: [{do: inflict, what: frost}]}
      - {name: battle, type: active, effects: [{do: battle}]}
      - name: smash
        type: active
        effects:
          - do: test
            attribute: strength
            bands:
              - {least: 6, effects: [{do: breach}, {do: gain, what: weapon}]}
              - {least: 1, most: 1, effects: [{do: spawn, what: mouse, at: [here]}]}
              - {least: 0, most: 0, effects: [{do: spawn, what: mouse, amount: 2, at: [here]}]}

disorders:
  aggression:
    - {id: finisher, name: Finisher, icon: eye, abilities: [{type: weapon-attack, cooldown: 3, attack: {keywords: [critical, pierce]}}]}
    - {id: surge, name: Surge, icon: eye, abilities: [{type: weapon-attack, cost: {insanity: 1}, cooldown: 1, attack: {red: 1}}]}
    - {id: grudge, name: Grudge, icon: eye, abilities: [{when: [wounded], attack: {green: 1}}]}
    - id: glare
      name: Glare
      icon: eye
      abilities: [{type: attack, cost: {ap: 2}, cooldown: 2, key: wisdom, range: [0, 1], attack: {red: 1}}]
    - {id: temper, name: Temper, icon: eye, abilities: [{test: {blue: 1}}]}
  anxiety:
    - {id: flinch, name: Flinch, icon: eye, abilities: [{type: defence, cooldown: 2, defence: {brown: 1}}]}
    - id: retreat
      name: Retreat
      icon: eye
      abilities:
        - {type: active, cost: {ap: 1}, cooldown: 4, effects: [{do: gain, what: junk}]}
        - {attack: {green: 1}}
    - {id: fret, name: Fret, icon: eye, abilities: [{test: {blue: 1}}]}
    - {id: worry, name: Worry, icon: eye, abilities: [{test: {blue: 1}}]}
    - {id: dread, name: Dread, icon: eye, abilities: [{test: {blue: 1}}]}
  ocd:
    - {id: tally, name: Tally, icon: eye, abilities: [{test: {blue: 1}}]}
    - {id: tidy, name: Tidy, icon: eye, abilities: [{test: {blue: 1}}]}
  schizophrenia:
    - {id: voices, name: Voices, icon: eye, abilities: [{test: {blue: 1}}]}
    - {id: visions, name: Visions, icon: eye, abilities: [{test: {blue: 1}}]}

memories:
  - {id: summer, name: Summer, icon: star, abilities: [{test: {blue: 1}}]}
  - {id: autumn, name: Autumn, icon: star, abilities: [{test: {blue: 1}}]}
  - {id: winter, name: Winter, icon: star, abilities: [{test: {blue: 1}}]}
  - {id: spring, name: Spring, icon: star, abilities: [{test: {blue: 1}}]}
  - {id: easter, name: Easter, icon: star, abilities: [{test: {blue: 1}}]}
