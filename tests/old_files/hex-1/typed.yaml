# A hex campaign for two, in its third round. The app writes such a file; you may also type one.
name: Lustria
system: hex-campaign
points: 4000                       # each player's campaign points
quick_rule: no                     # yes: a beaten detachment always leaves the map
siege_rules: no                    # yes: a city or castle is held with half the points and a fortress
map:
  grid: hex
  size: [8, 7]
  cells:                           # a hex that is left out is a plain
    A3: {terrain: lake}
    B2: {terrain: forest}
    B3: {terrain: forest}
    B5: {terrain: castle}
    C4: {terrain: river}
    D4: {terrain: [city, river]}
    E5: {terrain: river}
    F2: {terrain: hills}
    F5: {terrain: [hills, river]}
    G3: {terrain: mountains}
    G4: {terrain: mountains}
    G6: {terrain: swamp}
    H3: {terrain: cliff}
players:                           # the first moves first. collection: the points of models owned
  - player: Ute
    army: skaven
    collection: 3500
    edge: north
    detachments:
      - {name: Klaue, points: 1500, at: C1, facing: south}
      - {name: Seuche, points: 1500, at: E1, facing: south}
      - {name: Schatten, points: 1000, at: G1, facing: south-west}
  - player: Jan
    army: undead
    collection: 1500
    edge: south
    detachments:
      - {name: Gruft, points: 1500, at: D7, facing: north}
      - {name: Knochen, points: 1500, at: F7, facing: north}
      - {name: Geister, points: 1000, at: B7, facing: north}
rounds:
  - round: 1
    moves:                         # in the order made
      - {detachment: Klaue, steps: [ahead, ahead]}
      - {detachment: Seuche, steps: [ahead, ahead, ahead]}
      - {detachment: Gruft, steps: [ahead, ahead, ahead]}
      - {detachment: Knochen, steps: [ahead, ahead]}
      - {detachment: Geister, steps: [ahead, ahead]}
  - round: 2
    moves:
      - {detachment: Schatten, steps: [ahead, left, ahead, ahead]}
      - {detachment: Gruft, steps: [right, ahead], battle: {winner: attacker, aftermath: 6}}
  - round: 3
