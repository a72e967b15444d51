name: Grenzlande
round: 3
players:
  - {name: Ute, faction: orcs-and-goblins, upgrades: [workshop]}
  - {name: Jan, faction: dwarfs, upgrades: [temple]}
pairings:
  - territory: {name: Eisenhall, type: city}
    attacker: {player: Ute, points: 1500, war_machines: {cannon: 1}}
    defender: {player: Jan, points: 1000, war_machines: {}}
