# Prices and yields on the campaign map. They are no part of the battles' pack, which gives the
# names, an army's least and most points, and the payout when a defender finds no date.
start: {resource_points: 200, army_pool: 2000, army_limit: 1000}

limits:
  army_pool: 6000
  main_armies: 2
  reserve_percent: 50
  steps_a_round: 3
  territories_traded: 1
  artefacts_scored: 2

victory_points: {territory: 1, artefact: 5}

# The die's faces between these two bring the treasure.
expedition: {mauled_up_to: 1, found_from: 5, treasure: 100, dungeon_becomes: hills}

# `price` is that of the step to what the territory `becomes`.
territories:
  capital: {income: 100, victory_points: 5, claimable: false}
  ruins: {becomes: village, price: 250}
  village: {income: 75, army_pool: 100, army_limit: 50, becomes: city, price: 500}
  city: {income: 200, army_pool: 250, army_limit: 100, victory_points: 5, claimable: false}
  plains: {becomes: farmland, price: 25, needs: no-river}
  farmland: {income: 25, army_limit: 25}
  forest: {becomes: lumber-camp, price: 50, needs: fully-wooded}
  lumber-camp: {income: 50}
  abandoned-mine: {becomes: mine, price: 200}
  mine: {income: 100}
  abandoned-tower: {becomes: wizard-tower, price: 250}
  wizard-tower: {income: 50}
  fortress-ruins: {becomes: fortress, price: 1000}
  fortress: {army_pool: 600, army_limit: 300, victory_points: 3, claimable: false}

upgrades:
  barracks: {price: 400, army_pool: 400, army_limit: 250}
  training-ground: {price: 350}
  academy: {price: 450}
  palace: {price: 600, victory_points: 5}
  workshop: {price: 400}
  mages-guild: {price: 500}
  harbour: {price: 400, income: 200, needs: water}
  temple: {price: 300}
  weaponsmith: {price: 300, army_pool: 250, army_limit: 100}
  stables: {price: 300}
  marketplace: {price: 250, income: 150}
  armoury: {price: 300, army_pool: 250, army_limit: 100}
  bowyer: {price: 200, army_pool: 150}
  brewery: {price: 300, army_limit: 200}
  prison: {price: 350, army_pool: 300, army_limit: 150}
  cannon-towers: {price: 500}
  graveyard: {price: 400}
  rat-ogre-pens: {price: 350}
  jeweller: {price: 350}
  champions-arena: {price: 350}
  thorn-walls: {price: 500}
  butchery: {price: 450}
  engineers-hall: {price: 600}
  altar-of-sotek: {price: 400}
  grail-cathedral: {price: 400}
  goblin-workshop: {price: 300}
  daemon-forge: {price: 500}
  torture-temple: {price: 350}

# By the artefact that each one holds. `roll` is the total of 2D6.
dungeons:
  cloak-of-ras-mangar: {roll: 2, name: {en: Catacombs of the Damned, de: Katakomben der Verdammten}}
  blood-axe-of-khorne: {roll: 3, name: {en: Fortress of Dread, de: Festung des Grauens}}
  ring-of-twilight: {roll: 4, name: {en: Vault of Thorns, de: Gewölbe der Dornen}}
  shallyas-defiance: {roll: 5, name: {en: Temple of Eternal Mercy, de: Tempel der ewigen Gnade}}
  talisman-of-ulric: {roll: 6, name: {en: Wolf Pit, de: Wolfsgrube}}
  staff-of-arcane-knowledge: {roll: 7, name: {en: Magical Labyrinth, de: Magisches Labyrinth}}
  sapphire-of-nurgle: {roll: 8, name: {en: Springs of Sorrow, de: Quellen des Leids}}
  golden-armour-of-eldaril: {roll: 9, name: {en: Halls of Blazing Light, de: Hallen des gleißenden Lichts}}
  griffon-blade: {roll: 10, name: {en: Twilight Fortress, de: Dämmerfestung}}
  golden-eye-of-tzeentch: {roll: 11, name: {en: Caverns of Ghardak, de: Kavernen von Ghardak}}
  liber-fanatica: {roll: 12, name: {en: The Dark Tower, de: Der Dunkle Turm}}
