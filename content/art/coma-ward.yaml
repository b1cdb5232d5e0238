frame:
  edge: '#5b3a6e'
  trim: '#b9d6c8'
  paper: '#dfeae2'
  ink: '#18221e'
  radius: 14
  setting: tiles
  corner: '#b9d6c8/1.2 M2 10h4l2-6 3 11 2-5h6'
  pattern: '#b9d6c848/1.2 M0 14h7l2-4 3 12 3-18 3 12 2-2h8'

decks:
  neurosis:
    colour: '#2a4a6a'
    cards:
      Pacing: hall blue, footprints -34 4 80 white, walk 34 4 80 ice
      Outrunning: hall teal, run 34 4 80 ice, blank-face -42 0 60 shadow
      Keeping: cell amber, hunch -34 4 80 ice, sack 34 4 80 white
      Letting Go: rays cream, hand -34 4 80 turn20 flesh, butterfly 48 -22 42 blue, key 48 22 46 gold turn60
      Following: hall violet, walk 34 4 80 green, walk -34 4 80 ice ghost
      Shepherding: hall gold, stand -34 4 80 ice, sheep 0 20 50, sheep 48 22 46
      Hiding: tiles navy, curtain 0 2 86 green
      Vanishing: tiles white, stand 0 2 86 ice ghost, fog 0 20 90
      Counting: tiles bile, tally 34 4 80 black, point -34 4 80 flesh
      Looking Again: tiles amber, eye -42 0 60 green, eye 42 0 60 green, magnifier 0 20 50
      Bracing: tiles rust, push -34 4 80 ice, door 34 4 80 green
      Standing Guard: hall steel, guard 0 2 86 ice, door 50 2 80 shadow, broom -42 0 60 turn-80
  item:
    colour: '#2c5a4c'
    cards:
      Visitors' Book: table amber, open-book -4 0 104 blood, pen 48 22 46 turn50
      Uncut Wristband: tiles teal, wristband 0 -6 116 white
      Fire Plan: tiles red, floor-plan 0 0 106 green turn3, flames 34 18 30
      Menu Card: table cream, menu-card 0 2 86 turn-6, fork -42 0 60 turn-90, spoon 42 0 60 turn-90
      Staff Photograph: room brown, photograph 0 0 112 turn-5
      Cassette: table violet, cassette 0 0 112 cream turn-8
      Weight Chart: tiles ice, chart 0 0 96 red turn4
      Memo: tiles cream, sheet 0 2 90 yellow turn-7, pin 0 -32 28
      Parking Ticket: night blue, ticket 0 0 112 yellow turn12
      Consent Form: table white, form -8 0 94 red turn-5, pen 42 0 60 turn60
      Jar of Keys: shelves gold, jar 0 0 98, keyring 0 10 52
      Night Report: dark navy, clipboard 0 0 94 navy turn-5, moon 48 -22 42 cream
      Seed Packet: table green, seed-packet 0 0 96 turn-8
      Scalpel: tiles steel, scalpel 0 0 128 turn-22
      Bedpan: tiles green, bedpan 0 -6 116
      Reflex Hammer: tiles amber, reflex-hammer 0 0 120 turn-22
      Plaster Shears: tiles white, shears 0 0 118 turn-8
      Night Torch: dark navy, box-torch 0 -4 104
      Walking Stick: hall amber, walking-stick 0 0 122 turn28
      Boiler Spanner: bricks rust, spanner 0 0 122 turn-25
      Matron's Bell: table steel, desk-bell 0 0 104
      Broom: hall cream, broom 0 0 128 turn24
      Drip Stand: hall teal, drip-stand 0 0 98 ice turn-10
      Fire Axe: tiles red, fire-axe 0 -2 116 flip turn28
      Crutch: tiles blue, crutch 0 0 126 turn20
      Lead Apron: dark teal, apron 0 0 98 navy
      Dressing Gown: room pink, gown 0 0 98 blood
      White Coat: hall white, coat 0 0 98 white
      Porter's Jacket: hall brown, jacket 0 0 104 navy
      Reading Glasses: table gold, half-moons 0 -6 116
      Gripper Socks: tiles yellow, socks 0 0 100 yellow
      Rubber Gauntlets: tiles bile, glove -18 0 90 orange turn-12, glove 22 2 90 flip orange turn12
      Knitted Shawl: room violet, shawl 0 -2 108 pink
      Head Mirror: dark ice, head-mirror 0 2 112
      Lime Jelly: table bile, jelly 0 -10 112
      Sweet Tea: table orange, teacup 0 -2 104 green
      Buttered Toast: table yellow, toast 0 -2 102
      Visitor's Grapes: table pink, grapes 0 0 96
      Machine Coffee: hall orange, paper-cup 0 0 96
      Unlabelled Tin: shelves steel, tin 0 -2 104
      Barley Sugar: table brown, sweet 0 0 108 turn-15
      Flask of Broth: table red, thermos 0 -2 100
      Ward Chocolates: table blood, chocolates 0 0 98 turn-8
      Crêpe Bandage: tiles pink, bandage 0 -4 112
      Suture Kit: table teal, suture 0 -6 112
      Eye Drops: tiles violet, dropper -10 0 92 ice, eye 48 22 46 blue
      Oxygen Mask: tiles navy, oxygen 0 0 98
      Sedative: dark blue, syringe 0 4 120 blue turn20, snores 48 -22 42 ice
      Stimulant: rays orange, syringe 0 0 120 orange turn-30, lightning -48 -22 42 yellow
      Ether: shelves violet, round-bottle 0 2 90 brown, fog 48 -22 42
      Truth Serum: shelves teal, test-tube 0 0 94 teal turn15, lips 48 22 46 pink
      Trial Capsule: rays violet, capsule 0 0 108 violet turn-30
      Green Band: dark green, wristband 0 -6 116 green
      Reagent: shelves pink, flask -10 0 90 pink, test-tube 42 0 60 yellow
      Half a Locket: dark gold, half-locket 6 0 98
      Half a Photograph: table grey, half-photograph 4 0 108 turn-6
      Half a Ring: dark amber, half-ring 6 -2 120
  hallucination:
    colour: '#5b3a6e'
    cards:
      The Orange: table violet, orange 0 0 98
      Request for a Name: tiles violet, form -34 4 80 white, blank-face 34 4 80 white, question 0 -27 38 pink
      The Tea Round: hall pink, trolley 0 14 92 white, teapot -8 -12 40 steel, teacup 24 -6 28 pink
      Low Tide: sea violet, bed -34 4 80 white turn-6, starfish 48 22 46, puddle 20 34 70 teal
      The Teaching Round: tiles white, crowd 0 -6 90 white, sleeper-bed 0 20 76 ice
      The Old Dog: hall gold, dog 0 2 92 gold ghost
      An Outside Line: hall navy, telephone 0 2 86 cream, sound 48 -22 42
      Pencil Marks: room cream, child -34 4 80 ghost pink, ruler 0 2 86 turn90, tally 42 0 60 black
      Wet Floor: hall teal, puddle 0 26 120 teal, bucket -48 22 46 teal, mop 34 4 80 turn70
      Get Well Soon: table pink, envelope -34 4 80 pink turn-10, flowers 34 4 80 black
      Visiting Hours: tiles amber, horse 34 4 80 white flip, sleeper-bed -42 0 60 green
      The X-ray: dark violet, x-ray 0 2 86, key 4 10 30 white turn40
      Lost Property: shelves brown, cardboard-box 0 14 80, teddy -10 -12 44, umbrella 22 -14 46 turn30
      Many Happy Returns: dark pink, cake 0 2 86 white, crowd -42 0 60 shadow, crowd 42 0 60 shadow
      Hospital Corners: tiles ice, bed 0 0 110 white, hand 16 -4 34 white ghost
      You Are Here: hall violet, floor-plan 0 2 86 violet turn8, pin -14 -4 40
      Minding Her Bag: hall amber, handbag -34 4 80 blood, old-lady 34 4 80 ghost violet
      The Tuner: stage teal, piano 34 4 80, gentleman -34 4 80 shadow, notes 0 -27 38 ice
      Hair Wash: tiles teal, calm 0 2 86 ice, rain 0 -27 38, hand 42 0 60 white turn-60
      The Forecast: night grey, wireless -34 4 80, cloud 48 -22 42 grey, rain 48 22 46
      The Clocks Go Back: rays navy, clock 0 2 86 flip, spiral -42 0 60 violet, spiral 42 0 60 violet
  quirk:
    colour: '#3a4a5a'
    cards:
      Stair Climber: hall green, stairs 0 2 86 grey, walk -8 -14 56 ice
      Button Presser: hall yellow, lift-doors -34 4 80, point 40 4 60 flip flesh
      Daydreamer: rays ice, calm -34 4 80 ice, cloud 48 -22 42 white, sun 62 -30 24 yellow
      Breath Holder: tiles blue, lungs -34 4 80 pink, hourglass 34 4 80
      Borrower: shelves amber, hand -34 4 80 turn60 flesh, spectacles 42 0 60 gold
      Door Opener: hall cream, open-door 34 4 80 green, reach -34 4 80 ice
      Cellar Dweller: bricks navy, stairs -34 4 80 flip grey, sit 34 4 80 ice, candle 0 20 50
      Own Company: cell grey, sit -34 4 80 ice, bulb 48 -22 42 yellow
      Well Mannered: hall pink, hunch -34 4 80 ice, open-door 34 4 80 white, top-hat 0 -27 38
      Bedside Manner: tiles pink, sleeper-bed 34 4 80 green, sit -34 4 80 ice, heart 0 -27 38 red
  entity:
    colour: '#24303a'
    cards:
      The Draught: hall ice, wind -34 4 80, ghost 34 4 80 white ghost
      The Whisper: dark steel, ear -34 4 80 flesh, ghost 34 4 80 flip white ghost, sound 0 0 56 flip
      The Steady Hand: dark teal, hand 0 2 86 white ghost, candle 48 22 46
      The Flicker: hall yellow, bulb -34 4 80 yellow turn20, ghost 34 4 80 ghost white, lightning 0 -27 38 white
      The Lullaby: cell navy, sleeper-bed -34 4 80 blue, notes 34 4 80 white ghost
      The Next of Kin: tiles gold, stand -34 4 80 ice, old-lady 34 4 80 ghost white, heart 0 -27 38 pink
  role:
    colour: '#4a1530'
    cards:
      Patient: tiles green, face 0 2 86 ice, wristband 48 22 46 white
      The Impostor: dark blood, blank-face -34 4 80 ice, mask 34 4 80 flesh turn15
      The Carrier: tiles bile, face -34 4 80 ice, petri 42 0 60 bile, splat -30 -2 18 bile
      The Cot by the Pipes: bricks rust, pipe -42 0 60 ice, bed 34 4 80 grey
      The Forgotten Trolley: hall grey, trolley 0 2 86 white, web -48 -22 42
      The Row of Chairs: hall blue, chair -48 14 62 orange, chair 0 14 62 orange, chair 48 14 62 orange, pillow -42 6 26
      The Stretcher in the Draught: hall white, stretcher 0 14 110, wind 0 -27 38
      The Bed Where They Can Watch You: tiles steel, bed -34 4 80 ice, cctv 48 -22 42, eye 48 22 46 grey
      The Bed Among the Mops: shelves teal, bed 0 2 86 green, mop -42 0 60 turn-80, bucket 48 22 46 grey
      The Bed with the Flowers: tiles yellow, bed -34 4 80 pink, flowers 42 0 60 yellow
      The Bed Nobody Visits: cell navy, bed -34 4 80 grey, chair 42 0 60 flip brown, web 48 -22 42 flip
      The Locket: rays gold, locket 0 2 86
      The Photograph: rays brown, portrait 0 2 86 navy
      The Ring: rays ice, ring 0 2 86
      Nobody's: dark grey, stand 0 2 86 shadow, tag 42 0 60 white, question -42 0 60 grey
      Watcher: cell amber, sit -34 4 80 ice, candle 0 0 56, sleeper-bed 34 4 80 white
      The Merciful: cell violet, pillow -34 4 80 turn-15, sleeper-bed 34 4 80 white, moon 0 -27 38 cream
  choice:
    colour: '#5a4a24'
    cards:
      'True': shelves green, test-tube 0 2 86 green, star 48 -22 42 white
      'False': shelves red, test-tube 0 2 86 black, skull 48 22 46 cream
      Bare Hand: tiles cream, hand 0 2 86 flesh
      Glove: tiles ice, glove 0 2 86 blue
      Kiss: dark pink, lips 0 2 86 red turn-10
  evidence:
    colour: '#4a4a2a'
    cards:
      Ferry: sea blue, ferry 0 -2 100
      Wedding: rays pink, ring -34 4 80, cake 34 4 80 white
      Level Crossing: night red, crossing -34 4 80, train 34 4 80 flip shadow
      Cinema: stage navy, projector 0 2 86
      Reservoir: sea green, waves -44 30 92 navy, waves 44 30 92 navy, hat 6 12 40 brown turn15
      Gas: tiles navy, gas-ring 0 -8 110
      Lightning: night violet, cloud 0 -27 38 grey, lightning 0 12 72 yellow
      Soup: table rust, pot -34 4 80 orange, spoon 34 4 80 turn-50
      Ice: snow ice, icicles 0 -10 80, crack 0 30 60 turn90
      Song: stage gold, microphone -34 4 80, notes 34 4 80 gold
      Dawn: night pink, half-sun 0 2 86 yellow, rooster 48 22 46 shadow
      Noon: night ice, sun 0 -8 76 yellow, house -48 22 46 black
      Teatime: room amber, teapot -34 4 80 white, teacup 48 22 46 blue, clock 48 -22 42
      Dusk: night rust, half-sun 0 6 70 red, tree 34 4 80 shadow
      Midnight: night navy, full-moon 0 2 86 cream, owl 48 22 46 shadow
      Boilers: bricks orange, stove -34 4 80, gauge 42 0 60
      Doors: hall bile, door -34 4 80 green, door 34 4 80 white, door 0 0 56 red
      Wards: tiles teal, bed -42 0 60 white, bed 42 0 60 white, drip-stand 0 2 86 red
      Theatres: tiles white, trolley 0 14 92 green, clamp-lamp -48 -22 42, scalpel 48 -22 42 turn40

pages:
  any: hall green, bed -46 14 64 white, drip-stand -8 6 76 ice, shadow 44 4 80
  Hallucination: rays violet, spiral 0 0 130 violet, eye 0 0 70 bile, door -56 -6 50 green turn-25, clock 56 10 44 turn30
  Envelope: table green, envelope 0 0 116 cream turn-5, candle -60 4 60
  Betrayal: hall blood, planks -40 4 84 turn20, stand 10 4 84 shadow, mask 52 0 56 flesh turn20
  A spoiled test: shelves bile, test-tube -30 0 84 green, test-tube 0 0 90 black turn14, test-tube 30 0 84 green, splat 8 30 40 black
  A clean test: shelves ice, test-tube -30 0 84 green, test-tube 0 0 84 green, test-tube 30 0 84 green, star 54 -22 34 white
  won: tiles gold, window 46 -4 80 yellow, bed -44 14 70 white, patient-1 -6 6 80, patient-3 18 8 76
  lost: tiles violet, pulse -40 -24 70 red, trolley -10 12 96 white, matron 50 2 92
  High Water: hall teal, bed -30 8 70 white turn-10, waves -46 40 94 teal, waves 46 40 94 teal, drip-stand 40 -4 76 ice turn14
  The Control Group: shelves green, test-tube -46 4 70 green, mask 0 0 70 flesh, test-tube 46 4 70 black
  Fit for Discharge: hall gold, open-door 30 2 88 white, wristband -36 4 70 green
  Night Rounds: hall navy, matron 0 2 96, bed -54 18 54 white, bed 54 18 54 white flip
  Change of Shift: tiles amber, sun -50 -10 56 yellow, clock 0 0 70, moon 50 -10 52 cream
  Somebody's Nightmare: rays violet, sleeper-bed 0 16 80 violet, shadow -50 2 84, shadow 50 2 84 flip
  The Incident Report: table amber, clipboard -24 0 88 red turn-6, magnifier 30 4 76
  Barrier Nursing: tiles bile, glove -44 4 72 blue, curtain 6 2 88 green, petri 54 14 46 bile
  The Falling Dream: rays navy, fall 0 -10 76 ice, bed -50 20 50 white turn-30, door 52 -6 50 green turn30
  Quarter Past Three: dark teal, clock 0 0 90, lever -54 8 56, lever 54 8 56 flip
  Into the Care Of: room gold, half-locket -44 0 66, half-photograph 0 0 76, half-ring 46 0 66
  Efficiency Savings: hall grey, bricks -46 8 80, cower 0 6 70 ice, bricks 46 8 80 flip
  Sitting Up: cell amber, sleeper-bed 10 8 84 white, candle -46 10 56, shadow 62 4 80 shadow
