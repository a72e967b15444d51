equipment:
  siege-tower:
    name: {en: Siege tower, de: Belagerungsturm}
    singular: {en: siege tower, de: Belagerungsturm}
    plural: {en: siege towers, de: Belagerungstürme}
    aliases: [Siege towers, Belagerungstürme]
    side: attacker
    price: 1000
    needs: workshop
    text:
      en: >-
        A moving building, pushed by the unit in it. Each move, roll a D6: stuck on 1, else up to
        8" straight ahead; no wheel, march or charge. Once it or its ramp touches a wall, it is an
        adjacent section. Enemies can occupy it. T6, 8 Wounds, harmed only by S6 or more.
      de: >-
        Fahrendes Gebäude, geschoben von der Einheit darin. Je Bewegung ein W6: bei 1 steckt es
        fest, sonst bis 8" geradeaus; kein Schwenk, Marsch oder Sturmangriff. Berührt es oder seine
        Rampe die Mauer, gilt es als Nachbarsektion. Feinde können es besetzen. T6, 8 Lebenspunkte,
        Schaden erst ab S6.
    moves_by: siege-tower
    can_be_sabotaged: true
  ram:
    name: {en: Ram, de: Ramme}
    singular: {en: ram, de: Ramme}
    plural: {en: rams, de: Rammen}
    aliases: [Rams, Rammen]
    side: attacker
    price: 150
    needs: workshop
    text:
      en: >-
        Carried by a unit of 6+ models, at −1 Movement; it can be dropped and picked up. In the
        combat phase it breaches a wall on 6, the gate on 5+.
      de: >-
        Eine Einheit ab 6 Modellen trägt sie, mit Bewegung −1; ablegen und aufheben ist erlaubt.
        In der Nahkampfphase bricht sie eine Mauer auf 6, das Tor auf 5+.
    breaches_on: {wall: 6, gate: 5}
  battering-ram:
    name: {en: Battering ram, de: Rammbock}
    singular: {en: battering ram, de: Rammbock}
    plural: {en: battering rams, de: Rammböcke}
    aliases: [Battering rams, Rammböcke]
    side: attacker
    price: 500
    needs: workshop
    text:
      en: >-
        An Unbreakable chariot: Movement D6+2, T6, 5 Wounds; 5 crew with WS3, BS3, S3, I3, A1, Ld7.
        Straight ahead only; no wheel, march or charge. In the combat phase it breaches a wall on 5+, the
        gate on 4+, never a tower.
      de: >-
        Streitwagen mit Unbreakable: Bewegung W6+2, T6, 5 Lebenspunkte; 5 Mann mit WS3, BS3, S3,
        I3, A1, Ld7. Nur geradeaus; kein Schwenk, Marsch oder Sturmangriff. In der Nahkampfphase bricht er eine Mauer auf
        5+, das Tor auf 4+, nie einen Turm.
    breaches_on: {wall: 5, gate: 4}
    movement: {dice: D6, plus: 2}
  miners:
    name: {en: Miners, de: Mineure}
    singular: {en: team of miners, de: Trupp Mineure}
    plural: {en: teams of miners, de: Trupps Mineure}
    side: attacker
    price: 250
    needs: workshop
    text:
      en: 2 more dice in the artillery phase, against walls and towers only.
      de: 2 Würfel mehr in der Artilleriephase, nur gegen Mauern und Türme.
    artillery_dice: 2
  shields:
    name: {en: Shields, de: Schutzschilde}
    singular: {en: shield, de: Schutzschild}
    plural: {en: shields, de: Schutzschilde}
    aliases: [Shield, Schutzschild, Schilde]
    side: attacker
    price: 100
    needs: workshop
    text:
      en: >-
        Hard cover against non-magical shooting. A unit needs one for each 10 models begun, and
        4+ models to push them, at −1 Movement.
      de: >-
        Harte Deckung gegen nichtmagischen Beschuss. Eine Einheit braucht je angefangene 10
        Modelle einen und zum Schieben 4+ Modelle, mit Bewegung −1.
    covers_models: 10
    pushed_by: 4

  reinforced-tower:
    name: {en: Reinforced tower, de: Verstärkter Turm}
    singular: {en: reinforced tower, de: verstärkter Turm}
    plural: {en: reinforced towers, de: verstärkte Türme}
    aliases: [Reinforced towers, Verstärkte Türme]
    side: defender
    price: 350
    needs: workshop
    text:
      en: The tower and a war machine on it have a 5+ save in the artillery phase.
      de: Der Turm und eine Kriegsmaschine darauf haben in der Artilleriephase einen Rettungswurf von 5+.
    feature: reinforced
    stands_on: [tower]
    save: 5
  reinforced-gate:
    name: {en: Reinforced gate, de: Verstärktes Tor}
    singular: {en: reinforced gate, de: verstärktes Tor}
    plural: {en: reinforced gates, de: verstärkte Tore}
    side: defender
    price: 350
    needs: workshop
    text:
      en: The gate has a 5+ save against artillery and both kinds of ram.
      de: Das Tor hat gegen Artillerie, Ramme und Rammbock einen Rettungswurf von 5+.
    feature: reinforced
    stands_on: [gate]
    save: 5
  boiling-oil:
    name: {en: Boiling oil, de: Siedendes Öl}
    singular: {en: pot of boiling oil, de: Kessel mit siedendem Öl}
    plural: {en: pots of boiling oil, de: Kessel mit siedendem Öl}
    aliases: [Oil, Öl]
    side: defender
    price: 250
    needs: workshop
    text:
      en: 'In the shooting phase the unit on this section lays the 3" template against its outer side: S4, AP −1.'
      de: 'In der Fernkampfphase legt die Einheit dieser Sektion die 3"-Schablone außen an: S4, AP −1.'
    feature: oil
    stands_on: [wall, gate, tower]
  wizard-tower:
    name: {en: Wizard tower, de: Magierturm}
    singular: {en: wizard tower, de: Magierturm}
    plural: {en: wizard towers, de: Magiertürme}
    side: defender
    price: 500
    needs: mages-guild
    text:
      en: A wizard who is inside as a round begins knows every spell of one of their lores.
      de: Ein Zauberer, der zu Rundenbeginn darin steht, beherrscht alle Zauber einer seiner Schulen.
    feature: wizard
    stands_on: [tower]
    at_most: 1
  stones:
    name: {en: Stones, de: Steine}
    side: defender
    price: 0
    text:
      en: 'On walls and towers, front-rank models without missile weapons throw stones: 1", S3, always hitting on 5+.'
      de: 'Auf Mauern und Türmen wirft das erste Glied ohne Schusswaffen Steine: 1", S3, Treffer immer auf 5+.'
