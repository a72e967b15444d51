# Words for the rules look-up. They change no rule, so they are no part of any pack.
# Letter case, umlauts and endings do not count, and one form of a word is enough.

# Passed over, unless the query holds nothing else.
fillers: >-
  der die das den dem des ein eine einen einem einer eines und oder in im ins an am auf aus bei beim
  mit von vom zu zum zur für über nach um ist sind wird werden hat habe haben kann können darf dürfen
  muss müssen soll ich du wir man mein meine meinen meiner es sich was wer wie wo wann wieviel viel viele
  welche welcher welches wenn ob gibt geht gilt macht bringt funktioniert funktionieren passiert bedeutet
  bekomme bekommt noch auch mal eigentlich regel regeln
  the a an of and or on at to for from by with into is are be do does can may must i we you my it its
  what who how when where which if much many go goes get gets work works happen happens mean rule rules
  il lo la le gli un una di del della delle dei degli dell dello dai da al alla ai nel nella sul sulla sull e
  per che chi come regola regole regolamento tabella

# Each line holds single words that mean the same.
synonyms:
  - Zauberer Magier Hexer Schamane wizard mage sorcerer caster spellcaster mago maghi
  - Zauber Zauberspruch Spruch Sprüche spell incantesimo
  - Magie magic magisch magical magia magico magici magiche
  - bannen dispel unbind entzaubern Magieabwehr
  - Wurf Würfel würfeln werfen roll dice throw tiro dado
  - Runde Zug Spielzug round turn turno
  - Schlacht Spiel Partie Gefecht battle game match battaglia partita scontro
  - Szenario Szenarien Mission scenario
  - Armee Heer Streitmacht army host esercito armata
  - Einheit Regiment Truppe Trupp unit troops unità
  - Modell Figur Miniatur model miniature modello
  - Charakter Held Charaktermodell character hero personaggio personaggi eroe
  - General Heerführer Feldherr Anführer warlord generale
  - Kavallerie Reiter Reiterei beritten Ritter cavalry mounted knights horsemen
  - Kriegsmaschine Geschütz Artillerie artillery artiglieria warmachine macchina
  - Steinschleuder Katapult Tribok Mörser catapult trebuchet mortar
  - Speerschleuder Balliste Balista ballista multibaliste
  - Streitwagen chariot carro carri
  - schießen geschossen Schuss Beschuss Fernkampf feuern shoot shot fire missile ranged tirare proiettili
  - Nahkampf Kampf kämpfen Handgemenge combat melee fight
  - Bewegung bewegen laufen ziehen move movement movimento muovere
  - fliegen Flug Flieger fly flight flyer
  - Marsch marschieren march
  - Charge Sturmangriff Angriffsbewegung carica
  - fliehen Flucht geflohen flee fled rout fuga rotta
  - Leadership Moral Moralwert Ld morale
  - WS KG Kampfgeschick
  - BS BF
  - Rettungswurf retten Schutzwurf ward save
  - Rüstungswurf Rüstung armour armor armatura
  - Wunde Lebenspunkte LP wound ferite
  - Schaden Verluste damage casualties losses
  - Glied Rang Reihe rank ranghi
  - Bonus Boni Modifikator Malus Abzug modifier penalty penalità
  - Sieg gewinnen gewonnen won Gewinner Sieger victory win winner vittoria vincitore
  - Niederlage verlieren verloren Verlierer Verlust defeat lose loser loss lost sconfitta sconfitto perdente
  - zerstören vernichten vernichtet zerstört destroy destruction distrutto
  - Angreifer attacker Belagerer besieger attaccante
  - Verteidiger defender Belagerte difensore
  - Verbündete Alliierte Partner ally alleati
  - Söldner mercenary mercenari
  - Spielleiter Spielleitung Kampagnenleitung GM SL gamemaster referee umpire
  - Festung Burg fortress castle stronghold fort fortezza castello
  - Mauer Stadtmauer Wehrgang Zinnen Burgmauer wall battlements ramparts
  - Tor Burgtor Stadttor Torhaus gate door gatehouse
  - Innenhof Hof Burghof courtyard yard bailey
  - Belagerung siege assedio
  - Gelände Terrain Landschaft scenery terreno
  - Gebiet Territorium Region Provinz territory province
  - Wald Wälder Forst Bäume forest wood trees bosco boschi foresta
  - Hügel Anhöhe hill collina
  - Berg Gebirge mountain montagna monti
  - Fluss Bach river stream fiume
  - Sumpf Moor Morast swamp marsh bog palude
  - Ebene Flachland plain pianura
  - Meer sea mare mari
  - Stadt city town città
  - Gebäude Haus building house edifici
  - Tisch Spielfeld Schlachtfeld Platte table board battlefield tavolo
  - Kante Rand Tischkante Spielfeldrand edge
  - Marker Marke Token Plättchen segnalino
  - Standarte Banner Fahne Flagge standard flag stendardo
  - Gegenstand Item Objekt oggetto oggetti
  - Artefakt Relikt artefact artifact relic
  - Ausbau Ausbauten Stadtausbau Erweiterung Stadterweiterung Aufwertung upgrade improvement
  - Kosten Preis teuer cost price costo
  - Punkte Pkt points pts punti punteggio
  - Grenze Limit Maximum Obergrenze Beschränkung Einschränkung cap restriction limite limitazioni
  - Beute plündern Plünderung loot plunder pillage
  - Gold Geld money
  - Dauer Länge lang lange duration length long durata
  - Kampagne Saison campaign season campagna
  - Fraktion Volk faction
  - Waffe weapon arma armi
  - Zwerge dwarf dwarves nani
  - Elfen elf elves elfi
  - Hochelfen alti
  - Waldelfen silvani
  - Dunkelelfen scuri
  - Untote undead morti
  - Reichweite Schussweite Entfernung range distance
  - Dämon daemon demon demoni
  - Bretonen Bretonia Bretonnia Bretonnians bretoniani
  - Imperium Empire impero
  - Orks orcs orchi orchetti
  - Echsenmenschen Echsen lizardmen lucertola
  - Karte card map carta carte mappa
  - Verteidigung defence defense difesa

# Further names for articles, in whichever system has them. A line's keys are the articles' ids,
# and commas part its names. Each system has a file with more.
terms:
  readings: >-
    Auslegung, Hausregeln, Regelfragen, unklar, FAQ, Autor, Quelle, house rules, interpretation,
    unclear, author, credits
  first-turn: >-
    wer fängt an, wer beginnt, anfangen, beginnen, Startspieler, erste Runde, Anwurf, who starts, who begins,
    first, first player, starting player, roll-off, chi inizia per primo, primo turno
  deployment: >-
    aufstellen, Aufstellungszone, Aufstellungsreihenfolge, wer stellt zuerst auf, deploy, deployment zone,
    set-up, schieramento, schierare
  terrain: >-
    Aufbau, Tischaufbau, Geländestücke, Gelände festlegen, Gelände platzieren, Landschaftsmerkmale, Hindernisse,
    table set-up, terrain pieces, obstacles, pezzi di terreno
  scoring: >-
    VP, SP, Wertung, Punkte zählen, Viertel, Tischviertel, Spielfeldviertel, erbeutete Standarte, Standarte erobern,
    Armeestandarte, General getötet, score, table quarters, captured standard, BSB, punti vittoria,
    sistema VP 100, stendardo catturato, stendardo d'armata, quarto di tavolo, quarto di campo, generale ucciso,
    unità distrutte
  stray-shots: >-
    in den Nahkampf schießen, Eigenbeschuss, Treffer verteilen, Fehltreffer, friendly fire, stray shots,
    randomise hits, distribuzione dei proiettili, corpo a corpo, unità ingaggiate
