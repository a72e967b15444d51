name: Sturmmark
rulings: {undecided: defender-wins}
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
  forfeit_payout: "200"
  season:
    upgrades:
      barracks:
        price: "300"
    territories:
      village:
        income: "90"
realms:
- {player: Ute, faction: skaven, capital: Rattenfels}
- {player: Jan, faction: dwarfs, capital: Eisenhall}
- {player: Mia, faction: empire, capital: Auerstadt}
- {player: Olaf, faction: orcs-and-goblins, capital: Grimmzahn}
- {player: Pia, faction: high-elves, capital: Silberturm}
- {player: Rüdiger, faction: vampire-counts, capital: Nachtburg}
territories:
- {name: Rattenfels, type: capital, owner: Ute}
- {name: Moorhof, type: plains, owner: Ute}
- {name: Gruft, type: dungeon, owner: Ute, artefact: talisman-of-ulric}
- {name: Eisenhall, type: capital, owner: Jan}
- {name: Tannicht, type: forest, owner: Jan}
- {name: Stollen, type: abandoned-mine, owner: Jan}
- {name: Auerstadt, type: capital, owner: Mia, river: true}
- {name: Weiler, type: village, owner: Mia}
- {name: Heide, type: plains, owner: Mia}
- {name: Grimmzahn, type: capital, owner: Olaf}
- {name: Kuppe, type: hills, owner: Olaf}
- {name: Senke, type: plains, owner: Olaf}
- {name: Silberturm, type: capital, owner: Pia}
- {name: Hain, type: forest, owner: Pia}
- {name: Schlund, type: dungeon, owner: Pia, artefact: griffon-blade}
- {name: Nachtburg, type: capital, owner: Rüdiger}
- {name: Anger, type: farmland, owner: Rüdiger}
- {name: Trümmer, type: ruins, owner: Rüdiger}
- {name: Sternwarte, type: wizard-tower}
- {name: Furt, type: village}
former_names: [Nebelmark]
former_players: {Rolf: Rüdiger}
rounds:
- round: 0
  closed: true
  builds:
    Ute:
      territories: [Moorhof]
    Jan:
      territories: [Stollen]
    Mia:
      upgrades: [bowyer]
    Pia:
      territories: [Hain]
- round: 1
  closed: true
  taken_out:
  - aebd81145fd0d2af
  - "0ca91b456ca2656d"
  orders:
    Ute:
    - {points: 1000, action: attack, target: Tannicht}
    - {points: 500, action: defend}
    - {points: 500, action: expedition, target: Gruft}
    Jan:
    - {points: 1000, action: defend, target: Tannicht}
    - {points: 1000, action: attack, target: Sternwarte}
    Mia:
    - {points: 1000, action: attack, target: Furt}
    - {points: 500, action: defend, target: Weiler}
    - {points: 500, action: support, target: Tannicht, ally: Jan}
    Olaf:
    - {points: 1000, action: attack, target: Weiler}
    Pia:
    - {points: 1000, action: attack, target: Anger}
    Rüdiger:
    - {points: 1000, action: defend, target: Anger}
  reactions_done: true
  outcomes:
    Tannicht:
      winner: attacker
      resource_points: {attacker: 0, defender: 0}
      check_code: UA3K-IS7R
    Anger:
      winner: defender
      complete_victory: true
      claim: Hain
      resource_points: {attacker: 0, defender: 0}
      check_code: VAKD-V2T7
    Weiler:
      winner: defender
      complete_victory: true
      claim: Senke
      resource_points: {defender: 50}
  expeditions: {Ute: 3}
  trades:
  - {from: Olaf, to: Ute, resource_points: 50}
  builds:
    Ute:
      upgrades: [barracks]
    Mia:
      upgrades: [marketplace]
    Rüdiger:
      territories: [Trümmer]
- round: 2
  closed: true
  accept: [ADI7-6ENT]
  taken_out:
  - "57AD-JTAR"
  orders:
    Ute:
    - {points: 1275, action: attack, target: Kuppe}
    - {points: 500, action: defend, target: Tannicht}
    - {points: 625, action: expedition, target: Gruft}
    Jan:
    - {points: 1000, action: attack, target: Tannicht}
    Mia:
    - {points: 1100, action: attack, target: Anger}
    - {points: 1100, action: defend, target: Heide}
    Olaf:
    - {points: 1000, action: attack, target: Heide}
    Pia:
    - {points: 1000, action: attack, target: Heide}
    Rüdiger:
    - {points: 1075, action: attack, target: Kuppe}
    - {points: 1025, action: defend, target: Anger}
  reactions_done: true
  outcomes:
    Anger:
      winner: defender
      resource_points: {attacker: 0, defender: 0}
      check_code: ADI7-6ENT
    Tannicht: {ending: defender-absent}
    Heide: {owner: Pia}
    Kuppe: {owner: Rüdiger}
  expeditions: {Ute: 6}
  adjustments:
  - {player: Pia, resource_points: 100, reason: Painted army}
  builds:
    Jan:
      upgrades: [workshop]
- round: 3
  deadline: "Sunday, 14 March"
  orders:
    Ute:
    - {points: 1275, action: attack, target: Stollen}
    Jan:
    - {points: 1000, action: defend, target: Stollen}
    - {points: 1000, action: attack, target: Furt}
    Mia:
    - {points: 1100, action: defend, target: Furt}
    Olaf:
    - {points: 1000, action: attack, target: Anger}
    Pia:
    - {points: 1000, action: defend}
    Rüdiger:
    - {points: 1075, action: defend, target: Anger}
  reactions_done: true
  outcomes:
    Anger:
      winner: defender
      resource_points: {attacker: 100, defender: 0}
      check_code: FAW7-CVTJ
    Furt:
      winner: defender
      complete_victory: true
      proposed_claim: Sternwarte
      resource_points: {attacker: 0, defender: 0}
      check_code: DAT3-OKMN
