"""What an army may field beyond its declared points, as far as the set-up tells."""

from typing import Any

from battle_assistant.battle.setup_pages import Draft
from battle_assistant.systems.mighty_realms.pack import RealmsPack
from battle_assistant.systems.mighty_realms.pack.effects import FreeMachines, FreeTroops
from battle_assistant.systems.mighty_realms.pack.realm import When
from battle_assistant.systems.mighty_realms.pack.scenario import Besieged
from battle_assistant.systems.mighty_realms.pack.upgrade import Upgrade
from battle_assistant.systems.mighty_realms.setup import VILLAGE


def siege_in(pack: RealmsPack, territory: Any, village_scenario: Any = VILLAGE) -> Besieged | None:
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
    """The upgrades of a side's main army that give the force at this path troops or machines."""
    side = "defender" if path.startswith("defender") else "attacker"
    siege, defends, is_ally = siege_of(pack, draft), side == "defender", path != side

    def may_apply(when: When) -> bool:
        if (when.defending or when.defending_with_ally) and not defends:
            return False
        if when.defending:
            return siege is not None and siege.place in when.defending
        return siege is not None or not when.siege

    def gives(upgrade: Upgrade) -> bool:
        troops = any(free.for_ally == is_ally for free in upgrade.having(FreeTroops))
        return troops or (path == "defender" and bool(upgrade.having(FreeMachines)))

    built = () if draft.get(f"{side}.capital_lost") else draft.get(f"{side}.upgrades") or ()
    return [
        upgrade
        for key, upgrade in pack.upgrades.items()
        if key in built and gives(upgrade) and may_apply(upgrade.when)
    ]
