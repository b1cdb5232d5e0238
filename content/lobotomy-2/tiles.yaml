# docs/lobotomy-2-packs.md explains the plans. Each tile has a way out in the middle of every side.
tiles:
  - id: cells
    name: The Isolation Wing
    plan: |
      +-+-+.+.+-+-+
      |A|B|C C|D|E|
      + + + + + + +
      |A|B|C C|D|E|
      +d+d+.+.+d+d+
      .F F F.G G G.
      + + + + + + +
      .F F F.G G G.
      +d+d+.+.+d+d+
      |H|I|J J|K|L|
      + + + + + + +
      |HbI|J J|K|L|
      +-+-+.+.+-+-+
    spaces:
      A: {name: First Cell, floor: padded, colour: '#b8ac8c'}
      B: {name: Second Cell, floor: padded, colour: '#b0a488'}
      C: {name: Guard Post, floor: lino, colour: '#7c8a70', locker: yes, spawn: purple}
      D: {name: Third Cell, floor: padded, colour: '#b8ac8c'}
      E: {name: Strong Room, floor: padded, colour: '#a09078', locker: yes}
      F: {name: West Gallery, floor: lino, colour: '#8a9278'}
      G: {name: East Gallery, floor: lino, colour: '#848c74'}
      H: {name: Ruined Cell, floor: padded, colour: '#948468', spawn: green}
      I: {name: Fourth Cell, floor: padded, colour: '#b0a488'}
      J: {name: Stairwell, floor: concrete, colour: '#80807a'}
      K: {name: Fifth Cell, floor: padded, colour: '#b8ac8c', locker: yes}
      L: {name: Dark Cell, floor: padded, colour: '#787060', light: '#8890b0', spawn: orange}
    props: >-
      cot 40 48 0, scratches 40 120 0, cot 120 48 0, inkblot 120 120 0, desk 216 112 90, lamp 216 80 0,
      papers 280 120 0, cot 360 48 0, straps 440 64 0, bloodstain 440 120 0, drain 160 240 0,
      wheelchair 432 204 20, puddle 344 280 0, rubble 56 416 0, cot 120 432 180, stairs 240 432 0, cot 360 432 180,
      scratches 440 384 0, sigil 440 440 0
  - id: ward
    name: The Long Ward
    plan: |
      +-+-+.+.+-+-+
      |A A|B BwC C|
      + + + + + + +
      |A A|B B|C C|
      +-+d+.+.+d+-+
      .D D D.E E E.
      + + + + + + +
      .D D D.E E E.
      +d+-+ +.+-+-+
      |F F|D.G G|H|
      + + +-+ + + +
      |F F|G G GdH|
      +-+-+.+.+-+-+
    spaces:
      A: {name: Linen Store, floor: boards, colour: '#8a7658', locker: yes}
      B: {name: Night Desk, floor: checks, colour: '#b8b8a0', light: '#f0e0a0'}
      C: {name: Side Ward, floor: lino, colour: '#7a9490', spawn: orange}
      D: {name: West Ward, floor: lino, colour: '#90a08a'}
      E: {name: East Ward, floor: lino, colour: '#8a9c88'}
      F: {name: Sluice Room, floor: tiles, colour: '#9ab0aa', spawn: green}
      G: {name: Visiting Room, floor: boards, colour: '#94805c', locker: yes}
      H: {name: Dispensary, floor: tiles, colour: '#b0bca8', locker: yes}
    props: >-
      shelf 72 24 0, laundry-cart 40 120 10, desk 204 80 90, lamp 204 56 0, papers 280 104 0, cot 360 48 0,
      cot 440 48 0, curtain 408 108 0, cot 56 196 90, gurney 432 288 90, bloodstain 168 280 0, cot 440 196 90,
      sink 40 432 0, drain 96 408 0, toilet 128 448 180, bench 352 368 90, rug 296 424 0, cabinet 440 352 0
  - id: theatre
    name: The Surgical Wing
    plan: |
      +-+-+.+.+-+-+
      |A AdB B B B|
      + + + +w+-+ +
      |A A|BdC C|B|
      +d+-+w+ + +.+
      .D D|C C CwE.
      + + + + + + +
      .D DdC C C|E.
      +d+ +-+d+-+ +
      |F|D D.G G.E|
      + +-+-+ + +.+
      |F F|G G G G|
      +-+-+.+.+-+-+
    spaces:
      A: {name: Scrub Room, floor: tiles, colour: '#a8c0b8', locker: yes}
      B: {name: Viewing Gallery, floor: boards, colour: '#7c6448', spawn: purple}
      C: {name: Operating Theatre, floor: tiles, colour: '#c0ccc0', light: '#f4ffe8', locker: yes}
      D: {name: Recovery Room, floor: lino, colour: '#8a9a92'}
      E: {name: Trolley Passage, floor: concrete, colour: '#8a8a80'}
      F: {name: Morgue, floor: tiles, colour: '#7890a0', light: '#a0c0e0', spawn: green, locker: yes}
      G: {name: Waiting Hall, floor: checks, colour: '#a8a890'}
    props: >-
      sink 40 32 0, sink 104 32 0, puddle 72 104 0, bench 360 36 0, bench 448 96 90, operating-table 296 216 0,
      lamp 352 152 0, instrument-tray 360 256 0, bloodstain 248 264 0, drain 296 288 0, gurney 112 200 90,
      gurney 448 360 0, drawers 72 456 180, slab 40 376 0, bench 400 456 180, papers 312 392 0
  - id: baths
    name: Hydrotherapy
    plan: |
      +-+-+.+.+-+-+
      |A AdB BdC C|
      + +-+.+.+-+ +
      |A|D D D D|C|
      +-+.+ + +.+w+
      .E E.D D.F F.
      + + + + + + +
      .E E|D D|F F.
      + +d+-+.+.+ +
      |E|G GbH H|F|
      +-+ +-+ + +-+
      |G G|H H H H|
      +-+-+.+.+-+-+
    spaces:
      A: {name: Towel Room, floor: boards, colour: '#8c7c60', locker: yes}
      B: {name: Changing Room, floor: tiles, colour: '#a0b0a8'}
      C: {name: Steam Room, floor: tiles, colour: '#b0b8b0', light: '#f0f0e0', spawn: orange}
      D: {name: Plunge Bath, floor: tiles, colour: '#6aa0a8', light: '#a0e0e0'}
      E: {name: Showers, floor: tiles, colour: '#90b0b0'}
      F: {name: Wrapping Room, floor: lino, colour: '#92988a', locker: yes}
      G: {name: Pump Room, floor: grating, colour: '#767a78', spawn: purple, locker: yes}
      H: {name: Drying Hall, floor: tiles, colour: '#a0aca0'}
    props: >-
      shelf 72 24 0, bench 40 112 90, papers 248 48 0, pipes 400 24 0, grate 440 104 0, bathtub 128 120 90,
      bathtub 352 120 90, puddle 240 216 0, drain 240 264 0, drain 80 240 0, puddle 56 328 0, gurney 432 360 0,
      straps 392 224 0, pipes 80 456 0, generator 128 384 0, bench 400 456 180, puddle 280 432 0
  - id: dayroom
    name: The Day Room
    plan: |
      +-+-+.+.+-+-+
      |A A|B B BdC|
      + + + + + + +
      |A AdB B B|C|
      +-+-+.+.+-+-+
      .D D D.E E E.
      + + + + + + +
      .D D D.E E E.
      + +.+-+.+ +d+
      |D|F F F|E|G|
      +d+-+ + +-+ +
      |H H|F FwG G|
      +-+-+.+.+-+-+
    spaces:
      A: {name: Art Room, floor: boards, colour: '#a08a64', locker: yes}
      B: {name: Music Room, floor: boards, colour: '#8c6c4c', light: '#f0d8a0'}
      C: {name: Cloakroom, floor: lino, colour: '#7c8470', locker: yes}
      D: {name: Sun Lounge, floor: checks, colour: '#b0a888', light: '#e8e8c0'}
      E: {name: Games Room, floor: boards, colour: '#96784e'}
      F: {name: Front Lobby, floor: checks, colour: '#a09c88'}
      G: {name: Records Office, floor: boards, colour: '#7a6448', spawn: green, locker: yes}
      H: {name: Porter's Lodge, floor: lino, colour: '#88806a', spawn: orange}
    props: >-
      desk 64 40 0, inkblot 88 112 0, papers 40 120 0, piano 352 48 0, rug 272 104 0, candles 328 48 0,
      shelf 456 80 90, wheelchair 40 360 30, chair 136 200 -20, long-table 376 208 0, chair 360 256 180,
      rug 232 408 0, cabinet 448 360 0, papers 392 440 0, lamp 448 448 0, desk 96 448 0
  - id: kitchen
    name: The Kitchens
    plan: |
      +-+-+.+.+-+-+
      |A A A AdB B|
      +w+-+ + + + +
      |C C|A A|B B|
      + + +.+.+-+b+
      .C C.D D D D.
      + + + + + + +
      .C C|D D D D.
      +d+-+-+.+-+-+
      |E E E|F|G G|
      + + +-+ + + +
      |E E.F FdG G|
      +-+-+.+.+-+-+
    spaces:
      A: {name: Servery, floor: checks, colour: '#b0a890'}
      B: {name: Cold Store, floor: tiles, colour: '#90a8b8', light: '#b0d0f0', spawn: purple, locker: yes}
      C: {name: Kitchen, floor: tiles, colour: '#b0a888', light: '#f0c890', locker: yes}
      D: {name: Refectory, floor: boards, colour: '#947850'}
      E: {name: Laundry, floor: concrete, colour: '#8c8c84', spawn: green}
      F: {name: Back Passage, floor: flags, colour: '#84807a'}
      G: {name: Pantry, floor: flags, colour: '#8c8068', locker: yes}
    props: >-
      long-table 88 32 0, crate 368 40 0, barrel 448 48 0, bloodstain 416 104 0, stove 40 116 0, sink 120 112 0,
      drain 88 248 0, long-table 360 208 0, bench 360 252 0, papers 232 264 0, mangle 40 440 0,
      laundry-cart 120 440 20, puddle 144 368 0, shelf 408 344 0, barrel 448 448 0, crate 384 448 0
  - id: chapel
    name: The Chapel
    plan: |
      +-+-+.+.+-+-+
      |AdB B B B|C|
      + + + + + + +
      |A|B B B BdC|
      +-+w+.+.+-+-+
      .D D.E E.F F.
      + + + + + + +
      .D D.E E.F F.
      +d+-+ + +-+b+
      |G|E E E EwH|
      + +-+ + +-+ +
      |G G|E E|H H|
      +-+-+.+.+-+-+
    spaces:
      A: {name: Vestry, floor: boards, colour: '#7c5c44', locker: yes}
      B: {name: Sanctuary, floor: flags, colour: '#a09888', light: '#f0d090'}
      C: {name: Bell Tower, floor: flags, colour: '#78746c', spawn: orange}
      D: {name: West Aisle, floor: flags, colour: '#8c8880'}
      E: {name: Nave, floor: flags, colour: '#989084', light: '#e0c8a0'}
      F: {name: East Aisle, floor: flags, colour: '#8c8880'}
      G: {name: Confessional, floor: boards, colour: '#6c5040', locker: yes}
      H: {name: Crypt, floor: flags, colour: '#686c70', light: '#90a0c0', spawn: purple, locker: yes}
    props: >-
      cabinet 40 128 0, altar 136 72 90, candles 136 128 0, candles 352 48 0, sigil 240 104 0, stairs 440 56 0,
      pew 88 184 0, pew 392 184 0, pew 144 360 0, pew 336 360 0, rug 240 280 90, chair 40 440 0, curtain 88 460 0,
      slab 408 440 90, rubble 440 352 0
  - id: boiler
    name: The Basement
    plan: |
      +-+-+.+.+-+-+
      |A A|B B.C C|
      + + + +-+ + +
      |A AdB|C C C|
      +b+-+ +w+-+d+
      .D D|B|E E E.
      + + +.+ + + +
      .D D D.E E E.
      +d+-+ +-+-+ +
      |F F|D.G G.E|
      + + +-+ + +-+
      |F F|G G G G|
      +-+-+.+.+-+-+
    spaces:
      A: {name: Coal Hole, floor: concrete, colour: '#605c58', spawn: green}
      B: {name: Service Stair, floor: concrete, colour: '#7c7a72'}
      C: {name: Workshop, floor: boards, colour: '#7c6a50', locker: yes}
      D: {name: Pipe Run, floor: grating, colour: '#747870'}
      E: {name: Boiler Room, floor: flags, colour: '#8a7462', light: '#ff9a50'}
      F: {name: Shock Room, floor: tiles, colour: '#98a090', light: '#d0e070', spawn: orange, locker: yes}
      G: {name: Generator Room, floor: concrete, colour: '#80847c', locker: yes}
    props: >-
      coal 56 48 0, coal 112 80 70, stairs 200 128 0, desk 408 36 0, crate 296 124 0, lamp 448 104 0,
      pipes 120 296 0, puddle 80 216 0, boiler 344 216 0, grate 432 344 0, shock-chair 72 424 0, straps 120 368 0,
      generator 416 444 0, barrel 352 368 0, drain 248 440 0
  - id: yard
    name: The Grounds
    plan: |
      +-+-+.+.+-+-+
      |A A|B B.C C|
      + + + + +-+ +
      |A AdB B B|C|
      +-+-+.+.+.+.+
      .D D D.E E E.
      + + + + + + +
      .D D D.E E E.
      +-+.+.+.+-+d+
      |F F.G G|H H|
      + + + + + + +
      |F F|G GwH H|
      +-+-+.+.+-+-+
    spaces:
      A: {name: Gatehouse, floor: flags, colour: '#8c8880', locker: yes}
      B: {name: Main Drive, floor: concrete, colour: '#8a867c', light: '#b8c8e0'}
      C: {name: Orchard, floor: earth, colour: '#54683c', light: '#b8c8e0', spawn: green}
      D: {name: Exercise Yard, floor: flags, colour: '#7c8078', light: '#b8c8e0'}
      E: {name: Fountain Lawn, floor: earth, colour: '#5c7444', light: '#b8c8e0'}
      F: {name: Burial Ground, floor: earth, colour: '#585440', light: '#98a8d0', spawn: purple, locker: yes}
      G: {name: Gravel Path, floor: concrete, colour: '#948c7c', light: '#b8c8e0'}
      H: {name: Kennels, floor: earth, colour: '#70583c', spawn: orange, locker: yes}
    props: >-
      desk 72 36 0, lamp 40 112 0, van 336 112 80, tree 432 48 0, bush 448 128 0, bench 104 188 0,
      puddle 152 280 0, fountain 368 248 0, gravestone 40 368 0, gravestone 48 440 8, gravestone 120 444 -6,
      bush 288 448 0, kennel 376 444 0, kennel 444 444 0, bloodstain 408 368 0
