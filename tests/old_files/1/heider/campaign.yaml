name: Heide
system: heider
round: 4
players:
- {name: Ute, faction: horde}
- {name: Jan, faction: alliance}
pairings:
- territory: {name: D7}
  square: {ground: road, structure: farm, owner: defender}
  other_square: {ground: forest, hill: true}
  attacker:
    player: Ute
    people: orcs
    points: 750
    hunger: 2
    units: [Ax, Gore Riders, Trolls]
  defender:
    player: Jan
    people: dwarfs
    points: 600
    units: [Ironclad, Rangers]
