# Further names for articles, by their ids. See common.yaml.

# Common questions
victory-conditions: >-
  Siegbedingungen, Sieg, gewinnen, wer gewinnt, Missionsziel, Spielziel, Siegziel, Szenarioziel, victory, how to win,
  win conditions, objective, goal
conceding: >-
  aufgeben, Aufgabe, aufgegeben, aufgibt, gibt auf, Handtuch werfen, kapitulieren, Kapitulation, sich ergeben, abbrechen, ausgelöscht,
  keine Einheiten mehr, concede, concession, surrender, give up, gave up, resign, capitulate, wiped out, tabled
length: >-
  Spieldauer, Spiellänge, Dauer, Rundenzahl, Rundenanzahl, Anzahl Runden, Rundenlimit, Runden, letzte Runde,
  Spielende, Ende der Schlacht, wie lange, game length, duration, rounds, turns, number of turns, turn limit,
  last round, end of the game
draw: Unentschieden, Remis, Patt, Gleichstand, kein Sieger, draw, tie, stalemate, no winner
markers: Siegmarker, Siegmarke, Siegesmarker, Marker, Missionsmarker, victory tokens, objective markers
reinforcements: >-
  Verstärkungen, Reserve, Nachschub, Nachzügler, nachrücken, eintreffen, Ankunft, Reservewurf, reserves,
  arrival, arrive
rerolls: Neuwurf, Reroll, neu würfeln, nochmal würfeln, Wiederholungswurf, wiederholen, roll again
veterans: Veteranen, Veteranen-Einheiten, Elite, Erfahrung, veterans, experience
casting: >-
  Zauberwurf, Zauberspruch-Wurf, zaubern, Zauberbonus, Zauberwert, Zauberprobe, Magie, Magiephase, Komplexität, Magieschulen, Lehren,
  cast, spellcasting, casting value, magic, lores
dispelling: Bannen, Bannwurf, Bannen-Würfe, Abwehr-Würfe, dispel
equipment: >-
  Belagerungsgerät, Belagerungsgeräte Angreifer, Belagerungsgeräte Verteidiger, Verteidigungsanlagen,
  Belagerungsmaschinen, Ausrüstung, Preisliste, siege equipment, siege engines, price list
sight: Sichtweite, Sicht, Sichtlinie, Sichtbarkeit, sehen, sight, line of sight, LoS, vision, see
table-size: Spielfeldgröße, Tischmaße, Plattengröße, Maße, board size, table dimensions, measurements
fog heavy-rain night: Sichtweite, Sicht, sight, visibility

# Scenarios
will-of-the-gods: >-
  Szenario 1, scenario 1, Monument, Monument des Ruhms, Monument of Glory, heiliger Ort, Denkmal, Schrein, Hass,
  Sammeln-Test, holy site, shrine, hatred, rally
will-of-the-gods supply-run siege-gate: kontrollieren, Kontrolle, control
supply-run: >-
  Szenario 2, scenario 2, Wagen, Versorgungswagen, Versorgungszug, Karren, Konvoi, Tross, Karawane, plündern,
  Plünder-Token, Wagen kontrollieren und bewegen, Wagen zerstören, Wagen plündern, wagons, carts, convoy,
  baggage train, supply problems, plunder tokens
patrol: Szenario 3, scenario 3, Patrouille, Vorhut, Spähtrupp, patrol, vanguard
open-battle: Szenario 4, scenario 4, Feldschlacht, strategisches Ziel, pitched battle, strategic objective
ambush: Szenario 5, scenario 5, Köder, Köder-Zone, Falle, bait, trap
rocky-road: Szenario 6, scenario 6, Gefahrenzone, Schlucht, Pass, danger zone, stony path
invasion: Szenario 7, scenario 7, Siegmarker, victory markers
scenario: >-
  Szenario bestimmen, Szenariotabelle, Zufalls-Szenario, Szenario wählen, Szenarien, random scenario,
  scenario table, scenario selection
city-siege capital-siege fortress-siege: Belagerung, Belagerungs-Szenarien, Besondere Szenarien, siege
capital-siege fortress-siege: Kontingent, Garnison, Zusatztruppen, contingent, garrison
special-rules: Szenarioregeln, scenario rules
cliff: Abgrund, Absturz, Gefahrenzone, precipice, danger zone
mountain: Steinschlag, Lawine, herabfallende Steine, Gefahrenzone, rockfall, falling rocks, avalanche, danger zone
river: Brücke, Furt, bridge, ford
complete-victory: totaler Sieg, kompletter Sieg, Massaker, Gegenangriff, total victory, crushing victory, massacre
unplayed: >-
  nicht gespielt, Termin, Terminprobleme, Absage, abwesend, nicht angetreten, Spielausfall, Überfall, kampflos,
  no-show, absent, forfeit, cancelled, unplayed, walkover

# Weather and winds
weather: Wettertabelle, Wetter ermitteln, Witterung, weather table
fog: Dunst, neblig, mist, foggy
mud: Schlamm, Matsch, Sumpf, muddy, swampy ground, boggy ground
clear: Sonne, Sonnenschein, klarer Himmel, gutes Wetter, sunny, sunshine
thunderstorm: Blitz, Donner, Unwetter, fliegen, lightning, thunder, storm, flying
soft-ground: einsinken, Befestigungsseile
foreboding: Panik, Paniktest, Omen, panic, panic test
heavy-rain: Regen, Wolkenbruch, rain, downpour
frost: Winter, Schnee, Eis, Glatteis, Glätte, Bodenfrost, Kälte, snow, ice, cold
night: Nachtkampf, nachts, Mond, night fighting, moon, darkness
winds: Magiewinde, Magie-Effekte, Magietabelle, magic winds
flux: instabile Magie, magic flow
light: Helle Magie, Graue Magie, Lichtmagie, Lore of the Lady, Magie der Herrin
dark: Chaosmagie, Bestien-Magie, schwarze Magie, Waagh-Magie, Lore of Chaos, Lore of Beasts
vortex: Wirbel, Strudel, Windrose, Feuersäule, Abweichung, Entfernungswürfel, Artilleriewürfel, scatter, whirlwind

# Sieges
siege-sections: Belagerungsregeln, Mauersegment, Mauerabschnitt, Gelände für Belagerungen, siege rules, wall segment
siege-points: >-
  BP, BL, SP, Budget, Belagerungsgerät kaufen, Einkauf, Vorbereitungen, buy, shop
siege-artillery: >-
  Artillerie, Abwehrfeuer Artillerie, Artilleriefeuer, Artilleriefeuer Angreifer, Artillerie-Phase,
  Vor der Schlacht, Beginn des Angriffs, Bombardement, Vorbeschuss, Kanone, Steinschleuder, Speerschleuder,
  bombardment, barrage, cannon, stone thrower, bolt thrower, pre-battle
siege-volleys: Fernkampf-Salven, Salve, Fehlschuss, Fehlzündung, volley, misfire
siege-movement: >-
  Bewegungsregeln in Festungen, Innenhof, Sektion wechseln, Plätze tauschen, Mauer betreten, Mauer verlassen,
  reformieren, courtyard, swap places, moving between sections, reform
siege-towers: Türme, Mauerturm, Festungsturm, Besatzung, Turm erobern, towers, crew
siege-gate: Tor kontrollieren, Tor öffnen, Ausfall durchs Tor, gate control, sally
siege-shooting: >-
  Schießen, Schießen von der Festung, Schießen auf Ziele in der Festung, von der Mauer schießen, Deckung,
  teilweise Deckung, Trefferwurf, Bogenschützen, shooting, cover, partial cover, archers
siege-storming: >-
  stürmen, Festung stürmen, Mauer stürmen, Mauer angreifen, erstürmen, Leitern, Sturmleitern, Wurfhaken, Enterhaken,
  klettern, Abwehrfeuer, Stehen und Schießen, Stand & Shoot, ladders, grappling hooks, assault, climb, scaling
siege-combat: >-
  Mauer, walls, Nahkampf, Nahkampf-Angriffe, Mauerkampf, Kampf auf der Mauer, Kampfergebnis, Rang-Boni, Rangbonus,
  Gliederbonus, Glieder, ranks, Initiative, halbieren, wall fighting, close combat, combat result, combat resolution,
  rank bonus, weapon skill
siege-breaches: >-
  Bresche, durchbrechen, Durchbruch, Mauerdurchbruch, Mauerbruch, Schaden bei Durchbrechen, Einsturz, Loch in der Mauer,
  zerstörte Mauer, Trümmer, Rückzug, breach, collapse, destroyed wall, rubble, retreat
siege-relief: Entsatz, Entsatzheer, Entsatzarmee, Ersatztruppen, Kavallerie, relief, relief army, cavalry
miners: Sappeure, Tunnel, untergraben, unterminieren, sappers, undermine
shields: Setzschild, Pavese, harte Deckung, mantlets, pavise, hard cover
boiling-oil: heißes Öl, kochendes Öl, Pech, Kessel, Ölkessel, hot oil, burning oil, pitch, cauldron
stones: Steine werfen, Felsen, Felsbrocken, rocks, throwing stones
ram battering-ram: Tor aufbrechen, Tor einrennen, Tor rammen, break the gate
butchery supply-run: Belohnung, reward
battering-ram: Sturmbock, Widder
wizard-tower territory-wizard-tower: Zauberturm, Zaubererturm, mage tower
ram: Handramme, log ram

# Armies
army-limits: >-
  Aufstellungsregeln, Armeeliste, Armee-Zusammenstellung, Armeeaufbau, Listenbau, Grand Melee, Söldner,
  Armeegröße, Mindestgröße, Punktelimit, army list, army composition, mercenaries, army size, points limit
army-wizards: Magier, mage, Zaubererstufe, Magierstufe, Level, Stufe, Armee-General, wizard level
army-reserve: >-
  Reservearmee, Verbündete, Unterstützung, unterstützen, Unterstützungs-Armee, Mehrspieler-Schlacht, allies,
  support, multiplayer
army-artefacts: Artefakte, magische Gegenstände, artefacts, magic items
army-no-capital: Verlust der Hauptstadt, Hauptstadt verloren, Guerillakrieg, lost capital, guerrilla
casting-modifiers: Modifikatoren, kumulativ, stapeln, addieren, modifiers, stack, cumulative
training-ground: Veteranen, Trainingsplatz, veterans
temple: Ld-Wurf, Moraltest, leadership test
stables: Stall, Angriffswurf, charge roll
grail-cathedral: Aufriebstest, Break-Test
engineers-hall: Ingenieurshalle
mages-guild: Zauberergilde, zusätzlicher Zauber, extra spell
sapphire-of-nurgle: Gift, Giftattacken, poison
talisman-of-ulric: Heilung, Regeneration, heal
shallyas-defiance: Herausforderung, challenge
blood-axe-of-khorne: Zweihandwaffe, great weapon
cloak-of-ras-mangar: Immunität, Magieresistenz, immunity, magic resistance

# The campaign map
map-start: >-
  Startwerte, Startgebiet, Starterweiterungen, Vor der Kampagne, Runde 0, Reich, starting values, realm
map-pool: >-
  Armeepunkte, Armeepunkte-Pool, Armeepunkte-Limit, AP, AL, Maximalwerte, Hauptarmee, Armeen aufstellen,
  army points, main army
map-victory: >-
  KSP, Kampagnen-Siegpunkte, Siegpunkte, Kampagnenende, Kampagne gewinnen, Endwertung, Rangliste, VP,
  victory points, final score
map-round: >-
  Rundenablauf, Kampagnenrunde, Phasen, Strategiephase, Planung, Meldung, Aufdecken, Reaktionsphase,
  Schlachtphase, Ergebnisphase, Ressourcen-Phase, angreifen, verteidigen, Befehle, Aktionen, Eroberung,
  campaign round, phases, orders, turn sequence, conquest
map-building: Bauphase, bauen, Ressourcen-Punkte, Ressourcen, RP, build, resource points, resources
map-expedition: Artefakt-Expedition, Expedition, Artefakt finden, Artefakt bergen, Schatz, Schätze, treasure
map-trade: >-
  Diplomatie, Diplomatie & Handel, Handel, Handelsware, Ressourcen als Handelsware, Gebiete als Handelsware,
  Artefakte als Handelsware, tauschen, schenken, Bündnis, Allianz, Pakt, Nicht-Angriffs-Pakt, diplomacy, trade,
  alliance, gift
map-drop-out: Ausfall von Spielern, aussteigen, ausscheiden, Ersatzspieler, Nachfolger, drop-out, quit, replacement
map-territories: Gebiete, Gebietstabelle, Gebietsaufwertungen, Einkommen, Ertrag, territories, income
map-upgrades: Stadtausbauten, Ausbauten, Baukosten, upgrades, city upgrades
map-dungeons: Dungeons und Artefakte, Artefaktliste, Verlies
