"""A stand-in takes pyperclip's place, so that no test touches the real clipboard."""

import pytest

from battle_assistant.cli import clipboard
from battle_assistant.cli.clipboard import SystemClipboard, system_clipboard

TEXT = "Jörg schlägt Žofie 🎲\nBA1-ABCD"
WORKING = """
from pathlib import Path
held = Path(__file__).with_name("held")
def copy(text): held.write_bytes(text.replace("\\n", "\\r\\n").encode())
def paste(): return held.read_bytes().decode()
"""


@pytest.fixture
def stand_in(tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    return (tmp_path / "pyperclip.py").write_text


async def test_a_copy_counts_once_it_has_been_read_back(stand_in, monkeypatch):
    stand_in(WORKING)
    monkeypatch.setattr(clipboard, "_PATIENCE", 120)
    assert await SystemClipboard().copy(TEXT)
    assert (await SystemClipboard().paste()).splitlines() == TEXT.splitlines()


@pytest.mark.parametrize(
    "flaw",
    [
        "def copy(text): pass\ndef paste(): return 'what was there before'",
        "def copy(text): held.write_bytes(text.encode('ascii', 'replace'))",
        "def copy(text): raise RuntimeError('no display')",
    ],
    ids=["silent", "garbling", "failing"],
)
async def test_a_flawed_copy_does_not_count_and_leaves_the_screen_alone(stand_in, capfd, flaw):
    stand_in(WORKING + flaw)
    assert not await SystemClipboard().copy(TEXT)
    assert capfd.readouterr() == ("", "")


async def test_a_clipboard_that_hangs_is_given_up(stand_in, monkeypatch):
    stand_in("import time; time.sleep(600)")
    monkeypatch.setattr(clipboard, "_PATIENCE", 0.2)
    assert not await SystemClipboard().copy(TEXT)
    assert await SystemClipboard().paste() is None


def test_over_ssh_the_remote_clipboard_is_not_used(monkeypatch):
    monkeypatch.setenv("SSH_TTY", "/dev/pts/3")
    assert system_clipboard() is None
