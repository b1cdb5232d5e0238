characters:
  - id: ada
    name: Ada
    colour: '#5aa5ff'
    shape: circle
    flavour: A typist who read what she was typing.
    disorders: [ocd, anxiety]
    quest: {deed: search, amount: 2}
    blue:
      health: 8
      strength: 1
      dexterity: 2
      wisdom: 3
      imagination: 4
      abilities:
        - {name: Misfiled, icon: file_search, type: symbol, roll: test, symbol: blank, once: yes, test: {successes: 1}}
        - name: Strike Through
          icon: typewriter
          type: attack
          cost: {ap: 1, insanity: 2}
          key: imagination
          range: [0, 2]
    red:
      health: 10
      strength: 2
      dexterity: 2
      wisdom: 4
      imagination: 5
      abilities:
        - {name: Misfiled, icon: file_search, type: symbol, roll: test, symbol: blank, test: {successes: 1}}
        - name: Redact
          icon: typewriter
          type: attack
          cost: {ap: 1, insanity: 2}
          key: imagination
          range: [0, 2]
          attack: {keywords: [ethereal]}
  - id: bruno
    name: Bruno
    colour: '#f0d442'
    shape: square
    flavour: Forty-one fights. He can still hear the bell.
    disorders: [aggression, anxiety]
    quest: {deed: defeat, amount: 5}
    blue:
      health: 10
      strength: 4
      dexterity: 2
      wisdom: 1
      imagination: 2
      abilities:
        - {name: Southpaw, when: [unarmed], attack: {bolt: {keywords: [stun]}}}
        - {name: Haymaker, icon: boxing_glove, type: weapon-attack, when: [melee], cost: {insanity: 2}, attack: {red: 2}}
    red:
      health: 12
      strength: 5
      dexterity: 3
      wisdom: 1
      imagination: 2
      abilities:
        - {name: Southpaw, when: [unarmed], attack: {red: 1, keywords: [stun]}}
        - {name: Haymaker, icon: boxing_glove, type: weapon-attack, when: [melee], cost: {insanity: 2}, attack: {red: 3}}
  - id: cleo
    name: Cleo
    colour: '#ffc8e2'
    shape: diamond
    flavour: She went into the cabinet, and came out here.
    disorders: [schizophrenia, ocd]
    quest: {deed: flee, amount: 3}
    blue:
      health: 8
      strength: 1
      dexterity: 4
      wisdom: 2
      imagination: 3
      abilities:
        - {name: Trapdoor, defence: {bolt: {effects: [{do: blink}]}}}
        - {name: Now You Don't, icon: magic_staff, type: defence, cost: {insanity: 3}, defence: {keywords: [dodge]}}
    red:
      health: 10
      strength: 2
      dexterity: 5
      wisdom: 2
      imagination: 4
      abilities:
        - {name: Trapdoor, gait: [stealth], defence: {bolt: {effects: [{do: blink, amount: 2}]}}}
        - {name: Now You Don't, icon: magic_staff, type: defence, cost: {insanity: 2}, defence: {keywords: [dodge]}}
  - id: dev
    name: Dev
    colour: '#00a378'
    shape: hexagon
    flavour: He picked up a station that is not on any dial.
    disorders: [ocd, schizophrenia]
    quest: {deed: upgrade, amount: 2}
    blue:
      health: 8
      strength: 2
      dexterity: 2
      wisdom: 4
      imagination: 2
      abilities:
        - {name: Spare Parts, icon: cog, type: active, once: yes, cost: {insanity: 1}, effects: [{do: gain, what: junk}]}
        - name: Feedback
          icon: radio_tower
          type: symbol
          symbol: lightning
          once: yes
          attack: {successes: 1, keywords: [stun]}
    red:
      health: 10
      strength: 2
      dexterity: 3
      wisdom: 5
      imagination: 3
      abilities:
        - {name: Spare Parts, icon: cog, type: active, once: yes, effects: [{do: gain, what: junk}]}
        - {name: Feedback, icon: radio_tower, type: symbol, symbol: lightning, attack: {successes: 2, keywords: [stun]}}
  - id: edie
    name: Edie
    colour: '#f0a050'
    shape: pentagon
    flavour: She told the bees where she was going. They came too.
    disorders: [anxiety, schizophrenia]
    quest: {deed: heal, amount: 5}
    blue:
      health: 8
      strength: 1
      dexterity: 2
      wisdom: 4
      imagination: 3
      abilities:
        - name: Honey
          icon: beehive_outline
          type: active
          x: yes
          target: character
          range: [0, 1]
          effects: [{do: heal, who: target}]
        - {name: The Swarm, on: wounded, once: yes, when: [melee], effects: [{do: wound, who: target}]}
    red:
      health: 10
      strength: 2
      dexterity: 2
      wisdom: 5
      imagination: 4
      abilities:
        - name: Royal Jelly
          icon: beehive_outline
          type: active
          x: yes
          target: character
          range: [0, 2]
          effects: [{do: heal, who: target, amount: 2}]
        - {name: The Swarm, on: turn-start, effects: [{do: wound, who: monsters-near}]}
  - id: finn
    name: Finn
    colour: '#4fd8e8'
    shape: triangle
    flavour: He has one telegram left to deliver.
    disorders: [ocd, aggression]
    quest: {deed: door, amount: 4}
    blue:
      health: 8
      strength: 2
      dexterity: 4
      wisdom: 2
      imagination: 2
      abilities:
        - {name: Express, stats: {mp: 1}}
        - {name: Short Cut, icon: bike_fast, type: active, cost: {insanity: 1}, effects: [{do: move, stealth: yes}]}
    red:
      health: 10
      strength: 3
      dexterity: 5
      wisdom: 2
      imagination: 2
      abilities:
        - {name: Special Delivery, stats: {mp: 1, ap: 1}}
        - {name: Short Cut, icon: bike_fast, type: active, cost: {insanity: 1}, effects: [{do: move, stealth: yes}]}
  - id: greta
    name: Greta
    colour: '#e8e4f0'
    shape: cross
    flavour: Her order stopped believing her. The voice did not.
    disorders: [schizophrenia, aggression]
    quest: {deed: defeat-elite, amount: 2}
    blue:
      health: 9
      strength: 2
      dexterity: 1
      wisdom: 4
      imagination: 2
      abilities:
        - {name: Vigil, whom: nearby, defence: {rerolls: 1}}
        - name: Votive Flame
          icon: candle
          type: weapon-attack
          cost: {insanity: 2}
          attack: {keywords: [fire, holy]}
    red:
      health: 11
      strength: 3
      dexterity: 2
      wisdom: 5
      imagination: 2
      abilities:
        - {name: Vigil, whom: nearby, defence: {successes: 1}}
        - name: Votive Flame
          icon: candle
          type: weapon-attack
          cost: {insanity: 1}
          attack: {red: 1, keywords: [fire, holy]}
  - id: hugo
    name: Hugo
    colour: '#b7c44a'
    shape: shield
    flavour: He held the bridge. Nobody has told him that he can stop.
    disorders: [aggression, anxiety]
    quest: {deed: wounded, amount: 8}
    blue:
      health: 11
      strength: 3
      dexterity: 3
      wisdom: 2
      imagination: 1
      abilities:
        - {name: Hold the Line, icon: shield_sword, type: defence, cost: {insanity: 2}, defence: {blue: 1, keywords: [counterattack]}}
        - name: On Me
          icon: whistle
          type: active
          once: yes
          target: monster
          range: [1, 2]
          effects: [{do: put, who: target, at: [here]}]
    red:
      health: 14
      strength: 4
      dexterity: 4
      wisdom: 2
      imagination: 1
      abilities:
        - {name: Hold the Line, icon: shield_sword, type: defence, cost: {insanity: 1}, defence: {brown: 1, keywords: [counterattack]}}
        - name: On Me
          icon: whistle
          type: active
          once: yes
          effects: [{do: put, who: monsters-near, within: 1, at: [here]}]
  - id: iris
    name: Iris
    colour: '#b58cff'
    shape: drop
    flavour: She paints doors. Lately they open.
    disorders: [schizophrenia, anxiety]
    quest: {deed: ability, amount: 5}
    blue:
      health: 8
      strength: 1
      dexterity: 3
      wisdom: 2
      imagination: 4
      abilities:
        - {name: Paint a Door, icon: brush, type: active, cost: {ap: 1, insanity: 1}, effects: [{do: breach}]}
        - {name: Vermilion, icon: palette, type: symbol, symbol: insanity, attack: {successes: 2}}
    red:
      health: 10
      strength: 2
      dexterity: 4
      wisdom: 2
      imagination: 5
      abilities:
        - {name: Wet Paint, gait: [ethereal]}
        - {name: Vermilion, icon: palette, type: symbol, symbol: insanity, attack: {successes: 3, keywords: [lifesteal]}}
