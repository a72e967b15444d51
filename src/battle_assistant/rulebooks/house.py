"""House tables: a group's own changes, laid over the shipped rules."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from battle_assistant.battle.model import plain_key
from battle_assistant.battle.system import Rules
from battle_assistant.files.documents import Document, read_document
from battle_assistant.files.errors import FileFault, accessing
from battle_assistant.files.folders import user_folder
from battle_assistant.frozen import frozen
from battle_assistant.rulebooks.loading import find_system, shipped_content, shipped_rules
from battle_assistant.rulebooks.overlay import Overlay
from battle_assistant.rulebooks.storing import differing_parts, fingerprint
from battle_assistant.systems import DEFAULT_SYSTEM, load_system
from battle_assistant.wording import Joined, Place, Refusal

# Some editors add `.txt` to whatever they save.
SUFFIXES = (".yaml", ".yml", ".json", ".txt")

# The part of the house tables that battles know nothing of.
SEASON_TABLES = "season"


@frozen
class HouseTables:
    """`at` is where `changes` stand in the document, which may be a campaign file."""

    system: str
    changes: Mapping[str, object]
    document: Document
    at: Place = ()


def for_battles(house_tables: Mapping[str, object]) -> dict[str, object]:
    return {key: one for key, one in house_tables.items() if plain_key(key) != SEASON_TABLES}


def house_folder() -> Path:
    return user_folder() / "house-tables"


def read_house_tables(document: Document) -> HouseTables:
    changes, system = {}, DEFAULT_SYSTEM
    for key, value in document.mapping.items():
        if plain_key(key) == "system":
            with document.blamed(key):
                system = find_system(value or DEFAULT_SYSTEM)
        else:
            changes[key] = value
    return HouseTables(system, changes, document)


def own_house_tables(system_id: str) -> list[HouseTables]:
    """Those in the user's folder, in the order of their file names."""
    folder = house_folder()
    with accessing(folder):
        paths = sorted(folder.iterdir()) if folder.is_dir() else []
    found = (
        read_house_tables(read_document(path))
        for path in paths
        if path.suffix.lower() in SUFFIXES and not path.name.startswith(".")
    )
    return [tables for tables in found if tables.system == system_id]


def current_rules(system_id: str) -> Rules:
    """The rules for a new battle. A fault in the user's house tables is refused, never skipped."""
    return house_rules(system_id, own_house_tables(system_id))


def house_rules(
    system_id: str, layers: Sequence[HouseTables], base: Mapping[str, object] | None = None
) -> Rules:
    """`base` is the content to lay them over, if not the shipped one."""
    if not layers and base is None:
        return shipped_rules(system_id)
    content, overlays = _laid(base or shipped_content(system_id), layers)
    system = load_system(system_id)
    try:
        return Rules(system, system.pack_model.read(content), tuple(layers))
    except Refusal as refusal:
        raise _blamed(refusal, layers, overlays) from None


def playable(rules: Rules) -> Rules:
    """For a new battle. Results that were played by such tables all the same still verify."""
    try:
        if rules.house:
            rules.pack.check_playable()
    except Refusal as refusal:
        overlays = _laid(shipped_content(rules.system.id), rules.house)[1]
        raise _blamed(refusal, rules.house, overlays) from None
    return rules


def _laid(
    content: Mapping[str, object], layers: Sequence[HouseTables]
) -> tuple[Mapping[str, object], list[Overlay]]:
    overlays = [Overlay(load_system(layer.system).pack_model) for layer in layers]
    for layer, overlay in zip(layers, overlays, strict=True):
        with layer.document.blamed(*layer.at):
            content = overlay.apply(content, for_battles(layer.changes))
    return content, overlays


def _blamed(refusal: Refusal, layers: Sequence[HouseTables], overlays: list[Overlay]) -> FileFault:
    """The shipped tables are sound, so the fault lies with the change that comes closest."""
    traced = [overlay.trace(refusal.place) for overlay in overlays]
    closest = max(reversed(range(len(layers))), key=lambda at: traced[at][0])
    layer = layers[closest]
    cause = Joined([refusal.reason, overlays[closest].hint(refusal.place)], " ")
    return layer.document.fault(cause, (*layer.at, *traced[closest][1]))


def changed_parts(rules: Rules) -> list[str]:
    """The parts of the pack whose facts are not the shipped ones."""
    ours, usual = rules.pack, shipped_rules(rules.system.id).pack
    return [] if ours is usual else differing_parts(fingerprint(ours), fingerprint(usual))
