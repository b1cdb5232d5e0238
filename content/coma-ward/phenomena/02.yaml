id: envelope-2
name: The Control Group
mechanism: impostor
fewest: 3
introduction: |
  The ward list is pinned behind the desk, and you have each found your bed number on it. You count the beds. You count each other. You do it again.
  There is one more of you than went to sleep. Whoever it is has been practising: the yawn, the limp, the way of looking frightened. But blood is harder to learn.
rules: |
  One of you is secretly *the Impostor*.
  *Main action:* run a test, in the glowing Room, with at least *$crew* players there. Each hands in a secret sample, and the Impostor's may be false. One false sample spoils the test. The bench then moves to another Floor.
  *Main action, once each:* click a player to call a vote. If more than half the living agree, that player is barred from the tests, and there are no more votes.
  *The Patients win* with $tests clean tests. *The Impostor wins* with $tests spoiled, or when round $rounds ends.
numbers: {rounds: [7, 7, 7, 10, 8, 10], crew: [2, 2, 2, 3, 3, 4], tests: [3]}
parts:
  - {id: patient, name: Patient, icon: account, text: You win with $tests clean tests. Your samples are always true.}
  - {id: impostor, name: The Impostor, icon: drama_masks, colour: '#c0262a', text: 'You win with $tests spoiled tests, or when round $rounds ends.'}
  - {id: bench, name: Test Bench, icon: microscope, colour: '#2a7a6a', text: '*Main action:* run a test, with $crew players here.'}
  - {id: true-sample, name: 'True', icon: test_tube, colour: '#2a8a4a', text: It leaves the test clean.}
  - {id: false-sample, name: 'False', icon: test_tube_off, colour: '#c0262a', text: 'From the Impostor, it spoils the test.'}
endings:
  cleared:
    title: Negative
    text: The last slide is plain human blood. When you look up there is a gown on the floor, still tied at the neck, and the count comes right.
  spoiled:
    title: Inconclusive
    text: By now every tube has the same pale thread turning in it. You can no longer think why that seemed important. You count each other, and there is one more again.
  expired:
    title: Discharged in Error
    text: At six the doors unlock, and one of you is met by a family, who cry. They say you look so well. They say you look better than you ever did.
