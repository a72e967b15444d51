# The look-up's articles on the campaign, in our own words. The German text is model-written.
# What armies may spend and what hexes cost is among the topics in `data/tables/`.
map-deployment:
  name: {en: "Our rulings: deployment", de: "Unsere Auslegung: Aufstellung"}
  text:
    - en: Detachments start in the first or last row, one to a hex that can be entered.
      de: Abteilungen beginnen in der ersten oder letzten Reihe, je eine auf einem betretbaren Feld.
    - en: They may total less than the campaign's points.
      de: Zusammen dürfen sie weniger als die Kampagnenpunkte haben.
map-turns:
  name: {en: "Our rulings: turns and movement", de: "Unsere Auslegung: Züge und Bewegung"}
  text:
    - en: The players take turns. Each detachment moves at most once a turn, and unspent movement points are lost.
      de: Ihr zieht abwechselnd. Jede Abteilung zieht höchstens einmal je Zug; übrige Bewegungspunkte verfallen.
    - en: It may pass through its own side's hexes, but not end there.
      de: Sie darf durch Felder der eigenen Seite ziehen, aber nicht dort stehen bleiben.
    - en: A city can always be entered. A castle costs nothing of its own.
      de: Eine Stadt lässt sich immer betreten. Eine Burg kostet selbst nichts.
map-attacks:
  name: {en: "Our rulings: attacks on the map", de: "Unsere Auslegung: Angriffe auf der Karte"}
  text:
    - en: Entering an enemy's hex is paid for, and is the last step. The battle is fought at once, and the turn goes on after it.
      de: Das Feld des Gegners wird bezahlt und ist der letzte Schritt. Die Schlacht folgt sofort, danach geht der Zug weiter.
    - en: The winner holds the hex and keeps its points.
      de: Der Sieger hält das Feld und behält seine Punkte.
    - en: A loser that regroups goes to the hex behind it, by its own facing, which it keeps. The map's edge blocks that too.
      de: Sammelt sich der Verlierer, weicht er rückwärts aus und behält seine Blickrichtung. Auch der Kartenrand versperrt das.
    - en: After a draw, the attacker is back where and as it began its move.
      de: Nach einem Unentschieden steht der Angreifer wieder wie vor seinem Zug.
