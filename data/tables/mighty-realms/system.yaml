name: Mighty Realms
revision: 2
credit:
  en: Campaign rules by Andreas Kunter, version 1.1, retold in model-written words.
  de: Kampagnenregeln von Andreas Kunter, Version 1.1, von einem Sprachmodell neu formuliert.

forfeit_payout: 150

army:
  least_points: 500
  most_points: 2500
  most_without_capital: 2000
  largest_unit_percent: 25
  points_per_wizard: {3: 1000, 4: 2000}
  reserve_general_level: 2

magic:
  wizard_tower_casting: 1

siege:
  walls: 6
  dice_per_machine: 2
  hit_on: 6
  defender_fires: [cannon, stone-thrower]
  attacker_fires: [cannon, stone-thrower, bolt-thrower]
  can_breach: [cannon, stone-thrower]
  occupants_hit_on: 4
  relief: {least_percent: 25, most_percent: 50, from_round: 2, dice: 2D6, needs: 10}
  terrain:
    - en: "{defender} builds the fortress: 1 gate, 4 towers and the walls."
      de: "{defender} baut die Festung auf: 1 Tor, 4 Türme und die Mauern."
    - en: '{attacker} places 4 pieces, each 12" or more from the fortress: any mix of woods, hills and hedges or low walls.'
      de: '{attacker} setzt 4 Geländestücke, jedes mit 12" oder mehr Abstand zur Festung: Wald, Hügel, Hecke oder Mäuerchen, beliebig gemischt.'
    - en: Both may add decoration, which blocks neither movement nor sight.
      de: Deko dürfen beide ergänzen; sie stört weder Bewegung noch Sicht.
  drawn_pieces: 4
  packing:
    - {en: "4 woods, hills or hedges", de: "4 Wälder, Hügel oder Hecken"}
  manning:
    en: >-
      Defenders stand in their zone or on walls and towers: one unit a section, and all of it
      must fit. Units may be split for this, with their command models shared out at will.
    de: >-
      Verteidiger stehen in ihrer Zone oder auf Mauern und Türmen: je Sektion eine Einheit, die
      ganz darauf passt. Einheiten dürfen dafür geteilt und ihr Kommando frei verteilt werden.

machines:
  cannon: {name: {en: Cannon, de: Kanone}, aliases: [Cannons, Kanonen]}
  stone-thrower: {name: {en: Stone thrower, de: Steinschleuder}, aliases: [Stone throwers, Steinschleudern]}
  bolt-thrower: {name: {en: Bolt thrower, de: Speerschleuder}, aliases: [Bolt throwers, Speerschleudern]}
  other: {name: {en: Other machine, de: Andere Maschine}, aliases: [Andere, Sonstige]}

lores:
  high-magic: {name: {en: High Magic, de: Hohe Magie}}
  illusion: {name: Illusion}
  elementalism: {name: {en: Elementalism, de: Elementalismus}}
  lady: {name: {en: Lady, de: Herrin}}
  athel-loren: {name: Athel Loren}
  saphery: {name: Saphery}
  daemonology: {name: {en: Daemonology, de: Dämonologie}}
  dark-magic: {name: {en: Dark Magic, de: Dunkle Magie}}
  necromancy: {name: {en: Necromancy, de: Nekromantie}}
  waaagh: {name: Waaagh!}
  gork: {name: Gork}
  mork: {name: Mork}
  chaos: {name: Chaos}
  beasts: {name: {en: Beasts, de: Bestien}}
  nehekhara: {name: Nehekhara}
  battle-magic: {name: {en: Battle Magic, de: Kampfmagie}}

# The choice of a rule system shows this line.
topics:
  purpose:
    chapter: {en: Common questions, de: Häufige Fragen}
    name: {en: What this is for, de: Wofür das gedacht ist}
    text:
      en: "The Old World: campaign battles and sieges."
      de: "The Old World: Schlachten und Belagerungen einer Kampagne."
