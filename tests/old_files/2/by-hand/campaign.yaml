name: Grenzlande
system: mighty-realms
round: 2
players:
- name: Ute
  upgrades: [workshop]
  faction: orcs-and-goblins
- name: Jan
  upgrades: [temple]
  faction: dwarfs
- name: Mia
  upgrades: []
  faction: wood-elves
  wizard_tower: true
- name: Björn
  upgrades: []
  faction: ogres
- name: Lene
  upgrades: []
  faction: skaven
rulings: {attacker_artillery: sixes-hit, ally_siege_points: declared, butchery_in_capital: true, village_scenario: village,
  undecided: defender-wins}
measurements:
  open-battle: "12\" deep"
pairings:
- attacker: {player: Mia, points: 1000}
  defender: {player: Jan, points: 1000}
  territory: {type: hills, name: Salzhügel}
- attacker: {player: Ute, points: 1000}
  defender: {player: Lene, points: 1000}
  territory: {type: plains, name: Erlengrund}
- attacker: {player: Björn, points: 1000}
  defender: {player: Mia, points: 1000}
  territory: {type: forest, name: Nebelfurt}
- attacker: {player: Jan, points: 1000}
  defender: {player: Björn, points: 1000}
  territory: {type: plains, name: Rabenfeld}
house_tables:
  tables:
    weather:
      rows:
        clear:
          roll: "4-5"
        hail:
          roll: "6"
          name: Hagel
          text: No shots beyond sight.
          sight:
            inches: "24"
  equipment:
    siege-tower:
      price: "800"
accept: [THOR-7UU6]
