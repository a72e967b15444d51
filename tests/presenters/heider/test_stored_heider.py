"""What outlasts a device: a Heider campaign in its first format, and a backup."""

import shutil
from pathlib import Path

import pytest

from tests.presenters.driver import playing
from tests.presenters.mighty_realms.club import Phone, season
from tests.presenters.mighty_realms.gm import running

FIRST = Path(__file__).parents[2] / "old_files" / "heider-1"


def kept(name):
    return (FIRST / name).read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("name", "told"),
    [("typed.yaml", "300 points on D2"), ("exported.yaml", "120 points on B2")],
)
async def test_a_file_of_the_first_format_is_taken_over(home, name, told):
    async with running(home, season(kept(name))) as gm:
        assert told in gm.text


async def test_a_save_comes_through_a_backup_and_takes_a_code_of_its_time(home, tmp_path):
    for folder in ("campaigns", "keys"):
        shutil.copytree(FIRST / folder, home / folder)
    async with playing(home) as first:
        await first.tap("#settings", "#backup")
    async with playing(tmp_path / "other-device") as gm:
        gm.host.files = {"backup.zip": first.host.handed_as(".zip")}
        await gm.tap("#settings", "#restore")
        gm.app.go_home()
        await gm.tap("#desk", "#campaign-1")
        await Phone(gm, "").give_text(
            "#paste" if gm.find("#paste") else "#next", kept("sealed.txt")
        )
        await gm.tap("#reveal", "#yes")
        assert "Ute recruits 100 points" in gm.text
        assert "Jan moves to C2" in gm.text


async def test_a_message_of_the_first_format_opens_on_a_phone(home):
    async with playing(home) as player:
        await Phone(player, "Jan").read(kept("message.txt"))
        assert "Stay on D2" in player.text
