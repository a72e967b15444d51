topics:
  list-rules:
    chapter: &lists {en: Army lists, de: Armeelisten}
    name: {en: What a list may hold, de: Was eine Liste enthalten darf}
    text:
      en: >-
        No level 5 wizard, not even by an item. One special character with up to 2 wounds. No Greater
        Daemon or Vermin Lord. No units of Stegadons. Elven repeater bolt throwers cost 100. Chaos
        may take allies from its own book, the others only mercenaries.
      de: >-
        Kein Zauberer mit Level 5, auch nicht durch Gegenstände. Ein besonderes Charaktermodell mit
        bis zu 2 Lebenspunkten. Kein Großer Dämon oder Rattendämon. Keine Einheiten aus Stegadons.
        Repetier-Speerschleudern der Elfen kosten 100. Chaos darf Verbündete aus seinem Buch nehmen,
        die anderen nur Söldner.
  stand-ins:
    chapter: *lists
    name: {en: Stand-in models, de: Ersatzmodelle}
    text:
      en: Models of special characters and Greater Daemons may stand for ordinary characters or Daemon Princes.
      de: Modelle besonderer Charaktere und Großer Dämonen dürfen gewöhnliche Charaktere oder Dämonenprinzen darstellen.
  terrain:
    chapter: &before {en: Before the game, de: Vor dem Spiel}
    name: {en: Placing terrain, de: Gelände aufstellen}
    text:
      en: >-
        Place the pieces in turns. Once both have placed one, either may pass; the other may then
        add one last piece. Wood Elves may add one more wood at the end.
      de: >-
        Setzt die Stücke abwechselnd. Haben beide eines gesetzt, darf jeder passen; der andere darf
        dann ein letztes setzen. Waldelfen dürfen am Schluss einen weiteren Wald dazustellen.
  terrain-where:
    chapter: *before
    name: {en: Where terrain goes, de: Wohin das Gelände kommt}
    text:
      en: 'In your own half, and 8" or more from the centre of the table.'
      de: 'In die eigene Hälfte, und mindestens 8" von der Tischmitte weg.'
  warm-up:
    chapter: *before
    name: {en: Warm-up, de: Aufwärmen}
    text:
      en: Take about 5 minutes to explain your units and characters, and to agree how the terrain affects movement and sight.
      de: Nehmt euch etwa 5 Minuten, erklärt eure Einheiten und Charaktere und klärt, wie das Gelände auf Bewegung und Sicht wirkt.
  veto:
    chapter: *before
    name: Veto
    text:
      en: >-
        Lay out one card for each magic item, Chaos gift, knightly virtue and rune (the rules do not
        say if face up, so agree on it). Each player may
        strike 2 of the opponent's, one fewer for each own Big Guy. A struck card is discarded and
        by our ruling gives its owner 100 victory points plus its cost.
      de: >-
        Legt je magischem Gegenstand, Chaosgeschenk, ritterlicher Tugend und Rune eine Karte aus
        (ob offen, sagen die Regeln nicht; einigt euch).
        Jeder darf 2 des Gegners streichen, je eigenem Big Guy eine weniger. Eine gestrichene Karte
        wird abgelegt und bringt nach unserer Auslegung ihrem Besitzer 100 Siegpunkte plus ihre Kosten.
  big-guys:
    chapter: *before
    name: Big Guys
    text:
      en: >-
        Models with 4 or more wounds, but no swarms. For chariots and war machines add up only crew
        and steeds. A character with its chariot or monster is one Big Guy; mounts with 1 wound do not count.
      de: >-
        Modelle mit 4 oder mehr Lebenspunkten, aber keine Schwärme. Bei Streitwagen und
        Kriegsmaschinen zählen nur Besatzung und Zugtiere. Ein Charakter samt Wagen oder Monster ist
        ein Big Guy; Reittiere mit 1 Lebenspunkt zählen nicht.
  deployment:
    chapter: *before
    name: {en: Deployment, de: Aufstellung}
    text:
      en: >-
        As in the Tournament Battle (Battle Book, page 34). A unit that charges 18" or more may not
        deploy within its charge range of an enemy. The enemy may still choose to deploy that close.
      de: >-
        Wie in der Turnierschlacht (Schlachtenbuch, Seite 34). Eine Einheit, die 18" oder weiter
        angreift, darf nicht in Angriffsreichweite eines Feindes aufgestellt werden. Der Feind darf
        sich von selbst so nah stellen.
  special-deployment:
    chapter: *before
    name: {en: Special deployment, de: Besondere Aufstellung}
    text:
      en: Units keep their special deployment rules, even if these allow a charge in round 1. Of the characters, only champions share them.
      de: Besondere Aufstellungsregeln gelten, auch wenn sie einen Angriff in Runde 1 erlauben. Von den Charakteren nutzen sie nur Champions.
  first-turn:
    chapter: *before
    name: {en: First turn, de: Erster Zug}
    text:
      en: Both roll a D6; whoever finished deploying first adds 1. The higher chooses to move first or second.
      de: Beide werfen einen W6; wer zuerst fertig aufgestellt hat, addiert 1. Der Höhere wählt, ob er zuerst oder danach zieht.
  break-point:
    chapter: &game {en: The game, de: Das Spiel}
    name: {en: Break point, de: Bruchpunkt}
    text:
      en: >-
        An army that is down to a quarter of its starting models, rounded down, loses at once.
        Summoned models and split Horrors add to the models on the table, but leave the break point as it was.
      de: >-
        Eine Armee, die auf ein Viertel ihrer Startmodelle sinkt (abgerundet), verliert sofort.
        Beschworene Modelle und geteilte Horrors zählen auf dem Tisch mit, ändern den Bruchpunkt aber nicht.
  counting-models:
    chapter: *game
    name: {en: Counting models, de: Modelle zählen}
    text:
      en: Each model counts once, whatever its wounds. So does a chariot, a swarm, a ridden monster or a war machine with its crew.
      de: Jedes Modell zählt einmal, egal wie viele Lebenspunkte es hat. Auch ein Streitwagen, ein Schwarm, ein gerittenes Monster oder eine Kriegsmaschine samt Besatzung.
  lucky-seven:
    chapter: *game
    name: Lucky Seven
    text:
      en: Once a game, turn one of your own added-up 2D6 rolls into a 7, before modifiers.
      de: Einmal im Spiel darfst du einen eigenen addierten 2W6-Wurf zur 7 machen, vor Modifikatoren.
  hills:
    chapter: *game
    name: {en: Hills, de: Hügel}
    text:
      en: From a hill you see over woods, but not behind another hill or into a house. All ranks of archers on a hill may shoot.
      de: Vom Hügel sieht man über Wälder, aber nicht hinter andere Hügel oder in Häuser. Auf einem Hügel schießen alle Glieder der Schützen.
  total-power:
    chapter: *game
    name: {en: Total Power, de: Totale Energie}
    text: {en: This card counts as an ordinary power card., de: Diese Karte gilt als gewöhnliche Energiekarte.}
  victory:
    chapter: *game
    name: {en: Victory, de: Sieg}
    text:
      en: If no army has broken after 5 rounds, a lead of 500 victory points or more wins. Less is a draw.
      de: Ist nach 5 Runden keine Armee gebrochen, gewinnt ein Vorsprung ab 500 Siegpunkten. Weniger ist ein Unentschieden.
