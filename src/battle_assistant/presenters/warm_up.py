"""Loads what a battle needs while the players are still reading the home screen."""

import gc
from collections.abc import Iterator
from importlib import import_module

# In this order each adds only a little, so a tap between two of them does not wait long.
MODULES = (
    "pydantic.main",
    "charset_normalizer",
    "battle_assistant.battle.model",
    "battle_assistant.battle.questions",
    "battle_assistant.battle.engine",
    "battle_assistant.session.open_battle",
    "battle_assistant.presenters.battle.opening",
    "battle_assistant.presenters.setup.new_battle",
)


def warm_up(*drawing: str) -> Iterator[str]:
    """Does one piece of the work for each item taken. `drawing` names the renderer's modules."""
    # After the launch, short searches for garbage hold a tap up less than rare long ones.
    gc.set_threshold(50_000)
    for name in (*MODULES, *drawing):
        import_module(name)
        yield name

    from battle_assistant.rulebooks import shipped_rules
    from battle_assistant.systems import DEFAULT_SYSTEM, load_system

    load_system(DEFAULT_SYSTEM)
    yield DEFAULT_SYSTEM
    shipped_rules(DEFAULT_SYSTEM)
