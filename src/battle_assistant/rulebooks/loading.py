"""A system's YAML files into one checked pack."""

from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any

from battle_assistant.battle.model import Text
from battle_assistant.battle.partial import laid_over
from battle_assistant.battle.system import Rules
from battle_assistant.files.documents import Document, read_shipped
from battle_assistant.files.folders import shipped
from battle_assistant.frozen import frozen
from battle_assistant.spelling import find_id
from battle_assistant.systems import SYSTEM_IDS, load_system
from battle_assistant.wording import Refusal

# The parts of a pack that hold only texts and drawings, which procedures look up by id.
TEXTS = ("topics", "rulings", "layouts")


@frozen
class PackLayer:
    """A document, and the place in the pack where its content goes."""

    document: Document
    mount: tuple[str, ...] = ()

    @property
    def content(self) -> Mapping[str, object]:
        content = self.document.mapping
        if self.mount:
            content = {key: value for key, value in content.items() if key != "id"}
        for key in reversed(self.mount):
            content = {key: content}
        return content


def _data_files(folder: Path) -> list[Path]:
    """The tablet edition has JSON in place of each YAML file."""
    return sorted([*folder.glob("*.yaml"), *folder.glob("*.json")])


@cache
def _shipped_layers(system_id: str) -> list[PackLayer]:
    data = shipped("data")
    tables = [PackLayer(read_shipped(path)) for path in _data_files(data / "tables" / system_id)]
    scenarios = [read_shipped(path) for path in _data_files(data / "scenarios" / system_id)]
    return [*tables, *(PackLayer(one, ("scenarios", one.data["id"])) for one in scenarios)]


def shipped_content(system_id: str) -> Mapping[str, object]:
    """A system's files as one mapping, not yet checked."""
    content: Mapping[str, object] = {}
    for layer in _shipped_layers(system_id):
        content = laid_over(content, layer.content)
    return content


def _blame(refusal: Refusal, layers: Sequence[PackLayer]) -> Refusal:
    """The fault in the file that holds most of the place; among equals, the last one."""

    def depth(layer: PackLayer) -> int:
        mounted = len(layer.mount)
        if refusal.place[:mounted] != layer.mount:
            return 0
        return mounted + layer.document.locate(refusal.place[mounted:])[0]

    layer = max(reversed(layers), key=depth)
    return layer.document.fault(refusal.reason, refusal.place[len(layer.mount) :])


@cache
def shipped_rules(system_id: str) -> Rules:
    system = load_system(system_id)
    try:
        return Rules(system, system.pack_model.read(shipped_content(system_id)))
    except Refusal as refusal:
        raise _blame(refusal, _shipped_layers(system_id)) from None


class _StoredTexts(dict[str, object]):
    """Today's procedures may ask for a text that an older pack never had."""

    def __init__(self, stored: Mapping[str, object], system_id: str, part: str) -> None:
        super().__init__(stored)
        self._system_id, self._part = system_id, part

    def __missing__(self, key: str) -> object:
        return getattr(shipped_rules(self._system_id).pack, self._part)[key]


def restore_rules(system_id: str, stored: object) -> Rules:
    """The rules that a save or a result carries."""
    system = load_system(find_id(system_id, dict.fromkeys(SYSTEM_IDS, ())))
    pack = system.pack_model.read(stored)
    parts = [part for part in TEXTS if part in system.pack_model.model_fields]
    texts = {part: _StoredTexts(getattr(pack, part), system.id, part) for part in parts}
    return Rules(system, pack.model_copy(update=texts))


@cache
def _system_card(system_id: str) -> Mapping[str, Any]:
    files = _data_files(shipped("data") / "tables" / system_id)
    card: Mapping[str, Any] = read_shipped(next(f for f in files if f.stem == "system")).data
    return card


def system_names() -> dict[str, Text]:
    """Without loading the packs."""
    return {key: Text.read(_system_card(key)["name"]) for key in SYSTEM_IDS}


def system_purpose(system_id: str) -> Text:
    """Without loading the pack."""
    return Text.read(_system_card(system_id)["topics"]["purpose"]["text"])


def find_system(raw: object) -> str:
    if isinstance(raw, str) and raw in SYSTEM_IDS:
        return raw
    names = {
        key: [name.en, name.de, *_system_card(key).get("aliases", ())]
        for key, name in system_names().items()
    }
    return find_id(raw, names)
