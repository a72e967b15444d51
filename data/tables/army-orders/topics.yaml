topics:
  no-order:
    chapter: &orders {en: Orders, de: Befehle}
    name: {en: No order given, de: Ohne Befehl}
    text: {en: An army without an order defends., de: Ein Heer ohne Befehl verteidigt.}
  special:
    chapter: *orders
    name: {en: Special order (s), de: Sonderbefehl (s)}
    text:
      en: >-
        A numbered order in words, with conditions if need be, such as defend against neutrals but
        pursue enemies. The GM must be able to understand it, and may limit how many there are in a turn.
      de: >-
        Ein nummerierter Befehl in Worten, auch mit Bedingungen, etwa gegen Neutrale verteidigen,
        Feinden aber nachsetzen. Die Spielleitung muss ihn verstehen können und darf ihre Zahl je Zug begrenzen.
  allies:
    chapter: *orders
    name: {en: Allies, de: Verbündete}
    text:
      en: An army attacks an ally's only when its order expressly says so.
      de: Ein Heer greift Verbündete nur an, wenn sein Befehl das ausdrücklich verlangt.
  retreat:
    chapter: &meeting {en: Encounters, de: Begegnungen}
    name: {en: Where a retreat goes, de: Wohin ein Rückzug führt}
    text:
      en: >-
        Back to the last field that the army crossed. If a foreign army stands there by now, it flees
        in a rolled direction. A retreat order is therefore of little use to an army that stands still.
      de: >-
        Zurück auf das Feld, über das das Heer zuletzt kam. Steht dort jetzt ein fremdes Heer, flieht
        es in eine gewürfelte Richtung. Einem Heer, das nicht zieht, nützt ein r-Befehl daher wenig.
  conquest:
    chapter: *meeting
    name: {en: Conquering a field, de: Ein Feld erobern}
    text:
      en: >-
        A realm's land falls only to attack or pursue. Defend takes land of no realm, if the terrain
        and the army's strength allow it. Under retreat an army enters a foreign realm only by an extra order.
      de: >-
        Land eines Reiches fällt nur an Angriff oder Nachsetzen. Verteidigung nimmt reichsfreies
        Land, wenn Gelände und Mindeststärke passen. Mit r-Befehl betritt ein Heer ein fremdes Reich nur auf Zusatzbefehl.
  fights:
    chapter: *meeting
    name: {en: Fights and fleets, de: Kämpfe und Flotten}
    text:
      en: The GM settles a fight on a secret table and tells both players the outcome. Fleets follow the same rules as armies.
      de: Die Spielleitung entscheidet einen Kampf mit einer geheimen Tabelle und nennt beiden den Ausgang. Für Flotten gilt dasselbe wie für Heere.
