#
# An example of house tables. All of it is made up: none of it is in the campaign's rules.
# Write only what you change. Text in one language is enough.

system: mighty-realms

# A price.
equipment:
  siege-tower: {price: 800}

# A new weather result. It takes the 6, so the row that had it must give it up.
tables:
  weather:
    rows:
      clear: {roll: 4-5}
      hail:
        roll: 6
        name: Hail (example)
        text: No shots, spells or charges beyond sight.
        sight: {inches: 24}

# A whole scenario, around one of the existing kinds of objective.
scenarios:
  village-raid:
    name: Village Raid (example)
    text: The attacker must seize three houses.
    rounds: 5
    first_turn: attacker
    terrain:
      before: ["{defender} places three houses in the middle of the table."]
      pieces: 4
    deployment:
      - text: "{defender} deploys the whole army."
      - text: "{attacker} deploys the whole army."
    rules:
      - name: Houses
        text: The attacker takes a marker for each house that one of their units enters.
    objective: {kind: markers, markers: 3, partial_payout: 50}

# Battles for a village now use it.
territories:
  village: {scenario: village-raid}
