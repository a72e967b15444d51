system: hex-campaign
campaign: Border Princes
round: 5
territory: {name: Black Hills}
approach: rear-flank
site: open
attacker: {player: Ute, name: Night Blades, points: 1500}
defender: {player: Jan, name: Iron Guard, points: 1400}
answers:
  score:
    attacker_units: 820
    attacker_army_standard: true
    attacker_quarters: 2
    defender_units: 410
    defender_standards: 1
  winner: attacker
  retreat_blocked: false
  aftermath: [5]
