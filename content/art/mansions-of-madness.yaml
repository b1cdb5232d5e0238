frame:
  edge: '#0a1a14'
  trim: '#c9a24b'
  paper: '#ecdfbf'
  radius: 10
  setting: room
  corner: '#c9a24b/1 M0 16A16 16 0 0 0 16 0M0 0l15 6M0 0l11 11M0 0l6 15'
  pattern: '#c9a24b40/1 M0 28a14 14 0 0 1 28 0M14 28V14M14 28L5 17M14 28l9-11M-14 14a14 14 0 0 1 28 0a14 14 0 0 1 28 0'

decks:
  trait:
    colour: '#1f5a48'
    cards:
      Stretcher Bearer: night amber, stretcher 8 6 100, odile -46 4 84
      Steady Hands: table cream, hand -34 4 80 turn20 flesh, suture 42 0 60
      Triage: tiles green, odile -34 4 80, lie 30 6 70 red, tag 48 -22 42 red
      Night Ward: room navy, sleeper-bed 34 4 80 white, odile -34 4 80, candle -8 10 36
      Spry for Seventy: hall amber, speed -34 4 80, leap 0 2 86 shadow, blackthorn 48 22 46 turn-40
      Ink-Stained: table cream, hand -34 4 80 flesh, splat -34 4 34 navy, pen 34 4 80 turn40
      Seen Its Like: shelves green, barnaby -34 4 80, open-book 48 22 46 brown, tentacle 48 -22 42 green
      Reads the Margins: table amber, open-book 0 2 108 red, magnifier 30 6 70
      Quick on the Shutter: dark ice, ines -34 4 80, burst 48 -22 42 white, zombie 34 4 80 shadow
      Over the Fence: night blue, fence 0 26 70 white, leap 0 -14 70 shadow
      First on the Scene: night amber, house 34 4 80 yellow, ines -34 4 80
      Eye for Detail: room green, eye -42 0 60 green, footprints 34 4 80 blood
      Speakeasy Manners: stage red, lucille -34 4 80, hip-flask 42 0 60, cards 48 22 46 red
      Light on Her Feet: stage violet, dance 0 2 86 shadow, notes 48 -22 42 gold
      One Slow Number: stage blue, lucille -34 4 80, microphone -6 14 56, notes 42 0 60 ice
      From the Top: stage gold, piano -34 4 80, notes 34 4 80 cream
      Built for Cargo: sea amber, tobias -34 4 80, crate 30 22 50, crate 36 -18 38
      Sure on a Plank: sea blue, loose-board 0 20 100 turn18, walk 0 -14 64 orange
      Slow to Anger: shed orange, tobias 0 2 86, hourglass 48 22 46, flames -48 22 46
      Heave Away: sea teal, pull -34 4 80 orange, knot 34 0 80 cream
      Last Out of the Lab: shelves blue, wen -34 4 80, flask 48 22 46 green, clock 48 -22 42
      Tinkerer: table blue, cog -42 0 60 gold, spanner 34 4 80 turn-40, cog -8 24 34 steel
      Checks Her Figures: table ice, chart -34 4 80 blue, pencil 34 4 80 turn-50
      Rational Explanation: dark teal, wen -34 4 80, ghost 34 4 80 white ghost, ruler 30 20 70 turn-20
      Range Medal: dark amber, target 34 4 80 red, medal -34 4 80
      Walked the Beat: bricks blue, rourke 34 4 80, footprints -34 4 80 steel
      Never Lets It Go: room amber, rourke -34 4 80, photograph 42 0 60 turn10, pin 42 -26 24
      Stay Behind Me: hall red, child -48 14 60 pink, rourke -16 4 88, claw 34 4 80 green turn-30
      Long Fasting: bricks cream, kneel -34 4 80 black, bowl 48 22 46
      Bell Ringer: night gold, church-bell 30 -8 70 turn15, pull -34 4 80 black
      The Forbidden Office: bricks violet, sigil 34 4 80 violet, ambrose -34 4 80, book 48 22 46 black
      Hears Confession: room violet, ambrose -34 4 80, ear 42 0 60 flesh, rosary 48 22 46
  starting-item:
    colour: '#6a4a1c'
    cards:
      Field Satchel: table green, satchel 0 2 86
      Surgeon's Lancet: table teal, lancet 0 0 124 turn-20
      Blackthorn Cane: room amber, blackthorn 0 0 130 turn24
      Flash Lamp: dark blue, flash-lamp 0 4 92 turn10
      Pip, the Copy Boy: bricks amber, pip 0 4 94 brown
      Garter Derringer: table pink, derringer 0 -2 120
      Amos, the Pianist: stage red, piano 34 4 80, sit -26 4 82 white, notes -48 -22 42 gold
      Bale Hook: sea steel, hook 0 2 86 turn15
      Bosun, the Wharf Dog: sea amber, dog 0 2 96 brown
      Electric Torch: dark navy, torch 0 0 120 turn-15 steel
      Induction Coil: shelves teal, coil 0 0 98
      Unreturned Pistol: table blue, pistol 10 -4 104, badge -48 22 46
      Locust Nightstick: bricks blue, nightstick 0 -4 126 turn-20
      Dented Censer: bricks gold, censer 0 0 96 turn-12
  exploration:
    colour: '#174636'
    cards:
      Thin Silver Key: table blue, thin-key 0 0 118 turn-20
      Housekeeper's Key: room amber, keyring 0 2 86
      Rusted Iron Key: bricks orange, rusty-key 0 0 112 turn20
      Finger-Bone Key: dark violet, bone-key 0 0 118 turn-15
      The Watchword: table violet, blank-sheet 0 2 86 cream turn-8, lips 0 0 56 red
      Key on a Ribbon: dark green, ribbon-key 0 0 96 turn8
      Three Dates: table amber, blank-sheet 0 2 86 cream turn6, half-sun -14 -12 26 orange, moon 14 -8 22 navy, star 0 18 26 red
      Sexton's Crowbar: graves green, crowbar 0 4 124 turn-18
      Woodshed Axe: shed steel, stump -14 18 70, wood-axe 16 -16 92 flip turn-32
      Carving Knife: table red, carver 0 0 122 turn-15
      Hearth Poker: bricks orange, fireplace 40 4 70 shadow, poker -4 4 126 turn-22
      Colonel's Sabre: room red, sabre 0 0 132 turn-12
      Nickel Revolver: table green, revolver 0 -4 118
      Fowling Piece: sea amber, shotgun 0 -14 136 turn-8, duck 48 22 46
      Deer Rifle: shed green, rifle 0 0 140 turn-14
      Storm Lantern: dark amber, lantern 0 0 92, eyes 56 -14 22 red
      Bromide Drops: table blue, dropper 0 2 86 navy
      Lint and Splints: tiles green, splints 0 0 108 turn-15
      Bootleg Rye: shed amber, bottle -14 0 90 brown, goblet 34 20 46 ice
      Soda-Acid Canister: bricks steel, extinguisher 0 2 86 orange
      Can of Kerosene: shed orange, oil-can 0 2 86
      Clockmaker's Roll: table gold, tool-roll 0 0 98
      Box of Rock Salt: shelves ice, salt-box 0 2 86
      Five-Cornered Stone: cave green, star-stone 0 0 94
      Soapstone Idol: cave teal, idol 0 0 96
      Mourning Mirror: room violet, mirror 0 0 94
      A Midwife's Herbal: table bile, book 0 2 86 green turn-6, sprout 3 0 40
      The Winter Tithe: snow ice, book 0 2 86 white turn6, snowflake 3 2 32 navy
      Drowned Psalter: sea teal, book 0 2 86 navy turn-10, cross 2 0 34 gold turn-10, waves 0 46 90 teal
      Jailer's Daybook: bricks steel, book 0 2 86 black, chain 0 6 84 steel turn-20
      Only Dust: shed grey, web -22 0 104, fog 30 30 70
      Bridie's Laundry List: room cream, sheet -34 4 80 white turn-8, laundry 34 4 80 blue
      The Doctor's Directions: table teal, form -34 4 80 navy turn-6, pill-bottle 42 0 60
      Bridie's Confession: table red, letter -34 4 80 cream, rosary 42 0 60
      Bridie's Notice: room amber, form -34 4 80 black turn8, suitcase 48 22 46 brown
      Bridie's Tally: shed amber, blank-sheet 0 2 86 cream turn-5, tally 0 0 44 black turn-5
      The Telegram: table navy, telegram 0 0 104 turn-6
      The Second Will: table gold, scroll -34 4 80 red, pen 34 4 80 turn55
      The Lease: room green, certificate -12 0 92 green turn-5, key 48 22 46 gold turn30
      Cora's Cribbage Score: table green, cribbage 0 14 100 turn-8, cards 48 -22 42 red
      A Note in a Flowerpot: shed bile, flowerpot 0 0 94
      A Message on a Cork: bricks red, cork -6 0 96 turn-15, bottle 52 6 70 shadow
      A Tradesman's Bill: shed cream, receipt -34 4 80 turn-8, crate 42 0 60
      A Mason's Bill: bricks cream, receipt 34 4 80 turn8, bricks -34 4 80
      The Appointment Book: table blue, open-book -8 0 96 navy, pocket-watch 48 22 46
      The Humming Cylinder: shelves violet, cylinder 0 0 94
      The Feeding Chart: tiles bile, clipboard -34 4 80 red turn-6, syringe 34 4 80 green turn-50
      Stroud's Notes, Wet with Sap: shed green, notebook 0 2 86 brown turn-8, splat 12 16 42 bile, sprout 48 22 46
      Stroud's Notes, Grey with Dust: shelves grey, notebook 0 2 86 grey turn8, web -48 -22 42
      Stroud's Notes, Much Folded: table amber, letter -12 0 78 cream turn-20, letter 20 6 70 white turn30
      A Coffin Plate: graves amber, coffin-plate 0 0 112 turn-6
      A Chemist's Label: shelves bile, round-bottle 0 2 86 green
      The Burial Register: graves blue, open-book -10 6 92 black, gravestone 52 2 54
      Stroud's Frost Bar: snow blue, frost-bar 0 0 128 turn-14
      Ruth's Christening Cup: table ice, christening-cup 0 -4 110
      Pruitt's Schedule of Contents: room gold, clipboard -34 4 80 green turn5, armchair 42 0 60 red
      Pruitt's Schedule of Fixtures: room orange, clipboard 34 4 80 blue turn-5, fireplace -42 0 60
      A Servant's Statement: table cream, form 34 4 80 blue turn6, maid -34 4 80 shadow
      The Policy of 1851: table brown, certificate 0 0 100 brown turn-7, hourglass 48 22 46
      The Policy of 1876: table orange, certificate 0 0 100 blue turn6, flames -48 22 46
      The Builder's Plan: table blue, floor-plan -6 0 100 navy turn-4, set-square 48 22 46
      Tilly, the Scullery Maid: tiles amber, maid 0 2 96, bucket 48 22 46 ice
      The First Policy: dark red, scroll 0 2 86 black turn-8, handprint 4 6 36 blood
      Observation No. 3,101: night navy, notebook -34 4 80 navy turn-6, star 48 -22 42 white
      Observation No. 3,102: night violet, notebook 34 4 80 green turn6, moon -42 0 60 cream
      Observation No. 3,140: table teal, sheet -34 4 80 white turn-6, set-square 42 0 60
      Observation No. 3,141: table violet, sheet 34 4 80 white turn8, ruler -34 4 80 turn-60, angles 36 6 36 teal
      The Last Observation: dark teal, notebook 0 2 86 black turn14, slash 4 0 70 red
      The Wiring Diagram: table steel, wiring 0 0 106 turn-4
      The Backward Lens: dark violet, lens 0 0 96
      The Great Carbon: shelves ice, carbon-rod 0 0 124 turn-20
  lock:
    colour: '#6a2418'
    cards:
      Silver Keyhole: room blue, keyhole 0 2 86 steel
      Brass Mortise: shed gold, mortise 0 2 86
      Iron Padlock: shed steel, chain 0 -14 130 steel, padlock 0 8 78 grey
      Lock with Teeth: shed red, toothed-lock 0 0 96
      Listening Door: hall violet, door 0 2 86 brown, ear 0 -4 38 flesh
      Swollen Door: room teal, door 0 2 86 green, puddle 0 40 80 teal, crack 2 0 60
      Almanac Dials: shed amber, dials 0 0 120
      Clockwork Latch: shed brown, cog -20 -6 62 gold, cog 24 14 50 steel, cog 30 -26 30 orange
      Broken Sigil: bricks violet, sigil 0 2 86 pink, crack 0 2 86
      Magnetic Bolt: bricks teal, magnet -34 4 80 turn90, keyhole 42 0 60 gold
      Cold Threshold: hall ice, open-door 0 2 86 ice, icicles 0 -14 64
      Soft Footing: room brown, loose-board 0 8 100, boot -18 -16 52 brown
  obstacle:
    colour: '#7a5a14'
    cards:
      Curio Cabinet: room green, cabinet 0 0 96
      Banker's Safe: room steel, safe 0 0 96
      Steamer Trunk: shed amber, trunk 0 0 100
      Blown Fuse Board: bricks orange, fuse-board 0 2 96
      Stalled Dynamo: bricks teal, dynamo 0 0 100
      Whaler's Puzzle Box: sea blue, puzzle-box 0 0 96
      Shattered Slab: cave bile, slab 0 0 100
  spell-front:
    colour: '#43246a'
    cards:
      Black Frost: snow violet, snowflake 34 4 80 black, hand -34 4 80 turn50 ice, icicles 36 -24 60
      The Jailer's Knot: bricks violet, knot 0 0 120 gold, sigil 0 0 90 violet ghost
      Bone to Bone: dark green, bone 0 8 110 cream turn-15, stitches 0 0 56 turn70
      Slack Water: sea navy, full-moon 0 -27 38 cream, puddle 0 26 110 blue
  spell-blight:
    colour: '#35307a'
    cards:
      Black Frost: snow violet, snowflake 34 4 80 black, hand -34 4 80 turn50 ice, icicles 36 -24 60
  spell-bind:
    colour: '#54246a'
    cards:
      The Jailer's Knot: bricks violet, knot 0 0 120 gold, sigil 0 0 90 violet ghost
  spell-knit:
    colour: '#2f4468'
    cards:
      Bone to Bone: dark green, bone 0 8 110 cream turn-15, stitches 0 0 56 turn70
  spell-lull:
    colour: '#243a7a'
    cards:
      Slack Water: sea navy, full-moon 0 -27 38 cream, puddle 0 26 110 blue
  humanoid-combat:
    colour: '#7a2a1c'
    cards:
      Close Quarters: hall red, kick -18 4 84 blue, cultist 24 4 86
      Old Habits: room amber, guard -34 4 80 brown, maniac 34 4 80
      Collar and Cuff: bricks red, reach -18 4 84 green, cult-leader 22 2 90
      Eye to Eye: dark red, face -34 4 80 blue, angry 34 4 80 blood
      Whatever Is to Hand: room orange, swing -34 4 80 green, chair -16 -22 46 turn120 brown, zombie 34 4 80
      No Room to Fall: bricks brown, push -14 4 84 blue, cultist 34 4 86 turn12, bricks 48 22 46
      Second Button: dark amber, jacket 34 4 80 navy, target 36 2 36 red, aim -34 4 80 grey
      Nearly a Person: room green, zombie 10 26 140, revolver -48 22 46 turn-10
      From the Hip: hall amber, revolver -42 0 60, burst -4 -6 32 yellow, maniac 34 4 80 shadow
      Low Shot: shed red, kneel -34 4 80 grey, pistol -10 0 34, leg 34 4 80 blood
      Damp Powder: night blue, rain 0 2 108, revolver 0 0 56 turn20, drop 36 26 22 ice
      Plain Sight: night amber, full-moon 48 -22 42 cream, witch 34 4 80, aim -34 4 80 shadow
      Ringing Ears: hall gold, scream -34 4 80 blue, sound 42 0 60 flip, burst 60 0 40 orange
      Full Swing: room red, arc 0 -6 100, swing -34 4 80 orange, cultist 34 4 80 turn20
      Half a Step: hall blue, footprints -48 22 46 cream, walk -6 4 80 green, maniac 48 4 80 shadow
      Tug of War: shed amber, pull -34 4 80 blue, zombie 34 4 80 turn14, poker 4 -4 70
      A Pattern: room violet, spiral 0 0 56 gold, guard -34 4 80 blue, witch 34 4 80 shadow
      Under the Arm: bricks amber, cower -22 4 78 green, maniac 34 4 80, knife 4 6 44 turn-30
      Caught in the Cloth: room blood, cult-leader 0 2 86, carver -26 8 66 turn10
      No Flinching: dark orange, angry -34 4 80 green, claw 34 4 80 flesh turn-50
      A Clean Line: dark steel, zombie 0 2 86, sabre 0 0 124 turn-35
      Knock on Wood: shed brown, door 34 4 80 brown, nightstick -20 -6 80 turn-30, burst 20 -20 30 yellow
      Behind the Knee: hall green, leg 34 4 80 grey, blackthorn -34 4 80 turn15, burst 26 0 28 white
      Beating the Carpet: room cream, swing -34 4 80 red, fog 34 4 80, cultist 36 24 70 turn70
      Jarred to the Elbow: bricks steel, fist -34 4 80 turn70 flesh, burst 0 0 56 white, skull 34 4 80 cream
  beast-combat:
    colour: '#5a4a18'
    cards:
      Bare Hands: night brown, hand -34 4 80 turn30 flesh, hound 34 4 80
      The Soft Place: cave red, hound 0 2 86, target 6 8 34 yellow
      Bigger Than You Are: cave amber, chthonian 24 0 104, stand -52 22 48 blue
      Hanging On: night orange, hound 34 4 80 turn-15, leap -22 -2 74 green
      Leading the Target: night blue, speed 8 0 60, hound 44 4 70 shadow, rifle -34 4 80
      Down the Gullet: dark blood, jaws 24 0 96, revolver -42 0 60
      Thick Hide: cave brown, chthonian 34 4 80, burst 14 2 28 yellow, bullets -48 22 46 steel
      Gun-Shy: shed amber, shotgun -34 4 80 turn-30, burst -2 -22 30 orange, hound 44 12 64 flip
      Buck Fever: night green, scream -34 4 80 green, eyes 42 0 60 yellow, tree 62 0 90 shadow
      Spoor: snow blue, paw -48 22 46 blood, paw 0 6 38 blood, paw 40 -10 28 blood
      Set to Receive: hall amber, kneel -34 4 80 brown, frost-bar -4 4 80 turn-20, hound 46 -6 66 turn-20
      Blind Side: hall navy, hound -34 4 80, swing 34 4 80 flip shadow
      The Reek: cave bile, chthonian 34 4 80 shadow, fog 0 2 108, cower -48 22 46 red
      In Its Jaws: dark red, jaws 0 2 86, poker -8 2 120 turn20
      Against the Grain: cave orange, hound 0 2 86, slash 4 0 70 white
      What It Has for Blood: dark green, splat 34 4 80 bile, carver -34 4 80 turn30
      To the Hilt: cave blood, chthonian 0 2 86, knife -22 6 60 turn10, drop 48 22 46 bile
      On the Snout: night red, hound 34 4 80, mallet -22 -14 76 turn20, burst 12 -6 26 yellow
      Hollow Note: cave teal, ribs 34 4 80 cream, hammer -34 4 80 turn-20, notes 0 -27 38 ice
      Driving Cattle: night amber, swing -34 4 80 brown, hound 16 14 56 flip shadow, hound 54 10 64 flip
  eldritch-combat:
    colour: '#3a2a6a'
    cards:
      Touching It: rays violet, point -34 4 80 flesh, tentacle 34 4 80 green
      The Old Gesture: rays gold, hand -34 4 80 flesh, star -36 4 30 gold, mi-go 34 4 80 shadow
      Elbow Deep: cave green, shoggoth 34 4 80, push -26 6 80 blue
      A Child's Blow: rays blue, shoggoth 26 0 104 shadow, punch -46 22 46 white
      Centre of Mass: rays teal, shoggoth 0 2 86, target 0 0 56 red
      Bent Light: dark teal, angles 0 2 86 teal, torch -42 0 60 steel turn-10
      A Good Long Look: rays green, eye 0 2 108 yellow, aim -48 22 46 shadow
      Slow Bullet: rays navy, speed -42 0 60, bullets 0 0 56 steel turn90, mi-go 52 0 76 ghost
      The Bright Spot: dark violet, mi-go 0 2 86 shadow, star 2 -8 40 yellow
      Please Don't: rays pink, shoggoth 0 2 86 shadow, calm 0 2 56 pink ghost
      Like Cutting Fog: night steel, mi-go 34 4 80 ghost, fog 0 2 108, sabre -34 4 80 turn-40
      Plate Eleven: table violet, open-book 0 2 108 brown, mi-go 24 0 48
      Held Fast: cave violet, stand 0 2 86 blue, tentacle -22 12 80 green, tentacle 24 12 80 flip green
      Sheer Disgust: dark bile, angry -34 4 80 violet, shoggoth 34 4 80
      Along the Seam: rays red, mi-go 0 2 86, stitches 0 0 70 turn80, scalpel -48 22 46 turn-30
      Closing Up: rays blood, shoggoth 34 4 80, stitches 30 0 60, knife -42 0 60 turn10
      Pruning: shed green, tentacle 24 8 84 violet, shears -20 -6 80
      Struck Like a Bell: rays amber, mi-go 0 2 86, sound 42 0 60, sound -42 0 60 flip
      Ripples: rays ice, spiral 0 2 108 teal, shoggoth 0 0 56
      Out of True: hall violet, angles 34 4 80 pink, fall -34 4 80 orange
  keeper-action:
    colour: '#2a1420'
    cards:
      Portents: table violet, cards -34 4 80 black, skull 42 0 60 cream, candle 4 10 44
      Beckon: hall green, claw 34 4 80 cream turn-20, zombie -34 4 80 shadow
      Night Tide: sea navy, moon 48 -22 42 cream, hound -34 4 80 shadow, zombie 6 6 72 shadow
      A Word in the Ear: dark violet, ear -34 4 80 flesh, lips 34 4 80 black
      Gather the Faithful: graves red, hooded -34 4 80 blood, hooded 34 4 80 blood, cultist 0 2 86
      A Lock of Hair: table bile, shears -34 4 80 turn-30, test-tube 34 4 80 brown
      Exhume: graves green, mound 0 20 90, claw -6 -4 52 green, shovel 34 4 80 turn80
      Kindle: room orange, matches -34 4 80, flames 34 4 80
      Snuff: dark navy, candle 0 2 86 shadow, smoke 4 -22 50
      Behind the Curtain: room red, curtain 0 2 86 blood, wood-axe 34 -6 56 turn-70
      Bad Angles: room teal, angles 0 2 86 blue, hound 0 20 50 shadow
      Visitors: night violet, house -34 4 80 green, mi-go 40 -10 66
      The Old Sisters: cave green, witch -34 4 80, witch 34 4 80 flip shadow, pot 0 20 50 bile
  mythos:
    colour: '#4a1848'
    cards:
      The Bed Turned Down: room violet, bed 0 0 104 pink, handprint 20 10 20 blood
      Longer Going Back: hall green, door 0 -4 30 red, walk -34 4 80 blue
      Flying Cutlery: room amber, fork -20 -20 70 turn15, knife 14 0 70 turn10, spoon -24 24 60 turn5, cower 56 14 56 blue
      A Small Hand: dark ice, hand -34 4 80 turn40 flesh, hand 12 12 46 white ghost turn-50, child 50 4 80 shadow
      Tidied Away: room cream, maid -34 4 80 ghost, broom 34 4 80 turn70, key 48 22 46 gold
      Footsteps Overhead: shed navy, footprints 10 -22 70 cream turn60, face -30 18 64 green
      Wait Till They Go: hall violet, dark-door 34 4 80 brown, stand -34 4 80 shadow
      Fresh Lettering: graves ice, gravestone 0 2 86, hammer 48 22 46 turn-30
      Shallow Planting: graves bile, mound 0 24 100, hand 0 -4 56 green, flowers -48 22 46 white
      Under the Dust Sheet: room grey, dust-sheet 0 2 96
      A Late Mourner: graves violet, coffin -34 4 80 turn-10, zombie 34 4 80, top-hat 38 -38 26
      The Stitches Unpick: dark red, stitches 0 0 120, drop 10 28 30 blood
      Six Feet of Clay: graves brown, mound 0 0 110, lie 0 8 80 shadow
      The Passing Bell: night blue, church-bell 0 2 86 turn-18, sound 42 0 60
      The Marked Page: table red, open-book 0 2 108 black, sigil 24 -2 38 red
      You Know the Responses: bricks red, hooded -34 4 80 black, hooded 34 4 80 black, kneel 0 2 86 blue
      Fishing Line: hall teal, wire 0 8 120, fall 6 -14 66 green
      A Good Neighbour: night amber, gentleman -34 4 80 grey, cultist 34 4 80 shadow, knife -8 12 34 turn80
      The Same Ring: dark gold, hand -34 4 80 flesh, hand 34 4 80 green flip, ring 0 20 50
      A Pin in the Paper: table blood, photograph 0 2 86 turn-6, pin 2 -18 50 turn20
      Two Short Whistles: night green, whistle -34 4 80, sound 0 0 56, hound 54 8 60 shadow
      The Tide Comes In: room teal, armchair 34 4 80 red turn12, waves -40 36 90 teal, waves 44 40 90 teal
      One Star Too Many: night navy, star -48 -22 42 white, star -10 -26 20 white, star 30 -10 70 green
      The Fifth Corner: room violet, pentagon 0 2 86 pink, eyes 0 2 30 yellow
      Borrowed Hands: dark green, hand -34 4 80 turn-10 flesh, claw 34 4 80 flip violet turn10
      Below Hearing: cave navy, ear -34 4 80 flesh, pulse 34 4 80 violet
      Five Minutes Ago: hall gold, clock 0 2 86, walk -34 4 80 blue ghost, walk 48 4 80 blue
      Something Swallowed: dark bile, ribs 0 2 86 cream, egg 0 12 34 green
      An Open Gas Tap: bricks bile, gas-tap 0 2 108, fog 34 4 80
      The Candles Lean In: room orange, candle -34 4 80 turn25, candle 34 4 80 turn-25, face 0 20 50 blue
      Wet Finger and Thumb: dark blue, candle -34 4 80, claw 14 -14 66 grey turn-110
      The Other Breathing: dark grey, calm -34 4 80 blue, wind 0 0 56 flip, blank-face 34 4 80 shadow
      Down Comes the Fire: shed orange, planks 0 -14 90 turn20, flames 10 -12 62, cower -48 22 46 green
      Smoke from 1874: hall grey, smoke 0 2 108, gentleman 34 4 80 ghost black
      A Coal in the Pocket: dark orange, coat 0 2 86 brown, coal -10 18 34
  trauma:
    colour: '#5a1010'
    cards:
      Turned Ankle: hall amber, leg 0 2 86 navy turn18, burst -6 26 30 red
      Cracked Ribs: dark red, ribs 0 2 86 cream, crack 18 -4 46
      Split Brow: dark blood, face 0 2 86 blue, splat 8 -14 26 blood
      Numb Fingers: snow ice, hand 0 2 86 ice, icicles 0 -14 44
      Ringing Skull: rays gold, skull 0 2 86 cream, sound 42 0 60, sound -42 0 60 flip
      Winded: room steel, hunch -34 4 80 green, wind 42 0 60
      Bitten Tongue: dark pink, lips 0 2 86 red, drop 10 28 30 blood
      Wrenched Shoulder: bricks red, reach 0 2 86 brown, lightning -12 -16 36 yellow
      It Will Not Close: tiles red, bandage -34 4 80, splat 34 4 80 blood
      Shattered Knee: tiles steel, leg -34 4 80 grey, crack -34 0 34, crutch 34 4 80 turn80
      Anywhere but Here: hall violet, run 0 2 86 white, open-door 54 0 70 brown, claw -48 22 46 black turn60
      Counting the Doors: hall ice, door -34 4 80 brown, door 0 0 60 green, door 34 -2 42 red, tally 48 22 46 cream
      Raw Nerves: dark yellow, scream 0 2 86 green, lightning -42 0 60 yellow, lightning 42 0 60 yellow
      A Foregone Thing: graves grey, hourglass -34 4 80, sit 34 4 80 flip black
      Called by Name: dark violet, ear 34 4 80 flesh, sound 0 0 56, grin -34 4 80 shadow
      Telling It Everything: rays pink, kneel -34 4 80 white, speech 0 -27 38 cream, eye 42 0 60 red
      They Were All People: room green, zombie -34 4 80, photograph 42 0 60, heart 0 20 50 pink
      Good Likenesses: room blood, mask -34 4 80 flesh, mask 0 0 60 flesh, sad-mask 34 4 80 flesh
      Saying What You Saw: hall amber, scream -34 4 80 brown, tentacle 34 4 80 violet ghost, sound 0 0 56
      The Wrong Face: room navy, mirror 34 4 80, blank-face 36 6 46 green, face -34 4 80 green
      Vacant Possession: dark steel, blank-face 0 2 86 grey, open-door 0 -8 30 black
  event:
    colour: '#1c3a4a'
    cards:
      Ten Past Eleven: room amber, candlestick-phone -34 4 80, clock 42 0 60, sound -2 -14 34
      The Old Routine: room orange, maid 34 4 80 ghost, candle -34 4 80, teacup 0 20 50 blue
      Party Line: dark teal, receiver 0 2 86 black, crowd -34 4 80 shadow, crowd 34 4 80 shadow
      Go Ahead, Caller: room violet, headset -34 4 80, grin 34 4 80 ghost white
      Your Time Is Up: hall red, receiver 0 -4 92 black turn20, hourglass 48 22 46
      The Evening Round: hall green, gentleman -34 4 80 white, shears 34 4 80 turn-40
      Much Improved: tiles bile, grin 0 2 86 white, stitches 0 -20 44
      A New Batch: shelves green, flask -34 4 80 bile, flask 34 4 80 violet, test-tube 0 2 86 red
      The Doctor Will See You: hall bile, open-door 0 2 86 white, gentleman 6 8 70 shadow, doctors-bag 48 22 46
      Lights Out: night navy, house 0 2 86 black, moon 48 -22 42 cream
      Early Risers: graves steel, footprints -34 4 80 black, zombie 34 4 80 shadow
      Frost Heave: graves ice, gravestone -34 4 80 turn-18, coffin 30 14 70 turn50, snowfall 0 2 108
      The Small Hours: snow navy, house 0 2 86 yellow, snowfall 0 2 108, snowfall -34 4 80
      Twenty Below: snow blue, thermometer 0 2 86 blue, icicles -46 -20 60, icicles 46 -20 60
      Cockcrow: snow orange, half-sun 34 4 80 orange, rooster -34 4 80
      Seat of the Fire: room red, armchair 0 2 86 green, flames 0 -8 56
      Conduct of the Staff: hall orange, maid -34 4 80 shadow, gentleman 34 4 80 shadow, flames 0 20 50
      Extent of the Damage: shed grey, smoke -34 4 80, stairs 34 4 80 black, clipboard -48 22 46 red
      Statement of the Insured: room gold, scream 34 4 80 ghost white, form -34 4 80 red
      Collapse of the Roof: night red, house 0 2 86 orange, flames 8 -16 56, rocks 48 22 46
      Ninety Volts: dark yellow, bulb -34 4 80 yellow, gauge 34 4 80, sun -36 16 40 yellow
      Sixty Volts: dark amber, bulb 0 2 86 gold, angles 48 22 46 teal
      Thirty Volts: dark brown, bulb 0 2 86 brown, eyes -42 0 60 teal, eyes 42 0 60 teal
      A Red Thread: dark blood, bulb 0 -6 116 black
      No Current: dark navy, bulb -34 4 80 shadow, hound 34 4 80 shadow, plug 0 20 50 black
  objective:
    colour: '#6a1a2a'
    cards:
      Word from France: room blue, telegram -34 4 80 turn-8, old-lady 34 4 80 ghost black
      Next of Kin: room blood, maniac 34 4 80, portrait -34 4 80 navy
      Tenant Wanted: night pink, house 0 2 86 red, signpost 48 22 46, heart 0 -10 20 red
      The Full Set: shelves violet, cylinder -34 4 80, cylinder 0 2 86, cylinder 34 4 80
      Goods Outward: night teal, crate -48 22 46, cylinder -46 -12 36, mi-go 34 4 80
      The Understudy: stage bile, mask -34 4 80 flesh, zombie 34 4 80 ghost
      Roll Call: graves orange, zombie -34 4 80, zombie 0 4 70 shadow, flames 34 4 80
      What the Dead Fear: graves red, chthonian 34 4 80, zombie -46 10 66 turn-20
      A Mother's Errand: snow violet, zombie -34 4 80 ghost, cradle 34 4 80
      A Good Draught: room amber, fireplace -34 4 80, wind 42 0 60 flip
      One Domestic: hall red, flames -34 4 80, maid 34 4 80
      Notice of Cancellation: table blood, certificate 0 2 86 black, flames 26 10 56
      High Water: sea green, house -34 4 80 yellow, great-wave 34 4 80 flip navy
      The Scent: hall teal, paw -48 22 46 teal, paw 0 20 50 teal, hound 34 4 80
      One Noon's Worth: night gold, searchlight -34 4 80, shoggoth 46 -4 70 ghost
  rite:
    colour: '#4a3a14'
    cards:
      Read her the telegram: room ice, candlestick-phone 34 4 80, telegram -42 0 60
      Break it to her gently: room pink, calm -34 4 80 green, receiver 34 4 80 black
      Ring Again: dark gold, candlestick-phone 0 2 86 turn10, sound 42 0 60, sound -42 0 60 flip
      The Family Temper: room red, angry -34 4 80 brown, wood-axe 34 4 80 turn-60
      Home Comforts: room brown, armchair -34 4 80 red, teacup 48 22 46 pink, slippers 0 20 50 red
      Put Cora back: shelves ice, cylinder -34 4 80, calm 34 4 80 ghost pink
      Follow her instructions: shelves gold, cylinder 34 4 80, point -34 4 80 flesh
      Set the valves by the chart: bricks green, valve 34 4 80, chart -34 4 80 green
      Wrench at a valve: bricks bile, valve 0 2 86, spanner -22 -14 70 turn30
      Burn one by the register: graves amber, flames 34 4 80, open-book -42 0 60 black
      Burn one by guesswork: graves blood, flames -34 4 80, question 42 0 60 cream
      Call the Roll: graves teal, cult-leader -34 4 80, sound 0 0 56, crowd 34 4 80 shadow
      Burrow: cave brown, burrow 0 2 108, tentacle 0 -4 56 grey
      Toll the bell and show the cup: snow gold, church-bell -34 4 80, christening-cup 34 4 80
      Toll the bell: snow steel, church-bell 0 2 86 turn22, snowfall 0 2 108
      Shut a damper by the plan: bricks blue, lever 34 4 80, floor-plan -42 0 60 navy
      Try a damper: bricks grey, lever -34 4 80, smoke 34 4 80
      Sign for the absent: table grey, form -34 4 80 red, pen 34 4 80 turn50, ghost 48 -22 42 white ghost
      Wire it by the diagram: bricks navy, wiring -42 0 60, dynamo 34 4 80
      Wire it by guess: bricks yellow, plug -34 4 80 black, lightning 34 4 80 yellow
      Strike the arc: dark ice, carbon-rod -36 0 70, carbon-rod 36 0 70 flip, burst 0 0 56 white
      Crank the searchlight: night yellow, searchlight 0 2 86, cog -48 22 46 steel

pages:
  any: night green, tree -66 0 100 shadow, full-moon 44 -20 40 cream, house 0 4 92 yellow
  Betrayal: room blood, stand -34 4 80 blue, swing 14 4 84 flip shadow, knife -4 -34 34 turn130
  won: night gold, half-sun 0 -4 100 yellow, house -62 10 70 black, odile -18 10 72, tobias 8 10 74, wen 34 10 70, barnaby 60 10 70
  lost: graves blood, house 0 -4 96 red, tentacle -40 8 90 green, tentacle 42 8 90 flip green, gravestone -68 26 40, gravestone 68 26 40
  Number, Please: night amber, house 34 4 92 yellow, candlestick-phone -44 8 76, sound -14 -10 40
  A Perfect Likeness: room bile, portrait -46 0 76 green, blank-face 0 8 84 white, cylinder 48 10 66
  The Winter Dead: snow blue, house -30 4 90 yellow, zombie 34 8 76 shadow, gravestone 62 22 44, snowfall 0 0 120
  Total Loss: night orange, house 0 4 92 orange, smoke 20 -24 70, gentleman -56 12 68 shadow
  Candlepower: sea navy, searchlight -36 2 88, house 30 8 80 yellow, star 62 -28 26 green
  Where to begin: hall amber, open-door 20 2 88 brown, lantern -40 10 62
