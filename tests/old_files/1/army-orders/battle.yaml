system: army-orders
campaign: Nordmark
round: 12
territory: {name: Grey Ford}
field: {owned: true}
attacker:
  player: Ute
  order: n
  special: Defend against neutral realms, pursue everybody else.
  speed: 4
defender:
  player: Jan
  order: r
  speed: 3
  way_back_blocked: true
answers:
  winner: attacker
  defender_direction: [4]   # 1 is north, then clockwise up to 8
