# The campaign gives only the scenarios' names.
scenarios:
  hold-the-line: {name: Hold the Line}
  opportunity-knocks: {name: Opportunity Knocks}
  a-solid-defence: {name: A Solid Defence}
  wrack-and-run: {name: Wrack and Run}
  defend-the-idol: {name: Defend the Idol}
  siege-b: {name: Siege B}
  the-pilestock: {name: The Pilestock}
  protect-and-raze: {name: Protect and Raze}
  desperate-stand: {name: Desperate Stand, aliases: [Desparte Stand]}
  the-darkest-delvers: {name: The Darkest Delvers}
  in-deep-water: {name: In Deep Water}

grounds:
  open: {name: {en: Open ground, de: Offenes Feld}, aliases: [offen, Open field], scenario: hold-the-line}
  road: {name: {en: Road, de: Straße}, scenario: hold-the-line}
  forest: {name: {en: Forest, de: Wald}, aliases: [Wood], scenario: opportunity-knocks}

features:
  hill: {name: {en: Hill, de: Hügel}, scenario: wrack-and-run}
  bridge: {name: {en: Bridge, de: Brücke}, scenario: in-deep-water}
  wall:
    name: {en: City wall, de: Stadtmauer}
    scenario: siege-b
    text:
      en: Enemies cannot leave the square across the walled edge.
      de: Über die Kante mit der Mauer kommt kein Feind aus dem Feld.

sites:
  village-square: {name: {en: Village square, de: Dorffeld}, aliases: [village, Dorfplatz]}
  tower-square: {name: {en: Tower square, de: Turmfeld}, aliases: [tower]}
  forest-centre: {name: {en: Forest centre, de: Waldmittelfeld}, aliases: [Forest center]}
  wall-square: {name: {en: A city's wall square, de: Mauerfeld einer Stadt}, aliases: [wall, Mauerfeld]}

structures:
  village:
    name: {en: Village, de: Dorf}
    scenario: a-solid-defence
    site: village-square
    starts_neutral: true
    text:
      en: 5 gold a round for each of the faction's players. If linked to the city, it keeps hunger away.
      de: 5 Gold je Runde und Spieler der Fraktion. Mit Verbindung zur Stadt schützt es vor Hunger.
  watchtower:
    name: {en: Watchtower, de: Wachturm}
    scenario: defend-the-idol
    site: tower-square
    recruits: true
    text: {en: Armies can recruit here., de: Hier können Armeen rekrutieren.}
  farm:
    name: Farm
    scenario: the-pilestock
    site: tower-square
    text:
      en: 2 gold a round for each of the faction's players, and one supply marker a round. It stores up to 3.
      de: 2 Gold je Runde und Spieler der Fraktion, dazu je Runde ein Versorgungsmarker. Sie lagert höchstens 3.
  monolith:
    name: Monolith
    aliases: [Monolit]
    scenario: protect-and-raze
    site: village-square
    text:
      en: No gold. If linked to the city, it keeps hunger from armies on and around its square.
      de: Kein Gold. Mit Verbindung zur Stadt schützt er Armeen auf seinem Feld und ringsum vor Hunger.
  city:
    name: {en: City, de: Stadt}
    aliases: [Hauptstadt, Capital]
    scenario: desperate-stand
    recruits: true
    text:
      en: 20 gold for each of the faction's players. Armies can recruit here.
      de: 20 Gold je Spieler der Fraktion. Hier können Armeen rekrutieren.
  ritual-site:
    name: {en: Ritual site, de: Ritualstätte}
    aliases: [Ritualstätten]
    scenario: the-darkest-delvers
    site: tower-square
    forest_site: forest-centre
    recruits: true
    text:
      en: 15 gold a round for each of the faction's players. Armies can recruit here.
      de: 15 Gold je Runde und Spieler der Fraktion. Hier können Armeen rekrutieren.
  ruins:
    name: {en: Ruins, de: Ruinen}
    aliases: [Ruine, Ruin]
    text: {en: "Always neutral, and they yield nothing.", de: Immer neutral und ohne Ertrag.}
