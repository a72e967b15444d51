# Words by which army lists are understood, in English, German and Italian; headings also in Old
# World Builder's other languages. Letter case, umlauts and punctuation do not count.

# Found anywhere in the army's name. The first faction that fits wins.
factions:
  chaos-dwarfs: [chaos dwarf, chaos dwarves, Chaoszwerg, nani del caos]
  daemons-of-chaos: [daemon, demon, Dämon]
  beastmen: [beastmen, Tiermenschen, uominibestia]
  warriors-of-chaos: [warriors of chaos, chaos warriors, Krieger des Chaos, Chaoskrieger, guerrieri del caos]
  dark-elves: [dark elf, dark elves, Dunkelelf, elfi oscuri]
  high-elves: [high elf, high elves, Hochelf, alti elfi]
  wood-elves: [wood elf, wood elves, Waldelf, elfi silvani]
  dwarfs: [dwarf, dwarves, Zwerg, dei nani, nanich]
  cathay: [cathay]
  bretonnia: [bretonnia, Bretonia]
  lizardmen: [lizardmen, Echsenmenschen, uomini lucertola]
  ogres: [ogre, Oger]
  orcs-and-goblins: [goblin, orcs, Orks, orchi]
  renegade-crowns: [renegade crowns, abtrünnige Kronen]
  skaven: [skaven]
  tomb-kings: [tomb king, khemri, Gruftkönig, re dei sepolcri]
  vampire-counts: [vampir]
  empire: [empire, Imperium, impero]

# Whole names; the first is shown in English, the second in German. A wizard chooses one of these.
lores:
  battle-magic: [Battle Magic, Kampfmagie, Magia da Battaglia, Magia da Guerra, Magia di Battaglia]
  daemonology: [Daemonology, Dämonologie, Demonology, Demonologia]
  dark-magic: [Dark Magic, Dunkle Magie, Schwarze Magie, Magia Oscura]
  elementalism: [Elementalism, Elementalismus, Elementarmagie, Elementarismus, Elementalismo]
  high-magic: [High Magic, Hohe Magie, Hochmagie, Weiße Magie, Alta Magia, Magia Alta]
  illusion: [Illusion, Illusion, Illusionsmagie, Illusione, Illusionismo]
  necromancy: [Necromancy, Nekromantie, Necromanzia, Negromanzia]
  waaagh: [Waaagh! Magic, Waaagh!-Magie, Waagh! Magic, Waagh!-Magie, Magia Waaagh!, Magia della Waaagh!]
  troll-magic: [Troll Magic, Trollmagie, Lore of Troll Magic, Magia dei Troll]
  wilds: [Lore of the Wilds, Lehre der Wildnis]

# The same for the lores that come with a special rule, beside the chosen lore.
extra_lores:
  athel-loren: [Lore of Athel Loren, Magie von Athel Loren, Lehre Athel Lorens, Lehre von Athel Loren,
                Sapere di Athel Loren]
  beasts: [Lore of Beasts, Bestien-Magie, Lehre der Bestien, Sapere delle Bestie]
  chaos: [Lore of Chaos, Chaosmagie, Lehre des Chaos, Sapere del Caos]
  gork: [Lore of Gork, Lehre des Gork, Lehre von Gork, Lehre Gorks, Sapere di Gork]
  lady: [Lore of the Lady, Magie der Herrin, Lehre der Herrin, Sapere della Dama]
  mork: [Lore of Mork, Lehre des Mork, Lehre von Mork, Lehre Morks, Sapere di Mork]
  naggaroth: [Lore of Naggaroth, Lehre von Naggaroth, Sapere di Naggaroth]
  nehekhara: [Lore of Nehekhara, Nehekhara-Magie, Lehre von Nehekhara, Lehre Nehekharas,
              Sapere di Nehekhara]
  saphery: [Lore of Saphery, Magie von Saphery, Lehre von Saphery, Lehre Sapherys, Sapere di Saphery]
  yang: [Lore of Yang, Lehre des Yang]
  yin: [Lore of Yin, Lehre des Yin]

# Whole headings, with or without a word for "units". The Polish ones are also in the builder's spelling.
categories:
  characters: [characters, character, chars, named characters, lords, heroes, lords and heroes, Charaktere,
               Charaktermodelle, Kommandanten, Helden, Personaggi, Grandi Eroi, Eroi, Personajes,
               Comandantes, Personnages, Seigneurs, Héros, Postacie, Lordowie, Bohaterowie, Bochaterowie,
               角色, 领主, 英雄]
  core: [core, Kern, Truppa, Truppe, Básicas, de base, podstawowe, podsawowe, 核心]
  special: [special, specials, Elite, Speciali, Especiales, spéciales, specjalne, specialne, 特殊]
  rare: [rare, rares, Selten, Seltene, Singulares, rzadkie, 稀有]
  mercenaries: [mercenaries, mercenary, Söldner, Mercenari, Mercenarios, Mercenaires, Najemnicy, 佣兵]
  allies: [allies, allied, allied contingent, allied force, Verbündete, Alliierte, Alleati, Aliados,
           Sprzymierzeńcy, 盟军]

# Whole words in the lines around a text list's units: other games, and what only their lists say.
other_games:
  Age of Sigmar: [Age of Sigmar, Stormcast, General's Regiment, battle formation]
  Warhammer 40,000: [Warhammer 40, 40k, WH40k, faction keyword, Adeptus, Astra Militarum, Space Marines,
                     Necrons, Tyranids, Aeldari, Battleline, dedicated transports, other datasheets]
  The Horus Heresy: [Horus Heresy]
  Kill Team: [Kill Team]
  The 9th Age: [9th Age, Ninth Age, T9A]
  Kings of War: [Kings of War]
  Middle-earth: [Middle-earth, MESBG]
  Bolt Action: [Bolt Action]

# Whole names of options and items.
general: [General, Armeegeneral, Generale]
on_foot: [on foot, zu Fuß, a piedi, appiedato, appiedati]
adds_wizard_level: [Master of the Black Arts, Meister der Schwarzen Künste]
makes_wizard: [Loremaster, Lehrmeister, Meister des Wissens]

# All that follows is found at the end of a word, also in the plural. It gives the kind of a war
# machine, and the troop type of a name that `troop-types.tsv` does not have.

# The first kind that fits wins, so a flame cannon is no cannon.
war_machines:
  other: [flame cannon, magma cannon, organ gun, volley gun, rocket battery, rocket launcher, hewer,
          anvil of doom, casket of souls, Flammenkanone, Magmakanone, Orgelkanone, Salvenkanone,
          Raketenlafette, Raketenbatterie, Raketenwerfer, Goblinschnitzler, Amboss, Lade der Seelen,
          Lade der verdammten Seelen, Goblinschnitter, cannone a organo, cannone organo,
          cannone lanciafiamme, cannone a ripetizione, lanciarazzi, batteria di razzi, incudine,
          scrigno delle anime]
  bolt-thrower: [bolt thrower, bolt throwa, ballista, Speerschleuder, Speerschleuda, Balliste,
                 balista, baliste, lanciadardi]
  stone-thrower: [stone thrower, grudge thrower, catapult, trebuchet, mortar, lobber, lobba, doom diver,
                  Steinschleuder, Steinschleuda, Grollschleuder, Katapult, Mörser, Tribok, Blide,
                  catapulta, mortaio, trabocco, trabucco, lanciapietre, scagliarancore]
  cannon: [cannon, bombard, Kanone, Bombarde, bombarda]

# Monsters and weapon teams whose names or weapons sound like a war machine.
gun_carriers: [hellcannon, weapon team, wind mortar, gyrocopter, gyrobomber,
               Höllenkanone, Waffenteam, Giftwindmörser, Gyrokopter, cannone infernale, girocottero]

# Neither cavalry, nor monsters, nor war machines.
vehicles: [chariot, wagon, cart, coach, tank, altar, throne, shrine, cauldron, bell, furnace, doomwheel,
           lantern, skycutter, ironblaster, scraplauncher, iron daemon, skull cannon, palanquin,
           shieldbearers, Wagen, Karren, Kutsche, Panzer, Thron, Schrein, Kessel, Glocke, Todesrad,
           Laterne, Schädelkanone, Sänfte, Schildträger,
           carro, carri, biga, bighe, carrozza, trono, calderone]

monsters: [dragon, wyvern, griffon, hippogryph, manticore, chimera, hydra, kharibdyss, phoenix, eagle,
           giant, treeman, sphinx, colossus, scorpion, arachnarok, stegadon, carnosaur, bastiladon,
           terrorgheist, varghulf, abomination, shaggoth, ghorgon, cygor, stonehorn, thundertusk, taurus,
           lammasu, hellcannon, Drache, Lindwurm, Greif, Mantikor, Chimäre, Phönix, Adler, Riese, Gigant,
           Baummensch, Koloss, Skorpion, Carnosaurus, Höllenkanone, drago, drago stellare,
           drago lunare, drago nero, drago delle foreste, drago del caos, viverna, grifone,
           grifone imperiale, ippogrifo, manticora, fenice, aquila, uomo albero, sfinge, colosso]

# In a unit's name.
riders: [cavalry, rider, mounted, horsemen, horse archer, lancer, knight, pistolier, boar boy, boar boyz,
         silver helm, reaver, dragon prince, Kavallerie, Reiter, Reiterei, Reita, beritten, Ritter,
         Silberhelm, Drachenprinz, cavaliere, cavalieri, cavalleria, cavalcalupi,
         cavalcacinghiali, cavalcaragni, a cavallo, pistolieri, elmi d'argento, principi drago]

# The last word of an option.
steeds: [barding, horse, steed, pegasus, unicorn, demigryph, boar, cold one, giant wolf, giant spider,
         warhawk, stag, Rossharnisch, Schlachtross, Elfenross, Chaosross, Streitross, Pferd, Einhorn,
         Wildschwein, Kampfechse, Riesenwolf, Kriegsfalke, cavallo, cavallo da guerra, bardato,
         bardatura, destriero, destriero elfico, destriero del caos, pegaso, unicorno, cinghiale,
         cinghiale da guerra, lupo gigante]
# Among a regiment's options.
riding_arms: [cavalry spear, lance, Kavalleriespeer, Lanze, lancia da cavaliere, lance da cavalleria]

# Among the special rules.
swift: [swiftstride]
stomping: [stomp attacks, Niedertrampeln]
large: [large target, Großes Ziel]

# Swift, but without riders.
beasts: [hound, wolf, wolves, bat, harpies, carrion, swarm, pack, herd, spawn, furies, screamer, rat,
         Hund, Wölfe, Fledermäuse, Harpyie, Schwarm, Schwärme, Meute, Herde]
