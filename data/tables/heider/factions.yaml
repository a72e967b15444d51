# Every faction also builds walls on the wall squares of its own cities.
factions:
  alliance:
    name: {en: Alliance, de: Allianz}
    aliases: [Die Allianz, The Alliance]
    peoples: [basilea, dwarfs, halflings]
    builds: {village-square: village, tower-square: farm}
    recruits_at_any_structure: true
    supply:
      en: Needs an unbroken road to the capital or a farm. With one it sheds a hunger marker; without, it gains one.
      de: Braucht eine durchgehende Straße zur Hauptstadt oder einer Farm. Damit verliert sie einen Hungermarker, sonst kommt einer dazu.
    text: {en: Recruits at any structure of its own., de: Rekrutiert an jeder eigenen Struktur.}
  wardens:
    name: {en: Wardens, de: Wächter}
    aliases: [Die Wächter, The Wardens, Guardians, The Guardians, Watchers, Keepers]
    peoples: [trident-realm, northern-alliance, elves]
    builds: {forest-centre: ritual-site}
    ruins: [village-square, tower-square]
    supply:
      en: Supplied in a forest or a city. Anywhere else it gains a hunger marker.
      de: In Wald oder Stadt versorgt. Überall sonst kommt ein Hungermarker dazu.
    text:
      en: May plan a teleport from a ritual site or city of its own to another.
      de: Darf planen, sich von einer eigenen Ritualstätte oder Stadt zu einer anderen zu teleportieren.
  horde:
    name: Horde
    aliases: [Die Horde, The Horde]
    peoples: [orcs, goblins, ogres]
    builds: {tower-square: watchtower}
    ruins: [village-square]
    loot: {gold_dice: D10, gold_times: 10, supply_dice: D3}
    recruits_after_a_win: true
    supply:
      en: Supply costs 100 gold or one supply marker each round.
      de: Die Versorgung kostet je Runde 100 Gold oder einen Versorgungsmarker.
    text:
      en: >-
        Recruits after a win, at watchtowers and in the capital. Razing or ruining an enemy
        structure brings D10 × 10 gold and D3 supply markers.
      de: >-
        Rekrutiert nach einem Sieg, an Wachtürmen und in der Hauptstadt. Eine feindliche Struktur
        zu schleifen oder zur Ruine zu machen bringt W10 × 10 Gold und W3 Versorgungsmarker.
  legion:
    name: Legion
    aliases: [Die Legion, The Legion]
    peoples: [undead, abyssals, nightstalkers]
    builds: {village-square: monolith, tower-square: ritual-site}
    supply:
      en: >-
        Needs a monolith or ritual site nearby that has an unbroken road to the capital. With one it
        sheds a hunger marker; without, it gains 2.
      de: >-
        Braucht in der Nähe einen Monolithen oder eine Ritualstätte mit durchgehender Straße zur
        Hauptstadt. Damit verliert sie einen Hungermarker, sonst kommen 2 dazu.
    text:
      en: >-
        Each fortification pays each of its players 3 more gold. May plan a teleport between linked
        monoliths, ritual sites and cities of its own.
      de: >-
        Jede Befestigung bringt jedem ihrer Spieler 3 Gold mehr. Darf einen Teleport zwischen
        verbundenen eigenen Monolithen, Ritualstätten und Städten planen.

peoples:
  basilea: {name: Basilea}
  dwarfs: {name: {en: Dwarfs, de: Zwerge}, aliases: [Dwarves]}
  halflings: {name: {en: Halflings, de: Halblinge}}
  trident-realm: {name: {en: Trident Realm, de: Dreizackreich}}
  northern-alliance: {name: {en: Northern Alliance, de: Nördliche Allianz}, aliases: [Nörtliche Allianz]}
  elves: {name: {en: Elves, de: Elfen}}
  orcs: {name: {en: Orcs, de: Orks}}
  goblins: {name: Goblins}
  ogres: {name: {en: Ogres, de: Oger}}
  undead: {name: {en: Undead, de: Untote}}
  abyssals: {name: {en: Abyssals, de: Abgründige}}
  nightstalkers: {name: {en: Nightstalkers, de: Nachtjäger}}
