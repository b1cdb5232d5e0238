investigators:
  - id: odile
    name: Odile Thibault
    calling: War nurse
    flavour: She closed four hundred pairs of eyes in France. Lately some have been opening.
    colour: '#5aa5ff'
    shape: circle
    health: 10
    sanity: 10
    skill: 3
    body:
      - {name: Stretcher Bearer, strength: 6, marksmanship: 3, dexterity: 5, gear: field-satchel}
      - {name: Steady Hands, strength: 4, marksmanship: 4, dexterity: 6, gear: lancet}
    mind:
      - name: Triage
        intellect: 5
        willpower: 6
        lore: 3
        luck: 2
        ability: {free: yes, effects: [{do: heal, who: ally, amount: 4}]}
      - name: Night Ward
        intellect: 4
        willpower: 7
        lore: 3
        luck: 2
        ability: {free: yes, effects: [{do: cure, who: ally, then: [{do: soothe}]}]}

  - id: barnaby
    name: Barnaby Thorne
    calling: Antiquarian
    flavour: Fifty years of pricing dead men's things, and one lot he should never have sold.
    colour: '#f0d442'
    shape: square
    health: 7
    sanity: 13
    skill: 4
    body:
      - {name: Spry for Seventy, strength: 4, marksmanship: 3, dexterity: 4, gear: blackthorn}
      - {name: Ink-Stained, strength: 2, marksmanship: 3, dexterity: 4, gear: bind}
    mind:
      - name: Seen Its Like
        intellect: 7
        willpower: 5
        lore: 6
        luck: 1
        ability: {rerolls: [intellect, willpower, lore]}
      - name: Reads the Margins
        intellect: 5
        willpower: 5
        lore: 8
        luck: 1
        ability: {free: yes, effects: [{do: learn, what: lull}]}

  - id: ines
    name: Ines Medeiros
    calling: News photographer
    flavour: The same stranger stands at the back of her last eleven pictures, each time nearer.
    colour: '#00a378'
    shape: hexagon
    health: 10
    sanity: 10
    skill: 3
    body:
      - {name: Quick on the Shutter, strength: 3, marksmanship: 5, dexterity: 6, gear: flash-lamp}
      - {name: Over the Fence, strength: 4, marksmanship: 3, dexterity: 7, gear: copy-boy}
    mind:
      - name: First on the Scene
        intellect: 5
        willpower: 5
        lore: 3
        luck: 3
        ability: {free: yes, effects: [{do: run, amount: 3}]}
      - name: Eye for Detail
        intellect: 6
        willpower: 5
        lore: 4
        luck: 2
        ability: {free: yes, effects: [{do: boost, bonus: {puzzle: 4}, until: turn}]}

  - id: lucille
    name: Lucille Fontaine
    calling: Jazz singer
    flavour: She woke knowing a tune that nobody wrote. Dogs leave the room when she hums it.
    colour: '#ffc8e2'
    shape: diamond
    health: 9
    sanity: 11
    skill: 3
    body:
      - {name: Speakeasy Manners, strength: 3, marksmanship: 6, dexterity: 5, gear: derringer}
      - {name: Light on Her Feet, strength: 4, marksmanship: 3, dexterity: 6, gear: pianist}
    mind:
      - name: One Slow Number
        intellect: 4
        willpower: 6
        lore: 4
        luck: 3
        ability: {free: yes, effects: [{do: soothe, who: room, amount: 2}]}
      - name: From the Top
        intellect: 4
        willpower: 5
        lore: 4
        luck: 4
        ability: {rerolls: [dexterity, willpower, luck]}

  - id: tobias
    name: Tobias Lindqvist
    calling: Dock worker
    flavour: He unloaded the crate that knocked. He is the last of that shift still ashore.
    colour: '#f09040'
    shape: pentagon
    health: 14
    sanity: 7
    skill: 2
    body:
      - {name: Built for Cargo, strength: 8, marksmanship: 2, dexterity: 4, gear: bale-hook}
      - {name: Sure on a Plank, strength: 7, marksmanship: 3, dexterity: 5, gear: wharf-dog}
    mind:
      - name: Slow to Anger
        intellect: 3
        willpower: 6
        lore: 1
        luck: 3
        ability: {free: yes, effects: [{do: boost, bonus: {combat: 2, damage: 3}, until: turn}]}
      - name: Heave Away
        intellect: 4
        willpower: 5
        lore: 2
        luck: 3
        ability: {free: yes, effects: [{do: prowl, monster: target, amount: 2, then: [{do: daze}]}]}

  - id: wen
    name: Wen Shuyi
    calling: Physics student
    flavour: Her pendulum has stopped pointing down. She has come to see what it points at.
    colour: '#4fd8e8'
    shape: triangle
    health: 9
    sanity: 11
    skill: 3
    body:
      - {name: Last Out of the Lab, strength: 4, marksmanship: 4, dexterity: 5, gear: hand-torch}
      - {name: Tinkerer, strength: 3, marksmanship: 4, dexterity: 6, gear: spark-coil}
    mind:
      - name: Checks Her Figures
        intellect: 8
        willpower: 4
        lore: 4
        luck: 2
        ability: {free: yes, effects: [{do: skill, amount: 2}]}
      - name: Rational Explanation
        intellect: 7
        willpower: 6
        lore: 3
        luck: 2
        ability: {free: yes, effects: [{do: threat, amount: -3}]}

  - id: rourke
    name: Rourke Halloran
    calling: Former detective
    flavour: They took his badge for what he put in the report. He had left out the worst.
    colour: '#d8dce4'
    shape: shield
    health: 12
    sanity: 8
    skill: 3
    body:
      - {name: Range Medal, strength: 5, marksmanship: 7, dexterity: 3, gear: service-pistol}
      - {name: Walked the Beat, strength: 6, marksmanship: 5, dexterity: 4, gear: nightstick}
    mind:
      - name: Never Lets It Go
        intellect: 5
        willpower: 5
        lore: 2
        luck: 2
        ability: {rerolls: [strength, marksmanship]}
      - name: Stay Behind Me
        intellect: 4
        willpower: 6
        lore: 2
        luck: 2
        ability: {free: yes, effects: [{do: boost, who: room, bonus: {horror: 3, evade: 3}}]}

  - id: ambrose
    name: Ambrose Keane
    calling: Defrocked priest
    flavour: He prayed for an answer for twenty years, and made the mistake of repeating it.
    colour: '#a98cff'
    shape: cross
    health: 9
    sanity: 11
    skill: 3
    body:
      - {name: Long Fasting, strength: 3, marksmanship: 2, dexterity: 5, gear: blight}
      - {name: Bell Ringer, strength: 6, marksmanship: 2, dexterity: 4, gear: censer}
    mind:
      - name: The Forbidden Office
        intellect: 4
        willpower: 6
        lore: 7
        luck: 1
        ability: {effects: [{do: wound, monster: room, amount: 3}]}
      - name: Hears Confession
        intellect: 4
        willpower: 7
        lore: 5
        luck: 2
        ability: {free: yes, effects: [{do: soothe, who: ally, amount: 4}]}

starting_items:
  - id: field-satchel
    name: Field Satchel
    icon: medical_bag
    flavour: The mud of the Somme is still in the stitching.
    types: [equipment]
    action:
      effects: [{do: heal, who: ally, amount: 2}]
  - id: lancet
    name: Surgeon's Lancet
    icon: box_cutter
    flavour: She knows where everything is, in anything put together the usual way.
    types: [weapon]
    weapon: {kind: sharp, damage: 2}
    bonus: {combat: 1}
  - id: blackthorn
    name: Blackthorn Cane
    icon: human_cane
    flavour: Cut from a hedge that the farmer had begged him not to touch.
    types: [weapon]
    weapon: {kind: blunt, damage: 2}
    bonus: {luck: 1}
  - id: flash-lamp
    name: Flash Lamp
    icon: camera
    flavour: For a fiftieth of a second, you see all of it.
    types: [equipment]
    action:
      when: [threatened]
      effects: [{do: test, attribute: dexterity, passed: [{do: daze, monster: room}]}]
  - id: copy-boy
    name: Pip, the Copy Boy
    icon: newspaper_variant_outline
    flavour: He was told to wait in the car.
    types: [ally]
    bonus: {evade: 1, puzzle: 1}
    action:
      discard: yes
      effects: [{do: prowl, monster: target, within: 1, amount: 3}]
  - id: derringer
    name: Garter Derringer
    icon: pistol
    flavour: A gift from a club owner, who turned out to need it more.
    types: [weapon]
    weapon: {kind: ranged, damage: 2, range: 1}
    bonus: {evade: 1}
  - id: pianist
    name: Amos, the Pianist
    icon: piano
    flavour: He has played through two raids and a fire, and never dropped a bar.
    types: [ally]
    bonus: {horror: 1}
    action:
      effects: [{do: soothe, who: ally}]
  - id: bale-hook
    name: Bale Hook
    icon: hook
    flavour: The handle has worn to the shape of his father's hand.
    types: [weapon]
    weapon: {kind: sharp, damage: 3}
  - id: wharf-dog
    name: Bosun, the Wharf Dog
    icon: dog_side
    flavour: He growls at one corner of every room. It is always the north one.
    types: [ally]
    bonus: {horror: 1, combat: 1}
    action:
      effects: [{do: wound, monster: target, within: 1}]
  - id: hand-torch
    name: Electric Torch
    icon: flashlight
    flavour: She has measured the beam. In this house it is four inches shorter.
    types: [equipment]
    bonus: {light: yes, evade: 1}
  - id: spark-coil
    name: Induction Coil
    icon: lightning_bolt
    flavour: Borrowed from the department, along with most of its insulation.
    types: [equipment]
    action:
      effects:
        - {do: wound, monster: target, amount: 2}
        - {do: test, attribute: dexterity, failed: [{do: damage}]}
  - id: service-pistol
    name: Unreturned Pistol
    icon: police_badge
    flavour: The inventory says that it is at the bottom of the harbour.
    types: [weapon]
    weapon: {kind: ranged, damage: 2, range: 2}
  - id: nightstick
    name: Locust Nightstick
    icon: baseball_bat
    flavour: Three raps on the kerb used to bring help running.
    types: [weapon]
    weapon: {kind: blunt, damage: 3}
  - id: censer
    name: Dented Censer
    icon: smoke
    flavour: Two pounds of brass on a yard of chain, and still faintly holy.
    types: [weapon, artifact]
    weapon: {kind: blunt, damage: 2}
    bonus: {horror: 1}
