"""The site for this computer's own browser. It is built again only when the app has changed."""

import hashlib
import shutil
from collections.abc import Callable
from importlib import metadata
from pathlib import Path

import battle_assistant
from battle_assistant.files.errors import accessing
from battle_assistant.files.folders import shipped
from battle_assistant.files.writing import holds, write_file
from battle_assistant.tablet.building.cache import cache_folder, is_intact, note_as_whole
from battle_assistant.tablet.building.site import build_site, is_site
from battle_assistant.wording import Phrase, Wording


def _sources_digest() -> bytes:
    digest = hashlib.sha256(metadata.version("battle-assistant").encode())
    for folder in (Path(battle_assistant.__file__).parent, shipped("data"), shipped("examples")):
        for path in sorted(folder.rglob("*")):
            name = path.relative_to(folder)
            if path.is_file() and "__pycache__" not in name.parts:
                digest.update(bytes(name) + hashlib.sha256(path.read_bytes()).digest())
    return digest.hexdigest().encode()


def own_site(progress: Callable[[Wording], None]) -> Path:
    """The folder of a site of this version of the app. It holds no saves: the browser has those."""
    folder = cache_folder() / "own-site"
    site, stamp = folder / "site", folder / "sources"
    with accessing(folder):
        sources = _sources_digest()
        if holds(stamp, sources) and is_intact(folder):
            return site
        progress(Phrase("Building the app for the browser. The first time may take a minute."))
        stamp.unlink(missing_ok=True)
        if not is_site(site):
            shutil.rmtree(site, ignore_errors=True)
        build_site(site, progress=progress)
        note_as_whole(folder)
    write_file(stamp, sources)
    return site
