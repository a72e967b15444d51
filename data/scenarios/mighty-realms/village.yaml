id: village
name: {en: Fight for the Village (stand-in), de: Kampf um das Dorf (Ersatz)}
aliases: [Kampf um das Dorf, Fight for the Village]
text:
  en: Played as an Open Battle for the village centre.
  de: Gespielt wird eine Offene Feldschlacht um die Dorfmitte.
rounds: 6
first_turn: roll-off
terrain:
  pieces: 6
  first: attacker
  centre_objective: {en: the village centre, de: die Dorfmitte}
deployment:
  - text:
      en: Deploy a unit each in turn, {attacker} first. War machines go down together, characters last.
      de: Stellt im Wechsel je eine Einheit auf, {attacker} zuerst. Kriegsmaschinen kommen alle auf einmal, Helden als Letzte.
  - only: any-ally
    text: {en: Allies deploy with the army that they support., de: Verbündete stellen mit ihrer Hauptarmee auf.}
objective:
  kind: hold
  name: {en: Village centre, de: Dorfmitte}
  with_article: {en: the village centre, de: die Dorfmitte}
  unheld: draw
