# Further names for articles, by their ids. See common.yaml.
approaches: >-
  Angriffsrichtung, Flanke, Flankenangriff, Rückenangriff, von hinten, Punktabzug, flank, flank attack, rear attack,
  direction of attack, quando gli eserciti si scontrano, lato d'ingresso dell'attaccante, fronte, fianco,
  fianco anteriore, fianco posteriore, retro, penalità
final-assault: Belagerung, Belagerungsregeln, siege, assedio, fortezza
fortified: città, castello, Belagerung, siege, assedio
city-guard: guardia della città, elfi scuri, multibalestra, campione, alfiere, musico
errata: >-
  Errata, Korrekturen, appunti sulla magia, oggetti magici, rune naniche, ordine di attacco, regole aggiuntive,
  correzioni del regolamento, mantello, spada, scettro, ascia, armatura, runa, torneo, Turnier, tournament
aftermath: >-
  nach der Schlacht, Niederlage, sammeln, neu formieren, after the battle, defeat, regroup, rally,
  esercito sconfitto, si riorganizza, tiro di dado, termine della battaglia
second-defeat: zweimal verloren, defeated twice, sconfitto 2 volte, seconda sconfitta
blocked: Rückzug, Flucht, eingekesselt, retreat, surrounded, casella dietro, fuggire, ritirata
quick-rule: optionale Regel, optional rule, regole alternative, velocizzare la campagna
detachments: >-
  Kampagnenpunkte, Armeegröße, Aufstellung, Startaufstellung, campaign points, army size, deployment,
  distaccamenti, composizione degli eserciti, disposizione degli eserciti, punti campagna, basetta
movement-points: >-
  elfi alti, elfi silvani, non morti, nani,
  Bewegung, Reichweite, drehen, Richtungswechsel, BP, MP, pM, movement, facing, movimento, punti movimento,
  cambio di direzione
terrain-costs: >-
  Bewegungskosten, Gelände, unpassierbar, Hexfeld, Sechseck, movement cost, terrain, impassable, hex, terreno,
  pM richiesti, esagono, casella, invalicabile, impassabile, intransitabile, laghi, precipizi, fiume guadabile
campaign-victory: >-
  Siegbedingungen, Kampagnendauer, Kampagnenende, Spieldauer, victory conditions, campaign length,
  durata della campagna, condizioni di vittoria
map-deployment: Startreihe, Kartenrand, starting row, map edge
map-turns: Zugreihenfolge, abwechselnd, durchziehen, stapeln, turn order, pass through, stacking
map-attacks: Unentschieden, Remis, ausweichen, draw, tie, pareggio
