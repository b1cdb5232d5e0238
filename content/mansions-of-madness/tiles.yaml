# A door on a rim is always in the middle of three cells, so that any two tiles join whichever way they are turned.
tiles:
  - id: foyer
    plan: |
      +-+d+w+w+d+-+
      |A A A.B B B|
      + + + + + + +
      dA A A.B B Bd
      +d+-+-+-+-+d+
      |C C C.D D D|
      + + + + + + +
      |C C C.D D D|
      +.+.+.+.+.+.+
      dE E E.F F Fd
      + + + + + + +
      |E E E.F F F|
      +-+d+w+w+d+-+
    rooms:
      - {id: gallery, name: Gallery, spaces: AB, floor: boards, colour: '#a87c50', light: '#f0d8b0'}
      - {id: foyer, name: Foyer, spaces: CDEF, floor: checks, colour: '#d4d8bc', light: '#f0e4c0'}
    props: >-
      runner 120 84 0, runner 240 84 0, runner 360 84 0, medallion 240 366 0, bloodstain 340 330 30, painting 42 26 0,
      seascape 196 136 180, painting 280 136 180, painting 438 26 0, showcase 240 32 0, bust 180 28 0, bust 300 28 0,
      lamp 120 136 0, lamp 360 136 0, grand-stairs 240 230 0, armour 146 188 0, armour 334 188 0, sofa 32 272 270,
      piano 426 274 90, clock 104 186 0, palm 378 196 0, palm 42 440 0, armchair 438 442 135, console 240 458 180
  - id: long-hallway
    plan: |
      +-+d+-+-+d+-+
      |A A.B B.C C|
      + + + + + + +
      dA A.B B.C Cd
      + + + + + + +
      |A A.B B.C C|
      +-+d+-+-+d+-+
    rooms:
      - {id: long-hallway, name: Long Hallway, spaces: ABC, floor: boards, colour: '#987650', light: '#f0dcb0'}
    props: >-
      runner 60 120 0, runner 180 120 0, runner 300 120 0, runner 420 120 0, scratches 392 62 20, console 240 23 0,
      painting 42 26 0, painting 438 26 0, armour 182 26 0, armour 298 26 0, sofa 240 210 180, palm 40 200 0,
      clock 440 214 180, lamp 178 214 0
  - id: master-bedroom
    plan: |
      +-+d+-+-+-+-+
      |A A.B B|C C|
      + + + + + + +
      dA A.B B|C Cw
      + + + + + + +
      |A A.B BdC C|
      +-+d+w+-+d+-+
    rooms:
      - {id: master-bedroom, name: Master Bedroom, spaces: AB, floor: boards, colour: '#946450', light: '#f0c8b8'}
      - {id: bathroom, name: Bathroom, spaces: C, floor: tiles, colour: '#b0ccc4', light: '#d0f0f0', dotless: C}
    props: >-
      red-carpet 105 126 180, red-carpet 235 126 0, bath-mat 384 116 90, puddle 432 96 0, four-poster 232 66 0,
      lamp 296 28 0, trunk 232 140 0, wardrobe 44 26 0, vanity 200 217 180, armchair 40 202 225, bathtub 424 38 90,
      sink 352 26 0, toilet 448 202 90, candles 454 150 0
  - id: library
    plan: |
      +-+d+-+-+-+-+
      |A A.B B|C C|
      + + + + + + +
      dA A.B BdC Cw
      + + + + + + +
      |A A.B B|C C|
      +-+d+-+-+-+-+
    rooms:
      - {id: library, name: Library, spaces: AB, floor: boards, colour: '#8c6c44', light: '#e8d8a0'}
      - {id: study, name: Study, spaces: C, floor: lino, colour: '#58806c', light: '#d8e8b8'}
    props: >-
      green-carpet 100 120 180, green-carpet 230 120 0, rug 408 124 90, papers 366 76 0, bookcase 44 23 0,
      bookcase 202 23 0, bookcase 274 23 0, bookcase 44 217 180, bookcase 202 217 180, bookcase 274 217 180,
      reading-table 214 116 0, armchair 264 70 50, globe 36 62 0, books 66 176 0, hearth 400 26 0, chair 408 214 180,
      desk 408 180 180, safe 452 58 90, lamp 346 212 0
  - id: dining-room
    plan: |
      +-+d+-+-+d+-+
      |A A.B B|C C|
      + + + + + + +
      dA A.B B|C Cd
      + + + + + + +
      |A A.B BdC C|
      +-+d+w+-+-+-+
    rooms:
      - {id: dining-room, name: Dining Room, spaces: AB, floor: boards, colour: '#a88458', light: '#f8d8a8'}
      - {id: kitchen, name: Kitchen, spaces: C, floor: tiles, colour: '#b47c5c', light: '#f8e8c8'}
    props: >-
      red-carpet 100 120 180, red-carpet 230 120 0, bloodstain 418 150 60, dining-table 165 120 0, chair 84 120 270,
      chair 250 124 100, hearth 236 26 0, sideboard 44 23 0, palm 40 200 0, sideboard 202 217 180, clock 296 66 90,
      stove 354 118 270, counter 456 44 90, butcher-block 404 208 0, sacks 450 190 90, barrel 452 218 0
  - id: chapel
    plan: |
      +-+d+w+-+-+-+
      |A A.B BdC C|
      + + + + + + +
      dA A.B B|C Cd
      + + + + + + +
      |A A.B B|C C|
      +-+d+w+-+-+-+
    rooms:
      - {id: chapel, name: Chapel, spaces: AB, floor: flags, colour: '#a09488', light: '#e8d0e0'}
      - {id: crypt, name: Crypt, spaces: C, floor: flags, colour: '#88988e', light: '#a8d0c0'}
    props: >-
      runner 60 120 0, runner 180 120 0, stained-light 120 52 0, stained-light 120 188 180, altar 280 126 90,
      pew 62 50 270, pew 62 190 270, pew 180 50 270, pew 180 190 270, pew 214 50 270, pew 214 190 270, font 29 208 0,
      lectern 262 200 120, candles 298 210 0, candles 28 32 0, sarcophagus 372 176 0, niches 432 22 0, coffin 444 194 8,
      bones 408 84 0, candles 452 58 0, web 329 231 270
  - id: cellars
    plan: |
      +-+d+-+-+d+-+
      |A A|B BdC C|
      + + + + + + +
      dA A|B B|C Cd
      + + + + + + +
      |A AdB B|C C|
      +-+d+-+-+-+-+
    rooms:
      - {id: boiler-cellar, name: Boiler Cellar, spaces: A, floor: concrete, colour: '#9c9084', light: '#f8b890'}
      - {id: wine-cellar, name: Wine Cellar, spaces: B, floor: flags, colour: '#907870', light: '#e0c0c0', dotless: B}
      - {id: laboratory, name: Laboratory, spaces: C, floor: tiles, colour: '#8ca494', light: '#b8f0c8'}
    props: >-
      drain 96 128 0, puddle 84 150 20, scratches 104 70 0, wine-spill 244 124 0, sigil 408 122 0, boiler 44 50 0,
      coal 44 202 0, pipes 138 108 90, wine-rack 183 48 270, wine-rack 183 120 270, cask 282 116 180, cask 282 160 180,
      barrel 290 210 0, barrel 254 212 0, wine-rack 236 23 0, candles 246 176 0, lab-bench 420 213 180, tank 446 36 0,
      slab 352 136 0, coil 346 212 0
  - id: garden
    plan: |
      +-+d+-+w+d+w+
      .A A.B B|C Cw
      + + + + + + +
      .A A.B BdC Cd
      + + + + + + +
      .A A.B B|C Cw
      +.+.+.+-+w+w+
    rooms:
      - {id: garden, name: Garden, spaces: AB, floor: earth, colour: '#688c5c', light: '#b8c8e0', outdoors: yes}
      - {id: conservatory, name: Conservatory, spaces: C, floor: lino, colour: '#a8a888', light: '#c8f0d8'}
    props: >-
      path 120 44 0, path 44 122 90, path 120 200 0, path 284 122 90, path 204 122 90, glazing 400 120 0,
      fountain 124 122 0, hedge 42 22 0, hedge 200 22 0, roses 272 34 0, tree 262 192 0, roses 42 200 0, bench 202 54 0,
      bush 36 60 0, lantern 178 172 0, man-eater 434 196 0, planter 368 216 0, planter 456 44 90, palm 354 176 20,
      palm 420 62 0, tea-table 354 62 0
  - id: corner-hallway
    plan: |
      +-+d+-+
      |A A A|
      + + + +
      dA A Ad
      + + + +
      |A A A|
      +-+d+-+
    rooms:
      - {id: corner-hallway, name: Corner Hallway, spaces: A, floor: boards, colour: '#987650', light: '#f0dcb0'}
    props: >-
      round-rug 120 120 0, console 44 23 0, armour 204 28 0, palm 200 200 0, clock 34 214 180
  - id: guest-bedroom
    plan: |
      +-+w+-+
      |A A A|
      + + + +
      |A A Ad
      + + + +
      |A A A|
      +-+d+-+
    rooms:
      - {id: guest-bedroom, name: Guest Bedroom, spaces: A, floor: boards, colour: '#94846c', light: '#d0d8f0'}
    props: >-
      rug 134 134 0, moonlight 122 48 0, papers 176 76 0, bed 42 60 0, lamp 92 28 0, wardrobe 194 26 0, trunk 42 130 0,
      armchair 40 200 225, vanity 198 217 180
  - id: nursery
    plan: |
      +-+w+-+
      |A A A|
      + + + +
      dA A Ad
      + + + +
      |A A A|
      +-+d+-+
    rooms:
      - {id: nursery, name: Nursery, spaces: A, floor: boards, colour: '#d0b898', light: '#f0d8e0'}
    props: >-
      rag-rug 120 124 0, moonlight 122 48 0, cradle 42 46 348, dollhouse 198 32 0, rocking-horse 196 200 0,
      blocks 148 148 0, teddy 94 100 335, rocker 42 200 225, lamp 92 26 0
  - id: attic
    plan: |
      +-+w+-+
      |A A A|
      + + + +
      |A A A|
      + + + +
      |A A A|
      +-+d+-+
    rooms:
      - {id: attic, name: Attic, spaces: A, floor: boards, colour: '#988870', light: '#c0c0d8', dotless: A}
    props: >-
      moonlight 118 50 0, rafter 66 84 0, rafter 198 84 0, rafter 66 164 0, rafter 198 164 0, sheeted 48 36 0,
      trunk 28 104 90, crate 32 206 0, crate 40 166 20, dress-form 208 112 10, telescope 186 50 330, trunk 200 208 350,
      painting 204 168 70, books 90 130 0, candles 150 116 0, web 9 9 0, web 231 9 90, web 231 231 180
  - id: cave
    plan: |
      +-+-+-+
      |A A A|
      + + + +
      dA A A|
      + + + +
      |A A A|
      +-+d+-+
    rooms:
      - {id: cave, name: Sea Cave, spaces: A, floor: earth, colour: '#74807c', light: '#a0e0e0'}
    props: >-
      sand 70 150 0, sand 140 176 90, sand 76 76 40, tide-pool 168 76 0, starfish 128 150 0, tentacle 178 74 0,
      rowboat 196 170 25, rocks 44 18 0, rocks 118 12 0, rocks 198 12 0, rocks 228 62 90, rocks 232 136 90,
      rocks 206 226 170, rocks 36 224 190, rocks 12 44 270, rocks 12 198 270, idol 72 58 0, lantern 62 186 20,
      bones 104 100 0
  - id: porch
    plan: |
      +w+d+w+
      .A A A.
      + + + +
      .A A A.
      + + + +
      .A A A.
      +.+.+.+
    rooms:
      - {id: porch, name: Front Porch, spaces: A, floor: earth, colour: '#688c5c', light: '#b8c8e0', outdoors: yes,
         dotless: A}
    props: >-
      deck 60 62 0, deck 180 62 0, path 120 200 0, doormat 120 30 0, steps 120 140 0, railing 40 120 0,
      railing 200 120 0, rocker 40 56 340, bench 198 28 0, lantern 70 22 0, pumpkin 178 96 0, bush 38 164 0,
      bush 204 166 40, lantern 168 206 0
  - id: graveyard
    plan: |
      +-+d+-+
      .A A A.
      + + + +
      .A A A.
      + + + +
      .A A A.
      +.+.+.+
    rooms:
      - {id: graveyard, name: Graveyard, spaces: A, floor: earth, colour: '#748468', light: '#c0cce8', outdoors: yes}
    props: >-
      path 120 44 0, path 124 124 0, gravestone 40 56 0, cross 196 54 4, open-grave 190 184 0, gravestone 108 196 352,
      cross 56 130 354, dead-tree 46 194 0, lantern 156 150 10, bones 196 116 0, mist 160 120 0, mist 72 90 10
