"""What an army may field beyond its declared points, as far as the set-up tells."""

from typing import Any

from battle_assistant.battle.setup_pages import Draft
from battle_assistant.systems.mighty_realms.pack import RealmsPack
from battle_assistant.systems.mighty_realms.pack.realm import Upgrade
from battle_assistant.systems.mighty_realms.pack.scenario import Besieged
from battle_assistant.systems.mighty_realms.setup import VILLAGE


def siege_in(pack: RealmsPack, territory: Any, village_scenario: Any) -> Besieged | None:
    """The siege that a kind of territory forces."""
    forced = pack.territories[territory].scenario if territory in pack.territories else None
    scenario = pack.scenarios.get((village_scenario if forced == VILLAGE else forced) or "")
    return scenario.siege if scenario else None


def siege_of(pack: RealmsPack, draft: Draft) -> Besieged | None:
    village = draft.get("rulings.village_scenario") or VILLAGE
    return siege_in(pack, draft.get("territory.type"), village)


def contingent_of(pack: RealmsPack, draft: Draft, path: str) -> int:
    siege = siege_of(pack, draft) if path == "defender" else None
    return siege.contingent if siege else 0


def giving_for_free(pack: RealmsPack, draft: Draft, path: str) -> list[Upgrade]:
    """The defender's upgrades that give the force at this path troops or machines."""
    if not path.startswith("defender") or draft.get("defender.capital_lost"):
        return []
    siege = siege_of(pack, draft)
    built = draft.get("defender.upgrades") or ()
    return [
        upgrade
        for key, upgrade in pack.upgrades.items()
        if key in built and (upgrade.free_troops or upgrade.free_machines)
        if upgrade.helps_ally == (path != "defender")
        if not upgrade.defending or (siege and siege.place in upgrade.defending)
    ]
