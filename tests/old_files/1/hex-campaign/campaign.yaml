name: Border Princes
system: hex-campaign
round: 5
players:
- {name: Ute}
- {name: Jan}
pairings:
- territory: {name: Black Hills}
  approach: rear-flank
  site: open
  attacker: {player: Ute, name: Night Blades, points: 1500}
  defender: {player: Jan, name: Iron Guard, points: 1400}
