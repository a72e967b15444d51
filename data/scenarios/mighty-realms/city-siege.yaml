id: city-siege
name: {en: City Siege, de: Stadtbelagerung}
rounds: 6
first_turn: attacker
weather: clear
siege: {place: city, contingent: 0, relief_if_larger: true}
deployment:
  - text: {en: "{defender} deploys.", de: "{defender} stellt auf."}
    mans_the_walls: true
  - text: {en: "{attacker} deploys in the own zone.", de: "{attacker} stellt in der eigenen Zone auf."}
  - only: any-ally
    text:
      en: Allies deploy with the army that they support, unless they are the relief force.
      de: Verbündete stellen mit ihrer Hauptarmee auf, sofern sie nicht die Entsatztruppen sind.
objective: {kind: siege}
rout_is_complete: false
schematic:
  - {label: "Zone: {attacker}", side: attacker}
