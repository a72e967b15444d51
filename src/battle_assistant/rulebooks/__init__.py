"""Rule packs: read from YAML, checked, changed by house tables, and stored with each battle."""

from battle_assistant.rulebooks.editions import as_of, edition, usual_fingerprint
from battle_assistant.rulebooks.house import changed_parts, current_rules
from battle_assistant.rulebooks.loading import (
    find_system,
    restore_rules,
    shipped_rules,
    system_names,
    system_purpose,
)
from battle_assistant.rulebooks.storing import differing_parts, facts_of, fingerprint, stored_pack

__all__ = [
    "as_of",
    "changed_parts",
    "current_rules",
    "differing_parts",
    "edition",
    "facts_of",
    "find_system",
    "fingerprint",
    "restore_rules",
    "shipped_rules",
    "stored_pack",
    "system_names",
    "system_purpose",
    "usual_fingerprint",
]
