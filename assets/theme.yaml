colours:
  bone: '#efe6d2'
  ash: '#b3a893'
  faint: '#a39987'
  ink: '#241a14'
  paper: '#e2d3b0'
  ruling: '#16405a'
  panel: '#211b1a'
  brass: '#d9b26a'
  blood: '#821517'
  ember: '#ff7a66'
  enemy: '#c0201c'
  legal: '#a8f0d8'
  night: '#0b0808'
  selection: '#5a4a24'
  sanity: '#6a45b0'
  health: '#a8262c'
  time: '#7a5c1c'
  wall: '#7a7266'
  breach: '#b7c44a'
  doorway: '#f0a030'
  window: '#70c8f0'

# Sizes are pixels at 1920x1080, where none may be under 18.
text:
  logo: {size: 84, face: title, colour: brass}
  banner: {size: 52, face: title}
  title: {size: 34, face: title, colour: brass}
  heading: {size: 25, face: title, colour: brass}
  large: {size: 28, face: bold}
  number: {size: 25, face: bold}
  story: {size: 28, face: italic}
  told: {size: 27}
  prompt: {size: 24}
  reading: {size: 24, colour: ink}
  name: {size: 22, face: bold}
  button: {size: 21, face: bold}
  body: {size: 21}
  aside: {size: 20, face: italic, colour: ash}
  tag: {size: 18, face: bold}
  small: {size: 18}
  label: {size: 18, colour: ash}

boxes:
  panel: {fill: '#191413', border: '#806840'}
  dialog: {fill: '#211b1a', border: brass, radius: 16, pen: 2}
  enemy: {fill: '#261314', border: '#a8503f'}
  # Story pages. A heading has the `note` colour.
  paper: {fill: '#eadcba', border: '#8a7450', radius: 8, pen: 3, ink: ink, note: blood}
  paper:alone: {fill: '#0a141e', border: '#4fd8e8', radius: 4, pen: 2, ink: '#d6eef2', note: '#4fd8e8'}
  paper:coma-ward: {fill: '#dfeae2', border: '#5b3a6e', radius: 14, pen: 4, ink: '#18221e', note: '#5b3a6e'}
  paper:lobotomy-2: {fill: '#ddd6b4', border: '#b5532a', radius: 7, pen: 5, ink: ink, note: '#7a2c10'}
  paper:mansions-of-madness: {fill: '#eadcba', border: '#c9a24b', radius: 10, pen: 4, ink: ink, note: '#174636'}
  vision: {fill: '#2e1c3c', border: '#8060a0', radius: 8, pen: 3, ink: bone, note: '#d8c0f0'}
  # The faces of a test's die: those that would pass or fail, and the one that was rolled.
  passes: {fill: '#1c4236', border: '#5a9a84', radius: 8}
  fails: {fill: '#1e1010', border: '#a8503f', radius: 8, ink: ember}
  passed: {fill: legal, border: legal, radius: 10, ink: ink}
  failed: {fill: ember, border: ember, radius: 10, ink: ink}
  well: {fill: '#0f0c0c', border: '#4a4238', radius: 8}
  field: {fill: '#0f0c0c', border: '#6a6054', radius: 6}
  tip: {fill: '#171211', border: brass, radius: 10, pen: 2}
  chip: {fill: '#100d0cf0', radius: 14}
  badge: {fill: bone, border: ink, radius: 11}
  keycap: {fill: brass, border: ink, radius: 6}
  # Buttons
  plain: {fill: '#352b27', border: '#927848', radius: 10, shaded: true}
  primary: {fill: '#ecc982', border: '#f0d8a0', radius: 10, ink: ink, note: '#3a2810', shaded: true}
  chosen: {fill: '#7a5c22', border: '#f0d8a0', radius: 10, pen: 3, ink: '#ffffff', note: bone, shaded: true}
  legal: {fill: '#213a32', border: legal, radius: 10, note: legal, shaded: true}
  barred: {fill: '#1c1817', border: '#6a6054', radius: 10, ink: faint}
  row: {fill: '#241d1b', border: '#4a4238', radius: 8}
  entry: {fill: '#00000000', radius: 8}
  flat: {fill: '#00000000', radius: 8}

# Icons are brass unless named here.
icon_colours:
  water: '#ff7a66'
  heart: '#ff7a66'
  head_alert: '#ff9d4a'
  fire: '#ff9d4a'
  star_four_points: '#a98cff'
  gift: '#e89ac8'
  exit_run: '#a8f0d8'
  check_bold: '#a8f0d8'
  green_die: '#4fc070'
  red_die: '#f0504a'
  blue_die: '#5a9cff'
  brown_die: '#c08a54'
  brain: '#d8a0f0'
  snowflake: '#8fd4ff'
  biohazard: '#b7c44a'
  lightning_bolt: '#ffe060'
  timer_sand: '#9cc8dc'

# Icons that the icon font lacks or draws too thin, as paths in a square of 24.
icons:
  bullet: M7.5 22h9v-2h-.8v-8H8.3v8h-.8zM8.3 10.8h7.4Q15.7 4.5 12 1.5Q8.3 4.5 8.3 10.8z
  spike: M2 22.6L14.6 6.8l-2-2L15.8 1.6l6.6 6.6-3.2 3.2-2-2z
  green_die: M7 3h10q4 0 4 4v10q0 4-4 4H7q-4 0-4-4V7q0-4 4-4z
  red_die: M12 1l11 11-11 11L1 12z
  blue_die: M12 2a10 10 0 1 0 .01 0z
  brown_die: M7 2.5h10l5.5 9.5-5.5 9.5H7L1.5 12z
  shotgun: M0 19.5l6-7 3-.7L22 1l1.6 2-5 4.2.9 1.3-5 4.2-1-1.2-1.6 1.4q1 3-2.4 3.4l-.8-.6L3.4 23z

# Milliseconds.
motion:
  lift: 90
  fade: 120
  snap: 140
  spring: 260
  slide: 300
  flip: 320
  roll: 700
  stagger: 60
  marker: 80
  walk: 380
  hover: 150

# By an event's cue: how long it stays on screen once its pieces have stopped, and its sound.
cues:
  '': {hold: 600}
  turn: {hold: 200}
  card: {hold: 150, sound: card}
  draw: {hold: 1100, sound: card}
  reveal: {hold: 750, sound: card}
  story: {hold: 2200, sound: bell}
  shuffle: {hold: 400, sound: shuffle}
  step: {hold: 250, sound: step}
  stalk: {hold: 60, sound: thud}
  prowl: {hold: 900, sound: step}
  threat: {hold: 1000, sound: thud}
  token: {hold: 500, sound: token}
  marker: {hold: 300, sound: token}
  roll: {hold: 450, sound: dice}
  blow: {hold: 600, sound: blow}
  fall: {hold: 700, sound: thud}
  lock: {hold: 600, sound: lock}
  dread: {hold: 700, sound: dread}
  death: {hold: 1400, sound: bell}
  tile: {hold: 0, sound: tile}
  brink: {hold: 0, sound: knell}
  victory: {hold: 0, sound: victory}
  defeat: {hold: 0, sound: defeat}
  lesson: {hold: 0, sound: chime}
  move: {hold: 0, sound: step}
  flip: {hold: 0, sound: card}
  count: {hold: 0, sound: token}
  refuse: {hold: 0, sound: thud}

# By a staged moment's kind: how long it is shown in all, and any sound of its own.
moments:
  aim: {hold: 550}
  declare: {hold: 1100, sound: thud}
  throw: {hold: 700}
  split: {hold: 160}
  rethrow: {hold: 280}
  note: {hold: 300}
  roll: {hold: 1400}
  verdict: {hold: 900}
  blow: {hold: 800}
  fall: {hold: 700}
  sighting: {hold: 2000, sound: sighting, colour: '#a8301c'}
  ambush: {hold: 1900, sound: ambush, colour: '#e02818'}
  boss: {hold: 2800, sound: boss, colour: '#c0201c'}
  curse: {hold: 2600, sound: curse, colour: '#7a40b8'}
  hunt: {hold: 1500, sound: hunt, colour: '#c85a24'}
  clue: {hold: 2000, sound: clue, colour: '#d9b26a'}
  hallucination: {hold: 1400, sound: hallucination, colour: '#9a58c8'}
  envelope: {hold: 2800, sound: envelope, colour: '#7ab89c'}
  spoiled: {hold: 2400, sound: spoiled, colour: '#8aa020'}
  betrayal: {hold: 2200, sound: betrayal, colour: '#b81848'}
  death: {hold: 2600, sound: death, colour: '#707890'}
  chapter: {hold: 1900, sound: bell, colour: '#3a8a70'}
