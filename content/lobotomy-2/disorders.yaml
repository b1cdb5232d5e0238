disorders:
  aggression:
    - id: see-red
      name: See Red
      icon: eye
      abilities:
        - {when: [bloodied], attack: {green: 1}}
        - {type: weapon-attack, cooldown: 3, attack: {keywords: [critical]}}
    - id: short-fuse
      name: Short Fuse
      icon: bomb
      flavour: It has been burning since you were nine.
      abilities: [{type: weapon-attack, cooldown: 2, attack: {green: 1, keywords: [fire]}}]
    - id: clear-the-room
      name: Clear the Room
      icon: rotate_360
      flavour: You have asked nicely for the last time.
      abilities:
        - {when: [outnumbered], attack: {green: 1}}
        - {type: weapon-attack, when: [melee], cooldown: 3, attack: {keywords: [aoe]}}
    - id: last-word
      name: The Last Word
      icon: message_alert
      flavour: You have always had it.
      abilities: [{type: defence, cooldown: 2, defence: {blue: 1, keywords: [counterattack]}}]
    - id: headlong
      name: Headlong
      icon: run_fast
      flavour: The shortest way is through.
      abilities: [{type: active, cost: {ap: 1}, cooldown: 2, effects: [{do: move, amount: 2}, {do: strike}]}]
    - id: second-wind
      name: Second Wind
      icon: weather_windy
      flavour: Anger is a kind of breath.
      abilities: [{type: weapon-attack, cooldown: 3, attack: {green: 1, keywords: [lifesteal]}}]
    - id: long-memory
      name: Long Memory
      icon: elephant
      flavour: You know exactly who did what.
      abilities:
        - {on: wounded, once: yes, effects: [{do: gain, what: insanity}]}
        - {type: weapon-attack, when: [wounded], cooldown: 2, attack: {red: 1, rerolls: 1}}
    - id: bare-knuckles
      name: Bare Knuckles
      icon: boxing_glove
      flavour: They could not confiscate these.
      abilities:
        - {when: [unarmed], attack: {green: 1}}
        - {type: attack, cooldown: 3, key: strength, attack: {bolt: {keywords: [stun]}}}
    - id: raised-voice
      name: Raised Voice
      icon: bullhorn
      flavour: For once, everybody listens.
      abilities:
        - {type: active, cooldown: 3, effects: [{do: wound, who: monsters-near}, {do: push, who: monsters-near}]}
    - id: white-heat
      name: White Heat
      icon: fire
      flavour: Past a certain point it is very clear.
      abilities: [{type: symbol, cooldown: 1, attack: {successes: 1, keywords: [fire]}}]
    - id: try-again
      name: Try Again
      icon: hammer
      flavour: It did not go down. That can be put right.
      abilities: [{type: weapon-attack, cooldown: 1, attack: {rerolls: 3}}]
    - id: and-another-thing
      name: And Another Thing
      icon: sword_cross
      flavour: You were not finished.
      abilities: [{type: weapon-attack, cooldown: 3, attack: {green: 1}, effects: [{do: strike, when: [kill]}]}]
    - id: giant-killer
      name: Giant Killer
      icon: crown
      flavour: You never could stand a bully.
      abilities:
        - {when: [foe-boss], attack: {red: 1}}
        - {type: weapon-attack, when: [foe-elite], cooldown: 2, attack: {red: 1, keywords: [pierce]}}
    - id: whatever-it-costs
      name: Whatever It Costs
      icon: water_alert
      flavour: You will feel it tomorrow. There will be a tomorrow.
      abilities: [{type: weapon-attack, cost: {wounds: 1}, cooldown: 1, attack: {red: 2}}]
    - id: let-it-out
      name: Let It Out
      icon: volcano
      flavour: Eleven years of yes, Doctor.
      abilities: [{type: weapon-attack, x: yes, cooldown: 4, attack: {red: 1}}]
    - id: ringleader
      name: Ringleader
      icon: flag_variant
      flavour: Somebody has to stand on the table.
      abilities:
        - {type: active, cost: {ap: 1}, cooldown: 4, effects: [{do: boost, who: characters, perk: {attack: {red: 1}}}]}
    - id: flying-furniture
      name: Flying Furniture
      icon: seat
      flavour: It was a chair. It is now an argument.
      abilities: [{type: attack, cost: {junk: 1}, cooldown: 2, key: strength, range: [1, 2], attack: {successes: 1}}]
    - id: righteous
      name: Righteous Anger
      icon: scale_balance
      flavour: You were right, and that is why you are here.
      abilities:
        - {when: [foe-unhurt], attack: {rerolls: 1}}
        - {type: weapon-attack, cooldown: 2, attack: {successes: 1, keywords: [holy, pierce]}}
    - id: slow-burn
      name: Slow Burn
      icon: gas_burner
      flavour: Nothing is wasted. It all goes on the fire.
      abilities:
        - {type: symbol, symbol: blank, cooldown: 1, attack: {successes: 1}, effects: [{do: gain, what: insanity}]}
    - id: breaking-point
      name: Breaking Point
      icon: wall
      flavour: Yours, and then the wall's.
      abilities:
        - {when: [manic], stats: {strength: 1}}
        - {type: active, cooldown: 4, effects: [{do: breach}, {do: gain, what: insanity, amount: 2}]}
  anxiety:
    - id: flinch
      name: Flinch
      icon: shield_half_full
      abilities: [{type: defence, cooldown: 2, defence: {brown: 1}}]
    - id: saw-it-coming
      name: Saw It Coming
      icon: eye_arrow_right
      flavour: You have rehearsed this every night for years.
      abilities: [{type: defence, cooldown: 4, defence: {keywords: [dodge]}}]
    - id: know-the-exits
      name: Know the Exits
      icon: exit_run
      flavour: You counted them on the way in.
      abilities:
        - {on: flee, once: yes, effects: [{do: gain, what: insanity}]}
        - {type: active, cooldown: 2, effects: [{do: move, amount: 2, stealth: yes}]}
    - id: deep-breath
      name: Deep Breath
      icon: lungs
      flavour: In for four. Hold. Out for four.
      abilities: [{type: active, cooldown: 3, effects: [{do: cure}, {do: heal, amount: 2}]}]
    - id: worry-for-two
      name: Worry for Two
      icon: account_heart
      flavour: It is lighter when it is for somebody else.
      abilities:
        - type: active
          cooldown: 2
          target: ally
          range: [0, 2]
          effects: [{do: boost, who: target, perk: {defence: {brown: 1}}}]
    - id: light-sleeper
      name: Light Sleeper
      icon: sleep_off
      flavour: Nothing has ever crept up on you.
      abilities:
        - {when: [ranged], defence: {blue: 1}}
        - {type: defence, cooldown: 1, defence: {rerolls: 3}}
    - id: just-in-case
      name: Just in Case
      icon: medical_bag
      flavour: They laughed at your pockets.
      abilities:
        - {type: active, cost: {ap: 1}, cooldown: 2, target: character, effects: [{do: heal, who: target, amount: 3}]}
    - id: raw-nerves
      name: Raw Nerves
      icon: cactus
      flavour: Whoever touches you feels it too.
      abilities: [{type: defence, when: [melee], cooldown: 1, defence: {blue: 1, keywords: [deflect]}}]
    - id: racing-heart
      name: Racing Heart
      icon: heart_flash
      flavour: It has been training for tonight.
      abilities:
        - {when: [bloodied], stats: {mp: 1}}
        - {type: symbol, roll: defence, symbol: insanity, cooldown: 1, defence: {successes: 2}}
    - id: come-away
      name: Come Away
      icon: hand_heart
      flavour: You saw the danger before they did.
      abilities:
        - type: active
          cooldown: 3
          target: ally
          range: [1, 3]
          effects: [{do: put, who: target, at: [here]}, {do: heal, who: target}]
    - id: small-and-still
      name: Small and Still
      icon: rodent
      flavour: You know how not to be noticed.
      abilities:
        - type: active
          cost: {ap: 1}
          cooldown: 3
          effects: [{do: boost, perk: {defence: {successes: 2}, gait: [stealth]}}]
    - id: night-watch
      name: Night Watch
      icon: owl
      flavour: You were going to be awake anyway.
      abilities:
        - {whom: nearby, when: [together], defence: {blue: 1}}
        - {type: active, cooldown: 4, effects: [{do: move, who: allies-near, stealth: yes}]}
    - id: cold-sweat
      name: Cold Sweat
      icon: snowflake_melt
      flavour: Let them shiver for a change.
      abilities:
        - {type: defence, cooldown: 2, defence: {successes: 1}, effects: [{do: inflict, who: target, what: frost}]}
    - id: worst-case
      name: The Worst Case
      icon: weather_lightning_rainy
      flavour: You had imagined far worse than this.
      abilities:
        - {softens: yes}
        - {type: defence, x: yes, cooldown: 3, defence: {successes: 1}}
    - id: know-the-signs
      name: Know the Signs
      icon: thermometer
      flavour: You have read the whole medical dictionary.
      abilities:
        - {immune: [infection]}
        - type: active
          cooldown: 2
          target: character
          range: [0, 1]
          effects: [{do: cure, who: target, what: infection}, {do: heal, who: target}]
    - id: startle
      name: Quick to Startle
      icon: rabbit_variant
      flavour: You are across the room before you know why.
      abilities:
        - {type: symbol, roll: defence, symbol: blank, cooldown: 2, defence: {successes: 1}, effects: [{do: blink}]}
    - id: room-to-breathe
      name: Room to Breathe
      icon: arrow_expand_all
      flavour: Everybody, please, stand back.
      abilities: [{type: active, when: [engaged], cooldown: 3, effects: [{do: push, who: monsters-near, amount: 2}]}]
    - id: it-will-pass
      name: It Will Pass
      icon: weather_sunset_up
      flavour: It always has. You can tell the others so.
      abilities:
        - type: active
          cost: {ap: 1}
          cooldown: 5
          effects: [{do: heal, who: characters, amount: 2}, {do: cure, who: characters}]
    - id: fight-or-flight
      name: Fight or Flight
      icon: call_split
      flavour: Your body has both answers ready.
      abilities:
        - type: active
          when: [engaged]
          cooldown: 3
          effects:
            - {do: choose, options: [{effects: [{do: strike}]}, {effects: [{do: move, amount: 3, stealth: yes}]}]}
    - id: still-here
      name: Still Here
      icon: sprout
      flavour: Every bad day so far, you have lived through.
      abilities:
        - {on: block, once: yes, effects: [{do: heal}]}
        - {type: defence, when: [bloodied], cooldown: 4, defence: {brown: 2, rerolls: 1}}
  ocd:
    - id: count-the-steps
      name: Count the Steps
      icon: shoe_print
      abilities: [{type: active, cooldown: 2, effects: [{do: move, amount: 2}]}]
    - id: check-again
      name: Check Again
      icon: magnify_scan
      flavour: This time, there really was something.
      abilities:
        - {search: {rerolls: 2}}
        - {type: active, when: [clear], cooldown: 3, effects: [{do: gain, what: junk}]}
    - id: might-come-in-handy
      name: Might Come in Handy
      icon: archive
      flavour: And tonight it does.
      abilities: [{type: active, cost: {ap: 1}, cooldown: 2, effects: [{do: gain, what: junk, die: d3}]}]
    - id: to-the-minute
      name: To the Minute
      icon: timer_check
      flavour: A good routine leaves time over.
      abilities: [{type: active, cooldown: 4, effects: [{do: gain, what: ap}]}]
    - id: just-so
      name: Just So
      icon: ruler_square
      flavour: A quarter of an inch to the left.
      abilities: [{type: weapon-attack, cooldown: 2, attack: {rerolls: 2, keywords: [pierce]}}]
    - id: know-every-lock
      name: Know Every Lock
      icon: lock_open_variant
      flavour: You have tried each of them, many times.
      abilities:
        - {on: door, once: yes, effects: [{do: gain, what: mp}]}
        - {type: active, cooldown: 2, effects: [{do: open, within: 1}]}
    - id: clean-hands
      name: Clean Hands
      icon: hand_wash
      flavour: Nothing in this place will stick to you.
      abilities:
        - {immune: [fire, infection]}
        - {type: active, cooldown: 2, effects: [{do: cure, who: characters-near}]}
    - id: evens
      name: Even Numbers
      icon: numeric_2_circle
      flavour: Once is only half of something.
      abilities: [{type: weapon-attack, cooldown: 4, attack: {rerolls: 1}, effects: [{do: strike}]}]
    - id: start-over
      name: From the Beginning
      icon: restart
      flavour: Properly, this time.
      abilities: [{type: active, cost: {insanity: 1}, cooldown: 4, effects: [{do: cool, amount: 2}]}]
    - id: make-and-mend
      name: Make Do and Mend
      icon: tools
      flavour: You can see what it is meant to be.
      abilities:
        - {on: upgrade, once: yes, effects: [{do: gain, what: insanity}]}
        - {type: active, cost: {ap: 1, junk: 2}, cooldown: 4, effects: [{do: gain, what: equipment}]}
    - id: fine-edge
      name: A Fine Edge
      icon: knife
      flavour: Forty strokes on each side.
      abilities:
        - type: active
          cost: {junk: 1}
          cooldown: 2
          effects: [{do: boost, until: turn, perk: {attack: {successes: 1, rerolls: 1}}}]
    - id: mind-the-cracks
      name: Mind the Cracks
      icon: grid
      flavour: You know which tiles are safe.
      abilities:
        - {when: [clear], stats: {mp: 1}}
        - {type: defence, cooldown: 3, defence: {blue: 1}, effects: [{do: move, stealth: yes}]}
    - id: by-colour
      name: Sorted by Colour
      icon: pill_multiple
      flavour: You know what each one is really for.
      abilities:
        - {on: med, once: yes, effects: [{do: heal}]}
        - {type: active, cost: {ap: 1}, cooldown: 4, effects: [{do: gain, what: med, amount: 2}]}
    - id: eye-for-detail
      name: Eye for Detail
      icon: eye_check
      flavour: One thing in this room has been moved.
      abilities: [{type: symbol, roll: test, cooldown: 1, test: {successes: 2}}]
    - id: in-its-place
      name: Everything in Place
      icon: select_place
      flavour: That does not belong there.
      abilities:
        - type: active
          cooldown: 2
          target: monster
          range: [0, 2]
          effects: [{do: push, who: target}, {do: inflict, who: target, what: frost}]
    - id: the-list
      name: The List
      icon: format_list_checks
      flavour: There is something on it for everybody.
      abilities:
        - {type: active, cooldown: 3, target: ally, range: [0, 2], effects: [{do: gain, who: target, what: ap}]}
    - id: touch-wood
      name: Touch Wood
      icon: hand_back_right
      flavour: It has kept everyone safe so far.
      abilities:
        - {test: {blue: 1}}
        - {type: symbol, roll: defence, cooldown: 3, defence: {keywords: [dodge]}}
    - id: tripwire
      name: Tripwire
      icon: vector_line
      flavour: Measured twice.
      abilities:
        - type: active
          cost: {junk: 1}
          cooldown: 3
          target: space
          range: [0, 1]
          effects: [{do: inflict, who: monsters-near, what: stun}]
    - id: inventory
      name: Inventory
      icon: clipboard_list
      flavour: By your count, there should be one more.
      abilities:
        - type: active
          cost: {ap: 1}
          cooldown: 5
          effects:
            - do: test
              attribute: imagination
              needs: 3
              passed: [{do: gain, what: weapon}]
              failed: [{do: gain, what: junk}]
    - id: symmetry
      name: Symmetry
      icon: reflect_horizontal
      flavour: What is done to one side is done to the other.
      abilities: [{type: symbol, cooldown: 2, attack: {successes: 1}, effects: [{do: wound, who: monsters-near}]}]
  schizophrenia:
    - id: cold-spot
      name: Cold Spot
      icon: snowflake
      abilities:
        - {type: attack, cost: {ap: 1}, cooldown: 2, key: wisdom, range: [0, 2], attack: {green: 1, keywords: [frost]}}
    - id: kind-voice
      name: The Kind Voice
      icon: account_voice
      flavour: One of them has always been on your side.
      abilities:
        - {test: {rerolls: 1}}
        - {type: active, cooldown: 3, effects: [{do: heal}, {do: gain, what: insanity}]}
    - id: chorus
      name: The Chorus
      icon: account_group
      flavour: Tonight they all agree.
      abilities:
        - type: attack
          cost: {ap: 1}
          cooldown: 4
          key: imagination
          range: [0, 2]
          attack: {green: 1, keywords: [aoe]}
    - id: thin-walls
      name: Thin Walls
      icon: blur
      flavour: You always said that things came through.
      abilities: [{type: active, cooldown: 3, effects: [{do: boost, until: turn, perk: {gait: [ethereal]}}]}]
    - id: elsewhere
      name: Elsewhere
      icon: map_marker_question
      flavour: They say that you are miles away.
      abilities: [{type: active, cost: {ap: 1}, cooldown: 3, effects: [{do: blink, amount: 4}]}]
    - id: broadcast
      name: Broadcast
      icon: broadcast
      flavour: If they can hear your thoughts, let them hear this.
      abilities:
        - type: attack
          cost: {ap: 1}
          cooldown: 3
          range: [0, 3]
          unseen: yes
          attack: {green: 4, keywords: [ethereal]}
    - id: not-real
      name: You Are Not Real
      icon: eraser
      flavour: You have had practice at telling.
      abilities:
        - type: active
          when: [foe-basic]
          cost: {insanity: 1}
          cooldown: 4
          target: monster
          range: [0, 2]
          effects: [{do: kill, who: target}]
    - id: the-pattern
      name: The Pattern
      icon: graph
      flavour: It all connects. It really does.
      abilities:
        - {attack: {bolt: {successes: 1}}}
        - {type: weapon-attack, cooldown: 3, attack: {rerolls: 2, bolt: {keywords: [critical]}}}
    - id: burning-wallpaper
      name: Burning Wallpaper
      icon: fireplace
      flavour: Now the others can see it too.
      abilities:
        - type: active
          cost: {ap: 1}
          cooldown: 3
          target: space
          range: [0, 2]
          effects: [{do: inflict, who: monsters-near, what: fire}, {do: wound, who: monsters-near}]
    - id: visitation
      name: Visitation
      icon: star_four_points
      flavour: It has six wings and your mother's hands.
      abilities:
        - type: attack
          cost: {ap: 1}
          cooldown: 5
          range: [0, 2]
          attack: {red: 4, keywords: [holy]}
          effects: [{do: heal, who: characters-near}]
    - id: time-stands-still
      name: Time Stands Still
      icon: timer_pause
      flavour: You walk about in the gap between two seconds.
      abilities:
        - type: active
          cost: {ap: 1, insanity: 1}
          cooldown: 5
          effects: [{do: inflict, who: monsters-near, within: 2, what: stun}]
    - id: the-double
      name: The Double
      icon: account_multiple_outline
      flavour: Let them have the other one.
      abilities:
        - type: defence
          cost: {insanity: 1}
          cooldown: 3
          defence: {brown: 1, bolt: {keywords: [dodge]}}
          effects: [{do: blink, amount: 2}]
    - id: static
      name: Static
      icon: television_classic
      flavour: There is a message in it, and it has teeth.
      abilities: [{type: symbol, cooldown: 2, attack: {keywords: [ethereal, stun]}}]
    - id: meant-for-you
      name: Meant for You
      icon: newspaper
      flavour: 'Page four, third column: duck.'
      abilities:
        - {when: [manic], defence: {blue: 1}}
        - {type: symbol, roll: test, symbol: insanity, cooldown: 1, test: {successes: 2}}
    - id: unseen-friend
      name: Unseen Friend
      icon: human_greeting
      flavour: He has been waiting years to be useful.
      abilities:
        - {on: turn-end, when: [alone], effects: [{do: gain, what: insanity}]}
        - {type: attack, cooldown: 3, range: [0, 1], attack: {green: 3}}
    - id: borrowed-life
      name: Borrowed Life
      icon: swap_horizontal_circle
      flavour: You can see the thread, so you can pull it.
      abilities:
        - type: attack
          cost: {ap: 1}
          cooldown: 3
          key: wisdom
          range: [0, 1]
          attack: {keywords: [lifesteal], rerolls: 1}
    - id: ten-feet-tall
      name: Ten Feet Tall
      icon: creation
      flavour: For a little while, it is simply true.
      abilities:
        - type: active
          cost: {insanity: 2}
          cooldown: 5
          effects: [{do: boost, until: next-round, perk: {stats: {strength: 2, dexterity: 2, wisdom: 2}}}]
    - id: rooms-fold
      name: The Rooms Fold
      icon: floor_plan
      flavour: The corridor was never as long as they said.
      abilities:
        - {type: active, cost: {ap: 1}, cooldown: 5, effects: [{do: put, who: allies-near, within: 4, at: [here]}]}
    - id: the-flood
      name: The Flood
      icon: waves
      flavour: You have heard it in the pipes for weeks.
      abilities:
        - type: active
          cost: {ap: 2}
          cooldown: 5
          effects:
            - {do: wound, who: monsters-near, within: 1, amount: 2}
            - {do: inflict, who: monsters-near, within: 1, what: frost}
    - id: second-sight
      name: Second Sight
      icon: eye_circle
      flavour: You see what is there, and then the rest.
      abilities:
        - {stats: {imagination: 1}}
        - {type: weapon-attack, cooldown: 3, attack: {keywords: [ethereal]}}
