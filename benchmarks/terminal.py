"""Runs a Textual program in a pseudo-terminal on Linux, and waits for what it paints."""

import atexit
import fcntl
import os
import pty
import select
import struct
import subprocess
import sys
import termios
import time
from pathlib import Path

SIZE = (106, 40)
BARE = ["-c", "from one_button import OneButton; OneButton().run()"]
APP = ["-m", "battle_assistant", "--lang", "de"]
_PATIENCE = 20


class Terminal:
    def __init__(self, arguments, home):
        self._ours, theirs = pty.openpty()
        fcntl.ioctl(theirs, termios.TIOCSWINSZ, struct.pack("HHHH", SIZE[1], SIZE[0], 0, 0))
        environment = os.environ | {
            "BATTLE_ASSISTANT_HOME": str(home),
            "TERM": "xterm-256color",
            "COLUMNS": str(SIZE[0]),
            "LINES": str(SIZE[1]),
        }
        self._since = time.perf_counter()
        self._process = subprocess.Popen(
            [sys.executable, *arguments],
            stdin=theirs,
            stdout=theirs,
            stderr=theirs,
            env=environment,
            cwd=Path(__file__).parent,
        )
        os.close(theirs)
        # A Textual app that has lost its terminal would spin for ever.
        atexit.register(self._process.kill)

    def send(self, keys):
        self._since = time.perf_counter()
        os.write(self._ours, keys.encode())

    def click(self, x, y):
        self.send(f"\x1b[<0;{x + 1};{y + 1}M\x1b[<0;{x + 1};{y + 1}m")

    def seconds_until(self, text):
        """From the start, or from the last input, until the text is painted."""
        painted = b""
        while text.encode() not in painted:
            if not select.select([self._ours], [], [], _PATIENCE)[0]:
                raise TimeoutError(f"{text!r} was never painted")
            painted += os.read(self._ours, 1 << 16)
        return time.perf_counter() - self._since

    def seconds_to_rest(self, text):
        """From the last input until nothing more is painted. The text must be among it."""
        seconds = self.seconds_until(text)
        return self.rest() or seconds

    def rest(self, quiet=0.15):
        """Gives the time from the last input to the last paint, if there was one."""
        seconds = None
        while select.select([self._ours], [], [], quiet)[0]:
            os.read(self._ours, 1 << 16)
            seconds = time.perf_counter() - self._since
        return seconds

    def processor_seconds(self):
        """Of all its threads so far. Other work on the machine disturbs this least."""
        threads = Path(f"/proc/{self._process.pid}/task").glob("*/schedstat")
        return sum(int(one.read_text().split()[0]) for one in threads) / 1e9

    def peak_memory(self):
        """In kB. What `wait4` gives would include this process's own, from before the exec."""
        status = Path(f"/proc/{self._process.pid}/status").read_text()
        return int(status.partition("VmHWM:")[2].split()[0])

    def close(self):
        self._process.kill()
        self._process.wait()
        os.close(self._ours)
