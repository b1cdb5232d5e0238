memories:
  - id: kitchen-table
    name: The Kitchen Table
    icon: table_furniture
    flavour: Somebody was saving you the crust.
    abilities: [{stats: {health: 2}}]
  - id: bicycle
    name: The Blue Bicycle
    icon: bicycle
    flavour: You looked back, and he had already let go.
    abilities: [{stats: {mp: 1}, gait: [stealth]}]
  - id: fathers-coat
    name: Father's Coat
    icon: coat_rack
    flavour: You pretended to be asleep, so as to be carried.
    abilities: [{defence: {successes: 1}}]
  - id: last-dance
    name: The Last Dance
    icon: dance_ballroom
    flavour: The band had packed up. She hummed the rest.
    abilities: [{stats: {dexterity: 1}, defence: {bolt: {keywords: [dodge]}}}]
  - id: haymaking
    name: Haymaking
    icon: barley
    flavour: They let you drive the cart home, under one star.
    abilities: [{stats: {strength: 1}, attack: {rerolls: 1}}]
  - id: library-ticket
    name: A Library Ticket
    icon: book_open_page_variant
    flavour: Any of them? you asked. Any of them, she said.
    abilities: [{stats: {wisdom: 1, disorders: 1}}]
  - id: rock-pools
    name: Rock Pools
    icon: jellyfish
    flavour: Your brother gave you the better net.
    abilities:
      - {search: {brown: 1}}
      - {on: search, effects: [{do: gain, what: junk}]}
  - id: lullaby
    name: Half a Lullaby
    icon: cradle
    flavour: She would be twelve now. You still know the tune.
    abilities: [{on: turn-end, effects: [{do: heal, who: characters-near}]}]
  - id: platform-two
    name: Platform Two
    icon: train
    flavour: He ran beside the window until the platform ended.
    abilities: [{when: [alone], stats: {ap: 1}}]
  - id: old-dog
    name: The Old Dog
    icon: dog_side
    flavour: Every day at four, at the gate, whatever the weather.
    abilities: [{whom: nearby, attack: {green: 1}}]
  - id: first-snow
    name: First Snow
    icon: snowman
    flavour: They woke you at midnight, just so that you could see.
    abilities: [{immune: [frost], attack: {keywords: [frost], bolt: {successes: 1}}}]
  - id: your-own-name
    name: Your Own Name
    icon: tag_heart
    flavour: Sewn in every collar, in red, by someone who was tired.
    abilities:
      - {immune: [stun]}
      - {on: turn-start, effects: [{do: cool}]}
