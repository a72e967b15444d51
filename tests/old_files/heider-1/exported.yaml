name: Heide
system: heider
id: "5f8f978215d05fcda2b5ed3aafdf6287"
starting_gold: 300
horde_upkeep: 20
map:
  grid: square
  size: [7, 6]
  cells:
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
  closed: true
  answers:
  - check_code: AW2X-E3CM
    player: Ute
    phase: orders
    device: bPMVU4AMSqQ
    written: 1799036150
    basis: "8281fc"
    content: Q_gD2GLIBwWtkrORUm0tAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA
    counts: true
  - check_code: "3RFW-CM3E"
    player: Mia
    phase: orders
    device: "7bKxz78bKH4"
    written: 1799036150
    basis: "8281fc"
    content: Q_gD2GLIBwWtkpOxUm0tAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA
    counts: true
  - check_code: WBSU-SNBX
    player: Jan
    phase: orders
    device: "9cMwO6stVPs"
    written: 1799036150
    basis: "8281fc"
    content: Q_gD2GLIBwWtkquRUm0tAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA
    counts: true
  - check_code: DMJW-GGM7
    player: Tom
    phase: orders
    device: SY5cd2ZQueM
    written: 1799036150
    basis: "8281fc"
    content: Q_ijGhhYycBaAyhlBIyRWgAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA
    counts: true
  orders:
    Ute: {move: C2}
    Mia: {move: B3}
    Jan: {move: E2}
    Tom: {recruit: 200}
- round: 2
  closed: true
  answers:
  - check_code: EYVH-AZP4
    player: Ute
    phase: orders
    device: bPMVU4AMSqQ
    written: 1799036151
    basis: "1f12ba"
    content: Q_gD2GLIBwWtkouRUm0tAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA
    counts: true
  - check_code: "5D2S-YJL3"
    player: Mia
    phase: orders
    device: "7bKxz78bKH4"
    written: 1799036151
    basis: "1f12ba"
    content: Q_gD2GLIBwWtkpOJUm0tAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA
    counts: true
  - check_code: PKAS-5L2A
    player: Jan
    phase: orders
    device: "9cMwO6stVPs"
    written: 1799036151
    basis: "1f12ba"
    content: Q_gD2GLIBwWtkouRUm0tAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA
    counts: true
  - check_code: OPKN-I2UV
    player: Tom
    phase: orders
    device: SY5cd2ZQueM
    written: 1799036151
    basis: "1f12ba"
    content: Q_gD2GLIBwWtkpuxUm0tAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA
    counts: true
  orders:
    Ute: {move: D2}
    Mia: {move: B4}
    Jan: {move: D2}
    Tom: {move: F3}
  battles:
  - players: [Ute, Jan]
    at: D2
    winner: Jan
    left: {Ute: 120, Jan: 200}
    check_code: QIM5-D3EF
- round: 3
  secret: true
  answers:
  - check_code: GPBL-434I
    player: Jan
    phase: orders
    device: "9cMwO6stVPs"
    written: 1799036152
    basis: "729354"
    content: Q_gD2GLIBwWtkrORUm0tAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA
