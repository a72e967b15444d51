system: mighty-realms
campaign: Grenzlande
round: 3
territory: {name: Karak Dron, type: capital}

attacker:
  player: Ute
  faction: orcs-and-goblins
  points: 2000
  upgrades: [workshop, temple]
  war_machines: {stone-thrower: 2, bolt-thrower: 1}
defender:
  player: Jan
  faction: dwarfs
  points: 1500
  upgrades: [workshop, engineers-hall]
  war_machines: {cannon: 1}          # without the free ones
  ally: {player: Mia, faction: empire, points: 500}

answers:
  winds: [3]                         # calm; a siege always has a clear sky

  # The Engineers' Hall gives a capital two free machines.
  free_machine.1: cannon
  free_machine.2: bolt-thrower

  # Ute has 2000 siege points. Jan has 1500 + 500 for the capital + 500 for Mia.
  attacker_purchases: {siege-tower: 1, battering-ram: 1, miners: 1, shields: 2}
  defender_purchases: {reinforced-gate: 1, reinforced-tower: 1, boiling-oil: 2}
  defender_sections:
    reinforced-gate.1: gate
    reinforced-tower.1: tower-1
    boiling-oil.1: gate
    boiling-oil.2: wall-3
  relief_force: ally                 # none, own or ally

  # Machines are numbered by kind, the free ones last. Free ones stand on towers.
  machine_sections: {cannon.1: tower-2, cannon.2: tower-1, bolt-thrower.1: tower-3}

  # Two dice for each of Jan's two cannons. Each 6 destroys a machine.
  defender_fire: [6, 2, 4, 1]
  defender_target.1: stone-thrower.1

  # Two dice each for the stone thrower that is left, the bolt thrower and the miners.
  attacker_fire: [6, 3, 6, 1, 2, 6]
  attacker_effects: [4, 2, 5]        # each 6 again: 1-3 hits a machine, 4-6 a section

  # Hits on machines come first, then the miners', then the other hits on sections.
  attacker_target.1: cannon.2
  save.1: [5]                        # the reinforced tower saves it
  attacker_target.2: wall-3
  attacker_target.3: gate
  save.3: [2]                        # the reinforced gate does not hold
  occupants.wall-3: 5                # models on the breached wall,
  occupants.wall-3.hits: [1, 4, 6, 2, 3]   # each hit on 4+
  occupants.gate: 0

  ending: played-out
  facts: {attacker_in_yard: 12, defender_in_yard: 9}
