disorders:
  aggression:
    - id: see-red
      name: See Red
      icon: eye
      abilities:
        - {when: [bloodied], attack: {green: 1}}
        - {type: weapon-attack, cooldown: 3, attack: {keywords: [critical]}}
  anxiety:
    - id: flinch
      name: Flinch
      icon: shield_half_full
      abilities: [{type: defence, cooldown: 2, defence: {brown: 1}}]
  ocd:
    - id: count-the-steps
      name: Count the Steps
      icon: shoe_print
      abilities: [{type: active, cooldown: 2, effects: [{do: move, amount: 2}]}]
  schizophrenia:
    - id: cold-spot
      name: Cold Spot
      icon: snowflake
      abilities:
        - {type: attack, cost: {ap: 1}, cooldown: 2, key: wisdom, range: [0, 2], attack: {green: 1, keywords: [frost]}}
