artefacts:
  cloak-of-ras-mangar:
    name: {en: Cloak of Ras-Mangar, de: Mantel von Ras-Mangar}
    text:
      en: No spell affects the bearer, directly or indirectly, not even a friendly one.
      de: Kein Zauber wirkt auf den Träger, weder direkt noch indirekt, auch kein eigener.
  blood-axe-of-khorne:
    name: {en: Blood Axe of Khorne, de: Blutaxt des Khorne}
    text: {en: "Two-handed weapon: +2 S, AP −3, +1 A.", de: "Zweihändig: S +2, AP −3, A +1."}
  ring-of-twilight:
    name: {en: Ring of Twilight, de: Ring des Zwielichts}
    text:
      en: 'Direct shooting from more than 8" away cannot target the bearer or their unit.'
      de: 'Direkter Beschuss aus über 8" kann weder den Träger noch seine Einheit anvisieren.'
  shallyas-defiance:
    name: {en: Shallya's Defiance, de: Shallyas Trutz}
    text:
      en: Shield. Whoever challenges the bearer has −2 A (at least 1). Bearer and unit have a 5+ ward save against spells.
      de: Schild. Wer den Träger herausfordert, hat A −2 (nie unter 1). Träger und Einheit haben gegen Zauber einen Rettungswurf von 5+.
  talisman-of-ulric:
    name: {en: Talisman of Ulric, de: Talisman des Ulric}
    text:
      en: The bearer regains 1 lost wound as each round begins.
      de: Zu Beginn jeder Runde bekommt der Träger 1 verlorenen Lebenspunkt zurück.
    each_round: true
  staff-of-arcane-knowledge:
    name: {en: Staff of Arcane Knowledge, de: Stab des arkanen Wissens}
    text:
      en: The bearer chooses one more spell of their lore. Their level stays the same.
      de: Der Träger wählt einen Zauber mehr aus seiner Schule. Sein Level bleibt gleich.
  sapphire-of-nurgle:
    name: {en: Sapphire of Nurgle, de: Saphir des Nurgle}
    aliases: [Sapphir des Nurgle]
    text:
      en: "A natural 4+ to hit is poisoned: +2 to wound."
      de: "Jeder Trefferwurf mit einer natürlichen 4+ ist eine Giftattacke: +2 aufs Verwunden."
  golden-armour-of-eldaril:
    name: {en: Golden Armour of Eldaril, de: Goldene Rüstung von Eldaril}
    text:
      en: Plate armour. On 3+, each hit on the bearer in combat also hits the striker, at the same Strength.
      de: Plattenrüstung. Wer den Träger im Nahkampf trifft, wird auf 3+ selbst gleich stark getroffen.
  griffon-blade:
    name: {en: Griffon Blade, de: Greifenklinge}
    text: {en: "Hand weapon: +2 WS, +1 S, +1 A.", de: "Einhändig: WS +2, S +1, A +1."}
  golden-eye-of-tzeentch:
    name: {en: Golden Eye of Tzeentch, de: Goldenes Auge von Tzeentch}
    aliases: [Das Goldene Auge von Tzeentch, The Golden Eye of Tzeentch]
    text:
      en: Every enemy wizard on the table casts at −1.
      de: Jeder gegnerische Zauberer auf dem Tisch zaubert mit −1.
    enemy_casting: -1
  liber-fanatica:
    name: Liber Fanatica
    text:
      en: Book, wizards only. Before the battle, choose one more spell from Daemonology, Dark Magic or Necromancy.
      de: Buch, nur für Zauberer. Vor der Schlacht ein Zauber mehr nach Wahl, aus Dämonologie, Dunkler Magie oder Nekromantie.
    wizards_only: true
