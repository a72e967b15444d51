"""Rule packs: read from YAML, checked, and stored with each battle."""

from battle_assistant.rulebooks.loading import (
    find_system,
    restore_rules,
    shipped_rules,
    system_names,
)
from battle_assistant.rulebooks.storing import fingerprint, stored_pack

__all__ = [
    "find_system",
    "fingerprint",
    "restore_rules",
    "shipped_rules",
    "stored_pack",
    "system_names",
]
