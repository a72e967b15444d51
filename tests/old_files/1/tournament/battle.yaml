system: tournament
campaign: Spring Cup
round: 2
attacker:
  player: Ute
  faction: wood-elves
  points: 2500
  models: 65
  big_guys: 1
  character_points: 840
  characters:
    General: {rank: lord, items: 3, item_points: 120}
defender:
  player: Jan
  faction: undead
  points: 2495
  models: 60
answers:
  terrain_roll: [5, 2]
  terrain_1: wood
  terrain_2: hill
  terrain_3: pass
  terrain_4: building
  attacker_extra_terrain: true
  attacker_vetoes: 1
  attacker_veto_1: 75       # the card's cost; Jan scores 175
  defender_vetoes: 0
  deployed_first: defender
  first_turn: [4, 3, 6, 2]  # 4 against 3 + 1 is a tie
  moves: second
  casualties: {attacker_lost: 21, defender_lost: 50, defender_summoned: 10}
  ending: played-out
  score:
    attacker_units: 1180
    attacker_general: true
    attacker_quarters: 2
    defender_units: 640
    defender_standards: 1
