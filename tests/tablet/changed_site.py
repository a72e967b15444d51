"""A copy of the site with other Python in it, made without the time of a build."""

import io
import json
import shutil
from hashlib import sha256

import zstandard


def changed_site(site, folder, sources):
    """Adds `sources`, by their paths in the app. Python prefers them to the bytecode."""
    bundle = (site / "app.bundle").read_bytes()
    stream = io.BytesIO(zstandard.decompress(bundle))
    index = json.loads(stream.readline()) + [[name, len(text)] for name, text in sources.items()]
    parts = [json.dumps(index).encode(), b"\n", stream.read(), *sources.values()]
    changed = zstandard.compress(b"".join(parts))

    shutil.copytree(site, folder)
    (folder / "app.bundle").write_bytes(changed)
    # Or the service worker would refuse to keep it.
    worker = folder / "service-worker.js"
    digests = (sha256(one).hexdigest() for one in (bundle, changed))
    worker.write_text(worker.read_text(encoding="utf-8").replace(*digests), encoding="utf-8")
    return folder
