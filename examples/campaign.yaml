# yaml-language-server: $schema=../schemas/campaign.schema.json
#
# An example campaign file. The GM sends one to all players for each round.
# Test it first:  battle-assistant check campaign.yaml
# Ids may also be written as their English or German names: workshop, Workshop, Werkstatt.

name: Grenzlande
system: mighty-realms
round: 3

# What a realm has in all its battles.
players:
  - name: Ute
    faction: orcs-and-goblins
    upgrades: [workshop]
  - name: Jan
    faction: dwarfs
    upgrades: [workshop, temple]
    artefacts: [griffon-blade]     # a single one is filled in; of several, the player picks one
  - name: Mia
    faction: empire
    upgrades: [academy]
  - name: Björn
    faction: ogres
    upgrades: [butchery]
    wizard_tower: true             # also possible: capital_lost

# Optional: how your group reads the points that the rules leave open. These are the defaults.
rulings:
  attacker_artillery: sixes-hit    # or every-die
  ally_siege_points: declared      # or with-contingent
  undecided: draw                  # or defender-wins
  butchery_in_capital: true
  village_scenario: village        # or any scenario

# Optional: your group's distances, shown under a scenario's deployment schematic.
measurements:
  open-battle: 'Beispiel: Beide Zonen sind 12" tief.'

# This round's battles. The players are asked for what a pairing leaves out and their battle needs,
# such as the war machines of a siege. `check` lists it.
pairings:
  - territory: {name: Karak Dron, type: capital}
    attacker: {player: Ute, points: 2000, war_machines: {stone-thrower: 2}}
    defender:
      player: Jan
      points: 1500
      war_machines: {cannon: 1}
      ally: {player: Mia, points: 500, war_machines: {}}   # {} says: none
  - territory: {name: Nebelfurt, type: forest, river: true}
    attacker: {player: Mia, points: 1000}
    defender: {player: Björn, points: 1250}
  - territory: {name: Salzhügel, type: hills}
    attacker: Björn                # just a name is enough
    defender: Ute

# Optional: your own prices, table rows and scenarios, written as in house-tables.yaml.
# house_tables:
#   equipment:
#     siege-tower: {price: 800}
#   zones:                         # your own deployment zones: left, top, width, height in twelfths
#     patrol:
#       - {label: "Zone: {attacker}", box: [2, 0, 8, 2], side: attacker}
#       - {label: "Zone: {defender}", box: [2, 10, 8, 2], side: defender}

# Optional: check codes of results that count in the report although it found a problem.
# accept: [K7QD-M2XA]
