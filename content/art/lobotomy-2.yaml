frame:
  edge: '#2a2c28'
  trim: '#b5532a'
  paper: '#ddd6b4'
  radius: 4
  setting: cell
  corner: '#6a4428 M0 10L10 0h8L0 18z|#b8c2c8 o 7 7 2.2 2.2'
  pattern: '#00000050/1.5 M0 14L14 0l14 14-14 14z|#b7c44a50 o 14 14 2 2'

decks:
  innate:
    colour: '#3a4a5a'
    cards:
      Misfiled: shelves blue, filing 34 4 80, ada -34 4 80
      Strike Through: table blue, typewriter -34 4 80, sheet 34 4 80 white, slash 36 0 50 red turn60
      Redact: table navy, blank-sheet 0 2 86 white, black-bars 0 2 86, pen 48 22 46 turn50
      Southpaw: tiles yellow, fist -42 0 60 flip turn-70 flesh, bruno 34 4 80
      Haymaker: rays yellow, fist -34 4 80 turn70 flesh, burst 34 4 80 orange
      Trapdoor: stage pink, trapdoor 0 2 86, cleo 46 4 80
      Now You Don't: stage violet, top-hat -34 4 80, cleo 34 4 80 ghost, smoke 36 16 56
      Spare Parts: table teal, cog -48 22 46 steel, bulb 0 2 86 yellow turn160, spanner 42 0 60 turn-50
      Feedback: tiles teal, dev -34 4 80, speaker 42 0 60, lightning 0 -27 38 yellow
      Honey: table gold, jar 0 2 86, drop 0 10 42 gold, bee 48 -22 42
      The Swarm: rays amber, bee -48 -22 42, bee -10 10 44, bee 34 -16 36, bee 48 22 46, bee -52 24 30
      Royal Jelly: dark gold, hive -34 4 80, crown 48 -22 42, jelly 48 22 46
      Express: hall orange, speed -34 4 80, finn 0 2 86 turn12
      Short Cut: hall green, bicycle 0 2 86 red, arrow 48 -22 42 yellow
      Special Delivery: tiles orange, envelope -34 4 80 cream turn-20, speed -48 22 46, gift 34 4 80 red
      Vigil: cell amber, greta -34 4 80, candle 48 22 46, sleeper-bed 26 0 56 shadow
      Votive Flame: bricks gold, candle 0 0 96, rosary 48 22 46
      Hold the Line: hall steel, hugo -34 4 80, riot-shield -4 6 70, crowd 34 4 80 shadow
      On Me: hall yellow, hugo 0 2 86, whistle 48 -22 42, sound -44 -14 40 flip
      Paint a Door: cell red, open-door 34 4 80 red, brush -34 4 80 red turn-30
      Vermilion: dark red, palette -34 4 80, splat 34 4 80 red
      Wet Paint: tiles pink, bucket -34 4 80 red, footprints 34 4 80 red, iris 4 4 76 shadow
      Bare hands: cell amber, fist -34 4 80 turn20 flesh, fist 34 4 80 flip turn-20 flesh
  huntmaster-card:
    colour: '#6a1410'
    cards:
      The Hook: bricks red, huntmaster -34 4 80 shadow, hook 34 4 80
      View Halloo: night red, huntmaster -34 4 80, horn 42 0 60 turn-20
      Slip the Leash: hall red, hellhound 34 4 80, chain -34 4 80 steel turn20
      Both Barrels: dark orange, shotgun -10 4 120, burst 56 -2 50 orange
      Wire Snare: night green, snare 0 2 86, boot 22 -8 46 brown
      Skinning Knife: table blood, knife 0 -4 116 turn20, rabbit -48 22 46 shadow
      Coup de Grace: graves blood, huntmaster 34 4 80, lie -26 6 76 white
      Stirrup Cup: night amber, goblet -34 4 80 steel, horse 34 4 80 shadow
      Beat the Cover: night orange, tree -34 4 80 shadow, flames 0 2 86, rabbit 48 22 46 brown
      Ride Down: night blood, horse 14 0 92 black flip, run -52 14 56 flip white
  wendigo-card:
    colour: '#2a4a5a'
    cards:
      Gorge: snow blood, wendigo -34 4 80, ribs 48 22 46 cream, splat 44 34 34 blood
      White Breath: snow ice, wendigo -34 4 80, wind 34 4 80, snowflake 48 -22 42 white
      Carry Off: snow navy, wendigo 0 2 86 shadow, fall 20 -8 54 red
      Borrowed Voice: snow violet, wendigo 34 4 80 shadow, lips -42 0 60 pink, sound -6 0 36
      Famine: snow grey, bowl -34 4 80, wendigo 34 4 80 ghost
  basic-weapon:
    colour: '#6a4a30'
    cards:
      Bed Rail: tiles steel, bed-rail 0 0 122 turn-14
      Soap in a Sock: tiles teal, sock -14 0 92, soap 48 22 46
      Mirror Shard: tiles ice, shard 0 0 94 turn20
      Bandage Sling: cell cream, sling 0 0 98
      Case Notes: table cream, sheet -12 0 80 cream turn-12, form 14 4 80 red turn8
      Candle Stub: cell amber, candle 0 0 92
  weapon:
    colour: '#8a3a1c'
    cards:
      Fire Axe: bricks red, fire-axe 0 -2 116 turn-28
      Drip Stand: tiles green, drip-stand 0 0 100 turn18 bile
      Wet Mop: tiles blue, mop 0 -4 126 turn22, puddle 44 38 50 ice
      Croquet Mallet: night green, mallet 0 0 118 turn24
      Coal Shovel: bricks orange, shovel 0 0 124 turn20, coal -48 22 46
      Frozen Mutton: snow ice, mutton 0 0 110
      Dustbin Lid: bricks steel, dustbin-lid 0 0 94
      Radiator: tiles amber, radiator 0 0 102 turn-8
      Sash Weight: cell steel, sash-weight 0 0 96 turn-25
      Crowbar: shed rust, crowbar 0 4 124 turn22
      Plaster Saw: tiles cream, saw 0 0 126 turn-14
      Knitting Needles: room pink, knitting 0 0 98 red
      Glass Syringe: tiles bile, syringe 0 0 128 bile turn-25
      Day Room Darts: room green, dartboard 34 4 80, dart -30 -12 66 red turn8, dart -36 18 66 blue turn-8
      Dance Records: stage violet, record -18 0 84 red, record 24 8 70 yellow
      Visitor's Umbrella: hall blue, rain 0 2 108, umbrella 0 0 94 turn20
      Barber's Razor: tiles red, razor 0 0 110
      Fishing Rod: sea teal, fishing-rod 0 0 98
      Soda Siphon: table ice, siphon 0 0 94
      Cap Gun: room yellow, cap-gun 0 0 114
      Chapel Hymnal: bricks gold, book 0 2 86 blood turn-8, cross 2 0 36 gold turn-8, notes 48 -22 42 gold
      Electrodes: cell teal, electrodes 0 0 98
      X-Ray Plate: dark blue, x-ray 0 0 96 turn-6
      Inkblot Cards: table bile, inkblot 0 0 98
      Reading Glass: shelves amber, magnifier 0 0 96
      Dinner Bell: table gold, handbell 0 0 92 turn22
      Snow Globe: table navy, snow-globe 0 0 96
      Director's Pen: table green, pen 0 0 126 turn28
      Mesmerist's Watch: rays violet, spiral 0 2 108 violet ghost, pocket-watch 0 0 90 turn-15
      Soup Spoon: tiles grey, spoon 0 0 126 turn-24
      Threadbare Bear: cell pink, teddy 0 0 94 turn-8
      Paper Planes: hall ice, paper-plane 14 0 88, paper-plane -46 -16 42, paper-plane -38 26 34
      Chess Knight: table steel, chess-knight 0 0 96
  basic-equipment:
    colour: '#4a5a4a'
    cards:
      Straitjacket: cell bile, straitjacket 0 4 102
  equipment:
    colour: '#3a5a34'
    cards:
      Land Mine: tiles rust, mine 0 -8 118
      Sentry Gun: hall red, sentry 0 -4 102
      Mattress Plate: cell steel, mattress 0 0 98 turn-6
      Fire Blanket: bricks orange, blanket 0 0 104 red
      Lead Apron: tiles teal, apron 0 0 98 grey
      Tea Tray Cuirass: cell cream, tea-tray 0 2 96
      Doctor's Coat: tiles green, coat 0 0 96 white, stethoscope 2 -12 44
      Bedsheet Ghost: hall violet, ghost 0 0 96 white
      Colander Helm: shelves steel, colander 0 -2 108
      Dog Biscuits: table brown, biscuit -16 -10 74 turn-20, biscuit 26 16 62 turn25
      Pillowcase: cell blue, sack 0 0 96 white, spoon 16 -34 40 turn-60
      Secret Diary: table pink, diary 0 0 96 navy turn-6
      Carpet Slippers: room amber, slippers -14 -10 86 red, slippers 14 16 92 red
      Porter's Torch: hall navy, torch 0 0 120 red turn12
      Borrowed Spectacles: table cream, spectacles 0 0 118 brown turn-8
      Opera Glasses: stage red, opera-glasses 0 -2 104
      Rabbit's Foot: dark green, rabbit-foot 0 0 98
      Stethoscope: tiles ice, stethoscope 0 0 96
      Bottomless Teapot: table teal, teapot 0 -6 114 blue
      Box of Matches: dark amber, matches 0 2 104
      One Roller Skate: hall pink, skate 0 0 100 turn-10
      Pestle and Mortar: shelves green, mortar 0 0 98
      Smelling Salts: table violet, square-bottle 0 4 86 violet, fog 10 -30 56
      Bottle of Ether: shelves ice, round-bottle 0 0 94 blue
      Birthday Cake: table pink, cake 0 -4 104 pink
      Day Pass: table blue, ticket 0 0 114 bile turn-10
      Stopped Clock: cell grey, alarm-clock 0 0 94 turn-8
      Flash Camera: dark ice, camera 0 2 104
      Music Box: table violet, music-box 0 0 104, notes 48 -22 42 gold
      Hand Mirror: cell ice, hand-mirror 0 0 96 steel turn25
  aggression:
    colour: '#8a1c1c'
    cards:
      See Red: rays red, eye 0 2 108 red
      Short Fuse: cell red, bomb 0 2 86
      Clear the Room: tiles red, swing 0 2 86 red, fall -42 0 60 white, fall 42 0 60 flip white
      The Last Word: cell orange, angry -34 4 80 red, speech 42 0 60 cream
      Headlong: hall red, speed -34 4 80, leap 0 2 86 red, door 58 2 76 brown
      Second Wind: tiles orange, wind -34 4 80, cheer 34 4 80 red
      Long Memory: cell rust, elephant -34 4 80 grey, tally 42 0 60 red
      Bare Knuckles: rays orange, fist 0 2 86 flesh, splat 4 -24 34 blood
      Raised Voice: hall orange, scream -34 4 80 red, sound 34 4 80
      White Heat: rays yellow, flames 0 2 108, stand 0 2 86 shadow
      Try Again: bricks red, hammer -34 4 80 turn-40, crack 34 4 80, burst 16 -14 34 yellow
      And Another Thing: cell amber, point -34 4 80 flesh, cower 34 4 80 flip white, burst 0 -27 38 red
      Giant Killer: hall blood, warden 30 0 100 shadow, punch -40 18 56 red
      Whatever It Costs: dark blood, fist -34 4 80 flesh, drop -10 26 28 blood, scales 34 4 80
      Let It Out: rays rust, cheer 0 2 86 red, burst -48 -22 42 orange, burst 48 -22 42 orange
      Ringleader: hall amber, crowd 34 4 80 shadow, stand -34 4 80 red, flag -14 -14 60 red
      Flying Furniture: tiles amber, speed -34 4 80, chair 0 2 86 turn60 brown, orderly 56 6 74 shadow
      Righteous Anger: rays gold, angry -34 4 80 white, scales 34 4 80
      Slow Burn: dark orange, coal 34 4 80, sit -34 4 80 shadow
      Breaking Point: bricks orange, bricks 0 2 108, fist 0 0 56 turn80 flesh
  anxiety:
    colour: '#2a4a7a'
    cards:
      Flinch: cell blue, guard -34 4 80 blue turn-12, claw 34 4 80 grey turn-60
      Saw It Coming: hall blue, eye -42 0 60 blue, orderly 34 4 80 shadow
      Know the Exits: hall green, exit-sign -48 -22 42, open-door 34 4 80 green, walk -8 8 70 blue
      Deep Breath: rays ice, lungs 0 2 86 pink, wind -48 -22 42
      Worry for Two: cell pink, stand -24 4 80 blue, stand 22 4 80 green, heart 0 -27 38 red
      Light Sleeper: cell navy, sleeper-bed 0 2 86 blue, eye 48 -22 42 blue
      Just in Case: table blue, first-aid -34 4 80, umbrella 34 4 80 turn20
      Raw Nerves: rays blue, scream -34 4 80 blue, pulse 34 4 80 yellow
      Racing Heart: dark blue, real-heart 34 4 80, speed -34 4 80
      Come Away: hall ice, pull -26 4 80 blue, reach 20 4 80 flip white, eyes 62 -10 24 red
      Small and Still: bricks navy, mouse -48 22 46 grey, boot 26 -4 100 black
      Night Watch: night navy, full-moon 48 -22 42 cream, owl 0 2 86
      Cold Sweat: tiles ice, face 0 2 86 blue, drop -26 -12 22 ice, drop 28 -2 26 ice
      The Worst Case: night steel, cloud 0 -20 80 grey, lightning 22 14 50 yellow, cower -16 18 56 blue
      Know the Signs: tiles blue, thermometer -34 4 80 red turn20, chart 34 4 80 red
      Quick to Startle: night blue, rabbit 0 2 86 white turn-20, burst -48 -22 42 yellow
      Room to Breathe: cell ice, cheer 0 2 86 blue, arrow -42 0 60 flip white, arrow 42 0 60 white
      It Will Pass: sea gold, half-sun 10 -10 76 yellow, cloud -48 -22 42 grey, sit -48 22 46 shadow
      Fight or Flight: hall violet, punch 34 4 80 red, run -34 4 80 flip blue
      Still Here: bricks green, rocks 0 20 70, sprout 0 -10 62
  ocd:
    colour: '#4a5a14'
    cards:
      Count the Steps: hall bile, stairs 34 4 80 grey, tally -42 0 60 cream
      Check Again: cell bile, door 34 4 80 green, magnifier -4 4 66, hand -48 22 46 turn60 flesh
      Might Come in Handy: shelves bile, cardboard-box 0 12 80, spoon -8 -16 50 turn-70, cog 16 -10 26 gold
      To the Minute: tiles cream, pocket-watch -34 4 80, hourglass 34 4 80
      Just So: table bile, set-square -34 4 80, pencil 30 -14 70, pencil 30 4 70, pencil 30 22 70
      Know Every Lock: cell gold, open-padlock -34 4 80 gold, keyring 34 4 80
      Clean Hands: tiles ice, hand -14 4 80 turn-14 flesh, hand 16 4 80 flip turn14 flesh, soap 48 22 46
      Even Numbers: cell green, digit-2 -34 4 80 cream, digit-4 34 4 80 cream
      From the Beginning: rays bile, spiral 34 4 80 cream, digit-1 -34 4 80 gold
      Make Do and Mend: table amber, socks -34 4 80 grey, suture 34 4 80
      A Fine Edge: table steel, knife 0 4 116 turn-8, star 34 -4 34 white
      Mind the Cracks: tiles grey, crack 0 24 90 turn90, leap 0 -12 70 green
      Sorted by Colour: table white, capsule -44 0 50 red turn90, capsule -15 0 50 yellow turn90, capsule 15 0 50 green turn90, capsule 44 0 50 blue turn90
      Eye for Detail: table green, magnifier 0 4 98, eye -10 -6 40 green
      Everything in Place: shelves cream, bottle -42 0 60 green, teacup 0 0 56 blue, book 42 0 60 red
      The List: cell cream, clipboard 0 2 86 green turn-5, pencil 48 22 46 turn-60
      Touch Wood: shed amber, stump 10 16 76, point -12 -18 70 turn50 flesh
      Tripwire: hall bile, wire 0 6 116, boot 0 -14 50 black
      Inventory: shelves amber, crate -48 22 46, crate -46 -18 34, clipboard 0 2 86 black, locker 50 2 80 green
      Symmetry: rays green, butterfly 0 2 86 bile
  schizophrenia:
    colour: '#52286a'
    cards:
      Cold Spot: hall ice, snowflake 0 2 86 white, ghost 34 4 80 white ghost
      The Kind Voice: cell pink, calm -34 4 80 violet, lips 42 0 60 pink ghost
      The Chorus: stage violet, crowd -30 4 80 ghost white, crowd 34 4 80 ghost white, notes 0 -27 38 gold
      Thin Walls: bricks violet, bricks 34 4 80, walk 0 2 86 violet ghost
      Elsewhere: cell violet, open-door 0 2 86 violet, cloud 6 -10 30 white, sun 48 -22 42 yellow
      Broadcast: night violet, mast 34 4 80, brain -42 0 60 pink
      You Are Not Real: cell white, orderly 34 4 80 ghost, eraser -34 4 80
      The Pattern: rays violet, web 0 2 108, pin -48 22 46, pin 48 -22 42, photograph 0 0 56 turn10
      Burning Wallpaper: room orange, flames -34 4 80, flames 34 4 80, stand 0 2 86 shadow
      Visitation: rays gold, star 22 -4 90 white, kneel -34 4 80 violet
      Time Stands Still: rays teal, clock 0 2 86, drop -42 0 60 ice, paper-plane 42 0 60
      The Double: cell teal, stand -34 4 80 violet, stand 34 4 80 violet ghost
      Static: dark steel, television 0 2 86, snowfall 0 2 108
      Meant for You: table violet, newspaper 0 0 106 turn-8, point -48 22 46 turn-20 flesh
      Unseen Friend: cell gold, sit -34 4 80 violet, sit 34 4 80 flip white ghost, teacup 0 20 50 pink
      Borrowed Life: dark pink, heart 0 0 56 red, reach -34 4 80 violet, hunch 34 4 80 flip shadow
      Ten Feet Tall: hall gold, cheer 0 0 104 violet, orderly 50 28 38
      The Rooms Fold: rays navy, door -42 0 60 brown turn-30, stairs 0 2 86 violet turn180, window 42 0 60 navy turn25
      The Flood: hall teal, great-wave -34 4 80 blue, bed 48 22 46 white turn-20
      Second Sight: dark violet, calm 0 2 86 violet, eye 0 -16 26 gold
  memory:
    colour: '#8a6a24'
    cards:
      The Kitchen Table: room gold, table 0 6 110, teapot 0 -16 44 orange
      The Blue Bicycle: night gold, bicycle 0 0 104 blue
      Father's Coat: room amber, coat-stand 0 0 98 brown
      The Last Dance: stage gold, dance -14 4 84 pink, dance 18 4 84 flip navy
      Haymaking: night yellow, sun 48 -22 42 yellow, wheat 0 2 86, wheat -34 4 80
      A Library Ticket: shelves gold, open-book -34 4 80 green, ticket 42 0 60 cream turn15
      Rock Pools: sea gold, puddle -4 20 110 teal, starfish 0 20 50, bucket 42 0 60 ice
      Half a Lullaby: room pink, cradle 0 2 86, notes 48 -22 42 cream
      Platform Two: night amber, train -14 0 96, digit-2 48 -22 42 white
      The Old Dog: room orange, sleeping-dog 0 -8 106 gold
      First Snow: snow white, snowman 0 2 86, snowfall 0 2 108
      Your Own Name: rays cream, tag 0 0 116 cream turn-10
  ware:
    colour: '#5a4a3a'
    cards:
      Weapon: shelves rust, fire-axe 0 2 86 turn-40, mallet 0 2 86 flip turn40
      Equipment: shelves teal, satchel -34 4 80, torch 42 0 60 red turn-50
      Med: shelves white, pill-bottle 0 2 86, capsule -48 22 46 red turn-30
  scenario-card:
    colour: '#3a3a2a'
    cards:
      Find Each Other: hall amber, reach -34 4 80 blue, reach 34 4 80 flip yellow
      Lay Them Down: tiles navy, sleepwalker -34 4 80, bed 34 4 80 white, snores 48 -22 42 white
      Take It Back: tiles green, locker -34 4 80 green, teddy 42 0 60
      The Night Orderly: hall navy, orderly -34 4 80, keyring 42 0 60
      To the Lobby: hall cream, arrow -42 0 60 green, open-door 34 4 80 brown
      The Wing's Door: tiles steel, cell-door 0 2 86, key 48 22 46 gold turn-30
      Your Files: shelves cream, filing -34 4 80, form 34 4 80 red turn8
      Knocking in the Pantry: shelves orange, door 0 2 86 cream, fist 42 0 60 ghost flesh, sound -42 0 60 flip
      Not for Loan: shelves violet, archivist -34 4 80, book 42 0 60 brown, padlock 48 22 46 gold
      Somewhere Warm: bricks amber, stove 34 4 80, cower -34 4 80 white
      Heads on Pillows: cell blue, pillow -34 4 80, pillow 34 4 80, sleeper-bed 0 20 50 green
      The Key on Her Belt: tiles violet, matron -34 4 80, ribbon-key 42 0 60
      Forty Coats of Paint: night cream, gate 0 2 86 white, brush 48 22 46 green turn-30
      A Sporting Start: night rust, huntmaster 34 4 80 shadow, pocket-watch 0 0 56, run -48 22 46 flip white
      Forewarned: table rust, diary -34 4 80 blood, horn 34 4 80
      Mr Pell: tiles cream, gentleman 0 2 86 brown, suitcase 48 22 46 brown
      Nobody in Particular: cell grey, blank-face 0 2 86 brown, question 48 -22 42 cream
      Next of Kin: table amber, keycard -34 4 80 cream turn-8, half-photograph 34 4 80
      Ward Mutiny: tiles rust, crowd 0 2 86 shadow, pot -48 22 46 orange, spoon 48 -22 42 turn-60
      Six Minutes to Four: tiles navy, clock 0 2 86, pulse 48 22 46 red
      Mind Her Hat: tiles pink, old-lady -34 4 80 violet, hat 42 0 60 violet
      Struck Off: tiles blood, surgeon -34 4 80, certificate 42 0 60 red turn10, slash 42 0 60 red
      Pull the Plug: tiles teal, valve -34 4 80, drowned-man 34 4 80, spiral 0 20 50 ice
      Tug of War: hall rust, pull -34 4 80 white, pull 34 4 80 flip green, chain 0 -2 50 steel
      To the Chute: tiles grey, sack -34 4 80 white, trapdoor 34 4 80, arrow 0 -27 38 yellow turn90
      Wake Winnie: cell violet, sleeper-bed 34 4 80 violet, square-bottle -42 0 60 gold
      All Aboard: night teal, van 34 4 80 white, walk -34 8 68 blue, walk -60 8 68 pink
      The Worm Turns: night bile, punch -34 4 80 white, huntmaster 34 4 80 turn14
      They Have Your Scent: hall rust, footprints -34 4 80 cream, hellhound 34 4 80
      Mr Pell Takes an End: hall cream, gentleman -50 4 80 brown, stretcher 12 4 100
      Barley Sugar: table orange, sweet 0 2 86 turn-15, sweet -48 22 46 turn30
      Ether: tiles white, round-bottle -34 4 80 ice turn40, fog 34 4 80
      The Lights: hall navy, bulb -34 4 80 black, lever 34 4 80
      The Bell: bricks steel, church-bell 0 2 86, knot 0 26 56 white
      The Dogs: night orange, hellhound -34 4 80, hellhound 34 4 80 shadow, steak 0 20 50
      A Bar's Rest: stage navy, choirmaster -34 4 80, notes 42 0 60 grey ghost
      Put It Out: bricks blue, bucket -34 4 80 ice turn50, furnace 34 4 80, drop 0 -27 38 ice
      Second Helpings: bricks red, shovel -34 4 80 turn-10, stove 34 4 80, coal -8 -14 24
      Stand Well Back: bricks yellow, gauge 34 4 80, cower -34 4 80 white, burst 0 -27 38 orange
      The Undertaker's Ramp: bricks violet, coffin -34 4 80 turn65, open-door 34 4 80 grey
      Winnie Supervises: hall pink, old-lady 34 4 80 violet, push -34 4 80 white
      Matron's Report: table white, clipboard -34 4 80 red, matron 34 4 80 shadow
      Used to the Dark: dark navy, eyes 0 2 86 white, moon -48 -22 42 cream
      Not These: table grey, keycard -34 4 80 blue turn-14, keycard 34 4 80 green turn12, slash 0 2 86 red
      Already Burnt: table rust, blank-sheet 0 2 86 black turn10, smoke 0 -27 38, coal 48 22 46
      Barricade: hall brown, door 0 2 86 grey, planks 0 2 86, chair 48 22 46 turn30 brown
      Break Cover: night white, searchlight -48 22 46, run 34 4 80 blue
      Either the Lock: bricks gold, padlock -34 4 80 steel, crowbar 34 4 80 turn-50
      Or the Warden: bricks navy, warden 0 2 86, cell-door -50 2 80 shadow
      The Porter's Keys: shed cream, keyring -34 4 80, ribbon-key 34 4 80, box-torch 0 20 50
      One Chain: night steel, gate 0 2 86 black, chain 0 2 100 steel turn-12
      At Bay: night bile, huntmaster 0 2 86, guard -52 8 68 shadow, guard 52 8 68 flip shadow
      Full Cry: night yellow, hellhound -48 22 46, hellhound 0 2 86, horn 48 -22 42
      Sleeping Dogs: night navy, sleeping-dog 0 2 86 black, snores 48 -22 42 white, biscuit -48 22 46
      Winnie's Hatpin: dark pink, hat -34 4 80 violet, pin 34 4 80 turn60
      The Escape Bell: night red, church-bell 0 2 86 turn-20, sound 42 0 60, run -48 22 46 shadow
      Well Alight: night orange, house 0 2 86 yellow, flames -48 22 46, flames 48 22 46, flames 0 -14 50
      The Lamps on the Roof: night ice, house 0 24 70 black, searchlight -48 -22 42, searchlight 48 -22 42 flip
      Dutch Courage: table gold, tankard -34 4 80, hip-flask 42 0 60
      Arm in Arm: night pink, walk -28 4 80 blue, walk 0 4 80 yellow, walk 28 4 80 green
      Not in the Book: table navy, open-book 0 2 86 green, blank-face 48 -22 42 ghost white
  nightmare-goal:
    colour: '#3a2a4a'
    cards:
      One Breath Each: dark pink, candle 34 4 80, wind -34 4 80
      Do Not Drop It: hall yellow, walk -10 10 76 white, cake 16 -14 46 blue turn18
      The Right Coat: tiles brown, coat -34 4 80 grey, coat 0 2 86 green, coat 34 4 80 brown
      Meet My Friends: room bile, chair -34 4 80 brown, chair 34 4 80 flip brown, teddy -32 -2 36, doll 34 0 56
      Lay the Table: tiles gold, table 0 10 100, loaf 0 -10 44
      Heavy with Bread: snow amber, sack -34 4 80 brown, loaf 42 0 60
      Quite Safe: tiles rust, locker -34 4 80 blue, locker 0 2 86 blue, locker 34 4 80 blue, eyes 0 -22 18 yellow
      Catch the Train: night steel, train 34 4 80, run -34 4 80 white
      It Is for You: hall blood, telephone 0 2 86 red, sound 48 -22 42
      Trying to Connect You: dark bile, receiver -34 4 80 cream, wiring 42 0 60
      Not That One: hall grey, dark-door 0 2 86 white, door -42 0 60 green, door 42 0 60 green
      Draw the Handle: cell yellow, door 34 4 80 white ghost, pencil -34 4 80 turn-20
      Little Finger Out: room white, teacup -34 4 80 pink, doll 34 4 80
      Make Your Excuses: room violet, doll -34 4 80 shadow, walk 34 4 80 white, teapot 0 20 50 pink
      Trim the Wicks: cell gold, oil-lamp -34 4 80, shears 34 4 80 flip turn20
      Keep Still: dark amber, moth 34 4 80, stand -34 4 80 shadow
      Wind Yourself In: cell rust, stand 0 2 86 white, spiral 0 4 64 red, knitting 48 22 46 red
      Something to Show: table rust, basket -34 4 80, hammer 34 4 80 turn-40
      In an Orderly Manner: hall orange, walk -34 4 80 white, walk 0 2 86 white, exit-sign 48 -22 42, smoke -48 -22 42
      Number Off: night grey, crowd -34 4 80 white, tally 34 4 80 cream
      Roll Up Your Sleeve: tiles pink, syringe -34 4 80 red turn20, night-nurse 34 4 80
      Do Not Shake: tiles blood, blood-bag 0 2 86 turn12, speed -42 0 60
      One, Two, Three: stage pink, footprints -34 4 80 white, dance 34 4 80 white
      Stuck in the Groove: stage amber, record -34 4 80 green, spiral 34 4 80 gold
  nightmare:
    colour: '#24183a'
    cards:
      Many Happy Returns: room yellow, cake -34 4 80 pink, doll 34 4 80, gift 0 20 50 blue
      Visiting Hour: tiles amber, chair -34 4 80 brown, blank-face 0 2 86 navy, clock 48 -22 42, flowers 48 22 46 red
      Short Commons: snow steel, bowl -48 22 46, wendigo 34 4 80 shadow, spoon 0 20 50 turn-30
      Left Luggage: night brown, suitcase -48 22 46 red, trunk 0 2 86, suitcase 42 0 60 navy
      Trunk Call: hall teal, receiver 0 -4 96 red, sleepwalker 34 4 80 shadow
      A Draught from Somewhere: hall white, open-door 34 4 80 grey, wind -34 4 80 flip
      Best Behaviour: room pink, doll 0 2 86, teapot -48 22 46 white, teacup 48 22 46 blue
      Night Light: cell navy, oil-lamp -48 22 46, moth 20 0 92
      Occupational Therapy: cell orange, basket -34 4 80, knitting 34 4 80 bile
      Fire Drill: hall red, handbell -34 4 80 turn-25, flames 34 4 80, exit-sign 0 -27 38
      The Bed by the Door: tiles navy, sleeper-bed -34 4 80 white, drip-stand 8 2 80 red, dark-door 52 2 84 grey
      The Patients' Ball: stage bile, gramophone -48 22 46, sleepwalker 0 2 86 turn10, dance 34 4 80 white ghost
  hunt-event:
    colour: '#8a4414'
    cards:
      'Aura of INSANITY!': rays pink, spiral 0 2 108 violet, brain 0 0 56 pink
      The Kennels Open: bricks rust, gate -34 4 80 black, hellhound 34 4 80
      A Distant Horn: night violet, horn -34 4 80 turn-15, sound 42 0 60, huntmaster 62 14 34 shadow
      Their Blood Is Up: rays blood, orderly -34 4 80, cultist 34 4 80, drop 0 0 56 blood
      Riot Shields: hall blue, riot-shield -34 4 80, trooper 0 2 86, riot-shield 34 4 80
      Bed Check: cell steel, torch -42 0 60 steel turn15, sleeper-bed 34 4 80 grey
      Pick Off the Stragglers: night grey, hunch 0 2 86 white, target 0 2 86 red
      The Heating Fails: tiles ice, radiator 0 2 86, icicles 0 22 60
      Doctor's Rounds: hall white, surgeon -34 4 80, clipboard 42 0 60 red, stethoscope 0 20 50
      Shakedown: cell rust, orderly -34 4 80, sack 34 4 80 white turn150, key 48 22 46 gold turn40
      Something in the Water: tiles bile, goblet 0 2 86 ice, tentacle 2 -22 40 green
      A Moment of Clarity: rays white, calm -34 4 80 white, bulb 34 4 80 yellow
      In the Walls: bricks brown, crack -34 4 80, rats 34 4 80, eyes -48 -22 42 red
      The Master Key: dark yellow, key 0 0 116 gold turn-15, crown -48 -22 42
      Searchlights: night yellow, searchlight -34 4 80, searchlight 34 4 80 flip, run 0 20 50 shadow
      Another Van: night navy, van -34 4 80 black, orderly 34 4 80
      A Shot from the Roof: night steel, house 34 4 80 black, marksman -34 4 80, burst 0 -27 38 yellow
      He Calls Your Name: hall blood, huntmaster 34 4 80 shadow, sound 0 0 56 flip, scream -34 4 80 white
  difficulty:
    colour: '#4a4a4a'
    cards:
      Constitution: tiles red, real-heart -34 4 80, pulse 34 4 80 green
      Contraband: cell brown, mattress -34 4 80, knife 42 0 60 turn-50, sack 48 22 46 brown
      Staffing: hall steel, orderly -34 4 80, night-nurse 0 2 86, orderly 34 4 80
      Prescription: table teal, form -34 4 80 blue, capsule 42 0 60 green turn-40
      Use of Force: bricks blue, trooper -34 4 80, nightstick 34 4 80 turn-50
      The Moon: night blue, moon 0 2 86 cream, cloud 48 22 46 grey
  spawn:
    colour: '#5a2a14'
    cards:
      Event 1: hall rust, dark-door 34 4 80 grey, digit-1 -34 4 80 cream
      Event 2: cell blood, claw 34 4 80 grey, digit-2 -34 4 80 cream
      Event 3: tiles violet, eyes 34 4 80 red, digit-3 -34 4 80 cream
      Event 4: bricks teal, crack 34 4 80, digit-4 -34 4 80 cream
      Event 5: night amber, horn 34 4 80, digit-5 -34 4 80 cream
      Reshuffle: table rust, cards -34 4 80 red turn-15, cards 34 4 80 black turn20

pages:
  any: night rust, full-moon 50 -22 36 cream, house 0 0 96 bile, gate -58 18 60 black, gate 58 18 60 black
  The final battle: night blood, full-moon 0 -8 84 red, huntmaster 0 2 96, hellhound -48 20 56, hellhound 48 20 56 flip
  won: night gold, half-sun 0 -4 100 yellow, gate -62 10 76 black, ada -20 10 72, bruno 6 10 74, cleo 32 10 70, dev 58 10 72
  lost: cell blood, straitjacket -44 8 76, cell-door 0 2 92, huntmaster 46 2 94
  A Count of a Hundred: hall rust, huntmaster 30 2 94 shadow, pocket-watch -40 0 66
  The Water Cure: tiles teal, drowned-man 20 2 92, valve -44 8 66, waves 0 48 110 teal
  The Works: bricks orange, furnace 0 2 94, gauge -54 -6 46, shovel 50 14 60 turn70
  The Meet: night red, huntmaster 0 2 92, horse -50 10 66 shadow, hellhound 48 20 54
  Lights Out: night navy, house 0 4 92 black, searchlight -54 14 54, gate 56 16 60 black
