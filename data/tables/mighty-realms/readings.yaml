# One line for each point that the rules leave open. The app shows it where it decides something.
rulings:
  sixes-hit:
    en: Only a 6 of the attacker's artillery hits, and is rolled again for its effect.
    de: Bei der Artillerie des Angreifers trifft nur die 6; ein zweiter Wurf gibt die Wirkung.
  every-die:
    en: Every die of the attacker's artillery has an effect; a 6 is rerolled once.
    de: Jeder Würfel der Angreifer-Artillerie wirkt; eine 6 wird einmal wiederholt.
  ally-declared:
    en: The defender's ally adds siege points if the defender's declared army is smaller than the attacker's.
    de: Der Verbündete bringt Belagerungspunkte, wenn die gemeldete Armee des Verteidigers die kleinere ist.
  ally-with-contingent:
    en: The defender's ally adds siege points if the defender's army with its contingent is smaller than the attacker's.
    de: Der Verbündete bringt Belagerungspunkte, wenn die Armee des Verteidigers samt Kontingent die kleinere ist.
  undecided-draw:
    en: Where the rules name no winner, it is a draw, and the territory stays with its owner.
    de: Nennen die Regeln keinen Sieger, ist es ein Unentschieden, und das Gebiet bleibt beim Besitzer.
  undecided-defender-wins:
    en: Where the rules name no winner, the defender wins, but never completely.
    de: Nennen die Regeln keinen Sieger, gewinnt der Verteidiger, aber nie vollständig.
  butchery-in-capital:
    en: A capital counts as a city for the Butchery.
    de: Für die Fleischerei zählt eine Hauptstadt als Stadt.
  village:
    en: The rules never define the village scenario, so another one stands in.
    de: Die Regeln beschreiben das Dorf-Szenario nicht, deshalb springt ein anderes ein.
  side-totals:
    en: Picks and the Academy compare side totals, allies included. Tied roll-offs are rolled again.
    de: Szenariowahl und Akademie vergleichen die Summen samt Verbündeten. Bei Gleichstand wird neu gewürfelt.
  terrain-limit:
    en: The scenario's number of terrain pieces wins over the territory's. Rivers and objectives are extra.
    de: Beim Gelände geht die Stückzahl des Szenarios vor der des Gebiets. Flüsse und Ziele kommen extra dazu.
  siege-terrain:
    en: Sieges use only their own terrain list, so there is no river.
    de: Belagerungen nutzen nur ihre eigene Geländeliste, also keinen Fluss.
  fog:
    en: Fog is rolled anew in each of rounds 1 to 3; round 3 gives 31–36".
    de: Der Nebel wird in den Runden 1 bis 3 je neu gewürfelt; Runde 3 ergibt 31–36".
  night:
    en: At night, the −1 to hit comes only with clouds.
    de: Nachts gilt das −1 aufs Treffen nur bei Wolken.
  tower-owner:
    en: The defender owns the wizard tower that is fought over, and so casts at +1.
    de: Der umkämpfte Magierturm gehört dem Verteidiger; er zaubert also mit +1.
  allied-machines:
    en: An ally's war machines fire with their side, unless the ally is the relief force.
    de: Kriegsmaschinen von Verbündeten feuern mit, außer der Verbündete stellt die Entsatztruppen.
  capital-lost:
    en: A realm without its capital has no upgrades. The GM decides on resource points that it wins.
    de: Ein Reich ohne Hauptstadt hat keine Ausbauten. Über erbeutete Ressourcenpunkte entscheidet die Spielleitung.
  sabotage:
    en: Goblin sabotage follows the reveal of the purchases, and nothing is refunded.
    de: Die Goblin-Sabotage folgt aufs Aufdecken der Einkäufe; erstattet wird nichts.
  artillery-targets:
    en: With siege artillery, the firer picks each target after the roll. A hit without a target is lost. Bought equipment is no target.
    de: Bei der Belagerungsartillerie wählt der Schütze die Ziele nach dem Wurf. Ein Treffer ohne Ziel verfällt. Gekauftes Gerät ist kein Ziel.
  connected-sections:
    en: Connected sections are the two that lie directly beside the one that is fought over.
    de: Als verbunden gelten die beiden Sektionen direkt neben der umkämpften.
  breach-stays:
    en: A breach is still a section. Units enter it as usual, and its oil stays.
    de: Eine Bresche bleibt eine Sektion. Einheiten betreten sie wie sonst, und ihr Öl bleibt.
  relief-share:
    en: The relief force's 25–50% is of the defender's army with its contingent.
    de: Die 25–50% der Entsatztruppen beziehen sich auf die Armee samt Kontingent.
  siege-time:
    en: If the attacker has not won when the last round ends, the defender has, a tied courtyard included.
    de: Hat der Angreifer nach der letzten Runde nicht gewonnen, siegt der Verteidiger, auch bei Gleichstand im Hof.
  fleeing:
    en: An attacker with only fleeing units has lost. Units in reserve, or that broke through on patrol, count as present.
    de: Hat der Angreifer nur noch Fliehende, verliert er. Einheiten in Reserve und durchgebrochene Patrouillen zählen als anwesend.
  markers:
    en: A marker once taken is kept.
    de: Eine einmal erbeutete Siegmarke bleibt erbeutet.
