# The items' names are translated from the Italian, and may differ from those on your cards.
topics:
  one-army-items:
    chapter: &items {en: Item errata, de: Errata zu Gegenständen}
    name: {en: Items for one army only, de: Gegenstände für nur eine Armee}
    text:
      en: >-
        Dazzling Armour: Bretonnia. Cloak of Shadows: Skaven. Sword of Justice and Silver Seal:
        Empire. Sword of Teclis: High Elves. Executioner's Axe: Dark Elves.
      de: >-
        Blendende Rüstung: Bretonia. Schattenmantel: Skaven. Schwert der Gerechtigkeit und Silbernes
        Siegel: Imperium. Schwert des Teclis: Hochelfen. Henkersaxt: Dunkelelfen.
  executioners-axe:
    chapter: *items
    name: {en: Executioner's Axe, de: Henkersaxt}
    text:
      en: It kills outright, with no armour save, on a 6 to wound instead of a 6 to hit.
      de: Sie tötet sofort und ohne Rüstungswurf bei einer 6 zum Verwunden, nicht zum Treffen.
  morks-war-banner:
    chapter: *items
    name: {en: Mork's War Banner, de: Morks Kriegsbanner}
    text:
      en: A wizard touching the unit dies only on a 4+. Roll on contact, and at the start of each of his turns while it lasts.
      de: Ein Zauberer in Kontakt mit der Einheit stirbt nur bei 4+. Gewürfelt wird beim Kontakt und zu Beginn jedes seiner Züge, solange er besteht.
  forbidden-rod:
    chapter: *items
    name: {en: Forbidden Rod, de: Verbotenes Zepter}
    text:
      en: Roll after each spell cast with it. On a 4+ the bearer takes D3 wounds and the rod is spent for good.
      de: Würfle bei jedem Zauber damit. Bei 4+ verliert der Träger W3 Lebenspunkte, und das Zepter ist für immer leer.
  book-of-secrets:
    chapter: *items
    name: {en: Book of Secrets, de: Buch der Geheimnisse}
    text:
      en: >-
        The opponent rolls and picks the characteristic that drops, for good. None goes to 0 while
        there is another choice. Lost Movement does not slow a mount or chariot.
      de: >-
        Der Gegner würfelt und wählt den Wert, der dauerhaft sinkt. Keiner fällt auf 0, solange es
        eine andere Wahl gibt. Weniger Bewegung bremst weder Reittier noch Streitwagen.
  plaque-of-dominion:
    chapter: *items
    name: {en: Plaque of Dominion, de: Tafel der Vorherrschaft}
    text: {en: "One use a battle, not one a turn.", de: "Einmal je Schlacht, nicht je Zug."}
  cloaks:
    chapter: *items
    name: {en: "Cloaks of Shadows, Mists and Feathers", de: "Schatten-, Nebel- und Federmantel"}
    text:
      en: Only for single models on foot, which a Slann is not. The Cloak of Feathers has one use a battle.
      de: Nur für einzelne Modelle zu Fuß; ein Slann ist keines. Der Federmantel wirkt einmal je Schlacht.
  casket-of-sorcery:
    chapter: *items
    name: {en: Casket of Sorcery, de: Schatulle der Zauberei}
    text: {en: "It costs 50 points, not 25.", de: "Sie kostet 50 Punkte, nicht 25."}
  sword-of-destruction:
    chapter: *items
    name: {en: Sword of Destruction, de: Schwert der Zerstörung}
    text:
      en: Its bearer can have no other magic item and no Chaos Reward. By exception, the sword affects Rewards too.
      de: Sein Träger darf keinen anderen magischen Gegenstand und keine Chaosbelohnung haben. Ausnahmsweise wirkt es auch auf Belohnungen.
  rune-of-invisibility:
    chapter: &runes {en: Dwarf runes, de: Zwergenrunen}
    name: {en: Rune of Invisibility, de: Rune der Unsichtbarkeit}
    text:
      en: >-
        It hides a war machine only until it moves. Either place the model and say so, or mark it on
        a sketch and place it when it moves or fires.
      de: >-
        Sie verbirgt eine Kriegsmaschine nur, bis diese sich bewegt. Stell das Modell auf und sag es
        an, oder zeichne es in eine Skizze und stell es erst beim Bewegen oder Schießen hin.
  burning-rune:
    chapter: *runes
    name: {en: Burning Rune, de: Brennende Rune}
    text:
      en: Any war machine with solid shot may have it, organ guns too.
      de: Jede Kriegsmaschine mit festen Geschossen darf sie tragen, auch Orgelkanonen.
  strike-order:
    chapter: &combat {en: Close combat, de: Nahkampf}
    name: {en: Strike order, de: Schlagreihenfolge}
    text:
      en: >-
        Items that strike first go before all else, two-handed weapons or not. Assassins come next,
        before anyone without a magic weapon; then chargers, then the rest by Initiative, and
        two-handed weapons last. Among equals, Initiative decides, then a die.
      de: >-
        Gegenstände mit Erstschlag gehen allem vor, auch mit Zweihandwaffe. Es folgen Assassinen,
        vor allen ohne magische Waffe; dann Angreifer, der Rest nach Initiative und zuletzt
        Zweihandwaffen. Unter Gleichen entscheidet die Initiative, dann ein Würfel.
  magic-weapons:
    chapter: *combat
    name: {en: Magic weapons, de: Magische Waffen}
    text:
      en: >-
        Only the card's rules apply, not those of the ordinary weapon of that kind. Against the Sword
        of Destruction a magic lance or flail cannot be used at all, not even as an ordinary one.
      de: >-
        Es gelten nur die Regeln der Karte, nicht die der gewöhnlichen Waffe dieser Art. Gegen das
        Schwert der Zerstörung sind magische Lanzen oder Flegel gar nicht nutzbar, auch nicht als gewöhnliche.
