name: {en: Tournament, de: Turnier}
aliases: [Torneo]
revision: 1
credit:
  en: Rules for Italian Warhammer Fantasy tournaments, retold in model-written words.
  de: Regeln für italienische Turniere zu Warhammer Fantasy, von einem Sprachmodell neu formuliert.

lists: {most_points: 2500, character_points: 1000}
vetoes: {each_side: 2, points: 100}
game: {turns: 5, break_percent: 25, winning_margin: 500, deployed_first_bonus: 1}

factions:
  bretonnia: {name: {en: Bretonnia, de: Bretonia}, aliases: [Bretonen, Bretonnians], character_points: 1500}
  wood-elves: {name: {en: Wood Elves, de: Waldelfen}, extra_piece: wood}
  chaos: {name: Chaos}
  chaos-dwarfs: {name: {en: Chaos Dwarfs, de: Chaoszwerge}}
  dark-elves: {name: {en: Dark Elves, de: Dunkelelfen}}
  dwarfs: {name: {en: Dwarfs, de: Zwerge}}
  empire: {name: {en: Empire, de: Imperium}}
  high-elves: {name: {en: High Elves, de: Hochelfen}}
  lizardmen: {name: {en: Lizardmen, de: Echsenmenschen}}
  mercenaries: {name: {en: Mercenaries, de: Söldner}, aliases: [Dogs of War]}
  orcs-and-goblins: {name: {en: Orcs & Goblins, de: Orks & Goblins}}
  skaven: {name: Skaven}
  undead: {name: {en: Undead, de: Untote}}

ranks:
  champion:
    name: {en: Champion or Assassin, de: Champion oder Assassine}
    aliases: [Assassin, Assassine]
    items: 1
    item_points: 25
  hero: {name: {en: Hero, de: Held}, items: 2, item_points: 75}
  lord:
    name: {en: Lord or Runesmith, de: Kommandant oder Runenschmied}
    aliases: [Kommandant, Runesmith, Runenschmied]
    items: 3
    item_points: 125
  wizard: {name: {en: Wizard, de: Zauberer}, items: 1, item_points: 50}
  wizard-champion: {name: {en: Wizard Champion, de: Großer Zauberer}, items: 2, item_points: 75}
  master-wizard: {name: {en: Master Wizard, de: Meisterzauberer}, items: 3, item_points: 100}
  wizard-lord: {name: {en: Wizard Lord, de: Großmeister}, items: 4, item_points: 150}
  unit-standard: {name: {en: Unit standard, de: Regimentsstandarte}, items: 1, item_points: 50}
  battle-standard: {name: {en: Battle standard, de: Armeestandarte}, items: 1}

terrain:
  hill: {name: {en: Hill, de: Hügel}, count: 2}
  wood: {name: {en: Wood, de: Wald}, aliases: [Forest], count: 2}
  building: {name: {en: Building, de: Gebäude}, count: 2}

scoring:
  units:
    name: {en: Beaten units, de: Geschlagene Einheiten}
    text:
      en: Each enemy unit that is destroyed, fleeing or has fled the table scores its points.
      de: Jede feindliche Einheit, die vernichtet, auf der Flucht oder vom Tisch geflohen ist, bringt ihre Punkte.
  bonuses:
    general:
      name: {en: Enemy general, de: Feindlicher General}
      points: 100
      text: {en: "Slain, fleeing or fled; on top of his value.", de: "Tot, auf der Flucht oder geflohen; zusätzlich zu seinem Wert."}
    standards:
      name: {en: Captured standards, de: Erbeutete Standarten}
      points: 100
      most: 40
      text: {en: Held until the end., de: Bis zum Ende gehalten.}
    quarters:
      name: {en: Table quarters, de: Spielfeldviertel}
      points: 100
      most: 4
      shared: true
      text: {en: Held by your units alone., de: Nur von eigenen Einheiten besetzt.}

stray_shots:
  name: {en: Shooting into combat, de: Beschuss in den Nahkampf}
  large_counts_as: 3
  bands: [{ratio: 1, hit_on: 4}, {ratio: 2, hit_on: 3}, {ratio: 4, hit_on: 2}]
  text:
    en: >-
      An optional correction, if both agree. War machines, chariots and creatures on 40 mm bases
      count as {large} models. Divide the higher count by the lower and round down. A D6 for each
      hit then strikes the more numerous side on:
    de: >-
      Eine freiwillige Korrektur, wenn beide wollen. Kriegsmaschinen, Streitwagen und Kreaturen auf
      40-mm-Bases zählen als {large} Modelle. Teilt die größere Zahl durch die kleinere und rundet
      ab. Ein W6 je Treffer trifft dann die zahlreichere Seite bei:

rulings:
  veto:
    en: A vetoed card scores for its owner, since a veto that also scored would have no price.
    de: Eine gestrichene Karte punktet für ihren Besitzer, denn sonst hätte das Veto keinen Preis.
  army-standard:
    en: The army standard scores 100 like any other, as this table has no row for it.
    de: Die Armeestandarte bringt 100 wie jede andere, denn diese Tabelle nennt sie nicht eigens.
  terrain-roll:
    en: Each player rolls a D6, and the higher places first. A tie is rolled again.
    de: Jeder wirft einen W6, der höhere Wurf setzt zuerst. Bei Gleichstand wird neu gewürfelt.
  ties:
    en: A tie is rolled again.
    de: Bei Gleichstand wird neu gewürfelt.
  both-broken:
    en: Both armies are at their break point. The one that reached it first has lost.
    de: Beide Armeen sind am Bruchpunkt. Verloren hat, wer ihn zuerst erreicht hat.

# The choice of a rule system shows this line.
topics:
  purpose:
    chapter: {en: Common questions, de: Häufige Fragen}
    name: {en: What this is for, de: Wofür das gedacht ist}
    text:
      en: "Warhammer Fantasy: one game by Italian tournament rules."
      de: "Warhammer Fantasy: ein Spiel nach italienischen Turnierregeln."
