# All eight are alike, and their first traits have the numbers of the rulebook's examples.
investigators:
  - id: ann
    name: Ann
    calling: Tester
    flavour: Plain.
    colour: '#5aa5ff'
    shape: circle
    health: 10
    sanity: 8
    skill: 3
    body: &body
      - {name: Plain, strength: 5, marksmanship: 3, dexterity: 4, gear: keepsake}
      - {name: Strong, strength: 8, marksmanship: 2, dexterity: 2, gear: ward}
    mind: &mind
      - {name: Steady, intellect: 4, willpower: 6, lore: 7, luck: 2, ability: {free: yes, effects: [{do: skill}]}}
      - {name: Clever, intellect: 6, willpower: 3, lore: 5, luck: 3, ability: {rerolls: [strength]}}
  - {id: bob, name: Bob, calling: Tester, flavour: Plain., colour: '#f0d442', shape: square,
     health: 10, sanity: 8, skill: 3, body: *body, mind: *mind}
  - {id: cat, name: Cat, calling: Tester, flavour: Plain., colour: '#f0d442', shape: square,
     health: 10, sanity: 8, skill: 3, body: *body, mind: *mind}
  - {id: dan, name: Dan, calling: Tester, flavour: Plain., colour: '#f0d442', shape: square,
     health: 10, sanity: 8, skill: 3, body: *body, mind: *mind}
  - {id: eve, name: Eve, calling: Tester, flavour: Plain., colour: '#f0d442', shape: square,
     health: 10, sanity: 8, skill: 3, body: *body, mind: *mind}
  - {id: fay, name: Fay, calling: Tester, flavour: Plain., colour: '#f0d442', shape: square,
     health: 10, sanity: 8, skill: 3, body: *body, mind: *mind}
  - {id: gus, name: Gus, calling: Tester, flavour: Plain., colour: '#f0d442', shape: square,
     health: 10, sanity: 8, skill: 3, body: *body, mind: *mind}
  - {id: hal, name: Hal, calling: Tester, flavour: Plain., colour: '#f0d442', shape: square,
     health: 10, sanity: 8, skill: 3, body: *body, mind: *mind}

starting_items:
  - {id: keepsake, name: Keepsake, types: [equipment], count: 8}
  - {id: dog, name: Dog, types: [ally]}

monsters:
  - id: zombie
    name: Zombie
    breed: humanoid
    awareness: 1
    horror: -1
    backs: [&zombie {health: 5, damage: 2, text: It moans., effects: [{do: horror, amount: 3}]}, *zombie, *zombie]
  - id: cultist
    name: Cultist
    breed: humanoid
    awareness: 0
    horror: 0
    backs:
      - &cultist
        health: 3
        damage: 1
        text: It chants.
        effects: [{do: test, attribute: lore, passed: [{do: skill}], failed: [{do: horror, amount: 2}]}]
      - *cultist
  - {id: cult-leader, name: Cult Leader, breed: humanoid, awareness: 0, horror: 0, backs: [*cultist]}
  - {id: maniac, name: Maniac, breed: humanoid, awareness: -2, horror: -1, backs: [*zombie]}
  - {id: hound, name: Hound, breed: beast, awareness: 0, horror: 0, backs: [*zombie]}
  - {id: shoggoth, name: Shoggoth, breed: eldritch, awareness: 0, horror: -3, large: yes, backs: [*zombie]}

combat:
  humanoid:
    - id: punch
      name: Punch
      weapon: unarmed
      top: {text: Punch., effects: [{do: test, attribute: strength, passed: [{do: wound}]}]}
      against: attack
      bottom: {text: Lunge., effects: [{do: test, attribute: dexterity, modifier: 1, failed: [{do: maul}]}]}
    - id: shot
      name: Shot
      weapon: ranged
      top: {text: Shot., effects: [{do: test, attribute: marksmanship, passed: [{do: weapon}], failed: [{do: stun}]}]}
      against: hiding
      bottom: {text: Search., effects: [{do: test, attribute: luck, failed: [{do: expose}]}]}
    - id: swing
      name: Swing
      weapon: melee
      top:
        text: Swing.
        effects: [{do: test, attribute: strength, passed: [{do: weapon}], failed: [{do: drop, what: weapon}]}]
      against: barrier
      bottom: {text: Smash., effects: [{do: smash}]}
    - id: cut
      name: Cut
      weapon: sharp
      top: {text: Cut., effects: [{do: weapon, modifier: 1}]}
      against: attack
      bottom: {text: Special., effects: [{do: special}]}
    - id: bash
      name: Bash
      weapon: blunt
      top: {text: Bash., effects: [{do: daze}]}
      against: barrier
      bottom: {text: Shove., effects: [{do: shove}]}
    - id: fumble
      name: Fumble
      weapon: unarmed
      top: {text: Fumble., effects: [{do: drop, what: weapon}]}
      against: barrier
      bottom: {text: It holds.}
    - id: graze
      name: Graze
      weapon: ranged
      top: {text: Graze., effects: [{do: wound}]}
      against: attack
      bottom: {text: Maul., effects: [{do: maul}]}
  beast:
    - {id: kick, name: Kick, weapon: unarmed, against: attack,
       top: {text: Kick., effects: [{do: wound, amount: 2}]}, bottom: {text: Bite., effects: [{do: damage, amount: 3}]}}
    - &miss {id: miss, name: Miss, weapon: ranged, top: {text: Miss.}, against: hiding, bottom: {text: Nothing.}}
    - &slip {id: slip, name: Slip, weapon: melee, top: {text: Slip.}, against: barrier, bottom: {text: Nothing.}}
  eldritch:
    - {id: poke, name: Poke, weapon: unarmed, against: attack,
       top: {text: Poke., effects: [{do: wound, amount: 3}]}, bottom: {text: Fold., effects: [{do: damage, amount: 4}]}}
    - *miss
    - *slip
