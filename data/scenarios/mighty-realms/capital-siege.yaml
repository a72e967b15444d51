id: capital-siege
name: {en: Capital Siege, de: Hauptstadtbelagerung}
rounds: 6
first_turn: attacker
weather: clear
siege: {place: capital, contingent: 500, relief_if_larger: false}
deployment:
  - text: {en: "{attacker} deploys in their zone.", de: "{attacker} stellt in der eigenen Zone auf."}
  - only: attacker-ally
    text: {en: "{attacker_ally} deploys with them.", de: "{attacker_ally} stellt mit auf."}
  - text: {en: "{defender} deploys.", de: "{defender} stellt auf."}
    mans_the_walls: true
  - only: defender-ally
    text: {en: "{defender_ally} deploys with them.", de: "{defender_ally} stellt mit auf."}
objective: {kind: siege}
rout_is_complete: false
