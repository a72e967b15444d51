id: capital-siege
name: {en: Capital Siege, de: Hauptstadtbelagerung}
rounds: 6
first_turn: attacker
weather: clear
siege: {place: capital, contingent: 500, relief_if_larger: false}
deployment:
  - text: {en: "{attacker} deploys in the own zone.", de: "{attacker} stellt in der eigenen Zone auf."}
  - text: {en: "{defender} deploys.", de: "{defender} stellt auf."}
    mans_the_walls: true
  - only: any-ally
    text:
      en: Allies deploy with the army that they support, unless they are the relief force.
      de: Verbündete stellen mit ihrer Hauptarmee auf, sofern sie nicht die Entsatztruppen sind.
objective: {kind: siege}
rout_is_complete: false
schematic:
  - {label: "Zone: {attacker}", side: attacker}
