name: Grenzlande
round: 4
players:
  - {name: Ute, faction: skaven, upgrades: [workshop]}
  - {name: Jan, faction: dwarfs, upgrades: [workshop]}
  - {name: Mia, faction: empire}
pairings:
  - territory: {name: Nebelfurt, type: ruins, river: true}
    attacker: {player: Ute, points: 1500}
    defender: {player: Jan, points: 1000, ally: {player: Mia, points: 500}}
