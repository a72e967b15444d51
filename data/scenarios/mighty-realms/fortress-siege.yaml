id: fortress-siege
name: {en: Fortress Siege, de: Festungsbelagerung}
rounds: 6
first_turn: attacker
weather: clear
siege: {place: fortress, contingent: 250, relief_if_larger: true}
deployment:
  - text: {en: "{defender} deploys.", de: "{defender} stellt auf."}
    mans_the_walls: true
  - only: defender-ally
    text: {en: "{defender_ally} deploys with them.", de: "{defender_ally} stellt mit auf."}
  - text:
      en: "{attacker} deploys, with at least one unit on each of the zone's three sides."
      de: "{attacker} stellt auf und besetzt alle drei Seiten der Zone mit wenigstens einer Einheit."
  - only: attacker-ally
    text: {en: "{attacker_ally} deploys with them.", de: "{attacker_ally} stellt mit auf."}
objective: {kind: siege}
rout_is_complete: false
