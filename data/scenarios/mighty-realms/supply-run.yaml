id: supply-run
name: {en: Supply Run, de: Versorgungsprobleme}
aliases: ["2"]
text:
  en: The defender must get at least one of two wagons off the north edge.
  de: Der Verteidiger muss wenigstens einen von zwei Wagen über die Nordkante retten.
rounds: 6
first_turn: attacker
terrain:
  pieces: 6
  first: defender
  after:
    - en: '{defender} puts 2 wagons (60 × 100 mm) wholly into their zone, 3" or more from the table edge.'
      de: '{defender} stellt 2 Wagen (60 × 100 mm) ganz in die eigene Zone, mit 3" oder mehr Abstand zur Tischkante.'
deployment:
  - text: {en: "{defender} deploys the whole army.", de: "{defender} stellt die ganze Armee auf."}
  - only: defender-ally
    text:
      en: "{defender_ally} stays off the table until round 2."
      de: "{defender_ally} bleibt bis Runde 2 draußen."
  - text: {en: "{attacker} deploys the whole army.", de: "{attacker} stellt die ganze Armee auf."}
  - only: attacker-ally
    text:
      en: "{attacker_ally} deploys with it, in the same zone."
      de: "{attacker_ally} stellt mit auf, in derselben Zone."
arrivals:
  - round: 2
    drawn_at: short-edges
    side: defender
    ally: true
    text:
      en: "{ally} enters from either short table edge."
      de: "{ally} kommt über eine kurze Tischkante nach Wahl."
rules:
  - name: {en: Moving a wagon, de: Wagen bewegen}
    text:
      en: 'A unit controls it with Unit Strength 5+, within 6", closer than any enemy and not fleeing. It moves 4", or marches 8", in that side''s movement phase. Either side may drive it, and march it in any of its turns.'
      de: 'Ihn kontrolliert eine nicht fliehende Einheit mit Einheitenstärke 5+, die höchstens 6" entfernt und näher als jeder Feind ist. In deren Bewegungsphase fährt er 4", im Marsch 8". Beide Seiten dürfen ihn fahren und in jedem ihrer Züge marschieren lassen.'
  - name: {en: Destroying a wagon, de: Wagen zerstören}
    text:
      en: In its own combat phase, by a unit in base contact that is neither engaged nor fleeing. Shots and spells cannot harm it.
      de: In der eigenen Nahkampfphase, durch eine Einheit in Basenkontakt, die weder gebunden ist noch flieht. Beschuss und Magie wirken nicht.
  - name: {en: Plundering a wagon, de: Wagen plündern}
    text:
      en: >-
        At the end of its own combat phase, such a unit of the attacker takes a token if it has
        neither shot nor fought. The second token destroys the wagon. A token is lost if its unit is destroyed or flees the table.
      de: >-
        Hat eine solche Einheit des Angreifers weder geschossen noch gekämpft, nimmt sie am Ende der eigenen
        Nahkampfphase ein Plünder-Token. Das zweite zerstört den Wagen. Wird die Einheit vernichtet oder flieht sie vom Tisch, ist ihr Token weg.
objective:
  kind: wagons
  wagons: 2
  tokens_each: 2
  token_payout: 50
rout_is_complete: false
