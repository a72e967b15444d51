# Further names for articles, by their ids. See common.yaml.
scenarios: Szenarien, Szenariotabelle, Modifikator, Gelände, scenarios, terrain
scenario-rules: Spieldauer, Aufstellung, KoW, Kings of War, game length, deployment
meeting: Ausführungsphase, Ausführung, Begegnung, Spielfeldkante, Zusammenstoß, execution phase, encounter
hunger: >-
  Hungermarker, Hungerschaden, verhungern, Versorgung, Versorgungsphase, Versorgungsmarker, unversorgt,
  Nachschub, Proviant, Verpflegung, Nahrung, starvation, starve, supply, supply phase, food, attrition
aftermath: >-
  Auswertungsphase, nach der Schlacht, Rückzug, Unentschieden, Remis, Verlierer, Sieger, vernichtet,
  after the battle, retreat, draw, tie, loser, winner, destroyed
start: >-
  Vorbereitung, Startarmee, Startpunkte, Spielziel, Siegbedingungen, Kampagne gewinnen, preparation,
  starting army, victory conditions
phases: >-
  Grundlagen, Phasen, Rundenablauf, Planung, Planungsphase, Schlachtphase, Kampfphase, Aktionen, Bewegung, Spezial,
  phases, planning, actions, movement, turn sequence
recruiting: >-
  Rekrutierung, Rekrutierungspunkt, anwerben, anheuern, ausheben, Verstärkungen, Einheiten kaufen, neue Armee,
  Punktelimit, Armeegröße, hire, reinforcements, buy units, points limit
square: Quadrat, Schlachtfeld auswürfeln
alliance wardens horde legion: Fraktionssonderregeln, faction rules
wardens legion: Teleportation, teleportieren, teleport
farm: Bauernhof, Gehöft
wall: Mauer, Befestigung, fortification
wall ruins: Sonderstrukturen, special structures
village farm city ritual-site: Einkommen, Gold, income
watchtower: Turm, tower
map-link: Straßenverbindung, Versorgungslinie, Nachschubweg, supply line, chain
map-victory: ausscheiden, Hauptstadt erobern, eliminated, knocked out
