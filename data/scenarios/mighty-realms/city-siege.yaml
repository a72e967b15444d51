id: city-siege
name: {en: City Siege, de: Stadtbelagerung}
rounds: 6
first_turn: attacker
weather: clear
siege: {place: city, contingent: 0, relief_if_larger: true}
deployment:
  - text: {en: "{defender} deploys.", de: "{defender} stellt auf."}
    mans_the_walls: true
  - only: defender-ally
    text: {en: "{defender_ally} deploys with them.", de: "{defender_ally} stellt mit auf."}
  - text: {en: "{attacker} deploys in their zone.", de: "{attacker} stellt in der eigenen Zone auf."}
  - only: attacker-ally
    text: {en: "{attacker_ally} deploys with them.", de: "{attacker_ally} stellt mit auf."}
objective: {kind: siege}
rout_is_complete: false
