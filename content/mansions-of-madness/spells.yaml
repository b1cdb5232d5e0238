spells:
  - id: blight
    name: Black Frost
    icon: snowflake_alert
    flavour: Nine words that once took the harvest from three counties.
    target: monster
    range: 2
    attack: yes
    promise: Deals about 3 damage.
    backs:
      - text: Rime runs along the ground from your shoes.
        passed: [{do: wound, amount: 3}]
        failed: [{do: damage}]
      - text: You have said a tenth word. You did not know there was one.
        passed: [{do: wound, amount: 5}, {do: horror}]
        failed: [{do: horror, amount: 2}]
      - text: The cold has to come from somewhere, and you are nearest.
        passed: [{do: wound, amount: 4}, {do: damage}]
        failed: [{do: wound}, {do: damage}]
      - text: The air creaks like a pond in March.
        passed: [{do: wound, amount: 2}, {do: daze}]
        failed: [{do: stun}]
      - text: Far off, whoever owns the winter looks up.
        passed: [{do: wound, amount: 3}, {do: threat}]
        failed: [{do: wound}, {do: threat}]
  # A stunned monster cannot be moved, so each back moves it first.
  - id: bind
    name: The Jailer's Knot
    icon: link_variant
    flavour: Tied in nothing, with the fingers of the left hand.
    target: monster
    range: 2
    attack: yes
    modifier: 1
    promise: Stuns the monster, and often drives it off.
    backs:
      - text: You feel the line go taut, and the weight at the other end.
        passed: [{do: prowl, amount: 2}, {do: daze}]
        failed: [{do: damage}]
      - text: Twice round, and through the loop that is not there.
        passed: [{do: daze, amount: 2}]
        failed: [{do: stun}]
      - text: The knot is drawn so fine that it cuts.
        passed: [{do: daze}, {do: wound, amount: 2}]
        failed: [{do: horror}]
      - text: For as long as you hold it, you know what it wants.
        passed: [{do: prowl, amount: 4}, {do: daze}, {do: horror}]
        failed: [{do: prowl}, {do: horror}]
      - text: Somewhere below, a ring of keys is taken off its nail.
        passed: [{do: prowl}, {do: daze}, {do: threat, amount: -1}]
        failed: [{do: threat}]
  - id: knit
    name: Bone to Bone
    icon: needle
    flavour: A charm for lame horses. It does not ask what it is mending.
    target: ally
    modifier: 1
    promise: Heals about 3 damage.
    backs:
      - text: The edges of the wound reach for one another.
        passed: [{do: heal, amount: 3}]
        failed: [{do: damage}]
      - text: Something inside counts the bones, twice.
        passed: [{do: heal, amount: 2}, {do: cure, what: injury}]
        failed: [{do: horror}]
      - text: The new skin comes with somebody else's freckles.
        passed: [{do: heal, amount: 5}, {do: horror}]
        failed: [{do: horror, amount: 2}]
      - text: There is a smell of hay, and a great slow pulse.
        passed: [{do: heal, amount: 2}, {do: boost, bonus: {strength: 2}, until: next-round}]
        failed: [{do: boost, bonus: {strength: -2}, until: next-round}]
      - text: Six weeks of mending are about to be felt at once.
        passed: [{do: heal, amount: 4}, {do: stun}]
        failed: [{do: stun}]
  - id: lull
    name: Slack Water
    icon: waves
    flavour: Sung by wives on the sea wall, on nights when the boats were late.
    target: ally
    modifier: 1
    promise: Heals about 2 horror, and may cure an insanity.
    backs:
      - text: The tide in the blood stands still.
        passed: [{do: soothe, amount: 2}]
        failed: [{do: horror}]
      - text: The worst of it is carried out, a little at a time, past the bar.
        passed: [{do: soothe}, {do: cure, what: insanity}]
        failed: [{do: stun}]
      - text: It would be so easy to lie down under the green.
        passed: [{do: soothe, amount: 4}, {do: stun}]
        failed: [{do: horror}, {do: stun}]
      - text: Everything seems to be happening behind thick glass.
        passed: [{do: soothe, amount: 2}, {do: boost, bonus: {horror: 2}, until: next-round}]
        failed: [{do: boost, bonus: {horror: -2}, until: next-round}]
      - text: From a long way down, another voice takes the harmony.
        passed: [{do: soothe, amount: 2}, {do: cure, what: insanity}, {do: threat}]
        failed: [{do: threat}]
