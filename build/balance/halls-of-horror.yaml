- title: One smart seat among three random
  bot: 1=smart,random
  figures: [{seat: 1, least: 0.6}]
- title: One rushing seat among three smart
  bot: 1=rush,smart
  figures: [{seat: 1, most: 0.25}]
- title: One smart seat among three rushing
  bot: 1=smart,rush
  figures: [{seat: 1, least: 0.25, above: One rushing seat among three smart}]
- title: One random seat among three smart
  bot: 1=random,smart
  figures: [{seat: 1, most: 0.05}]
- title: Two smart seats
  seats: [2]
  options: {character: random}
  figures: &fair [{fairest: yes, most: 1.5}, {side: nobody, most: 0.25}]
- title: Three smart seats
  seats: [3]
  options: {character: random}
  figures: *fair
- title: Four smart seats
  options: {character: random}
  figures: *fair
- title: Four smart seats, with powers and mixed Rooms
  options: {character: random, powers: 'on', rooms: paired}
  figures: *fair
