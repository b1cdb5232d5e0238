"""The two boards, Evil's hidden Map and the Hero's Labyrinth, and the lights, Doors and Danger tokens on them."""
