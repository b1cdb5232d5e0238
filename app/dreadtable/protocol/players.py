"""Who may play a seat: a person, or one of the kinds of computer player."""

PERSON, RANDOM, RUSH, SMART = "person", "random", "rush", "smart"
STRENGTHS = {"gentle": "Gentle", "steady": "Steady", SMART: "Ruthless"}  # of a side that is screened
COMPUTERS = (RANDOM, RUSH, *STRENGTHS)
