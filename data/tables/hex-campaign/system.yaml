name: {en: Hex campaign, de: Hex-Kampagne}
revision: 1
credit:
  en: Italian map campaign rules for Warhammer Fantasy, retold in model-written words.
  de: Italienische Regeln für eine Kartenkampagne zu Warhammer Fantasy, von einem Sprachmodell neu formuliert.

scenarios:
  pitched-battle:
    name: {en: Pitched battle, de: Offene Feldschlacht}
    aliases: [Feldschlacht, Scontro frontale]
    text:
      en: A head-on battle by your Warhammer book.
      de: Eine frontale Schlacht nach eurem Warhammer-Buch.
  ambush:
    name: {en: Ambush, de: Hinterhalt}
    aliases: [Imboscata]
    text:
      en: The attacker lays the ambush. The campaign only names the scenario; its rules are in your book.
      de: Der Angreifer legt den Hinterhalt. Die Kampagne nennt das Szenario nur; seine Regeln stehen in eurem Buch.
  final-assault:
    name: {en: Final assault, de: Letzter Ansturm}
    aliases: [Assalto finale]
    text:
      en: The defender has a fortress. The campaign only names the scenario; its rules are in Warhammer Siege.
      de: Der Verteidiger hat eine Festung. Die Kampagne nennt das Szenario nur; seine Regeln stehen in Warhammer Belagerung.

approaches:
  front:
    name: Front
    aliases: [Fronte, vorn, frontal]
    scenario: pitched-battle
    defender_percent: 100
  front-flank:
    name: {en: Front flank, de: Vordere Flanke}
    aliases: [Fianco anteriore]
    scenario: pitched-battle
    defender_percent: 90
  rear-flank:
    name: {en: Rear flank, de: Hintere Flanke}
    aliases: [Fianco posteriore]
    scenario: ambush
    defender_percent: 90
  rear:
    name: {en: Rear, de: Rücken}
    aliases: [Retro, hinten]
    scenario: ambush
    defender_percent: 80

sites:
  open: {name: {en: Open country, de: Offenes Land}, aliases: [offen, Offenes Feld]}
  city: {name: {en: City, de: Stadt}, aliases: [Città], fortified: true}
  castle: {name: {en: Castle, de: Burg}, aliases: [Castello], fortified: true}
fortified_approach: front

siege:
  name: {en: Siege rules, de: Belagerungsregeln}
  scenario: final-assault
  defender_percent: 50
  text:
    en: With Warhammer Siege the defender gets a fortress, but only half the points.
    de: Mit Warhammer Belagerung bekommt der Verteidiger eine Festung, aber nur die halben Punkte.

defeats: {fatal: 2}

tables:
  aftermath:
    name: {en: The loser's roll, de: Wurf des Verlierers}
    aliases: [Verlierer, loser]
    dice: D6
    rows:
      destroyed: {roll: 1-4, name: {en: Destroyed, de: Vernichtet}}
      a-third: {roll: 5, name: {en: Regroups with a third, de: Sammelt sich mit einem Drittel}, keeps_one_in: 3}
      a-half: {roll: 6, name: {en: Regroups with a half, de: Sammelt sich mit der Hälfte}, keeps_one_in: 2}

scoring:
  units:
    name: {en: Beaten units, de: Geschlagene Einheiten}
    text:
      en: Each enemy unit that is destroyed, fleeing or fled at the end scores its points.
      de: Jede feindliche Einheit, die am Ende vernichtet, auf der Flucht oder geflohen ist, bringt ihre Punkte.
  bonuses:
    general:
      name: {en: Enemy general, de: Feindlicher General}
      points: 100
      text: {en: "Slain, fleeing or fled; on top of his value.", de: "Tot, auf der Flucht oder geflohen; zusätzlich zu seinem Wert."}
    standards:
      name: {en: Captured standards, de: Erbeutete Standarten}
      points: 100
      most: 40
    army-standard:
      name: {en: Captured army standard, de: Erbeutete Armeestandarte}
      points: 200
    quarters:
      name: {en: Table quarters, de: Spielfeldviertel}
      points: 100
      most: 4
      shared: true
      text:
        en: Held alone, with at least part of a regiment.
        de: Allein gehalten, mit wenigstens einem Teil eines Regiments.

stray_shots:
  name: {en: Shooting into combat, de: Beschuss in den Nahkampf}
  large_counts_as: 3
  bands: [{ratio: 1, hit_on: 4}, {ratio: 2, hit_on: 3}, {ratio: 4, hit_on: 2}]
  text:
    en: >-
      Count each side's models in the combat; war machines, chariots and creatures on 40 mm bases
      count {large} times. Divide the higher count by the lower and round down. A D6 for each hit
      then strikes the more numerous side on:
    de: >-
      Zählt die Modelle jeder Seite im Nahkampf; Kriegsmaschinen, Streitwagen und Kreaturen auf
      40-mm-Bases zählen {large}-fach. Teilt die größere Zahl durch die kleinere und rundet ab. Ein
      W6 je Treffer trifft dann die zahlreichere Seite bei:

rulings:
  rounding:
    en: Points are rounded down.
    de: Punkte werden abgerundet.
  siege:
    en: Under the siege rules the defender's halving replaces any penalty for the approach.
    de: Mit den Belagerungsregeln ersetzt die Halbierung jeden Abzug für die Angriffsseite.
  loser-share:
    en: The share is of the detachment's full points, before any reduction, and is rounded down.
    de: Der Anteil gilt von den vollen Punkten der Abteilung, vor jedem Abzug, und wird abgerundet.
  draw:
    en: The rules know no draw, so the GM says who holds the hex.
    de: Die Regeln kennen kein Unentschieden; wer das Feld hält, sagt die Spielleitung.
  winner:
    en: The campaign sets no winning margin, so you name the winner by your scenario.
    de: Die Kampagne legt keinen Vorsprung fest; den Sieger nennt ihr nach eurem Szenario.

# The choice of a rule system shows this line.
topics:
  purpose:
    chapter: {en: Common questions, de: Häufige Fragen}
    name: {en: What this is for, de: Wofür das gedacht ist}
    text:
      en: "Warhammer Fantasy: battles on a hex map."
      de: "Warhammer Fantasy: Schlachten auf einer Hexkarte."
