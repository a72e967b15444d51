# The look-up's articles on the campaign map, in our own words. The German text is model-written.
# A gap such as {start_army_pool} is that figure of `data/season/`, by its group and key.
map-start:
  name: {en: A realm's start, de: Startwerte eines Reichs}
  text:
    - en: >-
        A realm begins with its capital, {start_resource_points} resource points (RP), an army pool
        of {start_army_pool} and an army limit of {start_army_limit}.
      de: >-
        Ein Reich beginnt mit seiner Hauptstadt, {start_resource_points} Ressourcenpunkten (RP),
        einem Armeepool von {start_army_pool} und einem Armeelimit von {start_army_limit}.
    - en: >-
        It may spend those RP before round 1. Pool and limit rise only after that round.
      de: >-
        Diese RP darf es schon vor Runde 1 ausgeben. Pool und Limit steigen erst nach dieser Runde.
map-pool:
  name: {en: Army pool and army limit, de: Armeepool und Armeelimit}
  text:
    - en: >-
        A realm shares its pool out among up to {limits_main_armies} main armies and a reserve army.
        A main army may be as large as the limit, and the reserve army {limits_reserve_percent}% of
        it.
      de: >-
        Ein Reich verteilt seinen Pool auf bis zu {limits_main_armies} Hauptarmeen und eine
        Reservearmee. Eine Hauptarmee darf das Limit ausschöpfen, die Reservearmee
        {limits_reserve_percent}% davon.
    - en: >-
        Territories and upgrades raise the pool to {limits_army_pool} at most, and the limit to
        {most_points}.
      de: >-
        Gebiete und Ausbauten heben den Pool auf höchstens {limits_army_pool} und das Limit auf
        höchstens {most_points}.
map-victory:
  name: {en: Campaign victory points, de: Kampagnen-Siegpunkte}
  text:
    - en: >-
        When the campaign ends, the most points win. Each territory scores
        {victory_points_territory}, and each of up to {limits_artefacts_scored} artefacts
        {victory_points_artefact}.
      de: >-
        Am Ende der Kampagne gewinnt, wer die meisten Punkte hat. Jedes Gebiet zählt
        {victory_points_territory}, und bis zu {limits_artefacts_scored} Artefakte zählen je
        {victory_points_artefact}.
    - en: >-
        These score on top: {holdings}.
      de: >-
        Dazu kommen: {holdings}.
map-round:
  name: {en: A round of the season, de: Ablauf einer Kampagnenrunde}
  text:
    - en: >-
        Everybody gives the GM secret orders. A main army attacks a neighbouring territory or
        defends. The reserve army defends, supports an ally or goes on an expedition.
      de: >-
        Alle geben der Spielleitung geheime Befehle. Eine Hauptarmee greift ein Nachbargebiet an
        oder verteidigt. Die Reservearmee verteidigt, hilft einem Verbündeten oder geht auf
        Expedition.
    - en: >-
        Once the orders are revealed, defenders and supporters choose their places, and the battles
        are fought. Then territories change hands, income is paid, and realms build.
      de: >-
        Sind die Befehle aufgedeckt, wählen Verteidiger und Unterstützer ihren Einsatzort, und die
        Schlachten werden geschlagen. Danach wechseln Gebiete den Besitzer, es gibt Einkommen, und
        die Reiche bauen.
map-building:
  name: {en: Building in a realm, de: Bauen im Reich}
  text:
    - en: >-
        Resource points (RP) buy any number of upgrades for the capital, each of them once, and
        improve up to {limits_steps_a_round} territories a round. What is left can be saved.
      de: >-
        Für Ressourcenpunkte (RP) bekommt die Hauptstadt beliebig viele Ausbauten, jeden aber nur
        einmal. Außerdem lassen sich je Runde bis zu {limits_steps_a_round} Gebiete aufwerten. Den
        Rest darfst du sparen.
map-expedition:
  name: {en: Expedition to a dungeon, de: Expedition in einen Dungeon}
  text:
    - en: >-
        The reserve army searches one of the realm's dungeons, and rolls a D6. From
        {expedition_found_from} it finds the artefact. Up to {expedition_mauled_up_to} it must sit
        the next round out. Any other roll brings {expedition_treasure} RP.
      de: >-
        Die Reservearmee durchsucht einen Dungeon des Reichs und wirft einen W6. Ab
        {expedition_found_from} findet sie das Artefakt. Zeigt der Würfel höchstens
        {expedition_mauled_up_to}, muss sie die nächste Runde aussetzen. Jeder andere Wurf bringt
        {expedition_treasure} RP.
map-trade:
  name: {en: Trade and alliances, de: Handel und Bündnisse}
  text:
    - en: >-
        Realms may swap or give away RP, artefacts and territories, but no capital. In a round, a
        realm gives at most {limits_territories_traded} territory and receives as many.
      de: >-
        Reiche dürfen RP, Artefakte und Gebiete tauschen oder verschenken, nur keine Hauptstadt. Je
        Runde gibt ein Reich höchstens {limits_territories_traded} Gebiet ab und nimmt ebenso viele
        an.
    - en: >-
        Alliances stay within the light, neutral or dark group, and can end at any time.
      de: >-
        Bündnisse bleiben innerhalb der Gruppe Licht, Neutral oder Dunkelheit und können jederzeit
        enden.
map-drop-out:
  name: {en: A player drops out, de: Ein Spieler steigt aus}
  text:
    - en: >-
        Their open battles are not played. A successor takes over the whole realm; without one, the
        GM makes its territories neutral or removes them.
      de: >-
        Seine offenen Schlachten entfallen. Ein Nachfolger übernimmt das ganze Reich; gibt es
        keinen, macht die Spielleitung die Gebiete neutral oder entfernt sie.
