# yaml-language-server: $schema=../schemas/season.schema.json
#
# A season on a map that `map --new` has made, in the battles of round 2:
#   battle-assistant map season-on-a-map.yaml --out map.svg

name: Nebelmark
last_round: 10
map: {grid: hex, size: [14, 10], cells: {F8: {terrain: mountains}}}

realms:
  - {player: Ute, faction: skaven, capital: Lindenburg}
  - {player: Jan, faction: dwarfs, capital: Nordhall}
  - {player: Mia, faction: empire, capital: Hasenthron}
  - {player: Tom, faction: high-elves, capital: Lichtstein}

territories:                       # a cell without one is sea
  - {name: Mondbusch, type: forest, at: C6}
  - {name: Ritterwald, type: forest, at: C7}
  - {name: Goldacker, type: farmland, owner: Ute, at: D6}
  - {name: Ebenkuppe, type: hills, owner: Ute, river: yes, at: D7}
  - {name: Birkau, type: plains, at: D8}
  - {name: Eulenwehr, type: fortress-ruins, at: E3}
  - {name: Sonnwiese, type: plains, at: E4}
  - {name: Ulmenmal, type: ruins, at: E5}
  - {name: Luchsfurt, type: village, owner: Ute, river: yes, at: E6}
  - {name: Lindenburg, type: capital, owner: Ute, river: yes, at: E7}
  - {name: Otteranger, type: plains, owner: Ute, at: E8}
  - {name: Elchkamm, type: hills, at: E9}
  - {name: Königsheim, type: village, owner: Jan, river: yes, at: F3}
  - {name: Sandgruft, type: dungeon, owner: Jan, artefact: talisman-of-ulric, at: F4}
  - {name: Kieszeche, type: abandoned-mine, at: F5}
  - {name: Osthöhle, type: dungeon, owner: Ute, artefact: blood-axe-of-khorne, at: F6}
  - {name: Krautforst, type: forest, owner: Ute, at: F7}
  - {name: Glutacker, type: farmland, owner: Jan, at: G3}
  - {name: Nordhall, type: capital, owner: Jan, river: yes, at: G4}
  - {name: Feuerheide, type: plains, owner: Jan, at: G5}
  - {name: Moorwarte, type: abandoned-tower, at: G6}
  - {name: Stillwall, type: fortress-ruins, at: G7}
  - {name: Kronweiler, type: village, at: G8}
  - {name: Hartforst, type: forest, owner: Jan, at: H3}
  - {name: Falkenhöhe, type: hills, owner: Jan, river: yes, at: H4}
  - {name: Altkamm, type: hills, at: H5}
  - {name: Wildfeld, type: farmland, owner: Mia, at: H6}
  - {name: Geierbach, type: village, owner: Mia, river: yes, at: H7}
  - {name: Kleewald, type: forest, at: I3}
  - {name: Eichdorf, type: village, at: I4}
  - {name: Rehwald, type: forest, at: I5}
  - {name: Tiefkuppe, type: hills, owner: Mia, river: yes, at: I6}
  - {name: Hasenthron, type: capital, owner: Mia, river: yes, at: I7}
  - {name: Grünforst, type: forest, owner: Mia, at: I8}
  - {name: Haselwiese, type: plains, at: J2}
  - {name: Hagelhöhe, type: hills, owner: Tom, river: yes, at: J3}
  - {name: Sturmgruft, type: dungeon, owner: Tom, artefact: liber-fanatica, at: J4}
  - {name: Wolfszeche, type: abandoned-mine, at: J5}
  - {name: Rauchflur, type: plains, owner: Mia, at: J6}
  - {name: Farngruft, type: dungeon, owner: Mia, artefact: staff-of-arcane-knowledge, at: J7}
  - {name: Hochau, type: plains, at: J8}
  - {name: Distelwehr, type: fortress-ruins, at: K2}
  - {name: Silberhof, type: farmland, owner: Tom, at: K3}
  - {name: Lichtstein, type: capital, owner: Tom, river: yes, at: K4}
  - {name: Steinholz, type: forest, owner: Tom, at: K5}
  - {name: Brandöde, type: ruins, at: K6}
  - {name: Adlerforst, type: forest, at: K7}
  - {name: Nachtanger, type: plains, owner: Tom, at: L3}
  - {name: Windheim, type: village, owner: Tom, river: yes, at: L4}
  - {name: Sternkuppe, type: hills, at: M3}
  - {name: Blutwarte, type: abandoned-tower, at: M4}

rounds:
  - round: 0
    builds: {Ute: {territories: [Otteranger]}, Tom: {territories: [Steinholz]}}
  - round: 1
    orders:
      Ute: [{points: 1000, action: attack, target: Kieszeche}]
      Jan: [{points: 1000, action: attack, target: Altkamm}]
      Mia: [{points: 1000, action: attack, target: Stillwall}]
      Tom:
        - {points: 1000, action: attack, target: Eichdorf}
        - {points: 1000, action: attack, target: Wolfszeche}
    builds: {Ute: {territories: [Kieszeche]}}
  - round: 2
    orders:
      Ute: [{points: 1000, action: attack, target: Moorwarte}]
      Jan: [{points: 1000, action: attack, target: Eichdorf}]
      Mia: [{points: 1000, action: attack, target: Wolfszeche}]
      Tom:
        - {points: 1100, action: defend, target: Eichdorf}
        - {points: 1000, action: defend, target: Wolfszeche}
    reactions_done: yes
    outcomes:
      Eichdorf: {winner: attacker}
