"""Freezes the current revision of each rule system that has none yet: python tools/editions.py

Results are checked by the edition that they were played by, so an edition is never written twice.
"""

import json
import sys
from dataclasses import asdict

from battle_assistant.rulebooks import as_of, edition, facts_of, fingerprint, shipped_rules
from battle_assistant.rulebooks.editions import edition_path, todays_edition
from battle_assistant.systems import SYSTEM_IDS


def fault_of(system_id: str, revision: int) -> str | None:
    """What is wrong with one edition, and what to do about it."""
    today, frozen = shipped_rules(system_id), edition(system_id, revision)
    name, is_current = f"data/editions/{system_id}/{revision}.json", revision == today.pack.revision
    if frozen is None:
        remedy = "Run `python tools/editions.py`." if is_current else "Restore it from git."
        return f"{name} is missing. {remedy}"
    rules = as_of(today, revision)
    if not rules or (rules.pack.revision, fingerprint(rules.pack)) != (
        revision,
        frozen.fingerprint,
    ):
        return (
            f"{name} no longer reads as it was frozen. Restore it from git. If the pack's model "
            "has changed, give each new field a default, and leave the old defaults as they were."
        )
    # As text, because the order of entries can say which die is whose.
    if is_current and json.dumps(facts_of(rules.pack)) != json.dumps(facts_of(today.pack)):
        return (
            f"The facts of {system_id} are no longer those of its revision {revision}. Set "
            f"`revision: {revision + 1}` in data/tables/{system_id}/system.yaml, then run "
            "`python tools/editions.py`."
        )
    return None


def faults(system_id: str) -> list[str]:
    revisions = range(1, shipped_rules(system_id).pack.revision + 1)
    return [fault for revision in revisions if (fault := fault_of(system_id, revision))]


def freeze(system_id: str) -> None:
    path = edition_path(system_id, shipped_rules(system_id).pack.revision)
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        content = json.dumps(asdict(todays_edition(system_id)), ensure_ascii=False, indent=1)
        path.write_bytes(f"{content}\n".encode())
        print(f"Wrote {path}")


def main() -> int:
    for system_id in SYSTEM_IDS:
        freeze(system_id)
    found = [fault for system_id in SYSTEM_IDS for fault in faults(system_id)]
    for fault in found:
        print(fault, file=sys.stderr)
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
