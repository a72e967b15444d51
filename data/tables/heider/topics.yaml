topics:
  meeting:
    chapter: &battle {en: Battle, de: Schlacht}
    name: {en: When armies meet, de: Wenn Armeen sich treffen}
    text:
      en: Two armies fight when they end on one square or want to cross the same edge. At an edge, a roll picks one of its two squares.
      de: Zwei Armeen kämpfen, wenn sie im selben Feld landen oder über dieselbe Kante wollen. An einer Kante bestimmt ein Wurf eines der beiden Felder.
  scenario-rules:
    chapter: *battle
    name: {en: The scenario's rules, de: Die Regeln des Szenarios}
    text:
      en: The campaign only names the scenario. Its rules are in your Kings of War Ambush book.
      de: Die Kampagne nennt das Szenario nur. Seine Regeln stehen in eurem Buch zu Kings of War Ambush.
  hunger:
    chapter: *battle
    name: Hunger
    text:
      en: >-
        After deployment each unit takes D6 damage for each of the army's hunger markers. An
        unsupplied army gains a marker unless it spends a supply marker. The fifth destroys it.
      de: >-
        Nach der Aufstellung nimmt jede Einheit je Hungermarker der Armee W6 Schaden. Eine
        unversorgte Armee bekommt einen Marker, außer sie zahlt einen Versorgungsmarker. Der fünfte
        vernichtet sie.
  aftermath:
    chapter: *battle
    name: {en: Aftermath, de: Auswertung}
    text:
      en: >-
        The winner stays and razes neutral and enemy structures. The loser falls back to the nearest
        free structure of its own. After a draw both step one square towards their capitals.
      de: >-
        Der Sieger bleibt und schleift neutrale wie feindliche Strukturen. Der Verlierer fällt zur
        nächsten freien eigenen Struktur zurück. Nach einem Unentschieden weichen beide ein Feld zu
        ihrer Hauptstadt hin aus.
  start:
    chapter: &map {en: On the map, de: Auf der Karte}
    name: {en: Start and goal, de: Start und Ziel}
    text:
      en: >-
        Four factions have three peoples each, one army a people; the GM may regroup them. Armies
        begin in their capital with 250 points, and village squares with a neutral village. The goal
        is to take the other capitals.
      de: >-
        Vier Fraktionen haben je drei Völker mit je einer Armee; die Spielleitung darf sie anders
        einteilen. Armeen beginnen mit 250 Punkten in ihrer Hauptstadt, Dorffelder mit einem
        neutralen Dorf. Es gilt, die fremden Hauptstädte einzunehmen.
  phases:
    chapter: *map
    name: {en: A campaign round, de: Eine Kampagnenrunde}
    text:
      en: >-
        Supply, planning, execution, battle, aftermath. Each army secretly plans one action: move
        one square, recruit, or its faction's special action.
      de: >-
        Erst wird versorgt, dann geplant, ausgeführt, gekämpft und ausgewertet. Jede Armee plant
        geheim eine Aktion: ein Feld ziehen, rekrutieren oder die Spezialaktion ihrer Fraktion.
  recruiting:
    chapter: *map
    name: {en: Recruiting, de: Rekrutieren}
    text:
      en: >-
        At a suitable structure an army stays put and buys units for gold, up to 1000 points in all.
        The same action raises a destroyed army anew in the capital.
      de: >-
        An einer passenden Struktur bleibt die Armee stehen und kauft Einheiten für Gold, bis
        insgesamt 1000 Punkte. Dieselbe Aktion stellt eine vernichtete Armee in der Hauptstadt neu auf.
