# An upgrade applies `when` its conditions hold, and has `effects`: see docs/reference/house-tables.md.
# One with nothing but a name acts only on the campaign map.
upgrades:
  workshop:
    name: {en: Workshop, de: Werkstatt}
    text: {en: Opens the siege shop., de: Erlaubt den Kauf von Belagerungsgerät.}
    when: {siege: true}
  mages-guild:
    name: {en: Mages' Guild, de: Magiergilde}
    text:
      en: Each level 3 or 4 wizard may choose one more spell.
      de: Jeder Zauberer mit Level 3 oder 4 darf einen Zauber mehr wählen.
  academy:
    name: {en: Academy, de: Akademie}
    text:
      en: +1 on a roll-off for the first turn, against a side with more points.
      de: +1 beim Auswürfeln des ersten Zuges, wenn die Gegenseite mehr Punkte hat.
    when: {smaller_at_roll_off: true}
    effects: [{kind: first-turn, bonus: 1}]
  training-ground:
    name: {en: Training Ground, de: Übungsplatz}
    text:
      en: One unit of a main army, no character or lone monster, has +1 Leadership and +1 WS or BS.
      de: Eine Einheit je Hauptarmee (kein Charakter, kein einzelnes Monster) hat Leadership +1 und WS oder BS +1.
    when: {main_army: true}
    effects: [veterans]
  temple:
    name: {en: Temple, de: Tempel}
    text:
      en: Once a battle, reroll a failed Leadership test.
      de: Einmal je Schlacht einen verpatzten Leadership-Test wiederholen.
    effects: [once]
  stables:
    name: {en: Stables, de: Ställe}
    text:
      en: Once a battle, reroll a cavalry unit's failed charge roll.
      de: Einmal je Schlacht den zu kurzen Angriffswurf einer Kavallerieeinheit wiederholen.
    effects: [once]

  cannon-towers:
    name: {en: Cannon Towers, de: Kanonen-Türme}
    factions: [empire, renegade-crowns]
    text:
      en: "Free cannons on towers: 1 in a city, 2 in a capital or fortress."
      de: "Gratis-Kanonen auf Türmen: 1 in der Stadt, 2 in Hauptstadt oder Festung."
    when: {defending: [city, capital, fortress]}
    effects: [{kind: free-machines, machine: cannon, count: {city: 1, capital: 2, fortress: 2}}]
  engineers-hall:
    name: {en: Engineers' Hall, de: Halle der Ingenieure}
    aliases: [Hall of Engineers]
    factions: [dwarfs]
    text:
      en: 'Free war machines on towers: 1 in a city, 2 in a capital or fortress. All war machines reach 5" further.'
      de: 'Gratis-Kriegsmaschinen auf Türmen: 1 in der Stadt, 2 in Hauptstadt oder Festung. Alle Kriegsmaschinen schießen 5" weiter.'
    when: {defending: [city, capital, fortress]}
    effects: [{kind: free-machines, count: {city: 1, capital: 2, fortress: 2}}]
  graveyard:
    name: {en: Graveyard, de: Friedhof}
    aliases: [Cemetery]
    factions: [vampire-counts, tomb-kings]
    text: {en: 200 more points of troops for free., de: 200 Punkte Truppen gratis dazu.}
    when: {defending: [city, capital]}
    effects: [free-troops]
  rat-ogre-pens:
    name: {en: Rat Ogre Pens, de: Rattenoger-Zuchtstation}
    factions: [skaven]
    text: {en: 4 Rat Ogres for free., de: 4 Rattenoger gratis dazu.}
    when: {defending: [city, capital]}
    effects: [free-troops]
  altar-of-sotek:
    name: {en: Altar of Sotek, de: Opfer-Altar von Sotek}
    factions: [lizardmen]
    text:
      en: 200 free points for one unit of Temple Guard.
      de: 200 Gratispunkte für eine Einheit Tempelwache.
    when: {defending: [city, capital]}
    effects: [free-troops]
  torture-temple:
    name: {en: Torture Temple, de: Foltertempel}
    factions: [dark-elves]
    text: {en: One Cauldron of Blood for free., de: Ein Cauldron of Blood gratis dazu.}
    when: {defending: [city, capital, fortress]}
    effects: [free-troops]
  jeweller:
    name: {en: Jeweller, de: Juwelenschleifer}
    factions: [high-elves]
    text:
      en: An ally who helps to defend brings 200 more points for free.
      de: Ein Verbündeter, der mitverteidigt, bringt 200 Punkte gratis mehr mit.
    when: {defending_with_ally: true}
    effects: [{kind: free-troops, for_ally: true}]
  champions-arena:
    name: {en: Champion's Arena, de: Champion-Arena}
    factions: [warriors-of-chaos, daemons-of-chaos]
    text:
      en: Reroll the battle's first 1 on Gaze of the Gods.
      de: Die erste 1 der Schlacht bei Gaze of the Gods wird wiederholt.
    effects: [once]
  daemon-forge:
    name: {en: Daemon Forge, de: Dämonenschmiede}
    factions: [chaos-dwarfs]
    text:
      en: Choose the ability of one Darkforged Weapon instead of rolling for it.
      de: Eine Darkforged Weapon bekommt ihre Fähigkeit nach Wahl, ohne Wurf.
    effects: [once]
  thorn-walls:
    name: {en: Thorn Walls, de: Dornenmauern}
    factions: [wood-elves]
    text:
      en: Attackers of a wall have −1 WS, unless they come from another section.
      de: Wer eine Mauer angreift, hat WS −1, außer er kommt von einer anderen Sektion.
    when: {defending: [city, capital, fortress]}
  grail-cathedral:
    name: {en: Grail Cathedral, de: Grals-Kathedrale}
    factions: [bretonnia]
    text:
      en: Bretonnian units on walls and towers may reroll a failed Break test.
      de: Bretonen auf Mauern und Türmen dürfen einen verpatzten Break-Test neu würfeln.
    when: {defending: [city, capital, fortress]}
  goblin-workshop:
    name: {en: Goblin Workshop, de: Goblin-Werkstatt}
    factions: [orcs-and-goblins]
    text:
      en: Sabotage destroys each enemy siege tower on 4+, before the battle.
      de: Sabotage zerstört vor der Schlacht jeden feindlichen Belagerungsturm auf 4+.
    when: {defending: [city, capital, fortress]}
    effects: [{kind: sabotage, needs: 4}]
  butchery:
    name: {en: Butchery, de: Fleischerei}
    factions: [ogres]
    text:
      en: A successful defence pays 4D6 × 10 resource points.
      de: Eine gelungene Verteidigung bringt 4W6 × 10 Ressourcenpunkte.
    when: {defending: [city, capital, fortress]}
    effects: [{kind: reward, dice: 4D6, times: 10}]

  barracks: {name: {en: Barracks, de: Kaserne}}
  palace: {name: {en: Palace, de: Palast}}
  harbour: {name: {en: Harbour, de: Hafen}, aliases: [Harbor, Port]}
  weaponsmith: {name: {en: Weaponsmith, de: Waffenschmied}}
  marketplace: {name: {en: Marketplace, de: Marktplatz}, aliases: [Market]}
  armoury: {name: {en: Armoury, de: Rüstkammer}, aliases: [Armory]}
  bowyer: {name: {en: Bowyer, de: Bogenmacher}}
  brewery: {name: {en: Brewery, de: Brauerei}}
  prison: {name: {en: Prison, de: Gefängnis}}
