tokens:
  # The intro and the campaign
  keys: {name: Keys, icon: key_chain, colour: '#a8843f'}
  lock: {name: Lock, icon: lock, colour: '#4a7a8a'}
  files: {name: Files, icon: folder_multiple, colour: '#b0707e'}
  padlock: {name: Padlock, icon: lock_alert, colour: '#7a6a52'}
  straps: {name: Straps, icon: seatbelt, colour: '#86502e'}
  stretcher: {name: Stretcher, icon: bed_outline, colour: '#5f8a6e'}
  valve: {name: Valve, icon: valve, colour: '#2f78a8', count: 3}
  salts: {name: Salts, icon: bottle_tonic, colour: '#8468b0'}
  generator: {name: Generator, icon: engine, colour: '#8e8e2a'}
  bell: {name: Bell, icon: bell, colour: '#b06e28'}
  meat: {name: Meat, icon: food_steak, colour: '#a03c40'}
  coal: {name: Coal, icon: sack, colour: '#44444c', count: 3}
  shutter: {name: Shutter, icon: garage, colour: '#66727e'}
  chain: {name: Chain, icon: link_variant, colour: '#56608e'}

  # The Nightmares, none of which shares one
  candle: {name: Candle, icon: candle, colour: '#b89020', count: 3}
  cake: {name: Cake, icon: cake_variant, colour: '#c0609a'}
  bench: {name: Bench, icon: seat, colour: '#6e7e3a'}
  bread: {name: Bread, icon: bread_slice, colour: '#a87a50', count: 2}
  bowl: {name: Bowl, icon: bowl, colour: '#6890a8'}
  suitcase: {name: Suitcase, icon: bag_suitcase, colour: '#70402a'}
  platform: {name: Platform, icon: train, colour: '#2e6a4a'}
  telephone: {name: Telephone, icon: phone_classic, colour: '#822838'}
  switchboard: {name: Switchboard, icon: audio_input_stereo_minijack, colour: '#3a5060'}
  chalk-door: {name: Chalk Door, icon: door, colour: '#8c88a0'}
  teacup: {name: Teacup, icon: tea, colour: '#3c9a94', count: 3}
  lamp: {name: Lamp, icon: lamp, colour: '#c07a3c', count: 3}
  wool: {name: Wool, icon: sheep, colour: '#9a4a86', count: 3}
  muster: {name: Muster Point, icon: flag, colour: '#3a9448'}
  drip: {name: Drip, icon: iv_bag, colour: '#c04848'}
  blood: {name: Blood, icon: blood_bag, colour: '#6a1420', count: 2}
  cot: {name: Cot, icon: bed, colour: '#4a68b4'}
  gramophone: {name: Gramophone, icon: album, colour: '#5a3a7e'}
