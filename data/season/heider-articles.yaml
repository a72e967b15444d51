# The look-up's articles on the campaign map, in our own words. The German text is model-written.
# They hold our readings. The battle's tables tell the factions, the structures and their income.
map-supply:
  name: {en: Supply on the map, de: Versorgung auf der Karte}
  text:
    - en: >-
        Supply is judged from round 1 on, as the round finds the map. An Alliance army on its own
        farm first takes the markers stored there.
      de: >-
        Versorgt wird ab Runde 1, so wie die Karte zu Rundenbeginn steht. Eine Armee der Allianz
        nimmt auf ihrer Farm zuerst die gelagerten Marker mit.
    - en: >-
        Supply markers are spent by themselves, one for each hunger marker that they keep off. The
        Horde pays with a marker, else with {upkeep} gold, else it goes hungry.
      de: >-
        Versorgungsmarker gehen von selbst ab, einer je abgewehrtem Hungermarker. Die Horde zahlt
        mit einem Marker, sonst mit {upkeep} Gold, sonst hungert sie.
    - en: Only the Alliance and the Legion shed hunger, and only when supplied without markers.
      de: Hunger bauen nur Allianz und Legion ab, und nur, wenn sie ohne Marker versorgt sind.
    - en: >-
        The Legion is supplied on its city and on a linked monolith or ritual site, and on the eight
        squares around each. The Wardens are supplied on forest and on any city.
      de: >-
        Die Legion ist auf ihrer Stadt und auf verbundenen Monolithen und Ritualstätten versorgt, und
        auf den acht Feldern ringsum. Die Wächter sind es im Wald und in jeder Stadt.
map-link:
  name: {en: A link by road, de: Verbindung über Straßen}
  text:
    - en: >-
        A link is a chain of bordering squares, both ends included. Each is a road, a bridge or a
        square with a structure of the faction.
      de: >-
        Eine Verbindung ist eine Kette von Nachbarfeldern, beide Enden eingeschlossen. Jedes ist
        Straße oder Brücke oder trägt eine Struktur der Fraktion.
    - en: An enemy's army, structure or wall breaks it. Neutral villages and ruins do not.
      de: Feindliche Armeen, Strukturen und Mauern unterbrechen sie, neutrale Dörfer und Ruinen nicht.
map-orders:
  name: {en: "Moving, recruiting and teleporting", de: "Ziehen, Rekrutieren und Teleportieren"}
  text:
    - en: >-
        Orders are judged after supply, and then carried out together. A move crosses one edge, and
        never enters water without a bridge.
      de: >-
        Befehle werden nach der Versorgung geprüft und dann gleichzeitig ausgeführt. Ein Zug geht über
        eine Kante, nie in Wasser ohne Brücke.
    - en: >-
        A point costs {gold_per_point} gold. A new army has at least {least_points} points and no
        markers. The Horde may recruit anywhere in the round after a win.
      de: >-
        Ein Punkt kostet {gold_per_point} Gold. Eine neue Armee hat mindestens {least_points} Punkte
        und keine Marker. Die Horde darf in der Runde nach einem Sieg überall rekrutieren.
    - en: Both ends of a teleport are the faction's own. The Legion's need a link to its capital.
      de: Beide Enden eines Teleports gehören der Fraktion. Bei der Legion sind sie mit der Hauptstadt verbunden.
map-battles:
  name: {en: Who fights and who goes back, de: Wer kämpft und wer zurückgeht}
  text:
    - en: >-
        The army that stood on the square defends. If both came, the one listed first attacks. Where
        more than two meet, the GM sets the order of their battles.
      de: >-
        Wer auf dem Feld stand, verteidigt. Kamen beide, greift der zuerst Eingetragene an. Treffen
        sich mehr als zwei, legt die Spielleitung die Reihenfolge fest.
    - en: >-
        Under {least_points} points an army is destroyed, a winner's too. Its markers go, and the
        player keeps his gold.
      de: >-
        Unter {least_points} Punkten ist eine Armee vernichtet, auch die des Siegers. Ihre Marker
        verfallen, das Gold bleibt.
    - en: >-
        A loser goes to the nearest own structure that no enemy stood on when the battles began,
        counted in steps whatever the ground. After a draw, each steps onto a free square nearer its
        capital. If there is none, the GM names one.
      de: >-
        Ein Verlierer geht zur nächsten eigenen Struktur, auf der bei Schlachtbeginn kein Feind stand,
        in Schritten gezählt, egal über welches Gelände. Nach einem Unentschieden rückt jeder auf ein
        freies Feld näher an seiner Hauptstadt. Gibt es keines, nennt die Spielleitung eines.
map-razing:
  name: {en: Razing and building on the map, de: Schleifen und Bauen auf der Karte}
  text:
    - en: >-
        Every army that has not gone back razes and builds, also without a battle. What it builds
        replaces ruins. Wardens and Horde leave ruins only where they have razed something.
      de: >-
        Jede Armee, die nicht zurückging, schleift und baut, auch ohne Schlacht. Ein Neubau ersetzt
        Ruinen. Wächter und Horde hinterlassen Ruinen nur, wo sie etwas geschleift haben.
    - en: >-
        A wall stands on its square's edge towards the capital. An enemy razes it after winning a
        battle there, or after staying there for a whole round. Nobody recruits at walls or ruins.
      de: >-
        Eine Mauer steht an der Kante zur Hauptstadt. Ein Feind schleift sie nach einem Sieg dort, oder
        wenn er eine ganze Runde dort bleibt. An Mauern und Ruinen rekrutiert niemand.
map-victory:
  name: {en: The fall of a capital, de: Der Fall einer Hauptstadt}
  text:
    - en: >-
        A faction whose city is razed is out: its armies leave, its structures become ruins and its
        walls fall. The last faction wins. If the last cities fall together, nobody does.
      de: >-
        Wessen Stadt geschleift wird, scheidet aus: Die Armeen gehen, Strukturen werden zu Ruinen,
        Mauern fallen. Die letzte Fraktion gewinnt. Fallen die letzten Städte zugleich, gewinnt niemand.
