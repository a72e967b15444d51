id: invasion
name: Invasion
aliases: ["7"]
text:
  en: The attacker must seize two defended buildings.
  de: Der Angreifer muss zwei verteidigte Gebäude einnehmen.
rounds: 6
first_turn: roll-off
terrain:
  before:
    - en: "{defender} sets up zone 1: a building in its centre, and up to 4 low obstacles."
      de: "{defender} baut Zone 1 auf: mittig ein Gebäude, dazu höchstens 4 niedrige Hindernisse."
    - en: "{defender} sets up zone 2: a building anywhere in it, and up to 2 hills or woods."
      de: "{defender} baut Zone 2 auf: ein Gebäude an beliebiger Stelle, dazu höchstens 2 Hügel oder Wälder."
  drawn_landmarks:
    - {name: &building {en: Building with a marker, de: Gebäude mit Siegmarke}, drawn_as: building, at: centre}
    - {name: *building, drawn_as: building, zone: 2}
  pieces: 3
  first: attacker
  alternate: false
  territory_only: true
deployment:
  - text: {en: "{attacker} deploys the whole army.", de: "{attacker} stellt die ganze Armee auf."}
  - only: attacker-ally
    text: {en: "{attacker_ally} waits in reserve.", de: "{attacker_ally} wartet in Reserve."}
  - text:
      en: "{defender} deploys at least 25% of the army in zone 1."
      de: "{defender} stellt wenigstens 25% der Armee in Zone 1."
    share: {percent: 25, of: [defender], at_least: true}
  - text:
      en: "{defender} deploys at least 50% of the army in zone 2. The rest goes into either zone."
      de: "{defender} stellt wenigstens 50% der Armee in Zone 2. Der Rest kommt in eine der beiden Zonen."
    share: {percent: 50, of: [defender], at_least: true}
  - only: defender-ally
    text:
      en: "{defender_ally} may deploy in either zone, or in both."
      de: "{defender_ally} darf in einer der Zonen oder in beiden aufstellen."
arrivals:
  - {round: 2, side: attacker, ally: true, needs: 5, text: {en: "{ally} arrives on 5+.", de: "{ally} erscheint auf 5+."}}
  - {round: 3, side: attacker, ally: true, needs: 3, text: {en: "{ally} arrives on 3+.", de: "{ally} erscheint auf 3+."}}
  - {round: 4, side: attacker, ally: true, text: {en: "{ally} arrives without a roll.", de: "{ally} erscheint ohne Wurf."}}
rules:
  - name: {en: Markers, de: Siegmarken}
    text:
      en: 'The attacker takes one marker for each of the two buildings, by controlling it (within 6", as in your rulebook).'
      de: 'Jedes der beiden Gebäude bringt dem Angreifer eine Siegmarke, sobald er es kontrolliert (6" Umkreis, wie in eurem Regelbuch).'
packing:
  - en: 2 buildings, up to 4 low obstacles, up to 2 hills or woods
    de: 2 Gebäude, bis zu 4 niedrige Hindernisse, bis zu 2 Hügel oder Wälder
objective:
  kind: markers
  markers: 2
  partial_payout: 100
