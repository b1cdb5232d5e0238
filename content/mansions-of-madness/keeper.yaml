symbols: {house: home_variant, grave: grave_stone, cult: account_group, deep: jellyfish, flame: fire}

mythos:
  - id: turned-down
    name: The Bed Turned Down
    icon: bed
    flavour: Your own nightclothes are laid out on it.
    symbol: house
    cost: 0
    rooms: [Bedroom, Nursery, Attic]
    effects: [{do: test, attribute: willpower, modifier: -1, failed: [{do: horror, amount: 2}]}]
  - id: longer-going-back
    name: Longer Going Back
    icon: arrow_expand_horizontal
    flavour: You counted twelve paces on the way in.
    symbol: house
    cost: 1
    rooms: [Hallway, Gallery, Foyer]
    effects: [{do: test, attribute: intellect, modifier: -1, failed: [{do: move, amount: 2}, {do: horror}]}]
  - id: place-laid
    name: Flying Cutlery
    icon: silverware_fork_knife
    flavour: Somebody you cannot see is laying the table, in a temper.
    symbol: house
    cost: 0
    rooms: [Dining, Kitchen, Conservatory]
    effects: [{do: test, attribute: dexterity, modifier: -1, failed: [{do: damage, amount: 2}]}]
  - id: small-hand
    name: A Small Hand
    icon: hand_back_left
    flavour: It slips into yours, trustingly, and tugs.
    symbol: house
    cost: 1
    when: [alone]
    effects: [{do: horror}, {do: move}]
  - id: tidied-away
    name: Tidied Away
    icon: broom
    flavour: The maid left in 1911. She has kept up her standards.
    symbol: house
    cost: 1
    when: [indoors]
    effects: [{do: test, attribute: luck, modifier: 1, failed: [{do: drop, what: item}]}]
  - id: falling-plaster
    name: Footsteps Overhead
    icon: shoe_formal
    flavour: They cross the ceiling, stop above you, and jump.
    symbol: house
    cost: 2
    when: [indoors]
    effects: [{do: test, who: room, attribute: dexterity, failed: [{do: damage}, {do: stun}]}]
  - id: when-they-go
    name: Wait Till They Go
    icon: message_text_lock
    flavour: A whisper at your collar says that it has something to show you, in private.
    symbol: house
    cost: 0
    face_down: yes
    effects: [{do: horror, amount: 3, when: [alone]}]

  - id: fresh-lettering
    name: Fresh Lettering
    icon: grave_stone
    flavour: The mason has spelled your name correctly. People seldom do.
    symbol: grave
    cost: 0
    rooms: [Graveyard, Crypt, Chapel, Porch]
    effects: [{do: horror}, {do: test, attribute: willpower, failed: [{do: horror}]}]
  - id: shallow-planting
    name: Shallow Planting
    icon: shovel
    flavour: What you took for a root has a wedding ring on.
    symbol: grave
    cost: 1
    rooms: [Garden, Graveyard, Porch, Cellar]
    effects: [{do: test, attribute: strength, failed: [{do: damage, amount: 2}, {do: stun}]}]
  - id: under-the-sheet
    name: Under the Dust Sheet
    icon: sofa_single
    flavour: You had been thinking of it as an armchair.
    symbol: grave
    cost: 1
    when: [indoors]
    effects: [{do: place, what: corpse, at: space}, {do: test, attribute: willpower, failed: [{do: horror}]}]
  - id: late-mourner
    name: A Late Mourner
    icon: coffin
    flavour: It has come to pay its respects, a little ahead of time.
    symbol: grave
    cost: 3
    effects: [{do: spawn, what: zombie, at: here}]
  - id: old-wounds
    name: The Stitches Unpick
    icon: content_cut
    flavour: One by one, neatly, as if the thread were wanted for something else.
    symbol: grave
    cost: 1
    when: [hurt]
    effects: [{do: damage}, {do: test, attribute: luck, modifier: 2, failed: [{do: damage}]}]
  - id: six-feet
    name: Six Feet of Clay
    icon: weight
    flavour: You can feel it on your chest, and hear the next spadeful land.
    symbol: grave
    cost: 1
    effects: [{do: test, attribute: strength, modifier: -1, failed: [{do: stun}]}]
  - id: passing-bell
    name: The Passing Bell
    icon: bell
    flavour: It is tolling your age. Be under the open sky before it gets there.
    symbol: grave
    cost: 1
    face_down: yes
    effects: [{do: damage, amount: 2, when: [indoors]}]

  - id: marked-page
    name: The Marked Page
    icon: bookmark
    flavour: It was left open for you, and you have read it before you can stop.
    symbol: cult
    cost: 0
    rooms: [Library, Study, Laboratory, Gallery]
    effects: [{do: test, attribute: lore, failed: [{do: horror}, {do: threat}]}]
  - id: responses
    name: You Know the Responses
    icon: account_voice
    flavour: The chant breaks off, and you hear yourself supply the next line.
    symbol: cult
    cost: 0
    rooms: [Chapel, Crypt, Cave, Cellar]
    effects: [{do: test, attribute: willpower, modifier: -1, failed: [{do: threat, amount: 3}]}]
  - id: fishing-line
    name: Fishing Line
    icon: transit_connection_horizontal
    flavour: Strung at the height of the shin, by somebody who knew your height.
    symbol: cult
    cost: 1
    rooms: [Hallway, Porch, Foyer]
    effects: [{do: test, attribute: dexterity, failed: [{do: damage}, {do: drop, what: item}]}]
  - id: good-neighbour
    name: A Good Neighbour
    icon: account_tie_hat
    flavour: He saw the lights and came right over. He has brought his robe.
    symbol: cult
    cost: 2
    when: [alone]
    effects: [{do: spawn, what: cultist, at: space}]
  - id: same-ring
    name: The Same Ring
    icon: ring
    flavour: Has your friend always worn that? On that finger?
    symbol: cult
    cost: 1
    when: [together]
    effects: [{do: horror}, {do: boost, bonus: {bars: [trading]}, until: next-round}]
  - id: poisoned-pin
    name: A Pin in the Paper
    icon: pin
    flavour: They knew that you would keep it, and where you would put your thumb.
    symbol: cult
    cost: 1
    when: [clue]
    effects: [{do: damage}, {do: boost, bonus: {strength: -1, dexterity: -1}, until: next-round}]
  - id: whistle
    name: Two Short Whistles
    icon: whistle
    flavour: They are answered from the left, from the right, and from behind.
    symbol: cult
    cost: 1
    effects: [{do: prowl, monster: all, what: humanoid}]

  - id: high-tide
    name: The Tide Comes In
    icon: waves_arrow_up
    flavour: Black water, to the chin, for one heartbeat. Your clothes are dry.
    symbol: deep
    cost: 1
    rooms: [Cave, Cellar, Bathroom, Kitchen]
    effects: [{do: test, who: room, attribute: strength, failed: [{do: damage}, {do: horror}]}]
  - id: extra-star
    name: One Star Too Many
    icon: star_four_points
    flavour: When you notice it, it blinks.
    symbol: deep
    cost: 0
    when: [outdoors]
    effects: [{do: test, attribute: willpower, failed: [{do: horror}, {do: stun}]}]
  - id: fifth-corner
    name: The Fifth Corner
    icon: pentagon_outline
    flavour: You step into it only to be sure that it is not there.
    symbol: deep
    cost: 2
    rooms: [Attic, Study, Bedroom, Corner]
    effects: [{do: test, attribute: intellect, modifier: -1, failed: [{do: put, at: start}]}]
  - id: borrowed-hands
    name: Borrowed Hands
    icon: hand_extended
    flavour: Something is trying them on, a finger at a time.
    symbol: deep
    cost: 1
    when: [armed]
    effects: [{do: test, attribute: willpower, failed: [{do: damage}, {do: drop, what: weapon}]}]
  - id: low-note
    name: Below Hearing
    icon: sine_wave
    flavour: Every tooth in the house rings with it.
    symbol: deep
    cost: 3
    effects: [{do: test, who: all, attribute: willpower, modifier: -1, failed: [{do: horror}]}]
  - id: undone
    name: Five Minutes Ago
    icon: history
    flavour: You have done all this already. It did not take.
    symbol: deep
    cost: 1
    effects: [{do: skill, amount: -1}, {do: reset}]
  - id: hatching
    name: Something Swallowed
    icon: egg
    flavour: It was only a mouthful of fog. It is turning round to get comfortable.
    symbol: deep
    cost: 1
    face_down: yes
    effects: [{do: test, attribute: strength, modifier: -1, passed: [{do: horror}], failed: [{do: damage, amount: 3}]}]

  - id: gas-tap
    name: An Open Gas Tap
    icon: gas_burner
    flavour: You smell it just as you hear the match.
    symbol: flame
    cost: 2
    rooms: [Kitchen, Boiler, Laboratory, Dining]
    effects: [{do: place, what: fire, at: here}]
  - id: candles-lean
    name: The Candles Lean In
    icon: candelabra_fire
    flavour: All together, like relatives at a bedside.
    symbol: flame
    cost: 0
    rooms: [Chapel, Library, Gallery, Bedroom]
    effects: [{do: test, attribute: dexterity, failed: [{do: damage}, {do: horror}]}]
  - id: wet-fingers
    name: Wet Finger and Thumb
    icon: candle
    flavour: You hear them close on each flame in turn, coming your way.
    symbol: flame
    cost: 1
    when: [indoors]
    effects: [{do: place, what: darkness, at: here}, {do: test, attribute: willpower, failed: [{do: horror}]}]
  - id: other-breathing
    name: The Other Breathing
    icon: weather_windy
    flavour: You hold yours. It holds its own a moment too late.
    symbol: flame
    cost: 0
    when: [dark]
    effects: [{do: horror, amount: 2}]
  - id: burning-beam
    name: Down Comes the Fire
    icon: fire_alert
    flavour: It has been gathering itself overhead, waiting for you to look up.
    symbol: flame
    cost: 0
    when: [fire]
    effects: [{do: test, attribute: dexterity, modifier: -1, failed: [{do: damage, amount: 3}]}]
  - id: old-smoke
    name: Smoke from 1874
    icon: weather_fog
    flavour: The first house on this spot burned. Some nights it is still burning.
    symbol: flame
    cost: 1
    effects: [{do: boost, who: room, bonus: {combat: -1, puzzle: -2, bars: [running]}}]
  - id: pocket-ember
    name: A Coal in the Pocket
    icon: fire_circle
    flavour: It was put there kindly, to keep you warm.
    symbol: flame
    cost: 2
    effects: [{do: damage}, {do: test, attribute: luck, modifier: 2, failed: [{do: lose, what: equipment}]}]

trauma:
  - id: turned-ankle
    name: Turned Ankle
    icon: foot_print
    flavour: It will bear your weight, at a walk.
    kind: injury
    bonus: {bars: [running]}
  - id: cracked-ribs
    name: Cracked Ribs
    icon: lungs
    flavour: You have started rationing your breaths.
    kind: injury
    bonus: {strength: -2}
  - id: split-brow
    name: Split Brow
    icon: eye_off
    flavour: You keep wiping your eye, and it keeps filling.
    kind: injury
    bonus: {marksmanship: -2, evade: -1}
  - id: numb-fingers
    name: Numb Fingers
    icon: hand_back_right_off
    flavour: You have to look to be sure that they are holding anything.
    kind: injury
    effects: [{do: drop, what: item}]
    bonus: {dexterity: -1}
  - id: ringing-skull
    name: Ringing Skull
    icon: head_flash
    flavour: Each thought arrives twice, and neither copy is complete.
    kind: injury
    bonus: {intellect: -2}
  - id: winded
    name: Winded
    icon: weather_windy_variant
    flavour: The ground is cool against your cheek. Just for a moment, then.
    kind: injury
    effects: [{do: stun}]
  - id: bitten-tongue
    name: Bitten Tongue
    icon: account_voice_off
    flavour: There are words that must not be slurred.
    kind: injury
    threshold: 8
    bonus: {bars: [spells]}
  - id: wrenched-shoulder
    name: Wrenched Shoulder
    icon: arm_flex
    flavour: Something in it clicks, like a latch.
    kind: injury
    threshold: 6
    bonus: {combat: -1, damage: -1}
  - id: will-not-close
    name: It Will Not Close
    icon: water_alert
    flavour: Such a small cut, and so patient.
    kind: injury
    threshold: 5
    each_turn: [{do: test, attribute: luck, modifier: 4, failed: [{do: damage}]}]
  - id: shattered-knee
    name: Shattered Knee
    icon: human_walker
    flavour: You measure the house in things to lean on.
    kind: injury
    threshold: 3
    bonus: {moves: -1}

  - id: blind-flight
    name: Anywhere but Here
    icon: run_fast
    flavour: You come to yourself with a stitch, and no memory of the doors.
    kind: insanity
    effects: [{do: move, amount: 3}]
  - id: counting
    name: Counting the Doors
    icon: counter
    flavour: If the number comes out the same twice, you can stop.
    kind: insanity
    bonus: {puzzle: -2}
  - id: raw-nerves
    name: Raw Nerves
    icon: pulse
    flavour: A coat on a hook is now quite enough.
    kind: insanity
    bonus: {horror: -2}
  - id: foregone
    name: A Foregone Thing
    icon: timer_sand_complete
    flavour: You have seen how tonight ends. It seems rude to struggle.
    kind: insanity
    threshold: 6
    bonus: {bars: [skill]}
  - id: being-called
    name: Called by Name
    icon: ear_hearing_loop
    flavour: It is your mother's voice, and it is always in the next room.
    kind: insanity
    threshold: 5
    each_turn: [{do: test, attribute: willpower, modifier: 1, failed: [{do: move}]}]
  - id: informer
    name: Telling It Everything
    icon: comment_eye
    flavour: It is such a good listener.
    kind: insanity
    threshold: 3
    each_turn: [{do: test, attribute: willpower, failed: [{do: threat}]}]
  - id: no-more-blood
    name: They Were All People
    icon: hand_heart
    flavour: You can see who each of them used to be.
    kind: insanity
    threshold: 2
    bonus: {bars: [weapons]}
  - id: not-your-friends
    name: Good Likenesses
    icon: drama_masks
    flavour: Whoever made your friends has taken a lot of trouble.
    kind: insanity
    multi: yes
    bonus: {willpower: -1, bars: [trading]}
  - id: the-scream
    name: Saying What You Saw
    icon: bullhorn
    flavour: You describe it calmly and well. They beg you to stop.
    kind: insanity
    multi: yes
    effects: [{do: horror, who: others}]
  - id: wrong-face
    name: The Wrong Face
    icon: account_question
    flavour: You strike first, and recognise the voice afterwards.
    kind: insanity
    threshold: 4
    multi: yes
    effects: [{do: damage, who: others, amount: 2}]
  - id: vacancy
    name: Vacant Possession
    icon: account_off
    flavour: The coat stays standing for a moment after you have gone.
    kind: insanity
    threshold: 0
    effects: [{do: kill}]

keeper_actions:
  - id: portents
    name: Portents
    icon: cards
    flavour: The clocks stop one after another, like people noticing something.
    cost: 1
    effects: [{do: draw, what: mythos}, {do: draw, what: trauma}]
  - id: beckon
    name: Beckon
    icon: gesture_swipe
    flavour: Something lifts its head, as though it had been called to supper.
    cost: 1
    limit: 3
    effects: [{do: prowl, monster: chosen, amount: 2}]
  - id: night-tide
    name: Night Tide
    icon: moon_waning_crescent
    flavour: All over the house, one step.
    cost: 2
    limit: 1
    effects: [{do: prowl, monster: all}]
  - id: whisper
    name: A Word in the Ear
    icon: head_dots_horizontal
    flavour: It sounds so much like your own idea.
    cost: 1
    limit: 1
    effects:
      - do: choose
        options:
          - {text: Lead them astray, effects: [{do: move, who: anyone}]}
          - {text: Guide their hand, effects: [{do: compel, who: anyone}]}
  - id: gather
    name: Gather the Faithful
    icon: account_multiple_plus
    flavour: In the village, another supper is left on the table.
    cost: 3
    limit: 2
    effects: [{do: spawn, what: cultist, at: altar}]
  - id: harvest
    name: A Lock of Hair
    icon: test_tube
    flavour: Very little is needed. You will hardly miss it.
    cost: 1
    limit: 3
    effects:
      - do: choose
        options:
          - {text: Take a sample, effects: [{do: sample, monster: chosen}]}
          - {text: Make the offering, effects: [{do: deliver, monster: chosen}]}
  - id: exhume
    name: Exhume
    icon: shovel
    flavour: The parish has been burying them deeper. It only makes them late.
    cost: 2
    limit: 2
    effects:
      - do: choose
        options:
          - {text: Lay out a corpse, effects: [{do: place, what: corpse, at: any}]}
          - {text: Wake a corpse, effects: [{do: raise, what: zombie}]}
  - id: kindle
    name: Kindle
    icon: fire
    flavour: It tries each door, and is not put off by finding one shut.
    cost: 2
    limit: 1
    effects: [{do: place, what: fire, at: spread}]
  - id: snuff
    name: Snuff
    icon: lightbulb_off
    flavour: The lamps are still lit. The light has just stopped coming out.
    cost: 1
    limit: 2
    effects: [{do: place, what: darkness, at: any}]
  - id: stalker
    name: Behind the Curtain
    icon: curtains_closed
    flavour: Those shoes have been there for some time.
    cost: 4
    limit: 1
    effects: [{do: pick, who: anyone, when: [alone], then: [{do: spawn, what: maniac, at: space}]}]
  - id: angles
    name: Bad Angles
    icon: angle_acute
    flavour: A thread of blue smoke, from where two edges meet.
    cost: 3
    limit: 1
    effects:
      - do: choose
        options:
          - {text: From a vent, effects: [{do: spawn, what: hound, at: vent}]}
          - {text: From the dark, effects: [{do: spawn, what: hound, at: darkness}]}
  - id: visitors
    name: Visitors
    icon: weather_night
    flavour: The crickets stop. The buzzing that is left is forming words.
    cost: 4
    limit: 1
    effects: [{do: spawn, what: mi-go, at: outdoors}]
  - id: coven
    name: The Old Sisters
    icon: pot_steam
    flavour: There was always one more chair than there were ladies.
    cost: 3
    limit: 1
    effects:
      - do: choose
        options:
          - {text: A sister arrives, effects: [{do: spawn, what: witch, at: empty}]}
          - text: A sister falls into a trance
            effects: [{do: daze, monster: chosen, what: witch, then: [{do: horror, who: anyone, amount: 2}]}]
