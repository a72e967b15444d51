system: heider
campaign: Heide
round: 4
territory: {name: D7}
square: {ground: road, structure: farm, owner: defender}
other_square: {ground: forest, hill: true}
attacker:
  player: Ute
  faction: horde
  people: orcs
  points: 750
  hunger: 2
  units: [Ax, Gore Riders, Trolls]
defender:
  player: Jan
  faction: alliance
  people: dwarfs
  points: 600
  units: [Ironclad, Rangers]
answers:
  square: [2]                           # 1-3: the first square
  attacker_hunger: [1, 3, 2, 2, 6, 1]   # two faces for each of the three units
  winner: attacker
  attacker_left: 480
  defender_left: 215
  loot: [7]
  supplies: [2]
