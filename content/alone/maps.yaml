rooms:
  infirmary: Infirmary
  control-room: Control Room
  laboratory: Laboratory
  ventilation-room: Ventilation Room
  reactor: Reactor
  armoury: Armoury
  greenhouse: Greenhouse
  galley: Galley
  dormitory: Dormitory
  hangar: Hangar

# Both sides of a sheet hold the same Rooms, so that every pairing has all ten.
sheets:
  - - name: Quarantine Ring
      rooms: &quarters {I: infirmary, C: control-room, L: laboratory, G: galley, D: dormitory}
      plan: |
        I-o-o-o-C
          |   |
        o-o   o-o
        |       |
        o-o-L-o-o
        |   |   |
        o-o-o   o
          | |   |
        G-o-o-o-D
    - name: Crew Spine
      rooms: *quarters
      plan: |
        o-o-D   G
        |   |   |
        o-o-o-o-o
        |   |   |
        C   o   o
            |   |
        o-o-o-L-o
        |   |
        o-I-o
  - - name: Pump Gallery
      rooms: &works {V: ventilation-room, R: reactor, A: armoury, G: greenhouse, H: hangar}
      plan: |
        o-o-o-o-V
        |     |
        H-o   o-o
          |   | |
        o-o-R-o o
        |       |
        o-o-o-o-o
          |   |
          A   o-G
    - name: The Old Workings
      rooms: *works
      plan: |
        R-o-o-o-o
        |   |   |
        o   o-V o
        |   |   |
        o-o-o-o-G
          |   |
        A-o   o-o
          |     |
          o-H-o-o
