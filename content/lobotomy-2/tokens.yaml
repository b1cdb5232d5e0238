tokens:
  keys: {name: Keys, icon: key_chain, colour: '#a8843f'}
  lock: {name: Lock, icon: lock, colour: '#4a7a8a'}
