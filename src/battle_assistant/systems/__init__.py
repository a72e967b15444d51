"""One package for each rule system, which offers `SYSTEM` and may offer `season.SEASON`."""

from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING

from battle_assistant.battle.system import AnySystem

if TYPE_CHECKING:
    from battle_assistant.season.course import AnySeason

DEFAULT_SYSTEM = "mighty-realms"
SYSTEM_IDS = (DEFAULT_SYSTEM, "heider", "army-orders", "hex-campaign", "tournament")


def load_system(system_id: str) -> AnySystem:
    system: AnySystem = import_module(f"{__name__}.{system_id.replace('-', '_')}").SYSTEM
    return system


def load_season(system_id: str) -> "AnySeason | None":
    """The campaign that a system offers. Its package `season` is loaded only now."""
    name = f"{__name__}.{system_id.replace('-', '_')}.season"
    return import_module(name).SEASON if find_spec(name) else None
