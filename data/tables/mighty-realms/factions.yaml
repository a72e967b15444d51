alliances:
  light: {name: {en: Light, de: Licht}}
  neutral: {name: Neutral}
  dark: {name: {en: Dark, de: Dunkelheit}}

factions:
  beastmen: {name: {en: Beastmen, de: Tiermenschen}, alliance: dark, aliases: [Beastmen Brayherds]}
  bretonnia: {name: {en: Bretonnia, de: Bretonen}, alliance: light, aliases: [Bretonnians, Bretonia]}
  cathay: {name: Cathay, alliance: light, aliases: [Grand Cathay]}
  chaos-dwarfs: {name: {en: Chaos Dwarfs, de: Chaos-Zwerge}, alliance: dark, aliases: [Chaos Dwarves]}
  daemons-of-chaos:
    name: {en: Daemons of Chaos, de: Dämonen des Chaos}
    alliance: dark
    aliases: [Chaosdämonen, Daemons, Chaos Daemons]
  dark-elves: {name: {en: Dark Elves, de: Dunkelelfen}, alliance: dark}
  dwarfs: {name: {en: Dwarfs, de: Zwerge}, alliance: light, aliases: [Dwarves]}
  empire: {name: {en: Empire, de: Imperium}, alliance: light, aliases: [The Empire, Empire of Man]}
  high-elves: {name: {en: High Elves, de: Hochelfen}, alliance: light}
  lizardmen: {name: {en: Lizardmen, de: Echsenmenschen}, alliance: neutral}
  ogres: {name: {en: Ogres, de: Oger}, alliance: neutral, aliases: [Ogre Kingdoms]}
  orcs-and-goblins: {name: {en: Orcs & Goblins, de: Orks & Goblins}, alliance: dark}
  renegade-crowns: {name: Renegade Crowns, alliance: neutral}
  skaven: {name: Skaven, alliance: dark}
  tomb-kings: {name: {en: Tomb Kings, de: Gruftkönige}, alliance: dark}
  vampire-counts: {name: {en: Vampire Counts, de: Vampirfürsten}, alliance: dark}
  warriors-of-chaos: {name: {en: Warriors of Chaos, de: Krieger des Chaos}, alliance: dark}
  wood-elves: {name: {en: Wood Elves, de: Waldelfen}, alliance: light}
