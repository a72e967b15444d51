# yaml-language-server: $schema=../schemas/season.schema.json
# A campaign with order sheets. It holds every realm's secrets, so it is for the GM alone.
#   battle-assistant season army-orders-season.yaml
#   battle-assistant season army-orders-season.yaml --message --player Ute
name: Nebelmeer
system: army-orders
special_order_limit: 2             # for each realm in a round
realms:
  - {player: Ute, armies: [101, 109, 223]}
  - {player: Jan, armies: [301, 302, 340]}
  - {player: Mia, armies: [511, 512]}
alliances:
  - [Ute, Mia]
rounds:
  - round: 1
    orders:                        # an army without an order defends
      Ute:
        - {army: 223, order: r}
        - special: 1
          armies: [101, 109]
          text: Hold against neutral realms. Pursue Jan unless he is clearly stronger.
      Jan:
        - {army: 301, order: a}
        - {army: 340, order: r}
      Mia:
        - {army: 511, order: a}
    encounters:                    # in the order in which they happen
      - armies: [{player: Ute, army: 101, comes_to: pursue}, {player: Jan, army: 301}]
        place: Furt
        winner: Ute
        outcome: The winner loses 400 warriors.
      - armies: [{player: Ute, army: 223}, {player: Jan, army: 340}]
        place: Sund
      - armies: [{player: Mia, army: 511}, {player: Jan, army: 302, way_back_blocked: yes, direction: north}]
        place: Hochpass
        first: Jan
        owned: yes
        winner: Mia
  - round: 2                       # open, and waiting for the sheets
    armies_added: {Jan: [303]}
    alliances_ended: [[Ute, Mia]]
