"""The season's figures as they are shipped, for those who cannot wait for its models to load."""

from collections.abc import Mapping
from functools import cache
from typing import Any

from battle_assistant.files.documents import read_shipped
from battle_assistant.files.folders import shipped

SEASON_SYSTEM = "mighty-realms"


@cache
def shipped_prices() -> Mapping[str, Any]:
    return read_shipped(shipped("data") / "season" / f"{SEASON_SYSTEM}.yaml").mapping
