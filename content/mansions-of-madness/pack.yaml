game: mansions-of-madness
help:
  - heading: The two sides
    text: >-
      One of you is the *keeper*, who knows what is wrong with the house and wants it to get worse. The rest are
      *investigators*, and win or lose together. Each clue hints at the room that holds the next. *Clue 1* reveals the
      objective, which says how each side wins. If the fifth event comes first, everyone may lose.
  - heading: An investigator's turn
    text: >-
      You have *two Moves and one Action*, in any order. A Move is one space: drag your figure. The Action is to run a
      space, *explore* your room, attack (click a monster), use a card, or drop items. A {lock} lock stops you at the
      door, and an obstacle stops a search, until you have its key, pass its test or solve its puzzle.
  - heading: Tests
    text: >-
      Roll the ten-sided die and pass on your attribute *or less*. A 1 always passes and a 10 always fails. Before you
      roll, a {lightbulb_on} *skill point* adds your Luck. Meeting a monster takes a Willpower test, or you gain {brain}
      horror. To leave its space, or do anything there but attack, you test Dexterity, or it may hurt you.
  - heading: Puzzles
    text: >-
      You get as many actions as your Intellect. Drag a piece onto a neighbour to *swap* them; click it to *turn* it,
      and right-click to turn it back. Drawing a new piece takes two. Nobody may help, and nothing can be undone, but
      the next to try finds it as you left it.
  - heading: The keeper's turn
    text: >-
      After the investigators have traded, you gain one *threat* for each of them, and spend it on your action cards.
      Everyone can see both, but you choose behind the curtain, and they then see what you did. Then your monsters attack, and a time token
      brings the next event nearer.
  - heading: Interrupting
    text: >-
      The keeper may play one *Mythos* card in each investigator's turn, and a *trauma* after any damage or horror. At
      each such moment a bar runs down, whatever he holds. *Space* stops it, and he goes behind the curtain to play a card,
      or to *arm* one that will play itself later.
  - heading: Harm
    text: >-
      At no health you die and drop your things. You come back as someone new, unless the objective is already known. At
      no sanity you are insane, and the keeper's worst traumas are open to him. Fire burns those who end a turn in it;
      darkness slows a search and spoils a fight.
