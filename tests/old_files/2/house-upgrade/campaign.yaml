name: Grenzlande
round: 3
players:
  - {name: Ute, faction: orcs-and-goblins, upgrades: [workshop]}
  - {name: Jan, faction: dwarfs, upgrades: [oil-cellar]}
pairings:
  - territory: {name: Eisenhall, type: city}
    attacker: {player: Ute, points: 1500, war_machines: {cannon: 1}}
    defender: {player: Jan, points: 1000, war_machines: {}}
house_tables:
  upgrades:
    oil-cellar:
      name: Oil Cellar
      when: {defending: [city, capital]}
      effects:
        - {kind: free-item, item: boiling-oil}
        - once
        - {kind: reward, dice: 2D6, times: 10}
