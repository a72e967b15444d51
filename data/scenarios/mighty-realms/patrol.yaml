id: patrol
name: {en: On Patrol, de: Auf Patrouille}
aliases: ["3"]
text:
  en: Two vanguards meet, and the armies follow in waves. Units enter and leave the table as in your rulebook.
  de: Zwei Vorhuten treffen sich, die Armeen folgen in Wellen. Wie Einheiten den Tisch betreten und verlassen, sagt euer Regelbuch.
rounds: 6
first_turn: roll-off
terrain: {pieces: 6, first: attacker}
deployment:
  - text:
      en: Deploy 25% of each main army, a unit each in turn, {defender} first. War machines go down together, characters last. The rest waits in reserve. We read the 25% as an upper limit.
      de: Stellt je 25% der Hauptarmee auf, im Wechsel eine Einheit, {defender} zuerst. Kriegsmaschinen kommen alle auf einmal, Helden als Letzte. Der Rest wartet in Reserve. Die 25% lesen wir als Obergrenze.
    share: {percent: 25, of: [attacker, defender]}
  - only: any-ally
    text: {en: Allies wait in reserve until round 3., de: Verbündete warten bis Runde 3 in Reserve.}
arrivals:
  - round: 2
    drawn_at: own-zone
    percent: 25
    text:
      en: "{player} brings on the next 25% in the movement phase, at their zone's long edge. Your rulebook says if they may march or charge."
      de: "{player} bringt in der Bewegungsphase die nächsten 25%, an der Längskante der eigenen Zone. Ob sie marschieren oder angreifen dürfen, sagt euer Regelbuch."
  - round: 3
    drawn_at: own-zone
    percent: 50
    text:
      en: "{player} brings on the last 50% in the movement phase, at their zone's long edge."
      de: "{player} bringt in der Bewegungsphase die letzten 50%, an der Längskante der eigenen Zone."
  - round: 3
    drawn_at: own-zone
    ally: true
    text:
      en: "{ally} arrives there too, with the whole army."
      de: "{ally} trifft dort ebenfalls ein, mit der ganzen Armee."
objective:
  kind: break-through
  feat:
    en: a unit has left the table through the enemy's zone (no ally, and not fleeing)
    de: eine Einheit hat den Tisch durch die feindliche Zone verlassen (kein Verbündeter, nicht fliehend)
  if_clause:
    en: one of their units has left the table through the enemy's zone (no ally, and not fleeing)
    de: eine eigene Einheit den Tisch durch die feindliche Zone verlassen hat (Verbündete und Fliehende zählen nicht)
  defender_cancels: true
