id: rocky-road
name: {en: A Rocky Road, de: Ein steiniger Weg}
aliases: ["6"]
text:
  en: A cliff lies on one side and a mountain on the other.
  de: Hier droht eine Klippe, gegenüber ein Berg.
rounds: 6
first_turn: roll-off
terrain:
  before:
    - en: Mark the cliff's danger zone on one side and the mountain's on the other. Both deployment zones lie outside them. We have no width for them, so agree on one.
      de: Markiert die Gefahrenzone der Klippe und gegenüber die des Berges. Beide Aufstellungszonen liegen außerhalb. Eine Breite liegt uns nicht vor; einigt euch auf eine.
  pieces: 4
  first: attacker
deployment:
  - text:
      en: Deploy a unit each in turn, {defender} first. War machines go down together, characters last.
      de: Stellt im Wechsel je eine Einheit auf, {defender} zuerst. Kriegsmaschinen kommen alle auf einmal, Helden als Letzte.
  - only: any-ally
    text: {en: Allies deploy with the army that they support., de: Verbündete stellen mit ihrer Hauptarmee auf.}
rules:
  - name: {en: Cliff, de: Klippe}
    text:
      en: "A unit that ends a move in this zone rolls a D6: on 1 it loses D6 models, on 2–3 D3."
      de: "Endet eine Bewegung in dieser Zone, ein W6: bei 1 sterben W6 Modelle, bei 2–3 W3."
  - name: {en: Mountain, de: Berg}
    text:
      en: "Likewise: on 1 it takes D6 hits, on 2–3 D3, at S4 with no armour save."
      de: "Ebenso: bei 1 gibt es W6 Treffer, bei 2–3 W3, mit S4 und ohne Rüstungswurf."
hazards: [cliff, mountain]
packing:
  - {en: markers for the two danger zones, de: Markierungen für beide Gefahrenzonen}
objective:
  kind: break-through
  feat:
    en: a unit of Unit Strength 10+ has reached the enemy's zone
    de: eine Einheit mit Einheitenstärke 10+ hat die feindliche Zone erreicht
  if_clause:
    en: one of their units with Unit Strength 10+ has reached the enemy's zone (agree whether it must stay there)
    de: eine eigene Einheit mit Einheitenstärke 10+ die feindliche Zone erreicht hat (einigt euch, ob sie dort bleiben muss)
  defender_payout: 100
