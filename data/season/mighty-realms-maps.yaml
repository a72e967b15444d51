# What a new map is made of. The rules prescribe no map, so all of this is the app's own.

# The six cells around each capital. A river runs from `source` through the capital to `mouth`.
# Plains stay dry, as no farmland is built on a river.
source: hills
mouth: village
dry: [farmland, plains, forest, dungeon]

# Nine of the twelve cells two steps from each capital. The others cannot be entered.
outskirts: [village, ruins, abandoned-mine, abandoned-tower, fortress-ruins, hills, plains, forest, forest]

# A place's name is a beginning and an ending. The words are model-written.
names:
  de:
    beginnings: >-
      Adler Alt Asch Bären Birk Blau Blut Bocks Brand Dachs Distel Donner Dorn Drachen Eben Eber
      Eiben Eich Eis Eisen Elch Erlen Esch Eulen Falken Farn Feuer Fink Frei Frost Fuchs Geier
      Glut Gold Grau Greif Grimm Grün Hagel Hart Hasel Hasen Hirsch Hoch Holz Kalt Keil Kies Klee
      Königs Kraut Kreuz Kron Krumm Lang Laub Licht Linden Luchs Mark Mond Moor Moos Mühl Nacht
      Nebel Neu Nord Ost Otter Raben Rauch Reh Ried Ritter Rosen Rost Rot Salz Sand Schilf Schnee
      Silber Sonn Stein Stern Still Sturm Süd Tann Tau Tief Troll Ulmen Weiden Weiß West Wild Wind
      Winter Wolfs Zinn
    endings:
      capital: burg fels stein hall thron
      city: stadt markt burg
      village: dorf heim bach furt weiler
      plains: au heide anger flur wiese
      farmland: feld acker hof
      hills: berg kamm kuppe grat höhe
      forest: wald hain forst holz busch
      lumber-camp: rode schlag
      ruins: mal bruch öde
      abandoned-mine: grube loch zeche
      mine: grube zeche
      abandoned-tower: turm warte
      wizard-tower: turm warte
      fortress-ruins: wall wacht wehr
      fortress: feste wacht wehr
      dungeon: gruft höhle kluft
      other: tal land grund
  en:
    beginnings: >-
      Alder Amber Ash Badger Bear Birch Black Bleak Boar Bram Briar Bright Broad Buck Cinder Clay
      Cold Copper Crag Crane Crow Dark Dawn Deep Deer Dew Drake Dun Dusk Eagle East Elder Elk Elm
      Ember Fair Falcon Fern Flint Fox Frost Gold Gorse Green Grey Grim Hail Hare Hart Hawk Hazel
      High Holly Iron Ivy Kings Lark Long Marsh Mill Mist Moon Moss New Night North Oak Old Otter
      Owl Pike Pine Raven Red Reed Rook Rose Rowan Rush Salt Sand Silver Slate Snow South Stag Star
      Stone Storm Swan Thorn Tin Troll West White Wild Wind Winter Wolf Wren Yew
    endings:
      capital: hold gate crown hall burgh
      city: port bury market
      village: ton ham wick ford by
      plains: heath mead lea moor
      farmland: field acre croft
      hills: ridge fell tor down hill
      forest: wood holt grove shaw
      lumber-camp: ley camp
      ruins: fall waste rest
      abandoned-mine: pit delve shaft
      mine: pit delve
      abandoned-tower: spire watch
      wizard-tower: spire watch
      fortress-ruins: wall guard keep
      fortress: keep guard fort
      dungeon: crypt cave vault
      other: dale vale mark
