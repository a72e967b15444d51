# The hex campaign's map, in movement points. House tables can change these under `season`.
# The German text is model-written.

# For turning by one side of the hex.
turn: 0.5

# A hex costs the dearest of its terrains, and one with `impassable` bars it. A terrain that
# `prevails` sets the cost alone. A hex in which no terrain has a cost is a plain.
terrains:
  plains: {name: {en: Plains, de: Ebene}, cost: 1}
  forest: {name: {en: Forest, de: Wald}, cost: 1.5}
  hills: {name: {en: Hills, de: Hügel}, cost: 1.5}
  mountains: {name: {en: Mountains, de: Gebirge}, cost: 2}
  swamp: {name: {en: Swamp, de: Sumpf}, cost: 2}
  river: {name: {en: River, de: Fluss}, cost: 2}
  city: {name: {en: City, de: Stadt}, cost: 0.5, prevails: true}
  castle: {name: {en: Castle, de: Burg}}
  sea: {name: {en: Sea, de: Meer}, impassable: true}
  lake: {name: {en: Lake, de: See}, impassable: true}
  cliff: {name: {en: Cliff, de: Klippe}, impassable: true}

# What each of an army's detachments may spend in a turn, and where it `pays` less than others.
armies:
  bretonnia: {name: {en: Bretonnia, de: Bretonia}, aliases: [Bretonen], movement: 4}
  empire: {name: {en: Empire, de: Imperium}, movement: 4}
  lizardmen: {name: {en: Lizardmen, de: Echsenmenschen}, movement: 4}
  orcs-and-goblins: {name: {en: Orcs and Goblins, de: Orks und Goblins}, movement: 4}
  high-elves: {name: {en: High Elves, de: Hochelfen}, movement: 5}
  dark-elves: {name: {en: Dark Elves, de: Dunkelelfen}, movement: 5}
  dwarfs: {name: {en: Dwarfs, de: Zwerge}, aliases: [Dwarves], movement: 3, pays: {mountains: 1}}
  chaos: {name: Chaos, movement: 4}
  wood-elves: {name: {en: Wood Elves, de: Waldelfen}, movement: 5, pays: {forest: 1}}
  undead: {name: {en: Undead, de: Untote}, movement: 4}
  chaos-dwarfs: {name: {en: Chaos Dwarfs, de: Chaoszwerge}, movement: 3, pays: {mountains: 1}}
  skaven: {name: Skaven, movement: 4}
  mercenaries: {name: {en: Mercenaries, de: Söldner}, movement: 4}
