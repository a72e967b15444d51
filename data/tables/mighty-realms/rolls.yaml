tables:
  # A row without a picker takes its id and its name from a scenario.
  scenario:
    name: {en: Scenario, de: Szenario}
    aliases: [Szenario-Auswahl]
    dice: 2D6
    rows:
      smaller-side-picks:
        roll: 2
        name: {en: Smaller side picks, de: Kleinere Seite wählt}
        picker: smaller
      will-of-the-gods: {roll: 3}
      supply-run: {roll: 4}
      patrol: {roll: 5}
      open-battle: {roll: 6-8}
      ambush: {roll: 9}
      rocky-road: {roll: 10}
      invasion: {roll: 11}
      larger-side-picks:
        roll: 12
        name: {en: Larger side picks, de: Größere Seite wählt}
        picker: larger

  river:
    name: {en: River, de: Fluss}
    dice: D6
    rows:
      short:
        roll: 1-3
        name: {en: "Across the short side, 1 bridge or ford", de: "Über die kurze Seite, 1 Brücke oder Furt"}
        aliases: ["Kurze Seite, 1 Brücke oder Furt"]
      long:
        roll: 4-6
        name: {en: "Across the long side, 2 bridges or fords", de: "Über die lange Seite, 2 Brücken oder Furten"}
        aliases: ["Lange Seite, 2 Brücken oder Furten"]

  cliff:
    name: {en: Cliff, de: Klippe}
    text:
      en: Roll for each unit that ends its move in the cliff's danger zone.
      de: Für jede Einheit, die ihre Bewegung in der Gefahrenzone der Klippe beendet.
    dice: D6
    rows:
      landslide:
        roll: 1
        name: {en: D6 models fall, de: W6 Modelle stürzen ab}
        amount: {dice: D6, name: {en: Models killed, de: Getötete Modelle}}
      crumbling:
        roll: 2-3
        name: {en: D3 models fall, de: W3 Modelle stürzen ab}
        amount: {dice: D3, name: {en: Models killed, de: Getötete Modelle}}
      safe: {roll: 4-6, name: {en: Nothing happens, de: Nichts geschieht}}

  mountain:
    name: {en: Mountain, de: Berg}
    text:
      en: Roll for each unit that ends its move in the mountain's danger zone.
      de: Für jede Einheit, die ihre Bewegung in der Gefahrenzone des Berges beendet.
    dice: D6
    rows:
      rockfall:
        roll: 1
        name: {en: D6 hits, de: W6 Treffer}
        amount: {dice: D6, name: {en: "S4 hits, no armour save", de: S4-Treffer ohne Rüstungswurf}}
      stones:
        roll: 2-3
        name: {en: D3 hits, de: W3 Treffer}
        amount: {dice: D3, name: {en: "S4 hits, no armour save", de: S4-Treffer ohne Rüstungswurf}}
      safe: {roll: 4-6, name: {en: Nothing happens, de: Nichts geschieht}}

  artillery:
    name: {en: Effect of the attacker's fire, de: Wirkung des Angriffsfeuers}
    dice: D6
    rows:
      machine:
        roll: 1-3
        name: {en: Destroys a war machine, de: Zerstört eine Kriegsmaschine}
        strikes: machine
      section:
        roll: 4-6
        name: {en: Breaches a section, de: Durchbricht eine Sektion}
        strikes: section

  relief-edge:
    name: {en: Relief force's table edge, de: Tischkante der Entsatztruppen}
    text: {en: As seen from the fortress., de: Von der Festung aus gesehen.}
    dice: D6
    rows:
      left: {roll: 1-2, name: {en: Left edge, de: Linke Kante}}
      opposite: {roll: 3-4, name: {en: Opposite edge, de: Kante gegenüber}}
      right: {roll: 5-6, name: {en: Right edge, de: Rechte Kante}}

  siege-tower:
    name: {en: Siege tower's move, de: Bewegung des Belagerungsturms}
    dice: D6
    rows:
      stuck: {roll: 1, name: {en: Stuck this turn, de: Steckt diese Runde fest}}
      rolls: {roll: 2-6, name: {en: 'Up to 8" straight ahead', de: 'Bis zu 8" geradeaus'}}
