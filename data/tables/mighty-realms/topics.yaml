topics:
  siege-sections:
    chapter: &siege {en: Siege rules, de: Belagerungsregeln}
    name: {en: Sections, de: Sektionen}
    text:
      en: 'The gate, each of the 4 towers and each piece of wall (two ranks deep, about 6" long) is one section, and counts as a building of its own.'
      de: 'Das Tor, jeder der 4 Türme und jedes Mauerstück (zwei Glieder tief, etwa 6" lang) ist eine Sektion und gilt als eigenes Gebäude.'
  siege-points:
    chapter: *siege
    name: {en: Siege points, de: Belagerungspunkte}
    text:
      en: >-
        Each side may spend its main army's points. A fortress adds 250 for the defender, a capital
        500. A defender with the smaller army also adds the ally's points. A tower takes only one
        purchase. Buying needs a Workshop; the wizard tower needs a Mages' Guild instead.
      de: >-
        Jede Seite darf die Punkte ihrer Hauptarmee ausgeben. Eine Festung gibt dem Verteidiger 250
        dazu, eine Hauptstadt 500. Ist seine Armee die kleinere, zählt auch sein Verbündeter. Auf
        einen Turm passt nur ein Kauf. Zum Kaufen braucht es eine Werkstatt, für den Magierturm
        stattdessen eine Magiergilde.
  siege-artillery:
    chapter: *siege
    name: {en: Artillery before the battle, de: Artillerie vor der Schlacht}
    text:
      en: >-
        The defender rolls 2 dice for each cannon and stone thrower; each 6 destroys a war machine.
        Then the attacker rolls 2 for each cannon, stone thrower and bolt thrower, and rolls each 6
        again: 1–3 destroys a war machine, 4–6 breaches a section (not from a bolt thrower). Targets
        must be in range and sight. By our ruling only those sixes act; a group may let every die act.
      de: >-
        Der Verteidiger wirft je Kanone und Steinschleuder 2 Würfel; jede 6 zerstört eine
        Kriegsmaschine. Dann wirft der Angreifer 2 je Kanone, Stein- und Speerschleuder und jede 6
        noch einmal: 1–3 zerstört eine Kriegsmaschine, 4–6 bricht eine Sektion (nicht mit
        Speerschleudern). Ziele müssen in Reichweite und Sicht sein. Nach unserer Auslegung wirken nur
        diese Sechsen; eine Gruppe kann auch jeden Würfel wirken lassen.
  siege-volleys:
    chapter: *siege
    name: {en: The defenders' volleys, de: Salven der Verteidiger}
    text:
      en: >-
        After the artillery, defenders may shoot twice (no spells), except cannons and stone throwers
        that have just fired. A war machine that misfires now rolls on no misfire table, but cannot
        shoot in round 1.
      de: >-
        Nach der Artillerie schießen die Verteidiger bis zu zweimal (keine Zauber), außer Kanonen und
        Steinschleudern, die eben gefeuert haben.
        Bei einem Fehlschuss setzt die Maschine in Runde 1 aus, ohne Wurf auf der Fehlschusstabelle.
  siege-movement:
    chapter: *siege
    name: {en: Moving in a fortress, de: Bewegung in der Festung}
    text:
      en: >-
        Each of these takes a unit's whole move: going to a free adjacent section; swapping with a
        friend next door; stepping down into the courtyard or outside; entering a free wall that it
        touches. It may reform when it steps down or enters. Towers are entered only from the
        courtyard or an adjacent section. A unit that wins a fight for a section occupies it.
      de: >-
        Die ganze Bewegung kostet jeweils: auf eine freie Nachbarsektion wechseln; mit einem Freund
        nebenan tauschen; in den Hof oder nach draußen absteigen; eine berührte freie Mauer
        besteigen. Beim Ab- und Aufsteigen darf neu formiert werden. In Türme geht es nur vom Hof
        oder von einer Nachbarsektion. Wer den Kampf um eine Sektion gewinnt, besetzt sie.
  siege-towers:
    chapter: *siege
    name: {en: War machines on towers, de: Kriegsmaschinen auf Türmen}
    text:
      en: A war machine may stand on a tower if it fits. Its crew may defend the tower; if the tower falls, the machine is destroyed.
      de: Passt eine Kriegsmaschine auf einen Turm, darf sie dort stehen. Ihre Besatzung darf ihn halten; fällt er, ist die Maschine verloren.
  siege-gate:
    chapter: *siege
    name: {en: The gate, de: Das Tor}
    text:
      en: >-
        A side controls the gate with a unit touching it, or by being the only one to hold an
        adjacent section. Failing both, the defender does. That side moves, sees and charges through
        it as if it were not there. If both have a claim to it, agree who controls it.
      de: >-
        Das Tor kontrolliert, wer es mit einer Einheit berührt oder als Einziger eine Nachbarsektion
        hält; sonst der Verteidiger. Für diese Seite behindert es weder Bewegung noch Sicht noch
        Sturmangriffe. Haben beide Anspruch darauf, einigt euch.
  siege-shooting:
    chapter: *siege
    name: {en: Shooting in a siege, de: Schießen bei Belagerungen}
    text:
      en: Each section shoots with at most 10 models and 1 war machine. Targets behind walls or on towers have partial cover (−1 to hit).
      de: Je Sektion schießen höchstens 10 Modelle und 1 Kriegsmaschine. Wer hinter Mauern oder auf Türmen steht, hat teilweise Deckung (Treffen −1).
  siege-storming:
    chapter: *siege
    name: {en: Storming a section, de: Sektion stürmen}
    text:
      en: >-
        A unit can storm a section that it touches, by ladder (nobody buys these). It may charge with
        its usual charge range, but gains no Initiative. The defenders may Stand & Shoot, with stones or their own weapons.
      de: >-
        Eine Einheit kann eine Sektion, die sie berührt, mit Leitern stürmen (die kosten nichts). Ein
        Sturmangriff reicht so weit wie sonst, bringt aber keine Initiative. Die Verteidiger dürfen
        mit Steinen oder eigenen
        Waffen Stand & Shoot ansagen.
  siege-combat:
    chapter: *siege
    name: {en: Combat on the walls, de: Nahkampf auf den Mauern}
    text:
      en: >-
        Each side picks up to 10 models. Whoever attacks a section from the ground, the courtyard
        too, halves WS and Initiative (round down); not so from a siege tower or through a breach.
        No rank bonus. Defenders add
        +1 to the combat result for each connected section that friends hold. Attackers on the two
        adjacent sections may join in, within the same 10 models. Break tests, retreats and draws
        follow your rulebook.
      de: >-
        Jede Seite bestimmt bis zu 10 Modelle. Wer eine Sektion vom Boden aus angreift, auch vom Hof,
        halbiert WS und Initiative (abrunden), außer vom Belagerungsturm oder durch eine Bresche. Kein Gliederbonus. Je
        verbundene Sektion in Freundeshand zählen Verteidiger +1 zum Kampfergebnis. Angreifer auf den
        beiden Nachbarsektionen dürfen mitkämpfen, innerhalb derselben 10 Modelle. Für Break-Test,
        Rückzug und Gleichstand gilt euer Regelbuch.
  siege-breaches:
    chapter: *siege
    name: {en: Breaches, de: Breschen (durchbrochene Sektionen)}
    text:
      en: >-
        When a section is breached, each model there takes an S3 hit with AP −1 on 4+. Defenders who
        lose a fight on it must give it up, backwards or to a free adjacent section, even if they do
        not flee. Whatever would destroy a building only breaches a section.
      de: >-
        Bricht eine Sektion, trifft es dort jedes Modell auf 4+ mit S3 und AP −1. Verlieren
        Verteidiger darauf einen Nahkampf, räumen sie sie auch ohne Flucht, nach hinten oder auf eine
        freie Nachbarsektion. Was sonst Gebäude zerstört, schlägt hier nur eine Bresche.
  siege-relief:
    chapter: *siege
    name: {en: Relief force, de: Entsatztruppen}
    text:
      en: >-
        25–50% of the defender's points, with all cavalry; or the ally's whole army instead. From
        round 2, as the defender's turn begins, it arrives on 2D6 + round ≥ 10, as reinforcements,
        on a rolled table edge. If cavalry is over 50%, only so many whole units join the relief
        force as come nearest to 50%.
      de: >-
        25–50% der Punkte des Verteidigers, samt aller Kavallerie; oder stattdessen die ganze Armee
        des Verbündeten. Ab Runde 2 kommen sie bei 2W6 + Runde ≥ 10, wenn der Zug des Verteidigers
        beginnt, als Verstärkung an einer erwürfelten Tischkante. Hat die Kavallerie über 50%, kommen nur
        so viele ganze Einheiten zum Entsatz, dass es möglichst genau 50% sind.

  army-limits:
    chapter: &army {en: Building an army, de: Armeeaufbau}
    name: {en: Points and units, de: Punkte und Einheiten}
    text:
      en: >-
        An army has 500 to 2500 points, within the realm's limit. No character or unit may cost over
        25% of it. Mercenaries are allowed; allied contingents only if the GM agreed before the campaign.
      de: >-
        Eine Armee hat 500 bis 2500 Punkte, im Rahmen des Reichslimits. Kein Charakter und keine
        Einheit kostet über 25% davon. Söldner sind erlaubt, Alliierte nur, wenn die Spielleitung
        vor der Kampagne zugestimmt hat.
  army-wizards:
    chapter: *army
    name: {en: Wizards, de: Zauberer}
    text:
      en: >-
        Any number at levels 1 and 2; one level 3 for each 1000 points, one level 4 for each 2000. A
        wizard general may be level 4 from 2000 points, and must be level 3 from 1000 to 1999.
      de: >-
        Level 1 und 2 beliebig oft; Level 3 einmal je 1000 Punkte, Level 4 einmal je 2000. Ein
        Zauberer als General darf ab 2000 Punkten Level 4 haben; von 1000 bis 1999 hat er Level 3.
  army-reserve:
    chapter: *army
    name: {en: Reserve armies and allies, de: Reservearmeen und Verbündete}
    text:
      en: >-
        A reserve army has at most half the realm's limit, a lesser hero or a wizard up to level 2
        as general, and neither artefact nor veterans. It supports an ally of the same group (light,
        neutral or dark) or defends alone, but never attacks alone.
      de: >-
        Eine Reservearmee hat höchstens das halbe Reichslimit, einen kleinen Helden oder Zauberer bis
        Level 2 als General und weder Artefakt noch Veteranen. Sie hilft Verbündeten derselben Gruppe
        (Licht, Neutral, Dunkelheit) oder verteidigt allein, greift aber nie allein an.
  army-artefacts:
    chapter: *army
    name: {en: Carrying an artefact, de: Artefakte tragen}
    text:
      en: >-
        One for each main army, on a character, for no points. It counts as a magic item of its kind
        (so no second armour). Nothing can dispel or cancel it.
      de: >-
        Eines je Hauptarmee, an einem Charakter, ohne Punktkosten. Es zählt als magischer Gegenstand
        seiner Art (also keine zweite Rüstung). Nichts kann es bannen oder aufheben.
  army-no-capital:
    chapter: *army
    name: {en: A realm without its capital, de: Reich ohne Hauptstadt}
    text:
      en: It fields one main army of up to 2000 points, and neither earns nor spends resource points.
      de: Es stellt eine Hauptarmee bis 2000 Punkte und kann Ressourcenpunkte weder erwirtschaften noch ausgeben.

  casting-modifiers:
    chapter: &faq {en: Common questions, de: Häufige Fragen}
    name: {en: Adding up casting modifiers, de: Zaubermodifikatoren verrechnen}
    text:
      en: Modifiers from different sources add up. Of several from one source, such as magic items and artefacts, only the largest counts.
      de: Verschiedene Quellen werden addiert. Von mehreren aus derselben Quelle, etwa Gegenständen und Artefakten, zählt nur der größte.
  complete-victory:
    chapter: *faq
    name: {en: Complete victory, de: Vollständiger Sieg}
    text:
      en: The defender also takes one of the attacker's territories next to the defended one, if there is one; never a city, capital or fortress. A siege gives no complete victory.
      de: Der Verteidiger nimmt dem Angreifer zusätzlich ein Nachbargebiet des verteidigten ab, sofern es eines gibt; nie Stadt, Hauptstadt oder Festung. Bei Belagerungen gibt es ihn nicht.
  table-size:
    chapter: *faq
    name: {en: Table size and zone depth, de: Tischgröße und Zonentiefe}
    text:
      en: >-
        The rules' text gives neither, and we lack their diagrams. Use your rulebook's, or agree on
        them. The GM can enter the group's measurements for the campaign.
      de: >-
        Der Regeltext nennt beides nicht, und seine Grafiken fehlen uns. Nehmt die Maße eures
        Regelbuchs oder einigt euch. Die Spielleitung kann eure Maße für die Kampagne eintragen.
  scenario-reroll:
    chapter: *faq
    name: {en: Rerolling the scenario, de: Szenario neu würfeln}
    text:
      en: Two players who have had the rolled scenario before may agree to roll once more. That roll stands.
      de: Hatten die beiden das gewürfelte Szenario schon, dürfen sie einvernehmlich einmal neu würfeln. Dabei bleibt es dann.
  reserves:
    chapter: *faq
    name: {en: Holding units in reserve, de: Einheiten in Reserve halten}
    text: {en: Only where the scenario says so., de: "Nur, wo das Szenario es vorsieht."}
  unplayed:
    chapter: *faq
    name: {en: A battle that is not played, de: Ausgefallene Schlacht}
    text:
      en: >-
        The territory stays with its owner. If the defender could not find a date, the attacker gets
        150 resource points. If only an ally cannot come, the two main players may agree to play without them.
      de: >-
        Das Gebiet bleibt beim Besitzer. Lag es am Termin des Verteidigers, bekommt der Angreifer 150
        Ressourcenpunkte. Fehlt nur ein Verbündeter, dürfen die beiden Hauptspieler einvernehmlich ohne ihn spielen.
