name: {en: Army orders, de: Heeresbefehle}
aliases: [Kampf zwischen Heeren, Der Kampf zwischen Heeren]
revision: 1
credit:
  en: Section 13.1 of a map game's combat rules, on armies and their orders, retold in model-written words.
  de: Abschnitt 13.1 der Kampfregeln eines Spiels um Reiche und Heere, von einem Sprachmodell neu formuliert.

default_order: v

orders:
  r:
    name: {en: Retreat (r), de: Rückzug (r)}
    aliases: [Retreat, Withdraw, Rückzug, Rückzugsbefehl, r-Befehl, r-order]
    conquers: none
    text:
      en: Avoids foreign armies and conquers nothing.
      de: Geht fremden Heeren aus dem Weg und erobert nichts.
  v:
    name: {en: Defend (v), de: Verteidigung (v)}
    aliases: [Defend, Defence, Defense, Verteidigung, Verteidigen, Verteidigungsbefehl, Verhandlung, v-Befehl, v-order]
    conquers: unowned
    text:
      en: Fights only when attacked. Conquers only land of no realm.
      de: Wehrt sich nur. Erobert nur reichsfreies Land.
  a:
    name: {en: Attack (a), de: Angriff (a)}
    aliases: [Attack, Angriff, Angreifen, Angriffsbefehl, a-Befehl, a-order]
    conquers: any
    among_allies: v
    text:
      en: Attacks any army but an ally's. Conquers any land.
      de: Greift alle außer Verbündeten an. Erobert jedes Land.
  "n":
    name: {en: Pursue (n), de: Nachsetzen (n)}
    aliases: [Pursue, Pursuit, Nachsetzen, Nachsetzen-Befehl, n-Befehl, n-order]
    conquers: any
    among_allies: v
    text:
      en: Attacks, gives chase and tries to cut off a retreat.
      de: Greift an, verfolgt und versucht, den Rückzug abzuschneiden.

encounters:
  fight-to-the-end:
    name: {en: Fight to the end, de: Kampf bis zum bitteren Ende}
    text: {en: Neither army can withdraw., de: Kein Heer kann sich zurückziehen.}
  fight:
    name: {en: Fight, de: Kampf}
    text: {en: The loser withdraws., de: Der Verlierer zieht sich zurück.}
  withdrawal:
    name: {en: Withdrawal, de: Rückzug}
    text: {en: There is no fight., de: Es wird nicht gekämpft.}

# Each row holds either way round. Who then takes the field follows from `conquers` above.
pairings:
  n-n: {first: "n", second: "n", encounter: fight-to-the-end}
  n-a: {first: "n", second: a, encounter: fight-to-the-end}
  n-v: {first: "n", second: v, encounter: fight-to-the-end}
  n-r:
    first: "n"
    second: r
    encounter: withdrawal
    pursuit: true
    text:
      en: A faster pursuer forces a fight; any other takes the field.
      de: Ein schnellerer Verfolger erzwingt den Kampf; sonst nimmt er das Feld.
  a-a: {first: a, second: a, encounter: fight}
  a-v: {first: a, second: v, encounter: fight}
  a-r:
    first: a
    second: r
    encounter: withdrawal
    text:
      en: The retreating army leaves, and the attacking one takes the field.
      de: Das Heer mit r-Befehl weicht, das angreifende nimmt das Feld.
  v-v:
    first: v
    second: v
    encounter: withdrawal
    both_withdraw: true
    text:
      en: Both draw back to leave room for talks. Nobody takes the field.
      de: Beide weichen, damit verhandelt werden kann. Niemand nimmt das Feld.
  v-r:
    first: v
    second: r
    encounter: withdrawal
    text:
      en: The retreating army leaves. The other takes the field if no realm owns it.
      de: Das Heer mit r-Befehl weicht. Das andere nimmt das Feld, wenn es keinem Reich gehört.
  r-r:
    first: r
    second: r
    encounter: withdrawal
    both_withdraw: true
    text:
      en: Both leave without learning more of each other.
      de: Beide weichen, ohne Näheres übereinander zu erfahren.

rulings:
  pursuit:
    en: Only a strictly faster pursuer catches up, for an ordinary fight. Any other takes the field.
    de: Nur ein schnellerer Verfolger holt ein, zu einem gewöhnlichen Kampf; gleich schnell reicht nicht. Sonst nimmt er das Feld.
  combat-table:
    en: The GM's combat table is secret, so a fight's outcome is entered, not computed.
    de: Die Kampftabelle der Spielleitung ist geheim; der Ausgang wird eingetragen, nicht berechnet.
  special:
    en: A basic order is enough. If you have a special order, write it as text, and choose the basic order that it comes to here.
    de: Ein Grundbefehl genügt. Hast du einen Sonderbefehl, schreib ihn als Text und wähle den Grundbefehl, auf den er hier hinausläuft.
  allies:
    en: Against an ally, attack and pursue count as defend, unless the order expressly says otherwise.
    de: Gegen Verbündete gelten Angriff und Nachsetzen als Verteidigung, außer der Befehl sagt es ausdrücklich anders.
  after-a-fight:
    en: The winner takes the field if its order can conquer it. Losing a fight to the end wipes an army out.
    de: Der Sieger nimmt das Feld, wenn sein Befehl es erobern kann. Wer einen Kampf bis zum bitteren Ende verliert, ist aufgerieben.
  draw:
    en: After a drawn fight the GM says who stays.
    de: Nach einem unentschiedenen Kampf sagt die Spielleitung, wer bleibt.
  direction:
    en: The rules name no die for a flight. Take the neighbouring field nearest the rolled direction; if it is barred, the GM decides.
    de: Die Regeln nennen keinen Würfel für die Flucht. Es gilt das Nachbarfeld, das der Richtung am nächsten liegt; ist es versperrt, entscheidet die Spielleitung.

# The choice of a rule system shows this line.
topics:
  purpose:
    chapter: {en: Common questions, de: Häufige Fragen}
    name: {en: What this is for, de: Wofür das gedacht ist}
    text:
      en: "A map game: two armies meet, and their orders decide."
      de: "Spiel um Reiche: Zwei Heere treffen sich, ihre Befehle entscheiden."
