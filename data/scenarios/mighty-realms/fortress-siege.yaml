id: fortress-siege
name: {en: Fortress Siege, de: Festungsbelagerung}
rounds: 6
first_turn: attacker
weather: clear
siege: {place: fortress, contingent: 250, relief_if_larger: true}
deployment:
  - text: {en: "{defender} deploys.", de: "{defender} stellt auf."}
    mans_the_walls: true
  - text:
      en: "{attacker} deploys, with at least one unit on each of the zone's three sides."
      de: "{attacker} stellt auf und besetzt alle drei Seiten der Zone mit wenigstens einer Einheit."
  - only: any-ally
    text:
      en: Allies deploy with the army that they support, unless they are the relief force.
      de: Verbündete stellen mit ihrer Hauptarmee auf, sofern sie nicht die Entsatztruppen sind.
objective: {kind: siege}
rout_is_complete: false
schematic:
  - {label: {en: "Zone: {attacker}, on three sides", de: "Zone: {attacker}, auf drei Seiten"}, side: attacker}
