"""The app's own half of the site: its code, and its data in the forms that load fastest."""

import json
import shutil
from pathlib import Path

import battle_assistant
from battle_assistant.files.documents import read_document
from battle_assistant.files.folders import shipped
from battle_assistant.files.writing import write_file
from battle_assistant.text.catalogues import compiled_files

_PACKAGE = Path(battle_assistant.__file__).parent
_LEFT_OUT = {
    _PACKAGE / name
    for name in (
        *("__main__.py", "cli", "data", "examples", "locale"),
        *("tui", "presenters/desktop", "exchange/computer_seals.py"),
        *("tablet/building", "tablet/serving.py", "tablet/web"),
    )
}


def _write_json(path: Path, data: object) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(json.dumps(data, separators=(",", ":")).encode())


def _copy(source: Path, target: Path) -> None:
    """Without the modes of an installation that is read-only."""
    target.mkdir(parents=True)
    for path in source.iterdir():
        if not (path.name.startswith((".", "__pycache__")) or path in _LEFT_OUT):
            (_copy if path.is_dir() else shutil.copyfile)(path, target / path.name)


def stage_app(folder: Path, campaign: object | None) -> None:
    package = folder / _PACKAGE.name
    _copy(_PACKAGE, package)
    for name in ("data", "examples"):
        if shipped(name).is_dir():
            _copy(shipped(name), package / name)
    for path in sorted(shipped("data").rglob("*.yaml")):
        relative = path.relative_to(shipped("data"))
        target = package / "data" / relative
        target.unlink(missing_ok=True)
        # The others are opened by name, and the reader tells JSON by its content.
        if relative.parts[0] in ("tables", "scenarios"):
            target = target.with_suffix(".json")
        _write_json(target, read_document(path).data)
    if campaign is not None:
        _write_json(package / "data" / "campaign.json", campaign)
    for place, file in compiled_files().items():
        write_file(package / "locale" / place, file.read_bytes())
