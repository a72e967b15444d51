id: open-battle
name: {en: Open Battle, de: Offene Feldschlacht}
aliases: ["4"]
text:
  en: A pitched battle for an objective in the centre.
  de: Eine Feldschlacht um ein Ziel in der Tischmitte.
rounds: 6
first_turn: roll-off
terrain:
  pieces: 6
  first: attacker
  centre_objective: {en: "a watchtower, temple, hill or the like", de: "Wachturm, Tempel, Hügel oder Ähnliches"}
deployment:
  - text:
      en: Deploy a unit each in turn, {attacker} first. War machines go down together, characters last.
      de: Stellt im Wechsel je eine Einheit auf, {attacker} zuerst. Kriegsmaschinen kommen alle auf einmal, Helden als Letzte.
  - only: any-ally
    text: {en: Allies deploy with the army that they support., de: Verbündete stellen mit ihrer Hauptarmee auf.}
objective:
  kind: hold
  name: {en: Objective, de: Strategisches Ziel}
  with_article: {en: the objective, de: das strategische Ziel}
  unheld: draw
