tables:
  weather:
    name: {en: Weather, de: Wetter}
    aliases: [Wetterbedingungen]
    dice: 2D6
    rows:
      fog:
        roll: 2
        name: {en: Fog, de: Nebel}
        text:
          en: 'Sight is 10+D6" in round 1, 20+D6" in round 2 and 30+D6" in round 3; then it clears. No shots, spells or charges beyond sight.'
          de: 'Sicht in Runde 1: 10+W6", in Runde 2: 20+W6", in Runde 3: 30+W6"; danach klart es auf. Schüsse, Zauber und Sturmangriffe nur in Sichtweite.'
        sight: {by_round: [10, 20, 30], plus: D6}
      mud:
        roll: 3
        name: {en: Mud, de: Sumpfiger Boden}
        text:
          en: 'Marches and charges are 2" shorter, unless flying.'
          de: 'Märsche und Sturmangriffe sind 2" kürzer, außer im Flug.'
      clear:
        roll: 4-6
        name: {en: Clear sky, de: Strahlender Himmel}
      thunderstorm:
        roll: 7
        name: {en: Thunderstorm, de: Gewitter}
        text:
          en: 'A flying move reaches D6" less far. Roll each time, after charges are declared.'
          de: 'Jeder Flug reicht W6" weniger weit. Jedes Mal neu würfeln, nach dem Ansagen der Sturmangriffe.'
        on_demand: thunderstorm
      soft-ground:
        roll: 8
        name: {en: Soft ground, de: Weicher Boden}
        text:
          en: A war machine rolls a D6 before each shot. On 1–3 it cannot fire this phase.
          de: Jede Kriegsmaschine wirft vor dem Schuss einen W6. Bei 1–3 setzt sie diese Phase aus.
        on_demand: soft-ground
      foreboding:
        roll: 9
        name: {en: Foreboding, de: Unheilvolle Vorahnung}
        text:
          en: Both armies take Panic tests at −1 Leadership.
          de: Beide Armeen legen Paniktests mit −1 auf Leadership ab.
      heavy-rain:
        roll: 10
        name: {en: Heavy rain, de: Starkregen}
        text:
          en: All models have −1 Movement, also to charge, march and fly. No shots, spells or charges beyond sight.
          de: Bewegung −1 für alle, auch bei Sturmangriff, Marsch und Flug. Schüsse, Zauber und Sturmangriffe nur in Sichtweite.
        sight: {inches: 20, plus: D6}
      frost:
        roll: 11
        name: {en: Frost, de: Wintereinbruch}
        text:
          en: 'Roll a D6 for each march and each declared charge, unless flying. On 1–3 the move is 3" shorter.'
          de: 'Für jeden Marsch und jeden angesagten Sturmangriff ein W6, außer im Flug. Bei 1–3 fehlen 3" Bewegung.'
        on_demand: frost
      night:
        roll: 12
        name: {en: Night, de: Nacht}
        text:
          en: No shots, spells or charges beyond sight.
          de: Schüsse, Zauber und Sturmangriffe nur in Sichtweite.
        then: night

  night:
    name: {en: Night sky, de: Nachthimmel}
    dice: D6
    rows:
      moonlit:
        roll: 1-3
        name: {en: Moonlight, de: Mondschein}
        text: {en: 'Sight is 25".', de: 'Die Sicht reicht 25".'}
        sight: {inches: 25}
      cloudy:
        roll: 4-6
        name: {en: Clouds, de: Bewölkt}
        text:
          en: 'Sight is 18". Shots over more than 10" are at −1 to hit.'
          de: 'Die Sicht reicht 18". Schüsse über mehr als 10" treffen mit −1.'
        sight: {inches: 18}

  thunderstorm:
    name: {en: Flying in the storm, de: Flug im Gewitter}
    dice: D6
    rows:
      slowed:
        roll: 1-6
        name: {en: Headwind, de: Gegenwind}
        text: {en: 'The longest move is {total}" shorter.', de: 'Der Flug reicht {total}" weniger weit.'}

  soft-ground:
    name: {en: Firing on soft ground, de: Schuss auf weichem Boden}
    dice: D6
    rows:
      slipped:
        roll: 1-3
        name: {en: No shot this phase, de: Kein Schuss in dieser Phase}
      steady:
        roll: 4-6
        name: {en: Fires as usual, de: Schießt wie gewohnt}

  frost:
    name: {en: March or charge on ice, de: Marsch oder Sturmangriff auf Eis}
    aliases: [Marsch oder Angriff auf Eis]
    dice: D6
    rows:
      slipped: {roll: 1-3, name: {en: '3" shorter', de: '3" kürzer'}}
      steady: {roll: 4-6, name: {en: Full move, de: Volle Bewegung}}

  winds:
    name: {en: Winds of magic, de: Winde der Magie}
    aliases: [Winde]
    dice: D6
    rows:
      flux:
        roll: 1
        name: {en: Magical flux, de: Magischer Fluss}
        text:
          en: "Roll a D6 as each round begins: 4–5 is −1 to cast, 6 is −2."
          de: "Ein W6 zu jedem Rundenbeginn: 4–5 gibt −1 aufs Zaubern, eine 6 gibt −2."
        each_round: flux
      light:
        roll: 2
        name: {en: Light and grey magic, de: Helle und graue Magie}
        casting: 1
        lores: [high-magic, illusion, elementalism, lady, athel-loren, saphery]
        dispel: {dwarfs: 1}
      calm:
        roll: 3-4
        name: {en: Calm, de: Ruhige Winde}
        aliases: [Keine Auswirkungen]
      dark:
        roll: 5
        name: {en: Dark magic, de: Dunkle Magie}
        casting: 1
        lores: [daemonology, dark-magic, necromancy, waaagh, gork, mork, chaos, beasts, nehekhara]
      vortex:
        roll: 6
        name: {en: Dangerous vortex, de: Gefährlicher Vortex}
        text:
          en: >-
            A 3" template scatters from the table's centre, and on until it covers no unit. It acts
            as the spell Pillar of Fire, but the scatter die steers it.
          de: >-
            Eine 3"-Schablone weicht von der Tischmitte ab, und weiter, bis sie keine Einheit
            bedeckt. Sie wirkt wie der Zauber Pillar of Fire, doch der Abweichungswürfel lenkt sie.
        vortex: true

  flux:
    name: {en: Magical flux, de: Magischer Fluss}
    dice: D6
    rows:
      steady: {roll: 1-3, name: {en: No effect, de: Ohne Wirkung}}
      weak: {roll: 4-5, name: {en: −1 to cast, de: −1 aufs Zaubern}, casting: -1}
      failing: {roll: 6, name: {en: −2 to cast, de: −2 aufs Zaubern}, casting: -2}
