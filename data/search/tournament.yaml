# Further names for articles, by their ids. See common.yaml.
limits: Punktelimit, Armeegröße, Charakterpunkte, army size, punti armata, personaggi, tornei italiani
items: >-
  Gegenstandslimit, item allowance, oggetti magici, oggetti magici in base al livello, numero di oggetti,
  limite del costo totale, campione, eroe, grande eroe, grande mago, maestro di magia, gran maestro,
  stendardo dell'unità, stendardo da battaglia, Runesmith
one-army-items: >-
  Errata, appunti sulla magia, aggiornamenti sugli oggetti magici, Armatura Abbagliante, Spada della Giustizia,
  Spada di Teclis, Sigillo d'Argento
executioners-axe: Ascia del Carnefice
morks-war-banner: Stendardo da Guerra di Mork
forbidden-rod: Scettro Proibito
book-of-secrets: Libro dei Segreti
plaque-of-dominion: Placca della Supremazia
cloaks: Mantel, Umhang, Mantello delle Ombre, Mantello delle Nebbie, Mantello di Piume, modelli a piedi
casket-of-sorcery: Scrigno della Stregoneria
sword-of-destruction: Spada della Distruzione, Ricompense del Caos
rune-of-invisibility: Runa dell'Invisibilità, unsichtbar, invisible
burning-rune: Runa Ardente, cannoni ad organo
rune-of-invisibility burning-rune: Zwergenrunen, dwarf runes, rune naniche
strike-order: >-
  Angriffsreihenfolge, wer schlägt zuerst, Erstschlag, Initiative, Zweihänder, Zweihandwaffe, always strikes first,
  ASF, strikes last, great weapon, ordine di attacco, iniziativa, armi a due mani, colpire per primo, assassini
magic-weapons: armi magiche, Lancia delle Stelle, Flagello di Teschi
list-rules: >-
  Armeeliste, Listenbau, Verbote, verboten, Beschränkungen, besondere Charaktermodelle, Verbündete, Söldner,
  army list, bans, banned, restrictions, special characters, named characters, allies, mercenaries,
  personaggio speciale, Demoni Maggiori, Vermin Lord, multibaliste, regolamento ufficiale
stand-ins: Proxy, Stellvertreter, counts as, principi demoni
terrain: Szenario, scenario, terreno
warm-up: Vorbesprechung, Aufwärmphase, periodo di riscaldamento, riscaldamento
veto: >-
  Gegenstand streichen, Einspruch, ban an item, Virtù Cavalleresche, Ricompense Demoniache, doni del caos
big-guys: Monster, große Modelle, large models, limitazioni Big Guy, mostri, sciami
deployment: Turnierschlacht, Battaglia da Torneo, raggio di carica
special-deployment: Kundschafter, Späher, scouts, schieramento speciale
break-point: >-
  Armee gebrochen, Aufriebspunkt, Flucht der Armee, army rout, broken army, valore di rottura, valore di rotta,
  armata in rotta, Orrori Rosa
lucky-seven: >-
  Glückssieben, Sieben, Lucky 7, Siebener-Regel, Neuwurf, reroll, rule of seven, regola del 7, regola del sette
hills: Sichtlinie, Sicht, Sichtweite, line of sight, LoS, visibility, linea di vista, colline
total-power: totale Kraft, Energiekarte, power card, Potere Totale
victory: >-
  Siegbedingungen, Spieldauer, Spielende, Runden, Rundenzahl, Unentschieden, Remis, victory conditions,
  game length, rounds, turns, draw, tie, vittoria, turni, partita pari
