"""A campaign's own figures from `data/season/`, for those who cannot wait for its models."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any

from battle_assistant.battle.panels import Article
from battle_assistant.battle.system import Rules
from battle_assistant.files.documents import read_shipped
from battle_assistant.files.folders import shipped


@cache
def shipped_figures(system_id: str) -> Mapping[str, Any]:
    return read_shipped(shipped("data") / "season" / f"{system_id}.yaml").mapping


def season_articles(rules: Rules) -> Sequence[Article]:
    """The look-up's articles on a system's campaign, with the usual figures."""
    system = rules.system
    if system.season_articles is None:
        return ()
    texts = read_shipped(shipped("data") / "season" / f"{system.id}-articles.yaml").mapping
    return system.season_articles(rules.pack, shipped_figures(system.id), texts)


@cache
def map_recipe(system_id: str) -> Mapping[str, Any]:
    """What a system's new maps are made of."""
    return read_shipped(shipped("data") / "season" / f"{system_id}-maps.yaml").mapping
