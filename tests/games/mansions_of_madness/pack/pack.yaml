# The rule tests' own pack. Each card does one plain thing, so that a test can tell which rule produced a result.
game: mansions-of-madness
help: []
props: {}

# No two spaces share a letter. The door from J to P is sealed, and only a ladder from Q reaches Z.
#
#   A B C D E F R S T|Y     hall A-H and L, yard R S U V, porch T W X Y (no sight dots)
#   G H|I J|K|L U V W X     study I J, guest bedroom K
#   M N|O P|Q|              kitchen M N, cellar O P, master bedroom Q
tiles:
  - id: hall
    plan: |
      +d+-+-+-+-+-+
      |A.B.C.D.E.F.
      +.+.+d+d+d+.+
      |G.H|I.J|K|L.
      +d+-+-+d+d+-+
    rooms:
      - {id: hall, name: Hall, spaces: ABCDEFGHL, floor: boards, colour: '#a87c50'}
      - {id: study, name: Study, spaces: IJ, floor: boards, colour: '#58806c'}
      - {id: guest-bedroom, name: Guest Bedroom, spaces: K, floor: boards, colour: '#946450'}
  - id: back
    plan: |
      +d+-+-+d+d+
      dM.NdO.P|Q|
      +-+-+-+-+-+
    rooms:
      - {id: kitchen, name: Kitchen, spaces: MN, floor: tiles, colour: '#b47c5c'}
      - {id: cellar, name: Cellar, spaces: OP, floor: flags, colour: '#88988e'}
      - {id: master-bedroom, name: Master Bedroom, spaces: Q, floor: boards, colour: '#946450'}
  - id: garden
    plan: |
      +-+-+-+-+
      .R.S.T|Y|
      +.+.+.+.+
      .U.V.W.X|
      +-+-+-+-+
    rooms:
      - {id: yard, name: Yard, spaces: RSUV, floor: flags, colour: '#58806c', outdoors: yes}
      - {id: porch, name: Porch, spaces: TWXY, floor: boards, colour: '#987650', outdoors: yes, dotless: TWXY}
  - id: attic
    plan: |
      +-+
      |Z|
      +-+
    rooms:
      - {id: attic, name: Attic, spaces: Z, floor: boards, colour: '#987650'}

puzzles:
  - {id: wiring-1, name: Short Wire, kind: wiring, grid: ['##', '##'], start: 0 0 w red, end: 1 0 e blue}
  - {id: wiring-2, name: Long Wire, kind: wiring, grid: ['####', '.##.', '..#.'], start: 0 0 w blue, end: 2 2 e red}
  - {id: wiring-3, name: One Piece, kind: wiring, grid: ['#'], start: 0 0 w red, end: 0 0 e blue}
  - {id: lock-4, name: Rectangle, kind: lock, shape: rectangle, symbols: SMTS}
  - {id: lock-5, name: Triangle, kind: lock, shape: triangle, symbols: SMMTTS}
  - {id: lock-6, name: Cross, kind: lock, shape: cross, symbols: SMMTTSST}
  - {id: rune-7, name: Rune, kind: rune, picture: rune}

wiring_pieces:
  - w-red e-red
  - w-blue e-blue
  - w-red e-blue
  - w-red s-red
  - n-red e-blue
  - w-blue n-blue
  - s-blue e-blue
  - w-red e-red, n-blue s-blue
  - w-blue s-red
  - n-red e-red

lock_pieces: [SSMT, SMMT, SMTT, SSTM, STMM, STTM, SMST, MSMT, TSTM, SSMM, MMTT, TTSS, SSSS, MMMM, TTTT]

pictures:
  rune: {size: [300, 200], strokes: '#142848 r 0 0 300 200 0|#e8dfc4 o 130 90 120 70'}

figures:
  ann: &figure {size: [100, 158], bust: [50, 25, 52], strokes: '#24386c o 50 80 30 70'}
  bob: *figure
  cat: *figure
  dan: *figure
  eve: *figure
  fay: *figure
  gus: *figure
  hal: *figure
  zombie: *figure
  cultist: *figure
  cult-leader: *figure
  maniac: *figure
  hound: *figure
  shoggoth: *figure
  keeper: *figure
  stranger: *figure
