frame:
  edge: '#2a0c0e'
  trim: '#d9b26a'
  paper: '#ecdfbf'
  radius: 8
  setting: hall
  corner: '#d9b26a/1.3 M2 18Q2 2 18 2M5 9l5 1M9 5l1 5M3 14l4 2M14 3l2 4'

decks:
  mc-card:
    colour: '#5a1a1d'
    cards:
      The Hunting Horn: hall red, killer -34 4 80, horn 42 0 60 turn-15
      A Small Kindness: room pink, gift 0 20 50 red, claw 48 -22 42 cream turn-130
      Party Favours: table gold, gift -48 22 46 blue, gift 0 2 86 red, gift 48 22 46 green
      Tested on His Own Arm: bricks blood, killer -34 4 80 shadow, carver 34 4 80 turn40, drop 48 22 46 blood
      A Sporting Handicap: room amber, scales -34 4 80, weight 42 0 60
      The Servants' Stair: bricks navy, stairs 0 2 86 brown, killer 22 -16 56 shadow
      This Wing Is Closed: hall brown, door 0 2 86 blood, chain 0 0 70 steel turn25, padlock 0 10 32 gold
      A Short Leash: bricks steel, chain -34 4 80 steel, pull 34 4 80 flip blue
      The Dinner Gong: room gold, gong 0 2 86, mallet 48 22 46 turn-130
      A Loose Board: shed amber, loose-board 0 0 116
      Something in the Gas: room bile, gas-tap -34 4 80, fog 0 2 86, hunch 34 4 80 green
      Heavy Pockets: hall gold, hunch -34 4 80 yellow, keyring 42 0 60, weight 48 22 46
      A Raw Supper: table blood, steak -10 0 96, killer 50 0 86 shadow
      The Goad: dark orange, poker -34 4 80 turn-15, killer 34 4 80
      The Floor Tilts: hall teal, fall 0 2 86 pink, chair 42 0 60 turn40 brown, candelabra -42 0 60 turn30
      Breath at the Keyhole: shed red, keyhole 0 2 86 gold, fog 26 0 60, eye 0 -6 16 red
      A Guided Tour: hall amber, open-door 34 4 80 brown, point -34 4 80 white
      Housekeeping: room cream, broom -34 4 80 turn60, splat 48 22 46 blood, bucket 0 20 50 red
      Fresh Linen: room white, laundry 0 2 86 white, handprint -20 0 20 blood
      Check Your Coat: room brown, coat-stand -34 4 80 blue, ticket 42 0 60 red turn15
      The Crowd's Favourite: stage gold, cheer 0 2 86 green, crowd -48 22 46 shadow, crowd 48 22 46 shadow
      A Short Interval: stage red, teacup -34 4 80 gold, hourglass 34 4 80
      The Host's Whim: stage violet, mask -34 4 80 gold turn-12, sad-mask 34 4 80 white turn12
      Magnets in the Walls: bricks teal, magnet -34 4 80 turn90, knife 48 -22 42 flip, key 48 22 46 gold flip
      A Voice You Know: hall violet, gramophone -34 4 80, face 34 4 80 ghost pink
      No Huddling: hall orange, killer 0 2 86, run -42 0 60 flip blue, run 42 0 60 yellow
  reward:
    colour: '#2c3654'
    cards:
      Melee: shed rust, wood-axe 0 2 86 turn-40, knife 0 2 86 flip turn35
      Firearm: shed steel, shotgun 0 -14 120 turn-10, revolver 0 20 62
      Utility: shelves green, first-aid -34 4 80, vest 34 4 80 navy
      Ammo: table gold, bullets 0 2 86 red
      Key: dark gold, key 0 0 116 gold turn-25
      Damage: dark blood, splat 0 2 86 blood, slash 0 2 86 red
      Panic: rays violet, scream 0 2 86 green
  action-card:
    colour: '#2a3a30'
    cards:
      Left: hall teal, arrow 0 2 86 flip cream
      Up: hall blue, arrow 0 2 86 cream turn-90
      Down: hall amber, arrow 0 2 86 cream turn90
      Right: hall green, arrow 0 2 86 cream
      Search: room gold, magnifier 0 2 86
  combat-card:
    colour: '#6a2a14'
    cards:
      Attack: hall red, swing -34 4 80 blue, arc 0 2 86, killer 34 4 80 shadow
      Escape: hall ice, speed -34 4 80, run 0 2 86 yellow, open-door 54 0 76 brown
  item:
    colour: '#5a4a24'
    cards:
      Knife: table steel, knife 0 0 120 turn-22
      Fireaxe: bricks red, fire-axe 0 -2 116 turn-30
      Pistol: table amber, pistol 0 -4 116
      Shotgun: shed orange, shotgun 0 0 138 turn-15
      First Aid Kit: table green, first-aid 0 -2 106
      Vest: room blue, vest 0 0 100 navy
  panicked:
    colour: '#52286a'
    cards:
      Panic: dark orange, scream 0 2 86 blue, eyes -42 0 60 red, eyes 42 0 60 red
  first-player:
    colour: '#6a5a24'
    cards:
      First Player: dark gold, candelabra 0 2 86
  mc-role:
    colour: '#4a1517'
    cards:
      Master of the Ceremony: stage blood, mask 0 2 86 gold, skull 48 22 46 cream
  summary:
    colour: '#3a3a3a'
    cards:
      Rules summary: table cream, open-book 0 0 104 blood, candle 48 22 46

pages:
  any: night red, house 0 4 92 orange, killer 56 8 76 shadow
  won: night gold, half-sun 30 -4 100 yellow, house -50 6 84 black, gate -8 20 54 black, run 40 12 70 shadow
  lost: hall blood, killer 0 2 98, lie -46 4 70 shadow, candelabra 52 10 64, splat -30 38 30 blood
