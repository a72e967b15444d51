id: ambush
name: {en: Ambush, de: Hinterhältiger Hinterhalt}
aliases: ["5", Hinterhalt]
text:
  en: A few defenders are the bait in a trap.
  de: Ein paar Verteidiger sind der Köder einer Falle.
rounds: 5
first_turn: defender
terrain: {pieces: 6, first: attacker}
deployment:
  - text:
      en: "{defender} puts at least one unit into the bait zone in the centre, even if terrain stands there."
      de: "{defender} setzt mindestens eine Einheit als Köder in die Zone in der Tischmitte, auch wenn dort Gelände steht."
  - text: {en: "{attacker} deploys the whole army.", de: "{attacker} stellt die ganze Armee auf."}
  - only: attacker-ally
    text: {en: "{attacker_ally} waits in reserve.", de: "{attacker_ally} wartet in Reserve."}
  - text:
      en: "{defender} deploys all other units in their zone."
      de: "{defender} stellt alle übrigen Einheiten in der eigenen Zone auf."
  - only: defender-ally
    text: {en: "{defender_ally} deploys with them.", de: "{defender_ally} stellt mit auf."}
arrivals:
  - round: 2
    drawn_at: own-zone
    side: attacker
    ally: true
    needs: 4
    each_unit: true
    text:
      en: "{ally} rolls for each unit: on 4+ it enters through the attacker's zone."
      de: "{ally} würfelt je Einheit: auf 4+ kommt sie durch die Zone des Angreifers."
  - round: 3
    drawn_at: own-zone
    side: attacker
    ally: true
    text:
      en: "{ally} brings on all units that are still in reserve."
      de: "{ally} bringt alle Einheiten, die noch in Reserve sind."
rules:
  - name: {en: No ambushers, de: Kein Hinterhalt}
    text:
      en: The attacker's units cannot use their Ambush ability.
      de: Einheiten des Angreifers können ihre Fähigkeit Hinterhalt (Ambush) nicht nutzen.
objective:
  kind: break-through
  feat:
    en: a unit of Unit Strength 10+ has reached the enemy's deployment zone
    de: eine Einheit mit Einheitenstärke 10+ hat die feindliche Aufstellungszone erreicht
  if_clause:
    en: one of their units with Unit Strength 10+ has reached the enemy's deployment zone (not the bait zone; agree whether it must stay there)
    de: eine eigene Einheit mit Einheitenstärke 10+ die feindliche Aufstellungszone erreicht hat (nicht die Köder-Zone; einigt euch, ob sie dort bleiben muss)
