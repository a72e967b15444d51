name: Nordmark
system: army-orders
round: 12
players:
- {name: Ute}
- {name: Jan}
pairings:
- territory: {name: Grey Ford}
  field: {owned: true}
  attacker: {player: Ute, order: n, special: 'Defend against neutral realms, pursue
      everybody else.', speed: 4}
  defender: {player: Jan, order: r, speed: 3, way_back_blocked: true}
