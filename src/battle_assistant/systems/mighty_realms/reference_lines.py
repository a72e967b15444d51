"""What the look-up says of a scenario or a condition, in its own article and in overviews."""

from battle_assistant.battle.panels import Line
from battle_assistant.dice import notation
from battle_assistant.systems.mighty_realms.facts import named, names
from battle_assistant.systems.mighty_realms.pack import RealmsPack
from battle_assistant.systems.mighty_realms.pack.conditions import Condition
from battle_assistant.systems.mighty_realms.pack.scenario import Scenario
from battle_assistant.systems.mighty_realms.terrain import placing_line
from battle_assistant.wording import Joined, Phrase, Plural, Wording, signed


def terrain_lines(pack: RealmsPack, scenario: Scenario) -> list[Line]:
    terrain = scenario.terrain
    before = pack.siege.terrain if scenario.siege else terrain.before
    lines = [Line(named(text, None)) for text in before]
    if terrain.centre_objective:
        lines.append(Line(terrain.centre_objective, Phrase("Objective in the centre")))
    if terrain.pieces:
        which: Wording = Plural(
            "{count} piece: the territory's own first, then any that suits it",
            "{count} pieces: the territory's own first, then any that suit it",
            terrain.pieces,
        )
        if terrain.territory_only:
            which = Phrase("at most {count}, and only the territory's own", count=terrain.pieces)
        lines.append(placing_line(terrain, terrain.pieces, which, None))
    return lines + [Line(named(text, None)) for text in terrain.after]


def deployment_lines(pack: RealmsPack, scenario: Scenario) -> list[Line]:
    return [
        Line(named(text, None))
        for step in scenario.deployment
        for text in (step.text, *([pack.siege.manning] if step.mans_the_walls else []))
    ]


def first_turn(scenario: Scenario) -> Wording:
    return names(None).get(scenario.first_turn, Phrase("roll-off after deployment"))


def arrival_lines(scenario: Scenario) -> list[Line]:
    roles, lines = names(None), []
    for arrival in scenario.arrivals:
        player = roles.get(arrival.side or "", Phrase("Each side"))
        ally = roles.get(f"{arrival.side}_ally", Phrase("Each ally"))
        text = Phrase(arrival.text, player=player, ally=ally, **roles)
        lines.append(Line(text, Phrase("Round {round}", round=arrival.round)))
    return lines


def tower_bonus(pack: RealmsPack) -> Wording:
    bonus = signed(pack.magic.wizard_tower_casting)
    return Phrase("Its owner casts at {bonus} in every battle.", bonus=bonus)


def condition_lines(pack: RealmsPack, row: Condition) -> list[Line]:
    lines = []
    if row.lores:
        lores = Joined(pack.lores[lore].name for lore in row.lores)
        lines.append(Line(lores, Phrase("Favoured lores ({amount})", amount=signed(row.casting))))
    for faction, bonus in row.dispel.items():
        lines.append(
            Line(Joined([pack.factions[faction].name, signed(bonus)], " "), Phrase("To dispel"))
        )
    if row.sight and row.sight.plus and not row.sight.by_round:
        reach = Joined([row.sight.inches, notation(row.sight.plus)], " + ")
        lines.append(Line(reach, Phrase("Sight in inches")))
    for _, further in pack.tables[row.then].in_order() if row.then else ():
        lines.append(Line(Joined([further.name, further.text], ": "), further.roll))
    return lines if lines or row.text else [Line(Phrase("No effect."))]
