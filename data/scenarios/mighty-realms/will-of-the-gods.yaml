id: will-of-the-gods
name: {en: The Will of the Gods, de: Der Wille der Götter}
aliases: ["1"]
text: {en: Both sides want a holy place., de: Beide Seiten wollen einen heiligen Ort.}
rounds: 6
first_turn: attacker
terrain:
  before:
    - en: A holy place (temple, monument, grove) goes into the defender's zone, in the middle of the edge that faces the enemy.
      de: Ein heiliger Ort (Tempel, Monument, Hain) kommt in die Zone des Verteidigers, mittig an deren Rand zum Feind.
  drawn_landmarks:
    - {name: {en: Holy place, de: Heiliger Ort}, drawn_as: monument, at: front}
  pieces: 5
  first: attacker
deployment:
  - text:
      en: Deploy a unit each in turn, {attacker} first. War machines go down together, characters last.
      de: Stellt im Wechsel je eine Einheit auf, {attacker} zuerst. Kriegsmaschinen kommen alle auf einmal, Helden als Letzte.
  - only: any-ally
    text: {en: Allies deploy with the army that they support., de: Verbündete stellen mit ihrer Hauptarmee auf.}
rules:
  - name: {en: Control, de: Kontrolle}
    text:
      en: 'Unit Strength 5+, within 6", not fleeing, and closer than any enemy.'
      de: 'Einheitenstärke 5+, höchstens 6" entfernt, nicht auf der Flucht und näher als jeder Feind.'
  - name: Monument of Glory
    text:
      en: The controlling unit may reroll failed Panic tests. Its whole army may reroll failed Rally tests and has Hatred (all enemies).
      de: Die kontrollierende Einheit darf verpatzte Paniktests wiederholen. Ihre ganze Armee darf das beim Sammeln und hat Hass auf alle Feinde.
objective:
  kind: hold
  name: {en: Monument, de: Monument}
  with_article: {en: the monument, de: das Monument}
