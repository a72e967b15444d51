"""Small questions about a battle that many rules ask. None of them changes anything."""

from battle_assistant.battle.model import Side
from battle_assistant.battle.panels import Line
from battle_assistant.systems.mighty_realms.pack.conditions import Condition
from battle_assistant.systems.mighty_realms.pack.realm import TerritoryType
from battle_assistant.systems.mighty_realms.pack.scenario import Besieged, Scenario
from battle_assistant.systems.mighty_realms.setup import RealmsPlay, RealmsSetup
from battle_assistant.wording import Bilingual, Phrase, Wording

BRIEFING = "briefing"


def scenario_of(play: RealmsPlay) -> Scenario | None:
    return play.pack.scenarios.get(play.outcome("scenario"))


def besieged(play: RealmsPlay) -> Besieged | None:
    scenario = scenario_of(play)
    return scenario.siege if scenario else None


def territory_of(play: RealmsPlay) -> TerritoryType:
    return play.pack.territories[play.setup.territory.type]


def conditions(play: RealmsPlay) -> dict[str, Condition]:
    """The rows of weather, winds and their further rolls, by table, as far as they are known."""
    rows: dict[str, Condition] = {}
    for first in ("weather", "winds"):
        table: str | None = first
        while table and table not in rows and table in play.state.outcomes:
            rows[table] = play.pack.tables[table].rows[play.outcome(table)]
            table = rows[table].then
    return rows


def has_vortex(play: RealmsPlay) -> bool:
    return any(row.vortex for row in conditions(play).values())


def smaller_side(setup: RealmsSetup) -> Side | None:
    if setup.attacker.total == setup.defender.total:
        return None
    return "attacker" if setup.attacker.total < setup.defender.total else "defender"


def names(setup: RealmsSetup | None) -> dict[str, Wording]:
    """What fills the gaps of scenario text; the roles' names when there is no battle."""
    roles: dict[str, Wording] = {
        "attacker": Phrase("Attacker"),
        "defender": Phrase("Defender"),
        "attacker_ally": Phrase("Attacker's ally"),
        "defender_ally": Phrase("Defender's ally"),
    }
    players = setup.players() if setup else {}
    return roles | {path.replace(".", "_"): player for path, player in players.items()}


def named(text: Bilingual, setup: RealmsSetup | None) -> Wording:
    return Phrase(text, **names(setup))


def special_rules(scenario: Scenario, setup: RealmsSetup | None) -> list[Line]:
    return [Line(named(rule.text, setup), rule.name) for rule in scenario.rules]
