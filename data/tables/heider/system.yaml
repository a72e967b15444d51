name: {en: Heider campaign, de: Heider Kampagne}
aliases: [5. Heider Kampagne]
revision: 1
credit:
  en: Rules of the 5th Heider campaign for Kings of War Ambush, retold in model-written words.
  de: Regeln der 5. Heider Kampagne für Kings of War Ambush, von einem Sprachmodell neu formuliert.

army: {most_points: 1000, least_points: 100, most_hunger: 4}

tables:
  square:
    name: {en: Square of the battle, de: Feld der Schlacht}
    text:
      en: Both armies want to cross the same edge. Afterwards both count as standing on the rolled square.
      de: Beide Armeen wollen über dieselbe Kante. Danach stehen beide auf dem gewürfelten Feld.
    dice: D6
    rows:
      first: {roll: 1-3, name: {en: The first square, de: Das erste Feld}}
      other: {roll: 4-6, name: {en: The other square, de: Das andere Feld}}

fates:
  stays:
    name: {en: stays, de: bleibt}
    text: {en: The army may stay on the square., de: Die Armee darf auf dem Feld bleiben.}
  falls-back:
    name: {en: falls back, de: fällt zurück}
    text:
      en: The army falls back to the nearest own structure without an enemy; its player picks among equals.
      de: Die Armee fällt zur nächsten eigenen Struktur ohne Feind zurück; bei mehreren wählt ihr Spieler.
  steps-back:
    name: {en: steps back, de: weicht aus}
    text:
      en: The army moves to a free neighbouring square towards its capital.
      de: Die Armee zieht auf ein freies Nachbarfeld, ihrer Hauptstadt entgegen.
  destroyed:
    name: {en: destroyed, de: vernichtet}
    text: {en: The army is destroyed and leaves the map., de: Die Armee ist vernichtet und verlässt die Karte.}

rulings:
  scenario-order:
    en: "The first that applies sets the scenario: city wall, structure, bridge, hill, forest, open ground or road. Ruins are no structure."
    de: "Das Erste, was zutrifft, gibt das Szenario: Stadtmauer, Struktur, Brücke, Hügel, Wald, offenes Feld oder Straße. Ruinen sind keine Struktur."
  crossing:
    en: The rules name no die for the square, so a D6 gives both the same chance.
    de: Die Regeln nennen keinen Würfel für das Feld; ein W6 gibt beiden dieselbe Chance.
  hunger:
    en: Hunger damage is rolled for each unit and each marker.
    de: Hungerschaden wird je Einheit und je Marker gewürfelt.
  loot:
    en: Loot is D10 × 10 gold, once for a square. A neutral structure gives none.
    de: Die Beute ist W10 × 10 Gold, einmal je Feld. Eine neutrale Struktur bringt keine.
  no-room:
    en: Where no square is free, or three armies meet, the GM decides.
    de: Ist kein Feld frei oder treffen drei Armeen zusammen, entscheidet die Spielleitung.
  city:
    en: An enemy city falls like any structure. The GM says what that means for its faction.
    de: Eine feindliche Stadt fällt wie jede Struktur. Was das für ihre Fraktion heißt, sagt die Spielleitung.

# The choice of a rule system shows this line.
topics:
  purpose:
    chapter: {en: Common questions, de: Häufige Fragen}
    name: {en: What this is for, de: Wofür das gedacht ist}
    text:
      en: "Kings of War Ambush: battles on a map of squares."
      de: "Kings of War Ambush: Schlachten auf einer Karte aus Quadraten."
