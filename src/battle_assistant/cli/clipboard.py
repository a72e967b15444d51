"""The system's clipboard, through pyperclip.

pyperclip runs in a process of its own, as the programs that it calls may hang, write onto the
app's screen, or fail without a word.
"""

import asyncio
import os
import signal
import sys
from asyncio.subprocess import DEVNULL, PIPE
from contextlib import suppress

_COPY = "import pyperclip, sys; pyperclip.copy(sys.stdin.buffer.read().decode())"
_PASTE = (
    "import pyperclip, sys; sys.stdout.buffer.write(pyperclip.paste().encode(errors='replace'))"
)
_PATIENCE = 5.0


class SystemClipboard:
    async def copy(self, text: str) -> bool:
        if await _run(_COPY, text.encode(errors="replace")) is None:
            return False
        held = await self.paste()
        return held is not None and held.splitlines() == text.splitlines()

    async def paste(self) -> str | None:
        content = await _run(_PASTE)
        return None if content is None else content.decode(errors="replace")


def system_clipboard() -> SystemClipboard | None:
    """Over SSH there is none: it would be that of a computer at which nobody sits."""
    is_remote = any(os.environ.get(name) for name in ("SSH_CONNECTION", "SSH_CLIENT", "SSH_TTY"))
    return None if is_remote else SystemClipboard()


async def _run(program: str, given: bytes | None = None) -> bytes | None:
    """What the program has written, or None if it failed."""
    # pbcopy and pbpaste garble umlauts in any other locale.
    locale = {"LC_ALL": "en_US.UTF-8"} if sys.platform == "darwin" else {}
    try:
        process = await asyncio.create_subprocess_exec(
            # With -P, no module is taken from the folder in which the app was started.
            *(sys.executable, "-P", "-c", program),
            stdin=DEVNULL if given is None else PIPE,
            # xclip stays behind to serve the copy. It must hold no pipe, and outlive the terminal.
            stdout=PIPE if given is None else DEVNULL,
            stderr=DEVNULL,
            start_new_session=True,
            env=os.environ | locale,
        )
    except OSError:
        return None
    try:
        written, _ = await asyncio.wait_for(process.communicate(given), _PATIENCE)
    except TimeoutError:
        return None
    finally:
        if process.returncode is None:
            await _end(process)
    return None if process.returncode else written or b""


async def _end(process: asyncio.subprocess.Process) -> None:
    with suppress(OSError):
        if sys.platform == "win32":
            process.kill()
        else:
            os.killpg(process.pid, signal.SIGKILL)
        await process.wait()
