# Our suggestions for the missing deployment diagrams: the plainest that fit each scenario's text.
# A box is left, top, width and height in twelfths of the table. It is no distance.
layouts:
  will-of-the-gods:
    - {label: "Zone: {attacker}", box: [0, 0, 12, 4], side: attacker}
    - {label: "Zone: {defender}", box: [0, 8, 12, 4], side: defender}
    - {label: Monument, box: [4, 8, 4, 3]}
  supply-run:
    - {label: {en: "North: the wagons escape here", de: "Norden: Hier entkommen die Wagen"}, edge: top}
    - &attacker {label: "Zone: {attacker}", box: [0, 0, 12, 3], side: attacker}
    - {label: {en: "Zone: {defender}, 2 wagons", de: "Zone: {defender}, 2 Wagen"}, box: [0, 9, 12, 3], side: defender}
  patrol:
    - *attacker
    - &defender {label: "Zone: {defender}", box: [0, 9, 12, 3], side: defender}
  open-battle:
    - *attacker
    - {label: {en: Objective, de: Strategisches Ziel}, box: [3, 4, 6, 4]}
    - *defender
  village:
    - *attacker
    - {label: {en: Village centre, de: Dorfmitte}, box: [3, 4, 6, 4]}
    - *defender
  ambush:
    - *attacker
    - {label: {en: "Bait zone: {defender}", de: "Köder-Zone: {defender}"}, box: [3, 4, 6, 4], side: defender}
    - *defender
  rocky-road:
    - {label: {en: "Cliff: danger", de: "Klippe: Gefahr"}, box: [0, 0, 3, 12]}
    - {label: {en: "Mountain: danger", de: "Berg: Gefahr"}, box: [9, 0, 3, 12]}
    - {label: "Zone: {attacker}", box: [3, 0, 6, 4], side: attacker}
    - {label: "Zone: {defender}", box: [3, 8, 6, 4], side: defender}
  invasion:
    - *attacker
    - {label: "Zone 1: {defender}", box: [0, 6, 12, 3], side: defender}
    - {label: "Zone 2: {defender}", box: [0, 9, 12, 3], side: defender}
  # For every siege.
  siege:
    - *attacker
    - {label: "{attacker}", box: [0, 3, 2, 9], side: attacker}
    - {label: "{attacker}", box: [10, 3, 2, 9], side: attacker}
    - {label: "Zone: {defender}", box: [3, 6, 6, 6], side: defender, fortress: true}
