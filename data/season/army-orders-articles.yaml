# The look-up's articles on the campaign, in our own words. The German text is model-written.
sheet:
  name: {en: The order sheet, de: Der Befehlsbogen}
  text:
    - en: Each round, a realm gives each of its numbered armies and fleets one order. One without an order defends.
      de: Jede Runde gibt ein Reich jedem seiner nummerierten Heere und jeder Flotte einen Befehl. Wer keinen hat, verteidigt.
    - en: A special order has a number, and names its armies. The GM says which basic order it comes to in each encounter.
      de: Ein Sonderbefehl hat eine Nummer und nennt seine Heere. Auf welchen Grundbefehl er hinausläuft, sagt die Spielleitung je Begegnung.
    - en: "Our ruling: the GM's limit on special orders counts for each realm. Those beyond it have no effect."
      de: "Unsere Auslegung: Die Obergrenze für Sonderbefehle gilt je Reich. Was darüber hinausgeht, bleibt ohne Wirkung."
arriving:
  name: {en: Arriving together or apart, de: Gleichzeitig oder nacheinander ankommen}
  text:
    - en: The table of orders holds in full for two armies that reach a field at the same time.
      de: Die Befehlstabelle gilt uneingeschränkt, wenn zwei Heere ein Feld zugleich erreichen.
    - en: Otherwise an army under retreat avoids the encounter. It withdraws, and not even a faster pursuer catches it.
      de: Sonst entgeht ein Heer mit r-Befehl der Begegnung. Es weicht, und auch ein schnellerer Verfolger holt es nicht ein.
    - en: "Our ruling: of two defending armies, the one that was there first keeps the field, and the later one turns back."
      de: "Unsere Auslegung: Von zwei Heeren mit v-Befehl behält das frühere das Feld, und das spätere kehrt um."
    - en: "Our ruling: an army that has not moved has no way back, so it flees in a rolled direction."
      de: "Unsere Auslegung: Ein Heer, das nicht gezogen ist, hat keinen Rückweg und flieht in eine gewürfelte Richtung."
report:
  name: {en: What a report tells, de: Was im Bericht steht}
  text:
    - en: Both players learn how a fight has ended. Two retreating armies learn nothing more of each other.
      de: Wie ein Kampf ausging, erfahren beide. Zwei Heere mit r-Befehl erfahren nichts Näheres übereinander.
    - en: "Our ruling: nor do two armies of which one avoids the encounter. Any other learns the other's realm, and whether it stays, but never its number or its order."
      de: "Unsere Auslegung: Ebenso wenig, wenn eines der Begegnung entgeht. Sonst erfährt ein Heer das Reich des anderen und ob es bleibt, aber nie dessen Nummer oder Befehl."
