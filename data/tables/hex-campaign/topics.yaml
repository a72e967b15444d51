topics:
  fortified:
    chapter: &battle {en: Battle, de: Schlacht}
    name: {en: Cities and castles, de: Städte und Burgen}
    text:
      en: An attack on a city or castle always counts as coming from the front.
      de: Ein Angriff auf eine Stadt oder Burg gilt immer als frontal.
  city-guard:
    chapter: *battle
    name: {en: Dark Elf City Guard, de: Stadtwache der Dunkelelfen}
    text:
      en: Its champion, standard bearer and musician stand in the front rank, and so count as having repeater crossbows.
      de: Champion, Standartenträger und Musiker stehen im ersten Glied und gelten daher als mit Repetierarmbrust bewaffnet.
  errata:
    chapter: *battle
    name: {en: "Magic items, runes and strike order", de: "Magische Gegenstände, Runen und Schlagreihenfolge"}
    text:
      en: The campaign's rules recommend changes to some magic items, Dwarf runes and the strike order. To read them, look them up under the rule system Tournament.
      de: Die Kampagnenregeln empfehlen Änderungen an einigen magischen Gegenständen, Zwergenrunen und der Schlagreihenfolge. Ihr könnt sie im Regelsystem Turnier nachschlagen.
  second-defeat:
    chapter: &after {en: After the battle, de: Nach der Schlacht}
    name: {en: Second defeat, de: Zweite Niederlage}
    text:
      en: A second defeat destroys a detachment without a roll.
      de: Die zweite Niederlage vernichtet eine Abteilung ohne Wurf.
  blocked:
    chapter: *after
    name: {en: Blocked retreat, de: Versperrter Rückzug}
    text:
      en: If another detachment or impassable terrain fills the hex behind, the loser is destroyed.
      de: Liegt im Feld dahinter eine andere Abteilung oder unpassierbares Gelände, ist der Verlierer vernichtet.
  quick-rule:
    chapter: *after
    name: {en: Quick rule, de: Schnelle Regel}
    text:
      en: To shorten the campaign, a beaten detachment always leaves the map.
      de: Damit die Kampagne kürzer wird, verlässt eine geschlagene Abteilung immer die Karte.
  detachments:
    chapter: &map {en: On the map, de: Auf der Karte}
    name: {en: Detachments, de: Abteilungen}
    text:
      en: >-
        Each player splits the campaign's points, usually 6000 to 8000, into named detachments. None
        may be larger than the smallest army that any player owns. They start in the whole hexes
        nearest their edge, facing any way.
      de: >-
        Jeder teilt die Kampagnenpunkte, meist 6000 bis 8000, in benannte Abteilungen auf. Keine
        darf größer sein als die kleinste Armee, die ein Spieler besitzt. Sie beginnen in den ganzen
        Feldern an ihrem Rand, mit beliebiger Blickrichtung.
  movement-points:
    chapter: *map
    name: {en: Movement points, de: Bewegungspunkte}
    text:
      en: >-
        5 for High, Dark and Wood Elves. 3 for Dwarfs and Chaos Dwarfs. 4 for Bretonnia, Empire,
        Lizardmen, Orcs and Goblins, Chaos, Undead, Skaven and Mercenaries. A detachment moves
        straight ahead; turning by one hex side costs 0.5.
      de: >-
        5 für Hoch-, Dunkel- und Waldelfen. 3 für Zwerge und Chaoszwerge. 4 für Bretonia, Imperium,
        Echsenmenschen, Orks und Goblins, Chaos, Untote, Skaven und Söldner. Eine Abteilung zieht
        geradeaus; eine Drehung um eine Feldseite kostet 0,5.
  terrain-costs:
    chapter: *map
    name: {en: Terrain costs, de: Geländekosten}
    text:
      en: >-
        Entering costs 0.5 for a city, 1 for plains, 1.5 for woods or hills, and 2 for mountains,
        marsh or a ford. A mixed hex costs its dearest terrain, but one with a city always 0.5. Sea,
        lakes and cliffs bar the whole hex. All Dwarfs pay 1 in mountains, Wood Elves 1 in woods.
      de: >-
        Das Betreten kostet 0,5 bei einer Stadt, 1 in der Ebene, 1,5 in Wald oder Hügeln und 2 in
        Gebirge, Sumpf oder Furt. Ein gemischtes Feld kostet sein teuerstes Gelände, eines mit Stadt
        immer 0,5. Meer, Seen und Klippen sperren das ganze Feld. Alle Zwerge zahlen im Gebirge 1,
        Waldelfen im Wald 1.
  campaign-victory:
    chapter: *map
    name: {en: Winning the campaign, de: Sieg in der Kampagne}
    text:
      en: Entering an enemy's hex starts a battle. Whoever loses the last detachment has lost the campaign.
      de: Wer ein feindlich besetztes Feld betritt, beginnt eine Schlacht. Wer die letzte Abteilung verliert, hat die Kampagne verloren.
