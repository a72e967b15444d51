# A Heider campaign for four, in its fourth round. `battle-assistant map` draws it.
# The screens write such a file; docs/reference/heider.md explains its keys.
name: Heide
system: heider
starting_gold: 300
horde_upkeep: 20                     # the rules say 100

map:
  grid: square
  size: [7, 6]
  cells:                             # a square that is left out is open ground
    B2: {ground: road, site: capital, faction: alliance}
    C2: {ground: road, site: wall-square, faction: alliance}
    B3: {ground: road, site: wall-square, faction: alliance}
    D2: {ground: road, site: village-square}
    E2: {ground: road, site: wall-square, faction: horde}
    F2: {ground: road, site: capital, faction: horde}
    F3: {ground: road, site: wall-square, faction: horde}
    B4: {ground: road, site: tower-square}
    F4: {ground: road, site: tower-square}
    B5: {ground: road}
    C5: {ground: road, site: village-square}
    D5: {ground: water, bridge: true}
    E5: {ground: road, site: village-square}
    F5: {ground: road}
    D4: {ground: water}
    D6: {ground: water}
    C3: {ground: forest}
    D3: {ground: forest, site: forest-centre}
    E3: {ground: forest}
    D1: {hill: true}

armies:
  - {player: Ute, faction: alliance, people: dwarfs}
  - {player: Mia, faction: alliance, people: halflings}
  - {player: Jan, faction: horde, people: orcs}
  - {player: Tom, faction: horde, people: ogres}

rounds:
  - round: 1
    orders: {Ute: {move: C2}, Mia: {move: B3}, Jan: {move: E2}, Tom: {recruit: 200}}
  - round: 2
    orders: {Ute: {move: D2}, Mia: {move: B4}, Jan: {move: D2}, Tom: {move: F3}}
    battles:
      - {players: [Ute, Jan], at: D2, winner: Ute, left: {Ute: 200, Jan: 120}}
  - round: 3
    orders: {Ute: {recruit: 100}, Mia: {move: B5}, Jan: {recruit: 250}, Tom: {move: F4}}
  - round: 4
    secret: yes
