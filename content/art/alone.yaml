frame:
  edge: '#070b12'
  trim: '#4fd8e8'
  paper: '#0e1a24'
  ink: '#d6eef2'
  radius: 2
  setting: hull
  corner: '#070b12 M0 0h12L0 12z|#4fd8e8/1.2 M0 18v-6L12 0h6'
  pattern: '#4fd8e838/1 M0 14h7l4-7h10l4 7h3M7 14l4 7h10l4-7'

decks:
  item:
    colour: '#16506a'
    cards:
      Phosphor Rounds: hull orange, bullets 0 0 96 orange, flames 0 -30 30
      Suture Foam: hull green, spray-can 0 0 94 turn-8
      Night-Shift Pills: hull violet, pill-bottle 0 -4 102, moon 48 -22 42 cream
      Magnesium Flare: dark pink, flare 0 0 122 turn-25
      Cardiac Needle: hull red, syringe -6 0 120 red turn20, real-heart 48 -22 42
      Etching Acid: hull bile, flask 0 0 94 bile, smoke 48 -22 42
      Clotting Patch: hull teal, patch 0 0 116 turn-18
      Coil Slugs: hull blue, coil-gun 0 -4 116
      Echo Sounder: dark green, radar-set 0 0 98 turn-6
      Badge Tracer: dark teal, tracer 0 0 98 turn10
      Stock Prod: hull navy, prod 0 0 126 turn-20
      Clamp Lamp: duct yellow, clamp-lamp 0 0 102
      Director's Key: hull gold, keycard 0 0 114 gold turn-10
      Tape from Home: hull pink, tape-player 0 0 98 turn-6
      Hull Rivets: hull amber, rivets 0 -4 106
      Thruster Harness: duct orange, jetpack 0 -2 96 turn14
      Rockfall Vest: cave amber, vest 0 0 100 orange
      Pry Bar: hull steel, pry-bar 0 2 128 turn-20
      Core Drill: cave orange, drill 0 -4 116
      Gyro Brace: dark blue, gyro 0 0 94
      Clockwork Canary: duct amber, canary 0 0 98
  reaction:
    colour: '#6a1424'
    cards:
      The Floor Swells: hull red, mound 0 20 116, crack 0 16 50, worm 0 -10 50 shadow
      Graft Takes: dark green, hybrid 0 2 86, stitches 0 -4 50 turn40
      Shift Bell: hull amber, desk-bell -34 4 80, cultist 34 4 80 shadow
      Heavy Tread: duct red, paw -34 4 80 black, hybrid 34 4 80 shadow
      Off Its Hinges: hull orange, hatch -34 4 80 turn-30, hybrid 34 4 80
      Second Wind: dark red, lungs -34 4 80 green, parasite 34 4 80
      Bone Plating: cave steel, worm 34 4 80, ribs -34 4 80 cream
      Full Weight: hull blood, hybrid 0 -8 84, lie 0 10 80 blue
      Something Gives: dark blood, bone 0 2 86 cream turn-20, burst 0 0 56 red
      White Knuckles: duct white, fist 0 2 86 white, pipe -48 22 46 steel
      No Warning: dark orange, claw 10 0 104 green turn-40, stand -48 22 46 shadow
      Dragged: duct blood, lie -20 -4 84 blue, tentacle 48 8 76 violet turn-50
      Roof Fall: cave brown, rocks 10 -6 92, cower -48 22 46 blue
      Early Hatch: cave green, egg -34 4 80 bile, parasite 34 4 80
      Sudden Bloom: hull violet, mushrooms -34 4 80 violet, spores 34 4 80
      Born Running: duct green, egg -48 22 46 bile turn-60, speed 0 0 56, parasite 34 4 80
      On All Fours: duct amber, crawl 0 2 86 shadow, eyes 24 4 16 red
      Feeding Time: cave blood, jaws 34 4 80, bone -48 22 46 cream turn20, parasite -48 -22 42
      Keeping Pace: hull navy, walk 34 4 80 blue, cultist -34 4 80 shadow
      Through the Ducts: duct steel, vent 0 0 110 red
      Boneless: duct violet, tentacle -34 4 80 pink turn70, vent 42 0 60 yellow
      The Other Mouth: dark pink, hybrid -34 4 80, jaws 42 0 60
      Snatched: hull yellow, satchel -42 0 60 turn20, claw 34 4 80 green turn-80
      Winded: hull ice, hunch 0 2 86 blue, fog 26 -10 50
      Loud Heart: rays red, real-heart 0 2 86, sound 42 0 60, sound -42 0 60 flip
      Passing Cut: hull steel, slash 0 2 86 red, run 34 4 80 shadow
      Silent Order: hull gold, hooded -34 4 80 blood, cultist 0 2 86, candle 48 22 46
      Crying Child: duct navy, child 0 2 86 shadow, drop 10 -8 14 ice, teddy 48 22 46
      Empty Body Bag: hull teal, body-bag 0 -4 120, footprints 48 -22 42 blood
      Bare Feet: hull white, bare-foot -34 4 80 blood, bare-foot 42 0 60 flip blood
      Thrown Voice: duct teal, speaker 34 4 80, lips -42 0 60 pink ghost
      Lamp by Lamp: hall navy, bulb -42 0 60 black, bulb 0 0 56 black, bulb 42 0 60 yellow
      Helpful Operator: dark teal, grin 0 2 86 teal, headset 0 -8 70
      Pinched Out: hull black, plug 0 2 86 black, claw -42 0 60 flesh turn60
      'Was It Left?': hall teal, signpost 0 2 86, question 42 0 60 orange, arrow -42 0 60 flip teal
      Your Handwriting: hull cream, scribble 0 2 108 red, face 48 22 46 shadow
      Your Pet Name: dark violet, speaker -34 4 80, heart 0 0 56 pink, scream 34 4 80 blue
      The Wrong Colour: hull bile, hand -34 4 80 flesh, drop 34 4 80 bile
      Choir Practice: cave violet, hooded -34 4 80 violet, prophet 0 2 86, hooded 34 4 80 violet, notes 48 -22 42 gold
      Seeded Filters: duct bile, fan -34 4 80, spores 34 4 80
      Packed Lunch: hull green, lunch-box 0 2 86, tentacle 12 -18 40 pink
      String of Spoons: duct white, wire 0 -10 124, spoon -22 16 40 turn90, spoon 0 16 40 turn90, spoon 24 16 40 turn90
      Herded: hall red, cultist -34 4 80 shadow, cultist 34 4 80 shadow, sheep 0 20 50
      Laying Wire: duct orange, kneel -34 4 80 blood, snare 34 4 80
      Daubed Lamps: hull blood, bulb -34 4 80 blood, handprint 34 4 80 blood
      Fire Drill: hall orange, hatch 0 2 86, padlock 0 8 36 red, burst -48 -22 42 red
      Slit Coolant Line: duct ice, pipe 0 2 108 ice, fog 48 22 46
      Got There First: hull brown, cardboard-box -34 4 80, cultist 34 4 80, question 0 -27 38 cream
      Put Back: hull pink, lever 34 4 80, hand -34 4 80 ghost turn60 flesh
      Marked Spot: hull rust, target 0 8 90 red, stand 0 -4 66 blue
      Backing Away: hall steel, guard -34 4 80 blue turn-10, worm 34 4 80 shadow
      Crawlspace: duct black, crawl 0 2 86 blue, eyes -54 14 26 yellow
  mission:
    colour: '#8a5a14'
    cards:
      Knocking in Bay Six: hull blue, hatch 0 2 86, sound -42 0 60 flip, fist 42 0 60 flip flesh
      The Cold Store: hull ice, fridge 0 2 86, fog 0 34 90
      Cell Release: hull grey, cell-door -34 4 80, open-padlock 42 0 60 orange
      Air Pocket: duct blue, air-tank 0 2 86 blue, wind 42 0 60
      Black Start: dark yellow, lever -34 4 80, lightning 34 4 80 yellow
      Grow Lamps: hull pink, bulb 0 -22 56 pink, sprout -48 22 46, sprout 0 20 50, sprout 48 22 46
      Quartermaster: shelves steel, locker -34 4 80 green, rivets 42 0 60
      Unclaimed Freight: hull orange, crate -34 4 80, barrel 34 4 80 yellow, tag 0 -27 38 red
      Finish the Autopsy: tiles teal, trolley 10 2 100 green, scalpel -48 -22 42 turn30
      Camera Nine: dark steel, cctv -34 4 80, television 34 4 80
      Bad Air: duct grey, fan 0 2 86, smoke 48 22 46
      The Lullaby: hull violet, speaker -34 4 80, notes 34 4 80 pink
      Starter Culture: hull bile, petri -34 4 80 green, microscope 34 4 80
      Bitter Root: cave bile, root 0 2 86
      Coolant Debt: duct red, thermometer -34 4 80 red, gauge 34 4 80
      Blood Test: tiles red, test-tube -42 0 60 blood, test-tube 0 0 56 blood, test-tube 42 0 60 bile
      The Last Shuttle: night navy, shuttle 0 2 86 turn25, full-moon -48 -22 42 orange
      Pull the Rods: dark green, rods 0 0 98
      Do Not Come: night teal, mast 0 2 86, star 48 -22 42 white
      Bad Medicine: shelves bile, barrel -34 4 80 bile, syringe 34 4 80 green turn-50
      Scorched Earth: cave orange, flames 0 2 86, egg -48 22 46 shadow, egg 48 22 46 shadow
      Cut It Out: tiles blood, scalpel -34 4 80 turn30, parasite 34 4 80
      The Nursery: cave pink, matriarch 0 2 86, egg -48 22 46 bile, egg 48 22 46 bile
      Last Supper: cave gold, prophet 0 2 86, goblet -48 22 46 gold, candle 48 22 46
  companion:
    colour: '#2a6a5a'

pages:
  any: hull teal, hatch 46 2 84, marshal -20 4 86, eyes -66 -10 22 red
  Nightmare Mode: duct blood, worm -50 6 84, hybrid 0 2 96, parasite 50 14 66
  won: night teal, full-moon -54 -10 60 orange, shuttle 8 -2 92 turn40, star 58 -24 24 white, star 44 24 16 white
  lost: duct red, matriarch 0 0 100, torch -50 30 46 steel turn10, handprint 56 -6 44 blood
