# Queries, each with the keys of the articles that may come first for it. Model-written.
mighty-realms:
  Nebelregeln: fog
  Mauerschaden: siege-breaches
  Artefakt: army-artefacts
  Schnee auf dem Tisch: frost
  Sonderregeln: special-rules
  aufgeben: conceding
  concede: conceding
  Siegbedingungen: victory-conditions
  Siegmarker: markers
  Zauberwurf: casting
  Verstärkungen: reinforcements
  Spieldauer: length
  Neuwurf: rerolls
  visibility: sight
  Veteranen: veterans
  Sieg: victory-conditions
  Aufstelung: deployment
  Wetetr: weather
  Wagenplünderung: supply-run
  Ramm bock: battering-ram
  kann ich aufgeben: conceding
  was kostet ein Belagerungsturm: siege-tower
  kapitulieren: conceding
  surrender: conceding
  Aufgabe: conceding
  wie viele Runden: length
  game length: length
  Spielende: length
  wer fängt an: first-turn
  who goes first: first-turn
  Wiederholungswurf: rerolls
  re-rolls: rerolls
  Siegmarken: markers
  victory tokens: markers
  Siegesbedingung: victory-conditions
  how to win: victory-conditions
  Nachschub: reinforcements supply-run
  reinforcments: reinforcements
  Veteraneneinheit: veterans
  Zauberspruch-Würfe: casting casting-modifiers
  Bannwurf: dispelling
  Sichtweite: sight fog heavy-rain night
  line of sight: sight fog heavy-rain night
  Mauerkampf: siege-combat
  Rangbonus: siege-combat
  Kampfergebnis: siege-combat
  Sturmleitern: siege-storming
  Wurfhaken: siege-storming
  ladders: siege-storming
  Katapult: siege-artillery
  trebuchet: siege-artillery
  Abwehrfeuer: siege-artillery siege-storming
  Fehlzündung: siege-volleys
  Burgtor: siege-gate
  Mauerdurchbruch: siege-breaches
  Belagerungstürme: siege-tower
  Belagerunsturm: siege-tower
  Rambock: battering-ram
  heißes Öl: oil boiling-oil
  sappers: miners
  Tunnel: miners
  mantlets: shields
  Entsatzheer: siege-relief
  Entsatztrupen: siege-relief
  Schlamm: mud
  Schnee: frost
  Blitz: thunderstorm
  Regen: heavy-rain
  Panik: foreboding
  Wirbel: vortex
  Magiewinde: winds
  Wettertabelle: weather
  Versorgungswagen: supply-run
  Karren: supply-run
  Plündern-Token: supply-run
  Köderzone: ambush
  Steinschlag: mountain rocky-road
  Gefahrenzonen: cliff mountain rocky-road
  Monument des Ruhms: will-of-the-gods
  Furten: river
  Alliierte: army-reserve army-limits
  mercenaries: army-limits
  Grand Melee: army-limits
  Guerillakrieg: army-no-capital
  Terminprobleme: unplayed
  no-show: unplayed
  Remis: draw
  Aufstellungszone: deployment
  Geländestücke: terrain
  Belagerungsbudget: siege-points
  BP: siege-points
  KSP: map-victory
  Bauphase: map-building map-round
  Artefakt-Expedition: map-expedition
  Diplomatie: map-trade
  Startwerte: map-start
  Armeepunkte-Limit: map-pool
  Wolfsgrube: map-dungeons talisman-of-ulric
  Ingenieurshalle: engineers-hall
  Magier: army-wizards
  Zauberturm: wizard-tower
  Deckung: siege-shooting shields
  Giftattacken: sapphire-of-nurgle
  Innenhof: siege-movement city-siege capital-siege fortress-siege victory-conditions
  Nekromanten: dark
  totaler Sieg: complete-victory
  thunderstrom: thunderstorm
  Schaden bei Durchbrechen: siege-breaches
heider:
  Hungermarker: hunger
  starvation: hunger
  verhungern: hunger
  Versorgungsphase: hunger phases
  Planungsphase: phases
  Auswertungsphase: aftermath
  anwerben: recruiting
  Verstärkung: recruiting
  Teleportation: legion wardens
  Wachtürme: watchtower
  Monoliten: monolith
  Bauernhof: farm
  Stadtmauern: wall
  Startarmee: start
  Unentschieden: aftermath
  Brücke: scenarios
  Dörfer: village
  undead: legion
army-orders:
  Rückzugsbefehle: r
  fliehen: r retreat
  verfolgen: n
  chase: n
  Schiffe: fights
  navy: fights
  Eroberung: conquest
  Sonderbefehle: special
  Grundbefehle: pairings
  Befehlstabelle: pairings
  Verhandlungen: v
  Mindeststärke: conquest
  Angrifsbefehl: a
  Bündnis: allies
hex-campaign:
  distaccamenti: detachments
  punti movimento: movement-points
  palude: terrain-costs
  imboscate: ambush
  fianco: approaches
  Flankenangriff: approaches
  assedio: final-assault approaches fortified
  punti vittoria: scoring
  stendardo catturato: scoring
  Banner erobert: scoring
  friendly fire: stray-shots
  corpo a corpo: stray-shots
  sconfitto: aftermath second-defeat
  Bewegungskosten: terrain-costs
  castelli: fortified
  Spielviertel: scoring
  condizioni di vittoria: campaign-victory
tournament:
  regola del 7: lucky-seven
  Glückssieben: lucky-seven
  valore di rottura: break-point
  schieramento: deployment
  chi inizia per primo: first-turn
  riscaldamento: warm-up
  oggetti magici: items
  Ascia del Carnefice: executioners-axe
  rune naniche: rune-of-invisibility burning-rune
  ordine di attacco: strike-order
  always strikes first: strike-order
  Zweihänder: strike-order
  Vetos: veto
  Spieldauer: victory length
  Sichtlinie: hills
  proxies: stand-ins
  special characters: list-rules
  Punktelimit: limits
  Potere Totale: total-power
  breakpoint: break-point
