id: envelope-7
name: The Incident Report
mechanism: inquiry
fewest: 1
introduction: |
  You were all brought in on the same night, in the same ambulance, and the form that says why has three boxes left blank.
  The hospital cannot release you with the paperwork incomplete. The answers are here somewhere, misfiled. The form must be right first time, since there is only the one copy, and it is already beginning to fade.
rules: |
  *You win together* by naming the hidden *place, thing and hour*. Each piece of evidence rules one answer out.
  *Main action:* look for evidence in a Room that has given none, with Focus $search+. Pass to take *$finds* in secret. Fail, and gain 1 Terror. *You may not say what you hold.*
  *Free action:* with another player, or at a Nurses' Station, lay out all the evidence on your space.
  *Main action:* at a Nurses' Station, file the report. More than half the living must sign. There is *one guess*, by the end of round $rounds.
numbers: {rounds: [7, 6, 4, 6, 5, 4], search: [2, 3, 3, 3, 3, 3], finds: [2, 2, 2, 1, 1, 1]}
parts:
  - {id: searched, name: Searched, icon: folder_remove, colour: '#4a4e54', text: This Room has given its evidence.}
  - {id: place-1, name: Ferry, icon: ferry, text: It was not here., flavour: Your tickets were never punched.}
  - {id: place-2, name: Wedding, icon: ring, text: It was not here., flavour: You are in none of the photographs.}
  - {id: place-3, name: Level Crossing, icon: boom_gate, text: It was not here., flavour: The line closed years ago.}
  - {id: place-4, name: Cinema, icon: theater, text: It was not here., flavour: You all saw how the film ended.}
  - {id: place-5, name: Reservoir, icon: waves, text: It was not here., flavour: Your shoes came in dry.}
  - {id: thing-1, name: Gas, icon: gas_burner, text: It was not this., flavour: The canary is doing well.}
  - {id: thing-2, name: Lightning, icon: flash, text: It was not this., flavour: Your watches all still go.}
  - {id: thing-3, name: Soup, icon: pot_steam, text: It was not this., flavour: The cook had two bowls.}
  - {id: thing-4, name: Ice, icon: snowflake, text: It was not this., flavour: The admission slip says July.}
  - {id: thing-5, name: Song, icon: music_note, text: It was not this., flavour: The porter hums it and is fine.}
  - {id: hour-1, name: Dawn, icon: weather_sunset_up, text: It was not then., flavour: You had all had breakfast.}
  - {id: hour-2, name: Noon, icon: white_balance_sunny, text: It was not then., flavour: The witness mentions long shadows.}
  - {id: hour-3, name: Teatime, icon: tea, text: It was not then., flavour: The pot was cold.}
  - {id: hour-4, name: Dusk, icon: weather_sunset_down, text: It was not then., flavour: The starlings have an alibi.}
  - {id: hour-5, name: Midnight, icon: weather_night, text: It was not then., flavour: Only one date is on the form.}
endings:
  solved:
    title: Signed and Dated
    text: As the ink dries you remember it, all of it, the noise and the smell and who reached for whom. It is dreadful. It is yours. The doors unlock.
  mistaken:
    title: The Official Version
    text: The form is accepted. New scars arrive to agree with it, and new memories, a little stiff. Somewhere, what really happened goes on happening, with nobody in it.
  closed:
    title: No Further Action
    text: The last word fades from the page. Nothing happened to you, it seems. People to whom nothing has happened do not need to be anywhere.
