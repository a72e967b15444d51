"""A built site on this computer's own address, which no other device can reach."""

import errno
import os
from contextlib import closing, suppress
from functools import partial
from http.client import HTTPConnection, HTTPException
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from battle_assistant.files.errors import FileFault, system_cause
from battle_assistant.files.writing import holds
from battle_assistant.tablet.building.site import SERVICE_WORKER, is_site
from battle_assistant.wording import Phrase, Refusal

HOST = "127.0.0.1"
_SECONDS_TO_ANSWER = 3
_LARGEST_WORKER = 1_000_000


class PortUnusable(Refusal):
    """Mostly because another program has it."""


class _Server(ThreadingHTTPServer):
    # On Windows, this option would let two programs have the same port.
    allow_reuse_address = os.name != "nt"


class SiteHandler(SimpleHTTPRequestHandler):
    # Browsers refuse these with another type, and the Windows registry often has another.
    extensions_map = {
        ".css": "text/css",
        ".html": "text/html; charset=utf-8",
        ".js": "text/javascript",
        ".mjs": "text/javascript",
        ".txt": "text/plain; charset=utf-8",
        ".wasm": "application/wasm",
        ".webmanifest": "application/manifest+json",
    }

    def handle(self) -> None:
        with suppress(ConnectionError):
            super().handle()

    def do_GET(self) -> None:
        # A browser learns of another build from this file alone, whose date may be the earlier
        # one. The service worker then checks all other files by their hashes.
        if self.path.endswith(f"/{SERVICE_WORKER}"):
            del self.headers["If-Modified-Since"]
        super().do_GET()

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()

    def log_message(self, format: str, *args: object) -> None:
        """Requests are of no interest to a GM."""


def site_server(folder: Path, port: int) -> ThreadingHTTPServer:
    if not is_site(folder):
        raise FileFault(
            folder, Phrase("There is no tablet edition here. Run `tablet build` first.")
        )
    try:
        return _Server((HOST, port), partial(SiteHandler, directory=str(folder)))
    except OSError as error:
        is_taken = error.errno == errno.EADDRINUSE
        reason = Phrase(
            "Port {port} cannot be used ({cause}). Choose another with --port.",
            port=port,
            cause=Phrase("another program has it") if is_taken else system_cause(error),
        )
        raise PortUnusable(reason) from None


def is_served(folder: Path, port: int) -> bool:
    """Whether the program that has this port gives this very site."""
    connection = HTTPConnection(HOST, port, timeout=_SECONDS_TO_ANSWER)
    with closing(connection), suppress(OSError, HTTPException):
        connection.request("GET", f"/{SERVICE_WORKER}")
        return holds(folder / SERVICE_WORKER, connection.getresponse().read(_LARGEST_WORKER))
    return False


def address_at(port: int) -> str:
    return f"http://{HOST}:{port}/"
