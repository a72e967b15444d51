"""Puts the site together and writes it."""

import hashlib
import json
import tempfile
from collections.abc import Callable, Mapping
from importlib import metadata
from pathlib import Path

from battle_assistant.exchange.gm_files.campaign_files import read_campaign
from battle_assistant.exchange.messages import campaign_document
from battle_assistant.files.errors import FileFault, system_cause
from battle_assistant.files.plain_text import read_text
from battle_assistant.files.writing import write_file
from battle_assistant.storage import pictures
from battle_assistant.tablet.building import bundles
from battle_assistant.tablet.building.app_files import stage_app
from battle_assistant.tablet.building.page_files import PAGE, page_files
from battle_assistant.tablet.building.page_texts import page_texts
from battle_assistant.tablet.building.programs import Programs
from battle_assistant.tablet.building.runtime import prepared_runtime
from battle_assistant.tablet.building.site_zip import is_zipped_site, zipped
from battle_assistant.wording import Phrase, Wording

_APP = "app.bundle"
SERVICE_WORKER = "service-worker.js"


def is_site(folder: Path) -> bool:
    return (folder / _APP).is_file()


def build_site(
    target: Path,
    *,
    campaign: Path | None = None,
    progress: Callable[[Wording], None] = lambda _: None,
) -> int:
    """Writes a folder or, if `target` ends in .zip, one file. Gives the size in bytes.

    Nothing is written before all of it has been made.
    """
    try:
        is_zip = target.suffix.lower() == ".zip" and not target.is_dir()
        (_check_zip if is_zip else _check_folder)(target)
        campaign_data = _checked_campaign(campaign) if campaign else None
        programs = Programs.find()
        runtime = prepared_runtime(programs, progress)
        progress(Phrase("Compiling the app…"))
        with tempfile.TemporaryDirectory() as name:
            stage_app(Path(name), campaign_data)
            bundles.compile_sources(programs, runtime / "pyodide", Path(name))
            progress(Phrase("Packing the app…"))
            app = bundles.bundled(Path(name))
        files = {_APP: app, **bundles.files_in(runtime / "site"), **page_files(runtime / "icons")}
    except OSError as error:
        raise FileFault(error.filename or target, system_cause(error)) from None
    files = stamped(files)
    if is_zip:
        write_file(target, packed := zipped(files))
        return len(packed)
    for name, content in files.items():
        write_file(target / name, content)
    return sum(map(len, files.values()))


def _check_zip(path: Path) -> None:
    if path.exists() and not (path.is_file() and is_zipped_site(path)):
        cause = Phrase(
            "Only the app's own, unchanged ZIP is replaced. "
            "Choose another name, or delete the file."
        )
        raise FileFault(path, cause)


def _check_folder(folder: Path) -> None:
    # Windows's own complaint would be "invalid name".
    if folder.is_file():
        raise FileFault(folder, Phrase("A file is in the way where a folder is needed."))
    others = folder.exists() and any(not path.name.startswith(".") for path in folder.iterdir())
    if others and not is_site(folder):
        cause = Phrase("This folder holds other files. Choose a new or an empty one.")
        raise FileFault(folder, cause)


def _checked_campaign(path: Path) -> object:
    document = campaign_document(read_text(path), str(path))
    read_campaign(document)
    return document.data


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def stamped(files: Mapping[str, bytes]) -> dict[str, bytes]:
    """The files with what the page and the service worker must know of this build."""
    site = dict(files)
    limits = {
        "largest": pictures.LARGEST_PICTURE,
        "mostPixels": pictures.MOST_PIXELS,
        "longestSide": pictures.LONGEST_SIDE,
        "quality": pictures.QUALITY,
    }
    release = metadata.version("battle-assistant")
    about = {"release": release, "texts": page_texts(), "pictures": limits}
    digests = {name: _digest(content) for name, content in site.items()}
    version = _digest(json.dumps([about, digests], sort_keys=True).encode())[:12]
    about |= {"version": version, "sizes": {name: len(content) for name, content in site.items()}}
    site[PAGE] = site[PAGE].replace(b"$version", version.encode())
    site["build.js"] = f"export default {json.dumps(about)};\n".encode()

    worker = site.pop(SERVICE_WORKER)
    listed = {"version": version, "files": {name: _digest(site[name]) for name in site}}
    # It comes last, so that a browser sees a new version only when all of it is there.
    site[SERVICE_WORKER] = f"const BUILD = {json.dumps(listed)};\n\n".encode() + worker
    return site
