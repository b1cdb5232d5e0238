# Envelopes 2, 4, 6, 9 and 13 have mechanisms of their own. The rest only fill the chart.
phenomena:
  - id: envelope-1
    name: name-1-sealed
    mechanism: band
    fewest: 2
    introduction: intro-1-sealed
    rules: rules-1-sealed
    numbers: {rounds: [4], stamps: [2], drag: [1]}
    items: [{id: band, name: Band, icon: bed, type: special, flavour: None.}]
    endings:
      discharged: {title: title-discharged, text: epilogue-discharged}
      closest: {title: title-closest, text: epilogue-closest}
      nobody: {title: title-nobody, text: epilogue-nobody}
  - id: envelope-2
    name: name-2-sealed
    mechanism: impostor
    fewest: 3
    introduction: intro-2-sealed
    rules: rules-2-sealed
    numbers: {rounds: [2], crew: [2], tests: [1]}
    parts:
      - {id: patient, name: part-patient, icon: bed, text: text-patient}
      - {id: impostor, name: part-impostor, icon: bed, text: text-impostor}
      - {id: bench, name: part-bench, icon: bed, text: text-bench}
      - {id: true-sample, name: part-true-sample, icon: bed, text: text-true-sample}
      - {id: false-sample, name: part-false-sample, icon: bed, text: text-false-sample}
    endings:
      cleared: {title: title-cleared, text: epilogue-cleared}
      spoiled: {title: title-spoiled, text: epilogue-spoiled}
      expired: {title: title-expired, text: epilogue-expired}
  - id: envelope-3
    name: name-3-sealed
    mechanism: band
    fewest: 2
    introduction: intro-3-sealed
    rules: rules-3-sealed
    numbers: {rounds: [4], stamps: [2], drag: [1]}
    items: [{id: band, name: Band, icon: bed, type: special, flavour: None.}]
    endings:
      discharged: {title: title-discharged, text: epilogue-discharged}
      closest: {title: title-closest, text: epilogue-closest}
      nobody: {title: title-nobody, text: epilogue-nobody}
  - id: envelope-4
    name: name-4-sealed
    mechanism: matron
    fewest: 1
    introduction: intro-4-sealed
    rules: rules-4-sealed
    numbers: {rounds: [3], braces: [1], effort: [1], slam: [1], moves: [3], watched: [1], dice: [3], damage: [2]}
    parts:
      - {id: matron, name: part-matron, icon: bed, text: text-matron}
      - {id: brace, name: part-brace, icon: bed, text: text-brace}
    endings:
      caught: {title: title-caught, text: epilogue-caught}
      lights-out: {title: title-lights-out, text: epilogue-lights-out}
  - id: envelope-5
    name: name-5-sealed
    mechanism: band
    fewest: 4
    introduction: intro-5-sealed
    rules: rules-5-sealed
    numbers: {rounds: [4], stamps: [2], drag: [1]}
    items: [{id: band, name: Band, icon: bed, type: special, flavour: None.}]
    endings:
      discharged: {title: title-discharged, text: epilogue-discharged}
      closest: {title: title-closest, text: epilogue-closest}
      nobody: {title: title-nobody, text: epilogue-nobody}
  - id: envelope-6
    name: name-6-sealed
    mechanism: puppeteer
    fewest: 2
    introduction: intro-6-sealed
    rules: rules-6-sealed
    numbers: {rounds: [5], figures: [1], toughness: [1], health: [2], dice: [3], damage: [2], moves: [3], defence: [1]}
    parts:
      - {id: anchor, name: part-anchor, icon: bed, text: text-anchor}
    endings:
      woken: {title: title-woken, text: epilogue-woken}
      silence: {title: title-silence, text: epilogue-silence}
      dreaming: {title: title-dreaming, text: epilogue-dreaming}
  - id: envelope-7
    name: name-7-sealed
    mechanism: band
    fewest: 2
    introduction: intro-7-sealed
    rules: rules-7-sealed
    numbers: {rounds: [4], stamps: [2], drag: [1]}
    items: [{id: band, name: Band, icon: bed, type: special, flavour: None.}]
    endings:
      discharged: {title: title-discharged, text: epilogue-discharged}
      closest: {title: title-closest, text: epilogue-closest}
      nobody: {title: title-nobody, text: epilogue-nobody}
  - id: envelope-8
    name: name-8-sealed
    mechanism: band
    fewest: 2
    introduction: intro-8-sealed
    rules: rules-8-sealed
    numbers: {rounds: [4], stamps: [2], drag: [1]}
    items: [{id: band, name: Band, icon: bed, type: special, flavour: None.}]
    endings:
      discharged: {title: title-discharged, text: epilogue-discharged}
      closest: {title: title-closest, text: epilogue-closest}
      nobody: {title: title-nobody, text: epilogue-nobody}
  - id: envelope-9
    name: name-9-sealed
    mechanism: waking
    fewest: 2
    introduction: intro-9-sealed
    rules: rules-9-sealed
    numbers: {rounds: [3], sedatives: [1], stare: [1]}
    parts:
      - {id: bed-1, name: part-bed-1, icon: bed, text: text-bed-1}
      - {id: bed-2, name: part-bed-2, icon: bed, text: text-bed-2}
      - {id: bed-3, name: part-bed-3, icon: bed, text: text-bed-3}
      - {id: bed-4, name: part-bed-4, icon: bed, text: text-bed-4}
      - {id: bed-5, name: part-bed-5, icon: bed, text: text-bed-5}
      - {id: bed-6, name: part-bed-6, icon: bed, text: text-bed-6}
      - {id: bed-7, name: part-bed-7, icon: bed, text: text-bed-7}
      - {id: bed-8, name: part-bed-8, icon: bed, text: text-bed-8}
      - {id: looked, name: part-looked, icon: bed, text: text-looked}
    items: [{id: sedative, name: Sedative, icon: bed, type: medicine, flavour: None.}]
    endings:
      awake: {title: title-awake, text: epilogue-awake}
      nearest: {title: title-nearest, text: epilogue-nearest}
      asleep: {title: title-asleep, text: epilogue-asleep}
  - id: envelope-10
    name: name-10-sealed
    mechanism: band
    fewest: 2
    introduction: intro-10-sealed
    rules: rules-10-sealed
    numbers: {rounds: [4], stamps: [2], drag: [1]}
    items: [{id: band, name: Band, icon: bed, type: special, flavour: None.}]
    endings:
      discharged: {title: title-discharged, text: epilogue-discharged}
      closest: {title: title-closest, text: epilogue-closest}
      nobody: {title: title-nobody, text: epilogue-nobody}
  - id: envelope-11
    name: name-11-sealed
    mechanism: band
    fewest: 2
    introduction: intro-11-sealed
    rules: rules-11-sealed
    numbers: {rounds: [4], stamps: [2], drag: [1]}
    items: [{id: band, name: Band, icon: bed, type: special, flavour: None.}]
    endings:
      discharged: {title: title-discharged, text: epilogue-discharged}
      closest: {title: title-closest, text: epilogue-closest}
      nobody: {title: title-nobody, text: epilogue-nobody}
  - id: envelope-12
    name: name-12-sealed
    mechanism: band
    fewest: 2
    introduction: intro-12-sealed
    rules: rules-12-sealed
    numbers: {rounds: [4], stamps: [2], drag: [1]}
    items: [{id: band, name: Band, icon: bed, type: special, flavour: None.}]
    endings:
      discharged: {title: title-discharged, text: epilogue-discharged}
      closest: {title: title-closest, text: epilogue-closest}
      nobody: {title: title-nobody, text: epilogue-nobody}
  - id: envelope-13
    name: name-13-sealed
    mechanism: vigil
    fewest: 1
    introduction: intro-13-sealed
    rules: rules-13-sealed
    numbers: {rounds: [5], wave: [1], effort: [1], ally_health: [3], batter: [1], health: [2], dice: [3], damage: [2], moves: [3], defence: [1]}
    parts:
      - {id: watcher, name: part-watcher, icon: bed, text: text-watcher}
      - {id: false-watcher, name: part-false-watcher, icon: bed, text: text-false-watcher}
      - {id: sleeper, name: part-sleeper, icon: bed, text: text-sleeper}
      - {id: barricade, name: part-barricade, icon: bed, text: text-barricade}
    endings:
      morning: {title: title-morning, text: epilogue-morning}
      betrayed: {title: title-betrayed, text: epilogue-betrayed}
      taken: {title: title-taken, text: epilogue-taken}
