# Words by which army lists are understood, in English and German. Letter case, umlauts and
# punctuation do not count.

# Found anywhere in the army's name. The first faction that fits wins.
factions:
  chaos-dwarfs: [chaos dwarf, chaos dwarves, Chaoszwerg]
  daemons-of-chaos: [daemon, demon, Dämon]
  beastmen: [beastmen, Tiermenschen]
  warriors-of-chaos: [warriors of chaos, chaos warriors, Krieger des Chaos, Chaoskrieger]
  dark-elves: [dark elf, dark elves, Dunkelelf]
  high-elves: [high elf, high elves, Hochelf]
  wood-elves: [wood elf, wood elves, Waldelf]
  dwarfs: [dwarf, dwarves, Zwerg]
  cathay: [cathay]
  bretonnia: [bretonnia, Bretonia]
  lizardmen: [lizardmen, Echsenmenschen]
  ogres: [ogre, Oger]
  orcs-and-goblins: [goblin, orcs, Orks]
  renegade-crowns: [renegade crowns, abtrünnige Kronen]
  skaven: [skaven]
  tomb-kings: [tomb king, khemri, Gruftkönig]
  vampire-counts: [vampir]
  empire: [empire, Imperium]

# Whole names; the first is shown in English, the second in German. A wizard chooses one of these.
lores:
  battle-magic: [Battle Magic, Kampfmagie]
  daemonology: [Daemonology, Dämonologie, Demonology]
  dark-magic: [Dark Magic, Dunkle Magie, Schwarze Magie]
  elementalism: [Elementalism, Elementalismus, Elementarmagie]
  high-magic: [High Magic, Hohe Magie, Hochmagie]
  illusion: [Illusion, Illusion, Illusionsmagie]
  necromancy: [Necromancy, Nekromantie]
  waaagh: [Waaagh! Magic, Waaagh!-Magie, Waagh! Magic, Waagh!-Magie]
  troll-magic: [Troll Magic, Trollmagie, Lore of Troll Magic]
  wilds: [Lore of the Wilds, Lehre der Wildnis]

# The same for the lores that come with a special rule, beside the chosen lore.
extra_lores:
  athel-loren: [Lore of Athel Loren, Magie von Athel Loren, Lehre Athel Lorens, Lehre von Athel Loren]
  beasts: [Lore of Beasts, Bestien-Magie, Lehre der Bestien]
  chaos: [Lore of Chaos, Chaosmagie, Lehre des Chaos]
  gork: [Lore of Gork, Lehre des Gork, Lehre von Gork, Lehre Gorks]
  lady: [Lore of the Lady, Magie der Herrin, Lehre der Herrin]
  mork: [Lore of Mork, Lehre des Mork, Lehre von Mork, Lehre Morks]
  naggaroth: [Lore of Naggaroth, Lehre von Naggaroth]
  nehekhara: [Lore of Nehekhara, Nehekhara-Magie, Lehre von Nehekhara, Lehre Nehekharas]
  saphery: [Lore of Saphery, Magie von Saphery, Lehre von Saphery, Lehre Sapherys]
  yang: [Lore of Yang, Lehre des Yang]
  yin: [Lore of Yin, Lehre des Yin]

# Whole headings, with or without "units" or "Einheiten" after them.
categories:
  characters: [characters, named characters, lords, heroes, Charaktere, Charaktermodelle, Kommandanten, Helden]
  core: [core, Kern]
  special: [special, Elite]
  rare: [rare, Selten, Seltene]
  mercenaries: [mercenaries, mercenary, Söldner]
  allies: [allies, allied, allied contingent, allied force, Verbündete, Alliierte]

# Whole names of options and items.
general: [General, Armeegeneral]
on_foot: [on foot, zu Fuß]
adds_wizard_level: [Master of the Black Arts, Meister der Schwarzen Künste]
makes_wizard: [Loremaster, Lehrmeister, Meister des Wissens]

# All that follows is found at the end of a word, also in the plural.

# The first kind that fits wins, so a flame cannon is no cannon.
war_machines:
  other: [flame cannon, magma cannon, organ gun, volley gun, rocket battery, rocket launcher, hewer,
          anvil of doom, casket of souls, Flammenkanone, Magmakanone, Orgelkanone, Salvenkanone,
          Raketenlafette, Raketenbatterie, Raketenwerfer, Goblinschnitzler, Amboss, Lade der Seelen,
          Lade der verdammten Seelen]
  bolt-thrower: [bolt thrower, bolt throwa, ballista, Speerschleuder, Speerschleuda, Balliste]
  stone-thrower: [stone thrower, grudge thrower, catapult, trebuchet, mortar, lobber, lobba, doom diver,
                  Steinschleuder, Steinschleuda, Grollschleuder, Katapult, Mörser, Tribok, Blide]
  cannon: [cannon, bombard, Kanone, Bombarde]

# Monsters and weapon teams whose names or weapons sound like a war machine.
gun_carriers: [hellcannon, weapon team, wind mortar, gyrocopter, gyrobomber,
               Höllenkanone, Waffenteam, Giftwindmörser, Gyrokopter]

# Neither cavalry, nor monsters, nor war machines.
vehicles: [chariot, wagon, cart, coach, tank, altar, throne, shrine, cauldron, bell, furnace, doomwheel,
           lantern, skycutter, ironblaster, scraplauncher, iron daemon, skull cannon, palanquin,
           shieldbearers, Wagen, Karren, Kutsche, Panzer, Thron, Schrein, Kessel, Glocke, Todesrad,
           Laterne, Schädelkanone, Sänfte, Schildträger]

monsters: [dragon, wyvern, griffon, hippogryph, manticore, chimera, hydra, kharibdyss, phoenix, eagle,
           giant, treeman, sphinx, colossus, scorpion, arachnarok, stegadon, carnosaur, bastiladon,
           terrorgheist, varghulf, abomination, shaggoth, ghorgon, cygor, stonehorn, thundertusk, taurus,
           lammasu, hellcannon, Drache, Lindwurm, Greif, Mantikor, Chimäre, Phönix, Adler, Riese, Gigant,
           Baummensch, Koloss, Skorpion, Carnosaurus, Höllenkanone]

# In a unit's name.
riders: [cavalry, rider, mounted, horsemen, horse archer, lancer, knight, pistolier, boar boy, boar boyz,
         silver helm, reaver, dragon prince, Kavallerie, Reiter, Reiterei, Reita, beritten, Ritter,
         Silberhelm, Drachenprinz]

# The last word of an option.
steeds: [barding, horse, steed, pegasus, unicorn, demigryph, boar, cold one, giant wolf, giant spider,
         warhawk, stag, Rossharnisch, Schlachtross, Elfenross, Chaosross, Streitross, Pferd, Einhorn,
         Wildschwein, Kampfechse, Riesenwolf, Kriegsfalke]
# Among a regiment's options.
riding_arms: [cavalry spear, lance, Kavalleriespeer, Lanze]

# Among the special rules.
swift: [swiftstride]
stomping: [stomp attacks, Niedertrampeln]
large: [large target, Großes Ziel]

# Swift, but without riders.
beasts: [hound, wolf, wolves, bat, harpies, carrion, swarm, pack, herd, spawn, furies, screamer, rat,
         Hund, Wölfe, Fledermäuse, Harpyie, Schwarm, Schwärme, Meute, Herde]
