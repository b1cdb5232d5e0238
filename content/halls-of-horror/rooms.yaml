# Both sides of a number agree on whether they offer a Key, so that every deal from A, B or a paired mix holds two.
rooms:
  - number: 1
    a:
      name: Snare Altar
      draw: 4
      slots: [{gives: shotgun, frame: square}, {gives: damage, amount: 3, also: shotgun}, {gives: shell, frame: square}]
      flavour: The prize is real. So are the jaws.
      look:
        floor: flags
        colour: '#8f8578'
        light: '#ffc8b8'
        props: spikes 106 92 0, altar 106 88 0, candle 44 62 0, candle 168 62 0
    b:
      name: Woodsman's Shrine
      draw: 4
      slots: [{gives: fireaxe, frame: square}, {gives: damage, amount: 2, also: fireaxe}, {gives: vest, frame: square}]
      flavour: Someone has been leaving offerings.
      look:
        floor: boards
        colour: '#7c6a50'
        light: '#ffd9a0'
        props: spikes 106 92 30, stump 106 90 0, crate 36 110 10, candle 172 66 0
  - number: 2
    a:
      name: Library
      draw: 4
      slots: [{gives: knife, frame: square}, {gives: panic}, {gives: key, frame: octagon}]
      flavour: Every book is a guest register.
      look:
        floor: boards
        colour: '#9c7248'
        light: '#ffd9a0'
        props: rug 106 96 0, shelf 24 92 90, shelf 188 92 90, chair 156 110 -70, candle 62 62 0
    b:
      name: Map Room
      draw: 4
      slots: [{gives: panic}, {gives: pistol, frame: square}, {gives: key, frame: octagon}]
      flavour: All of them show this house.
      look:
        floor: boards
        colour: '#8a7050'
        light: '#ffd9a0'
        props: desk 100 84 -4, globe 170 104 0, shelf 24 92 90, candle 128 76 0
  - number: 3
    a:
      name: Ossuary
      draw: 5
      slots:
        - {gives: first-aid, frame: square}
        - {gives: knife, frame: square}
        - {gives: damage, amount: 2}
        - {gives: bullet}
      flavour: Shelved by size.
      look:
        floor: flags
        colour: '#8f959c'
        light: '#b9dcff'
        props: coffin 52 90 8, coffin 166 82 -12, bones 112 112 20, candle 110 62 0
    b:
      name: Family Vault
      draw: 5
      slots: [{gives: vest, frame: square}, {gives: damage, amount: 2}, {gives: fireaxe, frame: square}, {gives: shell}]
      flavour: There are four new name plates.
      look:
        floor: flags
        colour: '#80868c'
        light: '#d8c0ff'
        props: coffin 106 70 90, coffin 100 114 84, statue 176 88 0, candle 40 90 0
  - number: 4
    a:
      name: Brass Orchard
      draw: 3
      slots: [{gives: bullet, amount: 2, frame: square}, {gives: bullet, amount: 2, frame: square}, {gives: bullet}]
      flavour: The fruit clinks.
      look:
        floor: concrete
        colour: '#6f7a5c'
        light: '#cdf0c0'
        props: tree 106 90 0, plant 36 66 0, plant 178 116 40
    b:
      name: Cartridge Yew
      draw: 3
      slots: [{gives: shell, amount: 2, frame: square}, {gives: shell, amount: 2, frame: square}, {gives: shell}]
      flavour: Red berries, twelve gauge.
      look:
        floor: flags
        colour: '#66705c'
        light: '#b9dcff'
        props: moonlight 60 90 0, tree 120 88 70, bones 46 118 0
  - number: 5
    a:
      name: Clock Room
      kind: puzzle
      traps: yes
      draw: 4
      slots: [{gives: key, next: 5}, {gives: bullet, amount: 2, next: 6}, {gives: damage, amount: 2}]
      flavour: Each shows how long you have left.
      look:
        floor: checks
        colour: '#a8967c'
        light: '#ffd9a0'
        props: gears 70 86 0, gears 150 100 140, candle 176 60 0
    b:
      name: Hall of Mirrors
      kind: puzzle
      traps: yes
      draw: 4
      slots: [{gives: key, next: 5}, {gives: shell, next: 6}, {gives: panic}]
      flavour: One of you is slow to follow.
      look:
        floor: checks
        colour: '#a8b0bc'
        light: '#b9dcff'
        props: mirror 24 92 90, mirror 188 92 -90, mirror 70 60 -25, mirror 146 120 155
  - number: 6
    a:
      name: Chapel
      draw: 5
      slots: [{gives: pistol, frame: square}, {gives: damage, amount: 2}, {gives: key, frame: octagon}]
      flavour: The pews face the door.
      look:
        floor: flags
        colour: '#a39a8a'
        light: '#ffd9a0'
        props: pew 50 88 0, pew 50 116 3, pew 162 88 0, pew 164 118 -14, candle 72 58 0, candle 140 58 0, coffin 106 88 0
    b:
      name: Vestry
      draw: 4
      slots: [{gives: first-aid, frame: square}, {gives: damage, amount: 1}, {gives: key, frame: octagon}]
      flavour: The robes are hung up damp.
      look:
        floor: flags
        colour: '#9a8c80'
        light: '#d8c0ff'
        props: wardrobe 30 92 90, altar 140 80 0, candle 124 74 0, tracks 110 118 0
  - number: 7
    a:
      name: Sealed Study
      draw: 4
      needs: knife
      slots: [{gives: key, frame: square}, {gives: pistol, frame: square}, {gives: panic}]
      flavour: The drawers are waxed shut.
      look:
        floor: boards
        colour: '#7a5a40'
        light: '#ffd9a0'
        props: rug 106 98 4, desk 106 80 0, chair 104 116 180, candle 134 72 0
    b:
      name: Mattress Store
      draw: 4
      needs: knife
      slots: [{gives: key, frame: square}, {gives: bullet, amount: 2, frame: square}, {gives: damage, amount: 1}]
      flavour: Some of the lumps are useful.
      look:
        floor: boards
        colour: '#8c7c64'
        light: '#b9dcff'
        props: bed 46 92 6, bed 106 86 -10, bed 166 94 14
  - number: 8
    a:
      name: Hostage Cell
      kind: automatic
      needs: pistol
      cost: {what: bullet}
      slots: [{gives: first-aid, frame: octagon}]
      flavour: It is only a dummy. It was only crying.
      look:
        floor: concrete
        colour: '#85807a'
        light: '#cdf0c0'
        props: dummy 106 84 0, bars 106 120 0, candle 44 70 0
    b:
      name: Shooting Gallery
      kind: automatic
      needs: pistol
      cost: {what: bullet}
      slots: [{gives: vest, frame: octagon}]
      flavour: Hit the one that flinches.
      look:
        floor: boards
        colour: '#80684c'
        light: '#ffc8b8'
        props: dummy 56 74 -10, dummy 156 74 10, pew 106 118 0, candle 106 66 0
  - number: 9
    a:
      name: Flooding Cistern
      kind: puzzle
      traps: yes
      draw: 4
      slots: [{gives: key, next: 5}, {gives: damage, amount: 3}]
      flavour: The water is warm, which is worse.
      look:
        floor: tiles
        colour: '#6a8c94'
        light: '#b9dcff'
        props: pool 106 92 0, pipes 106 52 0
    b:
      name: Wine Press
      kind: puzzle
      traps: yes
      draw: 4
      slots: [{gives: key, next: 5}, {gives: damage, amount: 2}]
      flavour: The ceiling is on a screw.
      look:
        floor: flags
        colour: '#84686c'
        light: '#ffc8b8'
        props: well 106 92 0, barrel 36 66 0, barrel 38 116 50, barrel 176 112 0, candle 170 64 0
  - number: 10
    four_seats_only: yes
    a:
      name: Bricked Door
      kind: trial
      draw: 3
      slots: [{gives: exit}, {gives: damage, amount: 2, frame: octagon}]
      flavour: There is a draught through the mortar.
      look:
        floor: concrete
        colour: '#8c8074'
        light: '#b9dcff'
        props: rubble 106 78 0, moonlight 106 104 0, crate 38 112 8
    b:
      name: Dumbwaiter
      kind: trial
      draw: 4
      slots: [{gives: exit}, {gives: damage, amount: 3, frame: octagon}]
      flavour: The rope might hold.
      look:
        floor: tiles
        colour: '#9c947c'
        light: '#ffd9a0'
        props: hatch 106 88 0, crate 40 70 0, barrel 176 112 0, candle 170 66 0
  - number: 11
    a:
      name: Surgery
      draw: 4
      slots:
        - {gives: first-aid, frame: square}
        - {gives: damage, amount: 2}
        - {gives: knife, frame: square}
        - {gives: key, frame: square}
      flavour: The straps are on the last hole.
      look:
        floor: tiles
        colour: '#8c9c88'
        light: '#cdf0c0'
        props: slab 100 88 -8, pipes 150 52 0, barrel 180 116 0
    b:
      name: Apothecary
      draw: 4
      slots: [{gives: first-aid}, {gives: panic}, {gives: damage, amount: 1}, {gives: key, frame: octagon}]
      flavour: The labels have been swapped for fun.
      look:
        floor: tiles
        colour: '#8a9880'
        light: '#cdf0c0'
        props: shelf 24 92 90, shelf 188 92 90, table 106 88 0, candle 106 88 0
  - number: 12
    a:
      name: Nursery
      draw: 3
      slots: [{gives: panic}, {gives: first-aid, frame: square}, {gives: key, frame: octagon}]
      flavour: The cradle keeps time with your pulse.
      look:
        floor: boards
        colour: '#94795a'
        light: '#b9dcff'
        props: moonlight 84 90 0, cradle 162 84 12, chair 44 108 130
    b:
      name: Doll Room
      draw: 3
      slots: [{gives: panic}, {gives: knife, frame: square}, {gives: key, frame: octagon}]
      flavour: They were all facing the other way.
      look:
        floor: checks
        colour: '#b49c9c'
        light: '#d8c0ff'
        props: dummy 44 78 20, dummy 168 80 -20, cradle 106 96 90
  - number: 13
    a:
      name: Locksmith's Cage
      kind: puzzle
      traps: yes
      draw: 4
      slots: [{gives: shell, next: 5}, {gives: bullet, next: 6}, {gives: damage, amount: 2}]
      flavour: Forty keyholes, and one is a mouth.
      look:
        floor: concrete
        colour: '#7c7874'
        light: '#ffd9a0'
        props: bars 106 56 0, bars 106 126 0, gears 160 92 0, candle 48 90 0
    b:
      name: Organ Loft
      kind: puzzle
      traps: yes
      draw: 3
      slots: [{gives: bullet, amount: 2, next: 4}, {gives: shell, next: 5}, {gives: panic}]
      flavour: Play it back without a slip.
      look:
        floor: boards
        colour: '#705844'
        light: '#d8c0ff'
        props: pipes 106 54 0, piano 106 96 0, candle 50 100 0, candle 162 100 0
  - number: 14
    a:
      name: Boiler Pit
      draw: 5
      slots: [{gives: fireaxe, frame: square}, {gives: damage, amount: 2}, {gives: shell}, {gives: key, frame: octagon}]
      flavour: It has not been fed coal in years.
      look:
        floor: concrete
        colour: '#7c746e'
        light: '#ffb070'
        props: boiler 62 90 0, barrel 180 116 0, crate 146 118 8
    b:
      name: Kiln
      draw: 4
      slots: [{gives: damage, amount: 2}, {gives: shotgun, frame: square}, {gives: key, frame: octagon}]
      flavour: The pots are the right size for teeth.
      look:
        floor: flags
        colour: '#8c6c58'
        light: '#ffb070'
        props: boiler 150 92 180, rubble 60 112 10, crate 40 66 0
  - number: 15
    a:
      name: Blood Altar
      kind: automatic
      cost: {what: hp, amount: 3}
      slots: [{gives: key, frame: octagon}]
      flavour: Fill the bowl to the line.
      look:
        floor: flags
        colour: '#786868'
        light: '#ffc8b8'
        props: sigil 106 92 12, altar 106 92 0, candle 48 92 0, candle 164 92 0
    b:
      name: Tithe Font
      kind: automatic
      cost: {what: hp, amount: 2}
      slots: [{gives: key, frame: octagon}]
      flavour: Give generously.
      look:
        floor: checks
        colour: '#94847c'
        light: '#ffc8b8'
        props: tracks 70 116 -10, well 106 88 0, candle 56 66 0, candle 156 66 0
  - number: 16
    a:
      name: Trophy Room
      draw: 4
      slots:
        - {gives: shotgun, frame: octagon}
        - {gives: damage, amount: 2}
        - {gives: shell, frame: square}
        - {gives: panic}
      flavour: One plaque is bare, and polished.
      look:
        floor: boards
        colour: '#7c5c3c'
        light: '#ffd9a0'
        props: pelt 106 94 0, chair 40 70 150, chair 174 112 -40, candle 172 62 0
    b:
      name: Gun Room
      draw: 4
      slots:
        - {gives: pistol, frame: square}
        - {gives: damage, amount: 1}
        - {gives: bullet, amount: 2, frame: square}
        - {gives: vest, frame: octagon}
      flavour: Most of the pegs are empty.
      look:
        floor: boards
        colour: '#6c5840'
        light: '#b9dcff'
        props: rack 24 92 90, rack 188 92 90, table 106 94 90
  - number: 17
    a:
      name: Dining Hall
      draw: 4
      slots: [{gives: knife}, {gives: damage, amount: 1}, {gives: key, frame: octagon}]
      flavour: The place cards have your names.
      look:
        floor: boards
        colour: '#745c50'
        light: '#ffc8b8'
        props: tracks 70 124 170, table 106 84 0, candle 106 84 0, chair 34 86 90, chair 178 86 -90
    b:
      name: Kitchen
      draw: 4
      slots:
        - {gives: knife, frame: square}
        - {gives: fireaxe, frame: square}
        - {gives: damage, amount: 2}
        - {gives: key, frame: square}
      flavour: Stock has been simmering since spring.
      look:
        floor: tiles
        colour: '#a09884'
        light: '#ffb070'
        props: stove 52 76 0, table 136 108 0, barrel 178 62 0
  - number: 18
    a:
      name: Chess Room
      kind: puzzle
      traps: yes
      draw: 4
      slots: [{gives: key, next: 5}, {gives: shell, next: 6}, {gives: bullet, next: 7}, {gives: damage, amount: 3}]
      flavour: You are standing where a pawn should be.
      look:
        floor: checks
        colour: '#c0b8a8'
        light: '#b9dcff'
        props: statue 54 74 0, statue 160 108 0, statue 150 62 0
    b:
      name: Planetarium
      kind: puzzle
      traps: yes
      draw: 3
      slots: [{gives: key, next: 5}, {gives: panic}]
      flavour: Those are not our stars.
      look:
        floor: concrete
        colour: '#505878'
        light: '#d8c0ff'
        props: orrery 106 92 0
  - number: 19
    a:
      name: Strongroom
      kind: automatic
      cost: {what: key}
      slots: [{gives: shotgun, frame: octagon, extra_ammo: 2}]
      flavour: A way out, or a way through.
      look:
        floor: concrete
        colour: '#84888c'
        light: '#b9dcff'
        props: safe 106 84 0, crate 40 112 6, crate 174 110 -12, bars 106 126 0
    b:
      name: Counting House
      kind: automatic
      cost: {what: key}
      slots: [{gives: pistol, frame: octagon, extra_ammo: 3}]
      flavour: Your account is nearly closed.
      look:
        floor: boards
        colour: '#80704c'
        light: '#ffd9a0'
        props: safe 54 84 -6, desk 142 100 8, candle 164 92 0
  - number: 20
    a:
      name: Black Obelisk
      kind: trial
      draw: 4
      slots: [{gives: key, frame: octagon}, {gives: damage, amount: 1}]
      flavour: Its tiles slide. Their edges are honed.
      look:
        floor: flags
        colour: '#70747c'
        light: '#d8c0ff'
        props: sigil 106 92 40, obelisk 106 90 0, bones 44 118 0
    b:
      name: Riddling Stone
      kind: trial
      draw: 4
      slots: [{gives: key, frame: octagon}, {gives: damage, amount: 2}]
      flavour: Wrong answers are carved round its foot.
      look:
        floor: concrete
        colour: '#78806c'
        light: '#cdf0c0'
        props: obelisk 106 90 45, plant 40 70 0, plant 172 112 90, candle 166 62 0
  - number: 21
    a:
      name: Cold Store
      kind: puzzle
      traps: yes
      draw: 4
      slots: [{gives: bullet, amount: 2, next: 5}, {gives: shell, next: 6}, {gives: damage, amount: 2}]
      flavour: No handle on this side.
      look:
        floor: tiles
        colour: '#93a6b8'
        light: '#b9dcff'
        props: slab 130 96 4, crate 44 70 0, barrel 42 114 0
    b:
      name: Sweat Bath
      kind: puzzle
      traps: yes
      draw: 4
      slots: [{gives: shell, amount: 2, next: 5}, {gives: damage, amount: 2}]
      flavour: The dial is on the outside.
      look:
        floor: boards
        colour: '#a08058'
        light: '#ffb070'
        props: pew 56 66 0, pew 156 66 0, stove 106 104 0
  - number: 22
    a:
      name: Washroom
      draw: 3
      slots: [{gives: first-aid, frame: square}, {gives: damage, amount: 1}, {gives: key, frame: octagon}]
      flavour: The bath has been drawn for you.
      look:
        floor: tiles
        colour: '#7ea4a8'
        light: '#b9dcff'
        props: tub 172 88 0, tracks 110 116 160, mirror 24 92 90
    b:
      name: Laundry
      draw: 4
      slots: [{gives: vest, frame: square}, {gives: panic}, {gives: key, frame: octagon}]
      flavour: These stains were never meant to lift.
      look:
        floor: tiles
        colour: '#90a0a4'
        light: '#b9dcff'
        props: tub 70 76 90, barrel 164 72 0, barrel 172 112 30, pipes 90 122 0
  - number: 23
    a:
      name: Billiard Room
      draw: 4
      slots: [{gives: vest, frame: square}, {gives: pistol, frame: square}, {gives: panic}, {gives: bullet}]
      flavour: The balls are still rolling.
      look:
        floor: boards
        colour: '#7c5838'
        light: '#ffd9a0'
        props: billiards 106 92 0, candle 30 62 0, chair 182 120 -40
    b:
      name: Kennels
      draw: 4
      slots: [{gives: damage, amount: 2}, {gives: vest, frame: square}, {gives: shotgun, frame: octagon}]
      flavour: The collars buckle at the back.
      look:
        floor: concrete
        colour: '#887c64'
        light: '#cdf0c0'
        props: bars 106 62 0, bones 70 100 0, bones 150 112 130, barrel 180 84 0
  - number: 24
    a:
      name: Conservatory
      draw: 4
      slots: [{gives: fireaxe, frame: square}, {gives: panic}, {gives: damage, amount: 1}, {gives: key, frame: octagon}]
      flavour: Everything here is very well fed.
      look:
        floor: tiles
        colour: '#7c9478'
        light: '#cdf0c0'
        props: moonlight 110 92 0, plant 40 68 0, plant 44 114 60, plant 170 70 20, plant 168 116 100
    b:
      name: Old Well
      draw: 3
      slots: [{gives: damage, amount: 2}, {gives: bullet, amount: 2, frame: square}, {gives: key, frame: octagon}]
      flavour: The bucket comes up full of keys that fit nothing.
      look:
        floor: flags
        colour: '#747c78'
        light: '#b9dcff'
        props: well 106 90 0, barrel 40 112 0, rubble 168 112 60

starting_rooms:
  - front:
      name: Foyer
      draw: 3
      slots: [{gives: knife, frame: octagon}, {gives: panic}]
      flavour: The front door is painted on.
      look:
        floor: checks
        colour: '#b9ae98'
        light: '#ffd9a0'
        props: stairs 40 84 0, chair 174 70 200, candle 140 58 0, tracks 140 112 -12
    back:
      name: Cloakroom
      draw: 3
      slots: [{gives: vest, frame: octagon}, {gives: panic}]
      flavour: So many coats, for so quiet a house.
      look:
        floor: checks
        colour: '#a09888'
        light: '#b9dcff'
        props: wardrobe 30 92 90, wardrobe 182 92 -90, tracks 106 100 80
  - front:
      name: Cellar
      draw: 3
      slots: [{gives: knife, frame: octagon}, {gives: damage, amount: 1}]
      flavour: You woke in the middle of it.
      look:
        floor: concrete
        colour: '#a09a8a'
        light: '#ffd9a0'
        props: sigil 96 92 12, stairs 176 84 0, barrel 32 66 0, candle 104 56 0, candle 66 114 0
    back:
      name: Coal Hole
      draw: 3
      slots: [{gives: bullet, amount: 2, frame: octagon}, {gives: damage, amount: 1}]
      flavour: You remember being tipped.
      look:
        floor: concrete
        colour: '#6c6864'
        light: '#ffb070'
        props: rubble 60 80 0, rubble 150 106 120, barrel 176 64 0, candle 104 60 0
  - front:
      name: Porch
      draw: 3
      slots: [{gives: first-aid, frame: octagon}, {gives: panic}]
      flavour: The windows look onto brick.
      look:
        floor: boards
        colour: '#948c78'
        light: '#b9dcff'
        props: moonlight 120 90 0, pew 50 62 0, barrel 178 66 0, tracks 70 112 20
    back:
      name: Boot Room
      draw: 3
      slots: [{gives: shell, frame: octagon}, {gives: damage, amount: 1}]
      flavour: One pair is much too large.
      look:
        floor: flags
        colour: '#8c8470'
        light: '#ffd9a0'
        props: pew 52 62 0, rack 188 92 90, crate 40 112 0, candle 150 62 0
  - front:
      name: Parlour
      draw: 3
      slots: [{gives: knife, frame: octagon}, {gives: panic}]
      flavour: Your tea is still warm.
      look:
        floor: checks
        colour: '#a8967c'
        light: '#ffd9a0'
        props: rug 94 98 -5, piano 166 76 0, chair 40 66 160, candle 154 70 0
    back:
      name: Guest Room
      draw: 3
      slots: [{gives: first-aid, frame: octagon}, {gives: damage, amount: 1}]
      flavour: Your things have been unpacked.
      look:
        floor: boards
        colour: '#9c8468'
        light: '#ffd9a0'
        props: rug 120 98 0, bed 44 90 0, wardrobe 184 92 -90, candle 82 60 0

exits:
  - name: Coal Chute
    kind: exit
    draw: 4
    flavour: Steep, black, and open at the top.
    look:
      floor: flags
      colour: '#7f8878'
      light: '#cdf0c0'
      props: stairs 106 90 180, barrel 36 66 0, bones 164 116 150, candle 66 84 0, candle 146 84 0
  - name: Garden Gate
    kind: exit
    draw: 5
    flavour: Two padlocks, and birdsong.
    look:
      floor: flags
      colour: '#78887c'
      light: '#b9dcff'
      props: moonlight 106 92 0, bars 106 70 0, plant 38 108 0, plant 174 108 70
