"""One package for each rule system, each offering `SYSTEM`."""

from importlib import import_module

from battle_assistant.battle.system import AnySystem

DEFAULT_SYSTEM = "mighty-realms"
SYSTEM_IDS = (DEFAULT_SYSTEM, "heider", "army-orders", "hex-campaign", "tournament")


def load_system(system_id: str) -> AnySystem:
    system: AnySystem = import_module(f"{__name__}.{system_id.replace('-', '_')}").SYSTEM
    return system
