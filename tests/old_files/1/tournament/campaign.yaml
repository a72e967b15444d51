name: Spring Cup
system: tournament
round: 2
players:
- {name: Ute, faction: wood-elves}
- {name: Jan, faction: undead}
pairings:
- attacker:
    player: Ute
    points: 2500
    models: 65
    big_guys: 1
    character_points: 840
    characters:
      General: {rank: lord, items: 3, item_points: 120}
  defender: {player: Jan, points: 2495, models: 60}
