# Unofficial stand-in content. The counts follow the box; the faces, words and art are Dreadtable's own.
game: halls-of-horror

things:
  knife: {name: Knife, icon: knife, hits_on: 5, damage: 3, flavour: Somebody has kept it very sharp.}
  fireaxe: {name: Fireaxe, icon: axe, hits_on: 5, damage: 4, flavour: The glass was already broken.}
  pistol: {name: Pistol, icon: pistol, hits_on: 4, damage: 4, loaded: 2, flavour: Still warm.}
  shotgun: {name: Shotgun, icon: shotgun, hits_on: 4, damage: 5, loaded: 1, flavour: The gamekeeper's spare.}
  first-aid: {name: First Aid Kit, icon: medical_bag, colour: '#9c2a2a', heals: 3, flavour: Half the gauze is gone.}
  vest: {name: Vest, icon: shield, colour: '#3f5a6e', flavour: It did not help the last owner twice.}
  panic: {name: Panic, icon: head_alert, colour: '#a04a18', flavour: Your hands belong to someone else.}
  resolve: {name: Resolve, icon: star_four_points, colour: '#5a4796', count: 40}
  key: {name: Key, icon: key_variant, colour: '#a87a24', count: 10}
  bullet: {name: Bullet, icon: bullet, colour: '#6b6440', count: 20}
  shell: {name: Shell, icon: ammunition, colour: '#7c4034', count: 20}
  damage: {name: Damage, icon: water, colour: '#8f1a1c'}
  exit: {name: Exit, icon: exit_run, colour: '#2f6e55'}

rewards:
  - {kind: melee, name: Melee, icon: axe, colour: '#9fb4c0'}
  - {kind: firearm, name: Firearm, icon: pistol, colour: '#6fa8d8'}
  - {kind: utility, name: Utility, icon: medical_bag, colour: '#7fd0a8'}
  - {kind: ammo, name: Ammo, icon: ammunition, colour: '#b8b060'}
  - {kind: key, name: Key, icon: key_variant, colour: '#f0c050'}
  - {kind: damage, name: Damage, icon: water, colour: '#e8503c'}
  - {kind: panic, name: Panic, icon: head_alert, colour: '#ff9d4a'}

gifts:
  - {id: carving-set, name: Carving Set, holds: [{gives: knife}], flavour: The fork is missing.}
  - {id: long-parcel, name: Long Parcel, holds: [{gives: fireaxe}], flavour: No wrapping could hide the shape.}
  - {id: hollow-hymnal, name: Hollow Hymnal, holds: [{gives: pistol}], flavour: It falls open at the funeral service.}
  - {id: cello-case, name: Cello Case, holds: [{gives: shotgun}], flavour: It plays one note.}
  - {id: get-well-hamper, name: Get-Well Hamper, holds: [{gives: first-aid}], flavour: The card is dated tomorrow.}
  - {id: tailors-box, name: Tailor's Box, holds: [{gives: vest}], flavour: It is exactly your size.}
  - {id: surgeons-roll, name: Surgeon's Roll, holds: [{gives: knife}, {gives: first-aid}], flavour: One half undoes the other.}
  - {id: constables-effects, name: Constable's Effects, holds: [{gives: vest}, {gives: pistol}], flavour: So help did come.}
  - {id: music-box, name: Music Box, holds: [{gives: panic}], flavour: It plays the song your mother sang.}
  - {id: family-portrait, name: Family Portrait, holds: [{gives: panic}, {gives: damage}], flavour: 'You are in it, and the glass cuts.'}
  - {id: jack-in-the-box, name: Jack-in-the-Box, holds: [{gives: damage, amount: 2}], flavour: Jack has teeth.}
  - {id: ticking-hatbox, name: Ticking Hatbox, holds: [{gives: damage, amount: 3}], flavour: Then it stops ticking.}

help:
  - heading: The goal
    text: >-
      Find *two* {key_variant} *Keys*, reach an {exit_run} *Exit* and Search it. The first one out wins. If you
      die you become Master of the Ceremony, and win by seeing the last Participant dead.
  - heading: A turn
    text: >-
      Everyone picks one card in secret. The cards turn over together and are carried out from the
      {candle} *First Player* round. Then comes the *Ceremony*: Rooms are locked, a card is played, and its {skull}
      symbols move, heal or enrage the Killer.
  - heading: Searching
    text: >-
      A Room's {magnify} number is how many Reward cards you draw. Of the rewards printed on the Room, you take the
      one drawn most often, the leftmost on a tie, even if it hurts. A *square* can be found once. An *octagon*
      exhausts the Room.
  - heading: Puzzles
    text: >-
      A {puzzle} number asks for two cards alike. Some Puzzle Rooms shut behind their first visitor. Each failure
      covers a prize, and the small number under it is the next draw. Fail every try and you take the last slot.
  - heading: Combat
    text: >-
      Start a turn with another Participant or the Killer, and you must *Attack* or *Escape*. Roll 4 dice and compare
      successes. In a crowd only the best roll acts. The Killer wins ties, and carries a Key for whoever fells him
      first.
  - heading: Resolve
    text: >-
      Spend {star_four_points} *Resolve* to draw more cards and drop one, or to re-roll failed dice. You gain it
      from wounds in fights and Searches, and from Searches that give you nothing new.
  - heading: Keys and locks
    text: >-
      Each Key gained makes you {lock} lock a Room, and dying locks two. A lock can never cut anyone off from an Exit
      or a body. A body always holds one more Key than its owner had.
