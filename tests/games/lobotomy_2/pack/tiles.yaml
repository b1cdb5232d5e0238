tiles:
  # Where most tests play. W is one L-shaped space, and Z is far from the corridor A-F.
  - id: wing
    name: the Wing
    plan: |
      +-+-+-+-+-+-+
      |A.B.C.D.E.F|
      +d+-+b+-+-+.+
      |G.H|I|J J.K|
      +-+-+-+-+-+.+
      |L.M.W W W.P|
      +.+.+ +-+-+d+
      |N.O|W|Q Q Q|
      +-+-+-+ + + +
      |Y Y Y.Q Q Q|
      +d+-+-+-+-+-+
      |Z Z Z Z Z Z|
      +-+-+-+-+-+-+
    spaces:
      A: {name: Wing A, floor: lino, colour: '#808080', spawn: purple}
      B: {name: Wing B, floor: lino, colour: '#808080'}
      C: {name: Wing C, floor: lino, colour: '#808080'}
      D: {name: Wing D, floor: lino, colour: '#808080', spawn: green}
      E: {name: Wing E, floor: lino, colour: '#808080', spawn: purple}
      F: {name: Wing F, floor: lino, colour: '#808080'}
      G: {name: Wing G, floor: lino, colour: '#808080'}
      H: {name: Wing H, floor: lino, colour: '#808080', spawn: green}
      I: {name: Wing I, floor: lino, colour: '#808080'}
      J: {name: Wing J, floor: lino, colour: '#808080', locker: yes}
      K: {name: Wing K, floor: lino, colour: '#808080'}
      L: {name: Wing L, floor: lino, colour: '#808080', locker: yes}
      M: {name: Wing M, floor: lino, colour: '#808080'}
      N: {name: Wing N, floor: lino, colour: '#808080'}
      O: {name: Wing O, floor: lino, colour: '#808080'}
      P: {name: Wing P, floor: lino, colour: '#808080'}
      Q: {name: Wing Q, floor: lino, colour: '#808080'}
      W: {name: Wing W, floor: lino, colour: '#808080'}
      Y: {name: Wing Y, floor: lino, colour: '#808080', spawn: orange}
      Z: {name: Wing Z, floor: lino, colour: '#808080'}
  # The first sight example. Z fills the rest of the tile.
  - id: one
    name: the One
    plan: |
      +-+-+-+-+-+-+
      |YdBdZ Z Z Z|
      +-+.+-+-+ + +
      |AdC.D.E|Z Z|
      +-+b+-+.+ + +
      |F|GdH.I|Z Z|
      +d+-+-+.+ + +
      |Z|J|K.L|Z Z|
      + +d+-+-+ + +
      |Z Z Z Z Z Z|
      + + + + + + +
      |Z Z Z Z Z Z|
      +-+-+-+-+-+-+
    spaces:
      A: {name: One A, floor: lino, colour: '#808080'}
      B: {name: One B, floor: lino, colour: '#808080'}
      C: {name: One C, floor: lino, colour: '#808080'}
      D: {name: One D, floor: lino, colour: '#808080'}
      E: {name: One E, floor: lino, colour: '#808080'}
      F: {name: One F, floor: lino, colour: '#808080', spawn: orange}
      G: {name: One G, floor: lino, colour: '#808080'}
      H: {name: One H, floor: lino, colour: '#808080'}
      I: {name: One I, floor: lino, colour: '#808080'}
      J: {name: One J, floor: lino, colour: '#808080'}
      K: {name: One K, floor: lino, colour: '#808080'}
      L: {name: One L, floor: lino, colour: '#808080'}
      Y: {name: One Y, floor: lino, colour: '#808080', spawn: purple}
      Z: {name: One Z, floor: lino, colour: '#808080', spawn: green}
  # The second sight example. D and F turn corners, and the scenario breaches the wall between A and E.
  - id: two
    name: the Two
    plan: |
      +-+-+-+-+-+-+
      |Y|A AdB.C C|
      +d+-+-+-+-+d+
      |D DdEdF F|Z|
      + +-+-+-+ + +
      |D|Z Z Z|F|Z|
      +-+ + + +-+ +
      |Z Z Z Z Z Z|
      + + + + + + +
      |Z Z Z Z Z Z|
      + + + + + + +
      |Z Z Z Z Z Z|
      +-+-+-+-+-+-+
    spaces:
      A: {name: Two A, floor: lino, colour: '#808080'}
      B: {name: Two B, floor: lino, colour: '#808080'}
      C: {name: Two C, floor: lino, colour: '#808080', spawn: orange}
      D: {name: Two D, floor: lino, colour: '#808080'}
      E: {name: Two E, floor: lino, colour: '#808080'}
      F: {name: Two F, floor: lino, colour: '#808080'}
      Y: {name: Two Y, floor: lino, colour: '#808080', spawn: purple}
      Z: {name: Two Z, floor: lino, colour: '#808080', spawn: green}
  # The movement example, whose two characters stand in P and Q. A window parts Q from G.
  - id: three
    name: the Three
    plan: |
      +-+-+-+-+-+-+
      |Y|A|Z Z Z Z|
      +d+d+-+ + + +
      |B.P|D|Z Z Z|
      +-+.+d+-+ + +
      |Z|C.QwGdZ Z|
      + +.+.+-+ + +
      |ZdE.F|Z Z Z|
      + +-+-+ + + +
      |Z Z Z Z Z Z|
      + + + + + + +
      |Z Z Z Z Z Z|
      +-+-+-+-+-+-+
    spaces:
      A: {name: Three A, floor: lino, colour: '#808080'}
      B: {name: Three B, floor: lino, colour: '#808080'}
      C: {name: Three C, floor: lino, colour: '#808080'}
      D: {name: Three D, floor: lino, colour: '#808080'}
      E: {name: Three E, floor: lino, colour: '#808080'}
      F: {name: Three F, floor: lino, colour: '#808080'}
      G: {name: Three G, floor: lino, colour: '#808080', spawn: orange}
      P: {name: Three P, floor: lino, colour: '#808080'}
      Q: {name: Three Q, floor: lino, colour: '#808080'}
      Y: {name: Three Y, floor: lino, colour: '#808080', spawn: purple}
      Z: {name: Three Z, floor: lino, colour: '#808080', spawn: green}
  # Lies east of the cellar. D is walled off from A and B.
  - id: annex
    name: the Annex
    plan: |
      +-+-+-+-+-+-+
      .A.C.E E E E|
      +-+.+ + + + +
      |D|B.E E E E|
      +.+-+ + + + +
      |E E E E E E|
      + + + + + + +
      |E E E E E E|
      + + + + + + +
      |E E E E E E|
      + + + + + + +
      |E E E E E E|
      +-+-+-+-+-+-+
    spaces:
      A: {name: Annex A, floor: lino, colour: '#808080'}
      B: {name: Annex B, floor: lino, colour: '#808080'}
      C: {name: Annex C, floor: lino, colour: '#808080'}
      D: {name: Annex D, floor: lino, colour: '#808080'}
      E: {name: Annex E, floor: lino, colour: '#808080'}
  # Three spaces in a row, with a way out to the east.
  - id: cellar
    name: the Cellar
    plan: |
      +-+-+-+-+-+-+
      |A A.B B.C C.
      + + + + + + +
      |A A.B B.C C|
      + + + + + + +
      |A A.B B.C C|
      + + + + + + +
      |A A.B B.C C|
      + + + + + + +
      |A A.B B.C C|
      + + + + + + +
      |A A.B B.C C|
      +-+-+-+-+-+-+
    spaces:
      A: {name: Cellar A, floor: lino, colour: '#808080', spawn: green}
      B: {name: Cellar B, floor: lino, colour: '#808080', spawn: purple}
      C: {name: Cellar C, floor: lino, colour: '#808080', spawn: orange}
