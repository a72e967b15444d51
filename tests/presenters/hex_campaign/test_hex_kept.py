"""What outlasts a device: a backup with a battle under way, and the files of the first format."""

import shutil
from pathlib import Path

import pytest

from tests.presenters.desk import paste
from tests.presenters.driver import playing
from tests.presenters.hex_campaign.table import EXAMPLE, at_the_map, costs, pieces

FIRST = Path(__file__).parents[2] / "old_files" / "hex-1"
# Gruft has beaten Seuche, which has rolled a 6.
AFTER_ROUND_2 = {
    "Klaue": ("C3", 3, 1500),
    "Seuche": ("E3", 3, 750),
    "Schatten": ("F3", 3, 1000),
    "Gruft": ("E4", 1, 1500),
    "Knochen": ("F5", 0, 1500),
    "Geister": ("B5", 0, 1000),
}


async def test_a_backup_has_the_campaign_with_the_battle_that_it_waits_for(home, tmp_path):
    async with at_the_map(home, EXAMPLE) as two:
        await two.touch("C3", "E4")
        await two.tap("Attack now", "#menu", "#home", "#settings", "#backup")
    async with playing(tmp_path / "other-device") as other:
        other.host.files = {"backup.zip": two.host.handed_as(".zip")}
        await other.tap("#settings", "#restore")
        other.app.go_home()
        await other.tap("#desk", "#campaign-1", "Resume the battle")
        assert len(other.app.shelf.listings()) == 1


async def test_house_tables_change_the_reach_from_the_open_round_on(home):
    async with at_the_map(home, EXAMPLE) as two:
        await two.tap("#options", "#tables")
        await paste(two, "system: hex-campaign\nseason: {terrains: {river: {cost: 3}}}\n")
        await two.tap("#back", "#back")
        await two.touch("C3")
        assert (costs(two)["C4"], pieces(two)) == ("3", AFTER_ROUND_2)


@pytest.mark.parametrize("name", ["typed.yaml", "exported.yaml"])
async def test_a_file_of_the_first_format_is_taken_over(home, name):
    async with at_the_map(home, (FIRST / name).read_text(encoding="utf-8")) as two:
        assert pieces(two) == AFTER_ROUND_2


async def test_a_save_of_the_first_format_goes_on_with_its_battle(home):
    for folder in ("campaigns", "battles"):
        shutil.copytree(FIRST / folder, home / folder)
    async with playing(home) as two:
        await two.tap("#desk", "#campaign-1", "Resume the battle", "#menu", "#end")
        await two.option(1)
        await two.dice(5)
        await two.tap("Back to the map")
        assert pieces(two) == AFTER_ROUND_2 | {"Klaue": ("E4", 2, 1500), "Gruft": ("D4", 1, 500)}
