name: Westmark
realms:
- {player: Ute, faction: skaven, capital: Rattenfels}
- {player: Jan, faction: dwarfs, capital: Eisenhall}
- {player: Mia, faction: empire, capital: Auerstadt}
territories:
- {name: Rattenfels, type: capital, owner: Ute}
- {name: Moorhof, type: plains, owner: Ute}
- {name: Wolfsgrube, type: dungeon, owner: Ute, artefact: talisman-of-ulric}
- {name: Eisenhall, type: capital, owner: Jan}
- {name: Tannicht, type: forest, owner: Jan}
- {name: Erzstollen, type: abandoned-mine, owner: Jan}
- {name: Auerstadt, type: capital, owner: Mia, river: true}
- {name: Weiler, type: village, owner: Mia}
- {name: Sternwarte, type: wizard-tower}
last_round: 7
rounds:
- round: 0
  closed: true
  builds:
    Ute:
      territories: [Moorhof]
    Jan:
      territories: [Erzstollen]
    Mia:
      upgrades: [bowyer]
- round: 1
  closed: true
  orders:
    Ute:
    - {points: 1000, action: attack, target: Tannicht}
    - {points: 500, action: defend}
    - {points: 500, action: expedition, target: Wolfsgrube}
    Jan:
    - {points: 1000, action: defend, target: Tannicht}
    Mia:
    - {points: 1000, action: attack, target: Sternwarte}
  outcomes:
    Tannicht:
      winner: attacker
      resource_points: {attacker: 50}
  expeditions: {Ute: 6}
  trades:
  - {from: Mia, to: Jan, resource_points: 50}
  adjustments:
  - {player: Jan, resource_points: 50, reason: Painted army}
  builds:
    Jan:
      upgrades: [weaponsmith]
- round: 2
  deadline: "31 March"
  orders:
    Ute:
    - {points: 1000, action: defend, target: Tannicht, artefact: talisman-of-ulric}
    Jan:
    - {points: 1100, action: attack, target: Tannicht}
    Mia:
    - {points: 1000, action: defend}
    - {points: 725, action: defend}
    - {points: 525, action: support, target: Tannicht, ally: Jan}
