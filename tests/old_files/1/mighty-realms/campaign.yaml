name: Grenzlande
system: mighty-realms
round: 3
players:
- name: Ute
  faction: orcs-and-goblins
  upgrades: [workshop, temple]
- name: Jan
  faction: dwarfs
  upgrades: [workshop, engineers-hall]
- {name: Mia, faction: empire}
pairings:
- territory: {name: Karak Dron, type: capital}
  attacker:
    player: Ute
    points: 2000
    war_machines: {stone-thrower: 2, bolt-thrower: 1}
  defender:
    player: Jan
    points: 1500
    war_machines: {cannon: 1}
    ally: {player: Mia, points: 500}
