name: Grenzlande
round: 4
players:
  - {name: Ute, faction: skaven, upgrades: [workshop]}
  - {name: Jan, faction: dwarfs, upgrades: [workshop]}
  - {name: Mia, faction: empire}
pairings:
  - territory: {name: Eisenburg, type: city}
    attacker: {player: Ute, points: 2000, war_machines: {cannon: 3, bolt-thrower: 1}}
    defender: {player: Jan, points: 2000, war_machines: {cannon: 1, stone-thrower: 1}}
