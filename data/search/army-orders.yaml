# Further names for articles, by their ids. See common.yaml.
pairings: >-
  Befehle, Grundbefehle, Befehlstabelle, Begegnung, Zusammentreffen, Kampf zwischen Heeren, Kampfregeln, Matrix,
  schneller, Geschwindigkeit, orders, order table, encounter, speed, faster
r: zurückziehen, fliehen, ausweichen, flee, evade, fall back
v: verhandeln, halten, negotiate, parley, hold
a: Attacke, assault
n: verfolgen, Verfolgung, aufreiben, jagen, chase, hunt
no-order: kein Befehl, Standardbefehl, Befehl vergessen, default order
special: s-Befehl, s-order, wenn-dann, Bedingung, conditional order
allies: Bündnis, Allianz, Freunde, alliance, friends
retreat: Rückzugsrichtung, Fluchtrichtung, Rückzugsfeld, Fremdheer, retreat direction
conquest: >-
  Eroberung, einnehmen, besetzen, Mindeststärke, Heeresgröße, Reichsgebiet, reichsfrei, KF, Kleinfeld,
  conquest, capture, occupy
fights: Flotte, Schiffe, Seeschlacht, Kampfergebnis, fleet, ships, navy, naval battle, combat result
sheet: Zugbefehle, Spielzug, Befehlsspalte, Obergrenze, Heeresnummer, turn, limit, army number
arriving: gleichzeitig, zuerst da, stehendes Heer, Ankunft, simultaneous, same time, there first
report: Auswertung, Kenntnis, geheim, Aufklärung, secret, intelligence
