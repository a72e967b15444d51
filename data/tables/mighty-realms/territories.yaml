territories:
  plains:
    name: {en: Plains, de: Flachland}
    aliases: [Flatland, Plain]
  farmland:
    name: Farmland
    pieces:
      - {count: 2, drawn_as: building, name: {en: farm building, de: Hofgebäude}, plural: {en: farm buildings, de: Hofgebäude}}
      - {count: 2, drawn_as: field, name: {en: field, de: Feld}, plural: {en: fields, de: Felder}}
  hills:
    name: {en: Hills, de: Hügel}
    aliases: [Hill]
    pieces:
      - {count: 4, drawn_as: hill, name: {en: hill, de: Hügel}, plural: {en: hills, de: Hügel}}
  forest:
    name: {en: Forest, de: Wald}
    aliases: [Woods]
    pieces:
      - {count: 6, drawn_as: wood, name: {en: wood, de: Waldstück}, plural: {en: woods, de: Waldstücke}}
  lumber-camp:
    name: {en: Lumber camp, de: Holzfällerlager}
    aliases: [Logging camp]
    pieces:
      - {count: 1, drawn_as: building, name: {en: sawmill, de: Sägewerk}, plural: {en: sawmills, de: Sägewerke}}
      - {count: 5, drawn_as: wood, name: {en: wood, de: Waldstück}, plural: {en: woods, de: Waldstücke}}
  ruins:
    name: {en: Ruins, de: Ruinen}
    pieces:
      - {dice: D6, drawn_as: ruin, name: {en: ruin, de: Ruine}, plural: {en: ruins, de: Ruinen}}
  abandoned-mine:
    name: {en: Abandoned mine, de: Verlassene Mine}
    pieces:
      - {count: 1, drawn_as: entrance, name: {en: collapsed mine, de: eingestürzte Mine}, plural: {en: collapsed mines, de: eingestürzte Minen}}
  mine:
    name: Mine
    pieces:
      - {count: 1, drawn_as: entrance, name: {en: mine entrance, de: Mineneingang}, plural: {en: mine entrances, de: Mineneingänge}}
  abandoned-tower:
    name: {en: Abandoned tower, de: Verlassener Turm}
    pieces:
      - {count: 1, drawn_as: ruin, name: {en: ruined tower, de: Turmruine}, plural: {en: ruined towers, de: Turmruinen}}
  wizard-tower:
    name: {en: Wizard tower, de: Magierturm}
    text:
      en: While a wizard is in base contact with the tower, the other side dispels at −2.
      de: Solange ein Zauberer den Turm mit der Base berührt, bannt die Gegenseite mit −2.
    centre: {en: wizard tower, de: Magierturm}
    drawn_centre: tower
    wizard_tower: true
    contact_dispel: -2
  fortress-ruins:
    name: {en: Fortress ruins, de: Festungsruine}
    aliases: [Ruined fortress, Fortress ruin]
    centre: {en: ruined fortress (or 4–6 pieces of ruin), de: Festungsruine (oder 4–6 Ruinenstücke)}
    drawn_centre: ruin
  dungeon:
    name: Dungeon
    text:
      en: Once its artefact has been found, choose Hills in the set-up instead.
      de: Ist sein Artefakt schon gefunden, wählt als Gebiet stattdessen Hügel.
    pieces:
      - {count: 1, drawn_as: entrance, name: {en: dungeon entrance, de: Dungeon-Eingang}, plural: {en: dungeon entrances, de: Dungeon-Eingänge}}
  village:
    name: {en: Village, de: Dorf}
    scenario: village
  city:
    name: {en: City, de: Stadt}
    scenario: city-siege
  capital:
    name: {en: Capital, de: Hauptstadt}
    scenario: capital-siege
  fortress:
    name: {en: Fortress, de: Festung}
    scenario: fortress-siege
