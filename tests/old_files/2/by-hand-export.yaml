name: Grenzlande
players:
- name: Ute
  force:
    upgrades: [workshop]
    faction: orcs-and-goblins
- name: Jan
  force:
    upgrades: [temple]
    faction: dwarfs
- name: Mia
  force:
    upgrades: []
    faction: wood-elves
    wizard_tower: true
- name: Björn
  force:
    upgrades: []
    faction: ogres
- name: Lene
  force:
    upgrades: []
    faction: skaven
- name: Timo
  force:
    upgrades: []
    faction: high-elves
  retired_from: 2
rulings: {attacker_artillery: sixes-hit, ally_siege_points: declared, butchery_in_capital: true, village_scenario: village,
  undecided: defender-wins}
measurements:
  open-battle: "12\" deep"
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
rounds:
- round: 1
  pairings:
  - territory: {name: Nebelfurt, type: forest}
    attacker: {player: Mia, points: 1000}
    defender: {player: Björn, points: 1000}
  - territory: {name: Salzhügel, type: hills}
    attacker: {player: Ute, points: 1000}
    defender: {player: Jan, points: 1000}
  - territory: {name: Erlengrund, type: plains}
    attacker: {player: Lene, points: 1000}
    defender: {player: Timo, points: 1000}
  - territory: {name: Rabenfeld, type: plains}
    attacker: {player: Björn, points: 1000}
    defender: {player: Ute, points: 1000}
  - territory: {name: Ginsterhang, type: hills}
    attacker: {player: Timo, points: 1000}
    defender: {player: Mia, points: 1000}
  - territory: {name: Otterbruch, type: forest}
    attacker: {player: Jan, points: 1000}
    defender: {player: Lene, points: 1000}
  accept: [JSKZ-L3C7]
  paper_results:
  - attacker: Björn
    defender: Ute
    territory: Rabenfeld
    winner: attacker
    conquered: true
    resource_points: {attacker: 50}
  - attacker: Timo
    defender: Mia
    territory: Ginsterhang
    winner: defender
    remark: Told by phone
    claim: Silberaue
    resource_points: {attacker: -25, defender: 75}
  - {attacker: Jan, defender: Lene, territory: Otterbruch}
  taken_out: [RGRN-H6MZ]
  forces:
    Mia:
      upgrades: []
      faction: empire
- round: 2
  deadline: "21 March"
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
  accept: [THOR-7UU6]
