intro:
  id: intro
  code: S0
  name: Lights Out
  blurb: Start here. One night in the Isolation Wing, which teaches the rules a few at a time.
  leads_in: yes
  victory: The wing's door swings shut behind you. Ahead is the rest of Harrow Vale, and all of it is awake.
  defeat: They walk you back to your cell, quite gently. In the morning nobody mentions it.
  withheld: [searching, abilities, trading, upgrades, spawns, hunt]
  pool: [hellhound, trooper, sleepwalker, rats, orderly]
  hunt: {aura: no}
  maps:
    - tiles:
        - {tile: cells, x: 0, y: 0}
        - {tile: ward, x: 1, y: 0, hidden: yes}
        - {tile: dayroom, x: 1, y: 1, hidden: yes}
      start: [cells.A, cells.B, cells.D, cells.I, cells.K]
      doors: [cells.G/ward.D, ward.G/dayroom.B]
  events:
    '1': [{do: spawn, what: rats, at: [near]}]
  chapters:
    - id: A
      title: The Bolts
      text: >-
        At ten past two the lights of Harrow Vale go out, and every bolt in the Isolation Wing slides back by itself.
        Someone in the corridor says your name, politely, and then the names of the others.

        *Each turn you have 3 action points (AP).* One AP buys 2 movement points (MP), and each MP crosses into the
        next space or opens a door. *Drag your figure* and the spaces that you can reach light up with their price.
      effects: [{do: card, what: ec1}]
    - id: B
      title: Those Who Did Not Wake
      text: >-
        Not everyone on the wing got up because they wanted to. Two of them are coming down the gallery with their
        sheets still over their heads, and their hands out in front.

        *An attack takes 1 AP.* Click a lit monster, or click a weapon at the bottom to see its targets. You roll
        a green die for each point of the weapon's attribute: each {spike} is a hit, and each {shield} that the
        monster rolls stops one. {lightning_bolt} does what your weapon says.
        *Rest the pointer on any figure* to read its card and see what it can see.
      effects:
        - {do: spawn, what: sleepwalker, at: [cells.J, cells.C]}
        - {do: card, what: ec2}
    - id: C
      title: Confiscated
      text: >-
        Under the sheets there is only more sheet. Your hands have stopped shaking, and something behind your eyes
        has sat up and begun to take an interest. Everything that they took from you is in these lockers.

        *Searching a locker takes 1 AP:* roll your Imagination, and spend the {star} stars on what is inside.
        {brain} *Insanity* comes from dice and from victories, and pays for your *innate abilities*. A *disorder
        card*, once used, waits out its {timer_sand} cooldown. Those that you can use are offered along the bottom
        when their moment comes. The {flag_checkered} on your panel is a personal *quest*: read your portrait.
      effects:
        - {do: teach, what: searching}
        - {do: teach, what: abilities}
        - {do: gain, who: characters, what: insanity, amount: 2}
        - {do: card, what: ec3}
    - id: D
      title: A Horn, Indoors
      text: >-
        Far off, on some other floor, a hunting horn sounds. It is answered by dogs. The east door opens on the Long
        Ward, where the night orderly has put down his newspaper and is counting his keys.

        From now on the {bugle} *Huntmaster* takes a step along the Hunt, at the top right, each round, and another
        whenever one of you dies. Each of you also draws a *spawn card* each round. You come back from death on your
        next turn, but if he runs out of track, you lose. *Nobody can walk away from an Orderly.*
      effects:
        - {do: tile, what: ward}
        - {do: teach, what: hunt}
        - {do: teach, what: spawns}
        - {do: spawn, what: orderly, at: [ward.B]}
        - {do: card, what: ec4}
    - id: E
      title: The Ring of Keys
      text: >-
        He folds up like a deckchair. The keys are warm. Beyond the Visiting Room is the Day Room, and beyond that
        the lobby, and a door that you have only ever seen from this side.

        *Junk upgrades your cards* for free: rest the pointer on one to read its rows. *Loot* finds more, and you
        can *trade* with anyone in your space by clicking their figure or portrait. With *6* {brain} you can *Improve* your
        character. Pick the keys up, and carry them out.
      effects:
        - {do: tile, what: dayroom}
        - {do: teach, what: upgrades}
        - {do: teach, what: trading}
        - {do: gain, who: characters, what: junk}
        - {do: place, what: keys}
        - {do: spawn, what: trooper, at: [dayroom.E]}
        - {do: card, what: ec5}
    - id: F
      title: The Wrong Key, Several Times
      text: >-
        There are sixty keys on the ring, and none has a label. Behind you the dogs have found the stairs.

        Some goals take a *test*: roll a blue die for each point of an attribute, and count the {star} stars. A blue
        or brown {pill} med adds a die after you have seen the roll.
      effects:
        - {do: place, what: lock, at: [dayroom.F]}
        - {do: spawn, what: hellhound, at: [ward.D]}
        - {do: card, what: ec6}
    - id: G
      title: Out of the Wing
      text: >-
        The lock turns. The corridor beyond is carpeted, and hung with the heads of deer, and of other things.

        On a side table stands a silver cup, still steaming, and a card in beautiful handwriting. “Well run,” it
        says. “I shall count to a hundred.”
      effects: [{do: victory}]
  cards:
    - id: ec1
      name: Find Each Other
      icon: account_group
      goal:
        kind: reach
        at: cells.G
        everyone: yes
        rounds: 2
        done: [{do: chapter, what: B}]
        late: [{do: chapter, what: B}]
    - id: ec2
      name: Lay Them Down
      icon: sleep
      goal:
        kind: deed
        deed: defeat
        what: sleepwalker
        amount: 2
        rounds: 4
        done: [{do: chapter, what: C}]
        late: [{do: kill, who: monsters}, {do: chapter, what: C}]
    - id: ec3
      name: Take It Back
      icon: locker
      goal: {kind: deed, deed: search, amount: 2, rounds: 3, done: [{do: chapter, what: D}], late: [{do: chapter, what: D}]}
    - id: ec4
      name: The Night Orderly
      icon: key_chain
      goal: {kind: deed, deed: defeat, what: orderly, done: [{do: chapter, what: E}]}
    - id: ec5
      name: To the Lobby
      icon: exit_run
      goal: {kind: carry, what: keys, at: dayroom.F, done: [{do: chapter, what: F}]}
    - id: ec6
      name: The Wing's Door
      icon: door
      goal: {kind: use, what: lock, action: Try the keys, attribute: dexterity, keeps: yes, amount: 5, done: [{do: chapter, what: G}]}
