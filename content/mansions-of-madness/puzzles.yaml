puzzles:
  - {id: wiring-1, name: The Bell Wire, kind: wiring, grid: ['###', '.##'], start: 0 0 w red, end: 2 1 e blue}
  - {id: wiring-2, name: The Fuse Board, kind: wiring, grid: ['####', '.##.', '..#.'], start: 0 0 w blue, end: 2 2 e red}
  - {id: wiring-3, name: The Windings, kind: wiring, grid: ['###.', '####'], start: 0 0 w red, end: 3 1 e red}
  - {id: lock-4, name: The Bar Lock, kind: lock, shape: rectangle, symbols: SMTS}
  - {id: lock-5, name: The Three-Way Lock, kind: lock, shape: triangle, symbols: SMMTTS}
  - {id: lock-6, name: The Cross Lock, kind: lock, shape: cross, symbols: SMMTTSST}
  - {id: rune-7, name: The Tide, kind: rune, picture: tide}
  - {id: rune-8, name: The Eye, kind: rune, picture: eye}
  - {id: rune-9, name: The Gate, kind: rune, picture: gate}

wiring_pieces:
  - w-red e-red
  - n-blue s-blue
  - w-red e-blue
  - w-red n-red
  - e-blue s-blue
  - w-blue s-red
  - n-blue e-red
  - w-red e-red, n-blue s-blue
  - w-blue e-red, n-red s-red
  - w-blue e-blue, n-red s-blue
  - w-red n-red, e-blue s-blue
  - w-red s-blue, n-red e-red
  - w-blue n-red, e-blue s-red
  - w-blue s-blue, n-blue e-red
  - w-red n-blue, e-blue s-blue

lock_pieces: [SSMT, SMMT, SMTT, SSTM, STMM, STTM, SMST, MSMT, TSTM, SSMM, MMTT, TTSS, SMSM, MTMT, STST]
