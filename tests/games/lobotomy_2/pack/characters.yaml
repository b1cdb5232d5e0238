# Only Max has innate abilities.
characters:
  - id: ann
    name: Ann
    colour: '#5aa5ff'
    shape: circle
    disorders: [aggression, anxiety]
    quest: {deed: loot, amount: 1}
    blue: {health: 10, strength: 2, dexterity: 3, wisdom: 1, imagination: 4}
    red: {health: 12, strength: 4, dexterity: 4, wisdom: 4, imagination: 5}
  - id: bob
    name: Bob
    colour: '#f0d442'
    shape: square
    disorders: [ocd, schizophrenia]
    quest: {deed: loot, amount: 1}
    blue: {health: 10, strength: 2, dexterity: 3, wisdom: 1, imagination: 4}
    red: {health: 12, strength: 4, dexterity: 4, wisdom: 4, imagination: 5}
  - id: cat
    name: Cat
    colour: '#ffc8e2'
    shape: diamond
    disorders: [aggression, anxiety]
    quest: {deed: loot, amount: 1}
    blue: {health: 10, strength: 2, dexterity: 3, wisdom: 1, imagination: 4}
    red: {health: 12, strength: 4, dexterity: 4, wisdom: 4, imagination: 5}
  - id: dan
    name: Dan
    colour: '#80d080'
    shape: circle
    disorders: [aggression, anxiety]
    quest: {deed: loot, amount: 1}
    blue: {health: 10, strength: 2, dexterity: 3, wisdom: 1, imagination: 4}
    red: {health: 12, strength: 4, dexterity: 4, wisdom: 4, imagination: 5}
  - id: eve
    name: Eve
    colour: '#d08080'
    shape: square
    disorders: [aggression, anxiety]
    quest: {deed: loot, amount: 1}
    blue: {health: 10, strength: 2, dexterity: 3, wisdom: 1, imagination: 4}
    red: {health: 12, strength: 4, dexterity: 4, wisdom: 4, imagination: 5}
  - id: max
    name: Max
    colour: '#c0c0c0'
    shape: diamond
    disorders: [aggression, anxiety]
    quest: {deed: loot, amount: 1}
    blue:
      health: 10
      strength: 1
      dexterity: 4
      wisdom: 3
      imagination: 2
      abilities:
        - {name: Rummage, type: active, cost: {insanity: 2}, effects: [{do: gain, what: junk}]}
        - {name: Brainwave, type: active, cost: {ap: 1, insanity: 1}, effects: [{do: gain, what: junk}]}
        - {name: Willpower, type: active, once: yes, effects: [{do: gain, what: junk}]}
        - {name: Hoard, type: active, x: yes, effects: [{do: gain, what: junk}]}
        - {name: Thick Skin, defence: {successes: 1}}
        - {name: Wind Up, type: weapon-attack, cost: {insanity: 1}, attack: {red: 1}}
    red:
      health: 12
      strength: 4
      dexterity: 4
      wisdom: 4
      imagination: 5
      abilities: [{name: Dig In, type: defence, cost: {insanity: 1}, defence: {blue: 1}}]
