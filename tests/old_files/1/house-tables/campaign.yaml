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
house_tables:
  equipment: {siege-tower: {price: 800}}
  tables:
    weather:
      rows:
        clear: {roll: 4-5}
        hail: {roll: 6, name: Hagel, text: Keine Schüsse über die Sicht hinaus., sight: {inches: 24}}
