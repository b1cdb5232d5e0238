# The one-minute tour of the sandbox. Each lesson ends when its deed is done.
first_game:
  about: One minute at a table where nothing is enforced.
  game: halls-of-horror
  mode: sandbox
  seats: 2
  players: person
  seed: 3

lessons:
  - id: drag
    title: Pick something up
    text: This is *Sandbox*, where no rule is enforced. *Drag* this figure to another Room. Anything else moves the same way.
    point: [piece:figure-*]
    until: [move]
  - id: view
    title: Look closer
    text: >-
      Turn the *wheel* over the table to zoom, and drag with the *right button* to slide it. *<space>* shows the whole
      board again. Rest the pointer on a card to read it.
    point: [board]
    until: [view]
  - id: shuffle
    title: Every piece has a menu
    text: "*Right-click* this deck, and choose *Shuffle*. Each line of a menu names the key that does the same."
    point: [place:ceremony]
    until: [shuffle]
  - id: draw
    title: Take a card
    text: "*Drag* the top card onto the table. To lift a whole deck, press and wait a moment before you drag."
    point: [place:ceremony]
    until: [move, draw]
  - id: flip
    title: Turn it over
    text: Point at your card and press *<f>*. *<q>* and *<e>* rotate it.
    point: [board]
    until: [flip]
  - id: roll
    title: Roll a die
    text: Point at a die and press *<r>*. To roll several, drag a box round them first.
    point: [panel:tray]
    until: [roll]
  - id: undo
    title: Nothing is lost
    text: Click *Undo*, which goes back as far as you like. Every action is saved as you make it.
    point: [button:Undo]
    until: [undo]
  - id: referee
    title: Call the referee
    text: >-
      At any moment, change the mode to *Advise* or *Enforce*, and a referee runs the game from where the pieces lie.
      That is the tour. The *Menu* also has the modes, and leads back to the games.
    point: [button:Sandbox, button:Menu]
    until: [mode]
