# The figures of the Heider campaign. House tables can change them under `season`.
# An army's limits, what each faction builds, and the Horde's loot are in the battle's tables.
starting_points: 250
gold_per_point: 1

# `income` is the gold for each of the faction's players in a round.
# A structure that `stores` gains a supply marker each round, up to so many.
structures:
  city: {income: 20}
  village: {income: 5}
  farm: {income: 2, stores: 3}
  ritual-site: {income: 15}

# How a faction is `supplied`:
#   by-link   with a link to one of its `sources`
#   nearby    on or around one of its `sources` that has a link to the capital
#   by-forest on forest, or on anybody's `sources`
#   by-paying for a supply marker, or else for its `upkeep` in gold
# Otherwise it gains `hunger` markers. One that `sheds` loses a marker when it is supplied.
factions:
  alliance: {supplied: by-link, sources: [city, farm], sheds: true}
  wardens: {supplied: by-forest, sources: [city], teleports: [city, ritual-site]}
  horde: {supplied: by-paying, upkeep: 100}
  legion:
    supplied: nearby
    sources: [city, monolith, ritual-site]
    hunger: 2
    sheds: true
    teleports: [city, monolith, ritual-site]
    teleports_by_link: true
    wall_income: 3
